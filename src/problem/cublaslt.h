/* What cuBLASLt's settings mean, for its logs, the peer that calls it and the drop-in. */
#ifndef GT_CUBLASLT_H
#define GT_CUBLASLT_H

#include "problem/problem.h"

/* Our dtype, its data type after CUDA_, and its compute type after CUBLAS_. Where several share
 * those, the first is meant. */
#define GT_CUBLASLT_TYPES(X)                                                                       \
    X(GT_F32, R_32F, COMPUTE_32F)                                                                  \
    X(GT_F64, R_64F, COMPUTE_64F)                                                                  \
    X(GT_F16, R_16F, COMPUTE_32F)                                                                  \
    X(GT_BF16, R_16BF, COMPUTE_32F)                                                                \
    X(GT_TF32, R_32F, COMPUTE_32F_FAST_TF32)                                                       \
    X(GT_F32X3, R_32F, COMPUTE_32F)                                                                \
    X(GT_E4M3, R_8F_E4M3, COMPUTE_32F)                                                             \
    X(GT_I8, R_8I, COMPUTE_32I)                                                                    \
    X(GT_C32, C_32F, COMPUTE_32F)                                                                  \
    X(GT_C64, C_64F, COMPUTE_64F)                                                                  \
    X(GT_I32, R_32I, COMPUTE_32I)

/* Ours, and its own after CUBLASLT_. */
#define GT_CUBLASLT_EPILOGUES(X)                                                                   \
    X(GT_EPILOGUE_NONE, EPILOGUE_DEFAULT)                                                          \
    X(GT_EPILOGUE_BIAS, EPILOGUE_BIAS)                                                             \
    X(GT_EPILOGUE_BIAS_RELU, EPILOGUE_RELU_BIAS)                                                   \
    X(GT_EPILOGUE_BIAS_GELU, EPILOGUE_GELU_BIAS)

/* Our scaling, and its modes after CUBLASLT_MATMUL_MATRIX_SCALE_. Its calls are column-major, so
 * the first is of its A, the weights, and the second of its B, the activations. */
#define GT_CUBLASLT_SCALINGS(X)                                                                    \
    X(GT_SCALING_TENSOR, SCALAR_32F, SCALAR_32F)                                                   \
    X(GT_SCALING_ROW, OUTER_VEC_32F, OUTER_VEC_32F)                                                \
    X(GT_SCALING_BLOCK, BLK128x128_32F, VEC128_32F)

/* The dtype of a bias whose call names none. Ours is always the output's. */
static inline int64_t gt_cublaslt_bias_type(const gt_problem *problem)
{
    return problem->dtype == GT_E4M3 && problem->out == GT_F32 ? GT_BF16 : problem->out;
}

#endif
