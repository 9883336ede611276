/* GEMM as a kind of problem for the workers. */
#ifndef GEMM_KIND_H
#define GEMM_KIND_H

#include "trial/workers.h"

extern const problem_kind gemm_kind;

/* A problem as the workers time it, which is with the usual scales; and its inputs. */
any_problem gemm_problem(const gt_problem *problem);
void timed_inputs(const gt_problem *problem, const gt_device_info *device, gt_inputs *inputs);

#endif
