/* A tile goes through local memory, so that both the reads and the writes run along rows.
 *
 *   tile_rows, tile_columns   the tile, as it lies in the input
 *   threads                   in a group; each moves the tile's elements over this many
 *   vector                    the elements in one access to global memory
 *   down_first                whether neighbouring groups take tiles down the input, or across it
 *   pitch                     from row to row in local memory
 * With a pitch of tile_columns, a column lies in one bank, and its reads take turns. One more
 * spreads it over all of them. */
#include "run.h"

#define STEPS (TILE_ROWS * TILE_COLUMNS / (THREADS * VECTOR))

/* The first element of a thread's run, counting along the rows of a tile. */
FUNCTION uint run_start(int step)
{
    return (uint)(step * THREADS + THREAD_X) * VECTOR;
}

/* Only `height` rows and `width` columns of the tile lie within the matrix. */
FUNCTION void load_tile(LOCAL float *tile, GLOBAL const float *from, long ld, int height, int width)
{
    /* Every load is under way before the first is needed. */
    run runs[STEPS];
    UNROLL
    for (int step = 0; step < STEPS; step++) {
        int y = run_start(step) / TILE_COLUMNS, x = run_start(step) % TILE_COLUMNS;
        int inside = y < height && x < width;
        runs[step].bits = *(GLOBAL const run_bits *)(from + (inside ? y * ld + x : 0));
    }
    UNROLL
    for (int step = 0; step < STEPS; step++) {
        int y = run_start(step) / TILE_COLUMNS, x = run_start(step) % TILE_COLUMNS;
        UNROLL
        for (int i = 0; i < VECTOR; i++)
            tile[y * PITCH + x + i] = runs[step].values[i];
    }
}

FUNCTION void store_turned(GLOBAL float *to, long ld, LOCAL const float *tile, int height,
                           int width)
{
    UNROLL
    for (int step = 0; step < STEPS; step++) {
        int x = run_start(step) / TILE_ROWS, y = run_start(step) % TILE_ROWS;
        run turned;
        UNROLL
        for (int i = 0; i < VECTOR; i++)
            turned.values[i] = tile[(y + i) * PITCH + x];
        /* Indexed in runs: through a float's address, NVRTC splits the store. */
        if (y < height && x < width)
            ((GLOBAL run_bits *)to)[x * (ld / VECTOR) + y / VECTOR] = turned.bits;
    }
}

KERNEL(THREADS, 1) transpose(BUFFER(input), BUFFER(output), long rows, long columns)
{
    LOCAL_ARRAY(float, tile, (TILE_ROWS) * (PITCH));
    uint line = DOWN_FIRST ? CEIL_DIV(rows, TILE_ROWS) : CEIL_DIV(columns, TILE_COLUMNS);
    long fast = (uint)GROUP_X % line, slow = (uint)GROUP_X / line;
    long top = (DOWN_FIRST ? fast : slow) * TILE_ROWS;
    long left = (DOWN_FIRST ? slow : fast) * TILE_COLUMNS;
    int height = SMALLER(rows - top, TILE_ROWS), width = SMALLER(columns - left, TILE_COLUMNS);

    load_tile(tile, POINTER(const float, input) + top * columns + left, columns, height, width);
    BARRIER();
    store_turned(POINTER(float, output) + left * rows + top, rows, tile, height, width);
}
