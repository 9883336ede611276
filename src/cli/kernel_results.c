#include "cli/kernel_results.h"

#include "base/numbers.h"
#include "base/text.h"
#include "cli/cli.h"
#include "kernel/names.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static void cells_sizes(results *table, const kernel_manifest *k, const kernel_result *c)
{
    for (int i = 0; i < k->size_count; i++)
        cell_of_user(table, "size_", k->sizes[i].name, &c->sizes.values[i]);
}

static run_work work_of(const kernel_manifest *k, const kernel_result *c)
{
    return (run_work){k->bytes ? (double)c->problem.bytes : NAN,
                      k->flops ? (double)c->problem.flops : NAN};
}

/* ---- While it runs ---- */

static void tick(void *user, const tuning *t)
{
    kernel_reporter *r = user;
    const kernel_manifest *k = r->tuner->manifest;
    char what[GT_MESSAGE_SIZE], best[GT_WORD_SIZE];
    if (!reporter_line_is_due(&r->reporter))
        return;
    sizes_text(k, &r->tuner->results[t->item].sizes, what);
    if (t->part < k->tuned_count)
        gt_append(what, sizeof what, ": %s", k->templates.all[t->part]->name);
    snprintf(best, sizeof best, "%.3f us", tuning_best_seconds(t) * 1e6);
    reporter_say_progress(t, what, best);
}

static void report_trial(void *user, const tuning *of, const trial *t)
{
    const kernel_reporter *r = user;
    const kernel_result *c = &r->tuner->results[of->item];
    if (!reporter_begin_trial(&r->reporter, t))
        return;
    cells_sizes(r->reporter.log, r->tuner->manifest, c);
    reporter_end_trial(&r->reporter, t, work_of(r->tuner->manifest, c), false);
}

/* In a user's own kernel a failure is likely a bug, so each kind is named even beside a winner. */
static void name_failures(const template_result *c, const char *sizes)
{
    char params[GT_CONFIG_TEXT_SIZE];
    for (int status = TRIAL_OK + 1; status < TRIAL_STATUS_COUNT; status++)
        if (c->tally.statuses[status])
            say_warning("%s: %s: %d %s, the first with %s: %s", sizes, c->template->name,
                        c->tally.statuses[status], trial_status_names[status],
                        *gt_config_text(&c->tally.first_failures[status].config, params)
                            ? params
                            : "no parameters",
                        c->tally.first_failures[status].detail);
}

static void finished(void *user, const kernel_result *c)
{
    const kernel_reporter *r = user;
    const template_result *best = kernel_winner(c, r->tuner->manifest);
    char sizes[GT_MESSAGE_SIZE];
    sizes_text(r->tuner->manifest, &c->sizes, sizes);
    for (int i = 0; i < r->tuner->manifest->tuned_count; i++)
        name_failures(&c->templates[i], sizes);
    if (c->failed_reference.status != TRIAL_OK)
        SAY_AS_TOOL("%s: the %sreference failed: %s: %s", sizes,
                    kernel_reference_of(r->tuner->manifest, c->failed_reference.config.template)
                        ? "baseline's "
                        : "",
                    trial_status_names[c->failed_reference.status], c->failed_reference.detail);
    if (best && !r->reporter.options->quiet)
        say("%s: %.3f us with %s", sizes, best->outcome.timing.seconds * 1e6, best->template->name);
    if (best && is_noisy(best->outcome.timing))
        say_noisy(sizes, best->outcome.timing.spread);
}

void kernel_reporter_observe(kernel_reporter *r, kernel_tuner *tuner)
{
    r->tuner = tuner;
    tuner->tuner.settings.observer = (tuner_observer){tick, report_trial, r, reporter_note};
    tuner->finished = finished;
}

/* ---- Defines ---- */

typedef struct define_printer {
    FILE *stream;
    bool as_flags;
    const gt_launch_form *form; /* whose source spells the names; NULL for upper case */
    int count;
} define_printer;

static void print_define(void *user, const char *name, int64_t value)
{
    define_printer *p = user;
    char spelling[GT_MESSAGE_SIZE];
    fputs(p->as_flags && p->count++ ? " " : "", p->stream);
    gt_print_define(p->stream,
                    p->form ? kernel_define_name(p->form, name, spelling)
                            : gt_in_upper_case(name, spelling, sizeof spelling),
                    value, p->as_flags);
}

/* For each launch: "kernel: -DTILE=32 -DPAD=1". */
static gt_status print_flags(FILE *stream, const void *user)
{
    const gt_recipe *recipe = user;
    for (int i = 0; i < recipe->launch_count; i++) {
        fprintf(stream, "%s%s: ", i ? "; " : "", recipe->forms[i]->kernel);
        gt_recipe_defines(recipe, i, print_define,
                          &(define_printer){stream, true, recipe->forms[i], 0});
    }
    return GT_OK;
}

static void cell_defines(results *table, const kernel_result *c, const gt_config *config)
{
    gt_recipe recipe;
    char *text = NULL;
    if (config && gt_recipe_make(config, &c->problem.inputs, &recipe) == GT_OK &&
        gt_print_text(print_flags, &recipe, &text, &(size_t){0}) != GT_OK)
        table->failed = true;
    cell_text(table, "defines", text ? text : "");
    free(text);
}

static void print_extent(FILE *stream, const char *name, const int64_t sides[3])
{
    fprintf(stream, ", %" PRId64, sides[0]);
    for (int i = 1; i < 3 && (sides[i] > 1 || sides[2] > 1); i++)
        fprintf(stream, "x%" PRId64, sides[i]);
    fprintf(stream, " %s", name);
}

