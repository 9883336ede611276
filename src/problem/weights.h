/* 4-bit weights, and the one packed form that kernels read them in. */
#ifndef GT_WEIGHTS_H
#define GT_WEIGHTS_H

#include "base/error.h"

enum { GT_LARGEST_ZERO = 16 }; /* of an int4 group */

/* The bytes of a packed column's nibbles, which its records follow; 0 for other weights. */
int64_t gt_weights_nibble_bytes(const gt_problem *problem);

/* A byte for each pair of a word. Its lower half says where a nibble's low three bits start, and
 * its upper half where the fourth is. */
int64_t gt_weights_places(const gt_problem *problem);

/* The upper byte of the float whose last bit counts ones: 128 in bf16, and 1024 in f16. */
int64_t gt_weights_base(const gt_problem *problem);

int64_t gt_weights_record_bytes(const gt_problem *problem);

/* The bytes of one column of B, packed. */
int64_t gt_weights_line_bytes(const gt_problem *problem);

/* Packs so many columns of a problem in normal form, end to end. */
gt_status gt_weights_pack(const gt_problem *problem, int64_t lines, const gt_weights *weights,
                          void *packed);

#endif
