/* Tunes a range: finds a few kernels that serve all its sizes, and measures them at many. */
#ifndef TUNER_RANGE_H
#define TUNER_RANGE_H

#include "tuner/schedule.h"

typedef struct range_run range_run;

/* Lays out a range that is likely to get so many seconds. `item` is its number in the journal. NULL
 * for want of memory. The adviser must outlive it, and the caller frees it with free(). */
range_run *range_new(adviser *adviser, const gt_workload_item *range, int item, double share);

/* Starts compiling its presets, with at most so many new compiles. Returns those. */
int range_queue(range_run *run, int most, awaited *awaited);

/* Times what is compiled so far, until then. False if there was nothing. */
bool range_explore(range_run *run, double until);

/* Times more, chooses the kernels, and holds each size's finals, all by `end`. */
gt_status range_decide(range_run *run, double end);

/* Checks the winners' kernels: with `wait` all, else those that need no compiler. Says whether the
 * result can now be taken. */
bool range_check(range_run *run, bool wait);

/* Fills in a result that has no winners yet. Unless it is then complete, they are single problems
 * and do not name the range. The tally lasts as long as the run. */
gt_status range_take_result(range_run *run, result *result, const tally **trials);

#endif
