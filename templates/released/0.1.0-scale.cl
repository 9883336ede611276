/* C = epilogue(beta * C): what is left of a problem when k or alpha is zero. */
#include "gemm.h"

#define THREADS 64

KERNEL(THREADS, 1) scale(GEMM_ARGS, long batch, int epilogue)
{
    long step = (long)GROUPS_X * THREADS;
    for (long at = (long)GROUP_X * THREADS + THREAD_X; at < batch * m * n; at += step) {
        output out = OUTPUT(at / (m * n), epilogue);
        store_result(out, at / n % m, at % n, ZERO);
    }
}
