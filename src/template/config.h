/* Configs: a template with a value for each of its parameters. They are plain values. */
#ifndef GT_CONFIG_H
#define GT_CONFIG_H

#include "template/template.h"

enum { GT_CONFIG_TEXT_SIZE = GT_MAX_PARAMS * (GT_MAX_NAME + 23) };

typedef struct gt_config {
    const gt_template *template;
    int64_t params[GT_MAX_PARAMS];
} gt_config;

/* The bytes that a check puts on each side of a workspace, or of a user's buffer. */
enum { BUFFER_GUARD = 4096 };

static inline size_t gt_with_guards(size_t size)
{
    return BUFFER_GUARD + size + BUFFER_GUARD;
}

/* A problem on a device, as templates see it. */
typedef struct gt_inputs {
    int64_t values[GT_MAX_INPUTS]; /* in the vocabulary's order */
    const gt_device_info *device;
    int64_t max_workspace;
    unsigned features; /* a bit for each that it needs */
} gt_inputs;

static inline void gt_inputs_limit(gt_inputs *inputs, size_t max_workspace)
{
    if (max_workspace < (size_t)inputs->max_workspace)
        inputs->max_workspace = (int64_t)max_workspace;
}

/* Fails with the condition that does not hold. */
gt_status gt_template_applies(const gt_template *template, const gt_inputs *inputs);

int gt_param_find(const gt_template *template, const char *name); /* or -1 */
int gt_param_index(const gt_param *param, int64_t value);         /* or -1 */

/* Parses one of a parameter's values; the message lists the others. */
gt_status gt_param_parse(const gt_template *template, int param, const char *text, int64_t *value);

/* Whether a kernel's source names the parameter, which makes it a part of that kernel's design.
 * Changing another may still need a compile: gt_kernels_hash() tells that. */
bool gt_param_is_in_source(const gt_template *template, int param);

/* A preset, or with NULL the defaults. False if it is not for these inputs. */
bool gt_config_from_preset(const gt_template *template, const gt_preset *preset,
                           const gt_inputs *inputs, gt_config *config);

/* Offers each preset that is for these inputs, and then the defaults if `take` wanted none. */
typedef bool gt_config_taker(void *user, gt_config *config);
void gt_config_offer_presets(const gt_template *template, const gt_inputs *inputs,
                             gt_config_taker *take, void *user);

/* From a mapping of names to values. What it leaves out takes its default, unless `inputs` is NULL.
 */
gt_status gt_config_from_node(const gt_template *template, const gt_node *params,
                              const gt_inputs *inputs, gt_config *config);

/* The parameter that compiles the sizes into a kernel, or -1; and its value for off. */
int gt_bake_param(const gt_template *template);
enum { GT_UNBAKED = 0 };

bool gt_config_is_baked(const gt_config *config);

/* Turns it off, so that the config suits other sizes without a compile. False if it was off. */
bool gt_config_unbake(gt_config *config);

bool gt_config_equal(const gt_config *a, const gt_config *b);
/* Adds a config to a list unless it is there. Returns its place, which is `room` if it has none. */
int gt_config_add(gt_config *list, int *count, int room, const gt_config *config);

/* "tile_m=128 tile_n=256" */
const char *gt_config_text(const gt_config *config, char text[GT_CONFIG_TEXT_SIZE]);

#endif
