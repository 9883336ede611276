#include "trial/empty.h"

#include "base/embedded.h"
#include "template/device_inputs.h"

gt_status empty_kernel_describe(empty_kernel *e, const gt_device_info *device)
{
    static const char *const none[] = {NULL};
    gt_template *manifest;
    gt_inputs inputs = {0};
    e->vocabulary =
        (gt_vocabulary){.constants = none, .buffers = none, .scalars = none, .standard_args = none};
    gt_device_input_names(&e->vocabulary);
    e->templates.built_in = gt_embedded_tool;
    GT_TRY(gt_manifest_read(&e->templates, &e->vocabulary, "empty.part.yaml", &manifest));
    gt_device_inputs(device, &inputs);
    return gt_recipe_make(&(gt_config){.template = manifest}, &inputs, &e->recipe);
}

gt_status empty_kernel_load(empty_kernel *e, gt_device *device)
{
    GT_TRY(empty_kernel_describe(e, &device->info));
    e->kernels.device = device;
    return gt_kernels_bind(&e->kernels, &e->recipe, true);
}

gt_status empty_kernel_launch(const empty_kernel *e)
{
    static const gt_bindings none;
    gt_device *device = e->kernels.device;
    return device->backend->launch(device, e->recipe.launches, 1, &none,
                                   &(gt_queue){.handle = device->queue});
}

void empty_kernel_free(empty_kernel *e)
{
    if (e->kernels.device)
        e->kernels.device->backend->finish(e->kernels.device);
    gt_kernels_free(&e->kernels);
    gt_templates_free(&e->templates);
}
