/* Measures a device's ceilings. Each is the best of several timings, since noise only slows. */
#include "bench/ceilings.h"

#include "base/numbers.h"
#include "bench/probe.h"
#include "trial/empty.h"
#include "trial/timing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20, TRIES = 8, MAX_STEPS = 1 << 24, CHECKED_STEPS = 2, LAUNCHES = 200 };
/* Long enough to hide a launch, and far too short for a display's watchdog. */
static const double TIMING_SECONDS = 0.02;

typedef struct meter {
    gt_device *device;
    probes probes;
    empty_kernel empty;
    gt_kernels kernels;
    gt_bindings bindings;
    size_t size; /* of each of its two buffers */
    gt_recipe recipe;
    int repeats;
} meter;

static gt_status choose(meter *m, probe what)
{
    GT_TRY(probe_recipe(&m->probes, what, &m->device->info, &m->recipe));
    m->repeats = 1;
    return gt_kernels_bind(&m->kernels, &m->recipe, true);
}

static gt_status enqueue(void *user)
{
    meter *m = user;
    for (int i = 0; i < m->repeats; i++)
        GT_TRY(gt_recipe_launch(&m->recipe, m->device, &m->bindings));
    return GT_OK;
}

typedef gt_status clock_of(gt_device *device, gt_work *work, void *user, double *seconds);

static gt_status least_time(gt_device *device, clock_of *time, gt_work *work, void *user, int tries,
                            double *best)
{
    *best = INFINITY;
    for (int i = 0; i < tries; i++) {
        double seconds;
        GT_TRY(time(device, work, user, &seconds));
        *best = fmin(*best, fmax(seconds, LEAST_SECONDS));
    }
    return GT_OK;
}

/* The least time of one launch. */
static gt_status time_best(meter *m, int tries, double *best)
{
    GT_TRY(least_time(m->device, m->device->backend->time, enqueue, m, tries, best));
    *best /= m->repeats;
    return GT_OK;
}

/* ---- Between the host and the device ---- */

static size_t transfer_size(const meter *m)
{
    return (size_t)gt_min((int64_t)m->size, INT64_C(128) * MIB);
}

typedef struct transfer {
    gt_device *device;
    gt_rows rows;
    gt_buffer buffer;
    bool up;
} transfer;

static gt_status make_transfer(void *user)
{
    const transfer *t = user;
    return t->up ? t->device->backend->upload(t->device, t->buffer, t->rows)
                 : t->device->backend->download(t->device, t->rows, t->buffer);
}

static gt_status time_transfers(meter *m, void *host, bool up, double *gbs)
{
    transfer t = {m->device, gt_bytes(host, transfer_size(m)), m->bindings.buffers[PROBE_TO], up};
    double best;
    memset(host, 1, t.rows.width);
    GT_TRY(least_time(m->device, time_on_host, make_transfer, &t, TRIES / 2, &best));
    *gbs = billions_a_second((double)t.rows.width, best);
    return GT_OK;
}

static gt_status measure_transfers(meter *m, bool pinned, bool up, double *gbs)
{
    gt_pinned memory = {0};
    gt_status status = GT_OK;
    if (pinned)
        status = m->device->backend->allocate_pinned(m->device, transfer_size(m), &memory);
    else if (!(memory.host = malloc(transfer_size(m))))
        status = GT_NO_MEMORY;
    if (status == GT_OK)
        status = time_transfers(m, memory.host, up, gbs);
    if (pinned)
        m->device->backend->release_pinned(m->device, memory);
    else
        free(memory.host);
    return status;
}

/* ---- On the device ---- */

static gt_status measure_stream(meter *m, probe_kind kind, double *gbs)
{
    double seconds;
    GT_TRY(m->device->backend->fill(m->device, m->bindings.buffers[PROBE_FROM], m->size, 0x5A));
    GT_TRY(choose(m, (probe){.kind = kind, .bytes = (int64_t)m->size}));
    GT_TRY(time_best(m, 2, &seconds));
    m->repeats = (int)fmin(ceil(TIMING_SECONDS / seconds), LAUNCHES);
    GT_TRY(time_best(m, TRIES, &seconds));
    *gbs =
        billions_a_second((double)probe_bytes(&m->recipe) * (kind == PROBE_COPY ? 2 : 1), seconds);
    return GT_OK;
}

/* It waits after each `repeats` of them. */
static gt_status launch_empty_kernels(void *user)
{
    meter *m = user;
    for (int done = 0; done < LAUNCHES; done += m->repeats) {
        if (done)
            GT_TRY(m->device->backend->finish(m->device));
        for (int i = 0; i < m->repeats; i++)
            GT_TRY(empty_kernel_launch(&m->empty));
    }
    return GT_OK;
}

static gt_status measure_launches(meter *m, int together, double *microseconds)
{
    double best;
    if (!m->empty.recipe.launches[0].kernel) {
        empty_kernel_free(&m->empty);
        m->empty = (empty_kernel){0};
        GT_TRY(empty_kernel_load(&m->empty, m->device));
    }
    m->repeats = together;
    GT_TRY(least_time(m->device, time_on_host, launch_empty_kernels, m, TRIES, &best));
    *microseconds = best / LAUNCHES * 1e6;
    return GT_OK;
}

