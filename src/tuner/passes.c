/* Runs a schedule. A first pass reaches every item, and learns how each stands against the vendor.
 * Later visits give the rest of the budget to the problems with the most time to win back.
 *
 * A compile takes as long as hundreds of timings, so the device never waits for one if it has
 * anything else to do: compiles are queued far ahead, items go in the order that they become ready,
 * and a winner's checks come whenever their kernels do. */
#include "tuner/visit.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_OPEN_VISITS = 96, BACKLOG_A_JOB = 12, LEAST_QUEUED = 2 };
/* A range is tuned in one visit, which is worth this many first visits to a problem. */
static const double RANGE_WEIGHT = 24;
/* Parts of the budget: for compiling what the first pass tries, and at most for the last checks. */
static const double QUEUE_SHARE = 0.3, LAST_CHECKS_SHARE = 0.15;
/* Items share many kernels, so each may ask for this many times its part of the compiles. */
static const double OVERBOOKING = 2.5;
static const double EXPLORE_SECONDS = 0.25, LEAST_REVISIT_SECONDS = 0.8, POLL_SECONDS = 0.05;

typedef struct passes {
    schedule *schedule;
    tuner *tuner;
    claim *claims; /* in the first pass, its items in order, with their weights as shares */
    int count, opened, reached;
    double weight_left; /* of the undecided, and of what is kept for later */
    double unopened_weight, compiles_left;
    visit *visits; /* oldest first */
    int undecided, decided;
    int explored; /* how many times */
} passes;

static bool is_on_cpu(const passes *p)
{
    return p->tuner->settings.workers.device->cpu;
}

/* The last winner's checks need their kernels compiled after this: on a CPU, with few cores, and
 * perhaps again at their first launch. */
static double visits_end(const passes *p)
{
    const tuner *r = p->tuner;
    double checks = 1.5 * workers_compile_seconds(r->workers) + r->finals_seconds;
    return r->budget.end -
           (is_on_cpu(p) ? 2 : 1) * fmin(checks, LAST_CHECKS_SHARE * r->settings.budget);
}

/* ---- Visits ---- */

static gt_status open_visit(passes *p, int item, double share, visit **opened)
{
    visit **last = &p->visits;
    while (*last)
        last = &(*last)->next;
    if (!(*opened = *last = visit_new(p->schedule, &p->schedule->results[item], share)))
        return GT_NO_MEMORY;
    p->undecided++;
    return GT_OK;
}

/* Concludes the visits that are ready, and the oldest of the others until `most` are left. */
static gt_status conclude_visits(passes *p, int most)
{
    for (visit **link = &p->visits; *link;) {
        visit *v = *link;
        bool concluded = false;
        if (v->decided)
            GT_TRY(visit_conclude(v, p->decided > most, &concluded));
        if (!concluded) {
            link = &v->next;
            continue;
        }
        *link = v->next;
        p->decided--;
        visit_free(v);
    }
    return GT_OK;
}

static gt_status decide(passes *p, visit *v, double share, double compiles_end)
{
    v->result->number = v->result->number ? v->result->number : ++p->reached;
    p->undecided--;
    p->decided++;
    GT_TRY(visit_decide(v, gt_now() + share, compiles_end));
    adviser_refit(&p->schedule->adviser);
    /* A CPU has no idle cores to compile on meanwhile. */
    return conclude_visits(p, is_on_cpu(p) ? 1 : MAX_OPEN_VISITS);
}

static gt_status wait_a_little(passes *p)
{
    workers_wait(p->tuner->workers, gt_now() + POLL_SECONDS);
    return conclude_visits(p, MAX_OPEN_VISITS);
}

/* ---- The first pass ---- */

static claim claim_of(const schedule *s, const result *r)
{
    double each = r->count == 1 ? r->winners->outcome.timing.seconds
                                : problem_cost(&r->item->problem, &s->store->catalog->device);
    return (claim){.item = (int)(r - s->results),
                   .app_seconds = fmax((double)r->item->count * each, LEAST_SECONDS),
                   .speedup = result_speedup(r),
                   .spent = r->spent};
}

