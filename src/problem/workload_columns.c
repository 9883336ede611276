#include "problem/workload_columns.h"

#include "base/numbers.h"
#include "problem/spelling.h"

#include <string.h>

enum { ROCM = 1, CUTLASS = 2, NO_ORDER = -1 };

/* What a row says that is settled only once all of it is read. */
typedef struct row {
    gt_workload_item *item;
    char *thousands_mark;
    bool has_dtype, may_use_tf32;
    int scale_vectors;
    int64_t b_type, bias, activation; /* -1 where it is not given */
    int64_t orders[3];                /* of A, B and C: a layout, or NO_ORDER */
} row;

typedef gt_status cell_reader(row *r, const gt_column *column, const char *cell);

typedef struct gt_heading {
    const char
        *meaning; /* a field's name, if it is one; of columns with one meaning, one is read */
    cell_reader *read;
    const char *names; /* the best first */
    unsigned dialect;  /* the only one that it is a heading in, or 0 */
} gt_heading;

/* ---- Cells ---- */

static gt_status read_field(row *r, const gt_column *column, const char *cell)
{
    char text[GT_FIELD_TEXT_SIZE];
    const gt_field *field = column->field;
    GT_TRY(gt_spelled_value(field, &cell, r->thousands_mark, text));
    r->has_dtype |= field->offset == offsetof(gt_problem, dtype);
    return gt_range_parse(field, cell, &r->item->problem, &r->item->range);
}

static gt_status read_count(row *r, const gt_column *column, const char *cell)
{
    char text[GT_FIELD_TEXT_SIZE];
    GT_TRY(gt_spelled_number(column->heading->meaning, &cell, r->thousands_mark, text));
    return gt_parse_bounded("count", cell, 0, INT64_MAX, &r->item->count);
}

/* A vendor's leading dimension of 0 asks for the dense one. */
static gt_status read_leading(row *r, const gt_column *column, const char *cell)
{
    int64_t *ld = gt_field_place(column->field, &r->item->problem), before = *ld;
    GT_TRY(read_field(r, column, cell));
    *ld = *ld ? *ld : before;
    return GT_OK;
}

static gt_status read_type(row *r, const gt_column *column, const char *cell)
{
    int64_t type;
    GT_TRY(gt_spelled_type(cell, &type));
    if (column->field)
        return read_field(r, column, cell);
    r->b_type = type;
    return GT_OK;
}

/* CUTLASS's "bf16:column", under A, B, and C or D. */
static gt_status read_tensor(row *r, const gt_column *column, const char *cell)
{
    char type[GT_WORD_SIZE];
    const char *order = gt_spelled_word(&gt_layout_field, gt_split_at(cell, ':', type));
    int64_t *place = &r->orders[gt_min(*column->heading->names - 'A', 2)];
    if ((*place = gt_find_word(gt_layout_field.words, order)) < 0)
        return CANNOT("the layout %.40s", cell);
    return read_type(r, column, type);
}

static gt_status read_transposes(row *r, const gt_column *column, const char *cell)
{
    return gt_spelled_transposes(column->name, cell, &r->item->problem);
}

/* A number, or a yes or no as 1 or 0. */
static gt_status find_level(const gt_column *column, const char *cell, int64_t *level)
{
    char text[GT_FIELD_TEXT_SIZE];
    *level = gt_find_truth(cell);
    if (*level >= 0 || (gt_parse_integer(gt_spelled_level(cell, text), level) && *level >= 0))
        return GT_OK;
    return GT_DAMAGED("%s is '%.40s'; use true or false", column->name, cell);
}

static gt_status read_bias(row *r, const gt_column *column, const char *cell)
{
    int64_t level;
    GT_TRY(find_level(column, cell, &level));
    r->bias = level > 0;
    return GT_OK;
}

static gt_status read_activation(row *r, const gt_column *column, const char *cell)
{
    char name[GT_WORD_SIZE];
    snprintf(name, sizeof name, "bias_%.40s", gt_same_word(cell, "swish") ? "silu" : cell);
    int index =
        gt_same_word(cell, "none") ? GT_EPILOGUE_BIAS : gt_find_word(gt_epilogue_names, name);
    if (index < 0)
        return CANNOT("%s is %.40s", column->name, cell);
    r->activation = index;
    return GT_OK;
}

