/* Reads workload files: the rows of a CSV here, and logs through workload_log.c. */
#include "problem/workload.h"

#include "problem/spelling.h"
#include "problem/workload_columns.h"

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
    gt_columns columns;
    int size_columns[SIZES];
    sums all, since_total;
    bool is_stray, is_total; /* the record */
    const gt_problem *defaults;
    gt_workload *workload;
    int count; /* of those two */
} reader;

static gt_status read_header(void *user)
{
    reader *r = user;
    gt_columns_note(&r->columns, r->workload);
    r->all = r->since_total = (sums){0};
    for (int i = 0; i < SIZES; i++)
        r->size_columns[i] = gt_csv_column(&r->csv, required[i], 0);
    return gt_columns_read_header(&r->columns, r->csv.cells);
}

static const char *size_cell(const reader *r, int size)
{
    return gt_csv_cell(&r->csv, r->size_columns[size]);
}

static int count_sizes(const reader *r)
{
    int count = 0;
    for (int i = 0; i < SIZES; i++)
        count += strspn(size_cell(r, i), "0123456789") > 0;
    return count;
}

/* Whether each size in the row is its column's sum, or no number at all. */
static bool holds_sums(const reader *r, const sums *of)
{
    for (int i = 0; i < SIZES; i++) {
        char text[GT_FIELD_TEXT_SIZE], mark = r->columns.thousands_mark;
        const char *cell = size_cell(r, i);
        int64_t size;
        if (strpbrk(cell, "0123456789") &&
            (gt_spelled_number(required[i], &cell, &mark, text) != GT_OK ||
             !gt_parse_integer(cell, &size) || of->rows < 2 || (uint64_t)size != of->sizes[i]))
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

static gt_status skip(reader *r, const char *reason)
{
    gt_workload_skip(r->workload, r->csv.line, reason);
    return GT_OK;
}

/* `first` is what the row gave with the first defaults. */
static gt_status read_row_for(reader *r, int which, gt_problem *first)
{
    gt_workload_item item = {.problem = r->defaults[which], .count = 1};
    gt_status status = gt_columns_read_row(&r->columns, r->csv.cells, &item);
    if (status != GT_OK && status != GT_UNSUPPORTED)
        return status;
    if (which == 0) {
        *first = item.problem;
        add_sizes(&r->all, first);
        add_sizes(&r->since_total, first);
    } else if (gt_problem_compare(first, &item.problem) == 0) {
        return GT_OK;
    }
    GT_TRY(status);
    return gt_workload_add_as_given(&r->workload[which], &item);
}

static gt_status read_row(reader *r)
{
    gt_problem first;
    GT_TRY(gt_csv_check_width(&r->csv, r->columns.count));
    bool was_skipped = false;
    for (int i = 0; i < r->count; i++) {
        gt_status status = read_row_for(r, i, &first);
        if (status != GT_UNSUPPORTED)
            GT_TRY(status);
        else if (!was_skipped)
            skip(r, gt_last_message());
        was_skipped |= status == GT_UNSUPPORTED;
    }
    return GT_OK;
}

/* "#1 qkv" in a column of labels is a name. Any other row that begins so may be switched off. */
static gt_status read_commented(reader *r)
{
    const char *label = r->csv.record + gt_csv_comment_mark(r->csv.record);
    size_t digits = strspn(label, "0123456789");
    if (digits && r->csv.count && r->csv.cells[0][digits] && !r->columns.all[0].heading &&
        count_sizes(r) == SIZES)
        return read_row(r);
    return count_sizes(r) >= SIZES - 1 ? skip(r, "it begins with #") : GT_OK;
}

static gt_status read_record(void *user)
{
    reader *r = user;
    r->is_stray = r->is_total = false;
    if (gt_csv_comment_mark(r->csv.record))
        return read_commented(r);
    r->is_stray = r->columns.dialect && count_sizes(r) == 0;
    r->is_total = !r->is_stray && is_total(r);
    return r->is_total ? GT_NO_MATCH : read_row(r);
}

static bool is_header(void *user)
{
    return gt_csv_is_header(&((reader *)user)->csv, required, 0);
}

/* The vendors' tools print other text between their rows. */
static gt_status read_other(void *user, gt_status refusal)
{
    reader *r = user;
    if (r->is_total)
        r->since_total = (sums){0};
    return r->is_total   ? skip(r, "it is a total")
           : r->is_stray ? skip(r, "it has no sizes")
                         : refusal;
}

static gt_status read_rows(reader *r)
{
    GT_TRY(gt_csv_read_rows(&r->csv,
                            &(gt_csv_reader){is_header, read_header, read_record, read_other}, r));
    gt_columns_note(&r->columns, r->workload);
    return GT_OK;
}

static gt_status read_log(reader *r)
{
    r->workload->notes.is_log = true;
    for (bool ended = false; !ended;) {
        if (gt_workload_add_logged(r->workload, r->csv.record, r->csv.line) != GT_OK)
            return GT_CSV_FAIL(&r->csv, "%s", gt_last_message());
        GT_TRY(gt_csv_read_line(&r->csv, &ended));
    }
    return GT_OK;
}

/* A header makes the file a CSV, and a line of a log makes it a log, whatever else is in it. */
static bool shows_its_kind(void *csv)
{
    return gt_is_logged(((gt_csv *)csv)->record) || gt_csv_is_header(csv, required, 0);
}

static gt_status read_any(reader *r)
{
    GT_TRY(gt_csv_find_header(
        &r->csv, shows_its_kind, &r->csv,
        "not a cuBLASLt log or a TunableOp file, and no header row has the columns m,n,k"));
    return gt_is_logged(r->csv.record) ? read_log(r) : read_rows(r);
}

gt_status gt_workload_read(gt_workload *workloads, FILE *stream, const char *name,
                           const gt_problem *defaults, int count)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return GT_NO_MEMORY;
    r->csv.stream = stream;
    r->csv.name = name;
    r->csv.keep_comments = true;
    r->defaults = defaults;
    r->workload = workloads;
    r->count = count;
    workloads->notes = (gt_workload_notes){0};
    gt_status status = read_any(r);
    free(r);
    return status;
}
