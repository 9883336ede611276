/* Loads and launches CUDA kernels. */
#include "backend/cuda_api.h"

#include "backend/signature.h"
#include "base/numbers.h"

static gt_status load(const gt_device *device, const gt_binary *binary, const char *name,
                      void **kernel)
{
    CUmodule module;
    CUfunction function;
    char mangled[GT_ENTRY_NAME_SIZE];
    GT_TRY(gt_cuda_check(gt_cuda.load_module(&module, binary->data), "loading a kernel"));
    if (gt_cuda.function(&function, module, name) != CUDA_SUCCESS &&
        gt_cuda.function(&function, module, gt_cuda_mangled_name(binary, name, mangled)) !=
            CUDA_SUCCESS) {
        gt_cuda.unload_module(module);
        return GT_NO_SUCH_KERNEL(name);
    }
    /* Plans share kernels, so each is allowed all the shared memory there is, once. */
    int fixed = 0;
    gt_cuda.function_attribute(&fixed, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
    gt_cuda.set_function_attribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                   (int)device->info.local_memory - fixed);
    *kernel = function;
    return GT_OK;
}

gt_status gt_cuda_load(gt_device *device, const gt_binary *binary, const char *name, void **kernel)
{
    return GT_CUDA_WITHIN(device, load(device, binary, name, kernel));
}

void gt_cuda_unload(gt_device *device, void *kernel)
{
    CUmodule module;
    GT_CUDA_FREE(device, gt_cuda.function_module(&module, kernel) == CUDA_SUCCESS
                             ? gt_cuda.unload_module(module)
                             : CUDA_SUCCESS);
}

static CUlaunchConfig configure(const gt_launch *launch, CUlaunchAttribute attributes[2])
{
    CUlaunchConfig config = {
        .gridDimX = (unsigned)launch->groups[0],
        .gridDimY = (unsigned)launch->groups[1],
        .gridDimZ = (unsigned)launch->groups[2],
        .blockDimX = (unsigned)launch->threads[0],
        .blockDimY = (unsigned)launch->threads[1],
        .blockDimZ = (unsigned)launch->threads[2],
        .sharedMemBytes = (unsigned)launch->shared_memory,
        .attrs = attributes,
    };
    if (launch->cluster > 1)
        attributes[config.numAttrs++] =
            (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
                                .value.clusterDim = {(unsigned)launch->cluster, 1, 1}};
    if (launch->dependent)
        attributes[config.numAttrs++] =
            (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                .value.programmaticStreamSerializationAllowed = 1};
    return config;
}

static gt_status count_resident(const gt_device *device, const gt_launch *launch, int64_t *groups)
{
    int count = 0;
    CUresult result;
    if (launch->cluster > 1) {
        CUlaunchAttribute attributes[2];
        CUlaunchConfig config = configure(launch, attributes);
        config.numAttrs = 1;
        result = gt_cuda.resident_clusters(&count, launch->kernel, &config);
        *groups = count * launch->cluster;
    } else {
        int threads = (int)gt_volume(launch->threads);
        result =
            gt_cuda.resident_blocks(&count, launch->kernel, threads, (size_t)launch->shared_memory);
        *groups = count * device->info.id.compute_units;
    }
    return gt_cuda_check(result, "sizing a launch");
}

gt_status gt_cuda_prepare(gt_device *device, gt_launch *launch)
{
    int64_t resident = 0;
    GT_TRY(GT_CUDA_WITHIN(device, count_resident(device, launch, &resident)));
    if (resident == 0)
        return GT_FAIL(GT_UNSUPPORTED,
                       "the kernel needs more registers or shared memory than a block can have");
    if (launch->persistent)
        launch->groups[0] = gt_min(launch->groups[0], resident);
    return GT_OK;
}

static gt_status encode(const gt_map *map, const gt_bindings *bindings, CUtensorMap *encoded)
{
#define TYPE(bytes, name) [bytes] = CU_TENSOR_MAP_DATA_TYPE_##name,
#define SWIZZLE(bytes, name) [bytes] = CU_TENSOR_MAP_SWIZZLE_##name,
#define PROMOTION(bytes, name) [bytes] = CU_TENSOR_MAP_L2_PROMOTION_##name,
    static const CUtensorMapDataType types[] = {GT_MAP_ELEMENTS(TYPE)};
    static const CUtensorMapSwizzle swizzles[] = {GT_MAP_SWIZZLES(SWIZZLE)};
    static const CUtensorMapL2promotion promotions[] = {GT_MAP_PROMOTIONS(PROMOTION)};
    CUtensorMapDataType type =
        map->rounds ? CU_TENSOR_MAP_DATA_TYPE_TFLOAT32 : types[map->element_size];
    cuuint64_t sizes[GT_MAP_RANK], strides[GT_MAP_RANK - 1];
    cuuint32_t box[GT_MAP_RANK], steps[GT_MAP_RANK];
    for (int i = 0; i < GT_MAP_RANK; i++) {
        sizes[i] = (cuuint64_t)map->sizes[i];
        box[i] = (cuuint32_t)map->box[i];
        steps[i] = 1;
        if (i)
            strides[i - 1] = (cuuint64_t)(map->strides[i - 1] * map->element_size);
    }
    CUresult result = gt_cuda.encode_map(
        encoded, type, GT_MAP_RANK,
        (void *)(uintptr_t)gt_address_of(gt_buffer_at(bindings, map->place)), sizes, strides, box,
        steps, CU_TENSOR_MAP_INTERLEAVE_NONE, swizzles[map->swizzle], promotions[map->promotion],
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    return gt_cuda_check(result, "encoding a tensor map");
}

static gt_status launch_one(const gt_launch *launch, const gt_bindings *bindings, CUstream stream)
{
    CUtensorMap maps[GT_MAX_MAPS];
    union {
        CUdeviceptr address;
        int32_t narrow;
    } values[GT_MAX_ARGS];
    const void *pointers[GT_MAX_ARGS];
    for (int i = 0; i < launch->map_count; i++)
        if (launch->maps[i].element_size)
            GT_TRY(encode(&launch->maps[i], bindings, &maps[i]));
    for (int i = 0; i < launch->arg_count; i++) {
        const gt_arg *arg = &launch->args[i];
        pointers[i] = &values[i];
        switch (arg->kind) {
        case GT_ARG_INT:
            values[i].narrow = (int32_t)arg->value;
            break;
        case GT_ARG_LONG:
            pointers[i] = &arg->value;
            break;
        case GT_ARG_BUFFER:
            values[i].address = gt_address_of(gt_buffer_at(bindings, arg->place));
            break;
        case GT_ARG_SCALAR:
            pointers[i] = bindings->scalars[arg->value];
            break;
        case GT_ARG_MAP:
            pointers[i] = &maps[arg->value];
            break;
        }
    }
    CUlaunchAttribute attributes[2];
    CUlaunchConfig config = configure(launch, attributes);
    config.hStream = stream;
    return gt_cuda_check(gt_cuda.launch(&config, launch->kernel, (void **)pointers, NULL),
                         "launching a kernel");
}

gt_status gt_cuda_launch(gt_device *device, const gt_launch *launches, int count,
                         const gt_bindings *bindings, const gt_queue *queue)
{
    gt_cuda_visit visit;
    gt_status status = gt_cuda_enter(device, &visit);
    for (int i = 0; i < count && status == GT_OK; i++)
        status = launch_one(&launches[i], bindings, queue->handle);
    gt_cuda_leave(&visit);
    return status;
}
