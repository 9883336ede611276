/* Forms: problems described by what a kernel could care about, so that one thing can be changed at
 * a time while the rest holds. That is how checks find the problems that a config, or one compiled
 * kernel, may be handed, with no knowledge of its template. */
#ifndef GT_FORM_H
#define GT_FORM_H

#include "problem/problem.h"
#include "template/recipe.h"

typedef struct gt_form {
    gt_problem fields;           /* whose leading dimensions and strides are not read */
    int64_t row_align[GT_C + 1]; /* what padding leaves of the rows' alignment */
    int64_t shared[GT_C + 1];    /* by the batch */
    int64_t dense;               /* no padding at all */
    int64_t scales_across_k[2];  /* A's block scales, and B's, lie as PyTorch has A's */
    int64_t scale_padding;       /* in floats, of those that do */
} gt_form;

/* A form that moves only to problems which suit a config. It is too large for a small stack. */
typedef struct gt_walk {
    const gt_device_info *device;
    gt_config config;
    bool same_kernels; /* a problem must also be given just these: */
    gt_hash kernels;
    gt_form form;
    gt_recipe recipe; /* of the problem that last suited */
} gt_walk;

/* With `same_kernels`, the walk keeps to the kernels that the problem has. False if it cannot
 * start, since even the problem's own form is another problem to its template. */
bool gt_walk_start(gt_walk *walk, const gt_config *config, const gt_problem *problem,
                   const gt_device_info *device, bool same_kernels);

bool gt_walk_suits(gt_walk *walk, const gt_problem *problem);

/* Changes one value of walk->form, if the problem then still suits. */
bool gt_walk_try(gt_walk *walk, int64_t *value, int64_t wanted);

/* Each of these goes as far as it can towards what is asked. */
void gt_walk_resize(gt_walk *walk, int64_t m, int64_t n, int64_t k, int64_t batch);
void gt_walk_align(gt_walk *walk, int64_t align);
void gt_walk_transpose(gt_walk *walk, int64_t *transpose, int steps);
void gt_walk_group(gt_walk *walk, int steps);

gt_problem gt_walk_problem(const gt_walk *walk);

#endif
