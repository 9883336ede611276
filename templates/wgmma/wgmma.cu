/* GEMM on Hopper's tensor cores. Blocks are persistent, and their warps are specialised:
 *
 *    producer threads --TMA--> [ stage | stage | ... ] --wgmma--> consumer warpgroups --> C
 *                     <------------ "empty" ------------/  "full" barriers
 *
 * The kernel computes X * Y, where X gives the tensor cores' rows, 64 at a time, and Y their
 * columns, in steps of 8. X is A and Y is B, unless `swap` makes them B' and A' to suit a small m.
 *
 *   tile_m, tile_n, tile_k   a tile's rows, columns and depth
 *   widths                   with `swap`, how many widths the kernel can multiply, from tile_n down
 *                            in steps of 8. A launch takes the narrowest that covers m in as few
 *                            tiles, so one kernel wastes next to nothing at any m.
 *   fill_waves               1: narrower still, for as many tiles as the last wave has room for
 *   stages                   tiles of k in shared memory
 *   consumers                warpgroups that multiply
 *   pingpong                 0: they share each tile; 1: they take tiles in turn, so that one
 *                            stores while the other multiplies
 *   cluster_m, cluster_n     neighbouring blocks that load their common operand once
 *   cluster_k                blocks that split k, and add up through each other's shared memory
 *   stagger                  how many tiles further into k each column of tiles starts, so that
 *                            blocks do not all ask the cache for the same lines at once
 *   store_buffers            a warp's buffers for results on their way out; 0 stores directly
 *   held_chunks              chunks that wait in registers, and go out in the next tile
 *   promotion                the bytes that a miss of a load brings into the cache */
#include "wgmma_load.h"
#include "wgmma_outbox.h"
#include "wgmma_reduce.h"

FUNCTION void release(shared_memory &memory, const schedule &s, uint stage)
{
    uint lane = threadIdx.x % 32, empty = shared_address(&memory.empty[stage]);
    barrier_arrive_if(s.multicast() == 1 && lane == 0, empty);
    barrier_arrive_in_block_if(s.multicast() > 1 && lane < s.multicast(), empty, lane);
}

/* One run of products that the tensor cores may sum by themselves. In f32x3 a stage's slabs are the
 * high, middle and low parts of one stretch of k, and the six products that matter go smallest
 * first. */
template <int width>
FUNCTION void multiply_run(sum_t *sums, const schedule &s, uint slab, int row, bool accumulate)
{
    UNROLL
    for (int order = DTYPE == F32X3 ? 2 : 0; order >= 0; order--) {
        UNROLL
        for (int i = 0; i < 4 * (order + 1); i++, accumulate = true) {
            uint x = slab + i / 4 * s.slab_bytes(), y = slab + (order - i / 4) * s.slab_bytes();
            wgmma<width>(sums, describe_slab(x + row * 128, X_ACROSS_K, i % 4),
                         describe_slab(y + X_BYTES, Y_ACROSS_K, i % 4), accumulate);
        }
    }
}

/* Multiplies a stage, for the warpgroup whose rows start at `row`, in the narrowest of the kernel's
 * widths that covers so many fragments. If it waits for the products, it then calls `read`. */
template <int fewest, int most, class after>
FUNCTION void multiply_stage(warp_sums &sums, const schedule &s, uint stage, int row, int fragments,
                             after read)
{
    constexpr int middle = (fewest + most) / 2, width = most * 8;
    if constexpr (fewest < most) {
        if (fragments <= middle)
            multiply_stage<fewest, middle>(sums, s, stage, row, fragments, read);
        else
            multiply_stage<middle + 1, most>(sums, s, stage, row, fragments, read);
    } else if constexpr (PROMOTES) {
        /* The tensor cores cut off their sums, to about 14 bits for fp8, so each run's moves on to
         * f32. */
        const int runs = (DTYPE == F32X3 ? 1 : SLABS) * STACK;
        UNROLL
        for (int part = 0; part < runs; part++) {
            sum_t rough[width / 2];
            wgmma_begin();
            multiply_run<width>(rough, s, stage + part / STACK * s.slab_bytes(),
                                row + part % STACK * 64, false);
            wgmma_commit();
            wgmma_wait<0>();
            pin_sums(rough);
            if (part == runs - 1)
                read();
            UNROLL
            for (int j = 0; j < width / 2; j++)
                sums[part % STACK][j] += rough[j];
        }
    } else {
        wgmma_begin();
        UNROLL
        for (int part = 0; part < SLABS * STACK; part++)
            multiply_run<width>(sums[part % STACK], s, stage + part / STACK * s.slab_bytes(),
                                row + part % STACK * 64, true);
        wgmma_commit();
    }
}

