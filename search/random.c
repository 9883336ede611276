/* A space at random, then a valid point of it at random. */
#include "search/strategy.h"

enum { ATTEMPTS = 50 };

bool propose_at_random(search *s, bool cheap, sample *proposal)
{
    if (cheap)
        return false;
    for (int i = 0; i < ATTEMPTS; i++)
        if (move_anywhere(s, proposal) && sample_is_open(s, proposal, false))
            return true;
    /* Few are left, and only a scan can tell that none is. */
    return exhaustive_strategy.propose(s, false, proposal);
}

const strategy random_strategy = {.propose = propose_at_random};
