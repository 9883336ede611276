/* Vectors of WIDTH reals, for OpenCL on a CPU. Edition 2.2. */
#include "types.h"

#define VECTOR_COLUMNS (WIDTH / PARTS)
#define TILE_N TILE_COLUMNS /* users' copies of cpu_store.h and of cpu.yaml have one name each */

typedef PASTE(REAL_NAME, WIDTH) vector;
/* For loads from anywhere. PoCL makes vload of narrower ones. */
typedef vector loose_vector ALIGNED(sizeof(real_t));
#define load_vector(from) PASTE(vload, WIDTH)(0, from)
#define store_vector(value, to) PASTE(vstore, WIDTH)(value, 0, to)

typedef union {
    vector whole;
    real_t at[WIDTH];
} lanes;

/* For complex numbers, whose parts lie side by side. */
FUNCTION vector times_i(vector x)
{
    vector turned;
    turned.even = -x.odd;
    turned.odd = x.even;
    return turned;
}

FUNCTION vector times_plus(sum_t factor, vector x, vector sum)
{
#if COMPLEX
    return factor.im * times_i(x) + (factor.re * x + sum);
#else
    return factor * x + sum;
#endif
}

/* Adding -0 changes nothing, not even a zero's sign. */
FUNCTION vector times(sum_t factor, vector x)
{
    return times_plus(factor, x, -(vector)0);
}

#define sum_of_2(x) ((x).lo + (x).hi)
#define sum_of_4(x) sum_of_2((x).lo + (x).hi)
#define sum_of_8(x) sum_of_4((x).lo + (x).hi)
#define sum_of_16(x) sum_of_8((x).lo + (x).hi)
#define sum_of_lanes PASTE(sum_of_, WIDTH)

#define load_f16(from) PASTE(vload_half, WIDTH)(0, (GLOBAL const half *)(from))
#define load_bf16(from) PASTE(as_float, WIDTH)(PASTE(convert_uint, WIDTH)(load_vector(from)) << 16)

/* The next WIDTH reals of an operand, converted. */
FUNCTION vector load_inputs(GLOBAL const in_t *from)
{
#if DTYPE == F16
    return load_f16(from);
#elif DTYPE == BF16
    return load_bf16(from);
#elif DTYPE == I8
    return PASTE(convert_int, WIDTH)(load_vector((GLOBAL const char *)from));
#elif DTYPE == E4M3
    lanes converted;
    for (int i = 0; i < WIDTH; i++)
        converted.at[i] = from_input(from[i]);
    return converted.whole;
#else
    return *(GLOBAL const loose_vector *)from;
#endif
}

FUNCTION vector load_outputs(GLOBAL const out_t *from)
{
#if OUT == F16
    return load_f16(from);
#elif OUT == BF16
    return load_bf16(from);
#else
    return *(GLOBAL const loose_vector *)from;
#endif
}

FUNCTION void store_outputs(vector value, GLOBAL out_t *to)
{
#if OUT == F16
    PASTE(PASTE(vstore_half, WIDTH), _rte)(value, 0, (GLOBAL half *)to);
#elif OUT == BF16
    PASTE(uint, WIDTH) bits = ROUNDED_TO_BF16(value, PASTE(as_uint, WIDTH)(value));
    store_vector(PASTE(convert_ushort, WIDTH)(bits), to);
#else
    *(GLOBAL loose_vector *)to = value;
#endif
}

/* Transposes WIDTH lines of WIDTH inputs. Each round of unzipping moves one bit of the index. */
FUNCTION void transpose_square(LOCAL vector *to, int step, GLOBAL const in_t *from, long ld)
{
    vector rows[WIDTH], next[WIDTH];
    UNROLL
    for (int i = 0; i < WIDTH; i++)
        rows[i] = load_inputs(from + i * ld);
    UNROLL
    for (int round = 1; round < WIDTH; round *= 2) {
        UNROLL
        for (int i = 0; i < WIDTH / 2; i++) {
            next[i] = (vector)(rows[2 * i].even, rows[2 * i + 1].even);
            next[i + WIDTH / 2] = (vector)(rows[2 * i].odd, rows[2 * i + 1].odd);
        }
        UNROLL
        for (int i = 0; i < WIDTH; i++)
            rows[i] = next[i];
    }
    UNROLL
    for (int i = 0; i < WIDTH; i++)
        to[i * step] = rows[i];
}

#define LINE_BYTES 64 /* of the cache */

/* A hint, which never faults. OpenCL's own prefetch() does nothing on PoCL. */
FUNCTION void prefetch_at(GLOBAL const void *place)
{
#if defined __clang__ && (defined __x86_64__ || defined __aarch64__)
    __builtin_prefetch((const void *)(size_t)place);
#endif
}

/* Its end may lie in one more line of the cache. */
FUNCTION void prefetch_line(GLOBAL const in_t *line, int count)
{
    for (int i = 0; i < count; i += LINE_BYTES / sizeof(in_t))
        prefetch_at(line + i);
    prefetch_at(line + count - 1);
}

/* PoCL deals groups to its threads in runs, which can leave a core with nothing. So a task is the
 * middle one of `spacing` groups, and the others end at once. They are not told by a negative task:
 * rusticl 22.3 loses its sign on the way to a long. */
FUNCTION int group_has_task(int spacing)
{
    return GROUP_X % spacing == spacing / 2;
}

FUNCTION long first_block(int spacing, long blocks_each)
{
    return GROUP_X / spacing * blocks_each;
}

FUNCTION long end_block(int spacing, long blocks_each, long blocks)
{
    return SMALLER(first_block(spacing, blocks_each) + blocks_each, blocks);
}
