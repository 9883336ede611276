#include "check/image.h"

#include "base/numbers.h"
#include "check/deal.h"
#include "check/element.h"
#include "check/quantized.h"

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
    PIECE = 1 << 19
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
    run->pitch = reach / gt_max(slabs - 1, 1) / BAND_ALIGN * BAND_ALIGN;
    if (p->weights || p->experts || slabs < 2 || slabs > MAX_SLABS || run->pitch < MIN_PITCH ||
        (spread == GT_ROWS_APART && p->batch > 1))
        return false;
    GT_FOR_OPERANDS (operand) {
        gt_matrix m = gt_problem_matrix(p, operand);
        /* What the old step leaves over keeps the rows as well aligned as they were. */
        *step_of(&m, spread) =
            (run->pitch + *step_of(&m, spread) * m.element_size % GT_FULL_ALIGN) / m.element_size;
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
        im->slab = gt_round_up(im->offsets[operand] + bytes, BAND_ALIGN) + guard;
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

static void fill_operand(const gt_image *im, gt_operand operand)
{
    const gt_matrix *m = &im->matrices[operand];
    const gt_reference *r = &im->reference;
    gt_deal s = gt_deal_of(r, operand);
    bool is_nan = !gt_operand_is_read(operand, gt_is_nonzero(im->run->beta));
    for (gt_piece at = GT_BEFORE_PIECES; gt_next_piece(im->problem, operand, m, im->ends, &at);) {
        if (at.first < at.end && !is_nan)
            gt_column_kinds(r, s, at.owner, m->columns, im->kinds);
        for (int64_t i = at.first; i < at.end; i++) {
            char *row = row_of(im, im->before, operand, at.item, i);
            const char *from = (const char *)s.table->data +
                               gt_dealt_row(r, s, at.item, i) * s.width * m->element_size;
            if (is_nan)
                memset(row, POISON_BYTE, (size_t)(m->columns * m->element_size));
            else if (s.columns)
                gather(row, from, im->kinds, m->columns, m->element_size);
            else
                memcpy(row, from, (size_t)(m->columns * m->element_size));
        }
    }
}

static void fill(const gt_image *im)
{
    gt_operand result = gt_problem_result(im->problem);
    for (int64_t i = 0; i < im->slabs; i++)
        GT_FOR_OPERANDS (operand)
            memset(im->before + i * im->slab + im->starts[operand],
                   gt_byte_around(operand == result),
                   (size_t)(im->starts[operand + 1] - im->starts[operand]));
    GT_FOR_OPERANDS (operand) {
        if (operand == GT_OFFSETS)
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
    GT_TRY(
        gt_reference_init(&im->reference, p, im->run->inputs, p->k > DEEP_K ? DEEP_KINDS : KINDS));
    im->reference.without_bias = !gt_image_has(im, GT_BIAS);
    im->reference.with_scales = gt_image_has(im, GT_SCALE_A) && gt_has_tensor_scales(p);
    GT_TRY(gt_reference_expect(&im->reference, im->run->alpha, im->run->beta, &im->expected));
    /* As one block, which malloc keeps for the next case. It would give two back to the system. */
    im->before = malloc((size_t)(2 * im->slabs * im->slab));
    im->kinds = calloc((size_t)gt_max(p->m, p->n) + 1, 1);
    im->keys = calloc((size_t)(p->n * gt_dtypes[p->out].parts) + 1, sizeof *im->keys);
    im->ends = calloc((size_t)p->experts + 1, sizeof *im->ends);
    if (!im->before || !im->kinds || !im->keys || !im->ends)
        return GT_NO_MEMORY;
    im->after = im->before + im->slabs * im->slab;
    gt_test_routing(p, im->run->routing, im->ends);
    fill(im);
    return GT_OK;
}

void gt_image_free(gt_image *im)
{
    gt_reference_free(&im->reference);
    gt_expectation_free(&im->expected);
    free(im->before);
    free(im->kinds);
    free(im->keys);
    free(im->ends);
}

/* ---- Verdicts ---- */

/* Each row that is right becomes part of what is expected, so that only strays then differ. */
static gt_status judge_result(const gt_image *im, verdict *v)
{
    const gt_problem *p = im->problem;
    gt_operand result = gt_problem_result(p);
    int64_t parts = gt_dtypes[p->out].parts;
    const gt_matrix *m = &im->matrices[result];
    int64_t n = m->columns;
    gt_deal s = gt_deal_of(&im->reference, result);
    for (gt_piece rows = GT_BEFORE_PIECES; gt_next_piece(p, result, m, im->ends, &rows);) {
        int64_t item = rows.item;
        if (rows.first < rows.end)
            gt_column_kinds(&im->reference, s, rows.owner, n, im->kinds);
        for (int64_t i = rows.first; i < rows.end; i++) {
            const char *row = row_of(im, im->after, result, item, i);
            int64_t first = s.rows(&im->reference, item, i) * s.width;
            gt_element_keys(p->out, row, (size_t)(n * parts), im->keys);
            for (int64_t at = 0; at < n * parts; at++) {
                int64_t j = at >> (parts - 1),
                        kind = (first + im->kinds[j]) * parts + at - j * parts;
                int64_t key = im->keys[at];
                if (key < im->expected.bounds[kind][0] || key > im->expected.bounds[kind][1])
                    return GT_BLAME(
                        v, GT_WRONG_ELEMENT, i, j, item,
                        gt_element_value(p->out, gt_element_load(p->out, row, (size_t)at)),
                        (double)im->expected.values[kind]);
            }
            memcpy(row_of(im, im->before, result, item, i), row,
                   (size_t)(n * gt_dtypes[p->out].size));
        }
    }
    return GT_OK;
}

/* A piece at a time, since in a virtual machine fresh memory costs more than all the checking. */
static gt_status judge_slab(const gt_image *im, int64_t slab, gt_image_reader *read, void *self,
                            verdict *v)
{
    const char *expected = im->before + slab * im->slab;
    for (int64_t start = 0; start < im->slab; start += PIECE) {
        int64_t end = gt_min(start + PIECE, im->slab);
        GT_TRY(read(self, slab, start, gt_bytes(im->after, (size_t)(end - start))));
        GT_FOR_OPERANDS (operand) {
            int64_t at = gt_max(im->starts[operand], start);
            int64_t size = gt_min(im->starts[operand + 1], end) - at;
            if (size > 0 && memcmp(expected + at, im->after + (at - start), (size_t)size) != 0)
                return gt_blame_stray_write(v, im->problem, operand, "");
        }
    }
    return GT_OK;
}

gt_status gt_image_judge(const gt_image *im, gt_image_reader *read, void *self, verdict *v)
{
    const int64_t *part = &im->starts[gt_problem_result(im->problem)];
    for (int64_t i = 0; i < im->slabs; i++)
        GT_TRY(read(self, i, part[0],
                    gt_bytes(im->after + i * im->slab + part[0], (size_t)(part[1] - part[0]))));
    v->checks++;
    GT_TRY(judge_result(im, v));
    for (int64_t i = 0; i < im->slabs && is_right(v); i++)
        GT_TRY(judge_slab(im, i, read, self, v));
    return GT_OK;
}
