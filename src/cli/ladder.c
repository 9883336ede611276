#include "cli/ladder.h"

#include "check/fixture.h"
#include "template/recipe.h"

#include <math.h>
#include <stdlib.h>

bool ladder_may_leave_out(const setup *s, const gt_workload_item *item)
{
    /* Equal problems add their counts, so one that was also named counts more than the ladder's. */
    int found = gt_workload_find(&s->ladders, item);
    return found >= 0 && item->count <= s->ladders.items[found].count;
}

void ladder_say_over_budget(const gt_problem *problem, const options *o)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    SAY_AS_TOOL("left out: %s needs a --budget of more than %g s", gt_problem_text(problem, text),
                o->budget);
}

double ladder_run_seconds(const setup *s, const gt_problem *problem)
{
    gt_problem timed;
    gt_choice choice;
    if (fixture_fits(problem, &s->catalog->device) != GT_OK)
        return INFINITY;
    double guess = problem_cost(problem, &s->catalog->device);
    return setup_choose_to_time(s, problem, &timed, &choice) == GT_OK
               ? gt_estimate_seconds(choice.estimate, guess)
               : guess;
}

/* The quickest problem of all, which takes `least`, always stays. */
static bool is_within(double seconds, double least, const double *costs, int count, int which)
{
    double quicker = 0;
    for (int i = 0; i < count; i++)
        if (costs[i] < costs[which] || (costs[i] == costs[which] && i < which))
            quicker += costs[i];
    return (quicker == 0 && costs[which] <= least) || quicker + costs[which] <= seconds;
}

/* `costs` is zero for the problems that must stay. */
static gt_status keep_affordable(const setup *s, const options *o, const double *costs,
                                 double least, int runs, gt_workload *kept)
{
    for (int i = 0; i < s->workload.count; i++) {
        const gt_workload_item *item = &s->workload.items[i];
        if (costs[i] > 0 && fixture_fits(&item->problem, &s->catalog->device) != GT_OK)
            SAY_AS_TOOL("left out: %s", gt_last_message());
        else if (costs[i] > 0 && !is_within(o->budget / runs, least, costs, s->workload.count, i))
            ladder_say_over_budget(&item->problem, o);
        else
            GT_TRY(gt_workload_add_item(kept, item));
    }
    return GT_OK;
}

static gt_status trim(setup *s, const options *o, int runs)
{
    gt_workload kept = {0};
    double *costs = calloc((size_t)s->workload.count, sizeof *costs);
    if (!costs)
        return GT_NO_MEMORY;
    for (int i = 0; i < s->workload.count; i++)
        if (ladder_may_leave_out(s, &s->workload.items[i]))
            costs[i] = ladder_run_seconds(s, &s->workload.items[i].problem);
    /* The workload may be only one device's share of the ladders, and may then end up empty. */
    double least = INFINITY;
    for (int i = 0; i < s->ladders.count; i++)
        least = fmin(least, ladder_run_seconds(s, &s->ladders.items[i].problem));
    gt_status status = keep_affordable(s, o, costs, least, runs, &kept);
    free(costs);
    gt_workload_free(&s->workload);
    s->workload = kept;
    if (status == GT_OK && !kept.count && isinf(least))
        return GT_INVALID("none of the problems fits %s", s->catalog->device.id.name);
    return status;
}

gt_status ladder_trim(setup *s, const options *o, int runs, bool in_place)
{
    gt_workload written = {0};
    gt_status status = problems_of_ladders(o, in_place ? &written : &s->ladders);
    if (status == GT_OK)
        status = gt_workload_add_in_place(&s->ladders, &written);
    gt_workload_free(&written);
    GT_TRY(status);
    return s->ladders.count && s->workload.count ? trim(s, o, runs) : GT_OK;
}
