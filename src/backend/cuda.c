/* The CUDA backend: contexts, memory, timing and graphs. */
#include "backend/cuda_api.h"

static gt_status adopt(gt_device *device, void *context, void *handle)
{
    (void)handle;
    CUcontext chosen = context;
    CUdevice ordinal = 0;
    CUstream stream = NULL;
    GT_TRY(gt_cuda_start());
    if (!chosen)
        gt_cuda.current(&chosen);
    if (!chosen)
        return GT_FAIL(GT_NO_DEVICE, "this thread has no current CUDA context; call cudaSetDevice "
                                     "first, or use gt_context_open");
    device->context = chosen;
    gt_cuda.context_id(chosen, &device->context_id);
    GT_TRY(
        GT_CUDA_CALL(device, gt_cuda.current_device(&ordinal), "asking for the context's device"));
    GT_TRY(gt_cuda_describe(ordinal, &device->info));
    GT_TRY(GT_CUDA_CALL(device, gt_cuda.create_stream(&stream, CU_STREAM_NON_BLOCKING),
                        "creating a stream"));
    device->queue = stream;
    gt_cuda_scratch_new(device, ordinal);
    device->info.has_scratch = device->scratch != NULL;
    return GT_OK;
}

static gt_status open_device(gt_device *device, int index)
{
    CUdevice ordinal;
    CUcontext context;
    GT_TRY(gt_cuda_start());
    GT_TRY(gt_cuda_check(gt_cuda.device(&ordinal, index), "finding the device"));
    GT_TRY(gt_cuda_check(gt_cuda.retain_primary(&context, ordinal), "opening the device"));
    device->primary = true;
    device->info.index = ordinal;
    return adopt(device, context, NULL);
}

static void close_device(gt_device *device)
{
    gt_cuda_scratch_free(device);
    if (device->queue)
        GT_CUDA_FREE(device, gt_cuda.destroy_stream(device->queue));
    if (device->primary)
        gt_cuda.release_primary(device->info.index);
}

static gt_status inspect(const gt_device *device, gt_buffer buffer, uint64_t *address, size_t *room)
{
    (void)device;
    *address = gt_address_of(buffer);
    *room = SIZE_MAX;
    return GT_OK;
}

static gt_status allocate(gt_device *device, size_t size, void **memory)
{
    CUdeviceptr address = 0;
    GT_TRY(GT_CUDA_CALL(device, gt_cuda.allocate(&address, size), "allocating device memory"));
    *memory = (void *)(uintptr_t)address;
    return GT_OK;
}

static void release(gt_device *device, void *memory)
{
    if (memory)
        GT_CUDA_FREE(device, gt_cuda.release((uintptr_t)memory));
}

static gt_status allocate_pinned(gt_device *device, size_t size, gt_pinned *pinned)
{
    return GT_CUDA_CALL(device, gt_cuda.allocate_host(&pinned->host, size), "pinning host memory");
}

static void release_pinned(gt_device *device, gt_pinned pinned)
{
    if (pinned.host)
        GT_CUDA_FREE(device, gt_cuda.release_host(pinned.host));
}

static gt_status finish(gt_device *device)
{
    return GT_CUDA_CALL(device, gt_cuda.wait_stream(device->queue), "running kernels");
}

static gt_status copy_rows(gt_device *device, CUdeviceptr to, size_t to_pitch, CUdeviceptr from,
                           size_t from_pitch, gt_rows rows)
{
    CUDA_MEMCPY2D copy = {.srcMemoryType = CU_MEMORYTYPE_UNIFIED,
                          .srcDevice = from,
                          .srcPitch = from_pitch,
                          .dstMemoryType = CU_MEMORYTYPE_UNIFIED,
                          .dstDevice = to,
                          .dstPitch = to_pitch,
                          .WidthInBytes = rows.width,
                          .Height = rows.count};
    bool flat = gt_rows_are_flat(rows);
    GT_TRY(GT_CUDA_CALL(device,
                        flat ? gt_cuda.copy(to, from, rows.width * rows.count, device->queue)
                             : gt_cuda.copy_rows(&copy, device->queue),
                        "copying between host and device"));
    return rows.unawaited ? GT_OK : finish(device);
}

static gt_status upload(gt_device *device, gt_buffer to, gt_rows from)
{
    return copy_rows(device, gt_address_of(to), from.width, (uintptr_t)from.host, from.pitch, from);
}

