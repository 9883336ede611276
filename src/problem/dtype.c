#include "problem/dtype.h"

const gt_dtype_facts gt_dtypes[GT_DTYPE_COUNT] = {
    [GT_F32] = {4, 1, GT_F32, GT_F32, false},  [GT_F64] = {8, 1, GT_F64, GT_F64, false},
    [GT_F16] = {2, 1, GT_F32, GT_F16, true},   [GT_BF16] = {2, 1, GT_F32, GT_BF16, true},
    [GT_TF32] = {4, 1, GT_F32, GT_F32, false}, [GT_F32X3] = {4, 1, GT_F32, GT_F32, false},
    [GT_E4M3] = {1, 1, GT_F32, GT_BF16, true}, [GT_I8] = {1, 1, GT_I32, GT_I32, false},
    [GT_C32] = {8, 2, GT_C32, GT_C32, false},  [GT_C64] = {16, 2, GT_C64, GT_C64, false},
    [GT_I32] = {4, 1, GT_I32, GT_I32, false},
};

const char *const gt_dtype_names[GT_DTYPE_COUNT + 1] = {
    "f32", "f64", "f16", "bf16", "tf32", "f32x3", "e4m3", "i8", "c32", "c64", "i32", NULL};

const char *const *gt_input_dtype_names(const char *names[GT_DTYPE_COUNT + 1])
{
    int count = 0;
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++)
        if (gt_dtype_is_input(dtype))
            names[count++] = gt_dtype_names[dtype];
    names[count] = NULL;
    return names;
}
