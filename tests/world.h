/* An application's context on the test device, with a spy between it and its backend. */
#ifndef WORLD_H
#define WORLD_H

#include "tests/support.h"

typedef struct world {
    gt_context *context;
    gt_device *device;
    uint64_t random;
    char warnings[4 * GT_MESSAGE_SIZE];

    atomic_int compiles, launches;
    /* Sees each source before it is compiled, and may change it in place or take its time. */
    void (*on_compile)(char *source);
} world;

extern const gt_scalar ZERO, ONE, TWO;

/* A new context, in place of the last, with no shipped profiles. */
world *open_world(void);
void close_world(void);

/* Gives the rest of a test a kernel cache of that name, or with NULL the suite's again. */
void use_cache(const char *name);

gt_status run(const world *world, const gt_plan *plan, const gt_operands *operands);

/* Runs a plan against the oracle. With `without_inputs`, A and B are NULL, so any read fails. */
void check_run(world *world, const gt_plan *plan, gt_scalar alpha, gt_scalar beta,
               bool without_inputs);

/* A profile for the world's device. Its entries begin on line 4. */
const char *write_profile(const world *world, const char *name, const char *entries);

#endif
