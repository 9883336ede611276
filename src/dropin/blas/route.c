/* Decides whether a BLAS call is ours, and runs it on the device. */
#include "dropin/blas/call.h"

#include "dropin/operands.h"
#include "dropin/router.h"
#include "dropin/settings.h"

#include <stdlib.h>

/* A BLAS finishes a smaller call before a device could be woken for it. */
static const double LEAST_FLOPS = 2e6;
/* Preloaded by hand, we take calls of this size that nobody measured. */
static const double UNMEASURED_FLOPS = 1e8;

static atomic_bool device_has_failed;

static gt_status open_device(void *unused, gt_context **context)
{
    (void)unused;
    char room[GT_SPEC_SIZE];
    /* Only a CPU is ever measured against a BLAS. */
    const char *spec,
        *otherwise = gt_dropin_settings()->take == GT_TAKE_MEASURED ? NULL : GT_FIRST_DEVICE;
    GT_TRY(gt_callee_find_device("", otherwise, room, &spec));
    return gt_context_open(context, spec);
}

static gt_router *new_router(const void *gemm)
{
    gt_router_setup setup = {
        .open = open_device,
        .on_host = true,
        .unmeasured_flops = gt_dropin_settings()->take == GT_TAKE_UNSET ? UNMEASURED_FLOPS : 0};
    if (gemm) {
        setup.callee.vendor = gt_vendor_of_blas(gemm, (char[GT_VENDOR_TEXT_SIZE]){0});
        gt_callee_locate(&setup.callee, gemm);
    }
    return gt_router_new(&setup);
}

/* Sums a vector whose length is 1 in 32 bits and negative in 64, which is no error in BLAS. */
static bool has_wide_integers(const void *gemm)
{
    static const double one = 1;
    static const int32_t length[] = {1, -1}, step[] = {1, 0};
    double (*sum)(const void *, const double *, const void *) = gt_symbol_near(gemm, "dasum_");
    return sum && sum(length, &one, step) == 0;
}

static bool goes_by_size(void)
{
    return gt_dropin_settings()->take == GT_TAKE_UNSET && gt_dropin_settings()->min_flops >= 0;
}

void *gt_blas_describe(const void *gemm)
{
    gt_blas_library *library = malloc(sizeof *library);
    if (library && (library->router = new_router(gemm))) {
        const gt_settings *settings = gt_dropin_settings();
        library->is_wide = has_wide_integers(gemm);
        library->least_flops = goes_by_size()                  ? settings->min_flops
                               : settings->take == GT_TAKE_ALL ? 0
                                                               : LEAST_FLOPS;
        return library;
    }
    free(library);
    return NULL;
}

static const char ALONE[] = "the process has no other BLAS";

_Noreturn static void give_up(const char *reason)
{
    fprintf(stderr, "gemmtune: %s. BLAS cannot return an error, and %s: aborting\n",
            gt_last_message(), reason);
    abort();
}

static gt_router *lone_router;

static void make_lone_router(void)
{
    if ((lone_router = new_router(NULL)))
        return;
    (void)GT_NO_MEMORY;
    give_up(ALONE);
}

/* The route's plan, unless the driver gave the operands another alignment than they have here. */
static gt_status run_staged(void *user, const gt_problem *problem, const gt_operands *operands,
                            const gt_queue *queue)
{
    const gt_plan *plan = user;
    return gt_problem_compare(problem, &plan->problem) == 0
               ? gt_plan_run_with_scratch(plan, operands, queue)
               : gt_run_once(plan->context, problem, operands, queue);
}

typedef struct product {
    gt_router *router;
    gt_problem problem;
    gt_operands operands;
} product;

/* With no plan it waits for one. It fails only where the next BLAS can still compute C. */
static gt_status run(const product *p, const gt_plan *plan)
{
    const gt_problem *problem = &p->problem;
    const gt_operands *operands = &p->operands;
    gt_context *context;
    bool touched;
    GT_TRY(gt_router_context(p->router, &context));
    if (device_has_failed)
        return GT_FAIL(GT_DEVICE_FAILED, "the device has failed");
    gt_status status =
        plan ? gt_run_on_host_with(context, problem, operands, run_staged, (void *)plan, &touched)
             : gt_run_on_host(context, problem, operands, &touched);
    if (status == GT_DEVICE_FAILED)
        device_has_failed = true;
    if (status != GT_OK && touched && gt_overwrites_input(problem))
        give_up("C is partly overwritten");
    return status;
}

static bool run_plan(void *p, const gt_plan *plan, gt_status *status)
{
    return (*status = run(p, plan)) == GT_OK;
}

/* Takes the call whatever was measured, and waits for its kernel. */
static bool take_now(const product *p, bool is_alone)
{
    bool taken = run(p, NULL) == GT_OK;
    if (!taken && is_alone)
        give_up(ALONE);
    if (!taken)
        gt_router_warn(p->router, gt_last_message());
    gt_router_count(p->router, &p->problem, taken);
    return taken;
}

bool gt_blas_take(gt_blas_library *next, const gt_blas_call *c)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    bool by_rule = next && !goes_by_size();
    product p;
    p.problem = gt_blas_problem(gt_blas_dtypes[c->type], GT_COL_MAJOR, c->transa, c->transb, c->m,
                                c->n, c->k, c->lda, c->ldb, c->ldc);
    bool is_empty = gt_problem_is_empty(&p.problem);
    if (!is_empty)
        gt_operands_from_pointers(&p.problem, &p.operands, c->alpha, c->a, c->b, c->beta, c->c);
    if (by_rule ? !gt_call_multiplies(&p.problem, &p.operands) : is_empty) {
        gt_ledger_pass(GT_PASS_ARGUMENTS);
        return false;
    }
    if (!next)
        pthread_once(&once, make_lone_router);
    p.router = next ? next->router : lone_router;
    return by_rule ? gt_router_serve(p.router, &p.problem, run_plan, &p) : take_now(&p, !next);
}
