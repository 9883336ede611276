#include "problem/workload.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_COUNT = 1 << 18 };
_Static_assert(SLOT_COUNT > 2 * GT_WORKLOAD_MAX_PROBLEMS, "the table must stay sparse");

static bool is_same(const gt_workload_item *a, const gt_workload_item *b)
{
    return gt_problem_compare(&a->problem, &b->problem) == 0 &&
           memcmp(&a->range, &b->range, sizeof a->range) == 0;
}

/* gt_problem_slot() is quicker, but a file could make all its rows collide there. */
static int *find_slot(const gt_workload *workload, const gt_workload_item *item)
{
    gt_hash hash = gt_hash_bytes(GT_HASH_START, &item->range, sizeof item->range);
    GT_FOR_FIELDS (field)
        hash =
            gt_hash_bytes(hash, &(int64_t){gt_field_get(field, &item->problem)}, sizeof(int64_t));
    for (uint64_t at = hash.high;; at++) {
        int *slot = &workload->slots[at % SLOT_COUNT];
        if (!*slot || is_same(&workload->items[*slot - 1], item))
            return slot;
    }
}

int gt_workload_find(const gt_workload *workload, const gt_workload_item *item)
{
    return workload->slots ? *find_slot(workload, item) - 1 : -1;
}

gt_status gt_workload_add(gt_workload *workload, const gt_problem *problem, int64_t count)
{
    return gt_workload_add_item(workload, &(gt_workload_item){.problem = *problem, .count = count});
}

gt_status gt_workload_add_item(gt_workload *workload, const gt_workload_item *item)
{
    if (!workload->slots && !(workload->slots = calloc(SLOT_COUNT, sizeof *workload->slots)))
        return GT_NO_MEMORY;
    int *slot = find_slot(workload, item);
    if (!*slot) {
        if (workload->count == GT_WORKLOAD_MAX_PROBLEMS)
            return GT_DAMAGED("more than the limit of %d different problems",
                              GT_WORKLOAD_MAX_PROBLEMS);
        if (!GT_GROW(workload->items, workload->count))
            return GT_NO_MEMORY;
        workload->items[workload->count] =
            (gt_workload_item){.problem = item->problem, .range = item->range};
        *slot = ++workload->count;
    }
    int64_t *total = &workload->items[*slot - 1].count;
    if (__builtin_add_overflow(*total, item->count, total))
        *total = INT64_MAX;
    return GT_OK;
}

gt_status gt_workload_add_as_given(gt_workload *workload, gt_workload_item *item)
{
    GT_TRY(gt_range_normalize(&item->range, &item->problem));
    return gt_workload_add_item(workload, item);
}

gt_status gt_workload_add_in_place(gt_workload *workload, const gt_workload *other)
{
    for (int i = 0; i < other->count; i++) {
        gt_workload_item item = other->items[i];
        item.problem = gt_problem_in_place(&item.problem);
        GT_TRY(gt_workload_add_item(workload, &item));
    }
    return GT_OK;
}

void gt_workload_free(gt_workload *workload)
{
    free(workload->items);
    free(workload->slots);
    *workload = (gt_workload){0};
}

void gt_workload_skip(gt_workload *workload, long line, const char *reason)
{
    gt_skipped *slot = workload->notes.skipped, *last = slot + GT_WORKLOAD_MAX_REASONS - 1;
    while (slot < last && slot->count &&
           strncmp(slot->reason, reason, sizeof slot->reason - 1) != 0)
        slot++;
    snprintf(slot->reason, sizeof slot->reason, "%s", slot < last ? reason : "other reasons");
    if (!slot->count++)
        slot->line = line;
}

void gt_names_add(gt_names *names, const char *name)
{
    static const char gap[] = ", ", more[] = ", ...";
    size_t length = strlen(name);
    char all[sizeof names->text + 2 * sizeof gap], one[sizeof all];
    snprintf(all, sizeof all, "%s%s%s", gap, names->text, gap);
    snprintf(one, sizeof one, "%s%s%s", gap, name, gap);
    if (strstr(all, one) || gt_ends_with(names->text, more))
        return;
    bool fits = strlen(names->text) + strlen(gap) + length + sizeof more <= sizeof names->text;
    gt_append(names->text, sizeof names->text, "%s%s", *names->text && fits ? gap : "",
              fits ? name : more);
}
