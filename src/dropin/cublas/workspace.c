/* Follows the workspace that a program gives each handle, which cuBLAS has no way to ask for. */
#include "dropin/cublas/call.h"

enum { SLOTS = 256 };

/* Handles that share a slot forget each other's workspace, and then do without. */
typedef struct slot {
    _Alignas(GT_CACHE_LINE) atomic_flag is_busy;
    cublasHandle_t handle;
    cudaStream_t stream;
    gt_cublas_workspace workspace;
} slot;

static slot *claim(cublasHandle_t handle)
{
    static slot slots[SLOTS];
    slot *s = &slots[gt_slot_of((uintptr_t)handle, SLOTS)];
    while (atomic_flag_test_and_set_explicit(&s->is_busy, memory_order_acquire))
        sched_yield();
    return s;
}

static void let_go(slot *s)
{
    atomic_flag_clear_explicit(&s->is_busy, memory_order_release);
}

gt_cublas_workspace gt_cublas_workspace_of(cublasHandle_t handle, cudaStream_t stream)
{
    slot *s = claim(handle);
    /* The stream may have been changed by a call that did not come through us. */
    gt_cublas_workspace workspace =
        s->handle == handle && s->stream == stream ? s->workspace : (gt_cublas_workspace){NULL, 0};
    let_go(s);
    return workspace;
}

/* These two return false, since the call is still cuBLAS's to make. */

static bool forget(cublasHandle_t handle)
{
    slot *s = claim(handle);
    if (s->handle == handle)
        s->handle = NULL;
    let_go(s);
    return false;
}

static bool remember(const gt_cublas_library *library, cublasHandle_t handle,
                     gt_cublas_workspace workspace)
{
    enum { ALIGNMENT = 256 }; /* cuBLAS refuses less */
    cudaStream_t stream;
    if (!library->version || (uintptr_t)workspace.memory % ALIGNMENT ||
        library->GetStream_v2(handle, &stream) != CUBLAS_STATUS_SUCCESS)
        return forget(handle);
    slot *s = claim(handle);
    s->handle = handle;
    s->stream = stream;
    s->workspace = workspace;
    let_go(s);
    return false;
}

cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *memory, size_t size)
{
    GT_CUBLAS_SERVE(cublasSetWorkspace_v2,
                    remember(library, handle, (gt_cublas_workspace){memory, size}), handle, memory,
                    size);
}

/* This sets a handle back to cuBLAS's own workspace, even for the same stream. */
cublasStatus_t cublasSetStream_v2(cublasHandle_t handle, cudaStream_t stream)
{
    GT_CUBLAS_SERVE(cublasSetStream_v2, forget(handle), handle, stream);
}

cublasStatus_t cublasDestroy_v2(cublasHandle_t handle)
{
    GT_CUBLAS_SERVE(cublasDestroy_v2, forget(handle), handle);
}
