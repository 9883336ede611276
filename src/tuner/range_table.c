#include "tuner/range_table.h"

#include "base/numbers.h"
#include "runtime/candidates.h"
#include "tuner/gemm_kind.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Gaps between rows, on the scale of position(): one too narrow to split, and too wide to leave. */
static const double NARROW_GAP = 0.16, WIDE_GAP = 1.3;
/* Up to here a part-filled tile is a large share of the work, so the worst case gets a row too. */
enum { LAST_EDGE = 1024 };
/* A time that was not measured may well be worse than it looks. */
static const double DOUBT = 1.04;
/* Losing to the vendor counts this many times more; a kernel must gain this much on average. */
static const double LOSS_WEIGHT = 4, LEAST_GAIN = 3e-4, UNCOVERED_COST = 20;

/* ---- Sizes ---- */

/* Mostly logarithmic, but tiny sizes all fit one tile, and large ones differ by their waves. */
static double position(gt_range range, int64_t size)
{
    return log((double)size + 16) + 2 * (double)size / (double)gt_max(range.to, 8192);
}

/* A size near the middle of a span, on a multiple of as large a tile as there is. */
static int64_t round_size(gt_range range, int64_t step, int64_t low, int64_t high)
{
    double wanted = (position(range, low) + position(range, high)) / 2;
    double slack = fmin((position(range, high) - position(range, low)) / 5, 0.2);
    int64_t size = low;
    for (int64_t above = high; above - size > 1;) {
        int64_t middle = size + (above - size) / 2;
        *(position(range, middle) <= wanted ? &size : &above) = middle;
    }
    for (int64_t tile = 1024; tile > 1; tile /= 2) {
        int64_t rounded = (size + tile / 2) / tile * tile;
        if (rounded > low && rounded < high && fabs(position(range, rounded) - wanted) <= slack)
            return rounded;
    }
    return gt_min(gt_max(size / step * step, low + step), high);
}

static const table_row *row_above(const range_table *t, const table_row *row, bool only_settled)
{
    const table_row *next = NULL;
    for (const table_row *r = t->rows; r < t->rows + t->count; r++)
        if (r->size > row->size && (!only_settled || r->is_settled) &&
            (!next || r->size < next->size))
            next = r;
    return next;
}

static double gap_between(const range_table *t, const table_row *low, const table_row *high)
{
    return position(t->range, high->size) - position(t->range, low->size);
}

/* Rows are denser where the winner changes, and where the vendor is close. */
static double need_between(const range_table *t, const table_row *low, const table_row *high)
{
    bool changes = low->winner >= 0 && high->winner >= 0 && low->winner != high->winner;
    return gap_between(t, low, high) * (changes ? 1.5 : 1) *
           (low->is_close || high->is_close ? 1.5 : 1);
}

static int64_t next_size(const range_table *t)
{
    const table_row *low = NULL, *high = NULL;
    double most = NARROW_GAP;
    int64_t step = gt_range_step(t->range, &t->problem);
    if (is_end_row(t->count))
        return t->count == 0 ? t->range.to : t->range.from * (t->range.from < t->range.to);
    for (const table_row *row = t->rows; row < t->rows + t->count; row++) {
        const table_row *next = row_above(t, row, false);
        if (next && next->size - row->size > step && need_between(t, row, next) > most) {
            most = need_between(t, row, next);
            low = row;
            high = next;
        }
    }
    if (!low)
        return 0;
    bool ends_a_tile =
        low->size <= LAST_EDGE && (low->size % 64 == 0 || low->size == 16 || low->size == 32);
    if (ends_a_tile && gap_between(t, low, high) < 4 * NARROW_GAP)
        return low->size + step;
    return round_size(t->range, step, low->size, high->size);
}

table_row *table_add_row(range_table *t)
{
    int64_t size = t->count < MAX_SIZES ? next_size(t) : 0;
    table_row *row = &t->rows[t->count];
    if (!size || gt_range_problem(t->range, &t->problem, size, &row->problem) != GT_OK)
        return NULL;
    timed_inputs(&row->problem, t->device, &row->inputs);
    row->size = size;
    row->winner = -1;
    t->count++;
    return row;
}

bool table_is_covered(const range_table *t)
{
    for (const table_row *row = t->rows; row < t->rows + t->count; row++) {
        const table_row *next = row_above(t, row, true);
        if (!row->is_settled ? is_end_row((int)(row - t->rows))
                             : next && gap_between(t, row, next) > WIDE_GAP)
            return false;
    }
    return t->count > 0;
}

/* ---- Cells ---- */

void table_add_candidate(range_table *t, const gt_config *config)
{
    gt_config_add(t->candidates, &t->candidate_count, MAX_CANDIDATES, config);
}

