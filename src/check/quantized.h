/* The scales and 4-bit weights that checks use. Each is a function of a position. Unless they are
 * `real`, every scale is a power of two, so sums stay exact. */
#ifndef GT_QUANTIZED_H
#define GT_QUANTIZED_H

#include "problem/problem.h"

/* A column's kind is its class and then its low bits. Columns that share a scale share a class. */
enum { GT_CLASS_SIZE = 8, GT_CLASS_KINDS = 4 * GT_CLASS_SIZE };

/* Whether the scales differ among rows, columns or experts. */
bool gt_has_varied_scales(const gt_problem *problem);

/* Whether they do, and B's are for several columns each. */
static inline bool gt_columns_share_scales(const gt_problem *problem)
{
    return gt_has_varied_scales(problem) && problem->scaling != GT_SCALING_ROW;
}

/* Whether its columns' kinds come in classes. Only a map that the host makes can deal those. */
static inline bool gt_has_classes(const gt_problem *problem)
{
    return gt_problem_features(problem);
}

/* Whether it has just one scale for A and one for B. */
static inline bool gt_has_tensor_scales(const gt_problem *problem)
{
    return gt_problem_matrix(problem, GT_SCALE_A).count && !gt_has_varied_scales(problem);
}

/* Whether a test run may leave an operand out. Varied scales are part of the reference's sums. */
static inline bool gt_may_go_without(const gt_problem *problem, gt_operand operand)
{
    return gt_operand_table[operand].type == GT_OF_FLOAT ? gt_has_tensor_scales(problem)
                                                         : gt_operand_is_optional(problem, operand);
}

/* The scale of a kind of row or column, in a block of k. 1 unless they are varied. */
float gt_test_scale(const gt_problem *problem, bool real, gt_operand operand, int kind,
                    int64_t block);

/* A kind of column's weights in a block of k, as the format's description gives them. */
void gt_test_weights(const gt_problem *problem, bool real, int kind, int64_t block,
                     double weights[GT_SCALE_BLOCK]);

/* Those weights, packed: a column for each kind. */
gt_status gt_test_weights_pack(const gt_problem *problem, bool real, int kinds, void *packed);

#endif
