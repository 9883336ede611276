#include "runtime/kernels.h"

#include "runtime/released.h"
#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

typedef struct gt_loaded {
    void *kernel;
    gt_hash binary;
} gt_loaded;

typedef struct gt_export {
    char *folder;
    const gt_file *files;
    struct gt_export *next;
} gt_export;

static bool has_export(const gt_kernels *kernels, const gt_export *wanted)
{
    for (const gt_export *e = kernels->exports; e; e = e->next)
        if (e->folder && wanted->folder ? strcmp(e->folder, wanted->folder) == 0
                                        : e->files == wanted->files)
            return true;
    return false;
}

gt_status gt_kernels_add_export(gt_kernels *kernels, const char *folder, const gt_file *files)
{
    gt_export *added = calloc(1, sizeof *added);
    if (!added)
        return GT_NO_MEMORY;
    /* Absolute, since the application may change its working folder later. */
    if (folder && !(added->folder = realpath(folder, NULL))) {
        gt_status status = GT_CANNOT_READ(folder);
        free(added);
        return status;
    }
    added->files = files;
    pthread_mutex_lock(&kernels->lock);
    bool known = has_export(kernels, added);
    if (!known) {
        added->next = kernels->exports;
        kernels->exports = added;
    }
    pthread_mutex_unlock(&kernels->lock);
    if (known) {
        free(added->folder);
        free(added);
    }
    return GT_OK;
}

gt_hash gt_export_key(const gt_recipe *recipe, int launch, const gt_device_info *device,
                      char name[GT_EXPORT_NAME_SIZE])
{
    char text[GT_HASH_TEXT_SIZE];
    gt_hash key = gt_binary_key(recipe, launch, device);
    if (!device)
        gt_released_key(recipe, launch, &key);
    snprintf(name, GT_EXPORT_NAME_SIZE, "%s" GT_EXPORT_SUFFIX, gt_hash_text(key, text));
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

/* One kernel to fetch. */
typedef struct errand {
    gt_kernels *kernels;
    const gt_recipe *recipe;
    int launch;
    gt_loaded loaded;
} errand;

static gt_status load(errand *e, gt_binary binary)
{
    gt_device *device = e->kernels->device;
    e->loaded.binary = gt_hash_bytes(GT_HASH_START, binary.data, binary.size);
    gt_status status = device->backend->load(device, &binary, e->recipe->forms[e->launch]->kernel,
                                             &e->loaded.kernel);
    free(binary.data);
    return status;
}

static bool load_exported(errand *e, const gt_device_info *target)
{
    char name[GT_EXPORT_NAME_SIZE];
    gt_hash key = gt_export_key(e->recipe, e->launch, target, name);
    gt_binary binary;
    for (const gt_export *source = e->kernels->exports; source; source = source->next)
        if (read_export(source, key, name, &binary) && load(e, binary) == GT_OK)
            return true;
    return false;
}

static gt_status fetch(errand *e, gt_hash hash, bool may_compile)
{
    const gt_device *device = e->kernels->device;
    if (load_exported(e, &device->info) || (device->info.cuda && load_exported(e, NULL)))
        return GT_OK;
    gt_binary binary;
    gt_status status = gt_cache_get(device, e->recipe, e->launch, GT_CACHE_ONLY, &binary);
    if (status == GT_OK)
        status = load(e, binary);
    if (status == GT_OK || !may_compile)
        return status;
    gt_claims_mark_slow(&e->kernels->loaded, hash);
    GT_TRY(gt_cache_get(device, e->recipe, e->launch, GT_CACHE_REPLACE, &binary));
    return load(e, binary);
}

static gt_status find_kernel(errand *e, bool may_compile)
{
    gt_kernels *kernels = e->kernels;
    gt_hash hash = gt_recipe_kernel_hash(e->recipe, e->launch);
    void *known;
    GT_TRY(gt_claims_take(&kernels->loaded, hash, may_compile,
                          e->recipe->forms[e->launch]->source.name, &known));
    if (known) {
        e->loaded = *(gt_loaded *)known;
        return GT_OK;
    }
    gt_loaded *kept = malloc(sizeof *kept);
    gt_status status = kept ? fetch(e, hash, may_compile) : GT_NO_MEMORY;
    if (status == GT_OK) {
        *kept = e->loaded;
        kernels->count++;
    } else {
        free(kept);
        kept = NULL;
    }
    gt_claims_settle(&kernels->loaded, hash, kept);
    return status;
}

gt_status gt_kernels_bind_hashed(gt_kernels *kernels, gt_recipe *recipe, bool may_compile,
                                 gt_hash *binaries)
{
    *binaries = GT_HASH_START;
    for (int i = 0; i < recipe->launch_count; i++) {
        errand e = {.kernels = kernels, .recipe = recipe, .launch = i};
        GT_TRY(find_kernel(&e, may_compile));
        *binaries = gt_hash_bytes(gt_hash_string(*binaries, recipe->forms[i]->kernel),
                                  &e.loaded.binary, sizeof(gt_hash));
        GT_TRY(gt_launch_bind(&recipe->launches[i], e.loaded.kernel, kernels->device));
    }
    return GT_OK;
}

gt_status gt_kernels_bind(gt_kernels *kernels, gt_recipe *recipe, bool may_compile)
{
    return gt_kernels_bind_hashed(kernels, recipe, may_compile, &(gt_hash){0});
}

void gt_kernels_unload(gt_kernels *kernels)
{
    for (gt_loaded *loaded; (loaded = gt_claims_pop(&kernels->loaded)); free(loaded))
        kernels->device->backend->unload(kernels->device, loaded->kernel);
    kernels->count = 0;
}

void gt_kernels_free(gt_kernels *kernels)
{
    gt_kernels_unload(kernels);
    while (kernels->exports) {
        gt_export *first = kernels->exports;
        kernels->exports = first->next;
        free(first->folder);
        free(first);
    }
}
