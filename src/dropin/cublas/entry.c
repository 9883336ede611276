/* cuBLAS's entries, each with 32-bit and with 64-bit sizes. */
#include "dropin/cublas/call.h"

#include "dropin/operands.h"

/* The arguments of the most general entry, cublasGemmStridedBatchedEx_64. */
typedef struct gemm {
    const gt_cublas_library *library;
    cublasHandle_t handle;
    cublasOperation_t transa, transb;
    int64_t m, n, k;
    const void *alpha, *a, *b, *beta;
    void *c;
    int64_t lda, ldb, ldc;
    int64_t batch, stride_a, stride_b, stride_c;
    cudaDataType a_type, b_type, c_type;
    cublasComputeType_t compute;
    cublasGemmAlgo_t algorithm;
} gemm;

/* Applies the handle's modes, and the algorithm, to the compute type. */
static gt_pass read_modes(const gemm *g, cublasComputeType_t *compute)
{
    cublasPointerMode_t pointers;
    cublasMath_t math;
    if (g->library->GetPointerMode_v2(g->handle, &pointers) != CUBLAS_STATUS_SUCCESS ||
        g->library->GetMathMode(g->handle, &math) != CUBLAS_STATUS_SUCCESS)
        return GT_PASS_ARGUMENTS;
    if (pointers != CUBLAS_POINTER_MODE_HOST)
        return GT_PASS_DEVICE_SCALARS;
    /* We never reduce in less than the compute type. */
    math &= ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
    bool is_single = g->a_type == CUDA_R_32F || g->a_type == CUDA_C_32F;
    bool allows_tf32 = math == CUBLAS_TF32_TENSOR_OP_MATH;
    *compute = allows_tf32 && is_single && g->compute == CUBLAS_COMPUTE_32F
                   ? CUBLAS_COMPUTE_32F_FAST_TF32
                   : g->compute;
    bool is_plain =
        math == CUBLAS_DEFAULT_MATH || allows_tf32 || (math == CUBLAS_TENSOR_OP_MATH && !is_single);
    bool leaves_the_choice =
        g->algorithm == CUBLAS_GEMM_DEFAULT || g->algorithm == CUBLAS_GEMM_DEFAULT_TENSOR_OP;
    return is_plain && leaves_the_choice ? GT_PASS_NONE : GT_PASS_SETTING;
}

static gt_pass read_problem(const gemm *g, gt_cublas_call *call)
{
    gt_problem *p = &call->problem;
    cublasComputeType_t compute;
    if (!g->library->version)
        return GT_PASS_VERSION;
    *p = gt_blas_problem(GT_F32, GT_COL_MAJOR, g->transa, g->transb, g->m, g->n, g->k, g->lda,
                         g->ldb, g->ldc);
    gt_pass reason = read_modes(g, &compute);
    if (reason || (reason = gt_cublas_read_types(g->a_type, g->b_type, g->c_type, compute, p)))
        return reason;
    if (!g->alpha || !g->beta)
        return GT_PASS_ARGUMENTS;
    p->batch = g->batch;
    p->stride_a = g->stride_a;
    p->stride_b = g->stride_b;
    p->stride_c = g->stride_c;
    gt_operands_from_pointers(p, &call->operands, g->alpha, g->a, g->b, g->beta, g->c);
    return GT_PASS_NONE;
}

static gt_pass read_rest(const void *arguments, gt_cublas_call *call)
{
    const gemm *g = arguments;
    int processors;
    if (g->library->GetSmCountTarget(g->handle, &processors) != CUBLAS_STATUS_SUCCESS ||
        g->library->GetStream_v2(g->handle, &call->stream) != CUBLAS_STATUS_SUCCESS)
        return GT_PASS_ARGUMENTS;
    call->workspace = gt_cublas_workspace_of(g->handle, call->stream);
    return processors ? GT_PASS_SETTING : GT_PASS_NONE;
}

static bool take(const gemm *g, cublasStatus_t *status)
{
    gt_cublas_call call;
    call.read_rest = read_rest;
    call.arguments = g;
    return gt_cublas_take(g->library, read_problem(g, &call), &call, status);
}

/* Every entry begins alike, and has these among its parameters. */
#define FIRST_PARAMETERS(size)                                                                     \
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size m, size n,     \
        size k, const void *alpha
#define FIRST handle, transa, transb, m, n, k, alpha
#define TAKE(...) take(&(gemm){library, FIRST, a, b, beta, c, lda, ldb, ldc, __VA_ARGS__}, &status)
#define SINGLE 1, 0, 0, 0
#define BATCHED batch, stride_a, stride_b, stride_c

