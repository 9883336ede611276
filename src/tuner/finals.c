/* Picks a problem's winner. The best of many noisy trials is biased low, so the leaders are timed
 * again, side by side; and nothing wins that has not passed its checks. */
#include "tuner/tuning.h"

#include "base/numbers.h"

#include <math.h>

enum { MAX_FINALISTS = MAX_COMPARED - EXTRA_COUNT, ROUNDS = 8 };
/* Beside a longer run, the gap between two launches is nothing. */
static const double LONG_RUN = 200e-6;
/* Each costs a new worker, so after these the vendor is left out. */
enum { MAX_VENDOR_FAILURES = 3 };
static const double CLOSE = 1.1; /* to the leader, for a place in the finals */
/* Finals with a wider spread are repeated so many times, in blocks too short for a clock to move.
 */
static const double STEADY = 0.01;
enum { REPEATS = 5 };
static const effort REPEAT_EFFORT = {.seconds = 4e-3, .rounds = 4};

const char *const outcome_names[] = {[OUTCOME_UNTUNED] = "untuned",
                                     [OUTCOME_FAILED] = "failed",
                                     [OUTCOME_UNCONFIRMED] = "unconfirmed",
                                     [OUTCOME_TUNED] = "ok"};

effort finals_effort(const tuning *t, double seconds_a_run)
{
    double most = t->tuner->settings.workers.device->cpu ? 0.2 : 0.12;
    double seconds = fmax(fmin(t->share / 60, most), 0.003);
    bool has_time = seconds > 0.005 && seconds_a_run * ROUNDS * MAX_COMPARED < t->share / 4;
    return (effort){.seconds = seconds, .rounds = has_time ? ROUNDS : 4};
}

/* The vendor gets this long for a run, however short the budget. */
static double vendor_seconds(const tuning *t)
{
    return 6 * tuning_best_seconds(t);
}

static double timing_seconds(const tuning *t)
{
    double best = tuning_best_seconds(t);
    return (MAX_FINALISTS + 1) * effort_seconds(finals_effort(t, best), best) + vendor_seconds(t);
}

double finals_reserve(const tuning *t)
{
    return t->tuner->finals_seconds + timing_seconds(t);
}

/* ---- Timing ---- */

static void disqualify(tuning *t, const gt_config *config, const reply *r)
{
    trial failed = trial_from_reply(config, r);
    tuning_record(t, &failed);
}

/* A failure of several together names no config, so each runs alone, as it did among them. */
static bool time_apart(tuning *t, const job *together, reply *r)
{
    *r = (reply){0};
    for (int i = 0; i < together->count; i++) {
        job alone = {.kind = JOB_COMPARE,
                     .effort = together->effort,
                     .pace = together->pace,
                     .count = 1,
                     .configs = {together->configs[i]}};
        reply own;
        if (!tuning_call(t, &alone, &own))
            return false;
        r->timings[i] = own.status == TRIAL_OK ? own.timings[0] : (timing){.seconds = INFINITY};
        if (own.status != TRIAL_OK)
            disqualify(t, &together->configs[i], &own);
    }
    return true;
}

/* Times those that passed alone side by side again. If all passed, the fault was the vendor's, and
 * their own times stand, as they do if this fails too. */
static bool time_the_rest(tuning *t, const job *all, reply *r)
{
    job rest = *all;
    reply again;
    rest.count = 0;
    for (int i = 0; i < all->count; i++)
        if (isfinite(r->timings[i].seconds))
            rest.configs[rest.count++] = all->configs[i];
    t->tuner->vendor_failures += rest.count == all->count && all->vendor_limit > 0;
    if (rest.count == 0 || rest.count == all->count)
        return true;
    if (!tuning_call(t, &rest, &again))
        return false;
    if (again.status != TRIAL_OK)
        return true;
    for (int i = 0, at = 0; i < all->count; i++)
        if (isfinite(r->timings[i].seconds))
            r->timings[i] = again.timings[at++];
    r->vendor = again.vendor;
    r->vendor_timing = again.vendor_timing;
    return true;
}

bool finals_time(tuning *t, const job *j, reply *r)
{
    job together = *j;
    together.kind = JOB_COMPARE;
    if (t->tuner->vendor_failures >= MAX_VENDOR_FAILURES)
        together.vendor_limit = 0;
    if (!tuning_call(t, &together, r))
        return false;
    return r->status == TRIAL_OK || (time_apart(t, &together, r) && time_the_rest(t, &together, r));
}

/* ---- A GPU at its power limit ---- */

/* The vendor counts as one more after a job's configs. */
static timing *timing_at(reply *r, const job *j, int at)
{
    return at < j->count ? &r->timings[at] : &r->vendor_timing;
}

/* Its clock swings by a tenth within the finals, which hides any lead that is smaller. */
static bool is_worth_repeating(const tuning *t, const job *j, reply *r)
{
    double spread = 0, seconds = 0;
    for (int i = 0; i <= j->count; i++) {
        spread = fmax(spread, timing_at(r, j, i)->spread);
        seconds += REPEATS * effort_seconds(REPEAT_EFFORT, timing_at(r, j, i)->seconds);
    }
    return t->tuner->settings.workers.device->gpu && spread > STEADY && seconds < t->share / 2;
}

