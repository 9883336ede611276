/* What the tuned kernels are checked against: a thread for each element of the output. */
#include "prelude.h"

KERNEL(64, 1) transpose(BUFFER(input), BUFFER(output), long rows, long columns)
{
    long i = (long)GROUP_X * 64 + THREAD_X;
    if (i < rows * columns)
        POINTER(float, output)[i] = POINTER(const float, input)[i % rows * columns + i / rows];
}

KERNEL(64, 1) copy(BUFFER(input), BUFFER(output), long rows, long columns)
{
    long i = (long)GROUP_X * 64 + THREAD_X;
    if (i < rows * columns)
        POINTER(float, output)[i] = POINTER(const float, input)[i];
}
