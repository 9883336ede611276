/* A stand-in for cuBLAS, cuBLASLt and a little of CUDA's runtime, under NVIDIA's own declarations.
 * It keeps handles and descriptors, computes nothing, and prints the arguments of each product.
 * -DLT builds cuBLASLt, and -DSTANDIN_VERSION=130100 sets the version. */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef STANDIN_VERSION
#define STANDIN_VERSION 130100
#endif
#define DONE CUBLAS_STATUS_SUCCESS

/* Each buffer begins a block of this size, so its address prints alike in every run. */
enum { BLOCK = 1 << 22, ATTRIBUTES = 64 };
#define AT(pointer) (long long)((uintptr_t)(pointer) % BLOCK)

static cublasStatus_t print(const char *name, const long long *values, size_t count)
{
    flockfile(stdout);
    printf("vendor %d: %s", STANDIN_VERSION, name);
    for (size_t i = 0; i < count; i++)
        printf(" %lld", values[i]);
    puts("");
    funlockfile(stdout);
    return DONE;
}

#define PRINT(...)                                                                                 \
    print(__func__, (long long[]){__VA_ARGS__},                                                    \
          sizeof(long long[]){__VA_ARGS__} / sizeof(long long))
#define SCALARS *(const int *)(const void *)alpha, *(const int *)(const void *)beta

#ifdef LT

static cublasStatus_t create(void *result)
{
    *(void **)result = calloc(ATTRIBUTES, sizeof(int64_t));
    return DONE;
}

static cublasStatus_t destroy(void *object)
{
    free(object);
    return DONE;
}

static cublasStatus_t set(void *object, int attribute, const void *value, size_t size)
{
    memcpy((int64_t *)object + attribute, value, size);
    return DONE;
}

static cublasStatus_t get(const void *object, int attribute, void *value, size_t size,
                          size_t *written)
{
    memcpy(value, (const int64_t *)object + attribute, *written = size);
    return DONE;
}

size_t cublasLtGetVersion(void)
{
    return STANDIN_VERSION;
}

cublasStatus_t cublasLtCreate(cublasLtHandle_t *handle)
{
    return create(handle);
}

cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle)
{
    return destroy(handle);
}

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *operation,
                                        cublasComputeType_t compute, cudaDataType_t scale)
{
    create(operation);
    int64_t *values = (int64_t *)*operation;
    values[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE] = compute;
    values[CUBLASLT_MATMUL_DESC_SCALE_TYPE] = scale;
    values[CUBLASLT_MATMUL_DESC_FILL_MODE] = CUBLAS_FILL_MODE_FULL;
    values[CUBLASLT_MATMUL_DESC_EPILOGUE] = CUBLASLT_EPILOGUE_DEFAULT;
    values[CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE] = -1;
    return DONE;
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *layout, cudaDataType type,
                                          uint64_t rows, uint64_t columns, int64_t ld)
{
    create(layout);
    int64_t *values = (int64_t *)*layout;
    values[CUBLASLT_MATRIX_LAYOUT_TYPE] = type;
    values[CUBLASLT_MATRIX_LAYOUT_ROWS] = (int64_t)rows;
    values[CUBLASLT_MATRIX_LAYOUT_COLS] = (int64_t)columns;
    values[CUBLASLT_MATRIX_LAYOUT_LD] = ld;
    values[CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT] = 1;
    return DONE;
}

#define DESCRIPTOR(name, attribute_type)                                                           \
    cublasStatus_t name##Destroy(name##_t object)                                                  \
    {                                                                                              \
        return destroy(object);                                                                    \
    }                                                                                              \
    cublasStatus_t name##SetAttribute(name##_t object, attribute_type which, const void *value,    \
                                      size_t size)                                                 \
    {                                                                                              \
        return set(object, which, value, size);                                                    \
    }                                                                                              \
    cublasStatus_t name##GetAttribute(name##_t object, attribute_type which, void *value,          \
                                      size_t size, size_t *written)                                \
    {                                                                                              \
        return get(object, which, value, size, written);                                           \
    }

DESCRIPTOR(cublasLtMatmulDesc, cublasLtMatmulDescAttributes_t)
DESCRIPTOR(cublasLtMatrixLayout, cublasLtMatrixLayoutAttribute_t)

#define LD(layout) ((const int64_t *)(layout))[CUBLASLT_MATRIX_LAYOUT_LD]

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                              const void *alpha, const void *a, cublasLtMatrixLayout_t a_layout,
                              const void *b, cublasLtMatrixLayout_t b_layout, const void *beta,
                              const void *c, cublasLtMatrixLayout_t c_layout, void *d,
                              cublasLtMatrixLayout_t d_layout, const cublasLtMatmulAlgo_t *algo,
                              void *workspace, size_t size, cudaStream_t stream)
{
    return PRINT(!handle, !operation, SCALARS, AT(a), LD(a_layout), AT(b), LD(b_layout), AT(c),
                 LD(c_layout), AT(d), LD(d_layout), !algo, AT(workspace), (long long)size,
                 AT(stream));
}

#else

struct cublasContext {
    int version, processors;
    cudaStream_t stream;
    cublasPointerMode_t pointers;
    cublasMath_t math;
};

/* Another version's handle would crash the real one. */
static struct cublasContext *own(cublasHandle_t handle)
{
    if (handle->version != STANDIN_VERSION)
        abort();
    return handle;
}

cublasStatus_t cublasCreate(cublasHandle_t *handle)
{
    *handle = calloc(1, sizeof **handle);
    (*handle)->version = STANDIN_VERSION;
    return DONE;
}

