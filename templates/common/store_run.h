/* Stores results RUN_N neighbours at a time, in one access where C's alignment allows (WIDE_C). */
#include "gemm.h"
#include "gemm_result.h"
#include "tiling_partials.h"

/* Where results go: to C, or as raw sums to a slice of the workspace. */
typedef struct {
    output out;
    GLOBAL sum_t *partials;
    int partial;
    long m, n;
} target;

typedef union {
    BITS(OUT_RUN_SIZE) bits;
    out_t at[RUN_N];
} out_run;

/* Stores RUN_N neighbours in a row. */
FUNCTION void store_run(target t, long row, long column, const sum_t *sums)
{
    if (row >= t.m || column >= t.n)
        return;
    if (t.partial) {
        UNROLL
        for (int v = 0; v < RUN_N; v++)
            if (v < 4 || column + v < t.n)
                PARTIAL_AT(t.partials, t.n, row, column)[v] = sums[v];
    } else if (WIDE_C && column + RUN_N <= t.n) {
        GLOBAL BITS(OUT_RUN_SIZE) *place =
            (GLOBAL BITS(OUT_RUN_SIZE) *)(t.out.c + row * t.out.ldc + column);
        out_run run;
        if (!is_zero(t.out.beta))
            run.bits = *place;
        UNROLL
        for (int v = 0; v < RUN_N; v++)
            run.at[v] = result_over(t.out, column + v, sums[v], run.at[v]);
        *place = run.bits;
    } else {
        UNROLL
        for (int v = 0; v < RUN_N; v++)
            if (column + v < t.n)
                store_result(t.out, row, column + v, sums[v]);
    }
}

/* The target for one slice of k of one item. */
#define TARGET(item, slice, slices, batch)                                                         \
    {                                                                                              \
        OUTPUT(item, EPILOGUE), PARTIALS_OF(slice, item, batch), (slices) > 1, m, n                \
    }
