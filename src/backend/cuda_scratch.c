/* Scratch for the one-call forms, from a pool that allocates in a stream's order. Asking the pool
 * costs the host about as much as half a launch, so the first few streams each keep their block. */
#include "backend/cuda_api.h"

#include "base/numbers.h"

#include <pthread.h>
#include <stdlib.h>

/* Work that needs more than a kept block is long enough to hide the pool's cost. */
enum { MAX_KEEPERS = 16, MOST_KEPT = 32 << 20, KEPT_STEP = 1 << 20 };
/* The pool keeps this part of the device's memory. What it gives up at each synchronization must be
 * mapped again for a program's next step, which takes milliseconds a gigabyte. */
enum { POOLED_SHARE = 32, LEAST_POOLED = 1 << 30 };

typedef struct keeper {
    unsigned long long stream; /* its id, since a handle may be used again for another */
    /* While one thread enqueues, since another's launches on the stream may fall among its own. */
    bool lent;
    CUdeviceptr block;
    size_t size;
} keeper;

typedef struct scratch {
    CUmemoryPool pool;
    pthread_mutex_t lock;
    int count;
    keeper keepers[MAX_KEEPERS];
} scratch;

static scratch *new_scratch(CUdevice ordinal, int64_t memory)
{
    CUmemPoolProps properties = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED,
                                 .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = ordinal}};
    scratch *s = calloc(1, sizeof *s);
    if (!s || gt_cuda.create_pool(&s->pool, &properties) != CUDA_SUCCESS) {
        free(s);
        return NULL;
    }
    gt_cuda.set_pool_attribute(
        s->pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD,
        &(cuuint64_t){(cuuint64_t)gt_max(memory / POOLED_SHARE, LEAST_POOLED)});
    pthread_mutex_init(&s->lock, NULL);
    return s;
}

void gt_cuda_scratch_new(gt_device *device, CUdevice ordinal)
{
    gt_cuda_visit visit;
    if (gt_cuda_enter(device, &visit) == GT_OK)
        device->scratch = new_scratch(ordinal, device->info.memory);
    gt_cuda_leave(&visit);
}

void gt_cuda_scratch_free(gt_device *device)
{
    scratch *s = device->scratch;
    if (!s)
        return;
    for (int i = 0; i < s->count; i++)
        if (s->keepers[i].block)
            GT_CUDA_FREE(device, gt_cuda.release(s->keepers[i].block));
    GT_CUDA_FREE(device, gt_cuda.destroy_pool(s->pool));
    pthread_mutex_destroy(&s->lock);
    free(s);
}

/* A graph may be launched on any stream, so what it captures must have scratch of its own. */
static bool may_keep(size_t size, CUstream stream, unsigned long long *id)
{
    CUstreamCaptureStatus capture;
    return size <= MOST_KEPT && gt_cuda.is_capturing(stream, &capture) == CUDA_SUCCESS &&
           capture == CU_STREAM_CAPTURE_STATUS_NONE &&
           gt_cuda.stream_id(stream, id) == CUDA_SUCCESS;
}

static keeper *idle_keeper(scratch *s, unsigned long long stream)
{
    keeper *k = s->keepers;
    while (k < s->keepers + s->count && k->stream != stream)
        k++;
    if (k == s->keepers + MAX_KEEPERS)
        return NULL;
    if (k == s->keepers + s->count)
        s->keepers[s->count++].stream = stream;
    return k->lent ? NULL : k;
}

static CUresult lend(const scratch *s, keeper *k, size_t size, CUstream stream, CUdeviceptr *block)
{
    if (k->size < size) {
        size = (size_t)gt_round_up((int64_t)size, KEPT_STEP);
        CUresult result = gt_cuda.allocate_async(block, size, s->pool, stream);
        if (result != CUDA_SUCCESS)
            return result;
        if (k->block)
            gt_cuda.release_async(k->block, stream);
        k->block = *block;
        k->size = size;
    }
    k->lent = true;
    *block = k->block;
    return CUDA_SUCCESS;
}

gt_status gt_cuda_allocate_scratch(gt_device *device, size_t size, void *queue, void **memory)
{
    scratch *s = device->scratch;
    CUdeviceptr block = 0;
    unsigned long long id;
    gt_cuda_visit visit;
    GT_TRY(gt_cuda_enter(device, &visit));
    bool keeps = may_keep(size, queue, &id);
    pthread_mutex_lock(&s->lock);
    keeper *k = keeps ? idle_keeper(s, id) : NULL;
    CUresult result = k ? lend(s, k, size, queue, &block) : CUDA_SUCCESS;
    pthread_mutex_unlock(&s->lock);
    if (!k)
        result = gt_cuda.allocate_async(&block, size, s->pool, queue);
    gt_cuda_leave(&visit);
    *memory = (void *)(uintptr_t)block;
    return gt_cuda_check(result, "allocating scratch");
}

void gt_cuda_release_scratch(gt_device *device, void *memory, void *queue)
{
    scratch *s = device->scratch;
    bool kept = false;
    pthread_mutex_lock(&s->lock);
    for (keeper *k = s->keepers; k < s->keepers + s->count && !kept; k++) {
        kept = k->block == (uintptr_t)memory;
        k->lent = k->lent && !kept;
    }
    pthread_mutex_unlock(&s->lock);
    if (!kept)
        GT_CUDA_FREE(device, gt_cuda.release_async((uintptr_t)memory, queue));
}

void gt_cuda_trim_scratch(gt_device *device)
{
    scratch *s = device->scratch;
    unsigned long long id;
    gt_cuda_visit visit;
    if (!s || gt_cuda_enter(device, &visit) != GT_OK)
        return;
    pthread_mutex_lock(&s->lock);
    keeper *k = may_keep(0, device->queue, &id) ? idle_keeper(s, id) : NULL;
    if (k && k->block) {
        gt_cuda.release_async(k->block, device->queue);
        *k = (keeper){.stream = id};
    }
    pthread_mutex_unlock(&s->lock);
    gt_cuda.wait_stream(device->queue);
    gt_cuda.trim_pool(s->pool, 0);
    gt_cuda_leave(&visit);
}
