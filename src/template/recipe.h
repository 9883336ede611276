/* Recipes: what a config comes to for one problem on one device, before anything is compiled. */
#ifndef GT_RECIPE_H
#define GT_RECIPE_H

#include "template/config.h"

#include <stdio.h>

enum { GT_WORKSPACE_ALIGN = 16 }; /* all that a kernel is promised */

/* The estimate of a template that gives none: worse than any other. */
#define GT_NO_ESTIMATE INT64_MAX

static inline double gt_estimate_seconds(int64_t estimate, double otherwise)
{
    return estimate == GT_NO_ESTIMATE ? otherwise : (double)estimate * 1e-9;
}

typedef struct gt_recipe {
    gt_config config;
    int64_t estimate; /* nanoseconds */
    int64_t workspace;
    int launch_count;
    const gt_launch_form *forms[GT_MAX_LAUNCHES];
    gt_launch launches[GT_MAX_LAUNCHES]; /* without their kernels */
    int64_t values[GT_MAX_VALUES];
} gt_recipe;

/* Fails with GT_UNSUPPORTED and a reason, unless the manifest and the device allow the config. */
gt_status gt_recipe_make(const gt_config *config, const gt_inputs *inputs, gt_recipe *recipe);
/* The same without the costs and the estimate, which take a good part of the time. */
gt_status gt_recipe_outline(const gt_config *config, const gt_inputs *inputs, gt_recipe *recipe);

/* A config's estimate, or -1 if it is not valid. */
int64_t gt_config_estimate(const gt_config *config, const gt_inputs *inputs);

/* Estimates many configs for one problem, by working out only what differs from the config before.
 * It does not see all that can make one invalid, so gt_recipe_make() has the last word. It starts
 * zeroed but for its inputs, or from gt_estimator_start(). */
typedef struct gt_estimator {
    const gt_inputs *inputs;
    const gt_template *last; /* whose values these are, or NULL */
    gt_value_set stale;      /* what has changed since the costs were worked out */
    bool has_costs;
    int64_t groups; /* in the launch that the config always makes; else very many */
    int64_t values[GT_MAX_VALUES];
} gt_estimator;

static inline void gt_estimator_start(gt_estimator *estimator, const gt_inputs *inputs)
{
    estimator->inputs = inputs;
    estimator->last = NULL;
}

int64_t gt_estimator_try(gt_estimator *estimator, const gt_config *config);

/* The estimate from a recipe's values, with other constants. It brings the values up to date. */
int64_t gt_estimate_with(const gt_template *template, const int64_t *constants, int64_t *values);

/* Fails for an argument that does not fit its kind. */
gt_status gt_check_arg(const gt_launch *launch, int index, const char *kernel);

/* Calls back with each value that one launch's source is given, by its name in the manifest. */
typedef void gt_define_hook(void *user, const char *name, int64_t value);
void gt_recipe_defines(const gt_recipe *recipe, int launch, gt_define_hook *hook, void *user);
/* As a line of a source, or as a compiler's flag. */
void gt_print_define(FILE *stream, const char *spelling, int64_t value, bool as_flag);

static inline gt_status gt_launch_bind(gt_launch *launch, void *kernel, gt_device *device)
{
    launch->kernel = kernel;
    return device->backend->prepare(device, launch);
}

/* Gives it the loaded kernels of a recipe for another problem that has the same ones. */
static inline gt_status gt_recipe_share_kernels(gt_recipe *recipe, const gt_recipe *bound,
                                                gt_device *device)
{
    for (int i = 0; i < recipe->launch_count; i++)
        GT_TRY(gt_launch_bind(&recipe->launches[i], bound->launches[i].kernel, device));
    return GT_OK;
}

/* Enqueues its launches, whose kernels are bound, on the device's own queue. */
static inline gt_status gt_recipe_launch(const gt_recipe *recipe, gt_device *device,
                                         const gt_bindings *bindings)
{
    return device->backend->launch(device, recipe->launches, recipe->launch_count, bindings,
                                   &(gt_queue){.handle = device->queue});
}

/* The whole text to compile for one launch. The caller frees it. */
gt_status gt_recipe_source(const gt_recipe *recipe, int launch, char **source);

/* A hash of that text and of the kernel's name. */
gt_hash gt_recipe_kernel_hash(const gt_recipe *recipe, int launch);
/* The same for all the launches that a recipe's values make, or an estimator's. */
gt_hash gt_kernels_hash(const gt_template *template, const int64_t *values);

static inline gt_hash gt_recipe_hash(const gt_recipe *recipe)
{
    return gt_kernels_hash(recipe->config.template, recipe->values);
}

#endif
