/* GEMM on Hopper's tensor cores. Blocks are persistent, and their warps are specialised:
 *
 *     producer thread --TMA--> [ stage | stage | ... ] --wgmma--> consumer warpgroups --> C
 *                     <------------ "empty" ------------/  "full" barriers
 *
 * The kernel computes X * Y, where X gives the tensor cores' rows, 64 at a time, and Y their
 * columns, in steps of 8. X is A and Y is B, unless `swap` makes them B' and A' to suit a small m.
 *
 *   tile_m, tile_n, tile_k   a tile's rows, columns and depth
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
#include "wgmma_outbox.h"

#define MULTICAST (CLUSTER_M * CLUSTER_N)
#define SLAB_DEPTH (128 / ELEMENT_SIZE)
#define X_BYTES (TILE_M * 128)
#define SLAB_BYTES (X_BYTES + Y_LINES * 128)
#define STAGE_BYTES (SLABS * SLAB_BYTES)

struct shared_memory {
    char stages[STAGES][STAGE_BYTES];
    char results[RESULT_BYTES + 8];
    ulong full[STAGES], empty[STAGES], turn[2], dealt;
};

/* A position in the ring of stages. */
struct ring {
    uint stage = 0, parity = 0;

    __device__ void advance()
    {
        if (++stage == STAGES) {
            stage = 0;
            parity ^= 1;
        }
    }

    __device__ void skip(uint count)
    {
        parity ^= (stage + count) / STAGES % 2;
        stage = (stage + count) % STAGES;
    }
};

struct schedule {
    int rows, columns, k_tiles, batch, slices, band, stagger;

    __device__ uint down() const
    {
        return CEIL_DIV((uint)rows, TILE_M * CLUSTER_M);
    }
    __device__ uint across() const
    {
        return CEIL_DIV((uint)columns, TILE_N * CLUSTER_N);
    }
    __device__ uint count() const
    {
        return down() * across() * batch * (PARTIAL ? slices : 1);
    }
};

/* One block's share of its cluster's task. */
struct task {
    int top, left, item, slice, first_k_tile, k_tiles;
};

FUNCTION task task_at(const schedule &s, uint index)
{
    int rank = blockIdx.x % CLUSTER, slices = PARTIAL ? s.slices : CLUSTER_K;
    tile t = tile_at(index, s.down(), s.across(), s.band, s.batch);
    int slice = PARTIAL ? t.slice : rank / MULTICAST, first = slice_start(slice, slices, s.k_tiles);
    return {(t.row * CLUSTER_M + rank % CLUSTER_M) * TILE_M,
            (t.column * CLUSTER_N + rank / CLUSTER_M % CLUSTER_N) * TILE_N,
            t.item,
            slice,
            first,
            slice_start(slice + 1, slices, s.k_tiles) - first};
}

/* ---- The producer ---- */

/* Loads this block's part of a slab, for all the `sharers` that need it. */
template <int lines, bool across_k, int sharers>
FUNCTION void load_slab(uint to, const tensor_map *map, uint barrier, int first, int l, int item,
                        int part, ushort ranks)
{
    if (across_k) {
        int step = part * (64 / sharers);
        UNROLL
        for (int i = 0; i < lines; i += 64)
            load_box<(sharers > 1)>(to + (i + step) * 128, map, barrier, first + i, l + step, item,
                                    ranks);
    } else {
        int line = part * (lines / sharers);
        load_box<(sharers > 1)>(to + line * 128, map, barrier, l, first + line, item, ranks);
    }
}

FUNCTION void produce(shared_memory &memory, const schedule &s, task t, const tensor_map *map_x,
                      const tensor_map *map_y, bool batched_x, bool batched_y)
{
    int down = blockIdx.x % CLUSTER_M, across = blockIdx.x / CLUSTER_M % CLUSTER_N;
    ushort same_row = ((1 << MULTICAST) - 1) / ((1 << CLUSTER_M) - 1) << down;
    ushort same_column = ((1 << CLUSTER_M) - 1) << across * CLUSTER_M;
    ring at;
    for (uint index = blockIdx.x / CLUSTER;; t = task_at(s, index)) {
        uint along_c =
            SWAP ? (uint)t.top / (TILE_M * CLUSTER_M) : (uint)t.left / (TILE_N * CLUSTER_N);
        int next = s.stagger ? along_c % 16 * s.stagger % t.k_tiles : 0;
        NO_UNROLL
        for (int i = 0; i < t.k_tiles;
             i++, at.advance(), next = next + 1 == t.k_tiles ? 0 : next + 1) {
            uint full = shared_address(&memory.full[at.stage]);
            barrier_wait(shared_address(&memory.empty[at.stage]), at.parity ^ 1);
            barrier_expect(full, STAGE_BYTES);
            UNROLL
            for (int slab = 0; slab < SLABS; slab++) {
                uint to = shared_address(memory.stages[at.stage]) + slab * SLAB_BYTES;
                int l = ((t.first_k_tile + next) * SLABS + slab) * SLAB_DEPTH;
                load_slab<TILE_M, X_ACROSS_K, CLUSTER_N>(to, map_x, full, t.top, l,
                                                         batched_x ? t.item : 0, across, same_row);
                load_slab<Y_LINES, Y_ACROSS_K, CLUSTER_M>(to + X_BYTES, map_y, full, t.left, l,
                                                          batched_y ? t.item : 0, down,
                                                          same_column);
            }
        }
        index += gridDim.x / CLUSTER;
        if (index >= s.count())
            break;
    }
    /* The block must outlive its neighbours' last arrivals on its barriers. */
    for (int i = 0; MULTICAST > 1 && i < STAGES; i++, at.advance())
        barrier_wait(shared_address(&memory.empty[at.stage]), at.parity ^ 1);
}

