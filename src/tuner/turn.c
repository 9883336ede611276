/* Searches for one problem's fastest configs. */
#include "tuner/turn.h"

#include "base/numbers.h"

#include <math.h>

enum { MAX_SUGGESTED_VETERANS = 24, MAX_VARIANTS = 2 };
/* Starts estimated this much slower than the best are left to the search. */
static const double START_SLOWDOWN = 2;

/* The part of a turn that is for searching, however long the finals take. */
static const double LEAST_SEARCH = 0.25;

static double best_seconds(const turn *t)
{
    return t->leader_count ? t->leaders[0].timing.seconds : 0;
}

void turn_tick(turn *t)
{
    const tuner_observer *observer = &t->run->settings->observer;
    t->progress.best_seconds = best_seconds(t);
    t->progress.elapsed = gt_now() - t->run->budget.start;
    t->progress.left = fmax(t->run->budget.end - gt_now(), 0);
    observer->tick(observer->user, &t->progress);
}

effort turn_trial_effort(const turn *t)
{
    return trial_effort(&t->run->settings->catalog->device, best_seconds(t));
}

static void drop_leader(turn *t, const gt_config *config)
{
    int kept = 0;
    for (int i = 0; i < t->leader_count; i++)
        if (!gt_config_equal(&t->leaders[i].config, config))
            t->leaders[kept++] = t->leaders[i];
    t->leader_count = kept;
}

static bool same_kernel(const gt_config *a, const gt_config *b)
{
    bool same = a->family == b->family;
    for (int i = 0; same && i < a->family->param_count; i++)
        same = a->params[i] == b->params[i] || !gt_param_is_compiled(a->family, i);
    return same;
}

/* A short trial cannot show how kernels differ once a GPU is hot, so the finals should see several
 * kernels, and not one's many variants. */
static void thin_leaders(turn *t, const gt_config *added)
{
    int variants = 0;
    for (int i = 0; i < t->leader_count && !t->run->settings->catalog->device.cpu; i++) {
        gt_config config = t->leaders[i].config;
        if (same_kernel(&config, added) && ++variants > MAX_VARIANTS)
            drop_leader(t, &config);
    }
}

static void add_leader(turn *t, const trial *added)
{
    trial_rank(t->leaders, &t->leader_count, MAX_LEADERS, added);
    thin_leaders(t, &added->config);
}

static void learn(turn *t, const trial *ended)
{
    search_point point;
    bool ok = ended->status == TRIAL_OK;
    if (!ok && t->statuses[TRIAL_OK] == t->progress.trials)
        t->first_failure = *ended;
    t->statuses[ended->status]++;
    t->progress.trials++;
    if (ok && (!t->leader_count || ended->timing.seconds * GAIN < best_seconds(t)))
        t->stale = 0;
    /* It may be a leader that has failed a later check. */
    drop_leader(t, &ended->config);
    if (ok)
        add_leader(t, ended);
    if (t->search && space_holds(&t->space, &ended->config) &&
        space_point(&t->space, &ended->config, &point))
        search_tell(t->search, &point, ok ? ended->timing.seconds : INFINITY);
}

void turn_record(turn *t, trial *ended)
{
    const tuner_observer *observer = &t->run->settings->observer;
    journal_append(&t->run->journal, &(journal_line){.problem = t->index,
                                                     .config = ended->config,
                                                     .status = ended->status,
                                                     .seconds = ended->timing.seconds,
                                                     .spread = ended->timing.spread});
    ended->estimate = gt_config_estimate(&ended->config, &t->space.inputs);
    learn(t, ended);
    turn_tick(t);
    observer->trial(observer->user, &t->progress, ended);
}

static void resume(turn *t)
{
    const journal *j = &t->run->journal;
    for (int i = j->firsts[t->index]; i >= 0; i = j->lines[i].next) {
        const journal_line *line = &j->lines[i];
        if (line->finished)
            continue;
        t->proposed++;
        learn(t, &(trial){.config = line->config,
                          .status = line->status,
                          .timing = {.seconds = line->seconds, .spread = line->spread},
                          .detail = "in an earlier run"});
    }
}

/* ---- Advice ---- */

static void suggest(turn *t, const gt_config *config)
{
    search_point point;
    if (space_point(&t->space, config, &point))
        search_suggest(t->search, &point);
}

static bool is_promising(const turn *t, const gt_config *config)
{
    int64_t estimate = gt_config_estimate(config, &t->space.inputs);
    int64_t best = gt_config_estimate(&t->space.starts[0], &t->space.inputs);
    return estimate == GT_NO_ESTIMATE || t->space.restriction->named ||
           (estimate >= 0 && (double)estimate <= START_SLOWDOWN * (double)best);
}

