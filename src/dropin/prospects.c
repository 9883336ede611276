#include "dropin/prospects.h"

#include "profile/search_path.h"

#include <pthread.h>

/* A profile's entries, without their configs. */
typedef struct prospect {
    gt_tuned *entries;
    int count;
    const struct prospect *other;
} prospect;

static gt_arena arena;
static gt_texts texts;
static const prospect *prospects;

static void keep(const gt_profile *profile, bool backwards)
{
    prospect *p = gt_arena_alloc(&arena, sizeof *p);
    if (!p || !(p->entries = gt_arena_alloc(&arena, (size_t)profile->count * sizeof *p->entries)))
        return;
    for (int i = 0; i < profile->count; i++) {
        const gt_entry *entry = &profile->entries[backwards ? profile->count - 1 - i : i];
        if (!entry->flaw && gt_vendor_time_counts(&entry->measured, false))
            gt_tuned_read(&p->entries[p->count++], entry, &texts);
    }
    p->other = prospects;
    prospects = p;
}

/* Tuning saves a profile in the order of its problems. */
static bool repeats_a_problem(const gt_profile *profile)
{
    for (int i = 1; i < profile->count; i++)
        if (gt_entry_compare(&profile->entries[i - 1], &profile->entries[i]) == 0)
            return true;
    return false;
}

/* A damaged file is the catalog's to warn of. */
static gt_status read_file(void *unused, const char *path)
{
    (void)unused;
    gt_profile profile;
    if (gt_profile_read(&profile, path) == GT_OK && profile.count) {
        keep(&profile, false);
        /* A problem's first entry counts, unless it cannot run: then tuning has added another. */
        if (repeats_a_problem(&profile))
            keep(&profile, true);
    }
    gt_profile_free(&profile);
    return GT_OK;
}

static void read_all(void)
{
    for (gt_places at = gt_places_of(GT_OWN_PROFILES); gt_next_place(&at);)
        gt_profiles_visit(at.path, read_file, NULL);
}

gt_verdict gt_prospects_rule(const gt_question *question)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_all);
    gt_verdict best = GT_UNMEASURED;
    for (const prospect *p = prospects; p; p = p->other) {
        gt_verdict verdict = gt_rule(p->entries, p->count, question).verdict;
        best = verdict > best ? verdict : best;
    }
    return best;
}
