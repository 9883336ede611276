/* Takes the place of src/dropin/cublas/device.c, so that the drop-in's kernels run on the test
 * device, on host memory. It prints where each one would have been enqueued. */
#include "dropin/cublas/call.h"

#include <dlfcn.h>

/* The stand-in cuBLAS plays the driver here. */
bool gt_cublas_context_id(uint64_t *id)
{
    const int *current = dlsym(RTLD_DEFAULT, "standin_context");
    *id = current ? (uint64_t)*current : 1;
    return *id != 0;
}

static gt_status open_context(void *unused, gt_context **context)
{
    (void)unused;
    puts("ours: open");
    return gt_context_open(context, gt_environment("GEMMTUNE_DEVICE"));
}

gt_status gt_cublas_locate(gt_router_setup *setup)
{
    uint64_t id;
    gt_cublas_context_id(&id);
    snprintf(setup->callee.device, sizeof setup->callee.device, "GPU %d", (int)id);
    setup->open = open_context;
    return GT_OK;
}

static gt_status run_staged(void *user, const gt_problem *problem, const gt_operands *operands,
                            const gt_queue *queue)
{
    /* The operands have been brought to normal form already. */
    gt_plan plan = *(const gt_plan *)user;
    plan.swapped = false;
    if (gt_problem_compare(problem, &plan.problem) != 0)
        return GT_FAIL(GT_UNSUPPORTED, "the plan is for another problem than the call's");
    return gt_plan_run_with_scratch(&plan, operands, queue);
}

gt_status gt_cublas_run(const gt_plan *plan, const gt_cublas_call *call)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    bool touched;
    printf("ours: %s on stream %d with %zu bytes\n", gt_problem_text(&plan->problem, text),
           (int)(intptr_t)call->stream, call->operands.workspace_size);
    return gt_run_on_host_with(plan->context, &call->problem, &call->operands, run_staged,
                               (void *)plan, &touched);
}
