/* What a run shows while it lasts: a progress line on a terminal, plain lines elsewhere, and the
 * trial log. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "cli/table.h"
#include "tuner/tuner.h"

/* Starts zeroed but for its options. */
typedef struct reporter {
    const options *options;
    results log;
    double last_line, last_plain_line;
} reporter;

gt_status reporter_open(reporter *reporter, const char *log_path);
tuner_observer reporter_observer(reporter *reporter);
gt_status reporter_close(reporter *reporter);

#endif
