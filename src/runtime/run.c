/* Runs plans: checks the operands, and enqueues. This is the hot path. */
#include "runtime/runtime.h"

#include "runtime/record.h"

#include <string.h>

static gt_status bind_scalar(const gt_problem *problem, const char *name, gt_scalar value,
                             char *bytes)
{
    const gt_dtype_facts *sum = &gt_dtypes[gt_dtypes[problem->dtype].sum];
    if (value.imag != 0 && sum->parts == 1)
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s has an imaginary part, and the dtype is real",
                       name);
    if (sum->sum == GT_I32) {
        if (!(value.real >= INT32_MIN && value.real <= INT32_MAX) ||
            (int32_t)value.real != value.real)
            return GT_FAIL(GT_INVALID_ARGUMENT, "%s must be a 32-bit integer for i8", name);
        memcpy(bytes, &(int32_t){(int32_t)value.real}, sizeof(int32_t));
    } else if (sum->size / sum->parts == sizeof(double)) {
        memcpy(bytes, &value, sizeof value);
    } else {
        memcpy(bytes, (float[2]){(float)value.real, (float)value.imag}, 2 * sizeof(float));
    }
    return GT_OK;
}

static gt_status bind_buffer(const gt_plan *plan, int which, gt_buffer buffer,
                             gt_bindings *bindings)
{
    static const char *const names[] = {
        "A", "B", "C", "the bias", "scale_a", "scale_b", "the workspace"};
    const char *name = names[plan->swapped && which < GT_C ? GT_A + GT_B - which : which];
    const gt_device *device = &plan->context->device;
    uint64_t address;
    size_t room;
    if (!buffer.memory)
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s is NULL", name);
    GT_TRY(device->backend->inspect(device, buffer, &address, &room));
    if (room < plan->bytes[which])
        return GT_FAIL(GT_INVALID_ARGUMENT,
                       "%s needs %zu bytes, and its buffer has %zu after the offset", name,
                       plan->bytes[which], room);
    if (address & (uint64_t)(plan->aligns[which] - 1))
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s is not aligned to %d bytes%s", name,
                       (int)plan->aligns[which],
                       which <= GT_C ? "; make a plan with a smaller align" : "");
    bindings->buffers[which] = buffer;
    return GT_OK;
}

static gt_status bind_product(const gt_plan *plan, const gt_operands *operands,
                              gt_bindings *bindings)
{
    GT_TRY(bind_buffer(plan, GT_A, plan->swapped ? operands->b : operands->a, bindings));
    GT_TRY(bind_buffer(plan, GT_B, plan->swapped ? operands->a : operands->b, bindings));
    if ((operands->scale_a.memory || operands->scale_b.memory) && plan->problem.dtype != GT_E4M3)
        return GT_FAIL(GT_INVALID_ARGUMENT, "only e4m3 takes scales");
    if (operands->scale_a.memory)
        GT_TRY(bind_buffer(plan, GT_SCALE_A, operands->scale_a, bindings));
    if (operands->scale_b.memory)
        GT_TRY(bind_buffer(plan, GT_SCALE_B, operands->scale_b, bindings));
    if (operands->workspace_size < plan->workspace)
        return GT_FAIL(GT_INVALID_ARGUMENT, "workspace_size is %zu, and the plan needs %zu bytes",
                       operands->workspace_size, plan->workspace);
    return plan->workspace ? bind_buffer(plan, GT_WORKSPACE, operands->workspace, bindings) : GT_OK;
}

gt_status gt_plan_run(const gt_plan *plan, const gt_operands *operands, const gt_queue *queue)
{
    const gt_problem *problem = &plan->problem;
    gt_device *device = &plan->context->device;
    gt_bindings bindings = {.scalar_size = (size_t)gt_dtypes[gt_dtypes[problem->dtype].sum].size};
    gt_scalar alpha = problem->k ? operands->alpha : (gt_scalar){0, 0}, beta = operands->beta;
    GT_TRY(bind_scalar(problem, "alpha", alpha, bindings.scalars[0]));
    GT_TRY(bind_scalar(problem, "beta", beta, bindings.scalars[1]));
    if (!problem->beta && (beta.real != 0 || beta.imag != 0))
        return GT_FAIL(GT_INVALID_ARGUMENT,
                       "beta is not zero; make the plan with problem.beta = 1");

    bool multiplies = alpha.real != 0 || alpha.imag != 0;
    bool keeps_c = !multiplies && beta.real == 1 && beta.imag == 0 && !problem->epilogue;
    if (keeps_c || gt_problem_is_empty(problem))
        return device->backend->launch(device, NULL, 0, &bindings, queue);
    GT_TRY(bind_buffer(plan, GT_C, operands->c, &bindings));
    if (problem->epilogue)
        GT_TRY(bind_buffer(plan, GT_BIAS, operands->bias, &bindings));
    if (multiplies) {
        GT_TRY(bind_product(plan, operands, &bindings));
        gt_record_run(plan->tally);
    }
    const gt_launches *launches = multiplies ? &plan->product : &plan->scaling;
    return device->backend->launch(device, launches->all, launches->count, &bindings, queue);
}

static gt_status run_checked(const gt_plan *plan, const char *backend, const gt_operands *operands,
                             const gt_queue *queue)
{
    GT_REQUIRE(plan);
    GT_TRY(gt_check_backend(plan->context, backend));
    GT_TRY(gt_check_struct(operands, sizeof *operands, "gt_operands"));
    return gt_plan_run(plan, operands, queue);
}

gt_status gt_plan_run_cuda(const gt_plan *plan, const gt_operands *operands,
                           struct CUstream_st *stream)
{
    return run_checked(plan, "cuda", operands, &(gt_queue){.handle = stream});
}

gt_status gt_plan_run_opencl(const gt_plan *plan, const gt_operands *operands,
                             struct _cl_command_queue *queue, unsigned wait_count,
                             struct _cl_event *const *wait_list, struct _cl_event **event)
{
    GT_REQUIRE(queue);
    return run_checked(plan, "opencl", operands, &(gt_queue){queue, wait_count, wait_list, event});
}
