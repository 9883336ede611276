/* cublasLtMatmul, whose descriptors are read anew at each call. */
#include "dropin/cublas/call.h"

#include "backend/cublas_types.h"
#include "dropin/operands.h"

/* Only cuBLASLt 12 has these: counters by which a product overlaps with other kernels. */
enum {
    DESC_IN_COUNTERS_POINTER = 29,
    DESC_OUT_COUNTERS_POINTER = 30,
    VERSION_13 = 13 * GT_CUBLAS_MAJOR
};

typedef struct matmul {
    const gt_cublas_library *library;
    cublasLtMatmulDesc_t operation;
    const void *alpha, *beta, *a, *b, *c;
    void *d;
    cublasLtMatrixLayout_t a_layout, b_layout, c_layout, d_layout;
} matmul;

/* An attribute, or zero if this version lacks it, which is then its default. */
#define ATTRIBUTE(getter, object, type, attribute)                                                 \
    __extension__({                                                                                \
        type value = 0;                                                                            \
        m->library->getter(object, attribute, &value, sizeof value, &(size_t){0});                 \
        value;                                                                                     \
    })
#define OPERATION(...) ATTRIBUTE(LtMatmulDescGetAttribute, m->operation, __VA_ARGS__)
#define LAYOUT(...) ATTRIBUTE(LtMatrixLayoutGetAttribute, layout, __VA_ARGS__)

/* ---- The problem ---- */

typedef gt_cublaslt_matrix matrix;

static matrix read_matrix(const matmul *m, cublasLtMatrixLayout_t layout, int64_t batch)
{
    int32_t order = LAYOUT(int32_t, CUBLASLT_MATRIX_LAYOUT_ORDER);
    return (matrix){LAYOUT(int32_t, CUBLASLT_MATRIX_LAYOUT_TYPE),
                    order == CUBLASLT_ORDER_COL   ? GT_COL_MAJOR
                    : order == CUBLASLT_ORDER_ROW ? GT_ROW_MAJOR
                                                  : -1,
                    LAYOUT(int64_t, CUBLASLT_MATRIX_LAYOUT_LD),
                    batch > 1 ? LAYOUT(int64_t, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET) : 0};
}

/* Of op(X). */
static int64_t rows_of(const matmul *m, cublasLtMatrixLayout_t layout, bool is_transposed)
{
    return LAYOUT(int64_t,
                  is_transposed ? CUBLASLT_MATRIX_LAYOUT_COLS : CUBLASLT_MATRIX_LAYOUT_ROWS);
}

static int64_t columns_of(const matmul *m, cublasLtMatrixLayout_t layout, bool is_transposed)
{
    return rows_of(m, layout, !is_transposed);
}

static int64_t batch_of(const matmul *m, cublasLtMatrixLayout_t layout)
{
    return LAYOUT(int32_t, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT);
}

static gt_pass read_types(const matmul *m, const matrix *a, const matrix *b, const matrix *d,
                          gt_problem *p)
{
    int32_t compute = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE);
    bool known = !gt_cublas_read_types((cudaDataType)a->type, (cudaDataType)b->type,
                                       (cudaDataType)d->type, compute, p) &&
                 OPERATION(int32_t, CUBLASLT_MATMUL_DESC_SCALE_TYPE) == gt_cublas_scale_type(p);
    return known ? GT_PASS_NONE : GT_PASS_TYPES;
}

/* In a column-major call, A is the weights and B the activations. */
static gt_pass read_scaling(const matmul *m, gt_problem *p)
{
    /* With fast sums cuBLASLt is quicker than it was measured. */
    if (OPERATION(int8_t, CUBLASLT_MATMUL_DESC_FAST_ACCUM))
        return GT_PASS_TYPES;
    int32_t a = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_A_SCALE_MODE);
    int32_t b = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_B_SCALE_MODE);
    while (gt_cublas_scale_modes[p->scaling][0] != a || gt_cublas_scale_modes[p->scaling][1] != b)
        if (++p->scaling == GT_COUNT(gt_cublas_scale_modes))
            return GT_PASS_EPILOGUE;
    if (p->scaling == GT_SCALING_TENSOR)
        return GT_PASS_NONE;
    if (p->batch != 1 && !gt_may_have_batch(p))
        return GT_PASS_EPILOGUE;
    if (p->scaling == GT_SCALING_ROW)
        return GT_PASS_NONE;
    if (gt_cublas_pads_scales(p->n, p->k))
        return GT_PASS_EPILOGUE;
    gt_scales_lay_out(p, GT_SCALE_B, p->n);
    return GT_PASS_NONE;
}

