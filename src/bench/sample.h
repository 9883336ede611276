/* The sizes at which a range is benched. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "problem/workload.h"

typedef struct size_draws {
    int64_t count;
    uint64_t random;
} size_draws;

/* Given size_draws, takes so many different sizes in rising order, or all if the range has no more.
 * Each is drawn from its own part of the range, and the parts are equal on a log scale, so small
 * sizes count as much as large ones. */
gt_sampler draw_sizes;

#endif
