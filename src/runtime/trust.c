#include "runtime/trust.h"

#include "template/cache.h"

#include <stdlib.h>
#include <string.h>

gt_hash gt_trust_key(const gt_device_info *device, const gt_bound *bound, gt_suite suite)
{
    /* The manifest counts too, since it says how they are launched. */
    gt_hash key = gt_hash_bytes(bound->binaries, &bound->recipe->config.template->manifest_hash,
                                sizeof(gt_hash));
    key = gt_hash_driver(gt_hash_string(key, PACKAGE_VERSION), device);
    return gt_hash_bytes(key, &suite, sizeof suite);
}

gt_status gt_trust_test(gt_device *device, const gt_bound *bound, gt_suite suite,
                        const gt_hash *keys, int key_count, verdict *v)
{
    GT_TRY(bound->test(device, bound->recipe, bound->problem, suite, v));
    for (int i = 0; i < key_count; i++)
        (is_right(v) ? gt_cache_mark : gt_cache_unmark)(keys[i]);
    return GT_OK;
}

gt_status gt_trust_excuse(gt_status status, const gt_bound *bound, char warning[GT_MESSAGE_SIZE])
{
    if (status != GT_OUT_OF_MEMORY)
        return status;
    snprintf(warning, GT_MESSAGE_SIZE, "%s runs without its self-test: %s",
             bound->recipe->config.template->name, gt_last_message());
    return GT_OK;
}

static gt_status open_tester(gt_trust *trust)
{
    const gt_device *device = trust->device;
    gt_status status = GT_OK;
    pthread_mutex_lock(&trust->lock);
    if (!trust->tester.queue)
        status = gt_device_adopt(&trust->tester, device->backend, device->context, device->handle);
    pthread_mutex_unlock(&trust->lock);
    return status;
}

/* What is remembered needs no run, unless the driver would compile at the application's first. */
static gt_status test(gt_trust *trust, const gt_bound *bound, gt_suite suite, gt_hash key,
                      verdict *v)
{
    bool compiles = gt_compiles_at_launch(&trust->device->info);
    if (suite == GT_SMALL_CASES && gt_cache_is_marked(key))
        suite = GT_ONE_CASE;
    if (suite != GT_SMALL_CASES && !compiles)
        return GT_OK;
    if (compiles)
        gt_claims_mark_slow(&trust->faults, key);
    GT_TRY(open_tester(trust));
    gt_status status =
        gt_trust_test(&trust->tester, bound, suite, &key, suite == GT_SMALL_CASES, v);
    /* The application may want every byte of the device. */
    if (trust->tester.backend->trim_scratch)
        trust->tester.backend->trim_scratch(&trust->tester);
    return status;
}

static gt_status pass(gt_trust *trust, const gt_bound *bound, gt_suite suite, unsigned flags,
                      char *warning)
{
    const char *name = bound->recipe->config.template->name;
    /* A run that was not judged must not stand for one that is. */
    const unsigned wide[] = {gt_wide_launches(bound->recipe), flags & GT_TRUST_BLINDLY};
    gt_hash key = gt_trust_key(&trust->device->info, bound, suite);
    void *fault;
    if (suite == GT_WIDE_CASE)
        key = gt_hash_bytes(key, wide, sizeof wide);
    GT_TRY(gt_claims_take(&trust->faults, key, !(flags & GT_TRUST_IMPATIENTLY), name, &fault));
    if (!fault) {
        verdict v = {0};
        gt_status status = gt_trust_excuse(test(trust, bound, suite, key, &v), bound, warning);
        if (flags & GT_TRUST_BLINDLY)
            *v.fault = *warning = '\0';
        if (!is_right(&v))
            snprintf(warning, GT_MESSAGE_SIZE, "%s failed its self-test, and is not used: %s", name,
                     v.fault);
        fault = status == GT_OK ? strdup(v.fault) : NULL;
        gt_claims_settle(&trust->faults, key, fault);
        if (!fault)
            return status == GT_OK ? GT_NO_MEMORY : status;
    }
    if (*(char *)fault)
        return GT_FAIL(GT_UNSUPPORTED, "%s failed its self-test: %s", name, (char *)fault);
    return GT_OK;
}

gt_status gt_trust_admit(gt_trust *trust, const gt_bound *bound, unsigned flags,
                         char warning[GT_MESSAGE_SIZE])
{
    *warning = '\0';
    GT_TRY(pass(trust, bound, flags & GT_TRUST_BLINDLY ? GT_ONE_CASE : GT_SMALL_CASES, flags,
                warning));
    if (gt_compiles_at_launch(&trust->device->info) && gt_wide_launches(bound->recipe))
        return pass(trust, bound, GT_WIDE_CASE, flags, warning);
    return GT_OK;
}

void gt_trust_free(gt_trust *trust)
{
    for (void *fault; (fault = gt_claims_pop(&trust->faults));)
        free(fault);
    gt_device_close(&trust->tester);
}