/* Another problem's config, as it is and as the estimates would adapt it. */
static void suggest_borrowed(turn *t, gt_config config)
{
    if (is_promising(t, &config))
        suggest(t, &config);
    if (gt_config_refine(&config, &t->space.inputs) >= 0 && is_promising(t, &config))
        suggest(t, &config);
}

static void suggest_veterans(turn *t, int most)
{
    const run *r = t->run;
    double distances[MAX_VETERANS];
    int count = (int)gt_min(r->veteran_count, MAX_VETERANS);
    for (int i = 0; i < count; i++)
        distances[i] = gt_problem_distance(&r->veterans[i].problem, t->problem);
    for (int taken = 0; taken < gt_min(most, count); taken++) {
        int nearest = 0;
        for (int i = 1; i < count; i++)
            nearest = distances[i] < distances[nearest] ? i : nearest;
        if (isinf(distances[nearest]))
            break;
        distances[nearest] = INFINITY;
        if (taken < 2 ||
            workers_have_compiled(r->workers, t->problem, &r->veterans[nearest].config))
            suggest_borrowed(t, r->veterans[nearest].config);
    }
}

static void advise(turn *t)
{
    const gt_tuned *neighbours[GT_MAX_NEIGHBOURS];
    int count = gt_select_neighbours(t->run->settings->catalog, t->problem, neighbours);
    if (t->has_incumbent)
        suggest(t, &t->incumbent);
    suggest(t, &t->space.starts[0]);
    for (int i = 0; i < gt_min(count, 4); i++)
        suggest_borrowed(t, neighbours[i]->config);
    suggest_veterans(t, MAX_SUGGESTED_VETERANS);
    for (int i = 1; i < t->space.start_count; i++)
        if (is_promising(t, &t->space.starts[i]))
            suggest(t, &t->space.starts[i]);
}

/* ---- The loop ---- */

static double estimate_point(void *user, const search_point *point)
{
    return space_estimate(&((const turn *)user)->space, point);
}

static bool is_compiled(void *user, const search_point *point)
{
    const turn *t = user;
    gt_config config = space_config(&t->space, point);
    return workers_have_compiled(t->run->workers, t->problem, &config);
}

/* With nothing to show yet, a problem may overrun its share. */
static double search_end(const turn *t)
{
    const budget *b = &t->run->budget;
    double earliest = t->started + LEAST_SEARCH * (b->share_end - t->started);
    return t->leader_count ? fmax(b->share_end - finals_reserve(t), earliest) : budget_limit(b);
}

static bool may_propose(const turn *t)
{
    const tuner_settings *s = t->run->settings;
    bool thorough = s->trials || !search_takes_advice(t->search);
    return (thorough || t->stale < PATIENCE) && (!s->trials || t->proposed < s->trials) &&
           gt_now() < t->run->budget.end && !search_is_exhausted(t->search);
}

/* Keeps the compilers busy with the best proposals, and the runner meanwhile with free ones. */
static bool next_config(turn *t, gt_config *config)
{
    const workers *w = t->run->workers;
    const tuner_settings *s = t->run->settings;
    search_point point;
    bool has_room = workers_have_room(w);
    if (!may_propose(t) || !(has_room ? search_next(t->search, &point)
                                      : !s->trials && workers_want_compiled(w) &&
                                            search_next_cheap(t->search, &point)))
        return false;
    *config = space_config(&t->space, &point);
    t->proposed++;
    t->stale += has_room;
    return true;
}

static void explore(turn *t)
{
    workers *w = t->run->workers;
    gt_config config, prefetched = {0};
    trial ended;
    while (gt_now() < search_end(t) && !budget_interrupted() && !workers_failure(w)) {
        while (next_config(t, &config))
            workers_submit(w, t->problem, &config);
        if (!workers_pending(w) && !may_propose(t))
            break;
        if (workers_collect(w, turn_trial_effort(t), workers_pending(w) ? search_end(t) : 0,
                            &ended))
            turn_record(t, &ended);
        turn_tick(t);
        /* Near the end, the leader is likely to win. */
        if (t->leader_count && gt_now() > search_end(t) - 2 &&
            !gt_config_equal(&t->leaders[0].config, &prefetched)) {
            prefetched = t->leaders[0].config;
            finals_prefetch(t, &prefetched);
        }
    }
    workers_abandon(w);
}

gt_status turn_search(turn *t)
{
    const tuner_settings *s = t->run->settings;
    search_problem problem = {t->space.grids, t->space.count, estimate_point, is_compiled, t};
    t->search = search_new(&problem, s->strategy, s->seed + (uint64_t)t->index);
    if (!t->search)
        return GT_NO_MEMORY;
    resume(t);
    advise(t);
    explore(t);
    search_free(t->search);
    t->search = NULL;
    return GT_OK;
}
