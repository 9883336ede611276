/* Packs an application's 4-bit weights. Today every device has the same form. */
#include "runtime/runtime.h"

#include "problem/weights.h"

static gt_status read_packed(const gt_context *context, const gt_problem *given,
                             gt_problem *problem, size_t *size)
{
    GT_REQUIRE(context);
    GT_TRY(gt_read_problem(given, problem));
    problem->batch = 1;
    GT_TRY(gt_problem_normalize(problem, problem));
    if (!problem->weights)
        return GT_INVALID("only weights of int4 or mxfp4 are packed");
    *size = (size_t)gt_matrix_bytes(gt_problem_matrix(problem, GT_B));
    return GT_OK;
}

gt_status gt_packed_size(gt_context *context, const gt_problem *given, size_t *size)
{
    gt_problem problem;
    GT_REQUIRE(size);
    return read_packed(context, given, &problem, size);
}

gt_status gt_pack_weights(gt_context *context, const gt_problem *given_problem,
                          const gt_weights *given, void *packed, size_t size)
{
    gt_problem problem;
    gt_weights weights;
    size_t needed;
    GT_TRY(read_packed(context, given_problem, &problem, &needed));
    GT_TRY(gt_read_weights(given, &weights));
    if (!needed)
        return GT_OK;
    GT_REQUIRE(packed);
    GT_REQUIRE(weights.values);
    GT_REQUIRE(weights.scales);
    if (size < needed)
        return GT_INVALID("size is %zu, and the packed weights need %zu bytes", size, needed);
    return gt_weights_pack(&problem, problem.n * gt_problem_matrix(&problem, GT_B).count, &weights,
                           packed);
}
