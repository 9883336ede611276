#include "cli/tune_results.h"

#include "base/numbers.h"
#include "base/sorted.h"
#include "base/text.h"
#include "cli/ladder.h"
#include "peer/peer.h"
#include "runtime/invariant.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_LISTED = 12 };
/* Differences smaller than this are not worth a word, however steady the timings. */
static const double LEAST_LOSS = 0.01, LEAST_SLOWDOWN = 0.03;

static double gflops(const gt_problem *problem, double seconds)
{
    return fmax(billions_a_second(gt_problem_flops(problem), seconds), 0);
}

static const char *item_text(const result *r, char text[GT_PROBLEM_TEXT_SIZE])
{
    return gt_range_text(r->item->range, &r->item->problem, text);
}

/* ---- While it runs ---- */

/* "[2/6] f32 1024x1024x1024 nn", after the device if there are several. */
static const char *label(const tune_reporter *r, const result *of, char text[GT_MESSAGE_SIZE])
{
    const gt_device_info *device = r->reporter.device;
    char problem[GT_PROBLEM_TEXT_SIZE];
    *text = '\0';
    if (device)
        gt_append(text, GT_MESSAGE_SIZE, "%s ", gt_device_spec(device, (char[GT_SPEC_SIZE]){0}));
    /* A GPU explores problems ahead of their turn, which settles their numbers. */
    if (of->number)
        gt_append(text, GT_MESSAGE_SIZE, "[%d/%d] ", of->number, r->schedule->workload->count);
    gt_append(text, GT_MESSAGE_SIZE, "%s", item_text(of, problem));
    return text;
}

static void tick(void *user, const tuning *t)
{
    tune_reporter *r = user;
    const result *of = &r->schedule->results[t->item];
    char text[GT_MESSAGE_SIZE], best[GT_WORD_SIZE];
    if (!reporter_line_is_due(&r->reporter))
        return;
    label(r, of, text);
    if (gt_is_range(of->item->range))
        gt_append(text, sizeof text, " at %" PRId64, t->part);
    snprintf(best, sizeof best, "%.1f GFLOP/s", gflops(&t->problem.gemm, tuning_best_seconds(t)));
    reporter_say_progress(t, text, gt_is_range(of->item->range) ? NULL : best);
}

static void log_trial(void *user, const tuning *of, const trial *t)
{
    const reporter *r = &((const tune_reporter *)user)->reporter;
    if (!reporter_begin_trial(r, t))
        return;
    cells_problem(r->log, &of->problem.gemm);
    reporter_end_trial(r, t, gemm_work(&of->problem.gemm), true);
}

static const char *vendor_of(const result *r)
{
    for (int i = 0; i < r->count; i++)
        if (outcome_has_vendor(&r->winners[i].outcome))
            return r->winners[i].outcome.vendor.name;
    return NULL;
}

static void say_saved(void *user, const result *of)
{
    tune_reporter *r = user;
    const outcome *o = &of->winners->outcome;
    char text[GT_MESSAGE_SIZE], problem[GT_PROBLEM_TEXT_SIZE];
    r->saves++;
    r->reporter.last_plain_line = gt_now();
    label(r, of, text);
    if (gt_is_range(of->item->range))
        gt_append(text, sizeof text, ": %d size%s with %d kernel%s", of->count,
                  gt_plural(of->count), of->kernels, gt_plural(of->kernels));
    else
        gt_append(text, sizeof text, ": %.1f GFLOP/s with %s",
                  gflops(&of->winners->problem, o->timing.seconds), o->config.template->name);
    gt_append(text, sizeof text, " after %d trial%s", of->trials, gt_plural(of->trials));
    if (vendor_of(of))
        gt_append(text, sizeof text, ", %.2f times %s", result_speedup(of), vendor_of(of));
    if (!r->reporter.options->quiet)
        say("%s%s", text, of->count == 1 && o->kept ? "; the profile's entry stays" : "");
    /* Of a range's many, the middle one stands for all. */
    timing middle = of->winners[of->count / 2].outcome.timing;
    if (is_noisy(middle))
        say_noisy(item_text(of, problem), middle.spread);
}

static void say_failed(void *user, const result *of, const tally *trials)
{
    char problem[GT_PROBLEM_TEXT_SIZE], counts[GT_MESSAGE_SIZE] = "";
    const trial *first = tally_first_failure(trials);
    (void)user;
    for (int i = TRIAL_OK + 1; i < TRIAL_STATUS_COUNT; i++)
        if (trials->statuses[i])
            gt_append(counts, sizeof counts, " %d %s,", trials->statuses[i], trial_status_names[i]);
    if (first)
        SAY_AS_TOOL("%s: nothing works:%s the first with %s: %s", item_text(of, problem), counts,
                    first->config.template->name, first->detail);
}