/* ---- The consumers ---- */

FUNCTION void release(shared_memory &memory, uint stage)
{
    uint lane = threadIdx.x % 32, empty = shared_address(&memory.empty[stage]);
    if (MULTICAST > 1 && lane < MULTICAST)
        barrier_arrive_in_block(empty, lane);
    else if (MULTICAST == 1 && lane == 0)
        barrier_arrive(empty);
}

FUNCTION void multiply_slabs(sum_t (&sums)[SUMS_EACH], uint x, uint y, int row, bool accumulate)
{
    UNROLL
    for (int step = 0; step < 4; step++)
        wgmma(sums, describe_slab(x + row * 128, X_ACROSS_K, step),
              describe_slab(y + X_BYTES, Y_ACROSS_K, step), accumulate || step > 0);
}

/* One run of products that the tensor cores may sum by themselves. In f32x3 a stage's slabs are the
 * high, middle and low parts of one stretch of k, and the six products that matter go smallest
 * first. */
FUNCTION void multiply_run(sum_t (&sums)[SUMS_EACH], uint slab, int row, bool accumulate)
{
    UNROLL
    for (int order = DTYPE == F32X3 ? 2 : 0; order >= 0; order--) {
        UNROLL
        for (int x = 0; x <= order; x++, accumulate = true)
            multiply_slabs(sums, slab + x * SLAB_BYTES, slab + (order - x) * SLAB_BYTES, row,
                           accumulate);
    }
}

/* Multiplies one tile, for the warpgroup whose rows start at `row`, and calls `meanwhile` with the
 * number of each tile of k that is under way, and `issued` as soon as the tensor cores have all its
 * work. */
template <class during, class after>
FUNCTION void multiply_tile(shared_memory &memory, ring &at, int k_tiles, int row, warp_sums &sums,
                            during meanwhile, after issued)
{
    /* A descriptor takes the address within the block, without its rank in the cluster. */
    uint stages = shared_address(memory.stages) & 0x3FFFF;
#if PROMOTES
    /* The tensor cores cut off their sums, to about 14 bits for fp8, so each run's moves on to f32.
     */
    const int runs = (DTYPE == F32X3 ? 1 : SLABS) * STACK;
    NO_UNROLL
    for (int i = 0; i < k_tiles; i++, at.advance()) {
        barrier_wait(shared_address(&memory.full[at.stage]), at.parity);
        UNROLL
        for (int part = 0; part < runs; part++) {
            sum_t rough[SUMS_EACH];
            wgmma_begin();
            multiply_run(rough, stages + at.stage * STAGE_BYTES + part / STACK * SLAB_BYTES,
                         row + part % STACK * 64, false);
            wgmma_commit();
            wgmma_wait<0>();
            pin_sums(rough);
            if (part == runs - 1)
                release(memory, at.stage);
            UNROLL
            for (int j = 0; j < SUMS_EACH; j++)
                sums[part % STACK][j] += rough[j];
        }
    }
    issued();
#else
    uint previous = 0;
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
    NO_UNROLL
    for (int i = 0; i < k_tiles; i++, at.advance()) {
        barrier_wait(shared_address(&memory.full[at.stage]), at.parity);
        wgmma_begin();
        UNROLL
        for (int part = 0; part < SLABS * STACK; part++)
            multiply_run(sums[part % STACK],
                         stages + at.stage * STAGE_BYTES + part / STACK * SLAB_BYTES,
                         row + part % STACK * 64, true);
        wgmma_commit();
        wgmma_wait<1>();
        if (i > 0)
            release(memory, previous);
        previous = at.stage;
        meanwhile(i);
    }
    issued();
    wgmma_wait<0>();
    release(memory, previous);
    UNROLL
    for (int block = 0; block < STACK; block++)
        pin_sums(sums[block]);
#endif
}

