/* Reads a kernel's manifest. Its sizes and buffers become a vocabulary, in which its templates and
 * references are then read like any other. */
#include "kernel/manifest.h"

#include "base/embedded.h"
#include "base/text.h"
#include "kernel/names.h"
#include "template/device_inputs.h"
#include "template/manifest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A manifest with these keys is itself the only template. */
#define TEMPLATE_KEYS                                                                              \
    "launches", "applies", "params", "presets", "include", "derived", "constraints", "workspace",  \
        "estimate"

typedef struct reader {
    kernel_manifest *kernel;
    gt_manifest m; /* its template only holds the names that are known so far */
    const gt_node *root;
} reader;

/* ---- Sizes and buffers ---- */

static gt_status check_count(const gt_manifest *m, const gt_node *node, int most, const char *what)
{
    if (node->count >= 1 && node->count <= most)
        return GT_OK;
    return GT_MANIFEST_FAIL(m, node, "there must be from 1 to %d %s", most, what);
}

static gt_status read_size(reader *r, const gt_node *node, kernel_size *size)
{
    gt_manifest *m = &r->m;
    *size = (kernel_size){.name = node->key, .line = node->line};
    GT_TRY(gt_manifest_new_name(m, node));
    m->template->value_names[m->template->value_count++] = node->key;
    if (node->kind != GT_SEQUENCE) {
        GT_TRY(gt_manifest_kind(m, node, GT_SCALAR));
        return gt_manifest_integer(m, node, &size->values[size->count++]);
    }
    GT_TRY(check_count(m, node, KERNEL_MAX_SIZE_VALUES, "values of a size"));
    GT_FOR_CHILDREN (item, node)
        GT_TRY(gt_manifest_integer(m, item, &size->values[size->count++]));
    return GT_OK;
}

static gt_status read_sizes(reader *r, const gt_node *sizes)
{
    kernel_manifest *k = r->kernel;
    GT_TRY(gt_manifest_kind(&r->m, sizes, GT_MAPPING));
    GT_TRY(check_count(&r->m, sizes, KERNEL_MAX_SIZES, "sizes"));
    GT_FOR_CHILDREN (node, sizes) {
        k->vocabulary.inputs[GT_DEVICE_INPUT_COUNT + k->size_count] = node->key;
        k->vocabulary.is_size[GT_DEVICE_INPUT_COUNT + k->size_count] = true;
        GT_TRY(read_size(r, node, &k->sizes[k->size_count++]));
    }
    return GT_OK;
}

/* A number, or {type, value}. */
static gt_status read_scalar(const gt_manifest *m, const gt_node *node, kernel_scalar *scalar)
{
    static const char *const keys[] = {"value", "type", NULL}, *const types[] = {"f32", "f64",
                                                                                 NULL};
    const gt_node *type = NULL;
    char *end;
    GT_TRY(gt_manifest_new_name(m, node));
    if (node->kind == GT_MAPPING) {
        GT_TRY(gt_manifest_keys(m, node, keys, 1));
        type = gt_node_get(node, "type");
        node = gt_node_get(node, "value");
    }
    if (type && gt_find_word(types, type->text) < 0)
        return GT_MANIFEST_FAIL(m, type, "the type is '%.40s'; use f32 or f64", type->text);
    *scalar = (kernel_scalar){strtod(node->text, &end), type && gt_same_word(type->text, "f64")};
    if (end == node->text || (*end && !gt_same_word(end, "f")) || isnan(scalar->value))
        return GT_MANIFEST_FAIL(m, node, "'%.40s' is not a number", node->text);
    return GT_OK;
}

static gt_status read_scalars(reader *r, const gt_node *scalars)
{
    kernel_manifest *k = r->kernel;
    GT_TRY(gt_manifest_kind(&r->m, scalars, GT_MAPPING));
    if (scalars)
        GT_TRY(check_count(&r->m, scalars, KERNEL_MAX_SCALARS, "scalars"));
    GT_FOR_CHILDREN (node, scalars) {
        k->scalar_names[k->scalar_count] = node->key;
        GT_TRY(read_scalar(&r->m, node, &k->scalars[k->scalar_count++]));
    }
    return GT_OK;
}

