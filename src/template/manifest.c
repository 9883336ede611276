/* Reads a manifest, with the parts that it includes, into a template. */
#include "template/manifest.h"

#include "base/text.h"
#include "template/config.h"

enum { MAX_PARTS = 12 };

typedef struct document {
    const char *path;
    gt_lineage lineage;
    gt_node *root;
} document;

static void turn_to(gt_manifest *m, const document *d)
{
    m->path = d->path;
    m->lineage = d->lineage;
}

gt_status gt_manifest_integer(const gt_manifest *m, const gt_node *node, int64_t *value)
{
    if (!node || gt_parse_integer(node->text, value))
        return GT_OK;
    return GT_MANIFEST_FAIL(m, node, "'%.40s' is not a whole number", node->text);
}

gt_status gt_manifest_new_name(const gt_manifest *m, const gt_node *node)
{
    gt_binding binding;
    GT_TRY(gt_manifest_name(m, node, node->key));
    if (gt_manifest_lookup(m->template, node->key, &binding) &&
        (binding.constant || binding.value >= m->template->input_count ||
         !m->template->vocabulary->is_recent[binding.value]))
        return GT_MANIFEST_FAIL(m, node, "the name %s is taken", node->key);
    return GT_OK;
}

gt_status gt_manifest_declare(gt_manifest *m, const gt_node *node)
{
    GT_TRY(gt_manifest_new_name(m, node));
    if (m->template->value_count == GT_MAX_VALUES)
        return GT_MANIFEST_FAIL(m, node, "more than the limit of %d named values", GT_MAX_VALUES);
    m->template->value_names[m->template->value_count++] = node->key;
    return GT_OK;
}

static gt_status read_param_values(gt_manifest *m, const gt_node *node, gt_param *param)
{
    const gt_node *list = node->kind == GT_MAPPING ? gt_node_get(node, "values") : node;
    int64_t from = 1, to = 0, step = 1;
    GT_TRY(gt_manifest_kind(m, list, GT_SEQUENCE));
    GT_TRY(gt_manifest_integer(m, gt_node_get(node, "from"), &from));
    GT_TRY(gt_manifest_integer(m, gt_node_get(node, "to"), &to));
    GT_TRY(gt_manifest_integer(m, gt_node_get(node, "step"), &step));
    int64_t count = list ? list->count : 0;
    if (!list && (from < 0 || step < 1))
        return GT_MANIFEST_FAIL(
            m, node,
            "%s needs a from of 0 or more, and a step of 1 or more; or else list its values",
            node->key);
    if (!list && to >= from && (to - from) / step < GT_MAX_PARAM_VALUES)
        count = (to - from) / step + 1;
    if (count < 1 || count > GT_MAX_PARAM_VALUES)
        return GT_MANIFEST_FAIL(m, node, "%s must have from 1 to %d values", node->key,
                                GT_MAX_PARAM_VALUES);
    int64_t *values = gt_arena_alloc(m->arena, (size_t)count * sizeof *values);
    if (!values)
        return GT_NO_MEMORY;
    param->values = values;
    GT_FOR_CHILDREN (item, list) {
        GT_TRY(gt_manifest_integer(m, item, &values[param->count]));
        param->count += gt_param_index(param, values[param->count]) < 0;
    }
    for (; !list && param->count < count; param->count++)
        values[param->count] = from + param->count * step;
    return GT_OK;
}

static gt_status read_params(gt_manifest *m, const gt_node *params)
{
    static const char *const keys[] = {"values", "from", "to", "step", "default", NULL};
    GT_TRY(gt_manifest_kind(m, params, GT_MAPPING));
    GT_FOR_CHILDREN (node, params) {
        if (m->template->param_count == GT_MAX_PARAMS)
            return GT_MANIFEST_FAIL(m, node, "more than the limit of %d parameters", GT_MAX_PARAMS);
        gt_param *param = &m->template->params[m->template->param_count++];
        param->name = node->key;
        if (node->kind == GT_MAPPING)
            GT_TRY(gt_manifest_keys(m, node, keys, 0));
        GT_TRY(read_param_values(m, node, param));
        GT_TRY(gt_manifest_expr(m, gt_node_get(node, "default"), &param->fallback));
        GT_TRY(gt_manifest_declare(m, node));
    }
    return GT_OK;
}

