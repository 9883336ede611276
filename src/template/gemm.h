/* GEMM as manifests see it: the names of its integers, buffers and scalars. */
#ifndef GT_TEMPLATE_GEMM_H
#define GT_TEMPLATE_GEMM_H

#include "problem/problem.h"
#include "template/recipe.h"

#include <string.h>

/* The template that runs any problem on any device, and the only one for k = 0. */
#define GT_GENERAL_TEMPLATE "general"
/* The same for problems with features. */
#define GT_SERVING_TEMPLATE "serving"

/* A timing takes turns among so many sets of operands at most, as a program does among its layers.
 * Small ones are then still in the cache when their turn comes again. */
static inline int gt_most_operand_sets(const gt_device_info *device)
{
    return device->gpu ? 64 : 1;
}

/* Loads the built-in GEMM templates, and those in `folder` unless it is NULL. */
gt_status gt_gemm_templates(gt_templates *templates, const char *folder);

/* The names of a run's buffers, in the arena, without one that manifests may not use. */
const char *const *gt_gemm_buffer_names(gt_arena *arena, gt_operand hidden);

/* The inputs are those of the problem's in-place twin, and refer to the device. They allow a
 * workspace of the operands' size and 64 MiB. */
void gt_gemm_inputs(const gt_problem *problem, const gt_device_info *device, gt_inputs *inputs);

/* The recipe for those inputs. */
gt_status gt_gemm_recipe(const gt_problem *problem, const gt_device_info *device,
                         const gt_config *config, gt_recipe *recipe);

/* Gives launches alpha and beta in the type that gt_problem_scalar() names. */
static inline void gt_bind_scalars(gt_bindings *bindings, int64_t dtype, gt_scalar alpha,
                                   gt_scalar beta)
{
    const gt_scalar_bits bits[GT_MAX_SCALARS] = {gt_scalar_as(dtype, alpha),
                                                 gt_scalar_as(dtype, beta)};
    memcpy(bindings->scalars, bits, sizeof bindings->scalars);
    bindings->scalar_size = (size_t)gt_dtypes[dtype].size;
}

#endif
