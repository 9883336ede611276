/* What scan.cl and the host must agree on. */
#ifndef SCAN_TERMS_H
#define SCAN_TERMS_H

#ifdef KERNEL
typedef long scan_long;
typedef ulong scan_ulong;
#else
#include <stdint.h>
typedef int64_t scan_long;
typedef uint64_t scan_ulong;
#endif

enum {
    FILL_BY_KIND,
    FILL_AT_RANDOM,
    CLEAR_BY_KIND, /* to `given` what FILL_BY_KIND wrote, and anything else to its opposite */
    COMPARE,       /* and overwrite with `given` */
    FIND_CHANGES
};

/* Each thread counts no more faults than this after its first. */
enum { MOST_COUNTED = 1000 };

/* The kernel's integer arguments. */
// clang-format off
#define SCAN_VALUES(f)                                                                             \
    f(operation)                                                                                   \
    f(count) f(rows) f(length) f(ld) f(stride) /* in parts of elements */                          \
    f(size) f(part_bits) f(integer)                                                                \
    f(row_bits) f(column_bits)   /* log2 of the kinds along each side; -1 for positions */         \
    f(row_shift) f(column_shift) /* how far the kinds move from item to item of the batch */       \
    f(table_ld) f(given)
// clang-format on

/* An integer that orders as the float does whose bits are the low `size` bytes. */
#define FLOAT_SIGN(size) ((scan_ulong)1 << (8 * (size)-1))
#define FLOAT_KEY(bits, size)                                                                      \
    ((bits)&FLOAT_SIGN(size) ? -(scan_long)((bits) ^ FLOAT_SIGN(size)) : (scan_long)(bits))

typedef struct findings {
    unsigned faults, checksum;
    scan_long item, row, column, kind; /* of one fault */
    scan_ulong bits;
} findings;

#endif
