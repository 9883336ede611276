/* Checks that a subject computes its problem. A wrong result is not a failure of the check: the
 * status stays GT_OK, and the verdict says what was wrong. */
#ifndef CHECK_H
#define CHECK_H

#include "check/fixture.h"

enum { MAX_RAGGED = 4 };

/* Starts zeroed, which means right so far. */
typedef struct verdict {
    char fault[GT_MESSAGE_SIZE];
    double error; /* RMS, on real inputs, over the results' own RMS */
    int checks;
} verdict;

static inline bool is_right(const verdict *verdict)
{
    return !*verdict->fault;
}

/* What every trial must pass: exact results on integers, and the declared precision on reals.
 * After a wrong result the fixture may be damaged, and must be made anew. */
gt_status check_results(fixture *fixture, const subject *subject, verdict *verdict);

/* All that a peer must pass, since it may round partial sums or approximate GELU. */
gt_status check_precision(fixture *fixture, const subject *subject, verdict *verdict);

/* What a plan must pass before it is saved: that, the same bits twice, other scalars, and ragged
 * shapes that selection could hand its config. */
gt_status check_plan(fixture *fixture, const gt_plan *plan, verdict *verdict);

/* Those shapes, for a config with its sizes unbaked. Returns how many. */
int ragged_problems(const gt_problem *problem, const gt_config *config,
                    const gt_device_info *device, gt_problem ragged[MAX_RAGGED]);

#endif
