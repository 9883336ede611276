/* What OpenCL drivers say of their devices. */
#include "backend/opencl_api.h"

#include "backend/device_name.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* From the vendors' attribute-query extensions. A driver without one refuses the query. */
enum {
    NV_MAJOR = 0x4000,
    NV_MINOR = 0x4001,
    NV_PCI_BUS = 0x4008,
    NV_PCI_SLOT = 0x4009,
    NV_PCI_DOMAIN = 0x400A,
    AMD_GFXIP_MAJOR = 0x404A,
    AMD_GFXIP_MINOR = 0x404B,
    KHR_PCI_BUS_INFO = 0x410F,
    INTEL_IP_VERSION = 0x4250,
};

/* A number of 32 or 64 bits, or 0 if the device does not report it. */
static int64_t number(cl_device_id handle, cl_device_info which)
{
    union {
        cl_uint narrow;
        cl_ulong wide;
    } value = {.wide = 0};
    size_t size = 0;
    if (gt_cl.GetDeviceInfo(handle, which, sizeof value, &value, &size) != CL_SUCCESS)
        return 0;
    return size == sizeof value.narrow ? value.narrow : (int64_t)value.wide;
}

static void text(cl_device_id handle, cl_device_info which, char value[GT_NAME_SIZE])
{
    char whole[1024] = "";
    gt_cl.GetDeviceInfo(handle, which, sizeof whole, whole, NULL);
    snprintf(value, GT_NAME_SIZE, "%.*s", GT_NAME_SIZE - 1, whole);
}

static void name_arch(cl_device_id handle, gt_device_info *info)
{
    char *arch = info->id.arch;
    if (info->sm)
        gt_nvidia_arch(info->sm, arch);
    else if (info->cpu)
        snprintf(arch, GT_NAME_SIZE, "simd%" PRId64, info->vector_bytes * 8);
    else if (number(handle, AMD_GFXIP_MAJOR))
        snprintf(arch, GT_NAME_SIZE, "gfx%" PRId64 ".%" PRId64, number(handle, AMD_GFXIP_MAJOR),
                 number(handle, AMD_GFXIP_MINOR));
    else if (number(handle, INTEL_IP_VERSION))
        snprintf(arch, GT_NAME_SIZE, "intel_%" PRIx64, number(handle, INTEL_IP_VERSION));
}

static void locate(cl_device_id handle, gt_device_info *info)
{
    enum { NV_FUNCTION_BITS = 3 };
    struct {
        cl_uint domain, bus, device, function;
    } pci;
    if (info->cpu)
        snprintf(info->location, GT_NAME_SIZE, "cpu");
    else if (gt_cl.GetDeviceInfo(handle, KHR_PCI_BUS_INFO, sizeof pci, &pci, NULL) == CL_SUCCESS)
        gt_pci_location(pci.domain, pci.bus, pci.device, info->location);
    else if (info->sm)
        gt_pci_location(number(handle, NV_PCI_DOMAIN), number(handle, NV_PCI_BUS),
                        number(handle, NV_PCI_SLOT) >> NV_FUNCTION_BITS, info->location);
    else
        snprintf(info->location, GT_NAME_SIZE, "opencl-%d", info->index);
}

/* Estimates divide by it. Drivers that do not know it say 0, or some token figure. */
static int64_t clock_mhz(cl_device_id handle, bool cpu)
{
    int64_t reported = number(handle, CL_DEVICE_MAX_CLOCK_FREQUENCY);
    if (cpu)
        return reported >= 800 ? reported : 2500;
    return reported >= 100 ? reported : 1000;
}

static void name_device(cl_device_id handle, gt_device_info *info)
{
    char version[GT_NAME_SIZE];
    cl_platform_id platform = NULL;
    gt_cl.GetDeviceInfo(handle, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL);
    gt_cl.GetPlatformInfo(platform, CL_PLATFORM_NAME, GT_NAME_SIZE, info->id.platform, NULL);
    text(handle, CL_DEVICE_NAME, info->id.name);
    text(handle, CL_DRIVER_VERSION, info->driver);
    text(handle, CL_DEVICE_VERSION, version);
    gt_clean_device_name(info->id.name, version);
    name_arch(handle, info);
    info->shares_memory = info->cpu && gt_is_pocl(version);
}

static bool is_gpu(int64_t type)
{
    return type & CL_DEVICE_TYPE_GPU;
}

