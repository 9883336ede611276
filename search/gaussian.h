/* Gaussian-process regression over search points. Points of different spaces are unrelated. Within
 * a space each dimension has a weight, which is learnt: how much a step along it matters. */
#ifndef SEARCH_GAUSSIAN_H
#define SEARCH_GAUSSIAN_H

#include "search/search.h"

enum { GAUSSIAN_MAX_KNOWN = 112, GAUSSIAN_MAX_POINTS = GAUSSIAN_MAX_KNOWN + 40 };

typedef struct position {
    int space, dimensions;
    float at[SEARCH_MAX_DIMENSIONS]; /* from 0 to 1 */
} position;

/* A logarithm that is tuned by gradient steps, with the running averages that scale them. */
typedef struct setting {
    double value, momentum, magnitude;
} setting;

/* Starts zeroed. */
typedef struct gaussian {
    const search_space *spaces;
    int space_count;
    int known, count; /* the points with values, and those with the pending ones */
    position points[GAUSSIAN_MAX_POINTS];
    double values[GAUSSIAN_MAX_POINTS];

    setting relevance[SEARCH_MAX_SPACES][SEARCH_MAX_DIMENSIONS], noise;
    float weights[SEARCH_MAX_SPACES][SEARCH_MAX_DIMENSIONS];
    double variance;
    double factor[GAUSSIAN_MAX_POINTS][GAUSSIAN_MAX_POINTS]; /* Cholesky's, lower */
    double whitened[GAUSSIAN_MAX_POINTS];
    double inverse[GAUSSIAN_MAX_KNOWN][GAUSSIAN_MAX_KNOWN];
} gaussian;

/* Forgets the points, and keeps what was learnt about the dimensions. */
void gaussian_clear(gaussian *model, const search_space *spaces, int space_count);

/* Values have a prior mean of zero. Points past the limit are ignored. */
void gaussian_add(gaussian *model, const search_point *point, double value);

/* Improves the weights by so many steps, and gets ready to predict. */
void gaussian_fit(gaussian *model, int steps);

/* After the fit: a point whose value is on its way. Near it, there is less left to learn. */
void gaussian_add_pending(gaussian *model, const search_point *point);

void gaussian_predict(const gaussian *model, const search_point *point, double *mean,
                      double *deviation);

#endif