static gt_pass read_epilogue(const matmul *m, gt_problem *p)
{
    int32_t epilogue = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_EPILOGUE);
    while (gt_cublas_epilogues[p->epilogue] != epilogue)
        if (++p->epilogue == GT_COUNT(gt_cublas_epilogues))
            return GT_PASS_EPILOGUE;
    return GT_PASS_NONE;
}

/* So far the call is in place, on D. It stays so unless it reads another C. */
static gt_pass read_c(const matmul *m, const matrix *d, gt_cublas_call *call)
{
    gt_problem *p = &call->problem;
    if (!p->beta)
        return GT_PASS_NONE;
    matrix c = m->c_layout == m->d_layout ? *d : read_matrix(m, m->c_layout, p->batch);
    if (!gt_cublaslt_c_suits(c, *d))
        return c.type != d->type ? GT_PASS_TYPES : GT_PASS_ARGUMENTS;
    gt_problem separate = *p;
    separate.ldd = d->ld;
    separate.stride_d = d->stride;
    separate.ldc = c.ld;
    separate.stride_c = c.stride;
    if (m->c == m->d)
        return gt_d_lies_as_c(&separate) ? GT_PASS_NONE : GT_PASS_ARGUMENTS;
    /* To us a zero in these means something else. */
    if (!d->ld || (p->batch > 1 && !d->stride))
        return GT_PASS_ARGUMENTS;
    *p = separate;
    call->operands.c.memory = (void *)m->c;
    call->operands.d.memory = m->d;
    gt_problem_observe(NULL, &call->operands, p);
    return GT_PASS_NONE;
}

static gt_pass read_problem(const matmul *m, gt_cublas_call *call)
{
    gt_problem *p = &call->problem;
    if (!m->library->version)
        return GT_PASS_VERSION;
    if (!m->operation || !m->a_layout || !m->b_layout || !m->c_layout || !m->d_layout ||
        !m->alpha || !m->beta)
        return GT_PASS_ARGUMENTS;
    if (OPERATION(int32_t, CUBLASLT_MATMUL_DESC_POINTER_MODE) != CUBLAS_POINTER_MODE_HOST)
        return GT_PASS_DEVICE_SCALARS;
    int32_t transa = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_TRANSA);
    int32_t transb = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_TRANSB);
    *p = (gt_problem)GT_PROBLEM_INIT(GT_F32, 0, 0, 0);
    p->transa = transa, p->transb = transb;
    GT_CUBLASLT_SIZE(p, rows_of(m, m->a_layout, false), columns_of(m, m->a_layout, false),
                     rows_of(m, m->d_layout, false), columns_of(m, m->d_layout, false),
                     batch_of(m, m->d_layout));
    matrix a = read_matrix(m, m->a_layout, p->batch), b = read_matrix(m, m->b_layout, p->batch),
           d = read_matrix(m, m->d_layout, p->batch);
    gt_pass reason = read_types(m, &a, &b, &d, p);
    if (reason)
        return reason;
    if (!gt_cublaslt_lay_out(p, a, b, d))
        return GT_PASS_ARGUMENTS;
    gt_operands_from_pointers(p, &call->operands, m->alpha, m->a, m->b, m->beta, m->d);
    if ((gt_dtype_has_scales(p->dtype) && (reason = read_scaling(m, p))) ||
        (reason = read_epilogue(m, p)))
        return reason;
    return gt_cublaslt_sides_agree(p) ? read_c(m, &d, call) : GT_PASS_EPILOGUE;
}

/* ---- The rest ---- */

static bool has_special_settings(const matmul *m)
{
    return OPERATION(int32_t, CUBLASLT_MATMUL_DESC_TRANSC) ||
           OPERATION(int32_t, CUBLASLT_MATMUL_DESC_FILL_MODE) != CUBLAS_FILL_MODE_FULL ||
           OPERATION(int32_t, CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET) ||
           (m->library->version < VERSION_13 && (OPERATION(void *, DESC_IN_COUNTERS_POINTER) ||
                                                 OPERATION(void *, DESC_OUT_COUNTERS_POINTER)));
}

