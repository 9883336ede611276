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

/* What a descriptor says of its matrix, but for its sizes. */
typedef struct gt_cublaslt_matrix {
    int64_t type;   /* its reader's code for it */
    int64_t layout; /* a gt_layout, or -1 for any other order */
    int64_t ld, stride;
} gt_cublaslt_matrix;

/* Sizes a problem that has its call's transposes. It reads only one of A's sides, since each costs
 * the drop-in a query. */
#define GT_CUBLASLT_SIZE(p, a_rows, a_columns, d_rows, d_columns, d_count)                         \
    ((p)->m = (d_rows), (p)->n = (d_columns), (p)->k = (p)->transa ? (a_rows) : (a_columns),       \
     (p)->batch = (d_count))

/* The transpose of op(X) as it lies in D's order, or -1. */
static inline int64_t gt_cublaslt_transpose(gt_cublaslt_matrix x, int64_t op, gt_cublaslt_matrix d)
{
    return x.layout < 0 || d.layout < 0 ? -1 : gt_transpose_in(op, x.layout, d.layout);
}

/* Lays out a problem that has its call's transposes, in place on D. False if it cannot. */
static inline bool gt_cublaslt_lay_out(gt_problem *p, gt_cublaslt_matrix a, gt_cublaslt_matrix b,
                                       gt_cublaslt_matrix d)
{
    int64_t transa = gt_cublaslt_transpose(a, p->transa, d),
            transb = gt_cublaslt_transpose(b, p->transb, d);
    if (transa < 0 || transb < 0)
        return false;
    p->layout = d.layout, p->transa = transa, p->transb = transb;
    p->lda = a.ld, p->ldb = b.ld, p->ldc = d.ld;
    p->stride_a = a.stride, p->stride_b = b.stride, p->stride_c = d.stride;
    return true;
}

/* Its bias and its scales go by D's rows and columns, and ours by D's contiguous side. */
static inline bool gt_cublaslt_sides_agree(const gt_problem *p)
{
    return p->layout == GT_COL_MAJOR || (!gt_has_bias(p) && p->scaling == GT_SCALING_TENSOR);
}

/* Whether a C that is read can be ours, beside this D. */
static inline bool gt_cublaslt_c_suits(gt_cublaslt_matrix c, gt_cublaslt_matrix d)
{
    return c.type == d.type && c.layout == d.layout;
}

/* Whether a bias of the named dtype, or with -1 of the default one, is of the output's, as ours is.
 */
static inline bool gt_cublaslt_bias_suits(const gt_problem *p, int64_t named)
{
    int64_t usual = p->dtype == GT_E4M3 && p->out == GT_F32 ? GT_BF16 : p->out;
    return !gt_has_bias(p) || (named < 0 ? usual : named) == p->out;
}

#endif
