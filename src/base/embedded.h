/* The data files that build-aux/embed compiles in. Each array ends with a NULL name, and each
 * file's data is followed by a NUL. */
#ifndef GT_EMBEDDED_H
#define GT_EMBEDDED_H

#include "gemmtune.h"

extern const gt_file gt_embedded_templates[];
extern const gt_file gt_embedded_profiles[];

/* Only in the tool. */
extern const gt_file gt_embedded_workloads[];
extern const gt_file gt_embedded_tool[];

#endif
