/* The OpenCL backend: contexts, memory and timing. */
#include "backend/opencl_api.h"

#include "base/numbers.h"

#include <string.h>

static gt_status start_queue(gt_device *device)
{
    cl_int result;
    gt_opencl_describe(device->handle, &device->info);
    device->queue = gt_cl.CreateCommandQueue(device->context, device->handle,
                                             CL_QUEUE_PROFILING_ENABLE, &result);
    return gt_opencl_check(result, "creating a queue");
}

static gt_status adopt(gt_device *device, void *context, void *handle)
{
    cl_device_id handles[GT_MAX_DEVICES];
    size_t size = 0;
    GT_TRY(gt_opencl_start());
    GT_TRY(gt_opencl_check(
        gt_cl.GetContextInfo(context, CL_CONTEXT_DEVICES, sizeof handles, handles, &size),
        "asking for the context's devices"));
    for (size_t i = 0; i < size / sizeof(cl_device_id); i++) {
        if (!handle || handle == handles[i]) {
            gt_cl.RetainContext(context);
            device->context = context;
            device->handle = handles[i];
            return start_queue(device);
        }
    }
    return GT_INVALID("the device does not belong to the OpenCL context");
}

static gt_status open_device(gt_device *device, int index)
{
    cl_device_id handles[GT_MAX_DEVICES];
    int count;
    cl_int result;
    GT_TRY(gt_opencl_handles(handles, &count));
    if (index >= count)
        return GT_FAIL(GT_NO_DEVICE, "opencl:%d has gone", index);
    device->info.index = index;
    device->handle = handles[index];
    device->context = gt_cl.CreateContext(NULL, 1, &handles[index], NULL, NULL, &result);
    GT_TRY(gt_opencl_check(result, "opening the device"));
    return start_queue(device);
}

static void close_device(gt_device *device)
{
    if (device->queue) {
        gt_cl.Finish(device->queue);
        gt_cl.ReleaseCommandQueue(device->queue);
    }
    gt_cl.ReleaseContext(device->context);
}

static gt_status inspect(const gt_device *device, gt_buffer buffer, uint64_t *address, size_t *room)
{
    size_t size = 0;
    void *host = NULL;
    GT_TRY(gt_opencl_check(
        gt_cl.GetMemObjectInfo(buffer.memory, CL_MEM_SIZE, sizeof size, &size, NULL),
        "asking a buffer's size"));
    /* A driver's own buffers are well aligned; one around host memory is as aligned as that. */
    if (!device->info.sm)
        gt_cl.GetMemObjectInfo(buffer.memory, CL_MEM_HOST_PTR, sizeof host, &host, NULL);
    *address = device->info.shares_memory ? (uintptr_t)host + buffer.offset
                                          : (uintptr_t)host | buffer.offset;
    *room = size > buffer.offset ? size - buffer.offset : 0;
    return GT_OK;
}

static gt_status wrap(gt_device *device, void *host, size_t size, void **memory)
{
    cl_int result;
    cl_mem_flags flags = CL_MEM_READ_WRITE | (host ? CL_MEM_USE_HOST_PTR : 0);
    *memory = gt_cl.CreateBuffer(device->context, flags, size, host, &result);
    return gt_opencl_check(result, "allocating device memory");
}

static gt_status allocate(gt_device *device, size_t size, void **memory)
{
    return wrap(device, NULL, size, memory);
}

static void release(gt_device *device, void *memory)
{
    (void)device;
    if (memory)
        gt_cl.ReleaseMemObject(memory);
}

/* OpenCL keeps a released buffer until the commands that use it are done. */
static gt_status allocate_scratch(gt_device *device, size_t size, void *queue, void **memory)
{
    (void)queue;
    return allocate(device, size, memory);
}

static void release_scratch(gt_device *device, void *memory, void *queue)
{
    (void)queue;
    release(device, memory);
}

/* OpenCL has no word for it, but drivers pin the host's side of such a buffer. */
static gt_status allocate_pinned(gt_device *device, size_t size, gt_pinned *pinned)
{
    cl_int result;
    pinned->memory = gt_cl.CreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR,
                                        size, NULL, &result);
    if (result == CL_SUCCESS)
        pinned->host =
            gt_cl.EnqueueMapBuffer(device->queue, pinned->memory, CL_TRUE,
                                   CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, NULL, NULL, &result);
    return gt_opencl_check(result, "pinning host memory");
}

static void release_pinned(gt_device *device, gt_pinned pinned)
{
    if (pinned.host)
        gt_cl.EnqueueUnmapMemObject(device->queue, pinned.memory, pinned.host, 0, NULL, NULL);
    release(device, pinned.memory);
}

