/* Workloads: distinct problems in the order first seen, and how often each runs. */
#ifndef GT_WORKLOAD_H
#define GT_WORKLOAD_H

#include "problem/range.h"

#include <stdio.h>

enum { GT_WORKLOAD_MAX_PROBLEMS = 100000, GT_WORKLOAD_MAX_REASONS = 16 };

typedef struct gt_workload_item {
    gt_problem problem;
    int64_t count;
    gt_range range; /* if it is one, the problem is at its upper end */
} gt_workload_item;

/* Rows or logged calls that were left out, for one reason. */
typedef struct gt_skipped {
    char reason[160];
    int64_t count;
    long line; /* of the first */
} gt_skipped;

/* "a, b, c", ending with dots once it is full. */
typedef struct gt_names {
    char text[400];
} gt_names;

/* What a user must hear about the file that was read last. */
typedef struct gt_workload_notes {
    bool is_log;
    gt_names ignored, renamed;                   /* columns */
    gt_skipped skipped[GT_WORKLOAD_MAX_REASONS]; /* the last holds all further reasons */
} gt_workload_notes;

/* Starts zeroed. */
typedef struct gt_workload {
    gt_workload_item *items;
    int count;
    int *slots; /* a hash table of item numbers, from 1 */
    gt_workload_notes notes;
} gt_workload;

/* Adds a problem in normal form; equal problems merge. */
gt_status gt_workload_add(gt_workload *workload, const gt_problem *problem, int64_t count);
gt_status gt_workload_add_item(gt_workload *workload, const gt_workload_item *item);
/* The same for one as a user wrote it, which is brought to normal form in place. */
gt_status gt_workload_add_as_given(gt_workload *workload, gt_workload_item *item);
void gt_workload_free(gt_workload *workload);

/* Adds another workload's items, each problem with a D as its in-place twin. */
gt_status gt_workload_add_in_place(gt_workload *workload, const gt_workload *other);

/* Adds some of a range's problems. The usual one takes its sample sizes, which share its count. */
typedef gt_status gt_sampler(void *user, const gt_workload_item *range, gt_workload *workload);
gt_sampler gt_usual_sampler;

/* Adds another workload's items, each range as a sampler's problems. */
gt_status gt_workload_add_samples(gt_workload *workload, const gt_workload *other,
                                  gt_sampler *sampler, void *user);

/* Adds another workload's items, with problems that differ only in m, or only in n, as one range
 * where there are many of them. */
gt_status gt_workload_add_ranges(gt_workload *workload, const gt_workload *other);

/* The index of the item with this one's problem and range, or -1. */
int gt_workload_find(const gt_workload *workload, const gt_workload_item *item);

/* Adds a CSV, a cuBLASLt log or a PyTorch TunableOp file, which it tells apart by content, in
 * constant memory. `defaults` gives the fields that a CSV has no column for. There are `count`
 * workloads, each with its defaults. The first alone gets the notes, and what they all agree on. */
gt_status gt_workload_read(gt_workload *workloads, FILE *stream, const char *name,
                           const gt_problem *defaults, int count);

/* ---- Writing ---- */

/* Takes one cell of a row. Its text lasts only for the call. */
typedef void gt_cell_taker(void *user, const char *name, const char *text, bool is_number);

/* Gives a problem's fields as cells. The released ones lead a row and the `later` ones end it, so
 * that no released column ever moves. The range may be none. */
void gt_problem_cells(const gt_problem *problem, gt_range range, bool later, gt_cell_taker *take,
                      void *user);

/* Gives a whole row of a workload. */
void gt_workload_cells(const gt_workload_item *item, gt_cell_taker *take, void *user);

/* A gt_printer of a workload as a CSV. */
gt_status gt_workload_print(FILE *stream, const void *workload);

/* ---- For the readers ---- */

/* A sound row or call that we cannot run. */
#define CANNOT(...) GT_FAIL(GT_UNSUPPORTED, __VA_ARGS__)

/* Whether a line is one of a log. */
bool gt_is_logged(const char *text);
/* Adds the calls on one line of a log, or counts them as skipped, and may cut that line up. Other
 * lines are left alone. */
gt_status gt_workload_add_logged(gt_workload *workload, char *text, long line);

void gt_workload_skip(gt_workload *workload, long line, const char *reason);

/* Adds a name unless it is there. */
void gt_names_add(gt_names *names, const char *name);

#endif
