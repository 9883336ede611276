/* The tuner: spends a budget on a workload, and saves each problem's checked winner. */
#ifndef TUNER_H
#define TUNER_H

#include "problem/workload.h"
#include "tuner/space.h"
#include "tuner/store.h"

typedef enum outcome_kind {
    OUTCOME_UNTUNED, /* the budget did not reach it */
    OUTCOME_FAILED,  /* nothing that was tried works */
    OUTCOME_TUNED,
} outcome_kind;

typedef struct outcome {
    outcome_kind kind;
    winner winner;
    double default_seconds; /* beside the winner's; 0 if it was not timed */
    bool kept;              /* the winner was in the profile already */
    bool noisy;
    char why[TRIAL_DETAIL_SIZE + 200]; /* it failed */
} outcome;

typedef struct progress {
    const gt_problem *problem;
    int number, count; /* from 1 */
    int trials;
    double best_seconds; /* or 0 */
    double elapsed, left;
} progress;

typedef struct tuner_observer {
    void (*tick)(void *user, const progress *progress);
    void (*trial)(void *user, const progress *progress, const trial *trial);
    void (*finished)(void *user, const progress *progress, const outcome *outcome);
    void *user;
} tuner_observer;

typedef struct tuner_settings {
    const gt_catalog *catalog;
    const restriction *restriction;
    const gt_workload *workload;
    store *store;
    double started, budget; /* by gt_now(), and in seconds */
    double timeout;
    int trials; /* for a problem; 0 for no limit */
    int strategy, jobs;
    uint64_t seed;
    bool fresh, verbose;
    tuner_observer observer;
} tuner_settings;

/* A rough time for a problem, from the device's ratings alone. */
double problem_cost(const gt_problem *problem, const gt_device_info *device);

/* Gives an outcome for each problem of the workload. It fails only if the run cannot go on: no
 * worker starts, or the profile cannot be saved. */
gt_status tune(const tuner_settings *settings, outcome *outcomes);

#endif
