/* Selection: which configs may run a problem, best first. Choices refer into their catalog. */
#ifndef GT_SELECT_H
#define GT_SELECT_H

#include "runtime/catalog.h"

enum { GT_MAX_NEIGHBOURS = 12, GT_MAX_CHOICES = GT_MAX_NEIGHBOURS + GT_MAX_TEMPLATES };

typedef struct gt_choice {
    gt_config config;
    gt_match match;
    int64_t estimate;
    const gt_tuned *tuned; /* NULL for a default */
    bool of_range;         /* it is from the range that serves the problem */
} gt_choice;

/* The same choice, for problems that it was not tuned for. */
static inline gt_choice gt_choice_lend(gt_choice choice)
{
    gt_config_unbake(&choice.config);
    if (choice.match < GT_MATCH_NEAREST)
        choice.match = GT_MATCH_NEAREST;
    return choice;
}

/* Later choices are there for when an earlier one's kernels cannot be had. */
typedef struct gt_choices {
    int count;
    gt_choice all[GT_MAX_CHOICES];
} gt_choices;

/* Fails where the device lacks the arithmetic. */
gt_status gt_check_dtype(const gt_problem *problem, const gt_device_info *device);

/* Fails only where nothing can run the problem. */
gt_status gt_select(const gt_catalog *catalog, const gt_problem *problem, size_t max_workspace,
                    gt_choices *choices);

/* Turns a problem into the one that a plan with the config `product` runs for alpha = 0, and
 * selects for that. */
gt_status gt_select_scaling(const gt_catalog *catalog, gt_problem *problem,
                            const gt_config *product, gt_choices *choices);

/* Calls back with what a plan with this config runs: the product, and the problem for alpha = 0. */
typedef gt_status gt_run_visitor(void *user, const gt_problem *problem, const gt_config *config);
gt_status gt_visit_runs(const gt_catalog *catalog, const gt_problem *problem,
                        const gt_config *config, gt_run_visitor *visit, void *user);

/* gt_select() with no regard for invariance, and no fallback: there may be no choices. */
gt_status gt_select_freely(const gt_catalog *catalog, const gt_problem *problem,
                           const gt_inputs *inputs, gt_choices *choices);

/* Selection with no entries at all. */
gt_status gt_select_untuned(const gt_catalog *catalog, const gt_problem *problem,
                            gt_choices *choices);

/* The portable template's default, which is the last resort. */
gt_status gt_select_general(const gt_catalog *catalog, const gt_inputs *inputs,
                            gt_choices *choices);

/* Improves a config's estimate through the parameters that its source does not name, and returns
 * it, or -1 if none of their values makes the config valid. */
int64_t gt_config_refine(gt_config *config, const gt_inputs *inputs);

/* Of this device's current ranges that hold a problem, those of the first origin serve it. Offers
 * one more entry, beside the origin that serves so far, which starts as the last of all. */
typedef enum gt_ranged { GT_RANGE_IS_APART, GT_RANGE_JOINS, GT_RANGE_REPLACES } gt_ranged;
gt_ranged gt_range_offer(const gt_tuned *tuned, const gt_problem *problem, gt_origin *serving);

typedef struct gt_neighbour {
    const gt_tuned *tuned;
    double distance;
} gt_neighbour;

static inline bool gt_is_nearer(const gt_neighbour *a, const gt_neighbour *b)
{
    if (a->distance != b->distance)
        return a->distance < b->distance;
    return gt_provenance_comes_before(&a->tuned->from, &b->tuned->from);
}

/* The entries closest to a problem, those of this device first. Returns how many. */
int gt_select_neighbours(const gt_catalog *catalog, const gt_problem *problem,
                         const gt_tuned *neighbours[GT_MAX_NEIGHBOURS]);

/* Why it was chosen, for people. */
const char *gt_choice_reason(const gt_choice *choice, char text[GT_MESSAGE_SIZE]);

#endif
