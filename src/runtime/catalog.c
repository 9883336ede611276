#include "runtime/catalog.h"

#include "base/embedded.h"
#include "base/numbers.h"
#include "profile/search_path.h"
#include "runtime/constants.h"
#include "template/recipe.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

gt_status gt_catalog_init(gt_catalog *catalog, const gt_device_info *device, const char *templates)
{
    *catalog = (gt_catalog){.device = *device};
    return gt_gemm_templates(&catalog->templates, templates);
}

void gt_catalog_free(gt_catalog *catalog)
{
    gt_templates_free(&catalog->templates);
    gt_texts_free(&catalog->texts);
    free(catalog->tuned);
    free(catalog->by_problem);
    free(catalog->in_ranges);
    free(catalog->fitted);
    *catalog = (gt_catalog){0};
}

gt_status gt_entry_config(const gt_templates *templates, const gt_device_info *device,
                          const gt_entry *entry, gt_config *config)
{
    gt_inputs inputs;
    if (entry->flaw)
        return GT_DAMAGED("%s", entry->flaw);
    const gt_template *template = gt_templates_find(templates, entry->template);
    if (!template)
        return GT_BAD_FILE;
    GT_TRY(gt_entry_check_params(entry, template->param_count));
    if (entry->revision > template->revision)
        return GT_DAMAGED("revision %" PRId64 " of %s is newer than this release's",
                          entry->revision, template->name);
    if (device)
        gt_gemm_inputs(&entry->problem, device, &inputs);
    GT_TRY(gt_config_from_node(template, entry->params, device ? &inputs : NULL, config));
    if (!gt_may_be_baked(&entry->problem))
        gt_config_unbake(config);
    return GT_OK;
}

static gt_status try_config(const gt_catalog *catalog, const gt_problem *problem,
                            const gt_config *config)
{
    gt_recipe recipe;
    return gt_gemm_recipe(problem, &catalog->device, config, &recipe);
}

gt_status gt_catalog_resolve(const gt_catalog *catalog, const gt_entry *entry, gt_config *config)
{
    GT_TRY(gt_entry_config(&catalog->templates, &catalog->device, entry, config));
    return try_config(catalog, &entry->problem, config);
}

bool gt_catalog_can_run(gt_catalog *catalog, const gt_tuned *tuned)
{
    gt_tuned *entry = &catalog->tuned[tuned - catalog->tuned];
    if (!entry->is_tried) {
        entry->can_run = try_config(catalog, &entry->problem, &entry->config) == GT_OK;
        entry->is_tried = true;
    }
    return entry->can_run;
}

bool gt_is_preloaded(gt_catalog *catalog, const gt_tuned *tuned)
{
    return tuned->from.origin != GT_FROM_SHIPPED && !tuned->from.sibling &&
           gt_catalog_can_run(catalog, tuned);
}

/* ---- Adding profiles ---- */

/* One request to add profiles. */
typedef struct adder {
    gt_catalog *catalog;
    gt_origin origin;
    int related;                     /* profiles of this device or a sibling */
    int tuned_before, fitted_before; /* how many the catalog had */
    const char *path, *full_path;    /* the same, without links or dots */
} adder;

static adder start_adding(gt_catalog *catalog, gt_origin origin)
{
    catalog->requests++;
    return (adder){catalog, origin, 0, catalog->count, catalog->fitted_count, NULL, NULL};
}

/* A copy that outlives the profile. Copies are shared, so adding a file again costs nothing. */
static const char *keep(gt_texts *texts, const char *text)
{
    return text ? gt_texts_add(texts, text) : NULL;
}

bool gt_provenance_comes_before(const gt_provenance *a, const gt_provenance *b)
{
    if (a->origin != b->origin)
        return a->origin < b->origin;
    return a->request > b->request && strcmp(a->file, b->file) == 0;
}

/* Of the forms of GT_MEASURED_KEYS, only a text points into its profile. */
#define KEEP(member, key, form) KEEP_##form(tuned->measured.member)
#define KEEP_text(value) (value) = keep(texts, value);
#define KEEP_count(value)
#define KEEP_ratio(value)
#define KEEP_microseconds(value)

void gt_tuned_read(gt_tuned *tuned, const gt_entry *entry, gt_texts *texts)
{
    tuned->problem = entry->problem;
    tuned->range = entry->range;
    tuned->measured = entry->measured;
    GT_MEASURED_KEYS(KEEP)
}

