#include "check/image.h"

#include "base/numbers.h"
#include "check/quantized.h"

#include <stdlib.h>

enum {
    DEEP_K = 1024,
    DEEP_KINDS = 4, /* the host's work grows with k and the square of this */
    MIN_GUARD = 512,
    MAX_GUARD = 16384,
    MAX_SLABS = 1100,
    MIN_PITCH = 1 << 20,
    LEAST_WINDOW = GT_PINNED_SIZE / 2
};

static bool is_spread(const gt_problem *p, gt_operand operand, gt_spread spread)
{
    return spread != GT_TOGETHER && gt_operand_table[operand].ld &&
           gt_problem_matrix(p, operand).count;
}

static int64_t slabs_of(const gt_problem *p, gt_operand operand, gt_spread spread)
{
    gt_matrix m = gt_problem_matrix(p, operand);
    return !is_spread(p, operand, spread) ? 1 : spread == GT_ROWS_APART ? m.rows : m.count;
}

static int64_t slab_count(const gt_problem *p, gt_spread spread)
{
    int64_t slabs = 1;
    GT_FOR_OPERANDS (operand)
        slabs = gt_max(slabs, slabs_of(p, operand, spread));
    return slabs;
}

/* The distance that a spread stretches. */
static int64_t *step_of(gt_matrix *m, gt_spread spread)
{
    return spread == GT_ROWS_APART ? &m->ld : &m->stride;
}

bool gt_exact_spread(gt_exact_run *run, gt_spread spread, const gt_device_info *device)
{
    gt_problem *p = &run->problem;
    int64_t slabs = slab_count(p, spread);
    /* The host's own memory costs nothing until it is touched. */
    int64_t room = gt_min(device->max_allocation, device->memory / (device->shares_memory ? 2 : 8));
    int64_t reach = gt_min((INT64_C(9) << 29) * gt_dtypes[p->out].size, room - room / 64);
    run->spread = spread;
    run->pitch = reach / gt_max(slabs - 1, 1) / BAND_ALIGN * BAND_ALIGN;
    if (p->weights || p->experts || slabs < 2 || slabs > MAX_SLABS || run->pitch < MIN_PITCH ||
        (spread == GT_ROWS_APART && p->batch > 1))
        return false;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = gt_problem_matrix(p, operand);
        /* What the old step leaves over keeps the rows as well aligned as they were. */
        *step_of(&m, spread) =
            (run->pitch + *step_of(&m, spread) * m.element_size % GT_FULL_ALIGN) / m.element_size;
        gt_operand_lay_out(p, operand, m.ld, m.stride);
    }
    return gt_problem_normalize(p, p) == GT_OK;
}

static void lay_out(gt_image *im)
{
    const gt_exact_run *run = im->run;
    im->slabs = slab_count(im->problem, run->spread);
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = im->matrices[operand] = gt_problem_matrix(im->problem, operand);
        int64_t slabs = slabs_of(im->problem, operand, run->spread);
        int64_t guard = gt_guard_bytes(m, MIN_GUARD, MAX_GUARD);
        int64_t bytes = gt_matrix_bytes(m) - (slabs - 1) * run->pitch;
        banded b =
            banded_layout(guard, gt_operand_align(im->problem, operand), bytes, BAND_ALIGN, 1);
        im->offsets[operand] = im->slab + (int64_t)b.first;
        im->slab += (int64_t)b.size;
        im->starts[operand + 1] = im->slab;
    }
    GT_FOR_OPERANDS (operand) {
        gt_matrix *m = &im->matrices[operand];
        if (is_spread(im->problem, operand, run->spread))
            *step_of(m, run->spread) -= (run->pitch - im->slab) / m->element_size;
    }
}

/* It holds any row. It only moves on, so it holds the whole image if rows come out of order. */
static int64_t window_size(const gt_image *im)
{
    int64_t size = LEAST_WINDOW;
    GT_FOR_OPERANDS (operand) {
        const gt_matrix *m = &im->matrices[operand];
        if (im->slabs > 1 || !gt_matrix_is_stacked(*m))
            return gt_image_size(im);
        size = gt_max(size, m->count ? m->columns * m->element_size : 0);
    }
    return gt_min(size, gt_image_size(im));
}

bool gt_image_has(const gt_image *im, gt_operand operand)
{
    return im->matrices[operand].count &&
           (im->run->scaled || !gt_may_go_without(im->problem, operand));
}

gt_status gt_image_init(gt_image *im, gt_device *device, const gt_exact_run *run)
{
    const gt_problem *p = &run->problem;
    *im = (gt_image){.run = run, .problem = p, .device = device};
    lay_out(im);
    GT_TRY(gt_reference_init(&im->reference, p, im->run->inputs,
                             p->k > DEEP_K ? DEEP_KINDS : GT_IMAGE_KINDS));
    gt_given given = {run->alpha, run->beta,
                      .with_scales = gt_image_has(im, GT_SCALE_A) && gt_has_tensor_scales(p),
                      .without_bias = !gt_image_has(im, GT_BIAS)};
    GT_TRY(gt_reference_expect(&im->reference, given, &im->expected));
    im->kinds = calloc((size_t)gt_max(p->m, p->n) + 1, 1);
    im->keys = calloc((size_t)(p->n * gt_dtypes[p->out].parts) + 1, sizeof *im->keys);
    im->ends = calloc((size_t)p->experts + 1, sizeof *im->ends);
    im->window_size = window_size(im);
    im->window = gt_device_borrow_host(device, 2 * (size_t)im->window_size);
    if (!im->window || !im->kinds || !im->keys || !im->ends)
        return GT_NO_MEMORY;
    gt_test_routing(p, im->run->routing, im->ends);
    return GT_OK;
}

void gt_image_free(gt_image *im)
{
    gt_reference_free(&im->reference);
    gt_expectation_free(&im->expected);
    gt_device_return_host(im->device, im->window);
    free(im->kinds);
    free(im->keys);
    free(im->ends);
}
