/* A problem's operands on the device, with guard bands around them, and the tables to fill them
 * from. The fixture owns that memory; its scanner must outlive it. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "check/reference.h"
#include "check/routing.h"
#include "check/scan.h"
#include "check/verdict.h"
#include "runtime/runtime.h"

/* Runs that are timed together. If it is primed, an untimed one first wakes whatever runs them. */
typedef struct run_block {
    int repeats;
    bool primed;
} run_block;

/* Something that computes the problem: a plan, or a peer. */
typedef struct subject {
    /* Enqueues one product on the device's own queue. */
    gt_status (*run)(void *self, const gt_operands *operands);
    /* For a subject that works on the host: the time of a block of products. Otherwise NULL. */
    gt_status (*time)(void *self, const gt_operands *operands, run_block block, double *seconds);
    double wake_below; /* for such a one: the seconds of a product under which it must be primed */
    void *self;
    size_t workspace;
    bool reads_c; /* it may read C even when beta is zero, as some peers do */
} subject;

subject plan_subject(const gt_plan *plan);

/* Fills it all with `guard`. */
gt_status banded_allocate(gt_device *device, banded *b, unsigned char guard);

static inline gt_buffer banded_copy(const banded *b, int copy)
{
    return (gt_buffer){b->memory, b->first + b->step * (size_t)copy};
}

/* What the operands of a timing are aligned to: as the problem says, or else as allocations are. */
static inline int64_t fixture_align(const gt_problem *problem)
{
    return problem->align < GT_FULL_ALIGN ? problem->align : BAND_ALIGN;
}

/* Whether so many bytes fit as one set of operands, and as one buffer with its guards. The message
 * of a failure is made to follow "it needs". */
gt_status fixture_set_fits(const gt_device_info *device, double bytes);
gt_status fixture_buffer_fits(const gt_device_info *device, double bytes, size_t guards);

typedef struct device_tables {
    gt_reference host;
    gt_buffer buffers[GT_OPERAND_COUNT];
} device_tables;

/* See map.h. It serves every kind of inputs. */
typedef struct device_map {
    gt_buffer buffer;
    int64_t rows;
} device_map;

typedef struct fixture {
    scanner *scanner;
    gt_device *device;
    gt_problem problem;
    int sets;                          /* timings rotate through them; checks use the first */
    banded operands[GT_OPERAND_COUNT]; /* with no memory for those that it lacks */
    device_tables tables[3];           /* by gt_input_kind, made when first needed */
    device_map maps[GT_OPERAND_COUNT]; /* likewise, for a problem with features */
    gt_routing routing;                /* of checks */
    int32_t *offsets;                  /* of that routing */
    gt_buffer device_offsets;
    gt_buffer normals[2]; /* pools of the input's and the output's type */
    gt_buffer small;      /* bounds, a NaN, and e4m3's scales */
    gt_buffer workspace;
    size_t workspace_size;
    bool c_is_nan;
    bool sets_are_random; /* those after the first */
} fixture;

/* Fails, with the sizes, if the problem's operands cannot fit the device or be checked. */
gt_status fixture_fits(const gt_problem *problem, const gt_device_info *device);

/* The bytes that one run touches. Unlike in the estimates, padding counts, or a wide leading
 * dimension would take its memory many times over. */
int64_t fixture_busy_bytes(const gt_problem *problem);

/* Enough sets of so many bytes to fill a GPU's cache twice, so that a run finds none there. */
int fixture_set_count(const gt_device_info *device, int64_t bytes);

/* A fixture that is `only_checked` has one set, aligned no better than the problem promises. The
 * caller frees the fixture in any case. */
gt_status fixture_init(fixture *fixture, scanner *scanner, const gt_problem *problem,
                       bool only_checked);
void fixture_free(fixture *fixture);

gt_status fixture_reserve(fixture *fixture, size_t workspace);

/* The beta of a timed run. Below one, so that C stays finite however often it is added to. */
static inline gt_scalar timed_beta(const gt_problem *problem)
{
    return (gt_scalar){!problem->beta ? 0 : gt_problem_is_integer(problem) ? -1 : 0.5, 0};
}

/* One set's buffers, with alpha 1 and beta 0. */
gt_operands fixture_operands(const fixture *fixture, int set);

/* Sets the experts' rows for the fills that follow. They start as GT_ROUTED_AT_RANDOM. */
gt_status fixture_route(fixture *fixture, gt_routing routing);

/* Fills the first set by kinds. D becomes NaN, and so does C unless it is to be read. */
gt_status fixture_fill(fixture *fixture, gt_input_kind inputs, bool c_is_read);

/* The kind that this gives an element of the first item's result, whose row is `owner`'s. */
int64_t fixture_result_kind(const gt_reference *reference, int64_t owner, int64_t row,
                            int64_t column);

/* Fills every set with random normal values, likely scales and weights, and a timed routing. */
gt_status fixture_randomize(fixture *fixture);

/* Compares the first set's result with bounds, and leaves GUARD_BYTE in its place. */
gt_status fixture_compare(fixture *fixture, gt_input_kind inputs, const gt_expectation *expected,
                          findings *found);

/* Restores what surrounds the first set's inputs, which an earlier subject may have spoilt. */
gt_status fixture_guard_inputs(fixture *fixture);

/* Looks for changes to one operand of the first set, or to what surrounds it, and leaves it to be
 * filled again. The result must have been compared. `column` is the offset from its start. */
gt_status fixture_find_changes(fixture *fixture, gt_input_kind inputs, gt_operand operand,
                               findings *found);

/* Puts gt_test_scales in device memory. */
gt_status fixture_set_scales(fixture *fixture, gt_operands *operands);

#endif
