/* Hopper's barriers, clusters and tensor copies (TMA), a helper for each instruction. Places in
 * shared memory are 32-bit addresses. Edition 2.0. */
#include "copy_async.h"

struct alignas(128) tensor_map {
    char opaque[128];
};

/* ---- Barriers ---- */

FUNCTION void barrier_init(uint barrier, int arrivals)
{
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals));
}

/* Shows initialised barriers to the copy engine and to the rest of the cluster. */
FUNCTION void publish_barriers(void)
{
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
}

/* Arrives, and holds the phase open until that many bytes have been copied in. */
FUNCTION void barrier_expect(uint barrier, int bytes)
{
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
}

/* A condition of the instruction's own spares the warp a branch. */
FUNCTION void barrier_arrive_if(bool wanted, uint barrier)
{
    asm volatile("{\n.reg .pred p;\nsetp.ne.b32 p, %1, 0;\n"
                 "@p mbarrier.arrive.shared::cta.b64 _, [%0];\n}" ::"r"(barrier),
                 "r"((int)wanted)
                 : "memory");
}

/* Arrives once this thread's cp.async copies so far have landed. */
FUNCTION void barrier_arrive_after_copies(uint barrier)
{
    asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(barrier) : "memory");
}

FUNCTION void wait_for_all_copies(void)
{
    asm volatile("cp.async.wait_all;" ::: "memory");
}

/* Waits for the phase of this parity to end. On a new barrier, parity 1 has ended already. */
FUNCTION void barrier_wait(uint barrier, uint parity)
{
    asm volatile("{\n.reg .pred done;\n"
                 "again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
                 "@!done bra again;\n}" ::"r"(barrier),
                 "r"(parity)
                 : "memory");
}

/* Whether barrier_wait would return at once. If so it has had the same effect. */
FUNCTION bool barrier_test(uint barrier, uint parity)
{
    uint has_passed;
    asm volatile("{\n.reg .pred done;\n"
                 "mbarrier.test_wait.parity.shared::cta.b64 done, [%1], %2;\n"
                 "selp.u32 %0, 1, 0, done;\n}"
                 : "=r"(has_passed)
                 : "r"(barrier), "r"(parity)
                 : "memory");
    return has_passed;
}

/* ---- Clusters ---- */

FUNCTION int rank_in_cluster(void)
{
    int rank;
    asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
    return rank;
}

FUNCTION uint cluster_index(void)
{
    uint index;
    asm("mov.u32 %0, %%clusterid.x;" : "=r"(index));
    return index;
}

FUNCTION uint cluster_count(void)
{
    uint count;
    asm("mov.u32 %0, %%nclusterid.x;" : "=r"(count));
    return count;
}

/* The same place in another block of the cluster. */
FUNCTION uint in_block(uint address, uint rank)
{
    uint theirs;
    asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(theirs) : "r"(address), "r"(rank));
    return theirs;
}

FUNCTION void barrier_arrive_in_block_if(bool wanted, uint barrier, uint rank)
{
    asm volatile(
        "{\n.reg .pred p;\nsetp.ne.b32 p, %1, 0;\n"
        "@p mbarrier.arrive.shared::cluster.b64 _, [%0];\n}" ::"r"(in_block(barrier, rank)),
        "r"((int)wanted)
        : "memory");
}

/* The two halves of a barrier for all the threads of a cluster. */
FUNCTION void cluster_arrive(void)
{
    asm volatile("barrier.cluster.arrive.relaxed.aligned;" ::: "memory");
}

FUNCTION void cluster_wait(void)
{
    asm volatile("barrier.cluster.wait.aligned;" ::: "memory");
}

/* If `wanted`, stores 16 bytes in a block of the cluster, and counts them on its barrier unless it
 * is this block. */
FUNCTION void send_to_block(bool wanted, bool is_own, uint address, uint barrier, uint rank,
                            uint4 bits)
{
    asm volatile("{\n.reg .pred own, other;\nsetp.ne.b32 own, %7, 0;\nsetp.ne.b32 other, %8, 0;\n"
                 "@own st.shared.v4.b32 [%6], {%2, %3, %4, %5};\n"
                 "@other st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%0], "
                 "{%2, %3, %4, %5}, [%1];\n}" ::"r"(in_block(address, rank)),
                 "r"(in_block(barrier, rank)), "r"(bits.x), "r"(bits.y), "r"(bits.z), "r"(bits.w),
                 "r"(address), "r"((int)(wanted && is_own)), "r"((int)(wanted && !is_own))
                 : "memory");
}

