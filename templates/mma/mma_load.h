/* How mma brings tiles into local memory, where they lie as they do in global memory, with padding
 * after each line or else swizzled. Lines aligned to 4 bytes or more go by cp.async. Others go
 * through registers, 16 bytes at a time. Every function is inlined with a constant `form`.
 * Edition 2.2. */
#include "mma_operand.h"
#include "unaligned.h"

#ifndef CAN_COPY_ASYNC
#error "copy_async.h is older than this file"
#endif

typedef struct {
    int tile, along_k, pitch;
    int copy_size; /* bytes in a cp.async, or 0 to go through registers */
    int ragged;    /* whether the matrix ends inside a cp.async's bytes */
    int depth;     /* elements of k in a tile */
    int run;       /* neighbours among the matrix's lines that lie 8 apart in the tile, or 1 */
} form;

#define FORM_OF_A                                                                                  \
    {                                                                                              \
        TILE_M, A_ALONG_K, PITCH_A, COPY_A, RAGGED_A, TILE_K, 1                                    \
    }

/* Without padding, what a warp reads at once is shuffled to lie in different banks: 16 bytes from
 * each of eight lines, 32 from each of four, or for c64 along k, 64 from each of two. */
FUNCTION int swizzled(form f, int offset)
{
    int unit = read_size(f.along_k), units = SMALLER(f.pitch, 128) / unit;
    return PADDING ? offset : offset ^ (uint)offset / LARGER(f.pitch, 128) % units * unit;
}

/* The place of the sum of two offsets with no bits in common: a thread's own, swizzled already, and
 * a constant. */
FUNCTION int place_of(form f, int own, int fixed)
{
    int step = swizzled(f, fixed);
    return PADDING ? own + step : (own ^ (step & 127)) + (step & ~127);
}

#define MOST_PIECES CEIL_DIV(LARGER(TILE_M, TILE_N) * TILE_K * DTYPE_SIZE / 4, THREADS)
#define MOST_HELD CEIL_DIV(MOST_PIECES, 4)

typedef struct {
    GLOBAL const char *next, *begin, *end; /* this thread's first piece; the matrix's bytes */
    long line_bytes;
    int room; /* how much of the tile's extent is in the matrix */
    raw_piece held[MOST_HELD];
} loader;

FUNCTION int piece_size(form f)
{
    return f.copy_size ? f.copy_size : 16;
}

FUNCTION int pieces_across(form f)
{
    return (f.along_k ? f.depth : f.tile) * DTYPE_SIZE / piece_size(f);
}

FUNCTION int piece_count(form f)
{
    return f.tile * f.depth * DTYPE_SIZE / piece_size(f);
}

/* A piece of the tile: its line of the matrix, its first byte in that, and where it goes. */
typedef struct {
    int line, byte, place;
} spot;

/* Everything is a power of two, so a thread's piece number i lies at the sum of two spots. */
FUNCTION spot spot_of(form f, uint number)
{
    uint line = number / pieces_across(f), byte = number % pieces_across(f) * piece_size(f);
    uint dealt =
        f.run == 1 ? line : line - line % (8 * f.run) + line % 8 * f.run + line / 8 % f.run;
    spot s = {(int)dealt, (int)byte, (int)line * f.pitch + (int)byte};
    return s;
}

FUNCTION int has_piece(form f, int i)
{
    return i * THREADS < piece_count(f) && (THREADS <= piece_count(f) || THREAD_X < piece_count(f));
}

/* How much of a tile is in the matrix, with `depth` of k left. */
FUNCTION int lines_inside(const loader *l, form f, int depth)
{
    return f.along_k ? l->room : depth;
}

FUNCTION int bytes_inside(const loader *l, form f, int depth)
{
    return (f.along_k ? SMALLER(depth, f.depth) : l->room) * DTYPE_SIZE;
}

FUNCTION GLOBAL const char *source_of(const loader *l, spot step)
{
    return l->next + step.line * l->line_bytes + step.byte;
}

/* How many bytes from the start of the thread's piece are in the matrix. */
FUNCTION int valid_bytes(const loader *l, form f, int i, int depth)
{
    spot own = spot_of(f, THREAD_X), step = spot_of(f, i * THREADS);
    int bytes = bytes_inside(l, f, depth) - own.byte - step.byte;
    return own.line + step.line < lines_inside(l, f, depth)
               ? LARGER(SMALLER(bytes, piece_size(f)), 0)
               : 0;
}

