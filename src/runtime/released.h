/* Exports that release 0.1.0 made. Their kernels were compiled from sources that have since
 * changed, so this library asks for none of them. But each has `general` as PTX, which runs every
 * problem of that release, and this module knows those files' names and how to launch them. */
#ifndef GT_RELEASED_H
#define GT_RELEASED_H

#include "template/recipe.h"

/* Reads that template's manifest. The GEMM templates own it, and do not list it. */
gt_status gt_released_read(gt_templates *templates, gt_template **general);

/* If the launch is one of that template's, gives its key in such an export. */
void gt_released_key(const gt_recipe *recipe, int launch, gt_hash *key);

#endif
