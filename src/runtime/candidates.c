#include "runtime/candidates.h"

#include "base/sorted.h"

#include <math.h>

/* Every refinement costs a dozen estimates, so it goes to the leaders and to the sparse. */
enum { LEADERS = 3, MOST_REFINED = 24 };
static const double SPARSE = 0.67;
/* What a change must gain. A tuned value has a measurement behind it. */
static const double PRESET_GAIN = 1.015, TUNED_GAIN = 1.03;
/* So a tuned config that was changed must not win a near tie with one that was left as measured. */
static const double CHANGED_DOUBT = 1.01;

typedef struct refiner {
    gt_estimator *estimator;
    gt_config *config;
    int64_t best;
    double gain;
    const gt_hash *kernels; /* to keep, or NULL */
    bool is_quick;          /* it only looks for more groups, and gives up at the first miss */
} refiner;

/* Walks one way through a parameter's values, until they stop helping. */
static void walk(refiner *r, int index, int step)
{
    const gt_param *param = &r->config->template->params[index];
    gt_config other = *r->config;
    int at = gt_param_index(param, other.params[index]) + step;
    for (int misses = 0; at >= 0 && at < param->count && misses < 2 - r->is_quick; at += step) {
        other.params[index] = param->values[at];
        int64_t estimate = gt_estimator_try(r->estimator, &other);
        if (estimate >= 0 && (r->best < 0 || (double)estimate * r->gain < (double)r->best) &&
            (!r->kernels ||
             gt_hash_equal(*r->kernels, gt_kernels_hash(other.template, r->estimator->values)))) {
            *r->config = other;
            r->best = estimate;
            misses = 0;
        } else {
            misses += r->best >= 0;
        }
    }
}

static int64_t refine(refiner r)
{
    const gt_template *template = r.config->template;
    uint32_t useful =
        template->estimated_params & (r.is_quick ? template->spreading_params : UINT32_MAX);
    for (int i = 0; i < template->param_count; i++) {
        /* One that the estimate ignores can only help by making the config valid. */
        if (gt_param_is_in_source(template, i) || (r.best >= 0 && !(useful >> i & 1)))
            continue;
        int64_t start = r.config->params[i];
        walk(&r, i, 1);
        if (r.config->params[i] == start && (!r.is_quick || r.best < 0))
            walk(&r, i, -1);
    }
    return r.best;
}

int64_t gt_config_refine(gt_config *config, const gt_inputs *inputs)
{
    gt_estimator estimator = {.inputs = inputs};
    refine((refiner){&estimator, config, gt_estimator_try(&estimator, config), PRESET_GAIN, NULL,
                     false});
    return gt_config_estimate(config, inputs);
}

static void set_estimate(gt_candidate *c, int64_t estimate)
{
    c->choice.estimate = estimate;
    c->score = estimate < 0 ? INFINITY : (double)estimate;
}

bool gt_candidates_add(gt_candidates *list, gt_candidate added)
{
    gt_estimator *estimator = &list->estimator;
    set_estimate(&added, gt_estimator_try(estimator, &added.choice.config));
    bool is_valid = added.choice.estimate >= 0;
    if (!is_valid && added.choice.tuned)
        return false;
    added.busy = (double)estimator->groups / (double)estimator->inputs->device->id.compute_units;
    gt_candidate *place = list->all;
    if (list->count < GT_MAX_CANDIDATES) {
        list->all[list->count++] = added;
        return is_valid;
    }
    for (gt_candidate *c = list->all; c < list->all + list->count; c++)
        place = c->score > place->score ? c : place;
    if (added.score < place->score)
        *place = added;
    return is_valid;
}

static bool add_default(void *list, gt_config *config)
{
    return gt_candidates_add(list, (gt_candidate){.choice = {*config, GT_MATCH_DEFAULT}});
}

void gt_candidates_add_presets(gt_candidates *list, const gt_templates *templates)
{
    const gt_inputs *inputs = list->estimator.inputs;
    for (int i = 0; i < templates->count; i++)
        if (gt_template_applies(templates->all[i], inputs) == GT_OK)
            gt_config_offer_presets(templates->all[i], inputs, add_default, list);
}

static bool scores_lower(const void *a, const void *b)
{
    return (*(gt_candidate *const *)a)->score < (*(gt_candidate *const *)b)->score;
}

void gt_candidates_sort(gt_candidates *list)
{
    for (int i = 0; i < list->count; i++) {
        gt_candidate *added = &list->all[i];
        GT_INSERT_SORTED(list->order, i, list->count, &added, scores_lower);
    }
}

static void refine_candidate(gt_estimator *estimator, gt_candidate *c, bool is_quick)
{
    gt_hash kernels;
    if (c->keeps_kernel) {
        gt_estimator_try(estimator, &c->choice.config);
        kernels = gt_kernels_hash(c->choice.config.template, estimator->values);
    }
    set_estimate(c, refine((refiner){estimator, &c->choice.config, c->choice.estimate,
                                     c->choice.tuned ? TUNED_GAIN : PRESET_GAIN,
                                     c->keeps_kernel ? &kernels : NULL, is_quick}));
}

/* Refining can at most spread a candidate's work over the idle units, and a little more. One
 * that is not valid gets its chance where its template has no other. */
static bool may_win(const gt_candidates *list, int place, double best)
{
    const gt_candidate *c = list->order[place];
    if (c->choice.estimate >= 0)
        return place < LEADERS || (c->busy < SPARSE && c->score * c->busy < 1.25 * best);
    for (int i = 0; i < place; i++)
        if (list->order[i]->choice.config.template == c->choice.config.template &&
            list->order[i]->choice.estimate >= 0)
            return false;
    return true;
}

void gt_candidates_refine(gt_candidates *list)
{
    double best = INFINITY;
    int kept = 0, refined = 0, count = list->count;
    gt_candidates_sort(list);
    for (int i = 0; i < count; i++) {
        gt_candidate *c = list->order[i], before = *c;
        if (may_win(list, i, best) && (c->choice.estimate < 0 || refined++ < MOST_REFINED))
            refine_candidate(&list->estimator, c, i >= LEADERS);
        /* A tuned value may have won in spite of the estimate, so it stays in the running, and
         * counts as the nearer of the two. */
        if (c->choice.tuned && c->score < before.score && list->count < GT_MAX_CANDIDATES) {
            list->all[list->count++] = before;
            c->distance++;
            c->score *= CHANGED_DOUBT;
        }
        best = fmin(best, c->score);
    }
    for (int i = 0; i < list->count; i++)
        if (list->all[i].choice.estimate >= 0)
            list->all[kept++] = list->all[i];
    list->count = kept;
    gt_candidates_sort(list);
}