/* A .npy file beside the manifest. It gives the buffer's type, if nothing has yet. */
static gt_status read_file(const gt_manifest *m, const gt_node *node, kernel_buffer *b,
                           npy_file *file)
{
    char path[PATH_MAX];
    if (!node)
        return GT_OK;
    GT_TRY(gt_manifest_kind(m, node, GT_SCALAR));
    GT_TRY(*node->text == '/' ? gt_path(path, "%s", node->text)
                              : gt_path(path, "%s/%s", m->templates->folder, node->text));
    const char *kept = gt_arena_string(m->arena, path);
    if (!kept)
        return GT_NO_MEMORY;
    if (npy_open(kept, file) != GT_OK)
        return GT_MANIFEST_FAIL(m, node, "%s", gt_last_message());
    b->type = b->type ? b->type : file->type;
    if (b->type->real != file->type->real)
        return GT_MANIFEST_FAIL(m, node, "%s is %s, and %s holds %s", b->name, b->type->name,
                                node->text, file->type->name);
    return GT_OK;
}

static gt_status read_fill(const gt_manifest *m, const gt_node *node, kernel_buffer *b)
{
    static const char *const words[] = {"random", "zero", "index", NULL};
    static const char *const range[] = {"from", "to", NULL}, *const ones[] = {"ones", "per", NULL};
    if (!node) {
        b->fill = b->output ? FILL_NONE : FILL_RANDOM;
        return GT_OK;
    }
    if (b->file.path) {
        b->fill = FILL_FILE;
        return GT_OK;
    }
    if (node->kind != GT_MAPPING) {
        int word = gt_find_word(words, node->text);
        if (word < 0)
            return GT_MANIFEST_FAIL(m, node,
                                    "the fill is '%.40s'; use random, zero, index, {from, to}, "
                                    "{ones, per} or a .npy file",
                                    node->text);
        b->fill = (fill_kind)(FILL_RANDOM + word);
        return GT_OK;
    }
    b->fill = gt_node_get(node, "ones") ? FILL_ONES : FILL_RANGE;
    const char *const *keys = b->fill == FILL_ONES ? ones : range;
    GT_TRY(gt_manifest_keys(m, node, keys, 2));
    for (int i = 0; i < 2; i++)
        GT_TRY(gt_manifest_expr(m, gt_node_get(node, keys[i]), &b->fill_terms[i]));
    return GT_OK;
}

static gt_status read_truth(const gt_manifest *m, const gt_node *node, bool *truth)
{
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1", NULL};
    int word = node ? gt_find_word(words, node->text) : 0;
    if (node && word < 0)
        return GT_MANIFEST_FAIL(m, node, "%s must be true or false", node->key);
    *truth = word % 2;
    return GT_OK;
}

static gt_status read_tolerance(const gt_manifest *m, const gt_node *node, kernel_buffer *b)
{
    b->tolerance = b->type->tolerance;
    if (!node)
        return GT_OK;
    if (!gt_parse_number(node->text, &b->tolerance) || b->tolerance < 0 || b->tolerance >= 1)
        return GT_MANIFEST_FAIL(m, node, "the tolerance is '%.40s'; use 0 or more, and less than 1",
                                node->text);
    if (b->tolerance > 0 && !(b->type->real && b->output))
        return GT_MANIFEST_FAIL(m, node, "%s is compared exactly, as all integers and inputs are",
                                b->name);
    return GT_OK;
}

static gt_status read_buffer(const gt_manifest *m, const gt_node *node, kernel_buffer *b)
{
    static const char *const keys[] = {"type",      "length",   "fill", "output",
                                       "tolerance", "expected", NULL};
    const gt_node *type = gt_node_get(node, "type"), *fill = gt_node_get(node, "fill");
    const gt_node *file = fill && gt_ends_with(fill->text, ".npy") ? fill : NULL;
    const gt_node *expected = gt_node_get(node, "expected");
    GT_TRY(gt_manifest_keys(m, node, keys, file || expected ? 0 : 2));
    *b = (kernel_buffer){.name = node->key, .line = node->line};
    if (type && !(b->type = value_type_find(type->text)))
        return GT_MANIFEST_FAIL(m, type, "%s", gt_last_message());
    GT_TRY(read_file(m, file, b, &b->file));
    GT_TRY(read_file(m, expected, b, &b->expected));
    GT_TRY(gt_manifest_expr(m, gt_node_get(node, "length"), &b->length));
    GT_TRY(read_truth(m, gt_node_get(node, "output"), &b->output));
    b->output = b->output || expected;
    GT_TRY(read_fill(m, fill, b));
    return read_tolerance(m, gt_node_get(node, "tolerance"), b);
}

