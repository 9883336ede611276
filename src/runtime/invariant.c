#include "runtime/invariant.h"

#include "base/numbers.h"
#include "runtime/candidates.h"

#include <limits.h>
#include <stdlib.h>

enum { USUAL_M = 1024 };

/* The problem at another m, with nothing left of how its operands lie. */
static gt_problem resized(const gt_problem *problem, int64_t m, int64_t align)
{
    gt_problem p = gt_problem_in_place(problem);
    p.m = m;
    p.align = align;
    gt_scales_lay_out(&p, GT_SCALE_A, 0);
    gt_scales_lay_out(&p, GT_SCALE_B, 0);
    GT_FOR_OPERANDS (operand)
        gt_operand_lay_out(&p, operand, GT_DEFAULT, GT_DEFAULT);
    gt_problem_normalize(&p, &p);
    return p;
}

static int64_t estimate_at(const gt_catalog *catalog, const gt_problem *problem, int64_t m,
                           int64_t align, const gt_config *config)
{
    gt_problem p = resized(problem, m, align);
    gt_inputs inputs;
    gt_gemm_inputs(&p, &catalog->device, &inputs);
    return gt_config_estimate(config, &inputs);
}

static bool suits_every_m(const gt_catalog *catalog, const gt_problem *problem, gt_config config)
{
    static const int64_t sizes[] = {1, 2, 19, 300, 4097, 1 << 20};
    for (int i = 0; i < GT_COUNT(sizes); i++)
        if (estimate_at(catalog, problem, sizes[i], GT_FULL_ALIGN, &config) < 0)
            return false;
    return estimate_at(catalog, problem, USUAL_M + 1, 1, &config) >= 0;
}

/* Whether the config's bits can be had at every m. */
static bool can_set_the_bits(const gt_catalog *catalog, const gt_problem *problem,
                             const gt_config *config)
{
    return gt_has_one_order(config->template) || suits_every_m(catalog, problem, *config);
}

/* The template with the best estimate at a usual m, or NULL. */
static gt_status find_untuned_template(const gt_catalog *catalog, const gt_problem *problem,
                                       const gt_template **template)
{
    gt_problem usual = resized(problem, USUAL_M, GT_FULL_ALIGN);
    gt_inputs inputs;
    gt_candidates *list = malloc(sizeof *list);
    if (!list)
        return GT_NO_MEMORY;
    gt_gemm_inputs(&usual, &catalog->device, &inputs);
    gt_candidates_start(list, &inputs);
    gt_candidates_add_presets(list, &catalog->templates);
    gt_candidates_sort(list);
    const gt_template *best = NULL;
    for (int i = 0; i < list->count && !best; i++)
        if (gt_config_estimate(&list->order[i]->choice.config, &inputs) >= 0)
            best = list->order[i]->choice.config.template;
    free(list);
    *template = best;
    return GT_OK;
}

gt_status gt_check_invariant(const gt_catalog *catalog, const gt_problem *problem,
                             const gt_config *config)
{
    if (can_set_the_bits(catalog, problem, config))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "an invariant problem's config must suit every m, and %s",
                   gt_last_message());
}

/* Within an origin, the largest m sets the bits. */
static bool is_preferred(const gt_tuned *a, const gt_tuned *b)
{
    return a->from.origin == b->from.origin && a->problem.m != b->problem.m
               ? a->problem.m > b->problem.m
               : gt_provenance_comes_before(&a->from, &b->from);
}

/* Of the entries that were tuned for it as invariant, the one that sets the bits. */
static const gt_tuned *find_tuned(const gt_catalog *catalog, const gt_problem *problem)
{
    gt_problem wanted = resized(problem, USUAL_M, GT_FULL_ALIGN);
    const gt_tuned *best = NULL;
    for (const gt_tuned *t = catalog->tuned; t < catalog->tuned + catalog->count; t++) {
        if (!t->problem.invariant || t->from.sibling || t->problem.n != wanted.n ||
            (best && !is_preferred(t, best)))
            continue;
        gt_problem other = resized(&t->problem, USUAL_M, GT_FULL_ALIGN);
        if (gt_problem_compare(&other, &wanted) == 0 &&
            can_set_the_bits(catalog, problem, &t->config))
            best = t;
    }
    return best;
}

