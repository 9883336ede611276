/* A sweep: every valid config of some templates, checked and timed, with no finals. */
#ifndef SWEEP_H
#define SWEEP_H

#include "problem/workload.h"
#include "tuner/tuning.h"

typedef struct sweep_row {
    const gt_problem *problem;
    trial trial;
    bool done;
} sweep_row;

/* Starts zeroed but for its catalog. The rows go by problem, template and parameters, and the
 * caller frees them. */
typedef struct sweep {
    sweep_row *rows;
    int count;
    tuner tuner;
    const gt_catalog *catalog;
} sweep;

/* Lists a row for each valid config of each problem, up to a limit. The tuner's settings must have
 * the workers' and the restriction, and the workload must outlive the sweep. */
gt_status sweep_list(sweep *sweep, const gt_workload *workload);

/* Tries the rows until a signal comes. A tuning's `part` is its problem's number of rows. */
gt_status sweep_run(sweep *sweep);

#endif
