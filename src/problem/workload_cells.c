/* Problems as the cells of a row, for whoever writes one. */
#include "problem/workload.h"

#include <inttypes.h>

void gt_problem_cells(const gt_problem *problem, gt_range range, bool later, gt_cell_taker *take,
                      void *user)
{
    char text[GT_RANGE_TEXT_SIZE];
    const gt_field *first_later = gt_fields + GT_RELEASED_FIELD_COUNT;
    const gt_field *end = later ? gt_fields + GT_FIELD_COUNT : first_later;
    for (const gt_field *field = later ? first_later : gt_fields; field < end; field++)
        take(user, field->name, gt_range_format(range, field, problem, text),
             !field->words && !gt_range_varies(range, field));
}

void gt_workload_cells(const gt_workload_item *item, gt_cell_taker *take, void *user)
{
    char count[GT_FIELD_TEXT_SIZE];
    snprintf(count, sizeof count, "%" PRId64, item->count);
    gt_problem_cells(&item->problem, item->range, false, take, user);
    take(user, "count", count, true);
    gt_problem_cells(&item->problem, item->range, true, take, user);
}
