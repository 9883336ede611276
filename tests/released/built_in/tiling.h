/* How work is dealt out: the order of the tiles, and the slices of k. */
#include "prelude.h"

typedef struct {
    int row, column; /* counted in tiles */
    int item;        /* of the batch */
    int slice;       /* of k */
} tile;

/* Walks bands of `band` tile rows, a column at a time and to and fro, so that the tiles in flight
 * share their operands in the cache. */
FUNCTION tile tile_at(uint index, uint rows, uint columns, uint band, uint batch)
{
    uint matrix = index / (rows * columns), within = index - matrix * rows * columns;
    band = SMALLER(band, rows);
    uint which = within / (band * columns), rest = within - which * band * columns;
    uint height = SMALLER(band, rows - which * band), column = rest / height;
    tile found = {(int)(which * band + rest - column * height),
                  (int)(which % 2 ? columns - 1 - column : column), (int)(matrix % batch),
                  (int)(matrix / batch)};
    return found;
}

/* The first of `count` steps that falls to a slice, when they are shared out evenly. */
FUNCTION int slice_start(int slice, int slices, int count)
{
    uint each = (uint)count / (uint)slices;
    return slice * (int)each + SMALLER(slice, count - (int)each * slices);
}

/* Split-k's sums lie as [slice][item][m][partials_ld(n)]. */
FUNCTION long partials_ld(long n)
{
    return (n + 3) & ~3L;
}
