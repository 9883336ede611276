/* The search's memory: what was suggested, proposed and told. */
#include "search/strategy.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, MAX_ADVICE = 256 };

#define STRATEGIES(X) X(model) X(local) X(random) X(exhaustive)
#define NAME(name) #name,
#define ADDRESS(name) &name##_strategy,

const char *const search_strategies[] = {STRATEGIES(NAME) NULL};
static const strategy *const strategies[] = {STRATEGIES(ADDRESS)};

static int *find_slot(const search *s, const search_point *point)
{
    uint64_t hash = point->space;
    for (int i = 0; i < s->problem.spaces[point->space].dimensions; i++)
        hash = (hash ^ point->at[i]) * UINT64_C(0x100000001B3) + 1;
    for (uint64_t at = random_bits(&hash);; at++) {
        int *slot = &s->slots[at % (2 * (uint64_t)s->capacity)];
        if (!*slot || memcmp(&s->samples[*slot - 1].point, point, sizeof *point) == 0)
            return slot;
    }
}

static bool make_room(search *s)
{
    if (s->count < s->capacity)
        return true;
    int capacity = s->capacity ? 2 * s->capacity : FIRST_CAPACITY;
    sample *samples = realloc(s->samples, (size_t)capacity * sizeof *samples);
    if (!samples)
        return false;
    s->samples = samples;
    int *slots = calloc(2 * (size_t)capacity, sizeof *slots);
    if (!slots)
        return false;
    free(s->slots);
    s->slots = slots;
    s->capacity = capacity;
    for (int i = 0; i < s->count; i++)
        *find_slot(s, &samples[i].point) = i + 1;
    return true;
}

/* Out of memory, the search ends with what it has. */
static bool remember(search *s, sample added)
{
    if (!make_room(s)) {
        s->exhausted = true;
        return false;
    }
    s->samples[s->count] = added;
    int *slot = find_slot(s, &added.point);
    *slot = ++s->count;
    return true;
}

search *search_new(const search_problem *problem, int strategy, uint64_t seed)
{
    search *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->problem = *problem;
    s->strategy = strategies[strategy];
    s->random = random_bits(&seed);
    s->best_estimate = 1;
    s->exhausted = problem->space_count == 0;
    s->advice = calloc(MAX_ADVICE, sizeof *s->advice);
    if (s->advice && make_room(s))
        return s;
    search_free(s);
    return NULL;
}

void search_free(search *s)
{
    if (!s)
        return;
    free(s->state);
    free(s->samples);
    free(s->slots);
    free(s->advice);
    free(s);
}

bool sample_is_valid(search *s, sample *candidate)
{
    candidate->estimate = s->problem.estimate(s->problem.user, &candidate->point);
    s->estimates++;
    if (candidate->estimate > 0)
        s->best_estimate = fmin(s->best_estimate, candidate->estimate);
    return candidate->estimate >= 0;
}

bool sample_is_open(const search *s, const sample *candidate, bool cheap)
{
    return !*find_slot(s, &candidate->point) &&
           (!cheap || s->problem.is_cheap(s->problem.user, &candidate->point));
}

void search_suggest(search *s, const search_point *point)
{
    sample advised = {.point = *point};
    if (s->advice_count < MAX_ADVICE && sample_is_valid(s, &advised))
        s->advice[s->advice_count++] = advised;
}

static bool propose(search *s, bool cheap, search_point *point)
{
    sample proposal;
    bool found = false;
    for (int i = 0; s->strategy->takes_advice && i < s->advice_count && !found; i++) {
        proposal = s->advice[i];
        found = sample_is_open(s, &proposal, cheap);
    }
    if (s->exhausted || (!found && !s->strategy->propose(s, cheap, &proposal)))
        return false;
    *point = proposal.point;
    proposal.seconds = NAN;
    return remember(s, proposal);
}

bool search_next(search *s, search_point *point)
{
    return propose(s, false, point);
}

bool search_next_cheap(search *s, search_point *point)
{
    return s->problem.is_cheap && s->strategy->takes_advice && propose(s, true, point);
}

void search_tell(search *s, const search_point *point, double seconds)
{
    int number = *find_slot(s, point);
    sample told = {.point = *point, .seconds = seconds};
    if (number)
        s->samples[number - 1].seconds = seconds;
    else if (sample_is_valid(s, &told))
        remember(s, told);
}

bool search_is_exhausted(const search *s)
{
    return s->exhausted;
}

bool search_strategy_takes_advice(int strategy)
{
    return strategies[strategy]->takes_advice;
}
