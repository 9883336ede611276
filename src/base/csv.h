/* Reads CSV as people and spreadsheets save it, a record at a time. The caller owns the stream. */
#ifndef GT_CSV_H
#define GT_CSV_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>

enum { GT_CSV_MAX_RECORD = 65536, GT_CSV_MAX_CELLS = 1024 };

/* Starts zeroed but for its stream and name. */
typedef struct gt_csv {
    FILE *stream;
    const char *name;
    long line, lines_read; /* where the record starts, and ends */
    char separator;
    int count;
    const char *cells[GT_CSV_MAX_CELLS + 1]; /* trimmed and unquoted, ending with NULL */
    char record[GT_CSV_MAX_RECORD], text[GT_CSV_MAX_RECORD];
} gt_csv;

/* Passes any titles, and stops on the first row that has all these columns, and at least `least` in
 * all. That row also shows the separator: a comma, semicolon, tab, bar or spaces. */
gt_status gt_csv_find_header(gt_csv *csv, const char *const *columns, int least);

/* Moves to the next row that is neither empty nor a # comment. At the end, count is 0. */
gt_status gt_csv_next(gt_csv *csv);

#endif
