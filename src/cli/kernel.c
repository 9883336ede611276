/* gemm-tune kernel */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/kernel_results.h"
#include "tuner/budget.h"

#include <stdlib.h>
#include <string.h>

#define BAD(...) GT_FAIL(GT_INVALID_ARGUMENT, __VA_ARGS__)

enum { MAX_CONTESTS = 1024 };

typedef struct tuning {
    const options *options;
    kernel_manifest *manifest;
    gt_templates tuned; /* the manifest's without the references; it owns nothing */
    gt_device_info device;
    restriction restriction;
    kernel_reporter reporter;
    kernel_settings settings;
    results log;
    contest *contests;
    int count;
} tuning;

/* ---- Sizes ---- */

static kernel_size *find_size(kernel_manifest *k, const char *name)
{
    char names[GT_MESSAGE_SIZE] = "";
    for (int i = 0; i < k->size_count; i++) {
        if (gt_same_word(k->sizes[i].name, name))
            return &k->sizes[i];
        gt_append(names, sizeof names, "%s%s", gt_list_separator(i, k->size_count),
                  k->sizes[i].name);
    }
    gt_set_message("%s has no size '%.40s'; use %s", k->name, name, names);
    return NULL;
}

static gt_status add_value(kernel_size *size, const char *text)
{
    if (size->count == KERNEL_MAX_SIZE_VALUES)
        return BAD("--size gives %s more than the limit of %d values", size->name, size->count);
    if (!gt_parse_integer(text, &size->values[size->count++]))
        return BAD("--size %s is '%.40s'; use whole numbers, written out", size->name, text);
    return GT_OK;
}

/* "n=10,20", or "rows=64,columns=32". The first value given replaces the manifest's. */
static gt_status apply_size(kernel_manifest *k, const char *list, bool given[KERNEL_MAX_SIZES])
{
    kernel_size *size = NULL;
    for (char word[GT_WORD_SIZE]; gt_next_word(&list, word);) {
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
            if (!(size = find_size(k, word)))
                return GT_INVALID_ARGUMENT;
            size->count = given[size - k->sizes] ? size->count : 0;
            given[size - k->sizes] = true;
        }
        if (!size)
            break;
        GT_TRY(add_value(size, equals ? equals + 1 : word));
    }
    return size ? GT_OK : BAD("--size takes a name and values, such as %s=64,128", k->sizes->name);
}

/* One for each combination of the sizes' values, the last size changing fastest. */
static gt_status list_contests(tuning *t)
{
    const kernel_manifest *k = t->manifest;
    char text[GT_MESSAGE_SIZE];
    t->count = 1;
    for (int i = 0; i < k->size_count; i++)
        if ((t->count *= k->sizes[i].count) > MAX_CONTESTS)
            return BAD("the sizes have more than the limit of %d combinations", MAX_CONTESTS);
    if (!(t->contests = calloc((size_t)t->count, sizeof *t->contests)))
        return GT_NO_MEMORY;
    for (int number = 0; number < t->count; number++) {
        kernel_sizes sizes = {0};
        for (int i = k->size_count - 1, rest = number; i >= 0; rest /= k->sizes[i--].count)
            sizes.values[i] = k->sizes[i].values[rest % k->sizes[i].count];
        if (contest_init(&t->contests[number], &t->settings, &sizes) != GT_OK)
            return BAD("%s, at %s", gt_last_message(), sizes_text(k, &sizes, text));
    }
    return GT_OK;
}

/* ---- The command ---- */

/* The restriction's own message would send the user to GEMM's parameters. */
static gt_status check_set(const tuning *t, const char *set)
{
    char name[GT_WORD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(set, "="), set);
    for (int i = 0; i < t->tuned.count; i++)
        if (gt_param_find(t->tuned.all[i], name) >= 0)
            return GT_OK;
    return BAD("%s has no parameter '%s'", t->manifest->path, name);
}

static gt_status read_manifest(tuning *t)
{
    const options *o = t->options;
    bool given[KERNEL_MAX_SIZES] = {0};
    GT_TRY(kernel_manifest_read(o->words.items[1], &t->manifest));
    GT_TRY(check_size_names(t->manifest));
    t->tuned = t->manifest->templates;
    t->tuned.count = t->manifest->tuned_count;
    for (int i = 0; i < o->sizes.count; i++)
        GT_TRY(apply_size(t->manifest, o->sizes.items[i], given));
    for (int i = 0; i < o->sets.count; i++)
        GT_TRY(check_set(t, o->sets.items[i]));
    return restriction_init(&t->restriction, &t->tuned, o->templates.items, o->sets.items);
}

