/* Elements on the host. This shares no code with the kernels, which is why it can check them. A
 * complex dtype here means one of its two parts. */
#ifndef GT_ELEMENT_H
#define GT_ELEMENT_H

#include "problem/dtype.h"

/* Rounds to the nearest, ties to even. */
uint64_t gt_element_bits(int64_t dtype, double value);
double gt_element_value(int64_t dtype, uint64_t bits);
double gt_element_round(int64_t dtype, double value);

/* An integer that orders elements as their values do, with both zeros at 0. */
int64_t gt_element_key(int64_t dtype, uint64_t bits);
void gt_element_keys(int64_t dtype, const void *array, size_t count, int64_t *restrict keys);

void gt_element_store(int64_t dtype, void *array, size_t index, uint64_t bits);
void gt_elements_store(int64_t dtype, void *array, size_t first, size_t step, const uint64_t *bits,
                       int count);
/* The array need not be aligned. */
uint64_t gt_element_load(int64_t dtype, const void *array, size_t index);

#endif
