/* The elements of a user's buffers, on the host: their types, filling and comparing them. */
#ifndef KERNEL_VALUES_H
#define KERNEL_VALUES_H

#include "base/error.h"
#include "problem/dtype.h"

typedef struct value_type {
    const char *name;
    bool real, is_signed;
    gt_dtype dtype;   /* for an integer, any that is as wide */
    double tolerance; /* by default */
} value_type;

static inline int value_size(const value_type *type)
{
    return gt_dtypes[type->dtype].size;
}

/* NULL, with a message that lists the names there are. */
const value_type *value_type_find(const char *name);

/* Between two real types, or two integer ones. False if the value does not fit. */
bool value_convert(const value_type *from, const value_type *to, uint64_t *bits);

typedef enum fill_kind {
    FILL_NONE, /* an output, which is poisoned */
    FILL_RANDOM,
    FILL_ZERO,
    FILL_INDEX,
    FILL_RANGE, /* from the first term to the second */
    FILL_ONES,  /* 1 with a chance of the first term in the second, and else 0 */
    FILL_FILE,  /* which the caller reads */
} fill_kind;

/* Whether its values go by the seed. */
bool fill_is_random(fill_kind kind);

typedef struct fill {
    fill_kind kind;
    int64_t terms[2];
} fill;

/* The message goes on from "the fill of x". */
gt_status fill_check(const value_type *type, fill fill);
void fill_values(const value_type *type, fill fill, uint64_t seed, void *array, size_t count);

/* An output as the reference left it. Whatever the reference did not write is still poison. */
typedef struct expected_values {
    const value_type *type;
    void *array;
    size_t count;
    uint64_t poison; /* 0 if the output had a fill instead */
    double tolerance;
    double scale; /* the RMS of the finite reals that were written */
} expected_values;

/* Finds the scale. Returns the index of a NaN, which nothing could be compared with, or -1. */
int64_t expected_survey(expected_values *expected);

/* Compares `count` elements with those from `first` on, and raises `error` to the largest among
 * them. False, with a message that starts at "[index]", if one is wrong. */
bool expected_matches(const expected_values *expected, const void *got, size_t first, size_t count,
                      double *error);

#endif
