/* Checks that a subject computes its problem. */
#ifndef CHECK_H
#define CHECK_H

#include "check/fixture.h"

/* What every trial must pass: exact results on integers, and the declared precision on reals.
 * After a wrong result the fixture may be damaged, and must be made anew. */
gt_status check_results(fixture *fixture, const subject *subject, verdict *verdict);

/* All that a peer must pass, since it may round partial sums or approximate GELU. */
gt_status check_precision(fixture *fixture, const subject *subject, verdict *verdict);

/* What a trial must pass, and then the same bits twice, other scalars and routings, and untouched
 * inputs. */
gt_status check_thoroughly(fixture *fixture, const subject *subject, verdict *verdict);

/* What a plan must pass before it is saved: that, and the self-tests of its own kernels and of its
 * variants'. The cache remembers those. */
gt_status check_plan(fixture *fixture, const gt_plan *plan, verdict *verdict);

/* The same, whatever the cache remembers. */
gt_status check_plan_afresh(fixture *fixture, const gt_plan *plan, verdict *verdict);

/* A config, unbaked, with its own problem and one that selection could lend it to, which differs in
 * every way that compiles another kernel. Those in between test themselves when they are first
 * used. */
typedef struct variant_cases {
    gt_config config;
    int count;
    gt_problem problems[2];
} variant_cases;

variant_cases variants_to_check(const gt_problem *problem, const gt_config *config,
                                const gt_device_info *device);

#endif
