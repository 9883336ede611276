/* Reads a manifest's launches. */
#include "template/manifest.h"

#include "base/text.h"

#include <string.h>

const char *const gt_arg_kind_names[] = {
    [GT_ARG_INT] = "int",       [GT_ARG_LONG] = "long", [GT_ARG_BUFFER] = "buffer",
    [GT_ARG_SCALAR] = "scalar", [GT_ARG_MAP] = "map",   NULL};

/* One expression, or a list of up to `most`, in the place of all that were there. */
static gt_status read_exprs(const gt_manifest *m, const gt_node *node, int most,
                            const gt_expr **exprs)
{
    for (int i = 0; node && i < most; i++)
        exprs[i] = NULL;
    if (!node || node->kind != GT_SEQUENCE)
        return gt_manifest_expr(m, node, exprs);
    if (node->count > most)
        return GT_MANIFEST_FAIL(
            m, node, "%s takes at most %d values; in [ ], quote an expression that has commas",
            node->key, most);
    GT_FOR_CHILDREN (item, node)
        GT_TRY(gt_manifest_expr(m, item, exprs++));
    return GT_OK;
}

/* A key of a launch or of a map, and for one that holds expressions, their place and the most. */
typedef struct form_key {
    const char *name;
    size_t offset;
    int most;
} form_key;

enum { MOST_KEYS = 16 };

#define EXPRS(type, key, count)                                                                    \
    {                                                                                              \
#key, offsetof(type, key), count                                                           \
    }

/* The list ends with no name, and the first so many are required. */
static gt_status read_keys(const gt_manifest *m, const gt_node *node, const form_key *keys,
                           int required, void *form)
{
    const char *names[MOST_KEYS] = {0};
    for (int i = 0; keys[i].name; i++)
        names[i] = keys[i].name;
    GT_TRY(gt_manifest_keys(m, node, names, required));
    for (; keys->name; keys++) {
        const gt_node *value = gt_node_get(node, keys->name);
        const gt_expr **exprs = (const gt_expr **)((char *)form + keys->offset);
        if (keys->most)
            GT_TRY(keys->most > 1 ? read_exprs(m, value, keys->most, exprs)
                                  : gt_manifest_expr(m, value, exprs));
    }
    return GT_OK;
}

static int find_map(const gt_launch_form *launch, const char *name)
{
    for (int i = 0; i < launch->map_count; i++)
        if (gt_same_word(launch->maps[i].name, name))
            return i;
    return -1;
}

static gt_status read_map(const gt_manifest *m, const gt_node *node, gt_launch_form *launch)
{
    static const form_key keys[MOST_KEYS] = {
        EXPRS(gt_map_form, buffer, 1),          EXPRS(gt_map_form, element_size, 1),
        EXPRS(gt_map_form, sizes, GT_MAP_RANK), EXPRS(gt_map_form, strides, GT_MAP_RANK - 1),
        EXPRS(gt_map_form, box, GT_MAP_RANK),   EXPRS(gt_map_form, swizzle, 1),
        EXPRS(gt_map_form, promotion, 1),       EXPRS(gt_map_form, when, 1),
        EXPRS(gt_map_form, rounds, 1),          {.name = "like"}};
    const gt_node *like = gt_node_get(node, "like");
    int model = like ? find_map(launch, like->text) : -1;
    if (like && model < 0)
        return GT_MANIFEST_FAIL(m, like, "there is no map %.40s before this one", like->text);
    gt_map_form *map = &launch->maps[launch->map_count++];
    if (like)
        *map = launch->maps[model];
    map->name = node->key;
    return read_keys(m, node, keys, like ? 0 : 5, map);
}

static gt_status read_maps(const gt_manifest *m, const gt_node *maps, gt_launch_form *launch)
{
    GT_TRY(gt_manifest_kind(m, maps, GT_MAPPING));
    if (maps && maps->count > GT_MAX_MAPS)
        return GT_MANIFEST_FAIL(m, maps, "more than the limit of %d tensor maps", GT_MAX_MAPS);
    GT_FOR_CHILDREN (node, maps)
        GT_TRY(read_map(m, node, launch));
    return GT_OK;
}

