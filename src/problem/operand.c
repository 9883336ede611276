#include "problem/operand.h"

#include "base/numbers.h"
#include "problem/features.h"
#include "problem/weights.h"

#include <inttypes.h>

static bool has_scales(const gt_problem *p)
{
    return gt_dtype_has_scales(p->dtype) || p->scaling;
}

static bool has_experts(const gt_problem *p)
{
    return p->experts != 0;
}

static bool scales_tensors(const gt_problem *p)
{
    return p->scaling == GT_SCALING_TENSOR;
}

static void as_packed(const gt_problem *p, gt_operand operand, gt_matrix *m)
{
    (void)operand;
    if (p->weights)
        m->columns = gt_weights_line_bytes(p);
}

static void as_gated(const gt_problem *p, gt_operand operand, gt_matrix *m)
{
    (void)operand;
    m->columns /= gt_column_step(p);
}

static void as_scales(const gt_problem *p, gt_operand operand, gt_matrix *m)
{
    gt_scales s = gt_problem_scales(p, operand);
    bool by_blocks = gt_scales_lie_across_k(s);
    m->rows = by_blocks ? s.blocks : s.lines;
    m->columns = by_blocks ? s.lines : s.blocks;
    m->ld = gt_max(by_blocks ? s.block_stride : s.line_stride, m->columns);
}

#define AT(field) offsetof(gt_problem, field)
#define NAMED(member, text)                                                                        \
    .name = #member, .title = (text), .buffer = offsetof(gt_operands, member)
#define STRIDED(x) .ld = AT(ld##x), .stride = AT(stride_##x)

const gt_operand_facts gt_operand_table[GT_OPERAND_COUNT] = {
    [GT_A] = {NAMED(a, "A"), STRIDED(a), .rows = AT(m), .columns = AT(k), .transposed = AT(transa),
              .type = GT_OF_DTYPE, .use = GT_USED_BY_ALPHA, .partner = GT_B},
    [GT_B] = {NAMED(b, "B"), STRIDED(b), .rows = AT(k), .columns = AT(n), .transposed = AT(transb),
              .type = GT_OF_DTYPE, .use = GT_USED_BY_ALPHA, .partner = GT_A, .reshape = as_packed,
              .per_expert = true},
    [GT_C] = {NAMED(c, "C"), STRIDED(c), .rows = AT(m), .columns = AT(n), .type = GT_OF_OUT,
              .use = GT_USED_BY_BETA, .partner = GT_C, .reshape = as_gated},
    [GT_BIAS] = {NAMED(bias, "the bias"), .columns = AT(n), .exists = gt_has_bias,
                 .type = GT_OF_OUT, .partner = GT_BIAS, .is_optional = gt_is_gated,
                 .per_expert = true},
    [GT_SCALE_A] = {NAMED(scale_a, "scale_a"), .exists = has_scales, .type = GT_OF_FLOAT,
                    .use = GT_USED_BY_ALPHA, .partner = GT_SCALE_B, .is_optional = scales_tensors,
                    .scale_strides = AT(scale_a_strides), .reshape = as_scales},
    [GT_SCALE_B] = {NAMED(scale_b, "scale_b"), .exists = has_scales, .type = GT_OF_FLOAT,
                    .use = GT_USED_BY_ALPHA, .partner = GT_SCALE_A, .is_optional = scales_tensors,
                    .scale_strides = AT(scale_b_strides), .reshape = as_scales, .per_expert = true},
    [GT_D] = {NAMED(d, "D"), STRIDED(d), .rows = AT(m), .columns = AT(n), .exists = gt_has_d,
              .type = GT_OF_OUT, .partner = GT_D, .reshape = as_gated},
    [GT_OFFSETS] = {NAMED(offsets, "offsets"), .columns = AT(experts), .exists = has_experts,
                    .type = GT_OF_INT, .partner = GT_OFFSETS},
};

static int64_t value_at(const gt_problem *p, size_t offset, int64_t missing)
{
    return offset ? *gt_problem_at(p, offset) : missing;
}

static bool exists(const gt_problem *p, gt_operand operand)
{
    return !gt_operand_table[operand].exists || gt_operand_table[operand].exists(p);
}

