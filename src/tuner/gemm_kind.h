/* GEMM as a kind of problem for the workers. */
#ifndef GEMM_KIND_H
#define GEMM_KIND_H

#include "trial/workers.h"

extern const problem_kind gemm_kind;

any_problem gemm_problem(const gt_problem *problem);

#endif
