/* Ladders: the named workloads that climb only as far as the device and the budget allow. A problem
 * that is left out is no error, unless the user also named it some other way. */
#ifndef LADDER_H
#define LADDER_H

#include "cli/cli.h"

/* Takes out of the setup's workload the ladders' problems that do not fit the device, and the
 * slowest of those whose runs would, by their estimates, pass the budget. `in_place` says that the
 * workload has twins in the place of problems with a D. */
gt_status ladder_trim(setup *setup, const options *options, int runs, bool in_place);

/* Whether nothing but a ladder asked for an item of the workload. */
bool ladder_may_leave_out(const setup *setup, const gt_workload_item *item);

/* The estimated seconds of one run; infinite if the problem does not fit. */
double ladder_run_seconds(const setup *setup, const gt_problem *problem);

void ladder_say_over_budget(const gt_problem *problem, const options *options);

#endif
