/* mma.sync on registers alone. As in ceilings.cl, the result counts the multiply-adds. */
#include "ceilings_ones.cl"
#include "mma_instruction.h"

FUNCTION fragment ones(int one)
{
    fragment f;
#if DTYPE == F64
    f.at[0] = f.at[1] = one;
#else
    f.at[0] = f.at[1] = f.at[2] = f.at[3] = one * ONES;
#endif
    return f;
}

FUNCTION void accumulate(sum_t *sums, fragment a, fragment b, int side)
{
#if DTYPE == E4M3
    /* mma() starts each product from zero, which on constant inputs would be done only once. */
    MMA("k32.row.col.f32.e4m3.e4m3.f32", "+f", sums);
#else
    mma(sums, a, b, side);
#endif
}

KERNEL(THREADS, 1) multiply_fragments(ARGS)
{
    fragment a = ones(one), b = ones(2 - one);
    sum_t sums[CHAINS * 4], total = 0;
    UNROLL
    for (int i = 0; i < CHAINS * 4; i++)
        sums[i] = POINTER(const sum_t, from)[i * THREADS + THREAD_X];
    NO_UNROLL
    for (int step = 0; step < steps; step++) {
        UNROLL
        for (int i = 0; i < ROUNDS * CHAINS; i++)
            accumulate(sums + i % CHAINS * 4, a, b, i % 2);
    }
    UNROLL
    for (int i = 0; i < CHAINS * 4; i++)
        total += sums[i];
    POINTER(float, to)[GROUP_X * THREADS + THREAD_X] = (float)total;
}
