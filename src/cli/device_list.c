/* The devices that --device names. */
#include "cli/cli.h"

#include "dropin/callee.h"

#include "base/text.h"

#include <string.h>

bool device_is_listed(const gt_device_info *infos, int count, const gt_device_info *info)
{
    for (int i = 0; i < count; i++)
        if (infos[i].index == info->index && strcmp(infos[i].id.backend, info->id.backend) == 0)
            return true;
    return false;
}

bool names_blas_device(const char *specs)
{
    char spec[GT_WORD_SIZE], word[GT_WORD_SIZE];
    const char *number, *backend = specs && gt_next_word(&specs, spec)
                                       ? gt_spec_backend(spec, word, &number)
                                       : NULL;
    return backend && gt_same_word(backend, GT_BLAS_BACKEND);
}

/* The devices that are like device 0, of which a machine's ranks take one each in turn. */
static gt_status local_device(int local_rank, gt_device_info *info)
{
    gt_device_info first;
    int alike = 1;
    GT_TRY(gt_device_find(GT_FIRST_DEVICE, &first));
    while (gt_device_nth(NULL, alike, info) && info->cuda == first.cuda && info->gpu == first.gpu)
        alike++;
    return gt_device_nth(NULL, local_rank % alike, info) ? GT_OK : GT_NO_DEVICE;
}

gt_status find_devices(const char *specs, int local_rank, gt_device_info infos[GT_MAX_DEVICES],
                       int *count)
{
    char spec[GT_WORD_SIZE];
    *count = 1;
    if (!specs)
        return local_rank > 0 ? local_device(local_rank, infos)
                              : gt_device_find(GT_FIRST_DEVICE, infos);
    if (gt_same_word(specs, "all")) {
        GT_TRY(gt_device_find(GT_FIRST_DEVICE, infos));
        while (*count < GT_MAX_DEVICES && gt_device_nth(NULL, *count, &infos[*count]))
            ++*count;
        return GT_OK;
    }
    gt_next_word(&specs, spec);
    GT_TRY(gt_device_find(spec, infos));
    while (*count < GT_MAX_DEVICES && gt_next_word(&specs, spec)) {
        GT_TRY(gt_device_find(spec, &infos[*count]));
        *count += !device_is_listed(infos, *count, &infos[*count]);
    }
    return GT_OK;
}