static gt_choice choice_of(const gt_tuned *tuned, const gt_problem *problem)
{
    gt_choice own = {.config = tuned->config, .match = GT_MATCH_EXACT, .tuned = tuned};
    return gt_problem_compare(&tuned->problem, problem) == 0 ? own : gt_choice_lend(own);
}

/* The template that sets the bits, if it sums in one order. Otherwise NULL. */
static gt_status template_under(const gt_tuned *tuned, const gt_catalog *catalog,
                                const gt_problem *problem, const gt_template **template)
{
    *template = tuned ? tuned->config.template : NULL;
    if (!tuned)
        GT_TRY(find_untuned_template(catalog, problem, template));
    *template = *template && gt_has_one_order(*template) ? *template : NULL;
    return GT_OK;
}

const gt_template *gt_invariant_template(const gt_catalog *catalog, const gt_problem *problem)
{
    const gt_tuned *tuned = find_tuned(catalog, problem);
    gt_tuned winner = {.problem = *problem,
                       .from = {.origin = catalog->of_winners, .request = INT_MAX}};
    bool prevails = tuned && is_preferred(tuned, &winner);
    const gt_template *template;
    template_under(prevails ? tuned : NULL, catalog, problem, &template);
    return template;
}

/* What is chosen for many rows often cannot run few, so the choices for few compete too. */
static gt_status find_untuned(const gt_catalog *catalog, const gt_problem *problem,
                              gt_choices *scratch, gt_choice *best)
{
    for (int64_t m = USUAL_M; m; m /= 32) {
        gt_problem p = resized(problem, m, GT_FULL_ALIGN);
        gt_inputs inputs;
        gt_gemm_inputs(&p, &catalog->device, &inputs);
        GT_TRY(gt_select_freely(catalog, &p, &inputs, scratch));
        for (gt_choice *c = scratch->all; c < scratch->all + scratch->count; c++) {
            *c = gt_choice_lend(*c);
            if (!suits_every_m(catalog, problem, c->config))
                continue;
            c->estimate = estimate_at(catalog, problem, USUAL_M, GT_FULL_ALIGN, &c->config);
            if (!best->config.template || c->estimate < best->estimate)
                *best = *c;
        }
    }
    return best->config.template
               ? GT_OK
               : GT_FAIL(GT_UNSUPPORTED, "no one config can run this problem at every m");
}

static gt_status select_within(const gt_catalog *catalog, const gt_problem *problem,
                               gt_inputs inputs, const gt_template *template, gt_choices *choices)
{
    int kept = 0;
    inputs.features |= GT_ONE_ORDER_FEATURE;
    GT_TRY(gt_select_freely(catalog, problem, &inputs, choices));
    for (int i = 0; i < choices->count; i++)
        if (choices->all[i].config.template == template)
            choices->all[kept++] = choices->all[i];
    choices->count = kept;
    return kept ? GT_OK
                : GT_FAIL(GT_UNSUPPORTED, "%s keeps this problem invariant, and has no config here",
                          template->name);
}

gt_status gt_select_invariant(const gt_catalog *catalog, const gt_problem *problem,
                              const gt_inputs *inputs, gt_choices *choices)
{
    const gt_tuned *tuned = find_tuned(catalog, problem);
    const gt_template *template;
    GT_TRY(template_under(tuned, catalog, problem, &template));
    gt_choice choice = tuned ? choice_of(tuned, problem) : (gt_choice){0};
    if (template)
        return select_within(catalog, problem, *inputs, template, choices);
    if (!tuned)
        GT_TRY(find_untuned(catalog, problem, choices, &choice));
    choice.estimate = gt_config_estimate(&choice.config, inputs);
    if (choice.estimate < 0)
        return GT_FAIL(GT_UNSUPPORTED,
                       "the config that keeps this problem invariant fails here: %s",
                       gt_last_message());
    choices->all[0] = choice;
    choices->count = 1;
    return GT_OK;
}