#define ENTRY(symbol, ...)                                                                         \
    cublasStatus_t symbol(__VA_ARGS__);                                                            \
    cublasStatus_t symbol(__VA_ARGS__)

#define GEMM(symbol, size, type, compute)                                                          \
    ENTRY(symbol, FIRST_PARAMETERS(size), const void *a, size lda, const void *b, size ldb,        \
          const void *beta, void *c, size ldc)                                                     \
    {                                                                                              \
        GT_CUBLAS_SERVE(symbol, TAKE(SINGLE, type, type, type, compute, CUBLAS_GEMM_DEFAULT),      \
                        FIRST, a, lda, b, ldb, beta, c, ldc);                                      \
    }

#define GEMM_BATCHED(symbol, size, type, compute)                                                  \
    ENTRY(symbol, FIRST_PARAMETERS(size), const void *a, size lda, long long stride_a,             \
          const void *b, size ldb, long long stride_b, const void *beta, void *c, size ldc,        \
          long long stride_c, size batch)                                                          \
    {                                                                                              \
        GT_CUBLAS_SERVE(symbol, TAKE(BATCHED, type, type, type, compute, CUBLAS_GEMM_DEFAULT),     \
                        FIRST, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch); \
    }

#define SGEMM_EX(symbol, size)                                                                     \
    ENTRY(symbol, FIRST_PARAMETERS(size), const void *a, cudaDataType a_type, size lda,            \
          const void *b, cudaDataType b_type, size ldb, const void *beta, void *c,                 \
          cudaDataType c_type, size ldc)                                                           \
    {                                                                                              \
        GT_CUBLAS_SERVE(                                                                           \
            symbol, TAKE(SINGLE, a_type, b_type, c_type, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT), \
            FIRST, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc);                          \
    }

#define GEMM_EX(symbol, size)                                                                      \
    ENTRY(symbol, FIRST_PARAMETERS(size), const void *a, cudaDataType a_type, size lda,            \
          const void *b, cudaDataType b_type, size ldb, const void *beta, void *c,                 \
          cudaDataType c_type, size ldc, cublasComputeType_t compute, cublasGemmAlgo_t algorithm)  \
    {                                                                                              \
        GT_CUBLAS_SERVE(symbol, TAKE(SINGLE, a_type, b_type, c_type, compute, algorithm), FIRST,   \
                        a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, compute, algorithm); \
    }

#define GEMM_BATCHED_EX(symbol, size)                                                              \
    ENTRY(symbol, FIRST_PARAMETERS(size), const void *a, cudaDataType a_type, size lda,            \
          long long stride_a, const void *b, cudaDataType b_type, size ldb, long long stride_b,    \
          const void *beta, void *c, cudaDataType c_type, size ldc, long long stride_c,            \
          size batch, cublasComputeType_t compute, cublasGemmAlgo_t algorithm)                     \
    {                                                                                              \
        GT_CUBLAS_SERVE(symbol, TAKE(BATCHED, a_type, b_type, c_type, compute, algorithm), FIRST,  \
                        a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc,  \
                        stride_c, batch, compute, algorithm);                                      \
    }

#define TYPED(single, batched, type, compute)                                                      \
    GEMM(single, int, type, compute)                                                               \
    GEMM(single##_64, int64_t, type, compute)                                                      \
    GEMM_BATCHED(batched, int, type, compute)                                                      \
    GEMM_BATCHED(batched##_64, int64_t, type, compute)

TYPED(cublasSgemm_v2, cublasSgemmStridedBatched, CUDA_R_32F, CUBLAS_COMPUTE_32F)
TYPED(cublasDgemm_v2, cublasDgemmStridedBatched, CUDA_R_64F, CUBLAS_COMPUTE_64F)
TYPED(cublasCgemm_v2, cublasCgemmStridedBatched, CUDA_C_32F, CUBLAS_COMPUTE_32F)
TYPED(cublasZgemm_v2, cublasZgemmStridedBatched, CUDA_C_64F, CUBLAS_COMPUTE_64F)
/* Never taken, but counted, so that `gemm-tune run` can say why. */
TYPED(cublasHgemm, cublasHgemmStridedBatched, CUDA_R_16F, CUBLAS_COMPUTE_16F)

SGEMM_EX(cublasSgemmEx, int)
SGEMM_EX(cublasSgemmEx_64, int64_t)
GEMM_EX(cublasGemmEx, int)
GEMM_EX(cublasGemmEx_64, int64_t)
GEMM_BATCHED_EX(cublasGemmStridedBatchedEx, int)
GEMM_BATCHED_EX(cublasGemmStridedBatchedEx_64, int64_t)
