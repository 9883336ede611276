/* Runs launches once on inputs whose sums are exact, and checks on the host every byte that they
 * could reach. It needs no kernel of its own, so it works where nothing can be compiled. */
#ifndef GT_EXACT_H
#define GT_EXACT_H

#include "check/image.h"
#include "template/recipe.h"

/* The recipe is for the run's problem, and its launches are ready. It uses the device's own queue.
 */
gt_status gt_exact_check(gt_device *device, const gt_recipe *recipe, const gt_exact_run *run,
                         verdict *verdict);

/* The same for anything that enqueues the problem on that queue. */
typedef gt_status gt_enqueue(void *self, const gt_operands *operands);
gt_status gt_exact_check_with(gt_device *device, gt_enqueue *enqueue, void *self, size_t workspace,
                              const gt_exact_run *run, verdict *verdict);

/* Before a run, and after one that is right so far: a workspace of `size` bytes, and its guard. */
gt_status gt_poison_workspace(gt_device *device, gt_buffer workspace, size_t size);
gt_status gt_judge_workspace(gt_device *device, gt_buffer workspace, size_t size, verdict *verdict);

#endif
