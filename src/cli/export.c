/* gemm-tune export */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/pack.h"
#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TARGETS = 64 };

typedef struct exporter {
    const options *options;
    pack pack;
    int profile_count;
    bool dtypes[GT_DTYPE_COUNT];
    gt_workload named; /* problems to compile for besides those that were tuned */
    gt_device_info targets[MAX_TARGETS];
    int target_count;
    bool wants_fallback;
} exporter;

static gt_status add_target(exporter *e, const gt_device_info *info)
{
    for (int i = 0; i < e->target_count; i++)
        if (gt_device_kinship(&e->targets[i].id, &info->id) == GT_SAME_DEVICE)
            return GT_OK;
    if (e->target_count == MAX_TARGETS)
        return GT_FAIL(GT_INVALID_ARGUMENT, "more than the limit of %d devices in one export",
                       MAX_TARGETS);
    e->targets[e->target_count++] = *info;
    return GT_OK;
}

/* An OpenCL kernel can be compiled only on its device. Without that, the application's driver does
 * it. */
static gt_status target_opencl(exporter *e, const gt_profile *profile)
{
    gt_device_info info;
    char spec[GT_WORD_SIZE];
    for (int i = 0;
         snprintf(spec, sizeof spec, "opencl:%d", i) > 0 && gt_device_find(spec, &info) == GT_OK;
         i++)
        if (gt_device_kinship(&profile->device, &info.id) == GT_SAME_DEVICE)
            return add_target(e, &info);
    say("%s: its device is not here, so its kernels will be compiled when they are first used",
        profile->path);
    return GT_OK;
}

static gt_status target_profile(exporter *e, const gt_profile *profile)
{
    gt_device_info info;
    if (!gt_same_word(profile->device.backend, "cuda"))
        return target_opencl(e, profile);
    e->wants_fallback = true;
    if (gt_device_from_arch(profile->device.arch, &info) != GT_OK)
        return GT_FAIL(GT_BAD_FILE, "%s: %s", profile->path, gt_last_message());
    info.id = profile->device;
    return add_target(e, &info);
}

static gt_status add_profile(void *user, const char *path)
{
    exporter *e = user;
    gt_profile profile;
    char name[PATH_MAX], *text;
    size_t size;
    GT_TRY(gt_path(name, "%s%s", basename(path), gt_is_profile_name(path) ? "" : ".yaml"));
    if (pack_has(&e->pack, name) || *name == '.')
        GT_TRY(gt_path(name, "%d-%s.yaml", e->profile_count, basename(path)));
    GT_TRY(gt_file_read(path, GT_YAML_MAX_BYTES, &text, &size));
    gt_status status = gt_profile_parse(&profile, path, text, size);
    if (status == GT_OK)
        status = target_profile(e, &profile);
    if (status == GT_OK)
        status = pack_add(&e->pack, name, text, size);
    e->profile_count++;
    gt_profile_free(&profile);
    free(text);
    return status;
}

static gt_status read_lists(exporter *e)
{
    const options *o = e->options;
    char word[GT_WORD_SIZE];
    gt_device_info info;
    gt_problem problem;
    for (int i = 0; i < o->archs.count; i++) {
        for (const char *words = o->archs.items[i]; gt_next_word(&words, word);
             e->wants_fallback = true) {
            GT_TRY(gt_device_from_arch(word, &info));
            GT_TRY(add_target(e, &info));
        }
    }
    memset(e->dtypes, !o->dtypes.count, GT_I32);
    for (int i = 0; i < o->dtypes.count; i++) {
        for (const char *words = o->dtypes.items[i]; gt_next_word(&words, word);
             e->dtypes[problem.dtype] = true)
            GT_TRY(gt_field_parse(gt_field_find("dtype"), word, &problem));
    }
    return GT_OK;
}

static gt_status prepare(exporter *e)
{
    const options *o = e->options;
    char home[PATH_MAX];
    if (!o->output)
        return GT_FAIL(GT_INVALID_ARGUMENT, "export needs -o FOLDER or -o FILE.c");
    if (o->template_folder)
        return GT_FAIL(
            GT_INVALID_ARGUMENT,
            "the library runs only its built-in templates, so export does not take --templates");
    GT_TRY(read_lists(e));
    GT_TRY(problems_from_options(o, &e->named));
    for (int i = 0; i < o->profiles.count; i++)
        GT_TRY(for_each_profile(o->profiles.items[i], add_profile, e));
    if (!o->profiles.count && gt_user_path(GT_PROFILE_FOLDER, home) == GT_OK && gt_is_folder(home))
        GT_TRY(for_each_profile(home, add_profile, e));
    if (!e->profile_count && !o->archs.count)
        return GT_FAIL(GT_INVALID_ARGUMENT,
                       "there is no profile to export; tune first, or give --profile or --arch");
    return pack_check_path(o->output);
}

