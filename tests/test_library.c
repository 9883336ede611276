/* The public API on a device: BLAS's rules, argument checks, profiles, threads and leaks. */
#include "tests/world.h"

#include "base/numbers.h"

#include <locale.h>
#include <malloc.h>
#include <unistd.h>

static gt_status run_once(const world *w, const gt_problem *problem, const gt_operands *operands)
{
    return w->device->info.cuda
               ? gt_gemm_cuda_ex(w->context, problem, operands, w->device->queue)
               : gt_gemm_opencl_ex(w->context, problem, operands, w->device->queue, 0, NULL, NULL);
}

static void check_plan(world *w, gt_problem problem, gt_scalar alpha, gt_scalar beta,
                       bool without_inputs)
{
    gt_plan *plan;
    OK(gt_plan_new(w->context, &problem, NULL, &plan));
    check_run(w, plan, alpha, beta, without_inputs);
    gt_plan_free(plan);
}

static void blas_rules_hold(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problem = shape(19, 23, 17);
    problem.beta = 1;
    check_plan(w, problem, TWO, ZERO, false); /* C is NaN */
    check_plan(w, problem, ZERO, TWO, true);
    check_plan(w, problem, ZERO, ZERO, true);
    check_plan(w, problem, ZERO, ONE, true);
    problem = shape(19, 23, 0);
    problem.beta = 1;
    problem.epilogue = GT_EPILOGUE_BIAS_RELU;
    check_plan(w, problem, TWO, TWO, true);
    check_plan(w, shape(0, 5, 5), ONE, ZERO, true);
    check_plan(w, shape(5, 0, 5), ONE, ZERO, true);
}

/* Column-major C = op(A) op(B) is row-major C' = op(B)' op(A)', on the same memory. */
static gt_problem as_column_major(const gt_problem *row)
{
    gt_problem column = *row;
    column.layout = GT_COL_MAJOR;
    column.m = row->n, column.n = row->m;
    column.transa = row->transb, column.transb = row->transa;
    column.lda = row->ldb, column.ldb = row->lda;
    column.stride_a = row->stride_b, column.stride_b = row->stride_a;
    return column;
}

static gt_operands exchanged(gt_operands operands, bool exchange)
{
    gt_buffer a = operands.a;
    operands.a = exchange ? operands.b : a;
    operands.b = exchange ? a : operands.b;
    return operands;
}

/* The one-call forms are told nothing of the alignment, which is as low as the dtype allows. */
static void check_one_call(world *w, uint64_t *random, const gt_problem *problem, bool column_major,
                           bool on_host)
{
    oracle o = oracle_new(random, problem, TWO, problem->beta ? TWO : ZERO);
    gt_problem given = column_major ? as_column_major(problem) : *problem;
    gt_operands operands = on_host ? oracle_operands(&o) : oracle_upload(&o, w->device, 0);
    gt_operands theirs = exchanged(operands, column_major);
    given.align = 16;
    OK(on_host ? gt_gemm_host_ex(w->context, &given, &theirs) : run_once(w, &given, &theirs));
    if (!(on_host ? oracle_agrees(&o, o.data[gt_problem_result(problem)])
                  : oracle_collect(&o, w->device, &operands)))
        FAIL("%s", gt_last_message());
    oracle_free(&o);
}

static void one_call_forms_take_any_problem(void **state)
{
    (void)state;
    world *w = open_world();
    for (int i = 0; i < gt_min(test_setting("GEMMTUNE_TEST_CASES", 2), GT_I32); i++) {
        int dtype = (GT_C32 + 3 * i) % GT_I32;
        gt_problem problem = random_problem(&w->random, dtype, 70);
        problem.align = gt_dtype_align(dtype);
        if (gt_check_dtype(&problem, &w->device->info) != GT_OK)
            continue;
        check_one_call(w, &w->random, &problem, dtype % 2, false);
        check_one_call(w, &w->random, &problem, dtype % 2 == 0, true);
        /* Again through copies, as on a GPU. */
        bool shares = w->device->info.shares_memory;
        w->device->info.shares_memory = false;
        check_one_call(w, &w->random, &problem, dtype % 2, true);
        w->device->info.shares_memory = shares;
    }
}

