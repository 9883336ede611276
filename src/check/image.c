#include "check/image.h"

#include "base/numbers.h"
#include "check/element.h"
#include "check/quantized.h"
#include "search/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    KINDS = 16,
    DEEP_K = 1024,
    DEEP_KINDS = 4, /* the host's work grows with k and the square of this */
    MIN_GUARD = 512,
    MAX_GUARD = 16384,
    MAX_SLABS = 1100,
    MIN_PITCH = 1 << 20,
    STEP = 256
};

/* ---- Layout ---- */

static int64_t slab_count(gt_matrix m, gt_spread spread)
{
    return spread == GT_TOGETHER ? 1 : spread == GT_ROWS_APART ? m.rows : m.count;
}

/* The distance that a spread stretches. */
static int64_t *step_of(gt_matrix *m, gt_spread spread)
{
    return spread == GT_ROWS_APART ? &m->ld : &m->stride;
}

bool gt_exact_spread(gt_exact_run *run, gt_spread spread, const gt_device_info *device)
{
    gt_problem *p = &run->problem;
    int64_t slabs = 1;
    GT_FOR_OPERANDS (operand)
        slabs = gt_max(slabs, slab_count(gt_problem_matrix(p, operand), spread));
    /* The host's own memory costs nothing until it is touched. */
    int64_t room = gt_min(device->max_allocation, device->memory / (device->shares_memory ? 2 : 8));
    int64_t reach = gt_min((INT64_C(9) << 29) * gt_dtypes[p->out].size, room - room / 64);
    run->spread = spread;
    run->pitch = reach / gt_max(slabs - 1, 1) / STEP * STEP;
    if (p->weights || p->experts || slabs < 2 || slabs > MAX_SLABS || run->pitch < MIN_PITCH ||
        (spread == GT_ROWS_APART && p->batch > 1))
        return false;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = gt_problem_matrix(p, operand);
        /* What the old step leaves over keeps the rows as well aligned as they were. */
        *step_of(&m, spread) =
            (run->pitch + *step_of(&m, spread) * m.element_size % 16) / m.element_size;
        gt_operand_lay_out(p, operand, m.ld, m.stride);
    }
    return gt_problem_normalize(p, p) == GT_OK;
}

static bool is_spread(const gt_image *im, gt_operand operand)
{
    return im->run->spread != GT_TOGETHER && gt_operand_table[operand].ld &&
           im->matrices[operand].count;
}

static void lay_out(gt_image *im)
{
    const gt_exact_run *run = im->run;
    im->slabs = 1;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = im->matrices[operand] = gt_problem_matrix(im->problem, operand);
        int64_t slabs = is_spread(im, operand) ? slab_count(m, run->spread) : 1;
        int64_t guard = gt_guard_bytes(m, MIN_GUARD, MAX_GUARD);
        int64_t bytes = gt_matrix_bytes(m) - (slabs - 1) * run->pitch;
        im->offsets[operand] = im->slab + guard + gt_operand_align(im->problem, operand);
        im->slab = gt_round_up(im->offsets[operand] + bytes, STEP) + guard;
        im->starts[operand + 1] = im->slab;
        im->slabs = gt_max(im->slabs, slabs);
    }
    GT_FOR_OPERANDS (operand) {
        gt_matrix *m = &im->matrices[operand];
        if (is_spread(im, operand))
            *step_of(m, run->spread) -= (run->pitch - im->slab) / m->element_size;
    }
}

static char *row_of(const gt_image *im, char *slabs, gt_operand operand, int64_t item, int64_t row)
{
    const gt_matrix *m = &im->matrices[operand];
    return slabs + im->offsets[operand] + (item * m->stride + row * m->ld) * m->element_size;
}

/* ---- Inputs ---- */

static int scramble(int64_t item, int64_t position)
{
    uint64_t seed = (uint64_t)item << 40 ^ (uint64_t)position;
    return (int)(random_bits(&seed) >> 40);
}

static int row_kind(const gt_image *im, int64_t item, int64_t row)
{
    return scramble(im->problem->stride_a ? item : 0, ~row) & (im->reference.rows - 1);
}

/* The batch shares its bias, so where there is one, items differ only in a kind's higher bits. With
 * experts, the item is the expert. */
static int column_kind(const gt_image *im, int64_t item, int64_t column)
{
    const gt_problem *p = im->problem;
    int64_t pair = gt_is_gated(p) ? column / 2 : column;
    int shared = p->epilogue && !p->experts ? GT_REFERENCE_BIAS_KINDS - 1 : 0;
    int kind = (scramble(0, pair) & shared) | (scramble(p->stride_b ? item : 0, pair) & ~shared);
    if (gt_has_varied_scales(p) && p->scaling != GT_SCALING_ROW) {
        int64_t block = p->scaling == GT_SCALING_BLOCK ? column / GT_SCALE_BLOCK : 0;
        kind = kind % GT_CLASS_SIZE + (int)((item + block) % GT_CLASS_KINDS) * GT_CLASS_SIZE;
    }
    return (kind ^ (gt_is_gated(p) ? (int)column & 1 : 0)) & (im->reference.columns - 1);
}

