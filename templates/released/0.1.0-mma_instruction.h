/* The mma.sync instruction, 16 x 8 results by 32 bytes of k, and how a warp reads its operands from
 * local memory. NVIDIA's OpenCL takes the same inline PTX as CUDA. */
#include "copy_async.h"
#include "types.h"

#if DTYPE == F64
/* 16 lines by one step: a thread holds an element of line lane / 4, and one 8 lines on. */
typedef struct {
    double at[2];
} fragment;
#else
/* 16 lines by one step, as four blocks of 8 lines by 16 bytes. A's go lines first, and B's k first,
 * which is the order of registers that the instruction needs. */
typedef struct {
    uint at[4];
} fragment;
#endif

/* Whether ldmatrix is of no use. */
FUNCTION int is_read_singly(int along_k)
{
    return DTYPE_SIZE == 8 || (DTYPE_SIZE == 4 && !along_k);
}

/* Where a thread reads, in bytes from the fragment's corner. */
FUNCTION int fragment_offset(int lane, int is_b, int along_k, int pitch)
{
    if (is_read_singly(along_k))
        return along_k ? lane / 4 * pitch + lane % 4 * DTYPE_SIZE
                       : lane % 4 * pitch + lane / 4 * DTYPE_SIZE;
    return along_k != is_b ? lane % 16 * pitch + lane / 16 * 16
                           : (lane % 8 + lane / 16 * 8) * pitch + lane / 8 % 2 * 16;
}

/* `aside` is the same place eight lines on, for elements that are read singly. */
FUNCTION fragment read_fragment(LOCAL const char *from, LOCAL const char *aside, int is_b,
                                int along_k, int pitch)
{
    fragment f;
#if DTYPE == F64
    f.at[0] = *(LOCAL const double *)from;
    f.at[1] = *(LOCAL const double *)aside;
#else
    if (along_k) {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(f.at[0]), "=r"(f.at[1]), "=r"(f.at[2]), "=r"(f.at[3])
                     : "r"(shared_address(from))
                     : "memory");
    } else if (DTYPE_SIZE == 2) {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(f.at[0]), "=r"(f.at[1]), "=r"(f.at[2]), "=r"(f.at[3])
                     : "r"(shared_address(from))
                     : "memory");
    } else {
        UNROLL
        for (int i = 0; i < 4; i++)
            f.at[is_b ? i % 2 * 2 + i / 2 : i] =
                *(LOCAL const uint *)((i % 2 ? aside : from) + i / 2 * 4 * pitch);
    }
#endif
    return f;
}

#define MMA(kind, sum, d)                                                                          \
    asm volatile("mma.sync.aligned.m16n8" kind                                                     \
                 " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                \
                 : sum(d[0]), sum(d[1]), sum(d[2]), sum(d[3])                                      \
                 : "r"(a.at[0]), "r"(a.at[1]), "r"(a.at[2]), "r"(a.at[3]), "r"(b.at[2 * side]),    \
                   "r"(b.at[2 * side + 1]))

/* Adds a times the first or the second 8 lines of b. */
FUNCTION void mma(sum_t *sums, fragment a, fragment b, int side)
{
#if DTYPE == F64 && SM >= 90
    asm volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, "
                 "{%6}, {%0, %1, %2, %3};"
                 : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
                 : "d"(a.at[0]), "d"(a.at[1]), "d"(b.at[side]));
#elif DTYPE == F64
    UNROLL
    for (int i = 0; i < 2; i++)
        asm volatile(
            "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
            : "+d"(sums[2 * i]), "+d"(sums[2 * i + 1])
            : "d"(a.at[i]), "d"(b.at[side]));
#elif DTYPE == F16 && SM < 80
    UNROLL
    for (int i = 0; i < 4; i += 2)
        asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, "
                     "{%6}, {%0, %1, %2, %3};"
                     : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
                     : "r"(a.at[i]), "r"(a.at[i + 1]), "r"(b.at[2 * side + i / 2]));
#elif DTYPE == F16
    MMA("k16.row.col.f32.f16.f16.f32", "+f", sums);
#elif DTYPE == BF16
    MMA("k16.row.col.f32.bf16.bf16.f32", "+f", sums);
#elif DTYPE == TF32
    MMA("k8.row.col.f32.tf32.tf32.f32", "+f", sums);
#elif DTYPE == I8
    MMA("k32.row.col.s32.s8.s8.s32", "+r", sums);
#else
    /* The tensor cores keep too few bits of an fp8 sum to carry it on. */
    float rough[4] = {0};
    MMA("k32.row.col.f32.e4m3.e4m3.f32", "+f", rough);
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] += rough[i];
#endif
}
