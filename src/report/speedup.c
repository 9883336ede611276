/* Speed-up by problem: bars that grow from 1×, with half and double equally long. */
#include "report/charts.h"

#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>

/* Past this many problems, only the ends of the list are named until it is unfolded. */
enum { MAX_LISTED = 16, LISTED_AT_EACH_END = 5 };

/* Past this many, the bars of the overview touch. */
enum { MAX_SPACED = 120 };

bool is_compared(const report_result *r, const char *peer)
{
    return r->peer == peer && r->speedup > 0;
}

static bool is_loss(double speedup)
{
    return speedup < 1;
}

comparison compare_with_peer(const report_source *s, const char *peer)
{
    comparison c = {.speedups = EMPTY_RANGE};
    gt_mean mean = {0};
    for (const report_result *r = s->results; r < s->results + s->count; r++) {
        c.missing += r->peer == peer && !is_compared(r, peer);
        if (!is_compared(r, peer))
            continue;
        c.compared++;
        c.faster += r->speedup > 1;
        c.slower += is_loss(r->speedup);
        gt_mean_add(&mean, r->speedup);
        range_add(&c.speedups, r->speedup);
    }
    c.mean = gt_mean_of(mean);
    return c;
}

/* This peer's results come first, from the largest gain to the largest loss. */
static int by_speedup(const void *left, const void *right, void *peer)
{
    const report_result *a = left, *b = right;
    int order =
        GT_ORDER(is_compared(b, peer) ? b->speedup : 0, is_compared(a, peer) ? a->speedup : 0);
    return order ? order : a->problem->order - b->problem->order;
}

const char *gain_or_loss(double speedup)
{
    return is_loss(speedup) ? "loss" : "gain";
}

static void draw_overview(html *h, const report_result *results, const comparison *c)
{
    plot p = {
        h,
        {.title = "problems, from the largest gain to the largest loss", .span = {0, c->compared}},
        axis_of_ratios("speed-up", c->speedups)};
    double one = plot_y(&p, 1), mean = plot_y(&p, c->mean), pitch = 100.0 / c->compared;
    bool dense = c->compared > MAX_SPACED;
    double width = dense ? pitch : 0.76 * pitch;
    plot_begin(&p, dense ? "overview dense" : "overview", "The speed-up of every problem");
    for (int i = 0; i < c->compared; i++) {
        double y = plot_y(&p, results[i].speedup);
        html_put(h,
                 "<rect class='%s' x='%.3f%%' width='%.3f%%' y='%.2f%%' height='%.2f%%'>"
                 "<title>%s: %s</title></rect>\n",
                 gain_or_loss(results[i].speedup), (i + 0.5) * pitch - width / 2, width,
                 fmin(y, one), fabs(y - one), results[i].problem->name,
                 html_ratio(results[i].speedup).text);
    }
    html_put(h,
             "<line class='one' x2='100%%' y1='%.2f%%' y2='%.2f%%'/>"
             "<line class='mean' x2='100%%' y1='%.2f%%' y2='%.2f%%'/>\n",
             one, one, mean, mean);
    plot_end(&p);
}

static void draw_bars(html *h, const report_result *results, int count, const axis *a,
                      const comparison *c)
{
    double one = axis_place(a, 1), mean = axis_place(a, c->mean);
    for (const report_result *r = results; r < results + count; r++) {
        double x = axis_place(a, r->speedup);
        html_put(h,
                 "<span title='%s: %s GFLOP/s'>%s</span><svg>"
                 "<rect class='%s' x='%.2f%%' width='%.2f%%' " HTML_BAR "/>"
                 "<line class='one' x1='%.2f%%' x2='%.2f%%' y2='100%%'/>"
                 "<line class='mean' x1='%.2f%%' x2='%.2f%%' y2='100%%'/></svg>"
                 "<b class='%s'>%s</b>\n",
                 r->template, html_number(r->gflops).text, r->problem->name,
                 gain_or_loss(r->speedup), fmin(x, one), fabs(x - one), one, one, mean, mean,
                 gain_or_loss(r->speedup), html_ratio(r->speedup).text);
    }
}

static void draw_list(html *h, const report_result *results, const comparison *c, bool whole)
{
    axis a = axis_of_ratios("", c->speedups);
    html_put(h, "<div class='bars'>\n");
    draw_bars(h, results, whole ? c->compared : LISTED_AT_EACH_END, &a, c);
    if (!whole) {
        html_put(h, "<i>%s between</i>\n", html_round(c->compared - 2 * LISTED_AT_EACH_END).text);
        draw_bars(h, results + c->compared - LISTED_AT_EACH_END, LISTED_AT_EACH_END, &a, c);
    }
    html_put(h, "<svg class='scale'>");
    for (int i = 0; i < a.count; i++)
        html_put(h, "<text x='%.2f%%' y='15'>%s%s</text>", axis_place(&a, a.ticks[i]),
                 html_round(a.ticks[i]).text, a.suffix);
    html_put(h, "</svg></div>\n");
}

static void draw_comparison(html *h, const report_result *results, const comparison *c)
{
    html_put(
        h,
        "<ul class='legend'><li><i class='gain'></i>faster on %s<li><i class='loss'></i>slower "
        "on %s<li><i class='mean'></i>geometric mean %s</ul>\n",
        html_round(c->faster).text, html_round(c->slower).text, html_ratio(c->mean).text);
    if (c->compared <= MAX_LISTED) {
        draw_list(h, results, c, true);
        return;
    }
    html_put(h, "<div class='pair'>\n");
    draw_overview(h, results, c);
    draw_list(h, results, c, false);
    html_put(h, "</div><details><summary>All %s problems</summary>\n",
             html_round(c->compared).text);
    draw_list(h, results, c, true);
    html_put(h, "</details>\n");
}

void draw_speedups(html *h, report_source *s, const char *peer)
{
    if (!s) {
        html_section(h, "wide", "Speed-up by problem", NULL);
        html_hint(h, "Time a peer, and pass the results with --bench.",
                  "gemm-tune bench --against cublas --format csv > results.csv");
        html_put(h, "</section>\n");
        return;
    }
    comparison c = compare_with_peer(s, peer);
    html_section_on(h, "wide", "Speed-up over ", peer, s->name);
    html_put(h, "<p>Its time divided by ours, on %s problem%s.", html_round(c.compared).text,
             gt_plural(c.compared));
    if (c.missing)
        html_put(h, " Left out: %s that it has no result for.", html_round(c.missing).text);
    html_put(h, "</p>\n");
    qsort_r(s->results, (size_t)s->count, sizeof *s->results, by_speedup, (void *)peer);
    if (c.compared)
        draw_comparison(h, s->results, &c);
    html_put(h, "</section>\n");
}
