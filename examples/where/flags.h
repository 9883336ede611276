/* Sixteen bytes of the mask as sixteen bits. Any byte but zero is true. The mask is aligned to 16
 * bytes, and the device is little-endian. */
#include "prelude.h"

#ifdef __CUDACC__
#define popcount __popc
#endif

/* The top bit of each byte is set if the byte is, and the product gathers the four. */
FUNCTION uint flags_of_word(uint word)
{
    uint tops = (((word & 0x7F7F7F7Fu) + 0x7F7F7F7Fu) | word) & 0x80808080u;
    return tops * 0x00204081u >> 28;
}

FUNCTION uint whole_flags(GLOBAL const uchar *bytes)
{
    uint4 words = *(GLOBAL const uint4 *)bytes;
    return flags_of_word(words.x) | flags_of_word(words.y) << 4 | flags_of_word(words.z) << 8 |
           flags_of_word(words.w) << 12;
}

/* The same where the mask may end. */
FUNCTION uint flags_at(GLOBAL const uchar *mask, long first, long end)
{
    if (first + 16 <= end)
        return whole_flags(mask + first);
    uint flags = 0;
    UNROLL
    for (int i = 0; i < 15; i++)
        if (first + i < end)
            flags |= (uint)(mask[first + i] != 0) << i;
    return flags;
}
