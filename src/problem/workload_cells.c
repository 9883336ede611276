/* Problems as the cells of a row, for whoever writes one. */
#include "problem/workload.h"

#include "base/csv.h"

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

typedef struct row {
    FILE *stream;
    bool is_header;
    size_t cells;
} row;

static void print_cell(void *user, const char *name, const char *text, bool is_number)
{
    row *r = user;
    gt_csv_write_cell(r->stream, r->cells++, r->is_header ? name : text, is_number);
}

static void print_row(row r, const gt_workload_item *item)
{
    gt_workload_cells(item, print_cell, &r);
    fputc('\n', r.stream);
}

gt_status gt_workload_print(FILE *stream, const void *user)
{
    const gt_workload *workload = user;
    print_row((row){stream, true, 0}, &(gt_workload_item){0});
    for (int i = 0; i < workload->count; i++)
        print_row((row){stream, false, 0}, &workload->items[i]);
    return GT_OK;
}