static void the_result_may_go_to_d(void **state)
{
    (void)state;
    world *w = open_world();
    bool shares = w->device->info.shares_memory;
    for (int i = 0; i < 12; i++) {
        gt_problem problem = GT_PROBLEM_INIT(i % 2 ? GT_BF16 : GT_F32, 19, i < 6 ? 24 : 21, 16);
        problem.batch = 1 + i % 3;
        problem.beta = i % 4 < 3;
        problem = with_random_d(&w->random, in_normal_form(problem));
        check_one_call(w, &w->random, &problem, i % 3 == 0, false);
        w->device->info.shares_memory = shares && i % 2;
        check_one_call(w, &w->random, &problem, i % 3 == 1, true);
        w->device->info.shares_memory = shares;
    }
    gt_problem problem = shape(19, 24, 16);
    problem.beta = 1;
    problem.ldd = GT_DEFAULT;
    problem = in_normal_form(problem);
    check_plan(w, problem, TWO, ZERO, false);
    check_plan(w, problem, ZERO, TWO, true);
    check_plan(w, problem, ZERO, ONE, true);
}

/* The run gets `given`, which is the oracle's buffers with C changed. */
static void check_with_c(world *w, const gt_problem *problem, gt_scalar beta, bool is_d)
{
    oracle o = oracle_new(&w->random, problem, ONE, beta);
    gt_operands operands = oracle_upload(&o, w->device, 0), given = operands;
    if (is_d)
        OK(w->device->backend->copy(w->device, operands.d, operands.c, o.sizes[GT_C]));
    given.c = is_d ? operands.d : (gt_buffer){NULL, 0};
    OK(run_once(w, problem, &given));
    if (!oracle_collect(&o, w->device, &operands))
        FAIL("%s", gt_last_message());
    oracle_free(&o);
}

static void c_may_be_missing_or_be_d(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problem = shape(19, 24, 16);
    problem.ldd = GT_DEFAULT;
    problem = in_normal_form(problem);
    check_with_c(w, &problem, ZERO, false);
    check_with_c(w, &problem, TWO, true);
}

static void a_result_at_an_inputs_address_is_refused(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problem = shape(8, 8, 8);
    oracle o = oracle_new(&w->random, &problem, ONE, ZERO);
    gt_operands on_device = oracle_upload(&o, w->device, 0), on_host = oracle_operands(&o);
    gt_operands given = on_device;
    given.c = given.b;
    REFUSED(run_once(w, &problem, &given), GT_INVALID_ARGUMENT, "C and B are at one address");
    problem.layout = GT_COL_MAJOR;
    on_host.c = on_host.a;
    REFUSED(gt_gemm_host_ex(w->context, &problem, &on_host), GT_INVALID_ARGUMENT, "C and A are");
    problem = shape(4, 4, 8);
    problem.ldd = 8;
    given = on_device;
    given.d = given.c;
    given.beta = ONE;
    REFUSED(run_once(w, &problem, &given), GT_INVALID_ARGUMENT, "D and C are");
    OK(run_once(w, &o.problem, &on_device));
    assert_true(oracle_collect(&o, w->device, &on_device));
    oracle_free(&o);

    /* As in LAPACK's LU: A22 -= A21 A12, all in one column-major array. */
    float lu[] = {9, 1, 2, 3, 10, 20, 4, 30, 40};
    OK(gt_gemm_host(w->context, GT_F32, GT_COL_MAJOR, GT_NO_TRANS, GT_NO_TRANS, 2, 2, 1, -1, lu + 1,
                    3, lu + 3, 3, 1, lu + 4, 3));
    assert_memory_equal(lu, ((float[]){9, 1, 2, 3, 7, 14, 4, 26, 32}), sizeof lu);
}

