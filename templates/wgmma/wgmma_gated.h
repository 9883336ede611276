/* How wgmma's consumers store the results of swiglu: one for each gate and its up. Edition 1.1. */
#include "served.h"
#include "wgmma_store.h"

FUNCTION out_t gated(sum_t gate, sum_t up)
{
    return to_output(swiglu(gate, up));
}

/* One of a fragment's two. With `swap` a gate and its up are in lanes four apart, and one of those
 * takes the upper rows, and the other the lower. */
FUNCTION out_t gated_of(const sum_t *f, int i)
{
    if (!SWAP)
        return gated(f[2 * i], f[2 * i + 1]);
    bool is_lower = THREAD_X & 4;
    sum_t other = __shfl_xor_sync(~0u, is_lower ? f[i] : f[i + 2], 4);
    return gated(is_lower ? other : f[i], is_lower ? f[i + 2] : other);
}

FUNCTION out_t *place_of_gated(destination d, int row, int column)
{
    return d.out.c + offset_of(d.out.ldc, row >> SWAP, column >> !SWAP);
}

#if GATED_RUNS
/* Word i of lane j changes places with word j of lane i, among four neighbouring lanes. */
FUNCTION void transpose_among_four(uint (&words)[4])
{
    UNROLL
    for (int at = 0; at < 4; at++) {
        int apart = 1 + at / 2, low = at % 2 * (3 - apart), high = low + apart;
        bool is_high = THREAD_X & apart;
        uint other = __shfl_xor_sync(~0u, is_high ? words[low] : words[high], apart);
        words[low] = is_high ? other : words[low];
        words[high] = is_high ? words[high] : other;
    }
}

/* Four lanes share out four fragments, so that each has whole runs of a row of C to write. */
FUNCTION void store_gated(destination d, warp_sums &sums, span part)
{
    int lane = THREAD_X % 32;
    UNROLL
    for (int at = 0; at < STACK * FRAGMENTS; at += 4) {
        const sum_t *f = &sums[at / FRAGMENTS][at % FRAGMENTS * 4];
        int own = at % FRAGMENTS + lane % 4;
        uint words[4];
        if (!part.holds(at % FRAGMENTS))
            continue;
        UNROLL
        for (int i = 0; i < 4; i++, f += 4) {
            words[i] = gated_of(f, 0) | gated_of(f, 1) << 16;
            words[i] = SWAP ? transpose_matrix(words[i]) : words[i];
        }
        transpose_among_four(words);
        uint2 runs[2] = {
            {__byte_perm(words[0], words[1], 0x5410), __byte_perm(words[2], words[3], 0x5410)},
            {__byte_perm(words[0], words[1], 0x7632), __byte_perm(words[2], words[3], 0x7632)}};
        int row = part.top + at / FRAGMENTS * 64 + (SWAP ? 0 : lane / 4);
        int column = part.left + own * 8 + (SWAP ? lane / 4 : 0);
        if (SWAP && part.holds(own) && is_inside(d, row, column))
            *(uint4 *)place_of_gated(d, row, column) = {runs[0].x, runs[0].y, runs[1].x, runs[1].y};
        UNROLL
        for (int half = 0; !SWAP && half < 2; half++)
            if (is_inside(d, row + half * 8, column))
                *(uint2 *)place_of_gated(d, row + half * 8, column) = runs[half];
    }
}
#else
FUNCTION void store_gated(destination d, warp_sums &sums, span part)
{
    for_each_fragment(sums, part, [&](int row, int column, sum_t *f) {
        UNROLL
        for (int i = 0; i < 2; i++) {
            int r = row + (SWAP ? row % 2 * 7 : i * 8), c = column + (SWAP ? i : 0);
            out_t result = gated_of(f, i);
            if (is_inside(d, r, c))
                *place_of_gated(d, r, c) = result;
        }
    });
}
#endif
