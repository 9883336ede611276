/* The configs that may be tried for a problem, as spaces for the search: one for each template. */
#ifndef SPACE_H
#define SPACE_H

#include "base/text.h"
#include "runtime/select.h"
#include "search/search.h"

/* What --template and --set allow: for each template, the indices of each parameter's values. */
typedef struct restriction {
    const char *manifest; /* of a user's kernel, for messages; the caller sets it, or NULL */
    const gt_templates *templates;
    bool any;   /* whether anything is ruled out */
    bool named; /* whether templates were asked for by name */
    bool allowed[GT_MAX_TEMPLATES];
    search_space sizes[GT_MAX_TEMPLATES];
    uint8_t indices[GT_MAX_TEMPLATES][GT_MAX_PARAMS][GT_MAX_PARAM_VALUES];
    bool unbaked; /* no config may have its sizes baked in, whatever --set says */
} restriction;

/* A range's kernels run at any of its sizes. */
static inline restriction restriction_for(const restriction *given, gt_range range)
{
    restriction r = *given;
    r.unbaked = gt_is_range(range);
    return r;
}

/* Takes the parameter's name from a --set such as "tile_size=8,16", and returns its list. */
static inline const char *set_split(const char *set, char name[GT_WORD_SIZE])
{
    return gt_split_at(set, '=', name);
}

/* The list of the last --set for a parameter, which is the one that counts, or NULL. */
static inline const char *sets_list(const char *const *sets, const char *param)
{
    const char *last = NULL;
    for (char name[GT_WORD_SIZE]; *sets; sets++) {
        const char *list = set_split(*sets, name);
        last = gt_same_word(name, param) ? list : last;
    }
    return last;
}

/* A parameter with no list may have any value. */
static inline bool sets_admit(const char *const *sets, const char *param, int64_t value)
{
    const char *list = sets_list(sets, param);
    return !list || !*list || gt_list_has(list, value);
}

/* `names` holds names of templates, and `sets` such texts. Each ends with NULL. The templates must
 * outlive the restriction. */
gt_status restriction_init(restriction *restriction, const gt_templates *templates,
                           const char *const *names, const char *const *sets);

/* Whether --set admits the value of a parameter that has this index. */
bool restriction_allows(const restriction *restriction, const gt_template *template, int param,
                        int index);

/* What the library would choose, or else the best that the restriction allows. */
gt_status restriction_choose(const restriction *restriction, const gt_catalog *catalog,
                             const gt_problem *problem, gt_choice *choice);

enum { MAX_STARTS = 64 };

typedef struct space {
    const restriction *restriction;
    gt_inputs inputs;
    bool unbaked;
    int count;
    int numbers[GT_MAX_TEMPLATES]; /* of the templates, among all there are */
    search_space grids[GT_MAX_TEMPLATES];
    int64_t slowest; /* the worst estimate that is worth launching */
    int start_count;
    gt_config starts[MAX_STARTS]; /* the templates' presets, best estimate first */
} space;

/* Fails, with a reason, if it can find no valid config. The catalog must outlive the space. */
gt_status space_init(space *space, const restriction *restriction, const gt_problem *problem,
                     const gt_catalog *catalog);

/* The same for any kind of problem, and unless `only` is NULL for that one template. */
gt_status space_for_inputs(space *space, const restriction *restriction, const gt_inputs *inputs,
                           const gt_template *only);

gt_config space_config(const space *space, const search_point *point);

/* The point nearest to a config. False if its template is ruled out. */
bool space_point(const space *space, const gt_config *config, search_point *point);

bool space_holds(const space *space, const gt_config *config);

/* Whether a config with this estimate is valid, and within a share of `slowest`. */
bool space_would_launch(const space *space, int64_t estimate, double share);

/* As search_problem's estimate. */
double space_estimate(const space *space, const search_point *point);

/* A search in which no point is cheap, or NULL. The space must outlive it. */
search *space_search_new(space *space, const char *strategy, uint64_t seed);

/* What the library ran for a problem when it was first asked. It starts zeroed. */
typedef struct first_choice {
    gt_config config;
    bool is_exact;
} first_choice;

#endif
