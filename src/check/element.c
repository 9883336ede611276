#include "check/element.h"

#include "check/scan_terms.h"

#include <math.h>
#include <string.h>

/* The bits of exponent and fraction of the narrow floats. */
typedef struct format {
    int exponent, fraction, bias;
    bool saturates; /* it has no infinity, and uses its top exponent for numbers */
} format;

static const format formats[GT_DTYPE_COUNT] = {
    [GT_F16] = {5, 10, 15, false}, [GT_BF16] = {8, 7, 127, false}, [GT_E4M3] = {4, 3, 7, true}};

static uint64_t narrow_bits(format f, double value)
{
    uint64_t sign = (uint64_t)(signbit(value) != 0) << (f.exponent + f.fraction);
    uint64_t all_ones = (UINT64_C(1) << (f.exponent + f.fraction)) - 1;
    uint64_t largest = f.saturates ? all_ones - 1 : all_ones >> f.fraction << f.fraction;
    if (!isfinite(value))
        return isnan(value) ? all_ones : sign | largest;
    int exponent = fabs(value) < ldexp(1, 1 - f.bias) ? 1 - f.bias : ilogb(value);
    uint64_t units = (uint64_t)nearbyint(ldexp(fabs(value), f.fraction - exponent));
    uint64_t bits = ((uint64_t)(exponent + f.bias - 1) << f.fraction) + units;
    return sign | (bits < largest ? bits : largest);
}

static double narrow_value(format f, uint64_t bits)
{
    int top = (1 << f.exponent) - 1, one = 1 << f.fraction;
    int exponent = (int)(bits >> f.fraction) & top, fraction = (int)bits & (one - 1);
    double size = exponent ? ldexp(one + fraction, exponent - f.bias - f.fraction)
                           : ldexp(fraction, 1 - f.bias - f.fraction);
    if (exponent == top && (!f.saturates || fraction == one - 1))
        size = fraction ? NAN : INFINITY;
    return bits >> (f.exponent + f.fraction) & 1 ? -size : size;
}

typedef union pun {
    double wide;
    float single;
    uint64_t wide_bits;
    uint32_t single_bits;
} pun;

uint64_t gt_element_bits(int64_t dtype, double value)
{
    if (formats[dtype].exponent)
        return narrow_bits(formats[dtype], value);
    if (gt_dtype_is_integer(dtype))
        return (uint64_t)llrint(value) & (dtype == GT_I8 ? UINT8_MAX : UINT32_MAX);
    return gt_dtype_is_double(dtype) ? (pun){value}.wide_bits
                                     : (pun){.single = (float)value}.single_bits;
}

double gt_element_value(int64_t dtype, uint64_t bits)
{
    if (formats[dtype].exponent)
        return narrow_value(formats[dtype], bits);
    if (gt_dtype_is_integer(dtype))
        return dtype == GT_I8 ? (double)(int8_t)bits : (double)(int32_t)bits;
    return gt_dtype_is_double(dtype) ? (pun){.wide_bits = bits}.wide
                                     : (pun){.single_bits = (uint32_t)bits}.single;
}

double gt_element_round(int64_t dtype, double value)
{
    return gt_element_value(dtype, gt_element_bits(dtype, value));
}

inline int64_t gt_element_key(int64_t dtype, uint64_t bits)
{
    return scan_key(bits, gt_dtype_align(dtype), gt_dtype_is_integer(dtype));
}

inline void gt_element_store(int64_t dtype, void *array, size_t index, uint64_t bits)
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

void gt_elements_store(int64_t dtype, void *restrict array, size_t first, size_t step,
                       const uint64_t *bits, int count)
{
    for (int i = 0; i < count; i++)
        gt_element_store(dtype, array, first + (size_t)i * step, bits[i]);
}

#define LOAD(type, array, index)                                                                   \
    (*(type *)memcpy(&(type){0}, (const char *)(array) + (index) * sizeof(type), sizeof(type)))

inline uint64_t gt_element_load(int64_t dtype, const void *array, size_t index)
{
    switch (gt_dtype_align(dtype)) {
    case 1:
        return LOAD(uint8_t, array, index);
    case 2:
        return LOAD(uint16_t, array, index);
    case 4:
        return LOAD(uint32_t, array, index);
    default:
        return LOAD(uint64_t, array, index);
    }
}

void gt_element_keys(int64_t dtype, const void *array, size_t count, int64_t *restrict keys)
{
    for (size_t i = 0; i < count; i++)
        keys[i] = gt_element_key(dtype, gt_element_load(dtype, array, i));
}
