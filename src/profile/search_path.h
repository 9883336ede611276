/* Where profiles are looked for. */
#ifndef GT_SEARCH_PATH_H
#define GT_SEARCH_PATH_H

#include "base/error.h"

typedef gt_status gt_path_visitor(void *user, const char *path);

/* Visits each place of GT_PROFILES_ENVIRONMENT or of GT_PROFILES_HOME, a file or a folder, whatever
 * the visitor returns. */
void gt_search_path_visit(gt_profile_source source, gt_path_visitor *visit, void *user);

/* Visits a file, or each profile in a folder, until the visitor fails. */
gt_status gt_profiles_visit(const char *path, gt_path_visitor *visit, void *user);

/* The same for each place of a mask of those two sources. */
gt_status gt_own_profiles_visit(unsigned sources, gt_path_visitor *visit, void *user);

#endif
