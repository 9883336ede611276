#include "runtime/claims.h"

#include "base/memory.h"

#include <stdlib.h>

static gt_claim *find(const gt_claims *claims, gt_hash key)
{
    for (int i = 0; i < claims->count; i++)
        if (gt_hash_equal(claims->all[i].key, key))
            return &claims->all[i];
    return NULL;
}

static gt_status take(gt_claims *claims, gt_hash key, bool patient, const char *name, void **value)
{
    const gt_claim *claim;
    while ((claim = find(claims, key)) && !claim->value) {
        if (claim->slow && !patient)
            return GT_FAIL(GT_COMPILE_FAILED,
                           "%s is still being compiled, and waiting for that is forbidden", name);
        pthread_cond_wait(&claims->changed, &claims->lock);
    }
    *value = claim ? claim->value : NULL;
    if (claim)
        return GT_OK;
    if (!GT_GROW(claims->all, claims->count))
        return GT_NO_MEMORY;
    claims->all[claims->count++] = (gt_claim){.key = key};
    return GT_OK;
}

gt_status gt_claims_take(gt_claims *claims, gt_hash key, bool patient, const char *name,
                         void **value)
{
    pthread_mutex_lock(&claims->lock);
    gt_status status = take(claims, key, patient, name, value);
    pthread_mutex_unlock(&claims->lock);
    return status;
}

static void announce(gt_claims *claims, gt_claim news)
{
    pthread_mutex_lock(&claims->lock);
    gt_claim *claim = find(claims, news.key);
    *claim = news.value || news.slow ? news : claims->all[--claims->count];
    pthread_cond_broadcast(&claims->changed);
    pthread_mutex_unlock(&claims->lock);
}

void gt_claims_mark_slow(gt_claims *claims, gt_hash key)
{
    announce(claims, (gt_claim){.key = key, .slow = true});
}

void gt_claims_settle(gt_claims *claims, gt_hash key, void *value)
{
    announce(claims, (gt_claim){.key = key, .value = value});
}

void *gt_claims_pop(gt_claims *claims)
{
    if (claims->count)
        return claims->all[--claims->count].value;
    free(claims->all);
    claims->all = NULL;
    return NULL;
}
