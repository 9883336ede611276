#include "tuner/space.h"

#include "base/numbers.h"
#include "base/sorted.h"
#include "runtime/invariant.h"
#include "template/recipe.h"

#include <math.h>
#include <string.h>

/* A config estimated this much slower than the best is not launched: it would eat the budget. */
enum { MAX_SLOWDOWN = 4, NAMED_SLOWDOWN = 100, ALWAYS_NS = 20000, NAMED_ALWAYS_NS = 1000000000 };

_Static_assert((int)GT_MAX_TEMPLATES <= (int)SEARCH_MAX_SPACES, "each template is a space");
_Static_assert((int)GT_MAX_PARAMS <= (int)SEARCH_MAX_DIMENSIONS, "each parameter is a dimension");

/* Each value must suit some template that has the parameter. */
static gt_status check_values(const restriction *r, const char *name, const char *list)
{
    char word[GT_WORD_SIZE];
    if (!gt_next_word(&list, word))
        return GT_INVALID("--set takes a name and values, such as tile_size=8,16");
    do {
        gt_status status = GT_INVALID("no template to be tried has a parameter %s; see %s", name,
                                      r->manifest ? r->manifest : "`gemm-tune show --params`");
        for (int i = 0; i < r->templates->count && status != GT_OK; i++) {
            int param = r->allowed[i] ? gt_param_find(r->templates->all[i], name) : -1;
            int64_t value;
            if (param >= 0)
                status = gt_param_parse(r->templates->all[i], param, word, &value);
        }
        GT_TRY(status);
    } while (gt_next_word(&list, word));
    return GT_OK;
}

/* The first of the sets, or the one that takes its place. */
static gt_status apply_set(restriction *r, const char *const *sets)
{
    char name[GT_WORD_SIZE];
    set_split(*sets, name);
    GT_TRY(check_values(r, name, sets_list(sets, name)));
    for (int i = 0; i < r->templates->count; i++) {
        const gt_template *template = r->templates->all[i];
        int param = gt_param_find(template, name), kept = 0;
        for (int j = 0; param >= 0 && j < template->params[param].count; j++)
            if (sets_admit(sets, name, template->params[param].values[j]))
                r->indices[i][param][kept++] = (uint8_t)j;
        if (param >= 0) {
            r->sizes[i].sizes[param] = kept;
            r->allowed[i] = r->allowed[i] && kept;
        }
    }
    return GT_OK;
}

gt_status restriction_init(restriction *r, const gt_templates *templates, const char *const *names,
                           const char *const *sets)
{
    r->templates = templates;
    r->named = *names;
    r->any = *names || *sets;
    for (int i = 0; i < templates->count; i++) {
        const gt_template *template = templates->all[i];
        r->allowed[i] = !*names;
        r->sizes[i].dimensions = template->param_count;
        for (int param = 0; param < template->param_count; param++) {
            r->sizes[i].sizes[param] = template->params[param].count;
            for (int j = 0; j < template->params[param].count; j++)
                r->indices[i][param][j] = (uint8_t)j;
        }
    }
    for (; *names; names++) {
        const gt_template *template = gt_templates_find(templates, *names);
        if (!template)
            return GT_INVALID_ARGUMENT;
        r->allowed[gt_templates_index(templates, template)] = true;
    }
    for (; *sets; sets++)
        GT_TRY(apply_set(r, sets));
    return GT_OK;
}

bool restriction_allows(const restriction *r, const gt_template *template, int param, int index)
{
    int number = gt_templates_index(r->templates, template);
    return memchr(r->indices[number][param], index, (size_t)r->sizes[number].sizes[param]);
}

/* Whether the space leaves this parameter no value but GT_UNBAKED. */
static bool is_held_unbaked(const space *s, const gt_template *template, int param)
{
    return s->unbaked && param == gt_bake_param(template);
}

static int64_t value_at(const space *s, int which, int param, int at)
{
    int template = s->numbers[which];
    if (is_held_unbaked(s, s->restriction->templates->all[template], param))
        return GT_UNBAKED;
    return s->restriction->templates->all[template]
        ->params[param]
        .values[s->restriction->indices[template][param][at]];
}

gt_config space_config(const space *s, const search_point *point)
{
    gt_config config = {.template = s->restriction->templates->all[s->numbers[point->space]]};
    for (int i = 0; i < config.template->param_count; i++)
        config.params[i] = value_at(s, point->space, i, point->at[i]);
    return config;
}

bool space_point(const space *s, const gt_config *config, search_point *point)
{
    int which = 0;
    while (which < s->count &&
           s->restriction->templates->all[s->numbers[which]] != config->template)
        which++;
    if (which == s->count)
        return false;
    *point = (search_point){.space = (uint16_t)which};
    for (int i = 0; i < config->template->param_count; i++) {
        double nearest = INFINITY;
        for (int at = 0; at < s->grids[which].sizes[i]; at++) {
            double distance = fabs((double)value_at(s, which, i, at) - (double)config->params[i]);
            point->at[i] = distance < nearest ? (uint16_t)at : point->at[i];
            nearest = fmin(nearest, distance);
        }
    }
    return true;
}

/* Without a template if this one is ruled out. */
static gt_config nearest_config(const space *s, const gt_config *config)
{
    search_point point;
    return space_point(s, config, &point) ? space_config(s, &point) : (gt_config){0};
}

bool space_holds(const space *s, const gt_config *config)
{
    gt_config nearest = nearest_config(s, config);
    return nearest.template && gt_config_equal(&nearest, config);
}

