/* The scales, 4-bit weights and routing of exact problems. Each is a function of a position, and
 * every scale is a power of two, so sums stay exact. */
#ifndef GT_QUANTIZED_H
#define GT_QUANTIZED_H

#include "problem/problem.h"

/* A column's kind is its class and then its low bits. Columns that share a scale share a class. */
enum { GT_CLASS_SIZE = 8, GT_CLASS_KINDS = 4 * GT_CLASS_SIZE };

/* Whether the scales differ among rows, columns or experts. */
bool gt_has_varied_scales(const gt_problem *problem);

/* The scale of a kind of row or column, in a block of k. 1 unless they are varied. */
float gt_test_scale(const gt_problem *problem, gt_operand operand, int kind, int64_t block);

/* The weight of a kind of column at a step of k, as the format's description gives it. */
double gt_test_weight(const gt_problem *problem, int kind, int64_t step);

/* Those weights, packed: a column for each kind. */
gt_status gt_test_weights_pack(const gt_problem *problem, int kinds, void *packed);

enum { GT_ROUTINGS = 4 };

/* The experts' ends. Routing 0 is uneven, as a model's is, and has every row. The others have empty
 * experts, single rows, one expert with nearly all, and rows past the last end. */
void gt_test_routing(const gt_problem *problem, int routing, int32_t *ends);

#endif
