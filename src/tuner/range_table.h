/* A range's table: sizes, the configs that could run at each, and what is known of their times. It
 * decides which sizes to measure and which kernels to keep, and runs nothing itself. */
#ifndef RANGE_TABLE_H
#define RANGE_TABLE_H

#include "problem/range.h"
#include "template/gemm.h"
#include "template/recipe.h"
#include "tuner/space.h"

#include <math.h>

enum { RANGE_MAX_KERNELS = 12, MAX_SIZES = 96, MAX_CELLS = 320 };
/* A table's first rows are the range's ends, which are done however late it is. */
enum { END_ROWS = 2 };

static inline bool is_end_row(int row)
{
    return row < END_ROWS;
}
enum { MAX_CANDIDATES = 64, MAX_KERNEL_SETS = 512 };

/* Until a template has been timed, its estimates may be this many times too high. */
#define TEMPLATE_DOUBT 3.0

/* The kernels of a config's launches. */
typedef struct kernel_set {
    gt_hash hash, launches[GT_MAX_LAUNCHES];
    int count;
    bool chosen, failed;
} kernel_set;

/* A config at a size. */
typedef struct table_cell {
    gt_config config;
    int set;
    double estimate;
    double seconds; /* as measured; 0 until then, and infinite if it failed */
} table_cell;

typedef struct table_row {
    int64_t size;
    gt_problem problem;
    gt_inputs inputs; /* as it is timed */
    table_cell cells[MAX_CELLS];
    int count, candidates_seen;
    first_choice current;
    double vendor_seconds; /* or 0 */
    int winner;            /* the set that won its finals, or -1 */
    bool is_settled;       /* it has an entry to save */
    bool is_close;         /* to the vendor's time, or behind it */
} table_row;

/* Starts zeroed but for its first four fields. */
typedef struct range_table {
    gt_range range;
    gt_problem problem;
    const gt_device_info *device;
    bool refines; /* whether a candidate's uncompiled parameters may change with the size */
    table_row rows[MAX_SIZES]; /* in the order added, so the first few span the range */
    int count;
    gt_config candidates[MAX_CANDIDATES]; /* configs to try in every row */
    int candidate_count;
    kernel_set sets[MAX_KERNEL_SETS];
    int set_count;
} range_table;

/* Adds a row where one is most needed. NULL if they are dense enough. */
table_row *table_add_row(range_table *table);

/* Whether the rows that are settled leave no wide gap. */
bool table_is_covered(const range_table *table);

/* Unless it is there already, or there is no room. */
void table_add_candidate(range_table *table, const gt_config *config);

/* Gives a row its cells for the candidates that it has not seen. */
void table_fill_row(range_table *table, table_row *row);

/* A config's cell, which is added if it is new. NULL if it is not valid there, or has no room. */
table_cell *table_add_cell(range_table *table, table_row *row, const gt_config *config);

/* Whether it has failed here, or its kernels at any size. */
static inline bool table_cell_has_failed(const range_table *table, const table_cell *cell)
{
    return isinf(cell->seconds) || table->sets[cell->set].failed;
}

/* Adds the configs that have a cell's kernels, and differ from it by one step of one parameter
 * other than `except`. */
void table_add_neighbours(range_table *table, table_row *row, const table_cell *cell, int except);

/* Takes the estimates again, after their constants have changed. */
void table_estimate(table_row *row);

/* Each cell's time: as measured, or else its estimate, corrected by the nearest measurement. */
void table_predict(const range_table *table, const table_row *row, double *seconds);

/* The cell with the least of those times, which it then makes infinite; or NULL. */
table_cell *table_take_fastest(table_row *row, double *seconds, double *taken);

/* NULL if none has been measured. */
table_cell *table_fastest_measured(const range_table *table, table_row *row, bool only_chosen);

/* Chooses the sets that serve all the rows best, with at most so many kernels among them. */
gt_status table_choose(range_table *table, int most_kernels);

/* How many distinct kernels the chosen sets have. */
int table_kernel_count(const range_table *table);

#endif
