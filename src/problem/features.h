/* The fields of quantised and grouped products. A template runs them only if it opts in. */
#ifndef GT_FEATURES_H
#define GT_FEATURES_H

#include "base/error.h"
#include "base/numbers.h"
#include "problem/operand.h"

enum { GT_SCALE_BLOCK = 128, GT_MXFP4_GROUP = 32, GT_MAX_EXPERTS = 1 << 16 };
/* PyTorch and cuBLASLt pad the sides of the activations' block scales to a multiple of this. */
enum { GT_SCALE_PADDING = 4 };

/* The bits of a set of features. No problem needs the last. A template with it promises that all
 * the configs it allows for an invariant problem give the same bits. */
enum {
    GT_FEATURE_SCALING,
    GT_FEATURE_WEIGHTS,
    GT_FEATURE_EXPERTS,
    GT_FEATURE_SWIGLU,
    GT_FEATURE_INVARIANT,
    GT_FEATURE_COUNT,
    GT_ONE_ORDER_FEATURE = 1 << GT_FEATURE_INVARIANT
};

extern const char *const gt_feature_names[GT_FEATURE_COUNT + 1];

static inline bool gt_has_bias(const gt_problem *problem)
{
    return problem->epilogue != GT_EPILOGUE_NONE;
}

static inline bool gt_is_gated(const gt_problem *problem)
{
    return problem->epilogue == GT_EPILOGUE_SWIGLU;
}

/* How many of the product's columns make one of the result's: swiglu's come in pairs. */
static inline int64_t gt_column_step(const gt_problem *problem)
{
    return 1 + gt_is_gated(problem);
}

static inline unsigned gt_problem_features(const gt_problem *p)
{
    return (p->scaling != 0) << GT_FEATURE_SCALING | (p->weights != 0) << GT_FEATURE_WEIGHTS |
           (p->experts != 0) << GT_FEATURE_EXPERTS | gt_is_gated(p) << GT_FEATURE_SWIGLU;
}

static inline bool gt_may_have_batch(const gt_problem *p)
{
    return !p->scaling && !p->weights && !p->experts;
}

/* A group of weights is one of so many powers of two. */
enum {
    GT_GROUP_SIZES = 3,
    GT_LEAST_GROUP = 32,
    GT_LARGEST_GROUP = GT_LEAST_GROUP << (GT_GROUP_SIZES - 1)
};

/* They rise with the index. */
static inline int64_t gt_group_size(int index)
{
    return (int64_t)GT_LEAST_GROUP << index;
}

/* The index of the largest group that divides a size, or -1. */
static inline int gt_group_within(int64_t size)
{
    int index = GT_GROUP_SIZES - 1;
    while (index >= 0 && size % gt_group_size(index))
        index--;
    return index;
}

/* The type of alpha and beta. */
static inline int64_t gt_problem_scalar(const gt_problem *p)
{
    return p->scaling ? GT_F32 : gt_dtypes[p->dtype].sum;
}

static inline bool gt_problem_is_integer(const gt_problem *p)
{
    return gt_problem_scalar(p) == GT_I32;
}

/* Of B, where it has more than one scale. */
static inline int64_t gt_columns_per_scale(const gt_problem *p)
{
    return p->scaling == GT_SCALING_BLOCK ? GT_SCALE_BLOCK : 1;
}

/* One expert's scales for A or B: so many lines by so many blocks of k, and the floats from one of
 * each to the next. */
typedef struct gt_scales {
    int64_t lines, blocks, line_stride, block_stride;
} gt_scales;

gt_scales gt_problem_scales(const gt_problem *problem, gt_operand operand);

/* The floats from one block of k to the next where a block's scales lie side by side, as PyTorch
 * has A's. It is 0 where a line's do. */
int64_t gt_scales_pitch(const gt_problem *problem, gt_operand operand);
void gt_scales_lay_out(gt_problem *problem, gt_operand operand, int64_t pitch);

/* Whether they can be read in the first way, as those of a single dense block also can. */
static inline bool gt_scales_lie_across_k(gt_scales s)
{
    return s.block_stride != 1 || (s.blocks == 1 && s.line_stride == 1);
}

/* How many experts get rows, on average, when each row goes to any of them. */
int64_t gt_busy_experts(const gt_problem *problem);

/* The standard deviation of an expert's rows under that routing, where there are many experts. */
int64_t gt_expert_spread(const gt_problem *problem);

/* A problem in normal form, with A's block scales as PyTorch has them unless it gives their
 * strides. One entry serves every layout, and this is the one to time. */
gt_problem gt_with_usual_scales(const gt_problem *problem);

/* Those that take scales of a kind, for a message. */
const char *gt_scaled_dtypes(int64_t scaling, char text[GT_MESSAGE_SIZE]);

/* Steps of gt_problem_normalize(), before and after the operands are settled. The first is the part
 * of the second that asks what the dtype allows. */
gt_status gt_features_check_dtype(const gt_problem *problem);
gt_status gt_features_check(gt_problem *problem, bool swapped);
gt_status gt_features_settle(gt_problem *problem);

#endif
