/* Every preset and the tuned configs of the nearest problems are weighed by their estimates at this
 * very problem. Trials then have their say: where the estimates rate a candidate above the winner
 * of a nearby problem at that problem, they are known to flatter it, and it is marked down as much.
 */
#include "runtime/candidates.h"

#include "base/numbers.h"
#include "base/sorted.h"
#include "runtime/invariant.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_BORROWED = 32, WITNESSES = 2, FALLBACKS_AROUND = 64 };

/* Distances are in doublings. A trial counts in full up to NEAR, and not at all from FAR. */
static const double NEAR = 2, FAR = 5, SIBLING_DISTANCE = 1;
/* The most that an estimate is taken to be out by. Those for NVIDIA's GPUs are the closest. */
static const double MAX_ERROR_NVIDIA = 1.1, MAX_ERROR = 1.5;
/* A config that won nearby is preferred to one that is expected to be this little faster. */
static const double WINNERS_LEAD = 0.03;

/* An entry near the problem, and the estimates at its own problem. */
typedef struct witness {
    gt_inputs inputs;
    gt_estimator estimator;
    double winner, weight;
} witness;

/* Too large for the small stacks that some applications give their threads. */
typedef struct selection {
    const gt_catalog *catalog;
    const gt_problem *problem;
    gt_candidates candidates;
    witness witnesses[WITNESSES];
    int witness_count;
} selection;

/* ---- Entries near a problem ---- */

static bool is_exact(const gt_tuned *tuned, const gt_problem *problem)
{
    return gt_problem_compare(&tuned->problem, problem) == 0;
}

gt_ranged gt_range_offer(const gt_tuned *tuned, const gt_problem *problem, gt_origin *serving)
{
    if (tuned->outdated || tuned->from.sibling || tuned->from.origin > *serving ||
        !gt_range_contains(tuned->range, &tuned->problem, problem))
        return GT_RANGE_IS_APART;
    gt_origin before = *serving;
    *serving = tuned->from.origin;
    return *serving < before ? GT_RANGE_REPLACES : GT_RANGE_JOINS;
}

static bool comes_before(const void *a, const void *b)
{
    return gt_is_nearer(a, b);
}

/* Keeps the `most` nearest in order. With `distinct`, only the nearest entry of each config. */
static void rank(gt_neighbour *list, int *count, int most, gt_neighbour added, bool distinct)
{
    if (*count == most && !comes_before(&added, &list[most - 1]))
        return;
    int at = distinct ? 0 : *count;
    while (at < *count && !gt_config_equal(&list[at].tuned->config, &added.tuned->config))
        at++;
    if (at < *count && !comes_before(&added, &list[at]))
        return;
    /* It takes the place of its config's farther entry, if there is one. */
    *count = (int)gt_max(*count, GT_INSERT_SORTED(list, at, most, &added, comes_before));
}

/* An entry for the very problem is nearer than any other. */
static gt_neighbour neighbour_of(const gt_tuned *tuned, const gt_problem *problem)
{
    double distance = gt_problem_distance(&tuned->problem, problem);
    if (distance == 0 && !is_exact(tuned, problem))
        distance = 1e-9;
    return (gt_neighbour){tuned, distance + tuned->from.sibling * SIBLING_DISTANCE};
}

static bool is_within_reach(gt_neighbour n)
{
    return n.distance <= FAR + SIBLING_DISTANCE * n.tuned->from.sibling;
}

int gt_select_neighbours(const gt_catalog *catalog, const gt_problem *problem,
                         const gt_tuned *neighbours[GT_MAX_NEIGHBOURS])
{
    gt_neighbour nearest[GT_MAX_NEIGHBOURS];
    int count = 0;
    for (int i = 0; i < catalog->count; i++) {
        gt_neighbour n = neighbour_of(&catalog->tuned[i], problem);
        if (is_within_reach(n))
            rank(nearest, &count, GT_MAX_NEIGHBOURS, n, false);
    }
    for (int i = 0; i < count; i++)
        neighbours[i] = nearest[i].tuned;
    return count;
}

/* What the catalog knows about one problem. */
typedef struct surroundings {
    gt_neighbour borrowed[MAX_BORROWED], ranged[MAX_BORROWED], witnesses[WITNESSES];
    int borrowed_count, ranged_count, witness_count;
    gt_origin of_ranges;
} surroundings;

