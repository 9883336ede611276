/* The lines of cuBLASLt's logs and PyTorch's TunableOp files. */
#include "problem/workload.h"

#include "base/csv.h"
#include "base/numbers.h"
#include "base/text.h"
#include "problem/cublaslt.h"
#include "problem/spelling.h"

#include <stdlib.h>
#include <string.h>

#define CUBLAS_MARK "[cublasLt]["
#define TUNABLE_MARK "TunableOp_"
#define CELL_ENDS GT_CSV_SEPARATORS "\""
#define CUT_SHORT CANNOT("lines that are cut short")
#define OTHER_BIAS CANNOT("a bias and a result of different types")

enum { DESCRIPTOR_SIZE = 512 };

typedef struct naming {
    const char *name;
    int64_t value;
} naming;

static gt_status look_up(const naming *names, const char *what, const char *name, int64_t *value)
{
    while (names->name && strcmp(names->name, name) != 0)
        names++;
    *value = names->value;
    return names->name ? GT_OK : CANNOT("the %s %s", what, name);
}

/* ---- cuBLASLt: Adesc=[type=R_16BF rows=256 cols=768 ld=256] ... ---- */

#define EPILOGUE_NAME(ours, theirs) {#theirs, ours},
static const naming cublas_epilogues[] = {{"", GT_EPILOGUE_NONE},
                                          GT_CUBLASLT_EPILOGUES(EPILOGUE_NAME){0}};
#define SCALING_NAME(ours, a, b) {#a " and " #b, ours},
static const naming cublas_scalings[] = {GT_CUBLASLT_SCALINGS(SCALING_NAME){0}};

/* The keys that we read or that leave the product as it is; some only with one value. */
static const char MATRIX_KEYS[] =
    "type rows cols ld batchCount stridedBatchOffset order=ORDER_COL order=ORDER_ROW";
static const char OPERATION_KEYS[] =
    "computeType scaleType transa transb transc=OP_N epilogue biasPointer biasDataType "
    "biasBatchStride=0 aScalePointer bScalePointer aScaleMode bScaleMode "
    "smCountTarget fastAccumulationFlag pointerMode=MODE_HOST pointerMode=MODE_DEVICE";

/* What f32 inputs are multiplied as. The compute types that allow less than tf32 allow f32 too. */
#define COMPUTE_NAME(ours, data, compute) {#compute, ours},
static const naming cublas_computes[] = {{"COMPUTE_32F_EMULATED_16BFX9", GT_F32X3},
                                         GT_CUBLASLT_TYPES(COMPUTE_NAME){0}};

/* Copies what follows a key up to one of `ends`; "" if the key is missing. */
static const char *value_of(const char *text, const char *key, const char *ends,
                            char value[DESCRIPTOR_SIZE])
{
    const char *found = strstr(text, key), *start = found ? found + strlen(key) : "";
    snprintf(value, DESCRIPTOR_SIZE, "%.*s", (int)strcspn(start, ends), start);
    return value;
}

static int64_t number_of(const char *text, const char *key, int64_t missing)
{
    const char *found = strstr(text, key);
    return found ? strtoll(found + strlen(key), NULL, 10) : missing;
}

static gt_status word_of(const char *text, const char *key, const naming *names, const char *what,
                         int64_t *value)
{
    char word[DESCRIPTOR_SIZE];
    return look_up(names, what, value_of(text, key, " ", word), value);
}

static gt_status check_keys(const char *descriptor, const char *known)
{
    for (char pair[GT_WORD_SIZE], key[GT_WORD_SIZE]; gt_next_word(&descriptor, pair);) {
        gt_split_at(pair, '=', key);
        if (gt_name_index(known, key) >= 0 || gt_name_index(known, pair) >= 0)
            continue;
        /* Addresses differ from call to call, and would make each one a reason of its own. */
        return CANNOT("the setting %s", gt_ends_with(key, "Pointer") ? key : pair);
    }
    return GT_OK;
}

static gt_status type_of(const char *text, const char *key, int64_t *type)
{
    char word[DESCRIPTOR_SIZE];
    return gt_spelled_type(value_of(text, key, " ", word), type);
}

/* Its calls always name a D. */
static int64_t align_of(const char *line, gt_problem call)
{
    char key[GT_WORD_SIZE], address[DESCRIPTOR_SIZE];
    uint64_t bits = 0;
    call.ldd = GT_DEFAULT;
    GT_FOR_OPERANDS (operand) {
        snprintf(key, sizeof key, " %s=", gt_operand_table[operand].title);
        if (gt_operand_sets_align(&call, operand))
            bits |= strtoull(value_of(line, key, " ", address), NULL, 16);
    }
    return gt_alignment_of(bits);
}

typedef struct matrix {
    int64_t rows, columns, count;
    gt_cublaslt_matrix form;
} matrix;

