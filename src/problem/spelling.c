#include "problem/spelling.h"

#include "base/text.h"
#include "problem/cublaslt.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

int gt_name_index(const char *names, const char *name)
{
    char word[GT_WORD_SIZE];
    for (int i = 0; gt_next_word(&names, word); i++)
        if (gt_same_name(word, name))
            return i;
    return -1;
}

gt_status gt_spelled_transposes(const char *name, const char *text, gt_problem *problem)
{
    if (strlen(text) == 2 &&
        gt_field_parse(gt_field_find("transa"), (char[]){text[0], '\0'}, problem) == GT_OK &&
        gt_field_parse(gt_field_find("transb"), text + 1, problem) == GT_OK)
        return GT_OK;
    return GT_INVALID("%s is '%.40s'; use two of n, t and c, such as nt", name, text);
}

const gt_field *gt_spelled_field(const char *name)
{
    const gt_field *field = gt_field_find(name);
    GT_FOR_FIELDS (other)
        if (!field && gt_same_name(other->name, name))
            field = other;
    return field;
}

#define DATA_TYPE(ours, data, compute) [ours] = #data,
static const char *const cublas_types[] = {GT_CUBLASLT_TYPES(DATA_TYPE)};

const char *gt_spelled_word(const gt_field *field, const char *cell)
{
    static const struct {
        const char *ours, *theirs;
    } words[] = {
        {"f32", "fp32,float32,float,single,f32_r"},
        {"f64", "fp64,float64,double,f64_r"},
        {"f16", "fp16,float16,half,f16_r"},
        {"bf16", "bfloat16,bf16_r"},
        {"tf32", "tfloat32,xf32_r"},
        {"e4m3", "fp8,fp8_e4m3,e4m3fn,float8_e4m3fn,float8_e4m3fnuz,fe4m3,f8_r,f8_fnuz_r"},
        {"i8", "int8,s8,i8_r"},
        {"i32", "int32,s32,i32_r"},
        {"c32", "complex64,cfloat,cf32,f32_c,c10::complex<float>"},
        {"c64", "complex128,cdouble,cf64,f64_c,c10::complex<double>"},
        {"n", "OP_N"},
        {"t", "OP_T"},
        {"c", "OP_C"},
        {"row", "row_major"},
        {"col", "column,col_major,column_major"},
    };
    if (gt_find_word(field->words, cell) >= 0)
        return cell;
    if (gt_find_word(field->words, "t") >= 0 && gt_find_truth(cell) >= 0)
        return gt_find_truth(cell) ? "t" : "n";
    const char *bare = strncmp(cell, "torch.", 6) == 0 ? cell + 6 : cell;
    if (*bare == '-')
        return cell;
    for (int i = 0; i < GT_COUNT(words); i++)
        if (gt_find_word(field->words, words[i].ours) >= 0 &&
            gt_name_index(words[i].theirs, bare) >= 0)
            return words[i].ours;
    for (int i = 0; field->words == gt_dtype_names && i < GT_COUNT(cublas_types); i++)
        if (gt_same_name(cublas_types[i], bare))
            return gt_dtype_names[i];
    return cell;
}

gt_status gt_spelled_type(const char *cell, int64_t *type)
{
    *type = gt_find_word(gt_dtype_names, gt_spelled_word(gt_field_find("dtype"), cell));
    return *type >= 0 ? GT_OK : GT_FAIL(GT_UNSUPPORTED, "the type %.40s", cell);
}

/* 1024.0, 1024,00 or 1.024E+03, but not the rounded 1.05E+06. */
static bool read_decimal(const char *cell, char text[GT_FIELD_TEXT_SIZE])
{
    size_t whole = strspn(cell, DIGITS);
    if (!whole || (cell[whole] != '.' && cell[whole] != ','))
        return false;
    const char *fraction = cell + whole + 1;
    size_t decimals = strspn(fraction, DIGITS);
    int64_t shift = 0;
    bool scientific =
        gt_upper(fraction[decimals]) == 'E' && gt_parse_integer(fraction + decimals + 1, &shift);
    if ((fraction[decimals] && !scientific) || shift < 0 || shift > (int64_t)decimals ||
        whole + (size_t)shift >= GT_FIELD_TEXT_SIZE ||
        strspn(fraction + shift, "0") < decimals - (size_t)shift)
        return false;
    snprintf(text, GT_FIELD_TEXT_SIZE, "%.*s%.*s", (int)whole, cell, (int)shift, fraction);
    return true;
}

/* Digits in threes, with one mark between them. Returns that mark, or NULL. */
static const char *read_grouped(const char *cell, char text[GT_FIELD_TEXT_SIZE])
{
    static const char *const marks[] = {",",      ".",      " ",      "'", "_",
                                        "\u00A0", "\u202F", "\u2019", NULL};
    size_t first = strspn(cell, DIGITS);
    const char *const *mark = marks, *at = cell + first;
    if (!first || first > 3 || *cell == '0' || strlen(cell) >= GT_FIELD_TEXT_SIZE)
        return NULL;
    while (*mark && strncmp(at, *mark, strlen(*mark)) != 0)
        mark++;
    if (!*mark)
        return NULL;
    snprintf(text, GT_FIELD_TEXT_SIZE, "%.*s", (int)first, cell);
    for (size_t gap = strlen(*mark); *at; at += gap + 3) {
        if (strncmp(at, *mark, gap) != 0 || strspn(at + gap, DIGITS) != 3)
            return NULL;
        gt_append(text, GT_FIELD_TEXT_SIZE, "%.3s", at + gap);
    }
    return *mark;
}

gt_status gt_spelled_number(const char *name, const char **cell, char *mark,
                            char text[GT_FIELD_TEXT_SIZE])
{
    char small[GT_FIELD_TEXT_SIZE];
    bool decimal = read_decimal(*cell, small);
    const char *grouped = read_grouped(*cell, text);
    if (decimal && grouped && *grouped != *mark)
        return GT_DAMAGED("%s is '%s', which could be %s or %s; use digits alone", name, *cell,
                          small, text);
    if (grouped)
        *mark = *grouped;
    else if (decimal)
        memcpy(text, small, sizeof small);
    if (grouped || decimal)
        *cell = text;
    return GT_OK;
}

const char *gt_spelled_level(const char *cell, char text[GT_FIELD_TEXT_SIZE])
{
    gt_spelled_number("", &cell, &(char){0}, text);
    return cell;
}

gt_status gt_spelled_value(const gt_field *field, const char **cell, char *mark,
                           char text[GT_FIELD_TEXT_SIZE])
{
    if (field->words)
        *cell = gt_spelled_word(field, gt_spelled_level(*cell, text));
    else if (field->offset != offsetof(gt_problem, beta))
        return gt_spelled_number(field->name, cell, mark, text);
    return GT_OK;
}

bool gt_spells_total(const char *cell)
{
    static const char *const labels[] = {"total", "totals", "subtotal", "sum", NULL};
    char word[GT_WORD_SIZE];
    while (gt_next_word(&cell, word)) {
        word[strcspn(word, ":")] = '\0';
        if (gt_find_word(labels, word) >= 0)
            return true;
    }
    return false;
}
