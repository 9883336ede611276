#include "bench/peer.h"

#include "base/text.h"

gt_status peer_open(peer *p, const char *name, gt_device *device, const char *blas_library)
{
    *p = (peer){.device = device};
    if (gt_same_word(name, "blas")) {
        p->kind = &blas_peer;
    } else if (gt_same_word(name, "clblast")) {
        if (device->info.cuda)
            return GT_FAIL(GT_INVALID_ARGUMENT, "clblast needs an OpenCL device");
        p->kind = &clblast_peer;
    } else if (gt_same_word(name, "cublas") || gt_same_word(name, "cublaslt")) {
        if (!device->info.cuda)
            return GT_FAIL(GT_INVALID_ARGUMENT, "cublas needs a CUDA device");
#ifdef HAVE_CUBLASLT
        p->kind = &cublas_peer;
#else
        return GT_FAIL(GT_UNSUPPORTED, "cublas was left out of this build, for want of cublasLt.h");
#endif
    } else {
        return GT_FAIL(GT_INVALID_ARGUMENT, "the peer is '%.40s'; use cublas, clblast or blas",
                       name);
    }
    return p->kind->open(p, p->kind == &blas_peer ? blas_library : NULL);
}

gt_status peer_prepare(peer *p, const gt_problem *problem)
{
    p->problem = *problem;
    p->variant_count = 1;
    return p->kind->prepare(p);
}

void peer_close(peer *p)
{
    if (p->state)
        p->kind->close(p);
}

gt_status peer_blas_type(const peer *p, int *type)
{
    static const int numbers[GT_DTYPE_COUNT] = {
        [GT_F32] = 1, [GT_F32X3] = 1, [GT_F64] = 2, [GT_C32] = 3, [GT_C64] = 4};
    const gt_problem *problem = &p->problem;
    *type = numbers[problem->dtype] - 1;
    if (*type < 0 || problem->epilogue)
        return GT_FAIL(GT_UNSUPPORTED, "it has no %s",
                       *type < 0 ? gt_dtype_names[problem->dtype] : "epilogues");
    if ((problem->m | problem->n | problem->k | problem->lda | problem->ldb | problem->ldc) >
        INT32_MAX)
        return GT_FAIL(GT_UNSUPPORTED, "its sizes have 32 bits");
    return GT_OK;
}
