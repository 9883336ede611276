/* How mma brings tiles into local memory, where they lie as they do in global memory, with padding
 * after each line or else swizzled. Lines aligned to 4 bytes or more go by cp.async. Others go
 * through registers, 16 bytes at a time. Every function is inlined with a constant `form`. */
#include "mma_instruction.h"
#include "unaligned.h"

typedef struct {
    int tile, along_k, pitch;
    int copy_size; /* bytes in a cp.async, or 0 to go through registers */
    int ragged;    /* whether the matrix ends inside a cp.async's bytes */
} form;

/* Without padding, what a warp reads at once is shuffled to lie in different banks: 16 bytes from
 * each of eight lines, or 32 from each of four. */
FUNCTION int swizzled(form f, int offset)
{
    int unit = is_read_singly(f.along_k) ? 32 : 16, units = SMALLER(f.pitch, 128) / unit;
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

typedef struct {
    GLOBAL const char *next, *begin, *end; /* this thread's first piece; the matrix's bytes */
    long line_bytes;
    int room; /* how much of the tile's extent is in the matrix */
    raw_piece held[CEIL_DIV(MOST_PIECES, 4)];
} loader;

FUNCTION int piece_size(form f)
{
    return f.copy_size ? f.copy_size : 16;
}

FUNCTION int pieces_across(form f)
{
    return (f.along_k ? TILE_K : f.tile) * DTYPE_SIZE / piece_size(f);
}

FUNCTION int piece_count(form f)
{
    return f.tile * TILE_K * DTYPE_SIZE / piece_size(f);
}

/* A piece of the tile: its line, and its first byte in that. */
typedef struct {
    int line, byte;
} spot;

/* Everything is a power of two, so a thread's piece number i lies at the sum of two spots. */
FUNCTION spot spot_of(form f, uint number)
{
    spot s = {(int)(number / pieces_across(f)), (int)(number % pieces_across(f) * piece_size(f))};
    return s;
}

FUNCTION int has_piece(form f, int i)
{
    return i * THREADS < piece_count(f) && (THREADS <= piece_count(f) || THREAD_X < piece_count(f));
}

/* How many bytes from the start of the thread's piece are in the matrix, with `depth` of k left. */
FUNCTION int valid_bytes(const loader *l, form f, int i, int depth)
{
    spot own = spot_of(f, THREAD_X), step = spot_of(f, i * THREADS);
    int bytes = (f.along_k ? SMALLER(depth, TILE_K) : l->room) * DTYPE_SIZE - own.byte - step.byte;
    return own.line + step.line < (f.along_k ? l->room : depth)
               ? LARGER(SMALLER(bytes, piece_size(f)), 0)
               : 0;
}

FUNCTION LOCAL char *local_place(form f, LOCAL char *tile, int i)
{
    spot own = spot_of(f, THREAD_X), step = spot_of(f, i * THREADS);
    return tile +
           place_of(f, swizzled(f, own.line * f.pitch + own.byte), step.line * f.pitch + step.byte);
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

/* Starts the next tile on its way. What is past the matrix's edges arrives as zeros, unless
 * the tile is known to be `whole`. */
FUNCTION void fetch(loader *l, form f, LOCAL char *tile, int depth, int whole)
{
    UNROLL
    for (int i = 0; i < MOST_PIECES; i++) {
        if (!has_piece(f, i))
            continue;
        spot step = spot_of(f, i * THREADS);
        GLOBAL const char *from = l->next + step.line * l->line_bytes + step.byte;
        int valid = whole ? piece_size(f) : valid_bytes(l, f, i, depth);
#if SM >= 80
        if (f.ragged && !whole && valid && from + f.copy_size > l->end)
            copy_last_piece(local_place(f, tile, i), from, f.copy_size, valid);
        else if (f.copy_size)
            copy_async(shared_address(local_place(f, tile, i)), from, f.copy_size, valid);
#endif
        if (!f.copy_size && valid)
            l->held[i] = fetch_piece(from, l->begin, l->end);
    }
    l->next += f.along_k ? TILE_K * DTYPE_SIZE : TILE_K * l->line_bytes;
}

/* Completes a tile that goes through registers. Only what is past k has to be zero. */
FUNCTION void deposit(const loader *l, form f, LOCAL char *tile, int depth)
{
    UNROLL
    for (int i = 0; i < CEIL_DIV(MOST_PIECES, 4); i++) {
        if (f.copy_size || !has_piece(f, i))
            continue;
        piece cut = cut_piece(l->held[i]);
        if (depth < TILE_K)
            cut = trim_piece(cut, valid_bytes(l, f, i, depth));
        *(LOCAL bits16 *)local_place(f, tile, i) = cut.bits;
    }
}
