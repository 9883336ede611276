/* Step two: a group copies a square tile of A and one of B into local memory, and all its threads
 * use them. That divides the traffic to global memory by the tile's size.
 *
 *   tile_size   the side of the tiles, and of the group */
#include "gemm.h"
#include "grid.h"

KERNEL(TILE_SIZE, TILE_SIZE) gemm(GEMM_ARGS)
{
    /* As in local.yaml, of which users have copies that define no such size. */
    LOCAL_ARRAY(sum_t, tiles, 2 * TILE_SIZE * TILE_SIZE);
    LOCAL sum_t *tile_a = tiles, *tile_b = tiles + TILE_SIZE * TILE_SIZE;
    int x = THREAD_X, y = THREAD_Y;
    long across = CEIL_DIV(n, TILE_SIZE), down = CEIL_DIV(m, TILE_SIZE);
    long item = GRID_ITEM(GROUP_X, down, across);
    long row = GRID_ROW(GROUP_X, down, across) * TILE_SIZE + y,
         column = GRID_COLUMN(GROUP_X, across) * TILE_SIZE + x;

    sum_t sum = ZERO;
    for (long l = 0; l < k; l += TILE_SIZE) {
        /* Past the edges the tiles hold zeros, which add nothing. */
        tile_a[y * TILE_SIZE + x] =
            row < m && l + x < k ? element(MATRIX_A(item), lda, TRANSA, row, l + x) : ZERO;
        tile_b[y * TILE_SIZE + x] =
            column < n && l + y < k ? element(MATRIX_B(item), ldb, TRANSB, l + y, column) : ZERO;
        BARRIER();
        for (int i = 0; i < TILE_SIZE; i++)
            sum = multiply_add(tile_a[y * TILE_SIZE + i], tile_b[i * TILE_SIZE + x], sum);
        BARRIER();
    }
    output out = OUTPUT(item, EPILOGUE);
    if (row < m && column < n)
        store_result(out, row, column, sum);
}