static bool may_revisit(const result *r)
{
    return !r->complete && !gt_is_range(r->item->range);
}

/* Time for a search to compile some of its own proposals, and try them. */
static double useful_seconds(const tuner *r)
{
    return workers_compile_seconds(r->workers) + r->finals_seconds;
}

/* The items with nothing saved share the time evenly, and as much again is kept for later. */
static void plan_first_pass(passes *p)
{
    const schedule *s = p->schedule;
    const tuner_settings *settings = &p->tuner->settings;
    int open = 0;
    for (result *r = s->results; r < s->results + s->workload->count; r++) {
        open += may_revisit(r);
        if (r->count)
            r->number = ++p->reached;
        else
            p->claims[p->count++] = claim_of(s, r);
    }
    claims_sort(p->claims, p->count, BY_APP_SECONDS);
    for (claim *c = p->claims; c < p->claims + p->count; c++)
        p->weight_left += c->share =
            gt_is_range(s->workload->items[c->item].range) ? RANGE_WEIGHT : 1;
    p->unopened_weight = p->weight_left;
    p->compiles_left = QUEUE_SHARE * settings->budget * settings->workers.jobs /
                       workers_compile_seconds(p->tuner->workers);
    double later = settings->budget * open / (p->weight_left + open);
    if (open > 1 && !settings->trials && later > useful_seconds(p->tuner))
        p->weight_left += open;
}

/* Opens the next visits and queues their compiles, as far ahead as is of use. */
static gt_status open_ahead(passes *p)
{
    tuner *r = p->tuner;
    bool looks_ahead = tuner_goes_by_time(r) && !is_on_cpu(p);
    while (p->opened < p->count &&
           (!p->undecided ||
            (looks_ahead && p->undecided < MAX_OPEN_VISITS &&
             workers_backlog(r->workers) < BACKLOG_A_JOB * r->settings.workers.jobs))) {
        const claim *c = &p->claims[p->opened++];
        visit *v;
        /* Only a forecast: its weight is taken out when it is decided. */
        double share = budget_share(visits_end(p), c->share, &(double){p->weight_left});
        GT_TRY(open_visit(p, c->item, share, &v));
        v->weight = c->share;
        double part = fmin(OVERBOOKING * c->share / p->unopened_weight, 1) * p->compiles_left;
        p->unopened_weight -= c->share;
        if (looks_ahead || (v->range && tuner_goes_by_time(r)))
            p->compiles_left -= visit_queue(v, (int)fmin(fmax(part, LEAST_QUEUED), INT16_MAX));
        else if (v->range)
            visit_queue(v, (int)gt_max(r->settings.trials, 1));
        workers_wait(r->workers, 0);
    }
    return GT_OK;
}

/* The first whose compiles have ended; or once they have had their time, the nearest to that. A
 * problem goes before a range, which is long and would leave it nothing if it overran. */
static visit *ready_visit(const passes *p)
{
    const tuner *r = p->tuner;
    bool overdue = is_on_cpu(p) || gt_now() > r->budget.start + QUEUE_SHARE * r->settings.budget;
    visit *nearest = NULL;
    for (visit *v = p->visits; v; v = v->next) {
        if (v->decided)
            continue;
        int left = workers_awaited_left(r->workers, &v->queued);
        if (left == 0 && !v->range)
            return v;
        if ((left == 0 || overdue) && (!nearest || left < nearest->queued.count) &&
            !visit_would_wait(v))
            nearest = v;
    }
    return nearest;
}

/* Gives the device to the undecided visits in rotation. False if none had anything to time. */
static bool explore(passes *p)
{
    for (int tried = 0; tried < p->undecided; tried++) {
        int skipped = p->explored++ % p->undecided;
        visit *v = p->visits;
        while (v && (v->decided || skipped-- > 0))
            v = v->next;
        if (v && visit_explore(v, gt_now() + EXPLORE_SECONDS))
            return true;
        workers_wait(p->tuner->workers, 0);
    }
    return false;
}

