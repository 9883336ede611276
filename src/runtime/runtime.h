/* The insides of contexts and plans, for the library and the tool. */
#ifndef GT_RUNTIME_H
#define GT_RUNTIME_H

#include "runtime/kernels.h"
#include "runtime/select.h"
#include "runtime/trust.h"

#include <pthread.h>
#include <stdatomic.h>

enum { GT_PLAN_CACHE_SETS = 256, GT_PLAN_CACHE_WAYS = 4 };

struct gt_context {
    gt_device device;
    gt_kernels kernels;
    gt_trust trust;
    bool tests_kernels; /* the tool makes its own checks */
    /* Over the fields down to the plan cache. It is never held while loading or compiling. */
    pthread_mutex_t lock;
    gt_catalog catalog;
    gt_template *copy, *released; /* see copy.h and released.h; read when first needed */
    bool has_warned_of_release;
    unsigned sources; /* the gt_profile_source bits that are still to be read */
    bool has_planned;
    bool recording;
    gt_failure preload_failure; /* since gt_context_wait() */

    /* The one-call forms' plans, each set's most recently used first. */
    pthread_mutex_t cache_lock;
    gt_plan *cache[GT_PLAN_CACHE_SETS][GT_PLAN_CACHE_WAYS];
    unsigned cache_clearings;
};

typedef struct gt_launches {
    gt_launch *all;
    int count;
} gt_launches;

struct gt_plan {
    gt_context *context;
    atomic_int users;
    gt_problem problem, scaling_problem;
    bool swapped; /* the caller's A is our B */
    gt_config config, scaling_config;
    gt_match match;
    gt_launches product;
    gt_launches scaling; /* for alpha = 0, when A and B must not be read */
    int copies;          /* 1 if both of those begin by copying C to D, and otherwise 0 */
    size_t workspace;
    size_t bytes[GT_OPERAND_COUNT];   /* that each buffer must hold */
    int64_t aligns[GT_OPERAND_COUNT]; /* and be aligned to */
    struct gt_tally *tally;           /* counts its runs for GEMMTUNE_RECORD, or NULL */
    char *params, *reason;
};

/* A context with no profiles yet, and a folder of the user's templates unless that is NULL. */
gt_status gt_context_for_tool(gt_context **context, const gt_device_info *info,
                              const char *templates);

/* Reads the search path, once. The caller holds the lock. */
void gt_context_ready(gt_context *context);

/* All that is asked of a plan, checked, and referring to nothing of the caller's. */
typedef struct gt_request {
    gt_problem problem; /* in normal form */
    bool swapped;
    gt_plan_options options;
    gt_choice choice; /* with no template, selection chooses */
    bool is_preload;  /* only its kernels are wanted */
} gt_request;

/* The options and the choice may be NULL. Of a choice, only the config and the match are read. */
gt_status gt_request_read(gt_context *context, const gt_problem *problem, const gt_choice *choice,
                          const gt_plan_options *options, gt_request *request);
gt_status gt_request_plan(gt_context *context, const gt_request *request, gt_plan **plan);

/* gt_plan_new() and gt_plan_start() for one choice, with no other to fall back on. */
gt_status gt_plan_from_choice(gt_context *context, const gt_problem *problem,
                              const gt_choice *choice, const gt_plan_options *options,
                              gt_plan **plan);
gt_status gt_plan_start_choice(gt_context *context, const gt_problem *problem,
                               const gt_choice *choice, const gt_plan_options *options,
                               gt_build **build);

/* Runs a function on the threads that build plans. At exit it is dropped, unless it has begun. */
gt_status gt_in_background(void (*job)(void *user), void *user);

/* Drops the builds that have not begun, and waits for the others. NULL means everyone's. */
void gt_context_stop_builds(gt_context *context);

/* A plan of exactly this config, for a problem in normal form. */
gt_status gt_plan_from_config(gt_context *context, const gt_problem *problem,
                              const gt_config *config, gt_plan **plan);

