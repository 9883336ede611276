#include "cli/bench_sweep.h"

#include "base/numbers.h"
#include "cli/ladder.h"
#include "trial/workers.h"
#include "tuner/budget.h"

#include <stdlib.h>

static const effort EFFORT = {0.1, 10, 0};
/* Large enough to keep the device busy, and quick even for a naive kernel. */
static const char *const GPU_SHAPE = "1024x1024x1024", *const CPU_SHAPE = "256x256x256";

static gt_status prepare(setup *s, const options *given, sweep_rows *rows)
{
    static options o;
    gt_device_info device;
    o = *given;
    if (o.against.count || o.transfers)
        return GT_FAIL(GT_INVALID_ARGUMENT, "--sweep goes with neither --against nor --transfers");
    if (o.logs.count)
        return GT_FAIL(GT_INVALID_ARGUMENT,
                       "--sweep writes no --log; its results are the trials, so use --format csv");
    if (!o.templates.count)
        return GT_FAIL(GT_INVALID_ARGUMENT,
                       "--sweep needs templates, such as --template naive,local,wpt");
    GT_TRY(gt_device_find(o.device ? o.device : "0", &device));
    if (!problems_are_named(&o))
        o.shapes.items[o.shapes.count++] = device.gpu ? GPU_SHAPE : CPU_SHAPE;
    GT_TRY(problems_from_options(&o, &s->workload));
    GT_TRY(setup_catalog(s, &o, &device, false));
    GT_TRY(ladder_trim(s, &o, RUNS_TO_TUNE));
    GT_TRY(setup_check_problems(s));
    return sweep_list(s, rows);
}

static void note_trial(sweep_row *rows, int count, const trial *t)
{
    char params[GT_CONFIG_TEXT_SIZE];
    for (sweep_row *row = rows; row < rows + count; row++)
        if (gt_config_equal(&row->trial.config, &t->config))
            *row = (sweep_row){row->problem, *t, true};
    gt_config_text(&t->config, params);
    if (t->status != TRIAL_OK)
        say("gemm-tune: warning: %s%s%s: %s: %s", t->config.family->name, *params ? " " : "",
            params, trial_status_names[t->status], t->detail);
}

/* Tries the rows of one problem. */
static gt_status try_rows(workers *w, sweep_row *rows, int count, const options *o)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    int submitted = 0;
    gt_problem_text(rows->problem, text);
    for (int done = 0; done < count && !budget_interrupted();) {
        trial t;
        if (workers_failure(w))
            return GT_FAIL(GT_DEVICE_FAILED, "no worker could start: %s", workers_failure(w));
        while (submitted < count && workers_have_room(w))
            workers_submit(w, rows->problem, &rows[submitted++].trial.config);
        if (!o->quiet)
            say_in_passing("%s: %d of %d configs", text, done, count);
        if (workers_collect(w, EFFORT, gt_now() + 1, &t)) {
            note_trial(rows, count, &t);
            done++;
        }
    }
    return GT_OK;
}

static gt_status try_all(const setup *s, const sweep_rows *rows, const options *o)
{
    workers *w = NULL;
    workers_settings settings = {.device = &s->catalog->device,
                                 .templates = &s->catalog->templates,
                                 .jobs = o->jobs ? (int)o->jobs : workers_allowed_cpus(),
                                 .timeout = o->timeout,
                                 .verbose = o->verbose};
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_status status = workers_new(&settings, &w);
    for (int first = 0, end = 0; status == GT_OK && first < rows->count && !budget_interrupted();
         first = end) {
        while (end < rows->count && rows->all[end].problem == rows->all[first].problem)
            end++;
        if (!o->quiet)
            say("Timing %d config%s of %s on %s", end - first, end - first == 1 ? "" : "s",
                gt_problem_text(rows->all[first].problem, text), s->catalog->device.id.name);
        status = try_rows(w, rows->all + first, end - first, o);
    }
    workers_free(w);
    say_in_passing("%s", "");
    return status;
}

/* Whatever stops the sweep, what was timed is printed. */
static exit_code run(const setup *s, const sweep_rows *rows, const options *o)
{
    budget_catch_signals();
    exit_code tried = exit_for(try_all(s, rows, o), EXIT_FAILED);
    exit_code printed = exit_for(sweep_print(rows, o->format), EXIT_FAILED);
    if (budget_interrupted())
        return EXIT_INTERRUPTED;
    if (tried != EXIT_DONE || printed != EXIT_DONE)
        return EXIT_FAILED;
    for (int i = 0; i < rows->count; i++)
        if (rows->all[i].trial.status == TRIAL_OK)
            return EXIT_DONE;
    return exit_for(GT_FAIL(GT_DEVICE_FAILED, "no config works"), EXIT_FAILED);
}

exit_code bench_sweep(const options *o)
{
    setup s = {0};
    sweep_rows rows = {0};
    gt_status status = prepare(&s, o, &rows);
    exit_code code = status == GT_OK ? run(&s, &rows, o) : exit_for(status, EXIT_BAD_INPUT);
    free(rows.all);
    setup_free(&s);
    return code;
}