static gt_status run_first_pass(passes *p)
{
    tuner *r = p->tuner;
    plan_first_pass(p);
    while ((p->opened < p->count || p->undecided) && tuner_may_go_on(r, r->budget.end)) {
        GT_TRY(open_ahead(p));
        visit *v = ready_visit(p);
        if (v) {
            double share = budget_share(visits_end(p), v->weight, &p->weight_left);
            GT_TRY(decide(p, v, share, gt_now() + share));
        } else if (!tuner_goes_by_time(r) || !explore(p)) {
            GT_TRY(wait_a_little(p));
        }
    }
    return GT_OK;
}

/* ---- Later visits ---- */

/* Visits the problem with the most to gain. If others have too, it gets only half its share for
 * now, and what it leaves the compilers at work on is tried when it comes again. Those that still
 * wait for their checks keep their shares. */
static gt_status revisit(passes *p, bool *visited)
{
    const schedule *s = p->schedule;
    double end = visits_end(p), left = end - gt_now();
    double least = is_on_cpu(p) ? useful_seconds(p->tuner) : LEAST_REVISIT_SECONDS;
    int open = 0;
    visit *v;
    for (const result *r = s->results; r < s->results + s->workload->count; r++)
        if (may_revisit(r))
            p->claims[open++] = claim_of(s, r);
    *visited = open && left > least &&
               budget_divide(p->claims, open, left, fmin(useful_seconds(p->tuner), left));
    const claim *c = p->claims;
    while (c < p->claims + open && s->results[c->item].busy)
        c++;
    *visited = *visited && c < p->claims + open;
    if (!*visited)
        return GT_OK;
    double share = fmax(c->share / (open > 1 && !is_on_cpu(p) ? 2 : 1), least);
    GT_TRY(open_visit(p, c->item, share, &v));
    return decide(p, v, share, is_on_cpu(p) ? gt_now() + share : end);
}

static gt_status run_passes(passes *p)
{
    schedule *s = p->schedule;
    tuner *r = p->tuner;
    fit_result fitted[GT_MAX_TEMPLATES];
    GT_TRY(tuner_start(r));
    GT_TRY(run_first_pass(p));
    tuner_note(r, "the first pass has reached %d of %d", p->reached, s->workload->count);
    for (bool visited = true; (visited || p->decided) && tuner_may_go_on(r, visits_end(p));) {
        GT_TRY(revisit(p, &visited));
        if (!visited && p->decided)
            GT_TRY(wait_a_little(p));
    }
    /* The last checks' kernels compile meanwhile. */
    adviser_fit_last(&s->adviser);
    if (fit_results(s->adviser.fit, fitted))
        s->store->unsaved_fit = s->adviser.fit;
    workers_wait(r->workers, 0);
    GT_TRY(conclude_visits(p, MAX_OPEN_VISITS));
    return conclude_visits(p, 0);
}

gt_status schedule_run(schedule *s)
{
    passes p = {.schedule = s,
                .tuner = &s->tuner,
                .claims = calloc((size_t)s->workload->count + 1, sizeof(claim))};
    gt_status status = p.claims ? run_passes(&p) : GT_NO_MEMORY;
    gt_status saved = status == GT_WRITE_FAILED ? status : schedule_flush(s);
    bool finished = status == GT_OK && saved == GT_OK;
    for (const result *r = s->results; r < s->results + s->workload->count; r++)
        finished = finished && r->kind != OUTCOME_UNTUNED && !result_is_barely_searched(r);
    status = tuner_stop(&s->tuner, status != GT_OK ? status : saved, finished);
    for (visit *next; p.visits; p.visits = next) {
        next = p.visits->next;
        visit_free(p.visits);
    }
    free(p.claims);
    return status;
}
