#include "check/self_test.h"

#include "base/numbers.h"
#include "check/deal.h"
#include "check/exact.h"
#include "check/form.h"

#include <stdlib.h>

enum { OWN = -1, MOST_OWN_K = 16384, MOST_WIDE_BATCH = 1 << 17 };

enum {
    DENSE = 1 << 0,
    UNALIGNED = 1 << 1,
    ALIGNED = 1 << 2,
    SHARED_A = 1 << 3,
    SHARED_B = 1 << 4,
    CANCELLING = 1 << 5,
    SCALES_A_ACROSS = 1 << 6,
    SCALES_B_ACROSS = 1 << 7,
};

/* A problem to come as close to as the kernels allow. Its transposes, epilogue and scalars go by
 * its place in the list. OWN is the remainder of the planned problem's m or n, or its k. */
typedef struct wish {
    int64_t m, n, k, batch;
    unsigned traits;
    gt_spread spread;
    int experts; /* if the problem has any; or 0 for a few */
    gt_routing routing;
} wish;

/* Each size comes as an odd multiple of every small power of two, since fast paths go by those. */
static const wish small_cases[] = {
    {37, 45, 71, .batch = 1},
    {18, 34, 22, 3, .traits = UNALIGNED | CANCELLING},
    {OWN, OWN, 100, 2, .traits = SHARED_A | CANCELLING},
    {5, 12, 1100, .batch = 1},
    {264, 272, 136, 1, .traits = ALIGNED},
    {1, 1, 1, 1, .traits = DENSE},
    {20, 24, 48, 2, .traits = SHARED_B | UNALIGNED},
    {64, 64, 64, 2, .traits = DENSE | ALIGNED | CANCELLING},
    {8, 16, OWN, 1, .traits = CANCELLING},
    /* More tiles than a GPU has compute units. */
    {8, 16, 296, 300, .traits = SHARED_A | SHARED_B},
    {3, 5, 7, 67, .traits = DENSE},
    {2100, 9, 16, .batch = 1},
    {7, 2100, 32, .batch = 1},
    {1, 160, 160, 1, .traits = DENSE | CANCELLING},
    {96, 1, 128, .batch = 1},
    {256, 256, 256, 1, .traits = DENSE | ALIGNED},
    {48, 128, 4, 1, .traits = UNALIGNED},
    {128, 96, 3, 1, .traits = CANCELLING},
    {2, 8, 4104, .batch = 1},
};

/* In their place, for scales, weights and experts, which have no batch. */
static const wish served_cases[] = {
    {37, 45, 71, 1, .routing = GT_ROUTED_WITH_GAPS},
    /* Two blocks of scales each way, and more steps of k than a pipeline has stages. */
    {21, 136, 1168, 1, SCALES_A_ACROSS | CANCELLING, .experts = 2, .routing = GT_ROUTED_LOPSIDEDLY},
    /* Several tiles an expert, which start and end anywhere. */
    {603, 72, 272, 1, ALIGNED | SCALES_A_ACROSS, .experts = 3, .routing = GT_ROUTED_SINGLY},
    {1, 1, 1, 1, DENSE, .experts = 1},
    {OWN, OWN, 100, 1, UNALIGNED | SCALES_A_ACROSS | SCALES_B_ACROSS, .routing = GT_ROUTED_BADLY},
    {150, 264, 160, 1, ALIGNED, .experts = 4, .routing = GT_ROUTED_WITH_GAPS},
    /* More experts than a warp has lanes, and more tiles than a GPU has compute units. */
    {330, 24, 32, 1, .experts = 150},
    {18, 34, 22, 1, UNALIGNED | CANCELLING, .routing = GT_ROUTED_TO_LAST},
    {8, 16, OWN, 1, CANCELLING, .experts = 2},
    {256, 128, 256, 1, DENSE | ALIGNED | SCALES_A_ACROSS, .experts = 2,
     .routing = GT_ROUTED_TO_LAST},
    {70, 8, 16, 1, .experts = 67, .routing = GT_ROUTED_BADLY},
    {1, 160, 160, 1, DENSE | CANCELLING, .experts = 3},
    {2100, 9, 16, 1, .routing = GT_ROUTED_LOPSIDEDLY},
    {7, 2100, 32, 1, SCALES_B_ACROSS, .experts = 2},
    {96, 1, 128, 1, .routing = GT_ROUTED_SINGLY},
    {48, 128, 4, 1, UNALIGNED, .routing = GT_ROUTED_LOPSIDEDLY},
    {2, 8, 4104, 1, .traits = SCALES_A_ACROSS},
};