/* One condition, or a list of them. */
static gt_status read_conditions(gt_manifest *m, const gt_node *node, gt_term **list)
{
    if (node && node->kind != GT_SEQUENCE)
        return gt_manifest_term(m, node, node->text, list);
    GT_FOR_CHILDREN (item, node)
        GT_TRY(gt_manifest_term(m, item, item->text, list));
    return GT_OK;
}

static gt_status read_preset(gt_manifest *m, const gt_node *node, gt_preset *preset)
{
    const char *keys[GT_MAX_PARAMS + 2] = {"when"};
    for (int i = 0; i < m->template->param_count; i++)
        keys[i + 1] = m->template->params[i].name;
    GT_TRY(gt_manifest_keys(m, node, keys, 0));
    GT_TRY(gt_manifest_expr(m, gt_node_get(node, "when"), &preset->when));
    for (int i = 0; i < m->template->param_count; i++)
        GT_TRY(gt_manifest_expr(m, gt_node_get(node, keys[i + 1]), &preset->values[i]));
    return GT_OK;
}

static gt_status read_presets(gt_manifest *m, const gt_node *presets)
{
    gt_preset **tail = &m->template->presets;
    GT_TRY(gt_manifest_kind(m, presets, GT_SEQUENCE));
    GT_FOR_CHILDREN (node, presets) {
        if (!(*tail = gt_arena_alloc(m->arena, sizeof **tail)))
            return GT_NO_MEMORY;
        GT_TRY(read_preset(m, node, *tail));
        tail = &(*tail)->next;
    }
    return GT_OK;
}

/* Regions are named before the derived values, which may choose among them, and sized after. */
static gt_status name_regions(gt_manifest *m, const gt_node *workspace)
{
    static const gt_node unsized = {.text = "0"};
    GT_TRY(gt_manifest_kind(m, workspace, GT_MAPPING));
    GT_FOR_CHILDREN (node, workspace) {
        GT_TRY(gt_manifest_new_name(m, node));
        GT_TRY(gt_manifest_term(m, &unsized, node->key, &m->template->workspace));
    }
    return GT_OK;
}

static gt_status read_named_terms(gt_manifest *m, const gt_node *terms, gt_term **list)
{
    GT_TRY(gt_manifest_kind(m, terms, GT_MAPPING));
    GT_FOR_CHILDREN (node, terms) {
        GT_TRY(gt_manifest_term(m, node, node->key, list));
        GT_TRY(gt_manifest_declare(m, node));
    }
    return GT_OK;
}

/* What a manifest and its parts have in common. */
static gt_status read_values(gt_manifest *m, const gt_node *root)
{
    const gt_node *workspace = gt_node_get(root, "workspace");
    GT_TRY(name_regions(m, workspace));
    GT_TRY(read_named_terms(m, gt_node_get(root, "derived"), &m->template->derived));
    for (gt_term *region = m->template->workspace; region; region = region->next)
        GT_TRY(gt_manifest_expr(m, gt_node_get(workspace, region->name), &region->expr));
    return GT_OK;
}

static gt_status read_constraints(gt_manifest *m, const gt_node *constraints)
{
    return read_conditions(m, constraints, &m->template->constraints);
}

gt_status gt_manifest_document(const gt_file *file, gt_arena *arena, gt_hash *hash, gt_node **root)
{
    *hash = gt_hash_bytes(*hash, file->data, file->size);
    GT_TRY(gt_node_parse(file->name, (const char *)file->data, file->size, arena, root));
    return *root ? GT_OK : GT_DAMAGED("%s:1: the file is empty", file->name);
}

static gt_status open_document(gt_manifest *m, gt_lineage asker, const char *name, document *opened)
{
    gt_file file;
    GT_TRY(gt_templates_file(m->templates, asker, name, &file, &opened->lineage));
    opened->path = file.name;
    turn_to(m, opened);
    return gt_manifest_document(&file, m->arena, &m->template->manifest_hash, &opened->root);
}

gt_status gt_manifest_format(const gt_manifest *m, const gt_node *root)
{
    const gt_node *format = gt_node_get(root, "format");
    int64_t number = GT_MANIFEST_FORMAT;
    GT_TRY(gt_manifest_integer(m, format, &number));
    if (number == GT_MANIFEST_FORMAT)
        return GT_OK;
    return GT_MANIFEST_FAIL(m, format, "manifest format %s; this release reads format %d",
                            format->text, GT_MANIFEST_FORMAT);
}

