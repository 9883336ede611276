/* The host's reference, the root of trust for every check.
 *
 * Each row of A is one of a few random rows, dealt out by a hash of its position, and likewise each
 * column of B. So each element of C, however large C is, is an entry of a small table of sums, and
 * the host computes that table itself. A reference owns its tables. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "problem/problem.h"

enum {
    REFERENCE_MAX_KINDS = 128, /* of rows, and of columns */
    REFERENCE_BIAS_KINDS = 8,  /* a column's bias depends on its kind modulo this */
    POOL_SIZE = 1 << 14,
};

/* Small integers make every sum exact; reals show the precision. */
typedef enum input_kind { INTEGER_INPUTS, REAL_INPUTS } input_kind;

/* Elements as the device holds them. */
typedef struct table {
    void *data;
    size_t size;
} table;

typedef struct reference {
    gt_problem problem;
    input_kind inputs;
    int rows, columns; /* how many kinds; powers of two */
    /* a is [kind][k] and b is [k][kind], each transposed as its operand is. c is what C starts as
     * when beta is not zero, [row kind][column kind]. */
    table a, b, c, bias;
    long double *sums;  /* as exact as we can make them */
    double *plain_sums; /* as a plain loop in the declared precision makes them */
} reference;

gt_status reference_init(reference *reference, const gt_problem *problem, input_kind inputs);
void reference_free(reference *reference);

/* What C may hold after a run, by [row kind][column kind][part]. */
typedef struct expectation {
    long double *values;
    int64_t (*bounds)[2]; /* element_key() of the least and the greatest that pass */
    size_t count;
    double rms_limit; /* 0 where the results are exact */
} expectation;

gt_status reference_expect(const reference *reference, gt_scalar alpha, gt_scalar beta,
                           expectation *expected);
void expectation_free(expectation *expected);

/* POOL_SIZE random normal parts of a dtype. The caller frees the data. */
gt_status normal_pool(int64_t dtype, table *pool);

#endif
