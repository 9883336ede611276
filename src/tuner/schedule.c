/* A first pass reaches every item, and learns how each stands against the vendor. Later passes give
 * the rest of the budget to the problems where the application has the most time to win back. */
#include "tuner/schedule.h"

#include "base/numbers.h"
#include "tuner/gemm_kind.h"
#include "tuner/range.h"

#include <math.h>
#include <stdlib.h>

enum { FEW_TRIALS = 20 };
/* A range is tuned in one visit, which is worth this many first visits to a problem. */
static const double RANGE_WEIGHT = 24;
/* The part of the budget that is kept for the last fit of the estimates. */
static const double FIT_SHARE = 0.03, MAX_FIT_SECONDS = 3;

/* A problem whose winner waits for the kernels of its checks, while the next ones search. */
typedef struct unchecked {
    tuning tuning;
    gt_config replaces;
    outcome outcome;
    struct unchecked *next;
} unchecked;

typedef struct pass {
    schedule *schedule;
    claim *visits; /* whose shares are weights, since visits take more or less than planned */
    int count;
    int prefetched;     /* how many of the visits */
    double weight_left; /* includes what is kept for later passes */
    unchecked *waiting;
    int waiting_count;
    result **unreported; /* concluded, but not yet on disk */
    int unreported_count;
    int reached;
} pass;

/* ---- Results ---- */

double result_speedup(const result *r)
{
    double logs = 0;
    int count = 0;
    for (const winner *w = r->winners; w < r->winners + r->count; w++) {
        if (w->outcome.vendor_timing.seconds > 0 && w->outcome.timing.seconds > 0) {
            logs += log(w->outcome.vendor_timing.seconds / w->outcome.timing.seconds);
            count++;
        }
    }
    return count ? exp(logs / count) : NAN;
}

bool result_is_barely_searched(const result *r)
{
    return r->kind == OUTCOME_TUNED && !r->complete &&
           (r->trials < FEW_TRIALS || gt_is_range(r->item->range));
}

static gt_status add_winner(result *r, const winner *w)
{
    if (!GT_GROW(r->winners, r->count))
        return GT_NO_MEMORY;
    r->winners[r->count++] = *w;
    r->kind = OUTCOME_TUNED;
    r->trials = w->outcome.trials;
    return GT_OK;
}

/* Takes over what an earlier run saved, if the profile still holds it. */
static gt_status resume(const schedule *s, int index)
{
    const journal *j = &s->tuner.journal;
    const journal_line *last = NULL;
    result *r = &s->results[index];
    const gt_workload_item *item = r->item;
    winner w;
    for (const journal_line *line = journal_first(j, index); line; line = journal_next(j, line))
        last = line->saved ? line : last;
    if (!last)
        return GT_OK;
    for (int i = 0; gt_is_range(item->range) && i < s->store->at_start.count; i++)
        if (store_entry(s->store, i, &w) &&
            range_is_within(w.range, &w.problem, item->range, &item->problem))
            GT_TRY(add_winner(r, &w));
    if (!gt_is_range(item->range) && store_find(s->store, &item->problem, &w) &&
        gt_config_equal(&w.outcome.config, &last->config)) {
        w.outcome.default_seconds = last->default_seconds;
        GT_TRY(add_winner(r, &w));
    }
    r->complete = r->count && last->complete;
    r->spent = last->spent;
    return GT_OK;
}

gt_status schedule_open(schedule *s)
{
    const gt_workload *workload = s->workload;
    gt_hash identity = gt_hash_string(GT_HASH_START, s->store->path);
    s->tuner.settings.workers.kind = &gemm_kind;
    s->tuner.settings.workers.with_vendor = true;
    adviser_init(&s->adviser, &s->tuner, s->store);
    if (!(s->results = calloc((size_t)workload->count + 1, sizeof *s->results)))
        return GT_NO_MEMORY;
    for (int i = 0; i < workload->count; i++) {
        s->results[i].item = &workload->items[i];
        identity = gt_hash_bytes(identity, &workload->items[i].problem, sizeof(gt_problem));
        identity = gt_hash_bytes(identity, &workload->items[i].range, sizeof(gt_range));
    }
    GT_TRY(tuner_open_journal(&s->tuner, identity, workload->count));
    s->resumed = s->tuner.journal.count > 0;
    for (int i = 0; i < workload->count; i++)
        GT_TRY(resume(s, i));
    return GT_OK;
}

