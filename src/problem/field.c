/* A problem's fields as text. */
#include "problem/problem.h"

#include "base/csv.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static const char *const transposes[] = {"n", "t", "c", NULL};
static const char *const layouts[] = {"row", "col", NULL};
const char *const gt_epilogue_names[] = {"none",      "bias",   "bias_relu", "bias_gelu",
                                         "bias_silu", "swiglu", NULL};

int64_t gt_next_plain_epilogue(int64_t epilogue, int steps)
{
    gt_problem next = {.epilogue = epilogue};
    while (steps > 0) {
        next.epilogue = gt_epilogue_names[next.epilogue + 1] ? next.epilogue + 1 : 0;
        steps -= !gt_is_gated(&next);
    }
    return next.epilogue;
}

static const char *const scalings[] = {"tensor", "row", "block", NULL};
static const char *const weight_types[] = {"same", "int4", "mxfp4", NULL};

#define FIELD(field) .name = #field, .offset = offsetof(gt_problem, field)

const gt_field gt_fields[GT_FIELD_COUNT] = {
    {FIELD(dtype), .words = gt_dtype_names, .headline = ""},
    {FIELD(out), .words = gt_dtype_names},
    {FIELD(m), .headline = " ", .is_size = true},
    {FIELD(n), .headline = "x", .is_size = true},
    {FIELD(k), .headline = "x", .is_size = true},
    {FIELD(transa), .words = transposes, .headline = " "},
    {FIELD(transb), .words = transposes, .headline = ""},
    {FIELD(lda), .is_size = true},
    {FIELD(ldb), .is_size = true},
    {FIELD(ldc), .is_size = true},
    {FIELD(batch), .is_size = true},
    {FIELD(stride_a), .is_size = true},
    {FIELD(stride_b), .is_size = true},
    {FIELD(stride_c), .is_size = true},
    {FIELD(align)},
    {FIELD(beta)},
    {FIELD(epilogue), .words = gt_epilogue_names},
    {FIELD(ldd), .is_size = true},
    {FIELD(stride_d), .is_size = true},
    {FIELD(scaling), .words = scalings},
    {FIELD(weights), .words = weight_types},
    {FIELD(group_size)},
    {FIELD(experts)},
    {FIELD(invariant)},
};

const gt_field gt_layout_field = {FIELD(layout), .words = layouts};

const gt_field *gt_field_find(const char *name)
{
    GT_FOR_FIELDS (field)
        if (gt_same_word(field->name, name))
            return field;
    return gt_same_word(gt_layout_field.name, name) ? &gt_layout_field : NULL;
}

int64_t gt_field_get(const gt_field *field, const gt_problem *problem)
{
    return *gt_problem_at(problem, field->offset);
}

int64_t *gt_field_place(const gt_field *field, gt_problem *problem)
{
    return gt_problem_at(problem, field->offset);
}

/* Only whether beta is zero matters, so any decimal number will do. */
static gt_status parse_beta(const char *text, int64_t *beta)
{
    double value;
    if (text[strspn(text, "+-.,0123456789eE")] || !gt_csv_parse_number(text, &value))
        return GT_INVALID("beta is '%.40s'; use a number", text);
    *beta = strcspn(text, "123456789") < strcspn(text, "eE");
    return GT_OK;
}

gt_status gt_field_parse(const gt_field *field, const char *text, gt_problem *problem)
{
    int64_t *value = gt_field_place(field, problem);
    if (field->words) {
        const char *inputs[GT_DTYPE_COUNT + 1];
        const char *const *offered =
            value == &problem->dtype ? gt_input_dtype_names(inputs) : field->words;
        *value = gt_find_word(field->words, text);
        return *value >= 0 ? GT_OK : gt_refuse_word(field->name, offered, text);
    }
    if (value == &problem->beta)
        return parse_beta(text, value);
    return gt_parse_bounded(field->name, text, 0, INT64_MAX, value);
}

const char *gt_field_format(const gt_field *field, const gt_problem *problem,
                            char text[GT_FIELD_TEXT_SIZE])
{
    int64_t value = gt_field_get(field, problem);
    if (field->words)
        return field->words[value];
    snprintf(text, GT_FIELD_TEXT_SIZE, "%" PRId64, value);
    return text;
}

/* Whether the problem would be the same with this value given for the field. */
static bool comes_from(const gt_field *field, const gt_problem *problem, int64_t given)
{
    char message[GT_MESSAGE_SIZE];
    gt_problem other = *problem;
    *gt_field_place(field, &other) = given;
    /* A problem is often put into words beside the cause of a failure, which must survive that. */
    snprintf(message, sizeof message, "%s", gt_last_message());
    if (gt_problem_normalize(&other, &other) == GT_OK)
        return gt_field_get(field, &other) == gt_field_get(field, problem);
    gt_set_message("%s", message);
    return false;
}

bool gt_field_is_default(const gt_field *field, const gt_problem *problem)
{
    gt_problem blank = gt_problem_blank();
    return comes_from(field, problem, gt_field_get(field, &blank));
}

bool gt_field_is_dense(const gt_field *field, const gt_problem *problem)
{
    return field->is_size && comes_from(field, problem, GT_DEFAULT);
}
