/* Elements on the host. This shares no code with the kernels, which is why it can check them. A
 * complex dtype here means one of its two parts. */
#ifndef ELEMENT_H
#define ELEMENT_H

#include "problem/dtype.h"

/* Rounds to the nearest, ties to even. */
uint64_t element_bits(int64_t dtype, double value);
double element_value(int64_t dtype, uint64_t bits);
double element_round(int64_t dtype, double value);

/* An integer that orders elements as their values do, with both zeros at 0. */
int64_t element_key(int64_t dtype, uint64_t bits);

void element_store(int64_t dtype, void *array, size_t index, uint64_t bits);
uint64_t element_load(int64_t dtype, const void *array, size_t index);

#endif
