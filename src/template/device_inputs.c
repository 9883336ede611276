#include "template/device_inputs.h"

#include "backend/cuda_libraries.h"
#include "base/numbers.h"

#include <string.h>

#define FACT(name)                                                                                 \
    {                                                                                              \
#name, offsetof(gt_device_info, name)                                                      \
    }

static const struct {
    const char *name;
    size_t offset;
} facts[] = {
    FACT(cuda),         FACT(cpu),
    FACT(gpu),          FACT(sm),
    FACT(doubles),      {"compute_units", offsetof(gt_device_info, id.compute_units)},
    FACT(max_threads),  FACT(local_memory),
    FACT(vector_bytes), FACT(clock_mhz),
    FACT(cache_size),   FACT(bandwidth),
};

/* How many times slower f64 is than f32. Two Hopper parts have had theirs cut down. */
static int64_t double_ratio(const gt_device_info *device)
{
    const char *h20 = strstr(device->id.name, "H20");
    if (strstr(device->id.name, "H800") || (h20 && h20[3] != '0'))
        return 64;
    int64_t sm = device->sm;
    return device->cpu || sm == 60 || sm == 70 || sm == 80 || sm == 90 || sm == 100 ? 2 : 32;
}

static int64_t fast_doubles(const gt_device_info *device)
{
    return double_ratio(device) <= 2;
}

/* Where the CPU's kernels are tried. They are valid anywhere, and a simulator calls itself a GPU.
 */
static int64_t plain_opencl(const gt_device_info *device)
{
    return !device->cuda && !device->sm;
}

/* A GPU's kernels count in 32 bits, and may round a size up to their tiles. */
static int64_t longest_side(const gt_device_info *device)
{
    (void)device;
    return 2147000000;
}

/* A kernel that loops over its work needs no larger grid, and any driver launches this one. */
static int64_t most_groups(const gt_device_info *device)
{
    (void)device;
    return 1 << 24;
}

bool gt_has_mma(const gt_device_info *device, int64_t dtype)
{
    if (dtype == GT_E4M3)
        return device->cuda && device->sm >= 89 && gt_nvrtc_version(device) >= 1204;
    return device->sm >= (dtype == GT_F16 ? 75 : 80);
}

static int64_t has_async_copy(const gt_device_info *device)
{
    return device->sm >= 80;
}

/* Whether a tensor core's product of doubles can take several steps of k. */
static int64_t fuses_doubles(const gt_device_info *device)
{
    return device->sm >= 90;
}

static int64_t loop_limit(const gt_device_info *device)
{
    return device->loop_limit;
}

/* A CPU's: AVX2 has half as many as NEON and AVX-512. */
static int64_t vector_registers(const gt_device_info *device)
{
    return device->vector_bytes == 32 ? 16 : 32;
}

/* An NVIDIA compute unit's, which are as many in every architecture. */
static int64_t unit_registers(const gt_device_info *device)
{
    (void)device;
    return 65536;
}

static const struct {
    const char *name;
    int64_t (*of)(const gt_device_info *device);
} recent[] = {{"double_ratio", double_ratio},     {"fast_doubles", fast_doubles},
              {"plain_opencl", plain_opencl},     {"longest_side", longest_side},
              {"most_groups", most_groups},       {"nvrtc", gt_nvrtc_version},
              {"loop_limit", loop_limit},         {"vector_registers", vector_registers},
              {"unit_registers", unit_registers}, {"has_async_copy", has_async_copy},
              {"fuses_doubles", fuses_doubles}};

_Static_assert(GT_COUNT(facts) + GT_COUNT(recent) == GT_DEVICE_INPUT_COUNT, "each input is listed");

void gt_device_input_names(gt_vocabulary *vocabulary)
{
    for (int i = 0; i < GT_COUNT(facts); i++)
        vocabulary->inputs[i] = facts[i].name;
    for (int i = GT_COUNT(facts); i < GT_DEVICE_INPUT_COUNT; i++) {
        vocabulary->inputs[i] = recent[i - GT_COUNT(facts)].name;
        vocabulary->is_size[i] = vocabulary->is_recent[i] = true;
    }
}

void gt_device_inputs(const gt_device_info *device, const int64_t *own, int count,
                      gt_inputs *inputs)
{
    inputs->device = device;
    inputs->features = 0;
    inputs->max_workspace = gt_max(device->max_allocation - (int64_t)gt_with_guards(0), 0);
    for (int i = 0; i < GT_COUNT(facts); i++)
        inputs->values[i] = *(const int64_t *)((const char *)device + facts[i].offset);
    for (int i = 0; i < GT_COUNT(recent); i++)
        inputs->values[GT_COUNT(facts) + i] = recent[i].of(device);
    for (int i = 0; i < count; i++)
        inputs->values[GT_DEVICE_INPUT_COUNT + i] = own[i];
}

gt_vocabulary gt_device_vocabulary(const char *const *buffers, const char *const *args,
                                   const char *const *names, int count)
{
    static const char *const none[] = {NULL};
    gt_vocabulary vocabulary = {.constants = none,
                                .buffers = buffers ? buffers : none,
                                .scalars = none,
                                .standard_args = args ? args : none};
    gt_device_input_names(&vocabulary);
    for (int i = 0; i < count; i++)
        vocabulary.inputs[GT_DEVICE_INPUT_COUNT + i] = names[i];
    return vocabulary;
}

gt_status gt_device_recipe(const gt_template *template, const gt_device_info *device,
                           const int64_t *values, int count, gt_recipe *recipe)
{
    gt_inputs inputs = {0};
    gt_device_inputs(device, values, count, &inputs);
    return gt_recipe_make(&(gt_config){.template = template}, &inputs, recipe);
}
