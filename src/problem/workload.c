#include "problem/workload.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

enum { SLOT_COUNT = 1 << 18 };
_Static_assert(SLOT_COUNT > 2 * GT_WORKLOAD_MAX_PROBLEMS, "the table must stay sparse");

static int *find_slot(const gt_workload *workload, const gt_problem *problem)
{
    uint64_t at = gt_hash_bytes(GT_HASH_START, problem, sizeof *problem).high;
    for (;; at++) {
        int *slot = &workload->slots[at % SLOT_COUNT];
        if (!*slot || gt_problem_compare(&workload->items[*slot - 1].problem, problem) == 0)
            return slot;
    }
}

gt_status gt_workload_add(gt_workload *workload, const gt_problem *problem, int64_t count)
{
    if (!workload->slots && !(workload->slots = calloc(SLOT_COUNT, sizeof *workload->slots)))
        return GT_NO_MEMORY;
    int *slot = find_slot(workload, problem);
    if (!*slot) {
        if (workload->count == GT_WORKLOAD_MAX_PROBLEMS)
            return GT_FAIL(GT_BAD_FILE, "more than the limit of %d different problems",
                           GT_WORKLOAD_MAX_PROBLEMS);
        if (!GT_GROW(workload->items, workload->count))
            return GT_NO_MEMORY;
        workload->items[workload->count] = (gt_workload_item){.problem = *problem};
        *slot = ++workload->count;
    }
    int64_t *total = &workload->items[*slot - 1].count;
    if (__builtin_add_overflow(*total, count, total))
        *total = INT64_MAX;
    return GT_OK;
}

void gt_workload_free(gt_workload *workload)
{
    free(workload->items);
    free(workload->slots);
    *workload = (gt_workload){0};
}
