/* The wgmma instruction: 64 rows by up to TILE_N columns by 32 bytes of k, from shared memory,
 * or with X from registers. Edition 2.4. */
#include "hopper.h"
#include "types.h"
#include "warp_matrix.h"

/* Where a warp's 16 rows start among its warpgroup's 64. */
#define WARP_ROW(warp) ((warp) % 4 * 16)

/* Inline PTX has no loops, so the list of a thread's sums is spelt out for each width. */
// clang-format off
#define FOUR(i) SUM(d[i]), SUM(d[i + 1]), SUM(d[i + 2]), SUM(d[i + 3])
#define TEXT_8 "%3,%4,%5,%6"
#define SUMS_8 FOUR(0)
#define TEXT_16 TEXT_8 ",%7,%8,%9,%10"
#define SUMS_16 SUMS_8, FOUR(4)
#define TEXT_24 TEXT_16 ",%11,%12,%13,%14"
#define SUMS_24 SUMS_16, FOUR(8)
#define TEXT_32 TEXT_24 ",%15,%16,%17,%18"
#define SUMS_32 SUMS_24, FOUR(12)
#define TEXT_40 TEXT_32 ",%19,%20,%21,%22"
#define SUMS_40 SUMS_32, FOUR(16)
#define TEXT_48 TEXT_40 ",%23,%24,%25,%26"
#define SUMS_48 SUMS_40, FOUR(20)
#define TEXT_56 TEXT_48 ",%27,%28,%29,%30"
#define SUMS_56 SUMS_48, FOUR(24)
#define TEXT_64 TEXT_56 ",%31,%32,%33,%34"
#define SUMS_64 SUMS_56, FOUR(28)
#define TEXT_72 TEXT_64 ",%35,%36,%37,%38"
#define SUMS_72 SUMS_64, FOUR(32)
#define TEXT_80 TEXT_72 ",%39,%40,%41,%42"
#define SUMS_80 SUMS_72, FOUR(36)
#define TEXT_88 TEXT_80 ",%43,%44,%45,%46"
#define SUMS_88 SUMS_80, FOUR(40)
#define TEXT_96 TEXT_88 ",%47,%48,%49,%50"
#define SUMS_96 SUMS_88, FOUR(44)
#define TEXT_104 TEXT_96 ",%51,%52,%53,%54"
#define SUMS_104 SUMS_96, FOUR(48)
#define TEXT_112 TEXT_104 ",%55,%56,%57,%58"
#define SUMS_112 SUMS_104, FOUR(52)
#define TEXT_120 TEXT_112 ",%59,%60,%61,%62"
#define SUMS_120 SUMS_112, FOUR(56)
#define TEXT_128 TEXT_120 ",%63,%64,%65,%66"
#define SUMS_128 SUMS_120, FOUR(60)
#define TEXT_136 TEXT_128 ",%67,%68,%69,%70"
#define SUMS_136 SUMS_128, FOUR(64)
#define TEXT_144 TEXT_136 ",%71,%72,%73,%74"
#define SUMS_144 SUMS_136, FOUR(68)
#define TEXT_152 TEXT_144 ",%75,%76,%77,%78"
#define SUMS_152 SUMS_144, FOUR(72)
#define TEXT_160 TEXT_152 ",%79,%80,%81,%82"
#define SUMS_160 SUMS_152, FOUR(76)
#define TEXT_168 TEXT_160 ",%83,%84,%85,%86"
#define SUMS_168 SUMS_160, FOUR(80)
#define TEXT_176 TEXT_168 ",%87,%88,%89,%90"
#define SUMS_176 SUMS_168, FOUR(84)
#define TEXT_184 TEXT_176 ",%91,%92,%93,%94"
#define SUMS_184 SUMS_176, FOUR(88)
#define TEXT_192 TEXT_184 ",%95,%96,%97,%98"
#define SUMS_192 SUMS_184, FOUR(92)
#define TEXT_200 TEXT_192 ",%99,%100,%101,%102"
#define SUMS_200 SUMS_192, FOUR(96)
#define TEXT_208 TEXT_200 ",%103,%104,%105,%106"
#define SUMS_208 SUMS_200, FOUR(100)
#define TEXT_216 TEXT_208 ",%107,%108,%109,%110"
#define SUMS_216 SUMS_208, FOUR(104)
#define TEXT_224 TEXT_216 ",%111,%112,%113,%114"
#define SUMS_224 SUMS_216, FOUR(108)
#define TEXT_232 TEXT_224 ",%115,%116,%117,%118"
#define SUMS_232 SUMS_224, FOUR(112)
#define TEXT_240 TEXT_232 ",%119,%120,%121,%122"
#define SUMS_240 SUMS_232, FOUR(116)
#define TEXT_248 TEXT_240 ",%123,%124,%125,%126"
#define SUMS_248 SUMS_240, FOUR(120)
#define TEXT_256 TEXT_248 ",%127,%128,%129,%130"
#define SUMS_256 SUMS_248, FOUR(124)
// clang-format on

#define QUOTE_(x) #x
#define QUOTE(x) QUOTE_(x)

#define KIND PTX_DEPTH PTX_SUM PTX_INPUT PTX_INPUT

