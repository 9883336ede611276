/* Reads the arguments of a call in BLAS's style, which cuBLAS shares. */
#ifndef GT_DROPIN_OPERANDS_H
#define GT_DROPIN_OPERANDS_H

#include "problem/cblas.h"
#include "runtime/runtime.h"

/* A problem's alpha or beta, on the host. */
static inline gt_scalar gt_scalar_at(const gt_problem *problem, const void *address)
{
    const float *single = address;
    const double *wide = address;
    switch (gt_problem_scalar(problem)) {
    case GT_I32:
        return (gt_scalar){*(const int32_t *)address, 0};
    case GT_F64:
        return (gt_scalar){wide[0], 0};
    case GT_C32:
        return (gt_scalar){single[0], single[1]};
    case GT_C64:
        return (gt_scalar){wide[0], wide[1]};
    default:
        return (gt_scalar){single[0], 0};
    }
}

/* Also sets the problem's align and beta from them. */
static inline void gt_operands_from_pointers(gt_problem *problem, gt_operands *operands,
                                             const void *alpha, const void *a, const void *b,
                                             const void *beta, const void *c)
{
    *operands = (gt_operands){.size = sizeof *operands,
                              .alpha = gt_scalar_at(problem, alpha),
                              .beta = gt_scalar_at(problem, beta),
                              .a = {(void *)a, 0},
                              .b = {(void *)b, 0},
                              .c = {(void *)c, 0}};
    gt_problem_observe(NULL, operands, problem);
}

#endif
