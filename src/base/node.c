#include "base/node.h"

#include "base/file.h"
#include "base/numbers.h"
#include "base/text.h"

#include <string.h>
#include <yaml.h>

enum { RECENT_TEXTS = 1024, ANCHOR_CHAINS = 256 };

typedef struct extent {
    int64_t nodes, bytes;
} extent;

typedef struct anchor {
    const char *name;
    const gt_node *node;
    extent size;
    int height, earlier; /* the one before it in its chain, counted from 1 */
} anchor;

typedef struct reader {
    const char *name;
    gt_arena *arena;
    const char *text;
    size_t size;
    yaml_parser_t parser;
    yaml_event_t event;
    anchor *anchors;
    int anchor_count, latest_anchors[ANCHOR_CHAINS];
    extent total; /* with aliases written out, as a writer would */
    int deepest;
    const char *const *unread;
    bool is_in_unread;
    const char *recent[RECENT_TEXTS]; /* by hash; nodes share the keys and values that repeat */
} reader;

#define REFUSE(r, format, ...)                                                                     \
    GT_DAMAGED_AT((r)->name, (r)->event.start_mark.line + 1, format, __VA_ARGS__)

/* Names what editors and web pages put in a file, on the line of an error or the one before. */
static const char *likely_cause(const reader *r, size_t line)
{
    static const char *const causes[][2] = {
        {"```", "; remove the ``` lines"},
        {"\u00A0", "; a no-break space here should be a plain one"},
        {"\u201C", "; the curly quotes here should be straight"},
        {"\t", "; indent with spaces, not tabs"}};
    const char *from = r->text, *to = from, *end = from + r->size;
    for (size_t at = 0; to < end && at <= line;) {
        char next[4] = "";
        memcpy(next, to, end - to < 3 ? (size_t)(end - to) : 3);
        size_t length = gt_yaml_break_length(next);
        to += length ? length : 1;
        if (length && ++at < line)
            from = to;
    }
    for (int i = 0; i < GT_COUNT(causes); i++)
        if (memmem(from, (size_t)(to - from), causes[i][0], strlen(causes[i][0])))
            return causes[i][1];
    return "";
}

static gt_status advance(reader *r)
{
    yaml_event_delete(&r->event);
    if (yaml_parser_parse(&r->parser, &r->event))
        return GT_OK;
    if (r->parser.error == YAML_MEMORY_ERROR)
        return GT_NO_MEMORY;
    if (r->parser.error == YAML_READER_ERROR)
        return GT_DAMAGED("%s: not YAML: %s at byte %zu", r->name, r->parser.problem,
                          r->parser.problem_offset);
    size_t line = r->parser.problem_mark.line;
    return GT_DAMAGED_AT(r->name, line + 1, "not valid YAML: %s%s", r->parser.problem,
                         likely_cause(r, line));
}

static gt_status account(reader *r, extent size, int depth)
{
    r->total.nodes += size.nodes;
    r->total.bytes += size.bytes;
    r->deepest = (int)gt_max(r->deepest, depth);
    if (depth > GT_YAML_MAX_DEPTH)
        return REFUSE(r, "nested deeper than the limit of %d levels", GT_YAML_MAX_DEPTH);
    if (r->total.nodes > GT_YAML_MAX_NODES || r->total.bytes > GT_YAML_MAX_BYTES)
        return REFUSE(r, "past the limit of %d values or %d MiB, with aliases written out",
                      GT_YAML_MAX_NODES, GT_YAML_MAX_BYTES >> 20);
    return GT_OK;
}

/* The same in any letter case. */
static uint32_t hash_word(const char *word, size_t *length)
{
    uint32_t hash = 0;
    for (*length = 0; word[*length]; ++*length)
        hash = hash * 131 + ((unsigned char)word[*length] | 0x20);
    return hash;
}

static int *anchor_chain(reader *r, const char *name)
{
    return &r->latest_anchors[hash_word(name, &(size_t){0}) % ANCHOR_CHAINS];
}

static gt_status read_text(reader *r, int depth, const char **text, uint32_t *hash)
{
    const char *value = (const char *)r->event.data.scalar.value;
    size_t length;
    *hash = hash_word(value, &length);
    if (length != r->event.data.scalar.length)
        return REFUSE(r, "%s holds a NUL character", value);
    const char **recent = &r->recent[*hash % RECENT_TEXTS];
    if (!*recent || strcmp(*recent, value) != 0)
        *recent = gt_arena_copy(r->arena, value, length);
    if (!(*text = *recent))
        return GT_NO_MEMORY;
    return account(r, (extent){1, (int64_t)length}, depth);
}