static const wish far_cases[] = {
    {32, 32, 32, 1, .spread = GT_ROWS_APART},
    {9, 16, 24, 8, .spread = GT_ITEMS_APART},
    {2, 8, 70001, .batch = 1},
    {66000, 2, 8, .batch = 1},
    {2, 66000, 8, .batch = 1},
};

typedef struct tester {
    gt_device *device;
    const gt_recipe *recipe;
    verdict *verdict;
    gt_walk walk;
    gt_form start;
    double budget; /* elements that the host may yet fill and compare */
    bool has_run;
} tester;

/* A config that splits k far, or has its sizes baked in, makes every case large. It then gets those
 * that fit the budget, and the first in any case, up to a limit. */
static const double SMALL_BUDGET = 2e6, FAR_BUDGET = 8e6, MOST_ELEMENTS = 0x1p29;
static const int64_t SLOWEST_GPU_NS = 5000000, SLOWEST_CPU_NS = 100000000;

static double cost_of(const gt_problem *p)
{
    double total = 0;
    /* The result is also checked, element by element. */
    GT_FOR_OPERANDS (operand)
        total += (operand == GT_C ? 3 : 1) * gt_matrix_elements(gt_problem_matrix(p, operand));
    return total;
}

/* Checks one run, unless it is too dear or the device will not launch it. */
static gt_status check(tester *t, gt_exact_run *run)
{
    gt_recipe *recipe = &t->walk.recipe;
    double cost = cost_of(&run->problem);
    if (!gt_walk_suits(&t->walk, &run->problem) || cost > (t->has_run ? t->budget : MOST_ELEMENTS))
        return GT_OK;
    if (t->has_run && recipe->estimate != GT_NO_ESTIMATE &&
        recipe->estimate > (t->device->info.cpu ? SLOWEST_CPU_NS : SLOWEST_GPU_NS))
        return GT_OK;
    if (gt_recipe_share_kernels(recipe, t->recipe, t->device) != GT_OK)
        return GT_OK;
    t->budget -= cost;
    t->has_run = true;
    gt_status status = gt_exact_check(t->device, recipe, run, t->verdict);
    /* Where there is no room for such offsets, there is none for a problem that has them. */
    return status == GT_OUT_OF_MEMORY && run->spread != GT_TOGETHER ? GT_OK : status;
}

/* Every fourth case is a bare product, with no beta and no optional operand. */
static bool is_bare(int number)
{
    return number % 4 == 1;
}

static gt_exact_run run_of(gt_problem problem, int number, const wish *w)
{
    gt_exact_run run = {.problem = problem,
                        .inputs = w->traits & CANCELLING ? GT_CANCELLING_INPUTS : GT_INTEGER_INPUTS,
                        .alpha = {1, 0},
                        .routing = w->routing};
    if (!is_bare(number) || gt_gated_alpha(&problem) != 1) {
        gt_reference_scalars(&problem, &run.alpha, &run.beta);
        run.scaled = !is_bare(number);
    }
    /* C is then NaN, and must not be read. */
    if (number % 3 == 2)
        run.beta = (gt_scalar){0, 0};
    return run;
}

