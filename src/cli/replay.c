/* gemm-tune replay */
#include "cli/cli.h"

#include "tuner/recorded.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_TRIALS = 100 };

static gt_status replay(const recorded *space, const options *o, int strategy)
{
    results table = {.stream = stdout, .format = o->format};
    int trials = o->trials ? (int)o->trials : USUAL_TRIALS, jobs = o->jobs ? (int)o->jobs : 1;
    double fractions = 0, slowest = 0;
    for (int64_t i = 0; i < o->repeat; i++) {
        uint64_t seed = ((uint64_t)o->seed + (uint64_t)i) & INT64_MAX;
        recorded_score result;
        if (!recorded_replay(space, strategy, seed, trials, jobs, &result))
            table.failed = true;
        double fraction = space->optimum / result.best;
        fractions += fraction;
        slowest = fmax(slowest, result.slowest_proposal);
        cell_integer(&table, "seed", (int64_t)seed);
        cell_integer(&table, "trials", result.trials);
        cell_number(&table, "best", "%.9g", result.best);
        cell_number(&table, "optimum", "%.9g", space->optimum);
        cell_number(&table, "fraction", "%.4f", fraction);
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
        status = read_file_or_stdin(o->words.items[1], recorded_read, &space);
    exit_code code = ONCE_PREPARED(status, exit_for(replay(&space, o, strategy), EXIT_FAILED));
    free(space.rows);
    return code;
}
