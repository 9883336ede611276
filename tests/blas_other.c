/* With -DLIBRARY, a BLAS that only prints its arguments. Without, a plug-in whose calls no drop-in
 * may take. -DINTEGER=long gives both 64-bit integers. */
#include <stdio.h>

#ifndef INTEGER
#define INTEGER int
#endif

typedef INTEGER integer;

void dgemm_(const char *transa, const char *transb, const integer *m, const integer *n,
            const integer *k, const double *alpha, const double *a, const integer *lda,
            const double *b, const integer *ldb, const double *beta, double *c, const integer *ldc);
void cblas_zgemm(int layout, int transa, int transb, integer m, integer n, integer k,
                 const double *alpha, const double *a, integer lda, const double *b, integer ldb,
                 const double *beta, double *c, integer ldc);

#ifdef LIBRARY

double dasum_(const integer *n, const double *x, const integer *step);
double dasum_(const integer *n, const double *x, const integer *step)
{
    return *n > 0 && *step > 0 ? *x : 0;
}

static void print(const long sizes[6], const double *const arrays[5])
{
    for (int i = 0; i < 6; i++)
        printf(" %ld", sizes[i]);
    for (int i = 0; i < 5; i++)
        printf(" %g", *arrays[i]);
    puts("");
    fflush(stdout);
}

void dgemm_(const char *transa, const char *transb, const integer *m, const integer *n,
            const integer *k, const double *alpha, const double *a, const integer *lda,
            const double *b, const integer *ldb, const double *beta, double *c, const integer *ldc)
{
    printf("%zu-byte dgemm_ %c %c", sizeof *m, *transa, *transb);
    print((long[]){*m, *n, *k, *lda, *ldb, *ldc}, (const double *[]){alpha, a, b, beta, c});
}

void cblas_zgemm(int layout, int transa, int transb, integer m, integer n, integer k,
                 const double *alpha, const double *a, integer lda, const double *b, integer ldb,
                 const double *beta, double *c, integer ldc)
{
    printf("%zu-byte cblas_zgemm %d %d %d", sizeof m, layout, transa, transb);
    print((long[]){m, n, k, lda, ldb, ldc}, (const double *[]){alpha, a, b, beta, c});
}

#else

void call_blas(void);
void call_blas(void)
{
    enum { ROW_MAJOR = 101, COL_MAJOR = 102, NO_TRANS = 111, CONJ_NO_TRANS = 114 };
    double alpha[2] = {1}, a[8] = {2}, b[8] = {3}, beta[2] = {4}, c[8] = {5};
    /* In 64 bits these are valid, and so would their lower halves be. In 32 bits lda is too small.
     */
    const integer two = 2, large = (integer)0x100000002, lda = sizeof lda > 4 ? large : 1;
    dgemm_("R", "N", &two, &two, &two, alpha, a, &two, b, &two, beta, c, &two);
    dgemm_("N", "N", &large, &two, &two, alpha, a, &lda, b, &two, beta, c, &large);
    cblas_zgemm(COL_MAJOR, CONJ_NO_TRANS, NO_TRANS, 2, 2, 2, alpha, a, 2, b, 2, beta, c, 2);
    cblas_zgemm(ROW_MAJOR, NO_TRANS, NO_TRANS, 2, large, 2, alpha, a, lda, b, large, beta, c,
                large);
}

#endif
