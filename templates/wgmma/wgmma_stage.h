/* What wgmma's consumers do with a stage: find their part, multiply it, and give it back.
 * Edition 1.2. */
#include "wgmma_schedule.h"
#include "wgmma_store.h"

FUNCTION uint y_in(uint stage, int column)
{
    return stage + X_BYTES + column * 128;
}

/* Where a warpgroup's first block of 64 rows, and its columns, are in a stage's first slab. */
struct corner {
    uint x, y;

    __device__ corner(uint stage, int row, int column)
        : x((stage & DESCRIBED) + row * 128), y(y_in(stage & DESCRIBED, column))
    {
    }

    __device__ corner of_part(const schedule &s, int slab, int block) const
    {
        corner moved = *this;
        moved.x += slab * s.slab_bytes() + block * 64 * 128;
        moved.y += slab * s.slab_bytes();
        return moved;
    }
};

/* Whether a lane arrives at its own block's barrier. One speaks for the loads of all. racecheck
 * cannot follow that, and it watches the copies of block scales, so with those each lane arrives.
 */
FUNCTION bool arrives_here(const schedule &s, uint lane)
{
    return BLOCK_SCALES || (s.multicast() == 1 && lane == 0);
}

/* What a warp's release of a stage adds up to, with its neighbours' in the cluster. */
FUNCTION int release_arrivals(const schedule &s)
{
    return arrives_here(s, 0) + 31 * arrives_here(s, 1) + (s.multicast() > 1 ? s.multicast() : 0);
}

FUNCTION void release(shared_memory &memory, const schedule &s, uint stage, bool wanted = true)
{
    uint lane = threadIdx.x % 32, empty = shared_address(&memory.empty[stage]);
    if (PACKED)
        __syncwarp();
    barrier_arrive_if(wanted && arrives_here(s, lane), empty);
    barrier_arrive_in_block_if(wanted && s.multicast() > 1 && lane < s.multicast(), empty, lane);
}

/* One run of products that the tensor cores may sum by themselves. In f32x3 a stage's slabs are the
 * high, middle and low parts of one stretch of k, and the six products that matter go smallest
 * first. */
template <int width>
FUNCTION void multiply_run(sum_t *sums, const schedule &s, uint x, uint y, bool accumulate)
{
    UNROLL
    for (int order = PLANES ? 2 : 0; order >= 0; order--) {
        UNROLL
        for (int i = 0; i < 4 * (order + 1); i++, accumulate = true)
            wgmma<width>(sums, describe_slab(x + i / 4 * s.slab_bytes(), X_ACROSS_K, i % 4),
                         describe_slab(y + (order - i / 4) * s.slab_bytes(), Y_ACROSS_K, i % 4),
                         accumulate);
    }
}
