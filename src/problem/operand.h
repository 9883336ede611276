/* The table of operands: what each buffer of a problem is called, holds and is needed for. Argument
 * checks, host copies, test buffers and a kernel's standard arguments all come from it. */
#ifndef GT_OPERAND_H
#define GT_OPERAND_H

#include "base/error.h"
#include "problem/dtype.h"

/* Far beyond any device, and low enough that sums and small multiples of sizes cannot overflow. */
#define GT_MAX_ELEMENTS (INT64_C(1) << 48)

/* The member of a problem at an offset that one of the tables gives. */
static inline int64_t *gt_problem_at(const gt_problem *problem, size_t offset)
{
    return (int64_t *)((const char *)problem + offset);
}

typedef enum gt_operand {
    GT_A,
    GT_B,
    GT_C,
    GT_BIAS,
    GT_SCALE_A,
    GT_SCALE_B,
    GT_D,
    GT_OFFSETS,
    GT_OPERAND_COUNT
} gt_operand;

enum { GT_RELEASED_OPERAND_COUNT = GT_D }; /* those that the `standard` arguments hold */

typedef enum gt_operand_type { GT_OF_DTYPE, GT_OF_OUT, GT_OF_FLOAT, GT_OF_INT } gt_operand_type;

/* Which runs use an operand, besides those that write it. */
typedef enum gt_operand_use { GT_USED_ALWAYS, GT_USED_BY_ALPHA, GT_USED_BY_BETA } gt_operand_use;

struct gt_matrix;

typedef struct gt_operand_facts {
    const char *name, *title; /* in manifests, and in messages */
    size_t buffer;            /* its offset in gt_operands */
    /* Offsets in gt_problem, or 0: a side is then 1, and the operand dense and shared. */
    size_t rows, columns, transposed, ld, stride;
    size_t scale_strides; /* of a pair: from line to line, and from block to block of k */
    bool (*exists)(const gt_problem *problem);      /* NULL: in every problem */
    bool (*is_optional)(const gt_problem *problem); /* NULL: never */
    /* Its shape, where the fields above cannot say it. */
    void (*reshape)(const gt_problem *problem, gt_operand operand, struct gt_matrix *matrix);
    gt_operand_type type;
    gt_operand_use use;
    gt_operand partner; /* what the caller of a column-major problem calls it */
    bool per_expert;
} gt_operand_facts;

extern const gt_operand_facts gt_operand_table[GT_OPERAND_COUNT];

#define GT_FOR_OPERANDS(operand)                                                                   \
    for (gt_operand(operand) = 0; (operand) < GT_OPERAND_COUNT; (operand)++)

/* An operand as it lies in memory. `count` is 1 where the batch shares it, and 0 where the problem
 * has no such operand. */
typedef struct gt_matrix {
    int64_t rows, columns, ld, count, stride, element_size;
} gt_matrix;

gt_matrix gt_problem_matrix(const gt_problem *problem, gt_operand operand);

/* The bytes from its first element to the end of its last. */
int64_t gt_matrix_bytes(gt_matrix matrix);

static inline double gt_matrix_elements(gt_matrix m)
{
    return (double)m.count * (double)m.rows * (double)m.columns;
}

/* Whether each matrix of the batch ends before the next begins. */
bool gt_matrix_is_stacked(gt_matrix matrix);
/* Whether two matrices of the batch may share elements. */
bool gt_matrix_overlaps(gt_matrix matrix);

int64_t gt_operand_dtype(const gt_problem *problem, gt_operand operand);

/* Whether the problem has the operand, and a run may go without it. */
bool gt_operand_is_optional(const gt_problem *problem, gt_operand operand);

/* The bytes that its address is a multiple of. */
int64_t gt_operand_align(const gt_problem *problem, gt_operand operand);

/* The bytes that every row of A, B, C or D is aligned to, up to GT_FULL_ALIGN. */
int64_t gt_operand_row_align(const gt_problem *problem, gt_operand operand);
/* A bit for each of A, B and C whose rows reach that. */
unsigned gt_fully_aligned(const gt_problem *problem);

/* Sets a leading dimension and a stride, if the operand has them. Block scales keep their order,
 * and take any ld to mean that they are dense. */
