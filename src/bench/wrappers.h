/* Subjects that `bench` wraps around another. A wrapper must outlive its subject. */
#ifndef WRAPPERS_H
#define WRAPPERS_H

#include "check/fixture.h"
#include "peer/host_copies.h"

/* Notes how long the checks' runs take, which tells a long problem without a run of its own. */
typedef struct stopwatch {
    gt_device *device;
    subject inner;
    const gt_operands *operands; /* during a run */
    double seconds;              /* of the last run */
} stopwatch;

subject stopwatch_subject(stopwatch *watch, gt_device *device, subject inner);

/* Copies the operands from ordinary host memory, runs, and copies C back, by the host's clock. It
 * starts zeroed, owns the host's operands, and is freed in any case. */
typedef struct round_trip {
    const fixture *fixture;
    subject inner;
    host_copies host;
} round_trip;

/* The subject can be timed, and not checked. */
subject round_trip_subject(round_trip *trip, const fixture *fixture, subject inner);
void round_trip_free(round_trip *trip);

#endif
