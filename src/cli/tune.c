/* gemm-tune tune */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/ladder.h"
#include "cli/shard.h"
#include "cli/tune_results.h"
#include "peer/peer.h"
#include "tuner/gemm_kind.h"

#include <stdlib.h>
#include <string.h>

/* One device's part of the run. */
typedef struct part {
    setup setup;
    store store;
    tune_reporter reporter;
    schedule *schedule;
    pthread_t thread;
    exit_code code;
} part;

typedef struct request {
    const options *options;
    shard shard;
    gt_workload named;
    gt_device_info devices[GT_MAX_DEVICES];
    part parts[GT_MAX_DEVICES];
    int count;
    char log_path[PATH_MAX];
    results log;
} request;

gt_status find_strategy(const options *o, int *strategy)
{
    const char *name = o->strategy ? o->strategy : search_strategies[0];
    return gt_parse_word("the strategy", search_strategies, name, strategy);
}

/* This shard's problems, shared again among identical devices. A problem with a D runs its in-place
 * twin's kernels, so that is what is tuned and saved. */
static gt_status take_problems(const request *t, int index, gt_workload *taken)
{
    gt_workload defaults = {0}, in_place = {0}, ours = {0};
    int twins = 0, earlier_twins = 0;
    for (int i = 0; i < t->count; i++) {
        bool twin = gt_device_kinship(&t->devices[i].id, &t->devices[index].id) == GT_SAME_DEVICE;
        twins += twin;
        earlier_twins += twin && i < index;
    }
    gt_status status =
        t->named.count ? GT_OK : problems_by_default(t->options, &t->devices[index], &defaults);
    if (status == GT_OK)
        status = gt_workload_add_in_place(&in_place, t->named.count ? &t->named : &defaults);
    if (status == GT_OK)
        status = workload_deal(&in_place, t->shard.index, t->shard.count, &ours);
    if (status == GT_OK)
        status = workload_deal(&ours, earlier_twins, twins, taken);
    gt_workload_free(&defaults);
    gt_workload_free(&in_place);
    gt_workload_free(&ours);
    return status;
}

/* Only --template and --set can leave a problem with nothing to try. */
static gt_status check_restriction(const setup *s)
{
    space allowed;
    for (int i = 0; s->restriction->any && i < s->workload.count; i++) {
        const gt_workload_item *item = &s->workload.items[i];
        restriction r = restriction_for(s->restriction, item->range);
        any_problem timed = gemm_problem(&item->problem);
        GT_TRY(space_init(&allowed, &r, &timed.gemm, s->catalog));
    }
    return GT_OK;
}

static gt_status prepare_part(request *t, int index)
{
    const options *o = t->options;
    part *p = &t->parts[index];
    setup *s = &p->setup;
    GT_TRY(setup_catalog(s, o, &t->devices[index], false));
    GT_TRY(take_problems(t, index, &s->workload));
    GT_TRY(ladder_trim(s, o, RUNS_TO_TUNE, true));
    GT_TRY(setup_check_problems(s));
    GT_TRY(check_restriction(s));
    GT_TRY(store_open(&p->store, s->catalog, list_last(&o->profiles), t->shard.suffix));
    for (int i = 0; i < index; i++)
        if (strcmp(t->parts[i].store.path, p->store.path) == 0 &&
            gt_device_kinship(&t->devices[i].id, &t->devices[index].id) != GT_SAME_DEVICE)
            return GT_INVALID("different devices would share %s; give --profile a folder, or tune "
                              "them one after the other",
                              p->store.path);
    gt_catalog_search(s->catalog, profile_sources(o));
    p->reporter = (tune_reporter){.reporter = {.options = o,
                                               .log = &t->log,
                                               .device = t->count > 1 ? &t->devices[index] : NULL},
                                  .setup = s};
    if (!(p->schedule = calloc(1, sizeof *p->schedule)))
        return GT_NO_MEMORY;
    GT_TRY(settings_from_options(o, &s->catalog->device, t->count, s->restriction,
                                 &p->schedule->tuner.settings));
    p->schedule->workload = &s->workload;
    p->schedule->store = &p->store;
    tune_reporter_observe(&p->reporter, p->schedule);
    return GT_OK;
}

