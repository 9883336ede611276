/* GEMM with no tiles in local memory: each thread reads its operands straight from global memory,
 * in wide loads, and leaves what reuse there is to the first-level cache. That suits problems with
 * little reuse: skinny ones, tall ones, and batches of tiny matrices, which lie end to end over the
 * threads so that none is idle.
 *
 *   thread_m, thread_n   a thread's patch of C
 *   depth                steps of k that it loads at once
 *   teams                threads that share a patch's k, and add up at the end
 *   in_flight            how many such loads it starts before it uses the first
 *   bake                 compiles m, n and k in */
#include "store_run.h"

#define GROUP_PATCHES (THREADS / TEAMS)
#define MOST_LINES LARGER(THREAD_M, THREAD_N)

/* Reads `count` neighbours, in accesses of `size` bytes. */
FUNCTION void read_neighbours(in_t *to, int step, GLOBAL const in_t *from, int count, int size)
{
    union {
        bits16 sixteen;
        bits8 eight;
        bits4 four;
        in_t at[16 / DTYPE_SIZE];
    } loaded;
    int each = size > DTYPE_SIZE && size >= 4 ? size / DTYPE_SIZE : 1;
    UNROLL
    for (int i = 0; i < LARGER(MOST_LINES, DEPTH); i++) {
        if (i >= count)
            continue;
        if (each == 1)
            loaded.at[0] = from[i];
        else if (i % each == 0 && size == 16)
            loaded.sixteen = *(GLOBAL const bits16 *)(from + i);
        else if (i % each == 0 && size == 8)
            loaded.eight = *(GLOBAL const bits8 *)(from + i);
        else if (i % each == 0)
            loaded.four = *(GLOBAL const bits4 *)(from + i);
        to[i * step] = loaded.at[i % each];
    }
}

/* A thread's rows of op(A), or columns of op(B). Lines past the edge repeat the last. */
typedef struct {
    GLOBAL const in_t *first;
    long ld;
    int last;
    int count, along_k, size; /* constants */
} lines;

FUNCTION in_t read_one(lines s, int line, long l)
{
    line = SMALLER(line, s.last);
    return s.first[s.along_k ? line * s.ld + l : l * s.ld + line];
}

/* Reads DEPTH steps from `l` on, as [line][step]. */
FUNCTION void read_block(in_t *block, lines s, long l)
{
    UNROLL
    for (int i = 0; i < LARGER(MOST_LINES, DEPTH); i++) {
        if (s.along_k && i < s.count) {
            read_neighbours(block + i * DEPTH, 1, s.first + SMALLER(i, s.last) * s.ld + l, DEPTH,
                            s.size);
        } else if (!s.along_k && i < DEPTH && s.size > DTYPE_SIZE) {
            read_neighbours(block + i, DEPTH, s.first + (l + i) * s.ld, s.count, s.size);
        } else if (!s.along_k && i < DEPTH) {
            UNROLL
            for (int line = 0; line < MOST_LINES; line++)
                if (line < s.count)
                    block[line * DEPTH + i] = read_one(s, line, l + i);
        }
    }
}

FUNCTION void add_step(sum_t *sums, const in_t *a, const in_t *b)
{
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at++)
        sums[at] = multiply_add(operand_value(a[at / THREAD_N * DEPTH], TRANSA),
                                operand_value(b[at % THREAD_N * DEPTH], TRANSB), sums[at]);
}

