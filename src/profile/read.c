/* Reads profiles, trusting nothing in them. */
#include "profile/profile.h"

#include "base/text.h"
#include "template/template.h"

#include <math.h>
#include <stdlib.h>

#define DAMAGED(profile, node, ...)                                                                \
    (gt_set_message(__VA_ARGS__),                                                                  \
     GT_DAMAGED_AT((profile)->path, (node) ? (node)->line : 1, "%s", gt_last_message()))

/* As it is written, and not yet in normal form. */
static gt_status read_problem(const gt_node *node, gt_problem *problem)
{
    if (!node || node->kind != GT_MAPPING)
        return GT_DAMAGED("the entry has no problem");
    *problem = gt_problem_blank();
    GT_FOR_CHILDREN (child, node) {
        const gt_field *field = gt_field_find(child->key);
        if (!field)
            return GT_DAMAGED("the problem has an unknown key, %.40s", child->key);
        GT_TRY(gt_field_parse(field, child->text, problem));
    }
    if (gt_missing_size(problem))
        return GT_DAMAGED("the problem lacks m, n or k");
    return GT_OK;
}

static double read_ratio(const char *text)
{
    double value;
    return gt_parse_number(text, &value) && value > 0 ? value : 0;
}

static double read_microseconds(const char *text)
{
    return read_ratio(text) * 1e-6;
}

static int64_t read_count(const char *text)
{
    return (int64_t)fmin(read_ratio(text), INT32_MAX);
}

static const char *read_text(const char *text)
{
    return *text ? text : NULL;
}

/* A kernel runs as well without these, so damage to them costs only the figures. */
static gt_measured read_measured(const gt_node *node)
{
#define READ(member, key, form) .member = read_##form(gt_node_text(node, key)),
    return gt_measured_settled((gt_measured){GT_MEASURED_KEYS(READ)});
}

/* `range: {m: 1..8192}`, or none. */
static gt_range read_range(const gt_node *node, const gt_problem *problem)
{
    const gt_node *side = node && node->kind == GT_MAPPING && node->count == 1 ? node->first : NULL;
    const gt_field *field = side ? gt_field_find(side->key) : NULL;
    gt_problem upper = *problem;
    gt_range range = {0};
    if (field && gt_range_parse(field, side->text, &upper, &range) == GT_OK)
        return range;
    return (gt_range){0};
}

static gt_status read_entry(gt_entry *entry)
{
    const gt_node *template = gt_node_get(entry->node, gt_entry_keys[GT_KEY_TEMPLATE]);
    GT_TRY(read_problem(gt_node_get(entry->node, gt_entry_keys[GT_KEY_PROBLEM]), &entry->problem));
    gt_range range =
        read_range(gt_node_get(entry->node, gt_entry_keys[GT_KEY_RANGE]), &entry->problem);
    GT_TRY(gt_range_normalize(&range, &entry->problem));
    if (!template)
        return GT_DAMAGED("the entry has no template");
    entry->problem = gt_problem_in_place(&entry->problem);
    entry->template = template->text;
    /* With a range that it is not in, the entry stands alone. */
    if (gt_range_spans(range, &entry->problem))
        entry->range = range;
    entry->measured = read_measured(gt_node_get(entry->node, gt_entry_keys[GT_KEY_MEASURED]));
    entry->revision = GT_FIRST_REVISION;
    GT_TRY(gt_revision_read(entry->node, &entry->revision));
    entry->params = gt_node_get(entry->node, gt_entry_keys[GT_KEY_PARAMS]);
    if (entry->params && entry->params->kind != GT_MAPPING)
        return GT_DAMAGED("params must be a mapping, such as {tile_m: 128}");
    return GT_OK;
}

const char *const gt_entry_keys[] = {[GT_KEY_PROBLEM] = "problem",
                                     [GT_KEY_RANGE] = "range",
                                     [GT_KEY_TEMPLATE] = "template",
                                     [GT_KEY_REVISION] = GT_REVISION_KEY,
                                     [GT_KEY_PARAMS] = "params",
                                     [GT_KEY_MEASURED] = "measured",
                                     NULL};

int gt_entry_compare(const gt_entry *a, const gt_entry *b)
{
    return a->flaw || b->flaw ? !b->flaw - !a->flaw : gt_problem_compare(&a->problem, &b->problem);
}

