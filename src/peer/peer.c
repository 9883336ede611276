#include "peer/peer.h"

#include "backend/cuda_libraries.h"
#include "base/numbers.h"
#include "base/text.h"
#include "dropin/settings.h"

#include <stdlib.h>

enum { CUBLAS, CUBLAS_FIRST, CLBLAST, BLAS };
const char *const peer_names[] = {[CUBLAS] = "cublas",
                                  [CUBLAS_FIRST] = "cublas-first",
                                  [CLBLAST] = "clblast",
                                  [BLAS] = "blas",
                                  NULL};

gt_status peer_find(const char *name, int *which)
{
    return gt_parse_word("the peer", peer_names,
                         gt_same_word(name, "cublaslt") ? peer_names[CUBLAS] : name, which);
}

static gt_status find_kind(peer *p, const char *name)
{
    int which;
    GT_TRY(peer_find(name, &which));
    p->name = peer_names[which];
    p->most_variants = which == CUBLAS_FIRST ? 1 : PEER_MAX_VARIANTS;
    if (which == CLBLAST && p->device->info.cuda)
        return GT_INVALID("clblast needs an OpenCL device");
    if (which == CLBLAST || which == BLAS) {
        p->kind = which == BLAS ? &blas_peer : &clblast_peer;
        return GT_OK;
    }
    if (!p->device->info.cuda)
        return GT_INVALID("cublas needs a CUDA device");
#ifdef HAVE_CUDA
    p->kind = &cublas_peer;
    return GT_OK;
#else
    return GT_FAIL(GT_UNSUPPORTED, "cublas was left out of this build, for want of cuda.h");
#endif
}

void peer_use_blas(const char *library)
{
    if (library)
        setenv(PEER_BLAS_VARIABLE, library, 1);
}

gt_status peer_open(peer *p, const char *name, gt_context *context)
{
    *p = (peer){.context = context, .device = &context->device};
    GT_TRY(find_kind(p, name));
    /* A preloaded drop-in must not take the calls that a peer makes to itself. */
    setenv(GT_TAKE_VARIABLE, GT_TAKE_WORDS[GT_TAKE_NONE], 1);
    return (p->state = calloc(1, p->kind->state_size)) ? p->kind->open(p) : GT_NO_MEMORY;
}

const vendor_kind *peer_vendor_kind(bool cuda)
{
    static const vendor_kind both[] = {
        {BLAS, "A BLAS", PEER_BLAS_VARIABLE, "--blas"},
        {CUBLAS_FIRST, "cuBLASLt", GT_CUBLASLT_VARIABLE, "$" GT_CUBLASLT_VARIABLE}};
    return &both[cuda];
}

gt_status peer_open_vendor(peer *p, gt_context *context)
{
    const gt_device_info *device = &context->device.info;
    *p = (peer){0};
    if (!peer_has_vendor(device))
        return GT_FAIL(GT_UNSUPPORTED, "no vendor's library is known for this device");
    return peer_open(p, peer_names[peer_vendor_kind(device->cuda)->peer], context);
}

static gt_status prepare_with(peer *p, const gt_problem *problem, int64_t epilogue)
{
    p->problem = *problem;
    p->problem.epilogue = epilogue;
    p->variant_count = 1;
    return p->kind->prepare(p);
}

gt_status peer_prepare(peer *p, const gt_problem *problem)
{
    gt_plan_free(p->pass);
    p->pass = NULL;
    gt_problem rest = *problem;
    rest.scaling = p->kind->has_scaling ? GT_SCALING_TENSOR : problem->scaling;
    unsigned lacking = gt_problem_features(&rest);
    if (lacking)
        return GT_FAIL(GT_UNSUPPORTED, "it is not timed with %s",
                       gt_feature_names[__builtin_ctz(lacking)]);
    gt_status status = prepare_with(p, problem, problem->epilogue);
    if (status != GT_UNSUPPORTED || !problem->epilogue || problem->scaling ||
        (peer_is_on_host(p) && !p->device->info.cpu))
        return status;
    GT_TRY(prepare_with(p, problem, GT_EPILOGUE_NONE));
    gt_problem pass = gt_problem_without_product(problem);
    pass.beta = 1;
    return gt_plan_new(p->context, &pass, NULL, &p->pass);
}

/* So many separate passes over C. */
typedef struct passes {
    const peer *peer;
    gt_operands operands;
    int count;
} passes;

static gt_status enqueue_passes(void *user)
{
    passes *all = user;
    all->operands.beta = (gt_scalar){1, 0};
    all->operands.c =
        gt_operand_buffer(&all->operands, gt_problem_result(&all->peer->problem), false);
    all->operands.d = (gt_buffer){0};
    for (int i = 0; all->peer->pass && i < all->count; i++)
        GT_TRY(gt_plan_run(all->peer->pass, &all->operands,
                           &(gt_queue){.handle = all->peer->device->queue}));
    return GT_OK;
}

static gt_status run_variant(void *self, const gt_operands *operands)
{
    const peer_variant *v = self;
    GT_TRY(v->peer->kind->run(v->peer, v->index, operands));
    return enqueue_passes(&(passes){v->peer, *operands, 1});
}

static gt_status time_with_passes(void *self, const gt_operands *operands, run_block block,
                                  double *seconds)
{
    peer *p = ((const peer_variant *)self)->peer;
    double pass_seconds = 0;
    GT_TRY(p->kind->time(p, operands, block, seconds));
    if (p->pass)
        GT_TRY(p->device->backend->time(p->device, enqueue_passes,
                                        &(passes){p, *operands, block.repeats}, &pass_seconds));
    *seconds += pass_seconds;
    return GT_OK;
}

subject peer_subject(peer *p, int variant)
{
    p->variants[variant] = (peer_variant){p, variant};
    return (subject){.run = run_variant,
                     .time = peer_is_on_host(p) ? time_with_passes : NULL,
                     .wake_below = p->kind->wake_below,
                     .self = &p->variants[variant],
                     .reads_c = true};
}

void peer_close(peer *p)
{
    gt_plan_free(p->pass);
    if (p->state)
        p->kind->close(p);
    free(p->state);
    *p = (peer){0};
}

gt_status peer_blas_type(const peer *p, gt_blas_type *type)
{
    const gt_problem *problem = &p->problem;
    int64_t dtype = problem->dtype == GT_F32X3 ? GT_F32 : problem->dtype;
    for (*type = GT_BLAS_S; gt_blas_dtypes[*type] != dtype;)
        if (++*type == GT_BLAS_TYPES)
            return GT_FAIL(GT_UNSUPPORTED, "it has no %s", gt_dtype_names[dtype]);
    if (problem->epilogue)
        return GT_FAIL(GT_UNSUPPORTED, "it has no epilogues");
    if (gt_has_d(problem))
        return GT_FAIL(GT_UNSUPPORTED, "it has no separate D");
    if ((problem->m | problem->n | problem->k | problem->lda | problem->ldb | problem->ldc) >
        INT32_MAX)
        return GT_FAIL(GT_UNSUPPORTED, "its sizes have 32 bits");
    return GT_OK;
}

gt_status time_host_work(subject work, const gt_operands *operands, run_block block,
                         double *seconds)
{
    if (block.primed)
        GT_TRY(work.run(work.self, operands));
    double start = gt_now();
    for (int i = 0; i < block.repeats; i++)
        GT_TRY(work.run(work.self, operands));
    *seconds = gt_now() - start;
    return GT_OK;
}
