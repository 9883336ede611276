#include "check/scan.h"

#include "base/embedded.h"
#include "base/numbers.h"
#include "template/device_inputs.h"

#include <string.h>

static const char *const names[] = {SCAN_VALUES(GT_NAME)};

gt_status scanner_init(scanner *s, gt_device *device)
{
    static const char *const buffers[] = {"matrix", "table", "found", "map", NULL};
    static const char *const args[] = {"buffer matrix", "buffer table", "buffer found",
                                       "buffer map", SCAN_VALUES(GT_LONG_ARG) NULL};
    s->kernels.device = s->device = device;
    s->vocabulary = gt_device_vocabulary(buffers, args, names, GT_COUNT(names));
    GT_TRY(gt_templates_load(&s->templates, &s->vocabulary, gt_embedded_tool, NULL));
    GT_TRY(device->backend->allocate(device, sizeof(findings), &s->found.memory));
    /* Once now, so that no trial's clock pays for the compile. */
    gt_matrix one = {1, 1, 1, 1, 1, sizeof(float)};
    return scanner_run(s, scan_over(one, GT_F32), (gt_buffer){s->found.memory, 8}, s->found, NULL);
}

void scanner_free(scanner *s)
{
    if (!s->device)
        return;
    s->device->backend->finish(s->device);
    s->device->backend->release(s->device, s->found.memory);
    gt_kernels_free(&s->kernels);
    gt_templates_free(&s->templates);
}

scan scan_over(gt_matrix m, int64_t dtype)
{
    int parts = gt_dtypes[dtype].parts;
    return (scan){.count = m.count,
                  .rows = m.rows,
                  .length = m.columns * parts,
                  .ld = m.ld * parts,
                  .stride = m.stride * parts,
                  .size = gt_dtype_align(dtype),
                  .part_bits = parts - 1,
                  .integer = gt_dtype_is_integer(dtype),
                  .row_bits = -1,
                  .column_bits = -1};
}

gt_status scanner_run(scanner *s, scan what, gt_buffer matrix, gt_buffer table, findings *found)
{
    gt_device *device = s->device;
    int64_t values[GT_COUNT(names)];
    gt_recipe recipe;
    if (found)
        *found = (findings){0};
    if (!what.count || !what.rows || !what.length)
        return GT_OK;
    memcpy(values, &what, sizeof values);
    GT_TRY(gt_device_recipe(s->templates.all[0], &device->info, values, GT_COUNT(values), &recipe));
    GT_TRY(gt_kernels_bind(&s->kernels, &recipe, true));
    if (found)
        GT_TRY(device->backend->fill(device, s->found, sizeof *found, 0));
    GT_TRY(gt_recipe_launch(&recipe, device,
                            &(gt_bindings){.buffers = {matrix, table, s->found, what.map}}));
    return found ? device->backend->download(device, gt_bytes(found, sizeof *found), s->found)
                 : GT_OK;
}

gt_status scanner_find_changes(scanner *s, gt_buffer start, size_t size, unsigned char byte,
                               findings *found)
{
    int64_t words = (int64_t)size / gt_dtypes[GT_F64].size;
    scan what = scan_over((gt_matrix){1, words, words, 1, 0, gt_dtypes[GT_F64].size}, GT_F64);
    what.operation = FIND_CHANGES;
    what.given = (int64_t)gt_repeat_byte(byte);
    GT_TRY(scanner_run(s, what, start, s->found, found));
    found->column *= what.size;
    return GT_OK;
}
