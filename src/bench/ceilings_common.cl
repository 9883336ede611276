/* What the probes share. */
#include "types.h"

/* Their arguments, as probe.c passes them, and the result that the host checks. */
#define ARGS BUFFER(from), BUFFER(to), int steps, int one
#define STORE_TOTAL(total) POINTER(float, to)[GROUP_X * THREADS + THREAD_X] = (float)(total)

/* Four bytes of inputs that are all 1. */
#if DTYPE == F16
#define ONES 0x3C003C00u
#elif DTYPE == BF16
#define ONES 0x3F803F80u
#elif DTYPE == E4M3
#define ONES 0x38383838u
#elif DTYPE == I8
#define ONES 0x01010101u
#else
#define ONES 0x3F800000u
#endif
