/* The parts of `gemm-tune run`. */
#ifndef RUN_H
#define RUN_H

#include "cli/cli.h"
#include "dropin/ledger.h"

#include <string.h>

/* Whether a --device is for the BLAS calls, and not for cuBLAS's. */
static inline bool names_blas_device(const char *device)
{
    return device && strncasecmp(device, "opencl:", strlen("opencl:")) == 0;
}

/* ---- run_child.c ---- */

/* Returns only to end the child, with that exit status. */
typedef int child_work(const void *user);

/* Does the work in a child process, passes signals on to it, and gives its ending as wait() does.
 * The first child takes over our input and output; from then on stdout is stderr. */
gt_status child_run(child_work *work, const void *user, int *ending);

/* The exit status that stands for an ending. If a signal caused it, this dies of that signal. */
int child_end_alike(int ending);

/* ---- run_calls.c ---- */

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

/* Writes the problems of some callees as a workload: those that suit a device, unless it is NULL.
 */
gt_status calls_write(const callee_calls *callees, int count, const gt_device_info *device,
                      const char *path);

/* ---- run_summary.c ---- */

void calls_summarize(const run_calls *calls, const options *options, bool has_failed);

/* ---- run_tune.c ---- */

/* Tunes each callee's problems against its own library. `folder` is ours to write in. */
exit_code calls_tune(const run_calls *calls, const options *options, const char *folder);

#endif
