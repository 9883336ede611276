#include "runtime/catalog.h"

#include "base/embedded.h"
#include "template/recipe.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void gt_log_say(const gt_log *log, gt_log_level level, const char *format, ...)
{
    if (!log->hook && !log->print)
        return;
    char message[4 * GT_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (log->hook)
        log->hook(log->user, level, message);
    if (log->print)
        fprintf(stderr, "gemmtune: %s%s\n", level == GT_LOG_WARNING ? "warning: " : "", message);
}

gt_status gt_catalog_init(gt_catalog *catalog, const gt_device_info *device, const char *templates)
{
    *catalog = (gt_catalog){.device = *device};
    return gt_gemm_templates(&catalog->templates, templates);
}

void gt_catalog_free(gt_catalog *catalog)
{
    gt_templates_free(&catalog->templates);
    gt_arena_free(&catalog->arena);
    free(catalog->tuned);
    catalog->tuned = NULL;
}

/* Checks an entry's names and values. Its constraints depend on the problem, and wait for it. */
static gt_status read_config(const gt_catalog *catalog, const gt_entry *entry, gt_inputs *inputs,
                             gt_config *config)
{
    if (entry->flaw)
        return GT_FAIL(GT_BAD_FILE, "%s", entry->flaw);
    const gt_template *family = gt_templates_find(&catalog->templates, entry->family);
    if (!family)
        return GT_BAD_FILE;
    if (entry->revision > family->revision)
        return GT_FAIL(GT_BAD_FILE, "revision %" PRId64 " of %s is newer than this release's",
                       entry->revision, family->name);
    gt_gemm_inputs(&entry->problem, &catalog->device, inputs);
    return gt_config_from_node(family, entry->params, inputs, config);
}

gt_status gt_catalog_resolve(const gt_catalog *catalog, const gt_entry *entry, gt_config *config)
{
    gt_inputs inputs;
    gt_recipe recipe;
    GT_TRY(read_config(catalog, entry, &inputs, config));
    return gt_recipe_make(config, &inputs, &recipe);
}

/* One request to add profiles. */
typedef struct adder {
    gt_catalog *catalog;
    gt_origin origin;
    int related; /* profiles of this device or a sibling */
} adder;

/* What outlives the profile. */
static gt_measured keep_measured(gt_catalog *catalog, gt_measured measured)
{
    const char **vendor[] = {&measured.vendor, &measured.vendor_version};
    for (int i = 0; i < GT_COUNT(vendor); i++)
        *vendor[i] = *vendor[i] ? gt_arena_string(&catalog->arena, *vendor[i]) : NULL;
    measured.driver = measured.compiler = NULL;
    return measured;
}

static gt_status add_profile(adder *a, const gt_profile *profile)
{
    gt_catalog *catalog = a->catalog;
    gt_kinship kinship = gt_device_kinship(&profile->device, &catalog->device.id);
    if (kinship == GT_FOREIGN_DEVICE) {
        gt_log_say(&catalog->log, a->origin == GT_FROM_ENVIRONMENT ? GT_LOG_WARNING : GT_LOG_INFO,
                   "%s is for another device; passed over", profile->path);
        return GT_OK;
    }
    a->related++;
    const char *path = gt_arena_string(&catalog->arena, profile->path);
    size_t room = (size_t)catalog->count + (size_t)profile->count + 1;
    gt_tuned *grown = path ? reallocarray(catalog->tuned, room, sizeof *grown) : NULL;
    if (!grown)
        return GT_NO_MEMORY;
    catalog->tuned = grown;
    for (int i = 0; i < profile->count; i++) {
        const gt_entry *entry = &profile->entries[i];
        gt_inputs inputs;
        gt_tuned tuned = {.problem = entry->problem,
                          .path = path,
                          .line = entry->node->line,
                          .origin = a->origin,
                          .sibling = kinship == GT_SIBLING_DEVICE,
                          .range = entry->range,
                          .measured = keep_measured(catalog, entry->measured)};
        if (read_config(catalog, entry, &inputs, &tuned.config) == GT_OK)
            catalog->tuned[catalog->count++] = tuned;
        else
            gt_log_say(&catalog->log, GT_LOG_WARNING, "%s:%d: %s; the entry is passed over", path,
                       tuned.line, gt_last_message());
    }
    return GT_OK;
}

/* The application hears of a failure by status; what was only found on the way, by a warning. */
static gt_status excuse(const adder *a, gt_status status)
{
    if (status == GT_OK || a->origin == GT_FROM_APPLICATION)
        return status;
    gt_log_say(&a->catalog->log, GT_LOG_WARNING, "%s; the file is passed over", gt_last_message());
    return GT_OK;
}

static gt_status add_read_profile(adder *a, gt_status status, gt_profile *profile)
{
    if (status == GT_OK)
        status = add_profile(a, profile);
    gt_profile_free(profile);
    return excuse(a, status);
}

static gt_status add_path(adder *a, const char *path)
{
    gt_profile profile;
    if (!gt_is_folder(path))
        return add_read_profile(a, gt_profile_read(&profile, path), &profile);
    const char **names;
    gt_status status = gt_folder_list(path, &a->catalog->arena, &names);
    for (; status == GT_OK && *names; names++) {
        char file[PATH_MAX];
        if (gt_is_profile_name(*names) && (status = gt_path(file, "%s/%s", path, *names)) == GT_OK)
            status = add_read_profile(a, gt_profile_read(&profile, file), &profile);
    }
    return excuse(a, status);
}

static gt_status conclude(const adder *a, gt_status status, int count_before, const char *what)
{
    if (status != GT_OK)
        a->catalog->count = count_before;
    else if (!a->related)
        return GT_FAIL(GT_NO_MATCH, "%s holds no profile for %s under %s, or for a sibling", what,
                       a->catalog->device.id.name, a->catalog->device.id.backend);
    return status;
}

gt_status gt_catalog_add_path(gt_catalog *catalog, const char *path)
{
    adder a = {catalog, GT_FROM_APPLICATION, 0};
    int before = catalog->count;
    return conclude(&a, add_path(&a, path), before, path);
}

gt_status gt_catalog_add_files(gt_catalog *catalog, const gt_file *files, gt_origin origin)
{
    adder a = {catalog, origin, 0};
    int before = catalog->count;
    gt_status status = GT_OK;
    for (; files->name && status == GT_OK; files++) {
        char name[GT_MESSAGE_SIZE];
        gt_profile profile;
        snprintf(name, sizeof name, "%s%s", origin == GT_FROM_SHIPPED ? "shipped " : "",
                 files->name);
        /* A shipped profile's name begins with its backend, which saves parsing the others. */
        const char *backend = catalog->device.id.backend;
        if (gt_is_profile_name(name) &&
            (origin != GT_FROM_SHIPPED || strncmp(files->name, backend, strlen(backend)) == 0))
            status = add_read_profile(
                &a, gt_profile_parse(&profile, name, (const char *)files->data, files->size),
                &profile);
    }
    return conclude(&a, status, before, "the export");
}

void gt_catalog_search(gt_catalog *catalog, unsigned sources)
{
    char path[PATH_MAX];
    const char *list =
        sources & GT_PROFILES_ENVIRONMENT ? gt_environment("GEMMTUNE_PROFILE_PATH") : NULL;
    while (list && *list) {
        size_t length = strcspn(list, ":");
        if (length && gt_path(path, "%.*s", (int)length, list) == GT_OK)
            add_path(&(adder){catalog, GT_FROM_ENVIRONMENT, 0}, path);
        list += length + (list[length] == ':');
    }
    if ((sources & GT_PROFILES_HOME) && gt_user_path(GT_PROFILE_FOLDER, path) == GT_OK &&
        gt_is_folder(path))
        add_path(&(adder){catalog, GT_FROM_HOME, 0}, path);
    if (sources & GT_PROFILES_SHIPPED)
        gt_catalog_add_files(catalog, gt_embedded_profiles, GT_FROM_SHIPPED);
}

void gt_catalog_drop(gt_catalog *catalog, gt_origin origin)
{
    int kept = 0;
    for (int i = 0; i < catalog->count; i++)
        if (catalog->tuned[i].origin != origin)
            catalog->tuned[kept++] = catalog->tuned[i];
    catalog->count = kept;
}
