/* For GPUs. Each group takes a span of the mask. One launch counts each span's true elements, and
 * in a second each group adds up the counts before its own, so that no group waits for another. It
 * then packs a tile at a time in local memory, and writes that out side by side.
 *
 *   threads           in a group; a tile is 16 elements for each
 *   groups_per_unit   how many spans there are for a compute unit; 0 for one span and one launch */
#include "flags.h"

/* In a full tile, neighbouring threads write 16 places apart. The gaps put those in other banks. */
#define PLACE(i) ((i) + (i) / 64 * 2)

/* The sum of the values of the threads before this one, and of all. Threads add up their team of
 * 16, and then the teams. It may be called again at once. */
FUNCTION uint sum_before(LOCAL uint *sums, uint value, uint *all)
{
    int team = THREAD_X / 16, member = THREAD_X % 16;
    uint before = 0;
    sums[THREAD_X] = value;
    BARRIER();
    UNROLL
    for (int i = 0; i < 16; i++) {
        uint other = sums[team * 16 + i];
        before += i < member ? other : 0;
    }
    if (member == 15)
        sums[THREADS + team] = before + value;
    BARRIER();
    *all = 0;
    UNROLL
    for (int i = 0; i < TEAMS; i++) {
        uint other = sums[THREADS + i];
        before += i < team ? other : 0;
        *all += other;
    }
    return before;
}

/* Nothing needs the last span's count, so every span here is whole. */
KERNEL(THREADS, 1) count_true(BUFFER(mask), BUFFER(counts), long span)
{
    LOCAL_ARRAY(uint, sums, SUM_WORDS);
    GLOBAL const uchar *mine = POINTER(const uchar, mask) + GROUP_X * span + 16 * THREAD_X;
    uint count = 0, all;
    UNROLL_BY_4
    for (long at = 0; at < span; at += TILE)
        count += popcount(whole_flags(mine + at));
    sum_before(sums, count, &all);
    if (THREAD_X == 0)
        POINTER(uint, counts)[GROUP_X] = all;
}

/* Packs the offsets of a tile's true elements, and returns how many there are. */
FUNCTION uint pack_tile(LOCAL uint *sums, LOCAL ushort *packed, uint flags)
{
    uint count, at = sum_before(sums, popcount(flags), &count);
    for (; flags; flags &= flags - 1, at++)
        packed[PLACE(at)] = 16 * THREAD_X + popcount(~flags & (flags - 1));
    BARRIER();
    return count;
}

KERNEL(THREADS, 1)
write_indices(BUFFER(mask), BUFFER(counts), BUFFER(indices), BUFFER(total), long span, long n)
{
    LOCAL_ARRAY(uint, sums, LOCAL_WORDS);
    LOCAL ushort *packed = (LOCAL ushort *)(sums + SUM_WORDS);
    GLOBAL const uchar *mask = POINTER(const uchar, mask);
    long start = GROUP_X * span, end = SMALLER(start + span, n);
    uint flags = flags_at(mask, start + 16 * THREAD_X, end), earlier = 0, written = 0;

    if (GROUPS_X > 1) {
        for (int group = THREAD_X; group < GROUP_X; group += THREADS)
            earlier += POINTER(const uint, counts)[group];
        sum_before(sums, earlier, &written);
    }
    for (long tile = start; tile < end; tile += TILE) {
        uint count = pack_tile(sums, packed, flags);
        flags = flags_at(mask, tile + TILE + 16 * THREAD_X, end);
        /* Starting a little early puts each warp's stores on whole cache lines. */
        for (int i = THREAD_X - (int)(written % 16); i < (int)count; i += THREADS)
            if (i >= 0)
                POINTER(long, indices)[(long)written + i] = tile + packed[PLACE((uint)i)];
        written += count;
    }
    if (end == n && THREAD_X == 0)
        *POINTER(long, total) = written;
}
