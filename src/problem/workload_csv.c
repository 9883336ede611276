/* Reads workload files: our own CSV here, and logs through workload_log.c. */
#include "problem/workload.h"

#include "base/csv.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char *const required[] = {"m", "n", "k", NULL};

typedef struct reader {
    gt_csv csv;
    const gt_field *fields[GT_CSV_MAX_CELLS];
    int columns, count_column;
} reader;

static gt_status read_header(reader *r)
{
    const char *const *cells = r->csv.cells;
    r->columns = r->csv.count;
    r->count_column = gt_find_word(cells, "count");
    for (int i = 0; i < r->columns; i++) {
        r->fields[i] = gt_field_find(cells[i]);
        if ((r->fields[i] || i == r->count_column) && gt_find_word(cells + i + 1, cells[i]) >= 0)
            return GT_FAIL(GT_BAD_FILE, "there are two columns called %s", cells[i]);
    }
    return GT_OK;
}

/* Spreadsheets and data frames write 1024 as 1024.0, 1024,00 or 1.024E+03. What could be another
 * number stays as it is, and is refused: 1.000, or the rounded 1.05E+06. */
static const char *as_digits(const char *cell, char text[GT_FIELD_TEXT_SIZE])
{
    size_t whole = strspn(cell, "0123456789");
    if (!whole || (cell[whole] != '.' && cell[whole] != ','))
        return cell;
    const char *fraction = cell + whole + 1;
    size_t decimals = strspn(fraction, "0123456789");
    int64_t shift = 0;
    bool plain = !fraction[decimals] && decimals != 3;
    bool scientific =
        gt_upper(fraction[decimals]) == 'E' && gt_parse_integer(fraction + decimals + 1, &shift);
    if (!(plain || scientific) || shift < 0 || shift > (int64_t)decimals ||
        whole + (size_t)shift >= GT_FIELD_TEXT_SIZE ||
        strspn(fraction + shift, "0") < decimals - (size_t)shift)
        return cell;
    snprintf(text, GT_FIELD_TEXT_SIZE, "%.*s%.*s", (int)whole, cell, (int)shift, fraction);
    return text;
}

static gt_status read_row(const reader *r, gt_problem problem, gt_workload *workload)
{
    int64_t count = 1;
    if (r->csv.count > r->columns)
        return GT_FAIL(GT_BAD_FILE, "the row has %d cells, and the header only %d", r->csv.count,
                       r->columns);
    for (int i = 0; i < r->csv.count; i++) {
        char text[GT_FIELD_TEXT_SIZE];
        const char *cell = as_digits(r->csv.cells[i], text);
        if (*cell && r->fields[i])
            GT_TRY(gt_field_parse(r->fields[i], cell, &problem));
        if (*cell && i == r->count_column && (!gt_parse_integer(cell, &count) || count < 0))
            return GT_FAIL(GT_BAD_FILE, "count is '%.40s'; use a whole number from 0", cell);
    }
    for (const char *const *name = required; *name; name++)
        if (gt_field_get(gt_field_find(*name), &problem) == GT_DEFAULT)
            return GT_FAIL(GT_BAD_FILE, "%s is empty", *name);
    GT_TRY(gt_problem_normalize(&problem, &problem));
    return gt_workload_add(workload, &problem, count);
}

/* Files that were joined end to end repeat their header. */
static bool is_header(const gt_csv *csv)
{
    for (const char *const *name = required; *name; name++)
        if (gt_find_word(csv->cells, *name) < 0)
            return false;
    return true;
}

static gt_status read_rows(reader *r, const gt_problem *defaults, gt_workload *workload)
{
    while (r->csv.count) {
        if ((is_header(&r->csv) ? read_header(r) : read_row(r, *defaults, workload)) != GT_OK)
            return GT_FAIL(GT_BAD_FILE, "%s:%ld: %s", r->csv.name, r->csv.line, gt_last_message());
        GT_TRY(gt_csv_next(&r->csv));
    }
    return GT_OK;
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
        "%s:1: not a cuBLASLt log or a TunableOp file, and no header row has the columns m,n,k",
        r->csv.name);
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
