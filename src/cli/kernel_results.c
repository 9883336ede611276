#include "cli/kernel_results.h"

#include "base/text.h"
#include "cli/cli.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

gt_status check_size_names(const kernel_manifest *k)
{
    static const char *const columns[] = {"template", "params", "status",      "us",     "gbps",
                                          "gflops",   "spread", "of_baseline", "trials", "defines",
                                          "winner",   "error",  "elapsed_s",   "detail", NULL};
    for (const kernel_size *size = k->sizes; size < k->sizes + k->size_count; size++)
        if (gt_find_word(columns, size->name) >= 0)
            return GT_FAIL(GT_BAD_FILE, "%s:%d: the name %s is taken, by a column of the results",
                           k->path, size->line, size->name);
    return GT_OK;
}

const char *sizes_text(const kernel_manifest *k, const kernel_sizes *sizes,
                       char text[GT_MESSAGE_SIZE])
{
    *text = '\0';
    for (int i = 0; i < k->size_count; i++)
        gt_append(text, GT_MESSAGE_SIZE, "%s%s=%" PRId64, i ? " " : "", k->sizes[i].name,
                  sizes->values[i]);
    return text;
}

static void cells_sizes(results *table, const kernel_manifest *k, const contest *c)
{
    for (int i = 0; i < k->size_count; i++)
        cell_integer(table, k->sizes[i].name, c->sizes.values[i]);
}

/* Empty without a timing. */
static void cells_timing(results *table, const kernel_manifest *k, const contest *c,
                         const timing *t)
{
    double seconds = t ? t->seconds : NAN;
    cell_number(table, "us", "%.3f", seconds * 1e6);
    if (k->bytes)
        cell_rate(table, "gbps", (double)c->problem.bytes, seconds);
    if (k->flops)
        cell_rate(table, "gflops", (double)c->problem.flops, seconds);
    cell_number(table, "spread", "%.3f", t ? t->spread : NAN);
}

/* ---- While it runs ---- */

static void tick(void *user, const kernel_progress *p)
{
    kernel_reporter *r = user;
    const contender *c = p->contender;
    char sizes[GT_MESSAGE_SIZE];
    progress_printer *print = reporter_line_due(&r->reporter, p->elapsed);
    if (print)
        print("%s: %s: %d trials, best %.3f us, %d:%02d left",
              sizes_text(r->manifest, &p->contest->sizes, sizes), c->family->name, c->trials,
              c->leader_count ? c->leaders[0].timing.seconds * 1e6 : 0, (int)p->left / 60,
              (int)p->left % 60);
}

static void report_trial(void *user, const kernel_progress *p, const trial *t)
{
    const kernel_reporter *r = user;
    results *log = r->reporter.log;
    bool ok = t->status == TRIAL_OK;
    reporter_say_trial(&r->reporter, t);
    if (!log->stream)
        return;
    cells_sizes(log, r->manifest, p->contest);
    cells_config(log, &t->config);
    cell_text(log, "status", trial_status_names[t->status]);
    cells_timing(log, r->manifest, p->contest, ok ? &t->timing : NULL);
    cell_number(log, "error", "%.2g", ok ? t->error : NAN);
    cell_number(log, "elapsed_s", "%.3f", p->elapsed);
    cell_text(log, "detail", t->detail);
    results_end_row(log);
}

/* In a user's own kernel a failure is likely a bug, so each kind is named even beside a winner. */
static void name_failures(const contender *c, const char *sizes)
{
    char params[GT_CONFIG_TEXT_SIZE];
    for (int status = TRIAL_OK + 1; status < TRIAL_STATUS_COUNT; status++)
        if (c->failures[status])
            say("gemm-tune: warning: %s: %s: %d %s, the first with %s: %s", sizes, c->family->name,
                c->failures[status], trial_status_names[status],
                *gt_config_text(&c->first_failures[status].config, params) ? params
                                                                           : "no parameters",
                c->first_failures[status].detail);
}

static void finished(void *user, const contest *c)
{
    const kernel_reporter *r = user;
    const contender *best = contest_winner(c, r->manifest);
    char sizes[GT_MESSAGE_SIZE];
    sizes_text(r->manifest, &c->sizes, sizes);
    for (int i = 0; i < r->manifest->tuned_count; i++)
        name_failures(&c->contenders[i], sizes);
    if (c->failed_reference.status != TRIAL_OK)
        say("gemm-tune: %s: the %sreference failed: %s: %s", sizes,
            kernel_reference_of(r->manifest, c->failed_reference.config.family) ? "baseline's "
                                                                                : "",
            trial_status_names[c->failed_reference.status], c->failed_reference.detail);
    if (best && !r->reporter.options->quiet)
        say("%s: %.3f us with %s", sizes, best->leaders[0].timing.seconds * 1e6,
            best->family->name);
    if (best && is_noisy(best->leaders[0].timing))
        say_noisy(sizes, best->leaders[0].timing.spread);
}

kernel_observer kernel_reporter_observer(kernel_reporter *r)
{
    return (kernel_observer){tick, report_trial, finished, r};
}

