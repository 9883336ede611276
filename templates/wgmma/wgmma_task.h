/* Which tiles a block of wgmma takes. With experts that is known only on the device: each expert's
 * rows of A are cut into the fewest tiles, which with `swap` have equal widths. Edition 1.2. */
#include "experts.h"
#include "wgmma_strands.h"

/* One block's share of its cluster's task. It loads a whole tile, but in the last wave it may leave
 * the first `skipped` columns, and those past `right`, to others.
 *
 * It multiplies `width` columns even where the matrix ends sooner. A block with less to do would
 * run ahead of those that read the same X, and they would then each fetch it for themselves. */
struct task {
    int top, bottom, left, right, skipped, width;
    int item, expert, slice, first_k_tile, k_tiles;

    /* Of A's rows, and of B's columns, whichever of X and Y those are. */
    __device__ int first_row() const
    {
        return SWAP ? left : top;
    }
    __device__ int end_row() const
    {
        return SWAP ? right : bottom;
    }
    __device__ int first_column() const
    {
        return SWAP ? top : left;
    }
};

FUNCTION expert_start *expert_table(shared_memory &memory, const schedule &s)
{
    static_assert(sizeof(expert_start) == START_BYTES, "the manifest sizes shared memory");
    return (expert_start *)s.side(memory, s.stages);
}

/* For the whole block, once it may read the offsets. */
FUNCTION void share_routing(shared_memory &memory, const schedule &s, const int *ends, int warp)
{
    if (ROUTED && warp == 0)
        fill_expert_table(expert_table(memory, s), {ends, s.experts, s.m(), A_ROWS});
    if (ROUTED)
        block_sync();
}

/* An expert's tiles go along its rows first, a band at a time, so that its weights are fetched
 * once. Here the order's matrix is one tile of rows by all of B. */
FUNCTION void place_among_experts(const expert_start *table, const schedule &s, uint index, task &t)
{
    const uint band = ROUTED_BAND;
    int wanted = quotient(index, s.order.matrix);
    NO_UNROLL
    for (int step = 1 << 31 - __clz(s.experts); step; step /= 2)
        t.expert += table[min(t.expert + step, s.experts)].tile <= wanted ? step : 0;
    expert_start from = table[t.expert], to = table[t.expert + 1];
    uint tiles = to.tile - from.tile, passed = (wanted - from.tile) / band * band;
    uint rest = index - (from.tile + passed) * s.order.matrix.value,
         height = min(band, tiles - passed);
    int rows = SWAP ? CEIL_DIV((uint)(to.row - from.row), 8 * tiles) * 8 : TILE_M;
    int first = from.row + (passed + rest % height) * rows, end = min(first + rows, to.row);
    int of_b = rest / height * s.multicast() + (CUTS_K ? 0 : rank_in_cluster());
    t.top = SWAP ? of_b * TILE_M : first;
    t.bottom = SWAP ? s.rows : end;
    t.left = SWAP ? first : of_b * TILE_N;
    t.right = SWAP ? end : min(t.left + TILE_N, s.columns);
}

/* A last wave that would leave blocks idle has narrower tasks. Unlike slices of k, those need no
 * adding up, and change no bits. */
FUNCTION void place_in_order(const schedule &s, uint index, task &t)
{
    int end = s.width;
    if (CUTS_TAIL && index >= s.whole_tiles) {
        uint tile = (index - s.whole_tiles) / s.tail_parts,
             part = index - s.whole_tiles - tile * s.tail_parts;
        index = s.whole_tiles + tile;
        t.skipped = part * (s.width / 8) / s.tail_parts * 8;
        end = (part + 1) * (s.width / 8) / s.tail_parts * 8;
    }
    tile at = tile_in_order(index, s.order);
    int left = (at.column * s.sharers_x + s.rank_across()) * s.width;
    t.top = (at.row * s.sharers_y + s.rank_down()) * TILE_M;
    t.bottom = s.rows;
    t.left = left + t.skipped;
    t.right = SMALLER(left + end, s.columns);
    t.width = end - t.skipped;
    t.item = at.item, t.slice = at.slice;
}

FUNCTION uint task_count(shared_memory &memory, const schedule &s)
{
    return ROUTED ? expert_table(memory, s)[s.experts].tile * s.order.matrix.value : s.tasks;
}

FUNCTION task task_at(shared_memory &memory, const schedule &s, uint index)
{
    task t = {};
    if (ROUTED)
        place_among_experts(expert_table(memory, s), s, index, t);
    else
        place_in_order(s, index, t);
    t.slice = CUTS_K ? rank_in_cluster() : t.slice;
    t.k_tiles = STRANDS_OF_M ? CEIL_DIV(s.k + early_elements(s, t.item), SLAB_DEPTH) : s.k_tiles;
    if (PARTIAL || CUTS_K) {
        slice_steps own = steps_of_slice(t.slice, s.slices, s.k_tiles);
        t.first_k_tile = own.first, t.k_tiles = own.count;
    }
    return t;
}

/* Only with experts can a cluster be left without any. */
FUNCTION bool first_task(shared_memory &memory, const schedule &s, task &t)
{
    if (ROUTED && cluster_index() >= task_count(memory, s))
        return false;
    t = task_at(memory, s, cluster_index());
    return true;
}

/* Moves on to the cluster's next task, if it has one. */
FUNCTION bool next_task(shared_memory &memory, const schedule &s, uint &index, task &t)
{
    index += cluster_count();
    if (CUTS_K || index >= task_count(memory, s))
        return false;
    t = task_at(memory, s, index);
    return true;
}
