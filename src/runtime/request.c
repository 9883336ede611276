/* Reads what callers give: their structs, whichever header they were built with, and requests. */
#include "runtime/runtime.h"

#include "base/numbers.h"

#include <string.h>

/* A struct of the first release ends where `first_added` begins. What an older header lacks becomes
 * zero, and what a newer one adds must still be zero. */
static gt_status read_struct(const void *given, size_t first_added, void *copy, size_t known,
                             const char *name)
{
    enum { LARGEST = 4096 };
    if (!given)
        return GT_INVALID("the %s is NULL", name);
    size_t size = *(const size_t *)given;
    if (size < first_added || size > LARGEST)
        return GT_INVALID("the %s has a size of %zu; start from its _INIT macro", name, size);
    for (size_t i = known; i < size; i++)
        if (((const char *)given)[i])
            return GT_FAIL(GT_UNSUPPORTED, "the %s uses a field that is newer than this library",
                           name);
    memset(copy, 0, known);
    memcpy(copy, given, size < known ? size : known);
    *(size_t *)copy = known;
    return GT_OK;
}

gt_status gt_read_problem(const gt_problem *given, gt_problem *problem)
{
    return read_struct(given, offsetof(gt_problem, ldd), problem, sizeof *problem, "gt_problem");
}

gt_status gt_read_operands(const gt_operands *given, gt_operands *operands)
{
    return read_struct(given, offsetof(gt_operands, d), operands, sizeof *operands, "gt_operands");
}

gt_status gt_read_weights(const gt_weights *given, gt_weights *weights)
{
    return read_struct(given, sizeof *weights, weights, sizeof *weights, "gt_weights");
}

gt_status gt_read_plan_options(const gt_plan_options *given, gt_plan_options *options)
{
    static const gt_plan_options defaults = GT_PLAN_OPTIONS_INIT;
    GT_TRY(read_struct(given ? given : &defaults, offsetof(gt_plan_options, no_self_test), options,
                       sizeof *options, "gt_plan_options"));
    if (options->worst_match < GT_MATCH_EXACT || options->worst_match > GT_MATCH_DEFAULT)
        return GT_INVALID("worst_match is not a gt_match");
    return GT_OK;
}

static gt_status read_like(const gt_context *context, const gt_plan *like, gt_request *request)
{
    if (like->context != context || like->problem.dtype != request->problem.dtype)
        return GT_INVALID("the plan to be like has another context or dtype");
    request->choice = gt_choice_lend((gt_choice){.config = like->config, .match = like->match});
    return GT_OK;
}

gt_status gt_request_read(gt_context *context, const gt_problem *problem, const gt_choice *choice,
                          const gt_plan_options *options, gt_request *request)
{
    GT_REQUIRE(context);
    *request = (gt_request){0};
    GT_TRY(gt_read_problem(problem, &request->problem));
    GT_TRY(gt_read_plan_options(options, &request->options));
    request->swapped = gt_is_swapped(&request->problem);
    GT_TRY(gt_problem_normalize(&request->problem, &request->problem));
    if (choice)
        request->choice = (gt_choice){.config = choice->config, .match = choice->match};
    const gt_plan *like = request->options.like;
    request->options.like = NULL;
    return like ? read_like(context, like, request) : GT_OK;
}
