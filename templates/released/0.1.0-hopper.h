/* Hopper's barriers, clusters and tensor copies (TMA), a helper for each instruction. Places in
 * shared memory are 32-bit addresses. */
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

FUNCTION void barrier_arrive(uint barrier)
{
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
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

/* ---- Clusters ---- */

/* The same place in another block of the cluster. */
FUNCTION uint in_block(uint address, uint rank)
{
    uint theirs;
    asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(theirs) : "r"(address), "r"(rank));
    return theirs;
}

FUNCTION void barrier_arrive_in_block(uint barrier, uint rank)
{
    asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" ::"r"(in_block(barrier, rank))
                 : "memory");
}

FUNCTION void cluster_sync(void)
{
    asm volatile("barrier.cluster.arrive.relaxed.aligned;\nbarrier.cluster.wait.aligned;" ::
                     : "memory");
}

/* Stores 16 bytes in another block, and counts them on its barrier. */
FUNCTION void send_to_block(uint address, uint barrier, uint rank, uint4 bits)
{
    asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%0], {%2, %3, "
                 "%4, %5}, [%1];" ::"r"(in_block(address, rank)),
                 "r"(in_block(barrier, rank)), "r"(bits.x), "r"(bits.y), "r"(bits.z), "r"(bits.w)
                 : "memory");
}

/* ---- Tensor copies ---- */

FUNCTION void prefetch_map(const tensor_map *map)
{
    asm volatile("prefetch.tensormap [%0];" ::"l"(map) : "memory");
}

/* Loads a box into this block, or with a mask of ranks into each of those. */
template <bool multicast>
FUNCTION void load_box(uint to, const tensor_map *map, uint barrier, int x, int y, int z,
                       ushort ranks)
{
    if (multicast)
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     ".multicast::cluster [%0], [%1, {%3, %4, %5}], [%2], %6;" ::"r"(to),
                     "l"(map), "r"(barrier), "r"(x), "r"(y), "r"(z), "h"(ranks)
                     : "memory");
    else
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1, {%3, %4, %5}], [%2];" ::"r"(to),
                     "l"(map), "r"(barrier), "r"(x), "r"(y), "r"(z)
                     : "memory");
}

/* Shows this thread's stores in shared memory to the copy engine and the tensor cores. */
FUNCTION void publish_shared_stores(void)
{
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

FUNCTION void store_box(const tensor_map *map, uint from, int x, int y, int z)
{
    asm volatile("cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%2, %3, %4}], [%1];\n"
                 "cp.async.bulk.commit_group;" ::"l"(map),
                 "r"(from), "r"(x), "r"(y), "r"(z)
                 : "memory");
}

/* Waits until at most `pending` of this thread's stores still read shared memory. */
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

/* A barrier for one warpgroup. Number 0 is the whole block's. */
FUNCTION void warpgroup_sync(int group)
{
    asm volatile("bar.sync %0, 128;" ::"r"(group + 1) : "memory");
}

/* Stores two 8 x 8 matrices of 16-bit elements, transposed. Lanes 0 to 15 give the rows' addresses.
 */
FUNCTION void store_matrices_transposed(uint row, uint a, uint b)
{
    asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};" ::"r"(row),
                 "r"(a), "r"(b)
                 : "memory");
}

/* Stores four 8 x 8 matrices of 16-bit elements. Each lane gives the address of one row. */
FUNCTION void store_matrices(uint row, uint a, uint b, uint c, uint d)
{
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row),
                 "r"(a), "r"(b), "r"(c), "r"(d)
                 : "memory");
}
