/* A warp's instructions on small matrices. NVIDIA's OpenCL takes the same inline PTX as CUDA.
 * Edition 1.4. */
#include "types.h"

/* Loads four 8 x 8 matrices of 16-bit elements. Each lane gives the address of one row. */
FUNCTION void load_matrices(uint *to, uint row)
{
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(row)
                 : "memory");
}

/* How PTX names an instruction's depth, its sums and its inputs. */
#if DTYPE == I8 || SCALED_I8
#define INTEGER_SUMS
typedef int word_sum;
#define WORD_SUM "+r"
#define PTX_SUM ".s32"
#else
typedef float word_sum;
#define WORD_SUM "+f"
#define PTX_SUM ".f32"
#endif

#ifdef INTEGER_SUMS
#define PTX_DEPTH "k32"
#define PTX_INPUT ".s8"
#elif DTYPE == F16
#define PTX_DEPTH "k16"
#define PTX_INPUT ".f16"
#elif DTYPE == BF16 || DTYPE == F32X3
#define PTX_DEPTH "k16"
#define PTX_INPUT ".bf16"
#elif DTYPE == E4M3
#define PTX_DEPTH "k32"
#define PTX_INPUT ".e4m3"
#else
#define PTX_DEPTH "k8"
#define PTX_INPUT ".tf32"
#endif

#define MMA_KIND PTX_DEPTH ".row.col" PTX_SUM PTX_INPUT PTX_INPUT PTX_SUM

/* The body of an asm for d += a * b, on 16 x 8 sums and 32 bytes of k. */
// clang-format off
#define MMA_SYNC(d, a, b)                                                                          \
    "mma.sync.aligned.m16n8" MMA_KIND " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "            \
    "{%0, %1, %2, %3};"                                                                            \
    : WORD_SUM(d[0]), WORD_SUM(d[1]), WORD_SUM(d[2]), WORD_SUM(d[3])                               \
    : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])
// clang-format on