static gt_status read_features(gt_manifest *m, const gt_node *features)
{
    const char *const *known = m->template->vocabulary->features;
    GT_TRY(gt_manifest_kind(m, features, GT_SEQUENCE));
    GT_FOR_CHILDREN (node, features) {
        int index = known ? gt_find_word(known, node->text) : -1;
        if (index < 0)
            return GT_MANIFEST_FAIL(m, node, "there is no feature called '%.40s'", node->text);
        m->template->features |= 1U << index;
    }
    return GT_OK;
}

static gt_status read_identity(gt_manifest *m, const gt_node *root)
{
    static const char *const keys[] = {"format",   "name",          "source",    GT_TEMPLATE_KEYS,
                                       "revision", "about",         "constants", "costs",
                                       "features", "include_first", NULL};
    GT_TRY(gt_manifest_format(m, root));
    GT_TRY(gt_manifest_keys(m, root, keys, 4));
    const gt_node *name = gt_node_get(root, "name");
    m->source = gt_node_get(root, "source")->text;
    m->template->name = name->text;
    m->template->revision = GT_FIRST_REVISION;
    GT_TRY(gt_manifest_name(m, name, name->text));
    GT_TRY(read_features(m, gt_node_get(root, "features")));
    if (gt_revision_read(root, &m->template->revision) != GT_OK)
        return GT_MANIFEST_FAIL(m, gt_node_get(root, GT_REVISION_KEY), "%s", gt_last_message());
    return GT_OK;
}

static gt_status read_parts(gt_manifest *m, const document *own, const char *key, document *parts,
                            int *count)
{
    static const char *const keys[] = {"derived", "constraints", "workspace", "before",
                                       "after",   "constants",   "costs",     NULL};
    const gt_node *include = gt_node_get(own->root, key);
    GT_TRY(gt_manifest_kind(m, include, GT_SEQUENCE));
    if (include && *count + include->count > MAX_PARTS)
        return GT_MANIFEST_FAIL(m, include, "more than the limit of %d parts", MAX_PARTS);
    GT_FOR_CHILDREN (node, include) {
        document *part = &parts[(*count)++];
        if (open_document(m, own->lineage, node->text, part) != GT_OK)
            return GT_DAMAGED_AT(own->path, node->line, "%s", gt_last_message());
        GT_TRY(gt_manifest_keys(m, part->root, keys, 0));
        GT_TRY(read_values(m, part->root));
    }
    turn_to(m, own);
    return GT_OK;
}

gt_status gt_revision_read(const gt_node *mapping, int64_t *revision)
{
    const gt_node *node = gt_node_get(mapping, GT_REVISION_KEY);
    if (node && !gt_parse_integer(node->text, revision))
        return GT_DAMAGED("revision is '%.40s'; use a whole number", node->text);
    return GT_OK;
}

gt_status gt_constant_parse(const char *path, const gt_node *node, int64_t *value)
{
    if (gt_parse_bounded(node->key, node->text, 1, GT_LARGEST_CONSTANT, value) == GT_OK)
        return GT_OK;
    return GT_DAMAGED_AT(path, node->line, "%s", gt_last_message());
}

static gt_status read_constants(gt_manifest *m, const gt_node *constants)
{
    GT_TRY(gt_manifest_kind(m, constants, GT_MAPPING));
    GT_FOR_CHILDREN (node, constants) {
        if (m->template->constant_count == GT_MAX_CONSTANTS)
            return GT_MANIFEST_FAIL(m, node, "more than the limit of %d constants",
                                    GT_MAX_CONSTANTS);
        if (gt_same_word(node->key, GT_REVISION_KEY))
            return GT_MANIFEST_FAIL(m, node,
                                    "a constant cannot be called %s, which profiles use; rename it",
                                    node->key);
        gt_constant *constant = &m->template->constants[m->template->constant_count++];
        GT_TRY(gt_constant_parse(m->path, node, &constant->given));
        constant->name = node->key;
        constant->value = constant->given;
        GT_TRY(gt_manifest_declare(m, node));
    }
    return GT_OK;
}

static gt_status read_costs(gt_manifest *m, const gt_node *costs)
{
    return read_named_terms(m, costs, &m->template->costs);
}

