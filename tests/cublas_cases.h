/* The calls that cublas_client.c can make. A name that begins with "pass-" is one that the drop-in
 * must forward even when told to take all. */
#ifndef CUBLAS_CASES_H
#define CUBLAS_CASES_H

#include "gemmtune.h"

#include <cublasLt.h>
#include <cublas_v2.h>

typedef enum entry { GEMM, BATCHED, SGEMM_EX, GEMM_EX, BATCHED_EX, LT } entry;

enum {
    WIDE = 1 << 0,           /* the entry with 64-bit sizes */
    PADDED = 1 << 1,         /* leading dimensions and strides that are not dense */
    SHIFTED = 1 << 2,        /* addresses that are aligned only to an element */
    BETA = 1 << 3,           /* that is not zero */
    SHARED_B = 1 << 4,       /* a stride of 0 */
    DEVICE_SCALARS = 1 << 5, /* the pointer mode */
    ALPHA_ZERO = 1 << 6,
    SHORT_LDA = 1 << 7, /* an error */
    SOME_PROCESSORS = 1 << 8,
    WORKSPACE = 1 << 9,
    STREAM_AGAIN = 1 << 10, /* which takes the workspace back */
    OWN_D = 1 << 11,
    ROWS = 1 << 12,   /* all four matrices in row order */
    A_ROWS = 1 << 13, /* only A */
    SCALED = 1 << 14,
    FAST_SUMS = 1 << 15,
    LARGE = 1 << 16,
    DEEP = 1 << 17,   /* a long k, which kernels split */
    BY_ROW = 1 << 18, /* how it is SCALED */
    BY_BLOCK = 1 << 19,
    PADDED_SCALES = 1 << 20, /* a k whose blocks are no multiple of four */
    NARROW_D = 1 << 21,      /* a small part of a much larger matrix */
};

typedef struct test_case {
    const char *name;
    entry entry;
    gt_dtype in, out;
    const char *transposes;
    int flags;
    cublasComputeType_t compute; /* 0 for the usual one */
    cublasMath_t math;
    cublasLtEpilogue_t epilogue;
} test_case;

#define CASE(title, which, a, c, ops, ...)                                                         \
    {                                                                                              \
        .name = (title), .entry = (which), .in = GT_##a, .out = GT_##c, .transposes = (ops),       \
        .flags = __VA_ARGS__                                                                       \
    }