static gt_status open_log(tuning *t)
{
    const gt_templates *templates = &t->manifest->templates;
    const char *path = t->options->logs.items[t->options->logs.count - 1];
    char source[PATH_MAX];
    GT_TRY(protect_input(t->manifest->path, "--log", path));
    for (int i = 0; i < templates->count; i++) {
        for (int j = 0; j < templates->all[i]->launch_count; j++) {
            GT_TRY(gt_path(source, "%s/%s", templates->folder,
                           templates->all[i]->launches[j]->source.name));
            GT_TRY(protect_input(source, "--log", path));
        }
    }
    return trial_log_open(&t->log, path);
}

/* Everything that can be refused is refused here, before any time is spent. */
static gt_status prepare(tuning *t)
{
    const options *o = t->options;
    if (o->shapes.count || o->workloads.count || o->dtypes.count || o->has_fields)
        return BAD("kernel takes its problem from the manifest and --size, not from GEMM's flags");
    GT_TRY(read_manifest(t));
    GT_TRY(gt_device_find(o->device ? o->device : "0", &t->device));
    t->reporter = (kernel_reporter){{.options = o, .log = &t->log}, t->manifest};
    t->settings =
        (kernel_settings){.workers = {.device = &t->device,
                                      .templates = &t->manifest->templates,
                                      .manifest = t->manifest,
                                      .jobs = o->jobs ? (int)o->jobs : workers_allowed_cpus(),
                                      .timeout = o->timeout,
                                      .verbose = o->verbose},
                          .restriction = &t->restriction,
                          .started = o->started,
                          .budget = o->budget,
                          .trials = (int)o->trials,
                          .seed = (uint64_t)o->seed,
                          .observer = kernel_reporter_observer(&t->reporter)};
    GT_TRY(find_strategy(o, &t->settings.strategy));
    GT_TRY(list_contests(t));
    return o->logs.count ? open_log(t) : GT_OK;
}

/* Whether a template has failed, and no other has won. */
static bool nothing_works(const kernel_manifest *k, const contest *c)
{
    bool failed = false;
    for (int i = 0; i < k->tuned_count; i++)
        failed = failed || c->contenders[i].standing == STANDING_FAILED;
    return failed && !contest_winner(c, k);
}

static exit_code conclude(const tuning *t)
{
    const kernel_manifest *k = t->manifest;
    char text[GT_MESSAGE_SIZE];
    int tuned = 0, unfinished = 0;
    bool failed = false;
    for (const contest *c = t->contests; c < t->contests + t->count; c++) {
        bool unchecked = c->failed_reference.status != TRIAL_OK;
        if (nothing_works(k, c))
            say("gemm-tune: %s: nothing works", sizes_text(k, &c->sizes, text));
        failed = failed || unchecked || nothing_works(k, c);
        for (const contender *row = c->contenders; row < c->contenders + k->tuned_count; row++) {
            tuned += row->leader_count > 0;
            unfinished += !unchecked && (row->standing == STANDING_UNTUNED ||
                                         row->standing == STANDING_UNCONFIRMED);
        }
    }
    if (unfinished)
        say("gemm-tune: the %s left %d row%s untuned or unconfirmed",
            budget_interrupted() ? "interruption" : "budget", unfinished,
            unfinished == 1 ? "" : "s");
    return failed || !tuned ? EXIT_FAILED : EXIT_DONE;
}

static exit_code run(tuning *t)
{
    const options *o = t->options;
    budget_catch_signals();
    if (!o->quiet)
        say("Tuning %s on %s (%s:%d) for up to %g s", t->manifest->name, t->device.id.name,
            t->device.id.backend, t->device.index, o->budget);
    exit_code stopped = exit_for(kernel_tune(&t->settings, t->contests, t->count), EXIT_FAILED);
    if (exit_for(print_contests(t->manifest, t->contests, t->count, o->format), EXIT_FAILED) ||
        stopped)
        return EXIT_FAILED;
    exit_code code = conclude(t);
    return budget_interrupted() ? EXIT_INTERRUPTED : code;
}

exit_code command_kernel(const options *o)
{
    static tuning t;
    t.options = o;
    gt_status status = prepare(&t);
    exit_code code = status == GT_OK ? run(&t) : exit_for(status, EXIT_BAD_INPUT);
    exit_code closed = exit_for(trial_log_close(&t.log), EXIT_FAILED);
    free(t.contests);
    kernel_manifest_free(t.manifest);
    return code ? code : closed;
}
