/* The element types, and what each is summed and written as. */
#ifndef GT_DTYPE_H
#define GT_DTYPE_H

#include "gemmtune.h"

#include <stdbool.h>

enum { GT_DTYPE_COUNT = GT_I32 + 1 };

typedef struct gt_dtype_facts {
    int size;  /* bytes an element */
    int parts; /* 2 for complex */
    gt_dtype sum, out;
    bool wide_out; /* whether the output may also be f32 */
} gt_dtype_facts;

extern const gt_dtype_facts gt_dtypes[GT_DTYPE_COUNT];
extern const char *const gt_dtype_names[GT_DTYPE_COUNT + 1];

/* Whether A and B may have it. */
static inline bool gt_dtype_is_input(int64_t dtype)
{
    return dtype != GT_I32;
}

/* The names of those, ending with NULL. */
const char *const *gt_input_dtype_names(const char *names[GT_DTYPE_COUNT + 1]);

/* The bytes that an element's address must be a multiple of. */
static inline int gt_dtype_align(int64_t dtype)
{
    return gt_dtypes[dtype].size / gt_dtypes[dtype].parts;
}

static inline bool gt_dtype_is_double(int64_t dtype)
{
    return gt_dtype_align(dtype) == sizeof(double);
}

static inline bool gt_dtype_is_complex(int64_t dtype)
{
    return gt_dtypes[dtype].parts == 2;
}

static inline bool gt_dtype_is_integer(int64_t dtype)
{
    return gt_dtypes[dtype].sum == GT_I32;
}

/* Whether A and B of a dtype may have scales of that kind. */
static inline bool gt_scaling_takes(int64_t scaling, int64_t dtype)
{
    return dtype == GT_E4M3 || (dtype == GT_I8 && scaling == GT_SCALING_ROW);
}

/* Its transposes are those from GT_NO_TRANS up to this. */
static inline int64_t gt_last_transpose(int64_t dtype)
{
    return gt_dtype_is_complex(dtype) ? GT_CONJ_TRANS : GT_TRANS;
}

static inline bool gt_dtype_has_scales(int64_t dtype)
{
    return gt_scaling_takes(GT_SCALING_TENSOR, dtype);
}

/* Whether its products may be written as `out`, without row or block scaling; and any with it. */
static inline bool gt_dtype_gives(int64_t dtype, int64_t out)
{
    return out == gt_dtypes[dtype].out || (out == GT_F32 && gt_dtypes[dtype].wide_out);
}

static inline bool gt_scaling_gives(int64_t out)
{
    return out == GT_BF16 || out == GT_F16 || out == GT_F32;
}

/* Alpha or beta as a kernel or a library takes it. */
typedef union gt_scalar_bits {
    gt_scalar wide;
    float single[2];
    int32_t integer;
} gt_scalar_bits;

static inline gt_scalar_bits gt_scalar_as(int64_t dtype, gt_scalar value)
{
    if (dtype == GT_I32)
        return (gt_scalar_bits){.integer = (int32_t)value.real};
    if (gt_dtype_is_double(dtype))
        return (gt_scalar_bits){.wide = value};
    return (gt_scalar_bits){.single = {(float)value.real, (float)value.imag}};
}

/* The other way. A real one has no second part to read. */
static inline gt_scalar gt_scalar_at(int64_t dtype, const void *address)
{
    const float *single = address;
    const double *wide = address;
    bool has_imag = gt_dtype_is_complex(dtype);
    if (dtype == GT_I32)
        return (gt_scalar){*(const int32_t *)address, 0};
    if (gt_dtype_is_double(dtype))
        return (gt_scalar){wide[0], has_imag ? wide[1] : 0};
    return (gt_scalar){single[0], has_imag ? single[1] : 0};
}

#endif
