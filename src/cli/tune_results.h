/* What `gemm-tune tune` shows: progress, the trial log, the results, and where we lose. */
#ifndef TUNE_RESULTS_H
#define TUNE_RESULTS_H

#include "cli/cli.h"
#include "cli/progress.h"
#include "tuner/schedule.h"

typedef struct tune_reporter {
    reporter reporter;
    const setup *setup;
    const schedule *schedule;
    int saves; /* in this run */
} tune_reporter;

/* Makes it the schedule's observer. */
void tune_reporter_observe(tune_reporter *reporter, schedule *schedule);

/* A row for each entry, and for each item that has none. */
void tune_add_rows(results *table, const tune_reporter *reporter);

/* Says what was saved, where the vendor is faster, and what needs more time. */
exit_code tune_conclude(const tune_reporter *reporter);

#endif
