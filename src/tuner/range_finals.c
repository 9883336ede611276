/* A range's finals. Each row's winner gets a trial's checks at its own size, and each kernel gets
 * all the others once. */
#include "tuner/range_run.h"

#include <math.h>

enum { RANGE_FINALISTS = 3 };
/* A lead over the vendor that may be gone at the next size. */
static const double NARROW_LEAD = 1.05;

/* Any row may need any chosen kernel, so each one's best config becomes a candidate for all. */
static void spread_chosen(range_run *g)
{
    range_table *table = &g->table;
    bool spread[MAX_KERNEL_SETS] = {false};
    table->candidate_count = 0;
    for (table_row *row = table->rows; row < table->rows + table->count; row++) {
        const table_cell *best = table_fastest_measured(table, row, true);
        row->candidates_seen = 0;
        if (best && !spread[best->set])
            table_add_candidate(table, &best->config);
        if (best)
            spread[best->set] = true;
    }
}

/* Makes the row's fastest cells of the chosen kernels the leaders. Returns the fastest, or NULL. */
static const table_cell *lead_with_chosen(range_run *g, table_row *row, tuning *t)
{
    double seconds[MAX_CELLS], next;
    const table_cell *first = NULL;
    table_fill_row(&g->table, row);
    table_predict(&g->table, row, seconds);
    for (table_cell *c;
         t->leader_count < RANGE_FINALISTS && (c = table_take_fastest(row, seconds, &next));) {
        if (!g->table.sets[c->set].chosen)
            continue;
        first = first ? first : c;
        tuning_rank(t, &(trial){.config = c->config, .timing = {.seconds = next}});
    }
    /* What runs now may win too, if that takes no further kernel. */
    for (const table_cell *c = row->cells; first && c < row->cells + row->count; c++)
        if (g->table.sets[c->set].chosen && !table_cell_has_failed(&g->table, c) &&
            gt_config_equal(&c->config, &row->current.config))
            tuning_rank(t, &(trial){.config = c->config, .timing = t->leaders[0].timing});
    return first;
}

/* Settles where a set gets its last checks, and has them compiled while the finals go on. */
static void plan_check(range_run *g, table_row *row, const tuning *t, const table_cell *cell)
{
    if (!cell || g->checks[cell->set].row)
        return;
    g->checks[cell->set] = (set_check){.row = row, .config = cell->config};
    finals_prefetch(t, &cell->config);
}

static void hold_finals(range_run *g, table_row *row)
{
    tuning *t = range_begin_row(g, row);
    winner *w = &g->winners[row - g->table.rows], saved;
    *w = (winner){
        .problem = row->problem, .range = g->table.range, .replaces = t->extras[EXTRA_ENTRY]};
    /* An entry that was tuned for this very size stays if it is faster. A range's must make way. */
    if (!store_find(g->adviser->store, &row->problem, &saved) || gt_is_range(saved.range))
        t->extras[EXTRA_ENTRY] = t->current_is_exact ? t->extras[EXTRA_CURRENT] : (gt_config){0};
    tuning_drop_uncompiled(t, EXTRA_CURRENT);
    lead_with_chosen(g, row, t);
    finals_pick(t, &w->outcome);
    finals_confirm(t, JOB_CHECK, &w->outcome);
    range_note_failures(g, t);
    /* The finals may have changed a hidden parameter, and so made a config that has no cell. */
    table_cell *cell = w->outcome.kind == OUTCOME_TUNED
                           ? table_add_cell(&g->table, row, &w->outcome.config)
                           : NULL;
    const kernel_set *set = cell ? &g->table.sets[cell->set] : NULL;
    bool is_entry = tuner_same_config(g->tuner, &w->outcome.config, &t->extras[EXTRA_ENTRY]);
    row->winner = -1;
    /* An entry of its own may have any kernel. Another winner whose kernel has failed must go. */
    if (set && set->chosen && !(set->failed && is_entry)) {
        row->winner = cell->set;
        cell->seconds = cell->seconds > 0 ? cell->seconds : w->outcome.timing.seconds;
        plan_check(g, row, t, cell);
    }
    /* With no cell to show for it, a new winner could not get its kernel's checks. */
    if (row->winner < 0 && !is_entry)
        w->outcome.kind = OUTCOME_UNTUNED;
    row->is_close = outcome_speedup(&w->outcome) < NARROW_LEAD;
}

static bool lacks_check(const range_run *g, int set)
{
    for (int i = 0; !g->checks[set].passed && !g->table.sets[set].failed && i < g->table.count; i++)
        if (g->table.rows[i].winner == set)
            return true;
    return false;
}

/* Checks the sets that have won somewhere: all, or only those that need not wait for a compiler.
 * Returns how many are left. */
static int check_sets(range_run *g, bool all)
{
    int left = 0;
    for (int set = 0; set < g->table.set_count; set++) {
        set_check *check = &g->checks[set];
        if (!lacks_check(g, set))
            continue;
        tuning *t = range_begin_row(g, check->row);
        outcome_kind kind = all || finals_are_ready(t, &check->config)
                                ? finals_check(t, &check->config, JOB_VERIFY)
                                : OUTCOME_UNCONFIRMED;
        check->passed = kind == OUTCOME_TUNED;
        /* Unlike in a row, even a refused launch counts, since no size may run unchecked. */
        g->table.sets[set].failed = kind == OUTCOME_FAILED;
        left += kind == OUTCOME_UNCONFIRMED;
        range_note_failures(g, t);
    }
    return left;
}

/* After the planned rows come more, where they are needed. */
void range_hold_finals(range_run *g)
{
    range_table *table = &g->table;
    spread_chosen(g);
    for (table_row *row = table->rows; row < table->rows + table->count; row++) {
        tuning *t = range_begin_row(g, row);
        plan_check(g, row, t, lead_with_chosen(g, row, t));
    }
    for (int i = 0; i < table->count || table_add_row(table); i++) {
        if (!range_may_do_row(g, i, g->end))
            break;
        if (!table->rows[i].count)
            range_add_presets(g, &table->rows[i]);
        hold_finals(g, &table->rows[i]);
    }
}

bool range_check(range_run *g, bool wait)
{
    for (bool again = true; again;) {
        if (check_sets(g, wait) > 0)
            return wait;
        again = false;
        for (table_row *row = g->table.rows; row < g->table.rows + g->table.count; row++) {
            if (has_lost_its_winner(g, row)) {
                hold_finals(g, row);
                again = true;
            }
        }
    }
    return true;
}
