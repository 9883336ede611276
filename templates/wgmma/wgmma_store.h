/* How a consumer warp of wgmma turns its sums into results. It holds 16 rows of each of its
 * warpgroup's STACK blocks of 64, and needs no other warp to store them. */
#include "fragment.h"
#include "wgmma_instruction.h"

#define FRAGMENTS (TILE_N / 8)

typedef sum_t warp_sums[STACK][SUMS_EACH];

/* A warp's part of a tile: its corner, and which of its fragments along the rows are to be kept. */
struct span {
    int top, left, first, end;

    __device__ bool holds(int fragment) const
    {
        return (!CUTS_K || fragment >= first) && ((!CUTS_K && WIDTHS == 1) || fragment < end);
    }
};

/* Calls `visit(row, column, sums)` for each of a thread's fragments. */
template <class visitor> FUNCTION void for_each_fragment(warp_sums &sums, span part, visitor visit)
{
    int lane = THREAD_X % 32;
    UNROLL
    for (int at = 0; at < STACK * FRAGMENTS; at++) {
        int block = at / FRAGMENTS, j = at % FRAGMENTS;
        if (part.holds(j))
            visit(part.top + block * 64 + lane / 4, part.left + j * 8 + lane % 4 * 2,
                  &sums[block][j * 4]);
    }
}

/* The bias of a tile's columns, spread over a warp: a lane has every 32nd. With `swap` it is the
 * bias of the thread's own rows. */
#define BIAS_EACH (SWAP ? 2 * STACK : CEIL_DIV(TILE_N, 32))

struct warp_bias {
    sum_t at[BIAS_EACH];
};

FUNCTION warp_bias load_bias(destination d, span part)
{
    warp_bias bias = {};
    int lane = THREAD_X % 32;
    UNROLL
    for (int i = 0; EPILOGUE && i < BIAS_EACH; i++)
        bias.at[i] = from_output(
            d.out.bias[SWAP ? SMALLER(part.top + i / 2 * 64 + i % 2 * 8 + lane / 4, d.rows - 1)
                            : SMALLER(part.left + i * 32 + lane, d.columns - 1)]);
    return bias;
}

FUNCTION void add_bias(const warp_bias &bias, warp_sums &sums)
{
    UNROLL
    for (int at = 0; at < 2 * FRAGMENTS; at++) {
        int j = at / 2, side = at % 2, lane = j % 4 * 8 + THREAD_X % 4 * 2 + side;
        sum_t of_column = SWAP ? 0 : __shfl_sync(~0u, bias.at[j / 4], lane);
        UNROLL
        for (int i = 0; i < 2 * STACK; i++)
            sums[i / 2][j * 4 + i % 2 * 2 + side] += SWAP ? bias.at[i] : of_column;
    }
}

/* All but the activation, which is slow and so is left to overlap with the stores. Each step runs
 * over the whole tile, so that its loads are in flight together. */
FUNCTION void finish_sums(destination d, const warp_bias &bias, warp_sums &sums, span part)
{
    if (d.out.alpha != 1) {
        UNROLL
        for (int at = 0; at < STACK * FRAGMENTS; at++)
            scale_fragment(d, &sums[at / FRAGMENTS][at % FRAGMENTS * 4]);
    }
    if (BETA && d.out.beta != 0)
        for_each_fragment(sums, part, [&](int r, int c, sum_t *f) { add_old_c(d, r, c, f); });
    if (EPILOGUE)
        add_bias(bias, sums);
}

FUNCTION out_pair result_pair(const sum_t *finished)
{
    return pair_of(activate(EPILOGUE, finished[0]), activate(EPILOGUE, finished[1]));
}

FUNCTION void store_directly(destination d, warp_sums &sums, span part)
{
    for_each_fragment(sums, part, [&](int r, int c, sum_t *f) {
        activate_fragment(d, f);
        store_fragment(d, r, c, f);
    });
}