static bool is_per_expert(const gt_problem *p, gt_operand operand)
{
    return gt_operand_table[operand].per_expert && p->experts;
}

static int64_t element_size(const gt_problem *p, gt_operand operand)
{
    return gt_dtypes[gt_operand_dtype(p, operand)].size;
}

/* How many matrices an operand that exists has. */
static int64_t count_of(const gt_problem *p, gt_operand operand)
{
    if (is_per_expert(p, operand))
        return p->experts;
    bool is_shared = !value_at(p, gt_operand_table[operand].stride, 0);
    return is_shared && operand != gt_problem_result(p) ? gt_min(p->batch, 1) : p->batch;
}

gt_matrix gt_problem_matrix(const gt_problem *p, gt_operand operand)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    bool flipped = value_at(p, facts->transposed, GT_NO_TRANS) != GT_NO_TRANS;
    gt_matrix m = {.rows = value_at(p, flipped ? facts->columns : facts->rows, 1),
                   .columns = value_at(p, flipped ? facts->rows : facts->columns, 1),
                   .stride = value_at(p, facts->stride, 0),
                   .element_size = element_size(p, operand)};
    m.ld = value_at(p, facts->ld, m.columns);
    if (!exists(p, operand))
        return m;
    if (facts->reshape)
        facts->reshape(p, operand, &m);
    m.count = count_of(p, operand);
    if (is_per_expert(p, operand) && !facts->stride)
        m.stride = m.rows * m.ld;
    return m;
}

/* From the start of the first of so many lines to the end of the last. */
static int64_t span(int64_t count, int64_t step, int64_t length)
{
    return (count - 1) * step + length;
}

int64_t gt_matrix_bytes(gt_matrix m)
{
    if (!m.rows || !m.columns || !m.count)
        return 0;
    return span(m.count, m.stride, span(m.rows, m.ld, m.columns)) * m.element_size;
}

bool gt_matrix_is_stacked(gt_matrix m)
{
    return m.count <= 1 || !m.rows || !m.columns || m.stride >= span(m.rows, m.ld, m.columns);
}

bool gt_matrix_overlaps(gt_matrix m)
{
    bool side_by_side = m.stride >= m.columns && m.ld >= span(m.count, m.stride, m.columns);
    return !gt_matrix_is_stacked(m) && !side_by_side;
}

int64_t gt_operand_dtype(const gt_problem *p, gt_operand operand)
{
    const int64_t types[] = {[GT_OF_DTYPE] = p->dtype,
                             [GT_OF_OUT] = p->out,
                             [GT_OF_FLOAT] = GT_F32,
                             [GT_OF_INT] = GT_I32};
    if (operand == GT_B && p->weights)
        return GT_I8;
    return types[gt_operand_table[operand].type];
}

bool gt_operand_is_optional(const gt_problem *p, gt_operand operand)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    return facts->is_optional && facts->is_optional(p) && exists(p, operand);
}

int64_t gt_operand_align(const gt_problem *p, gt_operand operand)
{
    return gt_max(gt_operand_table[operand].ld ? p->align : 1,
                  gt_dtype_align(gt_operand_dtype(p, operand)));
}

int64_t gt_operand_row_align(const gt_problem *p, gt_operand operand)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    int64_t stride = count_of(p, operand) > 1 ? value_at(p, facts->stride, 0) : 0;
    int64_t steps = (value_at(p, facts->ld, 0) | stride) * element_size(p, operand);
    return gt_alignment_of((uint64_t)(gt_operand_align(p, operand) | steps));
}

/* Selection asks this of every entry. Flattened, the table's offsets become constants. */
__attribute__((flatten)) unsigned gt_fully_aligned(const gt_problem *p)
{
    return (gt_operand_row_align(p, GT_A) == GT_FULL_ALIGN) << GT_A |
           (gt_operand_row_align(p, GT_B) == GT_FULL_ALIGN) << GT_B |
           (gt_operand_row_align(p, GT_C) == GT_FULL_ALIGN) << GT_C;
}

