/* Gives PoCL a cache in accounts that have no home to write to. */
#include "backend/opencl_api.h"

#include "base/file.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whether the folder could be made and written, which is tried in the nearest one that exists. */
static bool can_write(char *folder)
{
    while (access(folder, F_OK) != 0 && folder[1])
        folder = dirname(folder);
    return gt_can_create_in(folder);
}

/* By PoCL's own rule, which unlike gt_user_path() takes a relative path. */
static bool has_own_cache(void)
{
    char folder[PATH_MAX];
    const char *cache = gt_environment("XDG_CACHE_HOME"), *home = gt_environment("HOME");
    return (cache || home) &&
           gt_path(folder, "%s%s/pocl/kcache", cache ? cache : home, cache ? "" : "/.cache") ==
               GT_OK &&
           can_write(folder);
}

/* PoCL runs the code that it finds there, so nobody else may be able to write to it. */
static bool make_private(const char *folder)
{
    struct stat facts;
    mkdir(folder, S_IRWXU);
    return lstat(folder, &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == geteuid() &&
           (facts.st_mode & ACCESSPERMS) == S_IRWXU;
}

void gt_pocl_find_cache(void)
{
    char folder[PATH_MAX], base[PATH_MAX];
    if (gt_environment("POCL_CACHE_DIR") || has_own_cache())
        return;
    const char *temporary = gt_temporary_folder(base);
    if ((gt_path(folder, "%s/gemm-tune-pocl-%u", temporary, geteuid()) == GT_OK &&
         make_private(folder)) ||
        (gt_path(folder, "%s/gemm-tune-pocl-XXXXXX", temporary) == GT_OK && mkdtemp(folder)))
        setenv("POCL_CACHE_DIR", folder, 1);
}
