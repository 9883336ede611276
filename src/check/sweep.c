#include "check/sweep.h"

#include "check/deal.h"
#include "check/element.h"
#include "check/scan_terms.h"

typedef struct sweep {
    const gt_image *image;
    gt_image_copy *copy;
    void *self;
    verdict *verdict;   /* NULL before the run */
    int64_t start, end; /* of what is in the window */
    int64_t filled;     /* `wanted` is written up to here */
    /* The halves of the window. A copy to or from the second goes on while the first is filled. */
    char *wanted, *copied;
    bool is_copying;
    /* Most rows of the result have the very bits of an earlier one of their kind. */
    const char *passed[GT_IMAGE_KINDS];
} sweep;

static bool goes_on(const sweep *s)
{
    return !s->verdict || is_right(s->verdict);
}

/* ---- The window ---- */

/* Bytes of one operand's part of one slab. */
typedef struct stretch {
    gt_operand operand;
    int64_t at, size;
} stretch;

static bool next_stretch(const gt_image *im, int64_t end, stretch *t)
{
    t->at += t->size;
    int64_t offset = t->at % im->slab;
    for (t->operand = 0; im->starts[t->operand + 1] <= offset;)
        t->operand++;
    t->size = gt_min(im->starts[t->operand + 1] - offset, end - t->at);
    return t->at < end;
}

static gt_status start_copy(sweep *s, int64_t end)
{
    int64_t slab = s->image->slab;
    s->is_copying = true;
    for (int64_t at = s->start; at < end; at += slab) {
        gt_rows bytes = gt_bytes(s->copied + (at - s->start), (size_t)gt_min(slab, end - at));
        bytes.unawaited = true;
        GT_TRY(s->copy(s->self, at / slab, at % slab, bytes));
    }
    return GT_OK;
}

static gt_status await_copy(sweep *s)
{
    gt_device *device = s->image->device;
    if (!s->is_copying)
        return GT_OK;
    s->is_copying = false;
    return device->backend->finish(device);
}

/* Fills the space between rows with its operand's byte, as far as `end`. */
static void fill_gap(sweep *s, int64_t end)
{
    const gt_image *im = s->image;
    for (stretch t = {.at = s->filled}; t.at + t.size < end && next_stretch(im, end, &t);)
        memset(s->wanted + (t.at - s->start),
               gt_byte_around(t.operand == gt_problem_result(im->problem)), (size_t)t.size);
}

/* The rows that start before `end` are all in place. */
static gt_status leave_window(sweep *s, int64_t end)
{
    const gt_image *im = s->image;
    fill_gap(s, end);
    GT_TRY(await_copy(s));
    if (!s->verdict) {
        char *filled = s->wanted;
        s->wanted = s->copied;
        s->copied = filled;
        return start_copy(s, end);
    }
    for (stretch t = {.at = s->start}; goes_on(s) && next_stretch(im, end, &t);)
        if (memcmp(s->wanted + (t.at - s->start), s->copied + (t.at - s->start), (size_t)t.size) !=
            0)
            return gt_blame_stray_write(s->verdict, im->problem, t.operand, "");
    return GT_OK;
}

/* An image that fits its window is still there after the run. */
static bool is_in_place(const sweep *s)
{
    return s->verdict && s->image->window_size == gt_image_size(s->image);
}

static gt_status enter_window(sweep *s, int64_t start)
{
    const gt_image *im = s->image;
    s->start = start;
    s->end = gt_min(start + im->window_size, gt_image_size(im));
    memset(s->passed, 0, sizeof s->passed);
    s->filled = is_in_place(s) ? s->end : start;
    return s->verdict ? start_copy(s, s->end) : GT_OK;
}

/* Moves the window on until it holds these bytes, which the caller then writes. */
static gt_status reach(sweep *s, int64_t at, int64_t size)
{
    while (at + size > s->end) {
        int64_t start = gt_min(at, s->end);
        if (start > s->start)
            GT_TRY(leave_window(s, start));
        GT_TRY(enter_window(s, start));
    }
    fill_gap(s, at);
    s->filled = gt_max(s->filled, at + size);
    return GT_OK;
}

/* ---- Rows ---- */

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

