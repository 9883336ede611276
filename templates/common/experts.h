/* Finds a tile's expert from the ends of the experts' rows, which are on the device. For CUDA. Each
 * expert's rows are cut into tiles from its first, and the tiles are numbered in order. */
#include "prelude.h"

/* A tile's first row, the end of its expert's rows, and that expert. */
struct expert_rows {
    int top, end, expert;
};

#define WHOLE_WARP 0xFFFFFFFFu

/* Over this lane and those before it. */
FUNCTION int largest_so_far(int value)
{
    UNROLL
    for (int distance = 1; distance < 32; distance *= 2)
        value = max(value, __shfl_up_sync(WHOLE_WARP, value, distance));
    return value;
}

FUNCTION int sum_so_far(int value, int lane)
{
    UNROLL
    for (int distance = 1; distance < 32; distance *= 2) {
        int other = __shfl_up_sync(WHOLE_WARP, value, distance);
        value += lane >= distance ? other : 0;
    }
    return value;
}

/* A whole warp calls this. Ends that fall back or pass m are clamped, so that no offsets can lead
 * outside C. A tile past the last expert's has no rows. */
FUNCTION expert_rows rows_of_tile(const int *ends, int experts, int m, int height, int tile)
{
    const int each = 4; /* experts a lane, so that 128 take one trip to memory */
    int lane = THREAD_X % 32, start = 0;
    for (int first = 0; first < experts; first += 32 * each) {
        int own = first + lane * each, bounds[each + 1] = {start}, counts[each], count = 0;
        UNROLL
        for (int i = 0; i < each; i++)
            bounds[i + 1] = max(bounds[i], own + i < experts ? min(ends[own + i], m) : 0);
        int reached = largest_so_far(bounds[each]), before = __shfl_up_sync(WHOLE_WARP, reached, 1);
        bounds[0] = lane ? before : start;
        UNROLL
        for (int i = 0; i < each; i++) {
            bounds[i + 1] = max(bounds[i + 1], bounds[0]);
            count += counts[i] = CEIL_DIV((uint)(bounds[i + 1] - bounds[i]), height);
        }
        int tiles = sum_so_far(count, lane), rest = tile - (tiles - count);
        expert_rows found = {};
        UNROLL
        for (int i = 0; i < each; rest -= counts[i++])
            if ((uint)rest < (uint)counts[i])
                found = {bounds[i] + rest * height, bounds[i + 1], own + i};
        if (uint finder = __ballot_sync(WHOLE_WARP, found.end > 0)) {
            int from = __ffs(finder) - 1;
            return {__shfl_sync(WHOLE_WARP, found.top, from),
                    __shfl_sync(WHOLE_WARP, found.end, from),
                    __shfl_sync(WHOLE_WARP, found.expert, from)};
        }
        tile -= __shfl_sync(WHOLE_WARP, tiles, 31);
        start = __shfl_sync(WHOLE_WARP, reached, 31);
    }
    return {};
}
