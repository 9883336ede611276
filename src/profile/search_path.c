#include "profile/search_path.h"

#include "profile/profile.h"

void gt_search_path_visit(gt_profile_source source, gt_path_visitor *visit, void *user)
{
    char path[PATH_MAX];
    const char *list =
        source == GT_PROFILES_ENVIRONMENT ? gt_environment("GEMMTUNE_PROFILE_PATH") : NULL;
    while (gt_next_path(&list, path))
        visit(user, path);
    if (source == GT_PROFILES_HOME && gt_user_path(GT_PROFILE_FOLDER, path) == GT_OK &&
        gt_is_folder(path))
        visit(user, path);
}

gt_status gt_profiles_visit(const char *path, gt_path_visitor *visit, void *user)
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

typedef struct walk {
    gt_path_visitor *visit;
    void *user;
    gt_status status;
} walk;

static gt_status visit_place(void *user, const char *path)
{
    walk *w = user;
    return w->status = w->status == GT_OK ? gt_profiles_visit(path, w->visit, w->user) : w->status;
}

gt_status gt_own_profiles_visit(unsigned sources, gt_path_visitor *visit, void *user)
{
    walk w = {visit, user, GT_OK};
    gt_search_path_visit(sources & GT_PROFILES_ENVIRONMENT, visit_place, &w);
    gt_search_path_visit(sources & GT_PROFILES_HOME, visit_place, &w);
    return w.status;
}
