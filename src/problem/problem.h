/* The GEMM problem. One table of fields drives its YAML keys, CSV columns and flags. Everything
 * past gt_problem_normalize() takes a problem in normal form: row-major, with no GT_DEFAULT. */
#ifndef GT_PROBLEM_H
#define GT_PROBLEM_H

#include "base/error.h"
#include "base/numbers.h"
#include "problem/features.h"

enum {
    GT_FIELD_COUNT = 24,
    GT_RELEASED_FIELD_COUNT = 17,
    GT_FIELD_TEXT_SIZE = 24,
    GT_PROBLEM_TEXT_SIZE = 640
};

typedef struct gt_field {
    const char *name;
    size_t offset;
    const char *const *words; /* the names of its values; NULL for a number */
    /* Only for those that are always written, even with their defaults: what comes before the
     * value in "f32 1x2x3 nt". */
    const char *headline;
    bool is_size; /* kernels take it as an argument, never as a #define */
} gt_field;

extern const gt_field gt_fields[GT_FIELD_COUNT];
extern const gt_field gt_layout_field; /* on input only */
extern const char *const gt_epilogue_names[];

/* So many on from this one, round and round among those that keep C's shape. */
int64_t gt_next_plain_epilogue(int64_t epilogue, int steps);

#define GT_FOR_FIELDS(field)                                                                       \
    for (const gt_field *(field) = gt_fields; (field) < gt_fields + GT_FIELD_COUNT; (field)++)

/* Whether its activation takes an exponential, and is therefore slow and not exact. */
static inline bool gt_epilogue_is_smooth(int64_t epilogue)
{
    return epilogue == GT_EPILOGUE_BIAS_GELU || epilogue == GT_EPILOGUE_BIAS_SILU ||
           epilogue == GT_EPILOGUE_SWIGLU;
}

/* Whether its results are real floating numbers. */
static inline bool gt_problem_is_real(const gt_problem *problem)
{
    return !gt_dtype_is_complex(problem->dtype) && !gt_problem_is_integer(problem);
}

/* Whether a problem as given has its A and B, and its m and n, swapped in normal form. */
static inline bool gt_is_swapped(const gt_problem *given)
{
    return given->layout == GT_COL_MAJOR;
}

static inline gt_dtype gt_usual_out(const gt_problem *problem)
{
    return problem->scaling ? GT_BF16 : gt_dtypes[problem->dtype].out;
}

/* Whether there is nothing to compute. */
static inline bool gt_problem_is_empty(const gt_problem *problem)
{
    return !problem->m || !problem->n || !problem->batch;
}

/* Whether anything is multiplied, and so whether there is anything to tune. */
static inline bool gt_problem_multiplies(const gt_problem *problem)
{
    return !gt_problem_is_empty(problem) && problem->k;
}

/* Whether a run begins by copying C to D. */
static inline bool gt_problem_copies_c(const gt_problem *problem)
{
    return gt_has_d(problem) && problem->beta && !gt_problem_is_empty(problem);
}

/* Whether D may be C itself. */
static inline bool gt_d_lies_as_c(const gt_problem *problem)
{
    return problem->ldd == problem->ldc && problem->stride_d == problem->stride_c;
}

/* In any letter case, `layout` included. NULL if there is none. */
const gt_field *gt_field_find(const char *name);

int64_t gt_field_get(const gt_field *field, const gt_problem *problem);
int64_t *gt_field_place(const gt_field *field, gt_problem *problem);
gt_status gt_field_parse(const gt_field *field, const char *text, gt_problem *problem);
const char *gt_field_format(const gt_field *field, const gt_problem *problem,
                            char text[GT_FIELD_TEXT_SIZE]);
bool gt_field_is_default(const gt_field *field, const gt_problem *problem);

/* Whether a problem's text, and its entry in a profile, state the field. */
static inline bool gt_field_is_written(const gt_field *field, const gt_problem *problem)
{
    return field->headline || !gt_field_is_default(field, problem);
}

/* Whether the field is a leading dimension or a stride, and has the value that GT_DEFAULT gives. */
bool gt_field_is_dense(const gt_field *field, const gt_problem *problem);

/* Every default, and no m, n or k yet. */
gt_problem gt_problem_blank(void);

/* The letter of the first of those that a problem still lacks, or 0. */
static inline int gt_missing_size(const gt_problem *problem)
{
    return problem->m < 0 ? 'm' : problem->n < 0 ? 'n' : problem->k < 0 ? 'k' : 0;
}

/* For a row of a table. */
static inline gt_status gt_require_sizes(const gt_problem *problem)
{
    return gt_missing_size(problem) ? GT_DAMAGED("%c is empty", gt_missing_size(problem)) : GT_OK;
}

/* Whether its dtype goes with its other fields, whatever its sizes. */
gt_status gt_problem_check_types(const gt_problem *problem);

/* Checks a problem as BLAS would, and brings it to normal form. The two may be the same struct. */
gt_status gt_problem_normalize(const gt_problem *given, gt_problem *problem);
/* Two of its rules. The second goes by the dtype and the scaling. */
gt_status gt_check_input_dtype(int64_t dtype);
bool gt_may_give(const gt_problem *problem, int64_t out);

/* The twin that templates and profiles see: where there is a D, it takes C's place. */
gt_problem gt_problem_in_place(const gt_problem *problem);

/* What is left to do where alpha is 0: C = epilogue(beta * C). */
gt_problem gt_problem_without_product(const gt_problem *problem);

/* Orders problems by their fields, in the table's order. */
int gt_problem_compare(const gt_problem *a, const gt_problem *b);

/* Its place in a table, quickly enough for every call of a product. */
size_t gt_problem_slot(const gt_problem *problem, size_t slots);

/* "bf16 4096x4096x4096 nt", and any other field that is not its default. */
const char *gt_problem_text(const gt_problem *problem, char text[GT_PROBLEM_TEXT_SIZE]);

/* Of one multiply-add. */
static inline double gt_flops_of_product(bool is_complex)
{
    return is_complex ? 8 : 2;
}

/* The transpose of op(X) in a problem of one layout, where X lies in its own. -1 if there is none.
 */
static inline int64_t gt_transpose_in(int64_t op, int64_t own_layout, int64_t layout)
{
    if (own_layout == layout)
        return op;
    return op == GT_NO_TRANS ? GT_TRANS : op == GT_TRANS ? GT_NO_TRANS : -1;
}

/* How many sums it has. */
static inline double gt_problem_results(const gt_problem *problem)
{
    return (double)problem->m * (double)problem->n * (double)problem->batch;
}

double gt_problem_flops(const gt_problem *problem);

#endif
