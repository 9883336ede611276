/* Workloads: distinct problems in the order first seen, and how often each runs. */
#ifndef GT_WORKLOAD_H
#define GT_WORKLOAD_H

#include "problem/problem.h"

#include <stdio.h>

enum { GT_WORKLOAD_MAX_PROBLEMS = 100000 };

typedef struct gt_workload_item {
    gt_problem problem;
    int64_t count;
} gt_workload_item;

/* Starts zeroed. */
typedef struct gt_workload {
    gt_workload_item *items;
    int count;
    int *slots; /* a hash table of item numbers, from 1 */
} gt_workload;

/* Adds a problem in normal form; equal problems merge. */
gt_status gt_workload_add(gt_workload *workload, const gt_problem *problem, int64_t count);
void gt_workload_free(gt_workload *workload);

/* Adds the rows of a CSV file. `defaults` gives the fields that it has no column for. */
gt_status gt_workload_read_csv(gt_workload *workload, FILE *stream, const char *name,
                               const gt_problem *defaults);

#endif
