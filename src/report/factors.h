/* Which of a template's parameters matter, going by the trials of one problem. */
#ifndef FACTORS_H
#define FACTORS_H

#include "base/text.h"
#include "report/charts.h"

enum { MAX_LEVELS = 24 };

/* One word of a trial's "tile_m=128 tile_n=256". */
typedef struct param_text {
    char word[GT_WORD_SIZE], name[GT_WORD_SIZE];
    const char *value; /* within the word */
} param_text;

/* Moves past the next word, if there is one. */
bool param_next(const char **params, param_text *param);

/* A parameter and the values that were tried, rising. Of too many, the fastest are kept. */
typedef struct factor {
    char name[GT_WORD_SIZE];
    int64_t levels[MAX_LEVELS];
    int count;
    bool cut;
} factor;

/* The index of a trial's value, or -1. */
int factor_level(const factor *factor, const report_trial *trial);

/* Whether some parameter takes two values. */
bool factors_vary(const trial_group *group);

/* Picks the parameter that explains most of the variance in speed, and the one that explains most
 * of the rest; those named in `sets` go first. The trials are sorted by speed. Returns how many of
 * the two vary. */
int factors_choose(const trial_group *group, const char *const *sets, factor chosen[2]);

/* Whether a trial has each parameter of --set, at one of its values if it lists any. */
bool factors_allow(const char *const *sets, const report_trial *trial);

#endif
