/* The search for one problem's fastest configs. */
#include "tuner/tuning.h"

#include "base/numbers.h"
#include "base/sorted.h"

#include <math.h>
#include <string.h>

/* A search is complete once PATIENCE compiles in a row have brought no gain. */
enum { PATIENCE = 150, LEADERS_A_KERNEL = 2 };
/* While no trial has passed, so many are made even if there is no time for them. */
enum { LATE_PROPOSALS = 8 };
/* A config that is faster by less than this is no better. */
static const double LEAST_GAIN = 0.005;
/* Trials this much slower than the best are timed only once. */
static const double GIVE_UP = 1.25;
/* The part of a share that is for searching, however long the finals take. */
static const double LEAST_SEARCH = 0.25;
/* The first trial has paid for the operands, so a few more are always worth their time. */
static const double LEAST_SEARCH_SECONDS = 0.1;

/* ---- Trials ---- */

bool is_a_gain(double seconds, double before, double noise)
{
    return seconds * (1 + fmax(LEAST_GAIN, noise)) < before;
}

static void tick(const tuning *t)
{
    t->tuner->settings.observer.tick(t->tuner->settings.observer.user, t);
}

static effort trial_effort(const tuning *t)
{
    const tuner_settings *s = &t->tuner->settings;
    if (s->effort.rounds)
        return s->effort;
    return (effort){.seconds = s->workers.device->cpu ? 0.03 : 0.003,
                    .rounds = 3,
                    .give_up = GIVE_UP * tuning_best_seconds(t)};
}

static void address_job(const tuning *t, job *j)
{
    j->problem = t->problem;
    j->grace = t->grace;
}

static job trial_job(const tuning *t, const gt_config *config)
{
    job j = {.kind = JOB_TRIAL,
             .effort = trial_effort(t),
             .pace = t->tuner->settings.pace,
             .count = 1,
             .configs = {*config}};
    address_job(t, &j);
    return j;
}

void tuning_prefetch(const tuning *t, const check_case *cases, int count)
{
    for (int i = 0; i < count; i++)
        workers_prefetch(t->tuner->workers, &cases[i].problem, &cases[i].config, true);
}

void tuning_await(const tuning *t, const check_case *cases, int count, const char *what)
{
    tuner *r = t->tuner;
    double started = gt_now();
    tuning_prefetch(t, cases, count);
    for (int i = 0; i < count; i++)
        workers_await(r->workers, &cases[i].problem, &cases[i].config, budget_limit(&r->budget));
    tuner_note_delay(r, started, what);
}

bool tuning_call(tuning *t, job *j, reply *r)
{
    workers *w = t->tuner->workers;
    check_case cases[GT_COUNT(j->configs)];
    address_job(t, j);
    for (int i = 0; i < j->count; i++)
        cases[i] = (check_case){t->problem, j->configs[i]};
    tuning_await(t, cases, j->count, "waiting for a kernel to compile");
    double started = gt_now();
    bool answered = workers_call(w, j, budget_limit(&t->tuner->budget), r);
    tuner_note_delay(t->tuner, started, j->kind == JOB_COMPARE ? "timing side by side" : "checks");
    tick(t);
    return answered;
}

bool tuning_try(tuning *t, const gt_config *config, trial *ended)
{
    job j = trial_job(t, config);
    reply r;
    if (!tuning_call(t, &j, &r))
        return false;
    *ended = trial_from_reply(config, &r);
    return true;
}

bool tuning_has_compiled(const tuning *t, const gt_config *config)
{
    return workers_compile_state(t->tuner->workers, &t->problem, config) == COMPILED;
}

void tuning_drop_uncompiled(tuning *t, int extra)
{
    if (t->extras[extra].template && !tuning_has_compiled(t, &t->extras[extra]))
        t->extras[extra].template = NULL;
}

/* Cheaper than comparing their kernels, and close enough to keep the leaders varied. */
static bool same_params_in_source(const gt_config *a, const gt_config *b)
{
    bool same = a->template == b->template;
    for (int i = 0; same && i < a->template->param_count; i++)
        same = a->params[i] == b->params[i] || !gt_param_is_in_source(a->template, i);
    return same;
}

static void drop_leader(tuning *t, int at)
{
    memmove(t->leaders + at, t->leaders + at + 1,
            (size_t)(--t->leader_count - at) * sizeof *t->leaders);
}

/* A short trial cannot show how kernels differ once a GPU is hot, so the finals should see several
 * kernels, and not one's many variants. */
