/* GEMM on NVIDIA's tensor cores for matrices with a short side or two, of any length and alignment:
 * batches of small ones, tall and narrow ones, and deep sums into a small C. Memory limits those,
 * so the tile is cut to fit the matrix, and A, B and C all move in whole, aligned pieces.
 * Edition 1.1.
 *
 *     global --cp.async--> local --single elements--> mma.sync --> local --16 bytes--> global
 *
 *   warp_m, warp_n     a warp's part of the group's tile, in steps of 16 and 8
 *   warps_m, warps_n   the group's warps
 *   passes             how many times they cover further rows. With a short k, one fetch then
 *                      serves many results
 *   tile_k             the steps of k in local memory at once
 *   stages             how many such tiles. With one, other groups hide the wait for it
 *   spare_registers    what a thread may use beside its sums. Fewer let more groups run at once */
#include "gemm.h"
#include "gemm_result.h"
#include "launches.h"
#include "ring.h"
#include "snug_copy.h"
#include "snug_multiply.h"
#include "tiling_partials.h"

/* Selection would adjust warps_m if the source did not mention it. */
static_assert(PASS_ROWS == WARP_M * WARPS_M, "the warps share a pass");

/* A tile's rows of op(A), or columns of op(B). */
typedef struct {
    GLOBAL const in_t *first;
    long ld;
    int extent;
    GLOBAL const char *begin, *end; /* the whole batch */
    LOCAL char *memory;             /* in the first stage */
    int pitch;
    int lanes, along_k, op; /* constants */
} operand;

FUNCTION void fetch(operand x, int stage, long l, int depth)
{
    block b = {(GLOBAL char *)(x.first + OFFSET_IN(x.along_k, x.ld, 0, l)),
               x.ld * DTYPE_SIZE,
               x.along_k ? x.extent : depth,
               (x.along_k ? depth : x.extent) * DTYPE_SIZE,
               x.pitch,
               x.lanes};
    fetch_block(b, x.memory + stage, x.begin, x.end);
}

FUNCTION reader reader_of(operand x, int stage, int line)
{
    int offset = offset_in_tile(x.along_k, x.pitch, line, LANE_STEP);
    reader r = {x.memory + stage + shift_of(x.first) + offset, x.pitch, x.along_k, x.op};
    return r;
}

/* The tiles of k that fall to a group: the slices take turns at them. */
typedef struct {
    long first, stride, k;
    int tile_k, stage_bytes;
} walk;

/* Fetching runs STAGES - 1 tiles ahead. A later pass finds its one tile in place. */
FUNCTION void add_products(warp_sums *sums, operand a, int row, operand b, int column, walk w,
                           int pass)
{
    int writing = 0;
    NO_UNROLL
    for (long l = w.first - (STAGES - 1) * w.stride; l < w.k; l += w.stride) {
        long ahead = l + (STAGES - 1) * w.stride;
        if (ahead < w.k && pass == 0) {
            int depth = SMALLER((int)(w.k - ahead), w.tile_k);
            fetch(a, writing, ahead, depth);
            fetch(b, writing, ahead, depth);
        }
        commit_copies();
        writing = NEXT_STAGE(writing, w.stage_bytes);
        if (STAGES > 1 && l < w.first)
            continue;
        WAIT_FOR_COPIES(STAGES - 1);
        BARRIER();
        multiply_blocks(sums, reader_of(a, writing, row), reader_of(b, writing, column),
                        SMALLER((int)(w.k - l), w.tile_k));
        if (PASSES > 1)
            return;
        BARRIER();
    }
}

/* A thread's first row and column in the pass, and how much of the pass is in C. */
typedef struct {
    int row, column, rows, columns;
} place;

/* `out` starts at the pass's corner. */
FUNCTION void put_results(output out, place own, const warp_sums *sums, LOCAL char *first,
                          int pitch)
{
    UNROLL
    for (int j = 0; j < 2 * ACROSS; j++) {
        UNROLL
        for (int i = 0; i < 2 * DOWN; i++) {
            int row = own.row + ROW_OF(i), column = own.column + COLUMN_OF(j);
            union {
                out_t value;
                BITS(OUT_SIZE) bits;
            } result = {result_of(out, SMALLER(row, own.rows - 1), SMALLER(column, own.columns - 1),
                                  sum_at(sums, i, j))};
            if (row < own.rows && column < own.columns)
                *(LOCAL BITS(OUT_SIZE) *)(first + row * pitch + column * OUT_SIZE) = result.bits;
        }
    }
}

