/* Device names without what drivers add to them, so that a profile outlives a driver. */
#ifndef GT_DEVICE_NAME_H
#define GT_DEVICE_NAME_H

#include "backend/backend.h"

/* In these, `version` is an OpenCL device's CL_DEVICE_VERSION. The name is cleaned in place. */
bool gt_is_pocl(const char *version);
void gt_clean_device_name(char *name, const char *version);

/* The `sm` and the `arch` of an NVIDIA GPU, the same under every backend. */
static inline int64_t gt_nvidia_sm(int64_t major, int64_t minor)
{
    return 10 * major + minor;
}

void gt_nvidia_arch(int64_t sm, char arch[GT_NAME_SIZE]);

/* What is true of every CUDA device, as initialisers of a gt_device_info. */
#define GT_CUDA_FACTS .cuda = 1, .gpu = 1, .doubles = 1, .vector_bytes = 16

/* A card's `location`: the same under every backend, and different for each card on one bus. */
void gt_pci_location(int64_t domain, int64_t bus, int64_t device, char location[GT_NAME_SIZE]);

#endif
