/* One cuBLAS or cuBLASLt call, whichever entry it came through, and where it goes. */
#ifndef GT_CUBLAS_CALL_H
#define GT_CUBLAS_CALL_H

#include "backend/cublas_api.h"
#include "dropin/next.h"
#include "dropin/router.h"

/* What we ask of the vendor's library. cuBLASLt has only the last three. */
// clang-format off
#define GT_CUBLAS_GETTERS(F)                                                                       \
    F(GetStream_v2) F(GetPointerMode_v2) F(GetMathMode) F(GetSmCountTarget)                        \
    F(LtGetVersion) F(LtMatmulDescGetAttribute) F(LtMatrixLayoutGetAttribute)
// clang-format on

typedef struct gt_cublas_library {
#define GT_POINTER(name) __typeof__(cublas##name) *(name);
    GT_CUBLAS_GETTERS(GT_POINTER)
#undef GT_POINTER
    size_t version; /* 130100 for 13.1.0; 0 for one that we do not know */
} gt_cublas_library;

typedef struct gt_cublas_workspace {
    void *memory;
    size_t size;
} gt_cublas_workspace;

typedef struct gt_cublas_call {
    gt_problem problem; /* in the caller's layout */
    gt_operands operands;
    cudaStream_t stream;
    gt_cublas_workspace workspace; /* that the caller lends, or none */
    /* Every question to the vendor's library costs time, so a call is read in two steps. The first
     * gives the whole problem. This one is only for a call that we may take: it fills in the rest
     * from `arguments`, or gives a reason to pass the call on. */
    gt_pass (*read_rest)(const void *arguments, struct gt_cublas_call *call);
    const void *arguments;
} gt_cublas_call;

#define GT_CUBLAS_ENTRY_POINT(symbol)                                                              \
    {                                                                                              \
        .name = #symbol, .is_versioned = true, .insider = "cublasGetMathMode",                     \
        .describe = gt_cublas_describe                                                             \
    }

/* The body of an entry, for a library that it calls `library`. `take` is an expression that tries
 * to run the call and sets `status`, and the rest are the arguments to forward. */
#define GT_CUBLAS_SERVE(symbol, take, ...)                                                         \
    static gt_entry_point point = GT_CUBLAS_ENTRY_POINT(symbol);                                   \
    const gt_next *next = gt_next_find(&point, __builtin_return_address(0));                       \
    const gt_cublas_library *library = next ? next->library : NULL;                                \
    cublasStatus_t status = CUBLAS_STATUS_NOT_INITIALIZED;                                         \
    if (next && !(library && (take)))                                                              \
        status = ((__typeof__(symbol) *)next->function)(__VA_ARGS__);                              \
    /* No tail call, so that a call back into us is seen to come from an insider. */               \
    __asm__ volatile("" : "+r"(status));                                                           \
    return status

/* ---- route.c ---- */

void *gt_cublas_describe(const void *function);

/* Sets a problem's dtype and out from the types of A and B, of the result and of the sums. */
gt_pass gt_cublas_read_types(cudaDataType a, cudaDataType b, cudaDataType out,
                             cublasComputeType_t compute, gt_problem *problem);

/* Runs the call if the rule says so, unless there is a reason to pass it on. Returns false for the
 * vendor to do it. */
bool gt_cublas_take(const gt_cublas_library *library, gt_pass reason, gt_cublas_call *call,
                    cublasStatus_t *status);

/* ---- workspace.c ---- */

/* What the program last gave this handle for work on this stream, or none. */
gt_cublas_workspace gt_cublas_workspace_of(cublasHandle_t handle, cudaStream_t stream);

/* ---- device.c: all that needs a GPU ---- */

/* Identifies the thread's current context, or returns false if it has none. */
bool gt_cublas_context_id(uint64_t *id);

/* Fills in how to open the current context, and its device's name. */
gt_status gt_cublas_locate(gt_router_setup *setup);

/* Enqueues, with the operands' workspace if they have one. */
gt_status gt_cublas_run(const gt_plan *plan, const gt_cublas_call *call);

#endif
