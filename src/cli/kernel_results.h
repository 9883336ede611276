/* What `gemm-tune kernel` shows: progress, failures, the trial log, the results and the defines. */
#ifndef KERNEL_RESULTS_H
#define KERNEL_RESULTS_H

#include "cli/progress.h"
#include "kernel/tuner.h"

typedef struct kernel_reporter {
    reporter reporter;
    const kernel_manifest *manifest;
} kernel_reporter;

kernel_observer kernel_reporter_observer(kernel_reporter *reporter);

/* Sizes are columns, so they cannot have the name of another. */
gt_status check_size_names(const kernel_manifest *manifest);

/* "rows=64 columns=32" */
const char *sizes_text(const kernel_manifest *manifest, const kernel_sizes *sizes,
                       char text[GT_MESSAGE_SIZE]);

gt_status print_contests(const kernel_manifest *manifest, const contest *contests, int count,
                         output_format format);

#endif
