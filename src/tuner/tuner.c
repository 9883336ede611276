/* Shares the budget among the problems, and gives each its turn. */
#include "tuner/turn.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

enum { VETERANS_EACH = 4 };

typedef struct ranked {
    int index;
    double weight;
    progress at_end;
} ranked;

/* Everything that a trial's result depends on, and what makes it the same command. */
static gt_hash identity_of(const tuner_settings *s)
{
    const gt_catalog *catalog = s->catalog;
    const char *names[] = {PACKAGE_VERSION,         catalog->device.id.backend,
                           catalog->device.id.name, catalog->device.location,
                           catalog->device.driver,  s->store->compiler,
                           s->store->path};
    gt_hash hash = GT_HASH_START;
    for (int i = 0; i < GT_COUNT(names); i++)
        hash = gt_hash_string(hash, names[i]);
    for (int i = 0; i < catalog->templates.count; i++) {
        const gt_template *family = catalog->templates.all[i];
        hash = gt_hash_bytes(hash, &family->manifest_hash, sizeof(gt_hash));
        for (int j = 0; j < family->launch_count; j++)
            hash = gt_hash_bytes(hash, &family->launches[j]->source.hash, sizeof(gt_hash));
        hash = gt_hash_bytes(hash, &s->restriction->allowed[i], sizeof(bool));
        for (int j = 0; j < family->param_count; j++)
            hash = gt_hash_bytes(hash, s->restriction->indices[i][j],
                                 (size_t)s->restriction->sizes[i].sizes[j]);
    }
    for (int i = 0; i < s->workload->count; i++)
        hash = gt_hash_bytes(hash, &s->workload->items[i].problem, sizeof(gt_problem));
    return hash;
}

/* Takes over what an interrupted run finished, if the profile still holds it. */
static bool resume_outcome(const run *r, int index, outcome *o)
{
    const gt_problem *problem = &r->settings->workload->items[index].problem;
    gt_config saved;
    for (int i = r->journal.firsts[index]; i >= 0; i = r->journal.lines[i].next) {
        const journal_line *line = &r->journal.lines[i];
        if (line->finished && store_incumbent(r->settings->store, problem, &saved) &&
            gt_config_equal(&saved, &line->config)) {
            *o = (outcome){.kind = OUTCOME_TUNED,
                           .default_seconds = line->default_seconds,
                           .winner = {*problem,
                                      saved,
                                      {.seconds = line->seconds, .spread = line->spread},
                                      line->trials}};
            return true;
        }
    }
    return false;
}

static int heaviest_first(const void *a, const void *b)
{
    const ranked *left = a, *right = b;
    int order = (left->weight < right->weight) - (left->weight > right->weight);
    return order ? order : left->index - right->index;
}

double problem_cost(const gt_problem *p, const gt_device_info *device)
{
    int size = gt_dtypes[p->dtype].size;
    double flops_a_cycle = device->cpu ? 4.0 * (double)device->vector_bytes / 4 : 256;
    double rate = flops_a_cycle * (device->sm >= 80 && size < 4 ? 32 : 4) / size *
                  (double)(device->id.compute_units * device->clock_mhz) * 1e6;
    double bytes =
        ((double)p->m * (double)p->k + (double)p->k * (double)p->n + (double)p->m * (double)p->n) *
        (double)p->batch * size;
    return 2e-6 + fmax(gt_problem_flops(p) / rate, bytes / ((double)device->bandwidth * 1e9));
}

/* Half the budget is shared evenly. The rest goes by what the application spends on each problem:
 * by its square root, since gains shrink as a search goes on. Returns how many are left to tune. */
static int rank_problems(run *r, outcome *outcomes, ranked *order)
{
    const tuner_settings *s = r->settings;
    int count = 0;
    double total = 1e-30;
    for (int i = 0; i < s->workload->count; i++) {
        const gt_workload_item *item = &s->workload->items[i];
        if (resume_outcome(r, i, &outcomes[i]))
            continue;
        order[count] = (ranked){.index = i,
                                .weight = sqrt((double)item->count *
                                               problem_cost(&item->problem, &s->catalog->device))};
        total += order[count++].weight;
    }
    for (int i = 0; i < count; i++)
        r->budget.weight_left += order[i].weight = order[i].weight / total + 1.0 / count;
    qsort(order, (size_t)count, sizeof *order, heaviest_first);
    return count;
}

static gt_status start_turn(run *r, int index, turn *t)
{
    const tuner_settings *s = r->settings;
    gt_choices defaults;
    *t = (turn){.run = r,
                .index = index,
                .problem = &s->workload->items[index].problem,
                .started = gt_now()};
    t->progress.problem = t->problem;
    GT_TRY(space_init(&t->space, s->restriction, t->problem, &s->catalog->device));
    t->has_incumbent = store_incumbent(s->store, t->problem, &t->incumbent);
    gt_select_defaults(&s->catalog->templates, &t->space.inputs, &defaults);
    t->untuned = defaults.count ? defaults.all[0].config : t->space.starts[0];
    return GT_OK;
}

