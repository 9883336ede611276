#include "bench/wrappers.h"

#include "base/numbers.h"
#include "peer/peer.h"
#include "trial/timing.h"

static gt_status run_inner(void *self)
{
    const stopwatch *w = self;
    return w->inner.run(w->inner.self, w->operands);
}

static gt_status run_watched(void *self, const gt_operands *operands)
{
    stopwatch *w = self;
    GT_TRY(w->device->backend->finish(w->device));
    w->operands = operands;
    return time_on_host(w->device, run_inner, w, &w->seconds);
}

subject stopwatch_subject(stopwatch *w, gt_device *device, subject inner)
{
    *w = (stopwatch){.device = device, .inner = inner};
    return (subject){
        .run = run_watched, .self = w, .workspace = inner.workspace, .reads_c = inner.reads_c};
}

static gt_status travel(void *self, const gt_operands *operands)
{
    const round_trip *t = self;
    gt_device *device = t->fixture->device;
    const gt_problem *p = &t->fixture->problem;
    gt_operand result = gt_problem_result(p);
    GT_FOR_OPERANDS (i) {
        gt_buffer buffer = gt_operand_buffer(operands, i, false);
        if (t->host.of[i].width && buffer.memory && gt_operand_is_uploaded(p, i, p->beta))
            GT_TRY(device->backend->upload(device, buffer, t->host.of[i]));
    }
    GT_TRY(t->inner.run(t->inner.self, operands));
    return device->backend->download(device, t->host.of[result],
                                     gt_operand_buffer(operands, result, false));
}

static gt_status time_trips(void *self, const gt_operands *operands, run_block block,
                            double *seconds)
{
    round_trip *t = self;
    /* The host's operands start as copies of the device's, which hold random values by now. */
    if (!t->host.of[GT_A].host) {
        GT_TRY(host_copies_allocate(&t->host, &t->fixture->problem));
        GT_TRY(host_copies_fetch(&t->host, t->fixture->device, operands));
    }
    return time_host_work((subject){.run = travel, .self = t}, operands, block, seconds);
}

subject round_trip_subject(round_trip *t, const fixture *f, subject inner)
{
    *t = (round_trip){.fixture = f, .inner = inner};
    return (subject){
        .time = time_trips, .wake_below = CPU_WAKE_BELOW, .self = t, .workspace = inner.workspace};
}

void round_trip_free(round_trip *t)
{
    host_copies_free(&t->host);
    *t = (round_trip){0};
}
