#include "cli/bench_sweep.h"

#include "base/text.h"
#include "cli/ladder.h"
#include "cli/progress.h"
#include "tuner/sweep.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_PARAM_COLUMNS = 64 };
/* Large enough to keep the device busy, and quick even for a naive kernel. */
static const char *const GPU_SHAPE = "1024x1024x1024", *const CPU_SHAPE = "256x256x256";

/* ---- Printing ---- */

/* The columns that the rows call for. A table leaves out what is the same in them all. */
typedef struct layout {
    bool all, problems, statuses;
    int count;
    const char *params[MAX_PARAM_COLUMNS + 1];
} layout;

static void add_params(layout *l, const gt_template *template)
{
    for (int i = 0; i < template->param_count && l->count < MAX_PARAM_COLUMNS; i++)
        if (gt_find_word(l->params, template->params[i].name) < 0)
            l->params[l->count++] = template->params[i].name;
}

static void cells_params(results *t, const layout *l, const gt_config *config)
{
    for (int i = 0; i < l->count; i++) {
        int param = gt_param_find(config->template, l->params[i]);
        cell_of_user(t, "param_", l->params[i], param >= 0 ? &config->params[param] : NULL);
    }
}

static void add_row(results *t, const layout *l, const sweep_row *row)
{
    const trial *trial = &row->trial;
    bool ok = trial->status == TRIAL_OK;
    timing time = ok ? trial->timing : (timing){.seconds = NAN, .mean = NAN, .deviation = NAN};
    if (l->all || l->problems)
        cells_problem(t, row->problem);
    cells_config(t, &trial->config);
    cells_params(t, l, &trial->config);
    if (l->all || l->statuses)
        cell_text(t, "status", trial_status_names[trial->status]);
    cell_number(t, "mean_us", l->all ? "%.3f" : "%.1f", time.mean * 1e6);
    cell_number(t, "deviation_us", l->all ? "%.3f" : "%.1f", time.deviation * 1e6);
    if (l->all)
        cells_rates(t, gemm_work(row->problem), time.seconds);
    else
        cell_rate(t, "gflops", gt_problem_flops(row->problem), time.seconds);
    cell_error(t, ok, trial->error);
    if (l->all)
        cell_text(t, "detail", trial->detail);
    results_end_row(t);
}

static gt_status print_rows(const sweep *s, output_format format)
{
    results table = {.stream = stdout, .format = format};
    layout l = {.all = format != FORMAT_TABLE};
    for (const sweep_row *row = s->rows; row < s->rows + s->count; row++) {
        add_params(&l, row->trial.config.template);
        l.problems = l.problems || row->problem != s->rows->problem;
        l.statuses = l.statuses || row->trial.status != TRIAL_OK;
    }
    for (const sweep_row *row = s->rows; row < s->rows + s->count; row++)
        if (row->done)
            add_row(&table, &l, row);
    return results_finish(&table);
}

/* ---- The command ---- */

static void tick(void *user, const tuning *t)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    if (!((const options *)user)->quiet)
        say_in_passing("%s: %d of %" PRId64 " configs", gt_problem_text(&t->problem.gemm, text),
                       t->tally.trials, t->part);
}

static void warn_of_failure(void *user, const tuning *of, const trial *t)
{
    (void)user;
    (void)of;
    if (t->status != TRIAL_OK)
        say_warning("%s", trial_text(t, (char[TRIAL_TEXT_SIZE]){0}));
}

static gt_status prepare(setup *s, const options *given, sweep *all)
{
    static options o;
    gt_device_info device;
    o = *given;
    if (o.against.count || o.transfers)
        return GT_INVALID("--sweep goes with neither --against nor --transfers");
    if (!o.templates.count)
        return GT_INVALID("--sweep needs templates, such as --template naive,local,wpt");
    GT_TRY(find_device(&o, &device));
    if (!problems_are_named(&o))
        o.shapes.items[o.shapes.count++] = device.gpu ? GPU_SHAPE : CPU_SHAPE;
    GT_TRY(problems_from_options(&o, 0, &s->workload));
    GT_TRY(setup_catalog(s, &o, &device, false));
    GT_TRY(ladder_trim(s, &o, RUNS_TO_TUNE, false));
    GT_TRY(setup_check_problems(s));
    tuner_settings *settings = &all->tuner.settings;
    o.strategy = NULL; /* which bench says that it ignores */
    GT_TRY(settings_from_options(&o, &s->catalog->device, 1, s->restriction, settings));
    settings->observer = (tuner_observer){tick, warn_of_failure, &o, NULL};
    all->catalog = s->catalog;
    return sweep_list(all, &s->workload);
}

typedef struct request {
    const options *options;
    setup setup;
    sweep all;
} request;

/* Whatever stops the sweep, what was timed is printed. */
static exit_code run(void *user)
{
    request *r = user;
    const options *o = r->options;
    sweep *all = &r->all;
    if (!o->quiet)
        say("Timing %d config%s on %s", all->count, gt_plural(all->count),
            r->setup.catalog->device.id.name);
    exit_code tried = exit_for(sweep_run(all), EXIT_FAILED);
    exit_code printed = exit_for(print_rows(all, o->format), EXIT_FAILED);
    if (tried != EXIT_DONE || printed != EXIT_DONE)
        return EXIT_FAILED;
    for (int i = 0; i < all->count; i++)
        if (all->rows[i].done && all->rows[i].trial.status == TRIAL_OK)
            return EXIT_DONE;
    if (!budget_interrupted())
        SAY_AS_TOOL("no config works");
    return EXIT_FAILED;
}

exit_code bench_sweep(const options *o)
{
    request r = {.options = o};
    gt_status status = prepare(&r.setup, o, &r.all);
    exit_code code = ONCE_PREPARED(status, run_interruptibly(run, &r));
    free(r.all.rows);
    setup_free(&r.setup);
    return code;
}
