/* The CUDA driver's functions, and the parts of the CUDA backend that live in other files. */
#ifndef GT_CUDA_API_H
#define GT_CUDA_API_H

#include "backend/backend.h"

#include <cuda.h>

/* Each is pinned to the oldest version that serves, so that a build against a newer toolkit runs
 * on a CUDA 12.0 driver. Columns: our name, the symbol, the parameters. */
#define GT_CUDA_FUNCTIONS(F)                                                                       \
    F(init, "cuInit", unsigned)                                                                    \
    F(version, "cuDriverGetVersion", int *)                                                        \
    F(error_string, "cuGetErrorString", CUresult, const char **)                                   \
    F(device_count, "cuDeviceGetCount", int *)                                                     \
    F(device, "cuDeviceGet", CUdevice *, int)                                                      \
    F(device_name, "cuDeviceGetName", char *, int, CUdevice)                                       \
    F(device_memory, "cuDeviceTotalMem_v2", size_t *, CUdevice)                                    \
    F(device_attribute, "cuDeviceGetAttribute", int *, CUdevice_attribute, CUdevice)               \
    F(retain_primary, "cuDevicePrimaryCtxRetain", CUcontext *, CUdevice)                           \
    F(release_primary, "cuDevicePrimaryCtxRelease_v2", CUdevice)                                   \
    F(current, "cuCtxGetCurrent", CUcontext *)                                                     \
    F(context_id, "cuCtxGetId", CUcontext, unsigned long long *)                                   \
    F(push, "cuCtxPushCurrent_v2", CUcontext)                                                      \
    F(pop, "cuCtxPopCurrent_v2", CUcontext *)                                                      \
    F(current_device, "cuCtxGetDevice", CUdevice *)                                                \
    F(load_module, "cuModuleLoadData", CUmodule *, const void *)                                   \
    F(unload_module, "cuModuleUnload", CUmodule)                                                   \
    F(function, "cuModuleGetFunction", CUfunction *, CUmodule, const char *)                       \
    F(function_module, "cuFuncGetModule", CUmodule *, CUfunction)                                  \
    F(function_attribute, "cuFuncGetAttribute", int *, CUfunction_attribute, CUfunction)           \
    F(set_function_attribute, "cuFuncSetAttribute", CUfunction, CUfunction_attribute, int)         \
    F(resident_blocks, "cuOccupancyMaxActiveBlocksPerMultiprocessor", int *, CUfunction, int,      \
      size_t)                                                                                      \
    F(resident_clusters, "cuOccupancyMaxActiveClusters", int *, CUfunction,                        \
      const CUlaunchConfig *)                                                                      \
    F(launch, "cuLaunchKernelEx", const CUlaunchConfig *, CUfunction, void **, void **)            \
    F(encode_map, "cuTensorMapEncodeTiled", CUtensorMap *, CUtensorMapDataType, cuuint32_t,        \
      void *, const cuuint64_t *, const cuuint64_t *, const cuuint32_t *, const cuuint32_t *,      \
      CUtensorMapInterleave, CUtensorMapSwizzle, CUtensorMapL2promotion, CUtensorMapFloatOOBfill)  \
    F(allocate, "cuMemAlloc_v2", CUdeviceptr *, size_t)                                            \
    F(release, "cuMemFree_v2", CUdeviceptr)                                                        \
    F(allocate_host, "cuMemAllocHost_v2", void **, size_t)                                         \
    F(release_host, "cuMemFreeHost", void *)                                                       \
    F(create_pool, "cuMemPoolCreate", CUmemoryPool *, const CUmemPoolProps *)                      \
    F(set_pool_attribute, "cuMemPoolSetAttribute", CUmemoryPool, CUmemPool_attribute, void *)      \
    F(trim_pool, "cuMemPoolTrimTo", CUmemoryPool, size_t)                                          \
    F(destroy_pool, "cuMemPoolDestroy", CUmemoryPool)                                              \
    F(allocate_async, "cuMemAllocFromPoolAsync", CUdeviceptr *, size_t, CUmemoryPool, CUstream)    \
    F(release_async, "cuMemFreeAsync", CUdeviceptr, CUstream)                                      \
    F(copy, "cuMemcpyAsync", CUdeviceptr, CUdeviceptr, size_t, CUstream)                           \
    F(copy_rows, "cuMemcpy2DAsync_v2", const CUDA_MEMCPY2D *, CUstream)                            \
    F(fill, "cuMemsetD8Async", CUdeviceptr, unsigned char, size_t, CUstream)                       \
    F(create_stream, "cuStreamCreate", CUstream *, unsigned)                                       \
    F(destroy_stream, "cuStreamDestroy_v2", CUstream)                                              \
    F(wait_stream, "cuStreamSynchronize", CUstream)                                                \
    F(stream_id, "cuStreamGetId", CUstream, unsigned long long *)                                  \
    F(is_capturing, "cuStreamIsCapturing", CUstream, CUstreamCaptureStatus *)                      \
    F(create_event, "cuEventCreate", CUevent *, unsigned)                                          \
    F(destroy_event, "cuEventDestroy_v2", CUevent)                                                 \
    F(record_event, "cuEventRecord", CUevent, CUstream)                                            \
    F(elapsed, "cuEventElapsedTime", float *, CUevent, CUevent)                                    \
    F(capture_mode, "cuThreadExchangeStreamCaptureMode", CUstreamCaptureMode *)                    \
    F(begin_capture, "cuStreamBeginCapture_v2", CUstream, CUstreamCaptureMode)                     \
    F(end_capture, "cuStreamEndCapture", CUstream, CUgraph *)                                      \
    F(instantiate, "cuGraphInstantiateWithFlags", CUgraphExec *, CUgraph, unsigned long long)      \
    F(launch_graph, "cuGraphLaunch", CUgraphExec, CUstream)                                        \
    F(destroy_graph, "cuGraphDestroy", CUgraph)                                                    \
    F(destroy_instance, "cuGraphExecDestroy", CUgraphExec)

