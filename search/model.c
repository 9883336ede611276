/* Model-guided search. A point's speed, as a share of the best so far, is modelled as a line
 * through its estimated speed plus a Gaussian process. The proposal is
 * the candidate with the greatest expected improvement. Candidates come from moves, so no space is
 * ever listed. */
#include "base/sorted.h"
#include "search/gaussian.h"
#include "search/strategy.h"

#include <stdlib.h>

enum { FIRST_TRIALS = 6, FASTEST_KEPT = GAUSSIAN_MAX_KNOWN / 2, PARENTS = 12 };
enum {
    NEARBY = 150,
    ANYWHERE = 40,
    FINALISTS = 6,
    REFINEMENTS = 100,
    DESCENTS = 3,
    DOWNHILL_STEPS = 25
};
/* A cheap trial is not free: it must promise this share of the best speed. */
static const double LEAST_CHEAP_GAIN = 2e-4;

/* A failure counts as the slowest success, and at least this slow. Counting it as speed zero would
 * make cliffs that hide the gentler slopes. */
static const double FAILURE_SLOWDOWN = 1.3;

static const double DOUBT_AFTER = 12, DOUBT_SAMPLES = 4, MAX_DOUBT = 8;

typedef struct candidate {
    sample sample;
    double gain;
} candidate;

typedef struct model {
    gaussian process;
    int told_at_fit;
    const sample *ranked[FASTEST_KEPT];
    int ranked_count;
    double best_seconds, worst_seconds, best_estimate;
    double intercept, slope;
    double doubt; /* what the process's deviations are multiplied by */
    candidate finalists[FINALISTS];
    int finalist_count;
} model;

static double speed_of(const model *m, const sample *s)
{
    return m->best_seconds / fmin(s->seconds, m->worst_seconds);
}

static double estimated_speed(const model *m, const sample *s)
{
    double best = m->best_estimate;
    return best > 0 ? fmin(best / sample_estimate(s, best), 1.3) : 1;
}

static double trend(const model *m, const sample *s)
{
    return m->intercept + m->slope * estimated_speed(m, s);
}

/* The fastest samples and the latest ones, as many as the process can hold. */
static int choose_samples(const search *s, const model *m, const sample **chosen)
{
    int count = 0;
    double cutoff = m->ranked[m->ranked_count - 1]->seconds;
    for (; count < m->ranked_count; count++)
        chosen[count] = m->ranked[count];
    for (int i = s->count - 1; i >= 0 && count < GAUSSIAN_MAX_KNOWN; i--)
        if (s->samples[i].seconds > cutoff)
            chosen[count++] = &s->samples[i];
    return count;
}

/* Least squares, drawn towards trusting the estimates until the samples show otherwise. */
static void fit_trend(model *m, const sample **chosen, int count)
{
    const double trust = 0.05, prior_slope = 0.8;
    double mean_x = 0, mean_y = 0, covariance = trust * prior_slope, variance = trust;
    for (int i = 0; i < count; i++) {
        mean_x += estimated_speed(m, chosen[i]) / count;
        mean_y += speed_of(m, chosen[i]) / count;
    }
    for (int i = 0; i < count; i++) {
        double x = estimated_speed(m, chosen[i]) - mean_x;
        covariance += x * (speed_of(m, chosen[i]) - mean_y);
        variance += x * x;
    }
    m->slope = fmax(covariance / variance, 0);
    m->intercept = mean_y - m->slope * mean_x;
}

static void fit(const search *s, model *m, int told)
{
    const sample *chosen[GAUSSIAN_MAX_KNOWN] = {m->ranked[0]};
    int count = choose_samples(s, m, chosen);
    m->best_seconds = chosen[0]->seconds;
    m->best_estimate = chosen[0]->estimate;
    m->worst_seconds = FAILURE_SLOWDOWN * m->best_seconds;
    for (int i = 0; i < count; i++)
        if (isfinite(chosen[i]->seconds))
            m->worst_seconds = fmax(m->worst_seconds, chosen[i]->seconds);
    fit_trend(m, chosen, count);
    gaussian_clear(&m->process, s->problem.spaces, s->problem.space_count);
    for (int i = 0; i < count; i++)
        gaussian_add(&m->process, &chosen[i]->point, speed_of(m, chosen[i]) - trend(m, chosen[i]));
    /* Steps are cheap while there are few samples, which is also when they matter most. */
    gaussian_fit(&m->process, told == m->told_at_fit ? 0 : 1 + GAUSSIAN_MAX_KNOWN / (count + 8));
    m->told_at_fit = told;
    for (int i = s->count - 1; i >= 0; i--)
        if (isnan(s->samples[i].seconds))
            gaussian_add_pending(&m->process, &s->samples[i].point);
}