void tune_reporter_observe(tune_reporter *r, schedule *s)
{
    r->schedule = s;
    s->tuner.settings.observer = (tuner_observer){tick, log_trial, r, reporter_note};
    s->observer = (schedule_observer){say_saved, say_failed};
}

/* ---- Results ---- */

/* A table has room for the ratios, and not for the times that they come from. */
static void add_row(results *table, const tune_reporter *r, const result *of, const winner *w)
{
    const outcome *o = w ? &w->outcome : &(outcome){0};
    const gt_problem *problem = w ? &w->problem : &of->item->problem;
    const gt_config *config = w ? &o->config : NULL;
    char range[GT_RANGE_TEXT_SIZE] = "";
    bool all = table->format != FORMAT_TABLE;
    cells_range(table, w || all ? (gt_range){0} : of->item->range, problem);
    cells_config(table, config);
    cell_text(table, "match", w ? gt_match_name(GT_MATCH_EXACT) : outcome_names[of->kind]);
    cells_rates(table, gemm_work(problem), o->timing.seconds);
    if (all)
        cell_us(table, "default_us", o->default_seconds);
    else
        cell_number(table, "speedup", "%.2f", outcome_speedup(o));
    cell_number(table, "gain", "%.2f",
                o->default_seconds > 0 ? o->default_seconds / o->timing.seconds : NAN);
    cell_integer(table, "trials", o->trials);
    cell_device(table, r->reporter.device);
    if (all) {
        cell_text(table, "peer", outcome_has_vendor(o) ? o->vendor.name : "");
        cell_us(table, "peer_us", o->vendor_timing.seconds);
        cell_number(table, "speedup", "%.3f", outcome_speedup(o));
        cell_text(table, "range",
                  gt_is_range(of->item->range) ? gt_range_bounds(of->item->range, range) : "");
    }
    cell_params_last(table, config);
    results_end_row(table);
}

void tune_add_rows(results *table, const tune_reporter *r)
{
    const schedule *s = r->schedule;
    for (const result *of = s->results; of < s->results + s->workload->count; of++)
        for (int i = 0; i < gt_max(of->count, 1); i++)
            add_row(table, r, of, of->count ? &of->winners[i] : NULL);
}

/* ---- The conclusion ---- */

/* The speed-up of an item's entries over other times, and those that are behind. */
typedef struct comparison {
    int compared, behind;
    const winner *worst;
    double worst_ratio;
} comparison;

static comparison compare(const result *r, bool with_vendor)
{
    comparison c = {.worst_ratio = INFINITY};
    for (const winner *w = r->winners; w < r->winners + r->count; w++) {
        const outcome *o = &w->outcome;
        double ratio = with_vendor ? outcome_speedup(o) : o->current_seconds / o->timing.seconds;
        double noise = with_vendor ? fmax(LEAST_LOSS, outcome_noise(o))
                                   : fmax(LEAST_SLOWDOWN, o->timing.spread);
        c.compared += ratio > 0;
        c.behind += ratio > 0 && is_a_gain(ratio, 1, noise);
        if (ratio > 0 && ratio < c.worst_ratio) {
            c.worst = w;
            c.worst_ratio = ratio;
        }
    }
    return c;
}

/* "f32 8x8x8 nn", or "f32 1..64x8x8 nn, at 3 of 12 sizes and worst at 17". */
static const char *where_behind(const result *r, comparison c, char text[GT_MESSAGE_SIZE])
{
    item_text(r, text);
    if (gt_is_range(r->item->range) && c.worst)
        gt_append(text, GT_MESSAGE_SIZE, ", at %d of %d sizes and worst at %" PRId64, c.behind,
                  c.compared, gt_range_size(r->item->range, &c.worst->problem));
    return text;
}

static void say_slowdowns(const tune_reporter *r, const result *first, const result *end)
{
    char text[GT_MESSAGE_SIZE];
    for (const result *of = first; of < end; of++) {
        comparison c = compare(of, false);
        if (c.behind)
            say_warning("%s: %s takes %.2f times as long as what the library ran before",
                        where_behind(of, c, text),
                        r->setup->restriction->any     ? "the best that --template and --set allow"
                        : gt_is_range(of->item->range) ? "the best of the range's kernels"
                                                       : "the winner",
                        1 / c.worst_ratio);
    }
}

static void say_shared_configs(const result *first, const result *end)
{
    const gt_template *template = NULL;
    for (const result *of = first; of < end; of++)
        for (const winner *w = of->winners; w < of->winners + of->count; w++)
            if (w->problem.invariant && !gt_has_one_order(w->outcome.config.template))
                template = w->outcome.config.template;
    if (template)
        say("With %s, one config serves every m of an invariant problem; `gemm-tune show` says "
            "which",
            template->name);
}

typedef struct ranked {
    const result *result;
    double rank;
} ranked;

static bool ranks_lower(const void *a, const void *b)
{
    return ((const ranked *)a)->rank < ((const ranked *)b)->rank;
}