bool space_would_launch(const space *s, int64_t estimate, double share)
{
    return estimate == GT_NO_ESTIMATE ||
           (estimate >= 0 && (double)estimate <= share * (double)s->slowest);
}

double space_estimate(const space *s, const search_point *point)
{
    gt_config config = space_config(s, point);
    int64_t estimate = gt_config_estimate(&config, &s->inputs);
    return space_would_launch(s, estimate, 1) ? gt_estimate_seconds(estimate, 0) : -1;
}

typedef struct start {
    gt_config config;
    int64_t estimate;
} start;

static bool is_estimated_faster(const void *a, const void *b)
{
    return ((const start *)a)->estimate < ((const start *)b)->estimate;
}

/* Whether the nearest config of the space is valid. Past MAX_STARTS, the slowest makes room. */
static bool add_start(space *s, start *starts, const gt_config *wanted)
{
    start added = {.config = nearest_config(s, wanted)};
    if (!added.config.template)
        return false;
    for (int i = 0; i < s->start_count; i++)
        if (gt_config_equal(&starts[i].config, &added.config))
            return true;
    added.estimate = gt_config_estimate(&added.config, &s->inputs);
    if (added.estimate < 0)
        return false;
    s->start_count =
        GT_INSERT_SORTED(starts, s->start_count, MAX_STARTS, &added, is_estimated_faster);
    return true;
}

typedef struct gathering {
    space *space;
    start *starts;
} gathering;

static bool add_preset(void *user, gt_config *config)
{
    const gathering *g = user;
    gt_config_refine(config, &g->space->inputs);
    return add_start(g->space, g->starts, config);
}

static double estimate_of(void *user, const search_point *point)
{
    return space_estimate(user, point);
}

search *space_search_new(space *s, const char *strategy, uint64_t seed)
{
    search_problem problem = {s->grids, s->count, estimate_of, .user = s};
    return search_new(&problem, gt_find_word(search_strategies, strategy), seed);
}

/* Where --set rules out every preset, any valid config will do. */
static void add_any(space *s, start *starts)
{
    search_point point;
    search *any = space_search_new(s, "random", 0);
    if (any && search_next(any, &point)) {
        gt_config config = space_config(s, &point);
        add_start(s, starts, &config);
    }
    search_free(any);
}

static gt_status make_space(space *s, const restriction *r, const gt_inputs *inputs,
                            const gt_template *only, bool unbaked)
{
    start starts[MAX_STARTS] = {0};
    char reason[GT_MESSAGE_SIZE] = "";
    *s = (space){.restriction = r, .inputs = *inputs, .unbaked = unbaked, .slowest = INT64_MAX};
    for (int i = 0; i < r->templates->count; i++) {
        const gt_template *template = r->templates->all[i];
        bool allowed = r->allowed[i] && (!only || template == only);
        if (allowed && gt_template_applies(template, &s->inputs) == GT_OK) {
            s->numbers[s->count] = i;
            s->grids[s->count] = r->sizes[i];
            for (int param = 0; param < template->param_count; param++)
                if (is_held_unbaked(s, template, param))
                    s->grids[s->count].sizes[param] = 1;
            s->count++;
            gt_config_offer_presets(template, &s->inputs, add_preset, &(gathering){s, starts});
        }
        if (allowed && !s->start_count)
            snprintf(reason, sizeof reason, "%s", gt_last_message());
    }
    if (!s->start_count)
        add_any(s, starts);
    if (!s->start_count)
        return GT_FAIL(GT_UNSUPPORTED, "%s", reason);
    for (int i = 0; i < s->start_count; i++)
        s->starts[i] = starts[i].config;
    /* Whoever names templates wants to see them run, slow or not. */
    if (starts->estimate < INT64_MAX / NAMED_SLOWDOWN)
        s->slowest = r->named ? gt_max(starts->estimate * NAMED_SLOWDOWN, NAMED_ALWAYS_NS)
                              : gt_max(starts->estimate * MAX_SLOWDOWN, ALWAYS_NS);
    return GT_OK;
}

gt_status space_for_inputs(space *s, const restriction *r, const gt_inputs *inputs,
                           const gt_template *only)
{
    return make_space(s, r, inputs, only, false);
}

gt_status space_init(space *s, const restriction *r, const gt_problem *problem,
                     const gt_catalog *catalog)
{
    const gt_device_info *device = &catalog->device;
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_inputs inputs;
    gt_gemm_inputs(problem, device, &inputs);
    const gt_template *only =
        problem->invariant && !r->any ? gt_invariant_template(catalog, problem) : NULL;
    if (make_space(s, r, &inputs, only, r->unbaked || !gt_may_be_baked(problem)) == GT_OK)
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "no allowed config can run %s on %s: %s",
                   gt_problem_text(problem, text), device->id.name, gt_last_message());
}

gt_status restriction_choose(const restriction *r, const gt_catalog *catalog,
                             const gt_problem *problem, gt_choice *choice)
{
    gt_choices choices;
    space allowed;
    GT_TRY(gt_select(catalog, problem, SIZE_MAX, &choices));
    *choice = choices.all[0];
    if (!r->any)
        return GT_OK;
    GT_TRY(space_init(&allowed, r, problem, catalog));
    /* Later untuned choices are only fallbacks, and the space's own starts are better. */
    for (int i = 0; i < choices.count && (i == 0 || choices.all[i].tuned); i++) {
        *choice = choices.all[i];
        if (space_holds(&allowed, &choice->config))
            return GT_OK;
    }
    *choice = (gt_choice){allowed.starts[0], GT_MATCH_DEFAULT,
                          gt_config_estimate(&allowed.starts[0], &allowed.inputs), NULL, false};
    return GT_OK;
}
