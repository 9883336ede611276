#include "tuner/store.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static gt_status choose_path(store *s, const char *path, const char *suffix)
{
    char folder[PATH_MAX];
    if (path && !gt_is_folder(path) && !gt_ends_with(path, "/"))
        return gt_path_with_suffix(s->path, path, suffix);
    GT_TRY(path ? gt_path(folder, "%s", path) : gt_user_path(GT_PROFILE_FOLDER, folder));
    for (size_t length = strlen(folder); length > 1 && folder[length - 1] == '/'; length--)
        folder[length - 1] = '\0';
    return gt_profile_path_in(folder, &s->catalog->device.id, suffix, s->path);
}

gt_status store_open(store *s, const gt_catalog *catalog, const char *path, const char *suffix)
{
    gt_device compiler = {.info = catalog->device};
    s->catalog = catalog;
    GT_TRY(gt_backend_find(catalog->device.id.backend, &compiler.backend));
    GT_TRY(compiler.backend->compiler(&compiler, s->compiler));
    GT_TRY(choose_path(s, path, suffix));
    GT_TRY(gt_profile_open(&s->at_start, s->path, &catalog->device.id));
    return gt_file_prepare(s->path);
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

bool store_incumbent(const store *s, const gt_problem *problem, gt_config *config)
{
    return find_entry(s, &s->at_start, problem, config) != NULL;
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

/* Another tuner may have saved a config meanwhile that ours was never timed beside. */
static bool is_outdone(const store *s, const gt_entry *entry, const gt_config *theirs,
                       const winner *ours)
{
    gt_config before;
    const gt_node *us = gt_node_get(gt_node_get(entry->node, "measured"), "us");
    if (!us || (store_incumbent(s, &ours->problem, &before) && gt_config_equal(&before, theirs)))
        return false;
    return strtod(us->text, NULL) * 1e-6 <= ours->timing.seconds * (1 + ours->timing.spread);
}

static gt_status put(const store *s, gt_profile *profile, const winner *w)
{
    const gt_template *family = w->config.family;
    gt_config theirs;
    gt_entry *old = find_entry(s, profile, &w->problem, &theirs);
    if (old && is_outdone(s, old, &theirs, w))
        return GT_OK;
    gt_result result = {
        .problem = w->problem,
        .family = family->name,
        .revision = family->revision,
        .param_count = family->param_count,
        .param_names = family->value_names + family->input_count,
        .params = w->config.params,
        .measured = {w->timing.seconds, w->timing.spread, w->trials, s->catalog->device.driver,
                     s->compiler},
    };
    return gt_profile_put(profile, old, &result);
}

gt_status store_save(store *s)
{
    if (!s->unsaved_count)
        return GT_OK;
    gt_profile profile;
    int lock;
    GT_TRY(gt_file_lock_folder(s->path, &lock));
    double start = gt_now();
    gt_status status = gt_profile_open(&profile, s->path, &s->catalog->device.id);
    for (int i = 0; i < s->unsaved_count && status == GT_OK; i++)
        status = put(s, &profile, &s->unsaved[i]);
    if (status == GT_OK)
        status = gt_profile_write(&profile);
    /* A small profile is saved after every problem, however slow the disk. */
    s->next_save = profile.count < 200 ? 0 : gt_now() + 100 * (gt_now() - start);
    gt_profile_free(&profile);
    close(lock);
    if (status == GT_OK)
        s->unsaved_count = 0;
    return status;
}