/* A compiler that dropped or merged some of the work would give a ceiling that is too high. */
static gt_status check_count(meter *m)
{
    size_t threads = (size_t)probe_threads(&m->recipe);
    double expected = (double)(probe_products(&m->recipe) * CHECKED_STEPS);
    float *counts = calloc(threads, sizeof *counts);
    if (!counts)
        return GT_NO_MEMORY;
    gt_status status = enqueue(m);
    if (status == GT_OK)
        status = m->device->backend->download(m->device, gt_bytes(counts, threads * sizeof *counts),
                                              m->bindings.buffers[PROBE_TO]);
    for (size_t i = 0; i < threads && status == GT_OK; i++)
        if (counts[i] != expected)
            status = GT_FAIL(GT_DEVICE_FAILED, "thread %zu did %.9g multiply-adds, and not %.9g", i,
                             counts[i], expected);
    free(counts);
    return status;
}

static gt_status measure_arithmetic(meter *m, probe_kind kind, gt_dtype dtype, double *gflops)
{
    probe what = {.kind = kind, .dtype = dtype, .steps = CHECKED_STEPS};
    if (probe_recipe(&m->probes, what, &m->device->info, &m->recipe) == GT_UNSUPPORTED)
        return GT_OK; /* The device has no such unit. */
    for (int i = PROBE_FROM; i <= PROBE_TO; i++)
        GT_TRY(m->device->backend->fill(m->device, m->bindings.buffers[i], m->size, 0));
    GT_TRY(choose(m, what));
    GT_TRY(check_count(m));
    double seconds = 0;
    while (seconds < TIMING_SECONDS && what.steps < MAX_STEPS) {
        what.steps *= seconds < TIMING_SECONDS / 8 ? 4 : 2;
        GT_TRY(choose(m, what));
        GT_TRY(time_best(m, 2, &seconds));
    }
    GT_TRY(time_best(m, TRIES, &seconds));
    double products = (double)(probe_threads(&m->recipe) * probe_products(&m->recipe));
    *gflops =
        billions_a_second(gt_flops_of_product(false) * products * (double)what.steps, seconds);
    return GT_OK;
}

/* ---- All of them ---- */

static gt_status measure(meter *m, ceiling which, double *value)
{
    switch (which) {
    case CEILING_UPLOAD:
    case CEILING_DOWNLOAD:
        return measure_transfers(m, false, which == CEILING_UPLOAD, value);
    case CEILING_PINNED_UPLOAD:
    case CEILING_PINNED_DOWNLOAD:
        return measure_transfers(m, true, which == CEILING_PINNED_UPLOAD, value);
    case CEILING_READ:
    case CEILING_COPY:
        return measure_stream(m, which == CEILING_READ ? PROBE_READ : PROBE_COPY, value);
    case CEILING_LATENCY:
    case CEILING_LAUNCH:
        return measure_launches(m, which == CEILING_LATENCY ? 1 : LAUNCHES, value);
    default:
        return measure_arithmetic(m, ceiling_names[which].is_tensor ? PROBE_TENSOR : PROBE_FMA,
                                  ceiling_names[which].dtype, value);
    }
}

static gt_status measure_all(meter *m, ceilings *c)
{
    gt_failure first = {0};
    for (ceiling which = 0; which < CEILING_COUNT; which++) {
        gt_status status = measure(m, which, &c->of[which]);
        if (status != GT_OK)
            gt_failure_keep(&first, GT_FAIL(status, "cannot measure %s: %s",
                                            ceiling_names[which].about, gt_last_message()));
    }
    return gt_failure_raise(&first);
}

static gt_status start(meter *m)
{
    const gt_device_info *info = &m->device->info;
    /* Far more than the cache holds, where there is room. */
    int64_t wanted = gt_max(gt_min(info->cache_size * (info->cpu ? 4 : 32), INT64_C(1024) * MIB),
                            INT64_C(256) * MIB);
    int64_t room = gt_min(info->memory / 8, info->max_allocation);
    m->size = (size_t)gt_max(gt_min(wanted, room) / MIB, 1) * MIB;
    GT_TRY(probes_load(&m->probes));
    for (int i = PROBE_FROM; i <= PROBE_TO; i++)
        GT_TRY(m->device->backend->allocate(m->device, m->size, &m->bindings.buffers[i].memory));
    return GT_OK;
}

gt_status ceilings_measure(gt_device *device, ceilings *c)
{
    meter m = {.device = device, .kernels = {.device = device}};
    *c = ceilings_unknown();
    gt_status status = start(&m);
    if (status == GT_OK)
        status = measure_all(&m, c);
    for (int i = PROBE_FROM; i <= PROBE_TO; i++)
        device->backend->release(device, m.bindings.buffers[i].memory);
    gt_kernels_free(&m.kernels);
    empty_kernel_free(&m.empty);
    probes_free(&m.probes);
    return status;
}
