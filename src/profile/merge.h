/* Combines profiles. The result shares its inputs' nodes, and must not outlive them. */
#ifndef GT_MERGE_H
#define GT_MERGE_H

#include "profile/profile.h"

/* An entry, and the file that it is in. */
typedef struct gt_offer {
    const gt_entry *entry;
    const char *path;
} gt_offer;

/* They hear of what a merge drops. */
typedef struct gt_conflict_hooks {
    /* Two entries that give one problem different configs, or an entry that is dropped for a range
     * around it, with one of that range's. */
    void (*entries)(void *user, gt_offer kept, gt_offer dropped);
    /* A template's constants, where those that are kept differ. */
    void (*constants)(const char *path, const gt_node *dropped);
    void *user;
} gt_conflict_hooks;

/* Adds the inputs that are for the target's device. Where several have an entry for a problem, a
 * range, or constants for a template, the earliest wins, and the target's own come last. */
gt_status gt_profile_merge(gt_profile *target, const gt_profile *inputs, int count,
                           gt_conflict_hooks hooks);

#endif
