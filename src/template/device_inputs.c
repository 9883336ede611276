#include "template/device_inputs.h"

#define FACT(name)                                                                                 \
    {                                                                                              \
#name, offsetof(gt_device_info, name)                                                      \
    }

static const struct {
    const char *name;
    size_t offset;
} facts[GT_DEVICE_INPUT_COUNT] = {
    FACT(cuda),         FACT(cpu),
    FACT(gpu),          FACT(sm),
    FACT(doubles),      {"compute_units", offsetof(gt_device_info, id.compute_units)},
    FACT(max_threads),  FACT(local_memory),
    FACT(vector_bytes), FACT(clock_mhz),
    FACT(cache_size),   FACT(bandwidth),
};

void gt_device_input_names(gt_vocabulary *vocabulary)
{
    for (int i = 0; i < GT_DEVICE_INPUT_COUNT; i++)
        vocabulary->inputs[i] = facts[i].name;
}

void gt_device_inputs(const gt_device_info *device, gt_inputs *inputs)
{
    inputs->device = device;
    for (int i = 0; i < GT_DEVICE_INPUT_COUNT; i++)
        inputs->values[i] = *(const int64_t *)((const char *)device + facts[i].offset);
}
