#include "check/fixture.h"

#include "base/numbers.h"
#include "check/exact.h"
#include "check/map.h"
#include "check/quantized.h"

#include <stdlib.h>

enum { MIN_GUARD = 4096, MAX_GUARD = 1 << 20 };
/* Of rows, for a problem with features. Real inputs have as many, so one map serves both. */
enum { MAPPED_KINDS = GT_REFERENCE_REAL_KINDS };

/* Places within fixture.small, which starts with a NaN. */
enum { SCALES_AT = 16, BOUNDS_AT = 256 };
static const size_t SMALL_SIZE = BOUNDS_AT + sizeof(gt_bounds[GT_MOST_EXPECTED]);

static gt_status run_plan(void *self, const gt_operands *operands)
{
    const gt_plan *plan = self;
    return gt_plan_run(plan, operands, &(gt_queue){.handle = plan->context->device.queue});
}

subject plan_subject(const gt_plan *plan)
{
    return (subject){.run = run_plan, .self = (void *)plan, .workspace = plan->workspace};
}

/* Scales for whole tensors are small, and have places in fixture.small. */
static bool is_banded(const gt_problem *p, gt_operand operand)
{
    return (gt_operand_table[operand].type != GT_OF_FLOAT || !gt_has_tensor_scales(p)) &&
           gt_problem_matrix(p, operand).count;
}

static int64_t operand_bytes(const gt_problem *p)
{
    int64_t total = 0;
    GT_FOR_OPERANDS (operand)
        total += gt_matrix_bytes(gt_problem_matrix(p, operand));
    return total;
}

gt_status fixture_set_fits(const gt_device_info *device, double bytes)
{
    if (bytes <= 0.9 * (double)device->memory)
        return GT_OK;
    return GT_INVALID("%.1f GiB, and %s has %.1f GiB", bytes * 0x1p-30, device->id.name,
                      (double)device->memory * 0x1p-30);
}

gt_status fixture_buffer_fits(const gt_device_info *device, double bytes, size_t guards)
{
    if (bytes + (double)guards <= (double)device->max_allocation)
        return GT_OK;
    return GT_INVALID("%.1f GiB, and the largest buffer on %s is %.1f GiB", bytes * 0x1p-30,
                      device->id.name, (double)device->max_allocation * 0x1p-30);
}

gt_status fixture_fits(const gt_problem *p, const gt_device_info *device)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_problem_text(p, text);
    if (fixture_set_fits(device, (double)operand_bytes(p)) != GT_OK)
        return GT_INVALID("%s is too large: it needs %s", text, gt_last_message());
    size_t guards = banded_layout(MAX_GUARD, GT_FULL_ALIGN, BAND_ALIGN, BAND_ALIGN, 1).size;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = gt_problem_matrix(p, operand);
        if (fixture_buffer_fits(device, (double)gt_matrix_bytes(m), guards) != GT_OK)
            return GT_INVALID("%s is too large: one operand needs %s", text, gt_last_message());
    }
    if (!gt_can_be_dealt(p))
        return GT_INVALID("%s cannot be checked, since its batch's matrices overlap; "
                          "tune it with dense strides, and the library will use that entry",
                          text);
    return GT_OK;
}

gt_status banded_allocate(gt_device *device, banded *b, unsigned char guard)
{
    b->guard = guard;
    GT_TRY(device->backend->allocate(device, b->size, &b->memory));
    return device->backend->fill(device, (gt_buffer){b->memory, 0}, b->size, guard);
}

static gt_status allocate_banded(fixture *f, gt_operand which, int copies, bool only_checked)
{
    gt_matrix matrix = gt_problem_matrix(&f->problem, which);
    int64_t band = gt_guard_bytes(matrix, MIN_GUARD, MAX_GUARD);
    int64_t align = gt_operand_align(&f->problem, which);
    int64_t skew = only_checked || fixture_align(&f->problem) < BAND_ALIGN ? align : 0;
    f->operands[which] = banded_layout(band, skew, gt_matrix_bytes(matrix), BAND_ALIGN, copies);
    return banded_allocate(f->device, &f->operands[which],
                           gt_byte_around(which == gt_problem_result(&f->problem)));
}

int fixture_set_count(const gt_device_info *device, int64_t bytes)
{
    int64_t sets = gt_ceil_div(2 * device->cache_size, bytes + 1);
    return (int)gt_min(gt_max(sets, 1), gt_most_operand_sets(device));
}

int64_t fixture_busy_bytes(const gt_problem *p)
{
    int64_t total = 0;
    GT_FOR_OPERANDS (operand)
        total += gt_matrix_bytes(gt_busy_matrix(p, operand));
    return total;
}

