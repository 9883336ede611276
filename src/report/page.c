/* The page: its head, the figures at the top, the charts' order, and the profiles' entries. */
#include "report/charts.h"

#include "base/embedded.h"
#include "base/text.h"

#include <stdlib.h>

static void draw_head(html *h)
{
    html_put(h, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
                "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv='Content-Security-Policy' "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                "<title>gemm-tune report</title>\n<style>\n");
    fputs((const char *)gt_files_find(gt_embedded_tool, "page.css")->data, h->stream);
    html_put(h, "</style></head><body>\n");
}

static void draw_title(html *h, const report *r)
{
    html_put(h, "<header><h1>gemm-tune report</h1><p>");
    for (int i = 0; i < r->source_count; i++) {
        int first = 0;
        while (r->sources[first].device != r->sources[i].device)
            first++;
        if (r->sources[i].device && first == i)
            html_put(h, "<b>%s</b> ", r->sources[i].device);
    }
    for (int i = 0; i < r->source_count + r->log_count; i++)
        html_put(h, "<span>%s</span> ",
                 i < r->source_count ? r->sources[i].name : r->logs[i - r->source_count]);
    html_put(h, "</p></header>\n");
}

static void draw_peer_figures(html *h, const report_source *s)
{
    for (int i = 0; i < s->peer_count; i++) {
        comparison c = compare_with_peer(s, s->peers[i]);
        if (c.compared)
            html_put(h,
                     "<div><dt>Speed-up over %s<dd><b class='%s'>%s</b>geometric mean of %s "
                     "problem%s</div>\n",
                     s->peers[i], gain_or_loss(c.mean), html_ratio(c.mean).text,
                     html_round(c.compared).text, gt_plural(c.compared));
    }
}

static const report_result *fastest(const report_source *s, const report_result *top)
{
    for (int i = 0; i < s->count; i++)
        if (!s->results[i].is_behind && s->results[i].gflops > (top ? top->gflops : 0))
            top = &s->results[i];
    return top;
}

static int count_profiles(const report *r)
{
    int count = 0;
    for (int i = 0; i < r->source_count; i++)
        count += r->sources[i].device != NULL;
    return count;
}

static bool has_bench(const report *r)
{
    return count_profiles(r) < r->source_count;
}

/* Bench's results give the speeds if there are any, and otherwise the profiles do. */
static bool gives_speeds(const report *r, const report_source *source)
{
    return !source->device || !has_bench(r);
}

static void draw_top_speed(html *h, const report *r, const report_source *best_trials)
{
    const report_result *top = fastest(best_trials, NULL);
    for (int i = 0; i < r->source_count; i++)
        if (gives_speeds(r, &r->sources[i]))
            top = fastest(&r->sources[i], top);
    if (!top)
        return;
    speed_unit unit = html_speed_unit(top->gflops);
    html_put(h, "<div><dt>Top speed<dd><b>%s <small>%s</small></b>%s</div>\n",
             html_speed(top->gflops, unit).text, unit.name, top->problem->name);
}

static void draw_counts(html *h, const report *r)
{
    int entries = 0, profiles = count_profiles(r);
    for (int i = 0; i < r->source_count; i++)
        entries += r->sources[i].device ? r->sources[i].count : 0;
    if (r->log_count)
        html_put(h, "<div><dt>Trials<dd><b>%s</b>%s failed</div>\n",
                 html_round(r->trial_count).text,
                 r->failed_count ? html_round(r->failed_count).text : "none");
    if (profiles)
        html_put(h, "<div><dt>Entries<dd><b>%s</b>in %d profile%s</div>\n",
                 html_round(entries).text, profiles, gt_plural(profiles));
}

static int by_problem(const void *a, const void *b)
{
    return gt_problem_compare(&((const report_result *)a)->problem->fields,
                              &((const report_result *)b)->problem->fields);
}

