/* What the columns of a workload's CSV mean: under our names, under those that people commonly
 * give them, and as rocBLAS, hipBLASLt and CUTLASS print them. */
#ifndef GT_WORKLOAD_COLUMNS_H
#define GT_WORKLOAD_COLUMNS_H

#include "base/csv.h"
#include "base/text.h"
#include "problem/workload.h"

typedef struct gt_column {
    const struct gt_heading *heading;              /* NULL for a column that is ignored */
    const gt_field *field;                         /* that it sets, if it is one */
    bool understood;                               /* in some row */
    char name[GT_WORD_SIZE], misfit[GT_WORD_SIZE]; /* a cell that was not */
} gt_column;

typedef struct gt_columns {
    gt_column all[GT_CSV_MAX_CELLS];
    int count;
    unsigned dialect;    /* whose output this is; 0 for nobody's that we know */
    char thousands_mark; /* see gt_spelled_number() */
} gt_columns;

gt_status gt_columns_read_header(gt_columns *columns, const char *const *cells);

/* Reads a row onto the item's defaults, and leaves it as written, not in normal form. Gives
 * GT_UNSUPPORTED for a sound row that we cannot run. */
gt_status gt_columns_read_row(gt_columns *columns, const char *const *cells,
                              gt_workload_item *item);

/* Notes in the workload which columns were ignored, and which were read under another name. */
void gt_columns_note(const gt_columns *columns, gt_workload *workload);

#endif
