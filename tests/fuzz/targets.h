/* What is asked of each reader, whatever its input. libFuzzer runs these through main.c, and
 * tests/test_fuzz.c replays the files beside them. A broken promise aborts. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "base/text.h"
#include "problem/workload.h"
#include "runtime/select.h"
#include "template/recipe.h"

#include <stdlib.h>
#include <string.h>

#define PROMISE(condition) ((condition) ? (void)0 : broken(__LINE__, #condition))

static _Noreturn void broken(int line, const char *condition)
{
    fprintf(stderr, "%s:%d: %s does not hold; %s\n", __FILE__, line, condition, gt_last_message());
    abort();
}

static const char INPUT[] = "input.yaml";

/* A refusal must name the file. */
static bool accepted(gt_status status)
{
    PROMISE(status == GT_OK || strncmp(gt_last_message(), INPUT, strlen(INPUT)) == 0);
    return status == GT_OK;
}

/* The built-in templates on an H100, with no entries. */
static gt_catalog *empty_catalog(void)
{
    static gt_catalog catalog;
    gt_device_info device;
    if (!catalog.templates.count) {
        PROMISE(gt_device_from_arch("sm_90", &device) == GT_OK);
        PROMISE(gt_catalog_init(&catalog, &device, NULL) == GT_OK);
    }
    gt_catalog_drop(&catalog, GT_FROM_APPLICATION);
    gt_texts_free(&catalog.texts);
    return &catalog;
}

/* ---- Workloads: what is read, written as CSV, reads the same ---- */

static gt_status read_workload(gt_workload *workload, const char *text, size_t size)
{
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fmemopen((void *)text, size, "r");
    PROMISE(stream);
    gt_status status = gt_workload_read(workload, stream, INPUT, &defaults, 1);
    fclose(stream);
    return status;
}

static bool fuzz_workload(const char *text, size_t size)
{
    char row[GT_PROBLEM_TEXT_SIZE], *csv;
    gt_workload written = {0}, first = {0}, second = {0};
    bool read = accepted(read_workload(&written, text, size));
    for (int i = 0; i < written.count; i++)
        PROMISE(gt_workload_add(&first, &written.items[i].problem, written.items[i].count) ==
                GT_OK);
    gt_workload_free(&written);
    FILE *stream = open_memstream(&csv, &size);
    PROMISE(stream);
    for (int i = -1; i < first.count; i++) {
        for (const gt_field *field = gt_fields; field < gt_fields + GT_FIELD_COUNT; field++)
            fprintf(stream, "%s,",
                    i < 0 ? field->name : gt_field_format(field, &first.items[i].problem, row));
        if (i < 0)
            fputs("count\n", stream);
        else
            fprintf(stream, "%lld\n", (long long)first.items[i].count);
    }
    PROMISE(gt_close_text(stream, &csv) == GT_OK);
    PROMISE(read_workload(&second, csv, size) == GT_OK && second.count == first.count);
    for (int i = 0; i < first.count; i++)
        PROMISE(gt_problem_compare(&first.items[i].problem, &second.items[i].problem) == 0 &&
                first.items[i].count == second.items[i].count);
    free(csv);
    gt_workload_free(&first);
    gt_workload_free(&second);
    return read;
}

/* ---- Profiles: entries can be chosen, and a rewrite loses nothing ---- */

static int count_equal_entries(const gt_profile *profile, const gt_entry *entry)
{
    int count = 0;
    for (int i = 0; i < profile->count; i++)
        count += gt_node_compare(profile->entries[i].node, entry->node) == 0;
    return count;
}

static gt_status count_comment(void *count, int line, const char *comment, size_t length)
{
    (void)line, (void)comment, (void)length;
    ++*(int *)count;
    return GT_OK;
}

static int count_comments(const char *text, size_t size)
{
    int count = 0;
    PROMISE(gt_yaml_comments(text, size, count_comment, &count) == GT_OK);
    return count;
}

static void check_rewrite(gt_profile *first, int comments)
{
    gt_profile second;
    char *text;
    size_t size;
    PROMISE(gt_profile_text(first, &text, &size) == GT_OK);
    PROMISE(gt_profile_parse_whole(&second, INPUT, text, size) == GT_OK);
    PROMISE(gt_device_kinship(&first->device, &second.device) == GT_SAME_DEVICE);
    GT_FOR_CHILDREN (key, first->root)
        PROMISE(gt_same_word(key->key, "entries") ||
                gt_node_compare(key, gt_node_get(second.root, key->key)) == 0);
    PROMISE(second.count == first->count && count_comments(text, size) == comments);
    for (int i = 0; i < first->count; i++)
        PROMISE(count_equal_entries(first, &first->entries[i]) ==
                count_equal_entries(&second, &first->entries[i]));
    gt_profile_free(&second);
    free(text);
}

