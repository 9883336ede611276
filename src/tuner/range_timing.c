/* Times a range's table in rounds: in each, every row's most promising cells, side by side. */
#include "tuner/range_run.h"

#include "base/numbers.h"

#include <math.h>

enum { MAX_SEARCHES = 10, LEADERS_KEPT = 3, UNFINISHED_KEPT = 6 };
/* The searches' part of the range's time, and the least that is of use to one. */
static const double SEARCHES_SHARE = 0.08, LEAST_SEARCH_SECONDS = 0.7;
/* A cell predicted this much slower than its row's best is not worth a compile. */
static const double PROMISING = 1.15;

/* When a row waits for a cell to compile. */
typedef enum patience { NEVER, FOR_ITS_FIRST, FOR_ANY } patience;

/* The row's best measured cell, if any, and then the most promising that are compiled. The first
 * that is not may be by the next round, or is waited for. */
static int pick_cells(range_run *g, table_row *row, const tuning *t, patience waits,
                      table_cell **picked)
{
    workers *w = g->tuner->workers;
    table_cell *best = picked[0] = table_fastest_measured(&g->table, row, false),
               *uncompiled = NULL;
    double seconds[MAX_CELLS], limit = best ? HOPELESS * best->seconds : INFINITY, next;
    int count = best != NULL;
    table_predict(&g->table, row, seconds);
    for (table_cell *c;
         count < MAX_COMPARED && (c = table_take_fastest(row, seconds, &next)) && next < limit;) {
        if (c->seconds == 0 && tuning_has_compiled(t, &c->config))
            picked[count++] = c;
        else if (c->seconds == 0 && !uncompiled && (!best || next < PROMISING * best->seconds))
            uncompiled = c;
    }
    if (uncompiled && (count == 0 ? waits != NEVER : count == 1 && waits == FOR_ANY))
        picked[count++] = uncompiled;
    else if (uncompiled && tuner_goes_by_time(g->tuner) && !workers_backlog(w))
        workers_prefetch(w, &t->problem, &uncompiled->config, false);
    return count;
}

/* Times more of a row's cells. False if there were none worth it. */
static bool time_row(range_run *g, table_row *row, patience waits)
{
    table_cell *picked[MAX_COMPARED];
    tuning *t = range_begin_row(g, row);
    reply r;
    job j = {.count = pick_cells(g, row, t, waits, picked),
             .effort = {.seconds = g->table.device->cpu ? 0.01 : 0.0008, .rounds = 2}};
    double before = j.count ? picked[0]->seconds : 0;
    j.vendor_limit =
        row->vendor_seconds > 0 || (before > 0 && g->table.device->cpu) ? 0 : t->share / 8;
    for (int i = 0; i < j.count; i++)
        j.configs[i] = picked[i]->config;
    if (j.count <= (before > 0) || !finals_time(t, &j, &r))
        return false;
    /* The clock drifts between rounds, and the cell that was timed in both shows how far. Half of
     * the difference is taken for that cell's luck the first time. */
    double scale =
        before > 0 && isfinite(r.timings[0].seconds) ? sqrt(before / r.timings[0].seconds) : 1;
    for (int i = 0; i < j.count; i++) {
        if (isfinite(r.timings[i].seconds) && picked[i]->seconds == 0)
            tuning_record(t, &(trial){.config = j.configs[i],
                                      .timing = r.timings[i],
                                      .error = NAN,
                                      .detail = "timed for a range, and not checked"});
        picked[i]->seconds = r.timings[i].seconds * scale;
    }
    if (was_timed(r.vendor_timing))
        row->vendor_seconds = r.vendor_timing.seconds;
    range_note_failures(g, t);
    return true;
}