gt_status fixture_route(fixture *f, gt_routing routing)
{
    const gt_backend *backend = f->device->backend;
    size_t size = (size_t)f->problem.experts * sizeof *f->offsets;
    if (!size || (f->offsets && routing == f->routing))
        return GT_OK;
    if (!f->offsets && !(f->offsets = malloc(size)))
        return GT_NO_MEMORY;
    if (!f->device_offsets.memory)
        GT_TRY(backend->allocate(f->device, size, &f->device_offsets.memory));
    GT_TRY(backend->finish(f->device));
    GT_FOR_OPERANDS (operand)
        if (gt_is_routed(&f->problem, operand)) {
            backend->release(f->device, f->maps[operand].buffer.memory);
            f->maps[operand] = (device_map){0};
        }
    gt_test_routing(&f->problem, f->routing = routing, f->offsets);
    return backend->upload(f->device, f->device_offsets, gt_bytes(f->offsets, size));
}

gt_status fixture_init(fixture *f, scanner *scanner, const gt_problem *problem, bool only_checked)
{
    gt_device *device = scanner->device;
    *f = (fixture){.scanner = scanner, .device = device, .problem = *problem, .sets = 1};
    GT_TRY(fixture_fits(problem, &device->info));
    if (!only_checked)
        f->sets = fixture_set_count(&device->info, fixture_busy_bytes(problem));
    /* Sets share the experts as far as they can, by routing their rows to different ones. */
    int64_t sharing = problem->experts / gt_max(gt_busy_experts(problem), 1);
    int shared_copies = (int)gt_ceil_div(f->sets, gt_max(sharing, 1));
    GT_FOR_OPERANDS (operand)
        if (is_banded(problem, operand))
            GT_TRY(allocate_banded(f, operand,
                                   gt_operand_table[operand].per_expert ? shared_copies : f->sets,
                                   only_checked));
    GT_TRY(fixture_route(f, GT_ROUTED_AT_RANDOM));
    GT_TRY(device->backend->allocate(device, SMALL_SIZE, &f->small.memory));
    return device->backend->fill(device, f->small, BOUNDS_AT, POISON_BYTE);
}

void fixture_free(fixture *f)
{
    gt_device *device = f->device;
    if (!device)
        return;
    device->backend->finish(device);
    GT_FOR_OPERANDS (operand) {
        device->backend->release(device, f->operands[operand].memory);
        device->backend->release(device, f->maps[operand].buffer.memory);
        for (int i = 0; i < GT_COUNT(f->tables); i++)
            device->backend->release(device, f->tables[i].buffers[operand].memory);
    }
    for (int i = 0; i < GT_COUNT(f->normals); i++)
        device->backend->release(device, f->normals[i].memory);
    for (int i = 0; i < GT_COUNT(f->tables); i++)
        gt_reference_free(&f->tables[i].host);
    device->backend->release(device, f->small.memory);
    device->backend->release(device, f->workspace.memory);
    device->backend->release(device, f->device_offsets.memory);
    free(f->offsets);
    *f = (fixture){0};
}

gt_status fixture_reserve(fixture *f, size_t workspace)
{
    return gt_reserve_workspace(f->device, workspace, &f->workspace, &f->workspace_size);
}

static gt_buffer buffer_of(const fixture *f, gt_operand which, int set)
{
    const banded *b = &f->operands[which];
    return banded_copy(b, b->copies ? set % b->copies : 0);
}

gt_operands fixture_operands(const fixture *f, int set)
{
    gt_operands operands = GT_OPERANDS_INIT;
    GT_FOR_OPERANDS (operand)
        *gt_operand_place(&operands, operand) = buffer_of(f, operand, set);
    operands.workspace = f->workspace;
    operands.workspace_size = f->workspace_size;
    return operands;
}

/* Moves a table to the device. Those of A and B can be large, and the host is done with them. */
static gt_status send(fixture *f, gt_table *t, bool keep, gt_buffer *buffer)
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

static gt_status make_tables(fixture *f, gt_input_kind inputs)
{
    device_tables *t = &f->tables[inputs];
    if (t->host.rows)
        return GT_OK;
    GT_TRY(gt_reference_init(&t->host, &f->problem, inputs,
                             gt_has_classes(&f->problem) ? MAPPED_KINDS : GT_REFERENCE_MAX_KINDS));
    GT_FOR_OPERANDS (operand) {
        const gt_operand_facts *facts = &gt_operand_table[operand];
        gt_table *table = &t->host.tables[operand];
        if (table->data && is_banded(&f->problem, operand))
            GT_TRY(send(f, table, facts->use != GT_USED_BY_ALPHA, &t->buffers[operand]));
    }
    return GT_OK;
}

