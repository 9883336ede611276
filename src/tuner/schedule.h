/* Spends a budget on a workload of GEMMs, and saves each problem's checked winner. */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "problem/workload.h"
#include "tuner/advice.h"

/* What has come of one item of the workload. */
typedef struct result {
    const gt_workload_item *item;
    outcome_kind kind;
    winner *winners; /* one; or for a range, one for each size, smallest first */
    int count;
    int kernels; /* that a range's winners need */
    int trials;
    bool complete; /* more time would not help */
    bool busy;     /* it is being tuned, or waits for its checks */
    first_choice current;
    double spent; /* seconds, in earlier runs too */
    int number;   /* from 1, in the order that they were reached */
} result;

/* Called by the tuner's observer's `user`. */
typedef struct schedule_observer {
    void (*saved)(void *user, const result *result);
    void (*failed)(void *user, const result *result, const tally *tally);
} schedule_observer;

/* Starts zeroed but for the first four fields, and is freed in any case. The tuner needs only its
 * settings, without the workers' kind. */
typedef struct schedule {
    const gt_workload *workload;
    store *store;
    schedule_observer observer;
    tuner tuner;
    adviser adviser;
    result *results; /* as the workload lists them */
    int *unreported; /* the items that are concluded, but not yet on disk */
    int unreported_count;
} schedule;

/* Takes over what an earlier run of the same command left. */
gt_status schedule_open(schedule *schedule);
void schedule_free(schedule *schedule);

/* It fails only if the run cannot go on: no worker starts, or the profile cannot be saved. */
gt_status schedule_run(schedule *schedule);

gt_status result_add_winner(result *result, const winner *winner);

/* The geometric mean of the vendor's times over ours; NAN if it has none. */
double result_speedup(const result *result);

/* Whether it was saved after so short a search that a longer one is likely to do better. */
bool result_is_barely_searched(const result *result);

#endif
