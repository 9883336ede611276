/* gemm-tune replay */
#include "cli/cli.h"

#include "base/numbers.h"
#include "cli/recorded.h"
#include "trial/workers.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_TRIALS = 100 };

typedef struct score {
    int trials;
    double best;
    double slowest_proposal; /* seconds */
} score;

/* The search learns only whether a point is valid, until it is told a time. */
static double validity(void *user, const search_point *point)
{
    return recorded_find(user, point) ? 0 : -1;
}

/* Keeps `jobs` proposals in flight, and tells the oldest first. */
static void play(const recorded *space, search *s, int trials, int jobs, score *result)
{
    search_point flying[MAX_JOBS];
    int proposed = 0;
    while (result->trials < trials && (result->trials < proposed || !search_is_exhausted(s))) {
        while (proposed < trials && proposed - result->trials < jobs && !search_is_exhausted(s)) {
            double start = gt_now();
            proposed += search_next(s, &flying[proposed % jobs]);
            result->slowest_proposal = fmax(result->slowest_proposal, gt_now() - start);
        }
        if (result->trials < proposed) {
            const search_point *point = &flying[result->trials++ % jobs];
            double time = recorded_find(space, point)->time;
            result->best = fmin(result->best, time);
            search_tell(s, point, time);
        }
    }
}

static gt_status replay(const recorded *space, const options *o, int strategy)
{
    results table = {.stream = stdout, .format = o->format};
    search_problem problem = {
        .spaces = &space->space, .space_count = 1, .estimate = validity, .user = (void *)space};
    double fractions = 0, slowest = 0;
    for (int64_t i = 0; i < o->repeat; i++) {
        uint64_t seed = (uint64_t)o->seed + (uint64_t)i;
        search *s = search_new(&problem, strategy, seed);
        score result = {.best = INFINITY};
        table.failed = table.failed || !s;
        if (s)
            play(space, s, o->trials ? (int)o->trials : USUAL_TRIALS, o->jobs ? (int)o->jobs : 1,
                 &result);
        search_free(s);
        fractions += space->optimum / result.best;
        slowest = fmax(slowest, result.slowest_proposal);
        cell_integer(&table, "seed", (int64_t)seed);
        cell_integer(&table, "trials", result.trials);
        cell_number(&table, "best", "%.9g", result.best);
        cell_number(&table, "optimum", "%.9g", space->optimum);
        cell_number(&table, "fraction", "%.4f", space->optimum / result.best);
        results_end_row(&table);
    }
    GT_TRY(results_finish(&table));
    if (!o->quiet)
        say("%s reaches %.4f of the optimum on average; its slowest proposal took %.1f ms",
            search_strategies[strategy], fractions / (double)o->repeat, slowest * 1e3);
    return GT_OK;
}

exit_code command_replay(const options *o)
{
    recorded space = {0};
    int strategy;
    gt_status status = find_strategy(o, &strategy);
    if (status == GT_OK)
        status = recorded_read(&space, o->words.items[1]);
    exit_code code = status == GT_OK ? exit_for(replay(&space, o, strategy), EXIT_FAILED)
                                     : exit_for(status, EXIT_BAD_INPUT);
    free(space.rows);
    return code;
}
