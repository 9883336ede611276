/* The main loop of wgmma's consumers. */
#include "wgmma_weights.h"

FUNCTION void release(shared_memory &memory, const schedule &s, uint stage, bool wanted = true)
{
    uint lane = threadIdx.x % 32, empty = shared_address(&memory.empty[stage]);
    barrier_arrive_if(wanted && s.multicast() == 1 && lane == 0, empty);
    barrier_arrive_in_block_if(wanted && s.multicast() > 1 && lane < s.multicast(), empty, lane);
}

/* One run of products that the tensor cores may sum by themselves. In f32x3 a stage's slabs are the
 * high, middle and low parts of one stretch of k, and the six products that matter go smallest
 * first. */
template <int width>
FUNCTION void multiply_run(sum_t *sums, const schedule &s, uint slab, int row, bool accumulate)
{
    UNROLL
    for (int order = DTYPE == F32X3 ? 2 : 0; order >= 0; order--) {
        UNROLL
        for (int i = 0; i < 4 * (order + 1); i++, accumulate = true) {
            uint x = slab + i / 4 * s.slab_bytes(), y = slab + (order - i / 4) * s.slab_bytes();
            wgmma<width>(sums, describe_slab(x + row * 128, X_ACROSS_K, i % 4),
                         describe_slab(y + X_BYTES, Y_ACROSS_K, i % 4), accumulate);
        }
    }
}

/* The block scales of a thread's sums in a run: one for each of its columns, or else one for each
 * of its two rows in every 64 columns. */
template <int width> struct run_scales {
    float at[SWAP ? width / 4 : CEIL_DIV(width, 64) * 2];

    __device__ void load(const slab_scales &slab, int row)
    {
        int lane = THREAD_X % 32;
        UNROLL
        for (int i = 0; BLOCK_SCALES && i < sizeof at / 4; i += 2) {
            const float *own =
                &slab.of_a[SWAP ? i * 4 + lane % 4 * 2 : row + THREAD_X / 32 % 4 * 16 + lane / 4];
            float2 pair = SWAP ? *(const float2 *)own : float2{own[0], own[8]};
            float common = slab.of_b[SWAP ? row / 64 : i / 2];
            at[i] = pair.x * common, at[i + 1] = pair.y * common;
        }
    }

    __device__ float of_sum(int j) const
    {
        return at[SWAP ? j / 4 * 2 + j % 2 : j / 32 * 2 + j / 2 % 2];
    }
};

/* The tensor cores cut off their sums, to about 14 bits for fp8, so each run's moves on to f32.
 * Calls `read` when the stage is finished with. */
struct promoted_stage {
    template <int width, class after>
    FUNCTION void run(warp_sums &sums, const schedule &s, uint stage, const slab_scales *side,
                      int row, after read)
    {
        const int runs = (DTYPE == F32X3 ? 1 : SLABS) * STACK;
        /* Scales are loaded beside the run, if there are registers for them. */
        const bool is_early = !SWAP || !BLOCK_SCALES || STACK * SUMS_EACH + width * 3 / 4 <= 180;
        UNROLL
        for (int part = 0; part < runs; part++) {
            int block = part % STACK, slab = part / STACK;
            sum_t rough[width / 2];
            run_scales<width> scales;
            wgmma_begin();
            multiply_run<width>(rough, s, stage + slab * s.slab_bytes(), row + block * 64, false);
            wgmma_commit();
            if (is_early)
                scales.load(side[slab], row + block * 64);
            wgmma_wait<0>();
            pin_sums(rough);
            if (!is_early)
                scales.load(side[slab], row + block * 64);
            if (part == runs - 1 && is_early)
                read();
            UNROLL
            for (int j = 0; j < width / 2; j++)
                sums[block][j] += BLOCK_SCALES ? rough[j] * scales.of_sum(j) : rough[j];
        }
        if (!is_early)
            read();
    }
};

struct plain_stage {
    template <int width> FUNCTION void run(warp_sums &sums, const schedule &s, uint stage, int row)
    {
        wgmma_begin();
        UNROLL
        for (int part = 0; part < SLABS * STACK; part++)
            multiply_run<width>(sums[part % STACK], s, stage + part / STACK * s.slab_bytes(),
                                row + part % STACK * 64, true);
        wgmma_commit();
    }
};

/* Multiplies one tile, for the warpgroup whose rows start at `row`, in the narrowest of the
 * kernel's widths that covers so many fragments. It calls `meanwhile` with the number of each tile
 * of k that is under way, and `issued` as soon as the tensor cores have all its work. */
template <int fewest, int most, class during, class after>
FUNCTION void multiply_tile(int fragments, shared_memory &memory, const schedule &s, ring &at,
                            const task &t, int row, warp_sums &sums, during meanwhile, after issued)
{
    uint previous = 0;
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
    NO_UNROLL
    for (int i = 0; i < t.k_tiles; i++, at.advance(s)) {
        barrier_wait(shared_address(&memory.full[at.stage]), at.parity);
        uint stage = at.address(s, memory);
#if PACKED
        multiply_weights<fewest, most>(sums, s, stage, (uint *)s.side(memory, at.stage),
                                       row + THREAD_X / 32 % 4 * 16, t.first_k_tile + i, fragments,
                                       [&] { release(memory, s, previous, i > 0); });
#elif PROMOTES
        at_width<promoted_stage, fewest, most>(fragments, sums, s, stage & DESCRIBED,
                                               (slab_scales *)s.side(memory, at.stage), row,
                                               [&] { release(memory, s, at.stage); });
#else
        at_width<plain_stage, fewest, most>(fragments, sums, s, stage & DESCRIBED, row);
        wgmma_wait<1>();
        if (i > 0)
            release(memory, s, previous);
#endif
        previous = at.stage;
        meanwhile(i);
    }
    issued();
    wgmma_wait<0>();
    if (!PROMOTES)
        release(memory, s, previous);
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
}

/* The same, with the width chosen before the loop, which gains a percent or more on a small tile.
 */
struct tile_of_one_width {
    template <int width, class... types> FUNCTION void run(types &...arguments)
    {
        multiply_tile<width / 8, width / 8>(width / 8, arguments...);
    }
};

/* Other loops take too long to compile once for each width. */
template <class... types> FUNCTION void multiply_narrowly(int fragments, types &...arguments)
{
    if constexpr (HELD_CHUNKS || TILE_M > 128 || (PACKED && WIDTHS > 4))
        multiply_tile<NARROWEST / 8, FRAGMENTS>(fragments, arguments...);
    else
        at_width<tile_of_one_width, NARROWEST / 8, FRAGMENTS>(fragments, arguments...);
}
