/* Runs scan.cl, which fills matrices on the device from the host's tables and compares them. */
#ifndef SCAN_H
#define SCAN_H

#include "check/scan_terms.h"
#include "runtime/kernels.h"
#include "template/gemm.h"

#define SCAN_MEMBER(name) int64_t name;
typedef struct scan {
    SCAN_VALUES(SCAN_MEMBER)
    gt_buffer map; /* or none, for kinds that go by the bits and shifts */
} scan;

/* Starts zeroed. It owns its own kernel and a little device memory. */
typedef struct scanner {
    gt_device *device;
    gt_vocabulary vocabulary;
    gt_templates templates;
    gt_kernels kernels;
    gt_buffer found;
} scanner;

gt_status scanner_init(scanner *scanner, gt_device *device);
void scanner_free(scanner *scanner);

/* A scan over a matrix of a dtype, by positions, with its operation still to be chosen. */
scan scan_over(gt_matrix matrix, int64_t dtype);

/* Enqueues a fill; for a comparison, waits and gives what it found. */
gt_status scanner_run(scanner *scanner, scan what, gt_buffer matrix, gt_buffer table,
                      findings *found);

/* Looks for bytes that are not `byte`, 8 at a time. The finding's `column` counts bytes. */
gt_status scanner_find_changes(scanner *scanner, gt_buffer start, size_t size, unsigned char byte,
                               findings *found);

#endif
