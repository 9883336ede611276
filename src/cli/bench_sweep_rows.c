/* A sweep's rows: which there are, and how they are printed. */
#include "cli/bench_sweep.h"

#include "base/text.h"
#include "template/recipe.h"

#include <inttypes.h>
#include <math.h>

/* Valid configs; and combinations of values, valid or not, that are looked at to find them. */
enum { MAX_CONFIGS = 1000, MAX_COMBINATIONS = 200000, MAX_PARAM_COLUMNS = 64 };

/* ---- Listing ---- */

static double combinations(const search_space *grid)
{
    double count = 1;
    for (int i = 0; i < grid->dimensions; i++)
        count *= grid->sizes[i];
    return count;
}

/* Suggests fixing the parameter with the most values, in the largest template. */
static gt_status refuse(const space *s, int limit, const char *what)
{
    char example[GT_MESSAGE_SIZE] = "";
    search_point point = {0};
    for (int i = 1; i < s->count; i++)
        if (combinations(&s->grids[i]) > combinations(&s->grids[point.space]))
            point.space = (uint16_t)i;
    const search_space *grid = &s->grids[point.space];
    int widest = 0;
    for (int i = 1; i < grid->dimensions; i++)
        widest = grid->sizes[i] > grid->sizes[widest] ? i : widest;
    gt_config config = space_config(s, &point);
    if (combinations(grid) > 1)
        snprintf(example, sizeof example, ", such as --set %s=%" PRId64,
                 config.family->params[widest].name, config.params[widest]);
    return GT_FAIL(GT_INVALID_ARGUMENT,
                   "the sweep has more than the limit of %d %s; name fewer templates or problems, "
                   "or fix parameters%s (`gemm-tune show --params` lists them)",
                   limit, what, example);
}

/* The last parameter changes fastest. False once it has gone all the way round. */
static bool advance(const search_space *grid, search_point *point)
{
    for (int i = grid->dimensions - 1; i >= 0; i--) {
        if (++point->at[i] < grid->sizes[i])
            return true;
        point->at[i] = 0;
    }
    return false;
}

static gt_status list_template(const space *s, int which, const gt_problem *problem,
                               sweep_rows *rows)
{
    search_point point = {.space = (uint16_t)which};
    do {
        gt_config config = space_config(s, &point);
        if (gt_config_estimate(&config, &s->inputs) < 0)
            continue;
        if (rows->count == MAX_CONFIGS)
            return refuse(s, MAX_CONFIGS, "valid configs");
        if (!GT_GROW(rows->all, rows->count))
            return GT_NO_MEMORY;
        rows->all[rows->count++] = (sweep_row){.problem = problem, .trial = {.config = config}};
    } while (advance(&s->grids[which], &point));
    return GT_OK;
}

/* The smallest template first, since that is the simplest. */
static gt_status list_problem(const space *s, const gt_problem *problem, sweep_rows *rows)
{
    bool listed[GT_MAX_TEMPLATES] = {0};
    for (int done = 0; done < s->count; done++) {
        int next = -1;
        for (int i = 0; i < s->count; i++)
            if (!listed[i] &&
                (next < 0 || combinations(&s->grids[i]) < combinations(&s->grids[next])))
                next = i;
        listed[next] = true;
        GT_TRY(list_template(s, next, problem, rows));
    }
    return GT_OK;
}

gt_status sweep_list(const setup *setup, sweep_rows *rows)
{
    double looked_at = 0;
    for (int i = 0; i < setup->workload.count; i++) {
        const gt_problem *problem = &setup->workload.items[i].problem;
        space s;
        GT_TRY(space_init(&s, setup->restriction, problem, &setup->catalog->device));
        for (int j = 0; j < s.count; j++)
            looked_at += combinations(&s.grids[j]);
        if (looked_at > MAX_COMBINATIONS)
            return refuse(&s, MAX_COMBINATIONS, "combinations of values");
        GT_TRY(list_problem(&s, problem, rows));
    }
    return GT_OK;
}

/* ---- Printing ---- */

/* The columns that the rows call for. A table leaves out what is the same in them all. */
typedef struct layout {
    bool all, problems, statuses;
    int count;
    const char *params[MAX_PARAM_COLUMNS + 1];
    char headings[MAX_PARAM_COLUMNS][GT_MAX_NAME + 8];
} layout;

static void add_params(layout *l, const gt_template *family)
{
    static const char *const taken[] = {"problem", "template",     "params", "status", "us",
                                        "mean_us", "deviation_us", "gflops", "error",  "detail",
                                        NULL};
    for (int i = 0; i < family->param_count && l->count < MAX_PARAM_COLUMNS; i++) {
        const char *name = family->params[i].name;
        if (gt_find_word(l->params, name) >= 0)
            continue;
        snprintf(l->headings[l->count], sizeof *l->headings, "%s%s",
                 gt_find_word(taken, name) >= 0 ? "param_" : "", name);
        l->params[l->count++] = name;
    }
}

static void cells_params(results *t, const layout *l, const gt_config *config)
{
    for (int i = 0; i < l->count; i++) {
        int param = gt_param_find(config->family, l->params[i]);
        if (param >= 0)
            cell_integer(t, l->headings[i], config->params[param]);
        else
            cell_number(t, l->headings[i], "%g", NAN);
    }
}

static void add_row(results *t, const layout *l, const sweep_row *row)
{
    const trial *trial = &row->trial;
    bool ok = trial->status == TRIAL_OK;
    timing time = ok ? trial->timing : (timing){.seconds = NAN, .mean = NAN, .deviation = NAN};
    if (l->all || l->problems)
        cells_problem(t, row->problem);
    cells_config(t, &trial->config);
    cells_params(t, l, &trial->config);
    if (l->all || l->statuses)
        cell_text(t, "status", trial_status_names[trial->status]);
    cell_number(t, "mean_us", l->all ? "%.3f" : "%.1f", time.mean * 1e6);
    cell_number(t, "deviation_us", l->all ? "%.3f" : "%.1f", time.deviation * 1e6);
    if (l->all)
        cells_speed(t, row->problem, time.seconds);
    else
        cell_rate(t, "gflops", gt_problem_flops(row->problem), time.seconds);
    cell_number(t, "error", "%.1e", ok ? trial->error : NAN);
    if (l->all)
        cell_text(t, "detail", trial->detail);
    results_end_row(t);
}

gt_status sweep_print(const sweep_rows *rows, output_format format)
{
    results table = {.stream = stdout, .format = format};
    layout l = {.all = format != FORMAT_TABLE};
    for (const sweep_row *row = rows->all; row < rows->all + rows->count; row++) {
        add_params(&l, row->trial.config.family);
        l.problems = l.problems || row->problem != rows->all->problem;
        l.statuses = l.statuses || row->trial.status != TRIAL_OK;
    }
    for (const sweep_row *row = rows->all; row < rows->all + rows->count; row++)
        if (row->done)
            add_row(&table, &l, row);
    return results_finish(&table);
}
