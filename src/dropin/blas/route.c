/* Sends each call to the device, or to the next BLAS if that is faster or the device fails. */
#include "dropin/blas/call.h"

#include "runtime/runtime.h"

#include <stdlib.h>

static const gt_dtype dtypes[GT_BLAS_TYPES] = {GT_F32, GT_F64, GT_C32, GT_C64};

/* BLAS has no handle to keep these in. */
static struct {
    double min_flops;
    gt_context *context;
    char failure[GT_MESSAGE_SIZE]; /* why there is no context */
    atomic_bool forked, broken, warned;
} blas = {.min_flops = 1e8};

static void read_threshold(void)
{
    const char *text = gt_environment("GEMMTUNE_BLAS_MIN_FLOPS");
    char *end = NULL;
    double flops = text ? strtod(text, &end) : blas.min_flops;
    if ((end && *end) || !(flops >= 0))
        fprintf(stderr,
                "gemmtune: warning: GEMMTUNE_BLAS_MIN_FLOPS is not a number, and is ignored\n");
    else
        blas.min_flops = flops;
}

static void note_fork(void)
{
    blas.forked = true;
}

static void open_device(void)
{
    const char *device = gt_environment("GEMMTUNE_DEVICE");
    pthread_atfork(NULL, NULL, note_fork);
    if (gt_context_open(&blas.context, device ? device : "0") != GT_OK)
        snprintf(blas.failure, sizeof blas.failure, "%s", gt_last_message());
}

static gt_scalar scalar_at(gt_blas_type type, const void *address)
{
    const float *single = address;
    const double *wide = address;
    switch (type) {
    case GT_BLAS_S:
        return (gt_scalar){single[0], 0};
    case GT_BLAS_D:
        return (gt_scalar){wide[0], 0};
    case GT_BLAS_C:
        return (gt_scalar){single[0], single[1]};
    default:
        return (gt_scalar){wide[0], wide[1]};
    }
}

static gt_status run_on_device(const gt_problem *problem, const gt_operands *operands,
                               bool *touched)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    *touched = false;
    if (blas.forked)
        return GT_FAIL(GT_NO_DEVICE, "a forked process cannot use its parent's device");
    pthread_once(&once, open_device);
    if (!blas.context)
        return GT_FAIL(GT_NO_DEVICE, "%s", blas.failure);
    if (blas.broken)
        return GT_FAIL(GT_DEVICE_FAILED, "the device has failed");
    gt_status status = gt_run_on_host(blas.context, problem, operands, touched);
    if (status == GT_DEVICE_FAILED)
        blas.broken = true;
    return status;
}

_Noreturn static void give_up(const char *cause, const char *reason)
{
    fprintf(stderr, "gemmtune: %s. BLAS cannot return an error, and %s: aborting\n", cause, reason);
    abort();
}

void gt_blas_route(const gt_blas_call *c)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    gt_problem problem = GT_PROBLEM_INIT(dtypes[c->type], c->m, c->n, c->k);
    pthread_once(&once, read_threshold);
    if (!c->m || !c->n || (gt_problem_flops(&problem) < blas.min_flops && gt_blas_forward(c)))
        return;
    problem.layout = GT_COL_MAJOR;
    problem.transa = c->transa;
    problem.transb = c->transb;
    problem.lda = c->lda;
    problem.ldb = c->ldb;
    problem.ldc = c->ldc;
    gt_operands operands = {.size = sizeof operands,
                            .alpha = scalar_at(c->type, c->alpha),
                            .beta = scalar_at(c->type, c->beta),
                            .a = {(void *)c->a, 0},
                            .b = {(void *)c->b, 0},
                            .c = {c->c, 0}};
    bool touched;
    if (run_on_device(&problem, &operands, &touched) == GT_OK)
        return;

    char cause[GT_MESSAGE_SIZE];
    snprintf(cause, sizeof cause, "%s", gt_last_message());
    if (touched && (operands.beta.real != 0 || operands.beta.imag != 0))
        give_up(cause, "C is partly overwritten");
    /* First, since the next BLAS may call back into us. */
    bool warns = !atomic_exchange(&blas.warned, true);
    if (!gt_blas_forward(c))
        give_up(cause, "the process has no other BLAS");
    if (warns)
        fprintf(stderr, "gemmtune: warning: %s; using the next BLAS\n", cause);
}
