/* Finds a peer's fastest variant for a problem. */
#ifndef VARIANTS_H
#define VARIANTS_H

#include "peer/peer.h"
#include "trial/timing.h"

/* Times a prepared peer's variants side by side. One that refuses to run is left out. */
gt_status variants_compare(peer *peer, fixture *fixture, effort effort, int *best);

/* The first rows, columns or matrices of C, in the same operands and with all of k. It is the whole
 * problem where a slice would be too small to fill a GPU many times over. */
gt_problem variants_slice(const gt_problem *problem);

/* For a problem so long that timing them side by side would take minutes. All run a slice of it,
 * and only those that come close run the whole. The operands have random values, and `seconds` is
 * about how long a run takes. */
gt_status variants_compare_long(peer *peer, const gt_operands *operands, double seconds, int *best);

#endif
