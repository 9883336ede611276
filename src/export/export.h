/* Exports: profiles with their compiled kernels, for machines that cannot compile. */
#ifndef EXPORT_H
#define EXPORT_H

#include "export/pack.h"
#include "problem/workload.h"
#include "runtime/catalog.h"

enum { MAX_EXPORT_TARGETS = 64 };

/* The caller sets the fields down to `progress`, zeroes the rest, and frees it in any case. */
typedef struct exporter {
    bool dtypes[GT_DTYPE_COUNT]; /* whose kernels are wanted */
    gt_workload named;           /* problems to compile for besides those that were tuned */
    unsigned sources;            /* a mask of gt_profile_source, as for any other command */
    gt_log log;
    export_voice *say, *progress; /* the second may be NULL */

    pack pack; /* the profiles, and then the kernels */
    int profile_count;
    gt_device_id *profile_devices;
    gt_device_info targets[MAX_EXPORT_TARGETS];
    int target_count;
    bool has_cuda;
} exporter;

/* "sm_90" */
gt_status export_add_arch(exporter *exporter, const char *arch);
gt_status export_add_profile(exporter *exporter, const char *path);

/* These take a path that ends in .c for a C file, and any other for a folder. */
gt_status export_check_path(const char *path);
gt_status export_write(exporter *exporter, const char *path);

void export_free(exporter *exporter);

#endif
