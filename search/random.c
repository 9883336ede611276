/* A space at random, then a valid point of it at random. */
#include "search/strategy.h"

enum { ATTEMPTS = 50 };

static bool propose(search *s, bool cheap, sample *proposal)
{
    for (int i = 0; i < ATTEMPTS; i++)
        if (move_anywhere(s, proposal) && sample_is_open(s, proposal, cheap))
            return true;
    /* Few are left, and only a scan can tell that none is. */
    return exhaustive_strategy.propose(s, cheap, proposal);
}

bool propose_at_random(search *s, bool cheap, sample *proposal)
{
    return !cheap && propose(s, false, proposal);
}

const strategy random_strategy = {.propose = propose};
