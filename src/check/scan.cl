/* Passes over a matrix to fill it from one of the host's tables, or to compare it with one. It only
 * moves and compares bits: the host does all the arithmetic. */
#include "prelude.h"
#include "scan_terms.h"

#define PARAMETER(name) , long name

FUNCTION ulong load(GLOBAL const char *array, long index, int size)
{
    if (size <= 2)
        return size == 1 ? ((GLOBAL const uchar *)array)[index]
                         : ((GLOBAL const ushort *)array)[index];
    return size == 4 ? ((GLOBAL const uint *)array)[index] : ((GLOBAL const ulong *)array)[index];
}

FUNCTION void store(GLOBAL char *array, long index, int size, ulong bits)
{
    if (size == 1)
        ((GLOBAL uchar *)array)[index] = bits;
    else if (size == 2)
        ((GLOBAL ushort *)array)[index] = bits;
    else if (size == 4)
        ((GLOBAL uint *)array)[index] = bits;
    else
        ((GLOBAL ulong *)array)[index] = bits;
}

/* A complex matrix is one of twice the length, with `part_bits` = 1. A map, if there is one, gives
 * the kinds instead: see map.h. */
KERNEL(THREADS, 1)
scan(BUFFER(matrix), BUFFER(table), BUFFER(found), BUFFER(map) SCAN_VALUES(PARAMETER))
{
    GLOBAL char *matrix = POINTER(char, matrix);
    GLOBAL const char *table = POINTER(const char, table);
    GLOBAL findings *found = POINTER(findings, found);
    long segments = CEIL_DIV(length, SEGMENT), step = (long)GROUPS_X * THREADS / LANES;
    uint checksum = 0, faults = 0;
    for (long unit = ((long)GROUP_X * THREADS + THREAD_X) / LANES; unit < count * rows * segments;
         unit += step) {
        long line = unit / segments, item = line / rows, row = line - item * rows;
        long first = (unit - line * segments) * SEGMENT, end = SMALLER(first + SEGMENT, length);
        long table_row = scan_index(row, row_bits, row_shift, item);
        long kinds_at = 0;
        if (map_buffer) {
            table_row = POINTER(const map_line, map)[line].table_row;
            kinds_at = POINTER(const map_line, map)[line].kinds_at;
        }
        for (long j = first + THREAD_X % LANES; j < end; j += LANES) {
            long place = item * stride + row * ld + j;
            long column = kinds_at ? POINTER(const uchar, map)[kinds_at + (j >> part_bits)]
                                   : scan_index(j >> part_bits, column_bits, column_shift, item);
            long kind = scan_entry(table_row * table_ld + column, j, part_bits);
            if (operation == FILL_AT_RANDOM)
                kind = scan_scramble(place + given) >> 8 & (table_ld - 1);
            if (operation <= FILL_AT_RANDOM) {
                store(matrix, place, size, load(table, kind, size));
                continue;
            }
            ulong bits = load(matrix, place, size);
            if (operation == CLEAR_BY_KIND) {
                store(matrix, place, size, bits == load(table, kind, size) ? given : ~given);
                continue;
            }
            int right = bits == given;
            if (operation == COMPARE) {
                GLOBAL const long *bounds = (GLOBAL const long *)table + 2 * kind;
                long key = scan_key(bits, size, integer);
                right = SCAN_IS_WITHIN(key, bounds);
                checksum += scan_scramble(bits + place * 0x9E3779B97F4A7C15UL);
                store(matrix, place, size, given);
            }
            if (!right && faults++ == 0 && atomic_add(&found->faults, 1u) == 0) {
                found->item = item;
                found->row = row;
                found->column = j >> part_bits;
                found->kind = kind;
                found->bits = bits;
            }
        }
    }
    if (faults > 1)
        atomic_add(&found->faults, SMALLER(faults - 1, (uint)MOST_COUNTED));
    if (checksum)
        atomic_add(&found->checksum, checksum);
}
