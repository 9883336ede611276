#include "bench/sample.h"

#include "base/numbers.h"
#include "search/random.h"

gt_status draw_sizes(void *user, const gt_workload_item *item, gt_workload *sampled)
{
    size_draws *draws = user;
    int64_t step = gt_range_step(item->range, &item->problem);
    int64_t next = item->range.from / step, end = item->range.to / step + 1;
    double from = (double)next, ratio = (double)end / from;
    int64_t count = gt_min(draws->count, end - next);
    for (int64_t i = 0; i < count; i++) {
        gt_problem problem;
        double drawn =
            from * pow(ratio, ((double)i + random_uniform(&draws->random)) / (double)count);
        /* Above the size before it, and with room for those to come. */
        int64_t size = gt_min(gt_max((int64_t)drawn, next), end - (count - i));
        GT_TRY(gt_range_problem(item->range, &item->problem, size * step, &problem));
        GT_TRY(gt_workload_add(sampled, &problem, 1));
        next = size + 1;
    }
    return GT_OK;
}