FUNCTION void consume(shared_memory &memory, const schedule &s, task t, int warp, destination first,
                      long stride_c, const tensor_map *map_c, sum_t *partials)
{
    int group = warp / 4, row = PINGPONG ? 0 : group * STACK * 64;
    uint round = 0;
    ring at;
#if STORE_BUFFERS && !SWAP
    outbox out = {map_c, memory.results + warp * STORE_BUFFERS * BUFFER_BYTES, first, stride_c};
#endif
    /* Held chunks go out at even intervals, and the warpgroups take turns. */
    int interval = s.k_tiles / (HELD_CHUNKS * CONSUMERS + 1);
    for (uint index = blockIdx.x / CLUSTER;; t = task_at(s, index), round++) {
        if (PINGPONG && round % 2 != group) {
            at.skip(t.k_tiles);
        } else {
            warp_sums sums = {};
            if (PINGPONG)
                barrier_wait(shared_address(&memory.turn[group]), (round / 2 + !group) % 2);
            warp_bias bias;
            int due = (group + 1) * interval;
            auto meanwhile = [&](int k_tile) {
#if HELD_CHUNKS
                if (k_tile == due) {
                    out.send_next();
                    due += CONSUMERS * interval;
                }
#endif
            };
            multiply_tile(memory, at, t.k_tiles, row, sums, meanwhile, [&] {
                if (PINGPONG && threadIdx.x % 32 == 0)
                    barrier_arrive(shared_address(&memory.turn[!group]));
                if (CLUSTER_K == 1 && !PARTIAL)
                    bias = load_bias(first, t.left);
            });
            destination d = first;
            d.out.c += t.item * stride_c;
            int top = t.top + row + warp % 4 * 16;
#if CLUSTER_K > 1
            reduce_in_cluster(d, memory.results, shared_address(&memory.dealt), t.slice, sums, top,
                              t.left);
#elif PARTIAL
            sum_t *slice = partials + (long)(t.slice * s.batch + t.item) *
                                          (SWAP ? s.columns : s.rows) *
                                          partials_ld(SWAP ? s.rows : s.columns);
            for_each_fragment(sums, top, t.left,
                              [&](int r, int c, sum_t *f) { store_partial(d, slice, r, c, f); });
#elif STORE_BUFFERS && SWAP
            finish_sums(d, bias, sums, top, t.left);
            store_transposed(map_c, memory.results, warp, sums, top, t.left, t.item);
#elif STORE_BUFFERS
            finish_sums(d, bias, sums, top, t.left);
            out.take(sums, top, t.left, t.item);
#else
            finish_sums(d, bias, sums, top, t.left);
            store_directly(d, sums, top, t.left);
#endif
        }
        index += gridDim.x / CLUSTER;
        if (index >= s.count())
            break;
    }
#if HELD_CHUNKS
    out.finish();
#endif
    if (TMA_STORE)
        wait_for_stores<0>();
}

FUNCTION void start_barriers(shared_memory &memory)
{
    int lane = threadIdx.x;
    if (lane < STAGES) {
        barrier_init(shared_address(&memory.full[lane]), 1);
        barrier_init(shared_address(&memory.empty[lane]),
                     4 * (PINGPONG ? 1 : CONSUMERS) * MULTICAST);
    }
    if (PINGPONG && lane < 2)
        barrier_init(shared_address(&memory.turn[lane]), 4);
#if CLUSTER_K > 1
    if (lane == 0) {
        barrier_init(shared_address(&memory.dealt), 1);
        barrier_expect(shared_address(&memory.dealt), bytes_dealt_to(blockIdx.x % CLUSTER_K));
    }
#endif
    publish_barriers();
    __syncthreads();
    if (CLUSTER > 1)
        cluster_sync();
}

KERNEL(THREADS, 1)
gemm(const __grid_constant__ tensor_map map_a, const __grid_constant__ tensor_map map_b,
     const __grid_constant__ tensor_map map_c, GEMM_ARGS, BUFFER(partials), int batch,
     int batched_x, int batched_y, int slices, int band, int stagger, int early_launch)
{
    extern __shared__ __align__(1024) char bytes[];
    shared_memory &memory = *(shared_memory *)bytes;
    schedule s = {(int)(SWAP ? n : m),
                  (int)(SWAP ? m : n),
                  (int)CEIL_DIV(k, TILE_K),
                  batch,
                  slices,
                  band,
                  stagger};
    int warp = __shfl_sync(~0u, threadIdx.x / 32, 0);
    if (early_launch)
        let_next_launch_start();
    if (threadIdx.x == CONSUMERS * 128) {
        prefetch_map(&map_a);
        prefetch_map(&map_b);
        if (TMA_STORE)
            prefetch_map(&map_c);
    }
    task first = task_at(s, blockIdx.x / CLUSTER);
    start_barriers(memory);

    if (warp >= CONSUMERS * 4) {
        if (MOVES_REGISTERS)
            give_up_registers<40>();
        wait_for_previous_launch();
        if (warp == CONSUMERS * 4 && elect_one())
            produce(memory, s, first, SWAP ? &map_b : &map_a, SWAP ? &map_a : &map_b, batched_x,
                    batched_y);
    } else {
        if (MOVES_REGISTERS)
            take_registers<CONSUMERS == 2 ? 232 : 152>();
        wait_for_previous_launch();
        consume(memory, s, first, warp, {OUTPUT(0, EPILOGUE), s.rows, s.columns}, stride_c, &map_c,
                POINTER(sum_t, partials));
    }
}
