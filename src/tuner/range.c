/* A compile is dear and a timing is cheap, and one kernel runs at any size. So a table times the
 * presets, and what searches at a few sizes find, at many sizes. The few kernels that serve the
 * table best then meet in each size's finals. */
#include "tuner/range_run.h"

#include "base/numbers.h"
#include "tuner/gemm_kind.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PLANNED_ROWS = 56, MAX_SEARCHES = 10, LEADERS_KEPT = 3, REMEMBERED_KEPT = 16 };
/* Parts of the range's time: for the planned rows' finals at their dearest, and for compiling the
 * presets. */
static const double ROWS_SHARE = 0.42, PRESETS_SHARE = 0.12;
/* About what a row's finals take: for operands and checks, and in runs of its problem. */
static const double ROW_SECONDS_CPU = 0.4, ROW_SECONDS_GPU = 0.16, ROW_RUNS = 100;

/* What the finals of one size may take. */
static double row_share(const range_run *g)
{
    return (1 - TABLE_END) * (g->end - g->started) / g->table.count;
}

tuning *range_begin_row(range_run *g, const table_row *row)
{
    tuning *t = &g->tuning;
    adviser_begin(g->adviser, &row->problem, g->item, t);
    t->part = row->size;
    t->share = row_share(g);
    return t;
}

void range_note_trials(range_run *g, const table_row *row, const tuning *t)
{
    tally *sum = &g->outcome->tally;
    sum->trials += t->tally.trials;
    for (int i = 0; i < TRIAL_STATUS_COUNT; i++) {
        if (!sum->statuses[i])
            sum->first_failures[i] = t->tally.first_failures[i];
        sum->statuses[i] += t->tally.statuses[i];
    }
    /* A kernel that goes wrong at one size is trusted at none. */
    for (int status = TRIAL_INVALID + 1; row && status < TRIAL_STATUS_COUNT; status++)
        for (const table_cell *c = row->cells; c < row->cells + row->count; c++)
            if (t->tally.statuses[status] &&
                gt_config_equal(&c->config, &t->tally.first_failures[status].config))
                g->table.sets[c->set].failed = true;
}

/* ---- Candidates ---- */

/* As many rows as their finals leave time for. */
static void plan_rows(range_run *g)
{
    const gt_device_info *device = g->table.device;
    double seconds = ROWS_SHARE * (g->end - g->started);
    for (const table_row *row; (seconds > 0 || g->table.count < 2) &&
                               g->table.count < MAX_PLANNED_ROWS &&
                               (row = table_add_row(&g->table));)
        seconds -= (device->cpu ? ROW_SECONDS_CPU : ROW_SECONDS_GPU) +
                   ROW_RUNS * problem_cost(&row->problem, device);
}

void range_add_presets(range_run *g, table_row *row)
{
    tuning *t = range_begin_row(g, row);
    if (space_init(&t->space, &g->unbaked, &row->problem, g->table.device) != GT_OK)
        return;
    if (t->current.family)
        gt_config_unbake(&t->current);
    if (space_holds(&t->space, &t->current))
        table_add_cell(&g->table, row, &t->current);
    for (int i = 0; i < t->space.start_count; i++)
        table_add_cell(&g->table, row, &t->space.starts[i]);
}

/* Each row's first cell, then each one's second, and so on, as far as the compilers will get. */
static void prefetch_presets(range_run *g)
{
    const tuner_settings *s = &g->tuner->settings;
    workers *w = g->tuner->workers;
    double affordable =
        PRESETS_SHARE * (g->end - g->started) * s->workers.jobs / workers_compile_seconds(w);
    int left = (int)fmin(s->trials ? s->trials : affordable, MAX_KERNEL_SETS);
    for (int rank = 0; rank <= MAX_STARTS; rank++) {
        for (const table_row *row = g->table.rows; row < g->table.rows + g->table.count; row++) {
            any_problem problem = gemm_problem(&row->problem);
            const gt_config *config = &row->cells[rank].config;
            if (left > 0 && rank < row->count &&
                row->cells[rank].estimate < HOPELESS * row->cells->estimate &&
                workers_compile_state(w, &problem, config) == NOT_COMPILED) {
                workers_prefetch(w, &problem, config, false);
                left--;
            }
        }
    }
}

/* Kernels that are compiled already, newest first, since earlier ranges leave their best last. */
static void add_remembered(range_run *g, const tuning *t)
{
    const adviser *a = g->adviser;
    int most = g->table.candidate_count + REMEMBERED_KEPT;
    for (int back = 1; back <= gt_min(a->count, MAX_REMEMBERED); back++) {
        const gt_config *old = &a->remembered[(a->count - back) % MAX_REMEMBERED].config;
        if (g->table.candidate_count < most && space_holds(&t->space, old) &&
            workers_compile_state(g->tuner->workers, &t->problem, old) == COMPILED)
            table_add_candidate(&g->table, old);
    }
}