static gt_status open_log(request *t)
{
    const options *o = t->options;
    char *path = t->log_path;
    GT_TRY(gt_path_with_suffix(path, list_last(&o->logs), t->shard.suffix));
    bool resumed = false;
    for (const part *p = t->parts; p < t->parts + t->count; p++) {
        remember_input(p->store.path); /* which need not exist yet */
        resumed = resumed || p->schedule->tuner.resumed;
    }
    return trial_log_open(&t->log, path, resumed);
}

gt_status tune_check_options(const options *o)
{
    if (o->profiles.count > 1)
        return GT_INVALID("tuning writes one --profile");
    GT_TRY(shard_parse(o->shard, &(shard){0}));
    return find_strategy(o, &(int){0});
}

/* Everything that can be refused is refused here, before any time is spent. */
static gt_status prepare(request *t)
{
    const options *o = t->options;
    GT_TRY(tune_check_options(o));
    peer_use_blas(o->blas);
    GT_TRY(shard_parse(o->shard, &t->shard));
    GT_TRY(problems_to_tune(o, &t->named));
    GT_TRY(find_devices(o->device, t->shard.local_rank, t->devices, &t->count));
    for (int i = 0; i < t->count; i++)
        GT_TRY(prepare_part(t, i));
    for (int i = 0; i < t->count; i++)
        GT_TRY(schedule_open(t->parts[i].schedule));
    return o->logs.count ? open_log(t) : GT_OK;
}

static exit_code summarize(const request *t)
{
    results table = {.stream = stdout, .format = t->options->format};
    for (const part *p = t->parts; p < t->parts + t->count; p++)
        if (p->code == EXIT_DONE)
            tune_add_rows(&table, &p->reporter);
    exit_code code = exit_for(results_finish(&table), EXIT_FAILED);
    for (const part *p = t->parts; p < t->parts + t->count; p++)
        if (p->code != EXIT_DONE || tune_conclude(&p->reporter) != EXIT_DONE)
            code = EXIT_FAILED;
    return code;
}

static void *run_part(void *user)
{
    part *p = user;
    int count = p->setup.workload.count;
    char what[GT_WORD_SIZE];
    snprintf(what, sizeof what, "%d problem%s", count, gt_plural(count));
    say_tuning(p->reporter.reporter.options, what, &p->setup.catalog->device);
    if (count)
        p->code = exit_for(schedule_run(p->schedule), EXIT_FAILED);
    return NULL;
}

static exit_code run_parts(void *user)
{
    request *t = user;
    bool started[GT_MAX_DEVICES] = {false};
    for (int i = 1; i < t->count; i++) {
        int error = pthread_create(&t->parts[i].thread, NULL, run_part, &t->parts[i]);
        started[i] = !error;
        if (error)
            t->parts[i].code = exit_for(
                GT_FAIL(GT_DEVICE_FAILED, "no thread can start for %s: %s",
                        gt_device_spec(&t->devices[i], (char[GT_SPEC_SIZE]){0}), strerror(error)),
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
    static request t;
    t.options = o;
    gt_status status = prepare(&t);
    exit_code code = ONCE_PREPARED(status, run_interruptibly(run_parts, &t));
    exit_code closed = exit_for(results_close(&t.log), EXIT_FAILED);
    for (part *p = t.parts; p < t.parts + t.count; p++) {
        if (p->schedule)
            schedule_free(p->schedule);
        free(p->schedule);
        store_close(&p->store);
        setup_free(&p->setup);
    }
    gt_workload_free(&t.named);
    return code ? code : closed;
}
