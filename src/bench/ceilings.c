/* The ceilings' names, and their files. */
#include "bench/ceilings.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/node.h"
#include "base/text.h"

#include <math.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 64 << 10 };

const ceiling_words ceiling_names[CEILING_COUNT] = {
    [CEILING_UPLOAD] = {"upload_gbs", "host to device", .unit = "GB/s"},
    [CEILING_DOWNLOAD] = {"download_gbs", "device to host", .unit = "GB/s"},
    [CEILING_PINNED_UPLOAD] = {"pinned_upload_gbs", "host to device, pinned", .unit = "GB/s"},
    [CEILING_PINNED_DOWNLOAD] = {"pinned_download_gbs", "device to host, pinned", .unit = "GB/s"},
    [CEILING_READ] = {"read_gbs", "on the device, reading", .unit = "GB/s"},
    [CEILING_COPY] = {"copy_gbs", "on the device, copying", .unit = "GB/s"},
    [CEILING_LATENCY] = {"latency_us", "a launch, waited for", .unit = "us"},
    [CEILING_LAUNCH] = {"launch_us", "a launch among many", .unit = "us"},
    [CEILING_F32] = {"f32_gflops", "f32 multiply-add", "GFLOP/s", GT_F32, false},
    [CEILING_F64] = {"f64_gflops", "f64 multiply-add", "GFLOP/s", GT_F64, false},
    [CEILING_TENSOR_F64] = {"tensor_f64_gflops", "f64 tensor cores", "GFLOP/s", GT_F64, true},
    [CEILING_TENSOR_TF32] = {"tensor_tf32_gflops", "tf32 tensor cores", "GFLOP/s", GT_TF32, true},
    [CEILING_TENSOR_F16] = {"tensor_f16_gflops", "f16 tensor cores", "GFLOP/s", GT_F16, true},
    [CEILING_TENSOR_BF16] = {"tensor_bf16_gflops", "bf16 tensor cores", "GFLOP/s", GT_BF16, true},
    [CEILING_TENSOR_E4M3] = {"tensor_e4m3_gflops", "e4m3 tensor cores", "GFLOP/s", GT_E4M3, true},
    [CEILING_TENSOR_I8] = {"tensor_i8_gflops", "i8 tensor cores", "GFLOP/s", GT_I8, true},
};

ceilings ceilings_unknown(void)
{
    ceilings c;
    for (int i = 0; i < CEILING_COUNT; i++)
        c.of[i] = NAN;
    return c;
}

/* Users have files under these names, so what goes into them never changes. */
static gt_status path_for(const gt_device_info *device, char path[PATH_MAX])
{
    const gt_device_id *id = &device->id;
    const char *words[] = {id->platform, id->name, id->arch, device->driver};
    char folder[PATH_MAX], text[GT_HASH_TEXT_SIZE];
    gt_hash key = gt_hash_bytes(GT_HASH_START, &id->compute_units, sizeof id->compute_units);
    key = gt_hash_strings(key, words, GT_COUNT(words));
    GT_TRY(gt_user_path(GT_STATE_FOLDER, folder));
    return gt_path(path, "%s/ceilings/%s-%s.yaml", folder, id->backend, gt_hash_text(key, text));
}

typedef struct measured {
    const gt_device_info *device;
    const ceilings *ceilings;
} measured;

static gt_status print(FILE *stream, const void *user)
{
    const measured *m = user;
    GT_TRY(gt_node_emit(&(gt_node){.key = "device", .text = m->device->id.name, .quoted = true},
                        stream));
    GT_TRY(gt_node_emit(&(gt_node){.key = "driver", .text = m->device->driver, .quoted = true},
                        stream));
    for (int i = 0; i < CEILING_COUNT; i++)
        if (isfinite(m->ceilings->of[i]))
            fprintf(stream, "%s: %.7g\n", ceiling_names[i].name, m->ceilings->of[i]);
    return GT_OK;
}

gt_status ceilings_save(const gt_device_info *device, const ceilings *c)
{
    char path[PATH_MAX];
    GT_TRY(path_for(device, path));
    return gt_file_print(path, print, &(measured){device, c});
}

static gt_status read_numbers(const char *path, const gt_node *root, ceilings *result)
{
    ceilings c = ceilings_unknown();
    if (!root || root->kind != GT_MAPPING)
        return GT_DAMAGED("%s:1: it holds no ceilings", path);
    for (int i = 0; i < CEILING_COUNT; i++) {
        const gt_node *node = gt_node_get(root, ceiling_names[i].name);
        if (node && !(gt_parse_number(node->text, &c.of[i]) && c.of[i] > 0))
            return GT_DAMAGED_AT(path, node->line, "%s is '%.40s', and not a positive number",
                                 ceiling_names[i].name, node->text);
    }
    *result = c;
    return GT_OK;
}

gt_status ceilings_load(const gt_device_info *device, ceilings *c)
{
    char path[PATH_MAX];
    gt_arena arena = {0};
    gt_node *root = NULL;
    *c = ceilings_unknown();
    if (path_for(device, path) != GT_OK || access(path, F_OK) != 0)
        return GT_OK;
    gt_status status = gt_node_read(path, MAX_FILE_BYTES, &arena, &root);
    if (status == GT_OK)
        status = read_numbers(path, root, c);

    gt_arena_free(&arena);
    return status;
}
