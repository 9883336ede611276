#include "kernel/tuner.h"

#include "base/numbers.h"
#include "base/text.h"
#include "tuner/budget.h"

#include <math.h>
#include <string.h>

enum { FINALISTS = 4, FINAL_ROUNDS = 8, MAX_VETERANS = 4 };
static const double CLOSE = 1.1; /* to the leader, for a place in the finals */
static const double SEARCH_SHARE = 0.75;
static const double REFERENCE_GRACE = 30;

_Static_assert((int)KERNEL_MAX_TEMPLATES == (int)MAX_COMPARED, "templates are timed side by side");

typedef struct tuning {
    const kernel_settings *settings;
    const kernel_manifest *manifest;
    workers *workers;
    budget budget;
    contest *first, *contest;
    contender *contender;
    double share; /* the contest's seconds */
    double grace; /* a new worker needs as long as the reference took, before it can check */
} tuning;

/* One template's search. */
typedef struct hunt {
    space space;
    search *search;
    double end;
    int proposed, stale;
} hunt;

/* ---- Trials ---- */

static kernel_progress progress_of(const tuning *t)
{
    return (kernel_progress){t->contest, t->contender, gt_now() - t->budget.start,
                             fmax(t->budget.end - gt_now(), 0)};
}

static double best_seconds(const contender *c)
{
    return c->leader_count ? c->leaders[0].timing.seconds : 0;
}

static void drop_leader(contender *c)
{
    memmove(c->leaders, c->leaders + 1, (size_t)--c->leader_count * sizeof *c->leaders);
}

static void record(tuning *t, const trial *ended)
{
    const kernel_observer *observer = &t->settings->observer;
    contender *c = t->contender;
    c->trials++;
    if (ended->status == TRIAL_OK)
        trial_rank(c->leaders, &c->leader_count, KERNEL_LEADERS, ended);
    else if (!c->failures[ended->status]++)
        c->first_failures[ended->status] = *ended;
    c->standing = c->leader_count ? STANDING_UNCONFIRMED : STANDING_FAILED;
    kernel_progress progress = progress_of(t);
    observer->trial(observer->user, &progress, ended);
}

static job job_for(const tuning *t, job_kind kind, const gt_config *config)
{
    return (job){.kind = kind,
                 .sizes = t->contest->sizes,
                 .grace = t->grace,
                 .count = 1,
                 .configs = {*config}};
}

static bool collect(tuning *t, double until, trial *ended)
{
    const kernel_observer *observer = &t->settings->observer;
    kernel_progress progress = progress_of(t);
    effort e = trial_effort(t->settings->workers.device, best_seconds(t->contender));
    observer->tick(observer->user, &progress);
    return workers_collect(t->workers, e, workers_pending(t->workers) ? until : 0, ended);
}

static bool may_go_on(const tuning *t, double until)
{
    return gt_now() < until && !budget_interrupted() && !workers_failure(t->workers);
}

/* The reference goes first and alone, so that its faults are not blamed on a config. */
static bool reference_works(tuning *t, int index)
{
    double started = gt_now();
    job j = job_for(t, JOB_TRIAL, &t->contest->problem.references[index]);
    trial ended;
    bool answered = false;
    j.grace = t->settings->workers.timeout > 0 ? 0 : REFERENCE_GRACE;
    workers_submit_job(t->workers, &j);
    while (!answered && may_go_on(t, budget_limit(&t->budget)))
        answered = collect(t, budget_limit(&t->budget), &ended);
    workers_abandon(t->workers);
    t->grace = fmax(t->grace, gt_now() - started);
    if (answered && ended.status != TRIAL_OK)
        t->contest->failed_reference = ended;
    return answered && ended.status == TRIAL_OK;
}

/* ---- The search ---- */

static void suggest(hunt *h, const gt_config *config)
{
    search_point point;
    if (space_point(&h->space, config, &point))
        search_suggest(h->search, &point);
}

/* The presets, and what won at the sizes before, which is compiled already. */
static void advise(const tuning *t, hunt *h)
{
    ptrdiff_t which = t->contender - t->contest->contenders;
    suggest(h, &h->space.starts[0]);
    for (int back = 1; back <= gt_min(t->contest - t->first, MAX_VETERANS); back++)
        if (t->contest[-back].contenders[which].leader_count)
            suggest(h, &t->contest[-back].contenders[which].leaders[0].config);
    for (int i = 1; i < h->space.start_count; i++)
        suggest(h, &h->space.starts[i]);
}

