/* The workers: compilers that fill the cache, and one runner that checks and times. They are
 * watched, and replaced when they die or hang. No call waits past the time that it is given. */
#ifndef WORKERS_H
#define WORKERS_H

#include "trial/trial.h"

enum { MAX_JOBS = 256 };

typedef struct workers workers;

typedef struct workers_settings {
    /* These must outlive the workers. */
    const gt_device_info *device;
    const gt_templates *templates;
    const kernel_manifest *manifest; /* that the templates belong to; NULL for GEMM */
    int jobs;
    double timeout; /* for a run; 0 to go by the estimates */
    bool verbose;
} workers_settings;

/* The CPUs that this process may use, up to MAX_JOBS. */
int workers_allowed_cpus(void);

gt_status workers_new(const workers_settings *settings, workers **workers);
void workers_free(workers *workers);

/* Why no worker can be had, or NULL. */
const char *workers_failure(const workers *workers);

/* Whether a compiler would soon be idle; whether the runner would. */
bool workers_have_room(const workers *workers);
bool workers_want_compiled(const workers *workers);

bool workers_have_compiled(const workers *workers, const gt_problem *problem,
                           const gt_config *config);

/* How many submitted trials have not been collected. */
int workers_pending(const workers *workers);

void workers_submit(workers *workers, const gt_problem *problem, const gt_config *config);
void workers_submit_job(workers *workers, const job *job);

/* Only compiles, ahead of need. */
void workers_prefetch(workers *workers, const gt_problem *problem, const gt_config *config);

/* Waits for a prefetch to end, so that the runner does not compile the same again. */
void workers_await(workers *workers, const gt_problem *problem, const gt_config *config,
                   double until);

/* Waits until something happens, and says whether that was the end of a trial. */
bool workers_collect(workers *workers, effort effort, double until, trial *trial);

/* Drops the submitted trials. */
void workers_abandon(workers *workers);

/* Has the runner do one job of any kind. False if the time ran out first. */
bool workers_call(workers *workers, job *job, double until, reply *reply);

#endif
