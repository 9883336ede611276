/* Streaming an operand: its lines are the first to leave the cache, and so the rest of the
 * program's data and code stay there. For CUDA, from sm_80. Edition 1.1. */
#include "prelude.h"

/* The usual policy is that of a load without one. `evict_normal` is not: its lines go sooner, and a
 * product that reads them again takes up to twice as long. */
FUNCTION ulong cache_policy(bool is_streamed)
{
    ulong usual, streamed;
    asm("createpolicy.fractional.L2::evict_unchanged.b64 %0, 0.0625;" : "=l"(usual));
    asm("createpolicy.fractional.L2::evict_first.b64 %0;" : "=l"(streamed));
    return is_streamed ? streamed : usual;
}

FUNCTION bits16 load_by_policy(const bits16 *from, ulong policy)
{
    bits16 bits;
    asm volatile("ld.global.L2::cache_hint.v4.u32 {%0, %1, %2, %3}, [%4], %5;"
                 : "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)
                 : "l"(from), "l"(policy));
    return bits;
}