/* With swiglu, that of the gate. */
static int result_kind(const gt_image *im, int64_t item, int64_t column)
{
    return column_kind(im, item, gt_is_gated(im->problem) ? 2 * column : column);
}

typedef int kind_function(const gt_image *im, int64_t item, int64_t position);

/* The kinds of a matrix's stored rows and columns. NULL stands for k, whose steps all differ. */
typedef struct source {
    const gt_table *table;
    kind_function *rows, *columns;
    int64_t width; /* of the table */
} source;

static source source_of(const gt_image *im, gt_operand operand)
{
    const gt_problem *p = im->problem;
    const gt_reference *r = &im->reference;
    if (operand == GT_A)
        return p->transa ? (source){&r->a, NULL, row_kind, r->rows}
                         : (source){&r->a, row_kind, NULL, p->k};
    if (operand == GT_B)
        return p->transb ? (source){&r->b, column_kind, NULL, p->weights ? p->ldb : p->k}
                         : (source){&r->b, NULL, column_kind, r->columns};
    return operand == GT_BIAS ? (source){&r->bias, NULL, column_kind, 0}
                              : (source){&r->c, row_kind, result_kind, r->columns};
}

static void note_kinds(const gt_image *im, kind_function *kind, int64_t item, int64_t count)
{
    for (int64_t j = 0; kind && j < count; j++)
        im->kinds[j] = (uint8_t)kind(im, item, j);
}

static inline void gather_sized(char *to, const char *from, const uint8_t *kinds, int64_t count,
                                size_t size)
{
    for (int64_t j = 0; j < count; j++)
        memcpy(to + (size_t)j * size, from + kinds[j] * size, size);
}

/* The usual sizes are constants, so that their copies are single moves. */
static void gather(char *to, const char *from, const uint8_t *kinds, int64_t count, int64_t size)
{
    if (size == 1)
        gather_sized(to, from, kinds, count, 1);
    else if (size == 2)
        gather_sized(to, from, kinds, count, 2);
    else if (size == 4)
        gather_sized(to, from, kinds, count, 4);
    else
        gather_sized(to, from, kinds, count, (size_t)size);
}

/* Rows of a matrix whose columns have the kinds of one item, or of one expert. */
typedef struct piece {
    int64_t item, owner, first, end;
} piece;

static int64_t piece_count(const gt_image *im, gt_operand operand)
{
    bool is_routed = im->problem->experts && (operand == GT_C || operand == GT_D);
    return is_routed ? im->problem->experts : im->matrices[operand].count;
}

static piece piece_of(const gt_image *im, gt_operand operand, int64_t number)
{
    if (im->problem->experts && (operand == GT_C || operand == GT_D))
        return (piece){0, number, number ? im->ends[number - 1] : 0, im->ends[number]};
    return (piece){number, number, 0, im->matrices[operand].rows};
}

static void fill_operand(const gt_image *im, gt_operand operand)
{
    const gt_matrix *m = &im->matrices[operand];
    source s = source_of(im, operand);
    bool is_nan = gt_starts_as_nan(operand, gt_is_nonzero(im->run->beta));
    for (int64_t number = 0; m->count && number < piece_count(im, operand); number++) {
        piece at = piece_of(im, operand, number);
        note_kinds(im, s.columns, at.owner, m->columns);
        for (int64_t i = at.first; i < at.end; i++) {
            char *row = row_of(im, im->before, operand, at.item, i);
            const char *from = (const char *)s.table->data +
                               (s.rows ? s.rows(im, at.item, i) : i) * s.width * m->element_size;
            if (is_nan)
                memset(row, POISON_BYTE, (size_t)(m->columns * m->element_size));
            else if (s.columns)
                gather(row, from, im->kinds, m->columns, m->element_size);
            else
                memcpy(row, from, (size_t)(m->columns * m->element_size));
        }
    }
}

static void fill_scales(const gt_image *im, gt_operand operand)
{
    const gt_problem *p = im->problem;
    gt_scales s = gt_problem_scales(p, operand);
    int64_t sharing = p->scaling == GT_SCALING_BLOCK ? GT_SCALE_BLOCK : 1;
    for (int64_t item = 0; item < im->matrices[operand].count; item++) {
        float *scales = (float *)row_of(im, im->before, operand, item, 0);
        for (int64_t line = 0; line < s.lines; line++) {
            int kind = operand == GT_SCALE_A ? row_kind(im, 0, line)
                                             : column_kind(im, item, line * sharing);
            for (int64_t block = 0; block < s.blocks; block++)
                scales[line * s.line_stride + block * s.block_stride] =
                    gt_has_varied_scales(p) ? gt_test_scale(p, operand, kind, block)
                                            : gt_test_scales[operand == GT_SCALE_B];
        }
    }
}

