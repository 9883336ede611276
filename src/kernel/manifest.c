/* Reads a kernel's manifest. Its sizes and buffers become a vocabulary, in which its templates and
 * references are then read like any other. */
#include "kernel/manifest.h"

#include "base/embedded.h"
#include "base/text.h"
#include "kernel/names.h"
#include "kernel/vocabulary.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#define KERNEL_TEMPLATE_KEYS GT_TEMPLATE_KEYS, "source", "about"

static const char *const template_keys[] = {KERNEL_TEMPLATE_KEYS, NULL};

/* Copies those of the keys that a mapping has and the draft lacks. */
static gt_status inherit(kernel_reader *r, gt_node *draft, const gt_node *from,
                         const char *const *keys)
{
    for (; *keys; keys++)
        if (!gt_node_add_if_new(r->m.arena, draft, gt_node_get(from, *keys)))
            return GT_NO_MEMORY;
    return GT_OK;
}

/* Completes a draft of a template's manifest, and reads it. */
static gt_status add_template(kernel_reader *r, gt_node *draft, const char *name,
                              const gt_template **added)
{
    static const char *const shared[] = {"format", "source", NULL};
    gt_templates *templates = &r->kernel->templates;
    gt_manifest m = r->m;
    GT_TRY(inherit(r, draft, r->root, shared));
    if (!gt_node_add(m.arena, draft, (gt_node){.key = "name", .text = name, .line = draft->line}))
        return GT_NO_MEMORY;
    GT_TRY(gt_manifest_start(&m, &r->kernel->vocabulary));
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

static gt_status read_template(kernel_reader *r, const gt_node *node, const char *name,
                               const gt_template **added)
{
    gt_node draft = {.kind = GT_MAPPING, .line = node->line};
    GT_TRY(inherit(r, &draft, node, template_keys));
    return add_template(r, &draft, name, added);
}

/* A template's keys, or one launch, which has its owner's source and so needs its defines. */
static gt_status read_reference(kernel_reader *r, const gt_node *owner, const gt_template **added)
{
    static const char *const owners[] = {"source", "params", "derived", "workspace", NULL};
    const gt_node *node = gt_node_get(owner, "reference");
    gt_node draft = {.kind = GT_MAPPING, .line = node->line};
    GT_TRY(gt_manifest_kind(&r->m, node, GT_MAPPING));
    if (gt_node_get(node, "launches")) {
        GT_TRY(gt_manifest_keys(&r->m, node, template_keys, 1));
        return read_template(r, node, "reference", added);
    }
    gt_node list = {.kind = GT_SEQUENCE, .key = "launches", .line = node->line};
    if (!gt_node_add(r->m.arena, gt_node_add(r->m.arena, &draft, list), *node))
        return GT_NO_MEMORY;
    GT_TRY(inherit(r, &draft, node, (const char *const[]){"source", NULL}));
    GT_TRY(inherit(r, &draft, owner, owners));
    return add_template(r, &draft, "reference", added);
}

static gt_status read_listed(kernel_reader *r, const gt_node *node)
{
    static const char *const keys[] = {KERNEL_TEMPLATE_KEYS, "reference", NULL};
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

static gt_status read_templates(kernel_reader *r, const gt_node *templates)
{
    /* A manifest with these keys is itself the only template. */
    static const char *const own_keys[] = {GT_TEMPLATE_KEYS, NULL};
    const gt_template *added;
    if (!templates)
        return read_template(r, r->root, r->kernel->name, &added);
    GT_FOR_CHILDREN (node, r->root)
        if (gt_find_word(own_keys, node->key) >= 0)
            return GT_MANIFEST_FAIL(&r->m, node, "%s belongs inside one of the templates",
                                    node->key);
    GT_TRY(kernel_check_list(&r->m, templates, GT_MAPPING, KERNEL_MAX_TEMPLATES, "templates"));
    GT_FOR_CHILDREN (node, templates)
        GT_TRY(read_listed(r, node));
    return GT_OK;
}

/* The outputs come either all from a reference, or all from files, for inputs that are known. */
static gt_status check_expectations(const kernel_reader *r)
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
        if (fill_is_random(b->fill))
            return GT_MANIFEST_FAIL(
                &r->m, b, "%s is random, so no file can hold the result; fill it from a .npy file",
                b->name);
    }
    return GT_OK;
}

static gt_status read_root(kernel_reader *r)
{
    static const char *const keys[] = {
        "format",    "name",     "sizes",    "buffers", "reference",          "bytes", "flops",
        "templates", "baseline", "revision", "scalars", KERNEL_TEMPLATE_KEYS, NULL};
    kernel_manifest *k = r->kernel;
    GT_TRY(gt_manifest_format(&r->m, r->root));
    GT_TRY(gt_manifest_keys(&r->m, r->root, keys, 4));
    const gt_node *name = gt_node_get(r->root, "name");
    const gt_node *templates = gt_node_get(r->root, "templates");
    const gt_node *baseline = gt_node_get(r->root, "baseline");
    GT_TRY(gt_manifest_name(&r->m, name, k->name = name->text));
    GT_TRY(kernel_read_vocabulary(r));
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
    char *path = gt_arena_string(&k->templates.arena, k->path);
    k->built_in[0] = *gt_files_find(gt_embedded_templates, KERNEL_PRELUDE);
    k->templates.built_in = k->built_in;
    k->templates.folder = path ? dirname(path) : NULL;
    return k->templates.folder ? GT_OK : GT_NO_MEMORY;
}

gt_status kernel_manifest_read(const char *path, kernel_manifest **manifest)
{
    kernel_manifest *k = *manifest = calloc(1, sizeof *k);
    gt_node *root = NULL;
    gt_file file;
    if (!k)
        return GT_NO_MEMORY;
    GT_TRY(gt_path(k->path, "%s", path));
    GT_TRY(find_sources(k));
    GT_TRY(gt_template_file_read(&k->templates.arena, path, &file));
    k->hash = GT_HASH_START;
    GT_TRY(gt_manifest_document(&file, &k->templates.arena, &k->hash, &root));
    return read_root(&(kernel_reader){
        k, {.templates = &k->templates, .arena = &k->templates.arena, .path = k->path}, root});
}

void kernel_manifest_free(kernel_manifest *k)
{
    if (k)
        gt_templates_free(&k->templates);
    free(k);
}
