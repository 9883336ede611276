/* Problems, and workloads as people save them. */
#include "tests/support.h"

#include "base/csv.h"
#include "base/text.h"
#include "problem/workload.h"

#include <sys/resource.h>

/* The first problem of a CSV and its count, as text. */
static gt_status read_first(const char *csv, char text[GT_MESSAGE_SIZE])
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    gt_workload workload = {0};
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fmemopen((void *)csv, strlen(csv), "r");
    gt_status status = gt_workload_read(&workload, stream, "w.csv", &defaults, 1);
    if (status == GT_OK && workload.count == 1)
        snprintf(text, GT_MESSAGE_SIZE, "%s, %d",
                 gt_problem_text(&workload.items[0].problem, problem),
                 (int)workload.items[0].count);
    fclose(stream);
    gt_workload_free(&workload);
    return status;
}

static void a_vendors_zero_asks_for_dense_rows_however_it_is_spelt(void **state)
{
    (void)state;
    static const char *const zeros[] = {"0", "0.0", "0.00E+00", "00"};
    for (int i = 0; i < GT_COUNT(zeros); i++) {
        char csv[256], text[GT_MESSAGE_SIZE] = "";
        snprintf(csv, sizeof csv,
                 "transA,transB,M,N,K,a_type,rocblas-Gflops,lda\n"
                 "N,N,4,5,6,f16_r,1,%s\n",
                 zeros[i]);
        OK(read_first(csv, text));
        assert_string_equal(text, "f16 5x4x6 nn, 1");
    }
}

static void untidy_files_read_like_clean_ones(void **state)
{
    (void)state;
    static const char *const files[] = {
        "m,n,k,dtype,transb,count\n1,2,3,f16,t,5\n",
        "m,n,k,dtype,transb,count\n1.00E+00,0.2e1,3,f16,t,5\n",
        "\xEF\xBB\xBF\"M\";\"N\";\"K\";DType;TransB;Count\r\n;;;;;\r\n1;2,0;3;F16;T;5",
        "Mine, 3\" wide\r\rm\tn\tk\tdtype\ttransb\tcount\tnote\r1\t2\t3\tf16\tt\t5\t\"a\rb\"\r",
        "# it's \"odd\nm , n , k , dtype,transb,count,\n 1 , 2 , 3.0 , f16,t,2,\n\n1,2,3,f16,c,3\n",
        "m  n  k  dtype transa layout count\n2  1  3  f16   t      col    5\n",
        "m,n,k,dtype,transb\n1,2,3,f16,t\nk,n,m,dtype,transb,count,lda\n3,2,1,f16,t,4,\n",
        "m,n,k,dtype,transb\n1,2,3,f16,t\n\xEF\xBB\xBFm;n;k;dtype;transb;count\n1;2;3;f16;t;4\n",
        "From TunableOp_results\nShapes as M N K\nm,n,k,dtype,transb,count\n1,2,3,f16,t,5\n",
        "./bench -m 64 --n 64 -k 64\nResults\nm,n,k,dtype,transb,count\n1,2,3,f16,t,5\n",
        "# m,n,k,dtype,transb,count\n1,2,3,f16,t,5\n",
        "#,m,n,k,DType,Trans B,batch_count,count\n7,1\u00A0,\u00A02,3,torch.float16,TRUE,1,5\n",
        "m,n,k,dtype,Trans B,transb,batch,batch_count,count\n1,2,3,f16,why,t,1,64,5\n",
        "m,n,k,dtype,trans_a,layout,count\n2,1,3,FP16,yes,column-major,5\n",
        "m,n,k,dtype,trans_a,layout,count\n2,1,3,FP16,Y,column-major,5\n",
        "```\n|m|n|k|dtype|transb|count|\n|--:|---|---|:--|:--|---|\n|1|2|3|f16|t|5|\n```\n",
        "op,m,n,k,dtype,transb,count\nsum,1,2,3,f16,t,2\nsum,1,2,3,f16,t,3\nTotal:,2,4,6,,,5\n",
        "note,m,n,k,dtype,transb,count\na;\"b,1,2,3,f16,t,5\n",
        "m,n,k,dtype,transb,count,note\n1,2,3,f16,t,5,\u00A0\"a\"\"\nb\"\n",
        "m n k dtype transb count note\n1 2 3 f16 t 5 \"a\nb\"\n",
        "dtype,\"time\n(us)\",m,n,k,transb,count,batch\nf16,7,1,2,3,t,5,\n",
        "m;n;k;\"time\r\nin\r\nus\";dtype;\"Trans\nB\";count\r\n1;2;3;7;f16;t;5\r\n",
        "dtype,\"time\n(us)\" avg,m,n,k,transb,count,batch\nf16,7,1,2,3,t,5\n",
        "m,n,k,\"time\n(us)\" avg,dtype,transb,count\n1,2,3,7,f16,t,5\n",
        "\"Mine\n\"dtype\",\"m\",\"n\",\"k\",transb,count\nf16,1,2,3,t,5\n",
        "\"Mine\n3\" wide\ndtype,m,\"a\nb\",n,k,transb,count\nf16,1,7,2,3,t,5\n",
        "m,n,k,dtype,transb,count,\"note\n1,2,3,f16,t,5\n",
        "m,n,k,dtype,transb,count,\"note\n1,2,3,f16,t,2,\"a\"\n1,2,3,f16,t,3,\"\"\n",
        "m,n,k,dtype,transb,count,\"note\n\n1,2,3,f16,t,2,5\"\n1,2,3,f16,t,3,\" b\"\n",
        "op,m,n,k,dtype,transb,count,\"note\n\"qkv\",1,2,3,f16,t,5\n",
        "m,n,k,\"time\n(us)\"*,dtype,transb,count\n1,2,3,7,f16,t,5\n",
        "m,n,k,dtype,transb,count\n1,2,3,f16,t,5\nGrand total,,,,,5\n",
    };
    for (int i = 0; i < GT_COUNT(files); i++) {
        char text[GT_MESSAGE_SIZE] = "";
        OK(read_first(files[i], text));
        assert_string_equal(text, "f16 1x2x3 nt, 5");
    }
}

