#include "check/quantized.h"

#include "base/numbers.h"
#include "check/element.h"
#include "problem/weights.h"
#include "search/random.h"

#include <stdlib.h>

typedef enum stream { SCALES_A, SCALES_B, NIBBLES, EXPONENTS, ZEROS, SHARES } stream;

static int draw(stream from, int64_t line, int64_t position, int count)
{
    uint64_t seed = (uint64_t)from << 60 ^ (uint64_t)line << 44 ^ (uint64_t)position;
    return random_below(&seed, count);
}

bool gt_has_varied_scales(const gt_problem *p)
{
    return p->scaling || (p->experts && p->dtype == GT_E4M3);
}

float gt_test_scale(const gt_problem *p, gt_operand operand, int kind, int64_t block)
{
    static const float scales[] = {0.25F, 0.5F, 1, 2};
    if (!gt_has_varied_scales(p))
        return 1;
    if (p->scaling != GT_SCALING_ROW && operand == GT_SCALE_B)
        kind /= GT_CLASS_SIZE;
    if (p->scaling == GT_SCALING_TENSOR && operand == GT_SCALE_A)
        kind = 0;
    /* Any four kinds that are neighbours differ, in each block. */
    int turn = draw(operand == GT_SCALE_A ? SCALES_A : SCALES_B, kind / 4,
                    p->scaling == GT_SCALING_BLOCK ? block : 0, 4);
    return scales[(kind + turn) % 4];
}

static int exponent_of(int kind, int64_t group)
{
    return draw(EXPONENTS, kind, group, 3) - 2;
}

static int zero_of(int kind, int64_t group)
{
    return 6 + draw(ZEROS, kind, group, 4);
}

double gt_test_weight(const gt_problem *p, int kind, int64_t step)
{
    static const double e2m1[] = {0, 0.5, 1, 1.5, 2, 3, 4, 6};
    int64_t group = step / p->group_size;
    int nibble = draw(NIBBLES, kind, step, 16);
    double value = p->weights == GT_WEIGHTS_INT4 ? nibble - zero_of(kind, group)
                                                 : e2m1[nibble % 8] * (nibble < 8 ? 1 : -1);
    return ldexp(value, exponent_of(kind, group));
}

gt_status gt_test_weights_pack(const gt_problem *p, int kinds, void *packed)
{
    int64_t bytes = gt_ceil_div(p->k, 2), groups = gt_ceil_div(p->k, p->group_size);
    uint8_t *scales = calloc((size_t)(kinds * (3 * groups + bytes)) + 1, 1);
    if (!scales)
        return GT_NO_MEMORY;
    uint8_t *zeros = scales + 2 * groups * kinds, *values = zeros + groups * kinds;
    bool is_int4 = p->weights == GT_WEIGHTS_INT4;
    for (int kind = 0; kind < kinds; kind++) {
        for (int64_t l = 0; l < p->k; l++)
            values[kind * bytes + l / 2] |= draw(NIBBLES, kind, l, 16) << l % 2 * 4;
        for (int64_t group = 0, at = kind * groups; group < groups; group++, at++) {
            int exponent = exponent_of(kind, group);
            zeros[at] = (uint8_t)zero_of(kind, group);
            if (is_int4)
                gt_element_store(p->dtype, scales, (size_t)at,
                                 gt_element_bits(p->dtype, ldexp(1, exponent)));
            else
                scales[at] = (uint8_t)(127 + exponent);
        }
    }
    gt_weights weights = {sizeof weights, values, scales, is_int4 ? zeros : NULL};
    gt_status status = gt_weights_pack(p, kinds, &weights, packed);
    free(scales);
    return status;
}

static int64_t share_of(const gt_problem *p, int routing, int64_t expert)
{
    if (routing == 0)
        return 1 << draw(SHARES, 0, expert, 3);
    if (routing == 1)
        return expert == p->experts / 2;
    return routing == 2 ? expert % 2 == 1 || p->experts == 1 : expert == p->experts - 1;
}

void gt_test_routing(const gt_problem *p, int routing, int32_t *ends)
{
    /* In routing 1 all others have one row, and routing 2 leaves some rows over. */
    int64_t each = routing == 1 && p->m >= p->experts;
    int64_t rows = p->m - each * p->experts - (routing == 2 ? gt_min(p->m / 2, 3) : 0);
    int64_t total = 0, so_far = 0;
    for (int64_t expert = 0; expert < p->experts; expert++)
        total += share_of(p, routing, expert);
    for (int64_t expert = 0; expert < p->experts; expert++) {
        so_far += share_of(p, routing, expert);
        ends[expert] = (int32_t)(each * (expert + 1) + rows * so_far / gt_max(total, 1));
    }
}
