/* What `gemm-tune kernel` shows: progress, failures, the trial log, the results and the defines. */
#ifndef KERNEL_RESULTS_H
#define KERNEL_RESULTS_H

#include "cli/progress.h"
#include "kernel/tuner.h"

typedef struct kernel_reporter {
    reporter reporter;
    const kernel_tuner *tuner;
} kernel_reporter;

/* Makes it the tuner's observer. */
void kernel_reporter_observe(kernel_reporter *reporter, kernel_tuner *tuner);

gt_status print_results(const kernel_tuner *tuner, output_format format);

/* Writes the first result's winner as a C header. */
gt_status write_header(const kernel_tuner *tuner, const char *path);

#endif
