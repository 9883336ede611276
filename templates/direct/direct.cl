/* GEMM with no tiles in local memory: each thread reads its operands straight from global memory,
 * in wide loads, and leaves what reuse there is to the first-level cache. That suits problems with
 * little reuse: skinny ones, tall ones, and batches of tiny matrices, which lie end to end over the
 * threads so that none is idle. Edition 2.0.
 *
 *   thread_m, thread_n   a thread's patch of C
 *   depth                steps of k that it loads at once
 *   teams                threads that share a patch's k, and add up at the end
 *   in_flight            how many such loads it starts before it uses the first
 *   bake                 compiles m, n and k in */
#include "launches.h"
#include "store_run.h"
#if HINTS_B
#include "stream.h"
#else
#define cache_policy(is_streamed) 0
#define load_by_policy(from, policy) (*(from))
#endif

#define GROUP_PATCHES (THREADS / TEAMS)
#define TEAMS_APART (TEAMS_INSIDE ? 1 : GROUP_PATCHES)
#define MOST_LINES LARGER(THREAD_M, THREAD_N)

/* A thread's rows of op(A), or columns of op(B). Lines past the edge repeat the last. */
typedef struct {
    GLOBAL const in_t *first;
    long ld;
    int last;
    int count, along_k, size, has_policy; /* constants */
    ulong policy;
} lines;

/* Reads `count` neighbours, in accesses of the lines' size. */
FUNCTION void read_neighbours(in_t *to, int step, lines s, long start, int count)
{
    GLOBAL const in_t *from = s.first + start;
    int size = s.size;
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
        else if (i % each == 0 && s.has_policy)
            loaded.sixteen = load_by_policy((GLOBAL const bits16 *)(from + i), s.policy);
        else if (i % each == 0 && size == 16)
            loaded.sixteen = *(GLOBAL const bits16 *)(from + i);
        else if (i % each == 0 && size == 8)
            loaded.eight = *(GLOBAL const bits8 *)(from + i);
        else if (i % each == 0)
            loaded.four = *(GLOBAL const bits4 *)(from + i);
        to[i * step] = loaded.at[i % each];
    }
}

FUNCTION in_t read_one(lines s, int line, long l)
{
    line = SMALLER(line, s.last);
    return s.first[OFFSET_IN(s.along_k, s.ld, line, l)];
}

