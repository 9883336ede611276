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
    const problem_kind *kind;
    const void *self; /* the kind's */
    const char *path; /* as in worker_setup; or NULL */
    bool with_vendor;
    int jobs;
    double timeout; /* for a run; 0 to go by the estimates */
    bool verbose;
} workers_settings;

gt_status workers_new(const workers_settings *settings, workers **workers);
void workers_free(workers *workers);

/* Why no worker can be had, or NULL. */
const char *workers_failure(const workers *workers);

/* Whether a compiler would soon be idle; whether the runner would. */
bool workers_have_room(const workers *workers);
bool workers_want_compiled(const workers *workers);

/* What a compile has lately taken, in seconds; a guess until one has ended. */
double workers_compile_seconds(const workers *workers);

typedef enum compile_state { NOT_COMPILED, BEING_COMPILED, COMPILED } compile_state;
compile_state workers_compile_state(const workers *workers, const any_problem *problem,
                                    const gt_config *config);

/* How many submitted trials have not been collected. */
int workers_pending(const workers *workers);

void workers_submit(workers *workers, const job *job);

/* How many compiles wait for a compiler. */
int workers_backlog(const workers *workers);

/* Only compiles, ahead of need: after those that wait, or if it is `urgent` before them. */
void workers_prefetch(workers *workers, const any_problem *problem, const gt_config *config,
                      bool urgent);

/* Compiles that someone waits for. It starts zeroed. */
typedef struct awaited {
    gt_hash kernels[64];
    int count;
} awaited;

/* Prefetches a config as one of them, unless it is compiled. Says whether that takes a compile that
 * nobody had asked for. */
bool workers_queue(workers *workers, const any_problem *problem, const gt_config *config,
                   awaited *awaited);

/* Forgets those that have ended, and returns how many are left. */
int workers_awaited_left(const workers *workers, awaited *awaited);

/* Deals with what has happened, or waits for something to until that time. */
void workers_wait(workers *workers, double until);

/* Sees a prefetched compile done, so that the runner does not do it. */
void workers_await(workers *workers, const any_problem *problem, const gt_config *config,
                   double until);

/* Waits until something happens, and says whether that was the end of a trial. */
bool workers_collect(workers *workers, effort effort, double until, trial *trial);

/* Whether a submitted trial is past its compile, and not yet collected. */
bool workers_have_runs(const workers *workers);

/* The configs of the submitted trials whose compiles have begun or ended. Returns how many. */
int workers_unfinished(const workers *workers, gt_config *configs, int most);

/* How long the runner has worked, and how many compiles have ended. */
double workers_busy_seconds(const workers *workers);
int workers_compile_count(const workers *workers);

/* Drops the submitted trials. */
void workers_abandon(workers *workers);

/* Has the runner do one job of any kind. False if the time ran out first. */
bool workers_call(workers *workers, job *job, double until, reply *reply);

#endif
