/* GEMM for OpenCL on a CPU: one work-item a group, no barriers, and explicit vectors. Edition 1.2.
 *
 *     for each block_k of k         pack block_k x block_n of B; it stays in the second cache
 *       for each block of rows        pack `panels` x tile_m rows of A
 *         for each tile_m rows          that panel of A stays in the first cache
 *           for each tile_n columns       tile_m x `vectors` sums stay in registers,
 *                                         while the next blocks of A and B are prefetched
 *
 *   tile_m, vectors, width   the register tile: rows, and vectors of `width` across
 * The blocks are run-time arguments, so trying them costs no compile. */
#include "cpu_pack.h"
#include "cpu_prefetch.h"
#include "cpu_store.h"
#include "grid.h"
#include "tiling_partials.h"

#define STEPS_A_TURN 4 /* of the prefetcher */

FUNCTION void multiply_step(vector sums[TILE_M][VECTORS], LOCAL const real_t *a,
                            LOCAL const vector *b)
{
    UNROLL
    for (int i = 0; i < TILE_M; i++) {
        vector from_a = a[i * A_ROW_STEP];
        UNROLL
        for (int v = 0; v < VECTORS; v++)
            sums[i][v] = from_a * b[v] + sums[i][v];
    }
}

FUNCTION void multiply_panels(vector sums[TILE_M][VECTORS], LOCAL const real_t *a,
                              LOCAL const vector *b, int steps, prefetcher *p)
{
    UNROLL
    for (int at = 0; at < TILE_M * VECTORS; at++)
        sums[at / VECTORS][at % VECTORS] = 0;
    for (; steps >= STEPS_A_TURN; steps -= STEPS_A_TURN) {
        take_turn(p);
        UNROLL
        for (int l = 0; l < STEPS_A_TURN; l++, a += A_K_STEP, b += VECTORS)
            multiply_step(sums, a, b);
    }
    NO_UNROLL
    for (; steps > 0; steps--, a += A_K_STEP, b += VECTORS)
        multiply_step(sums, a, b);
}

/* Where a register tile will be stored. C's elements may be narrower than the sums. */
FUNCTION void prefetch_tile(const target *t, long top, long left)
{
    int size = t->finishes ? OUT_SIZE : SUM_SIZE;
    UNROLL
    for (int row = 0; row < TILE_M; row++) {
        GLOBAL const char *line =
            (GLOBAL const char *)t->sums + ((top + row) * t->ld + left) * size;
        prefetch_line((GLOBAL const in_t *)line, TILE_N * size / (int)sizeof(in_t));
    }
}

/* Multiplies packed blocks, and meanwhile prefetches those two. */
FUNCTION void multiply_blocks(const target *t, long top, long left, int rows, int columns,
                              int depth, LOCAL const real_t *packed_a, LOCAL real_t *packed_b,
                              region next_a, region next_b)
{
    int tiles = CEIL_DIV(rows, TILE_M) * CEIL_DIV(columns, TILE_N);
    prefetcher p = prefetcher_of(next_a, next_b, tiles * LARGER(depth * PARTS / STEPS_A_TURN, 1));
    for (int i = 0; i < rows; i += TILE_M) {
        for (int j = 0; j < columns; j += TILE_N) {
            vector sums[TILE_M][VECTORS];
            prefetch_tile(t, top + i, left + j);
            multiply_panels(sums, panel_of_a(packed_a, i),
                            (LOCAL const vector *)panel_of_b(packed_b, j / TILE_N, depth),
                            depth * PARTS, &p);
            store_tile(t, top + i, left + j, SMALLER(rows - i, TILE_M),
                       SMALLER(columns - j, TILE_N), sums);
        }
    }
}

FUNCTION int block_size(long first, long last, int most)
{
    return (int)SMALLER(last - first, (long)most);
}

KERNEL(1, 1)
gemm(GEMM_ARGS, BUFFER(partials), long batch, int slices, int partial, long block_rows, int block_n,
     int block_k, int panels, long blocks_each, int spacing)
{
    LOCAL_ARRAY(vector, memory, LOCAL_BYTES / sizeof(vector));
    LOCAL real_t *packed_a = (LOCAL real_t *)memory,
                 *packed_b = panel_of_a(packed_a, panels * TILE_M);
    if (!group_has_task(spacing))
        return;
    long start = first_block(spacing, blocks_each);
    long down = CEIL_DIV(m, block_rows), across = CEIL_DIV(n, block_n);
    /* From the last cache, B comes quickly enough, and prefetching it only crowds the second. */
    int is_cached = (float)(m + n) * k * batch * sizeof(in_t) <= CACHE_SIZE / 2;
    long end = end_block(spacing, blocks_each, down * across * batch * slices);
    for (long block = start; block < end; block++) {
        long matrix = GRID_ITEM(block, down, across), item = matrix % batch, slice = matrix / batch;
        long first_row = GRID_ROW(block, down, across) * block_rows,
             last_row = SMALLER(first_row + block_rows, m);
        long left = GRID_COLUMN(block, across) * block_n, first_k = k * slice / slices,
             last_k = k * (slice + 1) / slices;
        int columns = block_size(left, n, block_n), most_rows = panels * TILE_M;

        target t = {OUTPUT(item, EPILOGUE)};
        t.sums = partial ? PARTIALS_OF(slice, item, batch) : (GLOBAL sum_t *)t.out.c;
        t.ld = partial ? partials_ld(n) : ldc;
        t.scale = partial ? ONE : t.out.alpha;
        t.keep = partial ? ZERO : beta;
        for (long l = first_k; l < last_k; l += block_k, t.keep = ONE) {
            int depth = block_size(l, last_k, block_k),
                next_depth = block_size(l + depth, last_k, block_k);
            t.finishes = !partial && !next_depth;
            pack_b(packed_b, MATRIX_B(item) + OFFSET_IN(TRANSB, ldb, left, l), ldb, columns, depth);
            /* Each block of rows prefetches a share of B's next block. */
            region next_b = region_of(MATRIX_B(item), ldb, TRANSB, left, columns, l + depth,
                                      is_cached ? 0 : next_depth);
            int share = (int)CEIL_DIV(next_b.lines * most_rows, last_row - first_row);
            for (long top = first_row; top < last_row; top += most_rows) {
                int rows = block_size(top, last_row, most_rows), wraps = top + rows == last_row;
                long next_top = wraps ? first_row : top + rows;
                region next_a = region_of(MATRIX_A(item), lda, !TRANSA, next_top,
                                          block_size(next_top, last_row, most_rows),
                                          wraps ? l + depth : l, wraps ? next_depth : depth);
                pack_a(packed_a, MATRIX_A(item) + OFFSET_IN(!TRANSA, lda, top, l), lda, rows,
                       depth);
                multiply_blocks(&t, top, left, rows, columns, depth, packed_a, packed_b, next_a,
                                take_lines(&next_b, share));
            }
        }
    }
}
