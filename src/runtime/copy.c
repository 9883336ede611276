#include "runtime/copy.h"

#include "base/numbers.h"
#include "check/exact.h"
#include "check/self_test.h"
#include "template/device_inputs.h"
#include "template/gemm.h"

#include <stdlib.h>

#define IN_UNITS(elements) (size * (elements) / unit)

/* In the order of copy_to_d.cl's parameters. */
#define VALUES(X)                                                                                  \
    X(ldc, IN_UNITS(p->ldc))                                                                       \
    X(stride_c, IN_UNITS(p->stride_c))                                                             \
    X(ldd, IN_UNITS(p->ldd))                                                                       \
    X(stride_d, IN_UNITS(p->stride_d))                                                             \
    X(batch, p->batch)                                                                             \
    X(rows, p->m)                                                                                  \
    X(length, IN_UNITS(p->n))                                                                      \
    X(unit, unit)
#define ARG(name, value) GT_LONG_ARG(name)

static const char *const names[] = {VALUES(GT_INPUT_NAME) "wide_grid"};

gt_status gt_copy_read(gt_templates *templates, gt_template **copy)
{
    static const char *const args[] = {"buffer c", "buffer d", VALUES(ARG) NULL};
    gt_vocabulary *vocabulary = gt_arena_alloc(&templates->arena, sizeof *vocabulary);
    const char *const *buffers = gt_gemm_buffer_names(&templates->arena, GT_OPERAND_COUNT);
    if (!vocabulary || !buffers)
        return GT_NO_MEMORY;
    *vocabulary = gt_device_vocabulary(buffers, args, names, GT_COUNT(names));
    return gt_manifest_read(templates, vocabulary, "copy_to_d.part.yaml", copy);
}

gt_status gt_copy_recipe(const gt_template *copy, const gt_problem *p, const gt_device_info *device,
                         gt_recipe *recipe)
{
    _Static_assert(GT_FULL_ALIGN <= 16, "copy_to_d.cl has no wider move");
    int64_t size = gt_dtypes[p->out].size;
    int64_t unit = gt_alignment_of(
        (uint64_t)(gt_operand_row_align(p, GT_C) | gt_operand_row_align(p, GT_D) | p->n * size));
    const int64_t values[GT_COUNT(names)] = {
        VALUES(GT_INPUT_VALUE) gt_compiles_at_launch(device) ? GT_WIDE_GRID : 0};
    return gt_device_recipe(copy, device, values, GT_COUNT(values), recipe);
}

/* Rows of so many 2-byte elements are moved in units of that many. */
static gt_status check_width(gt_device *device, const gt_recipe *bound, int64_t width,
                             gt_recipe *recipe, verdict *v)
{
    gt_exact_run run = {GT_PROBLEM_INIT(GT_F16, 19, 37 * width, 0), .beta = {1, 0}};
    run.problem.batch = 3;
    run.problem.beta = 1;
    run.problem.ldc = 41 * width;
    run.problem.ldd = 43 * width;
    GT_TRY(gt_problem_normalize(&run.problem, &run.problem));
    GT_TRY(gt_copy_recipe(bound->config.template, &run.problem, &device->info, recipe));
    GT_TRY(gt_recipe_share_kernels(recipe, bound, device));
    return gt_exact_check(device, recipe, &run, v);
}

gt_status gt_copy_self_test(gt_device *device, const gt_recipe *bound, const gt_problem *problem,
                            gt_suite suite, verdict *v)
{
    (void)problem, (void)suite;
    gt_recipe *recipe = malloc(sizeof *recipe);
    gt_status status = recipe ? GT_OK : GT_NO_MEMORY;
    for (int64_t width = 1; width <= GT_FULL_ALIGN / 2 && status == GT_OK && is_right(v);
         width *= 2)
        status = check_width(device, bound, width, recipe, v);
    free(recipe);
    return status;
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
