/* A separate D. Templates work in place, so D stands in for C, after a copy if C is to be read. */
#ifndef GT_COPY_H
#define GT_COPY_H

#include "check/self_test.h"

/* Reads the copy's manifest. The templates own it, and do not list it. */
gt_status gt_copy_read(gt_templates *templates, gt_template **copy);

/* The launch that copies a problem's C to its D. */
gt_status gt_copy_recipe(const gt_template *copy, const gt_problem *problem,
                         const gt_device_info *device, gt_recipe *recipe);

/* As gt_self_test(), for such a recipe. */
gt_status gt_copy_self_test(gt_device *device, const gt_recipe *recipe, const gt_problem *problem,
                            gt_suite suite, verdict *verdict);

/* Makes a template's launch use D wherever it names C. */
void gt_copy_redirect(gt_launch *launch);

#endif