/* Adds this team's share of the blocks in [first, end), and of the steps in [tail, k). */
FUNCTION void add_products(sum_t *sums, lines from_a, lines from_b, int team, int first, int end,
                           int tail, int k)
{
    in_t a[IN_FLIGHT][THREAD_M * DEPTH], b[IN_FLIGHT][THREAD_N * DEPTH];
    int block = first + team;
    NO_UNROLL
    for (; block + (IN_FLIGHT - 1) * TEAMS < end; block += IN_FLIGHT * TEAMS) {
        UNROLL
        for (int u = 0; u < IN_FLIGHT; u++) {
            read_block(a[u], from_a, (long)(block + u * TEAMS) * DEPTH);
            read_block(b[u], from_b, (long)(block + u * TEAMS) * DEPTH);
        }
        UNROLL
        for (int at = 0; at < IN_FLIGHT * DEPTH; at++)
            add_step(sums, a[at / DEPTH] + at % DEPTH, b[at / DEPTH] + at % DEPTH);
    }
    NO_UNROLL
    for (; IN_FLIGHT > 1 && block < end; block += TEAMS) {
        read_block(a[0], from_a, (long)block * DEPTH);
        read_block(b[0], from_b, (long)block * DEPTH);
        UNROLL
        for (int step = 0; step < DEPTH; step++)
            add_step(sums, a[0] + step, b[0] + step);
    }
    NO_UNROLL
    for (int l = tail + team; l < k; l += TEAMS) {
        UNROLL
        for (int i = 0; i < THREAD_M; i++)
            a[0][i * DEPTH] = read_one(from_a, i, l);
        UNROLL
        for (int j = 0; j < THREAD_N; j++)
            b[0][j * DEPTH] = read_one(from_b, j, l);
        add_step(sums, a[0], b[0]);
    }
}

/* Leaves the total with team 0, in rounds that each add up eight teams. */
FUNCTION void add_up_teams(sum_t *sums, LOCAL sum_t *memory, int team)
{
    const int apart = TEAMS_INSIDE ? 1 : GROUP_PATCHES;
    UNROLL
    for (int count = TEAMS; count > 1; count = CEIL_DIV(count, 8)) {
        int left = CEIL_DIV(count, 8);
        UNROLL
        for (int at = 0; at < THREAD_M * THREAD_N; at++)
            if (team >= left && team < count)
                memory[at * THREADS + THREAD_X] = sums[at];
        BARRIER();
        for (int other = left; other < count && team < left; other += left) {
            UNROLL
            for (int at = 0; at < THREAD_M * THREAD_N; at++)
                sums[at] = add(sums[at], memory[at * THREADS + THREAD_X + other * apart]);
        }
    }
}

KERNEL(THREADS, 1) gemm(GEMM_ARGS, BUFFER(partials), int batch, int slices, int early_launch)
{
#if BAKED_K
    m = BAKED_M, n = BAKED_N, k = BAKED_K, slices = BAKED_SLICES;
#endif
    /* Neighbouring threads go whichever way the larger operand runs in memory. */
    int team = TEAMS_INSIDE ? THREAD_X % TEAMS : THREAD_X / GROUP_PATCHES, slice = GROUP_Y;
    uint across = (uint)CEIL_DIV(n, THREAD_N), down = (uint)CEIL_DIV(m, THREAD_M);
    uint wanted =
        GROUP_X * GROUP_PATCHES + (TEAMS_INSIDE ? THREAD_X / TEAMS : THREAD_X % GROUP_PATCHES);
    uint patch = SMALLER(wanted, across * down * batch - 1), line = patch / across,
         item = line / down;
    long top = (long)(line - item * down) * THREAD_M,
         left = (long)(patch - line * across) * THREAD_N;
    lines from_a = {MATRIX_A(item) + top * (TRANSA ? 1 : lda),
                    lda,
                    (int)SMALLER(m - top, THREAD_M) - 1,
                    THREAD_M,
                    TRANSA == 0,
                    SIZE_A};
    lines from_b = {MATRIX_B(item) + left * (TRANSB ? ldb : 1),
                    ldb,
                    (int)SMALLER(n - left, THREAD_N) - 1,
                    THREAD_N,
                    TRANSB != 0,
                    SIZE_B};
    int blocks = (int)k / DEPTH, first = slices > 1 ? slice_start(slice, slices, blocks) : 0;
    int end = slices > 1 ? slice_start(slice + 1, slices, blocks) : blocks;
    if (early_launch)
        let_next_launch_start();
    wait_for_previous_launch();

    sum_t sums[THREAD_M * THREAD_N];
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at++)
        sums[at] = ZERO;
    add_products(sums, from_a, from_b, team, first, end, slice ? (int)k : blocks * DEPTH, (int)k);
#if TEAMS > 1
    LOCAL_ARRAY(sum_t, memory, THREADS * THREAD_M * THREAD_N);
    add_up_teams(sums, memory, team);
#endif
    if (team > 0 || wanted != patch)
        return;
    target t = TARGET(item, slice, slices, batch);
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at += RUN_N)
        store_run(t, top + at / THREAD_N, left + at % THREAD_N, sums + at);
}