/* Scaled integers are summed in the bits of the floats that they become. */
#ifdef INTEGER_SUMS
#define SUM(sum) WORD_SUM(*(word_sum *)&(sum))
#define MODIFIERS ""
#elif ELEMENT_SIZE == 2
#define SUM WORD_SUM
#define MODIFIERS ", 1, 1, " QUOTE(X_ACROSS_K) ", " QUOTE(Y_ACROSS_K)
#else
#define SUM WORD_SUM
#define MODIFIERS ", 1, 1"
#endif

/* A thread holds, for each 8 columns, two neighbours in one row and two in the row 8 below. */
#define SUMS_EACH (TILE_N / 2)

/* The inputs are listed as outputs to give them the first numbers, whatever the width. */
#define OF_WIDTH(n)                                                                                \
    if constexpr (width == n)                                                                      \
        asm volatile("{\n.reg .pred p;\nsetp.ne.b32 p, %2, 0;\n"                                   \
                     "wgmma.mma_async.sync.aligned.m64n" #n KIND " {" TEXT_##n                     \
                     "}, %0, %1, p" MODIFIERS ";\n}"                                               \
                     : "+l"(x), "+l"(y), "+r"(accumulate), SUMS_##n);

#define OF_WIDTH_FROM_REGISTERS(n)                                                                 \
    if constexpr (width == n)                                                                      \
        asm volatile("{\n.reg .b32 x<4>;\nmov.b64 {x0, x1}, %0;\nmov.b64 {x2, x3}, %1;\n"          \
                     "wgmma.mma_async.sync.aligned.m64n" #n KIND " {" TEXT_##n                     \
                     "}, {x0, x1, x2, x3}, %2, 1, 1, 1, " QUOTE(Y_ACROSS_K) ";\n}"                 \
                     : "+l"(low), "+l"(high), "+l"(y), SUMS_##n);

// clang-format off
#define FOR_WIDTHS(f)                                                                              \
    f(8) f(16) f(24) f(32) f(40) f(48) f(56) f(64) f(72) f(80) f(88) f(96) f(104) f(112) f(120)    \
    f(128) f(136) f(144) f(152) f(160) f(168) f(176) f(184) f(192) f(200) f(208) f(216) f(224)     \
    f(232) f(240) f(248) f(256)
// clang-format on

/* Lines that run across k come in blocks, one after another. */
#define BLOCK_LINES 64
#define BLOCK_BYTES (BLOCK_LINES * 128)

/* d = x * y, plus d if `accumulate`, in the first `width` columns. */
template <int width> FUNCTION void wgmma(sum_t *d, ulong x, ulong y, int accumulate)
{
    /* No instruction is wider than 256. */
    if constexpr (width > 256) {
        wgmma<192>(d, x, y, accumulate);
        wgmma<width - 192>(d + 96, x, y + (192 / BLOCK_LINES * BLOCK_BYTES >> 4), accumulate);
    }
    FOR_WIDTHS(OF_WIDTH)
}

#if PACKED
/* d += x * y. The four registers of x must stay as they are until the product is done. */
template <int width> FUNCTION void wgmma_from_registers(sum_t *d, const uint *x, ulong y)
{
    ulong low, high;
    asm("mov.b64 %0, {%2, %3};\nmov.b64 %1, {%4, %5};"
        : "=l"(low), "=l"(high)
        : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]));
    FOR_WIDTHS(OF_WIDTH_FROM_REGISTERS)
}

/* A warp's own product of 16 rows by 8 columns, with its sums laid out as wgmma's are. */
FUNCTION void warp_product(sum_t *d, const uint *x, const uint *y)
{
    asm(MMA_SYNC(d, x, y));
}
#endif

/* Calls `job::run<width>` with the narrowest width, of `fewest` to `most` fragments, that covers so
 * many. NVRTC has no generic lambdas. */
template <class job, int fewest, int most, class... types>
FUNCTION void at_width(int fragments, types &&...arguments)
{
    constexpr int middle = (fewest + most) / 2;
    if constexpr (fewest == most)
        job::template run<most * 8>(arguments...);
    else if (fragments <= middle)
        at_width<job, fewest, middle>(fragments, arguments...);
    else
        at_width<job, middle + 1, most>(fragments, arguments...);
}

/* A descriptor takes an address within the block, without its rank in the cluster. */
#define DESCRIBED 0x3FFFF

/* Describes a slab of 128-byte lines with the 128-byte swizzle, at one of its four steps of k. */
FUNCTION ulong describe_slab(uint address, bool across_k, int step)
{
    uint low = (address >> 4) + (step * (across_k ? 2048 : 32) >> 4) + (BLOCK_BYTES >> 4 << 16);
    return (ulong)(1024 >> 4 | 1 << 30) << 32 | low;
}

FUNCTION void wgmma_begin(void)
{
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

FUNCTION void wgmma_commit(void)
{
    asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

template <int pending> FUNCTION void wgmma_wait(void)
{
    asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(pending) : "memory");
}

/* Keeps the compiler from moving a use of the sums to before the wait that makes them valid. */
template <int count> FUNCTION void pin_sums(sum_t (&d)[count])
{
    UNROLL
    for (int i = 0; i < count; i++)
        asm volatile("" : SUM(d[i])::"memory");
}