void schedule_free(schedule *s)
{
    for (int i = 0; s->results && i < s->workload->count; i++)
        free(s->results[i].winners);
    free(s->results);
    adviser_free(&s->adviser);
    journal_close(&s->tuner.journal, false);
}

/* ---- Saving ---- */

/* An item has finished only when it is on disk. */
static gt_status save_and_report(pass *p)
{
    schedule *s = p->schedule;
    GT_TRY(store_save(s->store));
    for (int i = 0; i < p->unreported_count; i++)
        s->observer.saved(s->tuner.settings.observer.user, p->unreported[i]);
    p->unreported_count = 0;
    return GT_OK;
}

static gt_status save(pass *p, result *r)
{
    schedule *s = p->schedule;
    /* Where a range met a faster entry, that one is left as it is. */
    for (int i = 0; i < r->count; i++)
        if (!gt_is_range(r->item->range) || !r->winners[i].outcome.kept)
            GT_TRY(store_add(s->store, &r->winners[i]));
    /* A range that was cut short starts again, from its trials. */
    if (r->complete || !gt_is_range(r->item->range))
        journal_append(&s->tuner.journal,
                       &(journal_line){.item = (int)(r - s->results),
                                       .config = r->winners->outcome.config,
                                       .saved = true,
                                       .complete = r->complete,
                                       .spent = r->spent,
                                       .default_seconds = r->winners->outcome.default_seconds});
    if (!GT_GROW(p->unreported, p->unreported_count))
        return GT_NO_MEMORY;
    p->unreported[p->unreported_count++] = r;
    return store_is_due(s->store) ? save_and_report(p) : GT_OK;
}

static void note_failure(const schedule *s, result *r, const tally *trials)
{
    r->complete = true;
    if (r->kind == OUTCOME_TUNED)
        return;
    r->kind = OUTCOME_FAILED;
    s->observer.failed(s->tuner.settings.observer.user, r, trials);
}

static gt_status conclude(pass *p, unchecked *u)
{
    tuning *t = &u->tuning;
    outcome *o = &u->outcome;
    result *r = &p->schedule->results[t->item];
    winner w = {.problem = t->problem.gemm, .replaces = u->replaces};
    /* An earlier visit's winner has had its checks. */
    if (r->count && o->kept)
        o->kind = OUTCOME_TUNED;
    finals_confirm(t, JOB_VERIFY, o);
    if (o->kind == OUTCOME_FAILED)
        note_failure(p->schedule, r, &t->tally);
    if (o->kind != OUTCOME_TUNED)
        return GT_OK;
    w.outcome = *o;
    w.outcome.kept = o->kept && (!r->count || r->winners->outcome.kept);
    r->count = 0;
    r->complete = t->complete;
    GT_TRY(add_winner(r, &w));
    return save(p, r);
}

/* Concludes those whose checks are compiled, and the oldest of the others until `most` are left. */
static gt_status conclude_waiting(pass *p, int most)
{
    for (unchecked **link = &p->waiting; *link;) {
        unchecked *u = *link;
        if (p->waiting_count <= most && u->outcome.kind == OUTCOME_UNCONFIRMED &&
            !finals_are_ready(&u->tuning, &u->outcome.config)) {
            link = &u->next;
            continue;
        }
        *link = u->next;
        p->waiting_count--;
        gt_status status = conclude(p, u);
        free(u);
        GT_TRY(status);
    }
    return GT_OK;
}

/* ---- Visits ---- */

static gt_status prepare(const schedule *s, const result *r, tuning *t)
{
    GT_TRY(adviser_prepare(&s->adviser, &r->item->problem, (int)(r - s->results),
                           s->tuner.settings.restriction, t));
    if (r->count)
        t->entry = r->winners->outcome.config;
    return GT_OK;
}

