#include "run/run.h"

#include "problem/cblas.h"

#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

/* A build without CUDA has only the first. */
static const char *const drop_ins[] = {GT_BLAS_DROP_IN, "libgemmtune-cublas.so.1"};

static bool has_drop_in(const char *folder, int which, char path[PATH_MAX])
{
    return gt_path(path, "%s/%s", folder, drop_ins[which]) == GT_OK && access(path, R_OK) == 0;
}

gt_status resolve_for_variable(const char *path, const char *variable, char resolved[PATH_MAX])
{
    if (!realpath(path, resolved))
        GT_TRY(gt_path(resolved, "%s", path));
    if (strchr(resolved, ':'))
        return GT_INVALID("%s has a colon, which %s cannot hold", resolved, variable);
    return GT_OK;
}

gt_status find_drop_ins(char found[PATH_MAX])
{
    static const char *const places[] = {".libs", "../lib", GT_LIBDIR};
    char tool[PATH_MAX], path[PATH_MAX], library[PATH_MAX];
    const char *home = realpath("/proc/self/exe", tool) ? dirname(tool) : "/";
    for (int i = 0; i < GT_COUNT(places); i++)
        if (gt_path(path, "%s/%s", *places[i] == '/' ? "" : home, places[i]) == GT_OK &&
            has_drop_in(path, 0, library))
            return resolve_for_variable(path, "LD_PRELOAD", found);
    return GT_FAIL(GT_BAD_FILE,
                   "found no %s beside the tool or in %s; run needs a build with shared "
                   "libraries",
                   drop_ins[0], GT_LIBDIR);
}

void prepend_to_variable(const char *variable, const char *item)
{
    const char *old = gt_environment(variable);
    char *joined;
    if (asprintf(&joined, "%s%s%s", item, old ? ":" : "", old ? old : "") >= 0) {
        setenv(variable, joined, 1);
        free(joined);
    }
}

void preload_drop_ins(const char *folder)
{
    char path[PATH_MAX];
    /* The loader splits LD_PRELOAD at spaces too. */
    bool by_name = strchr(folder, ' ');
    if (by_name)
        prepend_to_variable("LD_LIBRARY_PATH", folder);
    for (int i = 0; i < GT_COUNT(drop_ins); i++)
        if (has_drop_in(folder, i, path))
            prepend_to_variable("LD_PRELOAD", by_name ? drop_ins[i] : path);
    /* A sanitized program would otherwise refuse to start behind any preloaded library. */
    prepend_to_variable("ASAN_OPTIONS", "verify_asan_link_order=0");
}
