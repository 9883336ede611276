/* A warp's instructions on small matrices. NVIDIA's OpenCL takes the same inline PTX as CUDA.
 * Edition 1.3. */
#include "types.h"

/* Loads four 8 x 8 matrices of 16-bit elements. Each lane gives the address of one row. */
FUNCTION void load_matrices(uint *to, uint row)
{
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(row)
                 : "memory");
}

#if DTYPE == I8 || SCALED_I8
#define INTEGER_SUMS
typedef int word_sum;
#define WORD_SUM "+r"
#define MMA_KIND "k32.row.col.s32.s8.s8.s32"
#else
typedef float word_sum;
#define WORD_SUM "+f"
#if DTYPE == F16
#define MMA_KIND "k16.row.col.f32.f16.f16.f32"
#elif DTYPE == BF16
#define MMA_KIND "k16.row.col.f32.bf16.bf16.f32"
#elif DTYPE == TF32
#define MMA_KIND "k8.row.col.f32.tf32.tf32.f32"
#else
#define MMA_KIND "k32.row.col.f32.e4m3.e4m3.f32"
#endif
#endif

/* The body of an asm for d += a * b, on 16 x 8 sums and 32 bytes of k. */
// clang-format off
#define MMA_SYNC(d, a, b)                                                                          \
    "mma.sync.aligned.m16n8" MMA_KIND " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "            \
    "{%0, %1, %2, %3};"                                                                            \
    : WORD_SUM(d[0]), WORD_SUM(d[1]), WORD_SUM(d[2]), WORD_SUM(d[3])                               \
    : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])
// clang-format on
