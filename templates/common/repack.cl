/* Copies A and B to aligned rows in the workspace, transposing where the main kernel needs it. The
 * first groups take A, and the rest B. */
#include "grid.h"
#include "launches.h"
#include "unaligned.h"

/* As in repack.part.yaml, of which users have copies that define none. */
#define GROUP_SIZE 256
#define PIECES 2 /* of 16 bytes, for each thread */
#define PIECE (16 / DTYPE_SIZE)
#define SIDE 64
#define PITCH (SIDE + LARGER(4 / DTYPE_SIZE, 1))

typedef BITS(DTYPE_SIZE) element;

typedef struct {
    GLOBAL const element *from;
    long from_ld, from_stride;
    GLOBAL element *to;
    long to_ld, to_stride;
    int lines, length, count;
} job;

FUNCTION void copy_lines(job j, uint group)
{
    uint across = CEIL_DIV(j.length, PIECE), last = across * j.lines * j.count - 1;
    GLOBAL const element *end =
        j.from + (j.count - 1) * j.from_stride + (j.lines - 1) * j.from_ld + j.length;
    raw_piece held[PIECES];
    GLOBAL element *places[PIECES];
    UNROLL
    for (int i = 0; i < PIECES; i++) {
        uint index = SMALLER((group * PIECES + i) * GROUP_SIZE + THREAD_X, last);
        uint line = index / across, start = (index - line * across) * PIECE,
             item = j.count > 1 ? line / j.lines : 0;
        line -= item * j.lines;
        held[i] = fetch_piece(
            (GLOBAL const char *)(j.from + item * j.from_stride + line * j.from_ld + start),
            (GLOBAL const char *)j.from, (GLOBAL const char *)end);
        places[i] = j.to + item * j.to_stride + line * j.to_ld + start;
    }
    UNROLL
    for (int i = 0; i < PIECES; i++)
        if ((group * PIECES + i) * GROUP_SIZE + THREAD_X <= last)
            *(GLOBAL bits16 *)places[i] = cut_piece(held[i]).bits;
}

FUNCTION void transpose_square(job j, uint group, LOCAL element *square)
{
    uint across = CEIL_DIV(j.length, SIDE), down = CEIL_DIV(j.lines, SIDE),
         item = GRID_ITEM(group, down, across);
    int top = GRID_ROW(group, down, across) * SIDE, left = GRID_COLUMN(group, across) * SIDE;
    UNROLL
    for (int step = 0; step < SIDE * SIDE; step += GROUP_SIZE) {
        int y = (step + THREAD_X) / SIDE, x = THREAD_X % SIDE;
        square[y * PITCH + x] =
            j.from[item * j.from_stride + SMALLER(top + y, j.lines - 1) * j.from_ld +
                   SMALLER(left + x, j.length - 1)];
    }
    BARRIER();
    for (int at = THREAD_X * PIECE; at < SIDE * SIDE; at += GROUP_SIZE * PIECE) {
        int x = at / SIDE, y = at % SIDE;
        union {
            bits16 bits;
            element at[PIECE];
        } gathered;
        UNROLL
        for (int i = 0; i < PIECE; i++)
            gathered.at[i] = square[(y + i) * PITCH + x];
        if (left + x < j.length && top + y < j.lines)
            *(GLOBAL bits16 *)(j.to + item * j.to_stride + (left + x) * j.to_ld + top + y) =
                gathered.bits;
    }
}

#define JOB_ARGS(x)                                                                                \
    BUFFER(x), long ld_##x, long stride_##x, BUFFER(packed_##x), long packed_ld_##x,               \
        long packed_stride_##x, int lines_##x, int length_##x, int count_##x
#define JOB(x)                                                                                     \
    {                                                                                              \
        POINTER(const element, x), ld_##x, stride_##x, POINTER(element, packed_##x),               \
            packed_ld_##x, packed_stride_##x, lines_##x, length_##x, count_##x                     \
    }

KERNEL(GROUP_SIZE, 1) repack(int groups_a, JOB_ARGS(a), JOB_ARGS(b))
{
    job job_a = JOB(a), job_b = JOB(b);
    int is_a = GROUP_X < groups_a;
    job own = is_a ? job_a : job_b;
    uint group = is_a ? GROUP_X : GROUP_X - groups_a;
    join_launches(1);
#if FLIP_A || FLIP_B
    LOCAL_ARRAY(element, square, SIDE * PITCH);
    if (is_a ? FLIP_A : FLIP_B) {
        transpose_square(own, group, square);
        return;
    }
#endif
    copy_lines(own, group);
}
