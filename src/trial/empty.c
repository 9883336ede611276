#include "trial/empty.h"

#include "base/embedded.h"
#include "template/device_inputs.h"

gt_status empty_kernel_describe(empty_kernel *e, const gt_device_info *device)
{
    gt_template *manifest;
    e->vocabulary = gt_device_vocabulary(NULL, NULL, NULL, 0);
    e->templates.built_in = gt_embedded_tool;
    GT_TRY(gt_manifest_read(&e->templates, &e->vocabulary, "empty.part.yaml", &manifest));
    return gt_device_recipe(manifest, device, NULL, 0, &e->recipe);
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
    return gt_recipe_launch(&e->recipe, e->kernels.device, &none);
}

void empty_kernel_free(empty_kernel *e)
{
    if (e->kernels.device)
        e->kernels.device->backend->finish(e->kernels.device);
    gt_kernels_free(&e->kernels);
    gt_templates_free(&e->templates);
}