void gt_opencl_describe(cl_device_id handle, gt_device_info *info)
{
    int64_t type = number(handle, CL_DEVICE_TYPE);
    int64_t units = gt_max(number(handle, CL_DEVICE_MAX_COMPUTE_UNITS), 1);
    bool gpu = is_gpu(type), cpu = !gpu && (type & CL_DEVICE_TYPE_CPU);
    int64_t float_width = cpu ? number(handle, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) : 4;
    *info = (gt_device_info){
        .id = {.backend = "opencl", .compute_units = units},
        .index = info->index,
        .cpu = cpu,
        .gpu = gpu,
        .doubles = number(handle, CL_DEVICE_DOUBLE_FP_CONFIG) != 0,
        .sm = gt_nvidia_sm(number(handle, NV_MAJOR), number(handle, NV_MINOR)),
        .max_threads = number(handle, CL_DEVICE_MAX_WORK_GROUP_SIZE),
        .local_memory = number(handle, CL_DEVICE_LOCAL_MEM_SIZE),
        .vector_bytes = 4 * gt_max(float_width, 4),
        .clock_mhz = clock_mhz(handle, cpu),
        .cache_size = number(handle, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE),
        .bandwidth = cpu ? gt_min(15 * units, 200) : gt_max(20 * units, 50),
        .memory = number(handle, CL_DEVICE_GLOBAL_MEM_SIZE),
        .max_allocation = number(handle, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
        .has_scratch = true,
    };
    /* NVIDIA reports its first-level caches; its largest second-level ones are about this size. */
    if (info->sm)
        info->cache_size = units * (512 << 10);
    name_device(handle, info);
    locate(handle, info);
    /* Whatever it says of the device, the first rusticl allows a kernel 32 threads a group, and
     * counts its local memory twice. */
    if (strcmp(info->id.platform, "rusticl") == 0 && strverscmp(info->driver, "23.1") < 0) {
        info->max_threads = gt_min(info->max_threads, 32);
        info->local_memory /= 2;
    }
    /* Mesa's software device guards against endless shaders: it counts the passes through all of a
     * thread's loops together, and past this many it leaves each loop at once, without a word. */
    if (strstr(info->id.name, "llvmpipe"))
        info->loop_limit = 65535;
}

gt_status gt_opencl_handles(cl_device_id handles[GT_MAX_DEVICES], int *count)
{
    cl_platform_id platforms[GT_MAX_DEVICES];
    cl_uint platform_count = 0;
    GT_TRY(gt_opencl_start());
    gt_cl.GetPlatformIDs(GT_MAX_DEVICES, platforms, &platform_count);
    *count = 0;
    for (int gpus = 1; gpus >= 0; gpus--) {
        for (int i = 0; i < gt_min(platform_count, GT_MAX_DEVICES); i++) {
            cl_device_id found[GT_MAX_DEVICES];
            cl_uint found_count = 0;
            gt_cl.GetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, GT_MAX_DEVICES, found,
                               &found_count);
            for (int j = 0; j < gt_min(found_count, GT_MAX_DEVICES) && *count < GT_MAX_DEVICES; j++)
                if (is_gpu(number(found[j], CL_DEVICE_TYPE)) == gpus)
                    handles[(*count)++] = found[j];
        }
    }
    if (*count)
        return GT_OK;
    if (!platform_count)
        return GT_FAIL(GT_NO_DEVICE, "no OpenCL driver offers a device; install your GPU's, or "
                                     "pocl-opencl-icd for the CPU");
    char name[GT_NAME_SIZE] = "", version[GT_MESSAGE_SIZE] = "";
    gt_cl.GetPlatformInfo(platforms[0], CL_PLATFORM_NAME, sizeof name, name, NULL);
    gt_cl.GetPlatformInfo(platforms[0], CL_PLATFORM_VERSION, sizeof version, version, NULL);
    return GT_FAIL(GT_NO_DEVICE, "the OpenCL driver %s is installed, but offers no device; %s",
                   name,
                   gt_is_pocl(version) ? "see that POCL_CACHE_DIR can be written, and POCL_DEVICES"
                                       : "pocl-opencl-icd has one for the CPU");
}

gt_status gt_opencl_list(gt_device_info infos[GT_MAX_DEVICES], int *count)
{
    cl_device_id handles[GT_MAX_DEVICES];
    GT_TRY(gt_opencl_handles(handles, count));
    for (int i = 0; i < *count; i++) {
        infos[i].index = i;
        gt_opencl_describe(handles[i], &infos[i]);
    }
    return GT_OK;
}
