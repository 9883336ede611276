#include "runtime/kernels.h"

#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

struct gt_loaded {
    gt_hash hash;
    void *kernel;
};

gt_status gt_kernels_add_export(gt_kernels *kernels, const char *folder, const gt_file *files)
{
    /* Absolute, since the application may change its working folder later. */
    gt_export added = {folder ? realpath(folder, NULL) : NULL, files};
    if ((folder && !added.folder) || !GT_GROW(kernels->exports, kernels->export_count)) {
        free(added.folder);
        return GT_NO_MEMORY;
    }
    kernels->exports[kernels->export_count++] = added;
    return GT_OK;
}

gt_hash gt_export_key(const gt_recipe *recipe, int launch, const gt_device_info *device,
                      char name[GT_EXPORT_NAME_SIZE])
{
    char text[GT_HASH_TEXT_SIZE];
    gt_hash key = gt_hash_bytes(gt_recipe_kernel_hash(recipe, launch),
                                &recipe->config.family->manifest_hash, sizeof(gt_hash));
    key = gt_hash_string(key, device ? device->id.arch : "ptx");
    if (device && !device->cuda) {
        /* An OpenCL binary is good only for the driver that made it. */
        key = gt_hash_string(gt_hash_string(key, device->id.platform), device->id.name);
        key = gt_hash_string(key, device->driver);
    }
    snprintf(name, GT_EXPORT_NAME_SIZE, "%s.bin", gt_hash_text(key, text));
    return key;
}

static bool read_export(const gt_export *source, gt_hash key, const char *name, gt_binary *binary)
{
    char path[PATH_MAX];
    if (source->folder)
        return gt_path(path, "%s/%s", source->folder, name) == GT_OK &&
               gt_binary_read(key, path, binary);
    const gt_file *file = gt_files_find(source->files, name);
    return file && gt_binary_unseal(key, file->data, file->size, binary);
}

static gt_status load(gt_kernels *kernels, gt_recipe *recipe, int launch, gt_binary binary)
{
    gt_status status = kernels->device->backend->load(
        kernels->device, &binary, recipe->forms[launch]->kernel, &recipe->launches[launch].kernel);
    free(binary.data);
    return status;
}

static bool load_exported(gt_kernels *kernels, gt_recipe *recipe, int launch,
                          const gt_device_info *target)
{
    char name[GT_EXPORT_NAME_SIZE];
    gt_hash key = gt_export_key(recipe, launch, target, name);
    gt_binary binary;
    for (int i = 0; i < kernels->export_count; i++)
        if (read_export(&kernels->exports[i], key, name, &binary) &&
            load(kernels, recipe, launch, binary) == GT_OK)
            return true;
    return false;
}

static gt_status load_compiled(gt_kernels *kernels, gt_recipe *recipe, int launch, bool may_compile)
{
    gt_binary binary;
    gt_status status = gt_cache_get(kernels->device, recipe, launch, GT_CACHE_ONLY, &binary);
    if (status == GT_OK)
        status = load(kernels, recipe, launch, binary);
    if (status == GT_OK || !may_compile)
        return status;
    GT_TRY(gt_cache_get(kernels->device, recipe, launch, GT_CACHE_REPLACE, &binary));
    return load(kernels, recipe, launch, binary);
}

static gt_status find_kernel(gt_kernels *kernels, gt_recipe *recipe, int launch, bool may_compile)
{
    const gt_device_info *info = &kernels->device->info;
    gt_hash hash = gt_recipe_kernel_hash(recipe, launch);
    for (int i = 0; i < kernels->count; i++) {
        if (gt_hash_equal(kernels->loaded[i].hash, hash)) {
            recipe->launches[launch].kernel = kernels->loaded[i].kernel;
            return GT_OK;
        }
    }
    if (!GT_GROW(kernels->loaded, kernels->count))
        return GT_NO_MEMORY;
    if (!load_exported(kernels, recipe, launch, info) &&
        !(info->cuda && load_exported(kernels, recipe, launch, NULL)))
        GT_TRY(load_compiled(kernels, recipe, launch, may_compile));
    kernels->loaded[kernels->count++] = (struct gt_loaded){hash, recipe->launches[launch].kernel};
    return GT_OK;
}

gt_status gt_kernels_bind(gt_kernels *kernels, gt_recipe *recipe, bool may_compile)
{
    for (int i = 0; i < recipe->launch_count; i++) {
        GT_TRY(find_kernel(kernels, recipe, i, may_compile));
        GT_TRY(kernels->device->backend->prepare(kernels->device, &recipe->launches[i]));
    }
    return GT_OK;
}

void gt_kernels_unload(gt_kernels *kernels)
{
    while (kernels->count)
        kernels->device->backend->unload(kernels->device, kernels->loaded[--kernels->count].kernel);
}

void gt_kernels_free(gt_kernels *kernels)
{
    gt_kernels_unload(kernels);
    for (int i = 0; i < kernels->export_count; i++)
        free(kernels->exports[i].folder);
    free(kernels->exports);
    free(kernels->loaded);
}
