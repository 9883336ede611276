/* Fits a launch's arguments to its kernel as that was written. */
#ifndef KERNEL_ARGUMENTS_H
#define KERNEL_ARGUMENTS_H

#include "backend/signature.h"
#include "kernel/manifest.h"

/* Gives each integer and scalar the width that the kernel declares. GT_UNSUPPORTED, with both
 * lists, if the arguments are not the kernel's. With a NULL signature the manifest is taken at its
 * word. */
gt_status kernel_fit_arguments(const kernel_manifest *manifest, const gt_signature *signature,
                               bool cuda, const char *kernel, gt_launch *launch);

#endif
