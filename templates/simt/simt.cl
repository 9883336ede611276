/* GEMM on the plain arithmetic units of any GPU, tiled three times:
 *
 *     a group's tile of C            a warp's part of it          a thread's sums
 *     +------- tile_n -------+       32 threads, lanes_n across   thread_m x thread_n, in runs
 *     | warp | warp | warp   |       . . . . . . . .              of 16 bytes that lie a
 *     +------+------+--------+       . . . . . . . .              warp's width apart, so that
 *     | warp | warp | warp   |       . . . . . . . .              local reads never conflict
 *     +------+------+--------+       . . . . . . . .
 *
 *   tile_m, tile_n, tile_k   the group's tile, and the steps of k between barriers
 *   thread_m, thread_n       a thread's sums
 *   lanes_n                  the shape of a warp. Here that is only a layout: any hardware is right
 *   teams                    sets of threads that share each tile's k, and add up at the end
 *   stages                   tiles in local memory: 2 go through registers, more by cp.async
 *   vector_size              bytes a load from global memory
 *   padding                  after each row in local memory, in units of 16 bytes
 *   inner_m, crossed         which way the multiply-adds sweep, and whether the sums leave with
 *                            neighbours swapped. Both only steer the compiler's choice of
 *                            registers: a sum in the same bank as its operand costs a cycle
 *   occupancy                groups that must fit on a compute unit, which caps the registers */
#include "launches.h"
#include "ring.h"
#include "simt_load.h"
#include "store_run.h"

#define LANES_M (32 / LANES_N)
#define TEAM_THREADS (THREADS / TEAMS)
#define TEAM_STEPS (TILE_K / TEAMS)
#define B_AT (TILE_K * PITCH_A) /* in a stage */

/* simt.yaml lays out local memory. Users' copies of 0.1.0's name none of that, and have made room
 * for this layout, which therefore never changes. */
#ifndef STAGE_SUMS
#define STAGE_SUMS (TILE_K * (PITCH_A + PITCH_B))
#define STORE_ROWS (TILE_M / THREAD_M * RUN_M)
#define STORE_PITCH (TILE_N + 16 / SUM_SIZE)
#endif

#define WARP_ROWS (THREAD_M * LANES_M)

/* A thread's row or column number `i`, from its first. */
#define ROW_OF(i) ((i) / RUN_M * RUN_M * LANES_M + (i) % RUN_M)
#define COLUMN_OF(j) ((j) / RUN_N * RUN_N * LANES_N + (j) % RUN_N)

typedef struct {
    sum_t a[THREAD_M], b[THREAD_N];
} fragments;

FUNCTION void read_run(sum_t *values, LOCAL const sum_t *from, int count)
{
    sum_vector run;
    if (count == SUMS_IN_16_BYTES)
        run.bits = *(LOCAL const bits16 *)from;
    UNROLL
    for (int v = 0; v < SUMS_IN_16_BYTES; v++)
        if (v < count)
            values[v] = count == SUMS_IN_16_BYTES ? run.at[v] : from[v];
}

FUNCTION void read_fragments(fragments *f, LOCAL const sum_t *from_a, LOCAL const sum_t *from_b,
                             int step)
{
    UNROLL
    for (int i = 0; i < THREAD_M; i += RUN_M)
        read_run(f->a + i, from_a + step * PITCH_A + ROW_OF(i), RUN_M);
    UNROLL
    for (int j = 0; j < THREAD_N; j += RUN_N)
        read_run(f->b + j, from_b + step * PITCH_B + COLUMN_OF(j), RUN_N);
}

FUNCTION void outer_product(sum_t sums[THREAD_M][THREAD_N], const fragments *f)
{
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at++) {
        int length = INNER_M ? THREAD_M : THREAD_N, outer = at / length;
        int inner = TO_AND_FRO(outer, at % length, length);
        int i = INNER_M ? inner : outer, j = INNER_M ? outer : inner;
        sums[i][j] = multiply_add(f->a[i], f->b[j], sums[i][j]);
    }
}

/* Passes the sums through local memory, RUN_M rows of each thread at a time. That adds up the
 * teams, gives whole lines to store, and keeps the epilogue's code out of the unrolled part. */
FUNCTION void store_tile(target t, long top, long left, LOCAL sum_t *memory, int team, int row,
                         int column, sum_t sums[THREAD_M][THREAD_N])
{
    const int band = RUN_M * LANES_M, rows = STORE_ROWS, pitch = STORE_PITCH;
    int warp_row = row / WARP_ROWS;
    LOCAL sum_t *own = memory + (team * rows + warp_row * band + row % band) * pitch + column;
    UNROLL
    for (int pass = 0; pass < THREAD_M / RUN_M; pass++) {
        BARRIER();
        UNROLL
        for (int at = 0; at < RUN_M * THREAD_N; at++)
            own[at / THREAD_N * pitch + COLUMN_OF(at % THREAD_N ^ CROSSED)] =
                sums[pass * RUN_M + at / THREAD_N][at % THREAD_N];
        BARRIER();
        NO_UNROLL
        for (int at = THREAD_X * RUN_N; at < rows * TILE_N; at += THREADS * RUN_N) {
            int i = at / TILE_N, j = at % TILE_N;
            sum_t total[RUN_N], part[RUN_N];
            read_run(total, memory + i * pitch + j, RUN_N);
            UNROLL
            for (int other = 1; other < TEAMS; other++) {
                read_run(part, memory + (other * rows + i) * pitch + j, RUN_N);
                UNROLL
                for (int v = 0; v < RUN_N; v++)
                    total[v] = add(total[v], part[v]);
            }
            UNROLL
            for (int v = 0; v < RUN_N; v++)
                part[v] = total[v ^ CROSSED];
            store_run(t, top + i / band * WARP_ROWS + ROW_OF(pass * RUN_M) + i % band, left + j,
                      part);
        }
    }
}

