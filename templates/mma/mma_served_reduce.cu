/* Adds up the slices of a served product's split k, always in the same order, and writes C. A
 * thread takes RUN columns of one row. Rows that no expert has are left alone. Edition 1.1. */
#include "launches.h"
#include "mma_served_store.h"

struct ALIGNED(RUN * sizeof(float)) slice_run {
    float at[RUN];
};

KERNEL(ADDERS, 1) reduce(SERVED_ARGS)
{
    uint across = CEIL_DIV(n, ADDERS * RUN), line = GROUP_X / across;
    int item = line / (uint)m, column = (GROUP_X % across * ADDERS + THREAD_X) * RUN;
    join_as_reduction();
    expert_rows rows = ROWS_OF(1, int(line % (uint)m));
    if (rows.top >= rows.end || column >= n)
        return;
    target to = SERVED_TARGET(item, 0, rows, 0);
    run_bias bias = bias_at(to, column);
    const float *first = PARTIAL_AT(to.partials, n, rows.top, column);
    float run[RUN] = {};
    UNROLL_BY_8
    for (int slice = 0; slice < slices; slice++) {
        slice_run sums = *(const slice_run *)(first + partials_start(slice, 0, batch, m, n));
        UNROLL
        for (int i = 0; i < RUN; i++)
            run[i] += sums.at[i];
    }
    store_served(to, bias, rows.top, column, run);
}
