#include "problem/range.h"

#include "base/numbers.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

gt_status gt_range_problem(gt_range range, const gt_problem *problem, int64_t size,
                           gt_problem *resized)
{
    gt_problem wanted = *problem;
    GT_FOR_FIELDS (field)
        if (gt_field_is_dense(field, problem))
            *gt_field_place(field, &wanted) = GT_DEFAULT;
    *gt_field_place(gt_range_field(range), &wanted) = size;
    return gt_problem_normalize(&wanted, resized);
}

bool gt_range_contains(gt_range range, const gt_problem *problem, const gt_problem *other)
{
    gt_problem resized;
    return gt_range_spans(range, other) && problem->k == other->k &&
           gt_range_problem(range, problem, gt_range_size(range, other), &resized) == GT_OK &&
           gt_problem_compare(&resized, other) == 0;
}

bool gt_range_is_within(gt_range inner, const gt_problem *a, gt_range outer, const gt_problem *b)
{
    return gt_is_range(inner) && inner.along_n == outer.along_n && inner.from >= outer.from &&
           inner.to <= outer.to && gt_range_contains(outer, b, a);
}

const gt_field *gt_range_field(gt_range range)
{
    return gt_field_find(range.along_n ? "n" : "m");
}

const char *gt_range_bounds(gt_range range, char text[GT_RANGE_TEXT_SIZE])
{
    snprintf(text, GT_RANGE_TEXT_SIZE, "%" PRId64 "..%" PRId64, range.from, range.to);
    return text;
}

const char *gt_range_format(gt_range range, const gt_field *field, const gt_problem *problem,
                            char text[GT_RANGE_TEXT_SIZE])
{
    return gt_range_varies(range, field) ? gt_range_bounds(range, text)
                                         : gt_field_format(field, problem, text);
}

const char *gt_range_text(gt_range range, const gt_problem *problem,
                          char text[GT_PROBLEM_TEXT_SIZE])
{
    char value[GT_RANGE_TEXT_SIZE];
    *text = '\0';
    GT_FOR_FIELDS (field)
        if (field->headline)
            gt_append(text, GT_PROBLEM_TEXT_SIZE, "%s%s", field->headline,
                      gt_range_format(range, field, problem, value));
    GT_FOR_FIELDS (field)
        if (!field->headline && gt_field_is_written(field, problem))
            gt_append_pair(text, GT_PROBLEM_TEXT_SIZE, field->name,
                           gt_field_format(field, problem, value));
    return text;
}

const char *gt_problem_text(const gt_problem *problem, char text[GT_PROBLEM_TEXT_SIZE])
{
    return gt_range_text((gt_range){0}, problem, text);
}

/* What follows two dots, or the three that a spreadsheet makes one character of. NULL if the text
 * does not start so. */
static const char *after_dots(const char *text)
{
    static const char *const dots[] = {"...", "..", "\u2026"};
    text += strspn(text, " ");
    for (int i = 0; i < GT_COUNT(dots); i++)
        if (strncmp(text, dots[i], strlen(dots[i])) == 0)
            return text + strlen(dots[i]);
    return NULL;
}

bool gt_looks_like_range(const char *text)
{
    while (*text && !after_dots(text))
        text++;
    return *text;
}

gt_status gt_range_parse(const gt_field *field, const char *text, gt_problem *problem,
                         gt_range *range)
{
    char *end;
    gt_range read = {.from = strtoll(text, &end, 10),
                     .along_n = field->offset == offsetof(gt_problem, n)};
    const char *upper = after_dots(end);
    if (field == gt_range_field(*range))
        *range = (gt_range){0};
    if (!upper)
        return gt_field_parse(field, text, problem);
    if (field != gt_range_field(read))
        return GT_INVALID("%s is '%.40s'; only m or n can be a range", field->name, text);
    if (!gt_parse_integer(upper, &read.to) || read.from < 1 || read.from > read.to)
        return GT_INVALID("%s is '%.40s'; a range goes up from 1 or more, such as 1..8192",
                          field->name, text);
    if (read.from < read.to && gt_is_range(*range))
        return GT_INVALID("m and n are both ranges; only one of them can be");
    if (read.from < read.to)
        *range = read;
    return gt_field_parse(field, upper, problem);
}

gt_status gt_range_normalize(gt_range *range, gt_problem *problem)
{
    if (gt_is_range(*range) && gt_is_swapped(problem))
        range->along_n = !range->along_n;
    GT_TRY(gt_problem_normalize(problem, problem));
    range->from = gt_round_up(range->from, gt_range_step(*range, problem));
    if (range->from == range->to)
        *range = (gt_range){0};
    return GT_OK;
}

int64_t gt_range_next_sample(gt_range range, int64_t step, int64_t size)
{
    if (size < range.from || size >= range.to)
        return size < range.from ? range.from : 0;
    int64_t power = gt_power_of_two_from(size + 1) / 2;
    int64_t ragged = gt_round_up((power + power * 3 / 8) | 1, step);
    return gt_min(ragged > size ? ragged : 2 * power, range.to);
}
