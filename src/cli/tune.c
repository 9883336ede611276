/* gemm-tune tune */
#include "cli/cli.h"

#include "base/numbers.h"
#include "base/text.h"
#include "cli/ladder.h"
#include "cli/progress.h"
#include "cli/shard.h"
#include "trial/workers.h"
#include "tuner/budget.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One device's part of the run. */
typedef struct part {
    setup setup;
    store store;
    reporter reporter;
    tuner_settings settings;
    outcome *outcomes;
    pthread_t thread;
    exit_code code;
} part;

typedef struct tuning {
    const options *options;
    shard shard;
    char suffix[GT_WORD_SIZE]; /* of a shard's own files */
    int strategy;
    gt_workload named;
    gt_device_info devices[GT_MAX_DEVICES];
    part parts[GT_MAX_DEVICES];
    int count;
    results log;
} tuning;

gt_status find_strategy(const options *o, int *strategy)
{
    *strategy = o->strategy ? gt_find_word(search_strategies, o->strategy) : 0;
    if (*strategy >= 0)
        return GT_OK;
    return GT_FAIL(GT_INVALID_ARGUMENT,
                   "the strategy is '%.40s'; use model, local, random or exhaustive", o->strategy);
}

/* This shard's problems, shared again among identical devices. */
static gt_status take_problems(const tuning *t, int index, gt_workload *taken)
{
    gt_workload defaults = {0}, ours = {0};
    shard twins = {0};
    for (int i = 0; i < t->count; i++) {
        bool twin = gt_device_kinship(&t->devices[i].id, &t->devices[index].id) == GT_SAME_DEVICE;
        twins.count += twin;
        twins.index += twin && i < index;
    }
    gt_status status =
        t->named.count ? GT_OK : problems_by_default(t->options, &t->devices[index], &defaults);
    if (status == GT_OK)
        status = shard_take(t->shard, t->named.count ? &t->named : &defaults, &ours);
    if (status == GT_OK)
        status = shard_take(twins, &ours, taken);
    gt_workload_free(&defaults);
    gt_workload_free(&ours);
    return status;
}

/* Only --template and --set can leave a problem with nothing to try. */
static gt_status check_restriction(const setup *s)
{
    space allowed;
    for (int i = 0; s->restriction->any && i < s->workload.count; i++)
        GT_TRY(space_init(&allowed, s->restriction, &s->workload.items[i].problem,
                          &s->catalog->device));
    return GT_OK;
}

static gt_status prepare_part(tuning *t, int index)
{
    const options *o = t->options;
    part *p = &t->parts[index];
    setup *s = &p->setup;
    GT_TRY(setup_catalog(s, o, &t->devices[index], false));
    GT_TRY(take_problems(t, index, &s->workload));
    GT_TRY(ladder_trim(s, o, RUNS_TO_TUNE));
    GT_TRY(setup_check_problems(s));
    GT_TRY(check_restriction(s));
    GT_TRY(store_open(&p->store, s->catalog, o->profiles.items[0], t->suffix));
    for (int i = 0; i < index; i++)
        if (strcmp(t->parts[i].store.path, p->store.path) == 0 &&
            gt_device_kinship(&t->devices[i].id, &t->devices[index].id) != GT_SAME_DEVICE)
            return GT_FAIL(GT_INVALID_ARGUMENT,
                           "different devices would share %s; give --profile a folder, or tune "
                           "them one after the other",
                           p->store.path);
    if (o->profiles.count && p->store.at_start.count)
        GT_TRY(gt_catalog_add_path(s->catalog, p->store.path));
    setup_search_path(s, o);
    p->reporter = (reporter){
        .options = o, .log = &t->log, .device = t->count > 1 ? &t->devices[index] : NULL};
    p->settings = (tuner_settings){
        .catalog = s->catalog,
        .restriction = s->restriction,
        .workload = &s->workload,
        .store = &p->store,
        .started = o->started,
        .budget = o->budget,
        .timeout = o->timeout,
        .trials = (int)o->trials,
        .strategy = t->strategy,
        .jobs = (int)gt_max((o->jobs ? o->jobs : workers_allowed_cpus()) / t->count, 1),
        .seed = (uint64_t)o->seed,
        .fresh = o->fresh,
        .verbose = o->verbose,
        .observer = reporter_observer(&p->reporter)};
    p->outcomes = calloc((size_t)s->workload.count + 1, sizeof *p->outcomes);
    return p->outcomes ? GT_OK : GT_NO_MEMORY;
}

static gt_status open_log(tuning *t)
{
    const options *o = t->options;
    char path[PATH_MAX];
    GT_TRY(gt_path_with_suffix(path, o->logs.items[o->logs.count - 1], t->suffix));
    for (int i = 0; i < o->workloads.count; i++)
        GT_TRY(protect_input(o->workloads.items[i], "--log", path));
    for (int i = 0; i < t->count; i++)
        GT_TRY(protect_input(t->parts[i].store.path, "--log", path));
    return trial_log_open(&t->log, path);
}

