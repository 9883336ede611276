/* Runs launches once on inputs whose sums are exact, and checks on the host every byte that they
 * could reach. It needs no kernel of its own, so it works where nothing can be compiled. */
#ifndef GT_EXACT_H
#define GT_EXACT_H

#include "check/reference.h"
#include "check/verdict.h"
#include "template/recipe.h"

/* How a run's operands lie. Spread out, they reach offsets that overflow 32 bits, while only the
 * slabs that hold their rows, or their items, are ever touched. */
typedef enum gt_spread { GT_TOGETHER, GT_ROWS_APART, GT_ITEMS_APART } gt_spread;

typedef struct gt_exact_run {
    gt_problem problem;
    gt_spread spread;
    int64_t pitch; /* bytes from slab to slab */
    gt_input_kind inputs;
    gt_scalar alpha, beta;
    bool scaled; /* with the optional operands */
    int routing; /* of its experts */
} gt_exact_run;

/* Spreads a run's problem as far as the device's memory allows. False if that is of no use. */
bool gt_exact_spread(gt_exact_run *run, gt_spread spread, const gt_device_info *device);

/* The recipe is for the run's problem, and its launches are ready. It uses the device's own queue.
 */
gt_status gt_exact_check(gt_device *device, const gt_recipe *recipe, const gt_exact_run *run,
                         verdict *verdict);

/* The same for anything that enqueues the problem on that queue. */
typedef gt_status gt_enqueue(void *self, const gt_operands *operands);
gt_status gt_exact_check_with(gt_device *device, gt_enqueue *enqueue, void *self, size_t workspace,
                              const gt_exact_run *run, verdict *verdict);

#endif
