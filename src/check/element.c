#include "check/element.h"

#include <math.h>

/* The bits of exponent and fraction of the narrow floats. */
typedef struct format {
    int exponent, fraction;
} format;

static const format formats[GT_DTYPE_COUNT] = {
    [GT_F16] = {5, 10}, [GT_BF16] = {8, 7}, [GT_E4M3] = {4, 3}};

static uint64_t narrow_bits(format f, double value)
{
    int bias = (1 << (f.exponent - 1)) - 1;
    uint64_t sign = (uint64_t)(signbit(value) != 0) << (f.exponent + f.fraction);
    uint64_t all_ones = (UINT64_C(1) << (f.exponent + f.fraction)) - 1;
    /* e4m3 has no infinity: it uses its top exponent for numbers, and saturates. */
    uint64_t largest = f.exponent == 4 ? all_ones - 1 : all_ones >> f.fraction << f.fraction;
    if (!isfinite(value))
        return isnan(value) ? all_ones : sign | largest;
    int exponent = fabs(value) < ldexp(1, 1 - bias) ? 1 - bias : ilogb(value);
    uint64_t units = (uint64_t)nearbyint(ldexp(fabs(value), f.fraction - exponent));
    uint64_t bits = ((uint64_t)(exponent + bias - 1) << f.fraction) + units;
    return sign | (bits < largest ? bits : largest);
}

static double narrow_value(format f, uint64_t bits)
{
    int bias = (1 << (f.exponent - 1)) - 1, top = (1 << f.exponent) - 1, one = 1 << f.fraction;
    int exponent = (int)(bits >> f.fraction) & top, fraction = (int)bits & (one - 1);
    double size = exponent ? ldexp(one + fraction, exponent - bias - f.fraction)
                           : ldexp(fraction, 1 - bias - f.fraction);
    if (exponent == top && (f.exponent != 4 || fraction == one - 1))
        size = fraction ? NAN : INFINITY;
    return bits >> (f.exponent + f.fraction) & 1 ? -size : size;
}

static bool is_integer(int64_t dtype)
{
    return dtype == GT_I8 || dtype == GT_I32;
}

uint64_t gt_element_bits(int64_t dtype, double value)
{
    union {
        double wide;
        float single;
        uint64_t wide_bits;
        uint32_t single_bits;
    } as = {value};
    if (formats[dtype].exponent)
        return narrow_bits(formats[dtype], value);
    if (is_integer(dtype))
        return (uint64_t)llrint(value) & (dtype == GT_I8 ? UINT8_MAX : UINT32_MAX);
    if (gt_dtype_align(dtype) == sizeof(double))
        return as.wide_bits;
    as.single = (float)value;
    return as.single_bits;
}

double gt_element_value(int64_t dtype, uint64_t bits)
{
    if (formats[dtype].exponent)
        return narrow_value(formats[dtype], bits);
    if (is_integer(dtype))
        return dtype == GT_I8 ? (double)(int8_t)bits : (double)(int32_t)bits;
    if (gt_dtype_align(dtype) == sizeof(double))
        return (union {
                   uint64_t bits;
                   double value;
               }){bits}
            .value;
    return (union {
               uint32_t bits;
               float value;
           }){(uint32_t)bits}
        .value;
}

double gt_element_round(int64_t dtype, double value)
{
    return gt_element_value(dtype, gt_element_bits(dtype, value));
}

int64_t gt_element_key(int64_t dtype, uint64_t bits)
{
    uint64_t sign = UINT64_C(1) << (8 * gt_dtype_align(dtype) - 1);
    if (is_integer(dtype))
        return (int64_t)gt_element_value(dtype, bits);
    return bits & sign ? -(int64_t)(bits ^ sign) : (int64_t)bits;
}

void gt_element_store(int64_t dtype, void *array, size_t index, uint64_t bits)
{
    switch (gt_dtype_align(dtype)) {
    case 1:
        ((uint8_t *)array)[index] = (uint8_t)bits;
        break;
    case 2:
        ((uint16_t *)array)[index] = (uint16_t)bits;
        break;
    case 4:
        ((uint32_t *)array)[index] = (uint32_t)bits;
        break;
    default:
        ((uint64_t *)array)[index] = bits;
    }
}

uint64_t gt_element_load(int64_t dtype, const void *array, size_t index)
{
    switch (gt_dtype_align(dtype)) {
    case 1:
        return ((const uint8_t *)array)[index];
    case 2:
        return ((const uint16_t *)array)[index];
    case 4:
        return ((const uint32_t *)array)[index];
    default:
        return ((const uint64_t *)array)[index];
    }
}
