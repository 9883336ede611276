/* A device's ceilings: what it can move and compute at best. They are plain values, measured once
 * and kept in the user's state folder for each device and driver. */
#ifndef CEILINGS_H
#define CEILINGS_H

#include "backend/backend.h"
#include "problem/problem.h"

#include <math.h>

typedef enum ceiling {
    CEILING_UPLOAD,
    CEILING_DOWNLOAD,
    CEILING_PINNED_UPLOAD,
    CEILING_PINNED_DOWNLOAD,
    CEILING_READ,
    CEILING_COPY,
    CEILING_LATENCY,
    CEILING_LAUNCH,
    CEILING_F32,
    CEILING_F64,
    CEILING_TENSOR_F64,
    CEILING_TENSOR_TF32,
    CEILING_TENSOR_F16,
    CEILING_TENSOR_BF16,
    CEILING_TENSOR_E4M3,
    CEILING_TENSOR_I8,
    CEILING_COUNT
} ceiling;

typedef struct ceiling_words {
    const char *name; /* a column and a key; it ends with the unit */
    const char *about, *unit;
    gt_dtype dtype; /* of arithmetic */
    bool is_tensor;
} ceiling_words;

extern const ceiling_words ceiling_names[CEILING_COUNT];

/* NAN for what the device lacks, or was not measured. */
typedef struct ceilings {
    double of[CEILING_COUNT];
} ceilings;

ceilings ceilings_unknown(void);

/* Takes a few seconds. It goes on after a measurement that fails, and returns the first failure. */
gt_status ceilings_measure(gt_device *device, ceilings *ceilings);

gt_status ceilings_save(const gt_device_info *device, const ceilings *ceilings);

/* Leaves them unknown if there are none, which is no failure, or if their file is damaged. */
gt_status ceilings_load(const gt_device_info *device, ceilings *ceilings);

/* ---- roofline.c ---- */

typedef struct roofline {
    double intensity; /* flop a byte, if each operand moved only once */
    double peak_gflops, peak_gbs;
    double seconds; /* the least that those allow; NAN while either is unknown */
} roofline;

roofline roofline_of(const gt_problem *problem, const ceilings *ceilings);

static inline double roofline_gflops(double intensity, double peak_gflops, double peak_gbs)
{
    return fmin(peak_gflops, intensity * peak_gbs);
}

#endif
