/* A group computes a strip of C, and each thread a block of it, straight from global memory.
 *
 *   thread_m, thread_n   the rows and columns that a thread sums
 *   threads              in a group, side by side along a row */
#include "gemm.h"

KERNEL(THREADS, 1) gemm(GEMM_ARGS)
{
    long across = CEIL_DIV(n, STRIP_N), down = CEIL_DIV(m, THREAD_M);
    long item = GROUP_X / (across * down);
    long top = GROUP_X / across % down * THREAD_M, left = GROUP_X % across * STRIP_N + THREAD_X;

    sum_t sums[THREAD_M][THREAD_N];
    for (int i = 0; i < THREAD_M; i++)
        for (int j = 0; j < THREAD_N; j++)
            sums[i][j] = ZERO;

    /* Past an edge it reads the last row or column again, and stores nothing. */
    for (long l = 0; l < k; l++) {
        sum_t from_b[THREAD_N];
        for (int j = 0; j < THREAD_N; j++)
            from_b[j] = element(MATRIX_B(item), ldb, TRANSB, l, SMALLER(left + j * THREADS, n - 1));
        for (int i = 0; i < THREAD_M; i++) {
            sum_t from_a = element(MATRIX_A(item), lda, TRANSA, SMALLER(top + i, m - 1), l);
            for (int j = 0; j < THREAD_N; j++)
                sums[i][j] = multiply_add(from_a, from_b[j], sums[i][j]);
        }
    }

    output out = OUTPUT(item, EPILOGUE);
    for (int i = 0; i < THREAD_M; i++)
        for (int j = 0; j < THREAD_N; j++)
            if (top + i < m && left + j * THREADS < n)
                store_result(out, top + i, left + j * THREADS, sums[i][j]);
}
