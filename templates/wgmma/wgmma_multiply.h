/* The main loop of wgmma's consumers. Edition 1.1. */
#include "wgmma_promote.h"
#include "wgmma_weights.h"

/* Each width has a main loop of its own, except where decoded weights stay in registers: the
 * compiler would give every loop its own of those. Then each turn chooses its width. */
#define WIDTH_BY_TURN (PACKED && LOOKAHEAD && !BY_WARP)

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

    template <int width> __device__ __forceinline__ void multiply_stage(int fragments)
    {
        uint stage = at.address(s, memory);
#if PACKED
        stage_weights weights(s, stage, s.side(memory, at.stage), row, k_tile);
        if constexpr (BY_WARP)
            multiply_weights_by_warp<width>(sums, s, y_in(stage, column), weights);
        else
            multiply_weights<(WIDTH_BY_TURN ? NARROWEST : width) / 8, width / 8>(
                fragments, sums, s, y_in(stage, column), weights, [&] { release_previous(); });
#else
        wgmma_begin();
        UNROLL
        for (int part = 0; part < SLABS * STACK; part++) {
            corner own = corner(stage, row, column).of_part(s, SLAB_OF(part), BLOCK_OF(part));
            multiply_run<width>(sums[BLOCK_OF(part)], s, own.x, own.y, true);
        }
        wgmma_commit();
        wgmma_wait<LOOKAHEAD>();
        if (LOOKAHEAD)
            release_previous();
#endif
        if (!LOOKAHEAD)
            release(memory, s, at.stage);
        previous = at.stage, holds_previous = LOOKAHEAD;
    }

    template <int width> FUNCTION void run(passage &p, int fragments, int end)
    {
#if PROMOTES
        promoter<width>(p.memory, p.s, p.at, p.sums, p.row, p.column).run(p.k_tile, end);
#else
        NO_UNROLL
        do {
            /* Only here are a warp's own loads from that stage sure to have ended. */
            if (BY_WARP)
                p.release_previous();
            p.at.wait_until_full(p.memory);
            p.multiply_stage<width>(fragments);
            p.at.advance(p.s);
        } while (++p.k_tile < end);
#endif
    }

    /* Goes on as far as a tile of k, in the narrowest of the kernel's widths that covers so many
     * fragments. */
    __device__ void go_on(int fragments, int end)
    {
        const int fewest = WIDTH_BY_TURN ? FRAGMENTS : NARROWEST / 8;
        at_width<passage, fewest, FRAGMENTS>(fragments, *this, fragments, end);
    }

    /* All of a tile whose rows are of one strand. Its first and last stages overhang k. */
    __device__ void along_strand(int fragments, int end, int early)
    {
        NO_UNROLL
        while (k_tile < end) {
            at.wait_until_full(memory);
            keep_only_steps(first_stage(memory) + at.offset(s) + row * 128,
                            early - k_tile * SLAB_DEPTH, early + s.k - k_tile * SLAB_DEPTH);
            go_on(fragments, k_tile ? end : end - 1);
        }
    }

    /* All of a tile whose k is in strands. It multiplies a fragment more, for the sums to move. */
    __device__ void across_strands(int fragments, int end)
    {
        NO_UNROLL
        for (;;) {
            go_on(fragments + SPARE_COLUMNS / 8, k_tile + tiles_a_strand(end));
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
            at.wait_until_full(memory);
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