static void consider_range(surroundings *s, gt_neighbour n, const gt_problem *problem)
{
    gt_ranged ranged = gt_range_offer(n.tuned, problem, &s->of_ranges);
    if (ranged == GT_RANGE_REPLACES)
        s->ranged_count = 0;
    if (ranged != GT_RANGE_IS_APART)
        rank(s->ranged, &s->ranged_count, MAX_BORROWED, n, true);
}

static void consider(surroundings *s, gt_neighbour n, const gt_problem *problem)
{
    if (is_within_reach(n))
        rank(s->borrowed, &s->borrowed_count, MAX_BORROWED, n, n.distance > 0);
    if (!n.tuned->outdated && n.distance < FAR)
        rank(s->witnesses, &s->witness_count, WITNESSES, n, false);
    consider_range(s, n, problem);
}

static bool is_borrowable(gt_neighbour n)
{
    return n.distance > 0 && !isinf(n.distance);
}

/* Of the entries from `first` to `end`, only those whose range holds the problem. */
static void survey_ranges(const gt_catalog *catalog, const gt_problem *problem, int first, int end,
                          surroundings *s)
{
    for (int i = 0; i < catalog->in_range_count && catalog->in_ranges[i] < end; i++) {
        const gt_tuned *tuned = &catalog->tuned[catalog->in_ranges[i]];
        if (catalog->in_ranges[i] < first ||
            !gt_range_contains(tuned->range, &tuned->problem, problem))
            continue;
        gt_neighbour n = neighbour_of(tuned, problem);
        if (is_borrowable(n))
            consider_range(s, n, problem);
    }
}

/* A problem with an entry of its own needs others only as fallbacks, and those that stand near that
 * entry will do. The same goes for a sibling's entry on a device with none of its own. So its
 * selection stays quick in a large profile. A range that holds it counts wherever it stands. */
static void survey(const gt_catalog *catalog, const gt_problem *problem, surroundings *s)
{
    int first = 0, end = catalog->count;
    s->borrowed_count = s->ranged_count = s->witness_count = 0;
    s->of_ranges = GT_LAST_ORIGIN;
    for (int nth = 0, own; catalog->count && (own = gt_catalog_find(catalog, problem, nth)) >= 0;
         nth++) {
        if (!catalog->tuned[own].from.sibling)
            consider(s, (gt_neighbour){&catalog->tuned[own], 0}, problem);
        else if (catalog->has_own)
            continue;
        first = (int)gt_max(own - FALLBACKS_AROUND, 0);
        end = (int)gt_min(own + FALLBACKS_AROUND, catalog->count);
    }
    survey_ranges(catalog, problem, 0, first, s);
    for (int i = first; i < end; i++) {
        gt_neighbour n = neighbour_of(&catalog->tuned[i], problem);
        if (is_borrowable(n))
            consider(s, n, problem);
    }
    survey_ranges(catalog, problem, end, catalog->count, s);
}

/* ---- Weighing ---- */

static double closeness(double distance)
{
    return fmin(fmax((FAR - distance) / (FAR - NEAR), 0), 1);
}

static void call_witnesses(selection *s, const surroundings *near)
{
    double total = 0;
    s->witness_count = 0;
    for (const gt_neighbour *n = near->witnesses; n < near->witnesses + near->witness_count; n++) {
        witness *w = &s->witnesses[s->witness_count];
        gt_gemm_inputs(&n->tuned->problem, &s->catalog->device, &w->inputs);
        gt_estimator_start(&w->estimator, &w->inputs);
        w->winner = (double)gt_estimator_try(&w->estimator, &n->tuned->config);
        if (w->winner < 0)
            continue;
        /* The nearer of two counts for far more. */
        double share = 1 / pow(n->distance + 0.05, 2);
        w->weight = share * closeness(n->distance);
        total += share;
        s->witness_count++;
    }
    for (int i = 0; i < s->witness_count; i++)
        s->witnesses[i].weight /= total;
}

static double flattery(selection *s, const gt_config *config)
{
    double ratio = 1, most = s->catalog->device.sm ? MAX_ERROR_NVIDIA : MAX_ERROR;
    for (witness *w = s->witnesses; w < s->witnesses + s->witness_count; w++) {
        double estimate = (double)gt_estimator_try(&w->estimator, config);
        if (estimate > 0 && estimate < w->winner)
            ratio *= pow(fmin(w->winner / estimate, most), w->weight);
    }
    return ratio;
}

