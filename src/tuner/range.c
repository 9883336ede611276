/* A compile is dear and a timing is cheap, and one kernel runs at any size. So a table times the
 * presets, and what searches at a few sizes find, at many sizes. The few kernels that serve the
 * table best then meet in each size's finals. */
#include "tuner/range_run.h"

#include "base/numbers.h"
#include "tuner/gemm_kind.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PLANNED_ROWS = 56, REMEMBERED_KEPT = 16 };
/* At most this part of the range's time is kept for the checks of its kernels, which come later. */
static const double CHECKS_SHARE = 0.2;
/* About what a row's finals take: for operands and checks, and in runs of its problem. */
static const double ROW_SECONDS_CPU = 0.4, ROW_SECONDS_GPU = 0.09, ROW_RUNS = 70;

/* What the finals of all its sizes may take. */
static double finals_seconds(const range_run *g)
{
    return (1 - TABLE_END) * (g->end - g->started);
}

tuning *range_begin_row(range_run *g, table_row *row)
{
    tuning *t = &g->tuning;
    adviser_begin(g->adviser, &row->problem, g->item, t);
    range_tie_to_row(g, row);
    t->share = finals_seconds(g) / g->table.count;
    tuning_keep_current(t, &row->current);
    return t;
}

/* Takes the journal's failures into the table, and `at_start` an earlier run's timings and tally
 * too. A kernel that has gone wrong at one size is trusted at none. */
static void read_journal(range_run *g, bool at_start)
{
    const journal *j = &g->tuner->journal;
    for (const journal_line *line = journal_first(j, g->item); line; line = journal_next(j, line)) {
        trial ended = journal_trial(line);
        bool passed = ended.status == TRIAL_OK;
        if (at_start && !line->saved)
            tally_count(&g->tally, &ended);
        table_row *row = g->table.rows;
        while (row < g->table.rows + g->table.count && row->size != line->part)
            row++;
        if (line->saved || (passed && !at_start) || row == g->table.rows + g->table.count)
            continue;
        table_cell *cell = table_add_cell(&g->table, row, &line->config);
        if (cell) {
            cell->seconds = passed ? line->timing.seconds : INFINITY;
            g->table.sets[cell->set].failed |= line->status > TRIAL_INVALID;
        }
    }
}

void range_note_failures(range_run *g, const tuning *t)
{
    if (tally_first_failure(&t->tally))
        read_journal(g, false);
}

/* ---- Candidates ---- */

/* As many rows as their finals leave time for. */
static void plan_rows(range_run *g)
{
    const gt_device_info *device = g->table.device;
    double seconds = (1 - CHECKS_SHARE) * finals_seconds(g);
    for (const table_row *row; (seconds > 0 || is_end_row(g->table.count)) &&
                               g->table.count < MAX_PLANNED_ROWS &&
                               (row = table_add_row(&g->table));)
        seconds -= (device->cpu ? ROW_SECONDS_CPU : ROW_SECONDS_GPU) +
                   ROW_RUNS * problem_cost(&row->problem, device);
}

/* The row's tuning with its space of unbaked configs, or NULL if it has none. */
static tuning *open_row(range_run *g, table_row *row)
{
    tuning *t = range_begin_row(g, row);
    gt_status status =
        space_init(&t->space, &g->allowed, &t->problem.gemm, g->adviser->store->catalog);
    return status == GT_OK ? t : NULL;
}

void range_add_presets(range_run *g, table_row *row)
{
    tuning *t = open_row(g, row);
    gt_config current = row->current.config;
    if (!t)
        return;
    if (current.template)
        gt_config_unbake(&current);
    if (space_holds(&t->space, &current))
        table_add_cell(&g->table, row, &current);
    for (int i = 0; i < t->space.start_count; i++)
        table_add_cell(&g->table, row, &t->space.starts[i]);
}

/* The first of each template has the benefit of the doubt. */
static bool is_worth_compiling(const table_row *row, const table_cell *cell)
{
    const table_cell *first = row->cells;
    while (first->config.template != cell->config.template)
        first++;
    return cell->estimate < HOPELESS * row->cells->estimate * (cell == first ? TEMPLATE_DOUBT : 1);
}

