/* Times a range's table in rounds: in each, every row's most promising cells, side by side. */
#include "tuner/range_run.h"

#include <math.h>

/* After so many rounds, small changes to the best of each row are tried too. */
enum { FIRST_ROUNDS = 2 };
/* A cell predicted this much slower than its row's best is not worth a compile. */
static const double PROMISING = 1.15;

/* The row's best measured cell, if any, and then the most promising that are compiled. The first
 * that is not may be by the next round, or is waited for if there is nothing else to do. */
static int pick_cells(range_run *g, table_row *row, const tuning *t, bool idle, table_cell **picked)
{
    workers *w = g->tuner->workers;
    table_cell *best = picked[0] = table_fastest_measured(&g->table, row, false),
               *uncompiled = NULL;
    double seconds[MAX_CELLS], limit = best ? HOPELESS * best->seconds : INFINITY, next;
    int count = best != NULL;
    table_predict(&g->table, row, seconds);
    for (table_cell *c;
         count < MAX_COMPARED && (c = table_take_fastest(row, seconds, &next)) && next < limit;) {
        if (c->seconds == 0 && workers_compile_state(w, &t->problem, &c->config) == COMPILED)
            picked[count++] = c;
        else if (c->seconds == 0 && !uncompiled && (!best || next < PROMISING * best->seconds))
            uncompiled = c;
    }
    if (uncompiled && (!count || (idle && count == 1)))
        picked[count++] = uncompiled;
    else if (uncompiled && tuner_goes_by_time(g->tuner) && !workers_backlog(w))
        workers_prefetch(w, &t->problem, &uncompiled->config, false);
    return count;
}

/* Times more of a row's cells. False if there were none worth it. */
static bool time_row(range_run *g, table_row *row, bool idle)
{
    table_cell *picked[MAX_COMPARED];
    tuning *t = range_begin_row(g, row);
    reply r;
    job j = {.count = pick_cells(g, row, t, idle, picked),
             .effort = {.seconds = g->table.device->cpu ? 0.01 : 0.0008, .rounds = 2}};
    double before = j.count ? picked[0]->seconds : 0;
    j.vendor_limit = before > 0 ? 0 : t->share / 8;
    for (int i = 0; i < j.count; i++)
        j.configs[i] = picked[i]->config;
    if (j.count <= (before > 0) || !finals_time(t, &j, &r))
        return false;
    /* The clock drifts between rounds, and the cell that was timed in both shows how far. Half of
     * the difference is taken for that cell's luck the first time. */
    double scale =
        before > 0 && isfinite(r.timings[0].seconds) ? sqrt(before / r.timings[0].seconds) : 1;
    for (int i = 0; i < j.count; i++) {
        if (isfinite(r.timings[i].seconds) && picked[i]->seconds == 0) {
            adviser_add_time(g->adviser, t, &j.configs[i], r.timings[i].seconds);
            g->outcome->tally.trials++;
            g->outcome->tally.statuses[TRIAL_OK]++;
        }
        picked[i]->seconds = r.timings[i].seconds * scale;
    }
    if (r.vendor_timing.seconds > 0)
        row->vendor_seconds = r.vendor_timing.seconds;
    range_note_trials(g, row, t);
    return true;
}

/* The range's ends are timed in the first round, however late it is. */
static bool time_rows(range_run *g, int round, bool idle)
{
    double end = range_time_at(g, round ? TABLE_END : (1 + TABLE_END) / 2);
    bool timed = false;
    for (int i = 0; i < g->table.count; i++) {
        table_row *row = &g->table.rows[i];
        const table_cell *best = table_fastest_measured(&g->table, row, false);
        if (!tuner_may_go_on(g->tuner, end) && (round > 0 || i >= 2))
            break;
        table_fill_row(&g->table, row);
        if (round == FIRST_ROUNDS) {
            table_estimate(&g->table, row);
            range_add_presets(g, row);
        }
        if (round >= FIRST_ROUNDS && best)
            table_add_neighbours(&g->table, row, best);
        timed = time_row(g, row, idle) || timed;
    }
    return timed;
}

void range_time_table(range_run *g)
{
    bool by_time = tuner_goes_by_time(g->tuner);
    for (int round = 0; time_rows(g, round, false) || round < FIRST_ROUNDS ||
                        (by_time && time_rows(g, round + 1, true));
         round++)
        if (round + 1 == FIRST_ROUNDS)
            adviser_refit(g->adviser);
    for (int i = 0; i < g->table.count; i++) {
        table_fill_row(&g->table, &g->table.rows[i]);
        table_estimate(&g->table, &g->table.rows[i]);
    }
}