static void fill(const gt_image *im)
{
    gt_operand result = gt_problem_result(im->problem);
    memset(im->before, POISON_BYTE, (size_t)(im->slabs * im->slab));
    for (int64_t i = 0; i < im->slabs; i++)
        memset(im->before + i * im->slab + im->starts[result], GUARD_BYTE,
               (size_t)(im->starts[result + 1] - im->starts[result]));
    GT_FOR_OPERANDS (operand) {
        if (gt_operand_table[operand].type == GT_OF_FLOAT)
            fill_scales(im, operand);
        else if (operand == GT_OFFSETS)
            memcpy(row_of(im, im->before, operand, 0, 0), im->ends,
                   (size_t)im->problem->experts * sizeof *im->ends);
        else
            fill_operand(im, operand);
    }
}

/* Varied scales are part of the reference's sums, so no run goes without them. */
bool gt_image_has(const gt_image *im, gt_operand operand)
{
    return im->matrices[operand].count &&
           (im->run->scaled || !gt_operand_is_optional(im->problem, operand) ||
            (operand != GT_BIAS && gt_has_varied_scales(im->problem)));
}

gt_status gt_image_init(gt_image *im, const gt_exact_run *run)
{
    const gt_problem *p = &run->problem;
    *im = (gt_image){.run = run, .problem = p};
    lay_out(im);
    gt_scalar alpha = im->run->alpha;
    if (gt_image_has(im, GT_SCALE_A) && !gt_has_varied_scales(p))
        alpha.real *= gt_test_scales[0] * gt_test_scales[1];
    GT_TRY(
        gt_reference_init(&im->reference, p, im->run->inputs, p->k > DEEP_K ? DEEP_KINDS : KINDS));
    if (!gt_image_has(im, GT_BIAS))
        gt_reference_drop_bias(&im->reference);
    GT_TRY(gt_reference_expect(&im->reference, alpha, im->run->beta, &im->expected));
    im->before = malloc((size_t)(im->slabs * im->slab));
    im->after = malloc((size_t)(im->slabs * im->slab));
    im->kinds = calloc((size_t)gt_max(p->m, p->n), 1);
    im->ends = calloc((size_t)p->experts + 1, sizeof *im->ends);
    if (!im->before || !im->after || !im->kinds || !im->ends)
        return GT_NO_MEMORY;
    gt_test_routing(p, im->run->routing % GT_ROUTINGS, im->ends);
    fill(im);
    return GT_OK;
}

void gt_image_free(gt_image *im)
{
    gt_reference_free(&im->reference);
    gt_expectation_free(&im->expected);
    free(im->before);
    free(im->after);
    free(im->kinds);
    free(im->ends);
}

/* ---- Verdicts ---- */

/* Each row that is right becomes part of what is expected, so that only strays then differ. */
static gt_status judge_result(const gt_image *im, verdict *v)
{
    const gt_problem *p = im->problem;
    gt_operand result = gt_problem_result(p);
    int64_t parts = gt_dtypes[p->out].parts;
    int64_t n = im->matrices[result].columns;
    for (int64_t number = 0; number < piece_count(im, result); number++) {
        piece rows = piece_of(im, result, number);
        int64_t item = rows.item;
        note_kinds(im, result_kind, rows.owner, n);
        for (int64_t i = rows.first; i < rows.end; i++) {
            const char *row = row_of(im, im->after, result, item, i);
            int64_t first = (int64_t)row_kind(im, item, i) * im->reference.columns;
            for (int64_t at = 0; at < n * parts; at++) {
                int64_t j = at >> (parts - 1),
                        kind = (first + im->kinds[j]) * parts + at - j * parts;
                uint64_t bits = gt_element_load(p->out, row, (size_t)at);
                int64_t key = gt_element_key(p->out, bits);
                if (key < im->expected.bounds[kind][0] || key > im->expected.bounds[kind][1])
                    return GT_BLAME(v, GT_WRONG_ELEMENT, i, j, item, gt_element_value(p->out, bits),
                                    (double)im->expected.values[kind]);
            }
            memcpy(row_of(im, im->before, result, item, i), row,
                   (size_t)(n * gt_dtypes[p->out].size));
        }
    }
    return GT_OK;
}

static gt_status judge_the_rest(const gt_image *im, verdict *v)
{
    for (int64_t at = 0; at < im->slabs * im->slab; at += im->slab)
        GT_FOR_OPERANDS (operand)
            if (memcmp(im->before + at + im->starts[operand], im->after + at + im->starts[operand],
                       (size_t)(im->starts[operand + 1] - im->starts[operand])) != 0)
                return gt_blame_stray_write(v, im->problem, operand, "");
    return GT_OK;
}

gt_status gt_image_judge(const gt_image *im, verdict *v)
{
    v->checks++;
    GT_TRY(judge_result(im, v));
    return is_right(v) ? judge_the_rest(im, v) : GT_OK;
}
