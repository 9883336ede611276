/* What a cuBLAS call costs the host through the drop-in, beside the same call made straight into
 * cuBLAS by the same process. It is a program like any user's, and so takes no code from ours. The
 * first run has every call forwarded, and the second taken:
 *
 *     nvcc -O2 benchmarks/cublas_call_cost.c -o cost -lcublas -lcublasLt
 *     gemm-tune run -- ./cost
 *     GEMMTUNE_TAKE=all gemm-tune run --wait -- ./cost
 */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* A burst is short enough for the GPU's queue, so that no call waits for room in it. */
enum { BURST = 100, ROUNDS = 101, SIDE = 1024, BYTES = 1 << 25, NEW_SHAPES = 200 };

typedef struct side {
    __typeof__(cublasSetStream_v2) *set_stream;
    __typeof__(cublasSetWorkspace_v2) *set_workspace;
    __typeof__(cublasGemmEx) *gemm;
    __typeof__(cublasLtMatmul) *matmul;
} side;

static const float one = 1, zero = 0;
static cublasHandle_t handle;
static cudaStream_t stream;
static void *a, *b, *c, *workspace;
static int rows = 40;
static cublasLtMatmulDesc_t operation;
static cublasLtMatrixLayout_t weights, activations;
static cublasLtMatmulHeuristicResult_t heuristic;

static void check(int status)
{
    if (status) {
        fprintf(stderr, "a call failed with status %d\n", status);
        exit(1);
    }
}

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

/* As PyTorch makes it, with the stream and the workspace set anew. */
static void gemm(const side *s)
{
    check(s->set_stream(handle, stream));
    check(s->set_workspace(handle, workspace, BYTES));
    check(s->gemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, SIDE, rows, SIDE, &one, a, CUDA_R_16BF, SIDE, b,
                  CUDA_R_16BF, SIDE, &zero, c, CUDA_R_16BF, SIDE, CUBLAS_COMPUTE_32F,
                  CUBLAS_GEMM_DEFAULT));
}

/* At its cheapest for cuBLASLt: the descriptors and the algorithm are ready. */
static void matmul(const side *s)
{
    check(s->matmul((cublasLtHandle_t)handle, operation, &one, a, weights, b, activations, &zero, c,
                    activations, c, activations, &heuristic.algo, workspace, BYTES, stream));
}

static void prepare(void)
{
    cublasLtMatmulPreference_t preference;
    int found;
    check(cublasCreate(&handle));
    check(cudaStreamCreate(&stream));
    for (void ***buffer = (void **[]){&a, &b, &c, &workspace, NULL}; *buffer; buffer++)
        check(cudaMalloc(*buffer, BYTES));
    check(cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F));
#define SET(name, type, value)                                                                     \
    check(cublasLtMatmulDescSetAttribute(operation, CUBLASLT_MATMUL_DESC_##name, &(type){value},   \
                                         sizeof(type)))
    SET(TRANSA, int, CUBLAS_OP_T);
    SET(EPILOGUE, int, CUBLASLT_EPILOGUE_BIAS);
    SET(BIAS_POINTER, void *, a);
    check(cublasLtMatrixLayoutCreate(&weights, CUDA_R_16BF, SIDE, SIDE, SIDE));
    check(cublasLtMatrixLayoutCreate(&activations, CUDA_R_16BF, SIDE, rows, SIDE));
    check(cublasLtMatmulPreferenceCreate(&preference));
    check(cublasLtMatmulAlgoGetHeuristic((cublasLtHandle_t)handle, operation, weights, activations,
                                         activations, activations, preference, 1, &heuristic,
                                         &found));
}

static double time_calls(void (*call)(const side *), const side *s, int count)
{
    check(cudaStreamSynchronize(stream));
    double start = microseconds();
    for (int i = 0; i < count; i++)
        call(s);
    return (microseconds() - start) / count;
}

static int by_value(const void *x, const void *y)
{
    return (*(const double *)x > *(const double *)y) - (*(const double *)x < *(const double *)y);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

static void compare(const char *name, void (*call)(const side *), const side sides[2])
{
    double times[2][ROUNDS];
    time_calls(call, &sides[0], 1);
    double first = time_calls(call, &sides[1], 1);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < 2; i++)
            times[i ^ round % 2][round] = time_calls(call, &sides[i ^ round % 2], BURST);
    double alone = median(times[0], ROUNDS), through = median(times[1], ROUNDS);
    printf("%s: %.2f us alone, %.2f us through the drop-in (%+.2f); its first call took %.0f us\n",
           name, alone, through, through - alone, first);
}

/* cuBLAS sees each one first, so that its own loading of kernels is not counted. */
static void meet_new_shapes(const side sides[2])
{
    double times[NEW_SHAPES];
    for (int i = 0; i < NEW_SHAPES; i++) {
        rows = 41 + 13 * i;
        time_calls(gemm, &sides[0], 1);
        times[i] = time_calls(gemm, &sides[1], 1);
    }
    double usual = median(times, NEW_SHAPES);
    printf("a new shape: %.0f us as a rule, and %.0f us at most\n", usual, times[NEW_SHAPES - 1]);
}

int main(void)
{
    char name[32];
    snprintf(name, sizeof name, "libcublas.so.%d", CUBLAS_VER_MAJOR);
    void *real = dlopen(name, RTLD_NOW);
    const side sides[] = {
        {dlsym(real, "cublasSetStream_v2"), dlsym(real, "cublasSetWorkspace_v2"),
         dlsym(real, "cublasGemmEx"), dlsym(real, "cublasLtMatmul")},
        {cublasSetStream_v2, cublasSetWorkspace_v2, cublasGemmEx, cublasLtMatmul}};
    prepare();
    compare("cublasGemmEx", gemm, sides);
    compare("cublasLtMatmul", matmul, sides);
    if (!getenv("GEMMTUNE_WAIT"))
        meet_new_shapes(sides);
    return 0;
}
