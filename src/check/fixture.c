#include "check/fixture.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { MAX_SETS = 64, MIN_GUARD = 4096, MAX_GUARD = 1 << 20 };

/* Places within fixture.small, which starts with a NaN. */
enum { SCALES_AT = 16, BOUNDS_AT = 256 };
static const size_t SMALL_SIZE =
    BOUNDS_AT + sizeof(int64_t[REFERENCE_MAX_KINDS][REFERENCE_MAX_KINDS][2][2]);

static gt_status run_plan(void *self, const gt_operands *operands)
{
    const gt_plan *plan = self;
    return gt_plan_run(plan, operands, &(gt_queue){.handle = plan->context->device.queue});
}

subject plan_subject(const gt_plan *plan)
{
    return (subject){.run = run_plan, .self = (void *)plan, .workspace = plan->workspace};
}

static gt_matrix matrix_of(const gt_problem *p, int which)
{
    if (which == GT_BIAS)
        return (gt_matrix){1, p->epilogue ? p->n : 0, p->n, 1, 0, gt_dtypes[p->out].size};
    return gt_problem_matrix(p, (gt_operand)which);
}

static int64_t dtype_of(const gt_problem *p, int which)
{
    return which < GT_C ? p->dtype : p->out;
}

static int64_t operand_bytes(const gt_problem *p)
{
    int64_t total = 0;
    for (int i = GT_A; i <= GT_C; i++)
        total += gt_matrix_bytes(matrix_of(p, i));
    return total;
}

gt_status fixture_fits(const gt_problem *p, const gt_device_info *device)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_problem_text(p, text);
    if (operand_bytes(p) > device->memory / 10 * 9)
        return GT_FAIL(
            GT_INVALID_ARGUMENT, "%s is too large: it needs %.1f GiB, and %s has %.1f GiB", text,
            (double)operand_bytes(p) * 0x1p-30, device->id.name, (double)device->memory * 0x1p-30);
    for (int i = GT_A; i <= GT_C; i++) {
        int64_t bytes = gt_matrix_bytes(matrix_of(p, i));
        if (bytes + (int64_t)3 * MAX_GUARD > device->max_allocation)
            return GT_FAIL(GT_INVALID_ARGUMENT,
                           "%s is too large: one operand needs %.1f GiB, and the largest buffer on "
                           "%s is %.1f GiB",
                           text, (double)bytes * 0x1p-30, device->id.name,
                           (double)device->max_allocation * 0x1p-30);
        if (gt_matrix_overlaps(matrix_of(p, i)))
            return GT_FAIL(GT_INVALID_ARGUMENT,
                           "%s cannot be checked, since its batch's matrices overlap; "
                           "tune it with dense strides, and the library will use that entry",
                           text);
    }
    return GT_OK;
}

static gt_status allocate_banded(fixture *f, int which, bool only_checked)
{
    gt_matrix matrix = matrix_of(&f->problem, which);
    int64_t guard =
        gt_round_up(gt_min(gt_max(2 * matrix.ld * matrix.element_size, MIN_GUARD), MAX_GUARD), 256);
    int64_t align = gt_max(which == GT_BIAS ? 1 : f->problem.align,
                           gt_dtype_align(dtype_of(&f->problem, which)));
    int64_t skew = only_checked || f->problem.align < 16 ? align : 0;
    banded *b = &f->operands[which];
    b->first = (size_t)(guard + skew);
    b->step = (size_t)(guard + gt_round_up(skew + gt_matrix_bytes(matrix), 256));
    b->size = b->step * (size_t)f->sets + (size_t)guard;
    GT_TRY(f->device->backend->allocate(f->device, b->size, &b->memory));
    return f->device->backend->fill(f->device, (gt_buffer){b->memory, 0}, b->size,
                                    which == GT_C ? GUARD_BYTE : POISON_BYTE);
}