static void walk_to(tester *t, const wish *w, int number)
{
    gt_walk *walk = &t->walk;
    gt_problem *p = &walk->form.fields;
    walk->form = t->start;
    gt_walk_transpose(walk, &p->transa, number);
    gt_walk_transpose(walk, &p->transb, number / 2);
    if (!gt_is_gated(p))
        gt_walk_try(walk, &p->epilogue, gt_next_plain_epilogue(p->epilogue, number));
    gt_walk_try(walk, &p->beta, !is_bare(number));
    if (p->experts)
        gt_walk_try(walk, &p->experts, w->experts ? w->experts : 1 + (number + 4) % 7);
    gt_walk_group(walk, number);
    for (int i = 0; i < 2 && p->scaling == GT_SCALING_BLOCK; i++)
        gt_walk_try(walk, &walk->form.scales_across_k[i], (w->traits & SCALES_A_ACROSS << i) != 0);
    if (w->traits & (ALIGNED | UNALIGNED))
        gt_walk_align(walk, w->traits & ALIGNED ? GT_FULL_ALIGN : 1);
    gt_walk_resize(walk, w->m == OWN ? (p->m - 1) % 128 + 1 : w->m,
                   w->n == OWN ? (p->n - 1) % 128 + 1 : w->n,
                   w->k == OWN ? gt_min(p->k, MOST_OWN_K + p->k % 256) : w->k, w->batch);
    gt_walk_try(walk, &walk->form.shared[GT_A], (w->traits & SHARED_A) != 0);
    gt_walk_try(walk, &walk->form.shared[GT_B], (w->traits & SHARED_B) != 0);
    gt_walk_try(walk, &walk->form.dense, (w->traits & DENSE) != 0);
}

static gt_status check_wishes(tester *t, const wish *wishes, int count, bool keep_form)
{
    for (int i = 0; i < count && is_right(t->verdict); i++) {
        walk_to(t, &wishes[i], keep_form ? 0 : i);
        gt_exact_run run = run_of(gt_walk_problem(&t->walk), i, &wishes[i]);
        if (wishes[i].spread == GT_TOGETHER ||
            gt_exact_spread(&run, wishes[i].spread, &t->device->info))
            GT_TRY(check(t, &run));
    }
    return GT_OK;
}

unsigned gt_wide_launches(const gt_recipe *recipe)
{
    unsigned wide = 0;
    for (int i = 0; i < recipe->launch_count; i++)
        for (int side = 0; side < 3; side++)
            if (recipe->launches[i].threads[side] * recipe->launches[i].groups[side] >=
                GT_WIDE_GRID)
                wide |= 1U << i;
    return wide;
}

/* A large batch of tiny products is the cheapest wide grid. */
static gt_status check_wide(tester *t)
{
    unsigned wanted = gt_wide_launches(t->recipe);
    for (int64_t batch = 1; batch <= MOST_WIDE_BATCH; batch *= 2) {
        walk_to(t, &(wish){4, 16, 1, batch, .traits = SHARED_A | SHARED_B}, 0);
        gt_exact_run run = run_of(gt_walk_problem(&t->walk), 0, &(wish){0});
        if (gt_walk_suits(&t->walk, &run.problem) &&
            (gt_wide_launches(&t->walk.recipe) & wanted) == wanted)
            return check(t, &run);
    }
    return GT_OK;
}

static gt_status run_suite(tester *t, const gt_problem *problem, gt_suite suite)
{
    if (!gt_walk_start(&t->walk, &t->recipe->config, problem, &t->device->info, true)) {
        gt_exact_run own = run_of(gt_problem_in_place(problem), 0, &(wish){0});
        return gt_can_be_dealt(&own.problem) ? check(t, &own) : GT_OK;
    }
    t->start = t->walk.form;
    t->budget = suite == GT_FAR_CASES ? FAR_BUDGET : SMALL_BUDGET;
    t->has_run = suite == GT_FAR_CASES;
    if (suite == GT_WIDE_CASE)
        return check_wide(t);
    if (suite == GT_FAR_CASES)
        return check_wishes(t, far_cases, GT_COUNT(far_cases), true);
    if (suite == GT_SMALL_CASES && !gt_may_have_batch(problem))
        return check_wishes(t, served_cases, GT_COUNT(served_cases), false);
    return check_wishes(t, small_cases, suite == GT_ONE_CASE ? 1 : GT_COUNT(small_cases), false);
}

gt_status gt_self_test(gt_device *device, const gt_recipe *recipe, const gt_problem *problem,
                       gt_suite suite, verdict *v)
{
    tester *t = calloc(1, sizeof *t);
    if (!t)
        return GT_NO_MEMORY;
    t->device = device;
    t->recipe = recipe;
    t->verdict = v;
    gt_status status = run_suite(t, problem, suite);
    if (status == GT_OK && !t->has_run && suite == GT_SMALL_CASES)
        status = GT_FAIL(GT_OUT_OF_MEMORY, "it runs no problem that is small enough");
    free(t);
    return status;
}
