/* A callee: one vendor's library on one device, told so that another process can tune
 * against the same library on the same device. */
#ifndef GT_CALLEE_H
#define GT_CALLEE_H

#include "backend/backend.h"
#include "backend/vendor.h"
#include "base/text.h"

#include <limits.h>

typedef struct gt_callee {
    gt_vendor vendor;
    char library[PATH_MAX];
    char device[GT_NAME_SIZE]; /* a GPU's name, or empty for a BLAS */
} gt_callee;

/* The backend that serves a BLAS's calls. */
#define GT_BLAS_BACKEND "opencl"

/* Whether a BLAS is its vendor's library. */
static inline bool gt_serves_blas(const gt_device_info *device)
{
    return device->cpu;
}

/* Of a callee's `device`. */
static inline bool gt_is_gpu_name(const char *device)
{
    return *device;
}

bool gt_callee_is_same(const gt_callee *a, const gt_callee *b);

/* Sets its library to the file that holds a function. */
void gt_callee_locate(gt_callee *callee, const void *function);

/* The first device, such as "cuda:1", that has a GPU's name. For "" it is the one that serves a
 * BLAS: $GEMMTUNE_DEVICE, else `otherwise` unless that is NULL, else the first CPU. The result may
 * be in `room`. */
gt_status gt_callee_find_device(const char *name, const char *otherwise, char room[GT_SPEC_SIZE],
                                const char **spec);

#endif