static void check_selection(const char *text, size_t size)
{
    gt_catalog *catalog = empty_catalog();
    gt_choices choices;
    gt_catalog_add_files(catalog, (gt_file[]){{INPUT, (const unsigned char *)text, size}, {0}},
                         GT_FROM_APPLICATION);
    if (catalog->count && !gt_problem_is_empty(&catalog->tuned->problem) &&
        gt_select(catalog, &catalog->tuned->problem, SIZE_MAX, &choices) == GT_OK)
        PROMISE(choices.count > 0);
}

static bool fuzz_profile(const char *text, size_t size)
{
    gt_profile profile;
    bool read = accepted(gt_profile_parse_whole(&profile, INPUT, text, size));
    if (read) {
        check_rewrite(&profile, count_comments(text, size));
        check_selection(text, size);
    }
    gt_profile_free(&profile);
    return read;
}

/* ---- Manifests: each preset gives a recipe and its source, or a reason ---- */

static void try_config(const gt_template *template, const gt_preset *preset, gt_problem problem)
{
    gt_inputs inputs;
    gt_config config;
    gt_recipe recipe;
    PROMISE(gt_problem_normalize(&problem, &problem) == GT_OK);
    gt_gemm_inputs(&problem, &empty_catalog()->device, &inputs);
    if (!gt_config_from_preset(template, preset, &inputs, &config) ||
        gt_recipe_make(&config, &inputs, &recipe) != GT_OK)
        return;
    PROMISE(recipe.estimate > 0 && recipe.workspace >= 0 &&
            recipe.workspace <= inputs.max_workspace);
    for (int i = 0; i < recipe.launch_count; i++) {
        char *source;
        PROMISE(gt_recipe_source(&recipe, i, &source) == GT_OK);
        free(source);
    }
}

static bool fuzz_manifest(const char *text, size_t size)
{
    static const char part[] = "workspace: {spare: 4 * m}\nderived: {twice: 2 * n}\n"
                               "after: [{kernel: last, threads: 1, groups: twice}]",
                      header[] = "TILE", source[] = "#include \"a.h\"\nTILE_M /* K */ DTYPE";
    const gt_file files[] = {{INPUT, (const unsigned char *)text, size},
                             {"a.part.yaml", (const unsigned char *)part, sizeof part - 1},
                             {"a.h", (const unsigned char *)header, sizeof header - 1},
                             {"a.cl", (const unsigned char *)source, sizeof source - 1},
                             {0}};
    gt_templates templates = {.built_in = files};
    gt_template *template;
    const gt_vocabulary *vocabulary = empty_catalog()->templates.all[0]->vocabulary;
    bool read = gt_manifest_read(&templates, vocabulary, INPUT, &template) == GT_OK;
    PROMISE(read || strstr(gt_last_message(), ".yaml:"));
    if (read) {
        try_config(template, NULL, (gt_problem)GT_PROBLEM_INIT(GT_F32, 3, 5, 7));
        for (const gt_preset *preset = template->presets; preset; preset = preset->next)
            try_config(template, preset, (gt_problem)GT_PROBLEM_INIT(GT_BF16, 4096, 1 << 20, 512));
    }
    gt_templates_free(&templates);
    return read;
}

/* ---- Expressions: any values are safe, and brackets change nothing ---- */

static bool look_up_x_or_y(const void *scope, const char *name, gt_binding *binding)
{
    (void)scope;
    *binding = (gt_binding){false, *name == 'y'};
    return strcmp(name, "x") == 0 || strcmp(name, "y") == 0;
}

static bool fuzz_expression(const char *text, size_t size)
{
    static const int64_t values[] = {INT64_MIN, -1, 0, 1, 63, 1000, INT64_MAX};
    char bracketed[GT_EXPR_MAX_LENGTH + 3];
    gt_arena arena = {0};
    const gt_expr *expr, *same = NULL;
    snprintf(bracketed, sizeof bracketed, "(%.*s)", (int)size, text);
    bool read = gt_expr_parse(text, look_up_x_or_y, NULL, &arena, &expr) == GT_OK;
    if (read && gt_expr_parse(bracketed, look_up_x_or_y, NULL, &arena, &same) != GT_OK) {
        PROMISE(strstr(gt_last_message(), "the limit"));
        same = expr;
    }
    for (int i = 0; read && i < GT_COUNT(values) * GT_COUNT(values); i++) {
        int64_t pair[] = {values[i / GT_COUNT(values)], values[i % GT_COUNT(values)]}, a, b;
        bool defined = gt_expr_eval(expr, pair, &a);
        PROMISE(gt_expr_eval(same, pair, &b) == defined && (!defined || a == b));
    }
    gt_arena_free(&arena);
    return read;
}

/* Each takes text with a NUL after it, and says whether it was accepted. */
typedef struct fuzz_target {
    const char *name;
    bool (*run)(const char *text, size_t size);
} fuzz_target;

static const fuzz_target fuzz_targets[] = {{"workload", fuzz_workload},
                                           {"profile", fuzz_profile},
                                           {"manifest", fuzz_manifest},
                                           {"expression", fuzz_expression}};

#endif
