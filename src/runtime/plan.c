/* Makes plans. */
#include "runtime/runtime.h"

#include "base/numbers.h"
#include "runtime/record.h"

#include <stdlib.h>
#include <string.h>

/* Too large for the small stacks that some applications give their threads. */
typedef struct planner {
    gt_choices choices;
    gt_recipe recipe;
} planner;

static gt_status build(gt_context *context, const gt_problem *problem, const gt_config *config,
                       const gt_plan_options *options, gt_recipe *recipe, gt_launches *launches)
{
    gt_inputs inputs;
    gt_gemm_inputs(problem, &context->device.info, &inputs);
    if (options->max_workspace < (size_t)inputs.max_workspace)
        inputs.max_workspace = (int64_t)options->max_workspace;
    GT_TRY(gt_recipe_make(config, &inputs, recipe));
    GT_TRY(gt_kernels_bind(&context->kernels, recipe, !options->no_compile));
    size_t size = (size_t)recipe->launch_count * sizeof *launches->all;
    *launches = (gt_launches){malloc(size + 1), recipe->launch_count};
    if (!launches->all)
        return GT_NO_MEMORY;
    memcpy(launches->all, recipe->launches, size);
    return GT_OK;
}

static gt_status take(gt_plan *plan, const gt_choice *choice, const char *reason,
                      const gt_plan_options *options, gt_recipe *recipe)
{
    char params[GT_CONFIG_TEXT_SIZE];
    if (!gt_problem_is_empty(&plan->problem)) {
        GT_TRY(
            build(plan->context, &plan->problem, &choice->config, options, recipe, &plan->product));
        plan->bytes[GT_WORKSPACE] = plan->workspace = (size_t)recipe->workspace;
    }
    plan->config = choice->config;
    plan->match = choice->match;
    plan->params = strdup(gt_config_text(&choice->config, params));
    plan->reason = strdup(reason);
    return plan->params && plan->reason ? GT_OK : GT_NO_MEMORY;
}

/* Takes the best choice whose kernels can be had. */
static gt_status take_best(gt_plan *plan, const gt_plan_options *options, planner *p)
{
    char reason[GT_MESSAGE_SIZE], first_failure[GT_MESSAGE_SIZE];
    gt_status first_status = GT_OK;
    bool needs_no_tuning = gt_problem_is_empty(&plan->problem) || plan->problem.k == 0;
    GT_TRY(gt_select(&plan->context->catalog, &plan->problem, options->max_workspace, &p->choices));
    for (const gt_choice *choice = p->choices.all; choice < p->choices.all + p->choices.count;
         choice++) {
        if (choice->match > options->worst_match && !needs_no_tuning)
            continue;
        gt_choice_reason(choice, reason);
        if (first_status != GT_OK)
            snprintf(reason, sizeof reason, "the best that could be loaded (%.900s)",
                     first_failure);
        gt_status status = take(plan, choice, reason, options, &p->recipe);
        if (status == GT_OK || plan->product.all)
            return status;
        gt_log_say(&plan->context->catalog.log,
                   choice->match == GT_MATCH_EXACT ? GT_LOG_WARNING : GT_LOG_INFO,
                   "%s (%s) is passed over: %s", choice->config.family->name,
                   gt_match_name(choice->match), gt_last_message());
        if (first_status == GT_OK) {
            first_status = status;
            snprintf(first_failure, sizeof first_failure, "%s", gt_last_message());
        }
    }
    if (first_status != GT_OK)
        return GT_FAIL(first_status, "%s", first_failure);
    return GT_FAIL(
        GT_NO_MATCH, "the best match is %s, and the worst allowed is %s; tune this problem",
        gt_match_name(p->choices.all[0].match), gt_match_name((gt_match)options->worst_match));
}

static gt_status add_scaling(gt_plan *plan, const gt_plan_options *options, planner *p)
{
    gt_problem without_product = plan->problem;
    without_product.k = 0;
    if (gt_problem_is_empty(&plan->problem))
        return GT_OK;
    GT_TRY(gt_select(&plan->context->catalog, &without_product, 0, &p->choices));
    return build(plan->context, &without_product, &p->choices.all[0].config, options, &p->recipe,
                 &plan->scaling);
}