/* A visit may be shorter than a compile, so the compilers work for the visits to come. */
static void prefetch(pass *p, int next, double share)
{
    tuner *r = &p->schedule->tuner;
    int jobs = r->settings.workers.jobs;
    double affordable = share * jobs / workers_compile_seconds(r->workers) / 2;
    tuning *t =
        tuner_goes_by_time(r) && tuner_may_go_on(r, r->budget.end) ? malloc(sizeof *t) : NULL;
    p->prefetched = (int)gt_max(p->prefetched, next);
    while (t && p->prefetched < gt_min(p->count, next + jobs / 2) &&
           (p->prefetched == next || workers_backlog(r->workers) < jobs)) {
        const result *coming = &p->schedule->results[p->visits[p->prefetched++].item];
        if (!gt_is_range(coming->item->range) && prepare(p->schedule, coming, t) == GT_OK)
            adviser_prefetch(&p->schedule->adviser, t, (int)fmin(fmax(affordable, 2), jobs));
    }
    free(t);
}

static gt_status search_and_pick(pass *p, int at, double share, unchecked *u)
{
    schedule *s = p->schedule;
    result *r = &s->results[p->visits[at].item];
    tuning *t = &u->tuning;
    double started = gt_now();
    GT_TRY(prepare(s, r, t));
    double checks = fmin(finals_compile_seconds(t, t->space.starts), share / 2);
    t->share = share;
    u->replaces = t->entry;
    if (share < 2 * workers_compile_seconds(s->tuner.workers))
        prefetch(p, at, share);
    GT_TRY(tuning_search(t, fmin(started + share, s->tuner.budget.end - checks)));
    adviser_learn(&s->adviser, t);
    finals_pick(t, &u->outcome);
    if (u->outcome.kind == OUTCOME_UNCONFIRMED)
        finals_prefetch(t, &u->outcome.config);
    prefetch(p, at + 1, share);
    /* An overrun went on starting workers, or on making operands. */
    r->spent += fmin(gt_now() - started, share);
    return GT_OK;
}

static gt_status visit_problem(pass *p, int at, double share)
{
    unchecked **last = &p->waiting;
    while (*last)
        last = &(*last)->next;
    if (!(*last = calloc(1, sizeof **last)))
        return GT_NO_MEMORY;
    p->waiting_count++;
    GT_TRY(search_and_pick(p, at, share, *last));
    /* A CPU has no idle compilers to gain. */
    const workers_settings *w = &p->schedule->tuner.settings.workers;
    return conclude_waiting(p, w->device->cpu ? 1 : w->jobs / 2);
}

static gt_status visit_range(pass *p, result *r, double share)
{
    schedule *s = p->schedule;
    range_outcome o = {0};
    double end = gt_now() + share;
    GT_TRY(conclude_waiting(p, 0));
    gt_status status = range_tune(&s->adviser, r->item, (int)(r - s->results), end, &o);
    for (int i = 0; status == GT_OK && i < o.count; i++)
        status = add_winner(r, &o.winners[i]);
    free(o.winners);
    GT_TRY(status);
    r->kernels = o.kernels;
    r->complete = o.complete;
    if (o.failed)
        note_failure(s, r, &o.tally);
    return r->count ? save(p, r) : GT_OK;
}

static gt_status run_pass(pass *p)
{
    tuner *r = &p->schedule->tuner;
    p->prefetched = 0;
    for (int i = 0; i < p->count && tuner_may_go_on(r, r->budget.end); i++) {
        result *next = &p->schedule->results[p->visits[i].item];
        double share = budget_share(r->budget.end, p->visits[i].share, &p->weight_left);
        next->number = next->number ? next->number : ++p->reached;
        GT_TRY(gt_is_range(next->item->range) ? visit_range(p, next, share)
                                              : visit_problem(p, i, share));
        adviser_refit(&p->schedule->adviser);
    }
    return conclude_waiting(p, 0);
}

/* ---- Planning ---- */

