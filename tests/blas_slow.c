/* Put before a real CBLAS, it makes one routine slow and wrong: -DROUTINE=gemm or gemv. */
#include <unistd.h>

#define SPOIL_NAMED(type, routine)                                                                 \
    void cblas_##type##routine(void);                                                              \
    void cblas_##type##routine(void)                                                               \
    {                                                                                              \
        usleep(500);                                                                               \
    }
#define SPOIL(type, routine) SPOIL_NAMED(type, routine)

#ifndef ROUTINE
#define ROUTINE gemm
#endif

SPOIL(s, ROUTINE)
SPOIL(c, ROUTINE)
