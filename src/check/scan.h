/* Runs scan.cl, which fills matrices on the device from the host's tables and compares them. */
#ifndef SCAN_H
#define SCAN_H

#include "runtime/kernels.h"
#include "template/gemm.h"

/* The kernel's integer arguments, in its order, and then its map. */
typedef struct scan {
    int64_t operation;
    int64_t count, rows, length, ld, stride; /* in parts of elements */
    int64_t size, part_bits, integer;
    int64_t row_bits, column_bits;   /* log2 of the kinds along each side; -1 for positions */
    int64_t row_shift, column_shift; /* how far the kinds move from item to item of the batch */
    int64_t table_ld;
    int64_t constant;
    gt_buffer map; /* or none, for kinds that go by the bits and shifts */
} scan;

enum { FILL_BY_KIND, FILL_AT_RANDOM, CLEAR_BY_KIND, COMPARE, FIND_CHANGES };

typedef struct findings {
    uint32_t faults, checksum;
    int64_t item, row, column, kind; /* of one fault */
    uint64_t bits;
} findings;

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

/* Looks for bytes that are not `byte`. The range is a multiple of 8 bytes. */
gt_status scanner_find_changes(scanner *scanner, gt_buffer start, size_t size, unsigned char byte,
                               findings *found);

#endif
