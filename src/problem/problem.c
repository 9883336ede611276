#include "problem/problem.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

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

static gt_status check_word(const gt_field *field, const gt_problem *p)
{
    return check_range(field->name, gt_field_get(field, p), gt_count_words(field->words) - 1);
}

static gt_status check_ranges(const gt_problem *p)
{
    GT_TRY(check_word(&gt_layout_field, p));
    /* What `out` may be depends on the dtype. */
    GT_FOR_FIELDS (field)
        if (field->words && field->offset != offsetof(gt_problem, out))
            GT_TRY(check_word(field, p));
    GT_TRY(check_range("m", p->m, GT_MAX_ELEMENTS));
    GT_TRY(check_range("n", p->n, GT_MAX_ELEMENTS));
    GT_TRY(check_range("k", p->k, GT_MAX_ELEMENTS));
    GT_TRY(check_range("batch", p->batch, GT_MAX_ELEMENTS));
    GT_TRY(check_range("experts", p->experts, GT_MAX_EXPERTS));
    GT_TRY(check_range("invariant", p->invariant, 1));
    if (!gt_is_power_of_two(p->align))
        return GT_INVALID("align is %" PRId64 "; it must be a power of two", p->align);
    return GT_OK;
}

bool gt_may_give(const gt_problem *p, int64_t out)
{
    return p->scaling ? gt_scaling_gives(out) : gt_dtype_gives(p->dtype, out);
}

static gt_status refuse_out(const gt_problem *p)
{
    const char *outs[GT_DTYPE_COUNT + 1] = {0};
    char allowed[GT_MESSAGE_SIZE];
    for (int out = GT_DTYPE_COUNT - 1, count = 0; out >= 0; out--)
        if (gt_may_give(p, out))
            outs[count++] = gt_dtype_names[out];
    gt_list_words(outs, allowed);
    return p->scaling
               ? GT_INVALID("with row or block scaling, out must be %s", allowed)
               : GT_INVALID("with dtype %s, out must be %s", gt_dtype_names[p->dtype], allowed);
}

gt_status gt_check_input_dtype(int64_t dtype)
{
    return gt_dtype_is_input(dtype)
               ? GT_OK
               : GT_INVALID("i32 is only an output; the dtype that gives it is i8");
}

static gt_status settle_types(gt_problem *p)
{
    GT_TRY(gt_check_input_dtype(p->dtype));
    if (p->out == GT_DEFAULT)
        p->out = gt_usual_out(p);
    if (!gt_may_give(p, p->out))
        return refuse_out(p);
    if (p->epilogue != GT_EPILOGUE_NONE && !gt_problem_is_real(p))
        return GT_INVALID("epilogues are for the real floating types, not %s",
                          gt_dtype_names[p->dtype]);
    p->transa = gt_min(p->transa, gt_last_transpose(p->dtype));
    p->transb = gt_min(p->transb, gt_last_transpose(p->dtype));
    p->align = gt_max(gt_min(p->align, GT_FULL_ALIGN), gt_dtype_align(p->dtype));
    p->beta = p->beta != 0;
    return GT_OK;
}

gt_status gt_problem_check_types(const gt_problem *problem)
{
    gt_problem p = *problem;
    GT_TRY(gt_features_check_dtype(&p));
    return settle_types(&p);
}

/* To the caller, a stride_d of 0 is the default, as every newer field's zero is. */
static gt_status settle_d(gt_problem *p)
{
    if (!gt_has_d(p) && p->stride_d && p->stride_d != GT_DEFAULT)
        return GT_INVALID("stride_d is %" PRId64 ", but without ldd there is no D", p->stride_d);
    p->stride_d = !gt_has_d(p) ? 0 : p->stride_d ? p->stride_d : GT_DEFAULT;
    return GT_OK;
}

gt_status gt_problem_normalize(const gt_problem *given, gt_problem *problem)
{
    gt_problem p = *given;
    bool swapped = gt_is_swapped(&p);
    GT_TRY(check_ranges(&p));
    if (swapped)
        gt_operands_swap(&p);
    GT_TRY(gt_features_check(&p, swapped));
    GT_TRY(settle_types(&p));
    GT_TRY(settle_d(&p));
    /* Packed weights are bytes, a column of op(B) after another, whatever the caller said. */
    if (p.weights) {
        p.transb = GT_TRANS;
        gt_operand_lay_out(&p, GT_B, GT_DEFAULT, GT_DEFAULT);
    }
    GT_TRY(gt_operands_settle(&p, swapped));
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
    if (gt_has_d(problem))
        gt_operand_lay_out(&twin, GT_C, problem->ldd, problem->stride_d);
    twin.ldd = twin.stride_d = 0;
    return twin;
}

gt_problem gt_problem_without_product(const gt_problem *problem)
{
    gt_problem rest = gt_problem_in_place(problem);
    rest.k = 0;
    return rest;
}

int gt_problem_compare(const gt_problem *a, const gt_problem *b)
{
    GT_FOR_FIELDS (field) {
        int64_t left = gt_field_get(field, a), right = gt_field_get(field, b);
        if (left != right)
            return GT_ORDER(left, right);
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
    return gt_flops_of_product(gt_dtype_is_complex(p->dtype)) * gt_problem_results(p) *
           (double)p->k;
}
