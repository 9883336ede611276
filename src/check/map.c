#include "check/map.h"

#include "base/numbers.h"
#include "check/scan_terms.h"

#include <stdlib.h>

gt_status map_make(const gt_reference *r, gt_operand operand, const int32_t *offsets, gt_table *map,
                   int64_t *rows)
{
    const gt_problem *p = &r->problem;
    gt_matrix m = gt_problem_matrix(p, operand);
    gt_deal s = gt_deal_of(r, operand);
    map_line *lines;
    int64_t kinds_at = m.count * m.rows * (int64_t)sizeof *lines;
    int64_t width = s.columns ? m.columns : 0;
    map->size = (size_t)(kinds_at + gt_max(m.count, gt_min(p->experts, m.rows)) * width + 1);
    if (!(lines = map->data = calloc(1, map->size)))
        return GT_NO_MEMORY;
    gt_piece at = GT_BEFORE_PIECES;
    while (gt_next_piece(p, operand, &m, offsets, &at)) {
        if (at.first == at.end)
            continue;
        gt_column_kinds(r, s, at.owner, width, (uint8_t *)map->data + kinds_at);
        for (int64_t i = at.first; i < at.end; i++)
            lines[at.item * m.rows + i] = (map_line){.table_row = gt_dealt_row(r, s, at.item, i),
                                                     .kinds_at = s.columns ? kinds_at : 0};
        kinds_at += width;
    }
    *rows = at.end;
    return GT_OK;
}
