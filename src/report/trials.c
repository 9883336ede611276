/* Sorts trials into groups. */
#include "report/charts.h"

#include "base/numbers.h"

#include <stdlib.h>

int trials_by_problem(const report_trial *a, const report_trial *b)
{
    return a->problem->order - b->problem->order;
}

speed_unit trial_speed_unit(const report_trial *t)
{
    return t->problem->unit ? (speed_unit){t->problem->unit, 1} : html_speed_unit(t->gflops);
}

int trials_by_speed(const report_trial *a, const report_trial *b)
{
    return GT_ORDER(b->cause ? 0 : b->gflops, a->cause ? 0 : a->gflops);
}

static int by_grouping(const void *left, const void *right, void *user)
{
    const report_trial *a = left, *b = right;
    const grouping *how = user;
    int order = how->key(a, b);
    order = order ? order : how->within(a, b);
    return order ? order : a->order - b->order;
}

static int largest_first(const void *left, const void *right)
{
    const trial_group *a = left, *b = right;
    return a->count != b->count ? b->count - a->count : GT_ORDER(a->trials, b->trials);
}

/* Moves the trials that are kept to the front, and counts them. */
static int keep_trials(report *r, const grouping *how)
{
    int kept = 0;
    for (int i = 0; i < r->trial_count; i++) {
        report_trial t = r->trials[i];
        if (how->keep(r, &t)) {
            r->trials[i] = r->trials[kept];
            r->trials[kept++] = t;
        }
    }
    return kept;
}

gt_status group_trials(report *r, grouping how, trial_group **groups, int *count)
{
    int kept = keep_trials(r, &how);
    *count = 0;
    if (!(*groups = calloc((size_t)kept + 1, sizeof **groups)))
        return GT_NO_MEMORY;
    if (kept)
        qsort_r(r->trials, (size_t)kept, sizeof *r->trials, by_grouping, &how);
    for (const report_trial *t = r->trials; kept--; t++) {
        if (!*count || how.key(t - 1, t) != 0)
            (*groups)[(*count)++].trials = t;
        (*groups)[*count - 1].count++;
    }
    qsort(*groups, (size_t)*count, sizeof **groups, largest_first);
    return GT_OK;
}
