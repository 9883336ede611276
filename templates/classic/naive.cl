/* Step one of the ladder: a thread for each element of C, reading straight from global memory.
 * Every element of A is read n times, and every element of B m times. */
#include "gemm.h"
#include "grid.h"

#define SIDE 8 /* as in naive.yaml, of which users have copies that define none */

KERNEL(SIDE, SIDE) gemm(GEMM_ARGS)
{
    long across = CEIL_DIV(n, SIDE), down = CEIL_DIV(m, SIDE),
         item = GRID_ITEM(GROUP_X, down, across);
    long row = GRID_ROW(GROUP_X, down, across) * SIDE + THREAD_Y;
    long column = GRID_COLUMN(GROUP_X, across) * SIDE + THREAD_X;
    if (row >= m || column >= n)
        return;

    sum_t sum = ZERO;
    for (long l = 0; l < k; l++) {
        sum_t from_a = element(MATRIX_A(item), lda, TRANSA, row, l);
        sum_t from_b = element(MATRIX_B(item), ldb, TRANSB, l, column);
        sum = multiply_add(from_a, from_b, sum);
    }
    output out = OUTPUT(item, EPILOGUE);
    store_result(out, row, column, sum);
}