static void weigh(selection *s)
{
    gt_candidates *list = &s->candidates;
    gt_candidates_refine(list);
    double best = INFINITY, fastest = list->count ? list->order[0]->score : 0;
    for (int i = 0; i < list->count; i++) {
        gt_candidate *c = list->order[i];
        const gt_tuned *tuned = c->choice.tuned;
        /* A template without an estimate has only its wins to go by. */
        if (tuned && c->choice.estimate == GT_NO_ESTIMATE)
            c->score = fastest;
        if (tuned)
            c->score *= 1 - (tuned->outdated ? 0.001 : WINNERS_LEAD) / (1 + c->distance);
        /* Marking down cannot help one that is behind already. */
        if (c->score < best)
            c->score *= flattery(s, &c->choice.config);
        best = fmin(best, c->score);
    }
    gt_candidates_sort(list);
}

/* ---- Choices ---- */

static bool has_default_of(const gt_choices *choices, const gt_template *template)
{
    for (int i = 0; i < choices->count; i++)
        if (!choices->all[i].tuned && choices->all[i].config.template == template)
            return true;
    return false;
}

/* Appends the best default of each template, and the borrowed configs that are good enough to fall
 * back on: an export may hold no other fast kernel. */
static void choose(const gt_candidates *list, gt_choices *choices)
{
    int borrowed = 0;
    for (int i = 0; i < choices->count; i++)
        borrowed += choices->all[i].tuned != NULL;
    for (int i = 0; i < list->count; i++) {
        gt_choice choice = list->order[i]->choice;
        bool is_wanted = choice.tuned
                             ? borrowed < GT_MAX_NEIGHBOURS &&
                                   list->order[i]->score <= MAX_ERROR * list->order[0]->score
                             : !has_default_of(choices, choice.config.template);
        if (is_wanted && gt_config_estimate(&choice.config, list->estimator.inputs) >= 0) {
            choices->all[choices->count++] = choice;
            borrowed += choice.tuned != NULL;
        }
    }
}

static void choose_exact(const selection *s, const gt_inputs *inputs, const surroundings *near,
                         gt_choices *choices)
{
    for (int i = 0; i < near->borrowed_count && i < GT_MAX_NEIGHBOURS; i++) {
        const gt_tuned *tuned = near->borrowed[i].tuned;
        if (near->borrowed[i].distance > 0)
            break;
        gt_origin serving = near->of_ranges;
        gt_choice choice = {tuned->config, GT_MATCH_EXACT,
                            gt_config_estimate(&tuned->config, inputs), tuned,
                            gt_range_offer(tuned, s->problem, &serving) != GT_RANGE_IS_APART};
        if (choice.estimate >= 0)
            choices->all[choices->count++] = choice;
        else
            gt_pass_over_entry(&(gt_reasons){.log = &s->catalog->log, .path = tuned->from.path},
                               tuned->line, gt_last_message());
    }
}

static void borrow(selection *s, const gt_neighbour *entries, int count, bool of_range)
{
    for (const gt_neighbour *n = entries; n < entries + count; n++) {
        gt_match match = n->tuned->from.sibling ? GT_MATCH_SIBLING : GT_MATCH_NEAREST;
        gt_choice lent =
            gt_choice_lend((gt_choice){n->tuned->config, match, 0, n->tuned, of_range});
        gt_candidate added = {.choice = lent, .distance = n->distance, .keeps_kernel = of_range};
        if (n->distance > 0)
            gt_candidates_add(&s->candidates, added);
    }
}

static void select_among(selection *s, const gt_inputs *inputs, gt_choices *choices)
{
    surroundings near;
    survey(s->catalog, s->problem, &near);
    call_witnesses(s, &near);
    choices->count = 0;
    choose_exact(s, inputs, &near, choices);

    /* A range was tuned so that a few kernels serve all of it. Others are only fallbacks there. */
    gt_candidates_start(&s->candidates, inputs);
    borrow(s, near.ranged, near.ranged_count, true);
    weigh(s);
    choose(&s->candidates, choices);

    gt_candidates_start(&s->candidates, inputs);
    if (!near.ranged_count || !choices->count)
        borrow(s, near.borrowed, near.borrowed_count, false);
    gt_candidates_add_presets(&s->candidates, &s->catalog->templates);
    weigh(s);
    choose(&s->candidates, choices);
}

