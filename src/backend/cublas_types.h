/* Our problems in cuBLASLt's terms, for the peer that times a call and the drop-in that takes it.
 */
#ifndef GT_CUBLAS_TYPES_H
#define GT_CUBLAS_TYPES_H

#include "backend/cublas_api.h"
#include "problem/cublaslt.h"

#define GT_TYPE_CODES(ours, data, compute) [ours] = {CUDA_##data, CUBLAS_##compute},
static const struct {
    cudaDataType data;
    cublasComputeType_t compute;
} gt_cublas_types[GT_DTYPE_COUNT] = {GT_CUBLASLT_TYPES(GT_TYPE_CODES)};

/* The first that is stored so, or GT_DTYPE_COUNT. */
static inline int gt_cublas_dtype(cudaDataType data)
{
    int dtype = 0;
    while (dtype < GT_DTYPE_COUNT && gt_cublas_types[dtype].data != data)
        dtype++;
    return dtype;
}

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

/* Whether it would pad the arrays of block scales, or refuse them. */
static inline bool gt_cublas_pads_scales(int64_t rows, int64_t k)
{
    return rows % GT_SCALE_PADDING || k % ((int64_t)GT_SCALE_PADDING * GT_SCALE_BLOCK);
}

#endif
