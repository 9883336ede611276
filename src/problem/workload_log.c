/* The lines of cuBLASLt's logs and PyTorch's TunableOp files. Both are column-major. */
#include "problem/workload.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define CANNOT(...) GT_FAIL(GT_UNSUPPORTED, __VA_ARGS__)

static const char CUBLAS_MARK[] = "][cublasLt][", CELL_ENDS[] = ",;\t|\" ";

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

static const naming cublas_types[] = {{"R_32F", GT_F32},      {"R_64F", GT_F64},
                                      {"R_16F", GT_F16},      {"R_16BF", GT_BF16},
                                      {"R_8F_E4M3", GT_E4M3}, {"R_8I", GT_I8},
                                      {"R_32I", GT_I32},      {"C_32F", GT_C32},
                                      {"C_64F", GT_C64},      {0}};
static const naming cublas_ops[] = {
    {"", GT_NO_TRANS}, {"OP_N", GT_NO_TRANS}, {"OP_T", GT_TRANS}, {"OP_C", GT_CONJ_TRANS}, {0}};
static const naming cublas_epilogues[] = {{"", GT_EPILOGUE_NONE},
                                          {"EPILOGUE_DEFAULT", GT_EPILOGUE_NONE},
                                          {"EPILOGUE_BIAS", GT_EPILOGUE_BIAS},
                                          {"EPILOGUE_RELU_BIAS", GT_EPILOGUE_BIAS_RELU},
                                          {"EPILOGUE_GELU_BIAS", GT_EPILOGUE_BIAS_GELU},
                                          {0}};
static const naming cublas_orders[] = {{"", 0}, {"ORDER_COL", 0}, {0}};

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

static gt_status read_matrix(const char *line, const char *key, int64_t *type, gt_matrix *m)
{
    char text[DESCRIPTOR_SIZE];
    int64_t order;
    value_of(line, key, "]", text);
    *m = (gt_matrix){.rows = number_of(text, " rows=", -1),
                     .columns = number_of(text, " cols=", -1),
                     .ld = number_of(text, " ld=", 0),
                     .count = number_of(text, " batchCount=", 1),
                     .stride = number_of(text, " stridedBatchOffset=", 0)};
    GT_TRY(word_of(text, " order=", cublas_orders, "order", &order));
    return word_of(text, "type=", cublas_types, "type", type);
}

static gt_status read_cublas(const char *line, gt_problem *p)
{
    char operation[DESCRIPTOR_SIZE], beta[DESCRIPTOR_SIZE];
    gt_matrix a, b, d;
    int64_t b_type;
    if (!*value_of(line, " beta=", " ", beta))
        return CANNOT("lines that are cut short");
    value_of(line, " computeDesc=[", "]", operation);
    GT_TRY(read_matrix(line, " Adesc=[", &p->dtype, &a));
    GT_TRY(read_matrix(line, " Bdesc=[", &b_type, &b));
    GT_TRY(read_matrix(line, " Ddesc=[", &p->out, &d));
    GT_TRY(word_of(operation, " transa=", cublas_ops, "operation", &p->transa));
    GT_TRY(word_of(operation, " transb=", cublas_ops, "operation", &p->transb));
    GT_TRY(word_of(operation, " epilogue=", cublas_epilogues, "epilogue", &p->epilogue));
    if (b_type != p->dtype)
        return CANNOT("A and B of different types");
    if (p->dtype == GT_F32 && strstr(operation, "FAST_TF32"))
        p->dtype = GT_TF32;
    p->m = d.rows, p->n = d.columns, p->k = p->transa ? a.rows : a.columns;
    p->lda = a.ld, p->ldb = b.ld, p->ldc = d.ld;
    p->batch = d.count, p->stride_a = a.stride, p->stride_b = b.stride, p->stride_c = d.stride;
    p->beta = strcspn(beta, "123456789") < strcspn(beta, "eE");
    return GT_OK;
}

/* ---- TunableOp: GemmTunableOp_Half_TN,tn_768_200_256[_B_12][_ld_256_256_768] ---- */