static void d_type_beside_a_type_is_the_results_however_they_are_spelt(void **state)
{
    (void)state;
    static const char *const headings[] = {"a_type,d_type", "A Type,D Type", "a-type,d-type",
                                           "AType,D_Type"};
    char csv[256], text[GT_MESSAGE_SIZE] = "", expected[GT_MESSAGE_SIZE] = "";
    OK(read_first("m,n,k,dtype,out\n1,2,3,f16,f32\n", expected));
    for (int i = 0; i < GT_COUNT(headings); i++) {
        snprintf(csv, sizeof csv, "m,n,k,%s\n1,2,3,f16,f32\n", headings[i]);
        OK(read_first(csv, text));
        assert_string_equal(text, expected);
    }
    OK(read_first("m,n,k,A Type,DType\n1,2,3,f16,f32\n", text));
    assert_string_equal(text, "f32 1x2x3 nn, 1");
}

static void bad_rows_are_named_by_line(void **state)
{
    (void)state;
    char text[GT_MESSAGE_SIZE];
    REFUSED(read_first("m,n\n1,2\n", text), GT_BAD_FILE, "has the columns m,n,k");
    REFUSED(read_first("m,n,k\n\n1,024,2,3\n", text), GT_BAD_FILE, "w.csv:3: the row has 4 cells");
    REFUSED(read_first("m;n;k\n1.000;2;3\n", text), GT_BAD_FILE, "w.csv:2: m is '1.000'");
    REFUSED(read_first("m,n,k\n1.05E+06,2,3\n", text), GT_BAD_FILE, "w.csv:2: m is '1.05E+06'");
    REFUSED(read_first("m,n,k\n1,,3\n", text), GT_BAD_FILE, "w.csv:2: n is empty");
    REFUSED(read_first("m,n,k,M\n1,2,3,4\n", text), GT_BAD_FILE, "two columns called m");
    REFUSED(read_first("m,n,k\n1,2,\"3\n", text), GT_BAD_FILE, "w.csv:2: a quote is never closed");
    REFUSED(read_first("m,n,k,batch,stride_c\n2,2,3,2,3\n", text), GT_BAD_FILE, "results overlap");
    REFUSED(read_first("m,n,k,dtype,out\n2,2,3,f64,f32\n", text), GT_BAD_FILE, "out must be f64");
    REFUSED(read_first("m,n,k\n99999999999,99999999999,1\n", text), GT_BAD_FILE, "limit of 2^48");
}

static void thousands_are_read_where_they_are_certain(void **state)
{
    (void)state;
    static const char *const files[] = {
        "m,n,k\n\"2,048\",\"1,000,000\",\"25,000\"\n", "m;n;k\n2.048;1.000.000;25.000\n",
        "m;n;k\n2\u00A0048;1'000'000;25 000\n", "m,n,k\n2048.000,1_000_000,25000\n"};
    char text[GT_MESSAGE_SIZE];
    for (int i = 0; i < GT_COUNT(files); i++) {
        OK(read_first(files[i], text));
        assert_string_equal(text, "f32 2048x1000000x25000 nn, 1");
    }
    REFUSED(read_first("m;n;k\n2,048;1.000;3\n", text), GT_BAD_FILE, "could be 1 or 1000");
    REFUSED(read_first("m;n;k\n20,48;1;3\n", text), GT_BAD_FILE, "m is '20,48'");
    REFUSED(read_first("m;n;k\n0.125;1;3\n", text), GT_BAD_FILE, "m is '0.125'");
}

