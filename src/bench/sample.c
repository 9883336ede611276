#include "bench/sample.h"

#include "base/numbers.h"
#include "search/random.h"

static gt_status sample_range(const gt_workload_item *item, int64_t count, uint64_t *random,
                              gt_workload *sampled)
{
    int64_t step = gt_range_step(item->range, &item->problem);
    int64_t next = item->range.from / step, end = item->range.to / step + 1;
    double from = (double)next, ratio = (double)end / from;
    count = gt_min(count, end - next);
    for (int64_t i = 0; i < count; i++) {
        gt_problem problem;
        double drawn = from * pow(ratio, ((double)i + random_uniform(random)) / (double)count);
        /* Above the size before it, and with room for those to come. */
        int64_t size = gt_min(gt_max((int64_t)drawn, next), end - (count - i));
        GT_TRY(gt_range_problem(item->range, &item->problem, size * step, &problem));
        GT_TRY(gt_workload_add(sampled, &problem, 1));
        next = size + 1;
    }
    return GT_OK;
}

gt_status sample_ranges(const gt_workload *workload, int64_t count, uint64_t seed,
                        gt_workload *sampled)
{
    for (int i = 0; i < workload->count; i++) {
        const gt_workload_item *item = &workload->items[i];
        GT_TRY(gt_is_range(item->range) ? sample_range(item, count, &seed, sampled)
                                        : gt_workload_add(sampled, &item->problem, item->count));
    }
    return GT_OK;
}
