/* gemm-tune tune */
#include "cli/cli.h"

#include "base/numbers.h"
#include "base/text.h"
#include "cli/progress.h"
#include "tuner/budget.h"
#include "tuner/workers.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>

typedef struct tuning {
    setup setup;
    store store;
    reporter reporter;
    tuner_settings settings;
    outcome *outcomes;
} tuning;

int allowed_cpus(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (int)gt_min(CPU_COUNT(&allowed), MAX_JOBS) : 1;
}

gt_status find_strategy(const options *o, int *strategy)
{
    *strategy = o->strategy ? gt_find_word(search_strategies, o->strategy) : 0;
    if (*strategy >= 0)
        return GT_OK;
    return GT_FAIL(GT_INVALID_ARGUMENT, "the strategy is '%.40s'; use model, local, random or exhaustive", o->strategy);
}

/* Only --template and --set can leave a problem with nothing to try. */
static gt_status check_restriction(const setup *s)
{
    space allowed;
    for (int i = 0; s->restriction->any && i < s->workload.count; i++)
        GT_TRY(space_init(&allowed, s->restriction, &s->workload.items[i].problem, &s->catalog->device));
    return GT_OK;
}

/* Everything that can be refused is refused here, before any time is spent. */
static gt_status prepare(tuning *t, const options *o)
{
    setup *s = &t->setup;
    gt_device_info device;
    int strategy;
    if (o->profiles.count > 1)
        return GT_FAIL(GT_INVALID_ARGUMENT, "tune writes one --profile");
    GT_TRY(find_strategy(o, &strategy));
    GT_TRY(problems_from_options(o, &s->workload));
    GT_TRY(gt_device_find(o->device ? o->device : "0", &device));
    GT_TRY(setup_catalog(s, o, &device, false));
    if (!s->workload.count)
        GT_TRY(problems_by_default(o, &device, &s->workload));
    GT_TRY(setup_check_problems(s));
    GT_TRY(check_restriction(s));
    GT_TRY(store_open(&t->store, s->catalog, o->profiles.items[0], ""));
    GT_TRY(reporter_open(&t->reporter, o->log));
    if (o->profiles.count && t->store.at_start.count)
        GT_TRY(gt_catalog_add_path(s->catalog, t->store.path));
    setup_search_path(s, o);
    t->settings = (tuner_settings){
        .catalog = s->catalog, .restriction = s->restriction, .workload = &s->workload, .store = &t->store,
        .started = o->started, .budget = o->budget, .timeout = o->timeout, .trials = (int)o->trials,
        .strategy = strategy, .jobs = o->jobs ? (int)o->jobs : allowed_cpus(), .seed = (uint64_t)o->seed,
        .fresh = o->fresh, .verbose = o->verbose, .observer = reporter_observer(&t->reporter)};
    t->outcomes = calloc((size_t)s->workload.count + 1, sizeof *t->outcomes);
    return t->outcomes ? GT_OK : GT_NO_MEMORY;
}

static void add_row(results *table, const gt_problem *problem, const outcome *o)
{
    static const char *const matches[] = {[OUTCOME_UNTUNED] = "untuned", [OUTCOME_FAILED] = "failed", [OUTCOME_TUNED] = "exact"};
    const gt_config *config = o->kind == OUTCOME_TUNED ? &o->winner.config : NULL;
    double untuned = o->default_seconds > 0 ? o->default_seconds : NAN;
    cells_problem(table, problem);
    cells_config(table, config);
    cell_text(table, "match", matches[o->kind]);
    cells_speed(table, problem, o->winner.timing.seconds);
    cell_number(table, "default_us", "%.3f", untuned * 1e6);
    cell_number(table, "gain", "%.2f", untuned / o->winner.timing.seconds);
    cell_integer(table, "trials", o->winner.trials);
    cell_params_last(table, config);
    results_end_row(table);
}

static exit_code summarize(const tuning *t, const options *o)
{
    const gt_workload *workload = &t->setup.workload;
    results table = {.stream = stdout, .format = o->format};
    int kinds[OUTCOME_TUNED + 1] = {0};
    say_in_passing("%s", "");
    for (int i = 0; i < workload->count; i++) {
        kinds[t->outcomes[i].kind]++;
        add_row(&table, &workload->items[i].problem, &t->outcomes[i]);
    }
    exit_code code = exit_for(results_finish(&table), EXIT_FAILED);
    if (kinds[OUTCOME_TUNED] && !o->quiet)
        say("Saved %d problem%s in %s", kinds[OUTCOME_TUNED], kinds[OUTCOME_TUNED] == 1 ? "" : "s", t->store.path);
    if (kinds[OUTCOME_UNTUNED])
        say("gemm-tune: %s left %d of %d problems untuned; the same command goes on from here",
            budget_interrupted() ? "the interruption" : "the budget", kinds[OUTCOME_UNTUNED], workload->count);
    if (budget_interrupted())
        return EXIT_INTERRUPTED;
    return kinds[OUTCOME_FAILED] || !kinds[OUTCOME_TUNED] ? EXIT_FAILED : code;
}

static exit_code run(tuning *t, const options *o)
{
    const gt_device_info *device = &t->setup.catalog->device;
    int count = t->setup.workload.count;
    if (!o->quiet)
        say("Tuning %d problem%s on %s (%s:%d) for up to %g s", count, count == 1 ? "" : "s", device->id.name,
            device->id.backend, device->index, o->budget);
    gt_status status = tune(&t->settings, t->outcomes);
    return status == GT_OK ? summarize(t, o) : exit_for(status, EXIT_FAILED);
}

exit_code command_tune(const options *o)
{
    tuning t = {.reporter.options = o};
    gt_status status = prepare(&t, o);
    budget_catch_signals();
    exit_code code = status == GT_OK ? run(&t, o) : exit_for(status, EXIT_BAD_INPUT);
    exit_code closed = exit_for(reporter_close(&t.reporter), EXIT_FAILED);
    free(t.outcomes);
    store_close(&t.store);
    setup_free(&t.setup);
    return code ? code : closed;
}