/* Its number, or -1 if it is new and may not or cannot be added. */
static int find_set(range_table *t, const gt_recipe *recipe, bool may_add)
{
    kernel_set set = {.hash = gt_recipe_hash(recipe), .count = recipe->launch_count};
    for (int i = 0; i < t->set_count; i++)
        if (gt_hash_equal(t->sets[i].hash, set.hash))
            return i;
    if (!may_add || t->set_count == MAX_KERNEL_SETS)
        return -1;
    for (int i = 0; i < set.count; i++)
        set.launches[i] = gt_recipe_kernel_hash(recipe, i);
    t->sets[t->set_count] = set;
    return t->set_count++;
}

/* With no estimate a config is taken to be quick, so that it gets measured. */
static double estimate_seconds(const table_row *row, int64_t estimate)
{
    return gt_estimate_seconds(estimate, (double)row->size * 1e-9);
}

/* A new one must have that set, unless that is -1. */
static table_cell *add_cell(range_table *t, table_row *row, const gt_config *config, int only_set)
{
    gt_recipe recipe;
    for (int i = 0; i < row->count; i++)
        if (gt_config_equal(&row->cells[i].config, config))
            return &row->cells[i];
    if (row->count == MAX_CELLS || gt_recipe_make(config, &row->inputs, &recipe) != GT_OK)
        return NULL;
    int set = find_set(t, &recipe, only_set < 0);
    if (set < 0 || (only_set >= 0 && set != only_set))
        return NULL;
    row->cells[row->count] = (table_cell){*config, set, estimate_seconds(row, recipe.estimate), 0};
    return &row->cells[row->count++];
}

table_cell *table_add_cell(range_table *t, table_row *row, const gt_config *config)
{
    return add_cell(t, row, config, -1);
}

void table_add_neighbours(range_table *t, table_row *row, const table_cell *cell, int except)
{
    const gt_template *template = cell->config.template;
    /* The last cells are kept for the candidates. */
    for (int i = 0; t->refines && i < template->param_count && row->count < MAX_CELLS * 3 / 4;
         i++) {
        const gt_param *param = &template->params[i];
        int at = gt_param_index(param, cell->config.params[i]);
        for (int next = at - 1;
             i != except && !gt_param_is_in_source(template, i) && next <= at + 1; next += 2) {
            gt_config config = cell->config;
            config.params[i] = param->values[gt_min(gt_max(next, 0), param->count - 1)];
            add_cell(t, row, &config, cell->set);
        }
    }
}

/* Each candidate as it is, and refined for this size. That is done as for a preset, and so more
 * boldly than selection refines an entry, since the result is timed. */
void table_fill_row(range_table *t, table_row *row)
{
    while (row->candidates_seen < t->candidate_count) {
        const gt_config *config = &t->candidates[row->candidates_seen++];
        gt_candidates adapted;
        gt_candidates_start(&adapted, &row->inputs);
        table_add_cell(t, row, config);
        gt_candidates_add(&adapted, (gt_candidate){.choice = {*config}, .keeps_kernel = true});
        gt_candidates_refine(&adapted);
        if (t->refines && adapted.count)
            table_add_cell(t, row, &adapted.order[0]->choice.config);
    }
}

void table_estimate(table_row *row)
{
    for (table_cell *c = row->cells; c < row->cells + row->count; c++)
        c->estimate =
            estimate_seconds(row, gt_max(gt_config_estimate(&c->config, &row->inputs), 1));
}

static bool is_measured(const table_cell *cell)
{
    return cell->seconds > 0 && isfinite(cell->seconds);
}

/* How the fastest of some cells, in the nearest row that has any measured, differs from its
 * estimate. It starts zeroed. */
typedef struct correction {
    double distance, seconds, ratio;
} correction;

static void consider(correction *c, const table_cell *cell, double distance)
{
    if (c->ratio == 0 || distance < c->distance ||
        (distance == c->distance && cell->seconds < c->seconds))
        *c = (correction){distance, cell->seconds, cell->seconds / cell->estimate};
}

/* Gives each template that it is asked for a place of its own in a list that ends with NULL. */
static int place_of(const gt_template **list, const gt_template *template)
{
    int at = 0;
    while (list[at] && list[at] != template)
        at++;
    list[at] = template;
    return at;
}

