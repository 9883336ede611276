/* Nonlinear least squares, by Levenberg and Marquardt's method. It knows nothing of estimates. */
#ifndef LEAST_SQUARES_H
#define LEAST_SQUARES_H

enum { MAX_UNKNOWNS = 80 };

typedef struct least_squares {
    int unknowns, count;
    void (*residuals)(void *user, const double *x, double *residuals);
    void *user;
    const double *prior; /* where an unknown stays if the residuals say nothing of it */
    double stiffness;    /* the cost of a unit's distance from there */
} least_squares;

/* Improves x until it stops gaining or the time, by gt_now(), has come. For want of memory it stays
 * as it is. */
void least_squares_solve(const least_squares *problem, double *x, double until);

#endif
