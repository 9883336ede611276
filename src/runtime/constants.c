#include "runtime/constants.h"

#include "base/text.h"

gt_status gt_constants_read(const gt_profile *profile, const gt_template *template,
                            int64_t values[GT_MAX_CONSTANTS])
{
    const gt_node *own = gt_node_get(gt_node_get(profile->root, GT_CONSTANTS_KEY), template->name);
    int64_t revision = template->revision;
    if (own && gt_revision_read(own, &revision) != GT_OK)
        return GT_DAMAGED_AT(profile->path, own->line, "%s", gt_last_message());
    if (!own || revision != template->revision)
        return GT_NO_MATCH;
    for (int i = 0; i < template->constant_count; i++) {
        const gt_node *node = gt_node_get(own, template->constants[i].name);
        values[i] = template->constants[i].given;
        if (node)
            GT_TRY(gt_constant_parse(profile->path, node, &values[i]));
    }
    return GT_OK;
}

gt_status gt_constants_put(gt_profile *profile, const gt_template *template)
{
    const char *keys[] = {GT_CONSTANTS_KEY, template->name, GT_REVISION_KEY, NULL};
    GT_TRY(gt_profile_set(profile, keys, template->revision));
    for (int i = 0; i < template->constant_count; i++) {
        keys[2] = template->constants[i].name;
        GT_TRY(gt_profile_set(profile, keys, template->constants[i].value));
    }
    return GT_OK;
}
