/* Adds up the slices of a split k, always in the same order, and writes C. A thread takes four
 * neighbouring columns. Where there are many slices of a small C, LANES threads share them. */
#include "gemm.h"
#include "tiling.h"

typedef union {
    bits16 bits[sizeof(sum_t) / 4];
    sum_t at[4];
} quad;

FUNCTION quad add_quads(quad x, quad y)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        x.at[i] = add(x.at[i], y.at[i]);
    return x;
}

KERNEL(WIDTH, LANES) reduce(GEMM_ARGS, BUFFER(partials), long batch, int slices)
{
    long across = partials_ld(n) / 4, count = batch * m * across;
    long index = (long)GROUP_X * WIDTH + THREAD_X;
    long line = index / across, column = (index - line * across) * 4,
         item = batch > 1 ? line / m : 0;
    GLOBAL const quad *partial = POINTER(const quad, partials) + SMALLER(index, count - 1);
    let_next_launch_start();
    wait_for_previous_launch();

    quad total = partial[THREAD_Y * count];
    UNROLL_BY_8
    for (int slice = THREAD_Y + LANES; slice < slices; slice += LANES)
        total = add_quads(total, partial[slice * count]);
#if LANES > 1
    LOCAL_ARRAY(quad, totals, LANES * WIDTH);
    totals[THREAD_Y * WIDTH + THREAD_X] = total;
    BARRIER();
    if (THREAD_Y > 0)
        return;
    for (int lane = 1; lane < LANES; lane++)
        total = add_quads(total, totals[lane * WIDTH + THREAD_X]);
#endif
    if (index >= count)
        return;
    output out = OUTPUT(item, EPILOGUE);
    UNROLL
    for (int i = 0; i < 4; i++)
        if (column + i < n)
            store_result(out, line - item * m, column + i, total.at[i]);
}