static void thin_leaders(tuning *t, const gt_config *added)
{
    for (int i = 0, variants = 0; i < t->leader_count; i++)
        if (same_params_in_source(&t->leaders[i].config, added) && ++variants > LEADERS_A_KERNEL)
            drop_leader(t, i);
}

static bool is_faster(const void *a, const void *b)
{
    return ((const trial *)a)->timing.seconds < ((const trial *)b)->timing.seconds;
}

int tuning_place_of(const tuning *t, const gt_config *config)
{
    int place = t->leader_count - 1;
    while (place >= 0 && !gt_config_equal(&t->leaders[place].config, config))
        place--;
    return place;
}

void tuning_rank(tuning *t, const trial *ended)
{
    int place = tuning_place_of(t, &ended->config);
    if (place >= 0)
        drop_leader(t, place);
    if (ended->status != TRIAL_OK) {
        for (gt_config *extra = t->extras; extra < t->extras + EXTRA_COUNT; extra++)
            if (gt_config_equal(&ended->config, extra))
                extra->template = NULL;
        return;
    }
    t->leader_count = GT_INSERT_SORTED(t->leaders, t->leader_count, MAX_LEADERS, ended, is_faster);
    if (!t->tuner->settings.workers.device->cpu)
        thin_leaders(t, &ended->config);
}

const trial *tally_first_failure(const tally *trials)
{
    for (int status = TRIAL_STATUS_COUNT - 1; status > TRIAL_OK; status--)
        if (trials->statuses[status])
            return &trials->first_failures[status];
    return NULL;
}

void tuning_keep_current(tuning *t, first_choice *first)
{
    if (!first->config.template)
        *first = (first_choice){t->extras[EXTRA_CURRENT], t->current_is_exact};
    t->extras[EXTRA_CURRENT] = first->config;
    t->current_is_exact = first->is_exact;
}

void tally_count(tally *trials, const trial *ended)
{
    trials->trials++;
    if (!trials->statuses[ended->status]++)
        trials->first_failures[ended->status] = *ended;
}

static void learn(tuning *t, const trial *ended)
{
    search_point point;
    bool ok = ended->status == TRIAL_OK;
    tally_count(&t->tally, ended);
    t->tuner->budget.has_passed = t->tuner->budget.has_passed || ok;
    if (ok && (!t->leader_count || is_a_gain(ended->timing.seconds, tuning_best_seconds(t), 0)))
        t->stale = 0;
    tuning_rank(t, ended);
    if (t->search && space_holds(&t->space, &ended->config) &&
        space_point(&t->space, &ended->config, &point))
        search_tell(t->search, &point, ok ? ended->timing.seconds : INFINITY);
}

void tuning_record(tuning *t, trial *ended)
{
    const tuner_observer *observer = &t->tuner->settings.observer;
    journal_append(&t->tuner->journal, &(journal_line){.item = t->item,
                                                       .part = t->part,
                                                       .config = ended->config,
                                                       .status = ended->status,
                                                       .timing = ended->timing});
    ended->estimate = gt_config_estimate(&ended->config, &t->space.inputs);
    learn(t, ended);
    if (t->total)
        tally_count(t->total, ended);
    if (t->tuner->learn)
        t->tuner->learn(t->tuner->learner, t, ended);
    observer->trial(observer->user, t, ended);
}

static void resume(tuning *t)
{
    const journal *j = &t->tuner->journal;
    for (const journal_line *line = journal_first(j, t->item); line; line = journal_next(j, line)) {
        if (line->saved || line->part != t->part)
            continue;
        t->proposed++;
        t->resumed++;
        trial earlier = journal_trial(line);
        learn(t, &earlier);
    }
}

/* ---- The search ---- */

/* A search leaves the hidden parameter at its first value. Returns whether it had another. */
static bool pin_hidden(const tuning *t, search_point *point)
{
    int hidden = tuner_hidden_param(t->tuner, space_config(&t->space, point).template);
    bool differs = hidden >= 0 && point->at[hidden] != 0;
    if (differs)
        point->at[hidden] = 0;
    return differs;
}

void tuning_advise(tuning *t, const gt_config *config)
{
    search_point point;
    if (t->advised_count == MAX_ADVISED || !space_point(&t->space, config, &point))
        return;
    pin_hidden(t, &point);
    gt_config nearest = space_config(&t->space, &point);
    if (space_estimate(&t->space, &point) >= 0)
        gt_config_add(t->advised, &t->advised_count, GT_COUNT(t->advised), &nearest);
}

