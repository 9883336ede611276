/* GEMM with a few rows or columns, for OpenCL on a CPU. Packing the large operand would cost more
 * than the product, so it is read once, as it lies in memory, and only the small one is packed.
 * Edition 1.1.
 *
 *     for each block: tile_rows of the few, by a span of the many     its totals stay in the cache
 *       for each STRETCH of k                                         pack the small operand
 *         for each `lines` lines of the large operand                 add them to the totals
 *
 *   swap        0: the few are C's rows, and B is large. 1: they are its columns, and A is.
 *   tile_rows   how many of the few share one pass over the large operand
 *   lines       how many of its lines are read side by side, in vectors of `width`
 *   stretch_kib the most of a line that is read in one go. Less keeps the packed operand and the
 *               totals in the first cache, and more keeps the streams unbroken.
 *
 * Lines that run along k each give a dot product; the others are scaled and added up. Those that
 * are read together lie far apart, so that each goes on into its neighbour in memory. The
 * hardware's prefetcher then follows a few long streams, and does better than any hint. */
#include "cpu_vector.h"
#include "gemm.h"
#include "grid.h"

#define LARGE_OP (SWAP ? TRANSA : TRANSB)
#define SMALL_ALONG_K (SWAP ? TRANSB : !TRANSA)
#define CONJUGATED (LARGE_OP == 2)
#define UNROLL_BY_2 _Pragma("unroll 2")
#define VECTORS_A_ROW (STRETCH / VECTOR_COLUMNS)

/* The small operand's element in one of the few rows, at step l of k. */
FUNCTION sum_t small_element(GLOBAL const in_t *small, long ld, long row, long l)
{
    return SWAP ? element(small, ld, TRANSB, l, row) : element(small, ld, TRANSA, row, l);
}

/* The totals take turns by vectors: one of each row, and then the next of each. */
FUNCTION LOCAL vector *totals_of(LOCAL vector *totals, uint row, uint nth)
{
    return totals + nth * TILE_ROWS + row;
}

FUNCTION LOCAL sum_t *total_at(LOCAL vector *totals, uint row, uint column)
{
    return (LOCAL sum_t *)totals_of(totals, row, column / VECTOR_COLUMNS) + column % VECTOR_COLUMNS;
}

/* The next `count` elements, or a vector's worth, with zeros after them. */
FUNCTION vector load_up_to(GLOBAL const in_t *from, int count)
{
    if (count >= VECTOR_COLUMNS)
        return load_inputs(from);
    union {
        vector whole;
        sum_t at[VECTOR_COLUMNS];
    } some;
    some.whole = 0;
    NO_UNROLL
    for (int i = 0; i < count; i++)
        some.at[i] = from_input(from[i]);
    return some.whole;
}

#if ALONG_K

/* A complex row becomes two real ones, whose dot products with a line are the result's parts. */
#define REAL_ROWS (TILE_ROWS * PARTS)
#define REAL_ROW(packed, i) ((packed) + (i)*VECTORS_A_ROW)

FUNCTION void pack_row(LOCAL vector *packed, int i, GLOBAL const in_t *small, long ld, long row,
                       int depth)
{
    LOCAL sum_t *to = (LOCAL sum_t *)REAL_ROW(packed, i * PARTS);
    int l = 0;
    if (!COMPLEX && SMALL_ALONG_K)
        for (; l + WIDTH <= depth; l += WIDTH)
            *(LOCAL vector *)(to + l) = load_inputs(small + row * ld + l);
    for (; l < CEIL_DIV(depth, VECTOR_COLUMNS) * VECTOR_COLUMNS; l++) {
        sum_t x = l < depth ? small_element(small, ld, row, l) : ZERO;
#if COMPLEX
        to[l] = complex_of(x.re, CONJUGATED ? x.im : -x.im);
        ((LOCAL sum_t *)REAL_ROW(packed, i * PARTS + 1))[l] =
            complex_of(x.im, CONJUGATED ? -x.re : x.re);
#else
        to[l] = x;
#endif
    }
}

FUNCTION void add_step(vector sums[REAL_ROWS][LINES], LOCAL const vector *packed,
                       GLOBAL const in_t *lines[LINES], int l, int count)
{
    UNROLL
    for (int j = 0; j < LINES; j++) {
        vector x = load_up_to(lines[j] + l, count);
        UNROLL
        for (int i = 0; i < REAL_ROWS; i++)
            sums[i][j] = *REAL_ROW(packed, i) * x + sums[i][j];
    }
}

FUNCTION void add_stretch(LOCAL vector *totals, LOCAL const vector *packed,
                          GLOBAL const in_t *large, long ld, int span, int depth)
{
    int apart = CEIL_DIV(span, LINES);
    for (int first = 0; first < apart; first++) {
        GLOBAL const in_t *lines[LINES];
        vector sums[REAL_ROWS][LINES];
        UNROLL
        for (int j = 0; j < LINES; j++)
            lines[j] = large + SMALLER(first + j * apart, span - 1) * ld;
        UNROLL
        for (int at = 0; at < REAL_ROWS * LINES; at++)
            sums[at / LINES][at % LINES] = 0;
        LOCAL const vector *step = packed;
        int l = 0;
        UNROLL_BY_2
        for (; l + VECTOR_COLUMNS <= depth; l += VECTOR_COLUMNS)
            add_step(sums, step++, lines, l, VECTOR_COLUMNS);
        if (l < depth)
            add_step(sums, step, lines, l, depth - l);
        UNROLL
        for (int at = 0; at < REAL_ROWS * LINES; at++) {
            int i = at / LINES, j = first + at % LINES * apart;
            if (j < span)
                ((LOCAL real_t *)total_at(totals, i / PARTS, j))[i % PARTS] +=
                    sum_of_lanes(sums[i][at % LINES]);
        }
    }
}

