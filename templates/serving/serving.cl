/* The products that models are served with, in plain arithmetic. A group takes tiles of C in turn,
 * through local memory. Weights are decoded, and block scales applied, on the way there.
 * Edition 1.2.
 *
 *   thread_m, thread_n     the rows and columns that a thread sums; columns go in pairs, for swiglu
 *   threads_m, threads_n   the threads of a group, down and across */
#include "grid.h"
#include "plain_tile.h"
#include "served.h"

#if SCALED_I8
typedef signed char stored_t;
typedef int value_t;
#define value_of(stored) ((int)(stored))
#define add_product(x, y, sum) ((x) * (y) + (sum))
#else
typedef in_t stored_t;
typedef sum_t value_t;
#define value_of from_input
#define add_product fma /* spelt out, so that every config rounds alike */
#endif

/* Rows of A and C that meet one B: a tile's worth of one item, or of one expert. */
typedef struct {
    long top, end, item, expert;
} band;

/* Ends that fall back or pass m are clamped, so that no offsets can lead outside C. A tile past the
 * last expert's has no rows. This is experts.h's rule for a device that has no warps. */
FUNCTION band band_of_experts(GLOBAL const int *ends, int experts, long m, long tile)
{
    band found = {0, 0, 0, 0};
    long start = 0;
    for (int expert = 0; expert < experts && tile >= 0; expert++) {
        long end = LARGER(start, SMALLER((long)ends[expert], m));
        long count = CEIL_DIV(end - start, TILE_M);
        if (tile < count) {
            found.top = start + tile * TILE_M;
            found.end = end;
            found.expert = expert;
        }
        tile -= count;
        start = end;
    }
    return found;
}

/* The rows of A, or the columns of B, that a tile reads. */
typedef struct {
    GLOBAL const char *matrix;
    GLOBAL const float *scales;
    long ld, first, end, line_stride, block_stride;
} side;

/* Copies DEPTH steps of k. With block scales, so many lines share each. */
FUNCTION void load_tile(LOCAL value_t *tile, int lines, int pitch, side s, int along_k, int sharing,
                        long l, long k)
{
    GLOBAL const stored_t *matrix = (GLOBAL const stored_t *)s.matrix;
    for (int at = THREAD_X; at < lines * DEPTH; at += THREADS) {
        int i = LINE_IN_TILE(at, lines, along_k), step = STEP_IN_TILE(at, lines, along_k);
        long line = s.first + i;
        value_t value = 0;
        if (line < s.end && l + step < k) {
            value = value_of(matrix[OFFSET_IN(along_k, s.ld, line, l + step)]);
            if (BLOCK_SCALES)
                value *= *SCALE_AT(s.scales, line / sharing, s.line_stride, l / SCALE_BLOCK,
                                   s.block_stride);
        }
        tile[step * pitch + i] = value;
    }
}

#if PACKED
/* src/problem/weights.c describes the packed form. */
FUNCTION int nibble_of(uint bits, int pair)
{
    uint places = (uint)NIBBLE_PLACES >> 8 * pair;
    return (bits >> (places & 15) & 7) | (bits >> (places >> 4 & 15) & 1) << 3;
}

FUNCTION float scale_of(GLOBAL const uchar *record)
{
    if (!MXFP4)
        return from_input((ushort)(record[0] | record[1] << 8));
    return as_float(record[0] == 0xFF ? 0x7FC00000u : LARGER((uint)record[0] << 23, 1u << 22));
}

FUNCTION float weight_of(int nibble, int zero)
{
    if (!MXFP4)
        return nibble - zero;
    int size = nibble & 7;
    float value = size < 4 ? 0.5f * size : size < 7 ? size - 2.0f : 6.0f;
    return nibble & 8 ? -value : value;
}

#if DEPTH != 32
#error "a tile of k must be one piece of the packed form"
#endif

/* A thread decodes one word of one column at a time. */
FUNCTION void load_weights(LOCAL value_t *tile, side s, int group_size, long nibble_bytes, long l,
                           long k)
{
    for (int at = THREAD_X; at < TILE_N * DEPTH / 8; at += THREADS) {
        int i = at / (DEPTH / 8), word = at % (DEPTH / 8);
        GLOBAL const uchar *line =
            (GLOBAL const uchar *)s.matrix + SMALLER(s.first + i, s.end - 1) * s.ld;
        GLOBAL const uchar *record = line + nibble_bytes + RECORD_AT(l, group_size);
        float scale = scale_of(record);
        int zero = MXFP4 ? 0 : record[2];
        UNROLL
        for (int j = 0; j < 8; j++) {
            GLOBAL const uchar *bits = line + l / 2 + word * 4 + j % 2 * 2;
            int nibble = nibble_of(bits[0] | bits[1] << 8, j / 2);
            int step = j / 2 * 8 + word * 2 + j % 2;
            tile[step * PITCH_B + i] = l + step < k ? weight_of(nibble, zero) * scale : 0;
        }
    }
}
#endif

