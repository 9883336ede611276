/* What the kernels for scales and swiglu share. Edition 1.6. */
#include "gemm.h"
#include "gemm_result.h"

/* swiglu's bias may be missing. */
FUNCTION GLOBAL const out_t *bias_of_expert(GLOBAL const out_t *bias, long expert, long n)
{
    return bias + (bias ? expert * n : 0);
}

/* The output for an item's or an expert's rows. */
#define SERVED_OUTPUT(item, expert, epilogue)                                                      \
    OUTPUT_WITH(item, bias_of_expert(bias_buffer ? POINTER(const out_t, bias) : 0, expert, n),     \
                alpha, epilogue)

/* The bytes of an item's A, and of an item's or an expert's B. The strides of packed weights count
 * bytes. */
#define SERVED_A(item) (POINTER(const char, a) + (item)*stride_a * DTYPE_SIZE)
#define SERVED_B(index) (POINTER(const char, b) + (index)*stride_b * (PACKED ? 1 : DTYPE_SIZE))

/* Where the record of a step of k lies among those of a column of packed weights. */
#define RECORD_AT(step, steps_a_group) ((step) / (steps_a_group)*RECORD_BYTES)
/* Where a tile's records are less than a copy, it takes its neighbours' too. */
#define RECORD_COPY_AT(record_at) ((record_at) & -RECORD_COPY)
#define RECORD_IN_COPY(record_at) ((record_at) % RECORD_PITCH)

/* The arguments that give the scales' strides. */
#define SCALE_STRIDE_ARGS(type)                                                                    \
    type scale_a_line, type scale_a_block, type scale_b_line, type scale_b_block,                  \
        type scale_b_expert

/* Where the scale of a line and a block of k lies, and where an expert's scales of B start. */
#define SCALE_AT(first, line, line_stride, block, block_stride)                                    \
    ((first) + (line) * (line_stride) + (block) * (block_stride))
#define EXPERT_SCALES(first, expert, stride) ((first) + (expert) * (stride))

#define TENSOR_SCALES (HAS_SCALES(DTYPE) && !ROW_SCALES && !BLOCK_SCALES)

/* What is left to apply of one side's scales. Those for a whole tensor may be missing. */
FUNCTION float last_scale(GLOBAL const float *scales, int is_given, long line)
{
    if (ROW_SCALES)
        return scales[line];
    return TENSOR_SCALE(scales, TENSOR_SCALES && is_given);
}

FUNCTION sum_t swiglu(sum_t gate, sum_t up)
{
    return activate(BIAS_SILU, gate) * up;
}