cublasStatus_t cublasDestroy(cublasHandle_t handle)
{
    free(own(handle));
    return DONE;
}

cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void *memory, size_t size)
{
    return own(handle) && memory && size ? DONE : CUBLAS_STATUS_INVALID_VALUE;
}

#define SETTING(name, field)                                                                       \
    cublasStatus_t cublasSet##name(cublasHandle_t handle, __typeof__(handle->field) value)         \
    {                                                                                              \
        own(handle)->field = value;                                                                \
        return DONE;                                                                               \
    }                                                                                              \
    cublasStatus_t cublasGet##name(cublasHandle_t handle, __typeof__(handle->field) *value)        \
    {                                                                                              \
        *value = own(handle)->field;                                                               \
        return DONE;                                                                               \
    }

SETTING(Stream, stream)
SETTING(PointerMode, pointers)
SETTING(MathMode, math)
SETTING(SmCountTarget, processors)

/* As the real one may, it goes on to cuBLASLt, with a call that the drop-in could take. */
static cublasStatus_t go_on(cublasHandle_t handle, cublasStatus_t status)
{
    static const float one = 1, zero = 0;
    cublasLtMatmulDesc_t operation;
    cublasLtMatrixLayout_t layout;
    float *x;
    cudaMallocManaged((void **)&x, 2 * sizeof *x, 0);
    cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 1, 1, 1);
    cublasLtMatmul((cublasLtHandle_t)own(handle), operation, &one, x, layout, x, layout, &zero,
                   x + 1, layout, x + 1, layout, NULL, NULL, 0, handle->stream);
    cublasLtMatrixLayoutDestroy(layout);
    cublasLtMatmulDescDestroy(operation);
    cudaFree(x);
    return status;
}

#define FIRST(size, scalar)                                                                        \
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size m, size n,     \
        size k, const scalar *alpha
#define SERVE(...)                                                                                 \
    {                                                                                              \
        return go_on(handle, PRINT(transa, transb, m, n, k, SCALARS, AT(a), AT(b), AT(c), lda,     \
                                   ldb, __VA_ARGS__));                                             \
    }

// NOLINTBEGIN(bugprone-macro-parentheses): these are types
#define TYPED(single, batched, size, T)                                                            \
    cublasStatus_t single(FIRST(size, T), const T *a, size lda, const T *b, size ldb,              \
                          const T *beta, T *c, size ldc) SERVE(ldc) cublasStatus_t                 \
    batched(FIRST(size, T), const T *a, size lda, long long stride_a, const T *b, size ldb,        \
            long long stride_b, const T *beta, T *c, size ldc, long long stride_c, size batch)     \
        SERVE(ldc, stride_a, stride_b, stride_c, batch)
// NOLINTEND(bugprone-macro-parentheses)

#define ENTRIES(suffix, size)                                                                      \
    TYPED(cublasSgemm_v2##suffix, cublasSgemmStridedBatched##suffix, size, float)                  \
    TYPED(cublasDgemm_v2##suffix, cublasDgemmStridedBatched##suffix, size, double)                 \
    TYPED(cublasCgemm_v2##suffix, cublasCgemmStridedBatched##suffix, size, cuComplex)              \
    TYPED(cublasZgemm_v2##suffix, cublasZgemmStridedBatched##suffix, size, cuDoubleComplex)        \
    TYPED(cublasHgemm##suffix, cublasHgemmStridedBatched##suffix, size, void)                      \
    cublasStatus_t cublasSgemmEx##suffix(                                                          \
        FIRST(size, float), const void *a, cudaDataType a_type, size lda, const void *b,           \
        cudaDataType b_type, size ldb, const float *beta, void *c, cudaDataType c_type, size ldc)  \
        SERVE(ldc, a_type, b_type, c_type) cublasStatus_t cublasGemmEx##suffix(                    \
            FIRST(size, void), const void *a, cudaDataType a_type, size lda, const void *b,        \
            cudaDataType b_type, size ldb, const void *beta, void *c, cudaDataType c_type,         \
            size ldc, cublasComputeType_t compute, cublasGemmAlgo_t algo)                          \
            SERVE(ldc, a_type, b_type, c_type, compute, algo)                                      \
                cublasStatus_t cublasGemmStridedBatchedEx##suffix(                                 \
                    FIRST(size, void), const void *a, cudaDataType a_type, size lda,               \
                    long long stride_a, const void *b, cudaDataType b_type, size ldb,              \
                    long long stride_b, const void *beta, void *c, cudaDataType c_type, size ldc,  \
                    long long stride_c, size batch, cublasComputeType_t compute,                   \
                    cublasGemmAlgo_t algo) SERVE(ldc, a_type, b_type, c_type, compute, algo,       \
                                                 stride_a, stride_b, stride_c, batch)

ENTRIES(, int)
ENTRIES(_64, int64_t)

/* ---- CUDA's runtime ---- */

int standin_context = 1;

cudaError_t cudaDeviceReset(void)
{
    standin_context++;
    return cudaSuccess;
}

cudaError_t cudaMallocManaged(void **memory, size_t size, unsigned flags)
{
    (void)flags;
    *memory = size <= BLOCK ? aligned_alloc(BLOCK, BLOCK) : NULL;
    return *memory ? cudaSuccess : cudaErrorMemoryAllocation;
}

cudaError_t cudaFree(void *memory)
{
    free(memory);
    return cudaSuccess;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags)
{
    (void)flags;
    *stream = (cudaStream_t)7;
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    (void)stream;
    return cudaSuccess;
}

#endif
