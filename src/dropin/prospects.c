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
static const prospect *prospects;

static const char *keep_text(const char *text)
{
    return text ? gt_arena_string(&arena, text) : NULL;
}

static void keep(const gt_profile *profile)
{
    prospect *p = gt_arena_alloc(&arena, sizeof *p);
    if (!p || !(p->entries = gt_arena_alloc(&arena, (size_t)profile->count * sizeof *p->entries)))
        return;
    for (int i = 0; i < profile->count; i++) {
        const gt_entry *entry = &profile->entries[i];
        if (entry->flaw || !entry->measured.vendor)
            continue;
        gt_tuned *tuned = &p->entries[p->count++];
        tuned->problem = gt_problem_in_place(&entry->problem);
        tuned->range = entry->range;
        tuned->measured = (gt_measured){.seconds = entry->measured.seconds,
                                        .spread = entry->measured.spread,
                                        .vendor = keep_text(entry->measured.vendor),
                                        .vendor_version = keep_text(entry->measured.vendor_version),
                                        .vendor_seconds = entry->measured.vendor_seconds};
    }
    p->other = prospects;
    prospects = p;
}

/* A damaged file is the catalog's to warn of. */
static gt_status read_file(void *unused, const char *path)
{
    (void)unused;
    gt_profile profile;
    if (gt_profile_read(&profile, path) == GT_OK && profile.count)
        keep(&profile);
    gt_profile_free(&profile);
    return GT_OK;
}

static gt_status read_place(void *unused, const char *path)
{
    return gt_profiles_visit(path, read_file, unused);
}

static void read_all(void)
{
    gt_search_path_visit(GT_PROFILES_ENVIRONMENT, read_place, NULL);
    gt_search_path_visit(GT_PROFILES_HOME, read_place, NULL);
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
