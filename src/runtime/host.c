/* Runs a problem on host memory: in place where the device shares it, else through dense copies. */
#include "runtime/runtime.h"

typedef struct staging {
    gt_device *device;
    char *hosts[GT_OPERAND_COUNT];        /* NULL for what is not used */
    gt_matrix matrices[GT_OPERAND_COUNT]; /* on the host */
    gt_problem staged;                    /* as on the device */
    gt_buffer buffers[GT_OPERAND_COUNT];
    gt_runner *runner;
    void *user;
} staging;

static char *address_of(gt_buffer buffer)
{
    return buffer.memory ? (char *)gt_address_of(buffer) : NULL;
}

/* Where D is C itself, the problem becomes its in-place twin. */
static gt_status gather(staging *s, gt_problem *p, const gt_operands *operands, bool swapped)
{
    gt_buffer picked[GT_OPERAND_COUNT] = {0};
    if (gt_d_is_c(p, operands, true))
        *p = gt_problem_in_place(p);
    GT_TRY(gt_pick_operands(p, operands, swapped, true, picked));
    GT_FOR_OPERANDS (operand) {
        s->matrices[operand] = gt_problem_matrix(p, operand);
        s->hosts[operand] = address_of(picked[operand]);
    }
    return GT_OK;
}

/* Copies between a matrix's window on the host and its dense copy on the device. */
static gt_status transfer(const staging *s, int which, bool up)
{
    gt_matrix m = s->matrices[which];
    int64_t step = gt_problem_matrix(&s->staged, which).stride * m.element_size;
    if (m.stride == m.rows * m.ld)
        m = (gt_matrix){m.rows * m.count, m.columns, m.ld, 1, 0, m.element_size};
    size_t width = (size_t)(m.columns * m.element_size);
    for (int64_t i = 0; i < m.count; i++) {
        gt_rows rows = {.host = s->hosts[which] + i * m.stride * m.element_size,
                        .width = width,
                        .count = (size_t)m.rows,
                        .pitch = (size_t)(m.ld * m.element_size)};
        gt_buffer buffer = {s->buffers[which].memory, (size_t)(i * step)};
        GT_TRY(up ? s->device->backend->upload(s->device, buffer, rows)
                  : s->device->backend->download(s->device, rows, buffer));
    }
    return GT_OK;
}

static gt_status stage(staging *s, int which, bool in_place, bool is_read)
{
    gt_device *device = s->device;
    size_t size = (size_t)gt_matrix_bytes(gt_problem_matrix(&s->staged, which));
    void **memory = &s->buffers[which].memory;
    if (in_place)
        return device->backend->wrap(device, s->hosts[which], size, memory);
    GT_TRY(gt_device_borrow(device, size, memory));
    return is_read ? transfer(s, which, true) : GT_OK;
}

bool gt_works_in_place(const gt_device_info *device, const gt_problem *problem,
                       const gt_matrix matrices[GT_OPERAND_COUNT],
                       const int64_t aligns[GT_OPERAND_COUNT])
{
    bool can = device->shares_memory;
    GT_FOR_OPERANDS (operand)
        can = can && aligns[operand] >= gt_dtype_align(gt_operand_dtype(problem, operand)) &&
              gt_matrix_bytes(matrices[operand]) <= device->max_allocation;
    return can;
}

/* Copies are dense, since that is all that a backend's upload and download can make. */
gt_problem gt_problem_staged(const gt_problem *problem, bool in_place)
{
    gt_problem staged = *problem;
    if (in_place)
        return staged;
    GT_FOR_OPERANDS (operand)
        gt_operand_lay_out(&staged, operand, GT_DEFAULT,
                           gt_problem_matrix(problem, operand).stride ? GT_DEFAULT : 0);
    staged.align = GT_FULL_ALIGN;
    return staged;
}

static gt_status run_staged(staging *s, gt_problem problem, gt_operands operands, bool *touched)
{
    gt_operand result = gt_problem_result(&problem);
    int64_t aligns[GT_OPERAND_COUNT];
    GT_FOR_OPERANDS (operand)
        aligns[operand] = gt_alignment_of((uintptr_t)s->hosts[operand]);
    bool in_place = gt_works_in_place(&s->device->info, &problem, s->matrices, aligns);
    s->staged = gt_problem_staged(&problem, in_place);
    if (!in_place)
        GT_TRY(gt_problem_normalize(&s->staged, &s->staged));
    GT_FOR_OPERANDS (operand) {
        if (s->hosts[operand])
            GT_TRY(stage(s, operand, in_place,
                         gt_operand_is_uploaded(&problem, operand, gt_is_nonzero(operands.beta))));
        *gt_operand_place(&operands, operand) = s->buffers[operand];
    }
    problem = s->staged;
    GT_TRY(gt_problem_observe(s->device, &operands, &problem));
    GT_TRY(gt_problem_normalize(&problem, &problem));
    gt_status status =
        s->runner(s->user, &problem, &operands, &(gt_queue){.handle = s->device->queue});
    *touched = in_place && gt_may_have_written(status);
    gt_status finished = s->device->backend->finish(s->device);
    GT_TRY(finished != GT_OK ? finished : status);
    *touched = true;
    /* Only a run that leaves C as it is may go without it. */
    return in_place || !s->hosts[result] ? GT_OK : transfer(s, result, false);
}

gt_status gt_run_on_host_with(gt_context *context, const gt_problem *given,
                              const gt_operands *operands, gt_runner *runner, void *user,
                              bool *touched)
{
    gt_device *device = &context->device;
    staging s = {.device = device, .runner = runner, .user = user};
    gt_problem problem = *given;
    problem.align = GT_FULL_ALIGN;
    problem.beta = gt_is_nonzero(operands->beta);
    *touched = false;
    GT_TRY(gt_problem_normalize(&problem, &problem));
    if (gt_problem_is_empty(&problem))
        return GT_OK;
    GT_TRY(gather(&s, &problem, operands, gt_is_swapped(given)));
    gt_status status = run_staged(&s, problem, *operands, touched);
    GT_FOR_OPERANDS (operand)
        gt_device_return(device, s.buffers[operand].memory);
    return status;
}

static gt_status run_once(void *context, const gt_problem *problem, const gt_operands *operands,
                          const gt_queue *queue)
{
    return gt_run_once(context, problem, operands, queue);
}

gt_status gt_run_on_host(gt_context *context, const gt_problem *problem,
                         const gt_operands *operands, bool *touched)
{
    return gt_run_on_host_with(context, problem, operands, run_once, context, touched);
}
