/* Repeatable random numbers (SplitMix64). The state is any 64-bit seed. */
#ifndef SEARCH_RANDOM_H
#define SEARCH_RANDOM_H

#include <math.h>
#include <stdint.h>

static inline uint64_t random_bits(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline int random_below(uint64_t *state, int count)
{
    return (int)((random_bits(state) >> 32) * (uint64_t)count >> 32);
}

/* Strictly between 0 and 1. */
static inline double random_uniform(uint64_t *state)
{
    return ((double)(random_bits(state) >> 12) + 0.5) * 0x1p-52;
}

static inline double random_normal(uint64_t *state)
{
    double radius = sqrt(-2 * log(random_uniform(state)));
    return radius * cos(2 * M_PI * random_uniform(state));
}

#endif