static gt_status transfer(gt_device *device, gt_buffer buffer, gt_rows rows, bool up)
{
    size_t origin[3] = {buffer.offset % rows.width, buffer.offset / rows.width, 0}, zero[3] = {0};
    size_t region[3] = {rows.width, rows.count, 1}, size = rows.width * rows.count;
    cl_command_queue queue = device->queue;
    cl_mem memory = buffer.memory;
    cl_bool waits = !rows.unawaited;
    cl_int result;
    if (gt_rows_are_flat(rows))
        result = up ? gt_cl.EnqueueWriteBuffer(queue, memory, waits, buffer.offset, size, rows.host,
                                               0, NULL, NULL)
                    : gt_cl.EnqueueReadBuffer(queue, memory, waits, buffer.offset, size, rows.host,
                                              0, NULL, NULL);
    else
        result =
            up ? gt_cl.EnqueueWriteBufferRect(queue, memory, waits, origin, zero, region,
                                              rows.width, 0, rows.pitch, 0, rows.host, 0, NULL,
                                              NULL)
               : gt_cl.EnqueueReadBufferRect(queue, memory, waits, origin, zero, region, rows.width,
                                             0, rows.pitch, 0, rows.host, 0, NULL, NULL);
    return gt_opencl_check(result, "copying between host and device");
}

static gt_status upload(gt_device *device, gt_buffer to, gt_rows from)
{
    return transfer(device, to, from, true);
}

static gt_status download(gt_device *device, gt_rows to, gt_buffer from)
{
    return transfer(device, from, to, false);
}

static gt_status copy(gt_device *device, gt_buffer to, gt_buffer from, size_t size)
{
    return gt_opencl_check(gt_cl.EnqueueCopyBuffer(device->queue, from.memory, to.memory,
                                                   from.offset, to.offset, size, 0, NULL, NULL),
                           "copying on the device");
}

static gt_status fill(gt_device *device, gt_buffer buffer, size_t size, unsigned char byte)
{
    /* Drivers fill a pattern at a time, so the widest that fits is the fastest. */
    unsigned char pattern[GT_FULL_ALIGN];
    memset(pattern, byte, sizeof pattern);
    size_t width = (size_t)gt_alignment_of(buffer.offset | size);
    return gt_opencl_check(gt_cl.EnqueueFillBuffer(device->queue, buffer.memory, pattern, width,
                                                   buffer.offset, size, 0, NULL, NULL),
                           "filling device memory");
}

static gt_status finish(gt_device *device)
{
    return gt_opencl_check(gt_cl.Finish(device->queue), "running kernels");
}

static gt_status mark(gt_device *device, cl_event *event)
{
    return gt_opencl_check(gt_cl.EnqueueMarkerWithWaitList(device->queue, 0, NULL, event),
                           "marking the queue");
}

static gt_status time_between(gt_device *device, cl_event events[2], gt_work *work, void *user,
                              double *seconds)
{
    cl_ulong stamps[2];
    GT_TRY(mark(device, &events[0]));
    GT_TRY(work(user));
    GT_TRY(mark(device, &events[1]));
    GT_TRY(finish(device));
    for (int i = 0; i < 2; i++)
        GT_TRY(gt_opencl_check(gt_cl.GetEventProfilingInfo(events[i], CL_PROFILING_COMMAND_END,
                                                           sizeof *stamps, &stamps[i], NULL),
                               "reading a timing"));
    *seconds = stamps[1] > stamps[0] ? (double)(stamps[1] - stamps[0]) * 1e-9 : 0;
    return GT_OK;
}

static gt_status time_work(gt_device *device, gt_work *work, void *user, double *seconds)
{
    cl_event events[2] = {0};
    double start = gt_now();
    gt_status status = time_between(device, events, work, user, seconds);
    /* Some drivers put no time on a marker. */
    if (status == GT_OK && *seconds == 0)
        *seconds = gt_now() - start;
    for (int i = 0; i < 2 && events[i]; i++)
        gt_cl.ReleaseEvent(events[i]);
    return status;
}

const gt_backend gt_opencl_backend = {
    .list = gt_opencl_list,
    .open = open_device,
    .adopt = adopt,
    .close = close_device,
    .compiler = gt_opencl_compiler,
    .compile = gt_opencl_compile,
    .signature = gt_opencl_signature,
    .load = gt_opencl_load,
    .unload = gt_opencl_unload,
    .prepare = gt_opencl_prepare,
    .launch = gt_opencl_launch,
    .inspect = inspect,
    .allocate = allocate,
    .wrap = wrap,
    .release = release,
    .allocate_scratch = allocate_scratch,
    .release_scratch = release_scratch,
    .allocate_pinned = allocate_pinned,
    .release_pinned = release_pinned,
    .upload = upload,
    .download = download,
    .copy = copy,
    .fill = fill,
    .finish = finish,
    .time = time_work,
};