void table_predict(const range_table *t, const table_row *row, double *seconds)
{
    correction of_sets[MAX_KERNEL_SETS] = {0}, of_templates[GT_MAX_TEMPLATES] = {0}, of_all = {0};
    const gt_template *templates[GT_MAX_TEMPLATES + 1] = {NULL};
    for (const table_row *r = t->rows; r < t->rows + t->count; r++) {
        double distance = fabs(gap_between(t, r, row));
        for (const table_cell *c = r->cells; c < r->cells + r->count; c++) {
            if (!is_measured(c))
                continue;
            if (distance < WIDE_GAP)
                consider(&of_sets[c->set], c, distance);
            consider(&of_templates[place_of(templates, c->config.template)], c, distance);
            consider(&of_all, c, distance);
        }
    }
    for (int i = 0; i < row->count; i++) {
        const table_cell *c = &row->cells[i];
        double ratio = of_sets[c->set].ratio;
        if (ratio == 0)
            ratio = of_templates[place_of(templates, c->config.template)].ratio;
        if (ratio == 0)
            ratio = of_all.ratio == 0 ? 1 : of_all.ratio / TEMPLATE_DOUBT;
        seconds[i] = c->seconds > 0 ? c->seconds : c->estimate * ratio * DOUBT;
        if (table_cell_has_failed(t, c))
            seconds[i] = INFINITY;
    }
}

table_cell *table_take_fastest(table_row *row, double *seconds, double *taken)
{
    int best = fastest_of(seconds, row->count);
    if (!row->count || isinf(seconds[best]))
        return NULL;
    *taken = seconds[best];
    seconds[best] = INFINITY;
    return &row->cells[best];
}

table_cell *table_fastest_measured(const range_table *table, table_row *row, bool only_chosen)
{
    table_cell *best = NULL;
    for (table_cell *c = row->cells; c < row->cells + row->count; c++)
        if (is_measured(c) && !table_cell_has_failed(table, c) &&
            (!only_chosen || table->sets[c->set].chosen) && (!best || c->seconds < best->seconds))
            best = c;
    return best;
}

/* ---- Choosing ---- */

int table_kernel_count(const range_table *t)
{
    gt_hash seen[MAX_KERNEL_SETS * GT_MAX_LAUNCHES];
    int count = 0;
    for (const kernel_set *set = t->sets; set < t->sets + t->set_count; set++)
        for (int i = 0; set->chosen && i < set->count; i++)
            gt_hash_add(seen, &count, GT_COUNT(seen), set->launches[i]);
    return count;
}

/* What it costs to run each row with each set. */
typedef double cost_row[MAX_KERNEL_SETS];

static void fill_costs(const range_table *t, const table_row *row, cost_row costs, bool *measured)
{
    double seconds[MAX_CELLS], best = INFINITY;
    table_predict(t, row, seconds);
    for (int i = 0; i < row->count; i++)
        best = fmin(best, seconds[i]);
    for (int i = 0; i < t->set_count; i++)
        costs[i] = UNCOVERED_COST;
    for (int i = 0; i < row->count; i++) {
        const table_cell *c = &row->cells[i];
        double loss = row->vendor_seconds > 0 ? log(seconds[i] / row->vendor_seconds) : 0;
        if (isfinite(seconds[i]))
            costs[c->set] =
                fmin(costs[c->set], log(seconds[i] / best) + LOSS_WEIGHT * fmax(loss, 0));
        measured[c->set] = measured[c->set] || is_measured(c);
    }
}

/* Adds the set that gains the most, if any gains enough. */
static bool choose_one(range_table *t, cost_row *costs, const bool *measured, int most_kernels)
{
    double now[MAX_SIZES], most = LEAST_GAIN * t->count;
    int best = -1;
    for (int row = 0; row < t->count; row++) {
        now[row] = UNCOVERED_COST;
        for (int i = 0; i < t->set_count; i++)
            now[row] = t->sets[i].chosen ? fmin(now[row], costs[row][i]) : now[row];
    }
    for (int i = 0; i < t->set_count; i++) {
        double gain = 0;
        for (int row = 0; measured[i] && row < t->count; row++)
            gain += fmax(now[row] - costs[row][i], 0);
        if (gain <= most)
            continue;
        t->sets[i].chosen = true;
        if (table_kernel_count(t) <= most_kernels) {
            most = gain;
            best = i;
        }
        t->sets[i].chosen = false;
    }
    if (best >= 0)
        t->sets[best].chosen = true;
    return best >= 0;
}

gt_status table_choose(range_table *t, int most_kernels)
{
    cost_row *costs = calloc(MAX_SIZES, sizeof *costs);
    bool measured[MAX_KERNEL_SETS] = {0};
    if (!costs)
        return GT_NO_MEMORY;
    for (int i = 0; i < t->set_count; i++)
        t->sets[i].chosen = false;
    for (int i = 0; i < t->count; i++)
        fill_costs(t, &t->rows[i], costs[i], measured);
    while (choose_one(t, costs, measured, most_kernels))
        continue;
    /* The first choices were compromises, which the later ones may have made needless. */
    for (int i = 0; i < t->set_count; i++) {
        if (!t->sets[i].chosen)
            continue;
        t->sets[i].chosen = false;
        while (choose_one(t, costs, measured, most_kernels))
            continue;
    }
    free(costs);
    return GT_OK;
}
