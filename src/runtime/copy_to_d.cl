/* Copies C to D, so that a kernel which works in place can take D for C. One binary serves every
 * dtype: it moves `unit` bytes at a time, and the other sizes count those units. Edition 1.1. */
#include "prelude.h"

#define MOVE(bytes) POINTER(BITS(bytes), d)[to] = POINTER(const BITS(bytes), c)[from]

KERNEL(THREADS, 1)
copy_to_d(BUFFER(c), BUFFER(d), long ldc, long stride_c, long ldd, long stride_d, long batch,
          long rows, long length, long unit)
{
    long step = (long)GROUPS_X * THREADS;
    for (long at = (long)GROUP_X * THREADS + THREAD_X; at < batch * rows * length; at += step) {
        long line = at / length, column = at - line * length;
        long item = batch > 1 ? line / rows : 0, row = line - item * rows;
        long from = item * stride_c + row * ldc + column, to = item * stride_d + row * ldd + column;
        if (unit == 16)
            MOVE(16);
        else if (unit == 8)
            MOVE(8);
        else if (unit == 4)
            MOVE(4);
        else
            MOVE(2);
    }
}
