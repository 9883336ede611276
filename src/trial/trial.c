#include "trial/trial.h"

const char *const trial_status_names[] = {"ok",      "invalid", "compile", "crash",
                                          "timeout", "wrong",   NULL};

/* Trials this much slower than the best are timed only once. */
static const double GIVE_UP = 1.25;

effort trial_effort(const gt_device_info *device, double best_seconds)
{
    return (effort){device->cpu ? 0.03 : 0.003, 3, GIVE_UP * best_seconds};
}

void trial_rank(trial *leaders, int *count, int most, const trial *added)
{
    int at = *count < most ? (*count)++ : most;
    for (; at > 0 && leaders[at - 1].timing.seconds > added->timing.seconds; at--)
        if (at < most)
            leaders[at] = leaders[at - 1];
    if (at < most)
        leaders[at] = *added;
}

gt_status job_recipe(const job *j, const kernel_manifest *manifest, const gt_device_info *device,
                     gt_recipe *recipe)
{
    gt_inputs inputs;
    if (manifest)
        kernel_inputs(manifest, &j->sizes, device, &inputs);
    else
        gt_gemm_inputs(&j->problem, device, &inputs);
    return gt_recipe_make(&j->configs[0], &inputs, recipe);
}
