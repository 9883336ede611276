/* How wgmma's consumers store the results of swiglu: one for each gate and its up. */
#include "wgmma_store.h"

FUNCTION out_t gated(sum_t gate, sum_t up)
{
    return to_output(activate(BIAS_SILU, gate) * up);
}

/* A fragment has two. With `swap` a gate and its up are in lanes four apart, and one of those takes
 * the upper rows, and the other the lower. */
FUNCTION void store_gated_fragment(destination d, int row, int column, const sum_t *f)
{
    bool is_lower = row % 2;
    UNROLL
    for (int i = 0; i < 2; i++) {
        sum_t other = SWAP ? __shfl_xor_sync(~0u, is_lower ? f[i] : f[i + 2], 4) : 0;
        sum_t gate = !SWAP ? f[2 * i] : is_lower ? other : f[i];
        sum_t up = !SWAP ? f[2 * i + 1] : is_lower ? f[i + 2] : other;
        int r = row + (SWAP ? is_lower * 7 : i * 8), c = column + (SWAP ? i : 0);
        out_t result = gated(gate, up);
        if (is_inside(d, r, c))
            d.out.c[offset_of(d.out.ldc, r >> SWAP, c >> !SWAP)] = result;
    }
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

/* Four lanes share out four fragments, so that together they write whole sectors. */
FUNCTION void store_gated(destination d, warp_sums &sums, span part)
{
    UNROLL
    for (int at = 0; at < STACK * FRAGMENTS; at += 4) {
        const sum_t *f = &sums[at / FRAGMENTS][at % FRAGMENTS * 4];
        uint words[4];
        UNROLL
        for (int i = 0; i < 4; i++, f += 4)
            words[i] = gated(f[0], f[1]) | gated(f[2], f[3]) << 16;
        transpose_among_four(words);
        UNROLL
        for (int half = 0; half < 2; half++) {
            int row = part.top + at / FRAGMENTS * 64 + half * 8 + THREAD_X % 32 / 4;
            int column = part.left + (at % FRAGMENTS + THREAD_X % 4) * 8,
                picks = half ? 0x7632 : 0x5410;
            if (is_inside(d, row, column))
                *(uint2 *)(d.out.c + offset_of(d.out.ldc, row, column / 2)) = {
                    __byte_perm(words[0], words[1], picks), __byte_perm(words[2], words[3], picks)};
        }
    }
}
#else
FUNCTION void store_gated(destination d, warp_sums &sums, span part)
{
    for_each_fragment(sums, part,
                      [&](int r, int c, sum_t *f) { store_gated_fragment(d, r, c, f); });
}
#endif
