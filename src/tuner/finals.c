/* Picks a problem's winner. The best of many noisy trials is biased low, so the leaders are timed
 * again, side by side; and nothing is saved that has not passed every check. */
#include "tuner/turn.h"

#include "base/numbers.h"
#include "base/text.h"
#include "check/check.h"

#include <math.h>
#include <string.h>

enum { MAX_FINALISTS = MAX_COMPARED - 2, ROUNDS = 8 };
static const double CLOSE = 1.1;        /* to the leader, for a place in the finals */
static const double LEAST_GAIN = 0.005; /* to replace an entry */

static effort final_effort(const turn *t)
{
    double share = t->run->budget.share_end - t->started, best = t->leaders[0].timing.seconds;
    double most = t->run->settings->catalog->device.cpu ? 0.2 : 0.12;
    double seconds = fmax(fmin(share / 60, most), 0.004);
    return (effort){seconds, best * ROUNDS * MAX_COMPARED < share / 8 ? ROUNDS : 3, 0};
}

static double timing_seconds(const turn *t)
{
    effort e = final_effort(t);
    return (MAX_FINALISTS + 1) *
               fmax(1.3 * e.seconds, (e.rounds + 1) * t->leaders[0].timing.seconds) +
           6 * t->leaders[0].timing.seconds;
}

double finals_reserve(const turn *t)
{
    return t->run->finals_seconds + timing_seconds(t);
}

/* Starts compiling what a config's checks need, and with `wait` sees it done. */
static void compile_checks(turn *t, const gt_config *config, bool wait)
{
    gt_problem ragged[MAX_RAGGED];
    gt_config unbaked = *config;
    gt_config_unbake(&unbaked);
    int count = ragged_problems(t->problem, &unbaked, &t->run->settings->catalog->device, ragged);
    for (int i = 0; i < count; i++)
        workers_prefetch(t->run->workers, &ragged[i], &unbaked);
    for (int i = 0; wait && i < count; i++)
        workers_await(t->run->workers, &ragged[i], &unbaked, budget_limit(&t->run->budget));
}

void finals_prefetch(turn *t, const gt_config *config)
{
    compile_checks(t, config, false);
    workers_prefetch(t->run->workers, t->problem, &t->untuned);
    if (t->has_incumbent)
        compile_checks(t, &t->incumbent, false);
}

static int place_of(const job *j, const gt_config *config)
{
    for (int i = 0; i < j->count; i++)
        if (gt_config_equal(&j->configs[i], config))
            return i;
    return -1;
}

static bool call(turn *t, job *j, reply *r)
{
    j->problem = *t->problem;
    bool answered = workers_call(t->run->workers, j, budget_limit(&t->run->budget), r);
    turn_tick(t);
    return answered;
}

/* Whether a config works, trying it if it is not a leader. False, too, if the time runs out. */
static bool works(turn *t, const gt_config *config, bool *answered)
{
    reply r;
    *answered = true;
    for (int i = 0; i < t->leader_count; i++)
        if (gt_config_equal(&t->leaders[i].config, config))
            return true;
    job j = {.kind = JOB_TRIAL, .effort = turn_trial_effort(t), .count = 1, .configs = {*config}};
    workers_await(t->run->workers, t->problem, config, budget_limit(&t->run->budget));
    *answered = call(t, &j, &r);
    return *answered && r.status == TRIAL_OK;
}

static void disqualify(turn *t, const gt_config *config, const reply *r)
{
    trial failed = {.config = *config, .status = r->status};
    memcpy(failed.detail, r->detail, sizeof failed.detail);
    turn_record(t, &failed);
    t->has_incumbent = t->has_incumbent && !gt_config_equal(config, &t->incumbent);
}

static int add_config(job *j, const gt_config *config)
{
    if (place_of(j, config) < 0)
        j->configs[j->count++] = *config;
    return place_of(j, config);
}

/* The fastest of the first `count`, but the incumbent unless that is faster beyond the noise. */
static int pick(const reply *r, int count, int incumbent)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = r->timings[i].seconds < r->timings[best].seconds ? i : best;
    if (incumbent < 0)
        return best;
    double noise = fmax(LEAST_GAIN, fmax(r->timings[best].spread, r->timings[incumbent].spread));
    return r->timings[best].seconds * (1 + noise) < r->timings[incumbent].seconds ? best
                                                                                  : incumbent;
}

/* One round, which either gives a winner or disqualifies a config. False if the time runs out. */
static bool hold_round(turn *t, bool with_default, outcome *o)
{
    job race = {.kind = JOB_COMPARE, .effort = final_effort(t)};
    reply timed, checked;
    for (int i = 0; i < gt_min(t->leader_count, MAX_FINALISTS); i++)
        if (t->leaders[i].timing.seconds <= CLOSE * t->leaders[0].timing.seconds)
            add_config(&race, &t->leaders[i].config);
    int incumbent = t->has_incumbent ? add_config(&race, &t->incumbent) : -1,
        contenders = race.count;
    int untuned = with_default ? add_config(&race, &t->untuned) : -1;
    if (with_default && space_holds(&t->space, &t->untuned))
        contenders = race.count;
    for (int i = 0; i < contenders && !t->run->settings->catalog->device.cpu; i++)
        compile_checks(t, &race.configs[i], false);
    if (!call(t, &race, &timed))
        return false;
    if (timed.status != TRIAL_OK) {
        disqualify(t, &race.configs[0], &timed);
        return true;
    }
    int best = pick(&timed, contenders, incumbent);
    compile_checks(t, &race.configs[best], true);
    job check = {.kind = JOB_VERIFY, .count = 1, .configs = {race.configs[best]}};
    if (!call(t, &check, &checked))
        return false;
    if (checked.status != TRIAL_OK) {
        t->untuned_failed = t->untuned_failed || best == untuned;
        disqualify(t, &race.configs[best], &checked);
        return true;
    }
    *o = (outcome){
        .kind = OUTCOME_TUNED,
        .winner = {*t->problem, race.configs[best], timed.timings[best], t->progress.trials},
        .default_seconds = untuned >= 0 ? timed.timings[untuned].seconds : 0,
        .kept = best == incumbent,
        .noisy = is_noisy(timed.timings[best])};
    return true;
}

static void explain_failure(const turn *t, outcome *o)
{
    o->kind = OUTCOME_FAILED;
    snprintf(o->why, sizeof o->why, "nothing works:");
    for (int i = TRIAL_OK + 1; i < TRIAL_STATUS_COUNT; i++)
        if (t->statuses[i])
            gt_append(o->why, sizeof o->why, " %d %s,", t->statuses[i], trial_status_names[i]);
    gt_append(o->why, sizeof o->why, " the first with %s: %s", t->first_failure.config.family->name,
              t->first_failure.detail);
}

void finals_run(turn *t, outcome *o)
{
    double started = gt_now(), expected = t->leader_count ? timing_seconds(t) : 0;
    bool in_time = true;
    if (t->leader_count && t->has_incumbent)
        t->has_incumbent = works(t, &t->incumbent, &in_time);
    if (t->leader_count && in_time)
        t->untuned_failed = !works(t, &t->untuned, &in_time);
    while (in_time && t->leader_count && o->kind != OUTCOME_TUNED)
        in_time = hold_round(t, !t->untuned_failed, o);
    if (in_time && o->kind != OUTCOME_TUNED && t->first_failure.config.family)
        explain_failure(t, o);
    if (o->kind == OUTCOME_TUNED)
        t->run->finals_seconds =
            (t->run->finals_seconds + fmax(gt_now() - started - expected, 0)) / 2;
}
