#include "base/symbols.h"

#include <dlfcn.h>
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