FUNCTION void store_tile(output out, place own, const warp_sums *sums, LOCAL char *memory,
                         int pitch)
{
    /* Testing beta once leaves the usual case with no branches. */
    if (is_zero(out.beta)) {
        out.beta = ZERO;
        put_results(out, own, sums, memory + shift_of(out.c), pitch);
    } else {
        put_results(out, own, sums, memory + shift_of(out.c), pitch);
    }
    BARRIER();
    block b = {
        (GLOBAL char *)out.c, out.ldc * OUT_SIZE, own.rows, own.columns * OUT_SIZE, pitch, LANES_C};
    store_block(b, memory);
}

FUNCTION void store_partials(GLOBAL sum_t *corner, long ld, place own, const warp_sums *sums)
{
    UNROLL
    for (int at = 0; at < 4 * DOWN * ACROSS; at++) {
        int i = at / (2 * ACROSS), j = at % (2 * ACROSS);
        int row = own.row + ROW_OF(i), column = own.column + COLUMN_OF(j);
        if (row < own.rows && column < own.columns)
            corner[row * ld + column] = sum_at(sums, i, j);
    }
}

/* Backwards, like tile_in_order. A group's life is short enough for divisions to count, and the
 * usual cases need none. */
FUNCTION tile own_tile(uint down, uint across, int batch)
{
    uint index = GROUPS_X - 1 - GROUP_X, line = across == 1 ? index : index / across;
    uint item = batch == 1 ? 0 : down == 1 ? line : line / down;
    tile found = {(int)(line - item * down), (int)(index - line * across), (int)item, GROUP_Y};
    return found;
}

KERNEL_FOR(THREADS, 1, OCCUPANCY)
gemm(GEMM_ARGS, BUFFER(partials), int batch, int slices, int tile_k, int pitch_a, int pitch_b,
     int pitch_c, int start_b, int start_c, int stage_bytes, long span_a, long span_b,
     int early_launch)
{
    LOCAL_ARRAY(bits16, pieces, 1);
    LOCAL char *memory = (LOCAL char *)pieces;
    tile own = own_tile(CEIL_DIV((uint)m, TILE_M), CEIL_DIV((uint)n, TILE_N), batch);
    long top = (long)own.row * TILE_M, left = (long)own.column * TILE_N;
    int rows = SMALLER((int)(m - top), TILE_M), columns = SMALLER((int)(n - left), TILE_N);
    uint warp = (uint)THREAD_X / 32;
    int row = warp / WARPS_N * WARP_M, column = warp % WARPS_N * WARP_N;
    operand from_a = {MATRIX_A(own.item) + OFFSET_IN(!TRANSA, lda, top, 0),
                      lda,
                      rows,
                      POINTER(const char, a),
                      POINTER(const char, a) + span_a,
                      memory,
                      pitch_a,
                      LANES_A,
                      !TRANSA,
                      TRANSA};
    operand from_b = {MATRIX_B(own.item) + OFFSET_IN(TRANSB, ldb, left, 0),
                      ldb,
                      columns,
                      POINTER(const char, b),
                      POINTER(const char, b) + span_b,
                      memory + start_b,
                      pitch_b,
                      LANES_B,
                      TRANSB,
                      TRANSB};
    walk along = {PARTIAL ? (long)own.slice * tile_k : 0, (long)slices * tile_k, k, tile_k,
                  stage_bytes};
    join_launches(early_launch);

    NO_UNROLL
    for (int pass = 0; pass < PASSES && (pass == 0 || rows > 0);
         pass++, top += PASS_ROWS, rows -= PASS_ROWS) {
        warp_sums sums = {{{{{0}}}}};
        add_products(&sums, from_a, pass * PASS_ROWS + row + LANE_LINE, from_b, column + LANE_LINE,
                     along, pass);
        place in_pass = {row + LANE_LINE, column + LANE_STEP * 2, SMALLER(rows, PASS_ROWS),
                         columns};
        if (PARTIAL) {
            store_partials(PARTIAL_AT(PARTIALS_OF(own.slice, own.item, batch), n, top, left),
                           partials_ld(n), in_pass, &sums);
        } else {
            output out = OUTPUT(own.item, EPILOGUE);
            store_tile(output_from(out, top, left), in_pass, &sums, memory + start_c, pitch_c);
        }
    }
}
