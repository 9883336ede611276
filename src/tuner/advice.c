#include "tuner/advice.h"

#include "base/numbers.h"
#include "base/sorted.h"
#include "tuner/gemm_kind.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NEIGHBOURS = 4, LEADERS_REMEMBERED = 4, REMEMBERED_ADVISED = 40, MOST_QUEUED = 16 };
/* Configs are advised up to this part of the worst estimate that the search may try. */
static const double START_SHARE = 0.5;
/* A template's best start is tried early if it is estimated within this of the best of all. */
static const double OTHER_SLOWDOWN = 6;

/* Estimates that have not yet agreed with the trials rule out less, by up to this factor, as long
 * as a run stays this short. */
static const double MAX_DOUBT = 4, DOUBTED_NS = 2e7;
/* The doubt is this many times the estimates' usual error. */
static const double DOUBTED_ERRORS = 3;
/* Parts of the budget for fitting between problems: at one time, and in all. */
static const double REFIT_SHARE = 0.025, REFITS_SHARE = 0.05, MAX_REFIT_SECONDS = 1.5;
static const double LAST_FIT_SHARE = 0.04, MAX_LAST_FIT_SECONDS = 3;

static void hear_of_trial(void *user, const tuning *t, const trial *ended)
{
    adviser *a = user;
    if (ended->status != TRIAL_OK)
        return;
    fit_add(a->fit, &t->problem.gemm, &ended->config, ended->timing.seconds);
    double expected = gt_estimate_seconds(ended->estimate, 0);
    if (expected > 0)
        gt_average_in(&a->error, fabs(log(ended->timing.seconds / expected)), 16);
}

void adviser_init(adviser *a, tuner *r, const store *profile)
{
    a->tuner = r;
    a->store = profile;
    a->fit = fit_new(profile->catalog);
    a->error = log(MAX_DOUBT) / DOUBTED_ERRORS;
    r->learn = hear_of_trial;
    r->learner = a;
}

void adviser_free(adviser *a)
{
    fit_free(a->fit);
}

static void fit_for(adviser *a, double seconds, bool last)
{
    double started = gt_now();
    fit_update(a->fit, seconds, last);
    a->fit_seconds += gt_now() - started;
    tuner_note_delay(a->tuner, started, "fitting the estimates");
}

void adviser_refit(adviser *a)
{
    double budget = a->tuner->settings.budget;
    double seconds = fmin(REFIT_SHARE * budget, MAX_REFIT_SECONDS);
    seconds = fmin(seconds, REFITS_SHARE * budget - a->fit_seconds);
    if (seconds > 0 && tuner_may_go_on(a->tuner, a->tuner->budget.end - 2 * seconds))
        fit_for(a, seconds, false);
}

void adviser_fit_last(adviser *a)
{
    if (!budget_interrupted())
        fit_for(a, fmin(LAST_FIT_SHARE * a->tuner->settings.budget, MAX_LAST_FIT_SECONDS), true);
}

void adviser_remember(adviser *a, const any_problem *problem, const gt_config *config)
{
    a->remembered[a->count++ % MAX_REMEMBERED] = (check_case){*problem, *config};
}

const check_case *adviser_recall(const adviser *a, int back)
{
    return back < gt_min(a->count, MAX_REMEMBERED)
               ? &a->remembered[(a->count - 1 - back) % MAX_REMEMBERED]
               : NULL;
}

void adviser_learn(adviser *a, const tuning *t)
{
    for (int i = 0; i < t->leader_count; i += MAX_LEADERS / LEADERS_REMEMBERED)
        adviser_remember(a, &t->problem, &t->leaders[i].config);
    for (int i = 0; i < t->unfinished_count; i++)
        adviser_remember(a, &t->problem, &t->unfinished[i]);
}

void adviser_begin(const adviser *a, const gt_problem *problem, int item, tuning *t)
{
    const gt_catalog *catalog = a->store->catalog;
    gt_choices choices;
    winner saved;
    memset(t, 0, sizeof *t);
    t->tuner = a->tuner;
    t->problem = gemm_problem(problem);
    t->item = item;
    timed_inputs(problem, &catalog->device, &t->space.inputs);
    if (store_find(a->store, problem, &saved))
        t->extras[EXTRA_ENTRY] = saved.outcome.config;
    if (gt_select(catalog, &t->problem.gemm, SIZE_MAX, &choices) != GT_OK)
        return;
    const gt_choice *first = choices.all;
    t->extras[EXTRA_CURRENT] = first->config;
    t->current_is_exact = first->match == GT_MATCH_EXACT && !gt_is_range(first->tuned->range);
}

static bool is_promising(const tuning *t, const gt_config *config)
{
    return t->space.restriction->named ||
           space_would_launch(&t->space, gt_config_estimate(config, &t->space.inputs), START_SHARE);
}

/* Another problem's config, as it is and as the estimates would adapt it. */
static void advise_borrowed(tuning *t, gt_config config)
{
    if (is_promising(t, &config))
        tuning_advise(t, &config);
    if (gt_config_refine(&config, &t->space.inputs) >= 0 && is_promising(t, &config))
        tuning_advise(t, &config);
}