/* Goes once round the rows, from where the last round stopped. */
static bool time_rows(range_run *g, double until, bool with_neighbours, patience waits)
{
    bool timed = false;
    for (int i = 0; i < g->table.count && tuner_may_go_on(g->tuner, until); i++) {
        table_row *row = &g->table.rows[g->next_row++ % g->table.count];
        const table_cell *best = table_fastest_measured(&g->table, row, false);
        table_fill_row(&g->table, row);
        if (with_neighbours && best)
            table_add_neighbours(&g->table, row, best,
                                 tuner_hidden_param(g->tuner, best->config.template));
        timed = time_row(g, row, waits) || timed;
    }
    return timed;
}

bool range_explore(range_run *g, double until)
{
    return time_rows(g, until, false, NEVER);
}

/* Each row gets some timings even past the table's time, and the range's ends however late it is.
 */
static void time_new_rows(range_run *g)
{
    double until = range_time_at(g, (1 + TABLE_END) / 2);
    for (int i = 0; i < g->table.count && range_may_do_row(g, i, until); i++) {
        table_fill_row(&g->table, &g->table.rows[i]);
        if (!table_fastest_measured(&g->table, &g->table.rows[i], false))
            time_row(g, &g->table.rows[i], FOR_ITS_FIRST);
    }
}

/* A search goes on from a row's timings. What it finds becomes a candidate for all rows, and so
 * does what it leaves the compilers at work on. */
static gt_status search_row(range_run *g, const table_row *row, double until)
{
    tuning *t = &g->tuning;
    if (adviser_prepare(g->adviser, &row->problem, g->item, &g->allowed, t) != GT_OK)
        return GT_OK;
    range_tie_to_row(g, row);
    t->compiles_end = range_time_at(g, TABLE_END - SEARCHES_SHARE);
    GT_TRY(tuning_search(t, until));
    for (int i = 0; i < gt_min(t->leader_count, LEADERS_KEPT); i++)
        table_add_candidate(&g->table, &t->leaders[i].config);
    for (int i = 0; i < gt_min(t->unfinished_count, UNFINISHED_KEPT); i++)
        table_add_candidate(&g->table, &t->unfinished[i]);
    range_note_failures(g, t);
    return GT_OK;
}

/* Rows after the two ends halve the range again and again, so the next few are far apart. Ranges
 * share their kernels, and each starts at another row. */
static gt_status run_searches(range_run *g)
{
    bool cpu = g->table.device->cpu;
    double seconds = fmin((cpu ? 3 : 1) * SEARCHES_SHARE * (g->end - g->started),
                          range_time_at(g, TABLE_END) - gt_now());
    double end = gt_now() + seconds;
    double least =
        LEAST_SEARCH_SECONDS + (cpu ? 2 * workers_compile_seconds(g->tuner->workers) : 0);
    int count = (int)fmin(fmin(seconds / least, ceil(g->table.count / 4.0)), MAX_SEARCHES);
    double left = count;
    for (int i = 0; i < count && tuner_may_go_on(g->tuner, end); i++) {
        const table_row *row =
            &g->table.rows[(END_ROWS + g->item % 4 * count + i) % g->table.count];
        GT_TRY(search_row(g, row, gt_now() + budget_share(end, 1, &left)));
    }
    return GT_OK;
}

static void estimate_again(range_run *g)
{
    for (table_row *row = g->table.rows; row < g->table.rows + g->table.count; row++) {
        table_fill_row(&g->table, row);
        table_estimate(row);
    }
}

gt_status range_time_table(range_run *g)
{
    double end = range_time_at(g, TABLE_END);
    /* On a GPU, other problems have a use for the time that a compile would take. */
    bool may_wait = g->table.device->cpu && tuner_goes_by_time(g->tuner);
    time_new_rows(g);
    range_explore(g, end);
    adviser_refit(g->adviser);
    estimate_again(g);
    for (int i = 0; i < g->table.count && tuner_may_go_on(g->tuner, end); i++)
        range_add_presets(g, &g->table.rows[i]);
    GT_TRY(run_searches(g));
    while (time_rows(g, end, true, NEVER) || (may_wait && time_rows(g, end, true, FOR_ANY)))
        continue;
    estimate_again(g);
    return GT_OK;
}
