/* What a run shows while it lasts: a progress line on a terminal, plain lines elsewhere, and the
 * trial log. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "cli/table.h"
#include "tuner/tuner.h"

/* One for each device. Those of a run share its log, and may be called from different threads. */
typedef struct reporter {
    const options *options;
    results *log;
    const gt_device_info *device; /* NULL if the run has only one */
    double last_line, last_plain_line;
} reporter;

tuner_observer reporter_observer(reporter *reporter);

/* What to print a progress line with, or NULL if none is due. */
typedef void progress_printer(const char *format, ...) GT_PRINTF(1);
progress_printer *reporter_line_due(reporter *reporter, double elapsed);

/* Under --verbose, a line for a trial. */
void reporter_say_trial(const reporter *reporter, const trial *trial);

/* Warns that a winner's timings vary too much. */
void say_noisy(const char *what, double spread);

gt_status trial_log_open(results *log, const char *path);
gt_status trial_log_close(results *log);

/* A `device` cell, unless the device is NULL. */
void cell_device(results *table, const gt_device_info *device);

#endif
