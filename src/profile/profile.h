/* Profiles: a device's tuned entries, in YAML. A profile keeps the whole document, so that what
 * this release does not understand is written back. Its arena owns everything in it. */
#ifndef GT_PROFILE_H
#define GT_PROFILE_H

#include "backend/backend.h"
#include "base/file.h"
#include "base/node.h"
#include "base/text.h"
#include "problem/range.h"

/* In the name of a file that belongs to one shard of a run. */
#define GT_SHARD_MARK ".shard-"

/* What follows that mark in the file's name, or NULL. */
const char *gt_after_shard_mark(const char *path);

enum { GT_PROFILE_FORMAT = 1, GT_PROFILE_MAX_ENTRIES = 100000 };

#define GT_FORMAT_KEY "format"
#define GT_DEVICE_KEY "device"
#define GT_UNITS_KEY "compute_units"
#define GT_ENTRIES_KEY "entries"

/* The texts of a gt_device_id, under their own names in a profile's `device`. */
#define GT_DEVICE_TEXTS(X) X(backend) X(platform) X(name) X(arch)

/* What an entry's finals measured, as applications run. What a file lacks or garbles is zero. */
typedef struct gt_measured {
    double seconds, spread;
    int64_t trials;
    const char *driver, *compiler;
    const char *vendor, *vendor_version; /* the peer that was timed beside it, or NULL */
    double vendor_seconds;
} gt_measured;

/* Each one's key in a profile, and how it is written there. */
#define GT_MEASURED_KEYS(X)                                                                        \
    X(seconds, "us", microseconds)                                                                 \
    X(spread, "spread", ratio)                                                                     \
    X(trials, "trials", count)                                                                     \
    X(driver, "driver", text)                                                                      \
    X(compiler, "compiler", text)                                                                  \
    X(vendor, "vendor", text)                                                                      \
    X(vendor_version, "vendor_version", text)                                                      \
    X(vendor_seconds, "vendor_us", microseconds)

/* A vendor's time counts only with its name and our own time. */
static inline bool gt_measured_has_vendor(const gt_measured *m)
{
    return m->vendor && m->vendor_seconds > 0 && m->seconds > 0;
}

/* The same figures, with the vendor's only if they count. */
static inline gt_measured gt_measured_settled(gt_measured m)
{
    if (!gt_measured_has_vendor(&m))
        m.vendor = m.vendor_version = NULL, m.vendor_seconds = 0;
    return m;
}

typedef struct gt_entry {
    const gt_node *node;
    const char *comments; /* whole lines, or NULL */
    const char *flaw;     /* why the fields below cannot be used, or NULL */
    gt_problem problem;
    const char *template;
    int64_t revision;
    const gt_node *params;
    gt_range range; /* that it was tuned as a part of */
    gt_measured measured;
} gt_entry;

typedef struct gt_profile {
    gt_arena arena;
    const char *path;
    gt_device_id device;
    gt_node *root;
    const char *comments; /* those outside the entries */
    gt_entry *entries;
    int count;
} gt_profile;

/* Whether or not these succeed, the caller frees the profile. */
gt_status gt_profile_parse(gt_profile *profile, const char *path, const char *text, size_t size);
gt_status gt_profile_read(gt_profile *profile, const char *path);
/* Only its text, which the caller frees. */
gt_status gt_profile_read_text(const char *path, char **text, size_t *size);

typedef gt_status gt_profile_parser(gt_profile *profile, const char *path, const char *text,
                                    size_t size);
gt_status gt_profile_read_with(gt_profile *profile, const char *path, gt_profile_parser *parse);

void gt_profile_free(gt_profile *profile);

/* Reads the entry that a node holds, flawed or not: into that place, or after the others. */
gt_status gt_profile_read_entry(gt_profile *profile, const gt_node *node, const char *comments,
                                gt_entry *entry);
gt_status gt_profile_append(gt_profile *profile, const gt_node *node, const char *comments);

/* Fails where `params` is missing or mistyped, and the template has some: its defaults must not
 * pass for a tuned config. */
gt_status gt_entry_check_params(const gt_entry *entry, int param_count);