/* Whether op(X) has these sides, and is a plain strided batch. */
static bool fits(const matmul *m, const gt_problem *p, cublasLtMatrixLayout_t layout,
                 bool is_transposed, int64_t rows, int64_t columns)
{
    return rows_of(m, layout, is_transposed) == rows &&
           columns_of(m, layout, is_transposed) == columns && batch_of(m, layout) == p->batch &&
           !LAYOUT(int32_t, CUBLASLT_MATRIX_LAYOUT_BATCH_MODE) &&
           !(gt_dtype_is_complex(p->dtype) && LAYOUT(int64_t, CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET));
}

static bool all_fit(const matmul *m, const gt_problem *p)
{
    return fits(m, p, m->a_layout, OPERATION(int32_t, CUBLASLT_MATMUL_DESC_TRANSA), p->m, p->k) &&
           fits(m, p, m->b_layout, OPERATION(int32_t, CUBLASLT_MATMUL_DESC_TRANSB), p->k, p->n) &&
           fits(m, p, m->d_layout, false, p->m, p->n) &&
           (!p->beta || m->c_layout == m->d_layout || fits(m, p, m->c_layout, false, p->m, p->n));
}

/* Whether the scales are such as we apply: only A's and B's, and only in fp8. */
static bool read_scales(const matmul *m, const gt_problem *p, gt_operands *o)
{
    o->scale_a.memory = OPERATION(void *, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER);
    o->scale_b.memory = OPERATION(void *, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER);
    if (OPERATION(void *, CUBLASLT_MATMUL_DESC_C_SCALE_POINTER) ||
        OPERATION(void *, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER) ||
        OPERATION(void *, CUBLASLT_MATMUL_DESC_AMAX_D_POINTER))
        return false;
    return gt_check_scales(p, o, false) == GT_OK;
}

/* Likewise for the bias. */
static bool read_bias(const matmul *m, const gt_problem *p, gt_operands *o)
{
    if (!gt_has_bias(p))
        return true;
    int32_t type = OPERATION(int32_t, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE);
    o->bias.memory = OPERATION(void *, CUBLASLT_MATMUL_DESC_BIAS_POINTER);
    return o->bias.memory && gt_cublaslt_bias_suits(p, type < 0 ? -1 : gt_cublas_dtype(type)) &&
           !(p->batch > 1 && OPERATION(int64_t, CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE));
}

static gt_pass read_rest(const void *arguments, gt_cublas_call *call)
{
    const matmul *m = arguments;
    const gt_problem *p = &call->problem;
    if (has_special_settings(m))
        return GT_PASS_SETTING;
    if (!all_fit(m, p))
        return GT_PASS_ARGUMENTS;
    return read_scales(m, p, &call->operands) && read_bias(m, p, &call->operands)
               ? GT_PASS_NONE
               : GT_PASS_EPILOGUE;
}

static bool take(const matmul *m, gt_cublas_workspace workspace, cudaStream_t stream,
                 cublasStatus_t *status)
{
    gt_cublas_call call;
    call.stream = stream;
    call.workspace = workspace;
    call.read_rest = read_rest;
    call.arguments = m;
    return gt_cublas_take(m->library, read_problem(m, &call), &call, status);
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                              const void *alpha, const void *a, cublasLtMatrixLayout_t a_layout,
                              const void *b, cublasLtMatrixLayout_t b_layout, const void *beta,
                              const void *c, cublasLtMatrixLayout_t c_layout, void *d,
                              cublasLtMatrixLayout_t d_layout,
                              const cublasLtMatmulAlgo_t *algorithm, void *workspace, size_t size,
                              cudaStream_t stream)
{
    GT_CUBLAS_SERVE(cublasLtMatmul,
                    handle && take(&(matmul){library, operation, alpha, beta, a, b, c, d, a_layout,
                                             b_layout, c_layout, d_layout},
                                   (gt_cublas_workspace){workspace, size}, stream, &status),
                    handle, operation, alpha, a, a_layout, b, b_layout, beta, c, c_layout, d,
                    d_layout, algorithm, workspace, size, stream);
}