/* Each template gets one trial, however short its time. */
static bool may_propose(const tuning *t, const hunt *h)
{
    int most = t->settings->trials;
    bool thorough = most || !search_takes_advice(h->search);
    return (thorough || h->stale < PATIENCE) && (!most || h->proposed < most) &&
           (gt_now() < h->end || !h->proposed) && !search_is_exhausted(h->search);
}

static void propose(tuning *t, hunt *h)
{
    search_point point;
    while (workers_have_room(t->workers) && may_propose(t, h) && search_next(h->search, &point)) {
        gt_config config = space_config(&h->space, &point);
        job j = job_for(t, JOB_TRIAL, &config);
        workers_submit_job(t->workers, &j);
        h->proposed++;
        h->stale++;
    }
}

static void learn(tuning *t, hunt *h, const trial *ended)
{
    search_point point;
    double seconds = ended->status == TRIAL_OK ? ended->timing.seconds : INFINITY;
    if (seconds * GAIN < best_seconds(t->contender))
        h->stale = 0;
    if (space_point(&h->space, &ended->config, &point))
        search_tell(h->search, &point, seconds);
    record(t, ended);
}

/* With nothing to show yet, a search waits for the trials that it has begun. */
static double search_end(const tuning *t, const hunt *h)
{
    return t->contender->leader_count ? h->end : budget_limit(&t->budget);
}

static void explore(tuning *t, hunt *h)
{
    trial ended;
    while (may_go_on(t, search_end(t, h))) {
        propose(t, h);
        if (!workers_pending(t->workers) && !may_propose(t, h))
            break;
        if (collect(t, search_end(t, h), &ended))
            learn(t, h, &ended);
    }
    workers_abandon(t->workers);
}

static gt_status search_template(tuning *t, double end)
{
    const kernel_settings *s = t->settings;
    hunt h = {.end = end};
    GT_TRY(space_for_inputs(&h.space, s->restriction, &t->contest->problem.inputs,
                            t->contender->family));
    search_problem problem = space_search_problem(&h.space);
    if (!(h.search =
              search_new(&problem, s->strategy, s->seed + (uint64_t)(t->contest - t->first))))
        return GT_NO_MEMORY;
    advise(t, &h);
    explore(t, &h);
    search_free(h.search);
    return GT_OK;
}

/* ---- The finals ---- */

/* Times trials' configs afresh, side by side: the best of many noisy timings is biased low. */
static void race(tuning *t, trial *const *racers, int count)
{
    double most = t->settings->workers.device->cpu ? 0.2 : 0.03, round = 0;
    job j = job_for(t, JOB_COMPARE, &racers[0]->config);
    reply r;
    for (j.count = 0; j.count < count; j.count++) {
        j.configs[j.count] = racers[j.count]->config;
        round += racers[j.count]->timing.seconds;
    }
    j.effort = (effort){fmax(fmin(t->share / 200, most), 0.004),
                        round * FINAL_ROUNDS < t->share / 30 ? FINAL_ROUNDS : 3, 0};
    if (workers_call(t->workers, &j, budget_limit(&t->budget), &r) && r.status == TRIAL_OK)
        for (int i = 0; i < count; i++)
            racers[i]->timing = r.timings[i];
}

/* Puts the fastest of the close leaders first. */
static void race_leaders(tuning *t)
{
    contender *c = t->contender;
    trial *racers[FINALISTS] = {c->leaders};
    int count = 1;
    for (; count < gt_min(c->leader_count, FINALISTS) &&
           c->leaders[count].timing.seconds <= CLOSE * best_seconds(c);
         count++)
        racers[count] = &c->leaders[count];
    if (count > 1)
        race(t, racers, count);
    for (int sorted = 1; sorted < count;) {
        trial next = c->leaders[sorted];
        trial_rank(c->leaders, &sorted, count, &next);
    }
}

