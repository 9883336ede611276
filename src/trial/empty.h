/* A kernel that does nothing, to launch on a device's own queue. */
#ifndef EMPTY_H
#define EMPTY_H

#include "runtime/kernels.h"

/* Starts zeroed, must not move, and is freed in any case. */
typedef struct empty_kernel {
    gt_vocabulary vocabulary;
    gt_templates templates;
    gt_kernels kernels;
    gt_recipe recipe;
} empty_kernel;

/* Needs no open device. */
gt_status empty_kernel_describe(empty_kernel *empty, const gt_device_info *device);

/* Describes it, and loads it. */
gt_status empty_kernel_load(empty_kernel *empty, gt_device *device);
gt_status empty_kernel_launch(const empty_kernel *empty);
void empty_kernel_free(empty_kernel *empty);

#endif
