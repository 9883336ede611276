/* How the blocks of a cluster, each with a slice of k, add up a tile through each other's shared
 * memory. Each owns a run of the tile's fragments, and sums those in the order of the slices.
 * Edition 1.1. */
#include "wgmma_schedule.h"
#include "wgmma_store.h"

/* The inbox lies `place` bytes after the start of the stages, and has a part for each slice. */
struct inbox_layout {
    int place, slice_bytes;
};

#if CUTS_K
/* The bytes of one fragment from every consumer thread. */
#define DEALT_BYTES (CONSUMERS * 128 * 16)

union fragment {
    uint4 bits;
    sum_t at[4];
};

FUNCTION int share_of(const schedule &s, span tile)
{
    return quotient(tile.end + s.slices.value - 1, s.slices);
}

FUNCTION span owned_part(span tile, int share, int rank)
{
    return {tile.top, tile.left, SMALLER(rank * share, tile.end),
            SMALLER((rank + 1) * share, tile.end)};
}

/* Where a slice's sums lie in an inbox, for the owner's fragment at that position. */
FUNCTION int slot_of(int position, int block)
{
    return (position * STACK + block) * DEALT_BYTES;
}

FUNCTION void start_reduction(shared_memory &memory, const schedule &s)
{
    barrier_init(shared_address(&memory.drained), s.slices.value * CONSUMERS * 4);
    barrier_init(shared_address(&memory.dealt), 1);
}

/* An inbox at 0 takes the stages' memory, and so every block must have finished with them first.
 * Returns the part that now has its whole sums. */
FUNCTION span reduce_in_cluster(shared_memory &memory, const schedule &s, inbox_layout layout,
                                int rank, warp_sums &sums, span tile)
{
    int share = share_of(s, tile), place = layout.place, slice_bytes = layout.slice_bytes;
    span own = owned_part(tile, share, rank);
    char *inbox = first_stage(memory) + place + THREAD_X * 16;
    uint dealt = shared_address(&memory.dealt);
    if (THREAD_X == 0)
        barrier_expect(dealt, (s.slices.value - 1) * (own.end - own.first) * STACK * DEALT_BYTES);
    if (place == 0) {
        barrier_arrive_in_block_if(THREAD_X % 32 < s.slices.value, shared_address(&memory.drained),
                                   THREAD_X % 32);
        barrier_wait(shared_address(&memory.drained), 0);
    }

    uint outgoing = shared_address(inbox) + rank * slice_bytes;
    /* They count through every rank's owned_part(), which saves dividing. */
    int owner = 0, position = 0;
    UNROLL
    for (int j = 0; j < FRAGMENTS; j++) {
        UNROLL
        for (int block = 0; block < STACK; block++) {
            fragment sent;
            UNROLL
            for (int i = 0; i < 4; i++)
                sent.at[i] = sums[block][j * 4 + i];
            uint slot = outgoing + slot_of(position, block);
            send_to_block(j < tile.end, owner == rank, slot, dealt, owner, sent.bits);
        }
        if (++position == share)
            position = 0, owner++;
    }

    UNROLL
    for (int i = 0; i < STACK * SUMS_EACH; i++)
        sums[i / SUMS_EACH][i % SUMS_EACH] = 0;
    barrier_wait(dealt, 0);
    inbox -= slot_of(own.first, 0);
    NO_UNROLL
    for (int slice = 0; slice < s.slices.value; slice++, inbox += slice_bytes) {
        UNROLL
        for (int at = 0; at < FRAGMENTS * STACK; at++) {
            fragment received = {};
            if (own.holds(at / STACK))
                received.bits = *(uint4 *)(inbox + slot_of(at / STACK, at % STACK));
            UNROLL
            for (int i = 0; i < 4; i++)
                sums[at % STACK][at / STACK * 4 + i] += received.at[i];
        }
    }
    return own;
}
#endif