static const naming torch_types[] = {{"float", GT_F32},
                                     {"double", GT_F64},
                                     {"Half", GT_F16},
                                     {"BFloat16", GT_BF16},
                                     {"tf32", GT_TF32},
                                     {"c10::complex<float>", GT_C32},
                                     {"c10::complex<double>", GT_C64},
                                     {0}};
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

/* The start of the name that holds "TunableOp_", in any cell of the line; or NULL. */
static const char *find_operator(const char *line)
{
    const char *mark = *line == '#' ? NULL : strstr(line, "TunableOp_"), *start = mark;
    while (start && start > line && gt_name_length((char[]){'_', start[-1], '\0'}) == 2)
        start--;
    return start == mark ? NULL : start;
}

static gt_status read_tunable(const char *line, gt_problem *p)
{
    char word[DESCRIPTOR_SIZE];
    const char *mark = strstr(line, "TunableOp_");
    snprintf(word, sizeof word, "%.*s", (int)(mark - line), line);
    GT_TRY(look_up(torch_kinds, "operator", word, &p->epilogue));
    GT_TRY(look_up(torch_types, "type", value_of(line, "TunableOp_", "_", word), &p->dtype));
    const char *sizes = mark + strcspn(mark, CELL_ENDS);
    sizes += strspn(sizes, CELL_ENDS);
    const char *batch = strstr(sizes, "_B_"), *lds = strstr(sizes, "_ld_");
    if (strspn(sizes, "ntc") != 2 || (!batch && strstr(line, "BatchedTunableOp_")) ||
        !read_numbers(sizes + 2, (int64_t *[]){&p->m, &p->n, &p->k, NULL}) ||
        (batch && !read_numbers(batch + 2, (int64_t *[]){&p->batch, NULL})) ||
        (lds && !read_numbers(lds + 3, (int64_t *[]){&p->lda, &p->ldb, &p->ldc, NULL})))
        return CANNOT("lines that are cut short");
    p->transa = (int64_t)strcspn("ntc", (char[]){sizes[0], '\0'});
    p->transb = (int64_t)strcspn("ntc", (char[]){sizes[1], '\0'});
    return GT_OK;
}

static void count_skipped(gt_workload *workload)
{
    gt_skipped *slot = workload->skipped, *last = slot + GT_WORKLOAD_MAX_REASONS - 1;
    while (slot < last && slot->count &&
           strncmp(slot->reason, gt_last_message(), sizeof slot->reason - 1) != 0)
        slot++;
    snprintf(slot->reason, sizeof slot->reason, "%s",
             slot < last ? gt_last_message() : "other reasons");
    slot->count++;
}

static gt_status add_call(gt_workload *workload, const char *text,
                          gt_status (*read)(const char *, gt_problem *))
{
    gt_problem problem = gt_problem_blank();
    problem.layout = GT_COL_MAJOR;
    if (read(text, &problem) == GT_OK && gt_problem_normalize(&problem, &problem) == GT_OK)
        return gt_workload_add(workload, &problem, 1);
    count_skipped(workload);
    return GT_OK;
}

/* Processes that share a log may leave several messages on one line. */
static gt_status add_cublas_calls(gt_workload *workload, char *message)
{
    for (char *next; message; message = next) {
        if ((next = strstr(message + 1, CUBLAS_MARK)))
            *next = '\0';
        /* Higher log levels name each call again, under other headings. */
        if (strstr(message + 1, "[Trace]") && strstr(message + 1, "Matmul]"))
            GT_TRY(add_call(workload, message + 1, read_cublas));
    }
    return GT_OK;
}

gt_status gt_workload_add_logged(gt_workload *workload, char *line, bool *from_log)
{
    const char *tunable = find_operator(line);
    char *cublas = strstr(line, CUBLAS_MARK);
    *from_log = tunable || cublas;
    if (cublas)
        return add_cublas_calls(workload, cublas);
    return tunable ? add_call(workload, tunable, read_tunable) : GT_OK;
}
