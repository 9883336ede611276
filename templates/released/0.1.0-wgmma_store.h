/* How a consumer warp of wgmma turns its sums into results. It holds 16 rows of each of its
 * warpgroup's STACK blocks of 64, and needs no other warp to store them. */
#include "fragment.h"
#include "wgmma_instruction.h"

#define FRAGMENTS (TILE_N / 8)

typedef sum_t warp_sums[STACK][SUMS_EACH];

/* Calls `visit(row, column, sums)` for each of a thread's fragments. */
template <class visitor>
FUNCTION void for_each_fragment(warp_sums &sums, int top, int left, visitor visit)
{
    int lane = THREAD_X % 32;
    UNROLL
    for (int at = 0; at < STACK * FRAGMENTS; at++) {
        int block = at / FRAGMENTS, j = at % FRAGMENTS;
        visit(top + block * 64 + lane / 4, left + j * 8 + lane % 4 * 2, &sums[block][j * 4]);
    }
}

/* The bias of a tile's columns, spread over a warp: a lane has every 32nd. */
struct warp_bias {
    sum_t at[CEIL_DIV(TILE_N, 32)];
};

FUNCTION warp_bias load_bias(destination d, int left)
{
    warp_bias bias = {};
    UNROLL
    for (int i = 0; EPILOGUE && !SWAP && i < CEIL_DIV(TILE_N, 32); i++)
        bias.at[i] = from_output(d.out.bias[SMALLER(left + i * 32 + THREAD_X % 32, d.columns - 1)]);
    return bias;
}

FUNCTION void add_bias(const warp_bias &bias, warp_sums &sums)
{
    UNROLL
    for (int at = 0; at < 2 * FRAGMENTS; at++) {
        int j = at / 2, side = at % 2;
        sum_t value = __shfl_sync(~0u, bias.at[j / 4], j % 4 * 8 + THREAD_X % 4 * 2 + side);
        UNROLL
        for (int i = 0; i < 2 * STACK; i++)
            sums[i / 2][j * 4 + i % 2 * 2 + side] += value;
    }
}

/* All but the activation, which is slow and so is left to overlap with the stores. Each step runs
 * over the whole tile, so that its loads are in flight together. */
FUNCTION void finish_sums(destination d, const warp_bias &bias, warp_sums &sums, int top, int left)
{
    if (d.out.alpha != 1)
        for_each_fragment(sums, top, left, [&](int, int, sum_t *f) { scale_fragment(d, f); });
    if (d.out.beta != 0)
        for_each_fragment(sums, top, left, [&](int r, int c, sum_t *f) { add_old_c(d, r, c, f); });
    if (EPILOGUE && SWAP)
        for_each_fragment(sums, top, left,
                          [&](int r, int c, sum_t *f) { add_bias_to(d, r, c, f); });
    else if (EPILOGUE)
        add_bias(bias, sums);
}

FUNCTION out_pair result_pair(const sum_t *finished)
{
    return pair_of(activate(EPILOGUE, finished[0]), activate(EPILOGUE, finished[1]));
}

FUNCTION void store_directly(destination d, warp_sums &sums, int top, int left)
{
    for_each_fragment(sums, top, left, [&](int r, int c, sum_t *f) {
        activate_fragment(d, f);
        store_fragment(d, r, c, f);
    });
}

#if SWAP && STORE_BUFFERS
/* With `swap`, a warp has only 16 neighbours in each row of C. So its warpgroup transposes a block
 * of 64 in a common buffer, and TMA stores whole lines. */
FUNCTION void store_transposed(const tensor_map *map, char *buffers, int warp, warp_sums &sums,
                               int top, int left, int item)
{
    int lane = THREAD_X % 32, group = warp / 4;
    bool leader = THREAD_X % 128 == 0;
    uint buffer = shared_address(buffers) + group * TILE_N * 128;
    uint own = buffer + lane % 8 * 128 + ((warp % 4 * 2 + lane / 8 % 2) ^ lane % 8) * 16;
    UNROLL
    for (int block = 0; block < STACK; block++) {
        if (leader)
            wait_for_stores<0>();
        warpgroup_sync(group);
        UNROLL
        for (int j = 0; j < FRAGMENTS; j++) {
            const sum_t *f = &sums[block][j * 4];
            store_matrices_transposed(own + j * 8 * 128, result_pair(f), result_pair(f + 2));
        }
        publish_shared_stores();
        warpgroup_sync(group);
        if (leader)
            store_box(map, buffer, top + block * 64, left, item);
    }
}
#endif

#if CLUSTER_K > 1
/* The blocks of a cluster each hold a slice of k. They deal the fragments out among themselves, and
 * each adds up its share in the order of the slices. */
FUNCTION int bytes_dealt_to(int rank)
{
    return CEIL_DIV(STACK * FRAGMENTS - rank, CLUSTER_K) * CLUSTER_K * CONSUMERS * 128 * 16;
}

FUNCTION void reduce_in_cluster(destination d, char *inbox, uint barrier, int rank, warp_sums &sums,
                                int top, int left)
{
    union fragment {
        uint4 bits;
        sum_t at[4];
    };
    fragment *slots = (fragment *)inbox + THREAD_X;
    UNROLL
    for (int at = 0; at < STACK * FRAGMENTS; at++) {
        fragment sent;
        UNROLL
        for (int i = 0; i < 4; i++)
            sent.at[i] = sums[at / FRAGMENTS][at % FRAGMENTS * 4 + i];
        send_to_block(shared_address(slots + (at / CLUSTER_K * CLUSTER_K + rank) * CONSUMERS * 128),
                      barrier, at % CLUSTER_K, sent.bits);
    }
    barrier_wait(barrier, 0);
    UNROLL_BY_4
    for (int at = rank; at < STACK * FRAGMENTS; at += CLUSTER_K) {
        int row = top + at / FRAGMENTS * 64 + THREAD_X % 32 / 4,
            column = left + at % FRAGMENTS * 8 + THREAD_X % 4 * 2;
        sum_t total[4] = {};
        UNROLL
        for (int slice = 0; slice < CLUSTER_K; slice++) {
            fragment received = slots[(at - rank + slice) * CONSUMERS * 128];
            UNROLL
            for (int i = 0; i < 4; i++)
                total[i] += received.at[i];
        }
        scale_fragment(d, total);
        if (d.out.beta != 0)
            add_old_c(d, row, column, total);
        finish_fragment(d, row, column, total);
        store_fragment(d, row, column, total);
    }
}
#endif