static gt_status read_alias(reader *r, int depth, gt_node *node)
{
    const char *name = (const char *)r->event.data.alias.anchor;
    for (int i = *anchor_chain(r, name) - 1; i >= 0; i = r->anchors[i].earlier - 1) {
        if (strcmp(r->anchors[i].name, name) == 0) {
            *node = *r->anchors[i].node;
            node->next = NULL;
            node->line = (int)r->event.start_mark.line + 1;
            return account(r, r->anchors[i].size, depth + r->anchors[i].height);
        }
    }
    return REFUSE(r, "*%s refers to no finished anchor", name);
}

/* `hashes` are those of the mapping's keys so far, and gain this one's. */
static gt_status read_key(reader *r, const gt_node *mapping, int depth, uint32_t *hashes,
                          const char **key)
{
    uint32_t hash;
    if (r->event.type != YAML_SCALAR_EVENT)
        return REFUSE(r, "%s", "a key must be plain text");
    GT_TRY(read_text(r, depth, key, &hash));
    if (r->is_in_unread)
        return advance(r);
    if (mapping->count == GT_YAML_MAX_KEYS)
        return REFUSE(r, "more than the limit of %d keys in one mapping", GT_YAML_MAX_KEYS);
    int alike = 0;
    for (hashes[mapping->count] = hash; hashes[alike] != hash;)
        alike++;
    if (alike < mapping->count && gt_node_get(mapping, *key))
        return REFUSE(r, "%s is given twice", *key);
    return advance(r);
}

static gt_status read_node(reader *r, int depth, gt_node **node);

static gt_status read_children(reader *r, int depth, gt_node *parent)
{
    uint32_t hashes[GT_YAML_MAX_KEYS];
    GT_TRY(account(r, (extent){1, 0}, depth));
    for (gt_node **tail = &parent->first;; tail = &(*tail)->next, parent->count++) {
        GT_TRY(advance(r));
        if (r->event.type == YAML_SEQUENCE_END_EVENT || r->event.type == YAML_MAPPING_END_EVENT)
            return GT_OK;
        const char *key = NULL;
        if (parent->kind == GT_MAPPING)
            GT_TRY(read_key(r, parent, depth, hashes, &key));
        bool was_in_unread = r->is_in_unread;
        r->is_in_unread = was_in_unread || (key && r->unread && gt_find_word(r->unread, key) >= 0);
        GT_TRY(read_node(r, depth + 1, tail));
        r->is_in_unread = was_in_unread;
        (*tail)->key = key;
    }
}

static gt_status add_anchor(reader *r, anchor added)
{
    if (r->anchor_count == GT_YAML_MAX_ANCHORS)
        return REFUSE(r, "more than the limit of %d anchors", GT_YAML_MAX_ANCHORS);
    if (!GT_GROW(r->anchors, r->anchor_count))
        return GT_NO_MEMORY;
    int *chain = anchor_chain(r, added.name);
    added.earlier = *chain;
    r->anchors[r->anchor_count++] = added;
    *chain = r->anchor_count;
    return GT_OK;
}

bool gt_yaml_is_null(const char *text)
{
    return (*text == '~' && !text[1]) || (gt_upper(*text) == 'N' && gt_same_word(text, "null"));
}

static bool keep(reader *r, const yaml_char_t *text, const char **copy)
{
    return !text || (*copy = gt_arena_string(r->arena, (const char *)text));
}

static gt_status read_node(reader *r, int depth, gt_node **result)
{
    gt_node *node = *result = gt_arena_alloc(r->arena, sizeof *node);
    if (!node)
        return GT_NO_MEMORY;
    if (r->event.type == YAML_ALIAS_EVENT)
        return read_alias(r, depth, node);

    /* Scalars, sequences and mappings all begin with their anchor and tag. */
    const char *name = NULL;
    if (!keep(r, r->event.data.scalar.anchor, &name) ||
        !keep(r, r->event.data.scalar.tag, &node->tag))
        return GT_NO_MEMORY;
    extent before = r->total;
    int deepest_before = r->deepest;
    r->deepest = depth;
    node->line = (int)r->event.start_mark.line + 1;
    node->text = "";
    if (r->event.type == YAML_SCALAR_EVENT) {
        node->quoted = r->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
        GT_TRY(read_text(r, depth, &node->text, &(uint32_t){0}));
        if (!node->quoted && !node->tag && gt_yaml_is_null(node->text))
            node->text = "";
    } else {
        node->kind = r->event.type == YAML_MAPPING_START_EVENT ? GT_MAPPING : GT_SEQUENCE;
        GT_TRY(read_children(r, depth, node));
    }
    int height = r->deepest - depth;
    r->deepest = (int)gt_max(r->deepest, deepest_before);
    if (!name)
        return GT_OK;
    extent size = {r->total.nodes - before.nodes, r->total.bytes - before.bytes};
    return add_anchor(r, (anchor){name, node, size, height, 0});
}

