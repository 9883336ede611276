#include "runtime/kernels.h"

#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

typedef struct gt_loaded {
    gt_hash hash;
    void *kernel; /* NULL while a thread is fetching it */
    bool compiling;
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
    /* Absolute, since the application may change its working folder later. */
    if (!added || (folder && !(added->folder = realpath(folder, NULL)))) {
        free(added);
        return GT_NO_MEMORY;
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
    pthread_mutex_lock(&kernels->lock);
    const gt_export *source = kernels->exports;
    pthread_mutex_unlock(&kernels->lock);
    for (; source; source = source->next)
        if (read_export(source, key, name, &binary) &&
            load(kernels, recipe, launch, binary) == GT_OK)
            return true;
    return false;
}

static gt_loaded *find(const gt_kernels *kernels, gt_hash hash)
{
    for (int i = 0; i < kernels->count; i++)
        if (gt_hash_equal(kernels->loaded[i].hash, hash))
            return &kernels->loaded[i];
    return NULL;
}

/* Tells the waiting threads how a fetch stands. With no kernel and no compile, it has failed. */
static void announce(gt_kernels *kernels, gt_loaded news)
{
    pthread_mutex_lock(&kernels->lock);
    gt_loaded *entry = find(kernels, news.hash);
    *entry = news.kernel || news.compiling ? news : kernels->loaded[--kernels->count];
    pthread_cond_broadcast(&kernels->changed);
    pthread_mutex_unlock(&kernels->lock);
}

static gt_status fetch(gt_kernels *kernels, gt_recipe *recipe, int launch, gt_hash hash,
                       bool may_compile)
{
    const gt_device_info *info = &kernels->device->info;
    if (load_exported(kernels, recipe, launch, info) ||
        (info->cuda && load_exported(kernels, recipe, launch, NULL)))
        return GT_OK;
    gt_binary binary;
    gt_status status = gt_cache_get(kernels->device, recipe, launch, GT_CACHE_ONLY, &binary);
    if (status == GT_OK)
        status = load(kernels, recipe, launch, binary);
    if (status == GT_OK || !may_compile)
        return status;
    announce(kernels, (gt_loaded){.hash = hash, .compiling = true});
    GT_TRY(gt_cache_get(kernels->device, recipe, launch, GT_CACHE_REPLACE, &binary));
    return load(kernels, recipe, launch, binary);
}

/* Gives a loaded kernel, or else NULL and the duty to fetch it. The caller holds the lock. */
static gt_status claim(gt_kernels *kernels, gt_hash hash, const char *name, bool may_compile,
                       void **kernel)
{
    const gt_loaded *entry;
    while ((entry = find(kernels, hash)) && !entry->kernel) {
        if (entry->compiling && !may_compile)
            return GT_FAIL(GT_COMPILE_FAILED,
                           "%s is still being compiled, and waiting for that is forbidden", name);
        pthread_cond_wait(&kernels->changed, &kernels->lock);
    }
    *kernel = entry ? entry->kernel : NULL;
    if (entry)
        return GT_OK;
    if (!GT_GROW(kernels->loaded, kernels->count))
        return GT_NO_MEMORY;
    kernels->loaded[kernels->count++] = (gt_loaded){.hash = hash};
    return GT_OK;
}

static gt_status find_kernel(gt_kernels *kernels, gt_recipe *recipe, int launch, bool may_compile)
{
    gt_hash hash = gt_recipe_kernel_hash(recipe, launch);
    void **kernel = &recipe->launches[launch].kernel;
    pthread_mutex_lock(&kernels->lock);
    gt_status status =
        claim(kernels, hash, recipe->forms[launch]->source.name, may_compile, kernel);
    pthread_mutex_unlock(&kernels->lock);
    if (status != GT_OK || *kernel)
        return status;
    status = fetch(kernels, recipe, launch, hash, may_compile);
    announce(kernels, (gt_loaded){.hash = hash, .kernel = status == GT_OK ? *kernel : NULL});
    return status;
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
    while (kernels->exports) {
        gt_export *first = kernels->exports;
        kernels->exports = first->next;
        free(first->folder);
        free(first);
    }
    free(kernels->loaded);
}
