#include "report/factors.h"

#include "base/sorted.h"
#include "tuner/space.h"

#include <string.h>

enum { MAX_FACTORS = 32 };

bool param_next(const char **params, param_text *p)
{
    bool found = gt_next_word(params, p->word);
    p->value = gt_split_at(p->word, '=', p->name);
    return found;
}

static bool value_of(const char *params, const char *name, int64_t *value)
{
    for (param_text p; param_next(&params, &p);)
        if (gt_same_word(p.name, name))
            return gt_parse_integer(p.value, value);
    return false;
}

bool factors_allow(const char *const *sets, const report_trial *t)
{
    char name[GT_WORD_SIZE];
    for (int64_t value; *sets; sets++) {
        set_split(*sets, name);
        if (!value_of(t->params, name, &value) || !sets_admit(sets, name, value))
            return false;
    }
    return true;
}

static bool is_set(const char *const *sets, const factor *f)
{
    return sets_list(sets, f->name);
}

int factor_level(const factor *f, const report_trial *t)
{
    int64_t value;
    if (!value_of(t->params, f->name, &value))
        return -1;
    for (int i = 0; i < f->count; i++)
        if (f->levels[i] == value)
            return i;
    return -1;
}

static bool is_less(const void *a, const void *b)
{
    return *(const int64_t *)a < *(const int64_t *)b;
}

static void find_levels(factor *f, const trial_group *g)
{
    for (const report_trial *t = g->trials; t < g->trials + g->count; t++) {
        int64_t value;
        if (factor_level(f, t) >= 0 || !value_of(t->params, f->name, &value))
            continue;
        if ((f->cut = f->count == MAX_LEVELS))
            return;
        f->count = GT_INSERT_SORTED(f->levels, f->count, MAX_LEVELS, &value, is_less);
    }
}

/* The mean speed at each level of a factor, once that of another has been taken away. */
typedef struct effect {
    const factor *factor;
    double means[MAX_LEVELS];
    double explained;
} effect;

static double residual(const effect *known, const report_trial *t)
{
    int level = known ? factor_level(known->factor, t) : -1;
    return !known ? t->gflops : level < 0 ? 0 : t->gflops - known->means[level];
}

/* The squares between the levels, less what so many levels would explain by chance. */
static effect effect_of(const factor *f, const trial_group *g, const effect *known)
{
    effect e = {.factor = f};
    double counts[MAX_LEVELS] = {0}, count = 0, sum = 0, squares = 0, between = 0, levels = 0;
    for (const report_trial *t = g->trials; t < g->trials + g->count && !t->cause; t++) {
        int level = factor_level(f, t);
        if (level < 0)
            continue;
        double y = residual(known, t);
        e.means[level] += y;
        counts[level]++;
        count++;
        sum += y;
        squares += y * y;
    }
    for (int i = 0; i < f->count; i++) {
        e.means[i] /= fmax(counts[i], 1);
        between += counts[i] * e.means[i] * e.means[i];
        levels += counts[i] > 0;
    }
    double noise = (squares - between) / fmax(count - levels, 1);
    e.explained = levels > 1 ? between - sum * sum / count - (levels - 1) * noise : -INFINITY;
    return e;
}

static effect strongest(const factor *all, int count, const trial_group *g, const char *const *sets,
                        const effect *known)
{
    effect best = {0};
    for (const factor *f = all; f < all + count; f++) {
        if (known && f == known->factor)
            continue;
        effect e = effect_of(f, g, known);
        int precedence = best.factor ? is_set(sets, f) - is_set(sets, best.factor) : 1;
        if (precedence > 0 || (precedence == 0 && e.explained > best.explained))
            best = e;
    }
    return best;
}

/* The first so many parameters that take several values. */
static int list_factors(const trial_group *g, factor *all, int most)
{
    int count = 0;
    const char *params = g->trials->params;
    for (param_text p; count < most && param_next(&params, &p);) {
        all[count] = (factor){0};
        memcpy(all[count].name, p.name, sizeof p.name);
        find_levels(&all[count], g);
        count += all[count].count > 1;
    }
    return count;
}

bool factors_vary(const trial_group *g)
{
    factor first;
    return list_factors(g, &first, 1);
}

int factors_choose(const trial_group *g, const char *const *sets, factor chosen[2])
{
    factor all[MAX_FACTORS];
    int count = list_factors(g, all, MAX_FACTORS);
    chosen[0] = chosen[1] = (factor){0};
    effect first = strongest(all, count, g, sets, NULL);
    if (!first.factor)
        return 0;
    effect second = strongest(all, count, g, sets, &first);
    chosen[0] = *first.factor;
    if (second.factor)
        chosen[1] = *second.factor;
    return second.factor ? 2 : 1;
}
