/* Every valid point in turn, the smallest space first. */
#include "search/strategy.h"

/* A long stretch of invalid points must not keep the caller from its clock. */
enum { POINTS_PER_CALL = 20000 };

/* The last dimension goes fastest. False once it has gone all the way round. */
static bool advance(const search_space *grid, search_point *point)
{
    for (int i = grid->dimensions - 1; i >= 0; i--) {
        if (++point->at[i] < grid->sizes[i])
            return true;
        point->at[i] = 0;
    }
    return false;
}

static bool start_next_space(search *s)
{
    int chosen = -1;
    for (int i = 0; i < s->problem.space_count; i++)
        if (!s->scanned[i] && (chosen < 0 || search_space_size(&s->problem.spaces[i]) <
                                                 search_space_size(&s->problem.spaces[chosen])))
            chosen = i;
    s->exhausted = chosen < 0;
    if (chosen >= 0) {
        s->cursor = (search_point){.space = (uint16_t)chosen};
        s->scanned[chosen] = true;
    }
    return chosen >= 0;
}

static bool scan(search *s, search_point *point)
{
    if (s->problem.listed) {
        const search_point *next = s->problem.listed(s->problem.user, s->listed++);
        s->exhausted = !next;
        if (next)
            *point = *next;
    } else if (s->scanning || start_next_space(s)) {
        *point = s->cursor;
        s->scanning = advance(&s->problem.spaces[s->cursor.space], &s->cursor);
    }
    return !s->exhausted;
}

static bool propose(search *s, bool cheap, sample *proposal)
{
    for (int i = 0; i < POINTS_PER_CALL && scan(s, &proposal->point); i++)
        if (sample_is_valid(s, proposal) && sample_is_open(s, proposal, cheap))
            return true;
    return false;
}

const strategy exhaustive_strategy = {.propose = propose};
