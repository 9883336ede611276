/* What a check found. A wrong result is not a failure of the check: its status stays GT_OK, and the
 * verdict says what was wrong. */
#ifndef GT_VERDICT_H
#define GT_VERDICT_H

#include "base/error.h"
#include "base/numbers.h"
#include "problem/operand.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    POISON_BYTE = 0xFF, /* NaN in every float format: around the inputs, and in the workspace */
    GUARD_BYTE = 0xA5,  /* around the result; not NaN, which a stray result could also be */
    BAND_ALIGN = 256,   /* a guard band starts and ends on this, so it spoils no alignment */
};

static inline unsigned char gt_byte_around(bool is_written)
{
    return is_written ? GUARD_BYTE : POISON_BYTE;
}

/* The bytes of the guard band on each side of a matrix: two rows, within these limits. */
static inline int64_t gt_guard_bytes(gt_matrix m, int64_t least, int64_t most)
{
    return gt_round_up(gt_min(gt_max(2 * m.ld * m.element_size, least), most), BAND_ALIGN);
}

/* Copies of one operand, each after a guard band, and a last band. */
typedef struct banded {
    void *memory;
    size_t first, step, size;
    int copies;          /* which the sets take in turn */
    unsigned char guard; /* the bands' byte */
} banded;

/* Each copy starts `skew` bytes past a multiple of `align`. */
static inline banded banded_layout(int64_t band, int64_t skew, int64_t bytes, int64_t align,
                                   int copies)
{
    int64_t step = band + gt_round_up(skew + bytes, align);
    return (banded){.first = (size_t)(band + skew),
                    .step = (size_t)step,
                    .size = (size_t)(step * copies + band),
                    .copies = copies};
}

/* Whether one or more bytes all have this value. */
static inline bool gt_is_all(const char *bytes, size_t size, unsigned char byte)
{
    return (unsigned char)*bytes == byte && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* Starts zeroed, which means right so far. */
typedef struct verdict {
    char fault[GT_MESSAGE_SIZE];
    double error; /* RMS, on real inputs, over the results' own RMS */
    int checks;
    uint32_t checksum; /* of the last result that the device compared */
} verdict;

static inline bool is_right(const verdict *verdict)
{
    return !*verdict->fault;
}

/* Says what was wrong, and yields GT_OK. The arguments may include the old fault. */
#define GT_BLAME(verdict, ...)                                                                     \
    (gt_set_message(__VA_ARGS__),                                                                  \
     snprintf((verdict)->fault, sizeof(verdict)->fault, "%s", gt_last_message()), GT_OK)

/* The words of verdicts. The first takes a row, a column, an item and two values. */
#define GT_WRONG_ELEMENT "C[%" PRId64 "][%" PRId64 "] of item %" PRId64 " is %.9g, not %.9g"

static inline gt_status gt_blame_stray_write(verdict *verdict, const gt_problem *problem,
                                             gt_operand operand, const char *detail)
{
    return GT_BLAME(verdict, "it wrote %s %s%s",
                    operand == gt_problem_result(problem) ? "outside" : "in or around",
                    gt_operand_table[operand].title, detail);
}

#endif
