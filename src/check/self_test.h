/* The self-test: loaded kernels run exact problems of every kind that those very binaries could be
 * handed. Nothing is compiled for it. */
#ifndef GT_SELF_TEST_H
#define GT_SELF_TEST_H

#include "check/verdict.h"
#include "problem/problem.h"
#include "template/recipe.h"

typedef enum gt_suite {
    GT_SMALL_CASES, /* quick enough for an application's first plan */
    GT_FAR_CASES,   /* a very deep k, and offsets past 32 bits, which take gigabytes on a GPU */
    GT_ONE_CASE,    /* only to have run */
    GT_WIDE_CASE    /* only to have run on a wide grid, where the recipe has one */
} gt_suite;

/* PoCL compiles a kernel at its first launch, and again at its first on a wide grid, which has
 * so many threads along a side. */
enum { GT_WIDE_GRID = 65535 };
static inline bool gt_compiles_at_launch(const gt_device_info *device)
{
    return device->cpu;
}

/* A bit for each launch whose grid is wide. */
unsigned gt_wide_launches(const gt_recipe *recipe);

/* The recipe is the problem's, with its kernels bound. It uses the device's own queue. */
gt_status gt_self_test(gt_device *device, const gt_recipe *recipe, const gt_problem *problem,
                       gt_suite suite, verdict *verdict);

#endif
