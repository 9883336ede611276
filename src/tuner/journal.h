/* The journal: every trial of a run, appended as it ends, so that a search can go on from them,
 * later in this run or in the next. Its file is named by all that the trials depend on, so another
 * command, driver or set of templates never reads it. A file that cannot be written costs only the
 * next run's resuming. */
#ifndef JOURNAL_H
#define JOURNAL_H

#include "trial/trial.h"

/* A trial, or the news that an item was saved. */
typedef struct journal_line {
    int item;
    int64_t part;
    gt_config config;
    trial_status status;
    timing timing;
    bool saved, complete;
    double spent, default_seconds; /* when saved */
    int next;                      /* the item's next line, from 1; or 0 */
} journal_line;

/* Starts zeroed, and until it is opened it keeps nothing. It owns its lines. */
typedef struct journal {
    char path[PATH_MAX];
    FILE *stream;
    const gt_templates *templates;
    journal_line *lines;
    int count;
    struct journal_ends {
        int first, last; /* from 1; or 0 */
    } * items;
} journal;

/* Reads what an earlier run of this identity left, unless `fresh`. */
gt_status journal_open(journal *journal, gt_hash identity, const gt_templates *templates, int items,
                       bool fresh);

void journal_append(journal *journal, const journal_line *line);

/* An item's lines, oldest first, and then NULL. Appending moves them. */
const journal_line *journal_first(const journal *journal, int item);
const journal_line *journal_next(const journal *journal, const journal_line *line);

/* The trial of a line that is not `saved`. */
trial journal_trial(const journal_line *line);

/* A run that came to its end has nothing to resume, and discards its journal. */
void journal_close(journal *journal, bool discard);

#endif