/* Everything that can be refused is refused here, before any time is spent. */
static gt_status prepare(tuning *t)
{
    const options *o = t->options;
    if (o->profiles.count > 1)
        return GT_FAIL(GT_INVALID_ARGUMENT, "tune writes one --profile");
    GT_TRY(find_strategy(o, &t->strategy));
    GT_TRY(shard_parse(o->shard, &t->shard));
    if (t->shard.count > 1)
        snprintf(t->suffix, sizeof t->suffix, GT_SHARD_MARK "%d-of-%d", t->shard.index,
                 t->shard.count);
    GT_TRY(problems_from_options(o, &t->named));
    GT_TRY(find_devices(o->device, t->shard.local_rank, t->devices, &t->count));
    for (int i = 0; i < t->count; i++)
        GT_TRY(prepare_part(t, i));
    return o->logs.count ? open_log(t) : GT_OK;
}

static void add_row(results *table, const part *p, int index)
{
    static const char *const matches[] = {
        [OUTCOME_UNTUNED] = "untuned", [OUTCOME_FAILED] = "failed", [OUTCOME_TUNED] = "exact"};
    const outcome *o = &p->outcomes[index];
    const gt_problem *problem = &p->setup.workload.items[index].problem;
    const gt_config *config = o->kind == OUTCOME_TUNED ? &o->winner.config : NULL;
    double untuned = o->default_seconds > 0 ? o->default_seconds : NAN;
    cells_problem(table, problem);
    cells_config(table, config);
    cell_text(table, "match", matches[o->kind]);
    cells_speed(table, problem, o->winner.timing.seconds);
    cell_number(table, "default_us", "%.3f", untuned * 1e6);
    cell_number(table, "gain", "%.2f", untuned / o->winner.timing.seconds);
    cell_integer(table, "trials", o->winner.trials);
    cell_device(table, p->reporter.device);
    cell_params_last(table, config);
    results_end_row(table);
}

static exit_code conclude(const part *p, const options *o)
{
    int kinds[OUTCOME_TUNED + 1] = {0}, count = p->setup.workload.count;
    for (int i = 0; i < count; i++)
        kinds[p->outcomes[i].kind]++;
    if (kinds[OUTCOME_TUNED] && !o->quiet)
        say("Saved %d problem%s in %s", kinds[OUTCOME_TUNED], kinds[OUTCOME_TUNED] == 1 ? "" : "s",
            p->store.path);
    if (kinds[OUTCOME_UNTUNED])
        say("gemm-tune: %s left %d of %d problems untuned; the same command goes on from here",
            budget_interrupted() ? "the interruption" : "the budget", kinds[OUTCOME_UNTUNED],
            count);
    return kinds[OUTCOME_FAILED] || (count && !kinds[OUTCOME_TUNED]) ? EXIT_FAILED : EXIT_DONE;
}

static exit_code summarize(const tuning *t)
{
    results table = {.stream = stdout, .format = t->options->format};
    say_in_passing("%s", "");
    for (const part *p = t->parts; p < t->parts + t->count; p++)
        for (int i = 0; p->code == EXIT_DONE && i < p->setup.workload.count; i++)
            add_row(&table, p, i);
    exit_code code = exit_for(results_finish(&table), EXIT_FAILED);
    for (const part *p = t->parts; p < t->parts + t->count; p++)
        if (p->code != EXIT_DONE || conclude(p, t->options) != EXIT_DONE)
            code = EXIT_FAILED;
    return budget_interrupted() ? EXIT_INTERRUPTED : code;
}

static void *run_part(void *user)
{
    part *p = user;
    const gt_device_info *device = &p->setup.catalog->device;
    int count = p->setup.workload.count;
    if (!p->reporter.options->quiet)
        say("Tuning %d problem%s on %s (%s:%d) for up to %g s", count, count == 1 ? "" : "s",
            device->id.name, device->id.backend, device->index, p->settings.budget);
    if (count)
        p->code = exit_for(tune(&p->settings, p->outcomes), EXIT_FAILED);
    return NULL;
}

static exit_code run_parts(tuning *t)
{
    bool started[GT_MAX_DEVICES] = {false};
    budget_catch_signals();
    for (int i = 1; i < t->count; i++) {
        int error = pthread_create(&t->parts[i].thread, NULL, run_part, &t->parts[i]);
        started[i] = !error;
        if (error)
            t->parts[i].code =
                exit_for(GT_FAIL(GT_DEVICE_FAILED, "no thread can start for %s:%d: %s",
                                 t->devices[i].id.backend, t->devices[i].index, strerror(error)),
                         EXIT_FAILED);
    }
    run_part(&t->parts[0]);
    for (int i = 1; i < t->count; i++)
        if (started[i])
            pthread_join(t->parts[i].thread, NULL);
    return summarize(t);
}

exit_code command_tune(const options *o)
{
    static tuning t;
    t.options = o;
    gt_status status = prepare(&t);
    exit_code code = status == GT_OK ? run_parts(&t) : exit_for(status, EXIT_BAD_INPUT);
    exit_code closed = exit_for(trial_log_close(&t.log), EXIT_FAILED);
    for (part *p = t.parts; p < t.parts + t.count; p++) {
        free(p->outcomes);
        store_close(&p->store);
        setup_free(&p->setup);
    }
    gt_workload_free(&t.named);
    return code ? code : closed;
}
