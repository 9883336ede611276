#include "problem/problem.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "problem/weights.h"

#include <inttypes.h>
#include <string.h>

/* Far beyond any device, and low enough that sums and small multiples of sizes cannot overflow. */
static const double MAX_ELEMENTS = 0x1p48;

gt_problem gt_problem_blank(void)
{
    return (gt_problem)GT_PROBLEM_INIT(GT_F32, GT_DEFAULT, GT_DEFAULT, GT_DEFAULT);
}

static gt_status check_range(const char *name, int64_t value, int64_t last)
{
    if (value >= 0 && value <= last)
        return GT_OK;
    return GT_INVALID("%s is %" PRId64 "; it must be from 0 to %" PRId64, name, value, last);
}

static gt_status check_ranges(const gt_problem *p)
{
    GT_TRY(check_range("layout", p->layout, GT_COL_MAJOR));
    GT_TRY(check_range("transa", p->transa, GT_CONJ_TRANS));
    GT_TRY(check_range("transb", p->transb, GT_CONJ_TRANS));
    GT_TRY(check_range("m", p->m, (int64_t)MAX_ELEMENTS));
    GT_TRY(check_range("n", p->n, (int64_t)MAX_ELEMENTS));
    GT_TRY(check_range("k", p->k, (int64_t)MAX_ELEMENTS));
    GT_TRY(check_range("batch", p->batch, (int64_t)MAX_ELEMENTS));
    GT_TRY(check_range("dtype", p->dtype, GT_I32));
    GT_TRY(check_range("epilogue", p->epilogue, GT_EPILOGUE_SWIGLU));
    GT_TRY(check_range("scaling", p->scaling, GT_SCALING_BLOCK));
    GT_TRY(check_range("weights", p->weights, GT_WEIGHTS_MXFP4));
    GT_TRY(check_range("experts", p->experts, GT_MAX_EXPERTS));
    GT_TRY(check_range("invariant", p->invariant, 1));
    if (p->align < 1 || (p->align & (p->align - 1)))
        return GT_INVALID("align is %" PRId64 "; it must be a power of two", p->align);
    return GT_OK;
}

static gt_status settle_types(gt_problem *p)
{
    const gt_dtype_facts *facts = &gt_dtypes[p->dtype];
    const char *name = gt_dtype_names[p->dtype];
    if (p->dtype == GT_I32)
        return GT_INVALID("i32 is only an output; the dtype that gives it is i8");
    if (p->out == GT_DEFAULT)
        p->out = p->scaling ? GT_BF16 : facts->out;
    if (p->scaling && p->out != GT_BF16 && p->out != GT_F16 && p->out != GT_F32)
        return GT_INVALID("with row or block scaling, out must be bf16, f16 or f32");
    if (!p->scaling && p->out != facts->out && !(p->out == GT_F32 && facts->wide_out))
        return GT_INVALID("with dtype %s, out must be %s%s", name, gt_dtype_names[facts->out],
                          facts->wide_out ? " or f32" : "");
    if (p->epilogue != GT_EPILOGUE_NONE && !gt_problem_is_real(p))
        return GT_INVALID("epilogues are for the real floating types, not %s", name);
    if (facts->parts == 1) {
        p->transa = p->transa != GT_NO_TRANS;
        p->transb = p->transb != GT_NO_TRANS;
    }
    p->align = gt_max(gt_min(p->align, 16), gt_dtype_align(p->dtype));
    p->beta = p->beta != 0;
    return GT_OK;
}

/* Settles one operand's leading dimension and stride, under the names that the caller used. */
static gt_status settle_matrix(const gt_problem *p, char name, int64_t rows, int64_t columns,
                               bool transposed, int64_t *ld, int64_t *stride)
{
    bool is_weights = name == (p->layout == GT_COL_MAJOR ? 'a' : 'b');
    int64_t count = is_weights && p->experts ? p->experts : p->batch;
    if (gt_is_gated(p) && name >= 'c')
        *(p->layout == GT_COL_MAJOR ? &rows : &columns) /= 2;
    bool by_rows = p->layout == GT_ROW_MAJOR;
    int64_t lines = transposed == by_rows ? columns : rows;
    int64_t least = gt_least_ld(by_rows, transposed, rows, columns);
    /* Nothing is ever found by the leading dimension of a single line. */
    if (*ld == GT_DEFAULT || (lines <= 1 && (*ld < least || (double)*ld > MAX_ELEMENTS / 2)))
        *ld = least;
    if (*ld < least)
        return GT_INVALID("ld%c is %" PRId64 "; it must be at least %" PRId64, name, *ld, least);
    if (*stride < GT_DEFAULT)
        return GT_INVALID("stride_%c is %" PRId64 "; it cannot be negative", name, *stride);
    bool dense = *stride == GT_DEFAULT || count <= 1;
    double one = (double)gt_max(lines, 1) * (double)*ld;
    if (one + (dense ? one : (double)*stride) * (double)gt_max(count - 1, 0) > MAX_ELEMENTS)
        return GT_INVALID("operand %c spans more than the limit of 2^48 elements", name);
    if (dense)
        *stride = lines * *ld;
    return GT_OK;
}

