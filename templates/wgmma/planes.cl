/* Splits each f32 of A and B into three bf16 whose sum it is, a square of 64 x 64 to a group. */
#include "gemm.h"
#include "grid.h"
#include "launches.h"

/* As in planes.part.yaml, of which users have copies that define none. */
#define GROUP_SIZE 256
#define SIDE 64
#define PITCH (SIDE + 1)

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

KERNEL(GROUP_SIZE, 1) split(GEMM_ARGS, BUFFER(planes_a), BUFFER(planes_b), int squares_a)
{
    LOCAL_ARRAY(float, square, SIDE *PITCH);
    int is_a = GROUP_X < squares_a, along_k = is_a ? !TRANSA : TRANSB;
    long lines = is_a ? m : n, ld = is_a ? lda : ldb;
    uint group = is_a ? GROUP_X : GROUP_X - squares_a, across = CEIL_DIV(k, SIDE),
         down = CEIL_DIV(lines, SIDE);
    long item = GRID_ITEM(group, down, across), top = GRID_ROW(group, down, across) * SIDE,
         first = GRID_COLUMN(group, across) * SIDE;
    GLOBAL const float *from = is_a ? MATRIX_A(item) : MATRIX_B(item);
    GLOBAL ushort *to = is_a ? POINTER(ushort, planes_a) : POINTER(ushort, planes_b);
    join_launches(1);

    UNROLL
    for (int step = 0; step < SIDE * SIDE; step += GROUP_SIZE) {
        int y = (step + THREAD_X) / SIDE, x = THREAD_X % SIDE, line = along_k ? y : x,
            l = along_k ? x : y;
        int inside = top + line < lines && first + l < k;
        square[line * PITCH + l] = inside ? from[OFFSET_IN(along_k, ld, top + line, first + l)] : 0;
    }
    BARRIER();
    for (int at = THREAD_X * 8; at < SIDE * SIDE && top + at / SIDE < lines; at += GROUP_SIZE * 8) {
        union {
            bits16 bits;
            ushort at[8];
        } parts[3];
        UNROLL
        for (int i = 0; i < 8; i++) {
            float value = square[at / SIDE * PITCH + at % SIDE + i];
            UNROLL
            for (int plane = 0; plane < 3; plane++)
                parts[plane].at[i] = take_part(&value);
        }
        GLOBAL ushort *place =
            to + 3 * ((item * lines + top + at / SIDE) * across * SIDE + first) + at % SIDE;
        UNROLL
        for (int plane = 0; plane < 3; plane++)
            *(GLOBAL bits16 *)(place + plane * SIDE) = parts[plane].bits;
    }
}
