/* Reading an A whose lines are not aligned, without a copy. TMA can only start at 16 bytes. But
 * every STRANDS-th line is out by as much, so those lines are an aligned matrix that starts a few
 * elements early: a strand. Edition 1.2.
 *
 * Where the lines run along k, each strand is an item of a batch, and B starts as many steps early.
 * Where they run along m, the strands take turns in a tile's sums, which move over between them. */
#include "wgmma_schedule.h"
#include "wgmma_store.h"

/* Of so many tiles of k. */
FUNCTION int tiles_a_strand(int k_tiles)
{
    return k_tiles / STRANDS;
}

/* The elements that the lines are aligned to. */
FUNCTION int line_grain(const schedule &s)
{
    return s.lda & -s.lda;
}

FUNCTION int early_elements(const schedule &s, int strand)
{
    return strand * s.lda & STRANDS * line_grain(s) - 1;
}

/* Each starts one grain later than the one before, and the last is aligned. An odd number is its
 * own inverse modulo 8. */
FUNCTION int strand_in_turn(const schedule &s, int turn)
{
    return (STRANDS - 1 - turn) * (s.lda / line_grain(s)) % STRANDS;
}

/* Zeroes a warpgroup's part of a slab of A outside some steps of k. What lies there belongs to
 * other lines, and could be a NaN. */
FUNCTION void keep_only_steps(char *lines, int first, int end)
{
    int step = THREAD_X % 64;
    NO_UNROLL
    for (int line = THREAD_X / 64 % 2; (step < first || step >= end) && line < STACK * 64;
         line += 2)
        *(ushort *)(lines + swizzled(line, step * 2, 128)) = 0;
    publish_shared_stores();
    warpgroup_sync(THREAD_X / 128);
}

/* Each column takes the sums of the next. The last one's are of no use after that. */
FUNCTION void shift_columns(warp_sums &sums)
{
    int lane = THREAD_X % 32, next = lane / 4 * 4 + (lane + 1) % 4;
    UNROLL
    for (int i = 0; i < STACK * SUMS_EACH; i += 2) {
        sum_t *pair = &sums[i / SUMS_EACH][i % SUMS_EACH];
        bool is_last = i % SUMS_EACH + 4 >= SUMS_EACH;
        sum_t offered = lane % 4 == 0 && !is_last ? pair[4] : pair[0];
        pair[0] = pair[1];
        pair[1] = __shfl_sync(~0u, offered, next);
    }
}
