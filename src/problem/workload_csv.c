/* Reads workload files: our own CSV here, and logs through workload_log.c. */
#include "problem/workload.h"

#include "base/csv.h"
#include "base/text.h"
#include "problem/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { SIZES = 3 };

static const char *const required[SIZES + 1] = {"m", "n", "k", NULL};

/* Of m, n and k over some rows. They may wrap. */
typedef struct sums {
    uint64_t rows, sizes[SIZES];
} sums;

typedef struct reader {
    gt_csv csv;
    const gt_field *fields[GT_CSV_MAX_CELLS];
    int columns, count_column, size_columns[SIZES];
    char thousands_mark;
    sums all, since_total;
} reader;

/* Beside a column with a field's own name, another spelling of it is one of the user's own. */
static const gt_field *field_of(const char *const *header, int column)
{
    const gt_field *field = gt_spelled_field(header[column]);
    bool spelled = field && !gt_same_word(field->name, header[column]);
    return spelled && gt_find_word(header, field->name) >= 0 ? NULL : field;
}

static gt_status read_header(reader *r)
{
    const char *const *cells = r->csv.cells;
    r->columns = r->csv.count;
    r->count_column = gt_find_word(cells, "count");
    r->all = r->since_total = (sums){0};
    r->thousands_mark = 0;
    for (int i = 0; i < SIZES; i++)
        r->size_columns[i] = gt_find_word(cells, required[i]);
    if (r->count_column >= 0 && gt_find_word(cells + r->count_column + 1, "count") >= 0)
        return GT_FAIL(GT_BAD_FILE, "there are two columns called count");
    for (int i = 0; i < r->columns; i++) {
        r->fields[i] = field_of(cells, i);
        for (int j = 0; r->fields[i] && j < i; j++)
            if (r->fields[j] == r->fields[i])
                return GT_FAIL(GT_BAD_FILE, "there are two columns called %s", r->fields[i]->name);
    }
    return GT_OK;
}

/* Whether each size in the row is its column's sum, or no number at all. */
static bool holds_sums(const reader *r, const sums *of)
{
    for (int i = 0; i < SIZES; i++) {
        char text[GT_FIELD_TEXT_SIZE], mark = r->thousands_mark;
        const char *cell =
            r->size_columns[i] < r->csv.count ? r->csv.cells[r->size_columns[i]] : "";
        int64_t size;
        if (strpbrk(cell, "0123456789") &&
            (gt_spelled_number(&cell, &mark, text) != GT_OK || !gt_parse_integer(cell, &size) ||
             of->rows < 2 || (uint64_t)size != of->sizes[i]))
            return false;
    }
    return true;
}

/* The label is not enough, since a layer may be called "sum". */
static bool is_total(const reader *r)
{
    for (int i = 0; i < r->csv.count; i++)
        if (gt_spells_total(r->csv.cells[i]))
            return holds_sums(r, &r->all) || holds_sums(r, &r->since_total);
    return false;
}

static void add_sizes(sums *to, const gt_problem *problem)
{
    const int64_t sizes[SIZES] = {problem->m, problem->n, problem->k};
    to->rows++;
    for (int i = 0; i < SIZES; i++)
        to->sizes[i] += (uint64_t)sizes[i];
}

static gt_status read_cell(reader *r, int column, gt_workload_item *item)
{
    char text[GT_FIELD_TEXT_SIZE];
    const gt_field *field = r->fields[column];
    const char *cell = r->csv.cells[column];
    if (!*cell || (!field && column != r->count_column))
        return GT_OK;
    if (field && field->words)
        cell = gt_spelled_word(field, cell);
    else if ((!field || field->offset != offsetof(gt_problem, beta)) &&
             gt_spelled_number(&cell, &r->thousands_mark, text) != GT_OK)
        return GT_FAIL(GT_BAD_FILE, "%s is %s", field ? field->name : "count", gt_last_message());
    if (field)
        return gt_range_parse(field, cell, &item->problem, &item->range);
    if (!gt_parse_integer(cell, &item->count) || item->count < 0)
        return GT_FAIL(GT_BAD_FILE, "count is '%.40s'; use a whole number from 0", cell);
    return GT_OK;
}

static gt_status read_row(reader *r, gt_problem problem, gt_workload *workload)
{
    gt_workload_item item = {.problem = problem, .count = 1};
    if (r->csv.count > r->columns)
        return GT_FAIL(GT_BAD_FILE, "the row has %d cells, and the header only %d", r->csv.count,
                       r->columns);
    for (int i = 0; i < r->csv.count; i++)
        GT_TRY(read_cell(r, i, &item));
    for (const char *const *name = required; *name; name++)
        if (gt_field_get(gt_field_find(*name), &item.problem) == GT_DEFAULT)
            return GT_FAIL(GT_BAD_FILE, "%s is empty", *name);
    add_sizes(&r->all, &item.problem);
    add_sizes(&r->since_total, &item.problem);
    GT_TRY(gt_range_normalize(&item.range, &item.problem));
    return gt_workload_add_item(workload, &item);
}

/* What is no row may be another header: files are joined end to end, and a title may look like
 * one. */
static gt_status read_record(reader *r, const gt_problem *defaults, gt_workload *workload)
{
    if (is_total(r)) {
        r->since_total = (sums){0};
        return gt_csv_is_header(&r->csv, required, 0) ? read_header(r) : GT_OK;
    }
    gt_status status = read_row(r, *defaults, workload);
    return status != GT_OK && gt_csv_is_header(&r->csv, required, 0) ? read_header(r) : status;
}

static gt_status read_rows(reader *r, const gt_problem *defaults, gt_workload *workload)
{
    for (gt_status status = read_header(r); status == GT_OK;) {
        GT_TRY(gt_csv_next(&r->csv));
        if (!r->csv.count)
            return GT_OK;
        status = read_record(r, defaults, workload);
    }
    return GT_FAIL(GT_BAD_FILE, "%s:%ld: %s", r->csv.name, r->csv.line, gt_last_message());
}

/* A header makes the file a CSV, and a line of a log makes it a log, whatever else is in it. */
static gt_status read_any(reader *r, const gt_problem *defaults, gt_workload *workload)
{
    bool is_log = false;
    for (bool ended = false; !ended && (is_log || r->csv.line < GT_CSV_MAX_TITLE_LINES);) {
        bool from_log;
        GT_TRY(gt_csv_read_line(&r->csv, &ended));
        if (gt_workload_add_logged(workload, r->csv.record, &from_log) != GT_OK)
            return GT_FAIL(GT_BAD_FILE, "%s:%ld: %s", r->csv.name, r->csv.line, gt_last_message());
        is_log = is_log || from_log;
        if (!is_log && gt_csv_is_header(&r->csv, required, 0))
            return read_rows(r, defaults, workload);
    }
    if (is_log)
        return GT_OK;
    return GT_FAIL(
        GT_BAD_FILE,
        "%s:1: not a cuBLASLt log or a TunableOp file, and no header row has the columns m,n,k%s",
        r->csv.name,
        r->csv.line < GT_CSV_MAX_TITLE_LINES ? "" : ", within the limit of 10000 lines");
}

gt_status gt_workload_read(gt_workload *workload, FILE *stream, const char *name,
                           const gt_problem *defaults)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return GT_NO_MEMORY;
    r->csv.stream = stream;
    r->csv.name = name;
    gt_status status = read_any(r, defaults, workload);
    free(r);
    return status;
}
