/* How a consumer warp of wgmma sends a tile out through its own buffers in shared memory, in chunks
 * of 16 rows. All blocks end their tiles at about the same time, and a warp that waits for a free
 * buffer leaves the tensor cores idle. So it may hold the last chunks back in registers, and send
 * them while the next tile is multiplied. */
#include "wgmma_store.h"

#define CHUNK_COLUMNS (CHUNK_BYTES / OUT_SIZE)
#define CHUNK_SUMS (CHUNK_COLUMNS / 2)
#define CHUNKS_ACROSS (TILE_N / CHUNK_COLUMNS)
#define CHUNKS (STACK * CHUNKS_ACROSS)
#define BUFFER_BYTES (16 * CHUNK_BYTES)

#if STORE_BUFFERS && !SWAP
/* A thread's part of a chunk. A slow activation is put off with the store; otherwise the results
 * take fewer registers than the sums. */
struct chunk {
    sum_t sums[CHUNK_SUMS];
    out_pair pairs[CHUNK_SUMS / 2];

    __device__ void convert()
    {
        UNROLL
        for (int i = 0; i < CHUNK_SUMS / 2; i++)
            pairs[i] = result_pair(&sums[2 * i]);
    }
};

/* A byte's place in a buffer of 16 rows, swizzled as TMA expects. */
FUNCTION uint swizzled(int row, int byte)
{
    uint offset = row * CHUNK_BYTES + byte;
    return offset ^ (offset >> 7 & (CHUNK_BYTES / 16 - 1)) << 4;
}

FUNCTION void fill_buffer(char *buffer, const out_pair *pairs)
{
    int lane = THREAD_X % 32;
#if OUT_SIZE == 2
    UNROLL
    for (int j = 0; j < CHUNK_COLUMNS / 16; j++, pairs += 4)
        store_matrices(shared_address(buffer) + swizzled(lane % 16, j * 32 + lane / 16 * 16),
                       pairs[0], pairs[1], pairs[2], pairs[3]);
#else
    UNROLL
    for (int i = 0; i < CHUNK_SUMS / 2; i++)
        *(out_pair *)(buffer + swizzled(lane / 4 + i % 2 * 8, i / 2 * 32 + lane % 4 * 8)) =
            pairs[i];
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

struct outbox {
    const tensor_map *map;
    char *buffers;
    destination d; /* of the batch's first item */
    long stride;
    int top, left, item, turn;
    int holding; /* how many of the chunks in `held` have not been sent */
    chunk held[LARGER(HELD_CHUNKS, 1)];

    __device__ void send(chunk &c, int at)
    {
        int row = top + at / CHUNKS_ACROSS * 64, column = left + at % CHUNKS_ACROSS * CHUNK_COLUMNS;
        char *buffer = buffers + (uint)turn++ % STORE_BUFFERS * BUFFER_BYTES;
        bool leader = THREAD_X % 32 == 0;
#if SLOW_ACTIVATION
        /* Or else the compiler lifts the activation out of the loop that should hide it. */
        UNROLL
        for (int i = 0; i < CHUNK_SUMS; i++)
            asm volatile("" : "+f"(c.sums[i]));
        c.convert();
#endif
        if (TMA_STORE && leader)
            wait_for_stores<STORE_BUFFERS - 1>();
        __syncwarp();
        fill_buffer(buffer, c.pairs);
        if (TMA_STORE)
            publish_shared_stores();
        __syncwarp();
        destination to = d;
        to.out.c += item * stride;
        if (!TMA_STORE)
            drain_buffer(to, buffer, row, column);
        else if (leader)
            store_box(map, shared_address(buffer), column, row, item);
    }

    /* Takes a finished tile. Nothing of the one before may still be held. */
    __device__ void take(warp_sums &sums, int new_top, int new_left, int new_item)
    {
        top = new_top, left = new_left, item = new_item, holding = HELD_CHUNKS;
        UNROLL
        for (int at = 0; at < CHUNKS; at++) {
            chunk c;
            UNROLL
            for (int i = 0; i < CHUNK_SUMS; i++)
                c.sums[i] = sums[at / CHUNKS_ACROSS][at % CHUNKS_ACROSS * CHUNK_SUMS + i];
            if (!SLOW_ACTIVATION)
                c.convert();
            if (at < CHUNKS - HELD_CHUNKS)
                send(c, at);
            else
                held[at - (CHUNKS - HELD_CHUNKS)] = c;
        }
    }

    __device__ void send_next()
    {
        UNROLL
        for (int i = 0; i < HELD_CHUNKS; i++)
            if (holding == HELD_CHUNKS - i)
                send(held[i], CHUNKS - HELD_CHUNKS + i);
        holding--;
    }

    __device__ void finish()
    {
        UNROLL
        for (int i = 0; i < HELD_CHUNKS; i++)
            if (holding > 0)
                send(held[i], CHUNKS - HELD_CHUNKS + i);
    }
};
#endif
