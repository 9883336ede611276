/* What the tensor cores' probes share: their arguments, and four bytes of inputs that are all 1. */
#include "ceilings_args.cl"
#include "types.h"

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
