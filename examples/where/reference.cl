/* What the tuned kernels are checked against: a thread for each 4096 elements, one at a time. */
#include "prelude.h"

#define ARGS BUFFER(mask), BUFFER(indices), BUFFER(total), long percent, long n, BUFFER(counts)

KERNEL(1, 1) count_true(ARGS)
{
    long count = 0;
    for (long i = GROUP_X * 4096L; i < SMALLER((GROUP_X + 1) * 4096L, n); i++)
        count += POINTER(const uchar, mask)[i] != 0;
    POINTER(long, counts)[GROUP_X] = count;
}

KERNEL(1, 1) write_indices(ARGS)
{
    long at = 0;
    for (int group = 0; group < GROUP_X; group++)
        at += POINTER(const long, counts)[group];
    for (long i = GROUP_X * 4096L; i < SMALLER((GROUP_X + 1) * 4096L, n); i++)
        if (POINTER(const uchar, mask)[i])
            POINTER(long, indices)[at++] = i;
    if (GROUP_X == GROUPS_X - 1)
        *POINTER(long, total) = at;
}
