/* Compiles, loads and launches OpenCL kernels. */
#include "backend/opencl_api.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* Without -w some drivers print a count of warnings on the application's stderr. */
static const char OPTIONS[] = "-cl-std=CL1.2 -w";

typedef struct kernel {
    cl_kernel handle;
    pthread_mutex_t lock; /* arguments are the kernel's state until it is enqueued */
} kernel;

gt_status gt_opencl_compiler(const gt_device *device, char name[GT_NAME_SIZE])
{
    snprintf(name, GT_NAME_SIZE, "opencl %.100s", device->info.driver);
    return GT_OK;
}

static gt_status build(const gt_device *device, cl_program program)
{
    cl_device_id handle = device->handle;
    if (gt_cl.BuildProgram(program, 1, &handle, OPTIONS, NULL, NULL) == CL_SUCCESS)
        return GT_OK;
    size_t size = 0;
    gt_cl.GetProgramBuildInfo(program, handle, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(1, size + 1);
    if (!log)
        return GT_NO_MEMORY;
    gt_cl.GetProgramBuildInfo(program, handle, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    gt_status status = gt_compile_error(log);
    free(log);
    return status;
}

/* A program has a binary for each device of its context, and only ours was built. */
static gt_status fetch_binary(cl_program program, gt_binary *binary)
{
    size_t sizes[GT_MAX_DEVICES] = {0}, bytes = 0, ours = 0;
    char *binaries[GT_MAX_DEVICES] = {0};
    GT_TRY(gt_opencl_check(
        gt_cl.GetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof sizes, sizes, &bytes),
        "sizing a binary"));
    size_t count = bytes / sizeof *sizes;
    while (ours + 1 < count && !sizes[ours])
        ours++;
    *binary = (gt_binary){binaries[ours] = calloc(1, sizes[ours] + 1), sizes[ours]};
    if (!binary->data)
        return GT_NO_MEMORY;
    cl_int result = gt_cl.GetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof *binaries,
                                         binaries, NULL);
    if (result != CL_SUCCESS)
        free(binary->data);
    return gt_opencl_check(result, "fetching a binary");
}

gt_status gt_opencl_compile(const gt_device *device, const char *source, gt_binary *binary)
{
    cl_int result;
    cl_program program = gt_cl.CreateProgramWithSource(device->context, 1, &source, NULL, &result);
    GT_TRY(gt_opencl_check(result, "creating a program"));
    gt_status status = build(device, program);
    if (status == GT_OK)
        status = fetch_binary(program, binary);
    gt_cl.ReleaseProgram(program);
    return status;
}

static gt_status create_kernel(cl_program program, const char *name, void **result)
{
    kernel *created = malloc(sizeof *created);
    if (!created)
        return GT_NO_MEMORY;
    *created = (kernel){gt_cl.CreateKernel(program, name, NULL), PTHREAD_MUTEX_INITIALIZER};
    if (!created->handle) {
        free(created);
        return GT_FAIL(GT_COMPILE_FAILED, "the source has no kernel called %s", name);
    }
    *result = created;
    return GT_OK;
}

gt_status gt_opencl_load(gt_device *device, const gt_binary *binary, const char *name,
                         void **result)
{
    cl_int error;
    cl_device_id handle = device->handle;
    const unsigned char *data = (const unsigned char *)binary->data;
    cl_program program = gt_cl.CreateProgramWithBinary(device->context, 1, &handle, &binary->size,
                                                       &data, NULL, &error);
    GT_TRY(gt_opencl_check(error, "loading a binary"));
    gt_status status = build(device, program);
    if (status == GT_OK)
        status = create_kernel(program, name, result);
    gt_cl.ReleaseProgram(program);
    return status;
}

void gt_opencl_unload(gt_device *device, void *loaded)
{
    (void)device;
    gt_cl.ReleaseKernel(((kernel *)loaded)->handle);
    free(loaded);
}