/* ---- Tensor copies ---- */

/* Where TMA's swizzle puts a byte of a box whose rows have 32, 64 or 128 bytes. */
FUNCTION uint swizzled(int row, int byte, int pitch)
{
    uint offset = row * pitch + byte;
    return offset ^ (offset >> 7 & (pitch / 16 - 1)) << 4;
}

FUNCTION void prefetch_map(const tensor_map *map)
{
    asm volatile("prefetch.tensormap [%0];" ::"l"(map) : "memory");
}

/* Loads a box into this block, or with a mask of ranks into each of those. */
FUNCTION void load_box(uint to, const tensor_map *map, uint barrier, int x, int y, int z,
                       ushort ranks, ulong policy)
{
    if (ranks)
        asm volatile(
            "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
            ".multicast::cluster.L2::cache_hint [%0], [%1, {%3, %4, %5}], [%2], %6, %7;" ::"r"(to),
            "l"(map), "r"(barrier), "r"(x), "r"(y), "r"(z), "h"(ranks), "l"(policy)
            : "memory");
    else
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     ".L2::cache_hint [%0], [%1, {%3, %4, %5}], [%2], %6;" ::"r"(to),
                     "l"(map), "r"(barrier), "r"(x), "r"(y), "r"(z), "l"(policy)
                     : "memory");
}

/* Shows this thread's stores in shared memory to the copy engine and the tensor cores. */
FUNCTION void publish_shared_stores(void)
{
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

FUNCTION void store_box(const tensor_map *map, uint from, int x, int y, int z)
{
    asm volatile(
        "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%2, %3, %4}], [%1];" ::"l"(
            map),
        "r"(from), "r"(x), "r"(y), "r"(z)
        : "memory");
}

/* Makes one group of this thread's stores since the last, even if there are none. */
FUNCTION void commit_stores(void)
{
    asm volatile("cp.async.bulk.commit_group;" ::: "memory");
}

/* Waits until at most `pending` of this thread's groups of stores still read shared memory. */
template <int pending> FUNCTION void wait_for_stores(void)
{
    asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(pending) : "memory");
}

/* ---- Warps ---- */

/* True in one lane. Unlike a test of the lane's number, it keeps what follows in uniform registers.
 */
FUNCTION bool elect_one(void)
{
    uint elected;
    asm volatile("{\n.reg .pred p;\nelect.sync _|p, 0xffffffff;\nselp.u32 %0, 1, 0, p;\n}"
                 : "=r"(elected));
    return elected;
}

template <int count> FUNCTION void give_up_registers(void)
{
    asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(count));
}

template <int count> FUNCTION void take_registers(void)
{
    asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(count));
}

/* A barrier for the whole block, whose warps may reach it in different places. */
FUNCTION void block_sync(void)
{
    asm volatile("barrier.sync 0;" ::: "memory");
}

/* A barrier for one warpgroup. Number 0 is the whole block's. */
FUNCTION void warpgroup_sync(int group)
{
    asm volatile("bar.sync %0, 128;" ::"r"(group + 1) : "memory");
}

/* Of an 8 x 8 matrix of 16-bit elements, of which each lane has two neighbours. */
FUNCTION uint transpose_matrix(uint pair)
{
    asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(pair));
    return pair;
}

/* Stores two or four 8 x 8 matrices of 16-bit elements, transposed. A lane gives a row's address.
 */
FUNCTION void store_matrices_transposed(uint row, uint a, uint b)
{
    asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};" ::"r"(row),
                 "r"(a), "r"(b)
                 : "memory");
}

FUNCTION void store_matrices_transposed(uint row, uint a, uint b, uint c, uint d)
{
    asm volatile(
        "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row), "r"(a),
        "r"(b), "r"(c), "r"(d)
        : "memory");
}

/* Stores four 8 x 8 matrices of 16-bit elements. Each lane gives the address of one row. */
FUNCTION void store_matrices(uint row, uint a, uint b, uint c, uint d)
{
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row),
                 "r"(a), "r"(b), "r"(c), "r"(d)
                 : "memory");
}
