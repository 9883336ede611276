/* The naive kernel, with one planted fault. */
#include "gemm.h"

#define TF32_INPUTS 1
#define F16_SUMS 2
#define DROPPED_K_TILE 3
#define WRONG_EDGE 4
#define WRITE_PAST_END 5
#define CRASH 6
#define HANG 7
#define SYNTAX 8
#define READ_PAST_ROW 9
#define ONLY_WHEN_RAGGED 10
#define READS_C_ALWAYS 11

#if FAULT == SYNTAX
#error planted
#endif

FUNCTION float input(float value)
{
    return FAULT == TF32_INPUTS ? as_float(as_uint(value) & 0xFFFFE000) : value;
}

KERNEL(8, 8) gemm(GEMM_ARGS)
{
    long across = CEIL_DIV(n, 8), down = CEIL_DIV(m, 8), item = GROUP_X / (across * down);
    long row = GROUP_X / across % down * 8 + THREAD_Y, column = GROUP_X % across * 8 + THREAD_X;
    output out = OUTPUT(item, EPILOGUE);
    volatile GLOBAL float *c = out.c;
    if (row >= m || column >= n)
        return;
    int is_last = row == m - 1 && column == n - 1;

    float sum = 0;
    for (long l = FAULT == DROPPED_K_TILE ? 8 : 0; l < (FAULT == ONLY_WHEN_RAGGED ? k / 8 * 8 : k);
         l++) {
        sum += input(element(MATRIX_A(item), lda, TRANSA, row, l)) *
               input(element(MATRIX_B(item), ldb, TRANSB, l, column));
        if (FAULT == F16_SUMS)
            sum = from_f16(to_f16(sum));
    }
    if (FAULT == READ_PAST_ROW)
        sum += 0 * element(MATRIX_A(item), lda, TRANSA, row, k);
    if (FAULT == READS_C_ALWAYS)
        sum += 0 * c[row * ldc + column];
    store_result(out, row, column, sum + (FAULT == WRONG_EDGE && is_last));
    if (FAULT == WRITE_PAST_END && is_last)
        c[row * ldc + n] = sum;
    if (FAULT == CRASH)
        c[1L << 44] = sum;
    while (FAULT == HANG && k > 0)
        c[0] = sum;
}
