/* Maps tell the scan kernel how a reference's kinds are dealt, where no simple rule can.
 *
 * A map has two longs for each row of each item: its row of the table, and the byte of the map at
 * which its columns' kinds start, or 0 if the columns are steps of k. Those kinds follow. */
#ifndef MAP_H
#define MAP_H

#include "check/deal.h"

/* The caller frees the data. `rows` is how many of an item's are mapped: with experts, a result's
 * may end early. */
gt_status map_make(const gt_reference *reference, gt_operand operand, const int32_t *offsets,
                   gt_table *map, int64_t *rows);

#endif
