/* The products that models are served with, through mma.sync: row and block scales, 4-bit weights,
 * experts and swiglu. It takes mma.cl's parameters, and one more:
 *
 *   warps_k   the warps that share out a tile's k, so that a few rows keep a whole group busy
 *
 * B is the instruction's 16-line operand, so a tile can be as low as 8 rows. B's lines are dealt
 * out on their way to local memory so that a thread sums RUN neighbouring columns:
 *
 *     sums[j][i][2 * h + r]   is   row      8 * j + 2 * (lane % 4) + r
 *                                  column   RUN * (lane / 4) + 2 * i + h
 *
 * Edition 1.3. */
#include "launches.h"
#include "mma_served_store.h"
#include "mma_stage.h"
#include "ring.h"

typedef tensor_sum warp_sums[DOWN][ACROSS][4];
static_assert(RUN == 2 * ACROSS, "a thread has two columns of each block");

/* Here and below, only the first `down` of a warp's eights of rows are summed. */
template <int down> FUNCTION void multiply_fragments(warp_sums sums, const fragments &f, int step)
{
    UNROLL
    for (int i = 0; i < ACROSS; i++) {
        fragment of_b = fragment_of_b(f, i, step);
        UNROLL
        for (int at = 0; at < down; at++) {
            int j = TO_AND_FRO(i, at, down);
#if BLOCK_SCALES
            /* Adding to -0 changes nothing, and is compiled away. */
            float part[4] = {-0.0f, -0.0f, -0.0f, -0.0f};
            mma(part, &of_b, &f.a[j / 2], j % 2);
            UNROLL
            for (int r = 0; r < 4; r++)
                sums[j][i][r] = fmaf(part[r], f.scales[j][r % 2], sums[j][i][r]);
#else
            mma(sums[j][i], &of_b, &f.a[j / 2], j % 2);
#endif
        }
    }
}

/* One tile of k, which ends by moving `reading` on to the next. It is no loop, because the compiler
 * leaves that rolled up around a warp's single product, and the fragments then go to memory. */
template <int down, int step>
FUNCTION void multiply_from_step(warp_sums sums, fragments held[2], const char *stages,
                                 int &reading, const seat &own, int index)
{
    /* The last step's fragments are in registers, so the stage can be refilled. */
    if (step == STEPS - 1) {
        wait_for_next_stage();
        reading = NEXT_STAGE(reading, STAGE_BYTES);
    }
    read_fragments<down>(held[(step + 1) % 2], held[step % 2], stages + reading, own,
                         index + (step + 1) / STEPS, (step + 1) % STEPS);
    multiply_fragments<down>(sums, held[step % 2], step);
    if constexpr (step + 1 < STEPS)
        multiply_from_step<down, step + 1>(sums, held, stages, reading, own, index);
}

/* Sums the tiles of k from `first` to `end`. An expert's last tile is often far from full, so the
 * loop is compiled for several HEIGHTS, and a group takes the least that holds its rows. */
template <int down>
FUNCTION void multiply_tiles(warp_sums sums, char *stages, sources &from, const seat &own,
                             int first, int end)
{
    if constexpr (down < DOWN)
        if (from.a.room > 8 * down)
            return multiply_tiles<down + DOWN / HEIGHTS>(sums, stages, from, own, first, end);
    fragments held[2];
    read_fragments<down>(held[0], held[1], stages, own, first, 0);
    NO_UNROLL
    for (int index = first, reading = 0; index < end; index++) {
        char *spent = stages + reading;
        multiply_from_step<down, 0>(sums, held, stages, reading, own, index);
        fetch_stage(from, spent, index + STAGES, end);
    }
}

