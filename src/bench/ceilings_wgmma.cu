/* wgmma on slabs that stay in shared memory: each warpgroup multiplies 64 lines of its own by
 * TILE_N common ones. As in ceilings.cl, the result counts the multiply-adds. */
#include "ceilings_common.cl"
#include "wgmma_instruction.h"

KERNEL(THREADS, 1) multiply_slabs(ARGS)
{
    extern __shared__ __align__(1024) uint slabs[];
    for (int i = THREAD_X; i < SLAB_BYTES / 4; i += THREADS)
        slabs[i] = one * ONES;
    publish_shared_stores();
    __syncthreads();

    int group = __shfl_sync(~0u, threadIdx.x / 128, 0);
    uint start = shared_address(slabs) & DESCRIBED, x = start + group * 64 * 128,
         y = start + X_BYTES;
    sum_t sums[SUMS_EACH] = {}, total = 0;
    pin_sums(sums);
    NO_UNROLL
    for (int step = 0; step < steps; step++) {
        wgmma_begin();
        UNROLL
        for (int i = 0; i < ROUNDS; i++)
            wgmma<TILE_N>(sums, describe_slab(x, false, i % 4), describe_slab(y, false, i % 4),
                          true);
        wgmma_commit();
        wgmma_wait<1>();
    }
    wgmma_wait<0>();
    pin_sums(sums);
    UNROLL
    for (int i = 0; i < SUMS_EACH; i++)
        total += sums[i];
    STORE_TOTAL(total);
}
