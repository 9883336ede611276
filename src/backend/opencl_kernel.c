/* Compiles, loads and launches OpenCL kernels. */
#include "backend/opencl_api.h"

#include "backend/signature.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Without -w some drivers print a count of warnings on the application's stderr. */
#define OPTIONS "-cl-std=CL1.2 -w"

typedef struct number {
    size_t size; /* 0 until it is set */
    char bytes[sizeof(cl_double2)];
} number;

typedef struct kernel {
    cl_kernel handle;
    pthread_mutex_t lock; /* arguments are the kernel's state until it is enqueued */
    cl_uint parameter_count;
    number numbers[GT_MAX_PARAMETERS];
} kernel;

gt_status gt_opencl_compiler(const gt_device *device, char name[GT_NAME_SIZE])
{
    snprintf(name, GT_NAME_SIZE, "opencl %.100s", device->info.driver);
    return GT_OK;
}

/* Releases a program that does not build. */
static gt_status build(const gt_device *device, cl_program program, const char *options)
{
    cl_device_id handle = device->handle;
    if (gt_cl.BuildProgram(program, 1, &handle, options, NULL, NULL) == CL_SUCCESS)
        return GT_OK;
    size_t size = 0;
    gt_cl.GetProgramBuildInfo(program, handle, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(1, size + 1);
    if (log)
        gt_cl.GetProgramBuildInfo(program, handle, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    gt_status status = log ? gt_compile_error(log) : GT_NO_MEMORY;
    free(log);
    gt_cl.ReleaseProgram(program);
    return status;
}

/* Unless it fails, the caller releases the program. */
static gt_status build_source(const gt_device *device, const char *source, const char *options,
                              cl_program *program)
{
    cl_int result;
    *program = gt_cl.CreateProgramWithSource(device->context, 1, &source, NULL, &result);
    GT_TRY(gt_opencl_check(result, "creating a program"));
    return build(device, *program, options);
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
    cl_program program;
    GT_TRY(build_source(device, source, OPTIONS, &program));
    gt_status status = fetch_binary(program, binary);
    gt_cl.ReleaseProgram(program);
    return status;
}

static gt_status create_kernel(cl_program program, const char *name, void **result)
{
    kernel *created = malloc(sizeof *created);
    if (!created)
        return GT_NO_MEMORY;
    *created = (kernel){.handle = gt_cl.CreateKernel(program, name, NULL),
                        .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!created->handle) {
        free(created);
        return GT_NO_SUCH_KERNEL(name);
    }
    gt_cl.GetKernelInfo(created->handle, CL_KERNEL_NUM_ARGS, sizeof created->parameter_count,
                        &created->parameter_count, NULL);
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
    GT_TRY(build(device, program, OPTIONS));
    gt_status status = create_kernel(program, name, result);
    gt_cl.ReleaseProgram(program);
    return status;
}

void gt_opencl_unload(gt_device *device, void *loaded)
{
    (void)device;
    gt_cl.ReleaseKernel(((kernel *)loaded)->handle);
    free(loaded);
}

static gt_status describe_parameter(cl_kernel handle, cl_uint index, gt_signature *signature)
{
    static const struct {
        const char *type;
        gt_parameter parameter;
    } known[] = {{"int", GT_PARAMETER_INT},     {"uint", GT_PARAMETER_INT},
                 {"long", GT_PARAMETER_LONG},   {"ulong", GT_PARAMETER_LONG},
                 {"float", GT_PARAMETER_FLOAT}, {"double", GT_PARAMETER_DOUBLE}};
    cl_kernel_arg_address_qualifier space;
    char type[GT_NAME_SIZE] = "";
    GT_TRY(gt_opencl_check(gt_cl.GetKernelArgInfo(handle, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER,
                                                  sizeof space, &space, NULL),
                           "asking about a kernel's arguments"));
    gt_cl.GetKernelArgInfo(handle, index, CL_KERNEL_ARG_TYPE_NAME, sizeof type - 1, type, NULL);
    gt_parameter parameter = GT_PARAMETER_OTHER;
    for (int i = 0; i < GT_COUNT(known); i++)
        if (strcmp(type, known[i].type) == 0)
            parameter = known[i].parameter;
    if (space != CL_KERNEL_ARG_ADDRESS_PRIVATE)
        parameter = space == CL_KERNEL_ARG_ADDRESS_LOCAL ? GT_PARAMETER_LOCAL_POINTER
                                                         : GT_PARAMETER_POINTER;
    return gt_signature_add(signature, parameter);
}

static gt_status describe_kernel(const kernel *k, gt_signature *signature)
{
    signature->count = 0;
    for (cl_uint i = 0; i < k->parameter_count; i++)
        GT_TRY(describe_parameter(k->handle, i, signature));
    return GT_OK;
}

/* Only a program that was built from its source need know its arguments. */
gt_status gt_opencl_signature(const gt_device *device, const char *source, const char *name,
                              gt_signature *signature)
{
    cl_program program;
    void *created = NULL;
    GT_TRY(build_source(device, source, OPTIONS " -cl-kernel-arg-info", &program));
    gt_status status = create_kernel(program, name, &created);
    if (status == GT_OK) {
        status = describe_kernel(created, signature);
        gt_opencl_unload(NULL, created);
    }
    gt_cl.ReleaseProgram(program);
    return status;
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
    if (!device->info.sm && gt_volume(launch->threads) > (int64_t)most)
        return GT_FAIL(GT_UNSUPPORTED, "the compiled kernel allows only %zu threads a group", most);
    if (!device->info.sm && local > room)
        return GT_FAIL(GT_UNSUPPORTED, "the compiled kernel needs more local memory than there is");
    return GT_OK;
}

/* A kernel keeps its arguments, and most are the same at every launch. */
static cl_int set_number(kernel *k, cl_uint index, size_t size, const void *bytes)
{
    number wanted = {size, {0}}, *held = &k->numbers[index];
    memcpy(wanted.bytes, bytes, size);
    if (memcmp(held, &wanted, sizeof wanted) == 0)
        return CL_SUCCESS;
    cl_int result = gt_cl.SetKernelArg(k->handle, index, size, bytes);
    *held = result == CL_SUCCESS ? wanted : (number){0};
    return result;
}

static cl_int set_arg(kernel *k, cl_uint *index, const gt_arg *arg, const gt_bindings *bindings)
{
    cl_int narrow = (cl_int)arg->value;
    if (arg->kind == GT_ARG_INT)
        return set_number(k, (*index)++, sizeof narrow, &narrow);
    if (arg->kind == GT_ARG_SCALAR)
        return set_number(k, (*index)++, bindings->scalar_size, bindings->scalars[arg->value]);
    cl_long wide = arg->value;
    if (arg->kind == GT_ARG_BUFFER) {
        /* A buffer is two arguments: the cl_mem, and an offset in bytes. */
        gt_buffer buffer = gt_buffer_at(bindings, arg->place);
        cl_int result = gt_cl.SetKernelArg(k->handle, (*index)++, sizeof(cl_mem), &buffer.memory);
        if (result != CL_SUCCESS)
            return result;
        wide = (cl_long)buffer.offset;
    }
    return set_number(k, (*index)++, sizeof wide, &wide);
}

/* For a kernel that takes no offsets. The caller releases `part`, if one is made. */
static cl_int set_pointer(cl_kernel handle, cl_uint index, gt_place place,
                          const gt_bindings *bindings, cl_mem *part)
{
    gt_buffer buffer = gt_buffer_at(bindings, place);
    cl_buffer_region region = {.origin = buffer.offset};
    cl_int result = CL_SUCCESS;
    if (buffer.memory && region.origin) {
        gt_cl.GetMemObjectInfo(buffer.memory, CL_MEM_SIZE, sizeof region.size, &region.size, NULL);
        region.size -= region.origin;
        buffer.memory = *part =
            gt_cl.CreateSubBuffer(buffer.memory, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &result);
    }
    return result == CL_SUCCESS ? gt_cl.SetKernelArg(handle, index, sizeof(cl_mem), &buffer.memory)
                                : result;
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
    cl_mem parts[GT_MAX_ARGS] = {0};
    bool has_offsets = gt_takes_offsets((int)loaded->parameter_count, launch);
    pthread_mutex_lock(&loaded->lock);
    for (int i = 0; i < launch->arg_count && result == CL_SUCCESS; i++)
        result =
            has_offsets || launch->args[i].kind != GT_ARG_BUFFER
                ? set_arg(loaded, &index, &launch->args[i], bindings)
                : set_pointer(loaded->handle, index++, launch->args[i].place, bindings, &parts[i]);
    if (result == CL_SUCCESS)
        result = gt_cl.EnqueueNDRangeKernel(queue->handle, loaded->handle, 3, NULL, global, local,
                                            queue->wait_count, queue->wait_list, queue->event);
    pthread_mutex_unlock(&loaded->lock);
    for (int i = 0; i < launch->arg_count; i++)
        if (parts[i])
            gt_cl.ReleaseMemObject(parts[i]);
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
