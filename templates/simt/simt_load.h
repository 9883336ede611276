/* How simt brings tiles of A and B into local memory, where both lie as [k][m or n].
 *
 * In global memory a tile is a set of lines, which run along k or across it. Each thread moves the
 * same pieces of every tile, each `width` elements long. Every function here is inlined with a
 * constant `form`, so its loops and choices vanish. */
#include "copy_async.h"
#include "offset.h"
#include "types.h"

#define ASYNC (STAGES > 2)
#define VECTOR (VECTOR_SIZE / DTYPE_SIZE)

typedef struct {
    int tile, pitch; /* its extent in m or n, and the length of a row of it in local memory */
    int along_k, op, width;
} form;

/* An asynchronous copy cannot transpose, so along k it takes one element at a time. */
#define WIDTH_FOR(along_k, aligned) ((aligned) && !(ASYNC && (along_k)) ? VECTOR : 1)
#define MOST_ELEMENTS LARGER(LARGER(TILE_M, TILE_N) * TILE_K / THREADS, LARGER(TILE_K, VECTOR))

typedef union {
    BITS(VECTOR_SIZE) bits;
    in_t at[VECTOR];
} in_vector;

typedef struct {
    GLOBAL const in_t *lines[MOST_ELEMENTS]; /* this thread's first piece in each of its lines */
    in_t held[MOST_ELEMENTS];                /* a tile on its way, when copies are not async */
    long step;                               /* from one tile to the next */
    int room;                                /* how much of the tile's extent is in the matrix */
} loader;

/* Along k, 32 bytes of a line at a time keep the transposing stores in different banks. */
FUNCTION int threads_across(form f)
{
    int span = f.along_k ? SMALLER(TILE_K, LARGER(32 / SUM_SIZE, f.width)) : f.tile;
    return SMALLER(span / f.width, THREADS);
}

FUNCTION int line_count(form f)
{
    return f.along_k ? f.tile : TILE_K;
}

FUNCTION int lines_each(form f)
{
    return CEIL_DIV(line_count(f), THREADS / threads_across(f));
}

FUNCTION int pieces_in_line(form f)
{
    return (f.along_k ? TILE_K : f.tile) / (threads_across(f) * f.width);
}

/* Where a thread's piece is. */
typedef struct {
    int exists;
    int slot, offset; /* in loader.lines, and from that pointer */
    int line, start;  /* within the tile */
} piece;

/* Whether any thread has a piece that starts at its element number `index`. */
FUNCTION int starts_piece(form f, int index, piece p)
{
    return index % f.width == 0 && p.slot < lines_each(f);
}

/* The piece that starts at the thread's element number `index`, if one does. */
FUNCTION piece piece_at(form f, int index)
{
    int across = threads_across(f), number = index / f.width;
    piece p;
    p.slot = number / pieces_in_line(f);
    p.offset = number % pieces_in_line(f) * across * f.width;
    p.line = THREAD_X / across + p.slot * (THREADS / across);
    p.start = THREAD_X % across * f.width + p.offset;
    p.exists =
        starts_piece(f, index, p) && (THREADS / across <= line_count(f) || p.line < line_count(f));
    return p;
}

FUNCTION LOCAL sum_t *local_place(form f, LOCAL sum_t *tile, piece p)
{
    return tile + OFFSET_IN(f.along_k, f.pitch, p.start, p.line);
}

/* Lines past the edge repeat the last one: they feed only results that are never stored. */
FUNCTION void start_loader(loader *l, form f, GLOBAL const in_t *matrix, long ld, long first,
                           long extent, long first_k)
{
    l->room = (int)SMALLER(extent - first, (long)f.tile);
    l->step = f.along_k ? TILE_K : TILE_K * ld;
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++) {
        piece p = piece_at(f, i);
        if (starts_piece(f, i, p) && p.offset == 0)
            l->lines[p.slot] =
                f.along_k ? matrix + (first + SMALLER(p.line, l->room - 1)) * ld + first_k + p.start
                          : matrix + (first_k + p.line) * ld + first + p.start;
    }
}

FUNCTION void advance(loader *l, form f)
{
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++)
        if (i < lines_each(f))
            l->lines[i] += l->step;
}

/* Fetches the tile `ahead` tiles on, of which only `depth` steps of k exist, element by element.
 * The end of the matrix is always in this tile, so the others can read whole vectors. */
FUNCTION void fetch_last(loader *l, form f, int ahead, int depth)
{
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++) {
        int within = i % f.width;
        piece p = piece_at(f, i - within);
        int inside =
            f.along_k ? p.start + within < depth : p.line < depth && p.start + within < l->room;
        in_t zero = {0};
        l->held[i] =
            p.exists && inside ? l->lines[p.slot][ahead * l->step + p.offset + within] : zero;
    }
}

/* Whether a piece of a whole tile starts inside the matrix. */
FUNCTION int is_fetched(const loader *l, form f, piece p)
{
    return p.exists && (f.along_k || p.start < l->room);
}

/* Fetches the next whole tile into registers. */
FUNCTION void fetch(loader *l, form f)
{
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++) {
        piece p = piece_at(f, i);
        if (!is_fetched(l, f, p))
            continue;
        if (f.width == 1) {
            l->held[i] = l->lines[p.slot][p.offset];
        } else {
            in_vector loaded;
            loaded.bits = *(GLOBAL const BITS(VECTOR_SIZE) *)(l->lines[p.slot] + p.offset);
            UNROLL
            for (int v = 0; v < VECTOR; v++)
                l->held[i + v] = loaded.at[v];
        }
    }
    advance(l, f);
}

#define SUMS_IN_16_BYTES (16 / SUM_SIZE)

typedef union {
    bits16 bits;
    sum_t at[SUMS_IN_16_BYTES];
} sum_vector;

/* Converts what was fetched, and stores it in local memory. */
FUNCTION void deposit(const loader *l, form f, LOCAL sum_t *tile)
{
    int together = !f.along_k && f.width >= SUMS_IN_16_BYTES ? SUMS_IN_16_BYTES : 1;
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++) {
        int within = i % f.width;
        piece p = piece_at(f, i - within);
        if (!p.exists || i % together)
            continue;
        LOCAL sum_t *place = local_place(f, tile, p) + within * (f.along_k ? f.pitch : 1);
        if (together == 1) {
            *place = operand_value(l->held[i], f.op);
        } else {
            sum_vector values;
            UNROLL
            for (int v = 0; v < SUMS_IN_16_BYTES; v++)
                values.at[v] = operand_value(l->held[i + v], f.op);
            *(LOCAL bits16 *)place = values.bits;
        }
    }
}

#if ASYNC
/* Starts copying the next whole tile straight into local memory. */
FUNCTION void copy_tile(loader *l, form f, LOCAL sum_t *tile)
{
    UNROLL
    for (int i = 0; i < MOST_ELEMENTS; i++) {
        piece p = piece_at(f, i);
        if (is_fetched(l, f, p))
            copy_async(shared_address(local_place(f, tile, p)), l->lines[p.slot] + p.offset,
                       f.width * DTYPE_SIZE, f.width * DTYPE_SIZE);
    }
    advance(l, f);
}
#endif