/* The first warp along k takes the others' sums, always in the same order. */
FUNCTION void gather_sums(warp_sums sums, char *memory, int part)
{
    struct ALIGNED(16) four {
        tensor_sum at[4];
    };
    const int team = THREADS / WARPS_K, count = DOWN * ACROSS;
    static_assert((WARPS_K - 1) * count * team * sizeof(four) <= LOCAL_BYTES,
                  "the manifest sizes shared memory");
    four *own = (four *)sums, *slots = (four *)memory + THREAD_X % team;
    BARRIER();
    UNROLL
    for (int at = 0; at < count; at++)
        if (part > 0)
            slots[((part - 1) * count + at) * team] = own[at];
    BARRIER();
    UNROLL
    for (int at = 0; at < (WARPS_K - 1) * count; at++) {
        if (part > 0)
            break;
        four other = slots[at * team];
        UNROLL
        for (int r = 0; r < 4; r++)
            own[at % count].at[r] += other.at[r];
    }
}

KERNEL_FOR(THREADS, 1, OCCUPANCY)
gemm(SERVED_ARGS, int down, int band, SCALE_STRIDE_ARGS(long), int nibble_bytes)
{
    LOCAL_ARRAY(bits16, memory, LOCAL_BYTES / 16);
    tile place = tile_at(GROUP_X, down, (uint)CEIL_DIV(n, TILE_N), band, batch);
    int k_tiles = (int)CEIL_DIV(k, TILE_K), left = place.column * TILE_N;
    slice_steps steps = steps_of_slice(place.slice, plain_divisor(slices), k_tiles);
    int first = steps.first, end = first + steps.count;
    seat own = seat_of(THREAD_X / 32, THREAD_X % 32);
    join_launches(early_launch);
    expert_rows rows = ROWS_OF(TILE_M, place.row);
    if (rows.top >= rows.end)
        return;

    const float *scales_a = POINTER(const float, scale_a);
    const float *scales_b =
        EXPERT_SCALES(POINTER(const float, scale_b), rows.expert, scale_b_expert);
    sources from;
    from.k = (int)k, from.nibble_bytes = nibble_bytes, from.line_bytes = (int)ldb;
    const char *matrix_a = SERVED_A(place.item);
    start_loader(&from.a, FORM_A, matrix_a, lda, rows.top, rows.end, first * TILE_K, k);
    start_b(from, SERVED_B(place.item + rows.expert), ldb, left, n, first);
    from.of_a = {SCALE_AT(scales_a, rows.top, scale_a_line, 0, 0), scale_a_line, scale_a_block,
                 from.a.room};
    from.of_b = {SCALE_AT(scales_b, left / SCALE_BLOCK, scale_b_line, 0, 0), scale_b_line,
                 scale_b_block, CEIL_DIV(from.b.room, SCALE_BLOCK)};

    NO_UNROLL
    for (int i = 0; i < STAGES; i++)
        fetch_stage(from, (char *)memory + i * STAGE_BYTES, first + i, end);
    WAIT_FOR_COPIES(STAGES - 1);
    BARRIER();
    ALIGNED(16) warp_sums sums = {};
    multiply_tiles<DOWN / HEIGHTS>(sums, (char *)memory, from, own, first, end);
    if (WARPS_K > 1)
        gather_sums(sums, (char *)memory, own.part);
    if (own.part > 0)
        return;

    int top = rows.top + own.row + THREAD_X % 4 * 2;
    int column = left + own.column + THREAD_X % 32 / 4 * RUN;
    auto row_of = [=](int j) { return top + j / 2 * 8 + j % 2; };
    float of_columns[RUN], of_rows[2 * DOWN];
    UNROLL
    for (int i = 0; i < RUN; i++)
        of_columns[i] = last_scale(scales_b, scale_b_buffer != 0, min(column + i, (int)n - 1));
    UNROLL
    for (int j = 0; j < 2 * DOWN; j++)
        of_rows[j] = last_scale(scales_a, scale_a_buffer != 0, min(row_of(j), rows.end - 1));
    target to = SERVED_TARGET(place.item, place.slice, rows, SLICED);
    run_bias bias = bias_at(to, column);
    UNROLL
    for (int j = 0; j < 2 * DOWN; j++) {
        float run[RUN];
        UNROLL
        for (int i = 0; i < RUN; i++)
            run[i] = (float)sums[j / 2][i / 2][i % 2 * 2 + j % 2] * of_rows[j] * of_columns[i];
        store_served(to, bias, row_of(j), column, run);
    }
}