static void fill_row(const gt_image *im, gt_operand operand, gt_deal deal, int64_t kind, char *row)
{
    const gt_matrix *m = &im->matrices[operand];
    size_t size = (size_t)(m->columns * m->element_size);
    const char *from = (const char *)deal.table->data + kind * deal.width * m->element_size;
    if (!gt_operand_is_read(operand, gt_is_nonzero(im->run->beta)))
        memset(row, POISON_BYTE, size);
    else if (deal.columns)
        gather(row, from, im->kinds, m->columns, m->element_size);
    else
        memcpy(row, from, size);
}

/* `first` is where the row's kind starts among the expected values. */
static gt_status judge_row(const sweep *s, const char *row, int64_t first, int64_t item, int64_t i)
{
    const gt_image *im = s->image;
    int64_t out = im->problem->out, parts = gt_dtypes[out].parts;
    int64_t count = im->matrices[gt_problem_result(im->problem)].columns * parts;
    gt_element_keys(out, row, (size_t)count, im->keys);
    for (int64_t at = 0; at < count; at++) {
        int64_t column = at >> (parts - 1), key = im->keys[at];
        int64_t kind = scan_entry(first + im->kinds[column], at, parts - 1);
        if (!SCAN_IS_WITHIN(key, im->expected.bounds[kind]))
            return GT_BLAME(s->verdict, GT_WRONG_ELEMENT, i, column, item,
                            gt_element_value(out, gt_element_load(out, row, (size_t)at)),
                            (double)im->expected.values[kind]);
    }
    return GT_OK;
}

/* ---- The whole image ---- */

/* A row of the result that is right becomes part of what is wanted, so that only strays differ. */
static gt_status sweep_piece(sweep *s, gt_operand operand, gt_piece p, bool judges)
{
    const gt_image *im = s->image;
    const gt_matrix *m = &im->matrices[operand];
    int64_t size = m->columns * m->element_size;
    gt_table ends = {.data = im->ends};
    gt_deal deal =
        operand == GT_OFFSETS ? (gt_deal){.table = &ends} : gt_deal_of(&im->reference, operand);
    gt_column_kinds(&im->reference, deal, p.owner, m->columns, im->kinds);
    memset(s->passed, 0, sizeof s->passed);
    for (int64_t i = p.first; i < p.end && goes_on(s); i++) {
        int64_t at = im->offsets[operand] + (p.item * m->stride + i * m->ld) * m->element_size;
        int64_t kind = gt_dealt_row(&im->reference, deal, p.item, i);
        GT_TRY(reach(s, at, size));
        char *wanted = s->wanted + (at - s->start), *found = s->copied + (at - s->start);
        if (!judges) {
            fill_row(im, operand, deal, kind, wanted);
        } else if (goes_on(s)) {
            GT_TRY(await_copy(s));
            if (!s->passed[kind] || memcmp(s->passed[kind], found, (size_t)size) != 0)
                GT_TRY(judge_row(s, found, kind * deal.width, p.item, i));
            s->passed[kind] = memcpy(wanted, found, (size_t)size);
        }
    }
    return GT_OK;
}

static gt_status sweep_image(sweep *s)
{
    const gt_image *im = s->image;
    GT_FOR_OPERANDS (operand) {
        bool judges = s->verdict && operand == gt_problem_result(im->problem);
        for (gt_piece p = GT_BEFORE_PIECES;
             (judges || !is_in_place(s)) &&
             gt_next_piece(im->problem, operand, &im->matrices[operand], im->ends, &p);)
            if (p.first < p.end && im->matrices[operand].columns)
                GT_TRY(sweep_piece(s, operand, p, judges));
    }
    if (goes_on(s))
        GT_TRY(reach(s, gt_image_size(im), 0));
    return leave_window(s, s->end);
}

/* No copy outlives the sweep, even one that fails. */
static gt_status sweep_to_end(const gt_image *im, gt_image_copy *copy, void *self, verdict *v)
{
    sweep s = {im, copy, self, v, .wanted = im->window, .copied = im->window + im->window_size};
    gt_status status = sweep_image(&s), last = await_copy(&s);
    return status == GT_OK ? last : status;
}

gt_status gt_image_send(const gt_image *im, gt_image_copy *upload, void *self)
{
    return sweep_to_end(im, upload, self, NULL);
}

gt_status gt_image_judge(const gt_image *im, gt_image_copy *download, void *self, verdict *v)
{
    v->checks++;
    return sweep_to_end(im, download, self, v);
}
