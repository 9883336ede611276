/* The search at work: each trial's speed, and the best so far, against time. */
#include "report/charts.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>

static const char SINCE[] = "seconds since the first result";

static bool is_timed(const report *r, const report_trial *t)
{
    (void)r;
    return !t->cause && !isnan(t->elapsed);
}

static int by_time(const report_trial *a, const report_trial *b)
{
    return GT_ORDER(a->elapsed, b->elapsed);
}

static double seconds_at(const trial_group *g, int index)
{
    return g->trials[index].elapsed - g->trials[0].elapsed;
}

static int best_of(const trial_group *g)
{
    int best = 0;
    for (int i = 1; i < g->count; i++)
        best = trials_by_speed(&g->trials[i], &g->trials[best]) < 0 ? i : best;
    return best;
}

static void draw_steps(const plot *p, const trial_group *g, double scale)
{
    double best = g->trials[0].gflops;
    plot_path_begin(p, "best", -1);
    plot_path_step(p, 'M', 0, best * scale);
    for (int i = 1; i < g->count; i++) {
        if (g->trials[i].gflops <= best)
            continue;
        plot_path_step(p, 'L', seconds_at(g, i), best * scale);
        best = g->trials[i].gflops;
        plot_path_step(p, 'L', seconds_at(g, i), best * scale);
    }
    plot_path_step(p, 'L', seconds_at(g, g->count - 1), best * scale);
    plot_path_end(p);
}

/* A dot that would hide behind another is left out, which bounds the size of the page. */
static void draw_dots(const plot *p, const trial_group *g, double scale)
{
    bool taken[101][101] = {0};
    plot_path_begin(p, "dots", -1);
    for (int i = 0; i < g->count; i++) {
        double x = seconds_at(g, i), y = g->trials[i].gflops * scale;
        bool *spot = &taken[lround(plot_x(p, x))][lround(plot_y(p, y))];
        if (!*spot) {
            plot_path_step(p, 'M', x, y);
            html_put(p->page, "h.1");
        }
        *spot = true;
    }
    plot_path_end(p);
}

static void draw_panel(html *h, const trial_group *g)
{
    int at = best_of(g);
    const report_trial *best = &g->trials[at];
    speed_unit unit = trial_speed_unit(best);
    plot p = {h, axis_from_zero(SINCE, seconds_at(g, g->count - 1)),
              axis_from_zero(unit.name, best->gflops / unit.gflops)};
    html_put(h, "<figure><h3>%s</h3><p>From %s to %s %s in %s s, over %s trial%s</p>\n",
             best->problem->name, html_speed(g->trials[0].gflops, unit).text,
             html_speed(best->gflops, unit).text, unit.name, html_round(seconds_at(g, at)).text,
             html_round(g->count).text, gt_plural(g->count));
    plot_begin(&p, "small", "The speed of each trial, and the best so far, against time");
    draw_dots(&p, g, 1 / unit.gflops);
    draw_steps(&p, g, 1 / unit.gflops);
    plot_mark_begin(&p, "winner", 0, seconds_at(g, at), best->gflops / unit.gflops);
    html_put(h, "%s %s", best->template, best->params);
    plot_mark_end(&p);
    plot_end(&p);
    html_put(h, "</figure>\n");
}

/* The search has most to show where it gained most. */
static int by_gain(const void *left, const void *right)
{
    const trial_group *a = left, *b = right;
    int order = GT_ORDER(b->trials[best_of(b)].gflops / b->trials->gflops,
                         a->trials[best_of(a)].gflops / a->trials->gflops);
    return order ? order : GT_ORDER(a->trials, b->trials);
}

gt_status draw_best_so_far(html *h, report *r)
{
    trial_group *groups;
    gallery panels = {.page = h};
    GT_TRY(
        group_trials(r, (grouping){is_timed, trials_by_problem, by_time}, &groups, &panels.count));
    qsort(groups, (size_t)panels.count, sizeof *groups, by_gain);
    html_section(h, "wide", "Best so far", NULL);
    if (panels.count) {
        html_put(h,
                 "<p>How the search went, beginning with the problems where it gained most.</p>\n"
                 "<ul class='legend'><li><i class='dots'></i>a trial that passed<li><i "
                 "class='best'></i>the best so far</ul>\n");
        for (int i = 0; html_gallery_next(&panels); i++)
            draw_panel(h, &groups[i]);
    } else {
        html_hint(h, "Log a tuning run in which some trial passes, and pass the log with --log.",
                  LOG_COMMAND);
    }
    html_put(h, "</section>\n");
    free(groups);
    return GT_OK;
}
