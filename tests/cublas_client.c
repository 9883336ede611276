/* A program that only knows cuBLAS, the real one or the stand-in.
 * Usage: client [--graph | --threads | --reset] [PATTERN...]
 * It makes each call of cublas_cases.h whose name matches, on small integers, and prints whether
 * the result is right, wrong or untouched, padding included. */
#include "cublas_cases.h"

#include "base/error.h"
#include "check/element.h"

#include <complex.h>
#include <fnmatch.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 3, THREADS = 4, BLOCK = 128, SCALES = 256, WORKSPACE_SIZE = 1 << 22 };

static const cudaDataType types[GT_DTYPE_COUNT] = {
    [GT_F32] = CUDA_R_32F,   [GT_F64] = CUDA_R_64F,      [GT_F16] = CUDA_R_16F,
    [GT_BF16] = CUDA_R_16BF, [GT_E4M3] = CUDA_R_8F_E4M3, [GT_I8] = CUDA_R_8I,
    [GT_C32] = CUDA_C_32F,   [GT_C64] = CUDA_C_64F,      [GT_I32] = CUDA_R_32I};

static bool captures;
static char **patterns;

typedef struct matrix {
    gt_dtype type;
    bool by_rows;
    int rows, columns, ld;
    long long stride, size;
    char *block;
    void *data;
} matrix;

typedef struct call {
    const test_case *test;
    cublasHandle_t handle;
    cudaStream_t stream;
    cublasOperation_t transa, transb;
    cublasComputeType_t compute;
    int m, n, k, batch;
    matrix a, b, c, d, bias, scales, scalars; /* the last holds alpha and beta */
    void *workspace, *alpha, *beta;
} call;

static void check(int status, const char *what)
{
    if (status) {
        printf("%s gave %d\n", what, status);
        exit(1);
    }
}

#define CHECK(expression) check((int)(expression), #expression)

static double complex load(const matrix *x, long long at)
{
    double parts[2] = {0, 0};
    for (int i = 0, count = gt_dtypes[x->type].parts; i < count; i++)
        parts[i] = gt_element_value(x->type, gt_element_load(x->type, x->data, at * count + i));
    return parts[0] + parts[1] * I;
}

static void store(const matrix *x, long long at, double complex value)
{
    for (int i = 0, count = gt_dtypes[x->type].parts; i < count; i++)
        gt_element_store(x->type, x->data, at * count + i,
                         gt_element_bits(x->type, i ? cimag(value) : creal(value)));
}

static long long place(const matrix *x, int index, int row, int column)
{
    return index * x->stride + (x->by_rows ? row * x->ld + column : column * x->ld + row);
}

/* Filled with values from -1 to 1, which every type sums exactly. */
static matrix new_matrix(gt_dtype type, int rows, int columns, int flags, unsigned seed)
{
    int pad = flags & NARROW_D && seed == 4 ? 6144 : flags & PADDED ? 8 * (int)seed : 0;
    matrix x = {.type = type, .by_rows = flags & ROWS, .rows = rows, .columns = columns};
    x.ld = (x.by_rows ? columns : rows) + pad;
    x.stride = (long long)x.ld * (x.by_rows ? rows : columns) + pad;
    x.size = x.stride * (flags & (LARGE | DEEP) ? 1 : BATCH);
    CHECK(cudaMallocManaged((void **)&x.block, (size_t)(x.size + 1) * gt_dtypes[type].size, 1));
    x.data = x.block + (flags & SHIFTED ? gt_dtypes[type].size : 0);
    for (long long i = 0; i < x.size; i++)
        store(&x, i, rand_r(&seed) % 3 - 1 + (rand_r(&seed) % 3 - 1) * I);
    return x;
}

static cublasOperation_t operation_of(char letter)
{
    return letter == 'n' ? CUBLAS_OP_N : letter == 't' ? CUBLAS_OP_T : CUBLAS_OP_C;
}

