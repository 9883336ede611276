/* The names and expressions at a manifest's nodes. */
#include "template/manifest.h"

#include "base/text.h"

gt_status gt_manifest_kind(const gt_manifest *manifest, const gt_node *node, gt_node_kind kind)
{
    static const char *const kinds[] = {
        [GT_SCALAR] = "a single value", [GT_SEQUENCE] = "a list", [GT_MAPPING] = "a mapping"};
    if (!node || node->kind == kind)
        return GT_OK;
    return GT_MANIFEST_FAIL(manifest, node, "%s must be %s", node->key ? node->key : "this",
                            kinds[kind]);
}

gt_status gt_manifest_keys(const gt_manifest *manifest, const gt_node *node,
                           const char *const *keys, int required)
{
    GT_TRY(gt_manifest_kind(manifest, node, GT_MAPPING));
    GT_FOR_CHILDREN (child, node) {
        if (gt_find_word(keys, child->key) >= 0)
            continue;
        return GT_MANIFEST_FAIL(manifest, child, "unknown key %s; use %s", child->key,
                                gt_list_words(keys, (char[GT_MESSAGE_SIZE]){0}));
    }
    for (int i = 0; i < required; i++)
        if (!gt_node_get(node, keys[i]))
            return GT_MANIFEST_FAIL(manifest, node, "%s is missing", keys[i]);
    return GT_OK;
}

gt_status gt_manifest_name(const gt_manifest *manifest, const gt_node *node, const char *name)
{
    size_t length = gt_name_length(name);
    if (length && length <= GT_MAX_NAME && !name[length])
        return GT_OK;
    return GT_MANIFEST_FAIL(manifest, node,
                            "'%.50s' is not a name of up to %d letters, digits and underscores",
                            name, GT_MAX_NAME);
}

int gt_value_index(const gt_template *template, const char *name)
{
    int i = template->value_count - 1;
    while (i >= 0 && !gt_same_word(template->value_names[i], name))
        i--;
    return i;
}

bool gt_manifest_lookup(const void *scope, const char *name, gt_binding *binding)
{
    const gt_template *template = scope;
    /* Buffers and workspace regions are numbered, so that an expression can choose among them. */
    int found = gt_find_word(template->vocabulary->constants, name), index = template->buffer_count;
    if (found < 0) {
        found = gt_find_word(template->vocabulary->buffers, name);
        if (found >= 0 && !template->features && template->vocabulary->feature_buffers >> found & 1)
            found = -1;
    }
    for (const gt_term *region = template->workspace; region; region = region->next, index++)
        if (gt_same_word(region->name, name))
            found = index;
    *binding = (gt_binding){true, found};
    if (found < 0)
        *binding = (gt_binding){false, gt_value_index(template, name)};
    return binding->value >= 0;
}

gt_status gt_manifest_parse(const gt_manifest *manifest, const gt_node *node, const char *text,
                            const gt_expr **expr)
{
    /* Not all of gt_find_truth()'s words: an unknown n or y is a mistake, and no truth. */
    bool truth = gt_same_word(text, "true");
    if (truth || gt_same_word(text, "false"))
        text = truth ? "1" : "0";
    if (node->tag)
        return GT_MANIFEST_FAIL(manifest, node,
                                "YAML reads %s as a tag; put the expression in quotes", node->tag);
    if (gt_expr_parse(text, gt_manifest_lookup, manifest->template, manifest->arena, expr) != GT_OK)
        return GT_MANIFEST_FAIL(manifest, node, "%s, in '%.60s'", gt_last_message(), text);
    if (manifest->reads)
        gt_expr_reads(*expr, manifest->reads);
    return GT_OK;
}

gt_status gt_manifest_expr(const gt_manifest *manifest, const gt_node *node, const gt_expr **expr)
{
    GT_TRY(gt_manifest_kind(manifest, node, GT_SCALAR));
    return node ? gt_manifest_parse(manifest, node, node->text, expr) : GT_OK;
}

gt_status gt_manifest_term(const gt_manifest *manifest, const gt_node *node, const char *name,
                           gt_term **list)
{
    int count = 0;
    for (; *list; list = &(*list)->next)
        count++;
    if (count == GT_MAX_TERMS)
        return GT_MANIFEST_FAIL(manifest, node, "more than the limit of %d in one list",
                                GT_MAX_TERMS);
    if (!(*list = gt_arena_alloc(manifest->arena, sizeof **list)))
        return GT_NO_MEMORY;
    (*list)->name = name;
    (*list)->index = manifest->template->value_count;
    GT_TRY(gt_manifest_expr(manifest, node, &(*list)->expr));
    gt_expr_reads((*list)->expr, &(*list)->reads);
    return GT_OK;
}
