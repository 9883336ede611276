/* How snug moves blocks of a matrix between global and local memory, 16 aligned bytes at a time
 * however the matrix is aligned. Each element keeps its address modulo 16, so nothing is shifted:
 *
 *     global   |....aaaa|aaaaaabb|bbbbbbbb|cccccccc|cc......|
 *     flat     |....aaaa|aaaaaabb|bbbbbbbb|cccccccc|cc......|
 *     by line  |....aaaa|aaaaaa..|......bb|bbbbbbbb|........|cccccccc|cc......|
 *
 * Edition 1.1. */
#include "copy_async.h"
#include "types.h"

typedef struct {
    GLOBAL char *first;
    long line_bytes;
    int lines, length; /* the length is in bytes */
    int pitch;         /* in local memory: equal to line_bytes, modulo 16 */
    int lanes;         /* a constant: the threads that share a line, or 0 to copy it flat */
} block;

/* Where a block's first element lies in its local memory. */
FUNCTION int shift_of(GLOBAL const void *first)
{
    return (int)((ulong)first % 16);
}

FUNCTION int local_start(block b, int line)
{
    return shift_of(b.first) + line * b.pitch;
}

/* A flat block is one line, which all the threads share. */
FUNCTION block as_copied(block b)
{
    block flat = {b.first, 0, 1, (b.lines - 1) * b.pitch + b.length, 0, THREADS};
    return b.lanes ? b : flat;
}

/* A thread's 16-byte pieces of a block. The first of a line may start before it. */
#define EACH_PIECE(b, line, start)                                                                 \
    NO_UNROLL                                                                                      \
    for (int line = b.lanes < THREADS ? (uint)THREAD_X / b.lanes : 0; line < b.lines;              \
         line += THREADS / b.lanes)                                                                \
        NO_UNROLL                                                                                  \
    for (int start = (uint)THREAD_X % b.lanes * 16 - (local_start(b, line) & 15);                  \
         start < b.length; start += b.lanes * 16)

FUNCTION void fetch_pieces(block b, LOCAL char *memory, int careful, GLOBAL const char *begin,
                           GLOBAL const char *end)
{
    EACH_PIECE(b, line, start)
    {
        GLOBAL const char *from = b.first + line * b.line_bytes + start;
        LOCAL char *to = memory + local_start(b, line) + start;
        if (careful && (from < begin || from + 16 > end)) {
            UNROLL
            for (int i = 0; i < 16; i += DTYPE_SIZE)
                if (from + i >= begin && from + i < end)
                    *(LOCAL in_t *)(to + i) = *(GLOBAL const in_t *)(from + i);
        } else {
            copy_async(shared_address(to), from, 16, 16);
        }
    }
}

/* Starts a block on its way. It brings its neighbours in a piece too, but nothing from outside
 * [begin, end). */
FUNCTION void fetch_block(block b, LOCAL char *memory, GLOBAL const char *begin,
                          GLOBAL const char *end)
{
    b = as_copied(b);
    if (b.first - shift_of(b.first) < begin ||
        b.first + (b.lines - 1) * b.line_bytes + b.length + 15 > end)
        fetch_pieces(b, memory, 1, begin, end);
    else
        fetch_pieces(b, memory, 0, begin, end);
}

/* Writes a block of results, and nothing beside it. */
FUNCTION void store_block(block b, LOCAL const char *memory)
{
    b = as_copied(b);
    EACH_PIECE(b, line, start)
    {
        GLOBAL char *to = b.first + line * b.line_bytes + start;
        LOCAL const char *from = memory + local_start(b, line) + start;
        if (start >= 0 && start + 16 <= b.length) {
            *(GLOBAL bits16 *)to = *(LOCAL const bits16 *)from;
        } else {
            UNROLL
            for (int i = 0; i < 16; i += OUT_SIZE)
                if (start + i >= 0 && start + i < b.length)
                    *(GLOBAL out_t *)(to + i) = *(LOCAL const out_t *)(from + i);
        }
    }
}