#define CALL_START "[0][cublasLt][1][Trace][cublasLtMatmul] Adesc=[type=R_32F rows=2 cols=3 ld=2] "
#define CALL                                                                                       \
    CALL_START "Bdesc=[type=R_32F rows=3 cols=1 ld=3] Ddesc=[type=R_32F rows=2 cols=1 ld=2] "      \
               "computeDesc=[computeType=COMPUTE_32F] beta=0 "

static void no_logged_call_is_lost(void **state)
{
    (void)state;
    static const char log[] = CALL CALL "\n" CALL_START CALL "\n"
                                        "0,,GemmTunableOp_float_NN,,nn_2_1_3\n"
                                        "GemmTunableOp_float_NN | nn_2_1_3\n"
                                        "GemmStridedBatchedTunableOp_float_NN,nn_2_1_3\n"
                                        "ScaledGemmTunableOp_float_NN,nn_2_1_3\n";
    gt_workload workload = {0};
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fmemopen((void *)log, strlen(log), "r");
    OK(gt_workload_read(&workload, stream, "log", &defaults, 1));
    fclose(stream);
    REQUIRE(workload.count == 1 && workload.items[0].count == 5);
    REQUIRE(workload.notes.skipped[0].count == 2 &&
            strstr(workload.notes.skipped[0].reason, "cut short"));
    REQUIRE(workload.notes.skipped[1].count == 1 &&
            strstr(workload.notes.skipped[1].reason, "ScaledGemm"));
    gt_workload_free(&workload);
}

/* 2x3 times 3x5, with the orders and leading dimensions of A, B and D. */
static const char *read_ordered(const char *a, const char *b, const char *d, const char *settings,
                                char text[GT_PROBLEM_TEXT_SIZE])
{
    char log[GT_MESSAGE_SIZE];
    gt_workload workload = {0};
    gt_problem defaults = gt_problem_blank();
    snprintf(log, sizeof log,
             CALL "\n[0][cublasLt][1][Trace][cublasLtMatmul] Adesc=[type=R_32F rows=2 cols=3 %s] "
                  "Bdesc=[type=R_32F rows=3 cols=5 %s] Ddesc=[type=R_32F rows=2 cols=5 %s] "
                  "computeDesc=[computeType=COMPUTE_32F%s] beta=0\n",
             a, b, d, settings);
    FILE *stream = fmemopen(log, strlen(log), "r");
    OK(gt_workload_read(&workload, stream, "log", &defaults, 1));
    fclose(stream);
    if (workload.count == 2)
        gt_problem_text(&workload.items[1].problem, text);
    else
        snprintf(text, GT_PROBLEM_TEXT_SIZE, "%.80s", workload.notes.skipped[0].reason);
    gt_workload_free(&workload);
    return text;
}

static void logged_matrices_may_lie_in_row_order(void **state)
{
    (void)state;
    char text[GT_PROBLEM_TEXT_SIZE];
    const char *a = "ld=3 order=ORDER_ROW", *wide = "ld=5 order=ORDER_ROW";
    assert_string_equal(read_ordered(a, wide, wide, "", text), "f32 2x5x3 nn");
    assert_string_equal(read_ordered("ld=2", wide, wide, "", text), "f32 2x5x3 tn");
    assert_string_equal(read_ordered(a, "ld=3", "ld=2", "", text), "f32 5x2x3 nt");
    REQUIRE(strstr(read_ordered(a, wide, wide, " epilogue=EPILOGUE_BIAS", text), "in row order"));
    REQUIRE(strstr(read_ordered(a, wide, "ld=32 order=ORDER_COL32", "", text), "ORDER_COL32"));
}

/* A file that is never in memory: a first line, and then a format with each number in turn. */
typedef struct generator {
    const char *format;
    long made, lines;
    char line[GT_MESSAGE_SIZE];
} generator;

static ssize_t generate(void *cookie, char *buffer, size_t size)
{
    generator *g = cookie;
    size_t length = strlen(g->line);
    REQUIRE(length <= size);
    memcpy(buffer, g->line, length);
    snprintf(g->line, sizeof g->line, g->made < g->lines ? g->format : "", g->made);
    g->made++;
    return (ssize_t)length;
}

