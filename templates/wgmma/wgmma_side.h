/* A stage's side data: its block scales, or the records of its groups of weights. They are too
 * small and too loosely aligned for TMA, so a third producer, a whole warp, copies them. */
#include "wgmma_task.h"

#define SIDE_ARRIVALS (SIDE_BYTES ? 32 : 0)
#define SCALE_BLOCK 128

/* The scales of A or of B. The strides count floats. */
struct scales {
    const float *first;
    int line_stride, block_stride;

    __device__ const float *at(int line, int block) const
    {
        return first + (long)line * line_stride + (long)block * block_stride;
    }
};

struct side_operands {
    scales of_a, of_b;
    int expert_scales; /* from one expert's to the next */
    int last_block;
    const char *weights;
    long ld, stride;
    int records; /* where they start in a line */
};

/* A slab has a scale for each row of A, and one for each 64 columns of B. */
struct slab_scales {
    float of_a[SWAP ? TILE_N : TILE_M], of_b[4];
};

FUNCTION void copy_scales(slab_scales *to, const side_operands &from, const schedule &s,
                          const task &t, int k_tile)
{
    int lane = THREAD_X % 32, row = (SWAP ? t.left : t.top) + lane, end = SWAP ? t.right : s.rows;
    uint column = SMALLER((SWAP ? t.top : t.left) + lane * 64, (SWAP ? s.rows : s.columns) - 1);
    UNROLL
    for (int slab = 0; slab < SLABS; slab++, to++) {
        int block = SMALLER(k_tile * SLABS + slab, from.last_block);
        const float *scale = from.of_a.at(row, block);
        UNROLL
        for (int i = 0; i < sizeof to->of_a / 4; i += 32, scale += 32L * from.of_a.line_stride)
            if (row + i < end)
                copy_async(shared_address(&to->of_a[lane + i]), scale, 4, 4);
        if (lane < 4)
            copy_async(shared_address(&to->of_b[lane]),
                       from.of_b.at(column / SCALE_BLOCK, block) +
                           (long)t.expert * from.expert_scales,
                       4, 4);
    }
}

/* Each row of X has RECORD_WORDS words in a stage. They start with the word that holds this byte of
 * its records. */
FUNCTION uint first_record(uint k_tile)
{
    return k_tile * (SLABS * 2) / GROUP_CHUNKS * (MXFP4 ? 1 : 4);
}

FUNCTION void copy_records(uint *to, const side_operands &from, const schedule &s, const task &t,
                           int k_tile)
{
    const int rows_at_once = 32 / RECORD_WORDS;
    int lane = THREAD_X % 32, row = t.top + lane / RECORD_WORDS;
    int byte = from.records + (first_record(k_tile) & ~3) + lane % RECORD_WORDS * 4;
    bool is_inside = byte < from.ld;
    const char *word = from.weights + t.expert * from.stride + row * from.ld + is_inside * byte;
    UNROLL_BY_8
    for (int i = 0; i < TILE_M; i += rows_at_once, word += rows_at_once * from.ld)
        if (row + i < s.rows)
            copy_async(shared_address(&to[i * RECORD_WORDS + lane]), word, 4, is_inside * 4);
}

FUNCTION void produce_side(shared_memory &memory, const schedule &s, const side_operands &from)
{
    uint index = cluster_index();
    task t;
    ring at;
    for (bool more = first_task(memory, s, t); more; more = next_task(memory, s, index, t)) {
        NO_UNROLL
        for (int i = t.first_k_tile; i < t.first_k_tile + t.k_tiles; i++, at.advance(s)) {
            barrier_wait(shared_address(&memory.empty[at.stage]), at.parity ^ 1);
            if (PACKED)
                copy_records((uint *)s.side(memory, at.stage), from, s, t, i);
            else
                copy_scales((slab_scales *)s.side(memory, at.stage), from, s, t, i);
            barrier_arrive_after_copies(shared_address(&memory.full[at.stage]));
        }
    }
    wait_for_all_copies();
}
