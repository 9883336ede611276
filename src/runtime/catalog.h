/* The catalog: all that selection knows for one device. It owns the templates, and a copy of each
 * usable entry of the profiles added. It needs no open device, and is not thread-safe. */
#ifndef GT_CATALOG_H
#define GT_CATALOG_H

#include "profile/profile.h"
#include "runtime/log.h"
#include "template/gemm.h"

/* Who wins a tie, first to last. */
typedef enum gt_origin {
    GT_FROM_ENVIRONMENT,
    GT_FROM_HOME,
    GT_FROM_APPLICATION,
    GT_FROM_SHIPPED,
    GT_LAST_ORIGIN = GT_FROM_SHIPPED
} gt_origin;

/* The profile that an entry or a set of constants came from. */
typedef struct gt_provenance {
    const char *path, *file; /* as it was given, and in full */
    int request;             /* the number of the request that added it */
    gt_origin origin;
    bool sibling;
} gt_provenance;

/* Whose word is preferred, where two are equally near. */
bool gt_provenance_comes_before(const gt_provenance *a, const gt_provenance *b);

typedef struct gt_tuned {
    gt_problem problem;
    gt_config config;
    gt_provenance from;
    int line;
    bool outdated;          /* of an older revision of its template */
    bool is_tried, can_run; /* see gt_catalog_can_run() */
    gt_range range;
    gt_measured measured;
} gt_tuned;

/* An invariant problem's own m runs the kernel that is lent to the others. */
static inline bool gt_may_be_baked(const gt_problem *problem)
{
    return !problem->invariant;
}

static inline bool gt_is_outdated(const gt_entry *entry, const gt_template *template)
{
    return entry->revision < template->revision;
}

/* Whether the drop-ins go by an entry's comparison with a vendor. */
static inline bool gt_vendor_time_counts(const gt_measured *measured, bool is_outdated)
{
    return gt_measured_has_vendor(measured) && !is_outdated;
}

/* What is saved of a config, which must outlive it. */
static inline gt_result gt_result_of(gt_problem problem, const gt_config *config)
{
    const gt_template *template = config->template;
    return (gt_result){.problem = problem,
                       .template = template->name,
                       .revision = template->revision,
                       .param_count = template->param_count,
                       .param_names = template->value_names + gt_param_place(template, 0),
                       .params = config->params};
}

/* Copies an entry's problem, range and measurements, so that they outlive its profile. */
void gt_tuned_read(gt_tuned *tuned, const gt_entry *entry, gt_texts *texts);

/* One profile's constants for one template. */
typedef struct gt_fitted {
    gt_template *template;
    int64_t values[GT_MAX_CONSTANTS];
    gt_provenance from;
} gt_fitted;

typedef struct gt_catalog {
    gt_device_info device;
    gt_templates templates;
    gt_log log;
    gt_tuned *tuned;
    int count;
    int *by_problem; /* the entries' numbers, in the order of their problems */
    int *in_ranges;  /* the numbers of those that are parts of ranges */
    int in_range_count;
    bool has_own; /* any entry is of this very device */
    int requests;
    gt_origin of_winners; /* that the entries which the tool saves will have */
    gt_fitted *fitted;    /* the templates hold the constants of whichever comes first */
    int fitted_count;
    gt_texts texts; /* that the entries share */
} gt_catalog;

/* `templates` is a folder of the user's, or NULL. The caller frees the catalog in any case. */
gt_status gt_catalog_init(gt_catalog *catalog, const gt_device_info *device, const char *templates);
void gt_catalog_free(gt_catalog *catalog);

/* Checks an entry's names and values, but not its constraints, which depend on the problem. With no
 * device, the parameters that it leaves out get no values. */
gt_status gt_entry_config(const gt_templates *templates, const gt_device_info *device,
                          const gt_entry *entry, gt_config *config);

/* An entry's config, or the reason that this build cannot run it on this device. */
gt_status gt_catalog_resolve(const gt_catalog *catalog, const gt_entry *entry, gt_config *config);

/* The same question for one of the catalog's own entries. It remembers the answer. */
bool gt_catalog_can_run(gt_catalog *catalog, const gt_tuned *tuned);

/* Whether gt_context_preload() asks for its kernels, whatever selection would run. */
bool gt_is_preloaded(gt_catalog *catalog, const gt_tuned *tuned);

/* The configs that it asks for: an entry's own, and if that is baked, the one that it lends to
 * other sizes. The variable becomes each in turn. */
#define GT_FOR_OWN_AND_LENT(config)                                                                \
    for (bool more_ = true; more_; more_ = gt_config_unbake(&(config)))

/* Add what the application asked for, whole or not at all, in place of what the same files gave
 * before. GT_NO_MATCH: nothing for this device. */
gt_status gt_catalog_add_path(gt_catalog *catalog, const char *path);
gt_status gt_catalog_add_files(gt_catalog *catalog, const gt_file *files, gt_origin origin);

/* Adds a mask of gt_profile_source. What cannot be read is passed over with a warning. */
void gt_catalog_search(gt_catalog *catalog, unsigned sources);

/* Whether a command that names no problem takes this entry's: the user's entries, or with none for
 * the device, the shipped ones. Those are ruled out where the user's folder is not among the
 * sources. */
bool gt_is_default_entry(const gt_catalog *catalog, const gt_tuned *tuned, unsigned sources);

/* The number of the nth entry for this very problem, from 0, or -1. */
int gt_catalog_find(const gt_catalog *catalog, const gt_problem *problem, int nth);

/* Forgets the entries of one origin. */
void gt_catalog_drop(gt_catalog *catalog, gt_origin origin);

#endif