/* Within a short repeat all run at about one clock. So each time is divided by the mean of its
 * repeat, and what spread remains is that of the comparison. */
static void cancel_drift(tuning *t, const job *finals, reply *r)
{
    job j = *finals;
    double levels[REPEATS], parts[MAX_COMPARED + 1][REPEATS];
    bool has_vendor = was_timed(r->vendor_timing);
    int count = j.count + has_vendor;
    j.effort = REPEAT_EFFORT;
    j.vendor_limit *= has_vendor;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        reply again;
        if (!finals_time(t, &j, &again))
            return;
        gt_mean mean = {0};
        for (int i = 0; i < j.count; i++)
            gt_mean_add(&mean, again.timings[i].seconds);
        levels[repeat] = gt_mean_of(mean);
        /* A config that failed now must not win. */
        if (isinf(levels[repeat]))
            *r = again;
        if (isinf(levels[repeat]) || (has_vendor && !was_timed(again.vendor_timing)))
            return;
        for (int i = 0; i < count; i++)
            parts[i][repeat] = timing_at(&again, &j, i)->seconds / levels[repeat];
    }
    double level = timing_of(levels, REPEATS).seconds;
    for (int i = 0; i < count; i++) {
        for (int repeat = 0; repeat < REPEATS; repeat++)
            parts[i][repeat] *= level;
        *timing_at(r, &j, i) = timing_of(parts[i], REPEATS);
    }
}

/* ---- Picking ---- */

/* Returns its place, or -1 for no config. */
static int add_config(job *j, const gt_config *config)
{
    if (!config->template)
        return -1;
    return gt_config_add(j->configs, &j->count, GT_COUNT(j->configs), config);
}

/* A config that the search could not try gets a trial now, and is cleared if it fails. */
static bool try_outsider(tuning *t, const gt_config *config)
{
    trial ended;
    if (!config->template || space_holds(&t->space, config) || tuning_place_of(t, config) >= 0)
        return true;
    if (!tuning_try(t, config, &ended))
        return false;
    if (ended.status != TRIAL_OK)
        tuning_rank(t, &ended);
    return true;
}

/* The fastest that may win, but `usual` unless that is faster beyond the noise. */
static int fastest(const timing *times, const bool *may_win, int count, int usual)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = may_win[i] && times[i].seconds < times[best].seconds ? i : best;
    if (usual < 0 || !may_win[usual])
        return best;
    double noise = noise_between(times[best], times[usual]);
    return is_a_gain(times[best].seconds, times[usual].seconds, noise) ? best : usual;
}

/* What stays unless it is beaten. An entry gives way to what the library ran before, if that is
 * faster, however noisy the times are. */
static int usual_one(const timing *times, const bool *may_win, int entry, int current)
{
    if (entry < 0 || current < 0 || !may_win[current])
        return entry >= 0 ? entry : current;
    return is_a_gain(times[current].seconds, times[entry].seconds, 0) ? current : entry;
}

static double seconds_at(const reply *r, int at)
{
    return at >= 0 && isfinite(r->timings[at].seconds) ? r->timings[at].seconds : 0;
}

/* Times the winner back to back with each value of its hidden parameter. If it fails that, it is no
 * longer the winner. */
static void settle_hidden_param(tuning *t, outcome *o)
{
    const gt_template *template = o->config.template;
    int hidden = tuner_hidden_param(t->tuner, template), best = 0;
    job j = {.effort = {.seconds = 0.002, .rounds = 4}, .pace = BACK_TO_BACK};
    reply r;
    /* A changed winner that failed its checks would be picked and changed again. */
    if (hidden < 0 || t->failed_check || o->timing.seconds > LONG_RUN)
        return;
    add_config(&j, &o->config);
    for (int i = 0; i < gt_min(template->params[hidden].count, MAX_COMPARED - 1); i++) {
        gt_config other = o->config;
        other.params[hidden] = template->params[hidden].values[i];
        if (restriction_allows(t->tuner->settings.restriction, template, hidden, i) &&
            tuning_has_compiled(t, &other))
            add_config(&j, &other);
    }
    if (j.count < 2 || !finals_time(t, &j, &r))
        return;
    for (int i = 1; i < j.count; i++)
        best = is_a_gain(r.timings[i].seconds, r.timings[best].seconds, 0) ? i : best;
    o->kind = seconds_at(&r, 0) > 0 ? o->kind : OUTCOME_FAILED;
    o->config = j.configs[best];
    o->kept = o->kept && best == 0 && o->kind != OUTCOME_FAILED;
}

