/* A stage of mma_served.cu: what it holds, how it is filled, and how a warp reads it. Edition 1.4.
 *
 *     [ A | B, or its nibbles | the weights' records, or the block scales ]
 */
#include "mma_load.h"
#include "served.h"
#include "weights.h"

#define DOWN (WARP_M / 8)
#define ACROSS (WARP_N / 16)
#define WARP_DEPTH (STEPS * STEP)

/* Nibbles and records are copied as if they were elements of the dtype. */
#define FORM_A (form FORM_OF_A)
#define FORM_B (form{TILE_N, 1, B_LINE, COPY_B, RAGGED_B, B_LINE / DTYPE_SIZE, RUN})
#define FORM_RECORDS (form{TILE_N, 1, RECORD_PITCH, COPY_B, 0, RECORD_PITCH / DTYPE_SIZE, RUN})

struct stage_scales {
    float of_a[BLOCKS][TILE_M], of_b[BLOCKS][B_SCALES];
};
static_assert(!BLOCK_SCALES || SCALES_AT + sizeof(stage_scales) <= STAGE_BYTES,
              "the manifest sizes shared memory");

/* ---- Filling ---- */

/* The block scales of a tile's rows or columns. */
struct scale_source {
    const float *first;
    long line_stride, block_stride;
    int lines;
};

struct sources {
    loader a, b, records;
    scale_source of_a, of_b;
    int k, nibble_bytes, line_bytes; /* those two of a packed column */
};

FUNCTION uint record_at(uint l)
{
    return RECORD_AT(l, GROUP_STEPS);
}

FUNCTION void start_b(sources &from, const char *matrix, long ldb, int left, long n, int first)
{
    long ld = PACKED ? ldb / DTYPE_SIZE : ldb;
    start_loader(&from.b, FORM_B, matrix, ld, left, n, first * FORM_B.depth, PACKED ? ld : from.k);
    from.records = from.b;
    if (PACKED)
        start_loader(&from.records, FORM_RECORDS, matrix, ld, left, n,
                     from.nibble_bytes / DTYPE_SIZE, ld);
}

FUNCTION void fetch_tile(loader &l, form f, char *tile, int depth)
{
    if (f.copy_size && (!f.ragged || depth >= f.depth)) {
        fetch_part(&l, f, tile, depth, 0, 1);
    } else {
        fetch(&l, f, tile, depth, 0);
        deposit(&l, f, tile, depth);
    }
}

/* Scales past an edge are zeros. */
FUNCTION void fetch_scales(scale_source s, int lines, float *to, int first, int k)
{
    UNROLL
    for (int i = 0; i < lines * BLOCKS; i += THREADS) {
        int at = i + THREAD_X, line = (uint)at % lines, block = first + (uint)at / lines;
        if (at < lines * BLOCKS)
            copy_async_or_zeros(shared_address(to + at),
                                SCALE_AT(s.first, line, s.line_stride, block, s.block_stride), 4,
                                line < s.lines && block * SCALE_BLOCK < k);
    }
}

/* Starts a tile of k on its way, if it comes before `end`. Tiles must be asked for in order. */
FUNCTION void fetch_stage(sources &from, char *stage, int index, int end)
{
    if (index < end) {
        uint l = index * TILE_K;
        fetch_tile(from.a, FORM_A, stage, from.k - l);
        fetch_tile(from.b, FORM_B, stage + A_BYTES,
                   PACKED ? (from.nibble_bytes - l / 2) / DTYPE_SIZE : from.k - l);
        if (PACKED) {
            int start = RECORD_COPY_AT(record_at(l));
            loader records = from.records;
            records.next += start;
            fetch_tile(records, FORM_RECORDS, stage + SCALES_AT,
                       (from.line_bytes - from.nibble_bytes - start) / DTYPE_SIZE);
        }
        if (BLOCK_SCALES) {
            stage_scales &scales = *(stage_scales *)(stage + SCALES_AT);
            fetch_scales(from.of_a, TILE_M, *scales.of_a, l / SCALE_BLOCK, from.k);
            fetch_scales(from.of_b, B_SCALES, *scales.of_b, l / SCALE_BLOCK, from.k);
        }
    }
    commit_copies();
}

/* ---- Reading ---- */

/* A warp's rows, columns and part of k, and where this thread of it reads in each tile. */
struct seat {
    int row, column, part;
    int a, b, records;
};

