/* GEMMTUNE_RECORD: the problems that this process ran, written as a workload. The record belongs to
 * the process, since all its contexts share the one file. */
#ifndef GT_RECORD_H
#define GT_RECORD_H

#include "problem/problem.h"

typedef struct gt_tally gt_tally;

/* The counter for a problem, which lives as long as the process; NULL if nothing is recorded. */
gt_status gt_record_find(const gt_problem *problem, gt_tally **tally);
void gt_record_run(gt_tally *tally);

/* Rewrites the file. This also happens when the process exits. */
gt_status gt_record_write(void);

#endif
