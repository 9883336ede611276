/* How wgmma's consumers multiply 4-bit weights. A thread decodes its own part of X into registers,
 * while the tensor cores work on the part before. A chunk is 32 steps of k. Edition 1.1. */
#include "weights.h"
#include "wgmma_schedule.h"
#include "wgmma_store.h"

/* A part has two chunks of k, and a stack of parts shares them. */
FUNCTION int chunk_in_stage(int part, int chunk)
{
    return SLAB_OF(part) * 2 + chunk;
}

/* A narrow tile's few sums are quicker to scale than a group's weights. But where each chunk is a
 * group, the compiler keeps the sums of all a stage's groups at once, and runs out of registers. */
#define SCALES_SUMS (BY_WARP && GROUP_CHUNKS > 1)

#if PACKED
/* A thread's weights in a stage. */
struct stage_weights {
    uint first, words[SLABS * STACK][4], records[STACK][2][RECORD_WORDS];
    int row;

    __device__ stage_weights(const schedule &s, uint stage, const char *side, int group_row,
                             int k_tile)
        : first(stage + s.packed_place()), row(group_row + WARP_ROW(THREAD_X / 32))
    {
        load(0);
        side +=
            (row + THREAD_X % 32 / 4) * RECORD_PITCH + RECORD_IN_COPY(first_record(k_tile)) / 4 * 4;
        side = (const char *)__builtin_assume_aligned(side, SMALLER(RECORD_WORDS * 4, 16));
        UNROLL
        for (int i = 0; i < STACK * 2 * RECORD_WORDS; i++) {
            int block = i / RECORD_WORDS / 2, half = i / RECORD_WORDS % 2, word = i % RECORD_WORDS;
            records[block][half][word] =
                ((const uint *)(side + (block * 64 + half * 8) * RECORD_PITCH))[word];
            if (MXFP4 && STAGE_RECORDS < 4)
                records[block][half][word] >>= first_record(k_tile) % 4 * 8;
        }
    }

    __device__ void load(int part)
    {
        int lane = THREAD_X % 32, byte = SLAB_OF(part) * X_LINE_BYTES + lane / 16 * 16;
        load_matrices(words[part], first + BLOCK_OF(part) * 64 * PACKED_PITCH +
                                       swizzled(row + lane % 16, byte, PACKED_PITCH));
    }

    __device__ weight_group group(int part, int chunk, int half) const
    {
        int byte = RECORD_AT(chunk_in_stage(part, chunk), GROUP_CHUNKS);
        uint record = records[BLOCK_OF(part)][half][byte / 4];
        return group_of(MXFP4 ? __byte_perm(record, 0, 0x4440 + byte % 4) : record);
    }

    /* Gives the registers of two steps, for one of a part's two chunks. Take them in order. */
    __device__ void decode(uint *x, int part, int chunk)
    {
        if (chunk == 0 && part + 1 < SLABS * STACK)
            load(part + 1);
        UNROLL
        for (int i = 0; i < 8; i++)
            x[i] = (SCALES_SUMS ? unscaled_pair : decode_pair)(words[part][chunk * 2 + i % 2],
                                                               i / 2, group(part, chunk, i % 2));
    }
};

/* With `lookahead` two sets of registers take turns, so a stage needs an even number of turns. */
#define CHUNKS_A_TURN (SLABS * STACK % 2 && LOOKAHEAD ? 1 : 2)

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

/* Multiplies a stage whose Y starts at `y`, in the narrowest width that covers so many fragments.
 * It calls `moved_on` as soon as the stage before is finished with. */
template <int fewest, int most, class after>
FUNCTION void multiply_weights(int fragments, warp_sums &sums, const schedule &s, uint y,
                               stage_weights &weights, after moved_on)
{
    UNROLL
    for (int turn = 0; turn < SLABS * STACK * 2; turn += CHUNKS_A_TURN) {
        uint x[CHUNKS_A_TURN * 8], slab = (y & DESCRIBED) + SLAB_OF(turn / 2) * s.slab_bytes();
        UNROLL
        for (int i = 0; i < CHUNKS_A_TURN; i++)
            weights.decode(&x[i * 8], turn / 2, turn % 2 + i);
        UNROLL
        for (int i = 0; i < CHUNKS_A_TURN * 8; i++)
            asm volatile("" : "+r"(x[i])::"memory");
        at_width<turn_of_weights, fewest, most>(fragments, sums[BLOCK_OF(turn / 2)], x, slab,
                                                turn % 2 * 2);
        wgmma_wait<LOOKAHEAD>();
        if (turn == 0 && LOOKAHEAD)
            moved_on();
    }
}

/* The same for a narrow tile, where decoding takes most of the time. The older instruction holds it
 * up less. */
template <int width>
FUNCTION void multiply_weights_by_warp(warp_sums &sums, const schedule &s, uint first_y,
                                       stage_weights &weights)
{
    int lane = THREAD_X % 32;
    sum_t unscaled[STACK][width / 2] = {};
    uint y[2][width / 8][4];
    UNROLL
    for (int at = 0; at < SLABS * STACK * 2; at++) {
        int part = at / 2, chunk = at % 2, block = BLOCK_OF(part),
            done = chunk_in_stage(part, chunk) + 1;
        uint x[8], slab = first_y + SLAB_OF(part) * s.slab_bytes();
        UNROLL
        for (int j = 0; block == 0 && j < width / 8; j++)
            load_matrices(y[chunk][j],
                          slab + j * 8 * 128 + swizzled(lane % 8, chunk * 64 + lane / 8 * 16, 128));
        weights.decode(x, part, chunk);
        UNROLL
        for (int i = 0; i < width / 4; i++) {
            int step = i / (width / 8), j = i % (width / 8);
            warp_product(SCALES_SUMS ? &unscaled[block][j * 4] : &sums[block][j * 4], &x[step * 4],
                         &y[chunk][j][step * 2]);
        }
        bool ends_group = done % GROUP_CHUNKS == 0 || done == SLABS * 2;
        UNROLL
        for (int i = 0; SCALES_SUMS && ends_group && i < width / 2; i++) {
            sums[block][i] += unscaled[block][i] * scale_of(weights.group(part, chunk, i / 2 % 2));
            unscaled[block][i] = 0;
        }
    }
}
#endif
