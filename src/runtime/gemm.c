/* The one-call forms. */
#include "problem/cblas.h"
#include "runtime/runtime.h"

/* With no queue, the operands are on the host. */
static gt_status run(gt_context *context, const gt_problem *given_problem,
                     const gt_operands *given_operands, const gt_queue *queue)
{
    gt_problem problem;
    gt_operands operands;
    bool touched;
    GT_TRY(gt_read_problem(given_problem, &problem));
    GT_TRY(gt_read_operands(given_operands, &operands));
    return queue ? gt_run_once(context, &problem, &operands, queue)
                 : gt_run_on_host(context, &problem, &operands, &touched);
}

gt_status gt_gemm_cuda_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands, struct CUstream_st *stream)
{
    GT_TRY(gt_check_backend(context, "cuda"));
    return run(context, problem, operands, &(gt_queue){.handle = stream});
}

gt_status gt_gemm_opencl_ex(gt_context *context, const gt_problem *problem,
                            const gt_operands *operands, struct _cl_command_queue *queue,
                            unsigned wait_count, struct _cl_event *const *wait_list,
                            struct _cl_event **event)
{
    GT_TRY(gt_check_backend(context, "opencl"));
    GT_REQUIRE(queue);
    return run(context, problem, operands, &(gt_queue){queue, wait_count, wait_list, event});
}

gt_status gt_gemm_host_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands)
{
    GT_REQUIRE(context);
    return run(context, problem, operands, NULL);
}

static gt_operands operands_of(double alpha, gt_buffer a, gt_buffer b, double beta, gt_buffer c)
{
    return gt_operands_of((gt_scalar){alpha, 0}, a, b, (gt_scalar){beta, 0}, c);
}

gt_status gt_gemm_cuda(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc, struct CUstream_st *stream)
{
    gt_problem problem = gt_blas_problem(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands =
        operands_of(alpha, gt_from_address(a), gt_from_address(b), beta, gt_from_address(c));
    return gt_gemm_cuda_ex(context, &problem, &operands, stream);
}

gt_status gt_gemm_opencl(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                         gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                         gt_buffer a, int64_t lda, gt_buffer b, int64_t ldb, double beta,
                         gt_buffer c, int64_t ldc, struct _cl_command_queue *queue,
                         unsigned wait_count, struct _cl_event *const *wait_list,
                         struct _cl_event **event)
{
    gt_problem problem = gt_blas_problem(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands = operands_of(alpha, a, b, beta, c);
    return gt_gemm_opencl_ex(context, &problem, &operands, queue, wait_count, wait_list, event);
}

gt_status gt_gemm_host(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc)
{
    gt_problem problem = gt_blas_problem(dtype, layout, transa, transb, m, n, k, lda, ldb, ldc);
    gt_operands operands =
        operands_of(alpha, gt_from_address(a), gt_from_address(b), beta, gt_from_address(c));
    return gt_gemm_host_ex(context, &problem, &operands);
}
