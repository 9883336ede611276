#include "backend/cuda_libraries.h"

#include "base/file.h"

#include <dlfcn.h>
#include <glob.h>
#include <libgen.h>
#include <link.h>
#include <string.h>

typedef struct search {
    const char *name;
    int newest, oldest;
    gt_library_opener *open;
    void *user;
} search;

/* Tries each file name of a library, newest first, after a prefix. */
static bool try_majors(const search *s, const char *prefix, const char *name,
                       bool (*try)(const search *s, const char *path))
{
    char path[PATH_MAX];
    for (int major = s->newest; major >= s->oldest; major--)
        if (gt_path(path, "%slib%s.so.%d", prefix, name, major) == GT_OK && try(s, path))
            return true;
    return false;
}

static bool try_file(const search *s, const char *path)
{
    return s->open(path, s->user);
}

static bool try_pattern(const search *s, const char *pattern)
{
    glob_t found = {0};
    bool opened = false;
    if (glob(pattern, GLOB_BRACE, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc && !opened; i++)
            opened = try_file(s, found.gl_pathv[i]);
    globfree(&found);
    return opened;
}

/* Takes a folder's name as it is; `below` is a pattern. */
static bool try_folder(const search *s, const char *folder, const char *below)
{
    size_t length = strlen(folder);
    char escaped[PATH_MAX], pattern[PATH_MAX], *end = escaped;
    if (length == 0 || length >= PATH_MAX / 2)
        return false;
    for (size_t i = 0; i < length; i++) {
        if (strchr("\\*?[]{},", folder[i]))
            *end++ = '\\';
        *end++ = folder[i];
    }
    *end = 0;
    return gt_path(pattern, "%s%s/", escaped, below) == GT_OK &&
           try_majors(s, pattern, s->name, try_pattern);
}

static bool try_folders(const search *s, const char *list, const char *below)
{
    for (char folder[PATH_MAX]; gt_next_path(&list, folder);)
        if (try_folder(s, folder, below))
            return true;
    return false;
}

/* Beside a cuBLASLt, or in a wheel next to its own. */
static bool try_beside(const search *s, const char *file)
{
    char path[PATH_MAX];
    return file && strchr(file, '/') && gt_path(path, "%s", file) == GT_OK &&
           try_folder(s, dirname(path), "{,/../../*/lib}");
}

static bool try_beside_loaded(const search *s, const char *name)
{
    struct link_map *file;
    void *library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (!library)
        return false;
    bool opened = dlinfo(library, RTLD_DI_LINKMAP, &file) == 0 && try_beside(s, file->l_name);
    dlclose(library);
    return opened;
}

bool gt_cuda_library_find(const char *name, int newest, int oldest, gt_library_opener *open,
                          void *user)
{
    /* Wheels have nvidia/cu13/lib, or for CUDA 12 a folder for each library. */
    static const char toolkit[] = "{,/lib64,/lib,/*/lib}",
                      python[] = "/lib{,/python3*/site-packages/nvidia/*/lib}";
    const search s = {name, newest, oldest, open, user};
    const char *home = gt_environment("CUDA_HOME");
    return try_folders(&s, gt_environment("GEMMTUNE_CUDA_PATH"), toolkit) ||
           try_beside(&s, gt_environment(GT_CUBLASLT_VARIABLE)) ||
           try_majors(&s, "", "cublasLt", try_beside_loaded) ||
           try_majors(&s, "", name, try_file) ||
           try_folders(&s, home ? home : "/usr/local/cuda", toolkit) ||
           try_folders(&s, gt_environment("VIRTUAL_ENV"), python) ||
           try_folders(&s, gt_environment("CONDA_PREFIX"), python);
}
