/* Selection compares configs on one problem, and only the good ones matter. So the fit is of the
 * logarithms of the times, weighs a trial by how close it came to its problem's best, in its time
 * or in its estimate, and mostly forgives an error that all of a problem's trials share. */
#include "tuner/fit.h"

#include "base/numbers.h"
#include "runtime/constants.h"
#include "template/recipe.h"
#include "tuner/budget.h"
#include "tuner/gemm_kind.h"
#include "tuner/least_squares.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIALS = 1 << 17, MOST_SAMPLES = 2400, LEAST_PROBLEMS = 6, HELD_OUT_EVERY = 3 };
static const double FORGIVEN = 0.6;    /* of an error that a problem's trials share */
static const double OUTLIER = 0.08;    /* errors past this count for less than their square */
static const double TAKEN_BELOW = 0.7; /* of the present constants' error, on held-out problems */

_Static_assert((int)GT_MAX_CONSTANTS <= (int)MAX_UNKNOWNS, "each constant is an unknown");

typedef struct logged {
    gt_problem problem;
    gt_config config;
    double seconds;
} logged;

struct fit {
    const gt_catalog *catalog;
    logged *trials;
    int count;
    int added[GT_MAX_TEMPLATES], fitted_at[GT_MAX_TEMPLATES];
    fit_result results[GT_MAX_TEMPLATES];
    double originals[GT_MAX_TEMPLATES][GT_MAX_CONSTANTS]; /* logarithms, before any fit */
};

typedef struct sample {
    int problem; /* a problem's samples stand together */
    double log_time, estimate, weight;
    int64_t values[GT_MAX_VALUES];
} sample;

typedef enum subset { ALL, TRAINING, HELD_OUT } subset;

/* One template's trials. */
typedef struct samples {
    const gt_template *template;
    sample *all;
    int count, problems;
    subset used;
} samples;

fit *fit_new(const gt_catalog *catalog)
{
    fit *f = calloc(1, sizeof *f);
    if (f)
        f->catalog = catalog;
    return f;
}

void fit_free(fit *f)
{
    if (f)
        free(f->trials);
    free(f);
}

void fit_add(fit *f, const gt_problem *problem, const gt_config *config, double seconds)
{
    if (!f || f->count == MOST_TRIALS || !(seconds > 0))
        return;
    if (!GT_GROW(f->trials, f->count))
        return;
    f->trials[f->count++] = (logged){*problem, *config, seconds};
    int at = gt_templates_index(&f->catalog->templates, config->template);
    if (at >= 0)
        f->added[at]++;
}

/* ---- Samples ---- */

static int by_problem_and_time(const void *a, const void *b)
{
    const logged *left = a, *right = b;
    int order = gt_problem_compare(&left->problem, &right->problem);
    return order ? order : GT_ORDER(left->seconds, right->seconds);
}

/* Takes up to `most` of one problem's trials, which are in order, spread over the faster ones. */
static void take_problem(const fit *f, const logged *trials, int count, int most, samples *s)
{
    gt_inputs inputs;
    gt_recipe recipe;
    int first = s->count, own = 0, seen = 0;
    double total = 0, lowest = INFINITY;
    timed_inputs(&trials->problem, &f->catalog->device, &inputs);
    for (int i = 0; i < count; i++)
        own += trials[i].config.template == s->template;
    for (const logged *t = trials; t < trials + count && s->count < MOST_SAMPLES; t++) {
        double place = (double)(s->count - first) / most;
        if (t->config.template != s->template || seen++ < own * place * place || place >= 1 ||
            gt_recipe_make(&t->config, &inputs, &recipe) != GT_OK ||
            recipe.estimate == GT_NO_ESTIMATE)
            continue;
        sample *added = &s->all[s->count++];
        added->problem = s->problems;
        added->log_time = log(t->seconds * 1e9);
        added->weight = fmax(pow(trials->seconds / t->seconds, 3), 0.02);
        added->estimate = (double)recipe.estimate;
        lowest = fmin(lowest, added->estimate);
        memcpy(added->values, recipe.values, sizeof added->values);
    }
    for (sample *one = &s->all[first]; one < &s->all[s->count]; one++)
        total += one->weight = fmax(one->weight, pow(lowest / one->estimate, 8));
    /* A problem counts as one, however many trials it had. */
    for (int i = first; i < s->count; i++)
        s->all[i].weight /= fmax(total, 2);
    s->problems += s->count > first;
}

static int problem_end(const fit *f, int first)
{
    int end = first + 1;
    while (end < f->count &&
           gt_problem_compare(&f->trials[first].problem, &f->trials[end].problem) == 0)
        end++;
    return end;
}

static bool has_tried(const fit *f, int first, const gt_template *template)
{
    int end = problem_end(f, first);
    while (first < end && f->trials[first].config.template != template)
        first++;
    return first < end;
}

static void take_samples(const fit *f, samples *s)
{
    enum { FEWEST_EACH = 4 };
    int problems = 0;
    for (int i = 0; i < f->count; i = problem_end(f, i))
        problems += has_tried(f, i, s->template);
    int each = (int)gt_max(MOST_SAMPLES / gt_max(problems, 1), FEWEST_EACH);
    int stride = (int)gt_max(gt_ceil_div((int64_t)problems * each, MOST_SAMPLES), 1);
    for (int i = 0, number = 0; i < f->count; i = problem_end(f, i))
        if (has_tried(f, i, s->template) && number++ % stride == 0)
            take_problem(f, &f->trials[i], problem_end(f, i) - i, each, s);
}

