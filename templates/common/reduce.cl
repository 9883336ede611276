/* Adds up the slices of a split k, always in the same order, and writes C. A thread takes four
 * neighbouring columns. Where there are many slices of a small C, LANES threads share them. */
#include "gemm.h"
#include "launches.h"
#include "tiling_partials.h"

typedef union {
    bits16 bits[sizeof(sum_t) / 4];
    sum_t at[4];
} four_sums;

FUNCTION four_sums add_fours(four_sums x, four_sums y)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        x.at[i] = add(x.at[i], y.at[i]);
    return x;
}

KERNEL(WIDTH, LANES) reduce(GEMM_ARGS, BUFFER(partials), long batch, int slices)
{
    long across = partials_ld(n) / 4, count = partials_start(1, 0, batch, m, n) / 4;
    long index = (long)GROUP_X * WIDTH + THREAD_X;
    long line = index / across, column = (index - line * across) * 4,
         item = batch > 1 ? line / m : 0;
    GLOBAL const four_sums *partial =
        POINTER(const four_sums, partials) + SMALLER(index, count - 1);
    join_as_reduction();

    four_sums total = partial[THREAD_Y * count];
    /* Eight loads are in flight together, however few slices remain. */
    for (int first = THREAD_Y + LANES; first < slices; first += 8 * LANES) {
        four_sums loaded[8];
        UNROLL
        for (int i = 0; i < 8; i++)
            if (first + i * LANES < slices)
                loaded[i] = partial[(first + i * LANES) * count];
        UNROLL
        for (int i = 0; i < 8; i++)
            if (first + i * LANES < slices)
                total = add_fours(total, loaded[i]);
    }
#if LANES > 1
    LOCAL_ARRAY(four_sums, totals, LANES * WIDTH);
    totals[THREAD_Y * WIDTH + THREAD_X] = total;
    BARRIER();
    if (THREAD_Y > 0)
        return;
    for (int lane = 1; lane < LANES; lane++)
        total = add_fours(total, totals[lane * WIDTH + THREAD_X]);
#endif
    if (index >= count)
        return;
    output out = OUTPUT(item, EPILOGUE);
    UNROLL
    for (int i = 0; i < 4; i++)
        if (column + i < n)
            store_result(out, line - item * m, column + i, total.at[i]);
}