static gt_status read_matrix(const char *line, const char *key, matrix *m)
{
    char text[DESCRIPTOR_SIZE];
    value_of(line, key, "]", text);
    *m = (matrix){.rows = number_of(text, " rows=", -1),
                  .columns = number_of(text, " cols=", -1),
                  .count = number_of(text, " batchCount=", 1),
                  .form = {0, strstr(text, " order=ORDER_ROW") ? GT_ROW_MAJOR : GT_COL_MAJOR,
                           number_of(text, " ld=", 0), number_of(text, " stridedBatchOffset=", 0)}};
    GT_TRY(check_keys(text, MATRIX_KEYS));
    return type_of(text, "type=", &m->form.type);
}

static const char *scale_mode(const char *operation, const char *key, char mode[DESCRIPTOR_SIZE])
{
    return *value_of(operation, key, " ", mode) ? mode : "SCALAR_32F";
}

static gt_status read_scaling(const char *operation, gt_problem *p)
{
    char a[DESCRIPTOR_SIZE], b[DESCRIPTOR_SIZE], both[DESCRIPTOR_SIZE];
    snprintf(both, sizeof both, "%s and %s", scale_mode(operation, " aScaleMode=", a),
             scale_mode(operation, " bScaleMode=", b));
    return look_up(cublas_scalings, "scale modes", both, &p->scaling);
}

static gt_status read_transpose(const char *operation, const char *name, gt_problem *p)
{
    char key[GT_WORD_SIZE], word[DESCRIPTOR_SIZE];
    const gt_field *field = gt_field_find(name);
    snprintf(key, sizeof key, " %s=", name);
    if (!*value_of(operation, key, " ", word) ||
        gt_field_parse(field, gt_spelled_word(field, word), p) == GT_OK)
        return GT_OK;
    return CANNOT("the operation %s", word);
}

static gt_status read_operation(const char *line, gt_problem *p)
{
    char text[DESCRIPTOR_SIZE];
    int64_t f32_as;
    value_of(line, " computeDesc=[", "]", text);
    GT_TRY(read_transpose(text, "transa", p));
    GT_TRY(read_transpose(text, "transb", p));
    GT_TRY(word_of(text, " epilogue=", cublas_epilogues, "epilogue", &p->epilogue));
    GT_TRY(check_keys(text, OPERATION_KEYS));
    GT_TRY(read_scaling(text, p));
    int64_t bias_type = -1;
    if (gt_has_bias(p) && strstr(text, " biasDataType="))
        GT_TRY(type_of(text, " biasDataType=", &bias_type));
    if (word_of(text, "computeType=", cublas_computes, "", &f32_as) == GT_OK &&
        p->dtype == GT_F32 && gt_dtypes[f32_as].out == GT_F32)
        p->dtype = f32_as;
    return gt_cublaslt_bias_suits(p, bias_type) ? GT_OK : OTHER_BIAS;
}

static gt_status read_cublas(const char *line, gt_problem *p)
{
    char beta[DESCRIPTOR_SIZE];
    matrix a, b, c, d;
    if (!*value_of(line, " beta=", " ", beta))
        return CUT_SHORT;
    /* Any beta but zero is logged as a question mark. */
    if (gt_field_parse(gt_field_find("beta"), beta, p) != GT_OK)
        p->beta = strcmp(beta, "(0,0)") != 0;
    GT_TRY(read_matrix(line, " Adesc=[", &a));
    GT_TRY(read_matrix(line, " Bdesc=[", &b));
    GT_TRY(read_matrix(line, " Ddesc=[", &d));
    GT_TRY(read_matrix(line, p->beta ? " Cdesc=[" : " Ddesc=[", &c));
    if (b.form.type != a.form.type)
        return CANNOT("A and B of different types");
    if (!gt_cublaslt_c_suits(c.form, d.form))
        return CANNOT("C and D of different types or orders");
    p->dtype = a.form.type, p->out = d.form.type;
    GT_TRY(read_operation(line, p));
    GT_CUBLASLT_SIZE(p, a.rows, a.columns, d.rows, d.columns, d.count);
    if (!gt_cublaslt_lay_out(p, a.form, b.form, d.form))
        return CANNOT("a conjugate in another order than D");
    if (!gt_cublaslt_sides_agree(p))
        return CANNOT("a bias or a vector of scales with D in row order");
    p->align = align_of(line, *p);
    return GT_OK;
}

/* ---- TunableOp: GemmTunableOp_Half_TN,tn_768_200_256[_B_12][_ld_256_256_768] ---- */

static const naming torch_kinds[] = {{"Gemm", GT_EPILOGUE_NONE},
                                     {"GemmStridedBatched", GT_EPILOGUE_NONE},
                                     {"GemmAndBias", GT_EPILOGUE_BIAS},
                                     {0}};

/* Reads numbers that each follow an underscore. */
static bool read_numbers(const char *text, int64_t *const *numbers)
{
    for (char *end; *numbers; numbers++, text = end) {
        if (*text != '_')
            return false;
        **numbers = strtoll(text + 1, &end, 10);
        if (end == text + 1)
            return false;
    }
    return true;
}

