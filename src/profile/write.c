/* Writes profiles in one stable layout, so that they diff well. */
#include "profile/profile.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>

typedef struct ranked {
    const gt_entry *entry;
} ranked;

/* Ties keep their order, since the first one wins. */
static int in_order(const void *a, const void *b)
{
    const gt_entry *left = ((const ranked *)a)->entry, *right = ((const ranked *)b)->entry;
    int order = gt_entry_compare(left, right);
    return order ? order : GT_ORDER(left, right);
}

static gt_status write_entry(const gt_entry *entry, FILE *stream)
{
    fputs(entry->comments ? entry->comments : "", stream);
    return gt_node_emit_item(entry->node, stream);
}

static gt_status write_document(const gt_profile *profile, const ranked *order, FILE *stream)
{
    fputs(profile->comments ? profile->comments : "", stream);
    GT_FOR_CHILDREN (child, profile->root)
        if (!gt_same_word(child->key, "entries"))
            GT_TRY(gt_node_emit(child, stream));
    fputs(profile->count ? "entries:\n" : "entries: []\n", stream);
    for (int i = 0; i < profile->count; i++)
        GT_TRY(write_entry(order[i].entry, stream));
    return GT_OK;
}

gt_status gt_profile_text(gt_profile *profile, char **text, size_t *size)
{
    ranked *order = gt_arena_alloc(&profile->arena, (size_t)profile->count * sizeof *order);
    FILE *stream = order ? open_memstream(text, size) : NULL;
    if (!stream)
        return GT_NO_MEMORY;
    for (int i = 0; i < profile->count; i++)
        order[i].entry = &profile->entries[i];
    qsort(order, (size_t)profile->count, sizeof *order, in_order);
    gt_status status = write_document(profile, order, stream);
    GT_TRY(gt_close_text(stream, text));
    if (status != GT_OK)
        free(*text);
    return status;
}

gt_status gt_profile_write(gt_profile *profile)
{
    char *text;
    size_t size;
    GT_TRY(gt_profile_text(profile, &text, &size));
    /* What cannot be read back must not replace what could. */
    gt_profile check;
    gt_status status = gt_profile_parse(&check, profile->path, text, size);
    gt_profile_free(&check);
    if (status == GT_OK)
        status = gt_file_replace(profile->path, text, size);
    free(text);
    return status;
}
