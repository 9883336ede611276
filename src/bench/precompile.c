#include "bench/precompile.h"

#include "base/numbers.h"
#include "base/threads.h"
#include "template/cache.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct wanted_kernel {
    gt_hash hash;
    gt_recipe recipe;
    int launch;
} wanted_kernel;

typedef struct queue {
    const precompiler *precompiler;
    atomic_int next;
} queue;

static bool is_wanted(const precompiler *p, gt_hash hash)
{
    for (int i = 0; i < p->count; i++)
        if (gt_hash_equal(p->kernels[i].hash, hash))
            return true;
    return false;
}

gt_status precompiler_add(void *user, const gt_problem *problem, const gt_config *config)
{
    precompiler *p = user;
    gt_recipe recipe;
    GT_TRY(gt_gemm_recipe(problem, &p->device->info, config, &recipe));
    for (int i = 0; i < recipe.launch_count; i++) {
        gt_hash hash = gt_recipe_kernel_hash(&recipe, i);
        if (!is_wanted(p, hash) && GT_GROW(p->kernels, p->count))
            p->kernels[p->count++] = (wanted_kernel){hash, recipe, i};
    }
    return GT_OK;
}

static void *compile_some(void *user)
{
    queue *q = user;
    const precompiler *p = q->precompiler;
    for (int i = q->next++; i < p->count; i = q->next++)
        gt_cache_fill(p->device, &p->kernels[i].recipe, p->kernels[i].launch);
    return NULL;
}

void precompiler_run(precompiler *p, int threads)
{
    queue q = {.precompiler = p};
    gt_work_together(compile_some, &q, (int)gt_min(threads, p->count));
    free(p->kernels);
    *p = (precompiler){.device = p->device};
}
