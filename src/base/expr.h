/* Integer expressions in C's syntax, parsed once and evaluated over an array of values. An arena
 * owns each expression. */
#ifndef GT_EXPR_H
#define GT_EXPR_H

#include "base/error.h"
#include "base/memory.h"
#include "base/value_set.h"

enum { GT_EXPR_MAX_LENGTH = 2048, GT_EXPR_MAX_DEPTH = 48 };

typedef struct gt_expr gt_expr;

/* What a name stands for: an index into the values, or a constant. */
typedef struct gt_binding {
    bool constant;
    int64_t value;
} gt_binding;

typedef bool gt_expr_lookup(const void *scope, const char *name, gt_binding *binding);

gt_status gt_expr_parse(const char *text, gt_expr_lookup *lookup, const void *scope,
                        gt_arena *arena, const gt_expr **expr);

/* False on overflow, or on a divisor that is not positive. */
bool gt_expr_eval(const gt_expr *expr, const int64_t *values, int64_t *result);

/* Adds each value that an expression names. */
void gt_expr_reads(const gt_expr *expr, gt_value_set *set);

#endif
