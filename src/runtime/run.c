/* Runs plans: checks the operands, and enqueues. This is the hot path. */
#include "runtime/runtime.h"

#include "runtime/record.h"

static gt_status check_scalar(int64_t dtype, const char *name, gt_scalar value)
{
    if (value.imag != 0 && !gt_dtype_is_complex(dtype))
        return GT_INVALID("%s has an imaginary part, and the dtype is real", name);
    if (dtype == GT_I32 && (!(value.real >= INT32_MIN && value.real <= INT32_MAX) ||
                            (int32_t)value.real != value.real))
        return GT_INVALID("%s must be a 32-bit integer for i8", name);
    return GT_OK;
}

static gt_status check_buffer(const gt_device *device, gt_buffer buffer, const char *name,
                              size_t bytes, int64_t align, const char *advice)
{
    uint64_t address;
    size_t room;
    GT_TRY(device->backend->inspect(device, buffer, &address, &room));
    if (room < bytes)
        return GT_INVALID("%s needs %zu bytes, and its buffer has %zu after the offset", name,
                          bytes, room);
    if (address & (uint64_t)(align - 1))
        return GT_INVALID("%s is not aligned to %d bytes%s", name, (int)align, advice);
    return GT_OK;
}

static bool is_same_place(gt_buffer x, gt_buffer y, bool are_addresses)
{
    if (are_addresses)
        return gt_address_of(x) == gt_address_of(y);
    return x.memory == y.memory && x.offset == y.offset;
}

bool gt_d_is_c(const gt_problem *p, const gt_operands *operands, bool are_addresses)
{
    return gt_d_lies_as_c(p) && is_same_place(operands->c, operands->d, are_addresses);
}

/* Whether the result is C as it is. */
static bool keeps_c(const gt_problem *p, const gt_operands *operands)
{
    return !gt_has_product(p, operands) && operands->beta.real == 1 && operands->beta.imag == 0 &&
           !p->epilogue;
}

static bool does_nothing(const gt_problem *p, const gt_operands *operands)
{
    return keeps_c(p, operands) && !gt_has_d(p);
}

static gt_status check_given(const gt_problem *p, const gt_operands *operands, gt_operand operand,
                             bool swapped)
{
    if (gt_operand_buffer(operands, operand, swapped).memory || gt_operand_is_optional(p, operand))
        return GT_OK;
    return GT_INVALID("%s is NULL", gt_operand_title(operand, swapped));
}

gt_status gt_check_scales(const gt_problem *p, const gt_operands *operands, bool swapped)
{
    if (gt_operand_is_used(p, GT_SCALE_A, true, false)) {
        GT_TRY(check_given(p, operands, GT_SCALE_A, swapped));
        return check_given(p, operands, GT_SCALE_B, swapped);
    }
    if (operands->scale_a.memory || operands->scale_b.memory)
        return GT_INVALID("scales are for %s, and with row scaling for %s",
                          gt_scaled_dtypes(GT_SCALING_TENSOR, (char[GT_MESSAGE_SIZE]){0}),
                          gt_scaled_dtypes(GT_SCALING_ROW, (char[GT_MESSAGE_SIZE]){0}));
    return GT_OK;
}

gt_status gt_pick_operands(const gt_problem *p, const gt_operands *operands, bool swapped,
                           bool are_addresses, gt_buffer *picked)
{
    bool multiplies = gt_has_product(p, operands);
    gt_operand result = gt_problem_result(p);
    gt_buffer written = gt_operand_buffer(operands, result, swapped);
    if (does_nothing(p, operands))
        return GT_OK;
    if (multiplies)
        GT_TRY(gt_check_scales(p, operands, swapped));
    GT_FOR_OPERANDS (operand) {
        gt_buffer buffer = gt_operand_buffer(operands, operand, swapped);
        if (!gt_operand_is_used(p, operand, multiplies, gt_is_nonzero(operands->beta)))
            continue;
        if (!buffer.memory)
            GT_TRY(check_given(p, operands, operand, swapped));
        else if (operand == result || !is_same_place(buffer, written, are_addresses))
            picked[operand] = buffer;
        else if (operand != GT_C || !gt_d_is_c(p, operands, are_addresses))
            return GT_INVALID("%s and %s are at one address, and may share no element",
                              gt_operand_title(result, swapped),
                              gt_operand_title(operand, swapped));
    }
    return GT_OK;
}

