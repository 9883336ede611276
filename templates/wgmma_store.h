/* How a consumer warp of wgmma turns its sums into results. It holds 16 rows of each of its
 * warpgroup's STACK blocks of 64, and needs no other warp to store them. */
#include "fragment.h"
#include "wgmma_instruction.h"

#define FRAGMENTS (TILE_N / 8)
#define CHUNK_COLUMNS (CHUNK_BYTES / OUT_SIZE)
#define BUFFER_BYTES (16 * CHUNK_BYTES)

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

/* Each step runs over the whole tile, so that its loads are in flight together. */
FUNCTION void finish_sums(destination d, warp_sums &sums, int top, int left)
{
    if (d.out.alpha != 1)
        for_each_fragment(sums, top, left, [&](int, int, sum_t *f) { scale_fragment(d, f); });
    if (d.out.beta != 0)
        for_each_fragment(sums, top, left, [&](int r, int c, sum_t *f) { add_old_c(d, r, c, f); });
    if (EPILOGUE)
        for_each_fragment(sums, top, left,
                          [&](int r, int c, sum_t *f) { finish_fragment(d, r, c, f); });
}

#if STORE_BUFFERS
/* A byte's place in a buffer of 16 rows, swizzled as TMA expects. */
FUNCTION uint swizzled(int row, int byte)
{
    uint offset = row * CHUNK_BYTES + byte;
    return offset ^ (offset >> 7 & (CHUNK_BYTES / 16 - 1)) << 4;
}

FUNCTION void fill_buffer(char *buffer, const sum_t *sums)
{
    int lane = THREAD_X % 32;
#if OUT_SIZE == 2
    UNROLL
    for (int j = 0; j < CHUNK_COLUMNS / 16; j++, sums += 8)
        store_matrices(shared_address(buffer) + swizzled(lane % 16, j * 32 + lane / 16 * 16),
                       pair_of(sums[0], sums[1]), pair_of(sums[2], sums[3]),
                       pair_of(sums[4], sums[5]), pair_of(sums[6], sums[7]));
#else
    UNROLL
    for (int i = 0; i < CHUNK_COLUMNS / 2; i += 2)
        *(out_pair *)(buffer + swizzled(lane / 4 + ROW_IN_FRAGMENT(i % 4),
                                        i / 4 * 32 + lane % 4 * 8)) = pair_of(sums[i], sums[i + 1]);
#endif
}

/* Where TMA cannot reach C: neighbouring lanes store neighbouring elements. */
FUNCTION void drain_buffer(destination d, const char *buffer, int top, int left)
{
    const int across = SMALLER(CHUNK_COLUMNS, 32), down = 32 / across,
              runs = CHUNK_COLUMNS / across;
    int row = THREAD_X % 32 / across, column = THREAD_X % across;
    out_t *place = d.out.c + (top + row) * d.out.ldc + left + column;
    UNROLL_BY_8
    for (int i = 0; i < 16; i += down, place += down * d.out.ldc) {
        UNROLL
        for (int j = 0; j < runs * across; j += across) {
            out_t value = *(const out_t *)(buffer + swizzled(row + i, (column + j) * OUT_SIZE));
            if (is_inside(d, top + row + i, left + column + j))
                place[j] = value;
        }
    }
}

/* Sends the tile out in chunks of 16 rows, through the warp's own buffers in turn. */
FUNCTION void store_through_buffers(destination d, const tensor_map *map, char *buffers, int &turn,
                                    warp_sums &sums, int top, int left, int item)
{
    const int chunks = TILE_N / CHUNK_COLUMNS;
    bool leader = THREAD_X % 32 == 0;
    UNROLL
    for (int at = 0; at < STACK * chunks; at++) {
        int row = top + at / chunks * 64, column = left + at % chunks * CHUNK_COLUMNS;
        char *buffer = buffers + turn++ % STORE_BUFFERS * BUFFER_BYTES;
        if (TMA_STORE && leader)
            wait_for_stores<STORE_BUFFERS - 1>();
        __syncwarp();
        fill_buffer(buffer, &sums[at / chunks][at % chunks * CHUNK_COLUMNS / 2]);
        if (TMA_STORE)
            publish_shared_stores();
        __syncwarp();
        if (!TMA_STORE)
            drain_buffer(d, buffer, row, column);
        else if (leader)
            store_box(map, shared_address(buffer), column, row, item);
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
