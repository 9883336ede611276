#include "backend/opencl_api.h"

#include "base/symbols.h"

gt_opencl_api gt_cl;

static gt_status start(void)
{
#define SYMBOL(name) {"cl" #name, offsetof(gt_opencl_api, name)},
    static const gt_symbol symbols[] = {GT_OPENCL_FUNCTIONS(SYMBOL)};
    gt_pocl_find_cache();
    if (gt_symbols_load("libOpenCL.so.1", symbols, GT_COUNT(symbols), &gt_cl) != GT_OK)
        return GT_FAIL(GT_NO_DEVICE, "no OpenCL loader: %s", gt_last_message());
    return GT_OK;
}

gt_status gt_opencl_start(void)
{
    static gt_starter starter = {.start = start, .once = PTHREAD_ONCE_INIT};
    return gt_start_once(&starter);
}

gt_status gt_opencl_check(cl_int result, const char *doing)
{
    static const struct {
        cl_int code;
        gt_status status;
        const char *cause;
    } known[] = {
        {CL_MEM_OBJECT_ALLOCATION_FAILURE, GT_OUT_OF_MEMORY, "out of device memory"},
        {CL_INVALID_BUFFER_SIZE, GT_OUT_OF_MEMORY, "larger than the device's largest buffer"},
        {CL_OUT_OF_HOST_MEMORY, GT_OUT_OF_MEMORY, "out of host memory"},
        {CL_OUT_OF_RESOURCES, GT_DEVICE_FAILED, "out of resources, or a kernel faulted"},
        {CL_INVALID_CONTEXT, GT_INVALID_ARGUMENT, "not a context, or objects of different ones"},
        {CL_INVALID_COMMAND_QUEUE, GT_INVALID_ARGUMENT, "not a working command queue"},
        {CL_INVALID_MEM_OBJECT, GT_INVALID_ARGUMENT, "not a cl_mem"},
        {CL_INVALID_EVENT_WAIT_LIST, GT_INVALID_ARGUMENT, "the wait list is not valid"},
        {CL_INVALID_WORK_GROUP_SIZE, GT_UNSUPPORTED,
         "the work-group size does not suit the kernel"},
        {CL_MISALIGNED_SUB_BUFFER_OFFSET, GT_UNSUPPORTED,
         "a plain pointer cannot start there; take the buffer and its offset"},
        {CL_INVALID_ARG_INDEX, GT_UNSUPPORTED, "the kernel takes fewer arguments"},
        {CL_INVALID_KERNEL_ARGS, GT_UNSUPPORTED, "the kernel takes more arguments"},
        {CL_INVALID_ARG_SIZE, GT_UNSUPPORTED, "an argument has another type in the kernel"},
    };
    if (result == CL_SUCCESS)
        return GT_OK;
    for (int i = 0; i < GT_COUNT(known); i++)
        if (known[i].code == result)
            return GT_FAIL(known[i].status, "OpenCL error %d while %s: %s", result, doing,
                           known[i].cause);
    return GT_FAIL(GT_DEVICE_FAILED, "OpenCL error %d while %s", result, doing);
}
