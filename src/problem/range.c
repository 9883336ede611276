#include "problem/range.h"

gt_status gt_range_problem(gt_range range, const gt_problem *problem, int64_t size,
                           gt_problem *resized)
{
    gt_problem wanted = *problem, dense = GT_PROBLEM_INIT(problem->dtype, 0, 0, 0);
    for (const gt_field *field = gt_fields; field < gt_fields + GT_FIELD_COUNT; field++)
        if (field->is_size && gt_field_get(field, &dense) == GT_DEFAULT &&
            gt_field_is_default(field, problem))
            *(int64_t *)((char *)&wanted + field->offset) = GT_DEFAULT;
    *(range.along_n ? &wanted.n : &wanted.m) = size;
    return gt_problem_normalize(&wanted, resized);
}
