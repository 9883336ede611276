/* A recorded space: a CSV with a row for each valid config, a column for each parameter, and its
 * `time`. It owns its rows. */
#ifndef RECORDED_H
#define RECORDED_H

#include "base/error.h"
#include "search/search.h"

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
gt_status recorded_read(recorded *space, const char *path);

/* NULL for a point that is not valid. */
const recorded_row *recorded_find(const recorded *space, const search_point *point);

#endif
