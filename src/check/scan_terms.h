/* What scan.cl and the host must agree on. */
#ifndef SCAN_TERMS_H
#define SCAN_TERMS_H

#ifdef KERNEL
typedef long scan_long;
typedef ulong scan_ulong;
#define SCAN_FUNCTION FUNCTION
#else
#include <stdint.h>
typedef int64_t scan_long;
typedef uint64_t scan_ulong;
#define SCAN_FUNCTION static inline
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

/* An integer that orders as the element does whose bits are the low `size` bytes. It does not
 * branch on the sign, which comes at random. */
SCAN_FUNCTION scan_long scan_key(scan_ulong bits, int size, int is_integer)
{
    scan_ulong sign = bits >> (8 * size - 1), top = sign << (8 * size - 1);
    return (scan_long)(is_integer ? bits - 2 * top : (bits ^ top ^ -sign) + sign);
}

/* The bounds are the least and the greatest key that pass. */
#define SCAN_IS_WITHIN(key, bounds) ((key) >= (bounds)[0] && (key) <= (bounds)[1])

/* Where a table has number `at` of a row, whose element is of this kind. A complex one is two. */
SCAN_FUNCTION scan_long scan_entry(scan_long kind, scan_long at, scan_long part_bits)
{
    return kind << part_bits | (at & part_bits);
}

SCAN_FUNCTION unsigned scan_scramble(scan_ulong x)
{
    unsigned y = (unsigned)(x ^ x >> 32) * 0x9E3779B1U;
    y = (y ^ y >> 15) * 0x85EBCA77U;
    return y ^ y >> 13;
}

/* Each run of 2^bits positions has every kind once, in an order of its own. */
SCAN_FUNCTION unsigned scan_kind(scan_long position, int bits)
{
    unsigned hash = scan_scramble((scan_ulong)(position >> bits));
    return (unsigned)position * (hash | 1) + (hash >> 16);
}

/* A position's index in the table, in an item of the batch. With negative `bits` it is the position
 * itself. */
SCAN_FUNCTION scan_long scan_index(scan_long position, int bits, unsigned shift, scan_long item)
{
    return bits < 0
               ? position
               : (scan_kind(position, bits) + shift * scan_kind(item, bits)) & ((1U << bits) - 1);
}

/* A map has one for each row of each item. */
typedef struct map_line {
    scan_long table_row;
    scan_long kinds_at; /* the byte of the map, or 0 if the columns are steps of k */
} map_line;

typedef struct findings {
    unsigned faults, checksum;
    scan_long item, row, column, kind; /* of one fault */
    scan_ulong bits;
} findings;

#endif