static gt_status add_kernels(exporter *e, const gt_device *device, const gt_problem *problem,
                             const gt_config *config)
{
    gt_inputs inputs;
    gt_recipe recipe;
    gt_gemm_inputs(problem, &device->info, &inputs);
    GT_TRY(gt_recipe_make(config, &inputs, &recipe));
    for (int i = 0; i < recipe.launch_count; i++) {
        char name[GT_EXPORT_NAME_SIZE];
        gt_binary binary, sealed = {0};
        gt_hash key = gt_export_key(&recipe, i, device->info.emit_ptx ? NULL : &device->info, name);
        if (pack_has(&e->pack, name))
            continue;
        if (!e->options->quiet)
            say_in_passing("%d files; compiling %s for %s", e->pack.count,
                           recipe.forms[i]->source.name, device->info.id.name);
        GT_TRY(gt_cache_get(device, &recipe, i, GT_CACHE_OR_COMPILE, &binary));
        gt_status status = gt_binary_seal(key, &binary, &sealed);
        if (status == GT_OK)
            status = pack_add(&e->pack, name, sealed.data, sealed.size);
        free(binary.data);
        free(sealed.data);
        GT_TRY(status);
    }
    return GT_OK;
}

/* What a plan for the problem loads: its choice's kernels, and the one for alpha = 0. */
static gt_status add_plan(exporter *e, const gt_device *device, const gt_catalog *catalog,
                          gt_problem problem)
{
    gt_choices choices;
    if (!e->dtypes[problem.dtype] || gt_problem_is_empty(&problem))
        return GT_OK;
    for (int pass = 0; pass < 2; pass++, problem.k = 0) {
        GT_TRY(gt_select(catalog, &problem, SIZE_MAX, &choices));
        GT_TRY(add_kernels(e, device, &problem, &choices.all[0].config));
        gt_config_unbake(&choices.all[0].config);
        GT_TRY(add_kernels(e, device, &problem, &choices.all[0].config));
    }
    return GT_OK;
}

static gt_status add_device(exporter *e, const gt_device *device, gt_catalog *catalog)
{
    GT_TRY(gt_catalog_init(catalog, &device->info, NULL));
    catalog->log = cli_log(e->options);
    for (int i = 0; i < e->profile_count; i++)
        gt_catalog_add_files(catalog, (gt_file[]){e->pack.files[i], {0}}, GT_FROM_APPLICATION);
    /* With no profile and no problem named, what is worth compiling is the shipped profiles. */
    int own = catalog->count;
    gt_catalog_search(catalog, e->options->no_shipped ? 0 : GT_PROFILES_SHIPPED);
    for (int i = 0; i < (e->profile_count || e->named.count ? own : catalog->count); i++)
        GT_TRY(add_plan(e, device, catalog, catalog->tuned[i].problem));
    for (int i = 0; i < e->named.count; i++)
        GT_TRY(add_plan(e, device, catalog, e->named.items[i].problem));
    return GT_OK;
}

/* `general` as PTX, which any later GPU's driver can finish. */
static gt_status add_fallback(exporter *e, const gt_device *device, gt_catalog *catalog)
{
    GT_TRY(gt_catalog_init(catalog, &device->info, NULL));
    gt_config general = {.family = gt_templates_find(&catalog->templates, GT_GENERAL_TEMPLATE)};
    for (int variant = 0; variant < 4 * GT_I32; variant++) {
        int dtype = variant / 4;
        gt_problem problem = GT_PROBLEM_INIT(dtype, 1, 1, variant % 2);
        problem.out = variant % 4 >= 2 && gt_dtypes[dtype].wide_out ? GT_F32 : GT_DEFAULT;
        GT_TRY(gt_problem_normalize(&problem, &problem));
        if (e->dtypes[dtype])
            GT_TRY(add_kernels(e, device, &problem, &general));
    }
    return GT_OK;
}

static gt_status add_for(exporter *e, const gt_device_info *target)
{
    gt_device device;
    gt_catalog catalog = {0};
    GT_TRY(gt_device_open_compiler(&device, target));
    gt_status status = (target->emit_ptx ? add_fallback : add_device)(e, &device, &catalog);
    gt_catalog_free(&catalog);
    gt_device_close(&device);
    return status;
}

static gt_status export_all(exporter *e)
{
    gt_device_info portable;
    GT_TRY(gt_device_from_arch("sm_75", &portable));
    portable.emit_ptx = true;
    for (int i = 0; i < e->target_count; i++)
        GT_TRY(add_for(e, &e->targets[i]));
    if (e->wants_fallback)
        GT_TRY(add_for(e, &portable));
    GT_TRY(pack_write(&e->pack, e->options->output));
    if (!e->options->quiet)
        say("Wrote %d profile%s and %d kernels, %zu KiB, to %s", e->profile_count,
            e->profile_count == 1 ? "" : "s", e->pack.count - e->profile_count, e->pack.bytes >> 10,
            e->options->output);
    return GT_OK;
}

exit_code command_export(const options *o)
{
    exporter e = {.options = o};
    gt_status status = prepare(&e);
    exit_code code =
        status == GT_OK ? exit_for(export_all(&e), EXIT_FAILED) : exit_for(status, EXIT_BAD_INPUT);
    pack_free(&e.pack);
    gt_workload_free(&e.named);
    return code;
}
