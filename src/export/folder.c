#include "export/folder.h"

#include "profile/profile.h"
#include "profile/search_path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct writer {
    const pack *pack;
    const gt_device_id *devices;
    int count;
    export_voice *say;
} writer;

/* Only a profile's own update, under its own name, may overwrite it. */
static bool is_in_the_way(const writer *w, const char *name, const char *text, size_t size)
{
    gt_profile old;
    bool is_profile = gt_profile_parse(&old, name, text, size) == GT_OK;
    bool in_the_way = false, is_current = false;
    for (int i = 0; i < w->count; i++) {
        const gt_file *file = &w->pack->files[i];
        bool same_name = strcmp(file->name, name) == 0;
        bool same_device =
            is_profile && gt_device_kinship(&old.device, &w->devices[i]) == GT_SAME_DEVICE;
        in_the_way = in_the_way || same_name != same_device;
        is_current =
            is_current || (same_name && same_device) ||
            (!pack_has(w->pack, name) && file->size == size && memcmp(file->data, text, size) == 0);
    }
    gt_profile_free(&old);
    return in_the_way && !is_current;
}

static gt_status set_aside(const char *path, export_voice *say)
{
    char aside[PATH_MAX];
    GT_TRY(gt_path(aside, "%s.old", path));
    for (int number = 2; access(aside, F_OK) == 0; number++)
        GT_TRY(gt_path(aside, "%s.old%d", path, number));
    if (rename(path, aside) != 0)
        return GT_FAIL(GT_WRITE_FAILED, "cannot rename %s: %s", path, strerror(errno));
    say("%s is not part of this export, and was in its way; it is now %s", path, aside);
    return GT_OK;
}

static gt_status make_way(void *user, const char *path)
{
    const writer *w = user;
    char *text;
    size_t size;
    if (gt_profile_read_text(path, &text, &size) != GT_OK)
        return GT_OK;
    bool in_the_way = is_in_the_way(w, basename(path), text, size);
    free(text);
    return in_the_way ? set_aside(path, w->say) : GT_OK;
}

gt_status folder_write(const pack *p, const gt_device_id *devices, int count, const char *folder,
                       export_voice *say)
{
    char path[PATH_MAX];
    GT_TRY(gt_profiles_visit(folder, make_way, &(writer){p, devices, count, say}));
    /* The profiles come last, so that none is ever there without its kernels. */
    for (int i = p->count - 1; i >= 0; i--) {
        GT_TRY(gt_path(path, "%s/%s", folder, p->files[i].name));
        GT_TRY(gt_file_save(path, p->files[i].data, p->files[i].size));
    }
    return GT_OK;
}