static gt_status bind_operands(const gt_plan *plan, const gt_operands *operands, gt_buffer *buffers)
{
    const gt_device *device = &plan->context->device;
    GT_TRY(gt_pick_operands(&plan->problem, operands, plan->swapped, device->info.cuda, buffers));
    GT_FOR_OPERANDS (operand)
        if (buffers[operand].memory)
            GT_TRY(check_buffer(device, buffers[operand], gt_operand_title(operand, plan->swapped),
                                plan->bytes[operand], plan->aligns[operand],
                                gt_operand_table[operand].ld ? "; make a plan with a smaller align"
                                                             : ""));
    return GT_OK;
}

static gt_status bind_workspace(const gt_plan *plan, const gt_operands *operands,
                                gt_bindings *bindings)
{
    const gt_device *device = &plan->context->device;
    uint64_t address = 0;
    size_t room = 0;
    if (operands->workspace.memory)
        GT_TRY(device->backend->inspect(device, operands->workspace, &address, &room));
    size_t size = room < operands->workspace_size ? room : operands->workspace_size;
    if (!gt_workspace_suits(plan, address, size))
        return GT_INVALID("the plan needs a workspace of %zu bytes, aligned to %d; workspace_size "
                          "and the buffer give %zu",
                          plan->workspace, GT_WORKSPACE_ALIGN, size);
    bindings->buffers[GT_WORKSPACE] = operands->workspace;
    return GT_OK;
}

gt_status gt_plan_run(const gt_plan *plan, const gt_operands *operands, const gt_queue *queue)
{
    const gt_problem *problem = &plan->problem;
    gt_device *device = &plan->context->device;
    gt_bindings bindings = {0};
    int64_t scalar_type = gt_problem_scalar(problem);
    bool multiplies = gt_has_product(problem, operands);
    gt_scalar alpha = multiplies ? operands->alpha : (gt_scalar){0, 0}, beta = operands->beta;
    GT_TRY(check_scalar(scalar_type, "alpha", alpha));
    GT_TRY(check_scalar(scalar_type, "beta", beta));
    gt_bind_scalars(&bindings, scalar_type, alpha, beta);
    if (!problem->beta && gt_is_nonzero(beta))
        return GT_INVALID("beta is not zero; make the plan with problem.beta = 1");

    bool only_copies = keeps_c(problem, operands);
    if (does_nothing(problem, operands) || gt_problem_is_empty(problem))
        return device->backend->launch(device, NULL, 0, &bindings, queue);
    GT_TRY(bind_operands(plan, operands, bindings.buffers));
    if (multiplies && plan->workspace)
        GT_TRY(bind_workspace(plan, operands, &bindings));
    if (multiplies)
        gt_record_run(plan->tally);
    const gt_launches *launches = multiplies ? &plan->product : &plan->scaling;
    int first = bindings.buffers[GT_C].memory ? 0 : plan->copies;
    int end = only_copies ? plan->copies : launches->count;
    return device->backend->launch(device, launches->all + first, end - first, &bindings, queue);
}

static gt_status run_checked(const gt_plan *plan, const char *backend, const gt_operands *given,
                             const gt_queue *queue)
{
    gt_operands operands;
    GT_REQUIRE(plan);
    GT_TRY(gt_check_backend(plan->context, backend));
    GT_TRY(gt_read_operands(given, &operands));
    return gt_plan_run(plan, &operands, queue);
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
