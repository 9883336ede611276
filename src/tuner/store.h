/* The profile that a run adds to. Winners gather here, and are merged with what is on disk. */
#ifndef STORE_H
#define STORE_H

#include "tuner/fit.h"
#include "tuner/tuning.h"

typedef struct winner {
    gt_problem problem;
    gt_range range;     /* that it is a part of */
    gt_config replaces; /* the entry that the profile had when its finals began, if any */
    outcome outcome;
} winner;

/* Starts zeroed. The catalog must outlive it. */
typedef struct store {
    const gt_catalog *catalog;
    char path[PATH_MAX], compiler[GT_NAME_SIZE];
    gt_profile at_start;
    winner *unsaved;
    int unsaved_count;
    const fit *unsaved_fit; /* whose constants go into the next save; or NULL */
    double save_began, next_save;
    bool is_large;
} store;

/* `path` is a file, a folder, or NULL for the user's own; `suffix` goes into the file's name.
 * A path's entries join the catalog. Fails if the profile is damaged, is another device's, or
 * cannot be written. */
gt_status store_open(store *store, gt_catalog *catalog, const char *path, const char *suffix);
void store_close(store *store);

/* Whether a path to write profiles to is a file, and not a folder. That is unclear if it does
 * not exist yet, and ends neither in a slash nor like a YAML file. */
bool names_one_profile(const char *path, bool if_unclear);

/* Whether store_open() takes it for a file. */
bool store_is_one_file(const char *path);

/* That file, or else the device's own in that folder. */
gt_status choose_profile_path(const char *path, bool is_file, const gt_device_id *device,
                              const char *suffix, char chosen[PATH_MAX]);

/* What the profile had for a problem when the run began. False if it had nothing that this build
 * can run. */
bool store_find(const store *store, const gt_problem *problem, winner *found);

/* The same for each of its entries, by number. */
bool store_entry(const store *store, int number, winner *found);

/* The winners of a range are added together, and take the place of all its earlier entries. */
gt_status store_add(store *store, const winner *winner);

/* Whether saving now keeps the cost of a large profile's rewrites small. */
bool store_is_due(const store *store);
gt_status store_save(store *store);

#endif
