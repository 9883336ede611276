/* Put before a real CBLAS, its sgemm only adds its beta to the file that $BETAS names. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PARAMETERS                                                                                 \
    int layout, int transa, int transb, int m, int n, int k, float alpha, const float *a, int lda, \
        const float *b, int ldb, float beta, const float *c, int ldc

void cblas_sgemm(PARAMETERS);
void cblas_sgemm(PARAMETERS)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)alpha;
    (void)a, (void)lda, (void)b, (void)ldb, (void)c, (void)ldc;
    const char *path = getenv("BETAS");
    FILE *stream = path ? fopen(path, "ae") : NULL;
    if (stream) {
        fprintf(stream, "%g\n", beta);
        fclose(stream);
    }
    usleep(1000);
}