static void an_unused_leading_dimension_may_be_anything(void **state)
{
    (void)state;
    world *w = open_world();
    const int64_t values[] = {0, 1, -7, INT64_MAX, INT64_MIN};
    const float a[] = {1, 2}, b[] = {1, 2, 3, 4, 5, 6};
    for (int i = 0; i < GT_COUNT(values); i++) {
        float c[3] = {0};
        OK(gt_gemm_host(w->context, GT_F32, GT_ROW_MAJOR, GT_NO_TRANS, GT_NO_TRANS, 1, 3, 2, 1, a,
                        values[i], b, 3, 0, c, values[i]));
        assert_memory_equal(c, ((float[]){9, 12, 15}), sizeof c);
        OK(gt_gemm_host(w->context, GT_F32, GT_COL_MAJOR, GT_NO_TRANS, GT_NO_TRANS, 3, 1, 2, 2, b,
                        3, a, values[i], 0, c, values[i]));
        assert_memory_equal(c, ((float[]){18, 24, 30}), sizeof c);
    }
    gt_problem column = GT_PROBLEM_INIT(GT_F32, 2, 3, 1);
    column.lda = 0;
    REFUSED(gt_problem_normalize(&column, &column), GT_INVALID_ARGUMENT, "lda is 0");
}

static void bad_arguments_are_named(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problem = shape(8, 8, 8), bad = problem;
    gt_plan *plan;
    bad.ldb = 7;
    REFUSED(gt_plan_new(w->context, &bad, NULL, &plan), GT_INVALID_ARGUMENT,
            "ldb is 7; it must be at least 8");
    assert_null(plan);
    bad.ldb = bad.ldd = 8;
    bad = in_normal_form(bad);
    gt_problem_text(&bad, (char[GT_PROBLEM_TEXT_SIZE]){0});
    assert_non_null(strstr(gt_last_message(), "ldb is 7"));
    bad.size = 0;
    REFUSED(gt_plan_new(w->context, &bad, NULL, &plan), GT_INVALID_ARGUMENT, "_INIT");
    REFUSED(gt_plan_new(NULL, &problem, NULL, &plan), GT_INVALID_ARGUMENT, "context is NULL");
    REFUSED(gt_gemm_host(w->context, GT_F32, GT_COL_MAJOR, GT_NO_TRANS, GT_TRANS, 4, 3, 2, 1, &bad,
                         4, &bad, 2, 0, &bad, 4),
            GT_INVALID_ARGUMENT, "ldb is 2; it must be at least 3");
    struct {
        gt_problem problem;
        int64_t from_a_later_header;
    } grown = {problem, 1};
    grown.problem.size = sizeof grown;
    REFUSED(gt_plan_new(w->context, &grown.problem, NULL, &plan), GT_UNSUPPORTED, "newer");
    grown.from_a_later_header = 0;
    OK(gt_plan_new(w->context, &grown.problem, NULL, &plan));

    oracle o = oracle_new(&w->random, &problem, ONE, ZERO);
    gt_operands good = oracle_upload(&o, w->device, gt_plan_workspace_size(plan)), operands = good;
    operands.a.offset -= 4;
    REFUSED(run(w, plan, &operands), GT_INVALID_ARGUMENT, "A is not aligned to 16 bytes");
    operands = good;
    operands.beta = ONE;
    REFUSED(run(w, plan, &operands), GT_INVALID_ARGUMENT, "beta");
    operands = good;
    operands.c.offset += 16;
    if (!w->device->info.cuda) {
        REFUSED(run(w, plan, &operands), GT_INVALID_ARGUMENT,
                "C needs 256 bytes, and its buffer has 240");
        REFUSED(gt_plan_run_cuda(plan, &good, NULL), GT_INVALID_ARGUMENT,
                "the context is on opencl");
    }
    OK(run(w, plan, &good));
    assert_true(oracle_collect(&o, w->device, &good));
    oracle_free(&o);
    gt_plan_free(plan);
}

