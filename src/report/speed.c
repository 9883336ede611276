/* GFLOP/s against a problem's size, and against its arithmetic intensity: the roofline. */
#include "report/charts.h"

#include "base/numbers.h"
#include "bench/ceilings.h"

#include <stdlib.h>

static int dtype_of(const report_result *r)
{
    return (int)r->problem->fields.dtype;
}

/* The side of the square problem that has as many products. */
static double size_of(const report_result *r)
{
    const gt_problem *p = &r->problem->fields;
    return cbrt(gt_problem_results(p) * (double)p->k);
}

static bool has_speed(const report_result *r)
{
    return !r->is_behind && r->gflops > 0 && size_of(r) > 0;
}

static double peer_gflops(const report_result *r)
{
    return r->gflops / r->speedup;
}

static int by_size(const void *left, const void *right)
{
    const report_result *a = left, *b = right;
    int order = GT_ORDER(size_of(a), size_of(b));
    return order ? order : a->problem->order - b->problem->order;
}

/* Bench repeats our result in each peer's row, and sorting brings those together. */
static bool is_repeat(const report_source *s, const report_result *r)
{
    return r > s->results && r[-1].problem == r->problem && r[-1].gflops == r->gflops;
}

static bool differ_only_in_size(const gt_problem *a, const gt_problem *b)
{
    GT_FOR_FIELDS (field)
        if (!field->is_size && gt_field_get(field, a) != gt_field_get(field, b))
            return false;
    return true;
}

/* Joins a dtype's square problems that differ in nothing but size from the first of them. */
static void join_squares(const plot *p, const report_source *s, int dtype)
{
    const gt_problem *first = NULL;
    for (const report_result *r = s->results; r < s->results + s->count; r++) {
        const gt_problem *q = &r->problem->fields;
        if (!has_speed(r) || q->dtype != dtype || q->m != q->n || q->m != q->k || q->batch != 1 ||
            q->epilogue || (first && !differ_only_in_size(q, first)))
            continue;
        if (!first)
            plot_path_begin(p, "squares", dtype);
        plot_path_step(p, first ? 'L' : 'M', size_of(r), r->gflops);
        first = first ? first : q;
    }
    if (first)
        plot_path_end(p);
}

static void mark_speed(const plot *p, const char *class, int style, const report_result *r,
                       double gflops, const char *with)
{
    plot_mark_begin(p, class, style, size_of(r), gflops);
    html_put(p->page, "%s: %s GFLOP/s with %s", r->problem->name, html_number(gflops).text, with);
    plot_mark_end(p);
}

static void draw_size_legend(html *h, const report_source *s, const bool present[GT_DTYPE_COUNT])
{
    html_put(h, "<ul class='legend'>");
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++)
        if (present[dtype])
            plot_key(h, "mark", dtype, gt_dtype_names[dtype]);
    for (int peer = 0; peer < s->peer_count; peer++)
        plot_key(h, "peer", peer, s->peers[peer]);
    html_put(h, "</ul>\n");
}

static bool draw_sizes(html *h, report_source *s)
{
    bool present[GT_DTYPE_COUNT] = {0};
    range sizes = EMPTY_RANGE, speeds = EMPTY_RANGE;
    for (int i = 0; i < s->count; i++) {
        if (!has_speed(&s->results[i]))
            continue;
        present[dtype_of(&s->results[i])] = true;
        range_add(&sizes, size_of(&s->results[i]));
        range_add(&speeds, s->results[i].gflops);
        range_add(&speeds, peer_gflops(&s->results[i]));
    }
    if (isinf(sizes.low))
        return false;
    qsort(s->results, (size_t)s->count, sizeof *s->results, by_size);
    plot p = {h, axis_of_powers("size: the cube root of m · n · k · batch", sizes, 2),
              axis_of_powers("GFLOP/s", speeds, 10)};
    html_put(h, "<p>A mark for each problem. Lines join the square ones.</p>\n");
    plot_begin(&p, "", "GFLOP/s against the size of each problem");
    for (int peer = 0; peer < s->peer_count; peer++)
        for (const report_result *r = s->results; r < s->results + s->count; r++)
            if (is_compared(r, s->peers[peer]) && has_speed(r))
                mark_speed(&p, "peer", peer, r, peer_gflops(r), r->peer);
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++)
        join_squares(&p, s, dtype);
    for (const report_result *r = s->results; r < s->results + s->count; r++)
        if (has_speed(r) && !is_repeat(s, r))
            mark_speed(&p, "mark", dtype_of(r), r, r->gflops, r->template);
    plot_end(&p);
    draw_size_legend(h, s, present);
    return true;
}