typedef struct nearby {
    const gt_config *config;
    double distance;
} nearby;

static bool is_nearer(const void *a, const void *b)
{
    return ((const nearby *)a)->distance < ((const nearby *)b)->distance;
}

/* The nearest two whatever they cost, and the others if they need no compile. */
static void advise_remembered(const adviser *a, tuning *t)
{
    nearby nearest[REMEMBERED_ADVISED];
    int count = 0;
    const check_case *old;
    for (int back = 0; (old = adviser_recall(a, back)); back++) {
        nearby added = {&old->config, gt_problem_distance(&old->problem.gemm, &t->problem.gemm)};
        count = GT_INSERT_SORTED(nearest, count, REMEMBERED_ADVISED, &added, is_nearer);
    }
    for (int i = 0; i < count && !isinf(nearest[i].distance); i++)
        if (i < 2 || tuning_has_compiled(t, nearest[i].config))
            advise_borrowed(t, *nearest[i].config);
}

static int best_estimate_first(const void *a, const void *b, void *inputs)
{
    int64_t left = gt_config_estimate(a, inputs), right = gt_config_estimate(b, inputs);
    return GT_ORDER(left, right);
}

/* An estimate that is too high is only found out, and fitted, if its template is tried. */
static void advise_other_templates(tuning *t)
{
    const gt_config *starts = t->space.starts;
    double limit = OTHER_SLOWDOWN * (double)gt_config_estimate(starts, &t->space.inputs);
    for (const gt_config *start = starts; start < starts + t->space.start_count; start++) {
        const gt_config *first = starts;
        while (first->template != start->template)
            first++;
        if (first == start && start->template->constant_count && is_promising(t, start) &&
            (double)gt_config_estimate(start, &t->space.inputs) <= limit)
            tuning_advise(t, start);
    }
}

static void advise_if_held(tuning *t, const gt_config *config)
{
    if (space_holds(&t->space, config))
        tuning_advise(t, config);
}

static void advise(const adviser *a, tuning *t)
{
    const gt_tuned *neighbours[GT_MAX_NEIGHBOURS];
    int count = gt_select_neighbours(a->store->catalog, &t->problem.gemm, neighbours);
    tuning_advise(t, &t->extras[EXTRA_ENTRY]);
    advise_if_held(t, &t->extras[EXTRA_CURRENT]);
    tuning_advise(t, &t->space.starts[0]);
    advise_if_held(t, &t->extras[EXTRA_UNTUNED]);
    advise_other_templates(t);
    for (int i = 0; i < gt_min(count, NEIGHBOURS); i++)
        advise_borrowed(t, neighbours[i]->config);
    /* A short search does not get through the rest. */
    int first = t->advised_count;
    advise_remembered(a, t);
    for (int i = 1; i < t->space.start_count; i++)
        if (is_promising(t, &t->space.starts[i]))
            tuning_advise(t, &t->space.starts[i]);
    qsort_r(t->advised + first, (size_t)(t->advised_count - first), sizeof *t->advised,
            best_estimate_first, &t->space.inputs);
}

gt_status adviser_prepare(const adviser *a, const gt_problem *problem, int item,
                          const restriction *allowed, tuning *t)
{
    const gt_catalog *catalog = a->store->catalog;
    gt_choices defaults;
    adviser_begin(a, problem, item, t);
    GT_TRY(space_init(&t->space, allowed, &t->problem.gemm, catalog));
    double slowest = (double)t->space.slowest,
           doubt = fmin(exp(DOUBTED_ERRORS * a->error), MAX_DOUBT);
    if (slowest < DOUBTED_NS)
        t->space.slowest = (int64_t)fmin(slowest * doubt, DOUBTED_NS);
    bool has_default = gt_select_untuned(catalog, &t->problem.gemm, &defaults) == GT_OK;
    t->extras[EXTRA_UNTUNED] = has_default ? defaults.all[0].config : t->space.starts[0];
    advise(a, t);
    return GT_OK;
}

/* A plan also has the kernel for alpha = 0, which the runner would stop to compile. */
void adviser_queue_basics(const adviser *a, const tuning *t)
{
    any_problem scaling = t->problem;
    gt_choices choices;
    if (gt_select_scaling(a->store->catalog, &scaling.gemm, &t->extras[EXTRA_CURRENT], &choices) ==
        GT_OK)
        workers_prefetch(a->tuner->workers, &scaling, &choices.all[0].config, true);
}

int adviser_queue(const adviser *a, const tuning *t, int most, awaited *queued)
{
    workers *w = a->tuner->workers;
    const gt_config *current = &t->extras[EXTRA_CURRENT];
    adviser_queue_basics(a, t);
    int count = current->template && workers_queue(w, &t->problem, current, queued);
    for (int i = 0; i < gt_min(t->advised_count, MOST_QUEUED) && count < most; i++)
        count += workers_queue(w, &t->problem, &t->advised[i], queued);
    return count;
}
