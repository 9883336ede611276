#include "trial/timing.h"

#include "base/numbers.h"
#include "trial/empty.h"

#include <math.h>
#include <stdlib.h>

/* Below this, the host cannot launch fast enough, and a graph does it. */
static const double GRAPH_BELOW = 60e-6;

typedef struct timer {
    gt_device *device;
    const timed *work;
    const empty_kernel *after; /* follows each run, unless it is NULL */
    int sets, next_set;
    void *graph;
    int runs, batches; /* a block is so many batches of so many runs; a graph holds one batch */
    double samples[MAX_ROUNDS];
} timer;

static int next_set(timer *t)
{
    return t->next_set++ % t->sets;
}

static gt_status enqueue_batch(void *user)
{
    timer *t = user;
    for (int i = 0; i < t->runs; i++) {
        GT_TRY(t->work->run(t->work->self, next_set(t)));
        if (t->after)
            GT_TRY(empty_kernel_launch(t->after));
    }
    return GT_OK;
}

static gt_status enqueue_or_replay(timer *t)
{
    return t->graph ? t->device->backend->replay(t->device, t->graph) : enqueue_batch(t);
}

static gt_status enqueue_block(void *user)
{
    timer *t = user;
    for (int i = 0; i < t->batches; i++)
        GT_TRY(enqueue_or_replay(t));
    return GT_OK;
}

/* The time of one run, over a block. */
static gt_status time_block(timer *t, bool primed, double *seconds)
{
    gt_device *device = t->device;
    if (t->work->time) {
        GT_TRY(t->work->time(t->work->self, next_set(t), (run_block){t->batches, primed}, seconds));
    } else {
        /* An untimed batch goes first, so that the clock does not start on an idle device. */
        if (primed)
            GT_TRY(enqueue_or_replay(t));
        GT_TRY(device->backend->time(device, enqueue_block, t, seconds));
    }
    *seconds = fmax(*seconds / t->runs / t->batches, LEAST_SECONDS);
    return GT_OK;
}

/* Whether the device's waking would show in so short a run. A CPU is slow to wake. */
static bool needs_priming(const timer *t, double seconds)
{
    if (t->work->time)
        return seconds < t->work->wake_below;
    return seconds < (t->device->info.cpu ? CPU_WAKE_BELOW : 2e-3);
}

/* Finds how long a run takes, and sizes the blocks. */
static gt_status calibrate(timer *t, double block_seconds, double *seconds)
{
    gt_device *device = t->device;
    t->runs = t->batches = 1;
    GT_TRY(time_block(t, false, seconds));
    if (needs_priming(t, *seconds))
        GT_TRY(time_block(t, true, seconds));
    if (*seconds < GRAPH_BELOW && device->backend->record && !t->work->time) {
        int64_t runs = (int64_t)fmin(fmax(block_seconds / 2 / *seconds, 16), 256);
        t->runs = (int)gt_round_up(runs, t->sets);
        GT_TRY(device->backend->record(device, enqueue_batch, t, &t->graph));
        GT_TRY(time_block(t, true, seconds));
    }
    t->batches = (int)fmin(ceil(block_seconds / (*seconds * t->runs)), 10000);
    return GT_OK;
}

static int ascending(const void *a, const void *b)
{
    return GT_ORDER(*(const double *)a, *(const double *)b);
}

timing timing_of(double *samples, int count)
{
    timing result = {0};
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    result.seconds = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
    result.spread = (samples[count - 1 - count / 4] - samples[count / 4]) / 2 / result.seconds;
    for (int i = 0; i < count; i++)
        result.mean += samples[i] / count;
    for (int i = 0; i < count; i++)
        result.deviation += pow(samples[i] - result.mean, 2) / (double)gt_max(count - 1, 1);
    result.deviation = sqrt(result.deviation);
    return result;
}

