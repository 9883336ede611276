/* How a warp of snug multiplies blocks in local memory. It reads their elements one at a time, so
 * they need no alignment. The order of k within an instruction is free, so for every type a thread
 * takes each fourth step of k, from lane % 4 on, in each eighth line, from lane / 4 on.
 * Edition 1.1. */
#include "mma_instruction.h"

#define DOWN (WARP_M / 16)
#define ACROSS (WARP_N / 8)
#define LANE_LINE (THREAD_X >> 2 & 7)
#define LANE_STEP (THREAD_X & 3)

typedef struct {
    tensor_sum at[DOWN][ACROSS][BLOCK_SUMS];
} warp_sums;

/* A thread's view of an operand. */
typedef struct {
    LOCAL const char *first;
    int pitch;
    int along_k, op; /* constants */
} reader;

/* Past the `depth` of k there are other lines' elements, which must count as zeros. */
FUNCTION in_t read_element(reader r, int line, int l, int depth, int whole)
{
    return element_in_tile(r.first + offset_in_tile(r.along_k, r.pitch, line, l),
                           whole || l + LANE_STEP < depth);
}

#if IN_DOUBLES
/* A thread's share of eight lines by one step. */
typedef sum_t share;

FUNCTION share read_share(reader r, int line, int l, int depth, int whole)
{
    return operand_value(read_element(r, line, l, depth, whole), r.op);
}

FUNCTION void multiply_shares(tensor_sum sums[BLOCK_SUMS], share upper, share lower, share b)
{
    share a[2] = {upper, lower};
    mma_elements(sums, a, &b, 1);
}
#else
typedef struct {
    uint at[2];
} share;

FUNCTION share read_share(reader r, int line, int l, int depth, int whole)
{
    share s;
    UNROLL
    for (int i = 0; i < 2; i++) {
#if DTYPE_SIZE == 2
        s.at[i] = read_element(r, line, l + 8 * i, depth, whole) +
                  read_element(r, line, l + 8 * i + 4, depth, whole) * 0x10000u;
#else
        s.at[i] = as_uint(read_element(r, line, l + 4 * i, depth, whole));
#endif
    }
    return s;
}

FUNCTION void multiply_shares(tensor_sum sums[BLOCK_SUMS], share upper, share lower, share b)
{
    uint a[4] = {upper.at[0], lower.at[0], upper.at[1], lower.at[1]};
    mma_words(sums, a, b.at);
}
#endif

FUNCTION void multiply_step(warp_sums *sums, reader a, reader b, int l, int depth, int whole)
{
    share rows[2 * DOWN];
    UNROLL
    for (int i = 0; i < 2 * DOWN; i++)
        rows[i] = read_share(a, 8 * i, l, depth, whole);
    UNROLL
    for (int j = 0; j < ACROSS; j++) {
        share columns = read_share(b, 8 * j, l, depth, whole);
        UNROLL
        for (int i = 0; i < DOWN; i++)
            multiply_shares(sums->at[i][j], rows[2 * i], rows[2 * i + 1], columns);
    }
}

FUNCTION void multiply_blocks(warp_sums *sums, reader a, reader b, int depth)
{
    int l = 0;
    NO_UNROLL
    for (; l + STEP <= depth; l += STEP)
        multiply_step(sums, a, b, l, depth, 1);
    if (l < depth)
        multiply_step(sums, a, b, l, depth, 0);
}

/* A thread's row number i and column number j, from its first. */
#define ROW_OF(i) (8 * (i))
#define COLUMN_OF(j) ((j) / 2 * 8 + (j) % 2)

FUNCTION sum_t sum_at(const warp_sums *sums, int i, int j)
{
    return block_sum(sums->at[i / 2][j / 2], i % 2 * 2 + j % 2);
}
