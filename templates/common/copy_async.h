/* cp.async: copies from global to shared memory that bypass the registers. From sm_80. */
#include "prelude.h"

FUNCTION uint shared_address(LOCAL const void *pointer)
{
#ifdef __CUDACC__
    return (uint)__cvta_generic_to_shared(pointer);
#else
    return (uint)(ulong)pointer;
#endif
}

#if SM >= 80
/* Copies the first `valid` of 4, 8 or 16 bytes, and fills the rest with zeros. */
FUNCTION void copy_async(uint to, GLOBAL const void *from, int bytes, int valid)
{
    if (bytes == 16)
        asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(to),
                     "l"((ulong)from), "r"(valid));
    else if (bytes == 8)
        asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], 8, %2;" ::"r"(to),
                     "l"((ulong)from), "r"(valid));
    else
        asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], 4, %2;" ::"r"(to),
                     "l"((ulong)from), "r"(valid));
}

FUNCTION void commit_copies(void)
{
    asm volatile("cp.async.commit_group;" ::: "memory");
}

/* Waits until at most `pending` of this thread's committed groups are unfinished. */
#define WAIT_FOR_COPIES(pending) asm volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory")
#endif
