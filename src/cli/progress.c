#include "cli/progress.h"

#include "base/text.h"
#include "cli/cli.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static const double LINE_SECONDS = 0.1, PLAIN_LINE_SECONDS = 15;

static double gflops(const gt_problem *problem, double seconds)
{
    return seconds > 0 ? gt_problem_flops(problem) / seconds * 1e-9 : 0;
}

void cell_device(results *table, const gt_device_info *device)
{
    char spec[DEVICE_SPEC_SIZE];
    if (device)
        cell_text(table, "device", device_spec(device, spec));
}

/* "[2/6] f32 1024x1024x1024 nn", after the device if there are several. */
static const char *label(const reporter *r, const progress *p, char text[GT_MESSAGE_SIZE])
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    *text = '\0';
    if (r->device)
        gt_append(text, GT_MESSAGE_SIZE, "%s:%d ", r->device->id.backend, r->device->index);
    gt_append(text, GT_MESSAGE_SIZE, "[%d/%d] %s", p->number, p->count,
              gt_problem_text(p->problem, problem));
    return text;
}

progress_printer *reporter_line_due(reporter *r, double elapsed)
{
    if (r->options->quiet || elapsed < r->last_line + LINE_SECONDS)
        return NULL;
    r->last_line = elapsed;
    bool plain = !isatty(STDERR_FILENO);
    if (plain && elapsed < r->last_plain_line + PLAIN_LINE_SECONDS)
        return NULL;
    r->last_plain_line = elapsed;
    return plain ? say : say_in_passing;
}

static void tick(void *user, const progress *p)
{
    reporter *r = user;
    char text[GT_MESSAGE_SIZE];
    progress_printer *print = reporter_line_due(r, p->elapsed);
    if (print)
        print("%s: %d trials, best %.1f GFLOP/s, %d:%02d left", label(r, p, text), p->trials,
              gflops(p->problem, p->best_seconds), (int)p->left / 60, (int)p->left % 60);
}

void reporter_say_trial(const reporter *r, const trial *t)
{
    char params[GT_CONFIG_TEXT_SIZE];
    bool ok = t->status == TRIAL_OK;
    if (r->options->verbose && ok)
        say("  %s %s: %.3f us", t->config.family->name, gt_config_text(&t->config, params),
            t->timing.seconds * 1e6);
    else if (r->options->verbose)
        say("  %s %s: %s: %s", t->config.family->name, gt_config_text(&t->config, params),
            trial_status_names[t->status], t->detail);
}

static void report_trial(void *user, const progress *p, const trial *t)
{
    reporter *r = user;
    bool ok = t->status == TRIAL_OK;
    reporter_say_trial(r, t);
    if (!r->log->stream)
        return;
    flockfile(r->log->stream);
    cells_problem(r->log, p->problem);
    cells_config(r->log, &t->config);
    cell_text(r->log, "status", trial_status_names[t->status]);
    cells_speed(r->log, p->problem, ok ? t->timing.seconds : 0);
    cell_number(r->log, "spread", "%.3f", ok ? t->timing.spread : NAN);
    cell_number(r->log, "error", "%.2g", ok ? t->error : NAN);
    cell_number(r->log, "estimate_us", "%.3f",
                t->estimate == GT_NO_ESTIMATE ? NAN : (double)t->estimate * 1e-3);
    cell_number(r->log, "elapsed_s", "%.3f", p->elapsed);
    cell_device(r->log, r->device);
    cell_text(r->log, "detail", t->detail);
    results_end_row(r->log);
    funlockfile(r->log->stream);
}

void say_noisy(const char *what, double spread)
{
    say("gemm-tune: warning: %s: the timings vary by %.0f%%, too noisy to trust; is the device "
        "busy?",
        what, spread * 100);
}

static void finished(void *user, const progress *p, const outcome *o)
{
    reporter *r = user;
    char problem[GT_PROBLEM_TEXT_SIZE], text[GT_MESSAGE_SIZE];
    gt_problem_text(p->problem, problem);
    r->last_plain_line = p->elapsed;
    if (o->kind == OUTCOME_FAILED)
        say("gemm-tune: %s: %s", problem, o->why);
    if (o->kind == OUTCOME_TUNED && !r->options->quiet)
        say("%s: %.1f GFLOP/s with %s after %d trials%s", label(r, p, text),
            gflops(p->problem, o->winner.timing.seconds), o->winner.config.family->name, p->trials,
            o->kept ? "; the profile's entry stays" : "");
    if (o->noisy)
        say_noisy(problem, o->winner.timing.spread);
}

tuner_observer reporter_observer(reporter *r)
{
    return (tuner_observer){tick, report_trial, finished, r};
}

gt_status trial_log_open(results *log, const char *path)
{
    *log = (results){.stream = fopen(path, "we"), .format = FORMAT_CSV};
    return log->stream ? GT_OK
                       : GT_FAIL(GT_WRITE_FAILED, "cannot write %s: %s", path, strerror(errno));
}

gt_status trial_log_close(results *log)
{
    if (!log->stream)
        return GT_OK;
    gt_status status = results_finish(log);
    fclose(log->stream);
    return status;
}
