/* What the tuned kernels are checked against: a thread for each piece, an element at a time. */
#include "prelude.h"

#define ARGS BUFFER(mask), BUFFER(indices), BUFFER(total), long percent, long n, BUFFER(counts)

KERNEL(1, 1) count_true(ARGS)
{
    long count = 0;
    for (long i = GROUP_X * (long)PIECE; i < SMALLER((GROUP_X + 1) * (long)PIECE, n); i++)
        count += POINTER(const uchar, mask)[i] != 0;
    POINTER(long, counts)[GROUP_X] = count;
}

KERNEL(1, 1) write_indices(ARGS)
{
    long at = 0;
    for (int group = 0; group < GROUP_X; group++)
        at += POINTER(const long, counts)[group];
    for (long i = GROUP_X * (long)PIECE; i < SMALLER((GROUP_X + 1) * (long)PIECE, n); i++)
        if (POINTER(const uchar, mask)[i])
            POINTER(long, indices)[at++] = i;
    if (GROUP_X == GROUPS_X - 1)
        *POINTER(long, total) = at;
}
