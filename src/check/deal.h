/* How a reference's kinds are dealt out over the operands: which entry of which table each element
 * is. It knows of scales, 4-bit weights, experts and swiglu. */
#ifndef GT_DEAL_H
#define GT_DEAL_H

#include "check/reference.h"

typedef int gt_kind_function(const gt_reference *reference, int64_t item, int64_t position);

/* The kinds of a matrix's stored rows and columns. NULL stands for k, whose steps all differ. */
typedef struct gt_deal {
    const gt_table *table;
    gt_kind_function *rows, *columns;
    int64_t width; /* of the table */
} gt_deal;

/* Whether a side has A's kinds or B's. */
gt_operand gt_dealt_as(gt_kind_function *kind);

/* Whether A's kinds, or B's, may differ from item to item. A C that the batch shares can suit only
 * items that are all alike. */
static inline bool gt_varies_by_item(const gt_problem *problem, gt_operand operand)
{
    return (operand == GT_A ? problem->stride_a : problem->stride_b) &&
           (problem->stride_c || problem->batch == 1);
}

/* The batch shares its bias, so its items' columns differ only by multiples of so many kinds. */
static inline int gt_shared_kinds(const gt_problem *problem)
{
    return gt_has_bias(problem) && !problem->experts ? GT_REFERENCE_BIAS_KINDS : 1;
}

/* Matrices that overlap cannot each have their own values. */
bool gt_can_be_dealt(const gt_problem *problem);

/* For any operand but the offsets. */
gt_deal gt_deal_of(const gt_reference *reference, gt_operand operand);

static inline bool gt_is_routed(const gt_problem *problem, gt_operand operand)
{
    return problem->experts && (operand == GT_C || operand == GT_D);
}

/* Rows of one item whose columns have the kinds of `owner`: that item, or an expert. */
typedef struct gt_piece {
    int64_t item, owner, first, end;
} gt_piece;

#define GT_BEFORE_PIECES ((gt_piece){.owner = -1})

/* Steps through an operand's pieces, and leaves the last in place. Offsets are clamped, as kernels
 * must clamp them. */
bool gt_next_piece(const gt_problem *problem, gt_operand operand, const gt_matrix *matrix,
                   const int32_t *offsets, gt_piece *piece);

/* The row of the table that a stored row is dealt. */
static inline int64_t gt_dealt_row(const gt_reference *reference, gt_deal deal, int64_t item,
                                   int64_t row)
{
    return deal.rows ? deal.rows(reference, item, row) : row;
}

/* Writes the kinds of so many columns, if they have kinds. */
void gt_column_kinds(const gt_reference *reference, gt_deal deal, int64_t owner, int64_t count,
                     uint8_t *kinds);

#endif
