#include "export/export.h"

#include "base/text.h"
#include "export/folder.h"
#include "profile/search_path.h"
#include "runtime/copy.h"
#include "runtime/kernels.h"
#include "runtime/select.h"
#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

static gt_status add_target(exporter *e, const gt_device_info *info)
{
    for (int i = 0; i < e->target_count; i++)
        if (gt_device_kinship(&e->targets[i].id, &info->id) == GT_SAME_DEVICE)
            return GT_OK;
    if (e->target_count == MAX_EXPORT_TARGETS)
        return GT_INVALID("more than the limit of %d devices in one export", MAX_EXPORT_TARGETS);
    e->targets[e->target_count++] = *info;
    e->has_cuda = e->has_cuda || info->cuda;
    return GT_OK;
}

/* An OpenCL kernel can be compiled only on its device. Without that, the application's driver does
 * it. */
static gt_status target_opencl(exporter *e, const gt_profile *profile)
{
    gt_device_info info;
    for (int i = 0; gt_device_nth("opencl", i, &info); i++)
        if (gt_device_kinship(&profile->device, &info.id) == GT_SAME_DEVICE)
            return add_target(e, &info);
    e->say("%s: its device is not here, so its kernels will be compiled when they are first used",
           profile->path);
    return GT_OK;
}

static gt_status target_profile(exporter *e, const gt_profile *profile)
{
    gt_device_info info;
    if (!gt_same_word(profile->device.backend, "cuda"))
        return target_opencl(e, profile);
    if (gt_device_from_arch(profile->device.arch, &info) != GT_OK)
        return GT_DAMAGED("%s: %s", profile->path, gt_last_message());
    info.id = profile->device;
    return add_target(e, &info);
}

gt_status export_add_arch(exporter *e, const char *arch)
{
    gt_device_info info;
    GT_TRY(gt_device_from_arch(arch, &info));
    return add_target(e, &info);
}

#define LATER ".then-"

/* A folder is read in the order of its names, and the first of two profiles wins. So a name must
 * sort after those of earlier profiles that could serve the same device. */
static gt_status name_profile(const exporter *e, const gt_profile *profile, char name[PATH_MAX])
{
    const char *base = basename(profile->path), *ending = gt_is_yaml_name(base) ? "" : ".yaml";
    const char *last = "";
    char before[PATH_MAX] = "";
    for (int i = 0; i < e->profile_count; i++)
        if (gt_device_kinship(&e->profile_devices[i], &profile->device) != GT_FOREIGN_DEVICE &&
            strcmp(e->pack.files[i].name, last) > 0)
            last = e->pack.files[i].name;
    for (int n = e->profile_count;; n++) {
        GT_TRY(gt_path(name, "%s%s%s", before, base, ending));
        if (strcmp(name, last) > 0 && !pack_has(&e->pack, name) && gt_is_profile_name(name))
            return GT_OK;
        /* The first try replaces a number that the last name got here, or names would grow. */
        const char *end = n == e->profile_count ? strstr(last, LATER) : NULL;
        int kept = end ? (int)(end - last) : (int)strlen(last);
        GT_TRY(*last ? gt_path(before, "%.*s" LATER "%06d-", kept, last, n)
                     : gt_path(before, "%d-", n));
    }
}

gt_status export_add_profile(exporter *e, const char *path)
{
    gt_profile profile;
    char name[PATH_MAX], *text;
    size_t size;
    if (!GT_GROW(e->profile_devices, e->profile_count))
        return GT_NO_MEMORY;
    GT_TRY(gt_profile_read_text(path, &text, &size));
    gt_status status = gt_profile_parse(&profile, path, text, size);
    if (status == GT_OK)
        status = name_profile(e, &profile, name);
    if (status == GT_OK)
        status = target_profile(e, &profile);
    if (status == GT_OK)
        status = pack_add(&e->pack, name, text, size);
    if (status == GT_OK)
        e->profile_devices[e->profile_count++] = profile.device;
    gt_profile_free(&profile);
    free(text);
    return status;
}

static gt_status add_recipe(exporter *e, const gt_device *device, const gt_recipe *recipe)
{
    for (int i = 0; i < recipe->launch_count; i++) {
        char name[GT_EXPORT_NAME_SIZE];
        gt_binary binary, sealed = {0};
        gt_hash key = gt_export_key(recipe, i, device->info.emit_ptx ? NULL : &device->info, name);
        if (pack_has(&e->pack, name))
            continue;
        if (e->progress)
            e->progress("%d files; compiling %s for %s", e->pack.count,
                        recipe->forms[i]->source.name, device->info.id.name);
        GT_TRY(gt_cache_get(device, recipe, i, GT_CACHE_OR_COMPILE, &binary));
        gt_status status = gt_binary_seal(key, &binary, &sealed);
        if (status == GT_OK)
            status = pack_add(&e->pack, name, sealed.data, sealed.size);
        free(binary.data);
        free(sealed.data);
        GT_TRY(status);
    }
    return GT_OK;
}

typedef struct destination {
    exporter *exporter;
    const gt_device *device;
} destination;

static gt_status add_kernels(void *user, const gt_problem *problem, const gt_config *config)
{
    const destination *t = user;
    gt_recipe recipe;
    GT_TRY(gt_gemm_recipe(problem, &t->device->info, config, &recipe));
    return add_recipe(t->exporter, t->device, &recipe);
}

