#include "backend/cuda_api.h"

#include "backend/cuda_libraries.h"
#include "base/symbols.h"

gt_cuda_api gt_cuda;

static gt_status start(void)
{
#define SYMBOL(name, symbol, ...) {symbol, offsetof(gt_cuda_api, name)},
    static const gt_symbol symbols[] = {GT_CUDA_FUNCTIONS(SYMBOL)};
    if (gt_symbols_load("libcuda.so.1", symbols, GT_COUNT(symbols), &gt_cuda) != GT_OK)
        return GT_FAIL(GT_NO_DEVICE, "no NVIDIA driver for CUDA %d or later: %s", GT_OLDEST_CUDA,
                       gt_last_message());
    return gt_cuda_check(gt_cuda.init(0), "starting the driver");
}

gt_status gt_cuda_start(void)
{
    static gt_starter starter = {.start = start, .once = PTHREAD_ONCE_INIT};
    return gt_start_once(&starter);
}

gt_status gt_cuda_check(CUresult result, const char *doing)
{
    if (result == CUDA_SUCCESS)
        return GT_OK;
    const char *cause = NULL;
    gt_cuda.error_string(result, &cause);
    return GT_FAIL(result == CUDA_ERROR_OUT_OF_MEMORY ? GT_OUT_OF_MEMORY : GT_DEVICE_FAILED,
                   "CUDA error %d while %s: %s", (int)result, doing, cause ? cause : "unknown");
}

gt_status gt_cuda_enter(const gt_device *device, gt_cuda_visit *visit)
{
    unsigned long long id = 0;
    CUcontext current = NULL;
    *visit = (gt_cuda_visit){.mode = CU_STREAM_CAPTURE_MODE_RELAXED};
    if (gt_cuda.context_id(device->context, &id) != CUDA_SUCCESS || id != device->context_id)
        return GT_FAIL(GT_DEVICE_FAILED, "the program has reset the GPU or destroyed its CUDA "
                                         "context; free this gt_context and open another");
    gt_cuda.current(&current);
    visit->pushed = current != device->context && gt_cuda.push(device->context) == CUDA_SUCCESS;
    visit->begun = true;
    gt_cuda.capture_mode(&visit->mode);
    return GT_OK;
}

void gt_cuda_leave(gt_cuda_visit *visit)
{
    CUcontext left;
    if (visit->begun)
        gt_cuda.capture_mode(&visit->mode);
    if (visit->pushed)
        gt_cuda.pop(&left);
}
