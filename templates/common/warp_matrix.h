/* A warp's instructions on small matrices. NVIDIA's OpenCL takes the same inline PTX as CUDA.
 * Edition 1.1. */
#include "prelude.h"

/* Loads four 8 x 8 matrices of 16-bit elements. Each lane gives the address of one row. */
FUNCTION void load_matrices(uint *to, uint row)
{
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(row)
                 : "memory");
}

/* The body of an asm for d += a * b, on 16 x 8 sums that have the constraint `sum`. */
#define MMA_SYNC(kind, sum, d, a, b)                                                               \
    "mma.sync.aligned.m16n8" kind                                                                  \
    " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" : sum(d[0]),                \
                                                                         sum(d[1]),                \
                                                                         sum(d[2]),                \
                                                                         sum(d[3])                 \
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])
