#include "search/gaussian.h"

#include "base/numbers.h"

#include <math.h>

/* The priors, as logarithms: their centres and spreads. */
static const double WEIGHT_SUM = 3, WEIGHT_SPREAD = 1.2, NOISE = 0.01, NOISE_SPREAD = 1.5;
/* What any change of value adds to a distance, since neighbours may be nothing alike. */
static const float JUMP = 0.1F;
static const double STEP = 0.12;

static position position_of(const gaussian *g, const search_point *point)
{
    const search_space *space = &g->spaces[point->space];
    position p = {.space = point->space, .dimensions = space->dimensions};
    for (int i = 0; i < p.dimensions; i++)
        p.at[i] = space->sizes[i] > 1 ? (float)point->at[i] / (float)(space->sizes[i] - 1) : 0;
    return p;
}

static float gap(const position *a, const position *b, int dimension)
{
    float difference = a->at[dimension] - b->at[dimension];
    return difference * difference + (difference != 0 ? JUMP : 0);
}

/* The argument of the Matern 5/2 kernel. */
static double distance(const gaussian *g, const position *a, const position *b)
{
    float sum = 0;
    for (int i = 0; i < a->dimensions; i++)
        sum += g->weights[a->space][i] * gap(a, b, i);
    return sqrt(5.0 * sum);
}

static double matern(double r)
{
    return (1 + r + r * r / 3) * exp(-r);
}

/* Its derivative by the sum in distance(). */
static double matern_slope(double r)
{
    return -5.0 / 6 * (1 + r) * exp(-r);
}

static double correlation(const gaussian *g, const position *a, const position *b)
{
    return a->space == b->space ? matern(distance(g, a, b)) : 0;
}

static double noise_of(const gaussian *g)
{
    return NOISE * exp(g->noise.value) + 1e-4;
}

/* A step of forward substitution: x[i], where the factor times x is b, and x is 0 before `first`.
 */
static double substitute(const gaussian *g, const double *x, int first, int i, double b)
{
    return (b - gt_dot(&g->factor[i][first], &x[first], i - first)) / g->factor[i][i];
}

/* A position's row of the factor, against the first `count` points. Returns the variance left. */
static double solve(const gaussian *g, const position *p, int count, double *row)
{
    for (int i = 0; i < count; i++)
        row[i] = p->space != g->points[i].space
                     ? 0
                     : substitute(g, row, 0, i, correlation(g, p, &g->points[i]));
    return fmax(1 - gt_dot(row, row, count), 1e-9);
}

static void extend_factor(gaussian *g, int i)
{
    g->factor[i][i] = sqrt(solve(g, &g->points[i], i, g->factor[i]) + noise_of(g));
}

static void factorize(gaussian *g)
{
    for (int space = 0; space < g->space_count; space++)
        for (int d = 0, count = g->spaces[space].dimensions; d < count; d++)
            g->weights[space][d] = (float)(WEIGHT_SUM / count * exp(g->relevance[space][d].value));
    for (int i = 0; i < g->known; i++) {
        extend_factor(g, i);
        g->whitened[i] = substitute(g, g->whitened, 0, i, g->values[i]);
    }
    g->variance = gt_dot(g->whitened, g->whitened, g->known) / g->known + 1e-8;
}

/* Row i becomes column i of the factor's inverse, from the diagonal down. */
static void invert(gaussian *g)
{
    for (int i = 0; i < g->known; i++) {
        double *column = g->inverse[i];
        for (int j = i; j < g->known; j++)
            column[j] = substitute(g, column, i, j, i == j);
    }
}

static void climb(setting *s, double gradient, double prior_spread)
{
    gradient -= s->value / (prior_spread * prior_spread);
    s->momentum = 0.5 * s->momentum + 0.5 * gradient;
    s->magnitude = 0.9 * s->magnitude + 0.1 * gradient * gradient;
    s->value += STEP * s->momentum / (sqrt(s->magnitude) + 0.1);
}

/* One step up the marginal likelihood, whose gradient is tr((a a' / variance - K^-1) dK) / 2. */
static void improve(gaussian *g)
{
    double gradients[SEARCH_MAX_SPACES][SEARCH_MAX_DIMENSIONS] = {0},
           solved[GAUSSIAN_MAX_KNOWN] = {0}, noise_gradient = 0;
    invert(g);
    for (int i = 0; i < g->known; i++) {
        const position *a = &g->points[i];
        solved[i] = gt_dot(&g->inverse[i][i], &g->whitened[i], g->known - i);
        for (int j = 0; j <= i; j++) {
            const position *b = &g->points[j];
            if (a->space != b->space)
                continue;
            double pull = solved[i] * solved[j] / g->variance -
                          gt_dot(&g->inverse[i][i], &g->inverse[j][i], g->known - i);
            double slope = matern_slope(distance(g, a, b)) * pull;
            noise_gradient += i == j ? pull / 2 * noise_of(g) : 0;
            for (int d = 0; d < a->dimensions; d++)
                gradients[a->space][d] += slope * g->weights[a->space][d] * gap(a, b, d);
        }
    }
    climb(&g->noise, noise_gradient, NOISE_SPREAD);
    for (int space = 0; space < g->space_count; space++)
        for (int d = 0; d < g->spaces[space].dimensions; d++)
            climb(&g->relevance[space][d], gradients[space][d], WEIGHT_SPREAD);
}

void gaussian_clear(gaussian *g, const search_space *spaces, int space_count)
{
    g->space_count = space_count;
    g->spaces = spaces;
    g->known = g->count = 0;
}

void gaussian_add(gaussian *g, const search_point *point, double value)
{
    if (g->known == GAUSSIAN_MAX_KNOWN)
        return;
    g->points[g->known] = position_of(g, point);
    g->values[g->known] = value;
    g->count = ++g->known;
}

void gaussian_fit(gaussian *g, int steps)
{
    factorize(g);
    for (int i = 0; i < steps; i++) {
        improve(g);
        factorize(g);
    }
}

void gaussian_add_pending(gaussian *g, const search_point *point)
{
    if (g->count == GAUSSIAN_MAX_POINTS)
        return;
    g->points[g->count] = position_of(g, point);
    extend_factor(g, g->count++);
}

void gaussian_predict(const gaussian *g, const search_point *point, double *mean, double *deviation)
{
    double row[GAUSSIAN_MAX_POINTS] = {0};
    position p = position_of(g, point);
    *deviation = sqrt(g->variance * solve(g, &p, g->count, row));
    *mean = gt_dot(row, g->whitened, g->known);
}
