/* Where a slice of k leaves its sums. It is apart from tiling.h, since users' kernels include
 * store_run.h with their own copies of that. Edition 1.2. */
#include "tiling.h"

FUNCTION long partials_start(long slice, long item, long batch, long m, long n)
{
    return (slice * batch + item) * m * partials_ld(n);
}

/* For a kernel with the standard arguments and BUFFER(partials). */
#define PARTIALS_OF(slice, item, batch)                                                            \
    (POINTER(sum_t, partials) + partials_start(slice, item, batch, m, n))

#define PARTIAL_AT(first, n, row, column) ((first) + (row)*partials_ld(n) + (column))