static gt_status read_generated(generator *g, int64_t *first_count)
{
    gt_workload workload = {0};
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fopencookie(g, "r", (cookie_io_functions_t){.read = generate});
    gt_status status = gt_workload_read(&workload, stream, "w.csv", &defaults, 1);
    *first_count = workload.count ? workload.items[0].count : 0;
    fclose(stream);
    gt_workload_free(&workload);
    return status;
}

static long peak_kib(void)
{
    struct rusage usage;
    REQUIRE(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

/* It runs first, so that the peak is its own. The log is 20 MB. */
static void a_log_streams_in_constant_memory(void **state)
{
    (void)state;
    enum { CALLS = 100000, SLACK_KIB = 2048 };
    int64_t count;
    OK(read_generated(&(generator){CALL "%ld\n", 0, 1000, "\n"}, &count));
    long before = peak_kib();
    OK(read_generated(&(generator){CALL "%ld\n", 0, CALLS, "\n"}, &count));
    assert_int_equal(count, CALLS);
    assert_in_range(peak_kib(), before, before + SLACK_KIB);
}

static void endless_input_is_refused_at_its_limit(void **state)
{
    (void)state;
    static const struct {
        const char *first, *format, *message;
        long most;
    } inputs[] = {
        {"m,n,k\n", "%ld,1,1\n", "limit of 100000 different", GT_WORKLOAD_MAX_PROBLEMS},
        {"m,n,k\n", "%ld", "w.csv:2: a row is longer than the limit", GT_CSV_MAX_RECORD},
        {"m,n,k\n\"", "%ld\n", "w.csv:2: a row is longer than the limit", GT_CSV_MAX_RECORD},
        {"title\n", "%ld\n", "limit of 10000 lines", GT_CSV_MAX_TITLE_LINES},
    };
    int64_t count;
    for (int i = 0; i < GT_COUNT(inputs); i++) {
        generator g = {inputs[i].format, 0, 2 * inputs[i].most, ""};
        gt_append(g.line, sizeof g.line, "%s", inputs[i].first);
        REFUSED(read_generated(&g, &count), GT_BAD_FILE, inputs[i].message);
        assert_in_range(g.made, 1, inputs[i].most + 2);
    }
    REFUSED(read_generated(&(generator){"%ld,", 0, GT_CSV_MAX_CELLS, "m,n,k\n"}, &count),
            GT_BAD_FILE, "w.csv:2: more than the limit of 1024 columns");
}

static void problems_survive_csv(void **state)
{
    (void)state;
    uint64_t random = 0;
    for (int i = 0; i < 300; i++) {
        char row[GT_PROBLEM_TEXT_SIZE], csv[GT_MESSAGE_SIZE] = "", read[GT_MESSAGE_SIZE] = "";
        gt_problem problem = random_problem(&random, i % GT_I32, 100);
        for (int line = 0; line < 2; line++)
            for (int at = 0; at < GT_FIELD_COUNT; at++)
                gt_append(csv, sizeof csv, "%s%c",
                          line ? gt_field_format(&gt_fields[at], &problem, row)
                               : gt_fields[at].name,
                          at + 1 < GT_FIELD_COUNT ? ',' : '\n');
        OK(read_first(csv, read));
        snprintf(csv, sizeof csv, "%s, 1", gt_problem_text(&problem, row));
        assert_string_equal(read, csv);
    }
}

/* They are no field, so a profile could not tell the two apart either. */
static void scales_strides_make_no_new_problem(void **state)
{
    (void)state;
    gt_workload workload = {0};
    gt_problem problem = GT_PROBLEM_INIT(GT_E4M3, 256, 256, 256);
    problem.scaling = GT_SCALING_BLOCK;
    problem = in_normal_form(problem);
    OK(gt_workload_add(&workload, &problem, 1));
    problem.scale_a_strides[0] += 2;
    OK(gt_workload_add(&workload, &problem, 1));
    assert_int_equal(workload.count, 1);
    gt_workload_free(&workload);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_streams_in_constant_memory),
        cmocka_unit_test(untidy_files_read_like_clean_ones),
        cmocka_unit_test(a_vendors_zero_asks_for_dense_rows_however_it_is_spelt),
        cmocka_unit_test(d_type_beside_a_type_is_the_results_however_they_are_spelt),
        cmocka_unit_test(thousands_are_read_where_they_are_certain),
        cmocka_unit_test(no_logged_call_is_lost),
        cmocka_unit_test(logged_matrices_may_lie_in_row_order),
        cmocka_unit_test(endless_input_is_refused_at_its_limit),
        cmocka_unit_test(bad_rows_are_named_by_line),
        cmocka_unit_test(scales_strides_make_no_new_problem),
        cmocka_unit_test(problems_survive_csv)};
    return RUN_TESTS(tests);
}
