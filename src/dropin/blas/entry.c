/* The Fortran and CBLAS entries, which check their arguments as the reference BLAS does. */
#include "dropin/blas/call.h"

#include "base/text.h"

#include <string.h>

/* The program's error handlers, or the next BLAS's, if there are any. */
extern void xerbla_(const char *name, const int *position, size_t length) __attribute__((weak));
extern void cblas_xerbla(int position, const char *name, const char *format, ...)
    __attribute__((weak));
extern int RowMajorStrg __attribute__((weak));

static int at_least_one(int value)
{
    return value > 1 ? value : 1;
}

/* The position of the first bad argument in Fortran's order, or 0. */
static int find_bad_argument(const gt_blas_call *c, bool row_major)
{
    const struct {
        bool bad;
        int position;
    } checks[] = {
        {c->transa < GT_NO_TRANS || c->transa > GT_CONJ_TRANS, 1},
        {c->transb < GT_NO_TRANS || c->transb > GT_CONJ_TRANS, 2},
        {c->m < 0, 3},
        {c->n < 0, 4},
        {c->k < 0, 5},
        {c->lda < at_least_one((c->transa != GT_NO_TRANS) != row_major ? c->k : c->m), 8},
        {c->ldb < at_least_one((c->transb != GT_NO_TRANS) != row_major ? c->n : c->k), 10},
        {c->ldc < at_least_one(row_major ? c->n : c->m), 13},
    };
    for (int i = 0; i < GT_COUNT(checks); i++)
        if (checks[i].bad)
            return checks[i].position;
    return 0;
}

static void report(const char *name, int position, bool from_cblas)
{
    /* The reference CBLAS renumbers the arguments when this is set; ours are right as they are. */
    if (from_cblas && &RowMajorStrg)
        RowMajorStrg = 0;
    if (from_cblas && cblas_xerbla)
        cblas_xerbla(position, name, "");
    else if (xerbla_)
        xerbla_(name, &position, strlen(name));
    else
        fprintf(stderr, " ** On entry to %s parameter number %d had an illegal value\n", name,
                position);
}

static int transpose_of(char letter)
{
    return gt_find_word((const char *const[]){"n", "t", "c", NULL}, (const char[]){letter, '\0'});
}

static void fortran(const char *name, gt_blas_call call)
{
    int position = find_bad_argument(&call, false);
    if (position)
        report(name, position, false);
    else
        gt_blas_route(&call);
}

static void cblas(const char *name, int layout, gt_blas_call c)
{
    bool row_major = layout == GT_CBLAS_ROW_MAJOR;
    int position = find_bad_argument(&c, row_major);
    if (!row_major && layout != GT_CBLAS_COL_MAJOR)
        report(name, 1, true);
    else if (position)
        report(name, position + 1, true);
    else if (row_major)
        gt_blas_route(&(gt_blas_call){c.type, true, c.transb, c.transa, c.n, c.m, c.k, c.alpha, c.b,
                                      c.ldb, c.a, c.lda, c.beta, c.c, c.ldc});
    else
        gt_blas_route(&c);
}

#define FORTRAN_ENTRY(symbol, name, type)                                                          \
    void symbol(FORTRAN_PARAMETERS);                                                               \
    void symbol(FORTRAN_PARAMETERS)                                                                \
    {                                                                                              \
        fortran(name, (gt_blas_call){type, false, transpose_of(*transa), transpose_of(*transb),    \
                                     *m, *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc});         \
    }
#define FORTRAN_PARAMETERS                                                                         \
    const char *transa, const char *transb, const int *m, const int *n, const int *k,              \
        const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,           \
        const void *beta, void *c, const int *ldc

FORTRAN_ENTRY(sgemm_, "SGEMM ", GT_BLAS_S)
FORTRAN_ENTRY(dgemm_, "DGEMM ", GT_BLAS_D)
FORTRAN_ENTRY(cgemm_, "CGEMM ", GT_BLAS_C)
FORTRAN_ENTRY(zgemm_, "ZGEMM ", GT_BLAS_Z)

/* CBLAS passes real scalars by value, and complex ones by address. */
#define CBLAS_ENTRY(symbol, type, scalar, alpha_address, beta_address)                             \
    void symbol(CBLAS_PARAMETERS(scalar));                                                         \
    void symbol(CBLAS_PARAMETERS(scalar))                                                          \
    {                                                                                              \
        cblas(#symbol, layout,                                                                     \
              (gt_blas_call){type, true, transa - GT_CBLAS_NO_TRANS, transb - GT_CBLAS_NO_TRANS,   \
                             m, n, k, alpha_address, a, lda, b, ldb, beta_address, c, ldc});       \
    }
#define CBLAS_PARAMETERS(scalar)                                                                   \
    int layout, int transa, int transb, int m, int n, int k, scalar alpha, const void *a, int lda, \
        const void *b, int ldb, scalar beta, void *c, int ldc

CBLAS_ENTRY(cblas_sgemm, GT_BLAS_S, float, &alpha, &beta)
CBLAS_ENTRY(cblas_dgemm, GT_BLAS_D, double, &alpha, &beta)
CBLAS_ENTRY(cblas_cgemm, GT_BLAS_C, const void *, alpha, beta)
CBLAS_ENTRY(cblas_zgemm, GT_BLAS_Z, const void *, alpha, beta)