static int heaviest_first(const void *a, const void *b)
{
    const claim *left = a, *right = b;
    int order = (left->app_seconds < right->app_seconds) - (left->app_seconds > right->app_seconds);
    return order ? order : left->item - right->item;
}

static claim claim_of(const schedule *s, const result *r)
{
    double each = r->count == 1 ? r->winners->outcome.timing.seconds
                                : problem_cost(&r->item->problem, &s->store->catalog->device);
    return (claim){.item = (int)(r - s->results),
                   .app_seconds = fmax((double)r->item->count * each, 1e-9),
                   .speedup = result_speedup(r),
                   .spent = r->spent};
}

static bool may_revisit(const result *r)
{
    return !r->complete && !gt_is_range(r->item->range);
}

/* Time for the search to compile some of its own proposals. */
static double least_revisit_seconds(const tuner *r)
{
    return 1.3 * workers_compile_seconds(r->workers) + r->finals_seconds;
}

/* The items with nothing saved share the time evenly, and as much again is kept for later. */
static void plan_first_pass(pass *p)
{
    const schedule *s = p->schedule;
    int open = 0;
    for (result *r = s->results; r < s->results + s->workload->count; r++) {
        open += may_revisit(r);
        if (r->count)
            r->number = ++p->reached;
        else
            p->visits[p->count++] = claim_of(s, r);
    }
    qsort(p->visits, (size_t)p->count, sizeof *p->visits, heaviest_first);
    for (claim *v = p->visits; v < p->visits + p->count; v++)
        p->weight_left += v->share =
            gt_is_range(s->workload->items[v->item].range) ? RANGE_WEIGHT : 1;
    double later = s->tuner.settings.budget * open / (p->weight_left + open);
    if (open > 1 && !s->tuner.settings.trials && later > 2 * least_revisit_seconds(&s->tuner))
        p->weight_left += open;
}

/* False if there is nothing left to do. */
static bool plan_later_pass(pass *p)
{
    const schedule *s = p->schedule;
    int open = 0;
    for (const result *r = s->results; r < s->results + s->workload->count; r++)
        if (may_revisit(r))
            p->visits[open++] = claim_of(s, r);
    p->weight_left = s->tuner.budget.end - gt_now();
    p->count = budget_divide(p->visits, open, p->weight_left, least_revisit_seconds(&s->tuner));
    return p->count > 0 && tuner_may_go_on(&s->tuner, s->tuner.budget.end);
}

static gt_status run_passes(pass *p)
{
    schedule *s = p->schedule;
    double fit_seconds = fmin(FIT_SHARE * s->tuner.settings.budget, MAX_FIT_SECONDS);
    fit_result fitted[GT_MAX_TEMPLATES];
    GT_TRY(tuner_start(&s->tuner));
    s->tuner.budget.end -= fit_seconds;
    plan_first_pass(p);
    do {
        GT_TRY(run_pass(p));
    } while (plan_later_pass(p));
    if (!budget_interrupted())
        fit_update(s->adviser.fit, fit_seconds, true);
    if (fit_results(s->adviser.fit, fitted))
        s->store->unsaved_fit = s->adviser.fit;
    return GT_OK;
}

gt_status schedule_run(schedule *s)
{
    pass p = {.schedule = s, .visits = calloc((size_t)s->workload->count + 1, sizeof(claim))};
    gt_status status = p.visits ? run_passes(&p) : GT_NO_MEMORY;
    gt_status saved = status == GT_WRITE_FAILED ? status : save_and_report(&p);
    bool finished = status == GT_OK && saved == GT_OK;
    for (const result *r = s->results; r < s->results + s->workload->count; r++)
        finished = finished && r->kind != OUTCOME_UNTUNED && !result_is_barely_searched(r);
    gt_status stopped = tuner_stop(&s->tuner, finished);
    for (unchecked *next; p.waiting; p.waiting = next) {
        next = p.waiting->next;
        free(p.waiting);
    }
    free(p.visits);
    free(p.unreported);
    if (status != GT_OK)
        return status;
    return saved != GT_OK ? saved : stopped;
}
