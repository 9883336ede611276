/* Runs a program behind the drop-ins, and adds up the calls that they saw. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "base/file.h"
#include "dropin/ledger.h"
#include "problem/workload.h"

/* ---- preload.c ---- */

/* A path as it goes into a variable's list: in full if it exists, and with no colon. */
gt_status resolve_for_variable(const char *path, const char *variable, char resolved[PATH_MAX]);

/* The drop-ins' folder: in a build tree, in a wheel or a moved prefix, or where they were
 * installed. */
gt_status find_drop_ins(char folder[PATH_MAX]);

/* These change the environment, so they are for a child that is about to be replaced. */
void preload_drop_ins(const char *folder);
void prepend_to_variable(const char *variable, const char *item);

/* ---- child.c ---- */

/* Returns only to end the child, with that exit status. */
typedef int child_work(const void *user);

/* Does the work in a child process, passes signals on to it, and gives its ending as wait() does.
 * The first child takes over our input and output; from then on stdout is stderr. */
gt_status child_run(child_work *work, const void *user, int *ending);

/* The exit status that stands for an ending. If a signal caused it, this dies of that signal. */
int child_end_alike(int ending);

/* ---- calls.c ---- */

/* What all the processes asked of one callee. */
typedef struct callee_calls {
    gt_callee callee;
    gt_workload problems, unmeasured;
    int64_t taken, forwarded[GT_VERDICT_COUNT];
    double saving; /* seconds */
} callee_calls;

/* Starts zeroed. */
typedef struct run_calls {
    callee_calls callees[GT_LEDGER_CALLEES];
    int count;
    int64_t passed[GT_PASS_COUNT];
    double longest_wait; /* seconds */
} run_calls;

gt_status calls_read(run_calls *calls, const gt_ledger *ledger);
void calls_free(run_calls *calls);

#endif