static gt_status run_rounds(timer *timers, int count, effort effort, timing *timings)
{
    for (int i = 0; i < count; i++)
        GT_TRY(calibrate(&timers[i], effort.seconds / effort.rounds, &timings[i].seconds));
    if (effort.give_up > 0 && timings[0].seconds > effort.give_up) {
        timings[0] = timing_of(&timings[0].seconds, 1);
        return GT_OK;
    }
    for (int round = 0; round < effort.rounds; round++) {
        for (int step = 0; step < count; step++) {
            int i = to_and_fro(round, step, count);
            /* A CPU's queue stays awake while nothing else runs between its blocks. */
            bool is_awake = count == 1 && timers[i].device->info.cpu && !timers[i].work->time;
            GT_TRY(time_block(&timers[i],
                              !is_awake && needs_priming(&timers[i], timings[i].seconds),
                              &timers[i].samples[round]));
        }
    }
    for (int i = 0; i < count; i++)
        timings[i] = timing_of(timers[i].samples, effort.rounds);
    return GT_OK;
}

/* A kernel's first launch is slow. */
static gt_status warm_up(gt_device *device, const timer *timers, int count, effort effort)
{
    for (const timer *t = timers; t < timers + count; t++) {
        if (effort.is_cold && !t->work->time)
            GT_TRY(t->work->run(t->work->self, 0));
        if (t->after)
            GT_TRY(empty_kernel_launch(t->after));
    }
    return device->backend->finish(device);
}

gt_status time_runs(gt_device *device, int sets, const timed *works, int count, effort effort,
                    timing *timings)
{
    timer timers[MAX_TIMED] = {0};
    empty_kernel empty = {0};
    bool needs_empty = false;
    for (int i = 0; i < count; i++) {
        bool followed = works[i].pace == AS_IN_APP && paces_differ(&device->info, works[i].time);
        timers[i] = (timer){
            .device = device, .work = &works[i], .after = followed ? &empty : NULL, .sets = sets};
        needs_empty = needs_empty || followed;
    }
    gt_status status = needs_empty ? empty_kernel_load(&empty, device) : GT_OK;
    if (status == GT_OK)
        status = warm_up(device, timers, count, effort);
    if (status == GT_OK)
        status = run_rounds(timers, count, effort, timings);
    for (int i = 0; i < count; i++)
        if (timers[i].graph)
            device->backend->forget(device, timers[i].graph);
    empty_kernel_free(&empty);
    return status;
}

gt_status time_on_host(gt_device *device, gt_work *work, void *user, double *seconds)
{
    double start = gt_now();
    GT_TRY(work(user));
    GT_TRY(device->backend->finish(device));
    *seconds = gt_now() - start;
    return GT_OK;
}

/* ---- Products ---- */

typedef struct product {
    const fixture *fixture;
    const subject *subject;
} product;

gt_operands timed_operands(const fixture *f, int set)
{
    gt_operands operands = fixture_operands(f, set);
    operands.beta = timed_beta(&f->problem);
    return operands;
}

static gt_status run_product(void *self, int set)
{
    const product *p = self;
    gt_operands operands = timed_operands(p->fixture, set);
    return p->subject->run(p->subject->self, &operands);
}

static gt_status time_product(void *self, int set, run_block block, double *seconds)
{
    const product *p = self;
    gt_operands operands = timed_operands(p->fixture, set);
    return p->subject->time(p->subject->self, &operands, block, seconds);
}

gt_status time_subjects_at(fixture *f, const subject *subjects, const pace *paces, int count,
                           effort effort, timing *timings)
{
    product products[MAX_TIMED];
    timed works[MAX_TIMED] = {0};
    for (int i = 0; i < count; i++) {
        products[i] = (product){f, &subjects[i]};
        works[i] = (timed){run_product, subjects[i].time ? time_product : NULL, &products[i],
                           paces[i], subjects[i].wake_below};
        GT_TRY(fixture_reserve(f, subjects[i].workspace));
    }
    GT_TRY(fixture_randomize(f));
    return time_runs(f->device, f->sets, works, count, effort, timings);
}