static gt_status read_precision(row *r, const gt_column *column, const char *cell)
{
    (void)column;
    r->may_use_tf32 = gt_name_index("xf32_r,c_xf32_r,tensorop", cell) >= 0;
    return GT_OK;
}

/* Something that changes the product, and that we cannot run where it is on. */
static gt_status read_switch(row *r, const gt_column *column, const char *cell)
{
    (void)r;
    int64_t level;
    GT_TRY(find_level(column, cell, &level));
    return level ? CANNOT("%s is %.40s", column->name, cell) : GT_OK;
}

/* hipBLASLt counts none, one number, a vector and then kinds of blocks. */
static gt_status read_scale(row *r, const gt_column *column, const char *cell)
{
    int64_t level;
    GT_TRY(find_level(column, cell, &level));
    r->scale_vectors += level == 2;
    return level > 2 ? CANNOT("block scaling (%s is %.40s)", column->name, cell) : GT_OK;
}

static gt_status read_operation(row *r, const gt_column *column, const char *cell)
{
    (void)r, (void)column;
    return gt_same_word(cell, "gemm") ? GT_OK : CANNOT("the operation %.40s", cell);
}

/* ---- Headings ---- */

static const gt_heading own_field = {.read = read_field};
static const gt_heading own_count = {.meaning = "count", .read = read_count};

/* A vendor's names come before a field's own, and the common ones after. The vendors' results go
 * to D, so its type and strides are the ones to tune for. */
static const gt_heading headings[] = {
    {"dtype", read_tensor, "A", CUTLASS},
    {"B's type", read_tensor, "B", CUTLASS},
    {"out", read_tensor, "D,C", CUTLASS},
    {"operation", read_operation, "OperationKind", CUTLASS},
    {"precision", read_precision, "op_class,compute_type", ROCM | CUTLASS},
    {"lda", read_leading, "lda", ROCM | CUTLASS},
    {"ldb", read_leading, "ldb", ROCM | CUTLASS},
    {"ldc", read_leading, "ldd,ldc", ROCM | CUTLASS},
    {"stride_c", read_field, "stride_d,stride_c", ROCM},
    {"activation", read_activation, "activation_type", ROCM},
    {"A's scaling", read_scale, "scaleA", ROCM},
    {"B's scaling", read_scale, "scaleB", ROCM},
    {NULL, read_switch, "grouped_gemm,scaleC,scaleD,amaxD,swizzle_a,swizzle_b,use_e,gradient",
     ROCM},

    {"dtype", read_type,
     "a_type,a_dtype,dtype_a,type_a,q_dtype_a,in_dtype,input_dtype,input_type,data_type,precision",
     0},
    {"B's type", read_type, "b_type,b_dtype,dtype_b,type_b,q_dtype_w,w_dtype,weight_dtype", 0},
    {"out", read_type,
     "d_type,out_dtype,output_dtype,out_type,output_type,c_type,c_dtype,dtype_c,type_c", 0},
    {"transa", read_field, "a_t,ta,transpose_a,a_transpose,a_trans,op_a", 0},
    {"transb", read_field, "b_t,tb,transpose_b,b_transpose,b_trans,op_b", 0},
    {"transposes", read_transposes, "trans,transpose,transposes,trans_ab", 0},
    {"batch", read_field, "batch_count,batch_size,batches,num_batches,B", 0},
    {"count", read_count, "calls,call_count,num_calls,ncalls,occurrences", 0},
    {"bias", read_bias, "bias,has_bias,use_bias,bias_vector", 0},
};

/* Of columns that mean one thing, that of the lowest rank is read. */
enum { VENDORS_RANK = 0, OWN_RANK = 100, SPELLED_RANK, COMMON_RANK };

static int match_heading(gt_column *column, unsigned dialect)
{
    for (const gt_heading *h = headings; h < headings + GT_COUNT(headings); h++) {
        int index = gt_name_index(h->names, column->name);
        if (index >= 0 && (dialect ? h->dialect & dialect : !h->dialect)) {
            column->heading = h;
            column->field = h->meaning ? gt_field_find(h->meaning) : NULL;
            return index;
        }
    }
    return -1;
}

