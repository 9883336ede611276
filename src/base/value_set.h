/* Sets of the values that expressions can name, by their numbers. */
#ifndef GT_VALUE_SET_H
#define GT_VALUE_SET_H

#include <stdbool.h>
#include <stdint.h>

/* A template's inputs, parameters, derived values, constants and costs. */
enum { GT_MAX_VALUES = 448 };

typedef struct gt_value_set {
    uint64_t bits[GT_MAX_VALUES / 64];
} gt_value_set;

static inline void gt_set_add(gt_value_set *set, int64_t value)
{
    set->bits[value / 64] |= UINT64_C(1) << value % 64;
}

static inline bool gt_set_has(const gt_value_set *set, int value)
{
    return set->bits[value / 64] >> value % 64 & 1;
}

static inline void gt_set_add_all(gt_value_set *set, const gt_value_set *more)
{
    for (int i = 0; i < GT_MAX_VALUES / 64; i++)
        set->bits[i] |= more->bits[i];
}

/* Whether they share a value. The first has none above `highest`. */
static inline bool gt_sets_meet(const gt_value_set *one, const gt_value_set *other, int highest)
{
    uint64_t shared = 0;
    for (int i = 0; i <= highest / 64; i++)
        shared |= one->bits[i] & other->bits[i];
    return shared;
}

#endif
