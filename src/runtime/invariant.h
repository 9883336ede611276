/* Selection for `invariant` problems. A config sums a row in one order whatever m is, so it is
 * enough to give every m the same config, or else the same template if all of its configs sum in
 * one order. Nothing that this choice depends on may change with m. */
#ifndef GT_INVARIANT_H
#define GT_INVARIANT_H

#include "runtime/select.h"

static inline bool gt_has_one_order(const gt_template *template)
{
    return template->features & GT_ONE_ORDER_FEATURE;
}

/* The template that a new entry for the problem should have, if it sums in one order. Otherwise
 * NULL. */
const gt_template *gt_invariant_template(const gt_catalog *catalog, const gt_problem *problem);

/* Fails, with a message, for a config whose bits could not be had at some other m. */
gt_status gt_check_invariant(const gt_catalog *catalog, const gt_problem *problem,
                             const gt_config *config);

/* Gives only choices with the same bits, so there may be none to fall back on. */
gt_status gt_select_invariant(const gt_catalog *catalog, const gt_problem *problem,
                              const gt_inputs *inputs, gt_choices *choices);

#endif
