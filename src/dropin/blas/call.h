/* One BLAS call, whichever entry it came through, and where it goes. */
#ifndef GT_BLAS_CALL_H
#define GT_BLAS_CALL_H

#include "dropin/next.h"
#include "gemmtune.h"
#include "problem/cblas.h"
#include "problem/problem.h"

/* The transposes are gt_transpose. Past the entry's checks it is column-major, as Fortran has it.
 */
typedef struct gt_blas_call {
    gt_blas_type type;
    int transa, transb, m, n, k;
    const void *alpha, *a;
    int lda;
    const void *b;
    int ldb;
    const void *beta;
    void *c;
    int ldc;
} gt_blas_call;

/* What we know of another BLAS in the process. */
typedef struct gt_blas_library {
    bool is_wide;       /* it has 64-bit integers, so we cannot read its callers' arguments */
    double least_flops; /* of a call that may be ours */
    struct gt_router *router;
} gt_blas_library;

void *gt_blas_describe(const void *gemm);

/* Computes a valid call on the device, or returns false for the next BLAS to do it. With no next
 * BLAS, which is NULL, it computes the call or aborts. */
bool gt_blas_take(gt_blas_library *next, const gt_blas_call *call);

#endif
