/* Runs a problem in one call: with a cached plan, and scratch of its own. */
#include "runtime/runtime.h"

#include "base/numbers.h"

#include <string.h>

/* Puts a plan first in its set, in place of the one at `way`, which it returns. */
static gt_plan *promote(gt_plan **set, int way, gt_plan *plan)
{
    gt_plan *replaced = set[way];
    for (; way > 0; way--)
        set[way] = set[way - 1];
    set[0] = plan;
    atomic_fetch_add(&plan->users, 1);
    return replaced;
}

/* The caller frees the plan, so that another thread can evict it meanwhile. */
static gt_status find_plan(gt_context *context, const gt_problem *given, gt_plan **plan)
{
    gt_problem problem;
    GT_TRY(gt_problem_normalize(given, &problem));
    gt_plan **set = context->cache[gt_problem_slot(&problem, GT_PLAN_CACHE_SETS)];
    *plan = NULL;
    pthread_mutex_lock(&context->cache_lock);
    for (int way = 0; way < GT_PLAN_CACHE_WAYS && set[way] && !*plan; way++)
        if (memcmp(&set[way]->problem, &problem, sizeof problem) == 0 &&
            set[way]->swapped == gt_is_swapped(given))
            *plan = promote(set, way, set[way]);
    unsigned clearings = context->cache_clearings;
    pthread_mutex_unlock(&context->cache_lock);
    if (*plan)
        return GT_OK;

    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    options.max_workspace = gt_most_scratch(&context->device.info);
    GT_TRY(gt_plan_new(context, given, &options, plan));
    pthread_mutex_lock(&context->cache_lock);
    /* Profiles that came meanwhile may have a better choice. */
    gt_plan *evicted =
        clearings == context->cache_clearings ? promote(set, GT_PLAN_CACHE_WAYS - 1, *plan) : NULL;
    pthread_mutex_unlock(&context->cache_lock);
    gt_plan_free(evicted);
    return GT_OK;
}

void gt_plan_cache_clear(gt_context *context)
{
    pthread_mutex_lock(&context->cache_lock);
    for (int set = 0; set < GT_PLAN_CACHE_SETS; set++)
        for (int way = 0; way < GT_PLAN_CACHE_WAYS; way++)
            gt_plan_free(context->cache[set][way]);
    memset(context->cache, 0, sizeof context->cache);
    context->cache_clearings++;
    pthread_mutex_unlock(&context->cache_lock);
}

gt_status gt_problem_observe(const gt_device *device, const gt_operands *operands,
                             gt_problem *problem)
{
    uint64_t bits = 0;
    size_t room;
    problem->beta = gt_is_nonzero(operands->beta);
    GT_FOR_OPERANDS (operand) {
        gt_buffer buffer = gt_operand_buffer(operands, operand, false);
        if (buffer.memory && gt_operand_sets_align(problem, operand)) {
            uint64_t address = (uintptr_t)buffer.memory;
            if (device)
                GT_TRY(device->backend->inspect(device, buffer, &address, &room));
            bits |= address;
        }
    }
    problem->align = gt_alignment_of(bits);
    return GT_OK;
}

gt_status gt_plan_run_with_scratch(const gt_plan *plan, const gt_operands *given,
                                   const gt_queue *queue)
{
    if (!plan->workspace)
        return gt_plan_run(plan, given, queue);
    gt_device *device = &plan->context->device;
    gt_operands operands = *given;
    operands.workspace = (gt_buffer){NULL, 0};
    operands.workspace_size = plan->workspace;
    GT_TRY(device->backend->allocate_scratch(device, plan->workspace, queue->handle,
                                             &operands.workspace.memory));
    gt_status status = gt_plan_run(plan, &operands, queue);
    device->backend->release_scratch(device, operands.workspace.memory, queue->handle);
    return status;
}

gt_status gt_run_once(gt_context *context, const gt_problem *given, const gt_operands *operands,
                      const gt_queue *queue)
{
    gt_problem problem = *given;
    gt_plan *plan;
    GT_TRY(gt_problem_observe(&context->device, operands, &problem));
    GT_TRY(find_plan(context, &problem, &plan));
    gt_status status = gt_plan_run_with_scratch(plan, operands, queue);
    gt_plan_free(plan);
    return status;
}
