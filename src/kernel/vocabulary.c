#include "kernel/vocabulary.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

gt_status kernel_check_list(const gt_manifest *m, const gt_node *node, gt_node_kind kind, int most,
                            const char *what)
{
    GT_TRY(gt_manifest_kind(m, node, kind));
    if (!node || (node->count >= 1 && node->count <= most))
        return GT_OK;
    return GT_MANIFEST_FAIL(m, node, "there must be from 1 to %d %s", most, what);
}

static gt_status read_size(kernel_reader *r, const gt_node *node, kernel_size *size)
{
    gt_manifest *m = &r->m;
    *size = (kernel_size){.name = node->key};
    GT_TRY(gt_manifest_declare(m, node));
    if (node->kind != GT_SEQUENCE) {
        GT_TRY(gt_manifest_kind(m, node, GT_SCALAR));
        return gt_manifest_integer(m, node, &size->values[size->count++]);
    }
    GT_TRY(kernel_check_list(m, node, GT_SEQUENCE, KERNEL_MAX_SIZE_VALUES, "values of a size"));
    GT_FOR_CHILDREN (item, node)
        GT_TRY(gt_manifest_integer(m, item, &size->values[size->count++]));
    return GT_OK;
}

static gt_status read_sizes(kernel_reader *r, const gt_node *sizes)
{
    kernel_manifest *k = r->kernel;
    GT_TRY(kernel_check_list(&r->m, sizes, GT_MAPPING, KERNEL_MAX_SIZES, "sizes"));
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
    int is_wide = 0;
    GT_TRY(gt_manifest_new_name(m, node));
    if (node->kind == GT_MAPPING) {
        GT_TRY(gt_manifest_keys(m, node, keys, 1));
        type = gt_node_get(node, "type");
        node = gt_node_get(node, "value");
    }
    if (type && gt_parse_word("the type", types, type->text, &is_wide) != GT_OK)
        return GT_MANIFEST_FAIL(m, type, "%s", gt_last_message());
    *scalar = (kernel_scalar){0, is_wide};
    const char *end = gt_read_number(node->text, &scalar->value);
    if (end == node->text || (*end && !gt_same_word(end, "f")) || isnan(scalar->value))
        return GT_MANIFEST_FAIL(m, node, "'%.40s' is not a number", node->text);
    return GT_OK;
}

static gt_status read_scalars(kernel_reader *r, const gt_node *scalars)
{
    kernel_manifest *k = r->kernel;
    GT_TRY(kernel_check_list(&r->m, scalars, GT_MAPPING, KERNEL_MAX_SCALARS, "scalars"));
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

/* The kinds of fill from FILL_RANDOM on, and the keys of the two that are mappings. */
static const char *const fill_words[] = {
    [0] = "random", [FILL_ZERO - FILL_RANDOM] = "zero", [FILL_INDEX - FILL_RANDOM] = "index", NULL};
static const char *const range_keys[] = {"from", "to", NULL};
static const char *const ones_keys[] = {"ones", "per", NULL};

static gt_status refuse_fill(const gt_manifest *m, const gt_node *node)
{
    char words[GT_WORD_SIZE] = "";
    for (const char *const *word = fill_words; *word; word++)
        gt_append(words, sizeof words, "%s, ", *word);
    return GT_MANIFEST_FAIL(m, node, "the fill is '%.40s'; use %s{%s, %s}, {%s, %s} or a .npy file",
                            node->text, words, range_keys[0], range_keys[1], ones_keys[0],
                            ones_keys[1]);
}

static gt_status read_fill(const gt_manifest *m, const gt_node *node, kernel_buffer *b)
{
    if (!node) {
        b->fill = b->output ? FILL_NONE : FILL_RANDOM;
        return GT_OK;
    }
    if (b->file.path) {
        b->fill = FILL_FILE;
        return GT_OK;
    }
    if (node->kind != GT_MAPPING) {
        int word = gt_find_word(fill_words, node->text);
        b->fill = (fill_kind)(FILL_RANDOM + word);
        return word < 0 ? refuse_fill(m, node) : GT_OK;
    }
    b->fill = gt_node_get(node, ones_keys[0]) ? FILL_ONES : FILL_RANGE;
    const char *const *keys = b->fill == FILL_ONES ? ones_keys : range_keys;
    GT_TRY(gt_manifest_keys(m, node, keys, 2));
    for (int i = 0; i < 2; i++)
        GT_TRY(gt_manifest_expr(m, gt_node_get(node, keys[i]), &b->fill_terms[i]));
    return GT_OK;
}

static gt_status read_truth(const gt_manifest *m, const gt_node *node, bool *truth)
{
    int word = node ? gt_find_truth(node->text) : 0;
    if (node && word < 0)
        return GT_MANIFEST_FAIL(m, node, "%s must be true or false", node->key);
    *truth = word;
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

static gt_status read_buffers(kernel_reader *r, const gt_node *buffers)
{
    kernel_manifest *k = r->kernel;
    bool has_output = false;
    GT_TRY(kernel_check_list(&r->m, buffers, GT_MAPPING, KERNEL_MAX_BUFFERS, "buffers"));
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
    static const int kinds[] = {GT_ARG_BUFFER, GT_ARG_LONG, GT_ARG_SCALAR};
    const char *const *const names[] = {k->buffer_names, kernel_size_names(k), k->scalar_names};
    const char **arg = k->standard_args;
    for (int i = 0; i < GT_COUNT(kinds); i++) {
        for (const char *const *name = names[i]; *name; name++) {
            char text[GT_WORD_SIZE];
            snprintf(text, sizeof text, "%s %s", gt_arg_kind_names[kinds[i]], *name);
            if (!(*arg++ = gt_arena_string(&k->templates.arena, text)))
                return GT_NO_MEMORY;
        }
    }
    return GT_OK;
}

gt_status kernel_read_vocabulary(kernel_reader *r)
{
    kernel_manifest *k = r->kernel;
    k->vocabulary = gt_device_vocabulary(k->buffer_names, k->standard_args, NULL, 0);
    k->vocabulary.scalars = k->scalar_names;
    GT_TRY(gt_manifest_start(&r->m, &k->vocabulary));
    GT_TRY(read_sizes(r, gt_node_get(r->root, "sizes")));
    GT_TRY(gt_manifest_expr(&r->m, gt_node_get(r->root, "bytes"), &k->bytes));
    GT_TRY(gt_manifest_expr(&r->m, gt_node_get(r->root, "flops"), &k->flops));
    GT_TRY(read_buffers(r, gt_node_get(r->root, "buffers")));
    GT_TRY(read_scalars(r, gt_node_get(r->root, "scalars")));
    return list_standard_args(k);
}
