/* The one-call forms. */
#include "runtime/runtime.h"

static gt_status check_call(const gt_problem *problem, const gt_operands *operands)
{
    GT_TRY(gt_check_struct(problem, sizeof *problem, "gt_problem"));
    return gt_check_struct(operands, sizeof *operands, "gt_operands");
}

gt_status gt_gemm_cuda_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands, struct CUstream_st *stream)
{
    GT_TRY(gt_check_backend(context, "cuda"));
    GT_TRY(check_call(problem, operands));
    return gt_run_once(context, problem, operands, &(gt_queue){.handle = stream});
}

gt_status gt_gemm_opencl_ex(gt_context *context, const gt_problem *problem,
                            const gt_operands *operands, struct _cl_command_queue *queue,
                            unsigned wait_count, struct _cl_event *const *wait_list,
                            struct _cl_event **event)
{
    GT_TRY(gt_check_backend(context, "opencl"));
    GT_TRY(check_call(problem, operands));
    GT_REQUIRE(queue);
    return gt_run_once(context, problem, operands,
                       &(gt_queue){queue, wait_count, wait_list, event});
}

gt_status gt_gemm_host_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands)
{
    bool touched;
    GT_REQUIRE(context);
    GT_TRY(check_call(problem, operands));
    return gt_run_on_host(context, problem, operands, &touched);
}

/* In CBLAS order there is no GT_DEFAULT: a leading dimension of -1 is a mistake. */
static gt_problem problem_of(gt_dtype dtype, gt_layout layout, gt_transpose transa,
                             gt_transpose transb, int64_t m, int64_t n, int64_t k, int64_t lda,
                             int64_t ldb, int64_t ldc)
{
    gt_problem problem = GT_PROBLEM_INIT(dtype, m, n, k);
    problem.layout = layout;
    problem.transa = transa;
    problem.transb = transb;
    problem.lda = lda == GT_DEFAULT ? 0 : lda;
    problem.ldb = ldb == GT_DEFAULT ? 0 : ldb;
    problem.ldc = ldc == GT_DEFAULT ? 0 : ldc;
    return problem;
}

static gt_operands operands_of(double alpha, gt_buffer a, gt_buffer b, double beta, gt_buffer c)
{
    return (gt_operands){.size = sizeof(gt_operands),
                         .alpha = {alpha, 0},
                         .beta = {beta, 0},
                         .a = a,
                         .b = b,
                         .c = c};
}

static gt_buffer at(const void *pointer)
{
    return (gt_buffer){(void *)pointer, 0};
}

gt_status gt_gemm_cuda(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc, struct CUstream_st *stream)
{
    gt_problem problem = problem_of(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands = operands_of(alpha, at(a), at(b), beta, at(c));
    return gt_gemm_cuda_ex(context, &problem, &operands, stream);
}

gt_status gt_gemm_opencl(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                         gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                         gt_buffer a, int64_t lda, gt_buffer b, int64_t ldb, double beta,
                         gt_buffer c, int64_t ldc, struct _cl_command_queue *queue,
                         unsigned wait_count, struct _cl_event *const *wait_list,
                         struct _cl_event **event)
{
    gt_problem problem = problem_of(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands = operands_of(alpha, a, b, beta, c);
    return gt_gemm_opencl_ex(context, &problem, &operands, queue, wait_count, wait_list, event);
}

gt_status gt_gemm_host(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc)
{
    gt_problem problem = problem_of(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands = operands_of(alpha, at(a), at(b), beta, at(c));
    return gt_gemm_host_ex(context, &problem, &operands);
}
