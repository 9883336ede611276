/* Splits each f32 of A and B into three bf16 whose sum it is, a square to a group. */
#include "gemm.h"
#include "launches.h"

/* Takes the leading part off a value. Rounding keeps the parts' signs unbiased; it is only where
 * that would overflow that they are cut instead. */
FUNCTION ushort take_part(float *value)
{
    ushort part = to_bf16(*value);
    if ((part & 0x7FFF) == 0x7F80)
        part = as_uint(*value) >> 16;
    *value -= from_bf16(part);
    return part;
}

KERNEL(PLANES_THREADS, 1) split(GEMM_ARGS, BUFFER(planes_a), BUFFER(planes_b), int squares_a)
{
    LOCAL_ARRAY(float, square, PLANES_SIDE *PLANES_PITCH);
    int is_a = GROUP_X < squares_a, along_k = is_a ? !TRANSA : TRANSB;
    long lines = is_a ? m : n, ld = is_a ? lda : ldb;
    uint group = is_a ? GROUP_X : GROUP_X - squares_a, across = CEIL_DIV(k, PLANES_SIDE),
         down = CEIL_DIV(lines, PLANES_SIDE);
    long item = group / (across * down), top = group / across % down * PLANES_SIDE,
         first = group % across * PLANES_SIDE;
    GLOBAL const float *from = is_a ? MATRIX_A(item) : MATRIX_B(item);
    GLOBAL ushort *to = is_a ? POINTER(ushort, planes_a) : POINTER(ushort, planes_b);
    join_launches(1);

    UNROLL
    for (int step = 0; step < PLANES_SIDE * PLANES_SIDE; step += PLANES_THREADS) {
        int y = (step + THREAD_X) / PLANES_SIDE, x = THREAD_X % PLANES_SIDE, line = along_k ? y : x,
            l = along_k ? x : y;
        int inside = top + line < lines && first + l < k;
        square[line * PLANES_PITCH + l] =
            inside ? from[along_k ? (top + y) * ld + first + x : (first + y) * ld + top + x] : 0;
    }
    BARRIER();
    for (int at = THREAD_X * 8; at < PLANES_SIDE * PLANES_SIDE && top + at / PLANES_SIDE < lines;
         at += PLANES_THREADS * 8) {
        union {
            bits16 bits;
            ushort at[8];
        } parts[3];
        UNROLL
        for (int i = 0; i < 8; i++) {
            float value = square[at / PLANES_SIDE * PLANES_PITCH + at % PLANES_SIDE + i];
            UNROLL
            for (int plane = 0; plane < 3; plane++)
                parts[plane].at[i] = take_part(&value);
        }
        GLOBAL ushort *place =
            to + 3 * ((item * lines + top + at / PLANES_SIDE) * across * PLANES_SIDE + first) +
            at % PLANES_SIDE;
        UNROLL
        for (int plane = 0; plane < 3; plane++)
            *(GLOBAL bits16 *)(place + plane * PLANES_SIDE) = parts[plane].bits;
    }
}
