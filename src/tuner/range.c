/* A compile is dear and a timing is cheap, and one kernel runs at any size. So a table times the
 * presets, and what searches at a few sizes find, at many sizes. The few kernels that serve the
 * table best then meet in each size's finals. */
#include "tuner/range.h"

#include "base/numbers.h"
#include "tuner/gemm_kind.h"
#include "tuner/range_table.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_SEARCHES = 10, LEADERS_KEPT = 3, REMEMBERED_KEPT = 16, RANGE_FINALISTS = 3 };
/* After so many rounds, the table also tries small changes to the best of each row. */
enum { FIRST_ROUNDS = 2, MAX_PLANNED_ROWS = 56 };
/* The parts of the time by which the searches end, and the table. */
static const double SEARCHES_END = 0.17, TABLE_END = 0.64;
/* A cell predicted this much slower than its row's best is not worth timing, or a compile. */
static const double HOPELESS = 2.5, PROMISING = 1.15;
/* A lead over the vendor that may be gone at the next size. */
static const double NARROW_LEAD = 1.05;

/* Where a set of kernels gets its last checks. */
typedef struct set_check {
    const table_row *row; /* or NULL */
    gt_config config;
    bool passed;
} set_check;

typedef struct ranger {
    adviser *adviser;
    tuner *tuner;
    int item;
    double started, end;
    range_outcome *outcome;
    restriction unbaked;
    range_table table;
    tuning tuning;
    set_check checks[MAX_KERNEL_SETS];
    winner winners[MAX_SIZES]; /* by row */
} ranger;

static double time_at(const ranger *g, double part)
{
    return g->started + part * (g->end - g->started);
}

/* What the finals of one size may take. */
static double row_share(const ranger *g)
{
    return (1 - TABLE_END) * (g->end - g->started) / g->table.count;
}

static tuning *begin_row(ranger *g, const table_row *row)
{
    tuning *t = &g->tuning;
    adviser_begin(g->adviser, &row->problem, g->item, t);
    t->part = row->size;
    t->share = row_share(g);
    return t;
}

static void add_trials(ranger *g, const tuning *t)
{
    tally *sum = &g->outcome->tally;
    sum->trials += t->tally.trials;
    for (int i = 0; i < TRIAL_STATUS_COUNT; i++) {
        if (!sum->statuses[i])
            sum->first_failures[i] = t->tally.first_failures[i];
        sum->statuses[i] += t->tally.statuses[i];
    }
}

/* ---- Candidates ---- */

/* As many rows as their finals leave time for. */
static void plan_rows(ranger *g)
{
    const gt_device_info *device = g->table.device;
    double seconds = 0.42 * (g->end - g->started);
    for (const table_row *row; (seconds > 0 || g->table.count < 2) &&
                               g->table.count < MAX_PLANNED_ROWS &&
                               (row = table_add_row(&g->table));)
        seconds -= (device->cpu ? 0.4 : 0.16) + 100 * problem_cost(&row->problem, device);
}

/* The presets at this size, and what runs there today. */
static void add_presets(ranger *g, table_row *row)
{
    tuning *t = begin_row(g, row);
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
static void prefetch_presets(ranger *g)
{
    const tuner_settings *s = &g->tuner->settings;
    workers *w = g->tuner->workers;
    double affordable = 0.12 * (g->end - g->started) * s->workers.jobs / workers_compile_seconds(w);
    int left = (int)fmin(s->trials ? s->trials : affordable, MAX_KERNEL_SETS);
    for (int rank = 0; rank < MAX_COMPARED; rank++) {
        for (const table_row *row = g->table.rows; row < g->table.rows + g->table.count; row++) {
            any_problem problem = gemm_problem(&row->problem);
            const gt_config *config = &row->cells[rank].config;
            if (left > 0 && rank < row->count &&
                workers_compile_state(w, &problem, config) == NOT_COMPILED) {
                workers_prefetch(w, &problem, config, false);
                left--;
            }
        }
    }
}

/* Kernels that are compiled already, newest first, since earlier ranges leave their best last. */
static void add_remembered(ranger *g, const tuning *t)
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
static gt_status prepare_search(ranger *g, int number, int count)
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

static gt_status run_searches(ranger *g)
{
    tuning *t = &g->tuning;
    double end = time_at(g, SEARCHES_END);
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
        add_trials(g, t);
    }
    return GT_OK;
}

/* ---- The table ---- */

/* The cell with the least time that is left, which it then takes out; or NULL. */
static table_cell *take_fastest(table_row *row, double *seconds, double *taken)
{
    int best = 0;
    for (int i = 1; i < row->count; i++)
        best = seconds[i] < seconds[best] ? i : best;
    if (!row->count || isinf(seconds[best]))
        return NULL;
    *taken = seconds[best];
    seconds[best] = INFINITY;
    return &row->cells[best];
}