FUNCTION seat seat_of(uint warp, int lane)
{
    const int across = TILE_N / WARP_N, down = TILE_M / WARP_M;
    seat s = {int(warp / across % down * WARP_M), int(warp % across * WARP_N),
              int(warp / (across * down) % WARPS_K)};
    s.a = swizzled(FORM_A, s.row * PITCH_A + s.part * (PITCH_A / WARPS_K) +
                               fragment_offset(WARP_M == 8 ? lane % 16 : lane, 1, 1, PITCH_A));
    s.b = swizzled(FORM_B, s.column * B_LINE + s.part * (B_LINE / WARPS_K) +
                               fragment_offset(PACKED ? lane % 16 : lane, 0, 1, B_LINE));
    s.records = swizzled(FORM_RECORDS, (s.column + lane / 4) * RECORD_PITCH);
    return s;
}

/* What one step multiplies. With 4-bit weights, b has a word for each of 16 lines' two halves,
 * which lasts for two steps. */
struct fragments {
    fragment a[CEIL_DIV(DOWN, 2)], b[ACROSS];
    weight_group groups[ACROSS][2];
    float scales[DOWN][2]; /* of each row, times that of the warp's columns */
};

/* The first two blocks of a fragment. */
FUNCTION fragment read_half_fragment(const char *from)
{
    fragment f = {};
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0, %1}, [%2];"
                 : "=r"(f.at[0]), "=r"(f.at[1])
                 : "r"(shared_address(from))
                 : "memory");
    return f;
}

FUNCTION fragment fragment_at(const char *tile, form f, int own, int line, int byte, bool is_half)
{
    const char *from = tile + place_of(f, own, line * f.pitch + byte);
    return is_half ? read_half_fragment(from) : read_fragment(from, from, 0, 1, f.pitch);
}

FUNCTION void read_groups(fragments &f, const char *tile, const seat &own, int index, int step)
{
    /* The three parts of the place have no bits in common. */
    int first = RECORD_IN_COPY(record_at(index * TILE_K + own.part * WARP_DEPTH));
    UNROLL
    for (int i = 0; i < 2 * ACROSS; i++) {
        const char *record = tile + place_of(FORM_RECORDS, own.records ^ first,
                                             8 * i * RECORD_PITCH + record_at(step * STEP));
        f.groups[i / 2][i % 2] = group_of(MXFP4 ? *(const uchar *)record : *(const uint *)record);
    }
}

FUNCTION void read_scales(fragments &f, const stage_scales &scales, const seat &own, int step)
{
    int block = (uint)(own.part * WARP_DEPTH) / SCALE_BLOCK + step * STEP / SCALE_BLOCK;
    float of_b = scales.of_b[block][own.column / SCALE_BLOCK];
    UNROLL
    for (int j = 0; j < DOWN; j++) {
        float2 of_a = *(const float2 *)&scales.of_a[block][own.row + 8 * j + THREAD_X % 4 * 2];
        f.scales[j][0] = of_a.x * of_b;
        f.scales[j][1] = of_a.y * of_b;
    }
}

/* What has not changed since the step before comes from `last`. */
template <int down>
FUNCTION void read_fragments(fragments &f, const fragments &last, const char *stage,
                             const seat &own, int index, int step)
{
    if (step > 0)
        f = last;
    UNROLL
    for (int i = 0; i < ACROSS; i++)
        if (!PACKED || step % 2 == 0)
            f.b[i] = fragment_at(stage + A_BYTES, FORM_B, own.b, 16 * i,
                                 step * (PACKED ? STEP / 2 : STEP_BYTES), PACKED);
    if (PACKED && step * STEP % GROUP_STEPS == 0)
        read_groups(f, stage + SCALES_AT, own, index, step);
    UNROLL
    for (int j = 0; j < CEIL_DIV(down, 2); j++)
        f.a[j] = fragment_at(stage, FORM_A, own.a, 16 * j, STEP_BYTES * step, WARP_M == 8);
    if (BLOCK_SCALES && step * STEP % SCALE_BLOCK == 0)
        read_scales(f, *(const stage_scales *)(stage + SCALES_AT), own, step);
}

FUNCTION fragment fragment_of_b(const fragments &f, int i, int step)
{
    fragment decoded = f.b[i];
    UNROLL
    for (int r = 0; r < 4 && PACKED; r++)
        decoded.at[r] = decode_pair(f.b[i].at[r % 2], step % 2 * 2 + r / 2, f.groups[i][r % 2]);
    return decoded;
}
