/* The host's reference, the root of trust for every check.
 *
 * Each row of A is one of a few random rows, dealt out by a hash of its position, and likewise each
 * column of B. So each element of C, however large C is, is an entry of a small table of sums, and
 * the host computes that table itself. A reference owns its tables. */
#ifndef GT_REFERENCE_H
#define GT_REFERENCE_H

#include "problem/problem.h"

enum {
    GT_REFERENCE_MAX_KINDS = 128, /* of rows, and of columns */
    GT_REFERENCE_REAL_KINDS = 16, /* the most for real inputs */
    GT_REFERENCE_BIAS_KINDS = 8,  /* a column's bias depends on its kind modulo this */
    GT_MOST_PARTS = 2,            /* of a number */
    GT_MOST_EXPECTED = GT_REFERENCE_MAX_KINDS * GT_REFERENCE_MAX_KINDS * GT_MOST_PARTS,
    GT_POOL_SIZE = 1 << 14,
};

/* Small integers make every sum exact; reals show the precision. Cancelling inputs are integers
 * whose first product is large and is taken away again by the last, so that a sum which is kept in
 * too narrow a type loses the rest, however coarse the output. */
typedef enum gt_input_kind {
    GT_INTEGER_INPUTS,
    GT_REAL_INPUTS,
    GT_CANCELLING_INPUTS
} gt_input_kind;

/* Scalars, and scales for A and B, that are unusual and keep integer sums exact. */
void gt_reference_scalars(const gt_problem *problem, gt_scalar *alpha, gt_scalar *beta);
extern const float gt_test_scales[2];

/* A power of two that keeps gate times up within f16; 1 without swiglu. */
double gt_gated_alpha(const gt_problem *problem);

/* Elements as the device holds them. */
typedef struct gt_table {
    void *data;
    size_t size;
} gt_table;

typedef struct gt_reference {
    gt_problem problem;
    gt_input_kind inputs;
    int rows, columns; /* how many kinds; powers of two */
    /* A's is [kind][k] and B's [k][kind], each transposed as its operand is. C's is what C starts
     * as when beta is not zero, [row kind][column kind]. The scales are [kind][block of k], or the
     * other way round if their operand is. D and the offsets have none. */
    gt_table tables[GT_OPERAND_COUNT];
    long double *sums;  /* as exact as we can make them */
    double *plain_sums; /* as a plain loop in the declared precision makes them, if not exact */
} gt_reference;

/* Whether the table of A, of B or of their scales has a row for each kind, or else a column. */
bool gt_kinds_are_rows(const gt_problem *problem, gt_operand operand);
/* How many kinds it has, and the elements in one of its rows. */
static inline int gt_kind_count(const gt_reference *reference, gt_operand operand)
{
    return operand == GT_A || operand == GT_SCALE_A ? reference->rows : reference->columns;
}

int64_t gt_table_width(const gt_reference *reference, gt_operand operand);

gt_status gt_reference_init(gt_reference *reference, const gt_problem *problem,
                            gt_input_kind inputs, int most_kinds);
void gt_reference_free(gt_reference *reference);

/* gt_element_key() of the least and the greatest values that pass. */
typedef int64_t gt_bounds[2];

/* What C may hold after a run, by [row kind][column kind][part]. */
typedef struct gt_expectation {
    long double *values;
    gt_bounds *bounds;
    size_t count;     /* GT_MOST_EXPECTED at most */
    double rms_limit; /* 0 where the results are exact */
} gt_expectation;

/* What a run is given, besides the reference's tables. */
typedef struct gt_given {
    gt_scalar alpha, beta;
    bool with_scales;  /* gt_test_scales, for whole tensors */
    bool without_bias; /* where that is optional */
} gt_given;

gt_status gt_reference_expect(const gt_reference *reference, gt_given given,
                              gt_expectation *expected);
void gt_expectation_free(gt_expectation *expected);

/* GT_POOL_SIZE random normal parts of a dtype. The caller frees the data. */
gt_status gt_normal_pool(int64_t dtype, gt_table *pool);

#endif
