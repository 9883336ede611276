/* Kernels that do one thing each, as fast as the device can: streaming, and arithmetic.
 *
 * All the arithmetic is on ones, and each thread stores the total of its sums. So the result counts
 * the multiply-adds that were really done, and the host checks it. */
#include "ceilings_common.cl"

#if LANES == 1
typedef real_t reals;
#else
typedef PASTE(REAL_NAME, LANES) reals;
#endif

#if VECTOR_SIZE == 64
typedef uint16 words;
#elif VECTOR_SIZE == 32
typedef uint8 words;
#else
typedef uint4 words;
#endif

#ifdef __CUDACC__
#define NO_WORDS make_uint4(0, 0, 0, 0)
#define mixed(a, b) make_uint4(a.x ^ b.x, a.y ^ b.y, a.z ^ b.z, a.w ^ b.w)
#else
#define NO_WORDS ((words)0)
#define mixed(a, b) (a ^ b)
#endif

FUNCTION uint folded(words x)
{
    union {
        words all;
        uint at[VECTOR_SIZE / 4];
    } parts = {x};
    uint bits = 0;
    UNROLL
    for (int i = 0; i < VECTOR_SIZE / 4; i++)
        bits ^= parts.at[i];
    return bits;
}

/* Reads a buffer, or copies it, with several loads in flight. */
KERNEL(THREADS, 1) stream(ARGS)
{
    long first = (long)GROUP_X * LOADS * LENGTH * THREADS + THREAD_X;
    GLOBAL const words *from = POINTER(const words, from) + first;
    GLOBAL words *to = POINTER(words, to) + first;
    words seen = NO_WORDS;
    for (int i = 0; i < LENGTH; i++) {
        words held[LOADS];
        UNROLL
        for (int j = 0; j < LOADS; j++)
            held[j] = from[(j * LENGTH + i) * THREADS];
        UNROLL
        for (int j = 0; j < LOADS; j++) {
#if COPIES
            to[(j * LENGTH + i) * THREADS] = held[j];
#else
            seen = mixed(seen, held[j]);
#endif
        }
    }
    /* Equal words cancel, so this never stores; but the compiler must keep the loads. */
    if (folded(seen) == (uint)one)
        *to = seen;
}

/* The sums start from memory, so that the compiler cannot tell that they are all alike. */
KERNEL(THREADS, 1) multiply_reals(ARGS)
{
    union {
        reals all;
        real_t at[LANES];
    } total;
    reals sums[CHAINS], factor = (reals)((real_t)one), term = (reals)((real_t)(2 - one));
    UNROLL
    for (int i = 0; i < CHAINS; i++)
        sums[i] = POINTER(const reals, from)[i * THREADS + THREAD_X];
    NO_UNROLL
    for (int step = 0; step < steps; step++) {
        UNROLL
        for (int i = 0; i < ROUNDS * CHAINS; i++)
            sums[i % CHAINS] = sums[i % CHAINS] * factor + term;
    }
    total.all = sums[0];
    UNROLL
    for (int i = 1; i < CHAINS; i++)
        total.all += sums[i];
    UNROLL
    for (int i = 1; i < LANES; i++)
        total.at[0] += total.at[i];
    STORE_TOTAL(total.at[0]);
}
