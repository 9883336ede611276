/* Settles a kernel's manifest at some sizes, on one device. */
#include "kernel/manifest.h"

#include "check/exact.h"
#include "check/fixture.h"
#include "kernel/fixture.h"
#include "template/recipe.h"

#include <inttypes.h>
#include <string.h>

#define REFUSE(manifest, buffer, format, ...)                                                      \
    GT_INVALID("%s:%d: " format, (manifest)->path, (buffer)->line, __VA_ARGS__)

void kernel_inputs(const kernel_manifest *k, const kernel_sizes *sizes,
                   const gt_device_info *device, gt_inputs *inputs)
{
    gt_device_inputs(device, sizes->values, k->size_count, inputs);
}

static gt_status settle_buffer(kernel_problem *p, const kernel_manifest *k, int index)
{
    const kernel_buffer *b = &k->buffers[index];
    const gt_device_info *device = p->inputs.device;
    int64_t *length = &p->lengths[index];
    fill *f = &p->fills[index];
    f->kind = b->fill;
    const npy_file *files[] = {&b->file, &b->expected};
    *length = files[!b->file.path]->count;
    bool defined = !b->length || gt_expr_eval(b->length, p->inputs.values, length);
    for (int i = 0; i < 2 && b->fill_terms[i]; i++)
        defined = defined && gt_expr_eval(b->fill_terms[i], p->inputs.values, &f->terms[i]);
    if (!defined)
        return REFUSE(k, b, "%s has an expression that overflows or divides by zero", b->name);
    for (int i = 0; i < 2; i++)
        if (files[i]->path && files[i]->count != *length)
            return REFUSE(k, b, "the length of %s is %" PRId64 ", and %s has %" PRId64 " elements",
                          b->name, *length, files[i]->path, files[i]->count);
    if (*length < 1)
        return REFUSE(k, b, "the length of %s is %" PRId64 ", and must be at least 1", b->name,
                      *length);
    if (fixture_buffer_fits(device, (double)*length * value_size(b->type), kernel_guard_room()) !=
        GT_OK)
        return REFUSE(k, b, "%s needs %s", b->name, gt_last_message());
    if (fill_check(b->type, *f) != GT_OK)
        return REFUSE(k, b, "the fill of %s %s", b->name, gt_last_message());
    p->memory += *length * value_size(b->type);
    return GT_OK;
}

static gt_status settle_amount(const kernel_problem *p, const kernel_manifest *k, const char *name,
                               const gt_expr *expr, int64_t *amount)
{
    if (!expr || (gt_expr_eval(expr, p->inputs.values, amount) && *amount >= 0))
        return GT_OK;
    return GT_INVALID("%s: %s is negative, overflows or divides by zero", k->path, name);
}

static gt_status settle_reference(kernel_problem *p, const kernel_manifest *k, int index)
{
    gt_recipe recipe;
    if (!gt_config_from_preset(k->references[index], NULL, &p->inputs, &p->references[index]))
        return GT_INVALID("%s: a default overflows or divides by zero", k->path);
    if (gt_recipe_make(&p->references[index], &p->inputs, &recipe) != GT_OK)
        return GT_INVALID("%s: the %s", k->path, gt_last_message());
    return GT_OK;
}

gt_status kernel_problem_init(kernel_problem *p, const kernel_manifest *k,
                              const kernel_sizes *sizes, const gt_device_info *device)
{
    *p = (kernel_problem){0};
    kernel_inputs(k, sizes, device, &p->inputs);
    for (int i = 0; i < k->buffer_count; i++)
        GT_TRY(settle_buffer(p, k, i));
    if (fixture_set_fits(device, (double)p->memory) != GT_OK)
        return GT_INVALID("%s: the buffers need %s", k->path, gt_last_message());
    GT_TRY(settle_amount(p, k, "bytes", k->bytes, &p->bytes));
    GT_TRY(settle_amount(p, k, "flops", k->flops, &p->flops));
    for (int i = 0; i < 2; i++)
        if (k->references[i])
            GT_TRY(settle_reference(p, k, i));
    return GT_OK;
}

const char *sizes_text(const kernel_manifest *k, const kernel_sizes *sizes,
                       char text[GT_MESSAGE_SIZE])
{
    *text = '\0';
    for (int i = 0; i < k->size_count; i++)
        gt_append_count(text, GT_MESSAGE_SIZE, k->sizes[i].name, sizes->values[i]);
    return text;
}