/* Beside a_type, d_type is D's, and no spelling of dtype. */
static bool is_type_of_d(const char *name, const char *const *header)
{
    return gt_same_name(name, "d_type") && !gt_field_find(name) &&
           gt_find_name(header, "a_type", 0) >= 0;
}

/* Gives the column its meaning, and returns its rank. */
static int recognize(gt_column *column, unsigned dialect, const char *const *header)
{
    int index = dialect ? match_heading(column, dialect) : -1;
    if (index >= 0)
        return VENDORS_RANK + index;
    column->field = is_type_of_d(column->name, header) ? NULL : gt_spelled_field(column->name);
    if (column->field || gt_same_word(column->name, "count")) {
        column->heading = column->field ? &own_field : &own_count;
        return !column->field || gt_field_find(column->name) ? OWN_RANK : SPELLED_RANK;
    }
    return COMMON_RANK + match_heading(column, 0);
}

static const char *meaning_of(const gt_column *column)
{
    if (!column->heading)
        return NULL;
    return column->field ? column->field->name : column->heading->meaning;
}

static bool is_guessed(const gt_column *column)
{
    return column->heading && column->heading->names && !column->heading->dialect;
}

/* Whether our own columns say already what this one would. */
static bool is_overruled(const gt_column *column, const gt_column *other)
{
    const char *meaning = meaning_of(column);
    const char *fields = strcmp(meaning, "bias") == 0 ? "epilogue" : "";
    if (strcmp(meaning, "transposes") == 0)
        fields = "transa,transb";
    return other->field && gt_name_index(fields, other->field->name) >= 0;
}

static gt_status keep_the_best(gt_columns *columns, const int *ranks, int index)
{
    gt_column *column = &columns->all[index];
    const char *meaning = meaning_of(column);
    for (int i = 0; meaning && i < columns->count; i++) {
        const char *other = i == index ? NULL : meaning_of(&columns->all[i]);
        bool same = other && strcmp(other, meaning) == 0;
        if (same && ranks[i] == ranks[index] && !is_guessed(column))
            return GT_DAMAGED(GT_CSV_TWO_COLUMNS, meaning);
        if ((same && ranks[i] <= ranks[index]) || is_overruled(column, &columns->all[i])) {
            column->heading = NULL;
            column->field = NULL;
            break;
        }
    }
    return GT_OK;
}

static unsigned find_dialect(const char *const *cells)
{
    for (; *cells; cells++) {
        if (gt_name_index("OperationKind,gemm_kind", *cells) >= 0)
            return CUTLASS;
        if (gt_name_index("rocblas-Gflops,hipblas-Gflops,hipblaslt-Gflops,grouped_gemm", *cells) >=
            0)
            return ROCM;
    }
    return 0;
}

gt_status gt_columns_read_header(gt_columns *columns, const char *const *cells)
{
    int ranks[GT_CSV_MAX_CELLS], count = 0;
    columns->dialect = find_dialect(cells);
    columns->thousands_mark = 0;
    for (; cells[count]; count++) {
        /* hipBLASLt numbers its headers: "[0]:transA". */
        const char *name = cells[count], *end = *name == '[' ? strstr(name, "]:") : NULL;
        gt_column *column = &columns->all[count];
        *column = (gt_column){0};
        snprintf(column->name, sizeof column->name, "%s", end ? end + 2 : name);
        ranks[count] = recognize(column, columns->dialect, cells);
    }
    columns->count = count;
    for (int i = count - 1; i >= 0; i--)
        GT_TRY(keep_the_best(columns, ranks, i));
    return GT_OK;
}

/* ---- Rows ---- */

static gt_status settle_types(const row *r, gt_problem *p)
{
    if (!r->has_dtype && r->b_type >= 0)
        p->dtype = r->b_type;
    if (r->b_type >= 0 && r->b_type != p->dtype)
        return CANNOT("A and B of different types");
    if (r->scale_vectors == 1)
        return CANNOT("a vector of scales for only one of A and B");
    if (r->scale_vectors)
        p->scaling = GT_SCALING_ROW;
    if (r->may_use_tf32 && p->dtype == GT_F32)
        p->dtype = GT_TF32;
    if (r->bias < 1 && r->activation > GT_EPILOGUE_BIAS)
        return CANNOT("an activation without a bias");
    if (r->bias >= 0 && !gt_operand_is_optional(p, GT_BIAS))
        p->epilogue =
            r->bias ? gt_max(r->activation >= 0 ? r->activation : p->epilogue, GT_EPILOGUE_BIAS)
                    : GT_EPILOGUE_NONE;
    return GT_OK;
}

