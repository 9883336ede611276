/* Opens profiles for change, and puts results in them. */
#include "profile/profile.h"

#include "base/text.h"
#include "profile/search_path.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Adds nodes to a profile, and remembers whether any failed. */
typedef struct builder {
    gt_arena *arena;
    bool failed;
} builder;

static gt_node *add(builder *b, gt_node *parent, gt_node child)
{
    gt_node *node = gt_node_add(b->arena, parent, child);
    b->failed = b->failed || !node;
    return node;
}

static gt_node *add_mapping(builder *b, gt_node *parent, const char *key)
{
    return add(b, parent, (gt_node){.kind = GT_MAPPING, .key = key});
}

static void add_text(builder *b, gt_node *parent, const char *key, const char *text)
{
    /* Quotes keep other readers from taking a version for a number. */
    if (text && *text)
        add(b, parent, (gt_node){.key = key, .text = text, .quoted = !gt_name_length(text)});
}

static void add_count(builder *b, gt_node *parent, const char *key, int64_t value)
{
    char text[GT_FIELD_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    add(b, parent, (gt_node){.key = key, .text = text});
}

static void add_ratio(builder *b, gt_node *parent, const char *key, double value)
{
    char text[2 * GT_FIELD_TEXT_SIZE];
    int64_t thousandths = (int64_t)(value * 1000 + 0.5);
    snprintf(text, sizeof text, "%" PRId64 ".%03d", thousandths / 1000, (int)(thousandths % 1000));
    add(b, parent, (gt_node){.key = key, .text = text});
}

static void add_microseconds(builder *b, gt_node *parent, const char *key, double seconds)
{
    if (seconds > 0)
        add_ratio(b, parent, key, seconds * 1e6);
}

static gt_status start_profile(gt_profile *profile, const char *path, const gt_device_id *id)
{
    builder b = {&profile->arena, false};
    gt_node document = {0};
    profile->path = gt_arena_string(b.arena, path);
    profile->device = *id;
    profile->root = add_mapping(&b, &document, NULL);
    add_count(&b, profile->root, GT_FORMAT_KEY, GT_PROFILE_FORMAT);
    gt_node *device = add_mapping(&b, profile->root, GT_DEVICE_KEY);
#define ADD_TEXT(member) add_text(&b, device, #member, id->member);
    GT_DEVICE_TEXTS(ADD_TEXT)
    add_count(&b, device, GT_UNITS_KEY, id->compute_units);
    return b.failed || !profile->path ? GT_NO_MEMORY : GT_OK;
}

/* Gathers a run of comments that belong together. */
typedef struct gatherer {
    gt_profile *profile;
    int entry, entry_end,
        head_end; /* the entry reached, its last line, and that before the entries */
    const char **owner;
    char *text;
    size_t size;
    FILE *stream;
} gatherer;

static gt_status finish_comments(gatherer *g)
{
    if (!g->stream)
        return GT_OK;
    FILE *stream = g->stream;
    g->stream = NULL;
    GT_TRY(gt_close_text(stream, &g->text));
    *g->owner = gt_arena_string(&g->profile->arena, g->text);
    free(g->text);
    return *g->owner ? GT_OK : GT_NO_MEMORY;
}

/* An alias's children lie at its anchor, before it. */
static int last_line(const gt_node *node)
{
    int line = node->line;
    GT_FOR_CHILDREN (child, node)
        line = child->next ? line : (int)gt_max(line, last_line(child));
    return line;
}

/* A comment belongs to the entry that it is in or above; any other, to the file. */
static gt_status keep_comment(void *user, int line, const char *comment, size_t length)
{
    gatherer *g = user;
    gt_profile *profile = g->profile;
    while (g->entry_end < line && g->entry < profile->count)
        if (++g->entry < profile->count)
            g->entry_end = last_line(profile->entries[g->entry].node);
    bool in_entry = g->entry < profile->count && line > g->head_end;
    const char **owner = in_entry ? &profile->entries[g->entry].comments : &profile->comments;
    if (owner != g->owner) {
        GT_TRY(finish_comments(g));
        g->owner = owner;
        if (!(g->stream = open_memstream(&g->text, &g->size)))
            return GT_NO_MEMORY;
        fputs(*owner ? *owner : "", g->stream);
    }
    fprintf(g->stream, "%s%.*s\n", in_entry ? "  " : "", (int)length, comment);
    return GT_OK;
}

gt_status gt_profile_parse_whole(gt_profile *profile, const char *path, const char *text,
                                 size_t size)
{
    gatherer g = {.profile = profile, .entry = -1};
    GT_TRY(gt_profile_parse(profile, path, text, size));
    GT_FOR_CHILDREN (child, profile->root) {
        if (gt_same_word(child->key, GT_ENTRIES_KEY))
            break;
        g.head_end = last_line(child);
    }
    gt_status status = gt_yaml_comments(text, size, keep_comment, &g);
    GT_TRY(finish_comments(&g));
    return status;
}

gt_status gt_profile_read_whole(gt_profile *profile, const char *path)
{
    return gt_profile_read_with(profile, path, gt_profile_parse_whole);
}

gt_status gt_profile_open(gt_profile *profile, const char *path, const gt_device_id *device)
{
    struct stat facts;
    *profile = (gt_profile){0};
    if (stat(path, &facts) != 0 || (S_ISREG(facts.st_mode) && facts.st_size == 0))
        return start_profile(profile, path, device);
    GT_TRY(gt_profile_read_whole(profile, path));
    if (gt_device_kinship(&profile->device, device) == GT_SAME_DEVICE)
        return GT_OK;
    return GT_DAMAGED("%s is the profile of another device, %s with %" PRId64
                      " compute units under %s; name another file, or a folder",
                      path, profile->device.name, profile->device.compute_units,
                      profile->device.backend);
}

gt_status gt_profile_adopt_notes(gt_profile *profile, const gt_profile *other)
{
    gt_arena *arena = &profile->arena;
    const char *ours = profile->comments ? profile->comments : "";
    if (!gt_node_add_missing(arena, profile->root, other->root) ||
        !gt_node_add_missing(arena, gt_node_get(profile->root, GT_DEVICE_KEY),
                             gt_node_get(other->root, GT_DEVICE_KEY)))
        return GT_NO_MEMORY;
    if (!other->comments || strstr(ours, other->comments))
        return GT_OK;
    profile->comments = gt_arena_join(arena, ours, other->comments);
    return profile->comments ? GT_OK : GT_NO_MEMORY;
}

/* The old figures go, even where there is no new one. Keys of the user's own stay. */
static void add_measured(builder *b, gt_node *entry, const gt_measured *m, const gt_node *old)
{
#define KEY(member, key, form) key,
#define ADD(member, key, form) add_##form(b, measured, key, settled.member);
    static const char *const ours[] = {GT_MEASURED_KEYS(KEY) NULL};
    gt_node *measured = add_mapping(b, entry, gt_entry_keys[GT_KEY_MEASURED]);
    gt_measured settled = gt_measured_settled(*m);
    GT_MEASURED_KEYS(ADD)
    GT_FOR_CHILDREN (child, old)
        if (child->key && gt_find_word(ours, child->key) < 0)
            add(b, measured, *child);
}

static gt_node *build_entry(builder *b, const gt_node *old, const gt_result *result)
{
    gt_node list = {0};
    gt_node *entry = add_mapping(b, &list, NULL),
            *problem = add_mapping(b, entry, gt_entry_keys[GT_KEY_PROBLEM]);
    char text[GT_RANGE_TEXT_SIZE];
    GT_FOR_FIELDS (field)
        if (gt_field_is_written(field, &result->problem))
            add(b, problem,
                (gt_node){.key = field->name,
                          .text = gt_field_format(field, &result->problem, text)});
    if (gt_is_range(result->range))
        add(b, add_mapping(b, entry, gt_entry_keys[GT_KEY_RANGE]),
            (gt_node){.key = gt_range_field(result->range)->name,
                      .text = gt_range_bounds(result->range, text)});
    add_text(b, entry, gt_entry_keys[GT_KEY_TEMPLATE], result->template);
    add_count(b, entry, gt_entry_keys[GT_KEY_REVISION], result->revision);
    gt_node *params = add_mapping(b, entry, gt_entry_keys[GT_KEY_PARAMS]);
    for (int i = 0; i < result->param_count; i++)
        add_count(b, params, result->param_names[i], result->params[i]);
    add_measured(b, entry, &result->measured, gt_node_get(old, gt_entry_keys[GT_KEY_MEASURED]));
    GT_FOR_CHILDREN (child, old)
        if (!gt_is_entry_key(child->key))
            add(b, entry, *child);
    return entry;
}

gt_status gt_profile_put(gt_profile *profile, gt_entry *old, const gt_result *result)
{
    builder b = {&profile->arena, false};
    const gt_node *node = build_entry(&b, old ? old->node : NULL, result);
    if (b.failed)
        return GT_NO_MEMORY;
    /* It keeps its place, since the first of several entries for a problem is the one that runs. */
    return old ? gt_profile_read_entry(profile, node, old->comments, old)
               : gt_profile_append(profile, node, NULL);
}

gt_status gt_profile_set(gt_profile *profile, const char *const *keys, int64_t value)
{
    char text[GT_FIELD_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    gt_node *node = profile->root;
    for (; *keys && node; keys++) {
        const gt_node *old = gt_node_get(node, *keys);
        gt_node child = {.text = text};
        if (keys[1])
            child = old && old->kind == GT_MAPPING ? *old : (gt_node){.kind = GT_MAPPING};
        child.key = gt_arena_string(&profile->arena, *keys);
        node = child.key ? gt_node_put(&profile->arena, node, child) : NULL;
    }
    return node ? GT_OK : GT_NO_MEMORY;
}

/* "cuda-nvidia-h100-80gb-hbm3" */
static void name_file(const gt_device_id *device, char *name, size_t size)
{
    snprintf(name, size, "%s %s", device->backend, device->name);
    char *out = name;
    for (const char *in = name; *in; in++) {
        char c = gt_upper(*in);
        if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'))
            *out++ = (char)(c >= 'A' ? c - 'A' + 'a' : c);
        else if (out > name && out[-1] != '-')
            *out++ = '-';
    }
    out[out > name && out[-1] == '-' ? -1 : 0] = '\0';
}

bool gt_is_named_for(const char *name, const char *backend)
{
    return strncmp(name, backend, strlen(backend)) == 0;
}

/* How the profile at a path is related to a device, or -1 if it cannot be read. */
static int kinship_at(const char *path, const gt_device_id *device)
{
    gt_profile profile;
    int kinship = gt_profile_read(&profile, path) == GT_OK
                      ? (int)gt_device_kinship(&profile.device, device)
                      : -1;
    gt_profile_free(&profile);
    return kinship;
}

const char *gt_after_shard_mark(const char *path)
{
    const char *mark = strstr(basename(path), GT_SHARD_MARK);
    return mark ? mark + strlen(GT_SHARD_MARK) : NULL;
}

typedef struct finder {
    const gt_device_id *device;
    char *path;
} finder;

/* It ends the visit, and is no status that reading a folder gives. */
static const gt_status FOUND = GT_NO_MATCH;

static gt_status stop_at_own(void *user, const char *path)
{
    const finder *f = user;
    if (gt_after_shard_mark(path) || kinship_at(path, f->device) != GT_SAME_DEVICE)
        return GT_OK;
    GT_TRY(gt_path(f->path, "%s", path));
    return FOUND;
}

gt_status gt_profile_path_in(const char *given, const gt_device_id *device, const char *suffix,
                             char path[PATH_MAX])
{
    char name[2 * GT_NAME_SIZE], folder[PATH_MAX];
    GT_TRY(gt_path(folder, "%s", given));
    for (size_t length = strlen(folder); length > 1 && folder[length - 1] == '/'; length--)
        folder[length - 1] = '\0';
    if (!*suffix && gt_is_folder(folder) &&
        gt_profiles_visit(folder, stop_at_own, &(finder){device, path}) == FOUND)
        return GT_OK;
    name_file(device, name, sizeof name);
    GT_TRY(gt_path(path, "%s/%s%s.yaml", folder, name, suffix));
    for (int number = 2; kinship_at(path, device) > GT_SAME_DEVICE; number++)
        GT_TRY(gt_path(path, "%s/%s_%d%s.yaml", folder, name, number, suffix));
    return GT_OK;
}
