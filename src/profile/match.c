/* How alike two devices are, and two problems. */
#include "profile/profile.h"

#include "base/numbers.h"
#include "base/text.h"

#include <math.h>

enum { LARGEST_TILE = 128 };
static const double TIE_BREAK = 0.01;

gt_kinship gt_device_kinship(const gt_device_id *a, const gt_device_id *b)
{
    if (!gt_same_word(a->backend, b->backend) || !gt_same_word(a->platform, b->platform) ||
        !gt_same_word(a->arch, b->arch))
        return GT_FOREIGN_DEVICE;
    if (gt_same_word(a->name, b->name))
        return a->compute_units == b->compute_units ? GT_SAME_DEVICE : GT_SIBLING_DEVICE;
    return *a->arch ? GT_SIBLING_DEVICE : GT_FOREIGN_DEVICE;
}

static double doublings(int64_t a, int64_t b)
{
    return a == b ? 0 : fabs(log2(fmax((double)a, 1) / fmax((double)b, 1)));
}

/* Tiles are powers of two up to about 128, so a config that suits one size suits all that round up
 * to the same. */
static int64_t covered(int64_t size)
{
    return gt_round_up(size, gt_power_of_two_from(gt_min(size, LARGEST_TILE)));
}

static double tile_doublings(int64_t a, int64_t b)
{
    return doublings(covered(a), covered(b)) + TIE_BREAK * doublings(a, b);
}

double gt_problem_distance(const gt_problem *a, const gt_problem *b)
{
    if (a->dtype != b->dtype || a->scaling != b->scaling || a->weights != b->weights ||
        !a->experts != !b->experts)
        return INFINITY;
    /* m and n decide the tiles, so they count for more than k. */
    double sizes = tile_doublings(a->m, b->m) + tile_doublings(a->n, b->n) +
                   0.5 * (doublings(a->k, b->k) + doublings(a->batch, b->batch)) +
                   doublings(a->experts, b->experts);
    int forms = (a->transa != b->transa) + (a->transb != b->transb) + (a->out != b->out) +
                __builtin_popcount(gt_fully_aligned(a) ^ gt_fully_aligned(b));
    int endings =
        (a->beta != b->beta) + (a->epilogue != b->epilogue) + (a->group_size != b->group_size);
    return sizes + 0.75 * forms + 0.1 * endings;
}