/* A thread's ith row, given its first. */
#define ROW_OF(y, i) ((y) + (i)*THREADS_M)

/* A thread's jth column, within its tile. */
FUNCTION int column_of(int x, int j)
{
    return (j / 2 * THREADS_N + x) * 2 + j % 2;
}

FUNCTION void multiply_tiles(value_t *sums, LOCAL const value_t *tile_a,
                             LOCAL const value_t *tile_b, int x, int y)
{
    for (int step = 0; step < DEPTH; step++) {
        UNROLL
        for (int i = 0; i < THREAD_M * THREAD_N; i++)
            sums[i] = add_product(tile_a[ROW_OF(step * PITCH_A + y, i / THREAD_N)],
                                  tile_b[step * PITCH_B + column_of(x, i % THREAD_N)], sums[i]);
    }
}

FUNCTION void store_pair(output out, long row, long column, long n, sum_t first, sum_t second)
{
    if (!SWIGLU) {
        store_result(out, row, column, first);
        if (column + 1 < n)
            store_result(out, row, column + 1, second);
        return;
    }
    /* Not value_over(), in which OpenCL's compiler could fuse some rows' and not others'. */
    sum_t gate = fma(out.alpha, first, out.bias ? from_output(out.bias[column]) : ZERO);
    sum_t up = fma(out.alpha, second, out.bias ? from_output(out.bias[column + 1]) : ZERO);
    out.c[row * out.ldc + column / 2] = to_output(swiglu(gate, up));
}

KERNEL(THREADS, 1)
gemm(GEMM_ARGS, BUFFER(offsets), long tiles, long batch, int experts, int group_size, int epilogue,
     SCALE_STRIDE_ARGS(long), long nibble_bytes)
{
    LOCAL_ARRAY(value_t, shared, LOCAL_SUMS);
    LOCAL value_t *tile_a = shared, *tile_b = shared + DEPTH * PITCH_A;
    int x = THREAD_X % THREADS_N, y = THREAD_X / THREADS_N;
    long across = CEIL_DIV(n, TILE_N), down = tiles / across / batch;
    for (long index = GROUP_X; index < tiles; index += GROUPS_X) {
        band rows = {GRID_ROW(index, down, across) * TILE_M, m, GRID_ITEM(index, down, across), 0};
        if (ROUTED)
            rows = band_of_experts(POINTER(const int, offsets), experts, m, index / across);
        side of_a = {SERVED_A(rows.item),
                     POINTER(const float, scale_a),
                     lda,
                     rows.top,
                     rows.end,
                     scale_a_line,
                     scale_a_block};
        side of_b = {SERVED_B(rows.item + rows.expert),
                     EXPERT_SCALES(POINTER(const float, scale_b), rows.expert, scale_b_expert),
                     ldb,
                     GRID_COLUMN(index, across) * TILE_N,
                     n,
                     scale_b_line,
                     scale_b_block};

        value_t sums[THREAD_M * THREAD_N];
        UNROLL
        for (int i = 0; i < THREAD_M * THREAD_N; i++)
            sums[i] = 0;
        /* An expert often has far fewer rows than a tile. */
        int has_results = rows.top + y < rows.end && of_b.first + column_of(x, 0) < n;
        long depth = rows.top < rows.end ? k : 0;
        for (long l = 0; l < depth; l += DEPTH) {
            load_tile(tile_a, TILE_M, PITCH_A, of_a, !TRANSA, 1, l, k);
#if PACKED
            load_weights(tile_b, of_b, group_size, nibble_bytes, l, k);
#else
            load_tile(tile_b, TILE_N, PITCH_B, of_b, TRANSB, SCALE_BLOCK, l, k);
#endif
            BARRIER();
            if (has_results)
                multiply_tiles(sums, tile_a, tile_b, x, y);
            BARRIER();
        }

        output out = SERVED_OUTPUT(rows.item, rows.expert, epilogue);
        STORE_LOOP(value_t, done, sums, THREAD_M * THREAD_N)
        for (int i = 0; i < THREAD_M * THREAD_N; i += 2) {
            long row = ROW_OF(rows.top + y, i / THREAD_N);
            long column = of_b.first + column_of(x, i % THREAD_N);
            if (row >= rows.end || column >= n)
                continue;
            /* With no k there are no scales to read. */
            sum_t first = 0, second = 0;
            if (k) {
                sum_t scale = last_scale(of_a.scales, scale_a_buffer != 0, row);
                first = done[i] * scale * last_scale(of_b.scales, scale_b_buffer != 0, column);
                second = done[i + 1] * scale *
                         last_scale(of_b.scales, scale_b_buffer != 0, SMALLER(column + 1, n - 1));
            }
            store_pair(out, row, column, n, first, second);
        }
    }
}