enum {
    GT_KEY_PROBLEM,
    GT_KEY_RANGE,
    GT_KEY_TEMPLATE,
    GT_KEY_REVISION,
    GT_KEY_PARAMS,
    GT_KEY_MEASURED
};
extern const char *const gt_entry_keys[];

/* Whether a key of an entry is one that we write. */
static inline bool gt_is_entry_key(const char *key)
{
    return gt_find_word(gt_entry_keys, key) >= 0;
}

/* Orders entries by their problems. Those with a flaw have none, and come last, as equals. */
int gt_entry_compare(const gt_entry *a, const gt_entry *b);

/* Whether a newer tuning of this range takes the entry's place. Left there, the entry would bring
 * its kernels back into the range. */
static inline bool gt_range_replaces(gt_range range, const gt_problem *problem, const gt_entry *e)
{
    return !e->flaw && gt_range_is_within(e->range, &e->problem, range, problem);
}

/* Of two entries for one problem, with these ranges, the second must stay if it lends its kernel to
 * sizes that the first does not serve. */
static inline bool gt_stays_behind(const gt_problem *problem, gt_range first, gt_range second)
{
    return gt_is_range(second) && !gt_range_is_within(second, problem, first, problem);
}

/* ---- match.c ---- */

typedef enum gt_kinship { GT_SAME_DEVICE, GT_SIBLING_DEVICE, GT_FOREIGN_DEVICE } gt_kinship;

gt_kinship gt_device_kinship(const gt_device_id *a, const gt_device_id *b);

/* Roughly how many doublings apart two problems are; infinite for different dtypes. */
double gt_problem_distance(const gt_problem *a, const gt_problem *b);

/* ---- edit.c ---- */

/* A winner to save. */
typedef struct gt_result {
    gt_problem problem;
    const char *template;
    int64_t revision;
    int param_count;
    const char *const *param_names;
    const int64_t *params;
    gt_measured measured;
    gt_range range;
} gt_result;

/* Reads a profile with its comments. The caller frees it in any case. Text ends with a NUL. */
gt_status gt_profile_parse_whole(gt_profile *profile, const char *path, const char *text,
                                 size_t size);
gt_status gt_profile_read_whole(gt_profile *profile, const char *path);

/* Takes over another profile's opening comments and unknown keys, and must not outlive it. */
gt_status gt_profile_adopt_notes(gt_profile *profile, const gt_profile *other);

/* Reads a device's profile with its comments, or starts one where the file is missing or empty.
 * Fails if the file is damaged or is another device's. The caller frees it in any case. */
gt_status gt_profile_open(gt_profile *profile, const char *path, const gt_device_id *device);

/* Makes the result an entry. It replaces `old`, and keeps its other keys, unless that is NULL. */
gt_status gt_profile_put(gt_profile *profile, gt_entry *old, const gt_result *result);

/* Holds the constants that were fitted on the device, by template. */
#define GT_CONSTANTS_KEY "constants"

/* Sets a number outside the entries, under keys such as {GT_CONSTANTS_KEY, "wgmma", "latency",
 * NULL}. */
gt_status gt_profile_set(gt_profile *profile, const char *const *keys, int64_t value);

/* Whether gt_profile_path_in() could have given this name to a profile of that backend. */
bool gt_is_named_for(const char *name, const char *backend);

/* The file in a folder that is this device's profile, or should become it. A suffix to its name
 * asks for a separate one. */
gt_status gt_profile_path_in(const char *folder, const gt_device_id *device, const char *suffix,
                             char path[PATH_MAX]);

/* ---- write.c ---- */

/* The text of its file, with the entries sorted. The caller frees it. */
gt_status gt_profile_text(gt_profile *profile, char **text, size_t *size);

/* Replaces its file. The caller has held gt_file_lock_folder() since before gt_profile_open(). */
gt_status gt_profile_write(gt_profile *profile);

/* Opens, edits and writes a profile under that lock. */
typedef gt_status gt_profile_editor(void *user, gt_profile *profile);
gt_status gt_profile_update(const char *path, const gt_device_id *device, gt_profile_editor *edit,
                            void *user);

#endif
