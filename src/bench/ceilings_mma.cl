/* mma.sync on registers alone. As in ceilings.cl, the result counts the multiply-adds. */
#include "ceilings_common.cl"
#include "mma_instruction.h"

#if DTYPE == F64
FUNCTION void accumulate(sum_t *sums, int one)
{
    double a[2] = {(double)one, (double)one}, b = 2 - one;
    mma_doubles(sums, a, &b, 1);
}
#else
FUNCTION void accumulate(sum_t *sums, int one)
{
    uint x = one * ONES, y = (2 - one) * ONES, a[4] = {x, x, x, x}, b[2] = {y, y};
#if DTYPE == E4M3
    /* mma_words starts each product from zero, which on constant inputs would be done only once. */
    asm volatile(MMA_SYNC(sums, a, b));
#else
    mma_words(sums, a, b);
#endif
}
#endif

KERNEL(THREADS, 1) multiply_fragments(ARGS)
{
    sum_t sums[CHAINS * 4], total = 0;
    UNROLL
    for (int i = 0; i < CHAINS * 4; i++)
        sums[i] = POINTER(const sum_t, from)[i * THREADS + THREAD_X];
    NO_UNROLL
    for (int step = 0; step < steps; step++) {
        UNROLL
        for (int i = 0; i < ROUNDS * CHAINS; i++)
            accumulate(sums + i % CHAINS * 4, one);
    }
    UNROLL
    for (int i = 0; i < CHAINS * 4; i++)
        total += sums[i];
    STORE_TOTAL(total);
}