static gt_status read_buffers(reader *r, const gt_node *buffers)
{
    kernel_manifest *k = r->kernel;
    bool has_output = false;
    GT_TRY(gt_manifest_kind(&r->m, buffers, GT_MAPPING));
    GT_TRY(check_count(&r->m, buffers, KERNEL_MAX_BUFFERS, "buffers"));
    GT_FOR_CHILDREN (node, buffers) {
        GT_TRY(read_buffer(&r->m, node, &k->buffers[k->buffer_count]));
        has_output = k->buffers[k->buffer_count++].output || has_output;
    }
    /* Named only now, so that a length cannot take a buffer's name for a number. */
    const char **name = k->buffer_names;
    GT_FOR_CHILDREN (node, buffers) {
        GT_TRY(gt_manifest_new_name(&r->m, node));
        *name++ = node->key;
    }
    if (!has_output)
        return GT_MANIFEST_FAIL(&r->m, buffers, "no buffer has %s", "`output: true`");
    return GT_OK;
}

/* The buffers, the sizes and then the scalars. */
static gt_status list_standard_args(kernel_manifest *k)
{
    const char *const kinds[] = {"buffer", "long", "scalar"};
    const char *const *const names[] = {
        k->buffer_names, &k->vocabulary.inputs[GT_DEVICE_INPUT_COUNT], k->scalar_names};
    const char **arg = k->standard_args;
    for (int i = 0; i < GT_COUNT(kinds); i++) {
        for (const char *const *name = names[i]; *name; name++) {
            char text[GT_WORD_SIZE];
            snprintf(text, sizeof text, "%s %s", kinds[i], *name);
            if (!(*arg++ = gt_arena_string(&k->templates.arena, text)))
                return GT_NO_MEMORY;
        }
    }
    return GT_OK;
}

static gt_status read_vocabulary(reader *r)
{
    static const char *const none[] = {NULL};
    kernel_manifest *k = r->kernel;
    k->vocabulary = (gt_vocabulary){.constants = none,
                                    .buffers = k->buffer_names,
                                    .scalars = k->scalar_names,
                                    .standard_args = k->standard_args};
    gt_device_input_names(&k->vocabulary);
    if (!(r->m.template = gt_arena_alloc(r->m.arena, sizeof *r->m.template)))
        return GT_NO_MEMORY;
    gt_manifest_start(r->m.template, &k->vocabulary);
    GT_TRY(read_sizes(r, gt_node_get(r->root, "sizes")));
    GT_TRY(gt_manifest_expr(&r->m, gt_node_get(r->root, "bytes"), &k->bytes));
    GT_TRY(gt_manifest_expr(&r->m, gt_node_get(r->root, "flops"), &k->flops));
    GT_TRY(read_buffers(r, gt_node_get(r->root, "buffers")));
    GT_TRY(read_scalars(r, gt_node_get(r->root, "scalars")));
    return list_standard_args(k);
}

/* ---- Templates and references ---- */

/* Copies those of the keys that a mapping has and the draft lacks. */
static gt_status inherit(reader *r, gt_node *draft, const gt_node *from, const char *const *keys)
{
    for (; *keys; keys++) {
        const gt_node *value = gt_node_get(from, *keys);
        if (value && !gt_node_get(draft, *keys) && !gt_node_add(r->m.arena, draft, *value))
            return GT_NO_MEMORY;
    }
    return GT_OK;
}

