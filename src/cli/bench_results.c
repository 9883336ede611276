#include "cli/bench_results.h"

#include "base/text.h"

#include <stdlib.h>

/* A peer's times over ours. */
typedef struct speedups {
    double back_to_back, app, total;
} speedups;

static speedups speedups_over(const bench_result *result, int which)
{
    const bench_times *ours = &result->ours, *theirs = &result->peers[which].times;
    return (speedups){theirs->back_to_back / ours->back_to_back, theirs->app / ours->app,
                      theirs->total / ours->total};
}

static void cells_roofline(bench_results *b, const gt_problem *problem, double seconds)
{
    results *t = &b->table;
    roofline r = roofline_of(problem, &b->ceilings);
    if (t->format != FORMAT_TABLE) {
        cell_number(t, "intensity", r.intensity < 100 ? "%.4g" : "%.1f", r.intensity);
        cell_number(t, "peak_gflops", "%.1f", r.peak_gflops);
        cell_number(t, "peak_gbs", "%.1f", r.peak_gbs);
    }
    cell_number(t, "roofline", t->format == FORMAT_TABLE ? "%.3f" : "%.4g", r.seconds / seconds);
}

static void cells_peer(bench_results *b, const bench_result *result, int which)
{
    static const char *const statuses[] = {
        [PEER_OK] = "ok", [PEER_WRONG] = "wrong", [PEER_UNSUPPORTED] = "unsupported"};
    results *t = &b->table;
    const bench_times *theirs = &result->peers[which].times;
    speedups over = speedups_over(result, which);
    cell_text(t, "peer", b->bench->peers[which].name);
    cell_us(t, "peer_us", theirs->back_to_back);
    cell_number(t, "speedup", "%.3f", over.back_to_back);
    cell_us(t, "peer_first_us", theirs->first);
    cell_number(t, "peer_spread", "%.3f", theirs->spread);
    cell_text(t, "peer_status", statuses[result->peers[which].status]);
    if (b->bench->transfers) {
        cell_us(t, "peer_total_us", theirs->total);
        cell_number(t, "total_speedup", "%.3f", over.total);
    }
}

/* `which` is past the last peer if there are none. */
static void add_row(bench_results *b, const gt_plan *plan, const bench_result *result, int which)
{
    results *t = &b->table;
    const bench_times *ours = &result->ours;
    bool has_peer = which < b->bench->peer_count;
    cells_problem(t, &plan->problem);
    cells_config(t, &plan->config);
    cell_text(t, "match", gt_match_name(plan->match));
    cells_rates(t, gemm_work(&plan->problem), ours->back_to_back);
    if (b->bench->transfers) {
        cell_us(t, "total_us", ours->total);
        cell_rate(t, "total_gflops", gt_problem_flops(&plan->problem), ours->total);
    }
    if (has_peer)
        cells_peer(b, result, which);
    cell_number(t, "spread", "%.3f", ours->spread);
    if (plan->context->device.info.cuda)
        cell_us(t, "serial_us", ours->serial);
    cells_roofline(b, &plan->problem, ours->back_to_back);
    cell_us(t, "app_us", ours->app);
    if (has_peer) {
        cell_us(t, "peer_app_us", result->peers[which].times.app);
        cell_number(t, "app_speedup", "%.3f", speedups_over(result, which).app);
    }
    results_end_row(t);
}

static gt_status note(bench_results *b, const gt_problem *problem, const bench_result *result,
                      int which)
{
    const peer *p = &b->bench->peers[which];
    const peer_result *r = &result->peers[which];
    peer_summary *s = &b->peers[which];
    char text[GT_PROBLEM_TEXT_SIZE];
    if (r->status == PEER_WRONG)
        SAY_AS_TOOL("%s is wrong on %s: %s", p->name, gt_problem_text(problem, text), r->why);
    if (r->status == PEER_UNSUPPORTED)
        say_warning("%s cannot run %s: %s", p->name, gt_problem_text(problem, text), r->why);
    if (r->status != PEER_OK)
        return GT_OK;
    speedups over = speedups_over(result, which);
    gt_mean_add(&s->speedup, over.back_to_back);
    gt_mean_add(&s->app_speedup, over.app);
    if (!b->bench->transfers || !peer_is_on_host(p))
        return GT_OK;
    if (!GT_GROW(s->host_results, s->host_count))
        return GT_NO_MEMORY;
    s->host_results[s->host_count++] = (host_result){*problem, {over.back_to_back, over.total}};
    return GT_OK;
}

gt_status bench_results_add(bench_results *b, const gt_plan *plan, const bench_result *result)
{
    for (int i = 0; i < b->bench->peer_count; i++)
        GT_TRY(note(b, &plan->problem, result, i));
    for (int i = 0; i == 0 || i < b->bench->peer_count; i++)
        add_row(b, plan, result, i);
    return GT_OK;
}

static void say_means(const peer *p, const peer_summary *s)
{
    say("%.3f times the speed of %s (%s): the geometric mean of %d problem%s on %s",
        gt_mean_of(s->speedup), p->name, p->about, s->speedup.count, gt_plural(s->speedup.count),
        p->device->info.id.name);
    if (paces_differ(&p->device->info, false))
        say("%.3f times as applications run, with another kernel after each product",
            gt_mean_of(s->app_speedup));
}

static void say_crossover(const peer_summary *s, int64_t dtype, bool with_copies)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    crossover c = crossover_find(s->host_results, s->host_count, dtype, with_copies);
    const char *how = with_copies ? "With" : "Without";
    if (c.from)
        say("%s the copies, the device beats the host from %s%s", how,
            gt_problem_text(&c.from->problem, text),
            c.from == c.smallest ? ", the smallest timed" : "");
    else if (c.largest)
        say("%s the copies, the host still wins at %s, the largest timed", how,
            gt_problem_text(&c.largest->problem, text));
}

gt_status bench_results_finish(bench_results *b, bool quiet)
{
    gt_status status = results_finish(&b->table);
    for (int i = 0; i < b->bench->peer_count; i++) {
        peer_summary *s = &b->peers[i];
        if (s->speedup.count && !quiet)
            say_means(&b->bench->peers[i], s);
        for (int64_t dtype = 0; dtype < GT_DTYPE_COUNT; dtype++) {
            say_crossover(s, dtype, false);
            say_crossover(s, dtype, true);
        }
        free(s->host_results);
    }
    return status;
}
