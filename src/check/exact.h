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

/* Before a run, fills a buffer and its guards; after one that is right so far, looks at the guards.
 * Even an empty buffer has them, unless it has no memory. */
gt_status gt_fill_guards(gt_device *device, gt_buffer buffer, size_t size, unsigned char byte);
gt_status gt_judge_guards(gt_device *device, const char *name, gt_buffer buffer, size_t size,
                          unsigned char byte, verdict *verdict);

/* Makes room between guards for a workspace that only grows. */
static inline gt_status gt_reserve_workspace(gt_device *device, size_t size, gt_buffer *workspace,
                                             size_t *room)
{
    workspace->offset = *room || size ? BUFFER_GUARD : 0;
    return gt_device_reserve(device, size, gt_with_guards(0), &workspace->memory, room);
}

/* A template's workspace and its guards are all poison, so that what it reads there shows. */
static inline gt_status gt_poison_workspace(gt_device *device, gt_buffer workspace, size_t size)
{
    return gt_fill_guards(device, workspace, size, POISON_BYTE);
}

static inline gt_status gt_judge_workspace(gt_device *device, gt_buffer workspace, size_t size,
                                           verdict *v)
{
    return gt_judge_guards(device, "its workspace", workspace, size, POISON_BYTE, v);
}

#endif