gt_status gt_select_general(const gt_catalog *catalog, const gt_inputs *inputs, gt_choices *choices)
{
    const char *name = inputs->features ? GT_SERVING_TEMPLATE : GT_GENERAL_TEMPLATE;
    const gt_template *general = gt_templates_find(&catalog->templates, name);
    choices->count = 1;
    choices->all[0] = (gt_choice){.match = GT_MATCH_DEFAULT};
    if (general && gt_config_from_preset(general, NULL, inputs, &choices->all[0].config))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "the template %s has no default config", name);
}

gt_status gt_check_dtype(const gt_problem *problem, const gt_device_info *device)
{
    if (device->doubles || !gt_dtype_is_double(problem->dtype))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "%s has no doubles, which %s needs", device->id.name,
                   gt_dtype_names[problem->dtype]);
}

gt_status gt_select_freely(const gt_catalog *catalog, const gt_problem *problem,
                           const gt_inputs *inputs, gt_choices *choices)
{
    selection *s = malloc(sizeof *s);
    if (!s)
        return GT_NO_MEMORY;
    s->catalog = catalog;
    s->problem = problem;
    select_among(s, inputs, choices);
    free(s);
    return GT_OK;
}

gt_status gt_select(const gt_catalog *catalog, const gt_problem *given, size_t max_workspace,
                    gt_choices *choices)
{
    gt_problem problem = gt_problem_in_place(given);
    GT_TRY(gt_check_dtype(&problem, &catalog->device));
    gt_inputs inputs;
    gt_gemm_inputs(&problem, &catalog->device, &inputs);
    gt_inputs_limit(&inputs, max_workspace);
    if (!gt_problem_multiplies(&problem))
        return gt_select_general(catalog, &inputs, choices);
    if (problem.invariant)
        return gt_select_invariant(catalog, &problem, &inputs, choices);
    GT_TRY(gt_select_freely(catalog, &problem, &inputs, choices));
    if (choices->count)
        return GT_OK;
    /* The fallback's reason is the one to give. */
    GT_TRY(gt_select_general(catalog, &inputs, choices));
    if (gt_config_estimate(&choices->all[0].config, &inputs) >= 0)
        return GT_OK;
    choices->count = 0;
    return GT_FAIL(GT_UNSUPPORTED, "no template can run this problem on %s: %s",
                   catalog->device.id.name, gt_last_message());
}

gt_status gt_select_untuned(const gt_catalog *catalog, const gt_problem *problem,
                            gt_choices *choices)
{
    gt_catalog bare = {.device = catalog->device, .templates = catalog->templates};
    return gt_select(&bare, problem, SIZE_MAX, choices);
}

gt_status gt_select_scaling(const gt_catalog *catalog, gt_problem *problem,
                            const gt_config *product, gt_choices *choices)
{
    gt_config own = *product;
    *problem = gt_problem_without_product(problem);
    GT_TRY(gt_select(catalog, problem, 0, choices));
    /* A template that serves for both needs no second kernel. */
    if (choices->all[0].config.template == own.template) {
        gt_config_unbake(&own);
        choices->all[0].config = own;
    }
    return GT_OK;
}

gt_status gt_visit_runs(const gt_catalog *catalog, const gt_problem *problem,
                        const gt_config *config, gt_run_visitor *visit, void *user)
{
    gt_problem scaling = *problem;
    gt_choices choices;
    GT_TRY(visit(user, problem, config));
    GT_TRY(gt_select_scaling(catalog, &scaling, config, &choices));
    return visit(user, &scaling, &choices.all[0].config);
}

const char *gt_match_name(gt_match match)
{
    static const char *const names[] = {"exact", "nearest", "sibling", "default"};
    return (unsigned)match < GT_COUNT(names) ? names[match] : "unknown match";
}

const char *gt_choice_reason(const gt_choice *choice, char text[GT_MESSAGE_SIZE])
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    const gt_tuned *tuned = choice->tuned;
    if (!tuned)
        snprintf(text, GT_MESSAGE_SIZE,
                 "the best estimate, since no tuned entry suits the problem");
    else
        snprintf(text, GT_MESSAGE_SIZE, "tuned for %s on %s (%s:%d)",
                 choice->match == GT_MATCH_EXACT ? "this problem"
                                                 : gt_problem_text(&tuned->problem, problem),
                 tuned->from.sibling ? "a sibling device" : "this device", tuned->from.path,
                 tuned->line);
    return text;
}
