/* The profile files that paths lead to. */
#include "cli/cli.h"

gt_status for_each_profile(const char *path, profile_visitor *visit, void *user)
{
    if (!gt_is_folder(path))
        return visit(user, path);
    gt_arena arena = {0};
    const char **names;
    char file[PATH_MAX];
    gt_status status = gt_folder_list(path, &arena, &names);
    for (; status == GT_OK && *names; names++)
        if (gt_is_profile_name(*names) && (status = gt_path(file, "%s/%s", path, *names)) == GT_OK)
            status = visit(user, file);
    gt_arena_free(&arena);
    return status;
}
