/* How cpu copies blocks of A and B into panels that the inner loop reads in order.
 *
 * Complex operands become real ones: A's parts lie side by side along k, and each row of B becomes
 * two, (re, im, ...) and (-im, re, ...). A real product of those is the complex product.
 * Edition 1.2. */
#include "cpu_vector.h"
#include "offset.h"

/* From one row of a panel of B to the next. */
#define ROW_REALS (VECTORS * WIDTH)

/* A panel of A keeps the order that A has in memory. */
#define A_ROW_STEP (TRANSA ? 1 : A_PITCH)
#define A_K_STEP (TRANSA ? TILE_M : 1)

/* `top` is the first of the panel's rows. */
FUNCTION LOCAL real_t *panel_of_a(LOCAL real_t *panels, int top)
{
    return panels + top * A_PITCH;
}

FUNCTION LOCAL real_t *place_in_a(LOCAL real_t *panel, int i, int l)
{
    return panel + (i * A_ROW_STEP + l * PARTS * A_K_STEP);
}

/* For complex operands, the first of the two. */
FUNCTION LOCAL real_t *row_of_b(LOCAL real_t *panel, int l)
{
    return panel + l * PARTS * ROW_REALS;
}

/* The same place in the second. */
#define IN_SECOND_ROW(type, place) ((LOCAL type *)((LOCAL real_t *)(place) + ROW_REALS))

FUNCTION void put_a(LOCAL real_t *panel, int i, int l, sum_t value)
{
    LOCAL real_t *place = place_in_a(panel, i, l);
#if COMPLEX
    place[0] = value.re;
    place[A_K_STEP] = value.im;
#else
    *place = value;
#endif
}

FUNCTION void put_b(LOCAL real_t *panel, int l, int j, sum_t value)
{
    LOCAL real_t *place = row_of_b(panel, l) + j * PARTS;
#if COMPLEX
    place[0] = IN_SECOND_ROW(real_t, place)[1] = value.re;
    place[1] = value.im;
    IN_SECOND_ROW(real_t, place)[0] = -value.im;
#else
    *place = value;
#endif
}

/* Packs `rows` rows of op(A) from its corner `a`. Rows past them repeat the last. */
FUNCTION void pack_a(LOCAL real_t *panels, GLOBAL const in_t *a, long lda, int rows, int depth)
{
#if TRANSA
    for (int l = 0; l < depth; l++) {
        GLOBAL const in_t *line = a + l * lda;
        prefetch_line(line + 8 * lda, rows);
        for (int top = 0; top < rows; top += TILE_M) {
            LOCAL real_t *panel = panel_of_a(panels, top);
            if (top + TILE_M <= rows) {
                /* With no store between them, the loads can become one. */
                sum_t values[TILE_M];
                UNROLL
                for (int i = 0; i < TILE_M; i++)
                    values[i] = operand_value(line[top + i], TRANSA);
                UNROLL
                for (int i = 0; i < TILE_M; i++)
                    put_a(panel, i, l, values[i]);
            } else {
                for (int i = 0; i < TILE_M; i++)
                    put_a(panel, i, l, operand_value(line[SMALLER(top + i, rows - 1)], TRANSA));
            }
        }
    }
#else
    for (int i = 0; i < CEIL_DIV(rows, TILE_M) * TILE_M; i++) {
        GLOBAL const in_t *line = a + SMALLER(i, rows - 1) * lda;
        int l = 0;
        for (; l + VECTOR_COLUMNS <= depth; l += VECTOR_COLUMNS)
            *(LOCAL vector *)place_in_a(panels, i, l) = load_inputs(line + l);
        for (; l < depth; l++)
            put_a(panels, i, l, operand_value(line[l], TRANSA));
    }
#endif
}

/* Each panel has TILE_N columns. */
FUNCTION LOCAL real_t *panel_of_b(LOCAL real_t *panels, int p, int depth)
{
    return row_of_b(panels, p * depth);
}

/* A strip is the columns of one vector. Its rows lie as its panel's do. */
FUNCTION LOCAL real_t *strip_of_b(LOCAL real_t *panels, int strip, int depth)
{
    return panel_of_b(panels, strip / VECTORS, depth) + strip % VECTORS * WIDTH;
}

FUNCTION void put_b_vector(LOCAL real_t *strip, int l, vector value)
{
    LOCAL vector *to = (LOCAL vector *)row_of_b(strip, l);
    *to = value;
    if (COMPLEX)
        *IN_SECOND_ROW(vector, to) = times_i(value);
}

/* Packs a strip of B from step `first` on, an element at a time. Columns past these are zero. */
FUNCTION void pack_strip_slowly(LOCAL real_t *strip, GLOBAL const in_t *b, long ldb, int columns,
                                int first, int depth)
{
    NO_UNROLL
    for (int l = first; l < depth; l++) {
        if (columns < VECTOR_COLUMNS)
            put_b_vector(strip, l, 0);
        NO_UNROLL
        for (int j = 0; j < SMALLER(columns, VECTOR_COLUMNS); j++)
            put_b(strip, l, j, element(b, ldb, TRANSB, l, j));
    }
}

/* Packs `columns` columns of op(B) from its corner `b`. Columns past them are zero. */
FUNCTION void pack_b(LOCAL real_t *panels, GLOBAL const in_t *b, long ldb, int columns, int depth)
{
    int whole = COMPLEX && TRANSB ? 0 : columns / VECTOR_COLUMNS;
#if TRANSB
    for (int s = 0; s < whole; s++) {
        GLOBAL const in_t *lines = b + s * VECTOR_COLUMNS * ldb;
        LOCAL real_t *strip = strip_of_b(panels, s, depth);
        for (int l = 0; l + WIDTH <= depth; l += WIDTH)
            transpose_square((LOCAL vector *)row_of_b(strip, l), VECTORS, lines + l, ldb);
        pack_strip_slowly(strip, lines, ldb, VECTOR_COLUMNS, depth / WIDTH * WIDTH, depth);
    }
#else
    /* A few rows at a time: panels often lie a power of two apart, and would evict each other. */
    for (int first = 0; first < depth; first += 4) {
        for (int l = first + 8; l < first + 12; l++)
            prefetch_line(b + l * ldb, columns);
        for (int p = 0; p * VECTORS < whole; p++) {
            for (int l = first; l < SMALLER(first + 4, depth); l++) {
                UNROLL
                for (int v = 0; v < VECTORS; v++)
                    if (p * VECTORS + v < whole)
                        put_b_vector(panel_of_b(panels, p, depth) + v * WIDTH, l,
                                     load_inputs(b + l * ldb + p * TILE_N + v * VECTOR_COLUMNS));
            }
        }
    }
#endif
    for (int s = whole; s < CEIL_DIV(columns, TILE_N) * VECTORS; s++)
        pack_strip_slowly(strip_of_b(panels, s, depth),
                          b + OFFSET_IN(TRANSB, ldb, s * VECTOR_COLUMNS, 0), ldb,
                          columns - s * VECTOR_COLUMNS, 0, depth);
}
