/* What the kernels in plain arithmetic share: how threads load a tile of DEPTH steps of k, and how
 * they store their sums. Edition 1.1. */

/* The line and the step of k of a tile's element, such that neighbours in memory come in turn. */
#define LINE_IN_TILE(at, lines, along_k) ((along_k) ? (at) / DEPTH : (at) % (lines))
#define STEP_IN_TILE(at, lines, along_k) ((along_k) ? (at) % DEPTH : (at) / (lines))

/* Goes before the loop that stores `done`. One copy of the epilogue, and not one for each sum,
 * halves the time to compile, but would slow a GPU by up to a fifth. That loop indexes a copy, so
 * that `sums` can stay in registers. */
#if CPU && !UNROLLED
#define STORE_LOOP(type, done, sums, count)                                                        \
    type done[count];                                                                              \
    UNROLL                                                                                         \
    for (int i = 0; i < (count); i++)                                                              \
        done[i] = sums[i];                                                                         \
    NO_UNROLL
#else
#define STORE_LOOP(type, done, sums, count)                                                        \
    const type *done = sums;                                                                       \
    UNROLL
#endif
