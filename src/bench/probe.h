/* Probes: the kernels that measure a device's ceilings, as recipes. They need no open device. */
#ifndef PROBE_H
#define PROBE_H

#include "template/recipe.h"

typedef enum probe_kind { PROBE_READ, PROBE_COPY, PROBE_FMA, PROBE_TENSOR } probe_kind;

/* A launch's buffers. Arithmetic starts from zeros in the first, and leaves a float for each thread
 * in the second. */
enum { PROBE_FROM, PROBE_TO };

typedef struct probe {
    probe_kind kind;
    gt_dtype dtype;
    int64_t bytes; /* to read or copy, at most */
    int64_t steps; /* of arithmetic */
} probe;

/* Starts zeroed, must not move, and is freed in any case. */
typedef struct probes {
    gt_vocabulary vocabulary;
    gt_templates templates;
    gt_template *template;
} probes;

gt_status probes_load(probes *probes);
void probes_free(probes *probes);

/* A recipe of one launch. GT_UNSUPPORTED if the device lacks what the probe measures. */
gt_status probe_recipe(const probes *probes, probe what, const gt_device_info *device,
                       gt_recipe *recipe);

/* The multiply-adds that each thread does in each step. */
int64_t probe_products(const gt_recipe *recipe);

/* The bytes that it reads or copies. */
int64_t probe_bytes(const gt_recipe *recipe);

int64_t probe_threads(const gt_recipe *recipe);

#endif
