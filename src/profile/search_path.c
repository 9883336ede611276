#include "profile/search_path.h"

#include "profile/profile.h"

#include <string.h>

gt_places gt_places_of(unsigned sources)
{
    return (gt_places){.listed = sources & GT_PROFILES_ENVIRONMENT
                                     ? gt_environment(GT_PROFILE_PATH_VARIABLE)
                                     : NULL,
                       .has_home = sources & GT_PROFILES_HOME,
                       .source = GT_PROFILES_ENVIRONMENT};
}

bool gt_next_place(gt_places *p)
{
    if (gt_next_path(&p->listed, p->path))
        return true;
    if (!p->has_home || p->source == GT_PROFILES_HOME)
        return false;
    p->source = GT_PROFILES_HOME;
    return gt_user_path(GT_PROFILE_FOLDER, p->path) == GT_OK && gt_is_folder(p->path);
}

bool gt_is_profile_name(const char *name)
{
    return gt_is_yaml_name(name) && !gt_is_hidden_name(name) && !strchr(name, '/');
}

bool gt_profile_is_in(const char *file, const char *path)
{
    size_t length = strlen(path);
    return strncmp(file, path, length) == 0 &&
           (!file[length] || (file[length] == '/' && gt_is_profile_name(file + length + 1)));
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
