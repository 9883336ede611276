/* The cuBLAS drop-in's use of the GPU. The tests put a CPU in its place. */
#include "dropin/cublas/call.h"

#include "backend/cuda_api.h"

/* A context's address may be used again after a reset, and its id is not. */
bool gt_cublas_context_id(uint64_t *id)
{
    unsigned long long found = 0;
    bool has_one = gt_cuda_start() == GT_OK && gt_cuda.context_id(NULL, &found) == CUDA_SUCCESS;
    *id = found;
    return has_one;
}

static gt_status open_context(void *cuda, gt_context **context)
{
    return gt_context_from_cuda(context, cuda);
}

gt_status gt_cublas_locate(gt_router_setup *setup)
{
    CUcontext context = NULL;
    CUdevice ordinal = 0;
    gt_cuda.current(&context);
    setup->open = open_context;
    setup->user = context;
    GT_TRY(gt_cuda_check(gt_cuda.current_device(&ordinal), "asking for the context's device"));
    return gt_cuda_name(ordinal, setup->callee.device);
}

gt_status gt_cublas_run(const gt_plan *plan, const gt_cublas_call *call)
{
    gt_queue queue = {.handle = call->stream};
    return call->operands.workspace.memory
               ? gt_plan_run(plan, &call->operands, &queue)
               : gt_plan_run_with_scratch(plan, &call->operands, &queue);
}
