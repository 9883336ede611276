/* How cpu prefetches the blocks that it will pack next: a few lines of the cache at each turn,
 * between its multiply-adds. All at once, they would wait for each other while nothing was
 * computed. Edition 1.1. */
#include "cpu_vector.h"
#include "offset.h"

/* A block of an operand, as it lies in memory. An empty one has no lines. */
typedef struct {
    GLOBAL const in_t *line;
    long ld;
    int lines, length;
} region;

/* So many of A's rows or B's columns from `first`, by `depth` steps of k from `l`. */
FUNCTION region region_of(GLOBAL const in_t *matrix, long ld, int along_k, long first, int count,
                          long l, int depth)
{
    region r = {matrix + OFFSET_IN(along_k, ld, first, l), ld, along_k && depth ? count : depth,
                along_k ? depth : count};
    return r;
}

/* Cuts up to so many lines from its start. */
FUNCTION region take_lines(region *rest, int most)
{
    region taken = *rest;
    taken.lines = SMALLER(most, rest->lines);
    rest->line += taken.lines * rest->ld;
    rest->lines -= taken.lines;
    return taken;
}

/* Those that one of its lines may touch, wherever it starts. */
FUNCTION int cache_lines_across(region r)
{
    return CEIL_DIV((r.length - 1) * (int)sizeof(in_t), LINE_BYTES) + 1;
}

typedef struct {
    region now, then;
    int at, pace;
} prefetcher;

FUNCTION void start_next_region(prefetcher *p)
{
    p->now = p->then;
    p->then.lines = 0;
}

/* It gets through both regions in so many turns. */
FUNCTION prefetcher prefetcher_of(region first, region second, int turns)
{
    int all = first.lines * cache_lines_across(first) + second.lines * cache_lines_across(second);
    prefetcher p = {first, second, 0, CEIL_DIV(all, turns)};
    if (!first.lines)
        start_next_region(&p);
    return p;
}

FUNCTION void take_turn(prefetcher *p)
{
    NO_UNROLL
    for (int i = 0; i < p->pace && p->now.lines; i++) {
        prefetch_at((GLOBAL const char *)p->now.line + p->at * LINE_BYTES);
        if (++p->at == cache_lines_across(p->now)) {
            p->at = 0;
            p->now.line += p->now.ld;
            if (--p->now.lines == 0)
                start_next_region(p);
        }
    }
}