static gt_status download(gt_device *device, gt_rows to, gt_buffer from)
{
    return copy_rows(device, (uintptr_t)to.host, to.pitch, gt_address_of(from), to.width, to);
}

static gt_status copy(gt_device *device, gt_buffer to, gt_buffer from, size_t size)
{
    return GT_CUDA_CALL(device,
                        gt_cuda.copy(gt_address_of(to), gt_address_of(from), size, device->queue),
                        "copying on the device");
}

static gt_status fill(gt_device *device, gt_buffer buffer, size_t size, unsigned char byte)
{
    return GT_CUDA_CALL(device, gt_cuda.fill(gt_address_of(buffer), byte, size, device->queue),
                        "filling device memory");
}

static gt_status time_between(gt_device *device, CUevent events[2], gt_work *work, void *user,
                              double *seconds)
{
    float milliseconds = 0;
    for (int i = 0; i < 2; i++)
        GT_TRY(gt_cuda_check(gt_cuda.create_event(&events[i], 0), "creating an event"));
    GT_TRY(gt_cuda_check(gt_cuda.record_event(events[0], device->queue), "starting a timing"));
    GT_TRY(work(user));
    GT_TRY(gt_cuda_check(gt_cuda.record_event(events[1], device->queue), "ending a timing"));
    GT_TRY(finish(device));
    GT_TRY(gt_cuda_check(gt_cuda.elapsed(&milliseconds, events[0], events[1]), "reading a timing"));
    *seconds = milliseconds * 1e-3;
    return GT_OK;
}

static gt_status time_work(gt_device *device, gt_work *work, void *user, double *seconds)
{
    CUevent events[2] = {0};
    gt_cuda_visit visit;
    GT_TRY(gt_cuda_enter(device, &visit));
    gt_status status = time_between(device, events, work, user, seconds);
    for (int i = 0; i < 2 && events[i]; i++)
        gt_cuda.destroy_event(events[i]);
    gt_cuda_leave(&visit);
    return status;
}

static gt_status capture(gt_device *device, gt_work *work, void *user, CUgraphExec *instance)
{
    CUgraph graph = NULL;
    GT_TRY(gt_cuda_check(gt_cuda.begin_capture(device->queue, CU_STREAM_CAPTURE_MODE_RELAXED),
                         "starting a graph"));
    gt_status status = work(user);
    CUresult ended = gt_cuda.end_capture(device->queue, &graph);
    if (status == GT_OK)
        status = gt_cuda_check(ended, "ending a graph");
    if (status == GT_OK)
        status = gt_cuda_check(gt_cuda.instantiate(instance, graph, 0), "building a graph");
    if (graph)
        gt_cuda.destroy_graph(graph);
    return status;
}

static gt_status record(gt_device *device, gt_work *work, void *user, void **graph)
{
    CUgraphExec instance = NULL;
    gt_status status = GT_CUDA_WITHIN(device, capture(device, work, user, &instance));
    *graph = instance;
    return status;
}

static gt_status replay(gt_device *device, void *graph)
{
    return GT_CUDA_CALL(device, gt_cuda.launch_graph(graph, device->queue), "launching a graph");
}

static void forget(gt_device *device, void *graph)
{
    GT_CUDA_FREE(device, gt_cuda.destroy_instance(graph));
}

const gt_backend gt_cuda_backend = {
    .compiles_offline = true,
    .list = gt_cuda_list,
    .open = open_device,
    .adopt = adopt,
    .close = close_device,
    .compiler = gt_cuda_compiler,
    .compile = gt_cuda_compile,
    .signature = gt_cuda_signature,
    .load = gt_cuda_load,
    .unload = gt_cuda_unload,
    .prepare = gt_cuda_prepare,
    .launch = gt_cuda_launch,
    .inspect = inspect,
    .allocate = allocate,
    .release = release,
    .allocate_scratch = gt_cuda_allocate_scratch,
    .release_scratch = gt_cuda_release_scratch,
    .trim_scratch = gt_cuda_trim_scratch,
    .allocate_pinned = allocate_pinned,
    .release_pinned = release_pinned,
    .upload = upload,
    .download = download,
    .copy = copy,
    .fill = fill,
    .finish = finish,
    .time = time_work,
    .record = record,
    .replay = replay,
    .forget = forget,
};
