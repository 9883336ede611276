/* Runs a problem on host memory: in place where the device shares it, else through dense copies. */
#include "runtime/runtime.h"

typedef struct staging {
    gt_device *device;
    char *hosts[GT_WORKSPACE]; /* NULL for what is not used */
    gt_matrix matrices[GT_WORKSPACE];
    gt_buffer buffers[GT_WORKSPACE];
} staging;

static char *address_of(gt_buffer buffer)
{
    return buffer.memory ? (char *)buffer.memory + buffer.offset : NULL;
}

static gt_status gather(staging *s, const gt_problem *problem, const gt_operands *operands,
                        bool swapped)
{
    int64_t out_size = gt_dtypes[problem->out].size;
    for (gt_operand operand = GT_A; operand <= GT_C; operand++)
        s->matrices[operand] = gt_problem_matrix(problem, operand);
    s->matrices[GT_BIAS] = (gt_matrix){1, problem->n, problem->n, 1, 0, out_size};
    s->matrices[GT_SCALE_A] = s->matrices[GT_SCALE_B] = (gt_matrix){1, 1, 1, 1, 0, sizeof(float)};
    s->hosts[GT_C] = address_of(operands->c);
    s->hosts[GT_BIAS] = problem->epilogue ? address_of(operands->bias) : NULL;
    if (problem->k && (operands->alpha.real != 0 || operands->alpha.imag != 0)) {
        s->hosts[GT_A] = address_of(swapped ? operands->b : operands->a);
        s->hosts[GT_B] = address_of(swapped ? operands->a : operands->b);
        s->hosts[GT_SCALE_A] = address_of(operands->scale_a);
        s->hosts[GT_SCALE_B] = address_of(operands->scale_b);
        if (!s->hosts[GT_A] || !s->hosts[GT_B])
            return GT_FAIL(GT_INVALID_ARGUMENT, "%s is NULL", operands->a.memory ? "B" : "A");
    }
    return GT_OK;
}

/* Copies between a matrix's window on the host and its dense copy on the device. */
static gt_status transfer(const staging *s, int which, bool up)
{
    gt_matrix m = s->matrices[which];
    if (m.stride == m.rows * m.ld)
        m = (gt_matrix){m.rows * m.count, m.columns, m.ld, 1, 0, m.element_size};
    size_t width = (size_t)(m.columns * m.element_size);
    for (int64_t i = 0; i < m.count; i++) {
        gt_rows rows = {s->hosts[which] + i * m.stride * m.element_size, width, (size_t)m.rows,
                        (size_t)(m.ld * m.element_size)};
        gt_buffer buffer = {s->buffers[which].memory, (size_t)(i * m.rows) * width};
        GT_TRY(up ? s->device->backend->upload(s->device, buffer, rows)
                  : s->device->backend->download(s->device, rows, buffer));
    }
    return GT_OK;
}

static gt_status stage(staging *s, int which, bool in_place, bool is_read)
{
    gt_device *device = s->device;
    gt_matrix m = s->matrices[which];
    void **memory = &s->buffers[which].memory;
    if (in_place)
        return device->backend->wrap(device, s->hosts[which], (size_t)gt_matrix_bytes(m), memory);
    size_t size = (size_t)(m.count * m.rows * m.columns * m.element_size);
    GT_TRY(device->info.has_scratch
               ? device->backend->allocate_scratch(device, size, device->queue, memory)
               : device->backend->allocate(device, size, memory));
    return is_read ? transfer(s, which, true) : GT_OK;
}

static bool can_work_in_place(const staging *s, const gt_problem *problem)
{
    bool can = s->device->info.shares_memory;
    for (int i = 0; i < GT_WORKSPACE; i++) {
        int64_t align = i <= GT_B ? gt_dtype_align(problem->dtype) : gt_dtype_align(problem->out);
        can = can && (uintptr_t)s->hosts[i] % (size_t)(i > GT_BIAS ? 4 : align) == 0 &&
              gt_matrix_bytes(s->matrices[i]) <= s->device->info.max_allocation;
    }
    return can;
}

static gt_status run_staged(gt_context *context, staging *s, gt_problem problem,
                            gt_operands operands, bool *touched)
{
    bool in_place = can_work_in_place(s, &problem);
    for (int i = 0; i < GT_WORKSPACE; i++)
        if (s->hosts[i])
            GT_TRY(stage(s, i, in_place,
                         i != GT_C || operands.beta.real != 0 || operands.beta.imag != 0));
    if (!in_place) {
        problem.lda = problem.ldb = problem.ldc = problem.stride_c = GT_DEFAULT;
        problem.stride_a = problem.stride_a ? GT_DEFAULT : 0;
        problem.stride_b = problem.stride_b ? GT_DEFAULT : 0;
    }
    operands.a = s->buffers[GT_A];
    operands.b = s->buffers[GT_B];
    operands.c = s->buffers[GT_C];
    operands.bias = s->buffers[GT_BIAS];
    operands.scale_a = s->buffers[GT_SCALE_A];
    operands.scale_b = s->buffers[GT_SCALE_B];
    gt_status status =
        gt_run_once(context, &problem, &operands, &(gt_queue){.handle = s->device->queue});
    /* Anything but the device's own failure stops a run before its first launch. */
    *touched = in_place && (status == GT_OK || status == GT_DEVICE_FAILED);
    gt_status finished = s->device->backend->finish(s->device);
    GT_TRY(finished != GT_OK ? finished : status);
    *touched = true;
    return in_place ? GT_OK : transfer(s, GT_C, false);
}

gt_status gt_run_on_host(gt_context *context, const gt_problem *given, const gt_operands *operands,
                         bool *touched)
{
    gt_device *device = &context->device;
    staging s = {.device = device};
    gt_problem problem = *given;
    problem.align = 16;
    *touched = false;
    GT_TRY(gt_problem_normalize(&problem, &problem));
    if (gt_problem_is_empty(&problem))
        return GT_OK;
    GT_TRY(gather(&s, &problem, operands, given->layout == GT_COL_MAJOR));
    gt_status status = run_staged(context, &s, problem, *operands, touched);
    for (int i = 0; i < GT_WORKSPACE; i++) {
        if (s.buffers[i].memory && device->info.has_scratch)
            device->backend->release_scratch(device, s.buffers[i].memory, device->queue);
        else
            device->backend->release(device, s.buffers[i].memory);
    }
    return status;
}
