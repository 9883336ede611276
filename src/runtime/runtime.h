/* The insides of contexts and plans, for the library and the tool. */
#ifndef GT_RUNTIME_H
#define GT_RUNTIME_H

#include "runtime/kernels.h"
#include "runtime/select.h"

#include <pthread.h>
#include <stdatomic.h>

enum { GT_PLAN_CACHE_SETS = 256, GT_PLAN_CACHE_WAYS = 4 };

struct gt_context {
    gt_device device;
    pthread_mutex_t lock; /* over the fields down to the plan cache */
    gt_catalog catalog;
    gt_kernels kernels;
    unsigned sources; /* the gt_profile_source bits that are still to be read */
    bool has_planned;
    bool recording;

    /* The one-call forms' plans, each set's most recently used first. */
    pthread_mutex_t cache_lock;
    gt_plan *cache[GT_PLAN_CACHE_SETS][GT_PLAN_CACHE_WAYS];
};

typedef struct gt_launches {
    gt_launch *all;
    int count;
} gt_launches;

struct gt_plan {
    gt_context *context;
    atomic_int users;
    gt_problem problem;
    bool swapped; /* the caller's A is our B */
    gt_config config;
    gt_match match;
    gt_launches product;
    gt_launches scaling; /* for alpha = 0, when A and B must not be read */
    size_t workspace;
    size_t bytes[GT_WORKSPACE + 1];   /* that each buffer must hold */
    int64_t aligns[GT_WORKSPACE + 1]; /* and be aligned to */
    struct gt_tally *tally;           /* counts its runs for GEMMTUNE_RECORD, or NULL */
    char *params, *reason;
};

/* A context with no profiles yet, and a folder of the user's templates unless that is NULL. */
gt_status gt_context_for_tool(gt_context **context, const gt_device_info *info,
                              const char *templates);

/* Reads the search path, once. The caller holds the lock. */
void gt_context_ready(gt_context *context);

/* A plan of exactly this config, for a problem in normal form. */
gt_status gt_plan_from_config(gt_context *context, const gt_problem *problem,
                              const gt_config *config, gt_plan **plan);

/* Checks the operands and enqueues, on either backend. */
gt_status gt_plan_run(const gt_plan *plan, const gt_operands *operands, const gt_queue *queue);

/* The same with a cached plan, and scratch of its own. */
gt_status gt_run_once(gt_context *context, const gt_problem *problem, const gt_operands *operands,
                      const gt_queue *queue);

/* Forgets the one-call forms' plans. */
void gt_plan_cache_clear(gt_context *context);

/* The same on host memory. `touched` tells whether a failure may have changed C. */
gt_status gt_run_on_host(gt_context *context, const gt_problem *problem,
                         const gt_operands *operands, bool *touched);

/* Checks a public struct's size: too small was never initialised, and what a newer header adds must
 * still be zero. */
gt_status gt_check_struct(const void *given, size_t known_size, const char *name);

gt_status gt_check_backend(const gt_context *context, const char *backend);

#define GT_REQUIRE(argument)                                                                       \
    GT_TRY((argument) ? GT_OK : GT_FAIL(GT_INVALID_ARGUMENT, "%s is NULL", #argument))

#endif
