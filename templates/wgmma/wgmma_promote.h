/* wgmma's main loop for fp8 and f32x3. The tensor cores cut off their sums, to about 14 bits for
 * fp8, so each run's rough sums move on to f32, times their block scales. Edition 1.1.
 *
 * A warpgroup waits for each run, and has only the other's turn in which to add it up and start the
 * next. So all that can be is done while its own products are under way. Taking X from registers,
 * to overlap two narrower runs, is slower. */
#include "wgmma_instruction.h"
#include "wgmma_scales.h"
#include "wgmma_stage.h"

#if PROMOTES
/* The block scales of a thread's sums. It has two rows of each block, and two columns in each
 * fragment. With `swap` each column has a scale, so there is room for those of one run only. */
struct thread_scales {
    const slab_scales &side;
    int row;
    float2 of_a[SWAP ? WIDEST_RUN / 8 : STACK];
    float of_b[SWAP ? 1 : TILE_N / B_SCALE_PITCH];

    __device__ void load_for_slab()
    {
        const float *own = &side.of_a[row + WARP_ROW(THREAD_X / 32) + THREAD_X % 32 / 4];
        UNROLL
        for (int i = 0; !SWAP && i < sizeof of_b / 4; i++)
            of_b[i] = side.of_b[i];
        UNROLL
        for (int i = 0; !SWAP && i < STACK; i++)
            of_a[i] = {own[i * 64], own[i * 64 + 8]};
    }

    __device__ void load_for_run(int block, int first, int width)
    {
        static_assert(!SWAP || B_SCALE_PITCH == 64, "each block of 64 rows has one scale of B");
        if (SWAP)
            of_b[0] = side.of_b[row / B_SCALE_PITCH + block];
        UNROLL
        for (int i = 0; SWAP && i < width / 8; i++)
            of_a[i] = *(const float2 *)&side.of_a[first + THREAD_X % 4 * 2 + i * 8];
    }

    /* Of a run's sum j. */
    __device__ float of_sum(int block, int first, int j) const
    {
        float2 pair = of_a[SWAP ? j / 4 : block];
        return ((SWAP ? j : j / 2) % 2 ? pair.y : pair.x) *
               of_b[SWAP ? 0 : (first + j / 4 * 8) / B_SCALE_PITCH];
    }
};

template <int width> struct promoter {
    shared_memory &memory;
    const schedule &s;
    ring &at;
    warp_sums &sums;
    int row, column;
    /* Of the stage that `at` is at. */
    corner start = {0, 0, 0};
    uint side;
    bool is_full = false;

    __device__ promoter(shared_memory &memory, const schedule &s, ring &at, warp_sums &sums,
                        int row, int column)
        : memory(memory), s(s), at(at), sums(sums), row(row), column(column)
    {
        find_stage();
    }

    __device__ void find_stage()
    {
        start = corner(at.address(s, memory), row, column);
        side = shared_address(s.side(memory, at.stage));
        /* Or the compiler would put this off until the products wait for it. */
        asm volatile("" : "+r"(start.x), "+r"(start.y), "+r"(side));
    }

    /* The last run of a stage gives it back, and moves on to the next. */
    template <int first, int count>
    __device__ __forceinline__ void add_run(thread_scales &scales, int slab, int block,
                                            bool is_last)
    {
        /* A warp waits to issue each product, so scales are loaded first, if there is room. */
        const bool is_late = BLOCK_SCALES && SWAP && STACK * SUMS_EACH + count * 3 / 4 > 200;
        corner own = start.of_part(s, slab, block);
        uint stage = at.stage;
        sum_t rough[count / 2];
        if (BLOCK_SCALES && !is_late)
            scales.load_for_run(block, first, count);
        wgmma_begin();
        multiply_run<count>(rough, s, own.x, own.y + first * 128, false);
        wgmma_commit();
        if (is_last) {
            at.advance(s);
            find_stage();
            is_full = at.is_full(memory);
        }
        wgmma_wait<0>();
        pin_sums(rough);
        if (is_late)
            scales.load_for_run(block, first, count);
        else if (is_last)
            release(memory, s, stage);
        UNROLL
        for (int j = 0; j < count / 2; j++)
            sums[block][first / 2 + j] +=
                BLOCK_SCALES ? rough[j] * scales.of_sum(block, first, j) : rough[j];
        if (is_late && is_last)
            release(memory, s, stage);
    }

    /* A wide tile leaves no registers for a run across all of it, and takes two. */
    __device__ __forceinline__ void add_slab(int slab, bool is_last)
    {
        const int left = width > WIDEST_RUN ? CEIL_DIV(width, 16) * 8 : width;
        thread_scales scales = {((slab_scales *)__cvta_shared_to_generic(side))[slab], row};
        if (BLOCK_SCALES)
            scales.load_for_slab();
        UNROLL
        for (int block = 0; block < STACK; block++) {
            bool ends = is_last && block == STACK - 1;
            add_run<0, left>(scales, slab, block, ends && left == width);
            if constexpr (left < width)
                add_run<left, width - left>(scales, slab, block, ends);
        }
    }

    __device__ __forceinline__ void run(int &k_tile, int end)
    {
        const int slabs = PLANES ? 1 : SLABS;
        NO_UNROLL
        do {
            if (!is_full)
                at.wait_until_full(memory);
            UNROLL
            for (int slab = 0; slab < slabs; slab++)
                add_slab(slab, slab == slabs - 1);
        } while (++k_tile < end);
    }
};
#endif