/* On a GPU the compilers would be idle during the finals, so they start on the next problem. */
static void prefetch_problem(run *r, int index, space *next)
{
    const tuner_settings *s = r->settings;
    const gt_problem *problem = &s->workload->items[index].problem;
    if (s->catalog->device.cpu ||
        space_init(next, s->restriction, problem, &s->catalog->device) != GT_OK)
        return;
    int64_t best = gt_config_estimate(&next->starts[0], &next->inputs);
    for (int i = 0; i < gt_min(next->start_count, s->jobs / 2); i++)
        if (gt_config_estimate(&next->starts[i], &next->inputs) / 2 <= best)
            workers_prefetch(r->workers, problem, &next->starts[i]);
}

static void add_veteran(run *r, const gt_problem *problem, const gt_config *config)
{
    r->veterans[r->veteran_count++ % MAX_VETERANS] =
        (winner){.problem = *problem, .config = *config};
}

static gt_status conclude_turn(run *r, turn *t, const outcome *o)
{
    const tuner_settings *s = r->settings;
    if (o->kind == OUTCOME_TUNED) {
        add_veteran(r, t->problem, &o->winner.config);
        for (int i = 1; i < gt_min(t->leader_count, MAX_LEADERS); i += MAX_LEADERS / VETERANS_EACH)
            add_veteran(r, t->problem, &t->leaders[i].config);
        GT_TRY(store_add(s->store, &o->winner));
        /* A search that was cut short is saved, but will go on when the run resumes. */
        if (!t->interrupted)
            journal_append(&r->journal, &(journal_line){.problem = t->index,
                                                        .finished = true,
                                                        .config = o->winner.config,
                                                        .seconds = o->winner.timing.seconds,
                                                        .spread = o->winner.timing.spread,
                                                        .default_seconds = o->default_seconds,
                                                        .trials = o->winner.trials});
    }
    return GT_OK;
}

/* A problem has finished only when it is on disk. */
static gt_status save_and_report(run *r, const outcome *outcomes, const ranked *order)
{
    const tuner_observer *observer = &r->settings->observer;
    GT_TRY(store_save(r->settings->store));
    for (; r->reported < r->concluded; r->reported++)
        observer->finished(observer->user, &order[r->reported].at_end,
                           &outcomes[order[r->reported].index]);
    return GT_OK;
}

static gt_status take_turns(run *r, outcome *outcomes, ranked *order, turn *t, space *next)
{
    int count = rank_problems(r, outcomes, order), resumed = r->settings->workload->count - count;
    for (int i = 0; i < count && gt_now() < r->budget.end && !budget_interrupted(); i++) {
        budget_start_turn(&r->budget, order[i].weight);
        GT_TRY(start_turn(r, order[i].index, t));
        t->progress.number = resumed + i + 1;
        t->progress.count = resumed + count;
        GT_TRY(turn_search(t));
        t->interrupted = budget_interrupted();
        if (t->leader_count)
            finals_prefetch(t, &t->leaders[0].config);
        if (i + 1 < count)
            prefetch_problem(r, order[i + 1].index, next);
        finals_run(t, &outcomes[t->index]);
        if (workers_failure(r->workers))
            return GT_FAIL(GT_DEVICE_FAILED, "no worker can start: %s",
                           workers_failure(r->workers));
        GT_TRY(conclude_turn(r, t, &outcomes[t->index]));
        order[r->concluded++].at_end = t->progress;
        if (store_is_due(r->settings->store))
            GT_TRY(save_and_report(r, outcomes, order));
    }
    return GT_OK;
}

gt_status tune(const tuner_settings *s, outcome *outcomes)
{
    struct {
        run run;
        turn turn;
        space next;
        ranked order[];
    } *state = calloc(1, sizeof *state + (size_t)s->workload->count * sizeof(ranked));
    if (!state)
        return GT_NO_MEMORY;
    run *r = &state->run;
    r->settings = s;
    r->budget = (budget){.start = s->started, .end = s->started + s->budget};
    r->finals_seconds = 0.8;
    gt_status status = journal_open(&r->journal, identity_of(s), &s->catalog->templates,
                                    s->workload->count, s->fresh);
    if (status == GT_OK)
        status = workers_new(&(workers_settings){.device = &s->catalog->device,
                                                 .templates = &s->catalog->templates,
                                                 .jobs = s->jobs,
                                                 .timeout = s->timeout,
                                                 .verbose = s->verbose},
                             &r->workers);
    if (status == GT_OK)
        status = take_turns(r, outcomes, state->order, &state->turn, &state->next);
    workers_free(r->workers);
    gt_status saved =
        status == GT_WRITE_FAILED ? status : save_and_report(r, outcomes, state->order);
    bool complete = status == GT_OK && saved == GT_OK && !budget_interrupted();
    for (int i = 0; i < s->workload->count; i++)
        complete = complete && outcomes[i].kind != OUTCOME_UNTUNED;
    journal_close(&r->journal, complete);
    free(state);
    return status != GT_OK ? status : saved;
}
