/* Makes plans. */
#include "runtime/runtime.h"

#include "runtime/copy.h"
#include "runtime/invariant.h"
#include "runtime/record.h"
#include "runtime/released.h"

#include <stdlib.h>
#include <string.h>

/* Too large for the small stacks that some applications give their threads. */
typedef struct planner {
    gt_plan *plan;
    const gt_request *request;
    gt_choices choices;
    gt_recipe recipe;
    gt_launch copy;
} planner;

static gt_status admit(gt_context *context, const gt_bound *bound, const gt_plan_options *options,
                       char warning[GT_MESSAGE_SIZE])
{
    bool blindly = options->no_self_test || gt_is_switched_off("GEMMTUNE_SELF_TEST");
    return gt_trust_admit(&context->trust, bound,
                          (blindly ? GT_TRUST_BLINDLY : 0) |
                              (options->no_compile ? GT_TRUST_IMPATIENTLY : 0),
                          warning);
}

/* Gives the recipe kernels that are fit to run. It lets go of the context's lock meanwhile, so the
 * catalog's entries may move. */
static gt_status bind(planner *p, gt_bound bound)
{
    gt_context *context = p->plan->context;
    const gt_plan_options *options = &p->request->options;
    char warning[GT_MESSAGE_SIZE] = "";
    bool may_compile = !options->no_compile && p->recipe.config.template != context->released;
    bound.recipe = &p->recipe;
    pthread_mutex_unlock(&context->lock);
    gt_status status =
        gt_kernels_bind_hashed(&context->kernels, &p->recipe, may_compile, &bound.binaries);
    if (status == GT_OK && context->tests_kernels)
        status = admit(context, &bound, options, warning);
    pthread_mutex_lock(&context->lock);
    if (*warning)
        gt_log_say(&context->catalog.log, GT_LOG_WARNING, "%s", warning);
    return status;
}

static gt_status build(planner *p, const gt_problem *problem, const gt_config *config,
                       gt_launches *launches)
{
    const gt_plan *plan = p->plan;
    gt_inputs inputs;
    gt_gemm_inputs(problem, &plan->context->device.info, &inputs);
    gt_inputs_limit(&inputs, p->request->options.max_workspace);
    GT_TRY(gt_recipe_make(config, &inputs, &p->recipe));
    GT_TRY(bind(p, (gt_bound){.problem = problem, .test = gt_self_test}));
    launches->all = calloc((size_t)p->recipe.launch_count + 1, sizeof *launches->all);
    if (!launches->all)
        return GT_NO_MEMORY;
    if (plan->copies)
        launches->all[launches->count++] = p->copy;
    for (int i = 0; i < p->recipe.launch_count; i++) {
        if (gt_has_d(&plan->problem))
            gt_copy_redirect(&p->recipe.launches[i]);
        launches->all[launches->count++] = p->recipe.launches[i];
    }
    return GT_OK;
}

/* The last resort, where nothing can be compiled. If it fails too, the first failure stands. */
static gt_status build_released(planner *p, gt_status failure, const gt_problem *problem,
                                gt_config *config, gt_launches *launches)
{
    gt_context *context = p->plan->context;
    if (failure != GT_COMPILE_FAILED || !context->kernels.exports)
        return failure;
    gt_failure cause = {0};
    gt_failure_keep(&cause, failure);
    if (!context->released)
        GT_TRY(gt_released_read(&context->catalog.templates, &context->released));
    *config = (gt_config){.template = context->released};
    if (build(p, problem, config, launches) != GT_OK)
        return gt_failure_raise(&cause);
    if (!context->has_warned_of_release)
        gt_log_say(&context->catalog.log, GT_LOG_WARNING,
                   "the export is from release 0.1.0, and only its slow portable kernels suit this "
                   "library; export again");
    context->has_warned_of_release = true;
    return GT_OK;
}

static gt_status note_choice(gt_plan *plan, const gt_choice *choice, const char *reason)
{
    char params[GT_CONFIG_TEXT_SIZE];
    plan->config = choice->config;
    plan->match = choice->match;
    plan->params = strdup(gt_config_text(&choice->config, params));
    plan->reason = strdup(reason);
    return plan->params && plan->reason ? GT_OK : GT_NO_MEMORY;
}

static gt_status take(planner *p, const gt_choice *choice, const char *reason)
{
    gt_plan *plan = p->plan;
    if (!gt_problem_is_empty(&plan->problem)) {
        GT_TRY(build(p, &plan->problem, &choice->config, &plan->product));
        plan->workspace = (size_t)p->recipe.workspace;
    }
    return note_choice(plan, choice, reason);
}

static bool is_allowed(const planner *p, gt_match match)
{
    return match <= p->request->options.worst_match || !gt_problem_multiplies(&p->plan->problem);
}

static gt_status take_released(planner *p, gt_status failure)
{
    gt_plan *plan = p->plan;
    gt_choice choice = {.match = GT_MATCH_DEFAULT};
    if (!is_allowed(p, choice.match) || plan->problem.invariant)
        return failure;
    GT_TRY(build_released(p, failure, &plan->problem, &choice.config, &plan->product));
    return note_choice(plan, &choice, "all that an export of release 0.1.0 has for this library");
}

