/* GEMM on Hopper's tensor cores. Blocks are persistent, and their warps are specialised:
 *
 *    producer threads --TMA--> [ stage | stage | ... ] --wgmma--> consumer warpgroups --> C
 *                     <------------ "empty" ------------/  "full" barriers
 *
 * The kernel computes X * Y, where X gives the tensor cores' rows, 64 at a time, and Y their
 * columns, in steps of 8. X is A and Y is B, unless `swap` makes them B' and A' to suit a small m.
 * That also lets an expert's rows come in any width. 4-bit weights need it, since only X may be in
 * registers.
 *
 *   tile_m, tile_n, tile_k   a tile's rows, columns and depth
 *   widths                   with `swap`, how many widths the kernel can multiply, from tile_n down
 *                            in steps of 8. A launch takes the narrowest that covers m in as few
 *                            tiles, so one kernel wastes next to nothing at any m.
 *   fill_waves               1: narrower still, for as many tiles as the last wave has room for
 *   cut_tail                 1: a last wave that would leave blocks idle has its tiles cut in parts
 *   lookahead                1: a warpgroup issues more products before it waits for the last;
 *                            0: it gives each stage back sooner, while the others multiply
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
 *   strands                  above 1, an A that is not aligned is read in place, as so many
 *                            aligned matrices whose lines alternate
 *   promotion                the bytes that a miss of a load brings into the cache
 *
 * Edition 2.0. */
#include "tiling_partials.h"
#include "wgmma_gated.h"
#include "wgmma_load.h"
#include "wgmma_multiply.h"
#include "wgmma_outbox.h"
#include "wgmma_reduce.h"

/* Where a task's results go, with its expert's bias. `scale` is then the expert's first of B. */
FUNCTION destination destination_of(const task &t, destination d, long stride_c, const float *scale)
{
    d = in_item(d, t.item, stride_c);
    if (ROUTED) {
        d.out.bias = bias_of_expert(d.out.bias, t.expert, SWAP ? d.rows : d.columns);
        (SWAP ? d.columns : d.rows) = t.end_row();
        d.out.alpha *= TENSOR_SCALES ? last_scale(scale, scale != nullptr, 0) : 1;
    }
    return d;
}

FUNCTION void consume(shared_memory &memory, const schedule &s, task t, int warp, destination first,
                      long stride_c, const tensor_map *map_c, sum_t *partials, inbox_layout inbox,
                      const all_scales &scaled)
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
        span part = {t.top + row + WARP_ROW(warp), t.left, 0,
                     CEIL_DIV(LARGER(t.right - t.left, 0), 8)};
        const float *scale_b = scaled.of_b.first ? EXPERT_SCALES(scaled.of_b.first, (long)t.expert,
                                                                 scaled.expert_stride)
                                                 : nullptr;
        warp_sums sums = {};
        passage through = {memory, s, at, sums, row, t.skipped, t.first_k_tile};
        int end = t.first_k_tile + t.k_tiles, fragments = ROUTED ? part.end : t.width / 8;
        warp_extras extras;
        if (EARLY_EXTRAS)
            extras = load_extras(destination_of(t, first, stride_c, nullptr), part,
                                 scaled.of_a.first, scale_b);
        if (PINGPONG)
            barrier_wait(shared_address(&memory.turn[group]), (round / 2 + !group) % 2);
        through.pin();
#if HELD_CHUNKS
        /* Held chunks go out at even intervals, and the warpgroups take turns. */
        int interval = s.k_tiles / (HELD_CHUNKS * CONSUMERS + 1);
        NO_UNROLL
        for (int due = (group + 1) * interval;; due += CONSUMERS * interval) {
            through.go_on(fragments, out.holding > 0 ? due : end);
            if (out.holding <= 0)
                break;
            out.send_next();
        }
#else
        if (STRANDS_OF_M)
            through.along_strand(part.end, end, early_elements(s, t.item));
        else if (STRANDS_OF_K)
            through.across_strands(part.end, end);
        else if (PROMOTES && t.top + row >= t.bottom)
            through.pass_by(end);
        else
            through.go_on(fragments, end);
#endif
        if (PINGPONG)
            barrier_arrive_if(threadIdx.x % 32 == 0, shared_address(&memory.turn[!group]));
        destination d = destination_of(t, first, stride_c, scale_b);
        if (!EARLY_EXTRAS && !PARTIAL)
            extras = load_extras(d, part, scaled.of_a.first, scale_b);
        if (CUTS_K)
            cluster_wait();
        through.finish();
        if (SCALED_I8)
            convert_integers(sums);
#if CUTS_K
        part = reduce_in_cluster(memory, s, inbox, t.slice, sums, part);
#endif
#if PARTIAL
        sum_t *slice =
            partials + partials_start(t.slice, t.item, s.order.batch.value, s.m(), s.n());
        for_each_fragment(sums, part,
                          [&](int r, int c, sum_t *f) { store_partial(d, slice, r, c, f); });
#elif STORE_BUFFERS
        finish_sums(d, extras, sums, part);
        out.take(sums, part, t.item, d);
#else
        finish_sums(d, extras, sums, part);
        SWIGLU ? store_gated(d, sums, part) : store_directly(d, sums, part);
#endif
    } while (round++, next_task(memory, s, index, t));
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
        barrier_init(shared_address(&memory.full[i + warp]), PRODUCERS + SCALE_ARRIVALS);
        barrier_init(shared_address(&memory.empty[i + warp]),
                     4 * (PINGPONG ? 1 : CONSUMERS) * release_arrivals(s));
    }
    if (PINGPONG && warp < 2)
        barrier_init(shared_address(&memory.turn[warp]), 4);
