/* How a user's source spells its manifest's names, and which of them nothing uses. */
#ifndef KERNEL_NAMES_H
#define KERNEL_NAMES_H

#include "template/template.h"

#define KERNEL_PRELUDE "prelude.h" /* the one built-in file that a user's source may include */

/* A source gets a template's values as #defines in upper case. This also gives it those that it
 * spells in any other case, unless it declares such a name itself. */
gt_status kernel_names_alias(gt_arena *arena, gt_template *template);

/* The name of one of a launch's defines, as its source spells it. */
const char *kernel_define_name(const gt_launch_form *form, const char *name,
                               char spelling[GT_MAX_NAME + 1]);

/* A bit for each parameter that changes no source, launch or workspace. */
uint32_t kernel_unused_params(const gt_template *template);

#endif
