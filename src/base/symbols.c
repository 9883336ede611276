#include "base/symbols.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

gt_status gt_symbols_load(const char *library, const gt_symbol *symbols, int count, void *table)
{
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        return GT_FAIL(GT_NO_DEVICE, "%s", dlerror());
    for (int i = 0; i < count; i++) {
        void *address = dlsym(handle, symbols[i].name);
        if (!address)
            return GT_FAIL(GT_NO_DEVICE, "%s has no %s: it is too old, or another library", library,
                           symbols[i].name);
        memcpy((char *)table + symbols[i].offset, &address, sizeof address);
    }
    return GT_OK;
}

/* pthread_once() passes no argument. */
static _Thread_local gt_starter *starting;

static void start(void)
{
    gt_starter *starter = starting;
    if (starter->start() != GT_OK)
        gt_failure_keep(&starter->failure, GT_NO_DEVICE);
}

gt_status gt_start_once(gt_starter *starter)
{
    starting = starter;
    pthread_once(&starter->once, start);
    return gt_failure_raise(&starter->failure);
}

bool gt_library_path(const void *address, char path[PATH_MAX])
{
    Dl_info info;
    const char *name = dladdr(address, &info) ? info.dli_fname : "";
    if (realpath(name, path))
        return true;
    snprintf(path, PATH_MAX, "%s", name);
    return false;
}

void *gt_library_base(const void *address)
{
    Dl_info info;
    return dladdr(address, &info) ? info.dli_fbase : NULL;
}