KERNEL_FOR(THREADS, 1, OCCUPANCY)
gemm(GEMM_ARGS, BUFFER(partials), int batch, int slices, int band, int early_launch)
{
    LOCAL_ARRAY(sum_t, memory, LOCAL_SUMS);
    const form form_a = {TILE_M, PITCH_A, TRANSA == 0, TRANSA, WIDTH_FOR(TRANSA == 0, WIDE_A)};
    const form form_b = {TILE_N, PITCH_B, TRANSB != 0, TRANSB, WIDTH_FOR(TRANSB != 0, WIDE_B)};
    tile own = tile_at(GROUP_X, (uint)CEIL_DIV(m, TILE_M), (uint)CEIL_DIV(n, TILE_N), band, batch);
    long top = (long)own.row * TILE_M, left = (long)own.column * TILE_N;
    slice_steps k_tiles =
        steps_of_slice(own.slice, plain_divisor(slices), (int)CEIL_DIV(k, TILE_K));
    int first = k_tiles.first, count = k_tiles.count;
    int last_depth = (int)SMALLER(k - (long)(first + count - 1) * TILE_K, (long)TILE_K);

    /* Neighbouring lanes pair up, which lets the hardware merge their 16-byte reads. */
    int team = THREAD_X / TEAM_THREADS, warp = THREAD_X % TEAM_THREADS / 32, lane = THREAD_X % 32;
    int warps_across = TILE_N / (THREAD_N * LANES_N);
    int row = warp / warps_across * WARP_ROWS + (lane / (2 * LANES_N) * 2 + lane % 2) * RUN_M;
    int column = warp % warps_across * THREAD_N * LANES_N + lane / 2 % LANES_N * RUN_N;
    LOCAL const sum_t *from_a = memory + team * TEAM_STEPS * PITCH_A + row;
    LOCAL const sum_t *from_b = memory + B_AT + team * TEAM_STEPS * PITCH_B + column;

    loader load_a, load_b;
    start_loader(&load_a, form_a, MATRIX_A(own.item), lda, top, m, (long)first * TILE_K);
    start_loader(&load_b, form_b, MATRIX_B(own.item), ldb, left, n, (long)first * TILE_K);
    join_launches(early_launch);

    /* The last tile of k, which may be ragged, goes first: the main loop then checks nothing. */
    fetch_last(&load_a, form_a, count - 1, last_depth);
    fetch_last(&load_b, form_b, count - 1, last_depth);
#if ASYNC
    for (int stage = 1; stage < STAGES - 1; stage++) {
        if (stage < count) {
            copy_tile(&load_a, form_a, memory + stage * STAGE_SUMS);
            copy_tile(&load_b, form_b, memory + stage * STAGE_SUMS + B_AT);
        }
        commit_copies();
    }
#endif
    deposit(&load_a, form_a, memory);
    deposit(&load_b, form_b, memory + B_AT);
    BARRIER();

    sum_t sums[THREAD_M][THREAD_N];
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at++)
        sums[at / THREAD_N][at % THREAD_N] = ZERO;
    fragments held[2];
    read_fragments(&held[0], from_a, from_b, 0);

    int reading = 0, writing = (STAGES - 1) * STAGE_SUMS;
    NO_UNROLL
    for (int left_to_do = count; left_to_do > 0; left_to_do--) {
        if (left_to_do >= STAGES) {
#if ASYNC
            copy_tile(&load_a, form_a, memory + writing);
            copy_tile(&load_b, form_b, memory + writing + B_AT);
#else
            fetch(&load_a, form_a);
            fetch(&load_b, form_b);
#endif
        }
        UNROLL
        for (int step = 0; step < TEAM_STEPS; step++) {
            /* The last step's fragments are in registers, so the next tile can take over. */
            if (step == TEAM_STEPS - 1) {
#if ASYNC
                commit_copies();
                WAIT_FOR_COPIES(STAGES - 2);
#else
                deposit(&load_a, form_a, memory + writing);
                deposit(&load_b, form_b, memory + writing + B_AT);
#endif
                BARRIER();
                writing = reading;
                reading = NEXT_STAGE(reading, STAGE_SUMS);
            }
            read_fragments(&held[(step + 1) % 2], from_a + reading, from_b + reading,
                           (step + 1) % TEAM_STEPS);
            outer_product(sums, &held[step % 2]);
        }
    }

    target t = TARGET(own.item, own.slice, slices, batch);
    store_tile(t, top, left, memory, team, row, column, sums);
}
