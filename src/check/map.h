/* Maps tell the scan kernel how a reference's kinds are dealt, where no simple rule can.
 *
 * A map is the map_lines of scan_terms.h, and then their columns' kinds. */
#ifndef MAP_H
#define MAP_H

#include "check/deal.h"

/* The caller frees the data. `rows` is how many of an item's are mapped: with experts, a result's
 * may end early. */
gt_status map_make(const gt_reference *reference, gt_operand operand, const int32_t *offsets,
                   gt_table *map, int64_t *rows);

#endif
