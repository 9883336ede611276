#include "tuner/least_squares.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 60, MAX_RETRIES = 8 };
/* The residuals come from integer arithmetic, so slopes are taken over a wide step. */
static const double SLOPE_STEP = 0.03, LONGEST_STEP = 1, LEAST_GAIN = 0.002;

typedef double matrix[MAX_UNKNOWNS][MAX_UNKNOWNS + 1]; /* with the right-hand side */

static double cost_at(const least_squares *p, const double *x, double *residuals)
{
    p->residuals(p->user, x, residuals);
    double cost = gt_dot(residuals, residuals, p->count);
    for (int i = 0; i < p->unknowns; i++)
        cost += p->stiffness * pow(x[i] - p->prior[i], 2);
    return cost;
}

static void linearise(const least_squares *p, double *x, const double *residuals, double *slopes,
                      matrix normal)
{
    for (int i = 0; i < p->unknowns; i++) {
        double *own = slopes + (size_t)i * (size_t)p->count, before = x[i];
        x[i] += SLOPE_STEP;
        p->residuals(p->user, x, own);
        x[i] = before;
        for (int at = 0; at < p->count; at++)
            own[at] = (own[at] - residuals[at]) / SLOPE_STEP;
        for (int j = 0; j <= i; j++)
            normal[i][j] = normal[j][i] =
                gt_dot(own, slopes + (size_t)j * (size_t)p->count, p->count);
        normal[i][i] += p->stiffness;
        normal[i][p->unknowns] =
            -gt_dot(own, residuals, p->count) - p->stiffness * (x[i] - p->prior[i]);
    }
}

/* The matrix is positive definite, so elimination needs no pivots. */
static void take_step(int n, matrix normal, double damping, const double *x, double *next)
{
    matrix a;
    memcpy(a, normal, sizeof a);
    for (int i = 0; i < n; i++)
        a[i][i] += damping;
    for (int i = 0; i < n; i++) {
        for (int row = 0; row < n; row++) {
            double factor = row == i ? 0 : a[row][i] / a[i][i];
            for (int column = i; column <= n; column++)
                a[row][column] -= factor * a[i][column];
        }
    }
    for (int i = 0; i < n; i++)
        next[i] = x[i] + fmax(-LONGEST_STEP, fmin(a[i][n] / a[i][i], LONGEST_STEP));
}

void least_squares_solve(const least_squares *p, double *x, double until)
{
    size_t count = (size_t)p->count;
    double *residuals = calloc((size_t)(p->unknowns + 1) * count + 1, sizeof *residuals);
    if (!residuals)
        return;
    double cost = cost_at(p, x, residuals), damping = cost / 30, next[MAX_UNKNOWNS];
    matrix normal = {{0}};
    for (int step = 0, idle = 0; step < MAX_STEPS && idle < 3 && gt_now() < until; step++) {
        double next_cost = INFINITY;
        linearise(p, x, residuals, residuals + count, normal);
        for (int retry = 0; retry < MAX_RETRIES && !(next_cost < cost); retry++) {
            take_step(p->unknowns, normal, damping, x, next);
            next_cost = cost_at(p, next, residuals);
            damping *= next_cost < cost ? 0.25 : 5;
        }
        if (!(next_cost < cost))
            break;
        idle = next_cost > cost * (1 - LEAST_GAIN) ? idle + 1 : 0;
        cost = next_cost;
        memcpy(x, next, (size_t)p->unknowns * sizeof *x);
    }
    free(residuals);
}
