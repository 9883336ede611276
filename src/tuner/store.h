/* The profile that a run adds to. Winners gather here, and are merged with what is on disk. */
#ifndef STORE_H
#define STORE_H

#include "trial/trial.h"

typedef struct winner {
    gt_problem problem;
    gt_config config;
    timing timing;
    int trials;
} winner;

/* Starts zeroed. The catalog must outlive it. */
typedef struct store {
    const gt_catalog *catalog;
    char path[PATH_MAX], compiler[GT_NAME_SIZE];
    gt_profile at_start;
    winner *unsaved;
    int unsaved_count;
    double next_save;
} store;

/* `path` is a file, a folder, or NULL for the user's own; `suffix` goes into the file's name.
 * Fails if the profile is damaged, is another device's, or cannot be written. */
gt_status store_open(store *store, const gt_catalog *catalog, const char *path, const char *suffix);
void store_close(store *store);

/* The config that the profile had for a problem when the run began, if this build can run it. */
bool store_incumbent(const store *store, const gt_problem *problem, gt_config *config);

gt_status store_add(store *store, const winner *winner);

/* Whether saving now keeps the cost of a large profile's rewrites small. */
bool store_is_due(const store *store);
gt_status store_save(store *store);

#endif
