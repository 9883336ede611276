#include "cli/progress.h"

#include "base/numbers.h"
#include "cli/cli.h"
#include "cli/layout.h"
#include "report/report.h"

#include <math.h>

static const double LINE_SECONDS = 0.1, PLAIN_LINE_SECONDS = 15;

/* How far the log had come when this run took it up. */
static double logged_seconds;

void cell_device(results *table, const gt_device_info *device)
{
    char spec[GT_SPEC_SIZE];
    if (device)
        cell_text(table, "device", gt_device_spec(device, spec));
}

gt_status settings_from_options(const options *o, const gt_device_info *device, int devices,
                                const restriction *allowed, tuner_settings *s)
{
    *s = (tuner_settings){.workers = {.device = device,
                                      .templates = allowed->templates,
                                      .path = o->template_folder,
                                      .jobs = (int)gt_max(options_jobs(o) / devices, 1),
                                      .timeout = o->timeout,
                                      .verbose = o->verbose},
                          .restriction = allowed,
                          .started = o->started,
                          .budget = o->budget,
                          .trials = (int)o->trials,
                          .seed = (uint64_t)o->seed,
                          .fresh = o->fresh};
    return find_strategy(o, &s->strategy);
}

bool reporter_line_is_due(reporter *r)
{
    double now = gt_now();
    if (r->options->quiet || now < r->last_line + LINE_SECONDS)
        return false;
    r->last_line = now;
    if (!terminal_width(stderr) &&
        now < fmax(r->last_plain_line, r->options->started) + PLAIN_LINE_SECONDS)
        return false;
    r->last_plain_line = now;
    return true;
}

void reporter_say_progress(const tuning *t, const char *what, const char *best)
{
    char trials[GT_MESSAGE_SIZE] = "";
    int left = (int)fmax(t->tuner->budget.end - gt_now(), 0);
    if (best)
        snprintf(trials, sizeof trials, " %d trial%s, best %s,", t->tally.trials,
                 gt_plural(t->tally.trials), best);
    (terminal_width(stderr) ? say_in_passing : say)("%s:%s %d:%02d left", what, trials, left / 60,
                                                    left % 60);
}

void cells_timing(results *table, run_work work, const timing *t)
{
    cells_rates(table, work, t ? t->seconds : NAN);
    cell_number(table, "spread", "%.3f", t ? t->spread : NAN);
}

const char *trial_text(const trial *t, char text[TRIAL_TEXT_SIZE])
{
    char params[GT_CONFIG_TEXT_SIZE];
    gt_config_text(&t->config, params);
    snprintf(text, TRIAL_TEXT_SIZE, "%s%s%s: ", t->config.template->name, *params ? " " : "",
             params);
    if (t->status == TRIAL_OK)
        gt_append(text, TRIAL_TEXT_SIZE, "%.3f us", t->timing.seconds * 1e6);
    else
        gt_append(text, TRIAL_TEXT_SIZE, "%s: %s", trial_status_names[t->status], t->detail);
    return text;
}

bool reporter_begin_trial(const reporter *r, const trial *t)
{
    if (r->options->verbose)
        say("  %s", trial_text(t, (char[TRIAL_TEXT_SIZE]){0}));
    if (r->log->stream)
        flockfile(r->log->stream);
    return r->log->stream;
}

void reporter_end_trial(const reporter *r, const trial *t, run_work work, bool with_estimate)
{
    bool ok = t->status == TRIAL_OK;
    cells_config(r->log, &t->config);
    cell_text(r->log, "status", trial_status_names[t->status]);
    cells_timing(r->log, work, ok ? &t->timing : NULL);
    cell_error(r->log, ok, t->error);
    if (with_estimate)
        cell_estimate(r->log, "%.3f", t->estimate);
    cell_number(r->log, "elapsed_s", "%.3f", logged_seconds + gt_now() - r->options->started);
    cell_device(r->log, r->device);
    cell_text(r->log, "detail", t->detail);
    results_end_row(r->log);
    funlockfile(r->log->stream);
}

void reporter_note(void *user, const char *text)
{
    const options *o = ((const reporter *)user)->options;
    if (o->verbose)
        say("@ %.2f s: %s", gt_now() - o->started, text);
}

void say_tuning(const options *o, const char *what, const gt_device_info *device)
{
    char spec[GT_SPEC_SIZE];
    if (!o->quiet)
        say("Tuning %s on %s (%s) for up to %g s", what, device->id.name,
            gt_device_spec(device, spec), o->budget);
}

void say_left_over(const char *format, ...)
{
    char what[GT_MESSAGE_SIZE];
    GT_FORMAT(what, format);
    SAY_AS_TOOL("the %s left %s; " GOES_ON, budget_interrupted() ? "interruption" : "budget", what);
}

void say_noisy(const char *what, double spread)
{
    say_warning("%s: the timings vary by %.0f%%, too noisy to trust; is the device "
                "busy?",
                what, spread * 100);
}

/* A log that is damaged counts as far as it can be read, and gets a new header. Otherwise its last
 * one counts, since a run with other columns adds its own. */
static gt_status take_up_log(void *user, FILE *stream, const char *path)
{
    results *log = user;
    report earlier = {0};
    if (report_read_log(&earlier, stream, path) == GT_OK && earlier.last_header)
        snprintf(log->earlier_header, HEADER_SIZE, "%s", earlier.last_header);
    for (int i = 0; i < earlier.trial_count; i++)
        logged_seconds = fmax(logged_seconds, earlier.trials[i].elapsed);
    report_free(&earlier);
    return GT_OK;
}

gt_status trial_log_open(results *log, const char *path, bool resumed)
{
    GT_TRY(protect_inputs("--log", path));
    GT_TRY(results_open(log, path, resumed));
    if (ftell(log->stream) > 0)
        read_and_close(fopen(path, "re"), path, take_up_log, log);
    return GT_OK;
}
