/* VECTOR floats that move in one access. */
#include "prelude.h"

#if VECTOR == 4
typedef BITS(16) run_bits;
#elif VECTOR == 2
typedef BITS(8) run_bits;
#else
typedef BITS(4) run_bits;
#endif

typedef union {
    run_bits bits;
    float values[VECTOR];
} run;
