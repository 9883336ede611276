/* gemm-tune merge */
#include "cli/cli.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct merger {
    gt_profile *inputs;
    int count;
    results conflicts;
} merger;

/* An entry, where it came from, and its place among them all. */
typedef struct offer {
    const gt_entry *entry;
    const char *path;
    int rank;
} offer;

static gt_status read_input(void *user, const char *path)
{
    merger *m = user;
    if (!GT_GROW(m->inputs, m->count))
        return GT_NO_MEMORY;
    return gt_profile_read_whole(&m->inputs[m->count++], path);
}

/* Flawed entries have no problem to go by, and are equal only if all their text is. */
static int compare_entries(const gt_entry *a, const gt_entry *b)
{
    if (!a->flaw != !b->flaw)
        return !b->flaw - !a->flaw;
    return a->flaw ? gt_node_compare(a->node, b->node)
                   : gt_problem_compare(&a->problem, &b->problem);
}

static int in_order(const void *a, const void *b)
{
    const offer *left = a, *right = b;
    int order = compare_entries(left->entry, right->entry);
    return order ? order : left->rank - right->rank;
}

static void note_conflict(merger *m, const offer *kept, const offer *dropped)
{
    char place[PATH_MAX + GT_WORD_SIZE];
    const gt_entry *a = kept->entry, *b = dropped->entry;
    if (a->flaw ||
        (gt_same_word(a->family, b->family) && gt_node_compare(a->params, b->params) == 0))
        return;
    cells_problem(&m->conflicts, &a->problem);
    snprintf(place, sizeof place, "%s:%d", kept->path, a->node->line);
    cell_text(&m->conflicts, "kept", place);
    snprintf(place, sizeof place, "%s:%d", dropped->path, b->node->line);
    cell_text(&m->conflicts, "dropped", place);
    results_end_row(&m->conflicts);
}

static gt_status add_offers(const gt_profile *profile, offer **offers, int *count)
{
    for (int i = 0; i < profile->count; i++, ++*count) {
        if (!GT_GROW(*offers, *count))
            return GT_NO_MEMORY;
        (*offers)[*count] = (offer){&profile->entries[i], profile->path, *count};
    }
    return GT_OK;
}

static gt_status take_offers(merger *m, offer *offers, int count, gt_profile *target)
{
    if (!offers)
        return GT_OK;
    qsort(offers, (size_t)count, sizeof *offers, in_order);
    for (int i = 0, kept = -1; i < count; i++) {
        /* One file may hold several entries for a problem, for builds with different templates. */
        if (kept >= 0 && compare_entries(offers[kept].entry, offers[i].entry) == 0 &&
            offers[kept].path != offers[i].path) {
            note_conflict(m, &offers[kept], &offers[i]);
            continue;
        }
        kept = i;
        GT_TRY(gt_profile_append(target, offers[i].entry->node));
        target->entries[target->count - 1].comments = offers[i].entry->comments;
    }
    return GT_OK;
}

/* The inputs of one device come first, and then what the target holds already. */
static gt_status merge_into(merger *m, gt_profile *target)
{
    gt_profile before = *target;
    offer *offers = NULL;
    int count = 0;
    gt_status status = GT_OK;
    for (int i = 0; i < m->count && status == GT_OK; i++)
        if (gt_device_kinship(&m->inputs[i].device, &target->device) == GT_SAME_DEVICE &&
            (status = gt_profile_adopt_notes(target, &m->inputs[i])) == GT_OK)
            status = add_offers(&m->inputs[i], &offers, &count);
    target->entries = NULL;
    target->count = 0;
    if (status == GT_OK)
        status = add_offers(&before, &offers, &count);
    if (status == GT_OK)
        status = take_offers(m, offers, count, target);
    free(offers);
    free(before.entries);
    return status == GT_OK ? gt_profile_write(target) : status;
}

static gt_status merge_device(merger *m, const options *o, const gt_device_id *device,
                              bool to_folder)
{
    char path[PATH_MAX];
    gt_profile target;
    int lock;
    GT_TRY(to_folder ? gt_profile_path_in(o->output, device, "", path)
                     : gt_path(path, "%s", o->output));
    GT_TRY(gt_file_prepare(path));
    GT_TRY(gt_file_lock_folder(path, &lock));
    gt_status status = gt_profile_open(&target, path, device);
    if (status == GT_OK)
        status = merge_into(m, &target);
    if (status == GT_OK && !o->quiet)
        say("Wrote %d entries for %s to %s", target.count, device->name, path);
    gt_profile_free(&target);
    close(lock);
    return status;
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
        return GT_FAIL(GT_INVALID_ARGUMENT, "merge needs -o FILE.yaml or -o FOLDER");
    bool to_folder = gt_is_folder(o->output) || !gt_is_profile_name(o->output);
    for (int i = 1; i < o->words.count; i++)
        GT_TRY(for_each_profile(o->words.items[i], read_input, m));
    if (!m->count)
        return GT_FAIL(GT_INVALID_ARGUMENT, "there is no profile to merge");
    for (int i = 1; i < m->count && !to_folder; i++)
        if (is_first_of_its_device(m, i))
            return GT_FAIL(GT_INVALID_ARGUMENT,
                           "%s and %s are for different devices; give -o a folder",
                           m->inputs[0].path, m->inputs[i].path);
    for (int i = 0; i < m->count; i++)
        if (is_first_of_its_device(m, i))
            GT_TRY(merge_device(m, o, &m->inputs[i].device, to_folder));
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
