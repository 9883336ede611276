/* Step three: each thread computes several rows of one column, so that a value of B, once read from
 * local memory into a register, serves them all.
 *
 *   tile_size         the side of the tiles
 *   work_per_thread   the rows that a thread computes */
#include "gemm.h"
#include "grid.h"

#define THREADS_DOWN (TILE_SIZE / WORK_PER_THREAD)

KERNEL(TILE_SIZE, THREADS_DOWN) gemm(GEMM_ARGS)
{
    /* As in wpt.yaml, of which users have copies that define no such size. */
    LOCAL_ARRAY(sum_t, tiles, 2 * TILE_SIZE * TILE_SIZE);
    LOCAL sum_t *tile_a = tiles, *tile_b = tiles + TILE_SIZE * TILE_SIZE;
    int x = THREAD_X;
    long across = CEIL_DIV(n, TILE_SIZE), down = CEIL_DIV(m, TILE_SIZE);
    long item = GRID_ITEM(GROUP_X, down, across);
    long top = GRID_ROW(GROUP_X, down, across) * TILE_SIZE,
         column = GRID_COLUMN(GROUP_X, across) * TILE_SIZE + x;

    sum_t sums[WORK_PER_THREAD];
    for (int w = 0; w < WORK_PER_THREAD; w++)
        sums[w] = ZERO;
    for (long l = 0; l < k; l += TILE_SIZE) {
        for (int y = THREAD_Y; y < TILE_SIZE; y += THREADS_DOWN) {
            tile_a[y * TILE_SIZE + x] = top + y < m && l + x < k
                                            ? element(MATRIX_A(item), lda, TRANSA, top + y, l + x)
                                            : ZERO;
            tile_b[y * TILE_SIZE + x] = column < n && l + y < k
                                            ? element(MATRIX_B(item), ldb, TRANSB, l + y, column)
                                            : ZERO;
        }
        BARRIER();
        for (int i = 0; i < TILE_SIZE; i++) {
            sum_t from_b = tile_b[i * TILE_SIZE + x];
            for (int w = 0; w < WORK_PER_THREAD; w++)
                sums[w] = multiply_add(tile_a[(THREAD_Y + w * THREADS_DOWN) * TILE_SIZE + i],
                                       from_b, sums[w]);
        }
        BARRIER();
    }
    output out = OUTPUT(item, EPILOGUE);
    for (int w = 0; w < WORK_PER_THREAD; w++)
        if (top + THREAD_Y + w * THREADS_DOWN < m && column < n)
            store_result(out, top + THREAD_Y + w * THREADS_DOWN, column, sums[w]);
}