static void prepare(call *c)
{
    const test_case *t = c->test;
    int flags = t->flags;
    gt_dtype sum = t->compute == CUBLAS_COMPUTE_16F ? GT_F16 : gt_dtypes[t->in].sum;
    c->m = flags & LARGE ? 512 : 48;
    c->n = flags & LARGE ? 304 : 32;
    c->k = flags & LARGE ? 256 : flags & DEEP ? 8192 : 16;
    if (flags & BY_BLOCK) {
        c->m = 2 * BLOCK;
        c->k = (flags & PADDED_SCALES ? 3 : 4) * BLOCK;
    }
    c->batch = t->entry == BATCHED || t->entry == BATCHED_EX || flags & SHARED_B ? BATCH : 1;
    c->transa = operation_of(t->transposes[0]);
    c->transb = operation_of(t->transposes[1]);
    c->compute = t->compute                       ? t->compute
                 : sum == GT_I32                  ? CUBLAS_COMPUTE_32I
                 : sum == GT_F64 || sum == GT_C64 ? CUBLAS_COMPUTE_64F
                                                  : CUBLAS_COMPUTE_32F;
    c->a = new_matrix(t->in, c->transa ? c->k : c->m, c->transa ? c->m : c->k,
                      flags | (flags & A_ROWS ? ROWS : 0), 1);
    c->b = new_matrix(t->in, c->transb ? c->n : c->k, c->transb ? c->k : c->n, flags, 2);
    c->c = new_matrix(t->out, c->m, c->n, flags, 3);
    c->d = flags & OWN_D ? new_matrix(t->out, c->m, c->n, flags, 4) : c->c;
    c->bias = new_matrix(t->out, c->m, 1, 0, 5);
    c->scales = new_matrix(GT_F32, 2 * SCALES, 1, 0, 6);
    c->scalars = new_matrix(sum, 2, 1, 0, 7);
    /* A's and then B's: powers of two, in no pattern that a wrong index would keep. */
    for (unsigned i = 0, seed = 1; i < 2 * SCALES; i++)
        store(&c->scales, i, ldexp(1, rand_r(&seed) % 2 + (i < SCALES ? 1 : -2)));
    store(&c->scalars, 0, flags & ALPHA_ZERO ? 0 : 2 + I);
    store(&c->scalars, 1, flags & BETA ? -3 + I : 0);
    c->alpha = c->scalars.data;
    c->beta = (char *)c->alpha + gt_dtypes[sum].size;
    c->b.stride = flags & SHARED_B ? 0 : c->b.stride;
    if (flags & WORKSPACE)
        CHECK(cudaMallocManaged(&c->workspace, WORKSPACE_SIZE, 1));
}

static double complex factor(const matrix *x, cublasOperation_t op, int index, int row, int column)
{
    double complex value =
        load(x, op ? place(x, index, column, row) : place(x, index, row, column));
    return op == CUBLAS_OP_C ? conj(value) : value;
}

static double scale(const call *c, int row, int column, int depth)
{
    int flags = c->test->flags, blocks = (c->k / BLOCK + 3) / 4 * 4;
    if (!(flags & SCALED))
        return 1;
    int a = flags & BY_BLOCK ? row / BLOCK * blocks + depth / BLOCK : flags & BY_ROW ? row : 0;
    int b = flags & BY_BLOCK ? depth / BLOCK * c->n + column : flags & BY_ROW ? column : 0;
    return creal(load(&c->scales, a) * load(&c->scales, SCALES + b));
}

static double complex expected(const call *c, int index, int row, int column)
{
    int epilogue = (int)c->test->epilogue;
    double complex sum = 0;
    for (int i = 0; i < c->k; i++)
        sum += factor(&c->a, c->transa, index, row, i) *
               factor(&c->b, c->transb, index, i, column) * scale(c, row, column, i);
    sum *= load(&c->scalars, 0);
    sum += load(&c->scalars, 1) * load(&c->c, place(&c->c, index, row, column));
    sum += epilogue & CUBLASLT_EPILOGUE_BIAS ? load(&c->bias, row) : 0;
    double x = creal(sum);
    if (epilogue & CUBLASLT_EPILOGUE_GELU)
        return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
    return epilogue & CUBLASLT_EPILOGUE_RELU ? fmax(x, 0) : sum;
}

/* ---- The entries ---- */

#define FIRST c->handle, c->transa, c->transb, c->m, c->n, c->k, c->alpha
#define EITHER(name, ...)                                                                          \
    (c->test->flags & WIDE ? name##_64(FIRST, __VA_ARGS__) : name(FIRST, __VA_ARGS__))
#define TYPED(single, batched)                                                                     \
    (c->test->entry == GEMM                                                                        \
         ? EITHER(single, c->a.data, lda, c->b.data, c->b.ld, c->beta, c->c.data, c->c.ld)         \
         : EITHER(batched, c->a.data, lda, c->a.stride, c->b.data, c->b.ld, c->b.stride, c->beta,  \
                  c->c.data, c->c.ld, c->c.stride, c->batch))

/* NVIDIA declares these only for C++. */
cublasStatus_t cublasHgemm(cublasHandle_t, int, int, int, int, int, void *, void *, int, void *,
                           int, void *, void *, int);
cublasStatus_t cublasHgemm_64(cublasHandle_t, int, int, long, long, long, void *, void *, long,
                              void *, long, void *, void *, long);
cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t, int, int, int, int, int, void *, void *,
                                         int, long, void *, int, long, void *, void *, int, long,
                                         int);