/* Completes a draft of a template's manifest, and reads it. */
static gt_status add_template(reader *r, gt_node *draft, const char *name,
                              const gt_template **added)
{
    static const char *const shared[] = {"format", "source", NULL};
    gt_templates *templates = &r->kernel->templates;
    gt_manifest m = r->m;
    GT_TRY(inherit(r, draft, r->root, shared));
    if (!gt_node_add(m.arena, draft, (gt_node){.key = "name", .text = name, .line = draft->line}) ||
        !(m.template = gt_arena_alloc(m.arena, sizeof *m.template)))
        return GT_NO_MEMORY;
    gt_manifest_start(m.template, &r->kernel->vocabulary);
    GT_TRY(gt_manifest_template(&m, draft));
    if (!m.template->launch_count)
        return GT_MANIFEST_FAIL(&r->m, draft, "%s has no launches", name);
    GT_TRY(kernel_names_alias(m.arena, m.template));
    /* Trials on other data are not this manifest's. */
    for (int i = 0; i < r->kernel->buffer_count; i++) {
        const gt_hash stamps[] = {r->kernel->buffers[i].file.stamp,
                                  r->kernel->buffers[i].expected.stamp};
        m.template->manifest_hash = gt_hash_bytes(m.template->manifest_hash, stamps, sizeof stamps);
    }
    *added = templates->all[templates->count++] = m.template;
    return GT_OK;
}

static gt_status read_template(reader *r, const gt_node *node, const char *name,
                               const gt_template **added)
{
    static const char *const keys[] = {TEMPLATE_KEYS, "source", "about", NULL};
    gt_node draft = {.kind = GT_MAPPING, .line = node->line};
    GT_TRY(inherit(r, &draft, node, keys));
    return add_template(r, &draft, name, added);
}

/* A template's keys, or one launch, which has its owner's source and so needs its defines. */
static gt_status read_reference(reader *r, const gt_node *owner, const gt_template **added)
{
    static const char *const keys[] = {TEMPLATE_KEYS, "source", "about", NULL};
    static const char *const owners[] = {"source", "params", "derived", "workspace", NULL};
    const gt_node *node = gt_node_get(owner, "reference");
    gt_node draft = {.kind = GT_MAPPING, .line = node->line};
    GT_TRY(gt_manifest_kind(&r->m, node, GT_MAPPING));
    if (gt_node_get(node, "launches")) {
        GT_TRY(gt_manifest_keys(&r->m, node, keys, 1));
        return read_template(r, node, "reference", added);
    }
    gt_node list = {.kind = GT_SEQUENCE, .key = "launches", .line = node->line};
    if (!gt_node_add(r->m.arena, gt_node_add(r->m.arena, &draft, list), *node))
        return GT_NO_MEMORY;
    GT_TRY(inherit(r, &draft, node, (const char *const[]){"source", NULL}));
    GT_TRY(inherit(r, &draft, owner, owners));
    return add_template(r, &draft, "reference", added);
}

static gt_status read_listed(reader *r, const gt_node *node)
{
    static const char *const keys[] = {TEMPLATE_KEYS, "source", "about", "reference", NULL};
    const gt_node *baseline = gt_node_get(r->root, "baseline");
    const gt_template *added = NULL;
    GT_TRY(gt_manifest_keys(&r->m, node, keys, 1));
    GT_TRY(read_template(r, node, node->key, &added));
    if (baseline && gt_same_word(baseline->text, node->key))
        r->kernel->baseline = added;
    else if (gt_node_get(node, "reference"))
        return GT_MANIFEST_FAIL(&r->m, gt_node_get(node, "reference"),
                                "%s is not the baseline, and cannot have a reference of its own",
                                node->key);
    return GT_OK;
}

static gt_status read_templates(reader *r, const gt_node *templates)
{
    static const char *const own_keys[] = {TEMPLATE_KEYS, NULL};
    const gt_template *added;
    if (!templates)
        return read_template(r, r->root, r->kernel->name, &added);
    GT_FOR_CHILDREN (node, r->root)
        if (gt_find_word(own_keys, node->key) >= 0)
            return GT_MANIFEST_FAIL(&r->m, node, "%s belongs inside one of the templates",
                                    node->key);
    GT_TRY(gt_manifest_kind(&r->m, templates, GT_MAPPING));
    GT_TRY(check_count(&r->m, templates, KERNEL_MAX_TEMPLATES, "templates"));
    GT_FOR_CHILDREN (node, templates)
        GT_TRY(read_listed(r, node));
    return GT_OK;
}

