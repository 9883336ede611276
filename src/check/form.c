#include "check/form.h"

#include "base/numbers.h"
#include "template/gemm.h"

/* Kernels are specialised on a size's remainder by a vector or a few, and on its being large
 * enough. */
enum { VECTOR = 16, LARGEST_UNIT = 64, FIRST_INCREASE = 128 };
enum { SIZES = 4 }; /* the batch, m, n and k */

/* What leaves a block's scales aligned to so many bytes, and no better. */
static int64_t scale_padding(int64_t align)
{
    return gt_max(align / (int64_t)sizeof(float), 1);
}

static gt_status problem_of(const gt_form *form, gt_problem *p)
{
    *p = form->fields;
    for (gt_operand operand = GT_A; operand <= GT_C; operand++) {
        gt_matrix m = gt_problem_matrix(p, operand);
        int64_t padding = gt_max(form->row_align[operand] / m.element_size, 1);
        int64_t ld = form->dense ? GT_DEFAULT : gt_round_up(m.columns, VECTOR) + padding;
        int64_t stride = form->dense ? GT_DEFAULT : m.rows * ld + VECTOR;
        gt_operand_lay_out(p, operand, ld, form->shared[operand] ? 0 : stride);
    }
    for (int i = 0; i < 2; i++) {
        int64_t lines = gt_problem_scales(p, GT_SCALE_A + i).lines;
        int64_t pitch = form->dense ? lines : gt_round_up(lines, VECTOR) + form->scale_padding;
        gt_scales_lay_out(p, GT_SCALE_A + i, form->scales_across_k[i] ? pitch : 0);
    }
    return gt_problem_normalize(p, p);
}

gt_problem gt_walk_problem(const gt_walk *w)
{
    gt_problem problem;
    problem_of(&w->form, &problem);
    return problem;
}

static bool has_its_kernels(const gt_walk *w)
{
    return !w->same_kernels || gt_hash_equal(gt_recipe_hash(&w->recipe), w->kernels);
}

bool gt_walk_suits(gt_walk *w, const gt_problem *problem)
{
    return gt_gemm_recipe(problem, w->device, &w->config, &w->recipe) == GT_OK &&
           has_its_kernels(w);
}

/* A self-test asks this hundreds of times. */
static bool form_suits(gt_walk *w)
{
    gt_problem problem;
    gt_inputs inputs;
    if (problem_of(&w->form, &problem) != GT_OK)
        return false;
    gt_gemm_inputs(&problem, w->device, &inputs);
    return gt_recipe_outline(&w->config, &inputs, &w->recipe) == GT_OK && has_its_kernels(w);
}

bool gt_walk_start(gt_walk *w, const gt_config *config, const gt_problem *problem,
                   const gt_device_info *device, bool same_kernels)
{
    w->device = device;
    w->config = *config;
    w->same_kernels = false;
    w->form = (gt_form){.fields = gt_problem_in_place(problem)};
    const gt_problem *own = &w->form.fields;
    if (!gt_walk_suits(w, own))
        return false;
    w->same_kernels = same_kernels;
    w->kernels = gt_recipe_hash(&w->recipe);
    for (gt_operand operand = GT_A; operand <= GT_C; operand++) {
        w->form.row_align[operand] = gt_operand_row_align(own, operand);
        w->form.shared[operand] = gt_problem_matrix(own, operand).count < own->batch;
    }
    for (int i = 0; i < 2; i++)
        w->form.scales_across_k[i] = gt_scales_pitch(own, GT_SCALE_A + i) != 0;
    gt_scales of_a = gt_problem_scales(own, GT_SCALE_A);
    w->form.scale_padding =
        scale_padding(gt_alignment_of((uint64_t)of_a.block_stride * sizeof(float)));
    return form_suits(w) || gt_walk_try(w, &w->form.dense, true);
}

bool gt_walk_try(gt_walk *w, int64_t *value, int64_t wanted)
{
    int64_t old = *value;
    *value = wanted;
    if (wanted == old || form_suits(w))
        return true;
    *value = old;
    return false;
}

/* Takes the wanted size, or else the least above it that suits, if that is below the present one.
 */
static void approach(gt_walk *w, int64_t *size, int64_t wanted)
{
    if (gt_walk_try(w, size, wanted))
        return;
    for (int64_t more = 0; !more || wanted + more < *size;
         more = gt_max(2 * more, FIRST_INCREASE)) {
        if (more && gt_walk_try(w, size, wanted + more))
            return;
        for (int64_t unit = VECTOR; unit <= LARGEST_UNIT; unit *= 2)
            if (gt_walk_try(w, size, wanted + more + ((*size - wanted) & (unit - 1))))
                return;
    }
}

void gt_walk_resize(gt_walk *w, int64_t m, int64_t n, int64_t k, int64_t batch)
{
    gt_problem *p = &w->form.fields;
    int64_t *sizes[] = {&p->batch, &p->m, &p->n, &p->k};
    const int64_t wanted[] = {batch, m, n, k};
    /* One size may be free to move only after another has, so each then gets a second try. */
    for (int step = 0, end = SIZES; step < end; step++) {
        int64_t *size = sizes[step % SIZES], before = *size;
        approach(w, size, wanted[step % SIZES]);
        if (*size != before)
            end = (int)gt_min(step + SIZES, INT64_C(2) * SIZES);
    }
}

void gt_walk_align(gt_walk *w, int64_t align)
{
    gt_walk_try(w, &w->form.fields.align, align);
    gt_walk_try(w, &w->form.scale_padding, scale_padding(align));
    for (gt_operand operand = GT_A; operand <= GT_C; operand++)
        gt_walk_try(w, &w->form.row_align[operand], align);
}

void gt_walk_group(gt_walk *walk, int steps)
{
    gt_problem *p = &walk->form.fields;
    if (!p->weights)
        return;
    gt_walk_try(walk, &p->group_size,
                gt_group_size((gt_group_within(p->group_size) + steps) % GT_GROUP_SIZES));
}

void gt_walk_transpose(gt_walk *w, int64_t *transpose, int steps)
{
    gt_walk_try(w, transpose, (*transpose + steps) % (gt_last_transpose(w->form.fields.dtype) + 1));
}