cublasStatus_t cublasHgemmStridedBatched_64(cublasHandle_t, int, int, long, long, long, void *,
                                            void *, long, long, void *, long, long, void *, void *,
                                            long, long, long);

static cublasStatus_t call_typed(const call *c)
{
    int lda = c->test->flags & SHORT_LDA ? -1 : c->a.ld;
    switch (c->test->in) {
    case GT_F32:
        return TYPED(cublasSgemm_v2, cublasSgemmStridedBatched);
    case GT_F64:
        return TYPED(cublasDgemm_v2, cublasDgemmStridedBatched);
    case GT_C32:
        return TYPED(cublasCgemm_v2, cublasCgemmStridedBatched);
    case GT_C64:
        return TYPED(cublasZgemm_v2, cublasZgemmStridedBatched);
    default:
        return TYPED(cublasHgemm, cublasHgemmStridedBatched);
    }
}

static cublasLtMatrixLayout_t layout_of(const matrix *x, int batch)
{
    cublasLtMatrixLayout_t layout;
    int order = x->by_rows ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL;
    CHECK(cublasLtMatrixLayoutCreate(&layout, types[x->type], x->rows, x->columns, x->ld));
#define SET_LAYOUT(name, value)                                                                    \
    CHECK(cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_##name, &(value),        \
                                           sizeof(value)))
    SET_LAYOUT(ORDER, order);
    SET_LAYOUT(BATCH_COUNT, batch);
    SET_LAYOUT(STRIDED_BATCH_OFFSET, x->stride);
    return layout;
}

