/* The main loop of wgmma's consumers. */
#include "wgmma_scales.h"
#include "wgmma_weights.h"

/* What a warp's release of a stage adds up to, with its neighbours' in the cluster. */
FUNCTION int release_arrivals(const schedule &s)
{
    return (BLOCK_SCALES ? 32 : s.multicast() == 1) + (s.multicast() > 1 ? s.multicast() : 0);
}

FUNCTION void release(shared_memory &memory, const schedule &s, uint stage, bool wanted = true)
{
    uint lane = threadIdx.x % 32, empty = shared_address(&memory.empty[stage]);
    /* One lane speaks for the loads of all. racecheck cannot follow that, and it watches the copies
     * of block scales, so with those each lane arrives too. */
    if (PACKED)
        __syncwarp();
    barrier_arrive_if(wanted && (BLOCK_SCALES || (s.multicast() == 1 && lane == 0)), empty);
    barrier_arrive_in_block_if(wanted && s.multicast() > 1 && lane < s.multicast(), empty, lane);
}

/* One run of products that the tensor cores may sum by themselves. In f32x3 a stage's slabs are the
 * high, middle and low parts of one stretch of k, and the six products that matter go smallest
 * first. */
template <int width>
FUNCTION void multiply_run(sum_t *sums, const schedule &s, uint x, uint y, bool accumulate)
{
    UNROLL
    for (int order = DTYPE == F32X3 ? 2 : 0; order >= 0; order--) {
        UNROLL
        for (int i = 0; i < 4 * (order + 1); i++, accumulate = true)
            wgmma<width>(sums, describe_slab(x + i / 4 * s.slab_bytes(), X_ACROSS_K, i % 4),
                         describe_slab(y + (order - i / 4) * s.slab_bytes(), Y_ACROSS_K, i % 4),
                         accumulate);
    }
}

/* The block scales of a thread's sums in a run. It has two rows, and two columns in each fragment.
 */
template <int first, int width> struct run_scales {
    static const int skipped = first % B_SCALE_PITCH;
    float2 of_a[SWAP ? width / 8 : 1];
    float of_b[SWAP ? 1 : CEIL_DIV(skipped + width, B_SCALE_PITCH)];

    __device__ void load(const slab_scales &slab, int row)
    {
        int lane = THREAD_X % 32;
        const float *own =
            &slab.of_a[SWAP ? first + lane % 4 * 2 : row + THREAD_X / 32 % 4 * 16 + lane / 4];
        UNROLL
        for (int i = 0; i < sizeof of_b / 4; i++)
            of_b[i] = slab.of_b[(SWAP ? row : first) / B_SCALE_PITCH + i];
        UNROLL
        for (int i = 0; i < sizeof of_a / 8; i++)
            of_a[i] = SWAP ? *(const float2 *)&own[i * 8] : float2{own[0], own[8]};
    }

    __device__ float of_sum(int j) const
    {
        float2 pair = of_a[SWAP ? j / 4 : 0];
        return ((SWAP ? j : j / 2) % 2 ? pair.y : pair.x) *
               of_b[SWAP ? 0 : (skipped + j / 4 * 8) / B_SCALE_PITCH];
    }
};

/* A warpgroup's way through the stages of a tile. */
struct passage {
    shared_memory &memory;
    const schedule &s;
    ring &at;
    warp_sums &sums;
    int row, column; /* where its part of the tile starts */
    int k_tile;
    uint previous = 0;
    bool holds_previous = false; /* the tensor cores may still be reading that stage */

    __device__ void release_previous()
    {
        release(memory, s, previous, holds_previous);
    }

    /* Where a block of 64 rows, and the columns, are in a slab. */
    __device__ uint x_in(uint stage, int slab, int block) const
    {
        return (stage & DESCRIBED) + slab * s.slab_bytes() + (row + block * 64) * 128;
    }
    __device__ uint y_in(uint stage, int slab) const
    {
        return (stage & DESCRIBED) + slab * s.slab_bytes() + X_BYTES + column * 128;
    }

    /* The tensor cores cut off their sums, to about 14 bits for fp8, so each run's moves on to f32.
     * The last run of a stage gives it back. */
    template <int first, int width>
    __device__ __forceinline__ void promote_run(uint stage, int slab, int block, bool is_last)
    {
        /* A warp waits to issue each product, so scales are loaded first, if there are registers.
         */
        const bool is_late = BLOCK_SCALES && SWAP && STACK * SUMS_EACH + width * 3 / 4 > 200;
        const slab_scales &side = ((slab_scales *)s.side(memory, at.stage))[slab];
        sum_t rough[width / 2];
        run_scales<first, width> scales;
        if (BLOCK_SCALES && !is_late)
            scales.load(side, row + block * 64);
        wgmma_begin();
        multiply_run<width>(rough, s, x_in(stage, slab, block), y_in(stage, slab) + first * 128,
                            false);
        wgmma_commit();
        wgmma_wait<0>();
        pin_sums(rough);
        if (is_late)
            scales.load(side, row + block * 64);
        else if (is_last)
            release(memory, s, at.stage);
        UNROLL
        for (int j = 0; j < width / 2; j++)
            sums[block][first / 2 + j] += BLOCK_SCALES ? rough[j] * scales.of_sum(j) : rough[j];
        if (is_late && is_last)
            release(memory, s, at.stage);
    }

