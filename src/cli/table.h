/* Results as a table, CSV or JSON. Cells are added a row at a time, each with its column's name;
 * the first row settles the columns. CSV and JSON are written as the rows end. On stdout they take
 * the place of any progress line. */
#ifndef TABLE_H
#define TABLE_H

#include "base/memory.h"
#include "base/text.h"
#include "cli/options.h"
#include "problem/workload.h"
#include "template/config.h"

enum { MAX_COLUMNS = 128, HEADER_SIZE = MAX_COLUMNS * GT_WORD_SIZE + 1 };

typedef struct cell {
    const char *text;
    bool number;
} cell;

/* Starts zeroed but for its first three fields. */
typedef struct results {
    FILE *stream;
    const char *path; /* for messages; NULL for stdout */
    output_format format;
    char earlier_header[HEADER_SIZE]; /* of a CSV that this one goes on from */
    gt_arena arena;
    char names[MAX_COLUMNS][GT_WORD_SIZE];
    const char *prefixes[MAX_COLUMNS]; /* of the columns that users name */
    int columns, column, rows;
    cell *cells;
    size_t count;
    int error; /* the errno of the first write that failed */
    bool failed, has_problem;
    gt_problem problem; /* the row's */
} results;

void cell_text(results *table, const char *name, const char *text);
void cell_integer(results *table, const char *name, int64_t value);

/* An integer, or empty for NULL, in a column that a user has named. If another column has that
 * name, this one gets the prefix. */
void cell_of_user(results *table, const char *prefix, const char *name, const int64_t *value);

/* The format takes one double. NAN leaves the cell empty. */
void cell_number(results *table, const char *name, const char *format, double value);
/* Empty unless the time is positive. */
void cell_us(results *table, const char *name, double seconds);

/* `estimate_us`, from nanoseconds; empty for GT_NO_ESTIMATE. */
void cell_estimate(results *table, const char *format, int64_t estimate);

/* Billions a second, as in GFLOP/s or GB/s; empty unless the time is positive. */
void cell_rate(results *table, const char *name, double amount, double seconds);

/* One cell in a table, and a cell for each field otherwise. The newer fields end the row, so that
 * released columns keep their places. The range may be none. */
void cells_problem(results *table, const gt_problem *problem);
void cells_range(results *table, gt_range range, const gt_problem *problem);

/* `template` and `params`; empty for a NULL config. A table has only the first, and takes the long
 * parameters last, from cell_params_last(). */
void cells_config(results *table, const gt_config *config);
void cell_params(results *table, const gt_config *config);
void cell_params_last(results *table, const gt_config *config);

/* What one run moves and computes. NAN leaves out the column of that rate. */
typedef struct run_work {
    double bytes, flops;
} run_work;

run_work gemm_work(const gt_problem *problem);

/* `us`, and `gbps` and `gflops`, or for a GEMM only the last; empty unless the time is positive. */
void cells_rates(results *table, run_work work, double seconds);
/* Empty for a kernel that failed. */
void cell_error(results *table, bool passed, double error);

void results_end_row(results *table);

/* Writes what is left, and frees the table. */
gt_status results_finish(results *table);

/* The same for what was printed without a table. A failure names `what`. */
gt_status finish_stdout(const char *what);

/* A CSV in a file, whose path must outlive it. Closing finishes it, if it was ever opened. */
gt_status results_open(results *table, const char *path, bool append);
gt_status results_close(results *table);

/* A whole row for an item of a workload. */
void results_add_item(results *table, const gt_workload_item *item);

#endif
