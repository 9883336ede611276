/* One BLAS call, whichever entry it came through, and where it goes. */
#ifndef GT_BLAS_CALL_H
#define GT_BLAS_CALL_H

#include "gemmtune.h"

#include <stdbool.h>

typedef enum gt_blas_type {
    GT_BLAS_S,
    GT_BLAS_D,
    GT_BLAS_C,
    GT_BLAS_Z,
    GT_BLAS_TYPES
} gt_blas_type;

enum { GT_CBLAS_ROW_MAJOR = 101, GT_CBLAS_COL_MAJOR = 102, GT_CBLAS_NO_TRANS = 111 };

/* Column-major, as Fortran has it. The transposes are gt_transpose. */
typedef struct gt_blas_call {
    gt_blas_type type;
    bool from_cblas;
    int transa, transb, m, n, k;
    const void *alpha, *a;
    int lda;
    const void *b;
    int ldb;
    const void *beta;
    void *c;
    int ldc;
} gt_blas_call;

/* Computes a valid call, on the device or in the next BLAS, or else aborts. */
void gt_blas_route(const gt_blas_call *call);

/* Hands the call to another BLAS in the process. False if there is none. */
bool gt_blas_forward(const gt_blas_call *call);

#endif
