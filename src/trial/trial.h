/* Trials, and the messages in which the tuner and its workers speak of them. Both are the same
 * program, so the messages are plain structs. */
#ifndef TRIAL_H
#define TRIAL_H

#include "kernel/manifest.h"
#include "trial/timing.h"

typedef enum trial_status {
    TRIAL_OK,
    TRIAL_INVALID,
    TRIAL_COMPILE,
    TRIAL_CRASH,
    TRIAL_TIMEOUT,
    TRIAL_WRONG,
    TRIAL_STATUS_COUNT
} trial_status;

/* Ending with NULL. */
extern const char *const trial_status_names[];

enum { TRIAL_DETAIL_SIZE = 400, MAX_COMPARED = 8 };

typedef struct trial {
    gt_config config;
    trial_status status;
    timing timing;
    double error;
    char detail[TRIAL_DETAIL_SIZE]; /* why it failed */
    int64_t estimate;
} trial;

/* A search ends early once PATIENCE compiles in a row have not beaten the best by GAIN. */
enum { PATIENCE = 150 };
#define GAIN 1.005

/* How a trial is timed. `best_seconds` is 0 until one has passed. */
effort trial_effort(const gt_device_info *device, double best_seconds);

/* Adds a trial to a list of up to `most` that is kept fastest first. */
void trial_rank(trial *leaders, int *count, int most, const trial *added);

/* The first message to a worker. */
typedef struct worker_setup {
    gt_device_info device;
    bool runs; /* else it only compiles */
    char templates[PATH_MAX];
    char manifest[PATH_MAX]; /* of a user's kernel, whose jobs take the place of GEMM's */
} worker_setup;

typedef enum job_kind {
    JOB_COMPILE, /* into the cache */
    JOB_TRIAL,   /* check and time */
    JOB_COMPARE, /* time several side by side */
    JOB_VERIFY,  /* every check there is */
} job_kind;

typedef struct job {
    job_kind kind;
    gt_problem problem;
    kernel_sizes sizes; /* for a user's kernel, in place of the problem */
    double grace;       /* seconds that a run may take beyond its timeout, to set up */
    effort effort;
    int count;
    int families[MAX_COMPARED]; /* a config's pointer means nothing in another process */
    gt_config configs[MAX_COMPARED];
} job;

/* The recipe of a job's first config. The manifest is NULL for GEMM. */
gt_status job_recipe(const job *job, const kernel_manifest *manifest, const gt_device_info *device,
                     gt_recipe *recipe);

typedef enum reply_kind {
    REPLY_READY,   /* to the setup */
    REPLY_TO_TIME, /* wants the machine quiet, and waits for a byte in answer */
    REPLY_DONE,
} reply_kind;

typedef struct reply {
    reply_kind kind;
    trial_status status;
    bool retiring; /* the worker is spoilt or has grown large, and will exit */
    bool killed;   /* by SIGKILL or SIGTERM, from outside */
    timing timings[MAX_COMPARED];
    double error;
    char detail[TRIAL_DETAIL_SIZE];
} reply;

/* The command that makes this program a worker, and the descriptor that it listens on. */
#define WORKER_COMMAND "__worker"
enum { WORKER_SOCKET = 3 };

int worker_main(void);

#endif
