/* Reads CSV as people and spreadsheets save it, a record at a time, and writes its cells. The
 * caller owns the stream. */
#ifndef GT_CSV_H
#define GT_CSV_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>

enum { GT_CSV_MAX_RECORD = 65536, GT_CSV_MAX_CELLS = 1024, GT_CSV_MAX_TITLE_LINES = 10000 };

#define GT_CSV_SEPARATORS ",;\t| "

/* Starts zeroed but for its stream and name. */
typedef struct gt_csv {
    FILE *stream;
    const char *name;
    long line, lines_read; /* where the record starts, and ends */
    char separator;
    bool keep_comments; /* gt_csv_next() then splits them too, without their # */
    int count;
    const char *cells[GT_CSV_MAX_CELLS + 1]; /* trimmed and unquoted, ending with NULL */
    char record[GT_CSV_MAX_RECORD], text[GT_CSV_MAX_RECORD];
    /* While the header is sought: the record after the lines whose quoted cell runs on into it, or
     * nothing. */
    char wrapped[GT_CSV_MAX_RECORD];
    /* A ring of what has been looked at but not read, since a pipe cannot go back. */
    unsigned char ahead[GT_CSV_MAX_RECORD];
    size_t bytes_read, bytes_seen;
} gt_csv;

/* The length of the mark that makes a line a comment, or 0. */
static inline int gt_csv_comment_mark(const char *line)
{
    return *line == '#';
}

/* Fails with the file's name and the record's line. */
#define GT_CSV_FAIL(csv, format, ...) GT_DAMAGED_AT((csv)->name, (csv)->line, format, __VA_ARGS__)

/* The format of the error for a header that names a column twice. */
#define GT_CSV_TWO_COLUMNS "there are two columns called %s"

/* Reads a line into `record` as it is: a title, a header, or a line of some other format. */
gt_status gt_csv_read_line(gt_csv *csv, bool *ended);

/* A cell of the record, or "" for a column that it lacks. */
static inline const char *gt_csv_cell(const gt_csv *csv, int at)
{
    return at >= 0 && at < csv->count ? csv->cells[at] : "";
}

/* The first cell from that one on which has this name, or -1. */
int gt_csv_column(const gt_csv *csv, const char *name, int from);

/* Some columns, up to but without `end`. */
typedef struct gt_csv_span {
    int first, end;
} gt_csv_span;

/* The same outside some columns. A second of that name is an error. */
gt_status gt_csv_only_column(const gt_csv *csv, gt_csv_span skipped, const char *name, int *at);

/* Fails, without the place, for a record with more cells than its header. */
gt_status gt_csv_check_width(const gt_csv *csv, int columns);

/* Whether the line in `record` has all these columns, and at least `least` in all. If so it is
 * split, and it has shown the separator: a comma, semicolon, tab, bar or spaces. */
bool gt_csv_is_header(gt_csv *csv, const char *const *columns, int least);

/* Reads past any titles to the line that `is_header` accepts. `if_none` is the error otherwise. A
 * header's quoted cell may have line breaks, which count as spaces. One that is not closed before
 * the first row ends with its line. */
gt_status gt_csv_find_header(gt_csv *csv, bool (*is_header)(void *user), void *user,
                             const char *if_none);

/* Moves to the next row that is not empty, a # comment or a ruled line. At the end, count is 0. */
gt_status gt_csv_next(gt_csv *csv);

/* What a reader does with a file's records. Their errors need no place. */
typedef struct gt_csv_reader {
    bool (*is_header)(void *user);
    gt_status (*take_header)(void *user);
    gt_status (*take_row)(void *user);
    /* May forgive a record that take_row() refused, and that is no header either. Or NULL. */
    gt_status (*take_other)(void *user, gt_status refusal);
} gt_csv_reader;

/* Reads from the header that has been found to the end. What is no row may be another header, since
 * files are joined end to end, and a title may look like one. */
gt_status gt_csv_read_rows(gt_csv *csv, const gt_csv_reader *reader, void *user);

/* Reads the number that a cell starts with, and returns what follows. A comma that is still in a
 * cell is a decimal comma. */
const char *gt_csv_number(const char *cell, double *number);
/* Whether the cell is a finite number, and nothing else. */
bool gt_csv_parse_number(const char *cell, double *number);

/* Writes a cell, after a comma unless its column is 0. The caller ends the row. */
void gt_csv_write_cell(FILE *stream, size_t column, const char *text, bool is_number);

#endif