void draw_speed_by_size(html *h, report_source *s)
{
    html_section(h, "", "Speed by size", s->name);
    if (!draw_sizes(h, s))
        html_hint(h, "Time some problems, and pass the results with --bench.", BENCH_COMMAND);
    html_put(h, "</section>\n");
}

typedef struct roofs {
    double gflops[GT_DTYPE_COUNT], gbs;
    range intensities, speeds;
} roofs;

static bool has_roof(const report_result *r)
{
    return r->gflops > 0 && r->intensity > 0 && r->peak_gflops > 0 && r->peak_gbs > 0;
}

/* The plot takes in every result and every ridge, where the slope meets a ceiling. */
static bool find_roofs(const report_source *s, roofs *found)
{
    *found = (roofs){.intensities = EMPTY_RANGE, .speeds = EMPTY_RANGE};
    for (int i = 0; i < s->count; i++) {
        const report_result *r = &s->results[i];
        if (!has_roof(r))
            continue;
        found->gflops[dtype_of(r)] = fmax(found->gflops[dtype_of(r)], r->peak_gflops);
        found->gbs = fmax(found->gbs, r->peak_gbs);
        range_add(&found->intensities, r->intensity);
        range_add(&found->intensities, r->peak_gflops / r->peak_gbs / 2);
        range_add(&found->intensities, r->peak_gflops / r->peak_gbs * 2);
        range_add(&found->speeds, r->gflops);
        range_add(&found->speeds, r->peak_gflops);
    }
    range_add(&found->speeds, found->intensities.low * found->gbs);
    return found->gbs > 0;
}

static void draw_segment(const plot *p, const char *class, int colour, range x, range y)
{
    plot_path_begin(p, class, colour);
    plot_path_step(p, 'M', x.low, y.low);
    plot_path_step(p, 'L', x.high, y.high);
    plot_path_end(p);
}

static void draw_roofs(const plot *p, const roofs *r)
{
    double top = 0, foot = fmax(p->x.span.low * r->gbs, p->y.span.low);
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++) {
        double peak = r->gflops[dtype];
        if (peak > 0)
            draw_segment(p, "roof", dtype,
                         (range){fmax(peak / r->gbs, p->x.span.low), p->x.span.high},
                         (range){peak, peak});
        top = fmax(top, peak);
    }
    draw_segment(p, "slope", -1, (range){foot / r->gbs, top / r->gbs}, (range){foot, top});
}

static void draw_roof_legend(html *h, const roofs *r)
{
    html_put(h, "<ul class='legend'>");
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++) {
        speed_unit unit = html_speed_unit(r->gflops[dtype]);
        if (!(r->gflops[dtype] > 0))
            continue;
        plot_key(h, "mark", dtype, gt_dtype_names[dtype]);
        html_put(h, " <small>%s %s</small>", html_speed(r->gflops[dtype], unit).text, unit.name);
    }
    html_put(h, "<li><i class='slope'></i>memory <small>%s GB/s</small></ul>\n",
             html_number(r->gbs).text);
}

static void draw_under_roofs(html *h, const report_source *s, const roofs *found)
{
    plot p = {h, axis_of_powers("arithmetic intensity: flop a byte", found->intensities, 10),
              axis_of_powers("GFLOP/s", found->speeds, 10)};
    html_put(h, "<p>Memory limits a problem under the slope, and arithmetic under its dtype’s "
                "ceiling.</p>\n");
    plot_begin(&p, "", "GFLOP/s against arithmetic intensity, under the ceilings of the device");
    draw_roofs(&p, found);
    for (const report_result *r = s->results; r < s->results + s->count; r++) {
        if (!has_roof(r) || is_repeat(s, r))
            continue;
        /* For a file without the column. */
        double roof = roofline_gflops(r->intensity, r->peak_gflops, r->peak_gbs);
        plot_mark_begin(&p, "mark", dtype_of(r), r->intensity, r->gflops);
        html_put(h, "%s: %s GFLOP/s at %s flop a byte, %.0f%% of its roofline", r->problem->name,
                 html_number(r->gflops).text, html_number(r->intensity).text,
                 100 * (isnan(r->roofline) ? r->gflops / roof : r->roofline));
        plot_mark_end(&p);
    }
    plot_end(&p);
    draw_roof_legend(h, found);
}

void draw_roofline(html *h, const report_source *s)
{
    roofs found;
    html_section(h, "", "Roofline", s ? s->name : NULL);
    if (s && find_roofs(s, &found))
        draw_under_roofs(h, s, &found);
    else
        html_hint(h, "Measure the device’s ceilings, then pass new results with --bench.",
                  "gemm-tune devices --measure\n" BENCH_COMMAND);
    html_put(h, "</section>\n");
}