static gt_buffer table_of(const fixture *f, gt_input_kind inputs, gt_operand operand)
{
    return operand == GT_OFFSETS ? f->device_offsets : f->tables[inputs].buffers[operand];
}

/* For a side of a matrix that has the kinds of A, or of B. */
static void side_by_rule(const gt_reference *r, gt_operand input, int64_t *bits, int64_t *shift)
{
    const gt_problem *p = &r->problem;
    *bits = __builtin_ctz((unsigned)gt_kind_count(r, input));
    *shift = !gt_varies_by_item(p, input) ? 0
             : input == GT_A              ? 1
                                          : gt_round_up(3, gt_shared_kinds(p));
}

/* The kinds of a problem without features, which the kernel works out. The deal says only whose
 * kinds each side has. */
static void by_rule(const gt_reference *r, gt_deal deal, scan *s)
{
    if (deal.rows)
        side_by_rule(r, gt_dealt_as(deal.rows), &s->row_bits, &s->row_shift);
    if (deal.columns)
        side_by_rule(r, gt_dealt_as(deal.columns), &s->column_bits, &s->column_shift);
}

static gt_status by_map(fixture *f, const gt_reference *r, gt_operand which, scan *s)
{
    device_map *map = &f->maps[which];
    if (!map->buffer.memory) {
        gt_table made;
        GT_TRY(map_make(r, which, f->offsets, &made, &map->rows));
        GT_TRY(send(f, &made, false, &map->buffer));
    }
    s->rows = map->rows;
    s->map = map->buffer;
    return GT_OK;
}

/* A scan that knows which entry of its table each element is. */
static gt_status by_kind(fixture *f, gt_input_kind inputs, gt_operand which, scan *s)
{
    const gt_reference *r = &f->tables[inputs].host;
    GT_TRY(make_tables(f, inputs));
    *s = scan_over(gt_problem_matrix(&f->problem, which), gt_operand_dtype(&f->problem, which));
    if (which == GT_OFFSETS)
        return GT_OK;
    gt_deal deal = gt_deal_of(r, which);
    s->table_ld = deal.width;
    if (gt_has_classes(&f->problem))
        return by_map(f, r, which, s);
    by_rule(r, deal, s);
    return GT_OK;
}

int64_t fixture_result_kind(const gt_reference *r, int64_t owner, int64_t row, int64_t column)
{
    gt_deal deal = gt_deal_of(r, GT_C);
    scan s = {0};
    if (gt_has_classes(&r->problem))
        return gt_dealt_row(r, deal, 0, row) * deal.width + deal.columns(r, owner, column);
    by_rule(r, deal, &s);
    return scan_index(row, (int)s.row_bits, (unsigned)s.row_shift, 0) * deal.width +
           scan_index(column, (int)s.column_bits, (unsigned)s.column_shift, 0);
}

/* The first set, with the bands on both sides. */
static size_t first_set_size(const banded *b)
{
    return b->size - b->step * (size_t)(b->copies - 1);
}

static gt_status guard(fixture *f, gt_operand operand)
{
    const banded *b = &f->operands[operand];
    return f->device->backend->fill(f->device, (gt_buffer){b->memory, 0}, first_set_size(b),
                                    b->guard);
}

static gt_status fill(fixture *f, gt_input_kind inputs, gt_operand operand, int set, bool with_nan)
{
    scan s;
    GT_TRY(by_kind(f, inputs, operand, &s));
    /* Rows past the last expert's end belong to the guard. */
    if (gt_is_routed(&f->problem, operand) && s.rows < f->problem.m)
        GT_TRY(guard(f, operand));
    if (with_nan) {
        s.row_bits = s.column_bits = 0;
        s.map = (gt_buffer){0};
    }
    return scanner_run(f->scanner, s, buffer_of(f, operand, set),
                       with_nan ? f->small : table_of(f, inputs, operand), NULL);
}

gt_status fixture_fill(fixture *f, gt_input_kind inputs, bool c_is_read)
{
    GT_TRY(make_tables(f, inputs));
    GT_FOR_OPERANDS (operand)
        if (f->operands[operand].memory)
            GT_TRY(fill(f, inputs, operand, 0, !gt_operand_is_read(operand, c_is_read)));
    f->c_is_nan = !c_is_read;
    return GT_OK;
}

