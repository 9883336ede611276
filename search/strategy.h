/* What the strategies share: the search's memory, and ways to move about a space. */
#ifndef SEARCH_STRATEGY_H
#define SEARCH_STRATEGY_H

#include "search/random.h"
#include "search/search.h"

/* A valid point. Once it is proposed, `seconds` is NAN until it is told. */
typedef struct sample {
    search_point point;
    double estimate, seconds;
} sample;

typedef struct strategy {
    bool takes_advice;
    /* Fills in a new sample's point and estimate. */
    bool (*propose)(search *search, bool cheap, sample *proposal);
} strategy;

struct search {
    search_problem problem;
    const strategy *strategy;
    void *state; /* the strategy's own, which the search frees */
    uint64_t random;
    bool exhausted;
    long estimates;       /* how many were asked for */
    double best_estimate; /* among those, and a second at most */

    sample *samples; /* everything proposed or told */
    int count, capacity;
    int *slots; /* a hash table of sample numbers, from 1; twice the capacity */

    sample *advice;
    int advice_count;

    search_point cursor; /* of the scan through every point */
    bool scanned[SEARCH_MAX_SPACES], scanning;
    int listed; /* how many of the problem's list were scanned */
};

extern const strategy exhaustive_strategy, random_strategy, local_strategy, model_strategy;

/* For a strategy that has no idea. Such a guess is never worth a cheap proposal. */
bool propose_at_random(search *search, bool cheap, sample *proposal);

/* Sets the estimate, and says whether the point is valid. */
bool sample_is_valid(search *search, sample *candidate);

/* No estimate counts as a good one. */
static inline double sample_estimate(const sample *s, double best)
{
    return s->estimate > 0 ? s->estimate : best;
}

/* Whether a valid point may be proposed now. */
bool sample_is_open(const search *search, const sample *candidate, bool cheap);

/* ---- moves.c ---- */

/* A valid point of a random space, new or not. It may miss where valid points are rare. */
bool move_anywhere(search *search, sample *result);

/* Changes a valid point a little, and more where that is needed to keep it valid. */
bool move_nearby(search *search, const search_point *from, sample *result);

/* Moves a valid point towards a better estimate. */
void move_downhill(search *search, sample *moving, int steps);

/* The fastest samples so far, fastest first, until another is added. Returns how many. */
int rank_samples(const search *search, const sample **ranked, int most);

#endif