gt_status gt_opencl_prepare(gt_device *device, gt_launch *launch)
{
    cl_kernel handle = ((kernel *)launch->kernel)->handle;
    size_t most = 0;
    cl_ulong local = 0, room = 0;
    gt_cl.GetDeviceInfo(device->handle, CL_DEVICE_LOCAL_MEM_SIZE, sizeof room, &room, NULL);
    gt_cl.GetKernelWorkGroupInfo(handle, device->handle, CL_KERNEL_WORK_GROUP_SIZE, sizeof most,
                                 &most, NULL);
    gt_cl.GetKernelWorkGroupInfo(handle, device->handle, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local,
                                 &local, NULL);
    /* NVIDIA answers 256 for every kernel, and runs larger groups all the same. */
    if (!device->info.sm &&
        launch->threads[0] * launch->threads[1] * launch->threads[2] > (int64_t)most)
        return GT_FAIL(GT_UNSUPPORTED, "the compiled kernel allows only %zu threads a group", most);
    if (!device->info.sm && local > room)
        return GT_FAIL(GT_UNSUPPORTED, "the compiled kernel needs more local memory than there is");
    launch->dependent = false;
    return GT_OK;
}

static cl_int set_arg(cl_kernel handle, cl_uint *index, const gt_arg *arg,
                      const gt_bindings *bindings)
{
    cl_int narrow = (cl_int)arg->value;
    if (arg->kind == GT_ARG_INT)
        return gt_cl.SetKernelArg(handle, (*index)++, sizeof narrow, &narrow);
    if (arg->kind == GT_ARG_SCALAR)
        return gt_cl.SetKernelArg(handle, (*index)++, bindings->scalar_size,
                                  bindings->scalars[arg->value]);
    cl_long wide = arg->value;
    if (arg->kind == GT_ARG_BUFFER) {
        /* A buffer is two arguments: the cl_mem, and an offset in bytes. */
        const gt_buffer *buffer = &bindings->buffers[arg->place.buffer];
        cl_int result = gt_cl.SetKernelArg(handle, (*index)++, sizeof(cl_mem), &buffer->memory);
        if (result != CL_SUCCESS)
            return result;
        wide = (cl_long)buffer->offset + arg->place.offset;
    }
    return gt_cl.SetKernelArg(handle, (*index)++, sizeof wide, &wide);
}

static gt_status launch_one(const gt_launch *launch, const gt_bindings *bindings,
                            const gt_queue *queue)
{
    kernel *loaded = launch->kernel;
    size_t local[3], global[3];
    for (int i = 0; i < 3; i++) {
        local[i] = (size_t)launch->threads[i];
        global[i] = local[i] * (size_t)launch->groups[i];
    }
    cl_int result = CL_SUCCESS;
    cl_uint index = 0;
    pthread_mutex_lock(&loaded->lock);
    for (int i = 0; i < launch->arg_count && result == CL_SUCCESS; i++)
        result = set_arg(loaded->handle, &index, &launch->args[i], bindings);
    if (result == CL_SUCCESS)
        result = gt_cl.EnqueueNDRangeKernel(queue->handle, loaded->handle, 3, NULL, global, local,
                                            queue->wait_count, queue->wait_list, queue->event);
    pthread_mutex_unlock(&loaded->lock);
    return gt_opencl_check(result, "launching a kernel");
}

gt_status gt_opencl_launch(gt_device *device, const gt_launch *launches, int count,
                           const gt_bindings *bindings, const gt_queue *queue)
{
    (void)device;
    if (count == 0 && queue->event)
        return gt_opencl_check(gt_cl.EnqueueMarkerWithWaitList(queue->handle, queue->wait_count,
                                                               queue->wait_list, queue->event),
                               "enqueueing a marker");
    /* Events chain the launches, since the caller's queue may run out of order. */
    gt_status status = GT_OK;
    cl_event previous = NULL;
    for (int i = 0; i < count && status == GT_OK; i++) {
        cl_event done = NULL;
        gt_queue step = i ? (gt_queue){queue->handle, 1, &previous, NULL} : *queue;
        step.event = i == count - 1 ? queue->event : &done;
        status = launch_one(&launches[i], bindings, &step);
        if (previous)
            gt_cl.ReleaseEvent(previous);
        previous = done;
    }
    return status;
}
