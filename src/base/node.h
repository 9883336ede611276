/* YAML documents as trees that remember their lines. An arena owns the nodes and their text. */
#ifndef GT_NODE_H
#define GT_NODE_H

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>

enum {
    GT_YAML_MAX_BYTES = 64 << 20,
    GT_YAML_MAX_DEPTH = 16,
    GT_YAML_MAX_KEYS = 256, /* in one mapping */
    GT_YAML_MAX_ANCHORS = 1024,
    GT_YAML_MAX_NODES = 8 << 20, /* with every alias written out */
};

typedef enum gt_node_kind { GT_SCALAR, GT_SEQUENCE, GT_MAPPING } gt_node_kind;

typedef struct gt_node {
    gt_node_kind kind;
    bool quoted;
    int line, count;
    const char *key;  /* within a mapping */
    const char *text; /* "" unless a scalar, and for a null */
    const char *tag;
    struct gt_node *first, *next;
} gt_node;

#define GT_FOR_CHILDREN(child, parent)                                                             \
    for (const gt_node *(child) = (parent) ? (parent)->first : NULL; (child);                      \
         (child) = (child)->next)

bool gt_is_yaml_name(const char *name);

/* `name` is the file's, for messages. An empty document gives a NULL root. */
gt_status gt_node_parse(const char *name, const char *text, size_t size, gt_arena *arena,
                        gt_node **root);
gt_status gt_node_read(const char *path, size_t limit, gt_arena *arena, gt_node **root);

/* For another program's file. Under the `unread` keys, which end with NULL, mappings may have any
 * number of keys, and repeat them. */
gt_status gt_node_parse_but(const char *const *unread, const char *name, const char *text,
                            size_t size, gt_arena *arena, gt_node **root);

/* A mapping's value, or NULL. Keys match in any letter case. */
gt_node *gt_node_get(const gt_node *mapping, const char *key);

/* Its text, or "". */
const char *gt_node_text(const gt_node *mapping, const char *key);

/* Appends a copy of `child`, which shares its children. Returns NULL for want of memory or of a
 * parent, so calls can be chained. */
gt_node *gt_node_add(gt_arena *arena, gt_node *parent, gt_node child);

/* The same for a mapping, where the copy takes the place of any value under its key. */
gt_node *gt_node_put(gt_arena *arena, gt_node *mapping, gt_node child);

/* Adds the values of another mapping, or of NULL, under the keys that this one lacks. False for
 * want of memory. */
bool gt_node_add_missing(gt_arena *arena, gt_node *mapping, const gt_node *other);
/* The same for one child, which may be NULL, in a mapping that no alias shares. */
bool gt_node_add_if_new(gt_arena *arena, gt_node *mapping, const gt_node *child);

/* Whether a value without quotes or a tag means nothing, as `~` and `null` do. */
bool gt_yaml_is_null(const char *text);

/* The bytes of the line break that the text starts with, or 0. YAML has three beyond ASCII's. */
size_t gt_yaml_break_length(const char *text);

/* Orders trees by their text; 0 if they say the same. Either may be NULL. */
int gt_node_compare(const gt_node *a, const gt_node *b);

/* Writes one key of a mapping on one line, as `key: {flow: style}`. */
gt_status gt_node_emit(const gt_node *node, FILE *stream);

/* Writes a mapping as an indented item of a list, with each of its keys in that way. */
gt_status gt_node_emit_item(const gt_node *mapping, FILE *stream);

/* Calls back with each comment, from its # to the end of its line, which libyaml would drop. */
typedef gt_status gt_comment_hook(void *user, int line, const char *comment, size_t length);
gt_status gt_yaml_comments(const char *text, size_t size, gt_comment_hook *hook, void *user);

#endif