static const test_case cases[] = {
    CASE("sgemm", GEMM, F32, F32, "nn", 0),
    CASE("sgemm-64", GEMM, F32, F32, "nn", WIDE | PADDED),
    CASE("sgemm-workspace", GEMM, F32, F32, "nn", WORKSPACE),
    CASE("sgemm-workspace-reset", GEMM, F32, F32, "nn", WORKSPACE | STREAM_AGAIN),
    CASE("sgemm-nt", GEMM, F32, F32, "nt", PADDED | BETA),
    CASE("sgemm-tn", GEMM, F32, F32, "tn", SHIFTED),
    CASE("sgemm-tt", GEMM, F32, F32, "tc", PADDED | BETA),
    CASE("sgemm-tf32", GEMM, F32, F32, "nn", 0, .math = CUBLAS_TF32_TENSOR_OP_MATH),
    CASE("sgemm-batched", BATCHED, F32, F32, "nn", PADDED | SHARED_B),
    CASE("sgemm-batched-64", BATCHED, F32, F32, "nn", WIDE),
    CASE("dgemm", GEMM, F64, F64, "tn", PADDED | BETA),
    CASE("dgemm-64", GEMM, F64, F64, "tn", WIDE | BETA),
    CASE("dgemm-batched", BATCHED, F64, F64, "tn", BETA),
    CASE("dgemm-batched-64", BATCHED, F64, F64, "tn", WIDE | PADDED | BETA),
    CASE("cgemm", GEMM, C32, C32, "cn", PADDED | BETA),
    CASE("cgemm-64", GEMM, C32, C32, "cn", WIDE | BETA),
    CASE("cgemm-batched", BATCHED, C32, C32, "cn", BETA),
    CASE("cgemm-batched-64", BATCHED, C32, C32, "cn", WIDE | BETA),
    CASE("zgemm", GEMM, C64, C64, "tc", PADDED | BETA),
    CASE("zgemm-64", GEMM, C64, C64, "tc", WIDE | BETA),
    CASE("zgemm-batched", BATCHED, C64, C64, "tc", BETA),
    CASE("zgemm-batched-64", BATCHED, C64, C64, "tc", WIDE | BETA),
    CASE("sgemmex", SGEMM_EX, F16, F16, "tn", PADDED),
    CASE("sgemmex-64", SGEMM_EX, F16, F32, "tn", WIDE),
    CASE("ex", GEMM_EX, BF16, BF16, "tn", 0,
         .math = CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
    CASE("ex-64", GEMM_EX, BF16, F32, "nt", WIDE | BETA | SHIFTED),
    CASE("ex-tf32", GEMM_EX, F32, F32, "nn", 0, .compute = CUBLAS_COMPUTE_32F_FAST_TF32),
    CASE("ex-i8", GEMM_EX, I8, I32, "tn", BETA),
    CASE("ex-batched", BATCHED_EX, BF16, BF16, "tn", PADDED),
    CASE("ex-batched-64", BATCHED_EX, BF16, BF16, "tn", WIDE | SHARED_B),
    CASE("lt", LT, F32, F32, "nn", WORKSPACE),
    CASE("lt-unread-c", LT, F32, F32, "nn", OWN_D | PADDED),
    CASE("lt-rows", LT, F32, F32, "nn", ROWS | PADDED),
    CASE("lt-a-rows", LT, F32, F32, "tn", A_ROWS),
    CASE("lt-beta", LT, F32, F32, "nt", PADDED | BETA),
    CASE("lt-narrow-d", LT, F32, F32, "nn", OWN_D | NARROW_D | BETA),
    CASE("lt-own-d", LT, F32, F32, "nt", OWN_D | PADDED | BETA | SHARED_B),
    CASE("lt-bias", LT, BF16, BF16, "tn", 0, .epilogue = CUBLASLT_EPILOGUE_BIAS),
    CASE("lt-relu", LT, F16, F16, "nn", OWN_D | BETA, .epilogue = CUBLASLT_EPILOGUE_RELU_BIAS),
    CASE("lt-gelu", LT, F32, F32, "tn", 0, .epilogue = CUBLASLT_EPILOGUE_GELU_BIAS),
    CASE("lt-fp8", LT, E4M3, BF16, "tn", SCALED | OWN_D, .epilogue = CUBLASLT_EPILOGUE_BIAS),
    CASE("lt-fp8-rows", LT, E4M3, F16, "tn", SCALED | BY_ROW, .epilogue = CUBLASLT_EPILOGUE_BIAS),
    CASE("lt-fp8-blocks", LT, E4M3, F32, "tn", SCALED | BY_BLOCK),
    CASE("lt-i8", LT, I8, I32, "tn", 0),
    CASE("large-ex", GEMM_EX, BF16, BF16, "tn", LARGE | WORKSPACE),
    CASE("large-lt", LT, F16, F16, "nn", LARGE, .epilogue = CUBLASLT_EPILOGUE_BIAS),
    CASE("deep", GEMM, F32, F32, "nt", DEEP),
    CASE("deep-workspace", GEMM, F32, F32, "nt", DEEP | WORKSPACE),
    CASE("pass-device-scalars", GEMM, F32, F32, "nn", DEVICE_SCALARS | BETA),
    CASE("pass-alpha-zero", GEMM, F32, F32, "nn", ALPHA_ZERO | BETA),
    CASE("pass-short-lda", GEMM, F32, F32, "nn", SHORT_LDA),
    CASE("pass-processors", GEMM, F32, F32, "nn", SOME_PROCESSORS),
    CASE("pass-pedantic", GEMM, F32, F32, "nn", 0, .math = CUBLAS_PEDANTIC_MATH),
    CASE("pass-ex-pedantic", GEMM_EX, F32, F32, "nn", 0, .compute = CUBLAS_COMPUTE_32F_PEDANTIC),
    CASE("pass-complex-tf32", GEMM, C32, C32, "nn", 0, .math = CUBLAS_TF32_TENSOR_OP_MATH),
    CASE("pass-hgemm", GEMM, F16, F16, "nn", 0, .compute = CUBLAS_COMPUTE_16F),
    CASE("pass-hgemm-64", GEMM, F16, F16, "nn", WIDE, .compute = CUBLAS_COMPUTE_16F),
    CASE("pass-hgemm-batched", BATCHED, F16, F16, "nn", 0, .compute = CUBLAS_COMPUTE_16F),
    CASE("pass-hgemm-batched-64", BATCHED, F16, F16, "nn", WIDE, .compute = CUBLAS_COMPUTE_16F),
    CASE("pass-lt-device-scalars", LT, F32, F32, "nn", DEVICE_SCALARS),
    CASE("pass-lt-processors", LT, F32, F32, "nn", SOME_PROCESSORS),
    CASE("pass-lt-relu", LT, F32, F32, "nn", 0, .epilogue = CUBLASLT_EPILOGUE_RELU),
    CASE("pass-lt-padded-scales", LT, E4M3, F32, "tn", SCALED | BY_BLOCK | PADDED_SCALES),
    CASE("pass-lt-fast-sums", LT, E4M3, BF16, "tn", SCALED | FAST_SUMS),
};

#endif
