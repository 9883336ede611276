/* Heat maps: the best speed at each pair of values of two parameters. */
#include "report/factors.h"

#include <stdlib.h>
#include <string.h>

enum { ROOMY_ROWS = 8 };

/* Where each of page.css's shades begins, in percent of the fastest. A search spends most trials
 * near the top. */
static const int shades[] = {0, 20, 35, 50, 60, 70, 80, 90, 95, 98};

static int shade_of(double share)
{
    int shade = GT_COUNT(shades) - 1;
    while (shade && 100 * share < shades[shade])
        shade--;
    return shade;
}

static bool is_asked_for(const report *r, const report_trial *t)
{
    return (!*r->templates || gt_find_word(r->templates, t->template) >= 0) &&
           factors_allow(r->sets, t);
}

static int by_problem_and_template(const report_trial *a, const report_trial *b)
{
    int order = trials_by_problem(a, b);
    return order ? order : strcmp(a->template, b->template);
}

/* Keeps the groups in which something passed and some parameter took two values. */
static int keep_drawable(trial_group *groups, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!groups[i].trials->cause && factors_vary(&groups[i]))
            groups[kept++] = groups[i];
    return kept;
}

typedef struct heat_cell {
    const report_trial *best;
    int trials;
} heat_cell;

static void draw_cell(html *h, heat_cell cell, const report_trial *top, speed_unit unit)
{
    const report_trial *t = cell.best;
    if (!t)
        html_put(h, "<td class='untried'>");
    else if (t->cause)
        html_put(h, "<td class='failed' title='%s: %s'>×", t->cause, t->detail);
    else
        html_put(h, "<td class='h%d%s' title='the best of %d: %s'>%s",
                 shade_of(t->gflops / top->gflops), t == top ? " top" : "", cell.trials, t->params,
                 html_speed(t->gflops, unit).text);
}

/* With no factor for the rows, there is one row. */
static void draw_table(html *h, const trial_group *g, const factor *rows, const factor *columns)
{
    heat_cell cells[MAX_LEVELS][MAX_LEVELS] = {0};
    speed_unit unit = trial_speed_unit(g->trials);
    for (const report_trial *t = g->trials; t < g->trials + g->count; t++) {
        int row = rows->count ? factor_level(rows, t) : 0, column = factor_level(columns, t);
        if (row >= 0 && column >= 0 && !cells[row][column].trials++)
            cells[row][column].best = t;
    }
    html_put(h,
             "<div class='scroll'><table class='heat%s'><tr><th><th colspan='%d' class='name'>%s\n",
             rows->count > ROOMY_ROWS ? " long" : "", columns->count, columns->name);
    html_put(h, "<tr><th class='name'>%s", rows->name);
    for (int column = 0; column < columns->count; column++)
        html_put(h, "<th>%.0f", (double)columns->levels[column]);
    for (int row = 0; row == 0 || row < rows->count; row++) {
        html_put(h, "\n<tr><th>");
        if (rows->count)
            html_put(h, "%.0f", (double)rows->levels[row]);
        for (int column = 0; column < columns->count; column++)
            draw_cell(h, cells[row][column], g->trials, unit);
    }
    html_put(h, "\n</table></div>\n");
}

static void draw_panel(html *h, const trial_group *g, const char *const *sets)
{
    factor chosen[2];
    int count = factors_choose(g, sets, chosen);
    html_put(h, "<figure><h3>%s</h3><p>%s, in %s, from %s trials</p>\n", g->trials->problem->name,
             g->trials->template, trial_speed_unit(g->trials).name, html_round(g->count).text);
    /* A page has more room downwards. */
    int down = count < 2 || chosen[1].count > chosen[0].count;
    draw_table(h, g, &chosen[down], &chosen[!down]);
    for (int i = 0; i < count; i++)
        if (chosen[i].cut)
            html_put(h, "<p>Only the %d fastest values of %s.</p>\n", MAX_LEVELS, chosen[i].name);
    html_put(h, "</figure>\n");
}

static void draw_legend(html *h)
{
    html_put(h,
             "<p>The two parameters that matter most for each problem and template. A cell holds "
             "the fastest trial with its values.</p>\n<ul class='legend'><li class='ramp'>");
    for (int shade = 0; shade < GT_COUNT(shades); shade++)
        html_put(h, "<i class='h%d'>%d</i>", shade, shades[shade]);
    html_put(
        h, "%% of the fastest<li><i class='untried'></i>not tried<li><i class='failed'>×</i>failed"
           "</ul>\n");
}

gt_status draw_heat_maps(html *h, report *r)
{
    trial_group *groups;
    int count;
    GT_TRY(group_trials(r, (grouping){is_asked_for, by_problem_and_template, trials_by_speed},
                        &groups, &count));
    gallery panels = {.page = h, .count = keep_drawable(groups, count)};
    html_section(h, "wide", "Heat maps", NULL);
    if (panels.count) {
        draw_legend(h);
        for (int i = 0; html_gallery_next(&panels); i++)
            draw_panel(h, &groups[i], r->sets);
    } else {
        html_hint(h, "Try several configs of one template, and pass the trials with --log.",
                  "gemm-tune bench --sweep --template wpt --format csv > trials.csv");
    }
    html_put(h, "</section>\n");
    free(groups);
    if (!count && (*r->templates || *r->sets))
        return GT_INVALID(
            "--template and --set choose among the trials of a --log, and none matches");
    return GT_OK;
}