static double expected_gain(const model *m, const sample *s)
{
    double mean, deviation;
    gaussian_predict(&m->process, &s->point, &mean, &deviation);
    deviation *= m->doubt;
    double z = (mean + trend(m, s) - 1) / deviation;
    return deviation * (z * erfc(-z / M_SQRT2) / 2 + exp(-z * z / 2) / sqrt(2 * M_PI));
}

static bool gains_more(const void *a, const void *b)
{
    return ((const candidate *)a)->gain > ((const candidate *)b)->gain;
}

static void consider(const search *s, model *m, const sample *offered, bool cheap)
{
    if (!sample_is_open(s, offered, cheap))
        return;
    double gain = expected_gain(m, offered);
    for (int i = 0; i < m->finalist_count; i++)
        if (m->finalists[i].gain == gain)
            return;
    m->finalist_count = GT_INSERT_SORTED(m->finalists, m->finalist_count, FINALISTS,
                                         (&(candidate){*offered, gain}), gains_more);
}

/* An index below `count` that favours the first. */
static int early(search *s, int count)
{
    return random_below(&s->random, 1 + random_below(&s->random, count));
}

static void gather(search *s, model *m, bool cheap)
{
    sample offered;
    m->finalist_count = 0;
    for (int i = 0; i < NEARBY; i++) {
        const sample *parent =
            m->ranked[early(s, m->ranked_count < PARENTS ? m->ranked_count : PARENTS)];
        if (move_nearby(s, &parent->point, &offered))
            consider(s, m, &offered, cheap);
    }
    /* Far candidates are dear where valid points are rare, so they get a share of the effort. */
    for (long limit = s->estimates + 25L * ANYWHERE, i = 0;
         !cheap && i < ANYWHERE && s->estimates < limit; i++) {
        if (move_anywhere(s, &offered)) {
            move_downhill(s, &offered, DOWNHILL_STEPS);
            consider(s, m, &offered, false);
        }
    }
    for (int i = 0; !cheap && i < DESCENTS; i++) {
        offered = *m->ranked[early(s, m->ranked_count)];
        move_downhill(s, &offered, 2 * DOWNHILL_STEPS);
        consider(s, m, &offered, false);
    }
    for (int i = 0; i < REFINEMENTS && m->finalist_count; i++)
        if (move_nearby(s, &m->finalists[early(s, m->finalist_count)].sample.point, &offered))
            consider(s, m, &offered, cheap);
}

static bool propose(search *s, bool cheap, sample *proposal)
{
    if (!s->state && !(s->state = calloc(1, sizeof(model))))
        return false;
    model *m = s->state;
    int told = 0;
    for (int i = 0; i < s->count; i++)
        told += !isnan(s->samples[i].seconds);
    m->ranked_count = rank_samples(s, m->ranked, FASTEST_KEPT);
    if (told < FIRST_TRIALS || !m->ranked_count)
        return s->advice_count ? local_strategy.propose(s, cheap, proposal)
                               : propose_at_random(s, cheap, proposal);
    fit(s, m, told);
    /* Samples that agree make the process too sure of itself. The longer nothing has improved, the
     * more every other proposal doubts it. */
    int since_best = told - (int)(m->ranked[0] - s->samples);
    double doubt = fmax(1, fmin((since_best - DOUBT_AFTER) / DOUBT_SAMPLES, MAX_DOUBT));
    m->doubt = cheap || s->count % 2 ? 1 : doubt;
    gather(s, m, cheap);
    if (!m->finalist_count)
        return propose_at_random(s, cheap, proposal);
    *proposal = m->finalists[0].sample;
    return !cheap || m->finalists[0].gain > LEAST_CHEAP_GAIN;
}

const strategy model_strategy = {.takes_advice = true, .propose = propose};
