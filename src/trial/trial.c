#include "trial/trial.h"

#include <string.h>

const char *const trial_status_names[] = {[TRIAL_OK] = "ok",
                                          [TRIAL_INVALID] = "invalid",
                                          [TRIAL_COMPILE] = "compile",
                                          [TRIAL_CRASH] = "crash",
                                          [TRIAL_TIMEOUT] = "timeout",
                                          [TRIAL_WRONG] = "wrong",
                                          NULL};

trial trial_from_reply(const gt_config *config, const reply *r)
{
    trial t = {.config = *config, .status = r->status, .timing = r->timings[0], .error = r->error};
    memcpy(t.detail, r->detail, sizeof t.detail);
    return t;
}

gt_status job_recipe(const job *j, const problem_kind *kind, const void *self,
                     const gt_device_info *device, gt_recipe *recipe)
{
    gt_inputs inputs;
    kind->inputs(self, &j->problem, device, &inputs);
    return gt_recipe_make(&j->configs[0], &inputs, recipe);
}

void unload_if_many(gt_kernels *kernels)
{
    enum { MAX_LOADED_KERNELS = 256 };
    if (kernels->count > MAX_LOADED_KERNELS)
        gt_kernels_unload(kernels);
}
