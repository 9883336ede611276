/* Trials, and the messages in which the tuner and its workers speak of them. Both are the same
 * program, so the messages are plain structs. */
#ifndef TRIAL_H
#define TRIAL_H

#include "backend/vendor.h"
#include "check/check.h"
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

/* A problem of any kind. Bytes that its kind does not use are zero. */
typedef union any_problem {
    int64_t numbers[32];
    gt_problem gemm;
} any_problem;

/* The first message to a worker. */
typedef struct worker_setup {
    gt_device_info device;
    bool runs; /* else it only compiles */
    char kind[GT_NAME_SIZE];
    char path[PATH_MAX]; /* where that kind finds its templates; may be empty */
    bool with_vendor;
} worker_setup;

typedef enum job_kind {
    JOB_COMPILE, /* into the cache */
    JOB_TRIAL,   /* check and time */
    JOB_COMPARE, /* time several side by side */
    JOB_CHECK,   /* a trial's checks alone */
    JOB_VERIFY,  /* every check there is */
} job_kind;

typedef struct job {
    job_kind kind;
    any_problem problem;
    double grace; /* seconds that a run may take beyond its timeout, to set up */
    effort effort;
    pace pace;           /* of GEMMs */
    double vendor_limit; /* the vendor is timed too, unless one run would take longer than this */
    int count;
    int templates[MAX_COMPARED]; /* a config's pointer means nothing in another process */
    gt_config configs[MAX_COMPARED];
} job;

static inline bool job_checks(const job *j)
{
    return j->kind != JOB_COMPARE;
}

/* A config that the job does not check may never have run in this worker. */
static inline effort job_effort(const job *j)
{
    effort e = j->effort;
    e.is_cold = !job_checks(j);
    return e;
}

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
    gt_vendor vendor;
    timing vendor_timing; /* zero unless it was timed */
    double error;
    char detail[TRIAL_DETAIL_SIZE];
} reply;

trial trial_from_reply(const gt_config *config, const reply *reply);

/* ---- Kinds of problem ---- */

/* A config on a problem. */
typedef struct check_case {
    any_problem problem;
    gt_config config;
} check_case;

enum { MAX_CHECK_CASES = 2 };

/* All that the tuner and the workers know of GEMM, or of a user's kernel. `self` is the kind's own
 * data: in a worker, what open() made; in the tuner, what the workers' settings give. */
typedef struct problem_kind {
    const char *name;
    void (*inputs)(const void *self, const any_problem *problem, const gt_device_info *device,
                   gt_inputs *inputs);
    /* What JOB_VERIFY runs besides the config itself, so that it can be compiled ahead. Returns how
     * many. NULL where there is nothing. */
    int (*check_cases)(const check_case *checked, const gt_device_info *device,
                       check_case cases[MAX_CHECK_CASES]);

    /* In a worker, which never frees `self`. Only the one that runs calls more than open(). */
    gt_status (*open)(const worker_setup *setup, void **self, const gt_templates **templates);
    /* Gets ready to check or time a job's configs. It may compile. */
    gt_status (*prepare)(void *self, const job *job);
    gt_status (*check)(void *self, const job *job, verdict *verdict);
    gt_status (*time)(void *self, const job *job, reply *reply);
    /* Ends a job. After a failure the operands may be `spoilt`, and must be made anew. */
    void (*finish)(void *self, bool spoilt);
} problem_kind;

/* Drivers hold on to memory for each kernel, so a kind calls this between jobs. */
void unload_if_many(gt_kernels *kernels);

gt_status job_recipe(const job *job, const problem_kind *kind, const void *self,
                     const gt_device_info *device, gt_recipe *recipe);

/* ---- worker.c ---- */

/* The command that makes this program a worker, and the descriptor that it listens on. */
#define WORKER_COMMAND "__worker"
enum { WORKER_SOCKET = 3 };

/* Serves jobs of the kind that the setup names. The list ends with NULL. */
int worker_serve(const problem_kind *const *kinds);

/* The program's own: it calls that with every kind that it has. */
int worker_main(void);

#endif
