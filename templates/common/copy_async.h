/* cp.async: copies from global to shared memory that bypass the registers. From sm_80.
 * Edition 1.2. */
#include "prelude.h"

FUNCTION uint shared_address(LOCAL const void *pointer)
{
#ifdef __CUDACC__
    return (uint)__cvta_generic_to_shared(pointer);
#else
    return (uint)(ulong)pointer;
#endif
}

#define CAN_COPY_ASYNC (SM >= 80)

#if CAN_COPY_ASYNC
#define COPY_THROUGH(cache, bytes, before, last, value)                                            \
    asm volatile("{" before "cp.async." #cache ".shared.global.L2::128B [%0], [%1], " #bytes       \
                 ", " last ";}" ::"r"(to),                                                         \
                 "l"((ulong)from), "r"(value))

/* Only whole pieces of 16 bytes can pass the first cache by. */
#define COPY_BYTES(before, last, value)                                                            \
    if (bytes == 16)                                                                               \
        COPY_THROUGH(cg, 16, before, last, value);                                                 \
    else if (bytes == 8)                                                                           \
        COPY_THROUGH(ca, 8, before, last, value);                                                  \
    else                                                                                           \
        COPY_THROUGH(ca, 4, before, last, value)

/* Copies the first `valid` of 4, 8 or 16 bytes, and fills the rest with zeros. */
FUNCTION void copy_async(uint to, GLOBAL const void *from, int bytes, int valid)
{
    COPY_BYTES("", "%2", valid);
}

/* Unlike copy_async with 0 valid bytes, this is a single instruction. */
FUNCTION void copy_async_or_zeros(uint to, GLOBAL const void *from, int bytes, int present)
{
    COPY_BYTES(".reg .pred absent; setp.eq.s32 absent, %2, 0;", "absent", present);
}

FUNCTION void commit_copies(void)
{
    asm volatile("cp.async.commit_group;" ::: "memory");
}

/* Waits until at most `pending` of this thread's committed groups are unfinished. */
#define WAIT_FOR_COPIES(pending) asm volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory")
#endif
