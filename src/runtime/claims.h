/* Work that threads share: each piece, named by a hash, is done once, by the first to claim it, and
 * nobody waits for it but those who need it. The table owns no value. */
#ifndef GT_CLAIMS_H
#define GT_CLAIMS_H

#include "base/error.h"
#include "base/hash.h"

#include <pthread.h>

typedef struct gt_claim {
    gt_hash key;
    void *value; /* NULL while a thread works on it */
    bool slow;   /* that thread is compiling */
} gt_claim;

/* Starts zeroed. */
typedef struct gt_claims {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    gt_claim *all;
    int count;
} gt_claims;

/* Gives the value, or else NULL and the duty to settle it. Unless `patient`, it fails rather than
 * wait for slow work, which is called `name`. */
gt_status gt_claims_take(gt_claims *claims, gt_hash key, bool patient, const char *name,
                         void **value);

void gt_claims_mark_slow(gt_claims *claims, gt_hash key);

/* NULL gives the claim up, and the next to ask tries again. */
void gt_claims_settle(gt_claims *claims, gt_hash key, void *value);

/* Removes any one value, or frees the table and gives NULL. No other thread may be using it. */
void *gt_claims_pop(gt_claims *claims);

#endif
