/* Block scales. They are too loosely aligned for TMA, so a third producer, a whole warp, copies
 * them beside each stage. Edition 1.1. */
#include "wgmma_task.h"

#define SCALE_ARRIVALS (BLOCK_SCALES ? 32 : 0)

/* The scales of A or of B. The strides count floats. */
struct scales {
    const float *first;
    int line_stride, block_stride;

    __device__ const float *at(int line, int block) const
    {
        return SCALE_AT(first, (long)line, line_stride, (long)block, block_stride);
    }
};

struct all_scales {
    scales of_a, of_b;
    int expert_stride, last_block;
};

/* A slab has a scale for each B_SCALE_PITCH columns of B, which no block ends within, and one for
 * each row of A. */
struct slab_scales {
    float of_b[B_SCALES], of_a[A_ROWS];
};
static_assert(!BLOCK_SCALES || SLAB_DEPTH == SCALE_BLOCK, "a slab is one block of k");
static_assert(!BLOCK_SCALES || SLABS * sizeof(slab_scales) == SIDE_BYTES,
              "the manifest sizes shared memory");

/* A lane copies so many of A's at once. The loop is bare, since it must keep up with the consumers
 * in the few cycles that they leave it. */
template <int each>
FUNCTION void copy_scales(shared_memory &memory, const schedule &s, const all_scales &from,
                          const task &t, ring &at)
{
    const int copies = CEIL_DIV(A_ROWS, 32 * each);
    int lane = THREAD_X % 32, block = t.first_k_tile * SLABS;
    int row = t.first_row() + lane * each, left = t.end_row() - row;
    uint column = SMALLER(t.first_column() + lane * B_SCALE_PITCH, s.n() - 1);
    const float *of_a = from.of_a.at(row, block);
    const float *of_b = EXPERT_SCALES(from.of_b.at(column / SCALE_BLOCK, block), (long)t.expert,
                                      from.expert_stride);
    left = SMALLER(left, A_ROWS - lane * each);
    NO_UNROLL
    for (int i = 0; i < t.k_tiles; i++, at.advance(s)) {
        slab_scales *to = (slab_scales *)s.side(memory, at.stage);
        at.wait_until_empty(memory);
        UNROLL
        for (int slab = 0; slab < SLABS; slab++, to++) {
            UNROLL
            for (int j = 0; j < copies * 32 * each; j += 32 * each)
                if (j < left)
                    copy_async(shared_address(&to->of_a[lane * each + j]),
                               of_a + (each > 1 ? j : (long)j * from.of_a.line_stride), 4 * each,
                               each > 1 ? 4 * SMALLER(left - j, each) : 4);
            if (lane < B_SCALES)
                copy_async(shared_address(&to->of_b[lane]), of_b, 4, 4);
            /* A slab past the end of k takes the last block's. */
            if (SLABS == 1 || block++ < from.last_block)
                of_a += from.of_a.block_stride, of_b += from.of_b.block_stride;
        }
        barrier_arrive_after_copies(shared_address(&memory.full[at.stage]));
    }
}

FUNCTION void produce_scales(shared_memory &memory, const schedule &s, const all_scales &from)
{
    uint index = cluster_index();
    task t;
    ring at;
    for (bool more = first_task(memory, s, t); more; more = next_task(memory, s, index, t)) {
        ulong start = (ulong)from.of_a.at(t.first_row(), 0);
        if (from.of_a.line_stride == 1 && (start | from.of_a.block_stride * 4) % 16 == 0)
            copy_scales<4>(memory, s, from, t, at);
        else
            copy_scales<1>(memory, s, from, t, at);
    }
    wait_for_all_copies();
}
