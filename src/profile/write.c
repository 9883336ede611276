/* Writes profiles in one stable layout, so that they diff well. */
#include "profile/profile.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <unistd.h>

typedef const gt_entry *ranked;

typedef struct sorted {
    const gt_profile *profile;
    const ranked *order;
} sorted;

/* Ties keep their order, since the first one wins. */
static int in_order(const void *a, const void *b)
{
    const gt_entry *left = *(const ranked *)a, *right = *(const ranked *)b;
    int order = gt_entry_compare(left, right);
    return order ? order : GT_ORDER(left, right);
}

static gt_status print_document(FILE *stream, const void *user)
{
    const gt_profile *profile = ((const sorted *)user)->profile;
    const ranked *order = ((const sorted *)user)->order;
    fputs(profile->comments ? profile->comments : "", stream);
    GT_FOR_CHILDREN (child, profile->root)
        if (!gt_same_word(child->key, GT_ENTRIES_KEY))
            GT_TRY(gt_node_emit(child, stream));
    fputs(profile->count ? GT_ENTRIES_KEY ":\n" : GT_ENTRIES_KEY ": []\n", stream);
    for (int i = 0; i < profile->count; i++) {
        fputs(order[i]->comments ? order[i]->comments : "", stream);
        GT_TRY(gt_node_emit_item(order[i]->node, stream));
    }
    return GT_OK;
}

gt_status gt_profile_text(gt_profile *profile, char **text, size_t *size)
{
    ranked *order = gt_arena_alloc(&profile->arena, (size_t)profile->count * sizeof(ranked));
    if (!order)
        return GT_NO_MEMORY;
    for (int i = 0; i < profile->count; i++)
        order[i] = &profile->entries[i];
    qsort(order, (size_t)profile->count, sizeof(ranked), in_order);
    return gt_print_text(print_document, &(sorted){profile, order}, text, size);
}

gt_status gt_profile_write(gt_profile *profile)
{
    char *text;
    size_t size;
    GT_TRY(gt_profile_text(profile, &text, &size));
    /* What cannot be read back must not replace what could. */
    gt_profile check = {0};
    gt_status status =
        size > GT_YAML_MAX_BYTES
            ? GT_FAIL(GT_WRITE_FAILED, "%s would pass the limit of %d MiB; save to another profile",
                      profile->path, GT_YAML_MAX_BYTES >> 20)
            : gt_profile_parse(&check, profile->path, text, size);
    gt_profile_free(&check);
    if (status == GT_OK)
        status = gt_file_replace(profile->path, text, size);
    free(text);
    return status;
}

gt_status gt_profile_update(const char *path, const gt_device_id *device, gt_profile_editor *edit,
                            void *user)
{
    gt_profile profile;
    int lock;
    GT_TRY(gt_file_lock_folder(path, &lock));
    gt_status status = gt_profile_open(&profile, path, device);
    if (status == GT_OK)
        status = edit(user, &profile);
    if (status == GT_OK)
        status = gt_profile_write(&profile);
    gt_profile_free(&profile);
    close(lock);
    return status;
}
