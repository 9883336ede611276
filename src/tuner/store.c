#include "tuner/store.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <unistd.h>

/* A small profile is saved after every problem, however slow the disk. A large one waits so many
 * times as long as it took to write. */
enum { LARGE_PROFILE = 200, WRITES_APART = 150 };

bool names_one_profile(const char *path, bool if_unclear)
{
    if (!path || gt_is_folder(path) || gt_ends_with(path, "/"))
        return false;
    return gt_is_yaml_name(path) || access(path, F_OK) == 0 || if_unclear;
}

bool store_is_one_file(const char *path)
{
    return names_one_profile(path, true);
}

gt_status choose_profile_path(const char *path, bool is_file, const gt_device_id *device,
                              const char *suffix, char chosen[PATH_MAX])
{
    char folder[PATH_MAX];
    if (is_file)
        return gt_path_with_suffix(chosen, path, suffix);
    GT_TRY(path ? gt_path(folder, "%s", path) : gt_user_path(GT_PROFILE_FOLDER, folder));
    return gt_profile_path_in(folder, device, suffix, chosen);
}

gt_status store_open(store *s, gt_catalog *catalog, const char *path, const char *suffix)
{
    s->catalog = catalog;
    GT_TRY(gt_compiler_name(&catalog->device, s->compiler));
    GT_TRY(
        choose_profile_path(path, store_is_one_file(path), &catalog->device.id, suffix, s->path));
    GT_TRY(gt_profile_open(&s->at_start, s->path, &catalog->device.id));
    GT_TRY(gt_file_prepare(s->path));
    /* The home's profiles come in with the search path. */
    const gt_profile *before = &s->at_start;
    catalog->of_winners = path ? GT_FROM_APPLICATION : GT_FROM_HOME;
    if (path && (before->count || gt_node_get(before->root, GT_CONSTANTS_KEY)))
        return gt_catalog_add_path(catalog, s->path);
    return GT_OK;
}

void store_close(store *s)
{
    gt_profile_free(&s->at_start);
    free(s->unsaved);
}

static gt_entry *find_entry(const store *s, const gt_profile *profile, const gt_problem *problem,
                            gt_config *config)
{
    for (int i = 0; i < profile->count; i++) {
        gt_entry *entry = &profile->entries[i];
        if (entry->problem.m == problem->m && gt_problem_compare(&entry->problem, problem) == 0 &&
            gt_catalog_resolve(s->catalog, entry, config) == GT_OK)
            return entry;
    }
    return NULL;
}

bool store_entry(const store *s, int number, winner *found)
{
    const gt_entry *entry = &s->at_start.entries[number];
    const gt_measured *m = &entry->measured;
    *found = (winner){.problem = entry->problem,
                      .range = entry->range,
                      .outcome = {.kind = OUTCOME_TUNED,
                                  .timing = {.seconds = m->seconds, .spread = m->spread},
                                  .trials = (int)m->trials,
                                  .vendor_timing = {.seconds = m->vendor_seconds}}};
    gt_vendor *vendor = &found->outcome.vendor;
    snprintf(vendor->name, sizeof vendor->name, "%s", m->vendor ? m->vendor : "");
    snprintf(vendor->version, sizeof vendor->version, "%s",
             m->vendor_version ? m->vendor_version : "");
    return gt_catalog_resolve(s->catalog, entry, &found->outcome.config) == GT_OK;
}

bool store_find(const store *s, const gt_problem *problem, winner *found)
{
    gt_config config;
    const gt_entry *entry = find_entry(s, &s->at_start, problem, &config);
    return entry && store_entry(s, (int)(entry - s->at_start.entries), found);
}

gt_status store_add(store *s, const winner *added)
{
    if (!GT_GROW(s->unsaved, s->unsaved_count))
        return GT_NO_MEMORY;
    s->unsaved[s->unsaved_count++] = *added;
    return GT_OK;
}

bool store_is_due(const store *s)
{
    return gt_now() >= s->next_save;
}

/* Another tuner may have saved a config meanwhile that ours was never timed beside. Its spread
 * does not count, since a saved one may be the vendor's. */
static bool is_outdone(const gt_entry *entry, const gt_config *theirs, const winner *ours)
{
    timing t = ours->outcome.timing;
    return entry->measured.seconds > 0 && !gt_config_equal(theirs, &ours->replaces) &&
           !is_a_gain(t.seconds, entry->measured.seconds, t.spread);
}

/* Appends a copy of an entry whose place is about to be taken. */
static gt_status keep_behind(gt_profile *profile, gt_entry **entry)
{
    ptrdiff_t at = *entry - profile->entries;
    GT_TRY(gt_profile_append(profile, (*entry)->node, NULL));
    *entry = &profile->entries[at];
    return GT_OK;
}

static gt_status put(const store *s, gt_profile *profile, const winner *w)
{
    const outcome *o = &w->outcome;
    const gt_template *template = o->config.template;
    gt_config theirs;
    gt_entry *old = find_entry(s, profile, &w->problem, &theirs);
    if (old && is_outdone(old, &theirs, w)) {
        if (!gt_stays_behind(&w->problem, old->range, w->range))
            return GT_OK;
        old = NULL;
    }
    /* The drop-ins would stop taking a call whose entry lost the vendor's time. */
    if (old && gt_vendor_time_counts(&old->measured, gt_is_outdated(old, template)) &&
        !outcome_has_vendor(o) && !gt_is_range(w->range) && gt_config_equal(&theirs, &o->config))
        return GT_OK;
    gt_result result = gt_result_of(w->problem, &o->config);
    result.range = w->range;
    if (old && gt_stays_behind(&w->problem, w->range, old->range)) {
        if (!gt_is_range(w->range) && gt_config_equal(&theirs, &o->config))
            result.range = old->range;
        else
            GT_TRY(keep_behind(profile, &old));
    }
    result.measured = (gt_measured){.seconds = o->timing.seconds,
                                    /* The drop-ins judge by it whether we win beyond the noise. */
                                    .spread = outcome_noise(o),
                                    .trials = o->trials,
                                    .driver = s->catalog->device.driver,
                                    .compiler = s->compiler,
                                    .vendor = o->vendor.name,
                                    .vendor_version = o->vendor.version,
                                    .vendor_seconds = o->vendor_timing.seconds};
    return gt_profile_put(profile, old, &result);
}

static void drop_earlier_range(gt_profile *profile, const winner *w)
{
    int kept = 0;
    for (const gt_entry *e = profile->entries; e < profile->entries + profile->count; e++)
        if (!gt_range_replaces(w->range, &w->problem, e))
            profile->entries[kept++] = *e;
    profile->count = kept;
}

static gt_status put_unsaved(void *user, gt_profile *profile)
{
    store *s = user;
    s->save_began = gt_now();
    for (int i = 0; i < s->unsaved_count; i++)
        if (gt_is_range(s->unsaved[i].range))
            drop_earlier_range(profile, &s->unsaved[i]);
    for (int i = 0; i < s->unsaved_count; i++)
        GT_TRY(put(s, profile, &s->unsaved[i]));
    s->is_large = profile->count >= LARGE_PROFILE;
    return s->unsaved_fit ? fit_put(s->unsaved_fit, profile) : GT_OK;
}

gt_status store_save(store *s)
{
    if (!s->unsaved_count && !s->unsaved_fit)
        return GT_OK;
    GT_TRY(gt_profile_update(s->path, &s->catalog->device.id, put_unsaved, s));
    s->next_save = s->is_large ? gt_now() + WRITES_APART * (gt_now() - s->save_began) : 0;
    s->unsaved_count = 0;
    return GT_OK;
}
