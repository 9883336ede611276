/* A packed column is its nibbles, padded to whole groups; then a record for each group, of the
 * scale in two bytes, the zero, and a spare byte; then padding to 16 bytes. */
#include "problem/weights.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

enum { RECORD_SIZE = 4, LINE_ALIGN = 16, USUAL_ZERO = 8, LARGEST_ZERO = 16 };

int64_t gt_weights_line_bytes(int64_t k, int64_t group_size)
{
    return gt_round_up(gt_ceil_div(k, group_size) * (group_size / 2 + RECORD_SIZE), LINE_ALIGN);
}

gt_status gt_weights_pack(const gt_problem *p, int64_t lines, const gt_weights *w, void *packed)
{
    const uint8_t *values = w->values, *scales = w->scales, *zeros = w->zeros;
    int64_t groups = gt_ceil_div(p->k, p->group_size), value_bytes = gt_ceil_div(p->k, 2);
    int64_t line_bytes = gt_weights_line_bytes(p->k, p->group_size);
    int64_t scale_size = p->weights == GT_WEIGHTS_INT4 ? 2 : 1;
    if (zeros && p->weights != GT_WEIGHTS_INT4)
        return GT_FAIL(GT_INVALID_ARGUMENT, "only int4 has zeros");
    for (int64_t line = 0; line < lines && p->k; line++) {
        uint8_t *to = (uint8_t *)packed + line * line_bytes;
        memcpy(to, values + line * value_bytes, (size_t)value_bytes);
        memset(to + value_bytes, 0, (size_t)(line_bytes - value_bytes));
        uint8_t *record = to + groups * (p->group_size / 2);
        for (int64_t at = line * groups; at < (line + 1) * groups; at++, record += RECORD_SIZE) {
            memcpy(record, scales + at * scale_size, (size_t)scale_size);
            record[2] = zeros ? zeros[at] : USUAL_ZERO;
            if (record[2] > LARGEST_ZERO)
                return GT_FAIL(GT_INVALID_ARGUMENT,
                               "zeros[%" PRId64 "] is %d; each is a byte from 0 to %d", at,
                               record[2], LARGEST_ZERO);
        }
    }
    return GT_OK;
}
