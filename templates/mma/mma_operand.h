/* How a warp of mma reads its operands from local memory, in steps of 32 bytes of k or of four
 * elements, whichever is more, and multiplies them. Edition 1.1. */
#include "copy_async.h"
#include "mma_instruction.h"

#if DTYPE_SIZE >= 8
/* 16 lines by one step: a thread holds an element of line lane / 4, and one 8 lines on. */
typedef struct {
    sum_t at[2];
} fragment;

FUNCTION sum_t read_element(LOCAL const char *from, int op)
{
    return operand_value(element_in_tile(from, 1), op);
}
#else
/* 16 lines by one step, as four blocks of 8 lines by 16 bytes. A's go lines first, and B's k first,
 * which is the order of registers that the instruction needs. */
typedef struct {
    uint at[4];
} fragment;
#endif

/* The bytes that a warp reads of a line at once. */
FUNCTION int read_size(int along_k)
{
    return along_k ? READ_ALONG_K : READ_ACROSS_K;
}

/* Whether ldmatrix is of no use. */
FUNCTION int is_read_singly(int along_k)
{
    return read_size(along_k) > 16;
}

/* Where a thread reads, in bytes from the fragment's corner. */
FUNCTION int fragment_offset(int lane, int is_b, int along_k, int pitch)
{
    if (is_read_singly(along_k))
        return offset_in_tile(along_k, pitch, lane / 4, lane % 4);
    return along_k != is_b ? lane % 16 * pitch + lane / 16 * 16
                           : (lane % 8 + lane / 16 * 8) * pitch + lane / 8 % 2 * 16;
}

/* `aside` is the same place eight lines on, for elements that are read singly. */
FUNCTION fragment read_fragment(LOCAL const char *from, LOCAL const char *aside, int is_b,
                                int along_k, int pitch)
{
    fragment f;
#if DTYPE_SIZE >= 8
    f.at[0] = read_element(from, is_b ? TRANSB : TRANSA);
    f.at[1] = read_element(aside, is_b ? TRANSB : TRANSA);
#else
    if (is_read_singly(along_k)) {
        UNROLL
        for (int i = 0; i < 4; i++)
            f.at[is_b ? i % 2 * 2 + i / 2 : i] =
                *(LOCAL const uint *)((i % 2 ? aside : from) + i / 2 * 4 * pitch);
    } else if (along_k) {
        load_matrices(f.at, shared_address(from));
    } else {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(f.at[0]), "=r"(f.at[1]), "=r"(f.at[2]), "=r"(f.at[3])
                     : "r"(shared_address(from))
                     : "memory");
    }
#endif
    return f;
}

/* Adds FUSED steps of a times the first or the second 8 lines of b. */
FUNCTION void mma(tensor_sum *sums, const fragment *a, const fragment *b, int side)
{
#if IN_DOUBLES
    const int count = STEP / 4;
    sum_t from_a[8], from_b[4];
    UNROLL
    for (int i = 0; i < count; i++) {
#if DTYPE_SIZE >= 8
        from_a[2 * i] = a[i].at[0];
        from_a[2 * i + 1] = a[i].at[1];
        from_b[i] = b[i].at[side];
#else
        from_a[2 * i] = as_float(a[i / 2].at[i % 2 * 2]);
        from_a[2 * i + 1] = as_float(a[i / 2].at[i % 2 * 2 + 1]);
        from_b[i] = as_float(b[i / 2].at[2 * side + i % 2]);
#endif
    }
    mma_elements(sums, from_a, from_b, count);
#else
    mma_words(sums, a->at, b->at + 2 * side);
#endif
}
