/* Describes every byte that a run could reach: inputs whose sums are exact, and the guard bands
 * around them. It owns its buffers. */
#ifndef GT_IMAGE_H
#define GT_IMAGE_H

#include "backend/backend.h"
#include "check/reference.h"
#include "check/routing.h"
#include "check/verdict.h"

enum { GT_IMAGE_KINDS = 16 }; /* the most of rows, and of columns */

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
    gt_routing routing;
} gt_exact_run;

/* Spreads a run's problem as far as the device's memory allows. False if that is of no use. */
bool gt_exact_spread(gt_exact_run *run, gt_spread spread, const gt_device_info *device);

/* The operands lie side by side in slabs, which are end to end on the host. */
typedef struct gt_image {
    const gt_exact_run *run;
    const gt_problem *problem;
    gt_matrix matrices[GT_OPERAND_COUNT]; /* as on the host */
    int64_t starts[GT_OPERAND_COUNT + 1]; /* of each one's part of a slab, with its guard bands */
    int64_t offsets[GT_OPERAND_COUNT];
    int64_t slab, slabs;
    gt_device *device; /* lends the window */
    char *window;      /* twice its size: the bytes as they should be, and as the device has them */
    int64_t window_size;
    uint8_t *kinds; /* for one item's columns */
    int64_t *keys;  /* of one row of the result */
    gt_reference reference;
    gt_expectation expected;
    int32_t *ends; /* of the experts */
} gt_image;

/* The run must outlive the image, which the caller frees in any case. */
gt_status gt_image_init(gt_image *image, gt_device *device, const gt_exact_run *run);
void gt_image_free(gt_image *image);

/* Whether the run is given this operand. */
bool gt_image_has(const gt_image *image, gt_operand operand);

static inline int64_t gt_image_size(const gt_image *image)
{
    return image->slabs * image->slab;
}

#endif
