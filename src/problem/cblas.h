/* What BLAS's ways of stating a product share. */
#ifndef GT_CBLAS_H
#define GT_CBLAS_H

#include "base/numbers.h"
#include "gemmtune.h"

#include <stdbool.h>

/* CBLAS's numbers for layouts and transposes, which CLBlast shares. Its transposes follow one
 * another in the order of ours. */
enum { GT_CBLAS_ROW_MAJOR = 101, GT_CBLAS_COL_MAJOR = 102, GT_CBLAS_NO_TRANS = 111 };

typedef enum gt_blas_type {
    GT_BLAS_S,
    GT_BLAS_D,
    GT_BLAS_C,
    GT_BLAS_Z,
    GT_BLAS_TYPES
} gt_blas_type;

static const gt_dtype gt_blas_dtypes[GT_BLAS_TYPES] = {GT_F32, GT_F64, GT_C32, GT_C64};

/* The integers are as wide as a register, to pass on those of a 64-bit BLAS whole. */
#define GT_CBLAS_GEMM(scalar)                                                                      \
    int layout, int transa, int transb, intptr_t m, intptr_t n, intptr_t k, scalar alpha,          \
        const void *a, intptr_t lda, const void *b, intptr_t ldb, scalar beta, void *c,            \
        intptr_t ldc

/* CBLAS takes real scalars by value, and complex ones by address. These are a routine's forms, as
 * the members of a union. `PARAMETERS` makes its parameters from a scalar's type. */
#define GT_CBLAS_FORMS(PARAMETERS)                                                                 \
    void (*single)(PARAMETERS(float));                                                             \
    void (*wide)(PARAMETERS(double));                                                              \
    void (*by_address)(PARAMETERS(const void *))

/* Calls the form for a gt_blas_type. `ARGUMENTS` makes them from alpha and beta, which are given
 * here by address. */
#define GT_CBLAS_CALL(routine, type, ARGUMENTS, alpha, beta)                                       \
    ((type) == GT_BLAS_S                                                                           \
         ? (routine).single(ARGUMENTS(*(const float *)(alpha), *(const float *)(beta)))            \
     : (type) == GT_BLAS_D                                                                         \
         ? (routine).wide(ARGUMENTS(*(const double *)(alpha), *(const double *)(beta)))            \
         : (routine).by_address(ARGUMENTS(alpha, beta)))

/* Our own BLAS, and the one that a system usually has. */
#define GT_BLAS_DROP_IN "libgemmtune-blas.so.1"
#define GT_USUAL_BLAS "libblas.so.3"

/* The least leading dimension that BLAS allows for an op(X) of these sides. */
static inline int64_t gt_least_ld(bool by_rows, int64_t transpose, int64_t rows, int64_t columns)
{
    return gt_max((transpose != GT_NO_TRANS) != by_rows ? columns : rows, 1);
}

/* The position among Fortran's arguments of the first that the reference BLAS refuses, or 0. */
static inline int gt_blas_bad_argument(bool by_rows, int64_t transa, int64_t transb, int64_t m,
                                       int64_t n, int64_t k, int64_t lda, int64_t ldb, int64_t ldc)
{
    return transa < GT_NO_TRANS || transa > GT_CONJ_TRANS   ? 1
           : transb < GT_NO_TRANS || transb > GT_CONJ_TRANS ? 2
           : m < 0                                          ? 3
           : n < 0                                          ? 4
           : k < 0                                          ? 5
           : lda < gt_least_ld(by_rows, transa, m, k)       ? 8
           : ldb < gt_least_ld(by_rows, transb, k, n)       ? 10
           : ldc < gt_least_ld(by_rows, GT_NO_TRANS, m, n)  ? 13
                                                            : 0;
}

/* In BLAS there is no GT_DEFAULT: a leading dimension of -1 is a mistake. */
static inline gt_problem gt_blas_problem(gt_dtype dtype, gt_layout layout, int64_t transa,
                                         int64_t transb, int64_t m, int64_t n, int64_t k,
                                         int64_t lda, int64_t ldb, int64_t ldc)
{
    gt_problem problem = GT_PROBLEM_INIT(dtype, m, n, k);
    problem.layout = layout;
    problem.transa = transa;
    problem.transb = transb;
    problem.lda = lda == GT_DEFAULT ? 0 : lda;
    problem.ldb = ldb == GT_DEFAULT ? 0 : ldb;
    problem.ldc = ldc == GT_DEFAULT ? 0 : ldc;
    return problem;
}

#endif