static cublasStatus_t call_lt(const call *c)
{
    const test_case *t = c->test;
    cublasLtMatmulDesc_t operation;
    cublasLtMatrixLayout_t layouts[] = {layout_of(&c->a, c->batch), layout_of(&c->b, c->batch),
                                        layout_of(&c->c, c->batch), layout_of(&c->d, c->batch)};
    CHECK(cublasLtMatmulDescCreate(&operation, c->compute, types[c->scalars.type]));
#define SET_IF(condition, name, type, value)                                                       \
    CHECK((condition) && cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_##name,    \
                                                        &(type){value}, sizeof(type)))
    SET_IF(true, TRANSA, int, c->transa);
    SET_IF(true, TRANSB, int, c->transb);
    SET_IF(t->epilogue, EPILOGUE, int, t->epilogue);
    SET_IF(t->epilogue & CUBLASLT_EPILOGUE_BIAS, BIAS_POINTER, void *, c->bias.data);
    SET_IF(t->flags & SCALED, A_SCALE_POINTER, void *, c->scales.data);
    SET_IF(t->flags & SCALED, B_SCALE_POINTER, void *, (float *)c->scales.data + SCALES);
    SET_IF(t->flags & BY_ROW, A_SCALE_MODE, int, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
    SET_IF(t->flags & BY_ROW, B_SCALE_MODE, int, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
    SET_IF(t->flags & BY_BLOCK, A_SCALE_MODE, int, CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F);
    SET_IF(t->flags & BY_BLOCK, B_SCALE_MODE, int, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F);
    SET_IF(t->flags & FAST_SUMS, FAST_ACCUM, int8_t, 1);
    SET_IF(t->flags & DEVICE_SCALARS, POINTER_MODE, int, CUBLASLT_POINTER_MODE_DEVICE);
    SET_IF(t->flags & SOME_PROCESSORS, SM_COUNT_TARGET, int, 8);
    cublasStatus_t status =
        cublasLtMatmul((cublasLtHandle_t)c->handle, operation, c->alpha, c->a.data, layouts[0],
                       c->b.data, layouts[1], c->beta, c->c.data, layouts[2], c->d.data, layouts[3],
                       NULL, c->workspace, c->workspace ? WORKSPACE_SIZE : 0, c->stream);
    for (int i = 0; i < (int)(sizeof layouts / sizeof(void *)); i++)
        cublasLtMatrixLayoutDestroy(layouts[i]);
    cublasLtMatmulDescDestroy(operation);
    return status;
}

static cublasStatus_t call_entry(const call *c)
{
    const matrix *a = &c->a, *b = &c->b, *out = &c->c;
    cudaDataType in = types[a->type], result = types[out->type];
    switch (c->test->entry) {
    case SGEMM_EX:
        return EITHER(cublasSgemmEx, a->data, in, a->ld, b->data, in, b->ld, c->beta, out->data,
                      result, out->ld);
    case GEMM_EX:
        return EITHER(cublasGemmEx, a->data, in, a->ld, b->data, in, b->ld, c->beta, out->data,
                      result, out->ld, c->compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
    case BATCHED_EX:
        return EITHER(cublasGemmStridedBatchedEx, a->data, in, a->ld, a->stride, b->data, in, b->ld,
                      b->stride, c->beta, out->data, result, out->ld, out->stride, c->batch,
                      c->compute, CUBLAS_GEMM_DEFAULT);
    case LT:
        return call_lt(c);
    default:
        return call_typed(c);
    }
}

/* The stand-in has no graphs. */
#pragma weak cudaStreamBeginCapture
#pragma weak cudaStreamEndCapture
#pragma weak cudaGraphInstantiate
#pragma weak cudaGraphLaunch

/* With no warming up, and in the mode that any careless allocation spoils. */
static cublasStatus_t call_in_graph(const call *c)
{
    cudaGraph_t graph;
    cudaGraphExec_t instance;
    CHECK(cudaStreamBeginCapture(c->stream, cudaStreamCaptureModeGlobal));
    cublasStatus_t status = call_entry(c);
    CHECK(cudaStreamEndCapture(c->stream, &graph));
    CHECK(cudaGraphInstantiate(&instance, graph, 0));
    CHECK(cudaGraphLaunch(instance, c->stream));
    return status;
}

static void set_modes(const call *c)
{
    int flags = c->test->flags;
    CHECK(cublasSetStream(c->handle, c->stream));
    if (flags & WORKSPACE)
        CHECK(cublasSetWorkspace(c->handle, c->workspace, WORKSPACE_SIZE));
    if (flags & STREAM_AGAIN)
        CHECK(cublasSetStream(c->handle, c->stream));
    CHECK(cublasSetMathMode(c->handle, c->test->math));
    CHECK(cublasSetSmCountTarget(c->handle, flags & SOME_PROCESSORS ? 8 : 0));
    CHECK(cublasSetPointerMode(c->handle, flags & DEVICE_SCALARS ? CUBLAS_POINTER_MODE_DEVICE
                                                                 : CUBLAS_POINTER_MODE_HOST));
}

static void run_case(call c)
{
    prepare(&c);
    set_modes(&c);
    double complex *before = calloc(2 * (size_t)c.d.size, sizeof *before),
                   *after = before + c.d.size;
    for (long long i = 0; i < c.d.size; i++)
        before[i] = after[i] = load(&c.d, i);
    for (int i = 0; i < c.batch * c.m * c.n; i++) {
        int index = i / (c.m * c.n), row = i % c.m, column = i / c.m % c.n;
        after[place(&c.d, index, row, column)] = expected(&c, index, row, column);
    }
    cublasStatus_t status = captures ? call_in_graph(&c) : call_entry(&c);
    CHECK(cudaStreamSynchronize(c.stream));
    double allowed = c.test->epilogue & CUBLASLT_EPILOGUE_GELU ? 1e-2 : 0;
    bool right = true, untouched = true;
    for (long long i = 0; i < c.d.size; i++) {
        right = right && cabs(load(&c.d, i) - after[i]) <= allowed;
        untouched = untouched && load(&c.d, i) == before[i];
    }
    printf("%s: %s, status %d\n", c.test->name,
           right       ? "right"
           : untouched ? "untouched"
                       : "wrong",
           (int)status);
    void *blocks[] = {c.a.block,      c.b.block,       c.c.block,   c.bias.block,
                      c.scales.block, c.scalars.block, c.workspace, c.d.block};
    for (int i = 0; i < GT_COUNT(blocks) - !(c.test->flags & OWN_D); i++)
        CHECK(cudaFree(blocks[i]));
    free(before);
}

static void *run_cases(void *unused)
{
    call c = {0};
    CHECK(cublasCreate(&c.handle));
    CHECK(cudaStreamCreateWithFlags(&c.stream, cudaStreamNonBlocking));
    for (char **pattern = patterns; *pattern; pattern++)
        for (c.test = cases; c.test < cases + GT_COUNT(cases); c.test++)
            if (fnmatch(*pattern, c.test->name, 0) == 0)
                run_case(c);
    CHECK(cublasDestroy(c.handle));
    fflush(stdout);
    return unused;
}

int main(int count, char **arguments)
{
    pthread_t threads[THREADS];
    const char *mode = count > 1 && *arguments[1] == '-' ? arguments[1] : "";
    patterns = arguments + 1 + (*mode != '\0');
    captures = strcmp(mode, "--graph") == 0;
    int helpers = strcmp(mode, "--threads") == 0 ? THREADS - 1 : 0;
    for (int i = 0; i < helpers; i++)
        CHECK(pthread_create(&threads[i], NULL, run_cases, NULL));
    run_cases(NULL);
    for (int i = 0; i < helpers; i++)
        pthread_join(threads[i], NULL);
    if (strcmp(mode, "--reset") == 0) {
        CHECK(cudaDeviceReset());
        run_cases(NULL);
    }
    return 0;
}