gt_status gt_entry_check_params(const gt_entry *entry, int param_count)
{
    if (entry->params || !param_count)
        return GT_OK;
    GT_FOR_CHILDREN (child, entry->node)
        if (!gt_is_entry_key(child->key))
            return GT_DAMAGED("the entry has %.40s but no params, which %s needs", child->key,
                              entry->template);
    return GT_DAMAGED("the entry has no params; `params: {}` takes the defaults of %s",
                      entry->template);
}

gt_status gt_profile_read_entry(gt_profile *profile, const gt_node *node, const char *comments,
                                gt_entry *entry)
{
    *entry = (gt_entry){.node = node, .comments = comments};
    if (read_entry(entry) != GT_OK &&
        !(entry->flaw = gt_arena_string(&profile->arena, gt_last_message())))
        return GT_NO_MEMORY;
    return GT_OK;
}

gt_status gt_profile_append(gt_profile *profile, const gt_node *node, const char *comments)
{
    if (profile->count == GT_PROFILE_MAX_ENTRIES)
        return DAMAGED(profile, node, "more than the limit of %d entries", GT_PROFILE_MAX_ENTRIES);
    if (!GT_GROW(profile->entries, profile->count))
        return GT_NO_MEMORY;
    GT_TRY(gt_profile_read_entry(profile, node, comments, &profile->entries[profile->count]));
    profile->count++;
    return GT_OK;
}

static gt_status read_format(const gt_profile *profile)
{
    const gt_node *format = gt_node_get(profile->root, GT_FORMAT_KEY);
    int64_t number;
    if (!format)
        return DAMAGED(profile, profile->root, "not a profile: it has no `format: %d`",
                       GT_PROFILE_FORMAT);
    if (!gt_parse_integer(format->text, &number) || number < 1)
        return DAMAGED(profile, format, "format is '%.40s'; use %d", format->text,
                       GT_PROFILE_FORMAT);
    if (number > GT_PROFILE_FORMAT)
        return DAMAGED(
            profile, format,
            "profile format %s is newer than this release's format %d; upgrade gemm-tune",
            format->text, GT_PROFILE_FORMAT);
    return GT_OK;
}

static gt_status read_device(gt_profile *profile)
{
    const gt_node *device = gt_node_get(profile->root, GT_DEVICE_KEY);
    gt_device_id *id = &profile->device;
#define READ_TEXT(member) snprintf(id->member, GT_NAME_SIZE, "%s", gt_node_text(device, #member));
    GT_DEVICE_TEXTS(READ_TEXT)
    if (!*id->backend || !*id->name ||
        !gt_parse_integer(gt_node_text(device, GT_UNITS_KEY), &id->compute_units) ||
        id->compute_units < 1 || id->compute_units > INT32_MAX)
        return DAMAGED(profile, device,
                       "the device needs a backend, a name and a number of compute_units");
    return GT_OK;
}

gt_status gt_profile_parse(gt_profile *profile, const char *path, const char *text, size_t size)
{
    *profile = (gt_profile){0};
    if (!(profile->path = gt_arena_string(&profile->arena, path)))
        return GT_NO_MEMORY;
    GT_TRY(gt_node_parse(path, text, size, &profile->arena, &profile->root));
    GT_TRY(read_format(profile));
    GT_TRY(read_device(profile));
    const gt_node *entries = gt_node_get(profile->root, GT_ENTRIES_KEY);
    if (entries && (entries->kind == GT_MAPPING || *entries->text))
        return DAMAGED(profile, entries, "entries must be a list, each item beginning with a dash");
    GT_FOR_CHILDREN (node, entries) {
        if (node->kind != GT_MAPPING || !node->count)
            return DAMAGED(profile, node, "an entry must have a problem, a template and params");
        GT_TRY(gt_profile_append(profile, node, NULL));
    }
    return GT_OK;
}

gt_status gt_profile_read(gt_profile *profile, const char *path)
{
    return gt_profile_read_with(profile, path, gt_profile_parse);
}

gt_status gt_profile_read_text(const char *path, char **text, size_t *size)
{
    return gt_file_read(path, GT_YAML_MAX_BYTES, text, size);
}

gt_status gt_profile_read_with(gt_profile *profile, const char *path, gt_profile_parser *parse)
{
    char *text;
    size_t size;
    *profile = (gt_profile){0};
    GT_TRY(gt_profile_read_text(path, &text, &size));
    gt_status status = parse(profile, path, text, size);
    free(text);
    return status;
}

void gt_profile_free(gt_profile *profile)
{
    gt_arena_free(&profile->arena);
    free(profile->entries);
    *profile = (gt_profile){0};
}