static const char SPLIT_ENTRY[] = "- {problem: {m: 40, n: 32, k: 256}, template: simt, params: "
                                  "{tile_m: 32, tile_n: 32, split_k: 4},\n"
                                  "   measured: {us: 1.5}}\n";

static void check_bad_workspaces(world *w, const gt_problem *problem, const gt_plan *plan)
{
    size_t needed = gt_plan_workspace_size(plan);
    oracle o = oracle_new(&w->random, problem, ONE, ZERO);
    gt_operands good = oracle_upload(&o, w->device, needed + 16), bad[] = {good, good, good};
    bad[0].workspace_size = needed - 1;
    bad[1].workspace.memory = NULL;
    bad[2].workspace.offset += 4;
    for (int i = 0; i < GT_COUNT(bad); i++)
        REFUSED(run(w, plan, &bad[i]), GT_INVALID_ARGUMENT, "the plan needs a workspace of");
    OK(run(w, plan, &good));
    assert_true(oracle_collect(&o, w->device, &good));
    oracle_free(&o);
}

static void plan_options_are_obeyed(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problem = shape(40, 32, 256), other = shape(7, 32, 256);
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_plan *tuned, *plan;
    options.worst_match = GT_MATCH_EXACT;
    REFUSED(gt_plan_new(w->context, &problem, &options, &plan), GT_NO_MATCH,
            "the best match is default");
    OK(gt_context_add_profiles(w->context, write_profile(w, "split.yaml", SPLIT_ENTRY)));
    OK(gt_plan_new(w->context, &problem, &options, &tuned));
    assert_string_equal(gt_plan_template(tuned), "simt");
    assert_non_null(strstr(gt_plan_reason(tuned), "split.yaml:4"));
    assert_int_equal(gt_plan_workspace_size(tuned), sizeof(float[4][40][32]));
    check_bad_workspaces(w, &problem, tuned);
    check_plan(w, problem, ONE, ZERO, false);
    check_one_call(w, &w->random, &problem, false, false);

    gt_problem with_d = problem;
    with_d.ldc = 48;
    with_d.ldd = GT_DEFAULT;
    OK(gt_plan_new(w->context, &with_d, &options, &plan));
    assert_non_null(strstr(gt_plan_reason(plan), "split.yaml:4"));
    gt_plan_free(plan);

    options = (gt_plan_options)GT_PLAN_OPTIONS_INIT;
    options.like = tuned;
    options.no_compile = 1;
    OK(gt_plan_new(w->context, &other, &options, &plan));
    assert_string_equal(gt_plan_params(plan), gt_plan_params(tuned));
    gt_plan_free(plan);

    options = (gt_plan_options)GT_PLAN_OPTIONS_INIT;
    options.max_workspace = 0;
    OK(gt_plan_new(w->context, &problem, &options, &plan));
    assert_int_equal(gt_plan_workspace_size(plan), 0);
    gt_plan_free(plan);
    gt_plan_free(tuned);

    w = open_world();
    setenv("GEMMTUNE_CACHE_DIR", "/proc/nowhere", 1);
    options.no_compile = 1;
    gt_status status = gt_plan_new(w->context, &problem, &options, &plan);
    unsetenv("GEMMTUNE_CACHE_DIR");
    REFUSED(status, GT_COMPILE_FAILED, "forbidden");
}

static const char *template_for(const world *w, gt_problem problem)
{
    gt_plan *plan;
    OK(gt_plan_new(w->context, &problem, NULL, &plan));
    const char *name = gt_plan_match(plan) == GT_MATCH_EXACT ? gt_plan_template(plan) : "untuned";
    gt_plan_free(plan);
    return name;
}

