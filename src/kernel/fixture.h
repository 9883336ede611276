/* The buffers of a user's kernel on the device, with guard bands around them, and on the host what
 * they should hold after a run. The fixture owns that memory. */
#ifndef KERNEL_FIXTURE_H
#define KERNEL_FIXTURE_H

#include "backend/signature.h"
#include "check/check.h"
#include "kernel/manifest.h"
#include "trial/trial.h"

/* A plain pointer on OpenCL is a sub-buffer, which drivers want aligned to as much as this. */
enum { KERNEL_ALIGNMENT = 4096 };
_Static_assert(BUFFER_GUARD % KERNEL_ALIGNMENT == 0, "a guard keeps its buffer aligned");

static inline banded kernel_layout(int64_t bytes, int copies)
{
    return banded_layout(BUFFER_GUARD, 0, bytes, KERNEL_ALIGNMENT, copies);
}

/* The most that this adds to a buffer. */
static inline size_t kernel_guard_room(void)
{
    return kernel_layout(1, 1).size;
}

typedef struct kernel_operand {
    banded band;
    size_t bytes;
    void *initial; /* NULL for an output that is poisoned */
    expected_values expected;
} kernel_operand;

/* A launch's signature, which is asked for only once, since that costs a compile. */
typedef struct known_signature {
    const gt_launch_form *form;
    bool told; /* by the compiler */
    gt_signature signature;
} known_signature;

/* Starts zeroed. */
typedef struct kernel_fixture {
    const kernel_manifest *manifest;
    gt_kernels *kernels;
    gt_device *device;
    kernel_sizes sizes;
    kernel_problem problem;
    int sets;                   /* timings rotate through them; checks use the first */
    int draw;                   /* which inputs the buffers have, from 1; or 0 */
    const gt_config *reference; /* that gave the expected values from them; or NULL */
    unsigned char poison;       /* in the outputs and the workspace before a check */
    kernel_operand operands[KERNEL_MAX_BUFFERS];
    gt_buffer workspace;
    size_t workspace_size;
    char *chunk; /* for downloads */
    known_signature *signatures;
    int signature_count;
} kernel_fixture;

/* Keeps the fixture if it has these sizes already. The caller frees it in any case, and the
 * manifest and the kernels must outlive it. */
gt_status kernel_fixture_prepare(kernel_fixture *fixture, const kernel_manifest *manifest,
                                 gt_kernels *kernels, const kernel_sizes *sizes);
void kernel_fixture_free(kernel_fixture *fixture);

/* Runs a config once, and compares every byte that it could have touched. A `second` check has
 * other inputs and another poison. After a wrong result the fixture must be made anew. */
gt_status kernel_fixture_check(kernel_fixture *fixture, const gt_config *config, bool second,
                               verdict *verdict);

gt_status kernel_fixture_time(kernel_fixture *fixture, const job *job, timing *timings);

#endif
