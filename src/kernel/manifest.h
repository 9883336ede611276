/* The manifest of a user's own kernel: its sizes and buffers, the templates that compute it, and
 * the reference that they are checked against. The manifest owns all that it refers to. */
#ifndef KERNEL_MANIFEST_H
#define KERNEL_MANIFEST_H

#include "base/file.h"
#include "kernel/npy.h"
#include "template/config.h"
#include "template/device_inputs.h"

enum {
    KERNEL_MAX_SIZES = 16,
    KERNEL_MAX_SIZE_VALUES = 64,
    KERNEL_MAX_SCALARS = 8,
    KERNEL_MAX_BUFFERS = GT_WORKSPACE,
    KERNEL_MAX_TEMPLATES = 8,
};

/* A value for each size: the kernel's problem. */
typedef struct kernel_sizes {
    int64_t values[KERNEL_MAX_SIZES];
} kernel_sizes;

typedef struct kernel_size {
    const char *name;
    int count;
    int64_t values[KERNEL_MAX_SIZE_VALUES];
} kernel_size;

typedef struct kernel_scalar {
    double value;
    bool wide; /* a double, where the kernel does not tell */
} kernel_scalar;

typedef struct kernel_buffer {
    const char *name;
    int line;
    const value_type *type;
    const gt_expr *length; /* NULL where a file gives it */
    const gt_expr *fill_terms[2];
    fill_kind fill;
    npy_file file, expected;
    bool output;
    double tolerance;
} kernel_buffer;

typedef struct kernel_manifest {
    char path[PATH_MAX];
    gt_hash hash; /* of its text */
    const char *name;
    int size_count, buffer_count, scalar_count;
    kernel_size sizes[KERNEL_MAX_SIZES];
    kernel_buffer buffers[KERNEL_MAX_BUFFERS];
    kernel_scalar scalars[KERNEL_MAX_SCALARS];
    const gt_expr *bytes, *flops; /* of one run; or NULL */
    gt_templates templates;       /* those to tune, and then the references */
    int tuned_count;
    const gt_template *baseline; /* one of those to tune, which cannot win; or NULL */
    /* The kernel's, unless files hold the expected outputs; and the baseline's if it has its own.
     */
    const gt_template *references[2];
    /* What the templates refer to. */
    gt_vocabulary vocabulary;
    const char *buffer_names[KERNEL_MAX_BUFFERS + 1];
    const char *scalar_names[KERNEL_MAX_SCALARS + 1];
    const char *standard_args[KERNEL_MAX_BUFFERS + KERNEL_MAX_SIZES + KERNEL_MAX_SCALARS + 1];
    gt_file built_in[2];
} kernel_manifest;

/* The caller frees the manifest in any case. */
gt_status kernel_manifest_read(const char *path, kernel_manifest **manifest);
void kernel_manifest_free(kernel_manifest *manifest);

/* Ending with NULL. */
static inline const char *const *kernel_size_names(const kernel_manifest *manifest)
{
    return &manifest->vocabulary.inputs[GT_DEVICE_INPUT_COUNT];
}

static inline bool kernel_is_reference(const kernel_manifest *manifest, const gt_template *template)
{
    return template == manifest->references[0] || template == manifest->references[1];
}

/* The index of the reference that checks a template. A reference checks itself. */
static inline int kernel_reference_of(const kernel_manifest *manifest, const gt_template *template)
{
    return manifest->references[1] &&
           (template == manifest->baseline || template == manifest->references[1]);
}

/* ---- problem.c ---- */

/* What a manifest comes to at some sizes. */
typedef struct kernel_problem {
    gt_inputs inputs;
    int64_t lengths[KERNEL_MAX_BUFFERS];
    fill fills[KERNEL_MAX_BUFFERS];
    int64_t memory;       /* that the buffers take */
    int64_t bytes, flops; /* 0 where the manifest gives none */
    gt_config references[2];
} kernel_problem;

/* "rows=64 columns=32" */
const char *sizes_text(const kernel_manifest *manifest, const kernel_sizes *sizes,
                       char text[GT_MESSAGE_SIZE]);

/* The inputs refer to the device. */
void kernel_inputs(const kernel_manifest *manifest, const kernel_sizes *sizes,
                   const gt_device_info *device, gt_inputs *inputs);

/* Fails, with the manifest's line, if the buffers or a reference cannot be had at these sizes. */
gt_status kernel_problem_init(kernel_problem *problem, const kernel_manifest *manifest,
                              const kernel_sizes *sizes, const gt_device_info *device);

#endif
