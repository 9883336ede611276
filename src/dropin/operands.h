/* Reads the arguments of a call in BLAS's style, which cuBLAS shares. */
#ifndef GT_DROPIN_OPERANDS_H
#define GT_DROPIN_OPERANDS_H

#include "problem/cblas.h"
#include "runtime/runtime.h"

/* Also sets the problem's align and beta from them. */
static inline void gt_operands_from_pointers(gt_problem *problem, gt_operands *operands,
                                             const void *alpha, const void *a, const void *b,
                                             const void *beta, const void *c)
{
    int64_t scalar = gt_problem_scalar(problem);
    *operands = gt_operands_of(gt_scalar_at(scalar, alpha), gt_from_address(a), gt_from_address(b),
                               gt_scalar_at(scalar, beta), gt_from_address(c));
    gt_problem_observe(NULL, operands, problem);
}

/* What only scales C is no product, and must not be timed as one. An empty call's operands are not
 * read. */
static inline bool gt_call_multiplies(const gt_problem *problem, const gt_operands *operands)
{
    return !gt_problem_is_empty(problem) && gt_has_product(problem, operands);
}

#endif
