/* The OpenCL loader's functions, and the parts of the OpenCL backend that live in other files. */
#ifndef GT_OPENCL_API_H
#define GT_OPENCL_API_H

#include "backend/backend.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

// clang-format off
#define GT_OPENCL_FUNCTIONS(F)                                                                     \
    F(GetPlatformIDs) F(GetPlatformInfo) F(GetDeviceIDs) F(GetDeviceInfo) F(CreateContext)         \
    F(RetainContext) F(ReleaseContext) F(GetContextInfo) F(CreateCommandQueue)                     \
    F(ReleaseCommandQueue) F(CreateProgramWithSource) F(CreateProgramWithBinary) F(BuildProgram)   \
    F(GetProgramInfo) F(GetProgramBuildInfo) F(ReleaseProgram) F(CreateKernel) F(ReleaseKernel)    \
    F(GetKernelWorkGroupInfo) F(SetKernelArg) F(EnqueueNDRangeKernel)                              \
    F(EnqueueMarkerWithWaitList) F(CreateBuffer) F(ReleaseMemObject) F(GetMemObjectInfo)           \
    F(EnqueueWriteBuffer) F(EnqueueReadBuffer) F(EnqueueWriteBufferRect)                           \
    F(EnqueueReadBufferRect) F(EnqueueCopyBuffer) F(EnqueueFillBuffer) F(Finish)                   \
    F(CreateSubBuffer) F(GetKernelInfo) F(GetKernelArgInfo)                                        \
    F(EnqueueMapBuffer) F(EnqueueUnmapMemObject) F(GetEventProfilingInfo) F(ReleaseEvent)
// clang-format on

typedef struct gt_opencl_api {
#define GT_OPENCL_POINTER(name) __typeof__(cl##name) *(name);
    GT_OPENCL_FUNCTIONS(GT_OPENCL_POINTER)
#undef GT_OPENCL_POINTER
} gt_opencl_api;

/* Filled once, by gt_opencl_start(). */
extern gt_opencl_api gt_cl;

gt_status gt_opencl_start(void);

/* Turns a driver's result into a status, with a message that says what was being done. */
gt_status gt_opencl_check(cl_int result, const char *doing);

/* opencl_pocl.c. PoCL offers no device unless it can write its cache. If it cannot, this names a
 * temporary one in the environment. */
void gt_pocl_find_cache(void);

/* opencl_info.c. GPUs come first. */
gt_status gt_opencl_handles(cl_device_id handles[GT_MAX_DEVICES], int *count);
void gt_opencl_describe(cl_device_id handle, gt_device_info *info);
gt_status gt_opencl_list(gt_device_info infos[GT_MAX_DEVICES], int *count);

/* opencl_kernel.c */
gt_status gt_opencl_compiler(const gt_device *device, char name[GT_NAME_SIZE]);
gt_status gt_opencl_compile(const gt_device *device, const char *source, gt_binary *binary);
gt_status gt_opencl_signature(const gt_device *device, const char *source, const char *name,
                              struct gt_signature *signature);
gt_status gt_opencl_load(gt_device *device, const gt_binary *binary, const char *name,
                         void **kernel);
void gt_opencl_unload(gt_device *device, void *kernel);
gt_status gt_opencl_prepare(gt_device *device, gt_launch *launch);
gt_status gt_opencl_launch(gt_device *device, const gt_launch *launches, int count,
                           const gt_bindings *bindings, const gt_queue *queue);

#endif
