/* Finds a tile's expert from the ends of the experts' rows, which are on the device. For CUDA. Each
 * expert's rows are cut into tiles from its first, and the tiles are numbered in order.
 * Edition 1.1. */
#include "prelude.h"

#define WHOLE_WARP 0xFFFFFFFFu
#define LANE_EXPERTS 4 /* so that 128 take a warp one trip to memory */

/* Where an expert's rows start, and the number of its first tile. */
struct alignas(8) expert_start {
    int row, tile;
};

/* Combines the values of this lane and of all before it. */
template <class combiner> FUNCTION int running(int value, combiner combine)
{
    UNROLL
    for (int step = 1; step < 32; step *= 2) {
        int earlier = __shfl_up_sync(WHOLE_WARP, value, step);
        value = THREAD_X % 32 >= step ? combine(value, earlier) : value;
    }
    return value;
}

/* A whole warp goes through the experts in batches, and each lane takes a few. Ends that fall back
 * or pass m are clamped, so that no offsets can lead outside C. */
struct expert_scan {
    const int *ends;
    int experts, m, height;
    int passed = 0;
    expert_start total = {0, 0};        /* of the experts that have been passed */
    int first;                          /* this lane's, in the last batch */
    expert_start own[LANE_EXPERTS + 1]; /* of that expert and the next few */

    __device__ __forceinline__ bool take_batch()
    {
        if (passed >= experts)
            return false;
        int lane = THREAD_X % 32;
        first = passed + lane * LANE_EXPERTS;
        passed += 32 * LANE_EXPERTS;
        own[0] = {total.row, 0};
        UNROLL
        for (int i = 0; i < LANE_EXPERTS; i++)
            own[i + 1].row = max(own[i].row, min(ends[min(first + i, experts - 1)], m));
        int end = running(own[LANE_EXPERTS].row, [](int x, int y) { return max(x, y); });
        int before = __shfl_up_sync(WHOLE_WARP, end, 1);
        own[0].row = lane ? before : total.row;
        UNROLL
        for (int i = 0; i < LANE_EXPERTS; i++) {
            own[i + 1].row = max(own[i + 1].row, own[0].row);
            own[i + 1].tile = own[i].tile + CEIL_DIV((uint)(own[i + 1].row - own[i].row), height);
        }
        int count = own[LANE_EXPERTS].tile;
        int tiles = total.tile + running(count, [](int x, int y) { return x + y; });
        UNROLL
        for (int i = 0; i <= LANE_EXPERTS; i++)
            own[i].tile += tiles - count;
        total = {__shfl_sync(WHOLE_WARP, end, 31), __shfl_sync(WHOLE_WARP, tiles, 31)};
        return true;
    }
};

/* Gives every expert's start, and then the totals. */
FUNCTION void fill_expert_table(expert_start *table, expert_scan scan)
{
    if (THREAD_X % 32 == 0)
        table[0] = scan.total;
    NO_UNROLL
    while (scan.take_batch()) {
        UNROLL
        for (int i = 1; i <= LANE_EXPERTS; i++)
            if (scan.first + i <= scan.experts)
                table[scan.first + i] = scan.own[i];
    }
}

/* A tile's first row, the end of its expert's rows, and that expert. */
struct expert_rows {
    int top, end, expert;
};

/* For a group that has only one tile, and so needs no table. A tile past the last has no rows. */
FUNCTION expert_rows rows_of_tile(expert_scan scan, int tile)
{
    while (scan.take_batch()) {
        expert_rows found = {};
        UNROLL
        for (int i = 0; i < LANE_EXPERTS; i++) {
            expert_start from = scan.own[i], to = scan.own[i + 1];
            if (from.tile <= tile && tile < to.tile)
                found = {from.row + (tile - from.tile) * scan.height, to.row, scan.first + i};
        }
        if (uint finder = __ballot_sync(WHOLE_WARP, found.end > 0)) {
            int lane = __ffs(finder) - 1;
            return {__shfl_sync(WHOLE_WARP, found.top, lane),
                    __shfl_sync(WHOLE_WARP, found.end, lane),
                    __shfl_sync(WHOLE_WARP, found.expert, lane)};
        }
    }
    return {};
}