/* Reads one key of each document. */
static gt_status read_each(gt_manifest *m, const document *documents, int count, const char *key,
                           gt_status (*read)(gt_manifest *, const gt_node *))
{
    for (int i = 0; i < count; i++) {
        turn_to(m, &documents[i]);
        GT_TRY(read(m, gt_node_get(documents[i].root, key)));
    }
    return GT_OK;
}

gt_status gt_manifest_start(gt_manifest *m, const gt_vocabulary *vocabulary)
{
    gt_template *template = m->template = gt_arena_alloc(m->arena, sizeof *template);
    if (!template)
        return GT_NO_MEMORY;
    template->vocabulary = vocabulary;
    template->manifest_hash = GT_HASH_START;
    for (; vocabulary->inputs[template->input_count]; template->input_count++)
        template->value_names[template->value_count++] = vocabulary->inputs[template->input_count];
    template->buffer_count = gt_count_words(vocabulary->buffers);
    return GT_OK;
}

uint32_t gt_params_behind(const gt_template *template, gt_value_set values)
{
    const gt_term *terms[GT_MAX_VALUES] = {0};
    uint32_t params = 0;
    for (const gt_term *derived = template->derived; derived; derived = derived->next)
        terms[derived->index] = derived;
    for (const gt_term *cost = template->costs; cost; cost = cost->next)
        terms[cost->index] = cost;
    for (int i = template->value_count - 1; i >= 0; i--)
        if (terms[i] && gt_set_has(&values, i))
            gt_expr_reads(terms[i]->expr, &values);
    for (int i = 0; i < template->param_count; i++)
        params |= (uint32_t)gt_set_has(&values, gt_param_place(template, i)) << i;
    return params;
}

static void trace_params(gt_template *template)
{
    gt_value_set estimated = {{0}}, groups = {{0}};
    if (template->estimate)
        gt_expr_reads(template->estimate, &estimated);
    for (int i = 0; i < template->launch_count; i++)
        for (int side = 0; side < 3 && template->launches[i]->groups[side]; side++)
            gt_expr_reads(template->launches[i]->groups[side], &groups);
    template->estimated_params = gt_params_behind(template, estimated);
    template->spreading_params = gt_params_behind(template, groups);
}

gt_status gt_manifest_template(gt_manifest *m, gt_node *root)
{
    document documents[MAX_PARTS + 1];
    const document own = {m->path, m->lineage, root};
    int parts = 0;
    GT_TRY(read_identity(m, root));

    /* In the order of evaluation, since each step sees only the names before it. */
    GT_TRY(read_conditions(m, gt_node_get(root, "applies"), &m->template->applies));
    GT_TRY(read_params(m, gt_node_get(root, "params")));
    GT_TRY(read_presets(m, gt_node_get(root, "presets")));
    GT_TRY(read_parts(m, &own, "include_first", documents, &parts));
    GT_TRY(read_values(m, root));
    GT_TRY(read_parts(m, &own, "include", documents, &parts));
    documents[parts] = own;
    GT_TRY(read_each(m, documents + parts, 1, "constraints", read_constraints));
    GT_TRY(read_each(m, documents, parts, "constraints", read_constraints));
    GT_TRY(read_each(m, documents, parts, "before", gt_manifest_launches));
    GT_TRY(read_each(m, documents + parts, 1, "launches", gt_manifest_launches));
    GT_TRY(read_each(m, documents, parts, "after", gt_manifest_launches));

    /* These come last, so that no kernel or launch can depend on a fitted number. */
    m->template->first_constant = m->template->value_count;
    GT_TRY(read_each(m, documents, parts + 1, "constants", read_constants));
    GT_TRY(read_each(m, documents + parts, 1, "costs", read_costs));
    GT_TRY(read_each(m, documents, parts, "costs", read_costs));
    turn_to(m, &own);
    GT_TRY(gt_manifest_expr(m, gt_node_get(root, "estimate"), &m->template->estimate));
    trace_params(m->template);
    return GT_OK;
}

gt_status gt_manifest_read_for(gt_templates *templates, const gt_vocabulary *vocabulary,
                               gt_lineage asker, const char *name, gt_template **template)
{
    gt_manifest m = {.templates = templates, .arena = &templates->arena};
    document own;
    GT_TRY(gt_manifest_start(&m, vocabulary));
    *template = m.template;
    GT_TRY(open_document(&m, asker, name, &own));
    return gt_manifest_template(&m, own.root);
}
