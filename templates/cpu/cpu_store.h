/* How cpu adds a register tile to C, or to the sums so far. */
#include "cpu_vector.h"
#include "gemm.h"
#include "gemm_result.h"

/* Where a block of k's sums go. They gather in C itself, or in the workspace when k is split or C
 * is narrower than they are and k takes several blocks. */
typedef struct {
    output out;
    GLOBAL sum_t *sums;
    long ld;
    sum_t scale, keep; /* what the new sums are multiplied by, and what is there already */
    int finishes;      /* whether the epilogue follows */
} target;

FUNCTION void gather_vector(const target *t, long row, long column, vector sums)
{
    GLOBAL real_t *place = (GLOBAL real_t *)(t->sums + row * t->ld + column);
    vector value = times(t->scale, sums);
    if (!is_zero(t->keep))
        value += times(t->keep, *(GLOBAL const loose_vector *)place);
    *(GLOBAL loose_vector *)place = value;
}

#if EPILOGUE || OUT_SIZE != SUM_SIZE
#define NEEDS_FINISH(t) ((t)->finishes)
FUNCTION void finish_vector(const target *t, long row, long column, vector sums)
{
    GLOBAL out_t *place = t->out.c + row * t->out.ldc + column;
    lanes value = {t->scale * sums};
    if (t->keep != 0)
        value.whole += t->keep * load_outputs(place);
    if (EPILOGUE)
        value.whole += load_outputs(t->out.bias + column);
    UNROLL
    for (int i = 0; i < WIDTH; i++)
        value.at[i] = activate(EPILOGUE, value.at[i]);
    store_outputs(value.whole, place);
}
#else
#define NEEDS_FINISH(t) 0
#define finish_vector gather_vector
#endif

FUNCTION void store_element(const target *t, long row, long column, sum_t sum)
{
    if (t->finishes) {
        output out = t->out;
        out.beta = t->keep;
        store_result(out, row, column, sum);
        return;
    }
    GLOBAL sum_t *place = t->sums + row * t->ld + column;
    sum_t value = times_alpha(t->scale, sum);
    *place = is_zero(t->keep) ? value : multiply_add(t->keep, *place, value);
}

/* Edges and epilogues go through memory, so that their loops need not be unrolled. */
FUNCTION void store_by_rows(const target *t, long top, long left, int rows, int columns,
                            vector sums[TILE_M][VECTORS])
{
    union {
        vector vectors[TILE_M][VECTORS];
        sum_t at[TILE_M][TILE_N];
    } copy;
    int whole = columns / VECTOR_COLUMNS;
    UNROLL
    for (int at = 0; at < TILE_M * VECTORS; at++)
        copy.vectors[at / VECTORS][at % VECTORS] = sums[at / VECTORS][at % VECTORS];
    NO_UNROLL
    for (int i = 0; i < rows; i++) {
        NO_UNROLL
        for (int v = 0; v < whole; v++) {
            if (NEEDS_FINISH(t))
                finish_vector(t, top + i, left + v * VECTOR_COLUMNS, copy.vectors[i][v]);
            else
                gather_vector(t, top + i, left + v * VECTOR_COLUMNS, copy.vectors[i][v]);
        }
        for (int j = whole * VECTOR_COLUMNS; j < columns; j++)
            store_element(t, top + i, left + j, copy.at[i][j]);
    }
}

FUNCTION void store_tile(const target *t, long top, long left, int rows, int columns,
                         vector sums[TILE_M][VECTORS])
{
    if (columns < TILE_N || NEEDS_FINISH(t)) {
        store_by_rows(t, top, left, rows, columns, sums);
        return;
    }
    UNROLL
    for (int at = 0; at < TILE_M * VECTORS; at++)
        if (at / VECTORS < rows)
            gather_vector(t, top + at / VECTORS, left + at % VECTORS * VECTOR_COLUMNS,
                          sums[at / VECTORS][at % VECTORS]);
}
