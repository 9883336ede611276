/* The journal: every trial of a run, appended as it ends, so that an interrupted run can resume.
 * Its file is named by all that the trials depend on, so another command, driver or set of
 * templates never reads it. A journal that cannot be written costs only the resuming. */
#ifndef JOURNAL_H
#define JOURNAL_H

#include "trial/trial.h"

typedef struct journal_line {
    int problem;   /* its number in the workload */
    bool finished; /* the problem was saved, with this config */
    gt_config config;
    trial_status status;
    double seconds, spread;
    double default_seconds; /* when finished */
    int trials;             /* when finished */
    int next;               /* the problem's next line, or -1 */
} journal_line;

/* Starts zeroed. It owns the lines that it read. */
typedef struct journal {
    char path[PATH_MAX];
    FILE *stream;
    const gt_templates *templates;
    journal_line *lines;
    int count;
    int *firsts; /* each problem's first line, or -1 */
} journal;

/* Reads what an earlier run of this identity left, unless `fresh`. */
gt_status journal_open(journal *journal, gt_hash identity, const gt_templates *templates,
                       int problem_count, bool fresh);

void journal_append(journal *journal, const journal_line *line);

/* A run that came to its end has nothing to resume, and discards its journal. */
void journal_close(journal *journal, bool discard);

#endif