/* False if the time ran out. Otherwise there is a winner, or fewer leaders than before. */
static bool hold_round(tuning *t, outcome *o)
{
    job j = {.effort = finals_effort(t, tuning_best_seconds(t)),
             .vendor_limit = fmax(t->share / 3, vendor_seconds(t))};
    reply r;
    for (int i = 0; i < gt_min(t->leader_count, MAX_FINALISTS); i++)
        if (t->leaders[i].timing.seconds <= CLOSE * tuning_best_seconds(t))
            add_config(&j, &t->leaders[i].config);
    int finalists = j.count, at[EXTRA_COUNT];
    for (int i = 0; i < EXTRA_COUNT; i++)
        at[i] = add_config(&j, &t->extras[i]);
    int entry = at[EXTRA_ENTRY], current = at[EXTRA_CURRENT];
    bool may_win[MAX_COMPARED];
    for (int i = 0; i < j.count; i++)
        may_win[i] = i < finalists || i == entry || space_holds(&t->space, &j.configs[i]);
    if (!finals_time(t, &j, &r))
        return false;
    if (is_worth_repeating(t, &j, &r))
        cancel_drift(t, &j, &r);
    int best = fastest(r.timings, may_win, j.count, usual_one(r.timings, may_win, entry, current));
    if (seconds_at(&r, 0) > 0)
        *o = (outcome){.kind = OUTCOME_UNCONFIRMED,
                       .config = j.configs[best],
                       .timing = r.timings[best],
                       .trials = t->tally.trials,
                       .default_seconds = seconds_at(&r, at[EXTRA_UNTUNED]),
                       .current_seconds = seconds_at(&r, current),
                       .vendor = r.vendor,
                       .vendor_timing = r.vendor_timing,
                       .kept = best == entry};
    if (o->kind == OUTCOME_UNCONFIRMED)
        settle_hidden_param(t, o);
    return true;
}

void finals_pick(tuning *t, outcome *o)
{
    bool failed = tally_first_failure(&t->tally);
    *o = (outcome){.kind = failed ? OUTCOME_FAILED : OUTCOME_UNTUNED, .trials = t->tally.trials};
    if (!t->leader_count)
        return;
    /* The default is timed only to show the gain, which is not worth much of a short share. */
    if (t->share < 4 * workers_compile_seconds(t->tuner->workers))
        tuning_drop_uncompiled(t, EXTRA_UNTUNED);
    const gt_config *entry = &t->extras[EXTRA_ENTRY], *current = &t->extras[EXTRA_CURRENT];
    bool in_time =
        try_outsider(t, entry) &&
        (!current->template || gt_config_equal(current, entry) || try_outsider(t, current));
    for (o->kind = OUTCOME_FAILED; in_time && t->leader_count && o->kind == OUTCOME_FAILED;)
        in_time = hold_round(t, o);
    if (!in_time && t->leader_count) {
        o->kind = OUTCOME_UNCONFIRMED;
        o->config = t->leaders[0].config;
        o->timing = t->leaders[0].timing;
    }
}

/* ---- Checking ---- */

static int list_cases(const tuning *t, const gt_config *config, check_case cases[MAX_CHECK_CASES])
{
    const workers_settings *s = &t->tuner->settings.workers;
    return s->kind->check_cases
               ? s->kind->check_cases(&(check_case){t->problem, *config}, s->device, cases)
               : 0;
}

void finals_prefetch(const tuning *t, const gt_config *config)
{
    check_case cases[MAX_CHECK_CASES];
    tuning_prefetch(t, cases, list_cases(t, config, cases));
}

bool finals_are_ready(const tuning *t, const gt_config *config)
{
    check_case cases[MAX_CHECK_CASES];
    for (int i = 0, count = list_cases(t, config, cases); i < count; i++)
        if (workers_compile_state(t->tuner->workers, &cases[i].problem, &cases[i].config) ==
            BEING_COMPILED)
            return false;
    return true;
}

outcome_kind finals_check(tuning *t, const gt_config *config, job_kind kind)
{
    tuner *r = t->tuner;
    check_case cases[MAX_CHECK_CASES];
    job j = {.kind = kind, .count = 1, .configs = {*config}};
    reply checked;
    if (kind == JOB_VERIFY)
        tuning_await(t, cases, list_cases(t, config, cases),
                     "waiting for the kernels of checks to compile");
    double started = gt_now();
    if (!tuning_call(t, &j, &checked))
        return OUTCOME_UNCONFIRMED;
    if (checked.status != TRIAL_OK) {
        t->failed_check = true;
        disqualify(t, config, &checked);
        return OUTCOME_FAILED;
    }
    if (kind == JOB_VERIFY)
        gt_average_in(&r->finals_seconds, gt_now() - started, 3);
    r->budget.has_confirmed = r->budget.has_confirmed || kind == JOB_VERIFY;
    return OUTCOME_TUNED;
}

void finals_confirm(tuning *t, job_kind kind, outcome *o)
{
    while (o->kind == OUTCOME_UNCONFIRMED &&
           (o->kind = finals_check(t, &o->config, kind)) == OUTCOME_FAILED)
        finals_pick(t, o);
}