static inline bool gt_workspace_suits(const gt_plan *plan, uint64_t address, size_t size)
{
    return size >= plan->workspace && address % GT_WORKSPACE_ALIGN == 0;
}

/* Checks the operands and enqueues, on either backend. */
gt_status gt_plan_run(const gt_plan *plan, const gt_operands *operands, const gt_queue *queue);

/* Anything but the device's own failure stops a run before its first launch. */
static inline bool gt_may_have_written(gt_status ran)
{
    return ran == GT_OK || ran == GT_DEVICE_FAILED;
}

/* Whether a write of the result changes what the product reads, so that nobody can do it again. */
static inline bool gt_overwrites_input(const gt_problem *problem)
{
    return problem->beta && gt_problem_result(problem) == GT_C;
}

/* gt_plan_run() with a workspace of its own, taken in the queue's order. */
gt_status gt_plan_run_with_scratch(const gt_plan *plan, const gt_operands *operands,
                                   const gt_queue *queue);

/* Sets a problem's align and beta from a call's operands. With no device, their buffers are plain
 * addresses, and it cannot fail. */
gt_status gt_problem_observe(const gt_device *device, const gt_operands *operands,
                             gt_problem *problem);

/* All of that, with a cached plan. */
gt_status gt_run_once(gt_context *context, const gt_problem *problem, const gt_operands *operands,
                      const gt_queue *queue);

/* Forgets the one-call forms' plans. */
void gt_plan_cache_clear(gt_context *context);

/* The same on host memory. `touched` tells whether a failure may have changed C. */
gt_status gt_run_on_host(gt_context *context, const gt_problem *problem,
                         const gt_operands *operands, bool *touched);

/* Whether a device can use a host's arrays where they lie. `aligns` are their addresses'. */
bool gt_works_in_place(const gt_device_info *device, const gt_problem *problem,
                       const gt_matrix matrices[GT_OPERAND_COUNT],
                       const int64_t aligns[GT_OPERAND_COUNT]);

/* A problem on host memory as the device gets it: in place, or else in dense and aligned copies. */
gt_problem gt_problem_staged(const gt_problem *problem, bool in_place);

/* gt_run_on_host() with the caller's own plans. The runner is given the problem as it lies on the
 * device, observed and in normal form. If it fails before it launches anything, C is untouched. */
typedef gt_status gt_runner(void *user, const gt_problem *problem, const gt_operands *operands,
                            const gt_queue *queue);
gt_status gt_run_on_host_with(gt_context *context, const gt_problem *problem,
                              const gt_operands *operands, gt_runner *runner, void *user,
                              bool *touched);

/* Whether a separate D turns out to be C itself. */
bool gt_d_is_c(const gt_problem *problem, const gt_operands *operands, bool are_addresses);

/* Fails if a product lacks a scale that it needs, or has one that it does not take. */
gt_status gt_check_scales(const gt_problem *problem, const gt_operands *operands, bool swapped);

/* Sets, by operand, the buffers that a run uses, and leaves out C where it is D itself. Fails for
 * one that is missing, or is where the result goes. */
gt_status gt_pick_operands(const gt_problem *problem, const gt_operands *operands, bool swapped,
                           bool are_addresses, gt_buffer *picked);

/* Copy a caller's struct, from any release's header, onto this release's defaults. */
gt_status gt_read_problem(const gt_problem *given, gt_problem *problem);
gt_status gt_read_operands(const gt_operands *given, gt_operands *operands);
gt_status gt_read_weights(const gt_weights *given, gt_weights *weights);
gt_status gt_read_plan_options(const gt_plan_options *given, gt_plan_options *options);

gt_status gt_check_backend(const gt_context *context, const char *backend);

#define GT_REQUIRE(argument) GT_TRY((argument) ? GT_OK : GT_INVALID("%s is NULL", #argument))

#endif