static gt_status read_stream(reader *r, gt_node **root)
{
    GT_TRY(advance(r));
    for (;;) {
        GT_TRY(advance(r));
        if (r->event.type == YAML_STREAM_END_EVENT)
            return GT_OK;
        gt_node *node;
        GT_TRY(advance(r));
        GT_TRY(read_node(r, 0, &node));
        if (node->kind != GT_SCALAR || *node->text) {
            if (*root)
                return GT_DAMAGED_AT(r->name, node->line, "%s",
                                     "a second YAML document; a file holds one");
            *root = node;
        }
        GT_TRY(advance(r));
    }
}

bool gt_is_yaml_name(const char *name)
{
    return gt_ends_with(name, ".yaml") || gt_ends_with(name, ".yml");
}

gt_status gt_node_parse_but(const char *const *unread, const char *name, const char *text,
                            size_t size, gt_arena *arena, gt_node **root)
{
    reader r = {.name = name, .arena = arena, .text = text, .size = size, .unread = unread};
    *root = NULL;
    if (!yaml_parser_initialize(&r.parser))
        return GT_NO_MEMORY;
    yaml_parser_set_input_string(&r.parser, (const unsigned char *)text, size);
    gt_status status = read_stream(&r, root);
    yaml_event_delete(&r.event);
    yaml_parser_delete(&r.parser);
    free(r.anchors);
    return status;
}

gt_status gt_node_parse(const char *name, const char *text, size_t size, gt_arena *arena,
                        gt_node **root)
{
    return gt_node_parse_but(NULL, name, text, size, arena, root);
}

gt_status gt_node_read(const char *path, size_t limit, gt_arena *arena, gt_node **root)
{
    char *text;
    size_t size;
    GT_TRY(gt_file_read(path, limit, &text, &size));
    gt_status status = gt_node_parse(path, text, size, arena, root);
    free(text);
    return status;
}

gt_node *gt_node_get(const gt_node *mapping, const char *key)
{
    if (!mapping || mapping->kind != GT_MAPPING)
        return NULL;
    gt_node *child = mapping->first;
    while (child && !gt_same_word(child->key, key))
        child = child->next;
    return child;
}

const char *gt_node_text(const gt_node *mapping, const char *key)
{
    const gt_node *node = gt_node_get(mapping, key);
    return node ? node->text : "";
}

gt_node *gt_node_add(gt_arena *arena, gt_node *parent, gt_node child)
{
    gt_node *node = parent ? gt_arena_alloc(arena, sizeof *node) : NULL;
    if (!node || !(child.text = gt_arena_string(arena, child.text ? child.text : "")))
        return NULL;
    child.next = NULL;
    *node = child;
    gt_node **tail = &parent->first;
    while (*tail)
        tail = &(*tail)->next;
    parent->count++;
    return *tail = node;
}

gt_node *gt_node_put(gt_arena *arena, gt_node *mapping, gt_node child)
{
    if (!mapping)
        return NULL;
    /* An alias may share the old children, so they are copied and not changed. */
    const gt_node *old = mapping->first;
    gt_node *put = NULL;
    mapping->first = NULL;
    mapping->count = 0;
    for (const gt_node *other = old; other; other = other->next) {
        bool replaced = gt_same_word(other->key, child.key);
        gt_node *added = gt_node_add(arena, mapping, replaced ? child : *other);
        if (!added)
            return NULL;
        put = replaced ? added : put;
    }
    return put ? put : gt_node_add(arena, mapping, child);
}

static bool is_new(const gt_node *mapping, const gt_node *child)
{
    return child && child->key && !gt_node_get(mapping, child->key);
}

bool gt_node_add_if_new(gt_arena *arena, gt_node *mapping, const gt_node *child)
{
    return !is_new(mapping, child) || gt_node_add(arena, mapping, *child);
}

bool gt_node_add_missing(gt_arena *arena, gt_node *mapping, const gt_node *other)
{
    /* After one put, no alias shares the mapping's children. */
    bool is_own = false;
    GT_FOR_CHILDREN (child, other) {
        if (!is_new(mapping, child))
            continue;
        if (!(is_own ? gt_node_add : gt_node_put)(arena, mapping, *child))
            return false;
        is_own = true;
    }
    return true;
}

int gt_node_compare(const gt_node *a, const gt_node *b)
{
    if (!a || !b)
        return (a != NULL) - (b != NULL);
    int order = strcmp(a->text, b->text);
    if (!order)
        order = a->kind != b->kind ? (int)a->kind - (int)b->kind : a->count - b->count;
    for (a = a->first, b = b->first; !order && a; a = a->next, b = b->next)
        order =
            a->key && strcmp(a->key, b->key) != 0 ? strcmp(a->key, b->key) : gt_node_compare(a, b);
    return order;
}
