/* Ways to find valid points without listing a space. */
#include "search/strategy.h"

#include "base/sorted.h"

enum { DRAWS = 400, REPAIRS = 12 };

double search_space_size(const search_space *space)
{
    double size = 1;
    for (int i = 0; i < space->dimensions; i++)
        size *= space->sizes[i];
    return size;
}

/* Changes one dimension other than `fixed`, usually by a short step. Returns which, or -1. */
static int step(search *s, search_point *point, int fixed)
{
    const search_space *space = &s->problem.spaces[point->space];
    int chosen = -1, seen = 0;
    for (int i = 0; i < space->dimensions; i++)
        if (space->sizes[i] > 1 && i != fixed && random_below(&s->random, ++seen) == 0)
            chosen = i;
    if (chosen < 0)
        return -1;
    int size = space->sizes[chosen], at = point->at[chosen];
    int reach = random_below(&s->random, 3) ? 1 + size / 8 : size;
    int low = at > reach ? at - reach : 0, high = at + reach < size ? at + reach : size - 1;
    int to = low + random_below(&s->random, high - low);
    point->at[chosen] = (uint16_t)(to + (to >= at));
    return chosen;
}

bool move_nearby(search *s, const search_point *from, sample *result)
{
    search_point moved = *from;
    int changed = step(s, &moved, -1);
    while (random_below(&s->random, 3) == 0)
        step(s, &moved, changed);
    result->point = moved;
    for (int i = 0; changed >= 0 && i < REPAIRS; i++) {
        if (sample_is_valid(s, result))
            return true;
        /* Parameters often have to change together. */
        result->point = moved;
        for (int more = 0; more <= i % 2; more++)
            step(s, &result->point, changed);
    }
    return false;
}

/* A point known to be valid, to walk from. */
static const sample *foothold(search *s, int space)
{
    const sample *chosen = NULL;
    int seen = 0;
    for (int i = 0; i < s->advice_count + s->count; i++) {
        const sample *known =
            i < s->advice_count ? &s->advice[i] : &s->samples[i - s->advice_count];
        if (known->point.space == space && random_below(&s->random, ++seen) == 0)
            chosen = known;
    }
    return chosen;
}

bool move_anywhere(search *s, sample *result)
{
    int space = random_below(&s->random, s->problem.space_count);
    const search_space *grid = &s->problem.spaces[space];
    result->point = (search_point){.space = (uint16_t)space};
    for (int draw = 0; draw < DRAWS && draw < 4 * search_space_size(grid); draw++) {
        for (int i = 0; i < grid->dimensions; i++)
            result->point.at[i] = (uint16_t)random_below(&s->random, grid->sizes[i]);
        if (sample_is_valid(s, result))
            return true;
    }
    const sample *start = foothold(s, space);
    if (!start)
        return false;
    *result = *start;
    for (int i = 0; i < 3 * grid->dimensions; i++) {
        sample next;
        if (move_nearby(s, &result->point, &next))
            *result = next;
    }
    return true;
}

void move_downhill(search *s, sample *moving, int steps)
{
    for (int i = 0; i < steps && moving->estimate > 0; i++) {
        sample next;
        if (move_nearby(s, &moving->point, &next) && next.estimate <= moving->estimate)
            *moving = next;
    }
}

static bool is_faster(const void *a, const void *b)
{
    return (*(const sample *const *)a)->seconds < (*(const sample *const *)b)->seconds;
}

int rank_samples(const search *s, const sample **ranked, int most)
{
    int count = 0;
    for (const sample *next = s->samples; next < s->samples + s->count; next++)
        if (isfinite(next->seconds))
            count = GT_INSERT_SORTED(ranked, count, most, &next, is_faster);
    return count;
}
