/* The steps of store_result(), for kernels that store in their own way. They include this after
 * gemm.h, which may be a user's copy from before it had them. Edition 1.5. */

#define HAS_SCALES(dtype) ((dtype) == E4M3)

/* An item's output, in a kernel with the standard arguments. */
#define OUTPUT_WITH(item, bias, alpha, epilogue)                                                   \
    {                                                                                              \
        POINTER(out_t, c) + (item)*stride_c, bias, ldc, alpha, beta, epilogue                      \
    }

/* A scale for a whole tensor may be missing. */
#define TENSOR_SCALE(scale, is_given) ((is_given) ? *(scale) : 1.0f)

/* A product that is rounded by itself. CUDA's compiler would fuse it with the next addition in some
 * kernels and not in others, and a result's last bit would then depend on the kernel. */
#if defined __CUDACC__ && DTYPE != I8
#define unfused_product(x, y) (real_t)(sizeof(real_t) == 8 ? __dmul_rn(x, y) : __fmul_rn(x, y))
#else
#define unfused_product(x, y) ((x) * (y))
#endif

FUNCTION sum_t times_alpha(sum_t alpha, sum_t sum)
{
#if COMPLEX
    return complex_of(alpha.re * sum.re - unfused_product(alpha.im, sum.im),
                      alpha.re * sum.im + unfused_product(alpha.im, sum.re));
#else
    return unfused_product(alpha, sum);
#endif
}

FUNCTION sum_t plus_old(output out, sum_t value, out_t old)
{
    return multiply_add(out.beta, from_output(old), value);
}

/* What a sum becomes before it is rounded, where C held `old`. That does not count if beta is 0. */
FUNCTION sum_t value_over(output out, long column, sum_t sum, out_t old)
{
    sum_t value = times_alpha(out.alpha, sum);
    if (!is_zero(out.beta))
        value = plus_old(out, value, old);
    return apply_epilogue(out, column, value);
}

FUNCTION out_t result_over(output out, long column, sum_t sum, out_t old)
{
    return to_output(value_over(out, column, sum, old));
}

FUNCTION out_t result_of(output out, long row, long column, sum_t sum)
{
    out_t old = to_output(ZERO);
    if (!is_zero(out.beta))
        old = out.c[row * out.ldc + column];
    return result_over(out, column, sum, old);
}

/* The output as seen from one of its elements. */
FUNCTION output output_from(output out, long top, long left)
{
    out.c += top * out.ldc + left;
    out.bias += left;
    return out;
}