int fixture_set_count(const gt_device_info *device, int64_t bytes)
{
    int64_t sets = device->gpu ? gt_ceil_div(2 * device->cache_size, bytes + 1) : 1;
    return (int)gt_min(gt_max(sets, 1), MAX_SETS);
}

gt_status fixture_init(fixture *f, scanner *scanner, const gt_problem *problem, bool only_checked)
{
    gt_device *device = scanner->device;
    *f = (fixture){.scanner = scanner, .device = device, .problem = *problem, .sets = 1};
    GT_TRY(fixture_fits(problem, &device->info));
    if (!only_checked)
        f->sets = fixture_set_count(&device->info, operand_bytes(problem));
    for (int i = GT_A; i <= GT_BIAS; i++)
        GT_TRY(allocate_banded(f, i, only_checked));
    GT_TRY(device->backend->allocate(device, SMALL_SIZE, &f->small.memory));
    return device->backend->fill(device, f->small, BOUNDS_AT, POISON_BYTE);
}

void fixture_free(fixture *f)
{
    gt_device *device = f->device;
    if (!device)
        return;
    device->backend->finish(device);
    for (int i = GT_A; i <= GT_BIAS; i++)
        device->backend->release(device, f->operands[i].memory);
    for (int i = 0; i < 2; i++) {
        device_tables *t = &f->tables[i];
        void *buffers[] = {t->a.memory, t->b.memory, t->c.memory, t->bias.memory,
                           f->normals[i].memory};
        for (int j = 0; j < GT_COUNT(buffers); j++)
            device->backend->release(device, buffers[j]);
        reference_free(&t->host);
    }
    device->backend->release(device, f->small.memory);
    device->backend->release(device, f->workspace.memory);
    *f = (fixture){0};
}

gt_status fixture_reserve(fixture *f, size_t workspace)
{
    if (workspace <= f->workspace_size)
        return GT_OK;
    GT_TRY(f->device->backend->finish(f->device));
    f->device->backend->release(f->device, f->workspace.memory);
    f->workspace.memory = NULL;
    f->workspace_size = 0;
    GT_TRY(f->device->backend->allocate(f->device, workspace + (size_t)2 * WORKSPACE_GUARD,
                                        &f->workspace.memory));
    f->workspace_size = workspace;
    return GT_OK;
}

static gt_buffer buffer_of(const fixture *f, int which, int set)
{
    const banded *b = &f->operands[which];
    return (gt_buffer){b->memory, b->first + b->step * (size_t)set};
}

gt_operands fixture_operands(const fixture *f, int set)
{
    gt_operands operands = GT_OPERANDS_INIT;
    operands.a = buffer_of(f, GT_A, set);
    operands.b = buffer_of(f, GT_B, set);
    operands.c = buffer_of(f, GT_C, set);
    operands.bias = buffer_of(f, GT_BIAS, set);
    operands.workspace = f->workspace;
    operands.workspace_size = f->workspace_size;
    return operands;
}

/* Moves a table to the device. Those of A and B can be large, and the host is done with them. */
static gt_status send(fixture *f, table *t, bool keep, gt_buffer *buffer)
{
    gt_status status = f->device->backend->allocate(f->device, t->size, &buffer->memory);
    if (status == GT_OK)
        status = f->device->backend->upload(f->device, *buffer, gt_bytes(t->data, t->size));
    if (!keep) {
        free(t->data);
        t->data = NULL;
    }
    return status;
}

static gt_status make_tables(fixture *f, input_kind inputs)
{
    device_tables *t = &f->tables[inputs];
    if (t->host.rows)
        return GT_OK;
    GT_TRY(reference_init(&t->host, &f->problem, inputs));
    GT_TRY(send(f, &t->host.a, false, &t->a));
    GT_TRY(send(f, &t->host.b, false, &t->b));
    GT_TRY(send(f, &t->host.c, true, &t->c));
    return send(f, &t->host.bias, true, &t->bias);
}

