/* The matrix products of a Hugging Face model, from its config.json alone. They are laid out as
 * serving engines run them: Q, K and V in one product, gate and up in another, and weights n by k.
 */
#ifndef GT_MODEL_H
#define GT_MODEL_H

#include "problem/workload.h"

enum { GT_MODEL_MAX_TOKENS = 8192 /* unless the user says */ };

typedef struct gt_serving {
    int64_t fewest_tokens, most_tokens; /* in one step */
    int64_t ways;                       /* of tensor parallelism; the products are one GPU's */
    int64_t dtype;                      /* of the activations, or GT_DEFAULT for the model's own */
    bool swiglu;                        /* whether gate and up end with that epilogue */
} gt_serving;

/* Adds each product, with the number of layers that run it as its count. */
gt_status gt_model_read(gt_workload *workload, const char *path, const gt_serving *serving);

#endif