/* "long m", "buffer a", "scalar alpha", "map tiles", or "standard" for the usual list. */
static gt_status read_arg(const gt_manifest *m, const gt_node *node, const char *text,
                          gt_launch_form *launch)
{
    const gt_vocabulary *vocabulary = m->template->vocabulary;
    if (gt_same_word(text, "standard")) {
        for (const char *const *arg = vocabulary->standard_args; *arg; arg++)
            GT_TRY(read_arg(m, node, *arg, launch));
        return GT_OK;
    }
    char word[16], kinds[GT_MESSAGE_SIZE];
    size_t length = gt_name_length(text);
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    int kind = gt_find_word(gt_arg_kind_names, word);
    if (kind < 0)
        return GT_MANIFEST_FAIL(m, node, "the argument '%.40s' must begin with %s", text,
                                gt_list_words(gt_arg_kind_names, kinds));
    if (launch->arg_count == GT_MAX_ARGS)
        return GT_MANIFEST_FAIL(m, node, "more than the limit of %d arguments", GT_MAX_ARGS);
    gt_arg_form *arg = &launch->args[launch->arg_count++];
    const char *rest = text + length + strspn(text + length, " ");
    arg->kind = (gt_arg_kind)kind;
    if (kind != GT_ARG_SCALAR && kind != GT_ARG_MAP)
        return gt_manifest_parse(m, node, rest, &arg->expr);
    arg->index =
        kind == GT_ARG_MAP ? find_map(launch, rest) : gt_find_word(vocabulary->scalars, rest);
    return arg->index >= 0 ? GT_OK : GT_MANIFEST_FAIL(m, node, "there is no %.60s", text);
}

/* A list may hold lists, so that launches can share one through an alias. */
static gt_status read_arg_list(const gt_manifest *m, const gt_node *args, gt_launch_form *launch)
{
    GT_FOR_CHILDREN (arg, args)
        GT_TRY(arg->kind == GT_SEQUENCE ? read_arg_list(m, arg, launch)
                                        : read_arg(m, arg, arg->text, launch));
    return GT_OK;
}

static gt_status read_args(const gt_manifest *m, const gt_node *node, gt_launch_form *launch)
{
    const gt_node *args = gt_node_get(node, "args");
    if (!args)
        return read_arg(m, node, "standard", launch);
    GT_TRY(gt_manifest_kind(m, args, GT_SEQUENCE));
    return read_arg_list(m, args, launch);
}

static gt_status read_code(const gt_manifest *m, const gt_node *node, gt_launch_form *launch)
{
    const gt_node *source = gt_node_get(node, "source"), *defines = gt_node_get(node, "defines");
    launch->kernel = gt_node_get(node, "kernel")->text;
    GT_TRY(gt_manifest_name(m, node, launch->kernel));
    GT_TRY(gt_manifest_kind(m, defines, GT_MAPPING));
    GT_FOR_CHILDREN (define, defines) {
        GT_TRY(gt_manifest_name(m, define, define->key));
        GT_TRY(gt_manifest_term(m, define, define->key, &launch->defines));
    }
    if (gt_source_read(m->templates, m->template, m->lineage, source ? source->text : m->source,
                       &launch->source) != GT_OK)
        return GT_MANIFEST_FAIL(m, node, "%s", gt_last_message());
    return GT_OK;
}

static gt_status read_launch(const gt_manifest *m, const gt_node *node, gt_launch_form *launch)
{
    static const form_key keys[MOST_KEYS] = {{.name = "kernel"},
                                             EXPRS(gt_launch_form, threads, 3),
                                             EXPRS(gt_launch_form, groups, 3),
                                             {.name = "source"},
                                             EXPRS(gt_launch_form, when, 1),
                                             {.name = "defines"},
                                             EXPRS(gt_launch_form, cluster, 1),
                                             EXPRS(gt_launch_form, shared_memory, 1),
                                             EXPRS(gt_launch_form, persistent, 1),
                                             EXPRS(gt_launch_form, dependent, 1),
                                             {.name = "maps"},
                                             {.name = "args"},
                                             EXPRS(gt_launch_form, loops, 1)};
    GT_TRY(read_keys(m, node, keys, 3, launch));
    GT_TRY(read_code(m, node, launch));
    GT_TRY(read_maps(m, gt_node_get(node, "maps"), launch));
    return read_args(m, node, launch);
}

gt_status gt_manifest_launches(gt_manifest *m, const gt_node *launches)
{
    GT_TRY(gt_manifest_kind(m, launches, GT_SEQUENCE));
    GT_FOR_CHILDREN (node, launches) {
        if (m->template->launch_count == GT_MAX_LAUNCHES)
            return GT_MANIFEST_FAIL(m, node, "more than the limit of %d launches", GT_MAX_LAUNCHES);
        gt_launch_form *launch = gt_arena_alloc(m->arena, sizeof *launch);
        if (!launch)
            return GT_NO_MEMORY;
        m->template->launches[m->template->launch_count++] = launch;
        gt_manifest within = *m;
        within.reads = &launch->reads;
        GT_TRY(read_launch(&within, node, launch));
    }
    return GT_OK;
}