gt_status fixture_guard_inputs(fixture *f)
{
    GT_FOR_OPERANDS (operand)
        if (f->operands[operand].memory && operand != gt_problem_result(&f->problem))
            GT_TRY(guard(f, operand));
    return GT_OK;
}

gt_status fixture_find_changes(fixture *f, gt_input_kind inputs, gt_operand operand,
                               findings *found)
{
    const banded *b = &f->operands[operand];
    *found = (findings){0};
    if (!b->memory)
        return GT_OK;
    /* What is still as it was filled becomes like its surroundings, so one search finds the rest.
     */
    if (operand != gt_problem_result(&f->problem) && gt_operand_is_read(operand, !f->c_is_nan)) {
        scan s;
        GT_TRY(by_kind(f, inputs, operand, &s));
        s.operation = CLEAR_BY_KIND;
        s.given = (int64_t)gt_repeat_byte(b->guard);
        GT_TRY(scanner_run(f->scanner, s, buffer_of(f, operand, 0), table_of(f, inputs, operand),
                           NULL));
    }
    GT_TRY(scanner_find_changes(f->scanner, (gt_buffer){b->memory, 0}, first_set_size(b), b->guard,
                                found));
    found->column -= (int64_t)b->first;
    return GT_OK;
}

static gt_status route(fixture *f, int set)
{
    size_t size = (size_t)f->problem.experts * sizeof(int32_t);
    int32_t *ends = malloc(size);
    if (!ends)
        return GT_NO_MEMORY;
    gt_timed_routing(&f->problem, set / f->operands[GT_B].copies, ends);
    gt_status status =
        f->device->backend->upload(f->device, buffer_of(f, GT_OFFSETS, set), gt_bytes(ends, size));
    free(ends);
    return status;
}

static gt_status randomize(fixture *f, gt_operand operand, int set)
{
    const gt_problem *p = &f->problem;
    gt_operand_type type = gt_operand_table[operand].type;
    gt_matrix matrix = gt_problem_matrix(p, operand);
    if (operand == GT_OFFSETS)
        return route(f, set);
    if (type == GT_OF_FLOAT || (operand == GT_B && p->weights))
        return fill(f, GT_REAL_INPUTS, operand, set, false);
    scan s = scan_over(matrix, gt_operand_dtype(p, operand));
    s.operation = FILL_AT_RANDOM;
    s.table_ld = GT_POOL_SIZE;
    s.given = (int64_t)(set * 4 + (int)operand) * 1000000007;
    return scanner_run(f->scanner, s, buffer_of(f, operand, set), f->normals[type == GT_OF_OUT],
                       NULL);
}

gt_status fixture_randomize(fixture *f)
{
    const gt_problem *p = &f->problem;
    const int64_t dtypes[GT_COUNT(f->normals)] = {p->dtype, p->out};
    for (int i = 0; i < GT_COUNT(dtypes); i++) {
        gt_table pool;
        if (f->normals[i].memory)
            continue;
        GT_TRY(gt_normal_pool(dtypes[i], &pool));
        GT_TRY(send(f, &pool, false, &f->normals[i]));
    }
    for (int set = 0; set < (f->sets_are_random ? 1 : f->sets); set++)
        GT_FOR_OPERANDS (operand)
            if (set < f->operands[operand].copies && gt_operand_is_read(operand, p->beta))
                GT_TRY(randomize(f, operand, set));
    f->sets_are_random = true;
    return GT_OK;
}

gt_status fixture_compare(fixture *f, gt_input_kind inputs, const gt_expectation *expected,
                          findings *found)
{
    gt_buffer bounds = {f->small.memory, BOUNDS_AT};
    gt_operand result = gt_problem_result(&f->problem);
    scan s;
    GT_TRY(by_kind(f, inputs, result, &s));
    s.operation = COMPARE;
    s.given = (int64_t)gt_repeat_byte(f->operands[result].guard);
    GT_TRY(f->device->backend->upload(
        f->device, bounds, gt_bytes(expected->bounds, expected->count * sizeof *expected->bounds)));
    return scanner_run(f->scanner, s, buffer_of(f, result, 0), bounds, found);
}

gt_status fixture_set_scales(fixture *f, gt_operands *operands)
{
    operands->scale_a = (gt_buffer){f->small.memory, SCALES_AT};
    operands->scale_b = (gt_buffer){f->small.memory, SCALES_AT + sizeof(float)};
    return f->device->backend->upload(f->device, operands->scale_a,
                                      gt_bytes(gt_test_scales, sizeof gt_test_scales));
}
