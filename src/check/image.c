#include "check/image.h"

#include "base/numbers.h"
#include "check/deal.h"
#include "check/element.h"
#include "check/quantized.h"
#include "check/scan_terms.h"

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
    LEAST_WINDOW = 1 << 18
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
        banded b =
            banded_layout(guard, gt_operand_align(im->problem, operand), bytes, BAND_ALIGN, 1);
        im->offsets[operand] = im->slab + (int64_t)b.first;
        im->slab += (int64_t)b.size;
        im->starts[operand + 1] = im->slab;
        im->slabs = gt_max(im->slabs, slabs);
    }
    GT_FOR_OPERANDS (operand) {
        gt_matrix *m = &im->matrices[operand];
        if (is_spread(im, operand))
            *step_of(m, run->spread) -= (run->pitch - im->slab) / m->element_size;
    }
}

static int64_t row_at(const gt_image *im, gt_operand operand, int64_t item, int64_t row)
{
    const gt_matrix *m = &im->matrices[operand];
    return im->offsets[operand] + (item * m->stride + row * m->ld) * m->element_size;
}

/* It holds a row of the result. Items that interleave would each have it pass over the slab. */
static int64_t window_size(const gt_image *im)
{
    const gt_matrix *m = &im->matrices[gt_problem_result(im->problem)];
    if (m->count > 1 && m->stride < (m->rows - 1) * m->ld)
        return im->slab;
    return gt_min(gt_max(LEAST_WINDOW, m->columns * m->element_size), im->slab);
}

static bool make_room(gt_image *im)
{
    gt_room *room = im->run->room ? im->run->room : &im->own_room;
    im->window_size = window_size(im);
    size_t size = (size_t)(im->window_size + im->slabs * im->slab);
    if (size > room->size) {
        char *data = realloc(room->data, size);
        if (!data)
            return false;
        *room = (gt_room){data, size};
    }
    im->window = room->data;
    im->before = room->data + im->window_size;
    return true;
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
    else if (size == 8)
        gather_sized(to, from, kinds, count, 8);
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
            char *row = im->before + row_at(im, operand, at.item, i);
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
            memcpy(im->before + row_at(im, operand, 0, 0), im->ends,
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
    im->kinds = calloc((size_t)gt_max(p->m, p->n) + 1, 1);
    im->keys = calloc((size_t)(p->n * gt_dtypes[p->out].parts) + 1, sizeof *im->keys);
    im->ends = calloc((size_t)p->experts + 1, sizeof *im->ends);
    if (!make_room(im) || !im->kinds || !im->keys || !im->ends)
        return GT_NO_MEMORY;
    gt_test_routing(p, im->run->routing, im->ends);
    fill(im);
    return GT_OK;
}

void gt_image_free(gt_image *im)
{
    gt_reference_free(&im->reference);
    gt_expectation_free(&im->expected);
    free(im->own_room.data);
    free(im->kinds);
    free(im->keys);
    free(im->ends);
}

/* ---- Verdicts ---- */

typedef struct judge {
    const gt_image *image;
    gt_image_reader *read;
    void *reader;
    int64_t start, end; /* of what is in the window */
    verdict *verdict;
} judge;

/* Points at bytes as the run has left them. They lie within one slab, and fit the window. */
static gt_status look_at(judge *j, int64_t at, int64_t size, const char **bytes)
{
    const gt_image *im = j->image;
    if (at < j->start || at + size > j->end) {
        int64_t slab = at / im->slab, offset = gt_min(at % im->slab, im->slab - im->window_size);
        j->start = slab * im->slab + offset;
        j->end = j->start + im->window_size;
        GT_TRY(j->read(j->reader, slab, offset, gt_bytes(im->window, (size_t)im->window_size)));
    }
    *bytes = im->window + (at - j->start);
    return GT_OK;
}

/* `first` is where the row's kind starts among the expected values. */
static gt_status judge_row(const judge *j, const char *row, int64_t first, int64_t item, int64_t i)
{
    const gt_image *im = j->image;
    int64_t out = im->problem->out, parts = gt_dtypes[out].parts;
    int64_t count = im->matrices[gt_problem_result(im->problem)].columns * parts;
    gt_element_keys(out, row, (size_t)count, im->keys);
    for (int64_t at = 0; at < count; at++) {
        int64_t column = at >> (parts - 1), key = im->keys[at];
        int64_t kind = scan_entry(first + im->kinds[column], at, parts - 1);
        if (key < im->expected.bounds[kind][0] || key > im->expected.bounds[kind][1])
            return GT_BLAME(j->verdict, GT_WRONG_ELEMENT, i, column, item,
                            gt_element_value(out, gt_element_load(out, row, (size_t)at)),
                            (double)im->expected.values[kind]);
    }
    return GT_OK;
}

/* Each row that is right becomes part of what is expected, so that only strays then differ. */
static gt_status judge_result(judge *j)
{
    const gt_image *im = j->image;
    gt_operand result = gt_problem_result(im->problem);
    const gt_matrix *m = &im->matrices[result];
    int64_t bytes = m->columns * m->element_size;
    gt_deal s = gt_deal_of(&im->reference, result);
    for (gt_piece p = GT_BEFORE_PIECES; gt_next_piece(im->problem, result, m, im->ends, &p);) {
        /* Most rows have the very bits of an earlier one of their kind. */
        const char *passed[KINDS] = {0}, *row;
        if (p.first < p.end)
            gt_column_kinds(&im->reference, s, p.owner, m->columns, im->kinds);
        for (int64_t i = p.first; i < p.end && is_right(j->verdict); i++) {
            int64_t at = row_at(im, result, p.item, i), kind = s.rows(&im->reference, p.item, i);
            GT_TRY(look_at(j, at, bytes, &row));
            if (!passed[kind] || memcmp(passed[kind], row, (size_t)bytes) != 0)
                GT_TRY(judge_row(j, row, kind * s.width, p.item, i));
            passed[kind] = memcpy(im->before + at, row, (size_t)bytes);
        }
    }
    return GT_OK;
}

static gt_status judge_part(judge *j, int64_t slab, gt_operand operand)
{
    const gt_image *im = j->image;
    const char *bytes;
    int64_t end = slab * im->slab + im->starts[operand + 1];
    for (int64_t at = slab * im->slab + im->starts[operand]; at < end; at += im->window_size) {
        int64_t size = gt_min(end - at, im->window_size);
        GT_TRY(look_at(j, at, size, &bytes));
        if (memcmp(im->before + at, bytes, (size_t)size) != 0)
            return gt_blame_stray_write(j->verdict, im->problem, operand, "");
    }
    return GT_OK;
}

gt_status gt_image_judge(const gt_image *im, gt_image_reader *read, void *self, verdict *v)
{
    judge j = {.image = im, .read = read, .reader = self, .verdict = v};
    v->checks++;
    GT_TRY(judge_result(&j));
    for (int64_t slab = 0; slab < im->slabs; slab++)
        GT_FOR_OPERANDS (operand)
            if (is_right(v))
                GT_TRY(judge_part(&j, slab, operand));
    return GT_OK;
}