/* The outputs come either all from a reference, or all from files, for inputs that are known. */
static gt_status check_expectations(const reader *r)
{
    const kernel_manifest *k = r->kernel;
    bool has_reference = gt_node_get(r->root, "reference"), has_files = false;
    for (int i = 0; i < k->buffer_count; i++)
        has_files = has_files || k->buffers[i].expected.path;
    if (has_reference == has_files)
        return GT_MANIFEST_FAIL(&r->m, r->root, "%s",
                                has_files ? "give either a reference or expected files, not both"
                                          : "reference is missing; or give each output the .npy "
                                            "file that is `expected`");
    for (const kernel_buffer *b = k->buffers; has_files && b < k->buffers + k->buffer_count; b++) {
        if (b->output && !b->expected.path)
            return GT_MANIFEST_FAIL(&r->m, b, "%s is an output, and has no `expected` file",
                                    b->name);
        if (b->fill == FILL_RANDOM || b->fill == FILL_RANGE || b->fill == FILL_ONES)
            return GT_MANIFEST_FAIL(
                &r->m, b, "%s is random, so no file can hold the result; fill it from a .npy file",
                b->name);
    }
    return GT_OK;
}

static gt_status read_root(reader *r)
{
    static const char *const keys[] = {
        "format", "name",      "sizes",    "buffers",  "reference", "source",      "about", "bytes",
        "flops",  "templates", "baseline", "revision", "scalars",   TEMPLATE_KEYS, NULL};
    kernel_manifest *k = r->kernel;
    GT_TRY(gt_manifest_format(&r->m, r->root));
    GT_TRY(gt_manifest_keys(&r->m, r->root, keys, 4));
    const gt_node *name = gt_node_get(r->root, "name");
    const gt_node *templates = gt_node_get(r->root, "templates");
    const gt_node *baseline = gt_node_get(r->root, "baseline");
    GT_TRY(gt_manifest_name(&r->m, name, k->name = name->text));
    GT_TRY(read_vocabulary(r));
    GT_TRY(check_expectations(r));
    GT_TRY(read_templates(r, templates));
    k->tuned_count = k->templates.count;
    if (baseline && (!k->baseline || k->tuned_count < 2))
        return GT_MANIFEST_FAIL(&r->m, baseline,
                                "the baseline is '%.40s'; name one of two or more templates",
                                baseline->text);
    if (gt_node_get(r->root, "reference"))
        GT_TRY(read_reference(r, r->root, &k->references[0]));
    const gt_node *owner = baseline ? gt_node_get(templates, baseline->text) : NULL;
    return gt_node_get(owner, "reference") ? read_reference(r, owner, &k->references[1]) : GT_OK;
}

/* Sources are found beside the manifest, and only the prelude among the built-in files. */
static gt_status find_sources(kernel_manifest *k)
{
    const char *slash = strrchr(k->path, '/');
    k->built_in[0] = *gt_files_find(gt_embedded_templates, "prelude.h");
    k->templates.built_in = k->built_in;
    k->templates.folder =
        slash ? gt_arena_copy(&k->templates.arena, k->path, (size_t)(slash - k->path)) : ".";
    return k->templates.folder ? GT_OK : GT_NO_MEMORY;
}

gt_status kernel_manifest_read(const char *path, kernel_manifest **manifest)
{
    kernel_manifest *k = *manifest = calloc(1, sizeof *k);
    gt_node *root = NULL;
    char *text;
    size_t size;
    if (!k)
        return GT_NO_MEMORY;
    GT_TRY(gt_path(k->path, "%s", path));
    GT_TRY(find_sources(k));
    GT_TRY(gt_file_read(path, GT_MAX_TEMPLATE_BYTES, &text, &size));
    k->hash = gt_hash_bytes(GT_HASH_START, text, size);
    gt_status status = gt_node_parse(path, text, size, &k->templates.arena, &root);
    free(text);
    GT_TRY(status);
    if (!root)
        return GT_FAIL(GT_BAD_FILE, "%s:1: the file is empty", path);
    return read_root(&(reader){
        k, {.templates = &k->templates, .arena = &k->templates.arena, .path = k->path}, root});
}

void kernel_manifest_free(kernel_manifest *k)
{
    if (k)
        gt_templates_free(&k->templates);
    free(k);
}
