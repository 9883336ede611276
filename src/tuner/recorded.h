/* A recorded space: a CSV with a row for each valid config, a column for each parameter, and its
 * `time`. It owns its rows. */
#ifndef RECORDED_H
#define RECORDED_H

#include "base/error.h"
#include "search/search.h"

#include <stdio.h>

enum { RECORDED_MAX_ROWS = 4 << 20 };

typedef struct recorded_row {
    search_point point;
    double time; /* INFINITY where the config failed */
} recorded_row;

/* Starts zeroed. */
typedef struct recorded {
    search_space space;
    recorded_row *rows; /* sorted by point */
    int count;
    double optimum;
} recorded;

/* The caller frees the rows in any case. */
gt_status recorded_read(void *space, FILE *stream, const char *name);

typedef struct recorded_score {
    int trials;
    double best;
    double slowest_proposal; /* seconds */
} recorded_score;

/* Lets a strategy search the space, with `jobs` proposals in flight, of which it is told the oldest
 * first. False if memory runs out. */
bool recorded_replay(const recorded *space, int strategy, uint64_t seed, int trials, int jobs,
                     recorded_score *score);

#endif
