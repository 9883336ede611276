/* How wgmma's consumers multiply 4-bit weights. A thread decodes its own part of X into registers,
 * while the tensor cores work on the part before. A chunk is 32 steps of k. */
#include "weights.h"
#include "wgmma_side.h"
#include "wgmma_store.h"

#if PACKED
/* Two sets of registers take turns, so a stage needs an even number of turns. */
#define CHUNKS_A_TURN (SLABS * STACK % 2 ? 1 : 2)

/* A thread's records in a stage, for its two rows in each block of 64. */
struct stage_records {
    uint words[STACK][2][RECORD_WORDS];

    __device__ stage_records(const uint *side, int row, int k_tile)
    {
        side += (row + THREAD_X % 32 / 4) * RECORD_WORDS;
        UNROLL
        for (int i = 0; i < STACK * 2 * RECORD_WORDS; i++) {
            int block = i / RECORD_WORDS / 2, half = i / RECORD_WORDS % 2, word = i % RECORD_WORDS;
            words[block][half][word] = side[(block * 64 + half * 8) * RECORD_WORDS + word];
            if (MXFP4 && SLABS * 2 < 4 * GROUP_CHUNKS)
                words[block][half][word] >>= first_record(k_tile) % 4 * 8;
        }
    }

    __device__ weight_group at(int block, int half, int chunk) const
    {
        int byte = chunk / GROUP_CHUNKS * RECORD_BYTES;
        uint word = words[block][half][byte / 4];
        return group_of(MXFP4 ? __byte_perm(word, 0, 0x4440 + byte % 4) : word);
    }
};

struct turn_of_weights {
    template <int width> FUNCTION void run(sum_t *sums, const uint *x, uint slab, int first_step)
    {
        wgmma_begin();
        UNROLL
        for (int i = 0; i < CHUNKS_A_TURN * 2; i++)
            wgmma_from_registers<width>(sums, &x[i * 4],
                                        describe_slab(slab, Y_ACROSS_K, first_step + i));
        wgmma_commit();
    }
};

/* Multiplies a stage, for the warp whose rows start at `row`, and leaves its last turn under way.
 * It calls `moved_on` as soon as the stage before is finished with. */
template <int fewest, int most, class after>
FUNCTION void multiply_weights(warp_sums &sums, const schedule &s, uint stage, const uint *side,
                               int row, int k_tile, int fragments, after moved_on)
{
    int lane = THREAD_X % 32;
    uint words[SLABS * STACK][4];
    auto load = [&](int part) {
        load_matrices(words[part], stage + SLABS * s.slab_bytes() +
                                       part % STACK * 64 * PACKED_PITCH +
                                       swizzled(row + lane % 16, part / STACK * 32 + lane / 16 * 16,
                                                PACKED_PITCH));
    };
    load(0);
    stage_records records(side, row, k_tile);
    UNROLL
    for (int turn = 0; turn < SLABS * STACK * 2; turn += CHUNKS_A_TURN) {
        int part = turn / 2, slab = part / STACK, block = part % STACK;
        if (turn % 2 == 0 && part + 1 < SLABS * STACK)
            load(part + 1);
        uint x[CHUNKS_A_TURN * 8];
        UNROLL
        for (int i = 0; i < CHUNKS_A_TURN * 8; i++) {
            int chunk = turn % 2 + i / 8, half = i % 2;
            x[i] = decode_pair(words[part][chunk * 2 + half], i / 2 % 4,
                               records.at(block, half, slab * 2 + chunk));
            asm volatile("" : "+r"(x[i])::"memory");
        }
        at_width<turn_of_weights, fewest, most>(
            fragments, sums[block], x, (stage & DESCRIBED) + slab * s.slab_bytes(), turn % 2 * 2);
        wgmma_wait<1>();
        if (turn == 0)
            moved_on();
    }
}
#endif
