/* What wgmma's producer and consumers agree on: the tiling, the ring of stages and the barriers.
 * Edition 1.6. */
#include "hopper.h"
#include "served.h"
#include "tiling.h"

/* A stage is its slabs, each with 128 bytes of every line of X and then of Y. Packed weights are
 * narrower, and lie together after the last slab. Its side data is its block scales, or
 * RECORD_PITCH bytes of records for each row of weights. */
#define X_BYTES (PACKED ? 0 : TILE_M * 128)
static_assert(SLABS * X_BYTES + TILE_M * PACKED_PITCH == SLABS * X_LINES * 128,
              "the manifest sizes shared memory");

/* A warpgroup multiplies a stage in parts: one block of 64 rows in one slab. */
#define SLAB_OF(part) ((part) / STACK)
#define BLOCK_OF(part) ((part) % STACK)

/* The stages follow it, then each stage's side data, and then the table of experts. */
struct alignas(1024) shared_memory {
    ulong full[MOST_STAGES], empty[MOST_STAGES], turn[2], drained, dealt;
#if RESULT_BYTES
    alignas(1024) char results[RESULT_BYTES];
#endif
};
static_assert(sizeof(shared_memory) == RING_PLACE, "the manifest sizes shared memory");

/* The stages follow the header. */
FUNCTION char *first_stage(shared_memory &memory)
{
    return (char *)(&memory + 1);
}

/* All that the launch settles, and so costs no compile. */
struct schedule {
    int rows, columns, width; /* of X * Y, and the columns from one tile to the next */
    tile_order order;         /* of the clusters' tiles */
    divisor slices;
    int k_tiles, stagger;
    int sharers_x, sharers_y; /* the blocks that load a slab together: 1, 2 or 4 */
    int stages, y_lines;
    uint tasks;                   /* unless experts decide */
    uint whole_tiles, tail_parts; /* each tile after so many is cut into parts of its width */
    int experts;
    int records;     /* where they start in a line of packed weights */
    int record_rows; /* in their box */
    int lda, ldb, k; /* for strands */

    __device__ int multicast() const
    {
        return sharers_x * sharers_y;
    }
    __device__ uint cluster() const
    {
        return CUTS_K ? slices.value : multicast();
    }
    /* The place of this block among those that share Y, and among those that share X. Its rank is
     * across * sharers_y + down. */
    __device__ int rank_down() const
    {
        return rank_in_cluster() & (sharers_y - 1);
    }
    __device__ int rank_across() const
    {
        return CUTS_K ? 0 : rank_in_cluster() >> halvings(sharers_y);
    }
    /* A bit for the rank of each block that shares Y with this one, and of each that shares X. */
    __device__ int ranks_sharing_y() const
    {
        return (1 << sharers_y) - 1 << rank_across() * sharers_y;
    }
    __device__ int ranks_sharing_x() const
    {
        int first_row = sharers_y == 1 ? 0xFF : sharers_y == 2 ? 0x55 : 0x11;
        return (first_row & (1 << multicast()) - 1) << rank_down();
    }
    /* log2 of a number of sharers, which is 1, 2 or 4. */
    __device__ static int halvings(int sharers)
    {
        return sharers >> 1;
    }
    /* The rows of A, which experts share out. */
    __device__ int m() const
    {
        return SWAP ? columns : rows;
    }
    __device__ int n() const
    {
        return SWAP ? rows : columns;
    }
    /* The manifest adds these up too, to choose the stages. As arguments they would lose their
     * constant factors, which the main loop's addresses fold in. */
    __device__ uint slab_bytes() const
    {
        return X_BYTES + y_lines * 128;
    }
    /* In a stage, 4-bit weights follow the slabs. */
    __device__ uint packed_place() const
    {
        return SLABS * slab_bytes();
    }
    __device__ uint stage_bytes() const
    {
        return packed_place() + TILE_M * PACKED_PITCH;
    }
    __device__ char *side(shared_memory &memory, uint stage) const
    {
        return first_stage(memory) + stages * stage_bytes() + stage * SIDE_BYTES;
    }
};

/* The byte of a row's records at which a tile of k starts. */
FUNCTION uint first_record(uint k_tile)
{
    return RECORD_AT(k_tile * (SLABS * 2), GROUP_CHUNKS);
}

/* A position in the ring of stages. */
struct ring {
    uint stage = 0, parity = 0;

    __device__ void advance(const schedule &s)
    {
        if (++stage == s.stages) {
            stage = 0;
            parity ^= 1;
        }
    }

    __device__ void skip(const schedule &s, uint count)
    {
        parity ^= (stage + count) / s.stages % 2;
        stage = (stage + count) % s.stages;
    }

    __device__ uint offset(const schedule &s) const
    {
        return stage * s.stage_bytes();
    }

    __device__ uint address(const schedule &s, shared_memory &memory) const
    {
        return shared_address(first_stage(memory)) + offset(s);
    }

    __device__ void wait_until_empty(shared_memory &memory) const
    {
        barrier_wait(shared_address(&memory.empty[stage]), parity ^ 1);
    }

    __device__ void wait_until_full(shared_memory &memory) const
    {
        barrier_wait(shared_address(&memory.full[stage]), parity);
    }

    __device__ bool is_full(shared_memory &memory) const
    {
        return barrier_test(shared_address(&memory.full[stage]), parity);
    }
};
