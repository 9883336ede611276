/* wgmma's producers: one thread for X and one for Y, which keep the stages full. Edition 1.3.
 *
 * TMA fills the lines past a matrix's edge with zeros, but several times more slowly than it loads
 * them. Those lines only feed results that are never stored, so they are not loaded at all: the
 * last tile uses a map with a shorter box, and leaves the rest of its slab as it was. Where the
 * whole operand is shorter than a box, its first map has that box. An expert's rows may end
 * anywhere, so they come in as many short boxes as they need. */
#include "stream.h"
#include "wgmma_task.h"

#define ACROSS_BOXES                                                                               \
    LARGER(X_ACROSS_K ? TILE_M / BLOCK_LINES : 1, Y_ACROSS_K ? CEIL_DIV(TILE_N, BLOCK_LINES) : 1)
#define MOST_BOXES LARGER(ACROSS_BOXES, ROUTED ? A_ROWS / ROUTED_BOX : 1)

FUNCTION bool is_a(bool is_y)
{
    return is_y == SWAP;
}

struct operand {
    bool is_y, batched;
    int box; /* the lines of its map's box, or across k the steps */
    const tensor_map *whole, *edge;
    const tensor_map *records; /* of packed weights */
    ulong policy;

    __device__ bool across_k() const
    {
        return is_y ? Y_ACROSS_K : X_ACROSS_K;
    }
    __device__ bool is_routed() const
    {
        return ROUTED && is_a(is_y);
    }
    __device__ bool is_packed() const
    {
        return PACKED && !is_y;
    }
};

/* This block's part in loading an operand's slabs of a tile, for all the blocks that share them. */
struct loader {
    const tensor_map *map;
    int line, step, item; /* where its boxes start in the operand */
    int offset, boxes;    /* where they go in the slab, and how many there are */
    int bytes;            /* that arrive from all the sharers */
};

FUNCTION loader loader_of(const schedule &s, const task &t, operand from)
{
    int first = from.is_y ? t.left - t.skipped : t.top,
        to_edge = (from.is_y ? s.columns : s.rows) - first;
    int lines = from.is_y ? s.y_lines : TILE_M, start = from.is_y ? X_BYTES : 0;
    int inside = to_edge <= (from.is_y ? s.width : TILE_M) ? LARGER(to_edge, 0) : lines;
    int halvings = s.halvings(from.is_y ? s.sharers_y : s.sharers_x),
        item = from.batched ? t.item + t.expert : 0;
    int part = from.is_y ? s.rank_down() : s.rank_across();
    if (from.across_k()) {
        int step = part * from.box,
            boxes = CEIL_DIV(SMALLER(inside + SPARE_COLUMNS, lines), BLOCK_LINES);
        return {from.whole, first, step, item, start + step * 128, boxes, boxes * BLOCK_BYTES};
    }
    if (from.is_routed()) {
        int boxes = CEIL_DIV((uint)(t.end_row() - first), ROUTED_BOX);
        int before = part * ROUTED_BOX, own = boxes + s.multicast() - 1 - part >> halvings;
        return {from.whole, first + before,        0, 0, start + before * 128,
                own,        boxes * from.box * 128};
    }
    int before = part * from.box, line = first + before;
    return {inside - before < from.box && line > 0 ? from.edge : from.whole,
            line,
            0,
            item,
            from.is_packed() ? (int)s.packed_place() + before * PACKED_PITCH : start + before * 128,
            inside > before,
            inside * (from.is_packed() ? X_LINE_BYTES : 128)};
}

/* The ranks of the blocks that share the operand, or 0 where there is only this one. */
FUNCTION ushort sharers_of(const schedule &s, operand from)
{
    if ((from.is_y ? s.sharers_y : s.sharers_x) == 1)
        return 0;
    return from.is_y ? s.ranks_sharing_y() : s.ranks_sharing_x();
}

