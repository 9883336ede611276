/* How wgmma's consumers send a tile out through buffers in shared memory, a chunk at a time. A
 * warp's chunk is 16 rows. With `swap` those are only 16 neighbours in each row of C, so the four
 * warps of a warpgroup transpose theirs into one buffer, and TMA stores whole lines. Edition 2.0.
 *
 * All blocks end their tiles at about the same time, and a warp that waits for a free buffer leaves
 * the tensor cores idle. So it may hold some chunks back in registers, and send them while the next
 * tile is multiplied. */
#include "wgmma_store.h"

#define CHUNK_SUMS (CHUNK_COLUMNS / 2)
#define WARPS_A_BUFFER (SWAP ? 4 : 1)

#if STORE_BUFFERS
#define BUFFER_BYTES (RESULT_BYTES / STORE_BUFFERS / (CONSUMERS * 4 / WARPS_A_BUFFER))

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

#if SWAP
FUNCTION void fill_buffer(char *buffer, const out_pair *pairs, int warp)
{
    int lane = THREAD_X % 32;
    uint own = shared_address(buffer) +
               swizzled(lane % 8 + lane / 16 * 8, (WARP_ROW(warp) / 8 + lane / 8 % 2) * 16, 128);
    UNROLL
    for (int j = 0; j < CHUNK_COLUMNS / 16; j++, pairs += 4)
        store_matrices_transposed(own + j * 16 * 128, pairs[0], pairs[1], pairs[2], pairs[3]);
    if (CHUNK_COLUMNS % 16)
        store_matrices_transposed(own + (CHUNK_COLUMNS - 8) * 128, pairs[0], pairs[1]);
}
#else
FUNCTION void fill_buffer(char *buffer, const out_pair *pairs, int)
{
    int lane = THREAD_X % 32;
#if OUT_SIZE == 2
    UNROLL
    for (int j = 0; j < CHUNK_COLUMNS / 16; j++, pairs += 4)
        store_matrices(shared_address(buffer) +
                           swizzled(lane % 16, j * 32 + lane / 16 * 16, CHUNK_BYTES),
                       pairs[0], pairs[1], pairs[2], pairs[3]);
#else
    UNROLL
    for (int i = 0; i < CHUNK_SUMS / 2; i++)
        *(out_pair *)(buffer + swizzled(lane / 4 + i % 2 * 8, i / 2 * 32 + lane % 4 * 8,
                                        CHUNK_BYTES)) = pairs[i];
#endif
}

/* Where TMA cannot reach C, or would run on into the next expert's rows: neighbouring lanes store
 * neighbouring elements. */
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
            out_t value =
                *(const out_t *)(buffer + swizzled(row + i, (column + j) * OUT_SIZE, CHUNK_BYTES));
            if (is_inside(d, top + row + i, left + column + j))
                place[j] = value;
        }
    }
}
#endif

struct outbox {
    const tensor_map *map;
    char *results;
    int warp;
    destination d; /* of the batch's first item */
    long stride;
    span part;
    int item, turn;
    int holding; /* how many of the chunks in `held` have not been sent */
    chunk held[LARGER(HELD_CHUNKS, 1)];

    __device__ void meet() const
    {
        SWAP ? warpgroup_sync(warp / 4) : __syncwarp();
    }

    /* Those of the tile that end within its expert's rows. */
    __device__ int whole_fragments() const
    {
        return (d.columns - part.left) / 8;
    }

    /* Has the copy engine store a buffer, whose first fragment is `first`. */
    __device__ void store(uint buffer, int row, int first) const
    {
        if (!SWAP)
            store_box(map, buffer, part.left + first * 8, row, item);
        UNROLL
        for (int i = 0; SWAP && i < CHUNK_COLUMNS / 8; i += 4) {
            int j = i + warp % 4;
            if (j < CHUNK_COLUMNS / 8 && part.holds(first + j) &&
                (!ROUTED || first + j < whole_fragments()))
                store_box(map, buffer + j * 8 * 128, row, part.left + (first + j) * 8, item);
        }
        commit_stores();
    }

    /* An expert's last fragment may be ragged, and TMA would run on into the next expert's rows. */
    __device__ void store_ragged(const char *buffer, int row, int first) const
    {
        int last = whole_fragments(), line = (last - first) * 8 + THREAD_X % 128 / 8;
        int column = part.left + first * 8 + line, along = THREAD_X % 8 * 8;
        if (last >= first && last < first + CHUNK_COLUMNS / 8 && part.holds(last) &&
            is_inside(d, row + along, column))
            *(uint4 *)(d.out.c + offset_of(d.out.ldc, row + along, column)) =
                *(const uint4 *)(buffer + swizzled(line, along * 2, 128));
    }

    __device__ void send(chunk &c, int at)
    {
        int row = part.top + at / CHUNKS_ACROSS * 64 - (SWAP ? WARP_ROW(warp) : 0);
        int first = at % CHUNKS_ACROSS * (CHUNK_COLUMNS / 8);
        if (row >= d.rows || first >= part.end || first + CHUNK_COLUMNS / 8 <= part.first)
            return;
        char *buffer =
            results +
            (warp / WARPS_A_BUFFER * STORE_BUFFERS + (uint)turn++ % STORE_BUFFERS) * BUFFER_BYTES;
#if LATE_ACTIVATION
        /* Or else the compiler lifts the activation out of the loop that should hide it. */
        UNROLL
        for (int i = 0; i < CHUNK_SUMS; i++)
            asm volatile("" : "+f"(c.sums[i]));
        c.convert();
#endif
        if (TMA_STORE)
            wait_for_stores<STORE_BUFFERS - 1>();
        meet();
        fill_buffer(buffer, c.pairs, warp);
        if (TMA_STORE)
            publish_shared_stores();
        meet();
#if SWAP
        if (elect_one())
            store(shared_address(buffer), row, first);
        if (ROUTED)
            store_ragged(buffer, row, first);
#else
        destination to = in_item(d, item, stride);
        bool is_drained = !TMA_STORE || (ROUTED && row + 16 > d.rows);
        if (is_drained)
            drain_buffer(to, buffer, row, part.left + first * 8);
        /* Each turn of the buffers has a group of stores, if only an empty one. */
        if (TMA_STORE && elect_one())
            is_drained ? commit_stores() : store(shared_address(buffer), row, first);
#endif
    }

    /* Takes a finished tile. Nothing of the one before may still be held. */
    __device__ void take(warp_sums &sums, span new_part, int new_item, const destination &to)
    {
        if (ROUTED)
            d.rows = to.rows, d.columns = to.columns;
        part = new_part, item = new_item, holding = HELD_CHUNKS;
        UNROLL
        for (int step = 0; step < CHUNKS; step++) {
            int at = (step + HELD_CHUNKS) % CHUNKS, first = at % CHUNKS_ACROSS * CHUNK_SUMS;
            chunk c = {};
            UNROLL
            for (int i = 0; i < SMALLER(CHUNK_SUMS, SUMS_EACH - first); i++)
                c.sums[i] = sums[at / CHUNKS_ACROSS][first + i];
            if (!LATE_ACTIVATION)
                c.convert();
            if (at < HELD_CHUNKS)
                held[at] = c;
            else
                send(c, at);
        }
    }

    __device__ void send_next()
    {
        UNROLL
        for (int i = 0; i < HELD_CHUNKS; i++)
            if (holding == HELD_CHUNKS - i)
                send(held[i], i);
        holding--;
    }

    __device__ void finish()
    {
        UNROLL
        for (int i = 0; i < HELD_CHUNKS; i++)
            if (holding > 0)
                send(held[i], i);
    }
};
#endif