static double estimate_point(void *user, const search_point *point)
{
    const tuning *t = user;
    search_point pinned = *point;
    return pin_hidden(t, &pinned) ? -1 : space_estimate(&t->space, point);
}

static bool is_compiled(void *user, const search_point *point)
{
    const tuning *t = user;
    gt_config config = space_config(&t->space, point);
    return tuning_has_compiled(t, &config);
}

/* With nothing to show yet, a problem may overrun its share. */
static double search_end(const tuning *t)
{
    if (!t->leader_count)
        return budget_limit(&t->tuner->budget);
    double end = t->end - fmin(finals_reserve(t), (1 - LEAST_SEARCH) * t->share);
    double least = fmin(LEAST_SEARCH_SECONDS, LEAST_SEARCH * t->share);
    return fmax(end, fmin(t->first_passed + least, t->tuner->budget.end));
}

static bool is_complete(const tuning *t)
{
    int most = t->tuner->settings.trials;
    return search_is_exhausted(t->search) || (most && t->proposed >= most) ||
           (tuner_goes_by_time(t->tuner) && t->stale >= PATIENCE);
}

/* Whether a compile that began now would be of use. */
static bool has_time_to_compile(const tuning *t)
{
    const workers *w = t->tuner->workers;
    bool has_nothing = !t->leader_count && !workers_pending(w) && t->proposed < LATE_PROPOSALS;
    return !tuner_goes_by_time(t->tuner) || (has_nothing && t->compiles_end > 0) ||
           gt_now() + workers_compile_seconds(w) < t->compiles_end;
}

/* Whether there is nothing to do but wait for compiles that will end too late for this search. */
static bool is_stalled(const tuning *t)
{
    const workers *w = t->tuner->workers;
    return tuner_goes_by_time(t->tuner) && t->leader_count && !workers_have_runs(w) &&
           gt_now() + workers_compile_seconds(w) / 2 > search_end(t);
}

static bool may_propose(const tuning *t)
{
    return !is_complete(t) && gt_now() < t->tuner->budget.end;
}

/* Keeps the compilers busy with the best proposals, and the runner meanwhile with free ones. */
static bool next_config(tuning *t, gt_config *config)
{
    const workers *w = t->tuner->workers;
    search_point point;
    bool compiles = workers_have_room(w) && has_time_to_compile(t);
    if (!may_propose(t) || !(compiles ? search_next(t->search, &point)
                                      : tuner_goes_by_time(t->tuner) && workers_want_compiled(w) &&
                                            search_next_cheap(t->search, &point)))
        return false;
    *config = space_config(&t->space, &point);
    t->proposed++;
    t->stale += compiles;
    return true;
}

static void explore(tuning *t)
{
    workers *w = t->tuner->workers;
    gt_config config;
    trial ended;
    while (tuner_may_go_on(t->tuner, search_end(t))) {
        while (gt_now() < search_end(t) && next_config(t, &config)) {
            job j = trial_job(t, &config);
            workers_submit(w, &j);
        }
        if (is_stalled(t) || (!workers_pending(w) && !(may_propose(t) && has_time_to_compile(t))))
            break;
        bool has_to_wait = workers_pending(w) || !workers_have_room(w);
        if (workers_collect(w, trial_effort(t), has_to_wait ? search_end(t) : 0, &ended))
            tuning_record(t, &ended);
        if (t->first_passed == 0 && t->leader_count && t->tally.trials > t->resumed)
            t->first_passed = gt_now();
        tick(t);
    }
    t->complete = is_complete(t) && !workers_pending(w);
    t->unfinished_count = workers_unfinished(w, t->unfinished, GT_COUNT(t->unfinished));
    workers_abandon(w);
}

gt_status tuning_search(tuning *t, double end)
{
    const tuner_settings *s = &t->tuner->settings;
    search_problem problem = {t->space.grids, t->space.count, estimate_point, is_compiled,
                              .user = t};
    search_point point;
    if (!(t->search = search_new(&problem, s->strategy, s->seed + (uint64_t)t->item)))
        return GT_NO_MEMORY;
    t->end = end;
    resume(t);
    for (int i = 0; i < t->advised_count; i++)
        if (space_point(&t->space, &t->advised[i], &point))
            search_suggest(t->search, &point);
    explore(t);
    search_free(t->search);
    t->search = NULL;
    return GT_OK;
}
