/* What wgmma's producer and consumers agree on: the tiles, the ring of stages, and the barriers. */
#include "hopper.h"
#include "tiling.h"

#define SLAB_DEPTH (128 / ELEMENT_SIZE)
#define X_BYTES (TILE_M * 128)
#define MOST_STAGES 16

/* The stages follow it. */
struct alignas(1024) shared_memory {
    ulong full[MOST_STAGES], empty[MOST_STAGES], turn[2], drained, dealt;
#if RESULT_BYTES
    alignas(1024) char results[RESULT_BYTES];
#endif
};

/* All that the launch settles, and so costs no compile. */
struct schedule {
    int rows, columns, width; /* of X * Y, and the columns from one tile to the next */
    tile_order order;         /* of the clusters' tiles */
    divisor slices;
    int k_tiles, stagger;
    int sharers_x, sharers_y; /* the blocks that load a slab together: 1, 2 or 4 */
    int stages, y_lines;

    __device__ int multicast() const
    {
        return CUTS_K ? 1 : sharers_x * sharers_y;
    }
    __device__ uint cluster() const
    {
        return CUTS_K ? slices.value : multicast();
    }
    __device__ uint count() const
    {
        return order.matrix.value * order.batch.value * (PARTIAL ? slices.value : 1);
    }
    /* The place of this block among those that share Y, and among those that share X. */
    __device__ int rank_down() const
    {
        return rank_in_cluster() & (sharers_y - 1);
    }
    __device__ int rank_across() const
    {
        return CUTS_K ? 0 : rank_in_cluster() >> (sharers_y >> 1);
    }
    __device__ uint slab_bytes() const
    {
        return X_BYTES + y_lines * 128;
    }
};

/* One block's share of its cluster's task. */
struct task {
    int top, left, item, slice, first_k_tile, k_tiles;
};

FUNCTION task task_at(const schedule &s, uint index)
{
    tile t = tile_in_order(index, s.order);
    task found = {(t.row * s.sharers_y + s.rank_down()) * TILE_M,
                  (t.column * s.sharers_x + s.rank_across()) * s.width,
                  t.item,
                  CUTS_K ? rank_in_cluster() : t.slice,
                  0,
                  s.k_tiles};
    if (PARTIAL || CUTS_K) {
        found.first_k_tile = slice_start_of(found.slice, s.slices, s.k_tiles);
        found.k_tiles = slice_start_of(found.slice + 1, s.slices, s.k_tiles) - found.first_k_tile;
    }
    return found;
}

/* Moves on to the cluster's next task, if it has one. */
FUNCTION bool next_task(const schedule &s, uint &index, task &t)
{
    index += cluster_count();
    if (CUTS_K || index >= s.count())
        return false;
    t = task_at(s, index);
    return true;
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

    __device__ uint address(const schedule &s, shared_memory &memory) const
    {
        return shared_address(&memory + 1) + stage * SLABS * s.slab_bytes();
    }
};
