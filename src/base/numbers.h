/* Small helpers for numbers, and the clock. */
#ifndef GT_NUMBERS_H
#define GT_NUMBERS_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* -1, 0 or 1, as qsort() wants. */
#define GT_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline int64_t gt_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t gt_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t gt_ceil_div(int64_t a, int64_t b)
{
    return a / b + (a % b > 0);
}

static inline int64_t gt_round_up(int64_t a, int64_t b)
{
    return gt_ceil_div(a, b) * b;
}

static inline bool gt_is_power_of_two(int64_t value)
{
    return value > 0 && !(value & (value - 1));
}

/* The least power of two that is at least the value. */
static inline int64_t gt_power_of_two_from(int64_t value)
{
    return value > 1 ? INT64_C(2) << (63 - __builtin_clzll((uint64_t)value - 1)) : 1;
}

/* Kernels care for no better alignment than this. */
enum { GT_FULL_ALIGN = 16 };

/* The largest power of two, up to that, that divides the value. */
static inline int64_t gt_alignment_of(uint64_t value)
{
    value |= GT_FULL_ALIGN;
    return (int64_t)(value & -value);
}

static inline uint64_t gt_repeat_byte(unsigned char byte)
{
    return byte * UINT64_C(0x0101010101010101);
}

/* Four sums, so that each addition need not wait for the last. */
static inline double gt_dot(const double *a, const double *b, int count)
{
    double sums[4] = {0};
    int i = 0;
    for (; i + 4 <= count; i += 4)
        for (int j = 0; j < 4; j++)
            sums[j] += a[i + j] * b[i + j];
    for (; i < count; i++)
        sums[0] += a[i] * b[i];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/* A geometric mean of ratios. It starts zeroed, and is then NAN. */
typedef struct gt_mean {
    double logs;
    int count;
} gt_mean;

static inline void gt_mean_add(gt_mean *mean, double ratio)
{
    *mean = (gt_mean){mean->logs + log(ratio), mean->count + 1};
}

static inline double gt_mean_of(gt_mean mean)
{
    return mean.count ? exp(mean.logs / mean.count) : NAN;
}

/* Moves a running average towards a new value. It follows about the last `span` of them. */
static inline void gt_average_in(double *average, double value, int span)
{
    *average += (value - *average) / span;
}

static inline double gt_seconds_of(struct timespec time)
{
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Seconds on the monotonic clock. */
static inline double gt_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return gt_seconds_of(now);
}

#endif
