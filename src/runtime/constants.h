/* The fitted constants of templates' estimates, as a profile keeps them:
 *
 *     constants: {wgmma: {revision: 2, launch_ns: 2900, ...}}
 */
#ifndef GT_CONSTANTS_H
#define GT_CONSTANTS_H

#include "profile/profile.h"
#include "template/template.h"

/* What the profile leaves out is the manifest's. GT_NO_MATCH if it has none for this revision. */
gt_status gt_constants_read(const gt_profile *profile, const gt_template *template,
                            int64_t values[GT_MAX_CONSTANTS]);

/* Puts the template's present constants in the profile. */
gt_status gt_constants_put(gt_profile *profile, const gt_template *template);

#endif
