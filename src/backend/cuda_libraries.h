/* Finds NVIDIA's libraries, in a toolkit or in Python's wheels. */
#ifndef GT_CUDA_LIBRARIES_H
#define GT_CUDA_LIBRARIES_H

#include "backend/backend.h"

enum { GT_NEWEST_CUDA = 14, GT_OLDEST_CUDA = 12 };

/* The newest major version that the device's driver allows. With no driver, any will do. */
static inline int gt_newest_cuda(const gt_device_info *device)
{
    bool is_older = device->cuda_major && device->cuda_major < GT_NEWEST_CUDA;
    return is_older ? (int)device->cuda_major : GT_NEWEST_CUDA;
}

/* Names the file of the cuBLASLt to be timed. */
#define GT_CUBLASLT_VARIABLE "GEMMTUNE_CUBLASLT"

/* Opens a library, and says whether it will do. */
typedef bool gt_library_opener(const char *library, void *user);

/* Offers each lib<name>.so.<major> with a major from `newest` down to `oldest`, until one will do:
 * those under $GEMMTUNE_CUDA_PATH, beside the program's cuBLASLt, on the loader's path, under
 * $CUDA_HOME or /usr/local/cuda, and in the active Python environment's wheels. */
bool gt_cuda_library_find(const char *name, int newest, int oldest, gt_library_opener *open,
                          void *user);

enum { GT_ANY_NVRTC = 9999 };

/* The version of the NVRTC that compiles for a device, such as 1209 for 12.9. GT_ANY_NVRTC where
 * none does, so that nothing is ruled out which an export may hold. */
#ifdef HAVE_CUDA
int64_t gt_nvrtc_version(const gt_device_info *device);
#else
static inline int64_t gt_nvrtc_version(const gt_device_info *device)
{
    (void)device;
    return GT_ANY_NVRTC;
}
#endif

#endif
