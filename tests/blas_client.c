/* A program that only knows BLAS. It multiplies into a window of a larger C, which lies against
 * memory that it may not write, and exits 0 if the window is right and nothing else changed.
 * With an argument, it does so again in a forked child. */
#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void sgemm_(const char *transa, const char *transb, const int *m, const int *n, const int *k,
            const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
            const float *beta, float *c, const int *ldc);

static int multiply(void)
{
    /* Each column of C is two pages: it ends the first, and the second is read-only. */
    static const int m = 5, n = 3, k = 4;
    static const float alpha = 2, beta = 0;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    int ldc = (int)(2 * page / sizeof(float)), wrong = 0;
    float a[5 * 4], b[4 * 3];
    char *pages =
        mmap(NULL, 2 * page * n, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    float *c = (float *)(pages + page) - m;
    for (int i = 0; i < m * k; i++)
        a[i] = (float)(i % m);
    for (int i = 0; i < k * n; i++)
        b[i] = 1;
    for (int j = 0; j < n; j++) {
        for (int i = -1; i < m; i++)
            c[j * ldc + i] = NAN;
        mprotect(pages + (2 * j + 1) * page, page, PROT_READ);
    }
    sgemm_("n", "N", &m, &n, &k, &alpha, a, &m, b, &k, &beta, c, &ldc);
    for (int j = 0; j < n; j++)
        for (int i = -1; i < m; i++)
            wrong += i < 0 ? !isnan(c[j * ldc + i]) : c[j * ldc + i] != (float)(2 * k * i);
    return wrong != 0;
}

int main(int count, char **arguments)
{
    (void)arguments;
    int status = multiply();
    if (status || count < 2)
        return status;
    if (fork() == 0)
        _exit(multiply() + multiply());
    wait(&status);
    return status != 0;
}
