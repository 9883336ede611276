/* The routings that problems with experts are timed and checked on. Each gives the experts' ends.
 */
#ifndef GT_ROUTING_H
#define GT_ROUTING_H

#include "problem/problem.h"

typedef enum gt_routing {
    GT_ROUTED_AT_RANDOM, /* the first turn of those that are timed */
    GT_ROUTED_SINGLY,    /* one row each, and one expert has the rest */
    GT_ROUTED_WITH_GAPS, /* every other expert is empty, and rows are left past the last end */
    GT_ROUTED_TO_LAST,
    GT_ROUTED_LOPSIDEDLY, /* in shares of 1, 2 and 4 */
    GT_ROUTED_BADLY,      /* with ends that are negative, fall back and pass m */
    GT_ROUTINGS
} gt_routing;

void gt_test_routing(const gt_problem *problem, gt_routing routing, int32_t *ends);

/* Every row goes to one of gt_busy_experts() experts, as unevenly as by chance. Each turn has the
 * same sizes on the experts that have rested longest, so that it finds no weights in a cache. */
void gt_timed_routing(const gt_problem *problem, int64_t turn, int32_t *ends);

#endif