/* The leader must pass a second check, or give way to the next. */
static void confirm(tuning *t)
{
    contender *c = t->contender;
    while (c->standing == STANDING_UNCONFIRMED) {
        job j = job_for(t, JOB_VERIFY, &c->leaders[0].config);
        reply r;
        if (!workers_call(t->workers, &j, budget_limit(&t->budget), &r))
            return;
        if (r.status == TRIAL_OK) {
            c->standing = STANDING_OK;
            return;
        }
        trial failed = {.config = j.configs[0], .status = r.status};
        gt_append(failed.detail, sizeof failed.detail, "on other inputs, %s", r.detail);
        drop_leader(c);
        record(t, &failed);
    }
}

static void hold_finals(tuning *t)
{
    trial *racers[KERNEL_MAX_TEMPLATES];
    int count = 0;
    for (int i = 0; i < t->manifest->tuned_count; i++) {
        t->contender = &t->contest->contenders[i];
        race_leaders(t);
        confirm(t);
        if (t->contender->standing == STANDING_OK)
            racers[count++] = t->contender->leaders;
    }
    if (count > 1)
        race(t, racers, count);
}

/* ---- Contests ---- */

/* The templates share the time evenly, and what one leaves goes to the rest. */
static gt_status hold_contest(tuning *t)
{
    contest *c = t->contest;
    bool works[2] = {false, false};
    int left = 0;
    t->grace = 0;
    t->share = t->budget.share_end - gt_now();
    double end = gt_now() + SEARCH_SHARE * t->share;
    for (int i = 0; i < t->manifest->tuned_count; i++)
        left += c->contenders[i].standing != STANDING_ABSENT;
    for (int i = 0; left > 0; i++) {
        t->contender = &c->contenders[i];
        if (t->contender->standing == STANDING_ABSENT)
            continue;
        int reference = kernel_reference_of(t->manifest, t->contender->family);
        if (!works[reference] && !(works[reference] = reference_works(t, reference)))
            break;
        GT_TRY(search_template(t, gt_now() + (end - gt_now()) / left--));
    }
    hold_finals(t);
    t->settings->observer.finished(t->settings->observer.user, c);
    return GT_OK;
}

gt_status kernel_tune(const kernel_settings *s, contest *contests, int count)
{
    tuning t = {
        .settings = s,
        .manifest = s->workers.manifest,
        .budget = {.start = s->started, .end = s->started + s->budget, .weight_left = count},
        .first = contests};
    gt_status status = workers_new(&s->workers, &t.workers);
    for (int i = 0; i < count && status == GT_OK && may_go_on(&t, t.budget.end); i++) {
        t.contest = &contests[i];
        budget_start_turn(&t.budget, 1);
        status = hold_contest(&t);
    }
    if (status == GT_OK && workers_failure(t.workers))
        status = GT_FAIL(GT_DEVICE_FAILED, "no worker can start: %s", workers_failure(t.workers));
    workers_free(t.workers);
    return status;
}

gt_status contest_init(contest *c, const kernel_settings *s, const kernel_sizes *sizes)
{
    const kernel_manifest *k = s->workers.manifest;
    char reasons[GT_MESSAGE_SIZE] = "";
    bool any = false;
    space allowed;
    c->sizes = *sizes;
    GT_TRY(kernel_problem_init(&c->problem, k, sizes, s->workers.device));
    for (int i = 0; i < k->tuned_count; i++) {
        const gt_template *family = c->contenders[i].family = k->templates.all[i];
        if (!s->restriction->allowed[i])
            continue;
        if (space_for_inputs(&allowed, s->restriction, &c->problem.inputs, family) != GT_OK) {
            gt_append(reasons, sizeof reasons, "%s %s", *reasons ? ";" : ":", gt_last_message());
            continue;
        }
        c->contenders[i].standing = STANDING_UNTUNED;
        any = true;
    }
    return any ? GT_OK
               : GT_FAIL(GT_UNSUPPORTED, "no allowed config can run on %s%s",
                         s->workers.device->id.name, reasons);
}

const contender *contest_winner(const contest *c, const kernel_manifest *k)
{
    const contender *best = NULL;
    for (const contender *next = c->contenders; next < c->contenders + k->tuned_count; next++)
        if (next->leader_count && next->family != k->baseline &&
            (!best || next->standing > best->standing ||
             (next->standing == best->standing && best_seconds(next) < best_seconds(best))))
            best = next;
    return best;
}
