/* From a workload's ranges to single problems, and back. */
#include "problem/workload.h"

#include "base/numbers.h"

#include <stdlib.h>

/* Fewer sizes than this are an application's fixed ones, and each is worth a kernel of its own. */
enum { LEAST_SIZES_OF_A_RANGE = 10 };

gt_status gt_usual_sampler(void *unused, const gt_workload_item *item, gt_workload *workload)
{
    (void)unused;
    int64_t samples = 0, step = gt_range_step(item->range, &item->problem);
    for (int64_t size = 0; (size = gt_range_next_sample(item->range, step, size));)
        samples++;
    for (int64_t size = 0; (size = gt_range_next_sample(item->range, step, size));) {
        gt_problem problem;
        GT_TRY(gt_range_problem(item->range, &item->problem, size, &problem));
        GT_TRY(gt_workload_add(workload, &problem, gt_ceil_div(item->count, gt_max(samples, 1))));
    }
    return GT_OK;
}

gt_status gt_workload_add_samples(gt_workload *workload, const gt_workload *other,
                                  gt_sampler *sampler, void *user)
{
    for (int i = 0; i < other->count; i++)
        GT_TRY(gt_is_range(other->items[i].range)
                   ? sampler(user, &other->items[i], workload)
                   : gt_workload_add_item(workload, &other->items[i]));
    return GT_OK;
}

/* Problems that differ only in one side, grouped by what they are at one size of it. */
typedef struct groups {
    gt_range side;
    gt_workload keys;        /* each one's count is its number of sizes */
    gt_workload_item *spans; /* for each key, the range of those sizes */
    int *of_item;            /* each item's key, or -1 */
} groups;

static gt_status join_group(groups *g, const gt_workload_item *item, int *index)
{
    gt_workload_item key = {.count = 1};
    int64_t size = gt_range_size(g->side, &item->problem);
    *index = -1;
    /* Not at size 1, where leading dimensions stop mattering. */
    int64_t key_size = gt_round_up(2, gt_range_step(g->side, &item->problem));
    if (gt_is_range(item->range) || !size ||
        gt_range_problem(g->side, &item->problem, key_size, &key.problem) != GT_OK)
        return GT_OK;
    GT_TRY(gt_workload_add_item(&g->keys, &key));
    *index = gt_workload_find(&g->keys, &key);
    gt_workload_item *span = &g->spans[*index];
    if (size > span->range.to)
        span->problem = item->problem;
    span->range = (gt_range){span->range.from ? gt_min(span->range.from, size) : size,
                             gt_max(span->range.to, size), g->side.along_n};
    return GT_OK;
}

static gt_status add_groups(gt_workload *workload, const gt_workload *other, groups *g)
{
    for (int i = 0; i < other->count; i++)
        GT_TRY(join_group(g, &other->items[i], &g->of_item[i]));
    for (int i = 0; i < other->count; i++) {
        int key = g->of_item[i];
        bool many = key >= 0 && g->keys.items[key].count >= LEAST_SIZES_OF_A_RANGE;
        gt_workload_item item = many ? g->spans[key] : other->items[i];
        item.count = other->items[i].count;
        GT_TRY(gt_workload_add_item(workload, &item));
    }
    return GT_OK;
}

static gt_status add_ranges_along(gt_workload *workload, const gt_workload *other, bool along_n)
{
    groups g = {.side.along_n = along_n,
                .spans = calloc((size_t)other->count + 1, sizeof *g.spans),
                .of_item = calloc((size_t)other->count + 1, sizeof *g.of_item)};
    gt_status status = g.spans && g.of_item ? add_groups(workload, other, &g) : GT_NO_MEMORY;
    gt_workload_free(&g.keys);
    free(g.spans);
    free(g.of_item);
    return status;
}

gt_status gt_workload_add_ranges(gt_workload *workload, const gt_workload *other)
{
    gt_workload along_m = {0};
    gt_status status = add_ranges_along(&along_m, other, false);
    if (status == GT_OK)
        status = add_ranges_along(workload, &along_m, true);
    gt_workload_free(&along_m);
    return status;
}