typedef struct gt_cuda_api {
#define GT_CUDA_POINTER(name, symbol, ...) CUresult (*(name))(__VA_ARGS__);
    GT_CUDA_FUNCTIONS(GT_CUDA_POINTER)
#undef GT_CUDA_POINTER
} gt_cuda_api;

/* Filled once, by gt_cuda_start(). */
extern gt_cuda_api gt_cuda;

gt_status gt_cuda_start(void);

/* Turns a driver's result into a status, with a message that says what was being done. */
gt_status gt_cuda_check(CUresult result, const char *doing);

/* Every driver call for a device is made within a visit. Its context is then current, and the
 * thread's capture mode relaxed: otherwise a call that allocates, loads or waits would spoil any
 * graph that a thread is capturing. */
typedef struct gt_cuda_visit {
    bool begun, pushed;
    CUstreamCaptureMode mode;
} gt_cuda_visit;

/* Fails once the program has reset the device or destroyed the context. Our stream, kernels and
 * memory went with it, and the driver crashes on their handles. */
gt_status gt_cuda_enter(const gt_device *device, gt_cuda_visit *visit);
/* Does nothing to a visit that is zeroed, or that failed to begin. */
void gt_cuda_leave(gt_cuda_visit *visit);

/* Evaluates `work`, which gives a status, within a visit. */
#define GT_CUDA_WITHIN(device, work)                                                               \
    __extension__({                                                                                \
        gt_cuda_visit visit;                                                                       \
        gt_status visited = gt_cuda_enter(device, &visit);                                         \
        if (visited == GT_OK)                                                                      \
            visited = (work);                                                                      \
        gt_cuda_leave(&visit);                                                                     \
        visited;                                                                                   \
    })

/* For a call that frees, whose failure must not replace the message of the one that led to it. */
#define GT_CUDA_FREE(device, call) GT_CUDA_WITHIN(device, ((call), GT_OK))

/* Makes one driver call within a visit. */
#define GT_CUDA_CALL(device, call, doing) GT_CUDA_WITHIN(device, gt_cuda_check(call, doing))

/* cuda_info.c */
gt_status gt_cuda_name(CUdevice device, char name[GT_NAME_SIZE]);
gt_status gt_cuda_describe(CUdevice device, gt_device_info *info);
gt_status gt_cuda_list(gt_device_info infos[GT_MAX_DEVICES], int *count);

/* cuda_compile.c */
gt_status gt_cuda_compiler(const gt_device *device, char name[GT_NAME_SIZE]);
gt_status gt_cuda_compile(const gt_device *device, const char *source, gt_binary *binary);

/* cuda_signature.c */
gt_status gt_cuda_signature(const gt_device *device, const char *source, const char *kernel,
                            struct gt_signature *signature);

/* cuda_scratch.c. The device's scratch stays NULL where there are no pools, as on some virtual
 * GPUs: one-call forms then choose configs that need none. */
void gt_cuda_scratch_new(gt_device *device, CUdevice ordinal);
void gt_cuda_scratch_free(gt_device *device);
gt_status gt_cuda_allocate_scratch(gt_device *device, size_t size, void *queue, void **memory);
void gt_cuda_release_scratch(gt_device *device, void *memory, void *queue);
void gt_cuda_trim_scratch(gt_device *device);

/* cuda_kernel.c */
gt_status gt_cuda_load(gt_device *device, const gt_binary *binary, const char *name, void **kernel);
void gt_cuda_unload(gt_device *device, void *kernel);
gt_status gt_cuda_prepare(gt_device *device, gt_launch *launch);
gt_status gt_cuda_launch(gt_device *device, const gt_launch *launches, int count,
                         const gt_bindings *bindings, const gt_queue *queue);

#endif
