/* Our problems in cuBLASLt's terms, for the peer that times a call and the drop-in that takes it.
 */
#ifndef GT_CUBLAS_TYPES_H
#define GT_CUBLAS_TYPES_H

#include "backend/cublas_api.h"
#include "problem/cublaslt.h"

static const struct {
    cudaDataType data;
    cublasComputeType_t compute;
} gt_cublas_types[GT_DTYPE_COUNT] = {
    [GT_F32] = {CUDA_R_32F, CUBLAS_COMPUTE_32F},
    [GT_F64] = {CUDA_R_64F, CUBLAS_COMPUTE_64F},
    [GT_F16] = {CUDA_R_16F, CUBLAS_COMPUTE_32F},
    [GT_BF16] = {CUDA_R_16BF, CUBLAS_COMPUTE_32F},
    [GT_TF32] = {CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32},
    [GT_F32X3] = {CUDA_R_32F, CUBLAS_COMPUTE_32F},
    [GT_E4M3] = {CUDA_R_8F_E4M3, CUBLAS_COMPUTE_32F},
    [GT_I8] = {CUDA_R_8I, CUBLAS_COMPUTE_32I},
    [GT_C32] = {CUDA_C_32F, CUBLAS_COMPUTE_32F},
    [GT_C64] = {CUDA_C_64F, CUBLAS_COMPUTE_64F},
    [GT_I32] = {CUDA_R_32I, CUBLAS_COMPUTE_32I},
};

/* Of alpha and beta. */
static inline cudaDataType gt_cublas_scale_type(const gt_problem *problem)
{
    return gt_cublas_types[gt_problem_scalar(problem)].data;
}

#define GT_EPILOGUE_CODE(ours, theirs) [ours] = CUBLASLT_##theirs,
static const int32_t gt_cublas_epilogues[] = {GT_CUBLASLT_EPILOGUES(GT_EPILOGUE_CODE)};

#define GT_SCALING_CODES(ours, a, b)                                                               \
    [ours] = {CUBLASLT_MATMUL_MATRIX_SCALE_##a, CUBLASLT_MATMUL_MATRIX_SCALE_##b},
static const int32_t gt_cublas_scale_modes[][2] = {GT_CUBLASLT_SCALINGS(GT_SCALING_CODES)};

/* Whether it would pad the arrays of block scales, or refuse them: it wants both sides of the
 * activations' scales in fours. */
static inline bool gt_cublas_pads_scales(int64_t rows, int64_t k)
{
    return rows % 4 || k % (INT64_C(4) * GT_SCALE_BLOCK);
}

#endif
