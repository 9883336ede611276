/* gemm-tune merge */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/shard.h"
#include "profile/merge.h"
#include "tuner/store.h"

#include <stdlib.h>

typedef struct merger {
    gt_profile *inputs;
    int count;
    results conflicts;
    int entries; /* in the profile that was written last */
} merger;

static gt_status read_input(void *user, const char *path)
{
    merger *m = user;
    if (!GT_GROW(m->inputs, m->count))
        return GT_NO_MEMORY;
    return gt_profile_read_whole(&m->inputs[m->count++], path);
}

static void cell_place(results *table, const char *name, gt_offer offer)
{
    char place[PATH_MAX + GT_WORD_SIZE];
    snprintf(place, sizeof place, "%s:%d", offer.path, offer.entry->node->line);
    cell_text(table, name, place);
}

static void list_conflict(void *table, gt_offer kept, gt_offer dropped)
{
    cells_problem(table, &dropped.entry->problem);
    cell_place(table, "kept", kept);
    cell_place(table, "dropped", dropped);
    results_end_row(table);
}

static void warn_of_constants(const char *path, const gt_node *dropped)
{
    say_warning("%s:%d: the constants of %.40s are dropped for an earlier file's, which differ",
                path, dropped->line, dropped->key);
}

static gt_status add_inputs(void *user, gt_profile *target)
{
    merger *m = user;
    gt_conflict_hooks hooks = {list_conflict, warn_of_constants, &m->conflicts};
    GT_TRY(gt_profile_merge(target, m->inputs, m->count, hooks));
    m->entries = target->count;
    return GT_OK;
}

static gt_status merge_device(merger *m, const options *o, bool is_file, const gt_device_id *device)
{
    char path[PATH_MAX];
    GT_TRY(choose_profile_path(o->output, is_file, device, "", path));
    GT_TRY(gt_file_prepare(path));
    GT_TRY(gt_profile_update(path, device, add_inputs, m));
    if (!o->quiet)
        say("Wrote %d %s for %s to %s", m->entries, m->entries == 1 ? "entry" : "entries",
            device->name, path);
    return GT_OK;
}

static bool is_first_of_its_device(const merger *m, int index)
{
    for (int i = 0; i < index; i++)
        if (gt_device_kinship(&m->inputs[i].device, &m->inputs[index].device) == GT_SAME_DEVICE)
            return false;
    return true;
}

static gt_status merge(merger *m, const options *o)
{
    if (!o->output)
        return GT_INVALID("merge needs -o FILE.yaml or -o FOLDER");
    for (int i = 1; i < o->words.count; i++)
        GT_TRY(gt_profiles_visit(o->words.items[i], read_input, m));
    if (!m->count)
        return GT_INVALID("there is no profile to merge");
    bool is_file = names_one_profile(o->output, false);
    for (int i = 1; is_file && i < m->count; i++)
        if (is_first_of_its_device(m, i))
            return GT_INVALID("%s and %s are for different devices; give -o a folder",
                              m->inputs[0].path, m->inputs[i].path);
    GT_TRY(shard_warn_of_missing(m->inputs, m->count));
    for (int i = 0; i < m->count; i++)
        if (is_first_of_its_device(m, i))
            GT_TRY(merge_device(m, o, is_file, &m->inputs[i].device));
    return GT_OK;
}

exit_code command_merge(const options *o)
{
    merger m = {.conflicts = {.stream = stdout, .format = o->format}};
    gt_status status = merge(&m, o);
    exit_code code = exit_for(status, status == GT_WRITE_FAILED ? EXIT_FAILED : EXIT_BAD_INPUT);
    exit_code listed = exit_for(results_finish(&m.conflicts), EXIT_FAILED);
    for (int i = 0; i < m.count; i++)
        gt_profile_free(&m.inputs[i]);
    free(m.inputs);
    return code ? code : listed;
}