static table_cell *fastest_measured(const range_table *table, table_row *row, bool only_chosen)
{
    table_cell *best = NULL;
    for (table_cell *c = row->cells; c < row->cells + row->count; c++)
        if (c->seconds > 0 && isfinite(c->seconds) && !table->sets[c->set].failed &&
            (!only_chosen || table->sets[c->set].chosen) && (!best || c->seconds < best->seconds))
            best = c;
    return best;
}

/* The row's best measured cell, if any, and then the most promising that are compiled. The first
 * that is not may be by the next round, or is waited for if there is nothing else to do. */
static int pick_cells(ranger *g, table_row *row, const tuning *t, bool idle, table_cell **picked)
{
    workers *w = g->tuner->workers;
    table_cell *best = picked[0] = fastest_measured(&g->table, row, false), *uncompiled = NULL;
    double seconds[MAX_CELLS], limit = best ? HOPELESS * best->seconds : INFINITY, next;
    int count = best != NULL;
    table_predict(&g->table, row, seconds);
    for (table_cell *c;
         count < MAX_COMPARED && (c = take_fastest(row, seconds, &next)) && next < limit;) {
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
static bool time_row(ranger *g, table_row *row, bool idle)
{
    table_cell *picked[MAX_COMPARED];
    tuning *t = begin_row(g, row);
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
        bool failed = isinf(r.timings[i].seconds);
        if (!failed && picked[i]->seconds == 0) {
            adviser_add_time(g->adviser, t, &j.configs[i], r.timings[i].seconds);
            g->outcome->tally.trials++;
        }
        picked[i]->seconds = r.timings[i].seconds * scale;
        g->table.sets[picked[i]->set].failed |= failed && !t->tally.statuses[TRIAL_INVALID];
    }
    if (r.vendor_timing.seconds > 0)
        row->vendor_seconds = r.vendor_timing.seconds;
    add_trials(g, t);
    return true;
}

/* The range's ends are timed in the first round, however late it is. */
static bool time_rows(ranger *g, int round, bool idle)
{
    double end = time_at(g, round ? TABLE_END : (1 + TABLE_END) / 2);
    bool timed = false;
    for (int i = 0; i < g->table.count; i++) {
        table_row *row = &g->table.rows[i];
        const table_cell *best = fastest_measured(&g->table, row, false);
        if (!tuner_may_go_on(g->tuner, end) && (round > 0 || i >= 2))
            break;
        table_fill_row(&g->table, row);
        if (round == FIRST_ROUNDS) {
            table_estimate(&g->table, row);
            add_presets(g, row);
        }
        if (round >= FIRST_ROUNDS && best)
            table_add_neighbours(&g->table, row, best);
        timed = time_row(g, row, idle) || timed;
    }
    return timed;
}

static void fill_table(ranger *g)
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

/* ---- The finals ---- */

/* Any row may need any chosen kernel, so each one's best config becomes a candidate for all. */
static void spread_chosen(ranger *g)
{
    range_table *table = &g->table;
    bool spread[MAX_KERNEL_SETS] = {false};
    table->candidate_count = 0;
    for (table_row *row = table->rows; row < table->rows + table->count; row++) {
        const table_cell *best = fastest_measured(table, row, true);
        row->candidates_seen = 0;
        if (best && !spread[best->set])
            table_add_candidate(table, &best->config);
        if (best)
            spread[best->set] = true;
    }
}

/* Makes the row's fastest cells of the chosen kernels the leaders. Returns the fastest, or NULL. */
static const table_cell *lead_with_chosen(ranger *g, table_row *row, tuning *t)
{
    double seconds[MAX_CELLS], next;
    const table_cell *first = NULL;
    table_fill_row(&g->table, row);
    table_predict(&g->table, row, seconds);
    for (table_cell *c;
         t->leader_count < RANGE_FINALISTS && (c = take_fastest(row, seconds, &next));) {
        if (!g->table.sets[c->set].chosen)
            continue;
        first = first ? first : c;
        tuning_rank(t, &(trial){.config = c->config, .timing = {.seconds = next}});
    }
    return first;
}

/* Settles where a set gets its last checks, and has them compiled while the finals go on. */
static void plan_check(ranger *g, const table_row *row, const tuning *t, const table_cell *cell)
{
    if (!cell || g->checks[cell->set].row)
        return;
    g->checks[cell->set] = (set_check){.row = row, .config = cell->config};
    finals_prefetch(t, &cell->config);
}

static void hold_finals(ranger *g, table_row *row)
{
    tuning *t = begin_row(g, row);
    winner *w = &g->winners[row - g->table.rows], saved;
    *w = (winner){.problem = row->problem, .range = g->table.range, .replaces = t->entry};
    /* An entry that was tuned for this very size stays if it is faster. A range's must make way. */
    if (store_find(g->adviser->store, &row->problem, &saved) && gt_is_range(saved.range))
        t->entry.family = NULL;
    if (t->current.family &&
        workers_compile_state(g->tuner->workers, &t->problem, &t->current) != COMPILED)
        t->current.family = NULL;
    lead_with_chosen(g, row, t);
    finals_pick(t, &w->outcome);
    finals_confirm(t, JOB_CHECK, &w->outcome);
    add_trials(g, t);
    row->winner = -1;
    for (table_cell *c = row->cells; c < row->cells + row->count; c++) {
        if (w->outcome.kind == OUTCOME_TUNED && g->table.sets[c->set].chosen &&
            gt_config_equal(&c->config, &w->outcome.config)) {
            row->winner = c->set;
            c->seconds = c->seconds > 0 ? c->seconds : w->outcome.timing.seconds;
            plan_check(g, row, t, c);
        }
    }
    /* A kernel that is wrong at one size is trusted at none. */
    for (int status = TRIAL_INVALID + 1; status < TRIAL_STATUS_COUNT; status++)
        for (const table_cell *c = row->cells; c < row->cells + row->count; c++)
            if (t->tally.statuses[status] &&
                gt_config_equal(&c->config, &t->tally.first_failures[status].config))
                g->table.sets[c->set].failed = true;
    double vendor = w->outcome.vendor_timing.seconds;
    row->is_close = vendor > 0 && vendor < NARROW_LEAD * w->outcome.timing.seconds;
}

static bool lacks_check(const ranger *g, int set)
{
    for (int i = 0; !g->checks[set].passed && !g->table.sets[set].failed && i < g->table.count; i++)
        if (g->table.rows[i].winner == set)
            return true;
    return false;
}

/* Checks the sets that have won somewhere: all, or only those that need not wait for a compiler.
 * Returns how many are left. */
static int check_sets(ranger *g, bool all)
{
    int left = 0;
    for (int set = 0; set < g->table.set_count; set++) {
        set_check *check = &g->checks[set];
        if (!lacks_check(g, set))
            continue;
        tuning *t = begin_row(g, check->row);
        outcome_kind kind = all || finals_are_ready(t, &check->config)
                                ? finals_check(t, &check->config, JOB_VERIFY)
                                : OUTCOME_UNCONFIRMED;
        check->passed = kind == OUTCOME_TUNED;
        g->table.sets[set].failed = kind == OUTCOME_FAILED;
        left += kind == OUTCOME_UNCONFIRMED;
        add_trials(g, t);
    }
    return left;
}

static bool has_lost_its_winner(const ranger *g, const table_row *row)
{
    return row->winner >= 0 && g->table.sets[row->winner].failed;
}

/* The planned rows, and then more where they are needed, for as long as there is time. */
static void hold_all_finals(ranger *g)
{
    range_table *table = &g->table;
    for (table_row *row = table->rows; row < table->rows + table->count; row++) {
        tuning *t = begin_row(g, row);
        plan_check(g, row, t, lead_with_chosen(g, row, t));
        if (t->current.family && tuner_may_go_on(g->tuner, g->end))
            workers_prefetch(g->tuner->workers, &t->problem, &t->current, false);
    }
    for (int i = 0; i < table->count || table_add_row(table); i++) {
        int unchecked = check_sets(g, false);
        if (i >= 2 && !tuner_may_go_on(g->tuner, g->end - unchecked * g->tuner->finals_seconds))
            break;
        if (!table->rows[i].count)
            add_presets(g, &table->rows[i]);
        hold_finals(g, &table->rows[i]);
    }
    for (bool again = true; again && check_sets(g, true) == 0;) {
        again = false;
        for (table_row *row = table->rows; row < table->rows + table->count; row++) {
            if (has_lost_its_winner(g, row)) {
                hold_finals(g, row);
                again = true;
            }
        }
    }
}

/* ---- The outcome ---- */

static int smallest_first(const void *a, const void *b)
{
    return gt_problem_compare(&((const winner *)a)->problem, &((const winner *)b)->problem);
}

static gt_status gather_winners(ranger *g)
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
        if (!o->complete || row->winner < 0)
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
    int failures = 0;
    for (int status = TRIAL_OK + 1; status < TRIAL_STATUS_COUNT; status++)
        failures += o->tally.statuses[status];
    o->failed = !o->count && failures && tuner_may_go_on(g->tuner, g->end);
    return GT_OK;
}

static gt_status tune(ranger *g)
{
    plan_rows(g);
    for (int i = 0; i < g->table.count; i++)
        add_presets(g, &g->table.rows[i]);
    prefetch_presets(g);
    GT_TRY(run_searches(g));
    fill_table(g);
    GT_TRY(table_choose(&g->table, RANGE_MAX_KERNELS));
    spread_chosen(g);
    hold_all_finals(g);
    return gather_winners(g);
}

gt_status range_tune(adviser *a, const gt_workload_item *range, int item, double end,
                     range_outcome *o)
{
    ranger *g = calloc(1, sizeof *g);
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
