/* What the files that read a manifest share. */
#ifndef GT_MANIFEST_H
#define GT_MANIFEST_H

#include "template/template.h"

typedef struct gt_manifest {
    gt_templates *templates;
    gt_arena *arena;
    gt_template *template;
    const char *path;   /* of the manifest or part being read */
    gt_lineage lineage; /* of the same */
    const char *source;
    gt_value_set *reads; /* gathers the values that parsed expressions name; or NULL */
} gt_manifest;

#define GT_MANIFEST_FAIL(manifest, node, format, ...)                                              \
    GT_DAMAGED_AT((manifest)->path, (node)->line, format, __VA_ARGS__)

/* Checks that a node is a mapping with no other keys than these, the first `required` present. */
gt_status gt_manifest_keys(const gt_manifest *manifest, const gt_node *node,
                           const char *const *keys, int required);

/* The keys that say how a source is tuned and launched. The first is required. */
#define GT_TEMPLATE_KEYS                                                                           \
    "launches", "applies", "params", "presets", "include", "derived", "constraints", "workspace",  \
        "estimate"

/* A missing node passes. */
gt_status gt_manifest_kind(const gt_manifest *manifest, const gt_node *node, gt_node_kind kind);

gt_status gt_manifest_name(const gt_manifest *manifest, const gt_node *node, const char *name);

/* Parses text that was found at a node, with the names that are known so far. */
gt_status gt_manifest_parse(const gt_manifest *manifest, const gt_node *node, const char *text,
                            const gt_expr **expr);

/* A missing node leaves the expression NULL. */
gt_status gt_manifest_expr(const gt_manifest *manifest, const gt_node *node, const gt_expr **expr);

/* Parses a node's expression onto the end of a list. */
gt_status gt_manifest_term(const gt_manifest *manifest, const gt_node *node, const char *name,
                           gt_term **list);

bool gt_manifest_lookup(const void *template, const char *name, gt_binding *binding);

/* A missing node leaves the value as it is. */
gt_status gt_manifest_integer(const gt_manifest *manifest, const gt_node *node, int64_t *value);

/* Checks that a node's key is a name, and a free one. */
gt_status gt_manifest_new_name(const gt_manifest *manifest, const gt_node *node);

/* Likewise, and makes it the name of the next value. */
gt_status gt_manifest_declare(gt_manifest *manifest, const gt_node *node);

/* Parses a file that must not be empty, and adds its bytes to the hash. */
gt_status gt_manifest_document(const gt_file *file, gt_arena *arena, gt_hash *hash, gt_node **root);

/* Refuses a format that this release does not read. */
gt_status gt_manifest_format(const gt_manifest *manifest, const gt_node *root);

gt_status gt_manifest_launches(gt_manifest *manifest, const gt_node *launches);

/* Gives the manifest a new template, with the vocabulary's names. */
gt_status gt_manifest_start(gt_manifest *manifest, const gt_vocabulary *vocabulary);

/* Reads a mapping into the template, which has been started. */
gt_status gt_manifest_template(gt_manifest *manifest, gt_node *root);

#endif
