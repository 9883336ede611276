/* Compiles many plans' kernels into the cache at once, so that the device does not wait for each in
 * turn. It is only a head start: a kernel that fails here fails again, and is reported, later. */
#ifndef PRECOMPILE_H
#define PRECOMPILE_H

#include "template/gemm.h"
#include "template/recipe.h"

/* Starts zeroed but for its device. */
typedef struct precompiler {
    const gt_device *device;
    struct wanted_kernel *kernels; /* all different */
    int count;
} precompiler;

/* Notes the kernels that a config needs for a problem. It is a gt_run_visitor. */
gt_status precompiler_add(void *precompiler, const gt_problem *problem, const gt_config *config);

/* Compiles them on so many threads, and forgets them. */
void precompiler_run(precompiler *precompiler, int threads);

#endif