#if CUTS_K
    if (warp == 0)
        start_reduction(memory, s);
#endif
    publish_barriers();
}

/* Every warp takes these two steps, in this order. After the first, the block's barriers are ready.
 * After the second, so are those that it multicasts to, and global memory may be read. */
FUNCTION void meet(const schedule &s)
{
    block_sync();
    if (s.cluster() > 1)
        cluster_arrive();
}

FUNCTION void wait_for_inputs(shared_memory &memory, const schedule &s, const int *offsets,
                              int warp)
{
    if (s.multicast() > 1)
        cluster_wait();
    wait_for_previous_launch();
    share_routing(memory, s, offsets, warp);
}

/* Tells the compiler that the launch has given an inverse. */
FUNCTION divisor known(divisor given)
{
    __builtin_assume(given.inverse != 0);
    return given;
}

/* A short product's time is mostly latency, so nothing stands before the producer's first load that
 * could be done beside it, or on the host.
 *
 * Blocks that cut k need each other only at the end, so all their threads wait for the cluster
 * there. Under racecheck, a thread that waited sooner would be held until the others came. */
KERNEL(THREADS, 1)
gemm(const __grid_constant__ tensor_map map_x, const __grid_constant__ tensor_map edge_x,
     const __grid_constant__ tensor_map map_y, const __grid_constant__ tensor_map edge_y,
     const __grid_constant__ tensor_map map_c, const __grid_constant__ tensor_map map_records,
     divisor matrix, divisor band, divisor height, divisor batch, divisor slices, uint last_inverse,
     uint down, uint across, int rows, int columns, int width, int k_tiles, int stagger,
     int sharers_x, int sharers_y, int stages, int y_lines, int batched, int early_launch,
     GEMM_ARGS, BUFFER(partials), int inbox_place, BUFFER(offsets), int experts,
     SCALE_STRIDE_ARGS(int), int records, uint whole_tiles, uint tail_parts, int streams_b,
     int backwards, long c_ld, long c_stride, int slice_bytes, uint tasks, int x_box, int y_box,
     int record_rows)
{
    extern __shared__ __align__(1024) char bytes[];
    /* Hidden from the compiler, which would work it out again in every turn of the main loop. */
    uint base = shared_address(bytes);
    asm volatile("" : "+r"(base));
    shared_memory &memory = *(shared_memory *)__cvta_shared_to_generic(base);
    __builtin_assume(last_inverse != 0);
    tile_order order = {down,          across,       known(matrix), known(band),
                        known(height), known(batch), last_inverse,  backwards};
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
                  y_lines,
                  tasks,
                  whole_tiles,
                  tail_parts,
                  experts,
                  records,
                  record_rows,
                  (int)lda,
                  (int)ldb,
                  (int)k};
    if (STRANDS_OF_M)
        stride_c = c_stride, ldc = c_ld;
    all_scales scaled = {{POINTER(const float, scale_a), scale_a_line, scale_a_block},
                         {POINTER(const float, scale_b), scale_b_line, scale_b_block},
                         scale_b_expert,
                         (int)(k - 1) / SCALE_BLOCK};
    if (threadIdx.x == CONSUMERS * 128) {
        prefetch_map(&map_x);
        prefetch_map(&map_y);
        if (PACKED)
            prefetch_map(&map_records);
    }
    int warp = __shfl_sync(~0u, threadIdx.x / 32, 0);

    if (warp < CONSUMERS * 4) {
        if (warp < 4 && elect_one())
            start_barriers(memory, s, warp);
        meet(s);
        if (early_launch)
            let_next_launch_start();
        if (TMA_STORE && warp == 0 && elect_one())
            prefetch_map(&map_c);
        task first;
        if (!ROUTED)
            first_task(memory, s, first);
        if (MOVES_REGISTERS)
            take_registers<CONSUMER_REGISTERS>();
        wait_for_inputs(memory, s, POINTER(const int, offsets), warp);
        output out = OUTPUT(0, EPILOGUE);
        if (!TENSOR_SCALES)
            out.alpha = alpha;
        else if (ROUTED)
            out.alpha = alpha * last_scale(scaled.of_a.first, scale_a_buffer != 0, 0);
        if (!ROUTED || first_task(memory, s, first))
            consume(memory, s, first, warp, {out, rows, columns}, stride_c, &map_c,
                    POINTER(sum_t, partials), {inbox_place, slice_bytes}, scaled);
        else if (CUTS_K)
            cluster_wait();
    } else {
        bool is_y = warp == CONSUMERS * 4 + 1;
        operand from = {is_y,
                        (batched >> is_y & 1) != 0,
                        is_y ? y_box : x_box,
                        is_y ? &map_y : &map_x,
                        is_y ? &edge_y : &edge_x,
                        &map_records,
                        cache_policy(streams_b && !is_a(is_y))};
        auto ready = [&] {
            meet(s);
            if (MOVES_REGISTERS)
                give_up_registers<PRODUCER_REGISTERS>();
            wait_for_inputs(memory, s, POINTER(const int, offsets), warp);
            return warp < CONSUMERS * 4 + PRODUCERS && elect_one();
        };
        produce(memory, s, from, ready);
        __syncwarp();
        if (BLOCK_SCALES && warp == CONSUMERS * 4 + PRODUCERS)
            produce_scales(memory, s, scaled);
        if (CUTS_K)
            cluster_wait();
    }
}
