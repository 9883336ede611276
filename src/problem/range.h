/* Ranges: one problem at every m, or at every n, between two bounds. */
#ifndef GT_RANGE_H
#define GT_RANGE_H

#include "problem/problem.h"

enum { GT_RANGE_TEXT_SIZE = 2 * GT_FIELD_TEXT_SIZE };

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

/* Its sizes are the multiples of this. */
static inline int64_t gt_range_step(gt_range range, const gt_problem *problem)
{
    return range.along_n ? gt_column_step(problem) : 1;
}

/* Whether that side is within the range. */
static inline bool gt_range_spans(gt_range range, const gt_problem *problem)
{
    int64_t size = gt_range_size(range, problem);
    return gt_is_range(range) && size >= range.from && size <= range.to;
}

/* The problem at another size of that side. Leading dimensions and strides that were dense stay
 * dense, and the others stay as they are. Fails where one of those is then too small. */
gt_status gt_range_problem(gt_range range, const gt_problem *problem, int64_t size,
                           gt_problem *resized);

/* Whether `other` is the range's problem at one of its sizes. */
bool gt_range_contains(gt_range range, const gt_problem *problem, const gt_problem *other);

/* Whether two problems are parts of ranges, and the first's lies within the second's. */
bool gt_range_is_within(gt_range inner, const gt_problem *a, gt_range outer, const gt_problem *b);

/* The field of that side, and its value as text: "1..8192". */
const gt_field *gt_range_field(gt_range range);
const char *gt_range_bounds(gt_range range, char text[GT_RANGE_TEXT_SIZE]);

static inline bool gt_range_varies(gt_range range, const gt_field *field)
{
    return gt_is_range(range) && field == gt_range_field(range);
}

/* As gt_field_format(), with the bounds for the field that varies. */
const char *gt_range_format(gt_range range, const gt_field *field, const gt_problem *problem,
                            char text[GT_RANGE_TEXT_SIZE]);

/* As gt_problem_text(), with any range in its side's place: "bf16 1..8192x4096x4096 nt". */
const char *gt_range_text(gt_range range, const gt_problem *problem,
                          char text[GT_PROBLEM_TEXT_SIZE]);

/* Whether it has a range's dots, be it a good range or not. */
bool gt_looks_like_range(const char *text);

/* As gt_field_parse(), but m or n may also be a range, which leaves the field at its upper end.
 * `range` starts zeroed, and is in the caller's layout until gt_range_normalize(). */
gt_status gt_range_parse(const gt_field *field, const char *text, gt_problem *problem,
                         gt_range *range);
gt_status gt_range_normalize(gt_range *range, gt_problem *problem);

/* Steps through the sizes that stand for a range, from 0 and back to 0: its ends, each power of
 * two, and a ragged size between each two of those. */
int64_t gt_range_next_sample(gt_range range, int64_t step, int64_t size);

#endif