static void note_buffers(gt_plan *plan)
{
    const gt_problem *problem = &plan->problem;
    for (gt_operand operand = GT_A; operand <= GT_C; operand++) {
        plan->bytes[operand] = (size_t)gt_matrix_bytes(gt_problem_matrix(problem, operand));
        plan->aligns[operand] = problem->align;
    }
    plan->aligns[GT_BIAS] = gt_dtype_align(problem->out);
    plan->aligns[GT_C] = gt_max(problem->align, plan->aligns[GT_BIAS]);
    plan->bytes[GT_BIAS] =
        problem->epilogue ? (size_t)(problem->n * gt_dtypes[problem->out].size) : 0;
    plan->bytes[GT_SCALE_A] = plan->bytes[GT_SCALE_B] = sizeof(float);
    plan->aligns[GT_SCALE_A] = plan->aligns[GT_SCALE_B] = sizeof(float);
    plan->aligns[GT_WORKSPACE] = 16;
}

static gt_status fill(gt_plan *plan, const gt_choice *given, const gt_plan_options *options,
                      planner *p)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_context *context = plan->context;
    gt_context_ready(context);
    note_buffers(plan);
    GT_TRY(given && plan->problem.k
               ? take(plan, given, "the config that was asked for", options, &p->recipe)
               : take_best(plan, options, p));
    GT_TRY(add_scaling(plan, options, p));
    if (context->recording && gt_record_find(&plan->problem, &plan->tally) != GT_OK)
        gt_log_say(&context->catalog.log, GT_LOG_WARNING, "%s", gt_last_message());
    gt_log_say(&context->catalog.log, GT_LOG_INFO, "%s: %s %s: %s, %s",
               gt_problem_text(&plan->problem, text), plan->config.family->name, plan->params,
               gt_match_name(plan->match), plan->reason);
    return GT_OK;
}

static gt_status create(gt_context *context, const gt_problem *problem, const gt_choice *given,
                        const gt_plan_options *options, gt_plan **result)
{
    gt_plan *plan = calloc(1, sizeof *plan);
    planner *p = malloc(sizeof *p);
    gt_status status = plan && p ? gt_problem_normalize(problem, &plan->problem) : GT_NO_MEMORY;
    if (plan)
        atomic_init(&plan->users, 1);
    if (status == GT_OK) {
        plan->context = context;
        plan->swapped = problem->layout == GT_COL_MAJOR;
        pthread_mutex_lock(&context->lock);
        status = fill(plan, given, options, p);
        pthread_mutex_unlock(&context->lock);
    }
    free(p);
    if (status == GT_OK)
        *result = plan;
    else
        gt_plan_free(plan);
    return status;
}

gt_status gt_plan_from_config(gt_context *context, const gt_problem *problem,
                              const gt_config *config, gt_plan **plan)
{
    static const gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    return create(context, problem, &(gt_choice){.config = *config, .match = GT_MATCH_EXACT},
                  &options, plan);
}

gt_status gt_plan_new(gt_context *context, const gt_problem *problem,
                      const gt_plan_options *options, gt_plan **plan)
{
    static const gt_plan_options defaults = GT_PLAN_OPTIONS_INIT;
    GT_REQUIRE(plan);
    *plan = NULL;
    GT_REQUIRE(context);
    options = options ? options : &defaults;
    GT_TRY(gt_check_struct(problem, sizeof *problem, "gt_problem"));
    GT_TRY(gt_check_struct(options, sizeof *options, "gt_plan_options"));
    if (options->worst_match < GT_MATCH_EXACT || options->worst_match > GT_MATCH_DEFAULT)
        return GT_FAIL(GT_INVALID_ARGUMENT, "worst_match is not a gt_match");
    const gt_plan *like = options->like;
    if (!like)
        return create(context, problem, NULL, options, plan);
    if (like->context != context || like->problem.dtype != problem->dtype)
        return GT_FAIL(GT_INVALID_ARGUMENT, "the plan to be like has another context or dtype");
    gt_choice choice = {.config = like->config,
                        .match = (gt_match)gt_max(like->match, GT_MATCH_NEAREST)};
    gt_config_unbake(&choice.config);
    return create(context, problem, &choice, options, plan);
}

void gt_plan_free(gt_plan *plan)
{
    if (!plan || atomic_fetch_sub(&plan->users, 1) > 1)
        return;
    free(plan->product.all);
    free(plan->scaling.all);
    free(plan->params);
    free(plan->reason);
    free(plan);
}

size_t gt_plan_workspace_size(const gt_plan *plan)
{
    return plan ? plan->workspace : 0;
}

gt_match gt_plan_match(const gt_plan *plan)
{
    return plan ? plan->match : GT_MATCH_DEFAULT;
}

const char *gt_plan_template(const gt_plan *plan)
{
    return plan ? plan->config.family->name : "";
}

const char *gt_plan_params(const gt_plan *plan)
{
    return plan ? plan->params : "";
}

const char *gt_plan_reason(const gt_plan *plan)
{
    return plan ? plan->reason : "";
}
