/* GEMM on NVIDIA's tensor cores through mma.sync, from sm_75 on, under CUDA or OpenCL. Edition 2.2.
 *
 *     global --cp.async--> [ stage | stage | ... ] --ldmatrix--> registers --mma.sync--> sums
 *
 *   tile_m, tile_n, tile_k   the group's tile
 *   warp_m, warp_n           a warp's part of it
 *   fused                    how many times 32 bytes of k an f64 instruction takes
 *   stages                   tiles of k in local memory
 *   padding                  1 pads their lines; 0 swizzles them, which takes no room
 *   early_fetch              when a free stage is refilled: 1 at once, 2 after one step's products,
 *                            0 after two. Earlier hides more latency, but holds the products up.
 *   spread                   refills it a little after each step instead, so that the copies never
 *                            queue up ahead of the fragments' reads
 *   repack                   whether unaligned operands are copied first, or loaded narrowly
 *   occupancy                groups that must fit on a compute unit, which caps the registers
 *
 * Problems with scales, 4-bit weights, experts or swiglu go to mma_served.cu. */
#define SWAP 0
#include "fragment.h"
#include "launches.h"
#include "mma_load.h"
#include "ring.h"
#include "tiling_partials.h"

#define DOWN (WARP_M / 16)
#define ACROSS (WARP_N / 8)

typedef struct {
    fragment a[DOWN][FUSED], b[ACROSS / 2][FUSED];
} fragments;

FUNCTION int offset_in(form f, int line, int l)
{
    return offset_in_tile(f.along_k, f.pitch, line, l);
}

/* `own` is where the thread reads its warp's first fragment. */
FUNCTION fragment fragment_at(LOCAL const char *tile, form f, int is_b, int own, int line, int l)
{
    return read_fragment(tile + place_of(f, own, offset_in(f, line, l)),
                         tile + place_of(f, own, offset_in(f, line + 8, l)), is_b, f.along_k,
                         f.pitch);
}

FUNCTION void read_fragments(fragments *f, LOCAL const char *stage, form form_a, int own_a,
                             form form_b, int own_b, int step)
{
    UNROLL
    for (int part = 0; part < FUSED; part++) {
        int l = step * STEP + part * STEP / FUSED;
        UNROLL
        for (int i = 0; i < DOWN; i++)
            f->a[i][part] = fragment_at(stage, form_a, 0, own_a, i * 16, l);
        UNROLL
        for (int j = 0; j < ACROSS / 2; j++)
            f->b[j][part] = fragment_at(stage + A_BYTES, form_b, 1, own_b, j * 16, l);
    }
}

FUNCTION void multiply_fragments(tensor_sum sums[DOWN * ACROSS][BLOCK_SUMS], const fragments *f)
{
    UNROLL
    for (int at = 0; at < DOWN * ACROSS; at++) {
        int i = at / ACROSS, j = TO_AND_FRO(i, at % ACROSS, ACROSS);
        mma(sums[i * ACROSS + j], f->a[i], f->b[j / 2], j % 2);
    }
}

#define EACH_FRAGMENT(call)                                                                        \
    UNROLL                                                                                         \
    for (int at = 0; at < DOWN * ACROSS; at++) {                                                   \
        int row = top + at / ACROSS * 16, column = left + at % ACROSS * 8;                         \
        call;                                                                                      \
    }

FUNCTION void store_sums(destination d, GLOBAL sum_t *slice, int top, int left,
                         tensor_sum totals[DOWN * ACROSS][BLOCK_SUMS])
{
    sum_t sums[DOWN * ACROSS][4];
    UNROLL
    for (int at = 0; at < DOWN * ACROSS * 4; at++)
        sums[at / 4][at % 4] = block_sum(totals[at / 4], at % 4);
    if (PARTIAL) {
        EACH_FRAGMENT(store_partial(d, slice, row, column, sums[at]));
        return;
    }
    /* Seen from the thread's first result, every place is a constant. */
    d.out = output_from(d.out, top, left);
    d.rows -= top;
    d.columns -= left;
    top = left = 0;
    UNROLL
    for (int at = 0; at < DOWN * ACROSS; at++)
        scale_fragment(d, sums[at]);
    if (!is_zero(d.out.beta)) {
        EACH_FRAGMENT(add_old_c(d, row, column, sums[at]));
    }
    EACH_FRAGMENT(finish_fragment(d, row, column, sums[at]));
    EACH_FRAGMENT(store_fragment(d, row, column, sums[at]));
}

/* `inside` says that the group's tile is wholly in C. */
FUNCTION void fetch_stage(loader *a, form form_a, loader *b, form form_b, LOCAL char *stage,
                          int unfetched, int inside)
{
    /* This tests the count itself: ptxas 13.0 miscompiles a test of it after clamping. */
    if (inside && unfetched >= TILE_K) {
        fetch(a, form_a, stage, unfetched, 1);
        fetch(b, form_b, stage + A_BYTES, unfetched, 1);
    } else if (unfetched > 0) {
        fetch(a, form_a, stage, unfetched, 0);
        fetch(b, form_b, stage + A_BYTES, unfetched, 0);
    }
}

FUNCTION void commit(void)
{
#if CAN_COPY_ASYNC
    commit_copies();
#endif
}