static gt_status settle_d(gt_problem *p)
{
    if (p->stride_d == 0)
        p->stride_d = GT_DEFAULT;
    if (p->ldd)
        return settle_matrix(p, 'd', p->m, p->n, false, &p->ldd, &p->stride_d);
    if (p->stride_d != GT_DEFAULT)
        return GT_INVALID("stride_d is %" PRId64 ", but without ldd there is no D", p->stride_d);
    p->stride_d = 0;
    return GT_OK;
}

/* Packed weights are bytes, a column of op(B) after another, whatever the caller said. */
static void reset_weights(gt_problem *p)
{
    if (p->layout == GT_COL_MAJOR)
        p->transa = GT_TRANS, p->lda = p->stride_a = GT_DEFAULT;
    else
        p->transb = GT_TRANS, p->ldb = p->stride_b = GT_DEFAULT;
}

static void swap(int64_t *a, int64_t *b)
{
    int64_t first = *a;
    *a = *b;
    *b = first;
}

gt_status gt_problem_normalize(const gt_problem *given, gt_problem *problem)
{
    gt_problem p = *given;
    GT_TRY(check_ranges(&p));
    GT_TRY(gt_features_check(&p));
    GT_TRY(settle_types(&p));
    if (p.weights)
        reset_weights(&p);
    GT_TRY(settle_matrix(&p, 'a', p.m, p.k, p.transa, &p.lda, &p.stride_a));
    GT_TRY(settle_matrix(&p, 'b', p.k, p.n, p.transb, &p.ldb, &p.stride_b));
    GT_TRY(settle_matrix(&p, 'c', p.m, p.n, false, &p.ldc, &p.stride_c));
    GT_TRY(settle_d(&p));
    if (p.layout == GT_COL_MAJOR) {
        /* Column-major C is row-major C', and C' = op(B)' op(A)'. */
        swap(&p.m, &p.n);
        swap(&p.transa, &p.transb);
        swap(&p.lda, &p.ldb);
        swap(&p.stride_a, &p.stride_b);
        for (int i = 0; i < 2; i++)
            swap(&p.scale_a_strides[i], &p.scale_b_strides[i]);
        p.layout = GT_ROW_MAJOR;
    }
    if (p.weights) {
        p.ldb = gt_weights_line_bytes(&p);
        p.stride_b = p.n * p.ldb;
    }
    GT_TRY(gt_features_settle(&p));
    gt_matrix result = gt_problem_matrix(&p, gt_problem_result(&p));
    if (gt_matrix_overlaps(result))
        return GT_INVALID("stride_%s is %" PRId64 ", so the batch's results overlap",
                          gt_operand_table[gt_problem_result(&p)].name, result.stride);
    p.size = sizeof p;
    *problem = p;
    return GT_OK;
}

gt_problem gt_problem_in_place(const gt_problem *problem)
{
    gt_problem twin = *problem;
    if (problem->ldd)
        gt_operand_lay_out(&twin, GT_C, problem->ldd, problem->stride_d);
    twin.ldd = twin.stride_d = 0;
    return twin;
}

int gt_problem_compare(const gt_problem *a, const gt_problem *b)
{
    for (int i = 0; i < GT_FIELD_COUNT; i++) {
        int64_t left = gt_field_get(&gt_fields[i], a), right = gt_field_get(&gt_fields[i], b);
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

size_t gt_problem_slot(const gt_problem *problem, size_t slots)
{
    uint64_t words[sizeof *problem / sizeof(uint64_t)], hash = 0;
    memcpy(words, problem, sizeof words);
    for (int i = 0; i < GT_COUNT(words); i++)
        hash = (hash << 7 | hash >> 57) + words[i];
    return gt_slot_of(hash, slots);
}

double gt_problem_flops(const gt_problem *p)
{
    double per_product = gt_dtypes[p->dtype].parts == 2 ? 8 : 2;
    return per_product * (double)p->m * (double)p->n * (double)p->k * (double)p->batch;
}
