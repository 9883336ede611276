/* The mma.sync instruction, 16 x 8 results by 32 bytes of k. NVIDIA's OpenCL takes the same inline
 * PTX as CUDA. Edition 2.2.
 *
 * f32 and c32 go through the f64 tensor cores. Where those are fast they match the f32 units' rate,
 * with a sixteenth of the instructions. Products are then exact, and a sum is rounded to f32 once,
 * which more than meets f32x3 too. */
#include "types.h"
#include "warp_matrix.h"

/* A thread has four sums of a block, and then for complex numbers their four imaginary parts. */
#if COMPLEX
#define BLOCK_SUMS 8
#else
#define BLOCK_SUMS 4
#endif

/* The bytes from a tile's corner to one of its lines and steps of k. */
FUNCTION int offset_in_tile(int along_k, int pitch, int line, int l)
{
    return along_k ? line * pitch + l * DTYPE_SIZE : l * pitch + line * DTYPE_SIZE;
}

/* One element in one access, or a zero where none is wanted. */
FUNCTION in_t element_in_tile(LOCAL const char *place, int is_wanted)
{
    union {
        BITS(DTYPE_SIZE) bits;
        in_t value;
    } element = {0};
    if (is_wanted)
        element.bits = *(LOCAL const BITS(DTYPE_SIZE) *)place;
    return element.value;
}

#if IN_DOUBLES
typedef double tensor_sum;

#define DOUBLE_MMA(shape, operands)                                                                \
    "mma.sync.aligned." shape ".row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, " operands               \
    ", {%0, %1, %2, %3};"
#define DOUBLE_SUMS "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])

/* Adds `count` times four steps of k. For each four, a thread gives an element of line lane / 4 of
 * B, and of that line of A and the one 8 on. */
FUNCTION void mma_doubles(double *sums, const double *a, const double *b, int count)
{
#if SM >= 90
    if (count == 1)
        asm volatile(DOUBLE_MMA("m16n8k4", "{%4, %5}, {%6}")
                     : DOUBLE_SUMS
                     : "d"(a[0]), "d"(a[1]), "d"(b[0]));
    else if (count == 2)
        asm volatile(DOUBLE_MMA("m16n8k8", "{%4, %5, %6, %7}, {%8, %9}")
                     : DOUBLE_SUMS
                     : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
    else
        asm volatile(
            DOUBLE_MMA("m16n8k16", "{%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}")
            : DOUBLE_SUMS
            : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(a[4]), "d"(a[5]), "d"(a[6]),
              "d"(a[7]), "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
#else
    UNROLL
    for (int i = 0; i < 8; i++)
        if (i < 2 * count)
            asm volatile(
                "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
                : "+d"(sums[i % 2 * 2]), "+d"(sums[i % 2 * 2 + 1])
                : "d"(a[i]), "d"(b[i / 2]));
#endif
}

/* The same for elements of any type. A complex product takes four real ones. Gauss's three would be
 * faster, but a small imaginary part would then drown in the rounding of a large real one. */
FUNCTION void mma_elements(double sums[BLOCK_SUMS], const sum_t *a, const sum_t *b, int count)
{
    double real_a[8], real_b[4];
#if COMPLEX
    double imaginary_a[8], negated_a[8], imaginary_b[4];
    UNROLL
    for (int i = 0; i < 2 * count; i++) {
        real_a[i] = a[i].re, imaginary_a[i] = a[i].im, negated_a[i] = -imaginary_a[i];
        real_b[i / 2] = b[i / 2].re, imaginary_b[i / 2] = b[i / 2].im;
    }
    mma_doubles(sums, real_a, real_b, count);
    mma_doubles(sums + 4, real_a, imaginary_b, count);
    mma_doubles(sums, negated_a, imaginary_b, count);
    mma_doubles(sums + 4, imaginary_a, real_b, count);
#else
    UNROLL
    for (int i = 0; i < 2 * count; i++)
        real_a[i] = a[i], real_b[i / 2] = b[i / 2];
    mma_doubles(sums, real_a, real_b, count);
#endif
}
#else
typedef word_sum tensor_sum;

#if DTYPE == TF32
/* The tensor cores would cut the low bits off, an error that does not average out. */
FUNCTION uint nearest_tf32(uint bits)
{
    asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(as_float(bits)));
    return bits;
}
#endif

/* For each 16 bytes of k, a thread gives a word of line lane / 4 of B, and of that line of A and
 * the one 8 on. */
FUNCTION void mma_words(tensor_sum *sums, const uint *a, const uint *b)
{
#if DTYPE == F16 && SM < 80
    UNROLL
    for (int i = 0; i < 2; i++)
        asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, "
                     "{%6}, {%0, %1, %2, %3};"
                     : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
                     : "r"(a[2 * i]), "r"(a[2 * i + 1]), "r"(b[i]));
#elif DTYPE == TF32
    uint rounded_a[4] = {nearest_tf32(a[0]), nearest_tf32(a[1]), nearest_tf32(a[2]),
                         nearest_tf32(a[3])};
    uint rounded_b[2] = {nearest_tf32(b[0]), nearest_tf32(b[1])};
    asm volatile(MMA_SYNC(sums, rounded_a, rounded_b));
#elif DTYPE == E4M3
    /* The tensor cores keep too few bits of an fp8 sum to carry it on. */
    float rough[4] = {0};
    asm volatile(MMA_SYNC(rough, a, b));
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] += rough[i];
#else
    asm volatile(MMA_SYNC(sums, a, b));
#endif
}
#endif

FUNCTION sum_t block_sum(const tensor_sum sums[BLOCK_SUMS], int i)
{
#if COMPLEX
    return complex_of((real_t)sums[i], (real_t)sums[4 + i]);
#else
    return (sum_t)sums[i];
#endif
}