/* Takes the best choice whose kernels can be had. */
static gt_status take_best(planner *p)
{
    gt_plan *plan = p->plan;
    const gt_plan_options *options = &p->request->options;
    char reason[GT_MESSAGE_SIZE];
    gt_failure first = {0};
    GT_TRY(gt_select(&plan->context->catalog, &plan->problem, options->max_workspace, &p->choices));
    for (const gt_choice *choice = p->choices.all; choice < p->choices.all + p->choices.count;
         choice++) {
        if (!is_allowed(p, choice->match))
            continue;
        /* A choice's entry can be read only until the first kernel is bound. */
        if (first.status == GT_OK)
            gt_choice_reason(choice, reason);
        else
            snprintf(reason, sizeof reason, "the best that could be loaded (%.900s)",
                     first.message);
        gt_status status = take(p, choice, reason);
        if (status == GT_OK || plan->product.all)
            return status;
        gt_log_say(&plan->context->catalog.log,
                   choice->match == GT_MATCH_EXACT ? GT_LOG_WARNING : GT_LOG_INFO,
                   "%s (%s) is passed over: %s", choice->config.template->name,
                   gt_match_name(choice->match), gt_last_message());
        gt_failure_keep(&first, status);
    }
    if (first.status != GT_OK)
        return take_released(p, gt_failure_raise(&first));
    return GT_FAIL(
        GT_NO_MATCH, "the best match is %s, and the worst allowed is %s; tune this problem",
        gt_match_name(p->choices.all[0].match), gt_match_name((gt_match)options->worst_match));
}

static gt_status add_copy(planner *p)
{
    gt_plan *plan = p->plan;
    gt_context *context = plan->context;
    if (!gt_problem_copies_c(&plan->problem))
        return GT_OK;
    if (!context->copy)
        GT_TRY(gt_copy_read(&context->catalog.templates, &context->copy));
    GT_TRY(gt_copy_recipe(context->copy, &plan->problem, &context->device.info, &p->recipe));
    GT_TRY(bind(p, (gt_bound){.problem = &plan->problem, .test = gt_copy_self_test}));
    p->copy = p->recipe.launches[0];
    plan->copies = 1;
    return GT_OK;
}

static gt_status add_scaling(planner *p)
{
    gt_plan *plan = p->plan;
    gt_problem *scaling = &plan->scaling_problem;
    *scaling = plan->problem;
    if (gt_problem_is_empty(scaling))
        return GT_OK;
    GT_TRY(gt_select_scaling(&plan->context->catalog, scaling, &plan->config, &p->choices));
    plan->scaling_config = p->choices.all[0].config;
    gt_status status = build(p, scaling, &plan->scaling_config, &plan->scaling);
    return build_released(p, status, scaling, &plan->scaling_config, &plan->scaling);
}

static void announce(gt_plan *plan)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    const gt_log *log = &plan->context->catalog.log;
    if (plan->context->recording && gt_record_find(&plan->problem, &plan->tally) != GT_OK)
        gt_log_say(log, GT_LOG_WARNING, "%s", gt_last_message());
    gt_log_say(log, GT_LOG_INFO, "%s: %s %s: %s, %s", gt_problem_text(&plan->problem, text),
               plan->config.template->name, plan->params, gt_match_name(plan->match), plan->reason);
}

/* The caller holds the context's lock. */
static gt_status fill(planner *p)
{
    gt_plan *plan = p->plan;
    const gt_choice *given = &p->request->choice;
    bool takes_given = given->config.template && plan->problem.k;
    gt_context_ready(plan->context);
    GT_FOR_OPERANDS (operand) {
        plan->bytes[operand] = (size_t)gt_matrix_bytes(gt_problem_matrix(&plan->problem, operand));
        plan->aligns[operand] = gt_operand_align(&plan->problem, operand);
    }
    /* Or tuning would save a config that selection must pass over. */
    if (takes_given && plan->problem.invariant)
        GT_TRY(gt_check_invariant(&plan->context->catalog, &plan->problem, &given->config));
    GT_TRY(add_copy(p));
    GT_TRY(takes_given ? take(p, given, "the config that was asked for") : take_best(p));
    GT_TRY(add_scaling(p));
    if (!p->request->is_preload)
        announce(plan);
    return GT_OK;
}

gt_status gt_request_plan(gt_context *context, const gt_request *request, gt_plan **result)
{
    gt_plan *plan = calloc(1, sizeof *plan);
    planner *p = malloc(sizeof *p);
    gt_status status = plan && p ? GT_OK : GT_NO_MEMORY;
    if (plan)
        atomic_init(&plan->users, 1);
    if (status == GT_OK) {
        plan->context = context;
        plan->problem = request->problem;
        plan->swapped = request->swapped;
        p->plan = plan;
        p->request = request;
        pthread_mutex_lock(&context->lock);
        status = fill(p);
        pthread_mutex_unlock(&context->lock);
    }
    free(p);
    if (status == GT_OK)
        *result = plan;
    else
        gt_plan_free(plan);
    return status;
}

gt_status gt_plan_from_choice(gt_context *context, const gt_problem *problem,
                              const gt_choice *choice, const gt_plan_options *options,
                              gt_plan **plan)
{
    gt_request request;
    GT_REQUIRE(plan);
    *plan = NULL;
    GT_TRY(gt_request_read(context, problem, choice, options, &request));
    return gt_request_plan(context, &request, plan);
}

gt_status gt_plan_from_config(gt_context *context, const gt_problem *problem,
                              const gt_config *config, gt_plan **plan)
{
    return gt_plan_from_choice(
        context, problem, &(gt_choice){.config = *config, .match = GT_MATCH_EXACT}, NULL, plan);
}

gt_status gt_plan_new(gt_context *context, const gt_problem *problem,
                      const gt_plan_options *options, gt_plan **plan)
{
    return gt_plan_from_choice(context, problem, NULL, options, plan);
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
    return plan ? plan->config.template->name : "";
}

const char *gt_plan_params(const gt_plan *plan)
{
    return plan ? plan->params : "";
}

const char *gt_plan_reason(const gt_plan *plan)
{
    return plan ? plan->reason : "";
}
