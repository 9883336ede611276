/* How work is dealt out: the order of the tiles, and the slices of k. Edition 1.2. */
#include "prelude.h"

typedef struct {
    int row, column; /* counted in tiles */
    int item;        /* of the batch */
    int slice;       /* of k */
} tile;

/* A GPU has no integer division, and the compiler's takes long enough to show in a short kernel. So
 * a launch may pass a divisor with its inverse, from with_inverse(). Otherwise that is 0. */
typedef struct {
    uint value, inverse;
} divisor;

FUNCTION divisor plain_divisor(uint value)
{
    divisor plain = {value, 0};
    return plain;
}

/* With an inverse, x must be below 2^30. */
FUNCTION uint quotient(uint x, divisor by)
{
    if (!by.inverse)
        return x / by.value;
    uint nearly = (uint)((ulong)(2 * x) * by.inverse >> 32);
    return nearly + (x - nearly * by.value >= by.value);
}

/* Bands of tile rows are walked a column at a time and to and fro, so that the tiles in flight
 * share their operands in the cache.
 *
 * A long walk goes backwards. Most other kernels go forwards, so the end of A is what the one
 * before us has left in the cache, and the one after us begins at the start of C. */
typedef struct {
    uint rows, columns;
    divisor matrix, band; /* their tiles */
    divisor height, batch;
    uint last_inverse; /* of the last band's height, which is (rows - 1) % height + 1 */
    int backwards;
} tile_order;

FUNCTION tile tile_in_order(uint index, tile_order order)
{
    uint matrix = 0, slice = 0;
    if (index >= order.matrix.value)
        matrix = quotient(index, order.matrix), slice = quotient(matrix, order.batch);
    uint within = index - matrix * order.matrix.value, band = quotient(within, order.band);
    uint rest = within - band * order.band.value, top = band * order.height.value;
    divisor height = order.height;
    if (order.rows - top < height.value)
        height.value = order.rows - top, height.inverse = order.last_inverse;
    uint column = quotient(rest, height);
    uint row = top + rest - column * height.value, item = matrix - slice * order.batch.value;
    tile found = {(int)(order.backwards ? order.rows - 1 - row : row),
                  (int)((int)(band % 2) != order.backwards ? order.columns - 1 - column : column),
                  (int)(order.backwards ? order.batch.value - 1 - item : item), (int)slice};
    return found;
}

FUNCTION tile tile_at(uint index, uint rows, uint columns, uint band, uint batch)
{
    band = SMALLER(band, rows);
    tile_order order = {rows,
                        columns,
                        plain_divisor(rows * columns),
                        plain_divisor(band * columns),
                        plain_divisor(band),
                        plain_divisor(batch),
                        0,
                        1};
    return tile_in_order(index, order);
}

/* The first of `count` steps that falls to a slice, when they are shared out evenly. */
FUNCTION int slice_start_of(int slice, divisor slices, int count)
{
    uint each = quotient(count, slices);
    return slice * (int)each + SMALLER(slice, count - (int)(each * slices.value));
}

/* For users' kernels from 0.1.0. */
FUNCTION int slice_start(int slice, int slices, int count)
{
    return slice_start_of(slice, plain_divisor(slices), count);
}

typedef struct {
    int first, count;
} slice_steps;

FUNCTION slice_steps steps_of_slice(int slice, divisor slices, int count)
{
    int first = slice_start_of(slice, slices, count);
    slice_steps own = {first, slice_start_of(slice + 1, slices, count) - first};
    return own;
}

/* Split-k's sums lie as [slice][item][m][partials_ld(n)]. reduce.part.yaml rounds likewise,
 * since users have copies of each. */
FUNCTION long partials_ld(long n)
{
    return (n + 3) & ~3L;
}
