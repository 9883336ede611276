/* The baseline: the same bytes, moved in order.
 *
 *   threads   in a group
 *   vector    the elements in one access
 *   steps     the loads that a thread has under way at once */
#include "run.h"

KERNEL(THREADS, 1) copy(BUFFER(input), BUFFER(output), long rows, long columns)
{
    long first = (long)GROUP_X * (THREADS * STEPS) + THREAD_X, count = rows * columns / VECTOR;
    run_bits runs[STEPS];
    UNROLL
    for (int step = 0; step < STEPS; step++)
        runs[step] = POINTER(const run_bits, input)[SMALLER(first + step * THREADS, count - 1)];
    UNROLL
    for (int step = 0; step < STEPS; step++)
        if (first + step * THREADS < count)
            POINTER(run_bits, output)[first + step * THREADS] = runs[step];
}
