/* A visit takes one item of a schedule from its compiles to its saved winners, in steps between
 * which other visits can use the device. This is what schedule.c, visit.c and passes.c share. */
#ifndef VISIT_H
#define VISIT_H

#include "tuner/range.h"
#include "tuner/schedule.h"

typedef struct visit {
    schedule *schedule;
    result *result;
    double weight;
    awaited queued;
    bool decided; /* only its checks are left */
    struct visit *next;

    range_run *range; /* or for a single problem NULL, and these: */
    tuning tuning;
    gt_config replaces;
    outcome outcome;
    bool is_news;
} visit;

/* ---- visit.c ---- */

/* For an item that is likely to get so many seconds. NULL for want of memory. */
visit *visit_new(schedule *schedule, result *result, double share);
void visit_free(visit *visit);

/* Starts compiling what it will try first, with at most so many new compiles. Returns those. */
int visit_queue(visit *visit, int most);

/* Whether its finals would wait for the kernel that they must beat. */
bool visit_would_wait(const visit *visit);

/* Times what is compiled so far, until then. False if there was nothing. */
bool visit_explore(visit *visit, double until);

/* Searches and picks its winners by `end`. Compiles for a later visit may go on until
 * `compiles_end`. */
gt_status visit_decide(visit *visit, double end, double compiles_end);

/* Checks and saves the winners, unless that needs a compiler and it may not `wait`. */
gt_status visit_conclude(visit *visit, bool wait, bool *concluded);

/* ---- schedule.c ---- */

/* Has a result's winners saved, now or soon, and then reported if they are news. */
gt_status schedule_save(schedule *schedule, const result *result, bool is_news);
gt_status schedule_flush(schedule *schedule);

#endif
