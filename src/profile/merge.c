#include "profile/merge.h"

#include "base/text.h"

#include <stdlib.h>

typedef struct ranked {
    gt_offer offer;
    int rank; /* among them all */
    bool is_kept;
} ranked;

typedef struct merger {
    gt_profile *target;
    ranked *offers;
    int count;
    gt_offer *ranges; /* an entry of each, in the order of their ranks */
    int range_count;
    gt_node constants;
    gt_conflict_hooks hooks;
} merger;

/* Flawed entries have no problem to go by, and are equal only if all their text is. */
static int compare_entries(const gt_entry *a, const gt_entry *b)
{
    return a->flaw && b->flaw ? gt_node_compare(a->node, b->node) : gt_entry_compare(a, b);
}

static int in_order(const void *a, const void *b)
{
    const ranked *left = a, *right = b;
    int order = compare_entries(left->offer.entry, right->offer.entry);
    return order ? order : left->rank - right->rank;
}

/* In any order. */
static bool same_mapping(const gt_node *a, const gt_node *b)
{
    bool same = a && b ? a->count == b->count : a == b;
    GT_FOR_CHILDREN (value, a)
        same = same && value->key && gt_node_compare(value, gt_node_get(b, value->key)) == 0;
    return same;
}

static bool conflict(const gt_entry *a, const gt_entry *b)
{
    return !a->flaw &&
           (!gt_same_word(a->template, b->template) || !same_mapping(a->params, b->params));
}

/* An entry of the first range that takes the place of this entry's, which may be that itself. */
static const gt_offer *range_over(const merger *m, const gt_entry *entry)
{
    for (int i = 0; i < m->range_count && gt_is_range(entry->range); i++) {
        const gt_offer *range = &m->ranges[i];
        if (gt_range_replaces(range->entry->range, &range->entry->problem, entry))
            return range;
    }
    return NULL;
}

static gt_status add_offer(merger *m, gt_offer offer)
{
    if (!GT_GROW(m->offers, m->count))
        return GT_NO_MEMORY;
    m->offers[m->count] = (ranked){.offer = offer, .rank = m->count};
    m->count++;
    if (offer.entry->flaw || !gt_is_range(offer.entry->range) || range_over(m, offer.entry))
        return GT_OK;
    if (!GT_GROW(m->ranges, m->range_count))
        return GT_NO_MEMORY;
    m->ranges[m->range_count++] = offer;
    return GT_OK;
}

/* A template's constants were fitted together, so they are never mixed. */
static gt_status add_offers(merger *m, const gt_profile *profile)
{
    const gt_node *constants = gt_node_get(profile->root, GT_CONSTANTS_KEY);
    if (!gt_node_add_missing(&m->target->arena, &m->constants, constants))
        return GT_NO_MEMORY;
    GT_FOR_CHILDREN (own, constants)
        if (own->key && !same_mapping(own, gt_node_get(&m->constants, own->key)))
            m->hooks.constants(profile->path, own);
    for (int i = 0; i < profile->count; i++)
        GT_TRY(add_offer(m, (gt_offer){&profile->entries[i], profile->path}));
    return GT_OK;
}

/* Whether it is dropped for one of those from `first` on, which have its problem. One file may hold
 * several entries for a problem, for builds with different templates. */
static bool gives_way(const merger *m, const ranked *first, const ranked *r)
{
    const gt_entry *entry = r->offer.entry;
    for (const ranked *k = first; k < r && k->offer.path != r->offer.path; k++) {
        const gt_entry *kept = k->offer.entry;
        if (!k->is_kept ||
            (!entry->flaw && gt_stays_behind(&entry->problem, kept->range, entry->range)))
            continue;
        if (conflict(kept, entry))
            m->hooks.entries(m->hooks.user, k->offer, r->offer);
        return true;
    }
    return false;
}

static gt_status take_offers(merger *m)
{
    gt_profile *target = m->target;
    if (m->constants.count && !gt_node_put(&target->arena, target->root, m->constants))
        return GT_NO_MEMORY;
    if (!m->offers)
        return GT_OK;
    qsort(m->offers, (size_t)m->count, sizeof *m->offers, in_order);
    for (ranked *r = m->offers, *first = r; r < m->offers + m->count; r++) {
        gt_offer offer = r->offer;
        first = compare_entries(first->offer.entry, offer.entry) == 0 ? first : r;
        if (gives_way(m, first, r))
            continue;
        const gt_offer *range = range_over(m, offer.entry);
        if (range && range->path != offer.path) {
            m->hooks.entries(m->hooks.user, *range, offer);
            continue;
        }
        r->is_kept = true;
        GT_TRY(gt_profile_append(target, offer.entry->node, offer.entry->comments));
    }
    return GT_OK;
}

static gt_status merge(merger *m, const gt_profile *inputs, int count, const gt_profile *before)
{
    for (const gt_profile *input = inputs; input < inputs + count; input++) {
        if (gt_device_kinship(&input->device, &before->device) == GT_SAME_DEVICE) {
            GT_TRY(gt_profile_adopt_notes(m->target, input));
            GT_TRY(add_offers(m, input));
        }
    }
    GT_TRY(add_offers(m, before));
    return take_offers(m);
}

gt_status gt_profile_merge(gt_profile *target, const gt_profile *inputs, int count,
                           gt_conflict_hooks hooks)
{
    merger m = {.target = target,
                .constants = {.kind = GT_MAPPING, .key = GT_CONSTANTS_KEY},
                .hooks = hooks};
    gt_profile before = *target;
    target->entries = NULL;
    target->count = 0;
    gt_status status = merge(&m, inputs, count, &before);
    free(m.offers);
    free(m.ranges);
    free(before.entries);
    return status;
}
