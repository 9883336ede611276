/* For CPUs. The two launches of blocks.cl, with one thread for each span, which steps from one true
 * element to the next among 64 at a time.
 *
 *   groups_per_unit   how many spans there are for a core; 0 for one span and one launch
 *   burst             the indices written between branches, while that many are left */
#include "flags.h"

KERNEL(1, 1) count_true(BUFFER(mask), BUFFER(counts), long span)
{
    GLOBAL const uchar *mine = POINTER(const uchar, mask) + GROUP_X * span;
    long count = 0;
    for (long i = 0; i < span; i++)
        count += mine[i] != 0;
    POINTER(long, counts)[GROUP_X] = count;
}

/* Clears the lowest flag, and returns its position. */
FUNCTION long take_lowest(ulong *flags)
{
    long position = popcount(~*flags & (*flags - 1));
    *flags &= *flags - 1;
    return position;
}

KERNEL(1, 1)
write_indices(BUFFER(mask), BUFFER(counts), BUFFER(indices), BUFFER(total), long span, long n)
{
    GLOBAL long *indices = POINTER(long, indices);
    long start = GROUP_X * span, end = SMALLER(start + span, n), at = 0;
    for (int group = 0; group < GROUP_X; group++)
        at += POINTER(const long, counts)[group];
    for (long first = start; first < end; first += 64) {
        ulong flags = 0;
        UNROLL
        for (int i = 0; i < 64; i += 16)
            flags |= (ulong)flags_at(POINTER(const uchar, mask), first + i, end) << i;
        while (popcount(flags) >= BURST) {
            UNROLL
            for (int i = 0; i < BURST; i++)
                indices[at++] = first + take_lowest(&flags);
        }
        while (flags)
            indices[at++] = first + take_lowest(&flags);
    }
    if (end == n)
        *POINTER(long, total) = at;
}
