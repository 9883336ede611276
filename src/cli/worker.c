/* The hidden command that the tuner starts its workers with. */
#include "kernel/tuner.h"
#include "tuner/gemm_kind.h"

int worker_main(void)
{
    static const problem_kind *const kinds[] = {&gemm_kind, &kernel_kind, NULL};
    return worker_serve(kinds);
}