static gt_status add_entries(gt_catalog *catalog, const gt_profile *profile, gt_provenance from)
{
    gt_tuned tuned = {.from = from};
    gt_reasons passed = {.log = &catalog->log, .path = from.path};
    for (const gt_entry *entry = profile->entries; entry < profile->entries + profile->count;
         entry++) {
        tuned.line = entry->node->line;
        if (gt_entry_config(&catalog->templates, &catalog->device, entry, &tuned.config) != GT_OK) {
            gt_pass_over_entry(&passed, tuned.line, gt_last_message());
            continue;
        }
        if (!GT_GROW(catalog->tuned, catalog->count) ||
            !GT_GROW(catalog->by_problem, catalog->count) ||
            !GT_GROW(catalog->in_ranges, catalog->count))
            return GT_NO_MEMORY;
        gt_tuned_read(&tuned, entry, &catalog->texts);
        tuned.outdated = gt_is_outdated(entry, tuned.config.template);
        catalog->tuned[catalog->count++] = tuned;
    }
    gt_say_repeats(&passed);
    return GT_OK;
}

static gt_status add_constants(gt_catalog *catalog, const gt_profile *profile, gt_provenance from)
{
    for (int i = 0; i < catalog->templates.count; i++) {
        gt_fitted fitted = {catalog->templates.all[i], {0}, from};
        gt_status status = gt_constants_read(profile, fitted.template, fitted.values);
        if (status == GT_BAD_FILE)
            gt_log_say(&catalog->log, GT_LOG_WARNING, "%s; %s's constants are passed over",
                       gt_last_message(), fitted.template->name);
        if (status != GT_OK)
            continue;
        if (!GT_GROW(catalog->fitted, catalog->fitted_count))
            return GT_NO_MEMORY;
        catalog->fitted[catalog->fitted_count++] = fitted;
    }
    return GT_OK;
}

/* This device's constants come before a sibling's, and then they go by origin. */
static void apply_constants(gt_catalog *catalog)
{
    for (int i = 0; i < catalog->templates.count; i++) {
        gt_template *template = catalog->templates.all[i];
        const gt_fitted *best = NULL;
        for (const gt_fitted *f = catalog->fitted; f && f < catalog->fitted + catalog->fitted_count;
             f++)
            if (f->template == template &&
                (!best || (f->from.sibling != best->from.sibling
                               ? best->from.sibling
                               : gt_provenance_comes_before(&f->from, &best->from))))
                best = f;
        for (int j = 0; j < template->constant_count; j++)
            template->constants[j].value = best ? best->values[j] : template->constants[j].given;
    }
}

static gt_status add_profile(adder *a, const gt_profile *profile, const char *file)
{
    gt_catalog *catalog = a->catalog;
    gt_kinship kinship = gt_device_kinship(&profile->device, &catalog->device.id);
    if (kinship == GT_FOREIGN_DEVICE) {
        gt_log_say(&catalog->log, a->origin == GT_FROM_ENVIRONMENT ? GT_LOG_WARNING : GT_LOG_INFO,
                   "%s is for another device; passed over", profile->path);
        return GT_OK;
    }
    a->related++;
    gt_provenance source = {.path = keep(&catalog->texts, profile->path),
                            .file = keep(&catalog->texts, file),
                            .request = catalog->requests,
                            .origin = a->origin,
                            .sibling = kinship == GT_SIBLING_DEVICE};
    if (!source.path || !source.file)
        return GT_NO_MEMORY;
    GT_TRY(add_entries(catalog, profile, source));
    return add_constants(catalog, profile, source);
}

static gt_status excuse(const adder *a, gt_status status)
{
    return gt_excuse_profile(&a->catalog->log, a->origin == GT_FROM_APPLICATION, status);
}

static gt_status add_read_profile(adder *a, gt_status status, gt_profile *profile, const char *file)
{
    if (status == GT_OK)
        status = add_profile(a, profile, file);
    gt_profile_free(profile);
    return excuse(a, status);
}

static gt_status add_file(void *user, const char *path)
{
    const adder *a = user;
    char file[PATH_MAX];
    gt_profile profile;
    GT_TRY(gt_path(file, "%s%s", a->full_path, path + strlen(a->path)));
    return add_read_profile(user, gt_profile_read(&profile, path), &profile, file);
}

/* ---- Forgetting ---- */

static bool outlasts(const adder *a, const char *path, const gt_provenance *from)
{
    return from->request == a->catalog->requests || from->origin != a->origin ||
           (path && !gt_profile_is_in(from->file, path));
}

/* Forgets what one origin had before a request: all, or that of one file or folder. */
static void forget(const adder *a, const char *path)
{
    gt_catalog *c = a->catalog;
    int kept = 0;
    for (int i = 0; i < c->count; i++)
        if (outlasts(a, path, &c->tuned[i].from))
            c->tuned[kept++] = c->tuned[i];
    c->count = kept;
    kept = 0;
    for (int i = 0; i < c->fitted_count; i++)
        if (outlasts(a, path, &c->fitted[i].from))
            c->fitted[kept++] = c->fitted[i];
    c->fitted_count = kept;
}

