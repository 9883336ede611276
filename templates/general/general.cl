/* The fallback: one kernel for a dtype, whatever the sizes, transposes, alignment and epilogue.
 * A group of SIDE x SIDE threads takes tiles of C in turn, and each thread has EACH x EACH sums.
 * Edition 2.0. */
#include "gemm.h"
#include "grid.h"
#include "plain_tile.h"

/* Where the driver allows a thread only so many passes, they are all kept for the loop over k. */
#if UNROLLED
#define INNER_LOOP UNROLL
#else
#define INNER_LOOP
#endif

/* Where a thread's sum number `i` is, given where its first is. */
#define ROW_OF(y, i) ((y) + (i) / EACH * SIDE)
#define COLUMN_OF(x, i) ((x) + (i) % EACH * SIDE)

/* Copies DEPTH steps of k for TILE rows of op(matrix), or columns if `is_b`. */
FUNCTION void load_tile(LOCAL sum_t *tile, GLOBAL const in_t *matrix, long ld, int op, int is_b,
                        long first, long extent, long l, long k)
{
    int along_k = (op != 0) == is_b;
    INNER_LOOP
    for (int turn = 0; turn < TILE * DEPTH / THREADS; turn++) {
        int at = turn * THREADS + THREAD_X;
        int i = LINE_IN_TILE(at, TILE, along_k), step = STEP_IN_TILE(at, TILE, along_k);
        sum_t value = ZERO;
        if (first + i < extent && l + step < k)
            value = is_b ? element(matrix, ld, op, l + step, first + i)
                         : element(matrix, ld, op, first + i, l + step);
        tile[step * PITCH + i] = value;
    }
}

KERNEL(THREADS, 1) gemm(GEMM_ARGS, long batch, int transa, int transb, int epilogue)
{
    LOCAL_ARRAY(sum_t, tiles, LOCAL_SUMS);
    LOCAL sum_t *tile_a = tiles, *tile_b = tiles + DEPTH * PITCH;
    int x = THREAD_X % SIDE, y = THREAD_X / SIDE;
    long across = CEIL_DIV(n, TILE), down = CEIL_DIV(m, TILE);
    for (long index = GROUP_X; index < across * down * batch; index += GROUPS_X) {
        long item = GRID_ITEM(index, down, across), top = GRID_ROW(index, down, across) * TILE,
             left = GRID_COLUMN(index, across) * TILE;
        sum_t sums[EACH * EACH];
        UNROLL
        for (int i = 0; i < EACH * EACH; i++)
            sums[i] = ZERO;
        for (long l = 0; l < k; l += DEPTH) {
            load_tile(tile_a, MATRIX_A(item), lda, transa, 0, top, m, l, k);
            load_tile(tile_b, MATRIX_B(item), ldb, transb, 1, left, n, l, k);
            BARRIER();
            INNER_LOOP
            for (int step = 0; step < DEPTH; step++) {
                UNROLL
                for (int i = 0; i < EACH * EACH; i++)
                    sums[i] = multiply_add(tile_a[ROW_OF(step * PITCH + y, i)],
                                           tile_b[COLUMN_OF(step * PITCH + x, i)], sums[i]);
            }
            BARRIER();
        }
        output out = OUTPUT(item, epilogue);
        STORE_LOOP(sum_t, done, sums, EACH * EACH)
        for (int i = 0; i < EACH * EACH; i++) {
            long row = ROW_OF(top + y, i), column = COLUMN_OF(left + x, i);
            if (row < m && column < n)
                store_result(out, row, column, done[i]);
        }
    }
}