/* ---- The fit ---- */

static int64_t constant_of(double logarithm)
{
    return (int64_t)fmin(fmax(round(exp(logarithm)), 1), GT_LARGEST_CONSTANT);
}

static void find_errors(void *user, const double *logarithms, double *errors)
{
    const samples *s = user;
    int64_t constants[GT_MAX_CONSTANTS];
    for (int i = 0; i < s->template->constant_count; i++)
        constants[i] = constant_of(logarithms[i]);
    for (int first = 0, end = 0; first < s->count; first = end) {
        int problem = s->all[first].problem;
        bool is_used = s->used == ALL || (problem % HELD_OUT_EVERY == 1) == (s->used == HELD_OUT);
        double shared = 0, total = 0;
        for (; end < s->count && s->all[end].problem == problem; end++) {
            sample *one = &s->all[end];
            errors[end] = is_used
                              ? log((double)gt_estimate_with(s->template, constants, one->values)) -
                                    one->log_time
                              : 0;
            shared += one->weight * errors[end];
            total += one->weight;
        }
        for (int i = first; i < end; i++) {
            double error = errors[i] - FORGIVEN * shared / total;
            errors[i] = error * sqrt(s->all[i].weight * 2 / (1 + hypot(1, error / OUTLIER)));
        }
    }
}

static double typical_error(samples *s, subset used, const double *logarithms)
{
    double errors[MOST_SAMPLES], squares = 0, total = 0;
    s->used = used;
    find_errors(s, logarithms, errors);
    for (int i = 0; i < s->count; i++) {
        squares += errors[i] * errors[i];
        total += errors[i] != 0 ? s->all[i].weight : 0;
    }
    return total > 0 ? sqrt(squares / total) : 0;
}

/* What moving a constant by a factor of e costs, beside one problem's squared errors. A run sees
 * few kinds of problem, and constants that follow it freely mislead selection on the others. So the
 * better the first constants did, the harder they are to move. */
static double stiffness_after(double first_error)
{
    static const double USUAL_ERROR = 0.06, USUAL = 0.04, LEAST = 3e-4;
    return fmax(USUAL * pow(USUAL_ERROR / fmax(first_error, USUAL_ERROR), 4), LEAST);
}

static void fit_template(fit *f, int index, samples *s, double until)
{
    gt_template *template = f->catalog->templates.all[index];
    fit_result *result = &f->results[index];
    double *first = f->originals[index], found[GT_MAX_CONSTANTS] = {0};
    for (int i = 0; i < template->constant_count; i++)
        found[i] = log((double)template->constants[i].value);
    if (!result->template)
        memcpy(first, found, sizeof found);
    double first_error = typical_error(s, ALL, first);
    least_squares problem = {template->constant_count,    s->count, find_errors, s, first,
                             stiffness_after(first_error)};
    /* The first constants have other problems behind them, and must be clearly beaten. Those from
     * earlier in this run have only some of the same trials. */
    if (!result->template) {
        s->used = TRAINING;
        least_squares_solve(&problem, found, gt_now() + 0.7 * (until - gt_now()));
        if (!(typical_error(s, HELD_OUT, found) < TAKEN_BELOW * typical_error(s, HELD_OUT, first)))
            return;
    }
    s->used = ALL;
    least_squares_solve(&problem, found, until);
    for (int i = 0; i < template->constant_count; i++)
        template->constants[i].value = constant_of(found[i]);
    *result =
        (fit_result){template, s->count, s->problems, first_error, typical_error(s, ALL, found)};
}

static bool is_due(const fit *f, int index, bool last)
{
    int constants = f->catalog->templates.all[index]->constant_count, added = f->added[index];
    return constants && added >= constants && added > (last ? 1 : 2) * f->fitted_at[index];
}

void fit_update(fit *f, double seconds, bool last)
{
    if (!f)
        return;
    double until = gt_now() + seconds, left = 0;
    for (int i = 0; i < f->catalog->templates.count; i++)
        left += is_due(f, i, last) ? f->added[i] : 0;
    sample *room = left > 0 ? calloc(MOST_SAMPLES, sizeof *room) : NULL;
    if (!room)
        return;
    qsort(f->trials, (size_t)f->count, sizeof *f->trials, by_problem_and_time);
    for (int i = 0; i < f->catalog->templates.count; i++) {
        if (!is_due(f, i, last))
            continue;
        samples s = {.template = f->catalog->templates.all[i], .all = room};
        take_samples(f, &s);
        double share = budget_share(until, f->added[i], &left);
        if (s.problems >= LEAST_PROBLEMS) {
            fit_template(f, i, &s, gt_now() + share);
            f->fitted_at[i] = f->added[i];
        }
    }
    free(room);
}

int fit_results(const fit *f, fit_result results[GT_MAX_TEMPLATES])
{
    int count = 0;
    for (int i = 0; f && i < GT_MAX_TEMPLATES; i++)
        if (f->results[i].template)
            results[count++] = f->results[i];
    return count;
}

gt_status fit_put(const fit *f, gt_profile *profile)
{
    fit_result results[GT_MAX_TEMPLATES];
    for (int i = fit_results(f, results) - 1; i >= 0; i--)
        GT_TRY(gt_constants_put(profile, results[i].template));
    return GT_OK;
}
