#include "check/quantized.h"

#include "base/numbers.h"
#include "check/element.h"
#include "problem/weights.h"
#include "search/random.h"

#include <stdlib.h>

enum { NIBBLES_A_DRAW = 16 };

typedef enum stream { SCALES_A, SCALES_B, NIBBLES, GROUPS } stream;

static uint64_t draw(stream from, int64_t line, int64_t position)
{
    uint64_t seed = (uint64_t)from << 60 ^ (uint64_t)line << 44 ^ (uint64_t)position;
    return random_bits(&seed);
}

/* From 3/4 to 5/4, with all the digits that a float has. */
static double near_one(uint64_t bits)
{
    return 0.75 + (double)(bits >> 32) * 0x1p-33;
}

bool gt_has_varied_scales(const gt_problem *p)
{
    return p->scaling || (p->experts && gt_problem_matrix(p, GT_SCALE_A).count);
}

float gt_test_scale(const gt_problem *p, bool real, gt_operand operand, int kind, int64_t block)
{
    static const float scales[] = {0.25F, 0.5F, 1, 2};
    stream from = operand == GT_SCALE_A ? SCALES_A : SCALES_B;
    if (!gt_has_varied_scales(p))
        return 1;
    if (gt_columns_share_scales(p) && operand == GT_SCALE_B)
        kind /= GT_CLASS_SIZE;
    if (p->scaling == GT_SCALING_TENSOR && operand == GT_SCALE_A)
        kind = 0;
    block = p->scaling == GT_SCALING_BLOCK ? block : 0;
    if (real)
        return (float)(near_one(draw(from, kind, block)) / (p->dtype == GT_I8 ? 64 : 1));
    /* Any four kinds that are neighbours differ, in each block. */
    return scales[((uint64_t)kind + draw(from, kind / 4, block)) % 4];
}

typedef struct group {
    double scale;
    int exponent, zero;
} group;

static group group_of(const gt_problem *p, bool real, int kind, int64_t number)
{
    uint64_t bits = draw(GROUPS, kind, number);
    group g = {.exponent = (int)(bits % 3) - (real ? 4 : 2),
               .zero = (int)(bits % (GT_LARGEST_ZERO + 1))};
    g.scale = ldexp(1, g.exponent);
    if (real && p->weights == GT_WEIGHTS_INT4)
        g.scale = gt_element_round(p->dtype, g.scale * near_one(bits));
    return g;
}

/* A kind of column's nibbles, from that step to the end of its draw. */
static uint64_t nibbles_from(int kind, int64_t step)
{
    return draw(NIBBLES, kind, step / NIBBLES_A_DRAW) >> step % NIBBLES_A_DRAW * 4;
}

void gt_test_weights(const gt_problem *p, bool real, int kind, int64_t block,
                     double weights[GT_SCALE_BLOCK])
{
    static const double e2m1[] = {0, .5, 1, 1.5, 2, 3, 4, 6, 0, -.5, -1, -1.5, -2, -3, -4, -6};
    for (int64_t l = 0; l < GT_SCALE_BLOCK; l += NIBBLES_A_DRAW) {
        int64_t step = block * GT_SCALE_BLOCK + l;
        group g = group_of(p, real, kind, step / p->group_size);
        uint64_t nibbles = nibbles_from(kind, step);
        for (int i = 0; i < NIBBLES_A_DRAW; i++, nibbles >>= 4)
            weights[l + i] = g.scale * (p->weights == GT_WEIGHTS_INT4 ? (int)(nibbles & 15) - g.zero
                                                                      : e2m1[nibbles & 15]);
    }
}

gt_status gt_test_weights_pack(const gt_problem *p, bool real, int kinds, void *packed)
{
    int64_t bytes = gt_ceil_div(p->k, 2), groups = gt_ceil_div(p->k, p->group_size);
    uint8_t *scales = calloc((size_t)(kinds * (3 * groups + bytes)) + 1, 1);
    if (!scales)
        return GT_NO_MEMORY;
    uint8_t *zeros = scales + 2 * groups * kinds, *values = zeros + groups * kinds;
    bool is_int4 = p->weights == GT_WEIGHTS_INT4;
    for (int kind = 0; kind < kinds; kind++) {
        for (int64_t at = 0; at < bytes; at++)
            values[kind * bytes + at] = (uint8_t)nibbles_from(kind, 2 * at);
        for (int64_t number = 0, at = kind * groups; number < groups; number++, at++) {
            group g = group_of(p, real, kind, number);
            zeros[at] = (uint8_t)g.zero;
            if (is_int4)
                gt_element_store(p->dtype, scales, (size_t)at, gt_element_bits(p->dtype, g.scale));
            else
                scales[at] = (uint8_t)(127 + g.exponent);
        }
    }
    gt_weights weights = {sizeof weights, values, scales, is_int4 ? zeros : NULL};
    gt_status status = gt_weights_pack(p, kinds, &weights, packed);
    free(scales);
    return status;
}
