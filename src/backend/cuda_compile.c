/* Compiles with NVRTC, which needs no GPU and no driver. */
#include "backend/cuda_api.h"

#include "backend/cuda_libraries.h"
#include "base/file.h"
#include "base/symbols.h"

#include <dlfcn.h>
#include <libgen.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARCHS = 64 };

/* Every function returns 0 for success. */
typedef struct nvrtc {
    int (*version)(int *major, int *minor);
    int (*arch_count)(int *count);
    int (*list_archs)(int *archs);
    int (*create)(void **program, const char *source, const char *name, int header_count,
                  const char *const *headers, const char *const *header_names);
    int (*destroy)(void **program);
    int (*compile)(void *program, int option_count, const char *const *options);
    int (*log_size)(void *program, size_t *size), (*log)(void *program, char *log);
    int (*ptx_size)(void *program, size_t *size), (*ptx)(void *program, char *ptx);
    int (*cubin_size)(void *program, size_t *size), (*cubin)(void *program, char *cubin);
    int major, minor, count, archs[MAX_ARCHS];
} nvrtc;

/* NVRTC opens its builtins by name, and the one in a wheel does not look beside itself. */
static void load_builtins(const nvrtc *api)
{
    void *function;
    char folder[PATH_MAX], path[PATH_MAX];
    memcpy(&function, &api->version, sizeof function);
    if (gt_library_path(function, folder) &&
        gt_path(path, "%s/libnvrtc-builtins.so.%d.%d", dirname(folder), api->major, api->minor) ==
            GT_OK)
        dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

static bool open_library(const char *library, void *user)
{
    nvrtc *api = user;
    static const gt_symbol symbols[] = {
        {"nvrtcVersion", offsetof(nvrtc, version)},
        {"nvrtcGetNumSupportedArchs", offsetof(nvrtc, arch_count)},
        {"nvrtcGetSupportedArchs", offsetof(nvrtc, list_archs)},
        {"nvrtcCreateProgram", offsetof(nvrtc, create)},
        {"nvrtcDestroyProgram", offsetof(nvrtc, destroy)},
        {"nvrtcCompileProgram", offsetof(nvrtc, compile)},
        {"nvrtcGetProgramLogSize", offsetof(nvrtc, log_size)},
        {"nvrtcGetProgramLog", offsetof(nvrtc, log)},
        {"nvrtcGetPTXSize", offsetof(nvrtc, ptx_size)},
        {"nvrtcGetPTX", offsetof(nvrtc, ptx)},
        {"nvrtcGetCUBINSize", offsetof(nvrtc, cubin_size)},
        {"nvrtcGetCUBIN", offsetof(nvrtc, cubin)},
    };
    return gt_symbols_load(library, symbols, GT_COUNT(symbols), api) == GT_OK &&
           api->version(&api->major, &api->minor) == 0 && api->arch_count(&api->count) == 0 &&
           api->count > 0 && api->count <= MAX_ARCHS && api->list_archs(api->archs) == 0;
}

static bool open_major(int major, nvrtc *api)
{
    const char *chosen = gt_environment("GEMMTUNE_NVRTC");
    bool opened = chosen ? open_library(chosen, api)
                         : gt_cuda_library_find("nvrtc", major, major, open_library, api);
    if (!opened || api->major != major)
        return false;
    load_builtins(api);
    return true;
}

/* The newest NVRTC that the driver supports and that has not dropped the GPU. */
static gt_status find_nvrtc(const gt_device_info *info, const nvrtc **found)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static nvrtc apis[GT_NEWEST_CUDA + 1];
    static bool tried[GT_NEWEST_CUDA + 1], opened[GT_NEWEST_CUDA + 1];
    *found = NULL;
    pthread_mutex_lock(&lock);
    for (int major = gt_newest_cuda(info); major >= GT_OLDEST_CUDA && !*found; major--) {
        if (!tried[major])
            opened[major] = open_major(major, &apis[major]);
        tried[major] = true;
        if (opened[major] && apis[major].archs[0] <= info->sm)
            *found = &apis[major];
    }
    pthread_mutex_unlock(&lock);
    if (*found)
        return GT_OK;
    return GT_FAIL(GT_COMPILE_FAILED,
                   "found no libnvrtc.so.%d or later that suits the driver and %s; install the "
                   "CUDA toolkit or NVIDIA's NVRTC wheel, or set GEMMTUNE_NVRTC to the library",
                   GT_OLDEST_CUDA, info->id.arch);
}

static int version_of(const nvrtc *api)
{
    return api->major * 100 + api->minor;
}

int64_t gt_nvrtc_version(const gt_device_info *info)
{
    const nvrtc *api;
    return info->cuda && find_nvrtc(info, &api) == GT_OK ? version_of(api) : GT_ANY_NVRTC;
}

gt_status gt_cuda_compiler(const gt_device *device, char name[GT_NAME_SIZE])
{
    const nvrtc *api;
    GT_TRY(find_nvrtc(&device->info, &api));
    snprintf(name, GT_NAME_SIZE, "nvrtc %d.%d", api->major, api->minor);
    return GT_OK;
}

static gt_status fetch(void *program, int (*size)(void *, size_t *), int (*get)(void *, char *),
                       gt_binary *result)
{
    if (size(program, &result->size) != 0)
        return GT_FAIL(GT_COMPILE_FAILED, "NVRTC gave no output");
    result->data = calloc(1, result->size + 1);
    if (!result->data)
        return GT_NO_MEMORY;
    get(program, result->data);
    return GT_OK;
}

/* Short of registers, ptxas moves sums that wgmma is still writing, injects waits around that, and
 * only mentions it. Such a kernel can give wrong results. */
static gt_status check_notes(const char *log)
{
    if (!strstr(log, "is injected"))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "ptxas broke into the wgmma pipeline, for want of registers");
}

static gt_status build(const nvrtc *api, const gt_device_info *info, void *program,
                       gt_binary *binary)
{
    int arch = api->archs[0];
    for (int i = 0; i < api->count && api->archs[i] <= info->sm; i++)
        arch = api->archs[i];
    /* For a GPU newer than NVRTC, the driver finishes the job. */
    bool ptx = info->emit_ptx || arch != info->sm;
    char target[64];
    snprintf(target, sizeof target, "--gpu-architecture=%s_%d%s", ptx ? "compute" : "sm", arch,
             !ptx && arch == GT_WGMMA_SM ? "a" : "");
    /* From 12.9 NVRTC has a cache of its own, which starts the driver and doubles ours. */
    const char *options[] = {target, "--std=c++17", "--ptxas-options=-v", "--no-cache"};
    bool has_cache = version_of(api) >= 1209;
    bool compiled = api->compile(program, GT_COUNT(options) - !has_cache, options) == 0;
    gt_binary log;
    GT_TRY(fetch(program, api->log_size, api->log, &log));
    gt_status status = compiled ? check_notes(log.data) : gt_compile_error(log.data);
    free(log.data);
    GT_TRY(status);
    return ptx ? fetch(program, api->ptx_size, api->ptx, binary)
               : fetch(program, api->cubin_size, api->cubin, binary);
}

gt_status gt_cuda_compile(const gt_device *device, const char *source, gt_binary *binary)
{
    const nvrtc *api;
    void *program;
    GT_TRY(find_nvrtc(&device->info, &api));
    if (api->create(&program, source, "kernel.cu", 0, NULL, NULL) != 0)
        return GT_NO_MEMORY;
    gt_status status = build(api, &device->info, program, binary);
    api->destroy(&program);
    return status;
}
