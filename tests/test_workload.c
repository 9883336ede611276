/* Problems, and workloads as people save them. */
#include "tests/support.h"

#include "problem/workload.h"

/* The first problem of a CSV and its count, as text. */
static gt_status read_first(const char *csv, char text[GT_MESSAGE_SIZE])
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    gt_workload workload = {0};
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fmemopen((void *)csv, strlen(csv), "r");
    gt_status status = gt_workload_read(&workload, stream, "w.csv", &defaults);
    if (status == GT_OK && workload.count == 1)
        snprintf(text, GT_MESSAGE_SIZE, "%s, %d",
                 gt_problem_text(&workload.items[0].problem, problem),
                 (int)workload.items[0].count);
    fclose(stream);
    gt_workload_free(&workload);
    return status;
}

static void untidy_files_read_like_clean_ones(void **state)
{
    (void)state;
    static const char *const files[] = {
        "m,n,k,dtype,transb,count\n1,2,3,f16,t,5\n",
        "m,n,k,dtype,transb,count\n1.00E+00,0.2e1,3,f16,t,5\n",
        "\xEF\xBB\xBF\"M\";\"N\";\"K\";DType;TransB;Count\r\n;;;;;\r\n1;2,0;3;F16;T;5",
        "My model's shapes, 3\" "
        "wide\r\rm\tn\tk\tdtype\ttransb\tcount\tnote\r1\t2\t3\tf16\tt\t5\t\"a\rb\"\r",
        "# it's \"odd\nm , n , k , dtype , transb , count,\n 1 , 2 , 3.0 , f16 , t , "
        "2,\n\n1,2,3,f16,c,3\n",
        "m  n  k  dtype transa layout count\n2  1  3  f16   t      col    5\n",
        "m,n,k,dtype,transb\n1,2,3,f16,t\nk,n,m,dtype,transb,count,lda\n3,2,1,f16,t,4,\n",
    };
    for (int i = 0; i < GT_COUNT(files); i++) {
        char text[GT_MESSAGE_SIZE] = "";
        OK(read_first(files[i], text));
        assert_string_equal(text, "f16 1x2x3 nt, 5");
    }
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

static void problems_survive_csv(void **state)
{
    (void)state;
    uint64_t random = 0;
    for (int i = 0; i < 300; i++) {
        char header[GT_PROBLEM_TEXT_SIZE], row[GT_PROBLEM_TEXT_SIZE], csv[GT_MESSAGE_SIZE],
            read[GT_MESSAGE_SIZE] = "";
        gt_problem problem = random_problem(&random, i % GT_I32, 100);
        snprintf(csv, sizeof csv, "%s\n%s\n", gt_problem_csv_header(header),
                 gt_problem_csv_row(&problem, row));
        OK(read_first(csv, read));
        snprintf(csv, sizeof csv, "%s, 1", gt_problem_text(&problem, row));
        assert_string_equal(read, csv);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(untidy_files_read_like_clean_ones),
                                       cmocka_unit_test(bad_rows_are_named_by_line),
                                       cmocka_unit_test(problems_survive_csv)};
    return RUN_TESTS(tests);
}
