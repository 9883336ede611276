/* Searches for the fastest point of some discrete spaces. It knows nothing of what the points mean:
 * the caller asks for proposals, measures them however it likes, and tells the results in any
 * order. The same seed and the same calls give the same proposals. */
#ifndef SEARCH_H
#define SEARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SEARCH_MAX_DIMENSIONS = 32, SEARCH_MAX_SPACES = 64 };

/* A grid. Neighbouring values of a dimension are taken to be more alike than distant ones. */
typedef struct search_space {
    int dimensions;
    int sizes[SEARCH_MAX_DIMENSIONS];
} search_space;

/* Unused dimensions are zero. */
typedef struct search_point {
    uint16_t space;
    uint16_t at[SEARCH_MAX_DIMENSIONS];
} search_point;

/* How many points a grid has. */
double search_space_size(const search_space *space);

/* The search copies this; the spaces and `user` must outlive it. */
typedef struct search_problem {
    const search_space *spaces;
    int space_count;
    /* A guess at a point's time: negative if it is not valid, 0 for no guess. */
    double (*estimate)(void *user, const search_point *point);
    /* Whether a valid point costs next to nothing to measure. May be NULL. */
    bool (*is_cheap)(void *user, const search_point *point);
    void *user;
    /* The valid points by number, and then NULL. A scan takes these, if given, since a sparse grid
     * may be too large to go through. */
    const search_point *(*listed)(void *user, int number);
} search_problem;

typedef struct search search;

/* The strategies' names, ending with NULL. The first is the default. */
extern const char *const search_strategies[];

/* NULL for want of memory. */
search *search_new(const search_problem *problem, int strategy, uint64_t seed);
void search_free(search *search);

/* A promising point. Strategies that take advice propose these first, in order. */
void search_suggest(search *search, const search_point *point);
bool search_strategy_takes_advice(int strategy);

/* Proposes a valid point that was never proposed or told. False if there is none for now. */
bool search_next(search *search, search_point *point);
/* The same among cheap points that are worth a try. */
bool search_next_cheap(search *search, search_point *point);

/* A point's time, or INFINITY if it failed. It need not have been proposed. */
void search_tell(search *search, const search_point *point, double seconds);

/* Whether there is nothing left to propose. */
bool search_is_exhausted(const search *search);

#endif
