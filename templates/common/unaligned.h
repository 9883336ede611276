/* Reads 16 bytes from an address that is not aligned, by cutting them from two aligned loads. */
#include "prelude.h"

typedef union {
    bits16 bits;
    uint words[4];
} piece;

/* A piece on its way: fetching only starts the loads, and cutting waits for them. */
typedef struct {
    piece around[2];
    uint shift;
} raw_piece;

/* No byte outside [begin, end) is touched; those read as zero. */
FUNCTION raw_piece fetch_piece(GLOBAL const char *from, GLOBAL const char *begin,
                               GLOBAL const char *end)
{
    raw_piece raw;
    raw.shift = (uint)(ulong)from % 16;
    GLOBAL const char *aligned = from - raw.shift;
    if (aligned >= begin && aligned + 32 <= end) {
        raw.around[0].bits = ((GLOBAL const bits16 *)aligned)[0];
        raw.around[1].bits = ((GLOBAL const bits16 *)aligned)[1];
        return raw;
    }
    ulong low = 0, high = 0;
    NO_UNROLL
    for (int i = 0; i < 16; i++) {
        low = low >> 8 | high << 56;
        high = high >> 8 | (from + i < end ? (ulong)(uchar)from[i] << 56 : 0);
    }
    UNROLL
    for (int i = 0; i < 8; i++)
        raw.around[i / 4].words[i % 4] = (uint)((i % 4 < 2 ? low : high) >> i % 2 * 32);
    raw.shift = 0;
    return raw;
}

FUNCTION piece cut_piece(raw_piece raw)
{
    piece cut;
    uint words[8];
    UNROLL
    for (int i = 0; i < 8; i++)
        words[i] = raw.around[i / 4].words[i % 4];
    UNROLL
    for (int i = 0; i < 6; i++)
        words[i] = raw.shift & 8 ? words[i + 2] : words[i];
    UNROLL
    for (int i = 0; i < 5; i++)
        words[i] = raw.shift & 4 ? words[i + 1] : words[i];
    UNROLL
    for (int i = 0; i < 4; i++)
        cut.words[i] = (uint)(((ulong)words[i + 1] << 32 | words[i]) >> raw.shift % 4 * 8);
    return cut;
}

/* Zeroes all but the first `valid` bytes. */
FUNCTION piece trim_piece(piece whole, int valid)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        whole.words[i] &= (uint)((1UL << 8 * LARGER(SMALLER(valid - 4 * i, 4), 0)) - 1);
    return whole;
}
