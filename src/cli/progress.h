/* What a run shows while it lasts: a progress line on a terminal, plain lines elsewhere, and the
 * trial log. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "cli/table.h"
#include "tuner/tuning.h"

/* One for each device. Those of a run share its log, and may be called from different threads. */
typedef struct reporter {
    const options *options;
    results *log;
    const gt_device_info *device; /* NULL if the run has only one */
    double last_line, last_plain_line;
} reporter;

/* The settings that the options give, for one of so many devices. The observer is the caller's to
 * add. */
gt_status settings_from_options(const options *options, const gt_device_info *device, int devices,
                                const restriction *restriction, tuner_settings *settings);

/* Whether a progress line is due; and that line: "WHAT: 12 trials, best BEST, 0:45 left".
 * Without a `best` it leaves the trials out. */
bool reporter_line_is_due(reporter *reporter);
void reporter_say_progress(const tuning *tuning, const char *what, const char *best);

/* `us`, `gbps`, `gflops` and `spread`; empty without a timing. */
void cells_timing(results *table, run_work work, const timing *timing);

/* Its config, and then its time, or its status and the detail. */
enum { TRIAL_TEXT_SIZE = GT_CONFIG_TEXT_SIZE + 2 * GT_MESSAGE_SIZE };
const char *trial_text(const trial *trial, char text[TRIAL_TEXT_SIZE]);

/* Under --verbose, a line for a trial. If there is a log it also begins a row and returns true; the
 * caller then adds the problem's cells, and ends the trial. */
bool reporter_begin_trial(const reporter *reporter, const trial *trial);
void reporter_end_trial(const reporter *reporter, const trial *trial, run_work work,
                        bool with_estimate);

/* Under --verbose, a line with the time. `user` starts with a reporter. */
void reporter_note(void *user, const char *text);

/* The first line of a run. */
void say_tuning(const options *options, const char *what, const gt_device_info *device);

/* Says what the budget or a signal has left for the next run. */
void say_left_over(const char *format, ...) GT_PRINTF(1);
#define GOES_ON "the same command goes on from here"

/* Warns that a winner's timings vary too much. */
void say_noisy(const char *what, double spread);

/* The log of a `resumed` run goes on from what the file holds. The path must outlive it. */
gt_status trial_log_open(results *log, const char *path, bool resumed);

/* A `device` cell, unless the device is NULL. */
void cell_device(results *table, const gt_device_info *device);

#endif