void gt_operand_lay_out(gt_problem *p, gt_operand operand, int64_t ld, int64_t stride)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    if (facts->scale_strides)
        gt_scales_lay_out(p, operand,
                          gt_scales_pitch(p, operand) ? gt_problem_scales(p, operand).lines : 0);
    if (!facts->ld || !exists(p, operand))
        return;
    *gt_problem_at(p, facts->ld) = ld;
    *gt_problem_at(p, facts->stride) = stride;
}

static void swap_at(gt_problem *p, size_t one, size_t other, int count)
{
    int64_t *a = gt_problem_at(p, one), *b = gt_problem_at(p, other);
    for (int i = 0; one && i < count; i++) {
        int64_t first = a[i];
        a[i] = b[i];
        b[i] = first;
    }
}

/* Column-major C is row-major C', and C' = op(B)' op(A)'. */
void gt_operands_swap(gt_problem *p)
{
    swap_at(p, AT(m), AT(n), 1);
    p->layout = GT_ROW_MAJOR;
    GT_FOR_OPERANDS (operand) {
        const gt_operand_facts *one = &gt_operand_table[operand];
        const gt_operand_facts *other = &gt_operand_table[one->partner];
        if (one >= other)
            continue;
        swap_at(p, one->transposed, other->transposed, 1);
        swap_at(p, one->ld, other->ld, 1);
        swap_at(p, one->stride, other->stride, 1);
        swap_at(p, one->scale_strides, other->scale_strides, 2);
    }
}

static gt_status settle(gt_problem *p, gt_operand operand, const char *name)
{
    gt_matrix m = gt_problem_matrix(p, operand);
    int64_t count = is_per_expert(p, operand) ? m.count : p->batch, least = gt_max(m.columns, 1);
    /* Nothing is ever found by the leading dimension of a single line. */
    if (m.ld == GT_DEFAULT || (m.rows <= 1 && (m.ld < least || m.ld > GT_MAX_ELEMENTS / 2)))
        m.ld = least;
    if (m.ld < least)
        return GT_INVALID("ld%s is %" PRId64 "; it must be at least %" PRId64, name, m.ld, least);
    if (m.stride < GT_DEFAULT)
        return GT_INVALID("stride_%s is %" PRId64 "; it cannot be negative", name, m.stride);
    bool dense = m.stride == GT_DEFAULT || count <= 1;
    double one = (double)gt_max(m.rows, 1) * (double)m.ld;
    if (one + (dense ? one : (double)m.stride) * (double)gt_max(count - 1, 0) >
        (double)GT_MAX_ELEMENTS)
        return GT_INVALID("operand %s spans more than the limit of 2^%d elements", name,
                          __builtin_ctzll(GT_MAX_ELEMENTS));
    gt_operand_lay_out(p, operand, m.ld, dense ? m.rows * m.ld : m.stride);
    return GT_OK;
}

gt_status gt_operands_settle(gt_problem *p, bool swapped)
{
    GT_FOR_OPERANDS (given) {
        gt_operand operand = gt_operand_as_given(given, swapped);
        if (gt_operand_table[operand].ld && exists(p, operand))
            GT_TRY(settle(p, operand, gt_operand_table[given].name));
    }
    return GT_OK;
}

bool gt_operand_is_used(const gt_problem *p, gt_operand operand, bool alpha, bool beta)
{
    return operand == gt_problem_result(p) ||
           (gt_operand_counts(operand, alpha, beta) && exists(p, operand));
}

gt_matrix gt_busy_matrix(const gt_problem *p, gt_operand operand)
{
    gt_matrix m = gt_problem_matrix(p, operand);
    if (is_per_expert(p, operand))
        m.count = gt_min(m.count, gt_busy_experts(p));
    return m;
}

double gt_operand_bytes(const gt_problem *p, gt_operand operand)
{
    gt_matrix m = gt_busy_matrix(p, operand);
    return gt_matrix_elements(m) * (double)m.element_size;
}

double gt_problem_traffic(const gt_problem *p)
{
    double total = 0;
    GT_FOR_OPERANDS (operand) {
        int passes = gt_operand_is_read(operand, p->beta) + (operand == gt_problem_result(p));
        total += passes * gt_operand_bytes(p, operand);
    }
    return total;
}
