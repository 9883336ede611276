/* Ranges: one problem at every m, or at every n, between two bounds. */
#ifndef GT_RANGE_H
#define GT_RANGE_H

#include "problem/problem.h"

/* In the problem's normal form. All zero for a problem of one size. */
typedef struct gt_range {
    int64_t from, to;
    int64_t along_n; /* 1 where n varies, 0 where m does */
} gt_range;

static inline bool gt_is_range(gt_range range)
{
    return range.to > 0;
}

/* The side of the problem that varies. */
static inline int64_t gt_range_size(gt_range range, const gt_problem *problem)
{
    return range.along_n ? problem->n : problem->m;
}

/* The problem at another size of that side. Leading dimensions and strides that were dense stay
 * dense, and the others stay as they are. Fails where one of those is then too small. */
gt_status gt_range_problem(gt_range range, const gt_problem *problem, int64_t size,
                           gt_problem *resized);

#endif
