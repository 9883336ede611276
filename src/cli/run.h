/* The parts of `gemm-tune run`. */
#ifndef RUN_H
#define RUN_H

#include "cli/cli.h"
#include "run/run.h"

/* ---- run_summary.c ---- */

/* Writes the problems of some callees as a workload: those that suit a device, unless it is NULL.
 * If none does, that is GT_NO_MATCH. */
gt_status calls_write(const callee_calls *callees, int count, const gt_device_info *device,
                      const char *path);

void calls_summarize(const run_calls *calls, const options *options, bool has_failed);

/* ---- run_tune.c ---- */

/* Tunes each callee's problems against its own library. `folder` is ours to write in. */
exit_code calls_tune(const run_calls *calls, const options *options, const char *folder);

#endif
