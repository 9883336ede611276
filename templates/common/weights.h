/* Decodes packed 4-bit weights for the tensor cores. A word holds four pairs of one column, each of
 * which becomes one register of two f16 or bf16. src/problem/weights.c describes the packed form.
 * mxfp4 is for bf16 alone. Edition 1.1. */
#include "types.h"

/* What a group of weights shares, in both halves of each register. */
struct weight_group {
    uint scale, zero;
};

FUNCTION weight_group group_of(uint record)
{
    if (MXFP4)
        return {record * 0x800080, 0};
    return {__byte_perm(record, 0, 0x1010), __byte_perm(record, 0, 0x3232)};
}

FUNCTION float scale_of(weight_group group)
{
    return DTYPE == F16 ? from_f16(group.scale) : as_float(group.scale & 0xFFFF0000);
}

/* Before sm_90, bf16 has only the fused form. */
FUNCTION uint pair_fma(uint x, uint y, uint z)
{
#if DTYPE == F16
    asm("fma.rn.f16x2 %0, %0, %1, %2;" : "+r"(x) : "r"(y), "r"(z));
#else
    asm("fma.rn.bf16x2 %0, %0, %1, %2;" : "+r"(x) : "r"(y), "r"(z));
#endif
    return x;
}

FUNCTION uint pair_times(uint x, uint y)
{
    return pair_fma(x, y, 0x80008000);
}

/* (x & mask) | rest, which the compiler would make two instructions of. */
FUNCTION uint masked_or(uint x, uint mask, uint rest)
{
    asm("lop3.b32 %0, %0, %1, %2, 0xEA;" : "+r"(x) : "r"(mask), "r"(rest));
    return x;
}

/* Two weights without their scale. An int4 goes into the last bits of 128, or 1024 for f16, as its
 * zero has. An e2m1's bits, in their places in a bf16, are its value over 2^126. */
FUNCTION uint unscaled_pair(uint word, int pair, weight_group group)
{
    const uint signs = 0x80008000, sizes = 0x01C001C0, two_to_126 = 0x7E807E80;
    const uint base = NIBBLE_BASE * 0x01000100;
    const uint minus_one = DTYPE == F16 ? 0xBC00BC00 : 0xBF80BF80;
    static_assert(!PACKED || NIBBLE_PLACES == (MXFP4 ? 0xD9E0C3F6 : 0xFCB87430),
                  "the shifts below are fused by hand for these places");
    if (!MXFP4)
        return pair_fma(group.zero, minus_one, masked_or(word >> 4 * pair, 0x000F000F, base));
    uint bits = pair < 2    ? word << 3 * pair & (signs | sizes)
                : pair == 2 ? masked_or(word << 6, sizes, word << 1 & signs)
                            : masked_or(word >> 3, sizes, word << 2 & signs);
    return pair_times(bits, two_to_126);
}

FUNCTION uint decode_pair(uint word, int pair, weight_group group)
{
    return pair_times(unscaled_pair(word, pair, group), group.scale);
}
