#include "problem/features.h"

#include "base/numbers.h"
#include "base/text.h"
#include "problem/problem.h"

#include <inttypes.h>
#include <math.h>

const char *const gt_feature_names[GT_FEATURE_COUNT + 1] = {[GT_FEATURE_SCALING] = "scaling",
                                                            [GT_FEATURE_WEIGHTS] = "weights",
                                                            [GT_FEATURE_EXPERTS] = "experts",
                                                            [GT_FEATURE_SWIGLU] = "swiglu",
                                                            [GT_FEATURE_INVARIANT] = "invariant"};

static gt_status settle_group(gt_problem *p)
{
    if (!p->weights)
        return p->group_size ? GT_INVALID("group_size is for weights of int4 or mxfp4") : GT_OK;
    if (!p->group_size)
        p->group_size = p->weights == GT_WEIGHTS_MXFP4 ? GT_MXFP4_GROUP : GT_LARGEST_GROUP;
    int index = gt_group_within(p->group_size);
    if (index >= 0 && p->group_size == gt_group_size(index))
        return GT_OK;
    char sizes[GT_WORD_SIZE] = "";
    for (int i = 0; i < GT_GROUP_SIZES; i++)
        gt_append(sizes, sizeof sizes, "%s%" PRId64, gt_list_separator(i, GT_GROUP_SIZES),
                  gt_group_size(i));
    return GT_INVALID("group_size is %" PRId64 "; use %s", p->group_size, sizes);
}

const char *gt_scaled_dtypes(int64_t scaling, char text[GT_MESSAGE_SIZE])
{
    const char *names[GT_DTYPE_COUNT + 1] = {0};
    for (int dtype = 0, count = 0; dtype < GT_DTYPE_COUNT; dtype++)
        if (gt_scaling_takes(scaling, dtype))
            names[count++] = gt_dtype_names[dtype];
    return gt_list_words(names, text);
}

gt_status gt_features_check_dtype(const gt_problem *p)
{
    const char *name = gt_dtype_names[p->dtype];
    char takers[GT_MESSAGE_SIZE];
    if (p->scaling && !gt_scaling_takes(p->scaling, p->dtype))
        return GT_INVALID("%s scaling is for %s, not %s",
                          gt_field_find("scaling")->words[p->scaling],
                          gt_scaled_dtypes(p->scaling, takers), name);
    if (p->weights && p->dtype != GT_F16 && p->dtype != GT_BF16)
        return GT_INVALID("4-bit weights need a dtype of f16 or bf16, not %s", name);
    if (p->experts && !gt_problem_is_real(p))
        return GT_INVALID("experts are for the real floating types and row-scaled i8, not %s",
                          name);
    return GT_OK;
}

gt_status gt_features_check(gt_problem *p, bool swapped)
{
    GT_TRY(gt_features_check_dtype(p));
    GT_TRY(settle_group(p));
    if (!gt_may_have_batch(p) && p->batch > 1)
        return GT_INVALID("batch is %" PRId64 "; with scaling, weights or experts it must be 1",
                          p->batch);
    if (p->experts && gt_has_d(p) && p->beta)
        return GT_INVALID("with experts and a separate D, beta must be 0");
    if (gt_is_gated(p) && p->beta)
        return GT_INVALID("with swiglu, beta must be 0");
    if (p->n % gt_column_step(p))
        return GT_INVALID("swiglu takes gate and up in pairs, so %s must be even, not %" PRId64,
                          swapped ? "m" : "n", p->n);
    return GT_OK;
}

gt_scales gt_problem_scales(const gt_problem *p, gt_operand operand)
{
    const int64_t *strides = gt_scale_strides(p, operand);
    gt_scales s = {1, 1, 1, 1};
    if (p->scaling == GT_SCALING_TENSOR)
        return s;
    s.lines = operand == GT_SCALE_A ? p->m : gt_ceil_div(p->n, gt_columns_per_scale(p));
    if (p->scaling != GT_SCALING_BLOCK)
        return s;
    s.blocks = gt_ceil_div(p->k, GT_SCALE_BLOCK);
    s.line_stride = strides[0] ? strides[0] : s.blocks;
    s.block_stride = strides[0] ? strides[1] : 1;
    return s;
}

int64_t gt_scales_pitch(const gt_problem *p, gt_operand operand)
{
    int64_t stride = gt_problem_scales(p, operand).block_stride;
    return stride == 1 ? 0 : stride;
}

void gt_scales_lay_out(gt_problem *p, gt_operand operand, int64_t pitch)
{
    gt_scale_strides(p, operand)[0] = pitch != 0;
    gt_scale_strides(p, operand)[1] = pitch;
}

int64_t gt_busy_experts(const gt_problem *p)
{
    double experts = (double)p->experts;
    return p->experts ? llround(experts * (1 - pow(1 - 1 / experts, (double)p->m))) : 0;
}

int64_t gt_expert_spread(const gt_problem *p)
{
    return p->experts ? llround(sqrt((double)p->m / (double)p->experts)) : 0;
}

/* Leaves zeros for the dense layout. The stride along a side of one is never used. */
static gt_status settle_strides(gt_problem *p, gt_operand operand)
{
    int64_t *strides = gt_scale_strides(p, operand);
    int64_t line = strides[0], block = strides[1], limit = INT32_MAX;
    gt_scales_lay_out(p, operand, 0);
    gt_scales s = gt_problem_scales(p, operand);
    if (p->scaling != GT_SCALING_BLOCK || (!line && !block) || s.lines <= 0 || s.blocks <= 0)
        return GT_OK;
    if (s.blocks == 1)
        block = 1;
    if (s.lines == 1)
        line = block == 1 ? s.line_stride : 1;
    if (line > limit || block > limit ||
        !((block == 1 && line >= s.blocks) || (line == 1 && block >= s.lines)))
        return GT_INVALID("the strides of %" PRId64 " x %" PRId64 " scales are %" PRId64
                          " and %" PRId64 "; one must be 1, and the other must clear a whole line",
                          s.lines, s.blocks, line, block);
    if (block != s.block_stride || line != s.line_stride)
        strides[0] = line, strides[1] = block;
    return GT_OK;
}

gt_problem gt_with_usual_scales(const gt_problem *problem)
{
    gt_problem p = *problem;
    if (p.scale_a_strides[0])
        return p;
    gt_scales_lay_out(&p, GT_SCALE_A, gt_round_up(p.m, GT_SCALE_PADDING));
    return settle_strides(&p, GT_SCALE_A) == GT_OK ? p : *problem;
}

gt_status gt_features_settle(gt_problem *p)
{
    gt_matrix b = gt_problem_matrix(p, GT_B);
    if (p->experts && gt_matrix_overlaps(b))
        return GT_INVALID("the experts' matrices are %" PRId64 " elements apart, and overlap",
                          b.stride);
    GT_TRY(settle_strides(p, GT_SCALE_A));
    return settle_strides(p, GT_SCALE_B);
}
