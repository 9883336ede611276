/* The end of a served product: RUN neighbouring sums of one row, already scaled, become results.
 * Edition 1.1. */
#include "experts.h"
#include "served.h"
#include "store_run.h"
#include "tiling_partials.h"

#define SERVED_ARGS                                                                                \
    GEMM_ARGS, BUFFER(offsets), BUFFER(partials), int batch, int experts, int slices,              \
        int early_launch

/* The rows of one tile, where tiles are so high. */
#define ROWS_OF(height, tile)                                                                      \
    (ROUTED ? rows_of_tile({POINTER(const int, offsets), experts, (int)m, height}, tile)           \
            : expert_rows{(tile) * (height), (int)m, 0})

/* It ends where the expert's rows do. */
#define SERVED_TARGET(item, slice, rows, is_partial)                                               \
    {                                                                                              \
        SERVED_OUTPUT(item, (rows).expert, EPILOGUE), PARTIALS_OF(slice, item, batch), is_partial, \
            (rows).end, n                                                                          \
    }

struct run_bias {
    out_t at[RUN];
};

/* Read once, ahead of a thread's stores. */
FUNCTION run_bias bias_at(const target &to, int column)
{
    run_bias bias;
    UNROLL
    for (int i = 0; i < RUN; i++)
        bias.at[i] = EPILOGUE != NO_EPILOGUE && !to.partial && to.out.bias && column + i < to.n
                         ? to.out.bias[column + i]
                         : 0;
    return bias;
}

/* Unlike store_run(), in vectors, for which partials_ld() leaves room. */
FUNCTION void store_slice(const target &to, int row, int column, const float *run)
{
    float *place = PARTIAL_AT(to.partials, to.n, row, column);
    UNROLL
    for (int i = 0; i < RUN; i += 4) {
        if (row >= to.m || column + i >= to.n)
            return;
        if (RUN == 2)
            *(float2 *)place = {run[0], run[1]};
        else
            *(float4 *)(place + i) = {run[i], run[i + 1], run[i + 2], run[i + 3]};
    }
}

/* Returns how many results the run has become. */
FUNCTION int finish_run(const target &to, const run_bias &bias, int row, int column, float *run)
{
    output out = to.out;
    out.bias = bias.at;
    out.beta = BETA ? out.beta : 0;
    UNROLL
    for (int i = 0; i < RUN; i++) {
        bool reads_c = out.beta != 0 && row < to.m && column + i < to.n;
        run[i] = value_over(out, i, run[i], reads_c ? out.c[row * out.ldc + column + i] : 0);
    }
    UNROLL
    for (int i = 0; i < RUN && SWIGLU; i += 2)
        run[i / 2] = swiglu(run[i], run[i + 1]);
    return RUN / (1 + SWIGLU);
}

FUNCTION void store_served(target to, const run_bias &bias, int row, int column, float *run)
{
    if (to.partial)
        return store_slice(to, row, column, run);
    int count = finish_run(to, bias, row, column, run);
    to.out = {to.out.c, nullptr, to.out.ldc, 1, 0, NO_EPILOGUE};
    to.n >>= SWIGLU;
    UNROLL
    for (int i = 0; i < count; i += RUN_N)
        store_run(to, row, (column >> SWIGLU) + i, run + i);
}
