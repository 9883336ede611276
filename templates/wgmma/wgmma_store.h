/* How a consumer warp of wgmma turns its sums into results. It holds 16 rows of each of its
 * warpgroup's STACK blocks of 64, and needs no other warp to store them. Edition 2.1. */
#include "fragment.h"
#include "gemm_result.h"
#include "wgmma_instruction.h"

FUNCTION destination in_item(destination d, int item, long stride_c)
{
    d.out.c += item * stride_c;
    return d;
}

#define FRAGMENTS (TILE_N / 8)

typedef sum_t warp_sums[STACK][SUMS_EACH];

/* A warp's part of a tile: its corner, and which of its fragments along the rows are to be kept. */
struct span {
    int top, left, first, end;

    /* The last chunk of an outbox may ask for fragments past the tile, which are a neighbour's. */
    __device__ bool holds(int fragment) const
    {
        return (!CUTS_K || fragment >= first) &&
               fragment < (CUTS_K || WIDTHS > 1 ? end : FRAGMENTS);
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

/* A value for each of a thread's own rows; or for each of a tile's columns, spread over the warp so
 * that a lane has every 32nd. They stay as they were stored, so that nothing waits for the loads
 * before it must. */
template <bool of_rows, class stored> struct warp_values {
    stored at[of_rows ? 2 * STACK : CEIL_DIV(TILE_N, 32)];

    __device__ void load(destination d, span part, const stored *from)
    {
        int lane = THREAD_X % 32;
        UNROLL
        for (int i = 0; i < sizeof at / sizeof *at; i++)
            at[i] = from[of_rows ? SMALLER(part.top + i / 2 * 64 + i % 2 * 8 + lane / 4, d.rows - 1)
                                 : SMALLER(part.left + i * 32 + lane, d.columns - 1)];
    }

    __device__ sum_t value(int i) const
    {
        return sizeof(stored) == sizeof(sum_t) ? at[i] : from_output(at[i]);
    }

    /* Calls `apply(sum, value)` for each of a thread's sums. */
    template <class applier> __device__ void meet(warp_sums &sums, applier apply) const
    {
        UNROLL
        for (int column = 0; column < 2 * FRAGMENTS; column++) {
            int j = column / 2, side = column % 2, lane = j % 4 * 8 + THREAD_X % 4 * 2 + side;
            sum_t of_column = of_rows ? 0 : __shfl_sync(~0u, value(j / 4), lane);
            UNROLL
            for (int i = 0; i < 2 * STACK; i++)
                apply(sums[i / 2][j * 4 + i % 2 * 2 + side], of_rows ? value(i) : of_column);
        }
    }
};

/* What the epilogue reads beside C. It is loaded while products are under way. */
struct warp_extras {
    warp_values<SWAP, out_t> bias;
    warp_values<SWAP, float> scale_b;
    warp_values<!SWAP, float> scale_a;
};

FUNCTION warp_extras load_extras(destination d, span part, const float *scale_a,
                                 const float *scale_b)
{
    warp_extras extras = {};
    if (EPILOGUE && (!SWIGLU || d.out.bias))
        extras.bias.load(d, part, d.out.bias);
    if (ROW_SCALES) {
        extras.scale_a.load(d, part, scale_a);
        extras.scale_b.load(d, part, scale_b);
    }
    return extras;
}

FUNCTION void convert_integers(warp_sums &sums)
{
    UNROLL
    for (int i = 0; i < STACK * SUMS_EACH; i++)
        sums[i / SUMS_EACH][i % SUMS_EACH] = *(int *)&sums[i / SUMS_EACH][i % SUMS_EACH];
}

/* All but the activation, which is slow and so is left to overlap with the stores. Each step runs
 * over the whole tile, so that its loads are in flight together. */
FUNCTION void finish_sums(destination d, const warp_extras &extras, warp_sums &sums, span part)
{
    auto scale = [](sum_t &sum, sum_t by) { sum = times_alpha(by, sum); };
    if (ROW_SCALES) {
        extras.scale_a.meet(sums, scale);
        extras.scale_b.meet(sums, scale);
    }
    if (d.out.alpha != 1) {
        UNROLL
        for (int at = 0; at < STACK * FRAGMENTS; at++)
            scale_fragment(d, &sums[at / FRAGMENTS][at % FRAGMENTS * 4]);
    }
    if (BETA && d.out.beta != 0)
        for_each_fragment(sums, part, [&](int r, int c, sum_t *f) { add_old_c(d, r, c, f); });
    if (EPILOGUE)
        extras.bias.meet(sums, [](sum_t &sum, sum_t bias) { sum += bias; });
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