/* "#define UPDATE_GROUPS_X 4", and so on, for the host's code. */
static void print_geometry(FILE *stream, const char *kernel, const gt_launch *launch)
{
    define_printer printer = {.stream = stream};
    char name[GT_MESSAGE_SIZE];
    for (int i = 0; i < 6; i++) {
        snprintf(name, sizeof name, "%s_%s_%c", kernel, i < 3 ? "groups" : "threads", "xyz"[i % 3]);
        print_define(&printer, name, i < 3 ? launch->groups[i] : launch->threads[i - 3]);
    }
    snprintf(name, sizeof name, "%s_shared_memory", kernel);
    print_define(&printer, name, launch->shared_memory);
}

/* Its kernel's name, with a number if that kernel was launched before: "reduce_2". */
static const char *launch_name(const gt_recipe *recipe, int launch, char name[GT_MESSAGE_SIZE])
{
    const char *kernel = recipe->forms[launch]->kernel;
    int number = 1;
    for (int i = 0; i < launch; i++)
        number += gt_same_word(recipe->forms[i]->kernel, kernel);
    snprintf(name, GT_MESSAGE_SIZE, number > 1 ? "%s_%d" : "%s", kernel, number);
    return name;
}

/* All that it takes to build and launch the winner elsewhere. Launches may give one name different
 * values, so a header for several holds each one's behind a BUILD_ macro. */
static gt_status print_winner(FILE *stream, const kernel_manifest *k, const kernel_result *c,
                              const gt_config *config, bool as_header)
{
    char sizes[GT_MESSAGE_SIZE], name[GT_MESSAGE_SIZE];
    gt_recipe recipe;
    GT_TRY(gt_recipe_make(config, &c->problem.inputs, &recipe));
    bool guarded = as_header && recipe.launch_count > 1;
    fprintf(stream, "// %s: %s wins", sizes_text(k, &c->sizes, sizes), config->template->name);
    if (recipe.workspace)
        fprintf(stream, ", with %" PRId64 " bytes of workspace", recipe.workspace);
    fputc('\n', stream);
    for (int i = 0; i < recipe.launch_count; i++) {
        const gt_launch *launch = &recipe.launches[i];
        const char *kernel = launch_name(&recipe, i, name);
        fprintf(stream, "// %s in %s", kernel, recipe.forms[i]->source.name);
        print_extent(stream, "groups", launch->groups);
        print_extent(stream, "threads", launch->threads);
        fprintf(stream, ", %" PRId64 " bytes of shared memory\n", launch->shared_memory);
        if (as_header)
            print_geometry(stream, kernel, launch);
        if (guarded)
            fprintf(stream, "#ifdef BUILD_%s\n", kernel);
        gt_recipe_defines(&recipe, i, print_define,
                          &(define_printer){stream, false, recipe.forms[i], 0});
        fputs(guarded ? "#endif\n" : "", stream);
    }
    return GT_OK;
}

static gt_status print_header(FILE *stream, const void *user)
{
    const kernel_tuner *t = user;
    const gt_config *config = &kernel_winner(t->results, t->manifest)->outcome.config;
    return print_winner(stream, t->manifest, t->results, config, true);
}

gt_status write_header(const kernel_tuner *t, const char *path)
{
    const template_result *best = kernel_winner(t->results, t->manifest);
    if (!best || best->outcome.kind != OUTCOME_TUNED)
        return GT_FAIL(GT_NO_MATCH, "%s is not written, since no winner has passed its checks",
                       path);
    return gt_file_print(path, print_header, t);
}

/* ---- Results ---- */

static double baseline_seconds(const kernel_manifest *k, const kernel_result *c)
{
    for (int i = 0; i < k->tuned_count; i++)
        if (c->templates[i].template == k->baseline && has_config(&c->templates[i]))
            return c->templates[i].outcome.timing.seconds;
    return NAN;
}

static void add_row(results *table, const kernel_manifest *k, const kernel_result *c,
                    const template_result *row)
{
    const outcome *best = has_config(row) ? &row->outcome : NULL;
    const gt_config *config = best ? &best->config : NULL;
    cells_sizes(table, k, c);
    cell_text(table, "template", row->template->name);
    cell_text(table, "status", outcome_names[row->outcome.kind]);
    cell_text(table, "winner", row == kernel_winner(c, k) ? "yes" : "no");
    cells_timing(table, work_of(k, c), best ? &best->timing : NULL);
    if (k->baseline)
        cell_number(table, "of_baseline", "%.3f",
                    best ? baseline_seconds(k, c) / best->timing.seconds : NAN);
    cell_integer(table, "trials", row->tally.trials);
    cell_params(table, config);
    if (table->format != FORMAT_TABLE)
        cell_defines(table, c, config);
    results_end_row(table);
}

gt_status print_results(const kernel_tuner *t, output_format format)
{
    const kernel_manifest *k = t->manifest;
    results table = {.stream = stdout, .format = format};
    for (const kernel_result *c = t->results; c < t->results + t->count; c++)
        for (int i = 0; i < k->tuned_count; i++)
            if (c->templates[i].template)
                add_row(&table, k, c, &c->templates[i]);
    GT_TRY(results_finish(&table));
    for (const kernel_result *c = t->results; format == FORMAT_TABLE && c < t->results + t->count;
         c++) {
        const template_result *best = kernel_winner(c, k);
        if (best && putchar('\n') != EOF)
            GT_TRY(print_winner(stdout, k, c, &best->outcome.config, false));
    }
    return finish_stdout("the defines");
}