static void settle_orders(const row *r, gt_problem *p)
{
    if (r->orders[2] != NO_ORDER)
        p->layout = r->orders[2];
    if (r->orders[0] != NO_ORDER)
        p->transa = gt_transpose_in(GT_NO_TRANS, r->orders[0], p->layout);
    if (r->orders[1] != NO_ORDER)
        p->transb = gt_transpose_in(GT_NO_TRANS, r->orders[1], p->layout);
}

/* A list may be older than a field, and have its own column of that name: numbers under weights or
 * scaling, or a group_size where there are no weights to group. */
static bool predates(const gt_columns *columns, const gt_column *column, const gt_problem *defaults,
                     const char *cell)
{
    if (column->field == gt_field_find("group_size")) {
        for (int i = 0; i < columns->count; i++)
            if (columns->all[i].field == gt_field_find("weights"))
                return false;
        return !defaults->weights;
    }
    return (column->field == gt_field_find("weights") ||
            column->field == gt_field_find("scaling")) &&
           strspn(cell, "0123456789.,") > 0;
}

/* A column whose meaning is only guessed may be the user's own after all. That holds for all of its
 * cells or for none. */
static gt_status read_cell(row *r, gt_column *column, const char *cell)
{
    gt_workload_item before = *r->item;
    gt_status status = column->heading->read(r, column, cell);
    bool understood = status == GT_OK || status == GT_UNSUPPORTED;
    if (!understood && !column->understood && is_guessed(column)) {
        *r->item = before;
        snprintf(column->misfit, sizeof column->misfit, "%s", cell);
        return GT_OK;
    }
    if (understood && *column->misfit)
        return GT_DAMAGED("the column %s gives %s here, but an earlier row has '%.40s' in it; mend "
                          "that, or rename the column",
                          column->name, meaning_of(column), column->misfit);
    column->understood |= understood;
    return status;
}

gt_status gt_columns_read_row(gt_columns *columns, const char *const *cells, gt_workload_item *item)
{
    row r = {.item = item,
             .thousands_mark = &columns->thousands_mark,
             .b_type = -1,
             .bias = -1,
             .activation = -1,
             .orders = {NO_ORDER, NO_ORDER, NO_ORDER}};
    bool foreign = false;
    if (columns->dialect)
        item->problem.layout = GT_COL_MAJOR;
    /* Our own columns go first: they tell a row from a header or other text. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < columns->count && cells[i]; i++) {
            gt_column *column = &columns->all[i];
            if (!column->understood && column->field && *cells[i] &&
                predates(columns, column, &item->problem, cells[i]))
                snprintf(column->misfit, sizeof column->misfit, "%s", cells[i]);
            else if (column->heading && *cells[i] && (column->heading->names != NULL) == pass) {
                GT_TRY(read_cell(&r, column, cells[i]));
                foreign |= pass && column->understood;
            }
        }
        GT_TRY(gt_require_sizes(&item->problem));
    }
    settle_orders(&r, &item->problem);
    GT_TRY(settle_types(&r, &item->problem));
    /* In someone else's list, types that we do not combine are no mistake. */
    return foreign && gt_problem_check_types(&item->problem) != GT_OK ? GT_UNSUPPORTED : GT_OK;
}

void gt_columns_note(const gt_columns *columns, gt_workload *workload)
{
    for (const gt_column *column = columns->all; column < columns->all + columns->count; column++) {
        char text[2 * GT_WORD_SIZE];
        bool ignored = !column->heading || *column->misfit;
        if (ignored && *column->name)
            gt_names_add(&workload->notes.ignored, column->name);
        if (!ignored && is_guessed(column) && !columns->dialect &&
            !gt_same_name(column->name, meaning_of(column))) {
            snprintf(text, sizeof text, "%s as %s", column->name, meaning_of(column));
            gt_names_add(&workload->notes.renamed, text);
        }
    }
    if (columns->dialect)
        gt_names_add(&workload->notes.renamed, columns->dialect == ROCM
                                                   ? "it as rocBLAS's or hipBLASLt's, column-major"
                                                   : "it as CUTLASS's");
}
