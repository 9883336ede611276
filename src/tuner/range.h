/* Tunes a range: finds a few kernels that serve all its sizes, and measures them at many. */
#ifndef TUNER_RANGE_H
#define TUNER_RANGE_H

#include "problem/workload.h"
#include "tuner/advice.h"

/* Starts zeroed. The caller frees the winners. */
typedef struct range_outcome {
    winner *winners; /* smallest first */
    int count;
    int kernels;
    /* The winners cover the range. Otherwise they are single problems, and do not name it. */
    bool complete;
    bool failed; /* nothing that was tried works */
    tally tally;
} range_outcome;

/* `item` is the range's number in the journal. */
gt_status range_tune(adviser *adviser, const gt_workload_item *range, int item, double end,
                     range_outcome *outcome);

#endif
