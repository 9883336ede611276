/* Finds a peer's best variant for a problem so long that timing them all side by side would take
 * minutes. All run a slice of the problem, and only those that come close run the whole of it. */
#ifndef RACE_H
#define RACE_H

#include "peer/peer.h"

/* The first rows, columns or matrices of C, in the same operands and with all of k. It is the whole
 * problem where a slice would be too small to fill a GPU many times over. */
gt_problem race_slice(const gt_problem *problem);

/* For a prepared peer, on operands with random values. `seconds` is about how long a run takes. */
gt_status race_variants(peer *peer, const gt_operands *operands, double seconds, int *best);

#endif