FUNCTION LOCAL char *local_place(form f, LOCAL char *tile, int i)
{
    spot own = spot_of(f, THREAD_X), step = spot_of(f, i * THREADS);
    return tile + place_of(f, swizzled(f, own.place), step.place);
}

FUNCTION void start_loader(loader *l, form f, GLOBAL const char *matrix, long ld, long first,
                           long extent, long first_k, long k)
{
    spot own = spot_of(f, THREAD_X);
    l->line_bytes = ld * DTYPE_SIZE;
    l->room = (int)SMALLER(extent - first, (long)f.tile);
    l->begin = matrix;
    l->end = matrix + ((f.along_k ? extent : k) - 1) * l->line_bytes +
             (f.along_k ? k : extent) * DTYPE_SIZE;
    l->next = matrix + ((f.along_k ? first : first_k) + own.line) * l->line_bytes +
              (f.along_k ? first_k : first) * DTYPE_SIZE + own.byte;
}

/* cp.async reads all of its bytes, even if it keeps fewer, so the matrix's last few go singly. */
FUNCTION void copy_last_piece(LOCAL char *to, GLOBAL const char *from, int size, int valid)
{
    NO_UNROLL
    for (int i = 0; i < size; i++)
        to[i] = i < valid ? from[i] : 0;
}

FUNCTION void advance(loader *l, form f)
{
    l->next += f.along_k ? f.depth * DTYPE_SIZE : f.depth * l->line_bytes;
}

/* Starts the next tile on its way. What is past the matrix's edges arrives as zeros, unless
 * the tile is known to be `whole`. */
FUNCTION void fetch(loader *l, form f, LOCAL char *tile, int depth, int whole)
{
    UNROLL
    for (int i = 0; i < MOST_PIECES; i++) {
        if (!has_piece(f, i))
            continue;
        GLOBAL const char *from = source_of(l, spot_of(f, i * THREADS));
        int valid = whole ? piece_size(f) : valid_bytes(l, f, i, depth);
#if CAN_COPY_ASYNC
        if (f.ragged && !whole && valid && from + f.copy_size > l->end)
            copy_last_piece(local_place(f, tile, i), from, f.copy_size, valid);
        else if (f.copy_size)
            copy_async(shared_address(local_place(f, tile, i)), from, f.copy_size, valid);
#endif
        if (!f.copy_size && valid)
            l->held[i] = fetch_piece(from, l->begin, l->end);
    }
    advance(l, f);
}

#if CAN_COPY_ASYNC
/* Starts one of `parts` shares of the next tile on its way, with no branch. Its test is that
 * valid_bytes() > 0, but one form for both slows some products by 4%. */
FUNCTION void fetch_part(loader *l, form f, LOCAL char *tile, int depth, int part, int parts)
{
    spot own = spot_of(f, THREAD_X);
    int lines = lines_inside(l, f, depth), bytes = bytes_inside(l, f, depth);
    UNROLL
    for (int i = 0; i < MOST_PIECES; i++) {
        if (i % parts != part || !has_piece(f, i))
            continue;
        spot step = spot_of(f, i * THREADS);
        copy_async_or_zeros(shared_address(local_place(f, tile, i)), source_of(l, step),
                            f.copy_size,
                            step.line < lines - own.line && step.byte < bytes - own.byte);
    }
    if (part == parts - 1)
        advance(l, f);
}
#endif

/* Completes a tile that goes through registers. Only what is past k has to be zero. */
FUNCTION void deposit(const loader *l, form f, LOCAL char *tile, int depth)
{
    UNROLL
    for (int i = 0; i < MOST_HELD; i++) {
        if (f.copy_size || !has_piece(f, i))
            continue;
        piece cut = cut_piece(l->held[i]);
        if (depth < f.depth)
            cut = trim_piece(cut, valid_bytes(l, f, i, depth));
        *(LOCAL bits16 *)local_place(f, tile, i) = cut.bits;
    }
}

FUNCTION void wait_for_next_stage(void)
{
#if CAN_COPY_ASYNC
    WAIT_FOR_COPIES(STAGES - 2);
#endif
    BARRIER();
}