/* Reads DEPTH steps from `l` on, as [line][step]. */
FUNCTION void read_block(in_t *block, lines s, long l)
{
    UNROLL
    for (int i = 0; i < LARGER(MOST_LINES, DEPTH); i++) {
        if (s.along_k && i < s.count) {
            read_neighbours(block + i * DEPTH, 1, s, SMALLER(i, s.last) * s.ld + l, DEPTH);
        } else if (!s.along_k && i < DEPTH && s.size > DTYPE_SIZE) {
            read_neighbours(block + i, DEPTH, s, (l + i) * s.ld, s.count);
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

/* With fewer than IN_FLIGHT blocks, some may be past the `end`. */
FUNCTION int has_block(int u, int block, int count, int end)
{
    return count == IN_FLIGHT || (u < count && block + u * TEAMS < end);
}

/* Adds up to `count` of a team's blocks from `block` on, all loaded before any is used. */
FUNCTION void add_blocks(sum_t *sums, lines from_a, lines from_b, int block, int count, int end)
{
    in_t a[IN_FLIGHT][THREAD_M * DEPTH], b[IN_FLIGHT][THREAD_N * DEPTH];
    UNROLL
    for (int u = 0; u < IN_FLIGHT; u++) {
        if (has_block(u, block, count, end)) {
            read_block(a[u], from_a, (long)(block + u * TEAMS) * DEPTH);
            read_block(b[u], from_b, (long)(block + u * TEAMS) * DEPTH);
        }
    }
    UNROLL
    for (int u = 0; u < IN_FLIGHT; u++) {
        if (has_block(u, block, count, end)) {
            UNROLL
            for (int step = 0; step < DEPTH; step++)
                add_step(sums, a[u] + step, b[u] + step);
        }
    }
}

/* Adds this team's share of the blocks in [first, end), and of the steps in [tail, k). */
FUNCTION void add_products(sum_t *sums, lines from_a, lines from_b, int team, int first, int end,
                           int tail, int k)
{
    int block = first + team;
    NO_UNROLL
    for (; block + (IN_FLIGHT - 1) * TEAMS < end; block += IN_FLIGHT * TEAMS)
        add_blocks(sums, from_a, from_b, block, IN_FLIGHT, end);
    if (block < end)
        add_blocks(sums, from_a, from_b, block, IN_FLIGHT - 1, end);
    NO_UNROLL
    for (int l = tail + team; l < k; l += TEAMS) {
        in_t a[THREAD_M * DEPTH], b[THREAD_N * DEPTH];
        UNROLL
        for (int i = 0; i < THREAD_M; i++)
            a[i * DEPTH] = read_one(from_a, i, l);
        UNROLL
        for (int j = 0; j < THREAD_N; j++)
            b[j * DEPTH] = read_one(from_b, j, l);
        add_step(sums, a, b);
    }
}

#if SHUFFLED_TEAMS > 1
/* Under CUDA, the teams within a warp add up with no barrier. */
FUNCTION void add_up_warp(sum_t *sums)
{
    UNROLL
    for (int lanes = TEAMS_APART; lanes < TEAMS_APART * SHUFFLED_TEAMS; lanes *= 2) {
        UNROLL
        for (int at = 0; at < THREAD_M * THREAD_N; at++) {
#if COMPLEX
            sums[at].re += __shfl_xor_sync(~0u, sums[at].re, lanes);
            sums[at].im += __shfl_xor_sync(~0u, sums[at].im, lanes);
#else
            sums[at] += __shfl_xor_sync(~0u, sums[at], lanes);
#endif
        }
    }
}
#endif

/* Leaves the total with team 0, in rounds that each add up eight neighbouring teams. Those that
 * have added up within a warp count as one. How many those are depends on m, so both add in pairs,
 * then pairs of pairs, and the bits come out the same. */
FUNCTION void add_up_teams(sum_t *sums, LOCAL sum_t *memory, int team)
{
    const int count = TEAMS / SHUFFLED_TEAMS, apart = TEAMS_APART * SHUFFLED_TEAMS;
    team /= SHUFFLED_TEAMS;
    UNROLL
    for (int step = 1; step < count; step *= 8) {
        const int added = SMALLER(count / step, 8);
        int is_adder = team % (8 * step) == 0;
        UNROLL
        for (int at = 0; at < THREAD_M * THREAD_N; at++)
            if (team % step == 0 && !is_adder)
                memory[at * THREADS + THREAD_X] = sums[at];
        BARRIER();
        UNROLL
        for (int at = 0; at < THREAD_M * THREAD_N; at++) {
            sum_t parts[8];
            UNROLL
            for (int i = 0; i < 8; i++)
                parts[i] = is_adder && i > 0 && i < added
                               ? memory[at * THREADS + THREAD_X + i * step * apart]
                               : sums[at];
            /* With `added` as a loop's bound, NVRTC keeps parts of 8 bytes on the stack. */
            UNROLL
            for (int left = 4; left > 0; left /= 2) {
                UNROLL
                for (int i = 0; i < 4; i++)
                    if (i < left && added * left > 4)
                        parts[i] = add(parts[2 * i], parts[2 * i + 1]);
            }
            sums[at] = is_adder ? parts[0] : sums[at];
        }
    }
}

KERNEL(THREADS, 1)
gemm(GEMM_ARGS, BUFFER(partials), int batch, int slices, int early_launch, int streams_b)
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
    lines from_a = {MATRIX_A(item) + OFFSET_IN(!TRANSA, lda, top, 0),
                    lda,
                    (int)SMALLER(m - top, THREAD_M) - 1,
                    THREAD_M,
                    TRANSA == 0,
                    SIZE_A,
                    0,
                    0};
    lines from_b = {MATRIX_B(item) + OFFSET_IN(TRANSB, ldb, left, 0),
                    ldb,
                    (int)SMALLER(n - left, THREAD_N) - 1,
                    THREAD_N,
                    TRANSB != 0,
                    SIZE_B,
                    HINTS_B,
                    cache_policy(streams_b)};
    int blocks = (int)k / DEPTH;
    slice_steps steps = {0, blocks};
    if (slices > 1)
        steps = steps_of_slice(slice, plain_divisor(slices), blocks);
    int first = steps.first, end = first + steps.count;
    join_launches(early_launch);

    sum_t sums[THREAD_M * THREAD_N];
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at++)
        sums[at] = ZERO;
    add_products(sums, from_a, from_b, team, first, end, slice ? (int)k : blocks * DEPTH, (int)k);
#if SHUFFLED_TEAMS > 1
    add_up_warp(sums);
#endif
#if LOCAL_BYTES
    LOCAL_ARRAY(sum_t, memory, LOCAL_BYTES / sizeof(sum_t));
    add_up_teams(sums, memory, team);
#endif
    if (team > 0 || wanted != patch)
        return;
    target t = TARGET(item, slice, slices, batch);
    UNROLL
    for (int at = 0; at < THREAD_M * THREAD_N; at += RUN_N)
        store_run(t, top + at / THREAD_N, left + at % THREAD_N, sums + at);
}
