/* Fits the constants of the templates' estimates to a run's trials, so that tuning some problems
 * improves the choice for all others. A fit owns its copy of the trials. */
#ifndef FIT_H
#define FIT_H

#include "runtime/catalog.h"

typedef struct fit fit;

/* NULL for want of memory, which the other functions accept. The catalog must outlive the fit,
 * which changes its templates' constants. */
fit *fit_new(const gt_catalog *catalog);
void fit_free(fit *fit);

/* A trial that passed, timed as applications run. */
void fit_add(fit *fit, const gt_problem *problem, const gt_config *config, double seconds);

/* Fits, for about so many seconds at most, each template that has enough new trials; with `last`,
 * any at all. New constants are taken only if they do better on problems that they have not seen.
 */
void fit_update(fit *fit, double seconds, bool last);

typedef struct fit_result {
    const gt_template *template;
    int trials, problems;
    double error_before, error; /* the typical relative error in telling good configs apart */
} fit_result;

/* The templates whose constants have changed. Returns how many. */
int fit_results(const fit *fit, fit_result results[GT_MAX_TEMPLATES]);

/* Puts their constants in a profile. */
gt_status fit_put(const fit *fit, gt_profile *profile);

#endif
