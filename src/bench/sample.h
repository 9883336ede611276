/* The sizes at which a range is benched. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "problem/workload.h"

/* Adds a workload's problems to another, each range at `count` different sizes in rising order, or
 * at all if it has no more. Each size is drawn from its own part of the range, and the parts are
 * equal on a log scale, so small sizes count as much as large ones. */
gt_status sample_ranges(const gt_workload *workload, int64_t count, uint64_t seed,
                        gt_workload *sampled);

#endif
