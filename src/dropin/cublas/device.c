/* The cuBLAS drop-in's use of the GPU. The tests put a CPU in its place. */
#include "dropin/cublas/call.h"

#include "backend/cuda_api.h"
#include "base/symbols.h"

static CUresult (*context_id)(CUcontext, unsigned long long *);

static void start(void)
{
    if (gt_cuda_start() == GT_OK)
        gt_symbols_load("libcuda.so.1", &(gt_symbol){"cuCtxGetId", 0}, 1, &context_id);
}

/* A context's address may be used again after a reset, and its id is not. */
bool gt_cublas_context_id(uint64_t *id)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    unsigned long long found = 0;
    pthread_once(&once, start);
    bool has_one = context_id && context_id(NULL, &found) == CUDA_SUCCESS;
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
    return gt_cuda_check(
        gt_cuda.device_name(setup->callee.device, sizeof setup->callee.device, ordinal),
        "asking for the device's name");
}

gt_status gt_cublas_run(const gt_plan *plan, const gt_cublas_call *call)
{
    gt_queue queue = {.handle = call->stream};
    return call->operands.workspace.memory
               ? gt_plan_run(plan, &call->operands, &queue)
               : gt_plan_run_with_scratch(plan, &call->operands, &queue);
}
