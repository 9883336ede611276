/* Times runs on a device side by side: products, or any other work. */
#ifndef TIMING_H
#define TIMING_H

#include "check/fixture.h"

#include <math.h>

enum { MAX_TIMED = 16, MAX_ROUNDS = 32 };

typedef struct effort {
    double seconds; /* for each subject, unless the rounds need more */
    int rounds;
    double give_up; /* a lone subject slower than this is timed only once; 0 for never */
    bool is_cold;   /* the device's work has not run yet, and a driver may compile when it does */
} effort;

/* About what it takes to time one subject, with the sizing of its blocks. */
static inline double effort_seconds(effort e, double seconds_a_run)
{
    return fmax(1.3 * e.seconds, (e.rounds + 1) * seconds_a_run);
}

typedef struct timing {
    double seconds; /* the median of the rounds */
    double spread;  /* half their interquartile range, over the median */
    double mean, deviation;
} timing;

/* A clock may give 0, and times are divided by. */
#define LEAST_SECONDS 1e-9

/* In a longer run on a CPU, the time that it takes to wake does not show. */
#define CPU_WAKE_BELOW 50e-3

/* Who goes at a step of a round, where each round goes the other way. */
static inline int to_and_fro(int round, int step, int count)
{
    return round % 2 ? count - 1 - step : step;
}

/* The place of the first of the shortest; 0 if there are none. */
static inline int fastest_of(const double *seconds, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = seconds[i] < seconds[best] ? i : best;
    return best;
}

/* As in GFLOP/s or GB/s; NAN unless the time is positive. */
static inline double billions_a_second(double amount, double seconds)
{
    return seconds > 0 ? amount / seconds * 1e-9 : NAN;
}

/* Sorts the samples. */
timing timing_of(double *samples, int count);

static inline bool was_timed(timing t)
{
    return t.seconds > 0;
}

/* Too noisy to trust, as on a busy device. */
static inline bool is_noisy(timing t)
{
    return t.spread > 0.1;
}

/* The share by which two timings may differ by chance. */
static inline double noise_between(timing a, timing b)
{
    return fmax(a.spread, b.spread);
}

/* An application runs other kernels between its products, so that one cannot overlap the next. On a
 * GPU, AS_IN_APP follows each run with an empty kernel, and includes its time. */
typedef enum pace { AS_IN_APP, BACK_TO_BACK } pace;

static inline bool paces_differ(const gt_device_info *device, bool works_on_host)
{
    return device->gpu && !works_on_host;
}

/* Work on one of several sets of operands, with functions like a subject's. */
typedef struct timed {
    gt_status (*run)(void *self, int set);
    gt_status (*time)(void *self, int set, run_block block, double *seconds);
    void *self;
    pace pace;
    double wake_below;
} timed;

/* Each round times a block of runs of every work, in the opposite order to the round before. */
gt_status time_runs(gt_device *device, int sets, const timed *works, int count, effort effort,
                    timing *timings);

/* From the start of the work until the host knows that it is done. */
gt_status time_on_host(gt_device *device, gt_work *work, void *user, double *seconds);

/* A set of the fixture's operands, with the scalars of a timed run. */
gt_operands timed_operands(const fixture *fixture, int set);

/* As time_runs(), for products on random normal inputs. */
gt_status time_subjects_at(fixture *fixture, const subject *subjects, const pace *paces, int count,
                           effort effort, timing *timings);

#endif
