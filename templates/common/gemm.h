/* What every GEMM kernel shares: its standard arguments, and the way a sum becomes a result. */
#include "types.h"

/* The manifest's `standard` arguments. */
#define GEMM_ARGS                                                                                  \
    BUFFER(a), long lda, long stride_a, BUFFER(b), long ldb, long stride_b, BUFFER(c), long ldc,   \
        long stride_c, BUFFER(bias), BUFFER(scale_a), BUFFER(scale_b), sum_t alpha, sum_t beta,    \
        long m, long n, long k

#define MATRIX_A(item) (POINTER(const in_t, a) + (item)*stride_a)
#define MATRIX_B(item) (POINTER(const in_t, b) + (item)*stride_b)

/* gt_epilogue's numbers, which are public and so never change. */
#define NO_EPILOGUE 0
#define BIAS_RELU 2
#define BIAS_GELU 3
#define BIAS_SILU 4

/* One C of the batch, and all that turns a sum into its element. */
typedef struct {
    GLOBAL out_t *c;
    GLOBAL const out_t *bias;
    long ldc;
    sum_t alpha, beta;
    int epilogue;
} output;

#define OUTPUT(item, epilogue) OUTPUT_WITH(item, POINTER(const out_t, bias), SCALED_ALPHA, epilogue)

#if COMPLEX || DTYPE == I8
#define activate(epilogue, x) (x)
#else
/* x / (1 + 2^t), which is x times a sigmoid. GELU's tanh form is this too, and unlike 1 + tanh it
 * does not cancel. */
FUNCTION sum_t gate(sum_t x, sum_t t)
{
#if defined __CUDACC__ && DTYPE != F64
    /* The plain intrinsics spend more on denormals, which cannot matter beside the 1. */
    float power, inverse;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(t));
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(inverse) : "f"(1 + power));
    return x * inverse;
#else
    return x / (1 + exp2(t));
#endif
}

#if DTYPE == F64
#define REAL(literal) literal
#else
#define REAL(literal) literal##f
#endif

FUNCTION sum_t activate(int epilogue, sum_t x)
{
    if (epilogue == BIAS_RELU)
        return x < 0 ? 0 : x;
    if (epilogue == BIAS_GELU)
        return gate(x, x * (REAL(-2.302208198144325) + REAL(-0.1029432395800235) * (x * x)));
    return epilogue == BIAS_SILU ? gate(x, x * REAL(-1.4426950408889634)) : x;
}
#endif

/* The last step for an element that already holds alpha * sum + beta * C. */
FUNCTION sum_t apply_epilogue(output out, long column, sum_t value)
{
    if (out.epilogue == NO_EPILOGUE)
        return value;
    return activate(out.epilogue, add(value, from_output(out.bias[column])));
}

#include "gemm_result.h"

#if HAS_SCALES(DTYPE)
#define SCALE(name) TENSOR_SCALE(POINTER(const float, name), name##_buffer)
#define SCALED_ALPHA (alpha * SCALE(scale_a) * SCALE(scale_b))
#else
#define SCALED_ALPHA alpha
#endif

FUNCTION void store_result(output out, long row, long column, sum_t sum)
{
    out.c[row * out.ldc + column] = result_of(out, row, column, sum);
}
