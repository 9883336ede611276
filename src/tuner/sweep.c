#include "tuner/sweep.h"

#include "base/text.h"
#include "tuner/gemm_kind.h"

#include <inttypes.h>
#include <math.h>

/* Valid configs; and combinations of values, valid or not, that are looked at to find them. */
enum { MAX_CONFIGS = 1000, MAX_COMBINATIONS = 200000 };

static const char *const STRATEGY = "exhaustive";

/* Every valid config, however slow. */
static gt_status whole_space(space *s, const sweep *all, const gt_problem *problem)
{
    const tuner_settings *settings = &all->tuner.settings;
    any_problem timed = gemm_problem(problem);
    GT_TRY(space_init(s, settings->restriction, &timed.gemm, all->catalog));
    s->slowest = INT64_MAX;
    return GT_OK;
}

/* ---- Listing ---- */

/* Suggests fixing the parameter with the most values, in the largest template. */
static gt_status refuse(const space *s, int limit, const char *what)
{
    char example[GT_MESSAGE_SIZE] = "";
    search_point point = {0};
    for (int i = 1; i < s->count; i++)
        if (search_space_size(&s->grids[i]) > search_space_size(&s->grids[point.space]))
            point.space = (uint16_t)i;
    const search_space *grid = &s->grids[point.space];
    int widest = 0;
    for (int i = 1; i < grid->dimensions; i++)
        widest = grid->sizes[i] > grid->sizes[widest] ? i : widest;
    gt_config config = space_config(s, &point);
    if (search_space_size(grid) > 1)
        snprintf(example, sizeof example, ", such as --set %s=%" PRId64,
                 config.template->params[widest].name, config.params[widest]);
    return GT_INVALID(
        "the sweep has more than the limit of %d %s; name fewer templates or problems, "
        "or fix parameters%s (`gemm-tune show --params` lists them)",
        limit, what, example);
}

static gt_status add_row(sweep *all, const space *s, const gt_problem *problem,
                         const search_point *point)
{
    if (all->count == MAX_CONFIGS)
        return refuse(s, MAX_CONFIGS, "valid configs");
    if (!GT_GROW(all->rows, all->count))
        return GT_NO_MEMORY;
    all->rows[all->count++] = (sweep_row){problem, {.config = space_config(s, point)}, false};
    return GT_OK;
}

static gt_status list_problem(space *s, const gt_problem *problem, sweep *all)
{
    search_point point;
    search *scan = space_search_new(s, STRATEGY, 0);
    gt_status status = scan ? GT_OK : GT_NO_MEMORY;
    while (status == GT_OK && !search_is_exhausted(scan))
        if (search_next(scan, &point))
            status = add_row(all, s, problem, &point);
    search_free(scan);
    return status;
}

gt_status sweep_list(sweep *all, const gt_workload *workload)
{
    double looked_at = 0;
    for (int i = 0; i < workload->count; i++) {
        const gt_problem *problem = &workload->items[i].problem;
        space s;
        GT_TRY(whole_space(&s, all, problem));
        for (int j = 0; j < s.count; j++)
            looked_at += search_space_size(&s.grids[j]);
        if (looked_at > MAX_COMBINATIONS)
            return refuse(&s, MAX_COMBINATIONS, "combinations of values");
        GT_TRY(list_problem(&s, problem, all));
    }
    return GT_OK;
}

/* ---- Running ---- */

static void note_trial(void *rows, const tuning *t, const trial *ended)
{
    for (sweep_row *row = rows; row < (sweep_row *)rows + t->part; row++)
        if (gt_config_equal(&row->trial.config, &ended->config))
            *row = (sweep_row){row->problem, *ended, true};
}

static gt_status try_problems(sweep *all)
{
    tuner *r = &all->tuner;
    tuning t;
    const sweep_row *end = all->rows + all->count;
    GT_TRY(tuner_start(r));
    for (sweep_row *rows = all->rows; rows < end && tuner_may_go_on(r, INFINITY); rows += t.part) {
        t = (tuning){.tuner = r, .problem = gemm_problem(rows->problem)};
        while (rows + t.part < end && rows[t.part].problem == rows->problem)
            t.part++;
        r->learner = rows;
        GT_TRY(whole_space(&t.space, all, rows->problem));
        GT_TRY(tuning_search(&t, INFINITY));
    }
    return GT_OK;
}

gt_status sweep_run(sweep *all)
{
    tuner_settings *settings = &all->tuner.settings;
    all->tuner.learn = note_trial;
    settings->workers.kind = &gemm_kind;
    settings->pace = BACK_TO_BACK;
    settings->strategy = gt_find_word(search_strategies, STRATEGY);
    settings->effort = (effort){.seconds = 0.1, .rounds = 10};
    settings->budget = INFINITY;
    settings->trials = 0;
    return tuner_stop(&all->tuner, try_problems(all), true);
}