/* Multiplies one tile. It calls `meanwhile` with the number of each tile of k that is under way,
 * and `issued` as soon as the tensor cores have all its work. */
template <int fewest, int most, class during, class after>
FUNCTION void multiply_tile(int fragments, shared_memory &memory, const schedule &s, ring &at,
                            int k_tiles, int row, warp_sums &sums, during meanwhile, after issued)
{
    uint previous = 0;
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
    NO_UNROLL
    for (int i = 0; i < k_tiles; i++, at.advance(s)) {
        barrier_wait(shared_address(&memory.full[at.stage]), at.parity);
        /* A descriptor takes the address within the block, without its rank in the cluster. */
        multiply_stage<fewest, most>(sums, s, at.address(s, memory) & 0x3FFFF, row, fragments,
                                     [&] { release(memory, s, at.stage); });
        if (!PROMOTES)
            wgmma_wait<1>();
        if (!PROMOTES && i > 0)
            release(memory, s, previous);
        previous = at.stage;
        meanwhile(i);
    }
    issued();
    wgmma_wait<0>();
    if (!PROMOTES)
        release(memory, s, previous);
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
}

/* The same, with the width chosen before the loop, which gains a percent or more on a small tile.
 * Other loops take too long to compile once for each width. */
template <int fewest, int most, class... types>
FUNCTION void multiply_narrowly(int fragments, types &...arguments)
{
    constexpr int middle = (fewest + most) / 2;
    if constexpr (fewest == most || HELD_CHUNKS || TILE_M > 128)
        multiply_tile<fewest, most>(fragments, arguments...);
    else if (fragments <= middle)
        multiply_narrowly<fewest, middle>(fragments, arguments...);
    else
        multiply_narrowly<middle + 1, most>(fragments, arguments...);
}

FUNCTION void consume(shared_memory &memory, const schedule &s, task t, int warp, destination first,
                      long stride_c, const tensor_map *map_c, sum_t *partials, int inbox_place)
{
    int group = warp / 4, row = PINGPONG ? 0 : group * STACK * 64;
    uint round = 0, index = cluster_index();
    ring at;
#if STORE_BUFFERS
    outbox out = {map_c, memory.results, warp, first, stride_c};
#endif
    do {
        if (PINGPONG && round % 2 != group) {
            at.skip(s, t.k_tiles);
            continue;
        }
        span part = {t.top + row + warp % 4 * 16, t.left, 0,
                     CEIL_DIV(LARGER(SMALLER(s.width, s.columns - t.left), 0), 8)};
        warp_sums sums = {};
        warp_bias bias;
#if HELD_CHUNKS
        /* Held chunks go out at even intervals, and the warpgroups take turns. */
        int interval = s.k_tiles / (HELD_CHUNKS * CONSUMERS + 1), due = (group + 1) * interval;
#endif
        auto meanwhile = [&](int k_tile) {
#if HELD_CHUNKS
            if (k_tile == due) {
                out.send_next();
                due += CONSUMERS * interval;
            }
#endif
        };
        auto issued = [&] {
            if (PINGPONG)
                barrier_arrive_if(threadIdx.x % 32 == 0, shared_address(&memory.turn[!group]));
            if (!PARTIAL)
                bias = load_bias(first, part);
        };
        if (PINGPONG)
            barrier_wait(shared_address(&memory.turn[group]), (round / 2 + !group) % 2);
        multiply_narrowly<NARROWEST / 8, FRAGMENTS>(part.end, memory, s, at, t.k_tiles, row, sums,
                                                    meanwhile, issued);
#if CUTS_K
        part = reduce_in_cluster(memory, s, inbox_place, t.slice, sums, part);
#endif
        destination d = first;
        d.out.c += t.item * stride_c;
#if PARTIAL
        sum_t *slice = partials + (long)(t.slice * s.order.batch.value + t.item) *
                                      (SWAP ? s.columns : s.rows) *
                                      partials_ld(SWAP ? s.rows : s.columns);
        for_each_fragment(sums, part,
                          [&](int r, int c, sum_t *f) { store_partial(d, slice, r, c, f); });
#elif STORE_BUFFERS
        finish_sums(d, bias, sums, part);
        out.take(sums, part, t.item);
#else
        finish_sums(d, bias, sums, part);
        store_directly(d, sums, part);
#endif
    } while (round++, next_task(s, index, t));
#if HELD_CHUNKS
    out.finish();
#endif
    if (TMA_STORE)
        wait_for_stores<0>();
}