#else

/* Where the packed rows have step l of k. */
#define FACTORS_AT(packed, l) ((packed) + (l)*TILE_ROWS)

FUNCTION void pack_row(LOCAL vector *packed, int i, GLOBAL const in_t *small, long ld, long row,
                       int depth)
{
    for (int l = 0; l < depth; l++)
        FACTORS_AT((LOCAL sum_t *)packed, l)[i] = small_element(small, ld, row, l);
}

FUNCTION vector add_scaled(sum_t factor, vector x, vector sum)
{
#if COMPLEX
    if (CONJUGATED)
        x.odd = -x.odd;
#endif
    return times_plus(factor, x, sum);
}

/* Adds one vector of `count` elements from each of so many lines. */
FUNCTION void add_step(LOCAL vector *totals, sum_t factors[LINES][TILE_ROWS],
                       GLOBAL const in_t *large, long ld, int lines, int count)
{
    vector sums[TILE_ROWS];
    UNROLL
    for (int i = 0; i < TILE_ROWS; i++)
        sums[i] = *totals_of(totals, i, 0);
    UNROLL
    for (int j = 0; j < LINES; j++) {
        if (j < lines) {
            vector x = load_up_to(large + j * ld, count);
            UNROLL
            for (int i = 0; i < TILE_ROWS; i++)
                sums[i] = add_scaled(factors[j][i], x, sums[i]);
        }
    }
    UNROLL
    for (int i = 0; i < TILE_ROWS; i++)
        *totals_of(totals, i, 0) = sums[i];
}

/* Adds so many lines, each `apart` steps of k after the last. */
FUNCTION void add_lines(LOCAL vector *totals, LOCAL const sum_t *packed, GLOBAL const in_t *large,
                        long ld, int span, int lines, int apart)
{
    sum_t factors[LINES][TILE_ROWS];
    UNROLL
    for (int at = 0; at < LINES * TILE_ROWS; at++)
        if (at / TILE_ROWS < lines)
            factors[at / TILE_ROWS][at % TILE_ROWS] =
                FACTORS_AT(packed, at / TILE_ROWS * apart)[at % TILE_ROWS];
    int j = 0;
    for (; j + VECTOR_COLUMNS <= span; j += VECTOR_COLUMNS, totals = totals_of(totals, 0, 1))
        add_step(totals, factors, large + j, ld * apart, lines, VECTOR_COLUMNS);
    if (j < span)
        add_step(totals, factors, large + j, ld * apart, lines, span - j);
}

FUNCTION void add_stretch(LOCAL vector *totals, LOCAL const vector *packed,
                          GLOBAL const in_t *large, long ld, int span, int depth)
{
    LOCAL const sum_t *factors = (LOCAL const sum_t *)packed;
    int apart = depth / LINES;
    for (int l = 0; l < apart; l++)
        add_lines(totals, FACTORS_AT(factors, l), large + l * ld, ld, span, LINES, apart);
    for (int l = apart * LINES; l < depth; l++)
        add_lines(totals, FACTORS_AT(factors, l), large + l * ld, ld, span, 1, 1);
}

#endif

KERNEL(1, 1) gemm(GEMM_ARGS, long batch, int span, long blocks_each, int spacing)
{
    LOCAL_ARRAY(vector, totals, LOCAL_SUMS / VECTOR_COLUMNS);
    LOCAL vector *packed = totals + TILE_ROWS * VECTORS_A_ROW;
    if (!group_has_task(spacing))
        return;
    long start = first_block(spacing, blocks_each);
    long few = SWAP ? n : m, many = SWAP ? m : n;
    long small_ld = SWAP ? ldb : lda, large_ld = SWAP ? lda : ldb;
    long down = CEIL_DIV(few, TILE_ROWS), across = CEIL_DIV(many, span);
    long end = end_block(spacing, blocks_each, down * across * batch);
    for (long block = start; block < end; block++) {
        /* The few go first, so the grid is turned. */
        long item = GRID_ITEM(block, across, down), top = GRID_COLUMN(block, down) * TILE_ROWS,
             left = GRID_ROW(block, across, down) * span;
        int columns = (int)SMALLER(many - left, (long)span);
        GLOBAL const in_t *small = SWAP ? MATRIX_B(item) : MATRIX_A(item),
                          *large = SWAP ? MATRIX_A(item) : MATRIX_B(item);
        for (int at = 0; at < CEIL_DIV(columns, VECTOR_COLUMNS) * TILE_ROWS; at++)
            *totals_of(totals, at % TILE_ROWS, at / TILE_ROWS) = 0;
        for (long l = 0; l < k; l += STRETCH) {
            int depth = (int)SMALLER(k - l, (long)STRETCH);
            for (int i = 0; i < TILE_ROWS; i++)
                pack_row(packed, i, small + OFFSET_IN(SMALL_ALONG_K, small_ld, 0, l), small_ld,
                         SMALLER(top + i, few - 1), depth);
            add_stretch(totals, packed, large + OFFSET_IN(ALONG_K, large_ld, left, l), large_ld,
                        columns, depth);
        }
        output out = OUTPUT(item, EPILOGUE);
        for (int i = 0; i < SMALLER(few - top, (long)TILE_ROWS); i++)
            for (int j = 0; j < columns; j++)
                store_result(out, SWAP ? left + j : top + i, SWAP ? top + i : left + j,
                             *total_at(totals, i, j));
    }
}