/* Each row's first cell, then each one's second, and so on. */
int range_queue(range_run *g, int most, awaited *queued)
{
    const table_row *end = g->table.rows + g->table.count;
    int count = 0;
    adviser_queue_basics(g->adviser, range_begin_row(g, g->table.rows));
    for (int rank = 0; rank <= MAX_STARTS; rank++) {
        for (const table_row *row = g->table.rows; row < end && count < most; row++) {
            any_problem problem = gemm_problem(&row->problem);
            if (rank == 0 && row->current.is_exact)
                count += workers_queue(g->tuner->workers, &problem, &row->current.config, queued);
            if (rank < row->count && is_worth_compiling(row, &row->cells[rank]))
                count +=
                    workers_queue(g->tuner->workers, &problem, &row->cells[rank].config, queued);
        }
    }
    return count;
}

/* Kernels that are compiled already, newest first, since earlier ranges leave their best last. */
static void add_remembered(range_run *g)
{
    const check_case *old;
    tuning *t = open_row(g, g->table.rows);
    int most = g->table.candidate_count + REMEMBERED_KEPT;
    if (!t)
        return;
    for (int back = 0; (old = adviser_recall(g->adviser, back)); back++)
        if (g->table.candidate_count < most && space_holds(&t->space, &old->config) &&
            tuning_has_compiled(t, &old->config))
            table_add_candidate(&g->table, &old->config);
}

range_run *range_new(adviser *a, const gt_workload_item *range, int item, double share)
{
    range_run *g = calloc(1, sizeof *g);
    if (!g)
        return NULL;
    g->adviser = a;
    g->tuner = a->tuner;
    g->item = item;
    g->end = share;
    g->allowed = restriction_for(a->tuner->settings.restriction, range->range);
    g->table.range = range->range;
    g->table.problem = range->problem;
    g->table.device = a->tuner->settings.workers.device;
    g->table.refines = !g->allowed.any;
    plan_rows(g);
    for (int i = 0; i < g->table.count; i++)
        range_add_presets(g, &g->table.rows[i]);
    read_journal(g, true);
    return g;
}

gt_status range_decide(range_run *g, double end)
{
    g->started = gt_now();
    g->end =
        end - fmin(RANGE_MAX_KERNELS * g->tuner->finals_seconds, CHECKS_SHARE * (end - g->started));
    add_remembered(g);
    GT_TRY(range_time_table(g));
    GT_TRY(table_choose(&g->table, RANGE_MAX_KERNELS));
    tuner_note(g->tuner, "%d kernels chosen after %d timings at %d sizes; the finals begin",
               table_kernel_count(&g->table), g->tally.trials, g->table.count);
    range_hold_finals(g);
    return GT_OK;
}

/* ---- The outcome ---- */

static int smallest_first(const void *a, const void *b)
{
    return gt_problem_compare(&((const winner *)a)->problem, &((const winner *)b)->problem);
}

gt_status range_take_result(range_run *g, result *r, const tally **trials)
{
    range_table *table = &g->table;
    *trials = &g->tally;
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
    r->complete = table_is_covered(table);
    for (const table_row *row = table->rows; row < table->rows + table->count; row++) {
        winner *w = &g->winners[row - table->rows];
        double current = w->outcome.current_seconds;
        if (!row->is_settled ||
            (!r->complete && !g->allowed.any && current > 0 && current < w->outcome.timing.seconds))
            continue;
        w->outcome.kept = row->winner < 0;
        if (!r->complete || w->outcome.kept)
            w->range = (gt_range){0};
        if (row->winner >= 0 && !table->sets[row->winner].chosen) {
            table->sets[row->winner].chosen = true;
            any_problem problem = gemm_problem(&w->problem);
            adviser_remember(g->adviser, &problem, &w->outcome.config);
        }
        w->outcome.trials = g->tally.trials;
        GT_TRY(result_add_winner(r, w));
    }
    if (r->count)
        qsort(r->winners, (size_t)r->count, sizeof *r->winners, smallest_first);
    r->kernels = table_kernel_count(table);
    return GT_OK;
}
