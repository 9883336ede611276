#include "problem/operand.h"

#include "base/numbers.h"

static bool has_bias(const gt_problem *p)
{
    return p->epilogue != GT_EPILOGUE_NONE;
}

static bool has_scales(const gt_problem *p)
{
    return p->dtype == GT_E4M3;
}

static bool has_d(const gt_problem *p)
{
    return p->ldd != 0;
}

#define AT(field) offsetof(gt_problem, field)
#define NAMED(member, text)                                                                        \
    .name = #member, .title = (text), .buffer = offsetof(gt_operands, member)
#define STRIDED(x) .ld = AT(ld##x), .stride = AT(stride_##x)

const gt_operand_facts gt_operand_table[GT_OPERAND_COUNT] = {
    [GT_A] = {NAMED(a, "A"), STRIDED(a), .rows = AT(m), .columns = AT(k), .transposed = AT(transa),
              .type = GT_OF_DTYPE, .use = GT_USED_BY_ALPHA, .partner = GT_B},
    [GT_B] = {NAMED(b, "B"), STRIDED(b), .rows = AT(k), .columns = AT(n), .transposed = AT(transb),
              .type = GT_OF_DTYPE, .use = GT_USED_BY_ALPHA, .partner = GT_A},
    [GT_C] = {NAMED(c, "C"), STRIDED(c), .rows = AT(m), .columns = AT(n), .type = GT_OF_OUT,
              .use = GT_USED_BY_BETA, .partner = GT_C},
    [GT_BIAS] = {NAMED(bias, "the bias"), .columns = AT(n), .exists = has_bias, .type = GT_OF_OUT,
                 .partner = GT_BIAS},
    [GT_SCALE_A] = {NAMED(scale_a, "scale_a"), .exists = has_scales, .type = GT_OF_FLOAT,
                    .use = GT_USED_BY_ALPHA, .partner = GT_SCALE_B, .optional = true},
    [GT_SCALE_B] = {NAMED(scale_b, "scale_b"), .exists = has_scales, .type = GT_OF_FLOAT,
                    .use = GT_USED_BY_ALPHA, .partner = GT_SCALE_A, .optional = true},
    [GT_D] = {NAMED(d, "D"), STRIDED(d), .rows = AT(m), .columns = AT(n), .exists = has_d,
              .type = GT_OF_OUT, .partner = GT_D},
};

static int64_t value_at(const gt_problem *p, size_t offset, int64_t missing)
{
    return offset ? *(const int64_t *)((const char *)p + offset) : missing;
}

static bool exists(const gt_problem *p, gt_operand operand)
{
    return !gt_operand_table[operand].exists || gt_operand_table[operand].exists(p);
}

gt_matrix gt_problem_matrix(const gt_problem *p, gt_operand operand)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    bool flipped = value_at(p, facts->transposed, GT_NO_TRANS) != GT_NO_TRANS;
    gt_matrix m = {.rows = value_at(p, flipped ? facts->columns : facts->rows, 1),
                   .columns = value_at(p, flipped ? facts->rows : facts->columns, 1),
                   .stride = value_at(p, facts->stride, 0),
                   .element_size = gt_dtypes[gt_operand_dtype(p, operand)].size};
    m.ld = value_at(p, facts->ld, m.columns);
    if (exists(p, operand))
        m.count = m.stride || operand == gt_problem_result(p) ? p->batch : gt_min(p->batch, 1);
    return m;
}

int64_t gt_matrix_bytes(gt_matrix m)
{
    if (!m.rows || !m.columns || !m.count)
        return 0;
    return ((m.count - 1) * m.stride + (m.rows - 1) * m.ld + m.columns) * m.element_size;
}

bool gt_matrix_overlaps(gt_matrix m)
{
    if (m.count <= 1 || !m.rows || !m.columns)
        return false;
    bool stacked = m.stride >= (m.rows - 1) * m.ld + m.columns;
    bool side_by_side = m.stride >= m.columns && m.ld >= (m.count - 1) * m.stride + m.columns;
    return !stacked && !side_by_side;
}

int64_t gt_operand_dtype(const gt_problem *p, gt_operand operand)
{
    const int64_t types[] = {
        [GT_OF_DTYPE] = p->dtype, [GT_OF_OUT] = p->out, [GT_OF_FLOAT] = GT_F32};
    return types[gt_operand_table[operand].type];
}

int64_t gt_operand_align(const gt_problem *p, gt_operand operand)
{
    return gt_max(gt_operand_table[operand].ld ? p->align : 1,
                  gt_dtype_align(gt_operand_dtype(p, operand)));
}

void gt_operand_lay_out(gt_problem *p, gt_operand operand, int64_t ld, int64_t stride)
{
    const gt_operand_facts *facts = &gt_operand_table[operand];
    if (!facts->ld || !exists(p, operand))
        return;
    *(int64_t *)((char *)p + facts->ld) = ld;
    *(int64_t *)((char *)p + facts->stride) = stride;
}

bool gt_operand_is_used(const gt_problem *p, gt_operand operand, bool alpha, bool beta)
{
    const bool uses[] = {
        [GT_USED_ALWAYS] = true, [GT_USED_BY_ALPHA] = alpha, [GT_USED_BY_BETA] = beta};
    return operand == gt_problem_result(p) ||
           (uses[gt_operand_table[operand].use] && exists(p, operand));
}

double gt_problem_traffic(const gt_problem *p)
{
    double total = 0;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = gt_problem_matrix(p, operand);
        /* In place, C is both read and written. */
        int passes =
            gt_operand_is_used(p, operand, true, p->beta) + (operand == GT_C && p->beta && !p->ldd);
        total +=
            passes * (double)m.count * (double)m.rows * (double)m.columns * (double)m.element_size;
    }
    return total;
}