/* The start of the name that holds TUNABLE_MARK, in any cell of the line; or NULL. */
static const char *find_operator(const char *line)
{
    const char *mark = gt_csv_comment_mark(line) ? NULL : strstr(line, TUNABLE_MARK), *start = mark;
    while (start && start > line && gt_name_length((char[]){'_', start[-1], '\0'}) == 2)
        start--;
    return start == mark ? NULL : start;
}

/* ScaledGemmTunableOp_Float8_e4m3fn_Float8_e4m3fn_BFloat16_TN,tn_..._rw_1_bias_None */
static gt_status read_scaled(const char *line, gt_problem *p)
{
    char word[DESCRIPTOR_SIZE], bias[DESCRIPTOR_SIZE];
    /* Its files tell row scaling from the rest, but not one scale from a scale for each block. */
    if (!strstr(line, "_rw_1"))
        return CANNOT("ScaledGemm without row scaling, which may have one scale or block scaling");
    const char *types = strstr(line, TUNABLE_MARK);
    for (const char *input = "AB"; *input; input++) {
        types = strchr(types, '_') + 1;
        /* The name of an fp8 type has two parts. */
        const char *second = strchr(types, '_'), *end = second ? strchr(second + 1, '_') : NULL;
        snprintf(word, sizeof word, "%.*s", end ? (int)(end - types) : 0, types);
        if (!end || gt_spelled_type(word, &p->dtype) != GT_OK || !gt_dtype_has_scales(p->dtype))
            return CANNOT("ScaledGemm whose %c is not e4m3", *input);
        types = end;
    }
    p->scaling = GT_SCALING_ROW;
    GT_TRY(gt_spelled_type(value_of(types, "_", "_", word), &p->out));
    if (!*value_of(line, "_bias_", CELL_ENDS, bias) || strcmp(bias, "None") == 0)
        return GT_OK;
    p->epilogue = GT_EPILOGUE_BIAS;
    int64_t type;
    return gt_spelled_type(bias, &type) == GT_OK && gt_cublaslt_bias_suits(p, type) ? GT_OK
                                                                                    : OTHER_BIAS;
}

static gt_status read_kind(const char *line, gt_problem *p)
{
    char word[DESCRIPTOR_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)(strstr(line, TUNABLE_MARK) - line), line);
    if (strcmp(word, "ScaledGemm") == 0)
        return read_scaled(line, p);
    GT_TRY(look_up(torch_kinds, "operator", word, &p->epilogue));
    return gt_spelled_type(value_of(line, TUNABLE_MARK, "_", word), &p->dtype);
}

static gt_status read_tunable(const char *line, gt_problem *p)
{
    const char *mark = strstr(line, TUNABLE_MARK);
    GT_TRY(read_kind(line, p));
    const char *sizes = mark + strcspn(mark, CELL_ENDS);
    sizes += strspn(sizes, CELL_ENDS);
    const char *batch = strstr(sizes, "_B_"), *lds = strstr(sizes, "_ld_");
    if (strspn(sizes, "ntc") != 2 || (!batch && strstr(line, "Batched" TUNABLE_MARK)) ||
        !read_numbers(sizes + 2, (int64_t *[]){&p->m, &p->n, &p->k, NULL}) ||
        (batch && !read_numbers(batch + 2, (int64_t *[]){&p->batch, NULL})) ||
        (lds && !read_numbers(lds + 3, (int64_t *[]){&p->lda, &p->ldb, &p->ldc, NULL})))
        return CUT_SHORT;
    return gt_spelled_transposes("transposes", (char[]){sizes[0], sizes[1], '\0'}, p);
}

static gt_status add_call(gt_workload *workload, const char *text, long line,
                          gt_status (*read)(const char *, gt_problem *))
{
    gt_problem problem = gt_problem_blank();
    problem.layout = GT_COL_MAJOR;
    if (read(text, &problem) == GT_OK && gt_problem_normalize(&problem, &problem) == GT_OK)
        return gt_workload_add(workload, &problem, 1);
    gt_workload_skip(workload, line, gt_last_message());
    return GT_OK;
}

/* Processes that share a log may leave several messages on one line. */
static gt_status add_cublas_calls(gt_workload *workload, char *message, long line)
{
    for (char *next; message; message = next) {
        if ((next = strstr(message + 1, CUBLAS_MARK)))
            *next = '\0';
        /* Higher log levels name each call again, under other headings. */
        if (strstr(message + 1, "[Trace]") && strstr(message + 1, "Matmul]"))
            GT_TRY(add_call(workload, message + 1, line, read_cublas));
    }
    return GT_OK;
}

bool gt_is_logged(const char *text)
{
    return find_operator(text) || strstr(text, CUBLAS_MARK);
}

gt_status gt_workload_add_logged(gt_workload *workload, char *text, long line)
{
    const char *tunable = find_operator(text);
    char *cublas = strstr(text, CUBLAS_MARK);
    if (cublas)
        return add_cublas_calls(workload, cublas, line);
    return tunable ? add_call(workload, tunable, line, read_tunable) : GT_OK;
}