/* Lists the items that have a rank, the lowest first, as far as a screen goes. Returns how many
 * have one. */
static int list_by_rank(const result *first, const result *end, double (*rank)(const result *),
                        void (*say_item)(const result *))
{
    ranked listed[MOST_LISTED];
    int count = 0, kept = 0;
    for (const result *of = first; of < end; of++) {
        ranked added = {of, rank(of)};
        if (isnan(added.rank))
            continue;
        count++;
        kept = GT_INSERT_SORTED(listed, kept, MOST_LISTED, &added, ranks_lower);
    }
    for (int i = 0; i < kept; i++)
        say_item(listed[i].result);
    return count;
}

static double worst_loss(const result *r)
{
    comparison c = compare(r, true);
    return c.behind ? c.worst_ratio : NAN;
}

static void say_loss(const result *r)
{
    char text[GT_MESSAGE_SIZE];
    say("%s is faster on %s: we run at %.2f of its speed", vendor_of(r),
        where_behind(r, compare(r, true), text), worst_loss(r));
}

static void say_vendor(const schedule *s, const result *first, const result *end)
{
    const char *vendor = NULL;
    gt_mean mean = {0};
    int behind = list_by_rank(first, end, worst_loss, say_loss);
    for (const result *of = first; of < end; of++) {
        if (vendor_of(of)) {
            vendor = vendor_of(of);
            gt_mean_add(&mean, result_speedup(of));
        }
    }
    const gt_device_info *device = &s->store->catalog->device;
    if (!mean.count && peer_has_vendor(device))
        say("%s could not be timed: it is missing, lacks these problems, or is too slow for the "
            "budget; %s can name its file",
            peer_vendor_kind(device->cuda)->title, peer_vendor_kind(device->cuda)->way_to_name);
    if (mean.count > 1)
        say("Against %s: %.2f times its speed as a geometric mean, and slower on %d of %d problems",
            vendor, gt_mean_of(mean), behind, mean.count);
}

/* The heaviest were reached first. */
static double barely_searched_rank(const result *r)
{
    return result_is_barely_searched(r) ? (double)r->number : NAN;
}

static void say_short_search(const result *r)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    say("Barely searched: %s, with %d trial%s%s", item_text(r, text), r->trials,
        gt_plural(r->trials),
        gt_is_range(r->item->range) ? "; only its measured sizes are saved" : "");
}

static void say_barely_searched(const result *first, const result *end)
{
    int count = list_by_rank(first, end, barely_searched_rank, say_short_search);
    if (count)
        say("%d problem%s barely searched; " GOES_ON, count, count == 1 ? " was" : "s were");
}

static void say_fits(const fit *f)
{
    fit_result fits[GT_MAX_TEMPLATES];
    for (int i = 0, count = fit_results(f, fits); i < count; i++)
        say("Fitted the estimates of %s to %d trials of %d problems: off by %.1f%%, from %.1f%%",
            fits[i].template->name, fits[i].trials, fits[i].problems, 100 * fits[i].error,
            100 * fits[i].error_before);
}

/* For the workers to start and compile, and for the quickest untuned problem's runs. */
static double budget_needed(const tune_reporter *r, const result *first, const result *end)
{
    const double starting = 10;
    double run = INFINITY;
    for (const result *of = first; of < end; of++)
        if (of->kind == OUTCOME_UNTUNED)
            run = fmin(run, ladder_run_seconds(r->setup, &of->item->problem));
    return 10 * ceil(fmax(starting + RUNS_TO_TUNE * run, 2 * r->reporter.options->budget) / 10);
}

exit_code tune_conclude(const tune_reporter *r)
{
    const schedule *s = r->schedule;
    int kinds[OUTCOME_TUNED + 1] = {0}, count = s->workload->count;
    const result *first = s->results, *end = first + count;
    for (const result *of = first; of < end; of++)
        kinds[of->kind]++;
    int tuned = kinds[OUTCOME_TUNED], untuned = kinds[OUTCOME_UNTUNED];
    say_slowdowns(r, first, end);
    if (s->tuner.vendor_failures)
        say_warning("the vendor's library crashed or hung while it was timed");
    if (tuned && !r->reporter.options->quiet) {
        say_fits(s->adviser.fit);
        say_vendor(s, first, end);
        say_barely_searched(first, end);
        say_shared_configs(first, end);
        say("Saved %d problem%s in %s", tuned, gt_plural(tuned), s->store->path);
    }
    if (untuned && (r->saves || budget_interrupted()))
        say_left_over("%d of %d problems untuned", untuned, count);
    else if (untuned)
        SAY_AS_TOOL("the budget left %d of %d problems untuned, and is too short to finish one; "
                    "give --budget %gs or more",
                    untuned, count, budget_needed(r, first, end));
    return kinds[OUTCOME_FAILED] || (count && !tuned) ? EXIT_FAILED : EXIT_DONE;
}
