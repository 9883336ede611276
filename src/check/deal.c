#include "check/deal.h"

#include "base/numbers.h"
#include "check/quantized.h"
#include "search/random.h"

static int scramble(int64_t item, int64_t position)
{
    uint64_t seed = (uint64_t)item << 40 ^ (uint64_t)position;
    return (int)(random_bits(&seed) >> 40);
}

static int row_kind(const gt_reference *r, int64_t item, int64_t row)
{
    return scramble(gt_varies_by_item(&r->problem, GT_A) ? item : 0, ~row) & (r->rows - 1);
}

/* With experts, the item is the expert. */
static int column_kind(const gt_reference *r, int64_t item, int64_t column)
{
    const gt_problem *p = &r->problem;
    int64_t pair = column / gt_column_step(p);
    int shared = gt_shared_kinds(p) - 1;
    int kind = (scramble(0, pair) & shared) |
               (scramble(gt_varies_by_item(p, GT_B) ? item : 0, pair) & ~shared);
    if (gt_columns_share_scales(p)) {
        int64_t block = p->scaling == GT_SCALING_BLOCK ? column / gt_columns_per_scale(p) : 0;
        kind = kind % GT_CLASS_SIZE + (int)((item + block) % GT_CLASS_KINDS) * GT_CLASS_SIZE;
    }
    return (kind ^ (int)(column % gt_column_step(p))) & (r->columns - 1);
}

/* With swiglu, that of the gate. */
static int result_kind(const gt_reference *r, int64_t item, int64_t column)
{
    return column_kind(r, item, column * gt_column_step(&r->problem));
}

/* That of the first column to have the scale. */
static int scale_b_kind(const gt_reference *r, int64_t item, int64_t line)
{
    return column_kind(r, item, line * gt_columns_per_scale(&r->problem));
}

static gt_deal along_k(const gt_reference *r, gt_operand operand, gt_kind_function *kind)
{
    bool by_rows = gt_kinds_are_rows(&r->problem, operand);
    return (gt_deal){&r->tables[operand], by_rows ? kind : NULL, by_rows ? NULL : kind,
                     gt_table_width(r, operand)};
}

gt_operand gt_dealt_as(gt_kind_function *kind)
{
    return kind == row_kind ? GT_A : GT_B;
}

bool gt_can_be_dealt(const gt_problem *p)
{
    GT_FOR_OPERANDS (operand)
        if (gt_matrix_overlaps(gt_problem_matrix(p, operand)))
            return false;
    return true;
}

gt_deal gt_deal_of(const gt_reference *r, gt_operand operand)
{
    switch (operand) {
    case GT_A:
    case GT_SCALE_A:
        return along_k(r, operand, row_kind);
    case GT_B:
        return along_k(r, operand, column_kind);
    case GT_SCALE_B:
        return along_k(r, operand, scale_b_kind);
    case GT_BIAS:
        return (gt_deal){&r->tables[GT_BIAS], NULL, column_kind, 0};
    default:
        return (gt_deal){&r->tables[GT_C], row_kind, result_kind, r->columns};
    }
}

bool gt_next_piece(const gt_problem *p, gt_operand operand, const gt_matrix *m,
                   const int32_t *offsets, gt_piece *piece)
{
    bool is_routed = gt_is_routed(p, operand);
    int64_t next = piece->owner + 1, first = piece->end;
    if (!m->count || next == (is_routed ? p->experts : m->count))
        return false;
    *piece = is_routed ? (gt_piece){0, next, first, gt_max(first, gt_min(offsets[next], m->rows))}
                       : (gt_piece){next, next, 0, m->rows};
    return true;
}

void gt_column_kinds(const gt_reference *r, gt_deal deal, int64_t owner, int64_t count,
                     uint8_t *kinds)
{
    for (int64_t j = 0; deal.columns && j < count; j++)
        kinds[j] = (uint8_t)deal.columns(r, owner, j);
}