/* Blocks start at different places in k, so that they do not all ask for the same lines at once. */
FUNCTION int staggered_start(const schedule &s, const task &t)
{
    if (!STAGGERS)
        return 0;
    uint along_c =
        SWAP ? (uint)t.top / (TILE_M * s.sharers_y) : (uint)t.left / (TILE_N * s.sharers_x);
    return along_c % 16 * s.stagger % t.k_tiles;
}

/* In the maps, a line of every strand lies side by side. So do B's, where k is in strands. */
FUNCTION loader in_strand(const schedule &s, const task &t, operand from, loader own, int k_tile)
{
    int each = tiles_a_strand(s.k_tiles), turn = STRANDS_OF_K ? k_tile / each : 0;
    int strand = STRANDS_OF_K ? strand_in_turn(s, turn) : t.item, early = early_elements(s, strand);
    bool of_a = is_a(from.is_y);
    if (STRANDS_OF_M)
        own.step += of_a * strand * s.lda - early;
    if (STRANDS_OF_K)
        own.line += of_a ? strand * s.lda - early : strand * s.ldb,
            own.step -= turn * each * SLAB_DEPTH;
    return own;
}

/* Loads this block's boxes of a stage. Packed weights come in one for all its slabs. */
FUNCTION void load_stage(const schedule &s, operand from, const loader &own, int k_tile, uint to,
                         uint full, ushort sharers)
{
    int apart = from.is_routed() ? ROUTED_BOX * s.multicast() : BLOCK_LINES;
    UNROLL
    for (int slab = 0; slab < SLABS; slab++, to += s.slab_bytes()) {
        int l = from.is_packed() ? k_tile * PACKED_PITCH
                                 : (k_tile * SLABS + slab) * SLAB_DEPTH + own.step;
        UNROLL
        for (int box = 0; box < MOST_BOXES; box++)
            if (box < own.boxes && (slab == 0 || !from.is_packed()))
                load_box(to + box * apart * 128, own.map, full,
                         from.across_k() ? own.line + box * BLOCK_LINES : l,
                         from.across_k() ? l : own.line + (ROUTED ? box * apart : 0), own.item,
                         CUTS_K ? 0 : sharers, from.policy);
    }
}

/* Calls `ready` as late as it can, to learn whether this thread is the one to load. */
template <class waiter>
FUNCTION void produce(shared_memory &memory, const schedule &s, operand from, waiter ready)
{
    uint index = cluster_index();
    task t;
    if ((ROUTED && !ready()) || !first_task(memory, s, t))
        return;
    loader own = loader_of(s, t, from);
    ushort sharers = sharers_of(s, from);
    ring at;
    asm volatile(""
                 : "+l"(own.map), "+r"(own.line), "+r"(own.offset), "+r"(own.bytes), "+h"(sharers),
                   "+l"(from.policy));
    if (!ROUTED && !ready())
        return;
    for (;; own = loader_of(s, t, from)) {
        int next = staggered_start(s, t);
        NO_UNROLL
        for (int i = 0; i < t.k_tiles; i++, at.advance(s)) {
            uint full = shared_address(&memory.full[at.stage]);
            uint to = at.address(s, memory) + own.offset;
            at.wait_until_empty(memory);
            barrier_expect(full,
                           SLABS * own.bytes + from.is_packed() * s.record_rows * RECORD_PITCH);
            if (from.is_packed())
                load_box(shared_address(s.side(memory, at.stage)), from.records, full,
                         s.records + RECORD_COPY_AT(first_record(t.first_k_tile + i)), t.top,
                         t.expert, 0, cache_policy(false));
            load_stage(s, from, in_strand(s, t, from, own, i), t.first_k_tile + next, to, full,
                       sharers);
            next = STAGGERS && next + 1 == t.k_tiles ? 0 : next + 1;
        }
        if (!next_task(memory, s, index, t))
            break;
    }
    /* The block must outlive its neighbours' last arrivals on its barriers. */
    NO_UNROLL
    for (int i = 0; s.multicast() > 1 && i < s.stages; i++, at.advance(s))
        at.wait_until_empty(memory);
}