static int in_problem_order(const void *a, const void *b, void *entries)
{
    const gt_tuned *tuned = entries;
    int left = *(const int *)a, right = *(const int *)b;
    int order = gt_problem_compare(&tuned[left].problem, &tuned[right].problem);
    return order ? order : left - right;
}

/* Brings all that follows from the entries and constants up to date. */
static void settle(gt_catalog *catalog)
{
    catalog->has_own = false;
    catalog->in_range_count = 0;
    for (int i = 0; i < catalog->count; i++) {
        catalog->by_problem[i] = i;
        if (gt_is_range(catalog->tuned[i].range))
            catalog->in_ranges[catalog->in_range_count++] = i;
        catalog->has_own |= !catalog->tuned[i].from.sibling;
    }
    if (catalog->count)
        qsort_r(catalog->by_problem, (size_t)catalog->count, sizeof(int), in_problem_order,
                catalog->tuned);
    apply_constants(catalog);
}

bool gt_is_default_entry(const gt_catalog *catalog, const gt_tuned *tuned, unsigned sources)
{
    bool only_own = !(sources & GT_PROFILES_HOME);
    if (tuned->from.origin != GT_FROM_SHIPPED)
        return true;
    for (int i = 0; i < catalog->count && !only_own; i++)
        only_own = catalog->tuned[i].from.origin != GT_FROM_SHIPPED;
    return !only_own;
}

int gt_catalog_find(const gt_catalog *catalog, const gt_problem *problem, int nth)
{
    int low = 0;
    for (int high = catalog->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (gt_problem_compare(&catalog->tuned[catalog->by_problem[middle]].problem, problem) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    int found = low + nth < catalog->count ? catalog->by_problem[low + nth] : -1;
    return found >= 0 && gt_problem_compare(&catalog->tuned[found].problem, problem) == 0 ? found
                                                                                          : -1;
}

void gt_catalog_drop(gt_catalog *catalog, gt_origin origin)
{
    adder all = start_adding(catalog, origin);
    forget(&all, NULL);
    settle(catalog);
}

/* ---- Requests ---- */

static gt_status conclude(const adder *a, gt_status status, const char *what, const char *replaced)
{
    gt_catalog *catalog = a->catalog;
    if (status != GT_OK) {
        catalog->count = a->tuned_before;
        catalog->fitted_count = a->fitted_before;
        return status;
    }
    if (replaced)
        forget(a, replaced);
    settle(catalog);
    if (a->related)
        return GT_OK;
    return GT_FAIL(GT_NO_MATCH, "%s holds no profile for %s under %s, or for a sibling", what,
                   catalog->device.id.name, catalog->device.id.backend);
}

static gt_status add_path(gt_catalog *catalog, const char *path, gt_origin origin)
{
    char resolved[PATH_MAX];
    adder a = start_adding(catalog, origin);
    a.path = path;
    a.full_path = realpath(path, resolved) ? resolved : path;
    return conclude(&a, excuse(&a, gt_profiles_visit(path, add_file, &a)), path, a.full_path);
}

gt_status gt_catalog_add_path(gt_catalog *catalog, const char *path)
{
    return add_path(catalog, path, GT_FROM_APPLICATION);
}

gt_status gt_catalog_add_files(gt_catalog *catalog, const gt_file *files, gt_origin origin)
{
    /* Two exports may name their profiles alike, so nothing is forgotten: the later wins ties. */
    adder a = start_adding(catalog, origin);
    gt_status status = GT_OK;
    for (; files->name && status == GT_OK; files++) {
        char name[GT_MESSAGE_SIZE];
        gt_profile profile;
        snprintf(name, sizeof name, "%s%s", origin == GT_FROM_SHIPPED ? "shipped " : "",
                 files->name);
        /* Unlike a folder's, these files were each asked for, so none is hidden by its name.
         * The tool named the shipped ones, which saves parsing those of other backends. */
        if (gt_is_yaml_name(name) &&
            (origin != GT_FROM_SHIPPED || gt_is_named_for(files->name, catalog->device.id.backend)))
            status = add_read_profile(
                &a, gt_profile_parse(&profile, name, (const char *)files->data, files->size),
                &profile, name);
    }
    return conclude(&a, status, "the export", NULL);
}

void gt_catalog_search(gt_catalog *catalog, unsigned sources)
{
    for (gt_places at = gt_places_of(sources); gt_next_place(&at);)
        add_path(catalog, at.path,
                 at.source == GT_PROFILES_HOME ? GT_FROM_HOME : GT_FROM_ENVIRONMENT);
    if (sources & GT_PROFILES_SHIPPED)
        gt_catalog_add_files(catalog, gt_embedded_profiles, GT_FROM_SHIPPED);
}