static void an_updated_profile_replaces_its_entries(void **state)
{
    (void)state;
    world *w = open_world();
    char folder[PATH_MAX];
    OK(gt_path(folder, "%s/updated", getenv("TEST_FOLDER")));
    OK(gt_context_add_profiles(
        w->context,
        write_profile(w, "updated/p.yaml",
                      "- {problem: {m: 9, n: 9, k: 9}, template: naive, params: {}}\n"
                      "- {problem: {m: 8, n: 8, k: 8}, template: naive, params: {}}\n")));
    assert_string_equal(template_for(w, shape(9, 9, 9)), "naive");
    write_profile(w, "updated/p.yaml",
                  "- {problem: {m: 9, n: 9, k: 9}, template: general, params: {}}\n");
    OK(gt_context_add_profiles(w->context, folder));
    assert_string_equal(template_for(w, shape(9, 9, 9)), "general");
    assert_string_equal(template_for(w, shape(8, 8, 8)), "untuned");
    REFUSED(gt_context_add_profiles(w->context, write_test_file("updated/p.yaml", "{{")),
            GT_BAD_FILE, "p.yaml");
    assert_string_equal(template_for(w, shape(9, 9, 9)), "general");
}

/* So many slices are summed by several lanes on a GPU, which the device passes for here. */
static void a_rows_bits_stay_over_a_wide_span_of_m(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem few = shape(16, 512, 256), many = shape(400, 512, 256);
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_plan *plans[2];
    char *results[2];
    w->device->info.cpu = w->context->catalog.device.cpu = false;
    OK(gt_context_add_profiles(
        w->context, write_profile(w, "lanes.yaml",
                                  "- {problem: {m: 16, n: 512, k: 256}, template: simt, params: "
                                  "{tile_m: 16, tile_n: 64, split_k: 22}}\n")));
    w->device->info.id.compute_units = 132;
    options.no_self_test = 1;
    OK(gt_plan_new(w->context, &few, &options, &plans[0]));
    assert_int_equal(gt_plan_match(plans[0]), GT_MATCH_EXACT);
    options.like = plans[0];
    OK(gt_plan_new(w->context, &many, &options, &plans[1]));
    oracle o = oracle_new(&w->random, &many, ONE, ZERO);
    oracle_make_real(&o, &w->random);
    for (int i = 0; i < 2; i++)
        results[i] = oracle_run(&o, plans[i]);
    assert_true(memcmp(results[0], results[1], sizeof(float[16][512])) == 0);
    for (int i = 0; i < 2; i++) {
        free(results[i]);
        gt_plan_free(plans[i]);
    }
    oracle_free(&o);
}

static void bad_profiles_never_stop_an_application(void **state)
{
    (void)state;
    world *w = open_world();
    REFUSED(gt_context_add_profiles(w->context, "/nowhere.yaml"), GT_BAD_FILE, "/nowhere.yaml");
    REFUSED(gt_context_add_profiles(w->context, write_test_file("path/newer.yaml", "format: 2\n")),
            GT_BAD_FILE, "format 2 is newer");
    REFUSED(gt_context_add_profiles(
                w->context,
                write_test_file("path/foreign.yaml",
                                "format: 1\ndevice: {backend: cuda, name: x, compute_units: 1}")),
            GT_NO_MATCH, "holds no profile for");
    write_test_file("path/damaged.yaml", "format: 1\nentries: {{{");
    write_profile(w, "path/forbidden.yaml",
                  "- {problem: {m: 9, n: 9, k: 9}, template: wpt, params: {tile_size: 100}}\n"
                  "- {problem: {m: 9, n: 9, k: 9}, template: wpt, params: {tile_size: 4, "
                  "work_per_thread: 16}}\n");
    char folder[PATH_MAX];
    OK(gt_path(folder, "%s/path", getenv("TEST_FOLDER")));
    setenv("GEMMTUNE_PROFILE_PATH", folder, 1);
    check_plan(w, shape(9, 9, 9), ONE, ZERO, false);
    const char *const warnings[] = {"damaged.yaml:2", "newer.yaml:1",
                                    "foreign.yaml is for another device",
                                    "forbidden.yaml:4: tile_size is 100; wpt allows 4, 8, 16 or 32",
                                    "forbidden.yaml:5: wpt needs work_per_thread <= tile_size"};
    for (int i = 0; i < GT_COUNT(warnings); i++)
        if (!strstr(w->warnings, warnings[i]))
            FAIL("no warning of %s in: %s", warnings[i], w->warnings);

    w = open_world();
    OK(gt_context_set_profile_sources(w->context, 0));
    check_plan(w, shape(9, 9, 9), ONE, ZERO, false);
    unsetenv("GEMMTUNE_PROFILE_PATH");
    assert_string_equal(w->warnings, "");
}

