/* Results in the tensor cores' layout. A fragment is a thread's four sums of a 16 x 8 block: two
 * neighbours in one row, and the two 8 rows below. With SWAP, that block's rows are C's columns.
 * Edition 1.1. */
#include "gemm.h"
#include "gemm_result.h"
#include "offset.h"
#include "tiling.h"

typedef struct {
    output out;
    int rows, columns; /* as the tensor cores see them */
} destination;

#define ROW_IN_FRAGMENT(i) ((i) / 2 * 8)
#define COLUMN_IN_FRAGMENT(i) ((i) % 2)

FUNCTION int is_inside(destination d, int row, int column)
{
    return row < d.rows && column < d.columns;
}

FUNCTION long offset_of(long ld, int row, int column)
{
    return OFFSET_IN(SWAP, ld, column, row);
}

FUNCTION void scale_fragment(destination d, sum_t *sums)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = times_alpha(d.out.alpha, sums[i]);
}

FUNCTION void add_old_c(destination d, int row, int column, sum_t *sums)
{
    UNROLL
    for (int i = 0; i < 4; i++) {
        int r = row + ROW_IN_FRAGMENT(i), c = column + COLUMN_IN_FRAGMENT(i);
        out_t old = is_inside(d, r, c) ? d.out.c[offset_of(d.out.ldc, r, c)] : to_output(ZERO);
        sums[i] = plus_old(d.out, sums[i], old);
    }
}

FUNCTION void finish_fragment(destination d, int row, int column, sum_t *sums)
{
    UNROLL
    for (int i = 0; i < 4; i++) {
        int along_c = SWAP ? SMALLER(row + ROW_IN_FRAGMENT(i), d.rows - 1)
                           : SMALLER(column + COLUMN_IN_FRAGMENT(i), d.columns - 1);
        sums[i] = apply_epilogue(d.out, along_c, sums[i]);
    }
}

/* The first half of that, which 0.1.0's wgmma takes apart from the second. */
FUNCTION void add_bias_to(destination d, int row, int column, sum_t *sums)
{
    d.out.epilogue = NO_EPILOGUE + 1; /* a plain bias */
    finish_fragment(d, row, column, sums);
}

FUNCTION void activate_fragment(destination d, sum_t *sums)
{
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = activate(d.out.epilogue, sums[i]);
}

#if OUT_SIZE == 2
typedef uint out_pair;
#elif OUT_SIZE == 4
typedef bits8 out_pair;
#elif OUT_SIZE == 8
typedef bits16 out_pair;
#else
typedef struct {
    bits16 first, second;
} out_pair;
#endif

FUNCTION out_pair pair_of(sum_t first, sum_t second)
{
    union {
        out_pair bits;
        out_t at[2];
    } pair;
#if SM >= 80 && OUT == F16
    asm("cvt.rn.f16x2.f32 %0, %2, %1;" : "=r"(pair.bits) : "f"(first), "f"(second));
#elif SM >= 80 && OUT == BF16
    asm("cvt.rn.bf16x2.f32 %0, %2, %1;" : "=r"(pair.bits) : "f"(first), "f"(second));
#else
    pair.at[0] = to_output(first);
    pair.at[1] = to_output(second);
#endif
    return pair.bits;
}

/* Stores finished results straight from the registers. */
FUNCTION void store_fragment(destination d, int row, int column, const sum_t *sums)
{
    UNROLL
    for (int i = 0; i < 4; i += 2) {
        int r = row + ROW_IN_FRAGMENT(i);
        GLOBAL out_t *place = d.out.c + offset_of(d.out.ldc, r, column);
        if (PAIRED_C && is_inside(d, r, column + 1)) {
            *(GLOBAL out_pair *)place = pair_of(sums[i], sums[i + 1]);
        } else if (is_inside(d, r, column)) {
            *place = to_output(sums[i]);
            if (!PAIRED_C && column + 1 < d.columns)
                place[SWAP ? d.out.ldc : 1] = to_output(sums[i + 1]);
        }
    }
}

/* Stores raw sums in a slice of split-k's workspace, whose rows have room for a whole pair. */
FUNCTION void store_partial(destination d, GLOBAL sum_t *slice, int row, int column,
                            const sum_t *sums)
{
    typedef struct ALIGNED(SMALLER(2 * sizeof(sum_t), 16)) {
        sum_t first, second;
    } sum_pair;
    long ld = partials_ld(SWAP ? d.rows : d.columns);
    UNROLL
    for (int i = 0; i < 4; i += SWAP ? 1 : 2) {
        int r = row + ROW_IN_FRAGMENT(i), c = column + COLUMN_IN_FRAGMENT(i);
        sum_pair pair = {sums[i], sums[i | 1]};
        if (is_inside(d, r, c) && SWAP)
            slice[offset_of(ld, r, c)] = sums[i];
        else if (is_inside(d, r, c))
            *(GLOBAL sum_pair *)(slice + offset_of(ld, r, c)) = pair;
    }
}
