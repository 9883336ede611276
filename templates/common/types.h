/* The problem's types: in_t for A and B, out_t for C and the bias, and sum_t for arithmetic.
 * Edition 1.2. */
#include "offset.h"
#include "prelude.h"

/* gt_dtype's numbers, which are public and so never change. */
#define F32 0
#define F64 1
#define F16 2
#define BF16 3
#define TF32 4
#define F32X3 5
#define E4M3 6
#define I8 7
#define C32 8
#define C64 9

#if DTYPE == F64 || DTYPE == C64
#define REAL_NAME double
#elif DTYPE == I8
#define REAL_NAME int
#else
#define REAL_NAME float
#endif
typedef REAL_NAME real_t;

/* ---- Arithmetic ---- */

#if COMPLEX
typedef struct {
    real_t re, im;
} sum_t;

FUNCTION sum_t complex_of(real_t re, real_t im)
{
    sum_t value = {re, im};
    return value;
}

#define ZERO complex_of(0, 0)
#define ONE complex_of(1, 0)
#define is_zero(x) ((x).re == 0 && (x).im == 0)

FUNCTION sum_t conjugate(sum_t x)
{
    return complex_of(x.re, -x.im);
}

FUNCTION sum_t add(sum_t x, sum_t y)
{
    return complex_of(x.re + y.re, x.im + y.im);
}

/* For users' kernels from 0.1.0, and so it never changes. Ours scale with times_alpha(). */
FUNCTION sum_t multiply(sum_t x, sum_t y)
{
    return complex_of(x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re);
}

FUNCTION sum_t multiply_add(sum_t x, sum_t y, sum_t sum)
{
    real_t re = x.re * y.re + sum.re, im = x.re * y.im + sum.im;
    return complex_of(-x.im * y.im + re, x.im * y.re + im);
}
#else
typedef real_t sum_t;
#define ZERO ((sum_t)0)
#define ONE ((sum_t)1)
#define is_zero(x) ((x) == 0)
#define conjugate(x) (x)
#define add(x, y) ((x) + (y))
#define multiply(x, y) ((x) * (y))
#define multiply_add(x, y, sum) ((x) * (y) + (sum))
#endif

/* ---- Narrow floats, held as bits ---- */

FUNCTION float from_f16(ushort bits)
{
#ifdef __CUDACC__
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#else
    return vload_half(0, (const half *)&bits);
#endif
}

FUNCTION ushort to_f16(float value)
{
    ushort bits;
#ifdef __CUDACC__
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    vstore_half_rte(value, 0, (half *)&bits);
#endif
    return bits;
}

FUNCTION float from_bf16(ushort bits)
{
    return as_float((uint)bits << 16);
}

/* The nearest bf16 to a float, or to each of a vector of them, given its bits too. */
#define ROUNDED_TO_BF16(value, bits)                                                               \
    ((value) != (value) ? 0x7FFF : ((bits) + 0x7FFF + ((bits) >> 16 & 1)) >> 16)

FUNCTION ushort to_bf16(float value)
{
#if __CUDA_ARCH__ >= 800
    ushort bits;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
#else
    return ROUNDED_TO_BF16(value, as_uint(value));
#endif
}

FUNCTION float from_e4m3(uchar bits)
{
    uint rest = bits & 0x7F;
    float size = rest < 8 ? rest * 0x1p-9f
                          : as_float(rest == 0x7F ? 0x7FC00000u : (rest + (120 << 3)) << 20);
    return bits & 0x80 ? -size : size;
}

/* ---- Inputs and outputs ---- */

#if DTYPE == F16
typedef ushort in_t;
#define from_input from_f16
#elif DTYPE == BF16
typedef ushort in_t;
#define from_input from_bf16
#elif DTYPE == E4M3
typedef uchar in_t;
#define from_input from_e4m3
#elif DTYPE == I8
typedef signed char in_t;
#define from_input(x) ((int)(x))
#else
typedef sum_t in_t;
#define from_input(x) (x)
#endif

#if OUT == F16
typedef ushort out_t;
#define from_output from_f16
#define to_output to_f16
#elif OUT == BF16
typedef ushort out_t;
#define from_output from_bf16
#define to_output to_bf16
#else
typedef sum_t out_t;
#define from_output(x) (x)
#define to_output(x) (x)
#endif

/* An element of an operand under its op: 0 for none, 1 to transpose, 2 to conjugate too. */
FUNCTION sum_t operand_value(in_t stored, int op)
{
    sum_t value = from_input(stored);
    return op == 2 ? conjugate(value) : value;
}

FUNCTION sum_t element(GLOBAL const in_t *matrix, long ld, int op, long row, long column)
{
    return operand_value(matrix[OFFSET_IN(op, ld, column, row)], op);
}