/* The one kernel that copies any C to a separate D. */
static gt_status add_copy(exporter *e, const gt_device *device, gt_catalog *catalog)
{
    gt_template *copy;
    gt_recipe recipe;
    gt_problem any = GT_PROBLEM_INIT(GT_F32, 1, 1, 1);
    any.ldd = GT_DEFAULT;
    GT_TRY(gt_problem_normalize(&any, &any));
    GT_TRY(gt_copy_read(&catalog->templates, &copy));
    GT_TRY(gt_copy_recipe(copy, &any, &device->info, &recipe));
    return add_recipe(e, device, &recipe);
}

/* What a plan with this config loads, and one to which it is lent. */
static gt_status add_config(exporter *e, const gt_device *device, const gt_catalog *catalog,
                            gt_problem problem, gt_config config)
{
    GT_FOR_OWN_AND_LENT (config)
        GT_TRY(gt_visit_runs(catalog, &problem, &config, add_kernels, &(destination){e, device}));
    return GT_OK;
}

/* What selection runs for the problem, and what preloading loads for its entry, if it has one. */
static gt_status add_plan(exporter *e, const gt_device *device, gt_catalog *catalog,
                          gt_problem problem, const gt_tuned *entry)
{
    gt_choices choices;
    problem = gt_problem_in_place(&problem);
    if (!e->dtypes[problem.dtype] || gt_problem_is_empty(&problem))
        return GT_OK;
    GT_TRY(gt_select(catalog, &problem, SIZE_MAX, &choices));
    GT_TRY(add_config(e, device, catalog, problem, choices.all[0].config));
    if (entry && gt_is_preloaded(catalog, entry) &&
        !gt_config_equal(&choices.all[0].config, &entry->config))
        return add_config(e, device, catalog, problem, entry->config);
    return GT_OK;
}

static gt_status add_device(exporter *e, const gt_device *device, gt_catalog *catalog)
{
    catalog->log = e->log;
    for (int i = 0; i < e->profile_count; i++)
        if (gt_catalog_add_files(catalog, (gt_file[]){e->pack.files[i], {0}},
                                 GT_FROM_APPLICATION) == GT_OUT_OF_MEMORY)
            return GT_OUT_OF_MEMORY;
    gt_catalog_search(catalog, e->sources & GT_PROFILES_SHIPPED);
    for (int i = 0; i < catalog->count; i++)
        if (gt_is_default_entry(catalog, &catalog->tuned[i], e->named.count ? 0 : e->sources))
            GT_TRY(add_plan(e, device, catalog, catalog->tuned[i].problem, &catalog->tuned[i]));
    for (int i = 0; i < e->named.count; i++)
        GT_TRY(add_plan(e, device, catalog, e->named.items[i].problem, NULL));
    return GT_OK;
}

/* `general` as PTX, which any later GPU's driver can finish. */
static gt_status add_fallback(exporter *e, const gt_device *device, gt_catalog *catalog)
{
    gt_choices general;
    gt_inputs inputs;
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++) {
        for (int out = 0; out < GT_DTYPE_COUNT && e->dtypes[dtype] && gt_dtype_is_input(dtype);
             out++) {
            if (!gt_dtype_gives(dtype, out))
                continue;
            gt_problem problem = GT_PROBLEM_INIT(dtype, 1, 1, 1);
            problem.out = out;
            GT_TRY(gt_problem_normalize(&problem, &problem));
            gt_gemm_inputs(&problem, &device->info, &inputs);
            GT_TRY(gt_select_general(catalog, &inputs, &general));
            GT_TRY(add_config(e, device, catalog, problem, general.all[0].config));
        }
    }
    return GT_OK;
}

static gt_status add_for(exporter *e, const gt_device_info *target)
{
    gt_device device;
    gt_catalog catalog = {0};
    GT_TRY(gt_device_open_compiler(&device, target));
    gt_status status = gt_catalog_init(&catalog, &device.info, NULL);
    if (status == GT_OK)
        status = (target->emit_ptx ? add_fallback : add_device)(e, &device, &catalog);
    if (status == GT_OK)
        status = add_copy(e, &device, &catalog);
    gt_catalog_free(&catalog);
    gt_device_close(&device);
    return status;
}

static bool is_c_file(const char *path)
{
    return gt_ends_with(path, ".c");
}

gt_status export_check_path(const char *path)
{
    char inside[PATH_MAX];
    GT_TRY(gt_path(inside, is_c_file(path) ? "%s" : "%s/export", path));
    return gt_file_prepare(inside);
}

gt_status export_write(exporter *e, const char *path)
{
    gt_device_info portable;
    GT_TRY(gt_device_from_arch("sm_75", &portable));
    portable.emit_ptx = true;
    for (int i = 0; i < e->target_count; i++)
        GT_TRY(add_for(e, &e->targets[i]));
    if (e->has_cuda)
        GT_TRY(add_for(e, &portable));
    return is_c_file(path)
               ? pack_write_c(&e->pack, path)
               : folder_write(&e->pack, e->profile_devices, e->profile_count, path, e->say);
}

void export_free(exporter *e)
{
    pack_free(&e->pack);
    gt_workload_free(&e->named);
    free(e->profile_devices);
}
