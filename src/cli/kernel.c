/* gemm-tune kernel */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/kernel_results.h"
#include "kernel/names.h"

#include <string.h>

typedef struct request {
    const options *options;
    kernel_manifest *manifest;
    gt_templates tuned; /* the manifest's without the references; it owns nothing */
    gt_device_info device;
    restriction restriction;
    kernel_reporter reporter;
    kernel_tuner tuner;
    results log;
} request;

/* ---- Sizes ---- */

static kernel_size *find_size(kernel_manifest *k, const char *name)
{
    const char *const *names = kernel_size_names(k);
    char list[GT_MESSAGE_SIZE];
    int at = gt_find_word(names, name);
    if (at >= 0)
        return &k->sizes[at];
    gt_set_message("%s has no size '%.40s'; use %s", k->name, name, gt_list_words(names, list));
    return NULL;
}

static gt_status add_value(kernel_size *size, const char *text)
{
    if (size->count == KERNEL_MAX_SIZE_VALUES)
        return GT_INVALID("--size gives %s more than the limit of %d values", size->name,
                          size->count);
    if (!gt_parse_integer(text, &size->values[size->count++]))
        return GT_INVALID("--size %s is '%.40s'; use whole numbers, written out", size->name, text);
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
    return size ? GT_OK
                : GT_INVALID("--size takes a name and values, such as %s=64,128", k->sizes->name);
}

/* ---- The command ---- */

static void warn_of_unused(const kernel_manifest *k, const gt_template *template)
{
    for (int i = 0; i < template->param_count; i++)
        if (kernel_unused_params(template) >> i & 1)
            say_warning("%s: %s never uses its parameter %s; check its spelling in the source",
                        k->path, template->name, template->params[i].name);
}

static gt_status read_manifest(request *t)
{
    const options *o = t->options;
    bool given[KERNEL_MAX_SIZES] = {0};
    GT_TRY(kernel_manifest_read(o->words.items[1], &t->manifest));
    t->tuned = t->manifest->templates;
    t->tuned.count = t->manifest->tuned_count;
    for (int i = 0; i < t->tuned.count; i++)
        warn_of_unused(t->manifest, t->tuned.all[i]);
    for (int i = 0; i < o->sizes.count; i++)
        GT_TRY(apply_size(t->manifest, o->sizes.items[i], given));
    t->restriction.manifest = t->manifest->path;
    return restriction_init(&t->restriction, &t->tuned, o->templates.items, o->sets.items);
}

static gt_status prepare_header(const request *t)
{
    if (t->tuner.count > 1)
        return GT_INVALID(
            "-o writes one winner, and the sizes have %d combinations; give each one value "
            "with --size",
            t->tuner.count);
    return prepare_output(t->options);
}

/* Everything that can be refused is refused here, before any time is spent. */
static gt_status prepare(request *t)
{
    const options *o = t->options;
    GT_TRY(read_manifest(t));
    GT_TRY(find_device(o, &t->device));
    GT_TRY(settings_from_options(o, &t->device, 1, &t->restriction, &t->tuner.tuner.settings));
    t->tuner.manifest = t->manifest;
    t->reporter.reporter = (reporter){.options = o, .log = &t->log};
    kernel_reporter_observe(&t->reporter, &t->tuner);
    GT_TRY(kernel_tuner_list(&t->tuner));
    if (o->output)
        GT_TRY(prepare_header(t));
    const char *log = list_last(&o->logs);
    GT_TRY(kernel_tuner_open(&t->tuner));
    return log ? trial_log_open(&t->log, log, t->tuner.tuner.resumed) : GT_OK;
}

static exit_code conclude(const request *t)
{
    const kernel_manifest *k = t->manifest;
    char text[GT_MESSAGE_SIZE];
    int tuned = 0, unfinished = 0;
    bool failed = false;
    for (const kernel_result *c = t->tuner.results; c < t->tuner.results + t->tuner.count; c++) {
        if (kernel_nothing_works(c, k))
            SAY_AS_TOOL("%s: nothing works", sizes_text(k, &c->sizes, text));
        failed = failed || c->failed_reference.status != TRIAL_OK || kernel_nothing_works(c, k);
        unfinished += kernel_unfinished_rows(c);
        for (int i = 0; i < k->tuned_count; i++)
            tuned += has_config(&c->templates[i]);
    }
    if (unfinished)
        say_left_over("%d row%s untuned or unconfirmed", unfinished, gt_plural(unfinished));
    return failed || !tuned ? EXIT_FAILED : EXIT_DONE;
}

static exit_code run(void *user)
{
    request *t = user;
    const options *o = t->options;
    say_tuning(o, t->manifest->name, &t->device);
    exit_code stopped = exit_for(kernel_tune(&t->tuner), EXIT_FAILED);
    if (exit_for(print_results(&t->tuner, o->format), EXIT_FAILED) || stopped)
        return EXIT_FAILED;
    exit_code code = conclude(t);
    if (o->output && code == EXIT_DONE)
        code = exit_for(write_header(&t->tuner, o->output), EXIT_FAILED);
    return code;
}

exit_code command_kernel(const options *o)
{
    static request t;
    t.options = o;
    gt_status status = prepare(&t);
    exit_code code = ONCE_PREPARED(status, run_interruptibly(run, &t));
    exit_code closed = exit_for(results_close(&t.log), EXIT_FAILED);
    kernel_tuner_free(&t.tuner);
    kernel_manifest_free(t.manifest);
    return code ? code : closed;
}
