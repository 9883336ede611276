/* What the kernels for scales and swiglu share. Edition 1.1. */
#include "gemm.h"
#include "gemm_result.h"

/* What is left to apply of one side's scales. Those for a whole tensor may be missing. */
FUNCTION float last_scale(GLOBAL const float *scales, int is_given, long line)
{
    if (ROW_SCALES)
        return scales[line];
    return DTYPE == E4M3 && !BLOCK_SCALES && is_given ? *scales : 1;
}

FUNCTION sum_t swiglu(sum_t gate, sum_t up)
{
    return activate(BIAS_SILU, gate) * up;
}