/* How an operand's positions map to its table. */
static scan by_kind(const gt_problem *p, const reference *r, int which)
{
    scan s = scan_over(matrix_of(p, which), dtype_of(p, which));
    int64_t row_bits = __builtin_ctz((unsigned)r->rows),
            column_bits = __builtin_ctz((unsigned)r->columns);
    int64_t row_shift = p->stride_a != 0, column_shift = p->stride_b ? 3 : 0;
    if (p->stride_b && p->epilogue)
        column_shift = REFERENCE_BIAS_KINDS;
    int64_t bits = which == GT_A ? row_bits : column_bits,
            shift = which == GT_A ? row_shift : column_shift;
    if (which == GT_C) {
        s.row_bits = row_bits;
        s.row_shift = row_shift;
    }
    bool kinds_are_rows = (which == GT_A && !p->transa) || (which == GT_B && p->transb);
    *(kinds_are_rows ? &s.row_bits : &s.column_bits) = bits;
    *(kinds_are_rows ? &s.row_shift : &s.column_shift) = shift;
    s.table_ld = kinds_are_rows ? p->k : INT64_C(1) << bits;
    return s;
}

gt_status fixture_fill(fixture *f, input_kind inputs, bool c_is_read)
{
    GT_TRY(make_tables(f, inputs));
    const device_tables *t = &f->tables[inputs];
    const gt_buffer tables[] = {t->a, t->b, c_is_read ? t->c : f->small, t->bias};
    for (int i = GT_A; i <= GT_BIAS; i++) {
        scan s = by_kind(&f->problem, &t->host, i);
        if (i == GT_C && !c_is_read)
            s.row_bits = s.column_bits = 0;
        GT_TRY(scanner_run(f->scanner, s, buffer_of(f, i, 0), tables[i], NULL));
    }
    return GT_OK;
}

gt_status fixture_randomize(fixture *f)
{
    for (int i = 0; i < 2 && !f->normals[1].memory; i++) {
        table pool;
        GT_TRY(normal_pool(i ? f->problem.out : f->problem.dtype, &pool));
        GT_TRY(send(f, &pool, false, &f->normals[i]));
    }
    for (int set = 0; set < (f->sets_are_random ? 1 : f->sets); set++) {
        for (int i = GT_A; i <= GT_BIAS; i++) {
            scan s = scan_over(matrix_of(&f->problem, i), dtype_of(&f->problem, i));
            s.operation = FILL_AT_RANDOM;
            s.table_ld = POOL_SIZE;
            s.constant = (int64_t)(set * 4 + i) * 1000000007;
            if (i != GT_C || f->problem.beta)
                GT_TRY(
                    scanner_run(f->scanner, s, buffer_of(f, i, set), f->normals[i >= GT_C], NULL));
        }
    }
    f->sets_are_random = true;
    return GT_OK;
}

gt_status fixture_compare(fixture *f, input_kind inputs, const expectation *expected,
                          findings *found)
{
    gt_buffer bounds = {f->small.memory, BOUNDS_AT};
    scan s = by_kind(&f->problem, &f->tables[inputs].host, GT_C);
    s.operation = COMPARE;
    s.constant = (int64_t)(GUARD_BYTE * UINT64_C(0x0101010101010101));
    GT_TRY(f->device->backend->upload(
        f->device, bounds, gt_bytes(expected->bounds, expected->count * sizeof *expected->bounds)));
    return scanner_run(f->scanner, s, buffer_of(f, GT_C, 0), bounds, found);
}

gt_status fixture_set_scales(fixture *f, float a, float b, gt_operands *operands)
{
    const float scales[] = {a, b};
    operands->scale_a = (gt_buffer){f->small.memory, SCALES_AT};
    operands->scale_b = (gt_buffer){f->small.memory, SCALES_AT + sizeof a};
    return f->device->backend->upload(f->device, operands->scale_a,
                                      gt_bytes(scales, sizeof scales));
}