static void draw_entries(html *h, const report_source *s)
{
    /* Drawing has put them in another order. */
    if (s->count)
        qsort(s->results, (size_t)s->count, sizeof *s->results, by_problem);
    html_section_on(h, "wide", "Entries for ", s->device, s->name);
    int problems = 0;
    for (int i = 0; i < s->count; i++)
        problems += !s->results[i].is_behind;
    html_put(h, "<p>%s problem%s, as timed while tuning.", html_round(problems).text,
             gt_plural(problems));
    if (s->passed_over)
        html_put(h, " Left out: %s that could not be read.", html_round(s->passed_over).text);
    html_put(h, "</p>\n<div class='scroll tall' tabindex='0'><table class='entries'><thead><tr>"
                "<th>problem<th class='number'>µs<th class='number'>GFLOP/s<th "
                "class='number'>trials<th>template<th>params<tbody>\n");
    for (int i = 0; i < s->count; i++) {
        const report_result *e = &s->results[i];
        html_put(h,
                 "<tr><td class='problem'>%s<td class='number'>%s<td class='number'>%s<td "
                 "class='number'>%s<td>%s<td class='params'>%s\n",
                 e->problem->name, html_number(e->us).text, html_number(e->gflops).text,
                 html_round(e->trials).text, e->template, e->params);
    }
    html_put(h, "</table></div></section>\n");
}

static void draw_profiles(html *h, const report *r)
{
    for (int i = 0; i < r->source_count; i++)
        if (r->sources[i].device)
            draw_entries(h, &r->sources[i]);
    if (count_profiles(r))
        return;
    html_section(h, "wide", "Entries", NULL);
    html_hint(h, "Tune into a profile, and pass it with --profile.",
              "gemm-tune --profile tuned.yaml");
    html_put(h, "</section>\n");
}

static bool is_passed_gemm(const report *r, const report_trial *t)
{
    (void)r;
    return !t->cause && !t->problem->sizes;
}

static gt_status add_best_trials(report *r, report_source *s)
{
    trial_group *groups;
    int count;
    GT_TRY(group_trials(r, (grouping){is_passed_gemm, trials_by_problem, trials_by_speed}, &groups,
                        &count));
    gt_status status = GT_OK;
    for (int i = 0; i < count && status == GT_OK; i++) {
        const report_trial *t = groups[i].trials;
        status = report_add_result(s, &(report_result){.problem = t->problem,
                                                       .template = t->template,
                                                       .params = t->params,
                                                       .peer = "",
                                                       .gflops = t->gflops,
                                                       .speedup = NAN});
    }
    free(groups);
    return status;
}

static void draw_results(html *h, report *r, report_source *best_trials)
{
    int peers = 0;
    for (int i = 0; i < r->source_count; i++)
        for (int j = 0; j < r->sources[i].peer_count; j++, peers++)
            draw_speedups(h, &r->sources[i], r->sources[i].peers[j]);
    if (!peers)
        draw_speedups(h, NULL, NULL);
    for (int i = 0; i < r->source_count; i++) {
        if (!gives_speeds(r, &r->sources[i]))
            continue;
        draw_speed_by_size(h, &r->sources[i]);
        if (!r->sources[i].device)
            draw_roofline(h, &r->sources[i]);
    }
    if (!r->source_count)
        draw_speed_by_size(h, best_trials);
    if (!has_bench(r))
        draw_roofline(h, NULL);
}

static gt_status draw_body(html *h, report *r, report_source *best_trials)
{
    if (!r->source_count)
        GT_TRY(add_best_trials(r, best_trials));
    draw_title(h, r);
    html_put(h, "<dl class='figures'>\n");
    for (int i = 0; i < r->source_count; i++)
        draw_peer_figures(h, &r->sources[i]);
    draw_top_speed(h, r, best_trials);
    draw_counts(h, r);
    html_put(h, "</dl><main>\n");
    draw_results(h, r, best_trials);
    GT_TRY(draw_best_so_far(h, r));
    GT_TRY(draw_heat_maps(h, r));
    GT_TRY(draw_failures(h, r));
    draw_profiles(h, r);
    html_put(h,
             "</main><footer>gemm-tune %s · Point at a bar, a mark or a cell for its details."
             "</footer></body></html>\n",
             gt_version());
    return GT_OK;
}

static gt_status print_page(FILE *stream, const void *user)
{
    html h;
    report_source best_trials = {.name = "each problem’s best trial"};
    GT_TRY(html_open(&h, stream));
    draw_head(&h);
    gt_status status = draw_body(&h, *(report *const *)user, &best_trials);
    free(best_trials.results);
    html_close(&h);
    return status;
}

gt_status report_page(report *r, char **text, size_t *size)
{
    return gt_print_text(print_page, (const void *)&r, text, size);
}
