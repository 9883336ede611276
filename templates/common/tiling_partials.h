/* Where a slice of k leaves its sums. It is apart from tiling.h, since users' kernels include
 * store_run.h with their own copies of that. Edition 1.1. */
#include "tiling.h"

FUNCTION long partials_start(long slice, long item, long batch, long m, long n)
{
    return (slice * batch + item) * m * partials_ld(n);
}
