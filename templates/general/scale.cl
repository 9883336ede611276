/* C = epilogue(beta * C): what is left of a problem when k or alpha is zero. A group takes pieces
 * of C in turn, and each thread reads all its elements of a piece before it writes one.
 * Edition 2.0. */
#include "gemm.h"

KERNEL(THREADS, 1) scale(GEMM_ARGS, long batch, int epilogue)
{
    long pieces = CEIL_DIV(m * n, PIECE);
    for (long piece = GROUP_X; piece < pieces * batch; piece += GROUPS_X) {
        output out = OUTPUT(piece / pieces, epilogue);
        long rows[SCALE_EACH], columns[SCALE_EACH];
        long row = 0, column = piece % pieces * PIECE + THREAD_X;
        sum_t old[SCALE_EACH];
        UNROLL
        for (int i = 0; i < SCALE_EACH; i++, column += THREADS) {
            if (column >= n) {
                row += column / n;
                column %= n;
            }
            rows[i] = row;
            columns[i] = column;
            old[i] = row < m && !is_zero(beta) ? from_output(out.c[row * ldc + column]) : ZERO;
        }
        /* C's old values take the sums' place. */
        out.alpha = beta;
        out.beta = ZERO;
        UNROLL
        for (int i = 0; i < SCALE_EACH; i++)
            if (rows[i] < m)
                store_result(out, rows[i], columns[i], old[i]);
    }
}
