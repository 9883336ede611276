/* Local search: starts from the best estimates, then changes the fastest points a little. */
#include "search/strategy.h"

enum { PARENTS = 6, CANDIDATES = 24, STARTS = 3, DOWNHILL_STEPS = 80 };

/* How far the estimates are doubted, as a spread of log time. */
static const double DOUBT = 0.08;

static bool is_better(search *s, const sample *candidate, bool cheap, double *best_score)
{
    double score =
        log(sample_estimate(candidate, s->best_estimate)) + DOUBT * random_normal(&s->random);
    if (score >= *best_score || !sample_is_open(s, candidate, cheap))
        return false;
    *best_score = score;
    return true;
}

static bool fresh_start(search *s, sample *proposal)
{
    double best = INFINITY;
    for (int i = 0; i < STARTS; i++) {
        sample candidate;
        if (s->advice_count && i > 0)
            candidate = s->advice[random_below(&s->random, s->advice_count)];
        else if (!move_anywhere(s, &candidate))
            continue;
        move_downhill(s, &candidate, DOWNHILL_STEPS);
        if (is_better(s, &candidate, false, &best))
            *proposal = candidate;
    }
    return best < INFINITY;
}

static bool neighbour(search *s, const sample *parent, bool cheap, sample *proposal)
{
    double best = INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
        sample candidate;
        if (move_nearby(s, &parent->point, &candidate) && is_better(s, &candidate, cheap, &best))
            *proposal = candidate;
    }
    return best < INFINITY;
}

static bool propose(search *s, bool cheap, sample *proposal)
{
    const sample *ranked[PARENTS];
    int count = rank_samples(s, ranked, PARENTS), rank = 0;
    while (rank + 1 < count && random_below(&s->random, 2))
        rank++;
    bool restart = !cheap && random_below(&s->random, s->count < 40 ? 2 : 8) == 0;
    for (; !restart && rank < count; rank++)
        if (neighbour(s, ranked[rank], cheap, proposal))
            return true;
    return (!cheap && fresh_start(s, proposal)) || propose_at_random(s, cheap, proposal);
}

const strategy local_strategy = {.takes_advice = true, .propose = propose};
