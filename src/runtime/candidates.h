/* The configs that selection weighs for one problem, each with its estimate there. */
#ifndef GT_CANDIDATES_H
#define GT_CANDIDATES_H

#include "runtime/select.h"
#include "template/recipe.h"

enum { GT_MAX_CANDIDATES = 96 };

typedef struct gt_candidate {
    gt_choice choice;
    double score;      /* its expected time; the estimate, until trials correct it */
    double distance;   /* of its entry from the problem */
    bool keeps_kernel; /* refining may not make it compile another */
    double busy;       /* the part of the compute units that it has groups for */
} gt_candidate;

typedef struct gt_candidates {
    gt_estimator estimator;
    int count;
    gt_candidate all[GT_MAX_CANDIDATES];
    gt_candidate *order[GT_MAX_CANDIDATES];
} gt_candidates;

static inline void gt_candidates_start(gt_candidates *list, const gt_inputs *inputs)
{
    list->count = 0;
    gt_estimator_start(&list->estimator, inputs);
}

/* Where there is no room, it takes the place of the worst. Returns whether its config is valid. */
bool gt_candidates_add(gt_candidates *candidates, gt_candidate candidate);
void gt_candidates_add_presets(gt_candidates *candidates, const gt_templates *templates);

/* Refines those that may then be the best, and drops those that stay invalid. */
void gt_candidates_refine(gt_candidates *candidates);

/* Puts `order` in the order of their scores. */
void gt_candidates_sort(gt_candidates *candidates);

#endif
