/* y += 2 x, and a key for each element, with one planted fault. */
#include "prelude.h"

#define WITHIN_TOLERANCE 1
#define BEYOND_TOLERANCE 2
#define LOW_BIT_OF_A_KEY 3
#define KEY_NOT_WRITTEN 4
#define EXTRA_KEY 5
#define PAST_THE_END 6
#define BEFORE_THE_START 7
#define CHANGES_INPUT 8
#define PAST_THE_WORKSPACE 9
#define CRASH 10
#define HANG 11
#define READS_PAST_INPUT 13
#define MINUS_ONE_NOT_WRITTEN 14
#define WRITES_NOTHING 15
#define READS_WORKSPACE 16

#if BROKEN
#error planted
#endif

KERNEL(1, 1) update(BUFFER(x), BUFFER(y), BUFFER(keys), BUFFER(scratch), long n, int fault)
{
    GLOBAL float *x = POINTER(float, x), *scratch = POINTER(float, scratch);
    volatile GLOBAL float *y = POINTER(float, y);
    GLOBAL long *keys = POINTER(long, keys);
    /* No early return: after one, PoCL 7.1 runs what follows the loop twice. */
    for (long i = 0; i < (fault == WRITES_NOTHING ? 0 : n); i++) {
        y[i] += 2 * x[i];
        if (!(fault == KEY_NOT_WRITTEN && i == 7) && !(fault == MINUS_ONE_NOT_WRITTEN && i == 0))
            keys[i] = i ? (1L << 60) + i : -1;
    }
    if (fault == WITHIN_TOLERANCE || fault == BEYOND_TOLERANCE)
        y[n - 1] += fault == WITHIN_TOLERANCE ? 5e-4f : 2e-2f;
    if (fault == LOW_BIT_OF_A_KEY)
        keys[2] ^= 1;
    if (fault == EXTRA_KEY)
        keys[n] = 0;
    if (fault == PAST_THE_END || fault == BEFORE_THE_START)
        y[fault == PAST_THE_END ? n : -1] = 0;
    if (fault == CHANGES_INPUT)
        x[n / 2] += 1;
    if (fault == PAST_THE_WORKSPACE)
        scratch[1] = 0;
    if (fault == READS_PAST_INPUT || fault == READS_WORKSPACE)
        y[3] += 0 * (fault == READS_WORKSPACE ? scratch[0] : x[n]);
    if (fault == CRASH)
        y[1L << 44] = 0;
    while (fault == HANG && n > 0)
        y[0] = 0;
}
