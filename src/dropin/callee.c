#include "dropin/callee.h"

#include "base/file.h"
#include "base/symbols.h"
#include "dropin/settings.h"

#include <string.h>

bool gt_callee_is_same(const gt_callee *a, const gt_callee *b)
{
    return strcmp(a->library, b->library) == 0 && strcmp(a->device, b->device) == 0;
}

void gt_callee_locate(gt_callee *callee, const void *function)
{
    if (!gt_library_path(function, callee->library))
        *callee->library = '\0';
}

gt_status gt_callee_find_device(const char *name, const char *otherwise, char room[GT_SPEC_SIZE],
                                const char **spec)
{
    const char *chosen = gt_environment(GT_DEVICE_VARIABLE);
    bool on_gpu = gt_is_gpu_name(name);
    gt_device_info info;
    *spec = chosen ? chosen : otherwise;
    if (!on_gpu && *spec)
        return GT_OK;
    for (int i = 0; gt_device_nth(on_gpu ? "cuda" : GT_BLAS_BACKEND, i, &info); i++) {
        *spec = gt_device_spec(&info, room);
        if (on_gpu ? strcmp(info.id.name, name) == 0 : gt_serves_blas(&info))
            return GT_OK;
    }
    return on_gpu ? GT_FAIL(GT_NO_DEVICE, "the program's %s is not in sight", name)
                  : GT_FAIL(GT_NO_DEVICE, "no OpenCL device is a CPU; install PoCL");
}