    /* A wide tile leaves no registers for a run across all of it, and takes two. */
    template <int width> __device__ __forceinline__ void promote_stage(uint stage)
    {
        const int parts = (DTYPE == F32X3 ? 1 : SLABS) * STACK;
        const int left = width > WIDEST_RUN ? CEIL_DIV(width, 16) * 8 : width;
        UNROLL
        for (int part = 0; part < parts; part++) {
            bool is_last = part == parts - 1;
            promote_run<0, left>(stage, part / STACK, part % STACK, is_last && left == width);
            if constexpr (left < width)
                promote_run<left, width - left>(stage, part / STACK, part % STACK, is_last);
        }
    }

    template <int width> __device__ __forceinline__ void multiply_stage(int fragments)
    {
        uint stage = at.address(s, memory);
#if PACKED
        stage_weights weights(s, stage, s.side(memory, at.stage), row, k_tile);
        if constexpr (BY_WARP)
            multiply_weights_by_warp<width>(sums, s, stage + column * 128, weights);
        else
            multiply_weights<(LOOKAHEAD ? NARROWEST : width) / 8, width / 8>(
                fragments, sums, s, stage + column * 128, weights, [&] { release_previous(); });
#elif PROMOTES
        promote_stage<width>(stage);
#else
        wgmma_begin();
        UNROLL
        for (int part = 0; part < SLABS * STACK; part++)
            multiply_run<width>(sums[part % STACK], s, x_in(stage, part / STACK, part % STACK),
                                y_in(stage, part / STACK), true);
        wgmma_commit();
        wgmma_wait<LOOKAHEAD>();
        if (LOOKAHEAD)
            release_previous();
#endif
        if (!LOOKAHEAD && !PROMOTES)
            release(memory, s, at.stage);
        previous = at.stage, holds_previous = LOOKAHEAD && !PROMOTES;
    }

    template <int width> FUNCTION void run(passage &p, int fragments, int end)
    {
        NO_UNROLL
        do {
            /* Only here are a warp's own loads from that stage sure to have ended. */
            if (BY_WARP)
                p.release_previous();
            p.wait_for_stage();
            p.multiply_stage<width>(fragments);
            p.at.advance(p.s);
        } while (++p.k_tile < end);
    }

    __device__ void wait_for_stage() const
    {
        barrier_wait(shared_address(&memory.full[at.stage]), at.parity);
    }

    /* Goes on as far as a tile of k, in the narrowest of the kernel's widths that covers so many
     * fragments. Each has a loop of its own, except where decoded weights stay in registers: the
     * compiler would give every loop its own of those. */
    __device__ void go_on(int fragments, int end)
    {
        const int fewest = PACKED && LOOKAHEAD && !BY_WARP ? FRAGMENTS : NARROWEST / 8;
        at_width<passage, fewest, FRAGMENTS>(fragments, *this, fragments, end);
    }

    /* All of a tile whose rows are of one strand. Its first and last stages overhang k. */
    __device__ void along_strand(int fragments, int end, int early)
    {
        NO_UNROLL
        while (k_tile < end) {
            wait_for_stage();
            keep_only_steps((char *)(&memory + 1) + at.stage * s.stage_bytes() + row * 128,
                            early - k_tile * 64, early + s.k - k_tile * 64);
            go_on(fragments, k_tile ? end : end - 1);
        }
    }

    /* All of a tile whose k is in strands. It multiplies a fragment more, for the sums to move. */
    __device__ void across_strands(int fragments, int end)
    {
        NO_UNROLL
        for (;;) {
            go_on(fragments + 1, k_tile + end / STRANDS);
            wgmma_wait<0>();
            pin();
            if (k_tile == end)
                break;
            NO_UNROLL
            for (int i = 0; i < line_grain(s); i++)
                shift_columns(sums);
            pin();
        }
    }

    /* For a warpgroup with no rows, which leaves the tensor cores to the others. */
    __device__ void pass_by(int end)
    {
        NO_UNROLL
        for (; k_tile < end; k_tile++, at.advance(s)) {
            wait_for_stage();
            release(memory, s, at.stage);
        }
    }

    __device__ void pin()
    {
        UNROLL
        for (int block = 0; block < STACK; block++)
            pin_sums(sums[block]);
    }

    __device__ void finish()
    {
        wgmma_wait<0>();
        release_previous();
        pin();
    }
};
