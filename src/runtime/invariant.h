/* Selection for `invariant` problems. A config sums a row in one order whatever m is, so it is
 * enough to give every m the same config. Nothing that this choice depends on may change with m. */
#ifndef GT_INVARIANT_H
#define GT_INVARIANT_H

#include "runtime/select.h"

/* Fails, with a message, for a config that could not serve the problem at some other m. */
gt_status gt_check_invariant(const gt_catalog *catalog, const gt_problem *problem,
                             const gt_config *config);

/* Gives one choice, since any other to fall back on would give other bits. */
gt_status gt_select_invariant(const gt_catalog *catalog, const gt_problem *problem,
                              gt_choices *choices);

#endif
