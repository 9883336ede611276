/* What a model's config.json says: single values, and how its weights are quantised. */
#ifndef GT_MODEL_CONFIG_H
#define GT_MODEL_CONFIG_H

#include "base/node.h"
#include "problem/problem.h"

#include <regex.h>

gt_status gt_model_config_read(const char *path, gt_arena *arena, gt_node **root);

/* The first of some keys, such as "hidden_size,n_embd", that is there and is not null; or NULL. */
const gt_node *gt_model_value(const gt_node *config, const char *keys);

/* Its text, or "". */
const char *gt_model_word(const gt_node *config, const char *keys);
bool gt_model_says(const gt_node *config, const char *keys, const char *word);

enum { GT_MAX_PATTERNS = 64 };

/* Starts zeroed, which is no quantisation, and is freed in any case. */
typedef struct gt_quantization {
    int64_t dtype; /* e4m3 or i8 where the activations are quantised too; else 0 */
    int64_t scaling, weights, group_size;
    bool only_experts;
    const gt_node *exempt; /* names of the modules that stay as they were */
    regex_t patterns[GT_MAX_PATTERNS];
    int pattern_count;
} gt_quantization;

/* Takes a quantization_config, which must outlive it, or NULL. Refuses by name what we cannot run.
 */
gt_status gt_quantization_read(gt_quantization *quantization, const gt_node *config);
void gt_quantization_free(gt_quantization *quantization);

/* Quantises the problem of a module such as "model.layers.0.mlp.down_proj", if it applies there. */
void gt_quantization_apply(const gt_quantization *quantization, const char *module,
                           gt_problem *problem);

#endif
