#include "bench/probe.h"

#include "base/embedded.h"
#include "problem/dtype.h"
#include "template/device_inputs.h"
#include "template/manifest.h"

#include <string.h>

/* The manifest's constants are the dtypes, and then these. */
static const char *const kinds[] = {[PROBE_READ] = "read",
                                    [PROBE_COPY] = "copy",
                                    [PROBE_FMA] = "fma",
                                    [PROBE_TENSOR] = "tensor",
                                    NULL};

/* Each input, and its value in probe_recipe(). */
#define INPUTS(X)                                                                                  \
    X(probe, GT_DTYPE_COUNT + what.kind)                                                           \
    X(dtype, what.dtype)                                                                           \
    X(dtype_size, gt_dtypes[what.dtype].size)                                                      \
    X(bytes, what.bytes)                                                                           \
    X(steps, what.steps)                                                                           \
    X(has_mma, gt_has_mma(device, what.dtype))                                                     \
    X(in_doubles, gt_mma_in_doubles(what.dtype))                                                   \
    X(depth, gt_mma_depth(what.dtype))                                                             \
    X(has_wgmma, gt_has_wgmma(device))
static const char *const input_names[] = {INPUTS(GT_INPUT_NAME)};

static size_t count_files(const gt_file *files)
{
    size_t count = 0;
    while (files[count].name)
        count++;
    return count;
}

/* The probes' sources include the templates' headers. */
static const gt_file *join_files(gt_arena *arena)
{
    size_t own = count_files(gt_embedded_tool), others = count_files(gt_embedded_templates);
    gt_file *files = gt_arena_alloc(arena, (own + others + 1) * sizeof *files);
    if (files) {
        memcpy(files, gt_embedded_tool, own * sizeof *files);
        memcpy(files + own, gt_embedded_templates, others * sizeof *files);
    }
    return files;
}

gt_status probes_load(probes *p)
{
    static const char *const buffers[] = {"from", "to", NULL};
    static const char *const args[] = {"buffer from", "buffer to", "int steps", "int 1", NULL};
    const char **constants =
        gt_arena_alloc(&p->templates.arena, GT_DTYPE_COUNT * sizeof *constants + sizeof kinds);
    if (!constants || !(p->templates.built_in = join_files(&p->templates.arena)))
        return GT_NO_MEMORY;
    memcpy(constants, gt_dtype_names, GT_DTYPE_COUNT * sizeof *constants);
    memcpy(constants + GT_DTYPE_COUNT, kinds, sizeof kinds);
    p->vocabulary = gt_device_vocabulary(buffers, args, input_names, GT_COUNT(input_names));
    p->vocabulary.constants = constants;
    return gt_manifest_read(&p->templates, &p->vocabulary, "ceilings.part.yaml", &p->template);
}

void probes_free(probes *p)
{
    gt_templates_free(&p->templates);
}

gt_status probe_recipe(const probes *p, probe what, const gt_device_info *device, gt_recipe *recipe)
{
    const int64_t values[] = {INPUTS(GT_INPUT_VALUE)};
    return gt_device_recipe(p->template, device, values, GT_COUNT(values), recipe);
}

static int64_t derived(const gt_recipe *recipe, const char *text)
{
    gt_binding name;
    return gt_manifest_lookup(recipe->config.template, text, &name) ? recipe->values[name.value]
                                                                    : 0;
}

int64_t probe_products(const gt_recipe *recipe)
{
    return derived(recipe, "products");
}

int64_t probe_bytes(const gt_recipe *recipe)
{
    return derived(recipe, "moved");
}

int64_t probe_threads(const gt_recipe *recipe)
{
    return gt_volume(recipe->launches[0].threads) * gt_volume(recipe->launches[0].groups);
}