KERNEL_FOR(THREADS, 1, OCCUPANCY)
gemm(GEMM_ARGS, BUFFER(partials), int batch, int slices, int band, int early_launch)
{
    LOCAL_ARRAY(bits16, memory, LOCAL_BYTES / 16);
    LOCAL char *tiles_a = (LOCAL char *)memory, *tiles_b = tiles_a + A_BYTES;
    const form form_a = FORM_OF_A,
               form_b = {TILE_N, B_ALONG_K, PITCH_B, COPY_B, RAGGED_B, TILE_K, 1};
    tile own = tile_at(GROUP_X, (uint)CEIL_DIV(m, TILE_M), (uint)CEIL_DIV(n, TILE_N), band, batch);
    slice_steps k_tiles =
        steps_of_slice(own.slice, plain_divisor(slices), (int)CEIL_DIV(k, TILE_K));
    int first = k_tiles.first, count = k_tiles.count;
    int unfetched = (int)SMALLER(k - first * TILE_K, (long)count * TILE_K);

    int warp = THREAD_X / 32, lane = THREAD_X % 32;
    int row = warp / (TILE_N / WARP_N) * WARP_M, column = warp % (TILE_N / WARP_N) * WARP_N;
    int own_a =
        swizzled(form_a, offset_in(form_a, row, 0) + fragment_offset(lane, 0, A_ALONG_K, PITCH_A));
    int own_b = swizzled(form_b, offset_in(form_b, column, 0) +
                                     fragment_offset(lane, 1, B_ALONG_K, PITCH_B));

    loader load_a, load_b;
    start_loader(&load_a, form_a, (GLOBAL const char *)MATRIX_A(own.item), lda, own.row * TILE_M, m,
                 first * TILE_K, k);
    start_loader(&load_b, form_b, (GLOBAL const char *)MATRIX_B(own.item), ldb, own.column * TILE_N,
                 n, first * TILE_K, k);
    join_launches(early_launch);

    NO_UNROLL
    for (int at = 0; at < (STAGES - 1) * STAGE_BYTES; at += STAGE_BYTES, unfetched -= TILE_K) {
        fetch_stage(&load_a, form_a, &load_b, form_b, tiles_a + at, unfetched, 0);
        if (unfetched > 0) {
            deposit(&load_a, form_a, tiles_a + at, unfetched);
            deposit(&load_b, form_b, tiles_b + at, unfetched);
        }
        commit();
    }
    int inside = (own.row + 1L) * TILE_M <= m && (own.column + 1L) * TILE_N <= n;
    int reading = 0, writing = (STAGES - 1) * STAGE_BYTES;
    if (EARLY_FETCH)
        fetch_stage(&load_a, form_a, &load_b, form_b, tiles_a + writing, unfetched, 0);
    wait_for_next_stage();

    tensor_sum sums[DOWN * ACROSS][BLOCK_SUMS];
    UNROLL
    for (int at = 0; at < DOWN * ACROSS * BLOCK_SUMS; at++)
        sums[at / BLOCK_SUMS][at % BLOCK_SUMS] = 0;
    fragments held[2];
    read_fragments(&held[0], tiles_a, form_a, own_a, form_b, own_b, 0);

    NO_UNROLL
    for (; count > 0; count--, unfetched -= TILE_K) {
        UNROLL
        for (int step = 0; step < STEPS; step++) {
            /* The last step's fragments are in registers, so the next tile can take over. */
            if (step == STEPS - 1) {
                deposit(&load_a, form_a, tiles_a + writing, unfetched);
                deposit(&load_b, form_b, tiles_b + writing, unfetched);
                commit();
                wait_for_next_stage();
                writing = reading;
                reading = NEXT_STAGE(reading, STAGE_BYTES);
            }
            read_fragments(&held[(step + 1) % 2], tiles_a + reading, form_a, own_a, form_b, own_b,
                           (step + 1) % STEPS);
            if (EARLY_FETCH == 1 && step == STEPS - 1)
                fetch_stage(&load_a, form_a, &load_b, form_b, tiles_a + writing, unfetched - TILE_K,
                            inside);
            multiply_fragments(sums, &held[step % 2]);
            if (EARLY_FETCH == 2 && step == STEPS - 1)
                fetch_stage(&load_a, form_a, &load_b, form_b, tiles_a + writing, unfetched - TILE_K,
                            inside);
#if SPREAD
            if (step < STEPS - 1) {
                fetch_part(&load_a, form_a, tiles_a + writing, unfetched, step, STEPS - 1);
                fetch_part(&load_b, form_b, tiles_b + writing, unfetched, step, STEPS - 1);
            }
#else
            if (!EARLY_FETCH && step == 0)
                fetch_stage(&load_a, form_a, &load_b, form_b, tiles_a + writing, unfetched, inside);
#endif
        }
    }

#if SPREAD
    WAIT_FOR_COPIES(0);
#endif
    destination d = {OUTPUT(own.item, EPILOGUE), (int)m, (int)n};
    store_sums(d, PARTIALS_OF(own.slice, own.item, batch), own.row * TILE_M + row + lane / 4,
               own.column * TILE_N + column + lane % 4 * 2, sums);
}
