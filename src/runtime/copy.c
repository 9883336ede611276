#include "runtime/copy.h"

#include "base/numbers.h"
#include "template/device_inputs.h"
#include "template/gemm.h"

#include <string.h>

static const char *const names[] = {"ldc",   "stride_c", "ldd",    "stride_d",
                                    "batch", "rows",     "length", "unit"};

gt_status gt_copy_read(gt_templates *templates, const gt_template **copy)
{
    static const char *const none[] = {NULL};
    static const char *const args[] = {
        "buffer c",   "long ldc",  "long stride_c", "buffer d", "long ldd", "long stride_d",
        "long batch", "long rows", "long length",   "int unit", NULL};
    gt_template *read;
    gt_vocabulary *vocabulary = gt_arena_alloc(&templates->arena, sizeof *vocabulary);
    const char *const *buffers = gt_gemm_buffer_names(&templates->arena, GT_OPERAND_COUNT);
    if (!vocabulary || !buffers)
        return GT_NO_MEMORY;
    *vocabulary = (gt_vocabulary){
        .constants = none, .buffers = buffers, .scalars = none, .standard_args = args};
    gt_device_input_names(vocabulary);
    memcpy(&vocabulary->inputs[GT_DEVICE_INPUT_COUNT], names, sizeof names);
    GT_TRY(gt_manifest_read(templates, vocabulary, "copy_to_d.part.yaml", &read));
    *copy = read;
    return GT_OK;
}

gt_status gt_copy_recipe(const gt_template *copy, const gt_problem *p, const gt_device_info *device,
                         gt_recipe *recipe)
{
    int64_t size = gt_dtypes[p->out].size;
    int64_t unit = gt_alignment_of(
        (uint64_t)(gt_gemm_row_align(p, GT_C) | gt_gemm_row_align(p, GT_D) | p->n * size));
    const int64_t values[GT_COUNT(names)] = {p->ldc * size / unit,
                                             p->stride_c * size / unit,
                                             p->ldd * size / unit,
                                             p->stride_d * size / unit,
                                             p->batch,
                                             p->m,
                                             p->n * size / unit,
                                             unit};
    gt_inputs inputs = {0};
    gt_device_inputs(device, &inputs);
    memcpy(&inputs.values[GT_DEVICE_INPUT_COUNT], values, sizeof values);
    return gt_recipe_make(&(gt_config){.family = copy}, &inputs, recipe);
}

void gt_copy_redirect(gt_launch *launch)
{
    for (gt_arg *arg = launch->args; arg < launch->args + launch->arg_count; arg++)
        if (arg->kind == GT_ARG_BUFFER && arg->place.buffer == GT_C)
            arg->place.buffer = GT_D;
    for (gt_map *map = launch->maps; map < launch->maps + launch->map_count; map++)
        if (map->place.buffer == GT_C)
            map->place.buffer = GT_D;
}