/* Four warps share this, one thread of each: lanes would take turns, each with a fence. */
FUNCTION void start_barriers(shared_memory &memory, const schedule &s, int warp)
{
    UNROLL
    for (int i = 0; i < MOST_STAGES; i += 4) {
        barrier_init(shared_address(&memory.full[i + warp]), PRODUCERS);
        barrier_init(shared_address(&memory.empty[i + warp]),
                     4 * (PINGPONG ? 1 : CONSUMERS) * s.multicast());
    }
    if (PINGPONG && warp < 2)
        barrier_init(shared_address(&memory.turn[warp]), 4);
#if CUTS_K
    if (warp == 0)
        start_reduction(memory, s);
#endif
    publish_barriers();
}

/* Tells the compiler that the launch has given an inverse. */
FUNCTION divisor known(divisor given)
{
    __builtin_assume(given.inverse != 0);
    return given;
}

/* A short product's time is mostly latency, so nothing stands before the producer's first load that
 * could be done beside it, or on the host. */
KERNEL(THREADS, 1)
gemm(const __grid_constant__ tensor_map map_x, const __grid_constant__ tensor_map edge_x,
     const __grid_constant__ tensor_map map_y, const __grid_constant__ tensor_map edge_y,
     const __grid_constant__ tensor_map map_c, divisor matrix, divisor band, divisor height,
     divisor batch, divisor slices, uint last_inverse, uint down, uint across, int rows,
     int columns, int width, int k_tiles, int stagger, int sharers_x, int sharers_y, int stages,
     int y_lines, int batched, int early_launch, GEMM_ARGS, BUFFER(partials), int inbox_place)
{
    extern __shared__ __align__(1024) char bytes[];
    shared_memory &memory = *(shared_memory *)bytes;
    __builtin_assume(last_inverse != 0);
    tile_order order = {down,          across,       known(matrix), known(band),
                        known(height), known(batch), last_inverse};
    schedule s = {rows,
                  columns,
                  WIDTHS > 1 ? width : TILE_N,
                  order,
                  known(slices),
                  k_tiles,
                  stagger,
                  CUTS_K ? 1 : sharers_x,
                  CUTS_K ? 1 : sharers_y,
                  stages,
                  y_lines};
    if (threadIdx.x == CONSUMERS * 128) {
        prefetch_map(&map_x);
        prefetch_map(&map_y);
    }
    int warp = __shfl_sync(~0u, threadIdx.x / 32, 0);

    if (warp < CONSUMERS * 4) {
        if (warp < 4 && elect_one())
            start_barriers(memory, s, warp);
        block_sync();
        if (s.cluster() > 1)
            cluster_arrive();
        if (early_launch)
            let_next_launch_start();
        if (TMA_STORE && warp == 0 && elect_one())
            prefetch_map(&map_c);
        task first = task_at(s, cluster_index());
        if (MOVES_REGISTERS)
            take_registers<CONSUMERS == 2 ? 232 : 152>();
        if (s.cluster() > 1)
            cluster_wait();
        wait_for_previous_launch();
        consume(memory, s, first, warp, {OUTPUT(0, EPILOGUE), rows, columns}, stride_c, &map_c,
                POINTER(sum_t, partials), inbox_place);
    } else {
        bool is_y = warp == CONSUMERS * 4 + 1;
        operand from = {is_y, (batched >> is_y & 1) != 0, is_y ? &map_y : &map_x,
                        is_y ? &edge_y : &edge_x};
        auto ready = [&] {
            block_sync();
            if (MOVES_REGISTERS)
                give_up_registers<40>();
            if (s.cluster() > 1)
                cluster_arrive();
            /* Blocks that cut k meet only at the end, so their loads need not wait. */
            if (s.multicast() > 1)
                cluster_wait();
            wait_for_previous_launch();
            return warp < CONSUMERS * 4 + PRODUCERS && elect_one();
        };
        produce(memory, s, from, ready);
        __syncwarp();
        if (CUTS_K)
            cluster_wait();
    }
}
