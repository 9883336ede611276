#include "check/routing.h"

#include "base/numbers.h"
#include "search/random.h"

#include <string.h>

/* A prime above any count of experts, so its multiples reach each of them, well scattered. */
enum { SCATTER = 1000003 };

void gt_timed_routing(const gt_problem *p, int64_t turn, int32_t *ends)
{
    int64_t busy = gt_busy_experts(p);
    uint64_t random = (uint64_t)p->m;
    if (!p->experts)
        return;
    memset(ends, 0, (size_t)p->experts * sizeof *ends);
    for (int64_t row = 0; row < p->m; row++) {
        int64_t which = row < busy ? row : random_below(&random, (int)busy);
        ends[(turn * busy + which + 1) * SCATTER % p->experts]++;
    }
    for (int64_t expert = 1; expert < p->experts; expert++)
        ends[expert] += ends[expert - 1];
}

static int64_t share_of(const gt_problem *p, gt_routing routing, int64_t expert)
{
    uint64_t seed = (uint64_t)expert;
    switch (routing) {
    case GT_ROUTED_SINGLY:
        return expert == p->experts / 2;
    case GT_ROUTED_WITH_GAPS:
        return expert % 2 == 1 || p->experts == 1;
    case GT_ROUTED_TO_LAST:
        return expert == p->experts - 1;
    default:
        return 1 << random_below(&seed, 3);
    }
}

static void spoil(const gt_problem *p, int32_t *ends)
{
    for (int64_t expert = 0; expert < p->experts; expert += 2)
        ends[expert] = expert % 4 ? ends[expert] / 3 : expert % 8 ? INT32_MIN : -5;
    ends[p->experts - 1] = p->experts % 2 ? INT32_MAX : (int32_t)gt_min(p->m + 200, INT32_MAX);
}

void gt_test_routing(const gt_problem *p, gt_routing routing, int32_t *ends)
{
    if (routing == GT_ROUTED_AT_RANDOM || !p->experts) {
        gt_timed_routing(p, 0, ends);
        return;
    }
    int64_t each = routing == GT_ROUTED_SINGLY && p->m >= p->experts;
    int64_t left_over = routing == GT_ROUTED_WITH_GAPS ? gt_min(p->m / 2, 3) : 0;
    int64_t rows = p->m - each * p->experts - left_over, total = 0, so_far = 0;
    for (int64_t expert = 0; expert < p->experts; expert++)
        total += share_of(p, routing, expert);
    for (int64_t expert = 0; expert < p->experts; expert++) {
        so_far += share_of(p, routing, expert);
        ends[expert] = (int32_t)(each * (expert + 1) + rows * so_far / gt_max(total, 1));
    }
    if (routing == GT_ROUTED_BADLY)
        spoil(p, ends);
}