/* ---- Defines ---- */

typedef struct define_printer {
    FILE *stream;
    bool as_flags;
    int count;
} define_printer;

static void print_define(void *user, const char *name, int64_t value)
{
    define_printer *p = user;
    fputs(!p->as_flags ? "#define " : p->count++ ? " -D" : "-D", p->stream);
    for (; *name; name++)
        fputc(gt_upper(*name), p->stream);
    fprintf(p->stream, p->as_flags ? "=%" PRId64 : " %" PRId64 "\n", value);
}

/* For each launch: "kernel: -DTILE=32 -DPAD=1". */
static void cell_defines(results *table, const contest *c, const gt_config *config)
{
    gt_recipe recipe;
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    bool valid = stream && config && gt_recipe_make(config, &c->problem.inputs, &recipe) == GT_OK;
    for (int i = 0; valid && i < recipe.launch_count; i++) {
        fprintf(stream, "%s%s: ", i ? "; " : "", recipe.forms[i]->kernel);
        gt_recipe_defines(&recipe, i, print_define, &(define_printer){stream, true, 0});
    }
    if (!stream || gt_close_text(stream, &text) != GT_OK)
        table->failed = true;
    cell_text(table, "defines", text ? text : "");
    free(text);
}

static void print_extent(const char *name, const int64_t sides[3])
{
    printf(", %" PRId64, sides[0]);
    for (int i = 1; i < 3 && (sides[i] > 1 || sides[2] > 1); i++)
        printf("x%" PRId64, sides[i]);
    printf(" %s", name);
}

/* All that it takes to build and launch the winner elsewhere. */
static gt_status print_winner(const kernel_manifest *k, const contest *c, const gt_config *config)
{
    char sizes[GT_MESSAGE_SIZE];
    gt_recipe recipe;
    GT_TRY(gt_recipe_make(config, &c->problem.inputs, &recipe));
    printf("\n// %s: %s wins", sizes_text(k, &c->sizes, sizes), config->family->name);
    if (recipe.workspace)
        printf(", with %" PRId64 " bytes of workspace", recipe.workspace);
    for (int i = 0; i < recipe.launch_count; i++) {
        const gt_launch *launch = &recipe.launches[i];
        printf("%s// %s in %s", i ? "" : "\n", recipe.forms[i]->kernel,
               recipe.forms[i]->source.name);
        print_extent("groups", launch->groups);
        print_extent("threads", launch->threads);
        printf(", %" PRId64 " bytes of shared memory\n", launch->shared_memory);
        gt_recipe_defines(&recipe, i, print_define, &(define_printer){stdout, false, 0});
    }
    return GT_OK;
}

/* ---- Results ---- */

static double baseline_seconds(const kernel_manifest *k, const contest *c)
{
    for (int i = 0; i < k->tuned_count; i++)
        if (c->contenders[i].family == k->baseline && c->contenders[i].leader_count)
            return c->contenders[i].leaders[0].timing.seconds;
    return NAN;
}

static void add_row(results *table, const kernel_manifest *k, const contest *c,
                    const contender *row)
{
    static const char *const standings[] = {[STANDING_UNTUNED] = "untuned",
                                            [STANDING_FAILED] = "failed",
                                            [STANDING_UNCONFIRMED] = "unconfirmed",
                                            [STANDING_OK] = "ok"};
    const trial *best = row->leader_count ? row->leaders : NULL;
    char params[GT_CONFIG_TEXT_SIZE];
    cells_sizes(table, k, c);
    cell_text(table, "template", row->family->name);
    cell_text(table, "status", standings[row->standing]);
    cell_text(table, "winner", row == contest_winner(c, k) ? "yes" : "no");
    cells_timing(table, k, c, best ? &best->timing : NULL);
    if (k->baseline)
        cell_number(table, "of_baseline", "%.3f",
                    best ? baseline_seconds(k, c) / best->timing.seconds : NAN);
    cell_integer(table, "trials", row->trials);
    cell_text(table, "params", best ? gt_config_text(&best->config, params) : "");
    if (table->format != FORMAT_TABLE)
        cell_defines(table, c, best ? &best->config : NULL);
    results_end_row(table);
}

gt_status print_contests(const kernel_manifest *k, const contest *contests, int count,
                         output_format format)
{
    results table = {.stream = stdout, .format = format};
    say_in_passing("%s", "");
    for (const contest *c = contests; c < contests + count; c++)
        for (int i = 0; i < k->tuned_count; i++)
            if (c->contenders[i].standing != STANDING_ABSENT)
                add_row(&table, k, c, &c->contenders[i]);
    GT_TRY(results_finish(&table));
    for (const contest *c = contests; format == FORMAT_TABLE && c < contests + count; c++) {
        const contender *best = contest_winner(c, k);
        if (best)
            GT_TRY(print_winner(k, c, &best->leaders[0].config));
    }
    return fflush(stdout) == 0 ? GT_OK : GT_FAIL(GT_WRITE_FAILED, "cannot write the defines");
}