static void a_decimal_comma_changes_nothing(void **state)
{
    (void)state;
    char text[8];
    /* Turkish also has its own idea of a capital i. */
    if (!setlocale(LC_ALL, "tr_TR.UTF-8"))
        skip_because("the locale tr_TR.UTF-8 is not there");
    snprintf(text, sizeof text, "%.1f", 1.5);
    assert_string_equal(text, "1,5");
    world *w = open_world();
    gt_problem problem = shape(40, 32, 256);
    gt_plan *plan;
    OK(gt_context_add_profiles(w->context, write_profile(w, "split.yaml", SPLIT_ENTRY)));
    OK(gt_plan_new(w->context, &problem, NULL, &plan));
    assert_int_equal(gt_plan_match(plan), GT_MATCH_EXACT);
    gt_plan_free(plan);
    check_plan(w, problem, (gt_scalar){0.5, 0}, ZERO, false);
    setlocale(LC_ALL, "C");
}

enum { THREADS = 8, CALLS = 40 };

static void *call_repeatedly(void *user)
{
    static atomic_int seeds;
    uint64_t random = (uint64_t)++seeds;
    for (int i = 0; i < CALLS; i++) {
        gt_problem problem =
            i % 4 ? shape(30 + random_below(&random, 9), 33, 20) : shape(40, 32, 256);
        check_one_call(user, &random, &problem, false, i % 2);
    }
    return NULL;
}

static void threads_share_a_context(void **state)
{
    (void)state;
    world *w = open_world();
    pthread_t threads[THREADS];
    const char *profile = write_profile(w, "split.yaml", SPLIT_ENTRY);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, call_repeatedly, w), 0);
    /* This empties the cache of plans under the threads' feet. */
    for (int i = 0; i < CALLS; i++, usleep(10000))
        OK(gt_context_add_profiles(w->context, profile));
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
}

static void the_header_knows_its_version(void **state)
{
    (void)state;
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", GT_VERSION_MAJOR, GT_VERSION_MINOR, GT_VERSION_PATCH);
    assert_string_equal(text, gt_version());
}

static void plans_do_not_leak(void **state)
{
    (void)state;
    enum { PLANS = 1000, SLACK = 16 * PLANS };
    world *w = open_world();
    size_t before = 0;
    for (int i = -20; i < PLANS; i++) {
        gt_problem problem = shape(64 + (i & 7), 64, 64);
        gt_plan *plan;
        before = i == 0 ? mallinfo2().uordblks : before;
        OK(gt_plan_new(w->context, &problem, NULL, &plan));
        gt_plan_free(plan);
    }
    assert_true(mallinfo2().uordblks < before + SLACK);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blas_rules_hold),
        cmocka_unit_test(one_call_forms_take_any_problem),
        cmocka_unit_test(the_result_may_go_to_d),
        cmocka_unit_test(c_may_be_missing_or_be_d),
        cmocka_unit_test(a_result_at_an_inputs_address_is_refused),
        cmocka_unit_test(an_unused_leading_dimension_may_be_anything),
        cmocka_unit_test(bad_arguments_are_named),
        cmocka_unit_test(plan_options_are_obeyed),
        cmocka_unit_test(an_updated_profile_replaces_its_entries),
        cmocka_unit_test(a_rows_bits_stay_over_a_wide_span_of_m),
        cmocka_unit_test(bad_profiles_never_stop_an_application),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(threads_share_a_context),
        cmocka_unit_test(the_header_knows_its_version),
        cmocka_unit_test(plans_do_not_leak),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