/* Ranges share their kernels, so each searches at other sizes than the last. */
static gt_status prepare_search(range_run *g, int number, int count)
{
    const range_table *table = &g->table;
    gt_problem problem;
    double phase = fmod(0.5 + 0.382 * g->item, 1);
    int64_t size = range_size_at(table->range, (number + phase) / count);
    GT_TRY(gt_range_problem(table->range, &table->problem, size, &problem));
    GT_TRY(adviser_prepare(g->adviser, &problem, g->item, &g->unbaked, &g->tuning));
    g->tuning.part = size;
    return GT_OK;
}

static gt_status run_searches(range_run *g)
{
    tuning *t = &g->tuning;
    double end = range_time_at(g, SEARCHES_END);
    double affordable = (end - gt_now()) / (2.2 * workers_compile_seconds(g->tuner->workers));
    int count = (int)fmax(fmin(fmin(affordable, g->table.count / 4.0), MAX_SEARCHES), 1);
    for (int i = 0; i < count && tuner_may_go_on(g->tuner, i ? end : g->tuner->budget.end); i++) {
        /* The largest goes first, since its trials are long enough to hide the first compiles. */
        if (prepare_search(g, count - 1 - i, count) != GT_OK)
            continue;
        if (i == 0)
            add_remembered(g, t);
        adviser_prefetch(g->adviser, t, 0);
        GT_TRY(tuning_search(t, gt_now() + (end - gt_now()) / (count - i)));
        for (int leader = 0; leader < gt_min(t->leader_count, LEADERS_KEPT); leader++)
            table_add_candidate(&g->table, &t->leaders[leader].config);
        adviser_learn(g->adviser, t);
        range_note_trials(g, NULL, t);
    }
    return GT_OK;
}

/* ---- The outcome ---- */

static int smallest_first(const void *a, const void *b)
{
    return gt_problem_compare(&((const winner *)a)->problem, &((const winner *)b)->problem);
}

static gt_status gather_winners(range_run *g)
{
    range_table *table = &g->table;
    range_outcome *o = g->outcome;
    for (int i = 0; i < table->set_count; i++)
        table->sets[i].chosen = false;
    for (table_row *row = table->rows; row < table->rows + table->count; row++) {
        winner *w = &g->winners[row - table->rows];
        if (row->winner >= 0 && (!g->checks[row->winner].passed || has_lost_its_winner(g, row))) {
            row->winner = -1;
            w->outcome.kind = OUTCOME_UNTUNED;
        }
        row->is_settled = w->outcome.kind == OUTCOME_TUNED;
    }
    o->complete = table_is_covered(table);
    for (const table_row *row = table->rows; row < table->rows + table->count; row++) {
        winner *w = &g->winners[row - table->rows];
        double current = w->outcome.current_seconds;
        if (!row->is_settled ||
            (!o->complete && !g->unbaked.any && current > 0 && current < w->outcome.timing.seconds))
            continue;
        w->outcome.kept = row->winner < 0;
        if (!o->complete || w->outcome.kept)
            w->range = (gt_range){0};
        if (row->winner >= 0 && !table->sets[row->winner].chosen) {
            table->sets[row->winner].chosen = true;
            any_problem problem = gemm_problem(&w->problem);
            adviser_remember(g->adviser, &problem, &w->outcome.config);
        }
        w->outcome.trials = o->tally.trials;
        if (!GT_GROW(o->winners, o->count))
            return GT_NO_MEMORY;
        o->winners[o->count++] = *w;
    }
    if (o->count)
        qsort(o->winners, (size_t)o->count, sizeof *o->winners, smallest_first);
    o->kernels = table_kernel_count(table);
    o->failed = !o->count && o->tally.trials > o->tally.statuses[TRIAL_OK] &&
                tuner_may_go_on(g->tuner, g->end);
    return GT_OK;
}

static gt_status tune(range_run *g)
{
    plan_rows(g);
    for (int i = 0; i < g->table.count; i++)
        range_add_presets(g, &g->table.rows[i]);
    prefetch_presets(g);
    GT_TRY(run_searches(g));
    range_time_table(g);
    GT_TRY(table_choose(&g->table, RANGE_MAX_KERNELS));
    range_hold_finals(g);
    return gather_winners(g);
}

gt_status range_tune(adviser *a, const gt_workload_item *range, int item, double end,
                     range_outcome *o)
{
    range_run *g = calloc(1, sizeof *g);
    if (!g)
        return GT_NO_MEMORY;
    g->adviser = a;
    g->tuner = a->tuner;
    g->item = item;
    g->started = gt_now();
    g->end = end;
    g->outcome = o;
    g->unbaked = *a->tuner->settings.restriction;
    restriction_unbake(&g->unbaked);
    g->table.range = range->range;
    g->table.problem = range->problem;
    g->table.device = a->tuner->settings.workers.device;
    g->table.refines = !g->unbaked.any;
    gt_status status = tune(g);
    free(g);
    return status;
}