void gt_operand_lay_out(gt_problem *problem, gt_operand operand, int64_t ld, int64_t stride);

/* The pair in the problem that says how an operand's block scales lie. */
static inline int64_t *gt_scale_strides(const gt_problem *problem, gt_operand operand)
{
    return gt_problem_at(problem, gt_operand_table[operand].scale_strides);
}

/* Steps of gt_problem_normalize(). The first makes a column-major problem row-major. The second
 * checks each leading dimension and stride and fills in the defaults; its messages use the names of
 * the caller, whose problem was column-major if `swapped`. */
void gt_operands_swap(gt_problem *problem);
gt_status gt_operands_settle(gt_problem *problem, bool swapped);

/* Whether the result goes to D, and C is only read. */
static inline bool gt_has_d(const gt_problem *problem)
{
    return problem->ldd != 0;
}

/* The one operand that is written. */
static inline gt_operand gt_problem_result(const gt_problem *problem)
{
    return gt_has_d(problem) ? GT_D : GT_C;
}

/* Whether it is needed, by whether alpha and beta are other than zero. */
static inline bool gt_operand_counts(gt_operand operand, bool alpha, bool beta)
{
    const bool uses[] = {
        [GT_USED_ALWAYS] = true, [GT_USED_BY_ALPHA] = alpha, [GT_USED_BY_BETA] = beta};
    return uses[gt_operand_table[operand].use];
}

/* Whether a result may depend on what the operand held before. */
static inline bool gt_operand_is_read(gt_operand operand, bool beta)
{
    return operand != GT_D && gt_operand_counts(operand, true, beta);
}

/* Whether a product on host memory must first copy it to the device. Experts may leave rows of the
 * result as they are. */
static inline bool gt_operand_is_uploaded(const gt_problem *problem, gt_operand operand, bool beta)
{
    return problem->experts || gt_operand_is_read(operand, beta);
}

/* Whether a run touches the operand, by whether its alpha and its beta are nonzero. */
bool gt_operand_is_used(const gt_problem *problem, gt_operand operand, bool alpha, bool beta);

/* Whether its address counts towards the problem's `align`. */
static inline bool gt_operand_sets_align(const gt_problem *problem, gt_operand operand)
{
    return gt_operand_table[operand].ld &&
           gt_operand_is_used(problem, operand, true, problem->beta);
}

/* An operand with only the experts that are likely to have rows, and the bytes of its elements. */
gt_matrix gt_busy_matrix(const gt_problem *problem, gt_operand operand);
double gt_operand_bytes(const gt_problem *problem, gt_operand operand);

/* The bytes that a run must read and write at least. */
double gt_problem_traffic(const gt_problem *problem);

static inline gt_buffer *gt_operand_place(gt_operands *operands, gt_operand operand)
{
    return (gt_buffer *)((char *)operands + gt_operand_table[operand].buffer);
}

/* An operand of the normal form as its caller knows it, whose problem was column-major if
 * `swapped`. */
static inline gt_operand gt_operand_as_given(gt_operand operand, bool swapped)
{
    return swapped ? gt_operand_table[operand].partner : operand;
}

static inline gt_buffer gt_operand_buffer(const gt_operands *operands, gt_operand operand,
                                          bool swapped)
{
    return *gt_operand_place((gt_operands *)operands, gt_operand_as_given(operand, swapped));
}

static inline const char *gt_operand_title(gt_operand operand, bool swapped)
{
    return gt_operand_table[gt_operand_as_given(operand, swapped)].title;
}

static inline gt_operands gt_operands_of(gt_scalar alpha, gt_buffer a, gt_buffer b, gt_scalar beta,
                                         gt_buffer c)
{
    return (gt_operands){
        .size = sizeof(gt_operands), .alpha = alpha, .beta = beta, .a = a, .b = b, .c = c};
}

static inline gt_buffer gt_from_address(const void *address)
{
    return (gt_buffer){(void *)address, 0};
}

static inline bool gt_is_nonzero(gt_scalar scalar)
{
    return scalar.real != 0 || scalar.imag != 0;
}

/* Whether a run multiplies, and does not only scale C. */
static inline bool gt_has_product(const gt_problem *problem, const gt_operands *operands)
{
    return problem->k && gt_is_nonzero(operands->alpha);
}

#endif
