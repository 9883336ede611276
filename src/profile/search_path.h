/* Where profiles are looked for. */
#ifndef GT_SEARCH_PATH_H
#define GT_SEARCH_PATH_H

#include "base/file.h"

enum { GT_OWN_PROFILES = GT_PROFILES_ENVIRONMENT | GT_PROFILES_HOME };

/* A walk over the user's places, each a file or a folder. */
typedef struct gt_places {
    const char *listed; /* what is left of the environment's */
    bool has_home;
    gt_profile_source source; /* and path: of the place reached */
    char path[PATH_MAX];
} gt_places;

/* Takes a mask of gt_profile_source. */
gt_places gt_places_of(unsigned sources);
bool gt_next_place(gt_places *places);

/* Visits a file, or each profile in a folder, until the visitor fails. */
typedef gt_status gt_path_visitor(void *user, const char *path);
gt_status gt_profiles_visit(const char *path, gt_path_visitor *visit, void *user);

/* Whether a visit to a folder reads a file of this name in it. */
bool gt_is_profile_name(const char *name);

/* Whether a visit to the path would reach a profile of this name. */
bool gt_profile_is_in(const char *file, const char *path);

#define GT_PROFILE_PATH_VARIABLE "GEMMTUNE_PROFILE_PATH"

#endif
