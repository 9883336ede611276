/* A kernel's self-test on first use, with built-in kernels that are spoilt on their way to the
 * compiler, as a driver's bug would spoil them. */
#include "tests/world.h"

#include "check/check.h"
#include "check/deal.h"
#include "check/exact.h"
#include "check/form.h"

static const char ENTRIES[] = "- {problem: {m: 16, n: 16, k: 16}, template: naive, params: {}}\n";

static void replace(char *source, const char *from, const char *to)
{
    char *at = strstr(source, from);
    REQUIRE(at && strlen(to) == strlen(from));
    while (*to)
        *at++ = *to++;
}

/* It is right on the tuned problem, and on any other but a batch. */
static void spoil_naive(char *source)
{
    if (strstr(source, "naive.cl"))
        replace(source, "(item)*stride_b", "     0*stride_b");
}

static void spoil_naive_on_wide_grids(char *source)
{
    if (strstr(source, "naive.cl"))
        replace(source, "row >= m || column >= n)\n        ", "row>=m || column>=n || item>4000)");
}

static void spoil_copy(char *source)
{
    if (strstr(source, "copy_to_d.cl"))
        replace(source, "MOVE(8)", "MOVE(4)");
}

static world *open_with(const char *cache, void (*spoil)(char *source))
{
    use_cache(cache);
    world *w = open_world();
    w->on_compile = spoil;
    OK(gt_context_add_profiles(w->context, write_profile(w, "one.yaml", ENTRIES)));
    return w;
}

/* Plans and runs the problem that was tuned. */
static void expect_naive(world *w, const gt_plan_options *options, bool is_naive)
{
    gt_problem problem = shape(16, 16, 16);
    gt_plan *plan;
    OK(gt_plan_new(w->context, &problem, options, &plan));
    assert_int_equal(strcmp(gt_plan_template(plan), "naive") == 0, is_naive);
    check_run(w, plan, ONE, ZERO, false);
    gt_plan_free(plan);
}

static void a_wrong_kernel_is_passed_over(void **state)
{
    (void)state;
    /* The second time, the binary comes from the cache. */
    for (int i = 0; i < 2; i++) {
        world *w = open_with("wrong", spoil_naive);
        expect_naive(w, NULL, false);
        assert_non_null(strstr(w->warnings, "naive failed its self-test, and is not used: at f32"));
        int launches = w->launches;
        expect_naive(w, NULL, false);
        assert_in_range(w->launches - launches, 1, 3);
        assert_int_equal(w->compiles > 0, i == 0);
    }
}

static void the_self_test_can_be_turned_off(void **state)
{
    (void)state;
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    options.no_self_test = 1;
    world *w = open_with("wrong", spoil_naive);
    expect_naive(w, &options, true);
    setenv("GEMMTUNE_SELF_TEST", "0", 1);
    expect_naive(w, NULL, true);
    unsetenv("GEMMTUNE_SELF_TEST");
    assert_string_equal(w->warnings, "");
    expect_naive(w, NULL, false);
}

static void an_untested_plan_vouches_for_no_wide_grid(void **state)
{
    (void)state;
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_problem problem = shape(16, 16, 16);
    world *w = open_with("wide", spoil_naive_on_wide_grids);
    if (!gt_compiles_at_launch(&w->context->device.info))
        skip_because("the driver has no code of its own for wide grids");
    gt_choice naive = {.config = {gt_templates_find(&w->context->catalog.templates, "naive")}};
    problem.batch = 4096;
    for (int tested = 0; tested < 2; tested++) {
        gt_plan *plan;
        options.no_self_test = !tested;
        assert_int_equal(gt_plan_from_choice(w->context, &problem, &naive, &options, &plan),
                         tested ? GT_UNSUPPORTED : GT_OK);
        gt_plan_free(plan);
    }
}

static void a_wrong_copy_to_d_is_refused(void **state)
{
    (void)state;
    world *w = open_with("wrong", spoil_copy);
    gt_problem problem = shape(16, 16, 16);
    gt_plan *plan;
    problem.ldd = GT_DEFAULT;
    problem.beta = 1;
    REFUSED(gt_plan_new(w->context, &problem, NULL, &plan), GT_UNSUPPORTED,
            "copy_to_d failed its self-test");
}

static int launches_of_first_plan(world *w)
{
    expect_naive(w, NULL, true);
    return w->launches - 1;
}

/* Each of the plan's two kernels is launched once where that is what finishes its compile. */
static void assert_untested(world *w)
{
    assert_int_equal(launches_of_first_plan(w), gt_compiles_at_launch(&w->device->info) ? 2 : 0);
}

static void a_pass_is_remembered_for_one_driver(void **state)
{
    (void)state;
    assert_true(launches_of_first_plan(open_with("right", NULL)) > 20);
    assert_untested(open_with("right", NULL));
    world *w = open_with("right", NULL);
    strcpy(w->device->info.driver, "a later one");
    assert_true(launches_of_first_plan(w) > 20);
}

static void the_tools_checks_are_remembered(void **state)
{
    (void)state;
    world *w = open_with("verified", NULL);
    gt_problem problem = shape(16, 16, 16);
    scanner scanner = {0};
    fixture f;
    verdict first = {0}, again = {0}, afresh = {0};
    gt_plan *plan;
    w->context->tests_kernels = false;
    OK(gt_plan_new(w->context, &problem, NULL, &plan));
    OK(scanner_init(&scanner, w->device));
    OK(fixture_init(&f, &scanner, &problem, true));
    OK(check_plan(&f, plan, &first));
    OK(check_plan(&f, plan, &again));
    OK(check_plan_afresh(&f, plan, &afresh));
    assert_string_equal(afresh.fault, "");
    assert_true(again.checks < 10 && first.checks > 40 && afresh.checks == first.checks);
    fixture_free(&f);
    scanner_free(&scanner);
    gt_plan_free(plan);
    assert_untested(open_with("verified", NULL));
}

static gt_status refuse_scratch(gt_device *device, size_t size, void *queue, void **memory)
{
    (void)device, (void)size, (void)queue, (void)memory;
    return GT_NO_MEMORY;
}

static void a_self_test_that_lacked_memory_is_not_remembered(void **state)
{
    (void)state;
    int every_launch = launches_of_first_plan(open_with("roomy", NULL));
    world *w = open_with("cramped", NULL);
    const gt_backend *usual = w->device->backend;
    gt_backend cramped = *usual;
    gt_problem problem = shape(16, 16, 16);
    scanner scanner = {0};
    fixture f;
    gt_plan *plan;
    w->context->tests_kernels = false;
    OK(gt_plan_new(w->context, &problem, NULL, &plan));
    OK(scanner_init(&scanner, w->device));
    OK(fixture_init(&f, &scanner, &problem, true));
    cramped.allocate_scratch = refuse_scratch;
    w->device->info.has_scratch = true;
    w->device->backend = &cramped;
    gt_status status = check_plan(&f, plan, &(verdict){0});
    w->device->backend = usual;
    OK(status);
    assert_non_null(strstr(w->warnings, "runs without its self-test"));
    fixture_free(&f);
    scanner_free(&scanner);
    gt_plan_free(plan);
    assert_int_equal(launches_of_first_plan(open_with("cramped", NULL)), every_launch);
}

/* Sizes that a kernel is compiled for stay, and all others go where they are asked to. */
static void a_walk_keeps_to_its_kernels(void **state)
{
    (void)state;
    static gt_templates templates;
    static gt_walk walk;
    gt_device_info device;
    gt_config config;
    gt_inputs inputs;
    char folder[PATH_MAX];
    gt_problem problem = shape(5000, 4008, 3000);
    write_test_file("picky/picky.cl", "FIXED_M EVEN_N TRANSA");
    write_test_file("picky/picky.yaml", "format: 1\nname: picky\nsource: picky.cl\n"
                                        "derived: {fixed_m: m, even_n: n % 8 == 0}\n"
                                        "constraints: k >= 1000\n"
                                        "launches: [{kernel: gemm, threads: 1, groups: 1}]\n");
    OK(gt_path(folder, "%s/picky", getenv("TEST_FOLDER")));
    OK(gt_gemm_templates(&templates, folder));
    OK(gt_device_from_arch("sm_80", &device));
    gt_gemm_inputs(&problem, &device, &inputs);
    REQUIRE(gt_config_from_preset(gt_templates_find(&templates, "picky"), NULL, &inputs, &config));
    REQUIRE(gt_walk_start(&walk, &config, &problem, &device, true));
    gt_walk_transpose(&walk, &walk.form.fields.transa, 1);
    gt_walk_transpose(&walk, &walk.form.fields.transb, 1);
    gt_walk_resize(&walk, 3, 5, 7, 2);
    problem = gt_walk_problem(&walk);
    const int64_t got[] = {problem.m,     problem.n,      problem.k,
                           problem.batch, problem.transa, problem.transb};
    assert_memory_equal(got, ((int64_t[]){5000, 8, 1031, 2, GT_NO_TRANS, GT_TRANS}), sizeof got);
    gt_templates_free(&templates);
}

static gt_problem variant_of(gt_problem p)
{
    gt_catalog *catalog = &open_world()->context->catalog;
    gt_choices choices;
    p = in_normal_form(p);
    OK(gt_select(catalog, &p, SIZE_MAX, &choices));
    variant_cases cases = variants_to_check(&p, &choices.all[0].config, &catalog->device);
    return cases.problems[cases.count - 1];
}

static void a_variant_has_another_output_type_and_group(void **state)
{
    (void)state;
    gt_problem p = GT_PROBLEM_INIT(GT_I8, 64, 64, 64), packed = GT_PROBLEM_INIT(GT_F16, 8, 64, 256);
    p.scaling = GT_SCALING_ROW, p.out = GT_F32;
    assert_int_equal(variant_of(p).out, GT_BF16);
    packed.weights = GT_WEIGHTS_INT4;
    assert_int_equal(variant_of(packed).group_size, GT_LEAST_GROUP);
}

static void a_shared_c_is_dealt_alike_in_every_item(void **state)
{
    (void)state;
    for (int shared = 0; shared < 2; shared++) {
        gt_problem p = GT_PROBLEM_INIT(GT_F32, 40, 40, 4);
        gt_reference r;
        int differences = 0;
        p.batch = 3, p.beta = 1, p.ldd = GT_DEFAULT, p.stride_c = shared ? 0 : GT_DEFAULT;
        p = in_normal_form(p);
        OK(gt_reference_init(&r, &p, GT_INTEGER_INPUTS, GT_REFERENCE_MAX_KINDS));
        gt_deal c = gt_deal_of(&r, GT_C);
        for (int i = 0; i < p.m; i++)
            differences +=
                c.rows(&r, 0, i) != c.rows(&r, 2, i) || c.columns(&r, 0, i) != c.columns(&r, 2, i);
        assert_int_equal(differences == 0, shared);
        gt_reference_free(&r);
    }
}

typedef struct scribbler {
    const world *world;
    const gt_plan *plan;
    gt_operand operand;
    int64_t at; /* or -1 for nowhere */
} scribbler;

static gt_status run_and_scribble(void *self, const gt_operands *operands)
{
    const scribbler *s = self;
    gt_device *device = s->world->device;
    gt_buffer byte = gt_operand_buffer(operands, s->operand, false);
    byte.offset += (size_t)s->at;
    GT_TRY(run(s->world, s->plan, operands));
    return s->at < 0 ? GT_OK : device->backend->fill(device, byte, 1, 0x5A);
}

static void a_stray_byte_is_found_anywhere_in_a_large_operand(void **state)
{
    (void)state;
    world *w = open_world();
    gt_exact_run exact = {in_normal_form(shape(80, 2000, 100)), .alpha = ONE};
    gt_plan *plan;
    OK(gt_plan_new(w->context, &exact.problem, NULL, &plan));
    for (gt_operand operand = GT_B; operand <= GT_C; operand++) {
        int64_t bytes = gt_matrix_bytes(gt_problem_matrix(&exact.problem, operand));
        const char *fault = operand == GT_B ? "it wrote in or around B" : "of item 0 is";
        for (int i = 0; i <= 16; i++) {
            scribbler s = {w, plan, operand, bytes * i / 16 - 1};
            verdict v = {0};
            OK(gt_exact_check_with(w->device, run_and_scribble, &s, gt_plan_workspace_size(plan),
                                   &exact, &v));
            assert_true(i ? strstr(v.fault, fault) != NULL : is_right(&v));
        }
    }
    gt_plan_free(plan);
}

/* The host looks through a window. These have rows wider than it, rows out of order, none,
 * and rows of bytes that start it at an odd address. */
static void a_stray_byte_is_found_between_rows_of_any_layout(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem problems[] = {shape(3, 150001, 2), shape(900, 101, 3), shape(900, 301, 0),
                             GT_PROBLEM_INIT(GT_I8, 3, 8, 70001)};
    problems[3].ldb = 17, problems[3].ldc = 9, problems[3].align = 1;
    problems[0].ldc = 150003;
    problems[1].batch = 3, problems[1].ldc = 311, problems[1].stride_c = 103;
    problems[2].ldc = 303, problems[2].lda = 1000;
    for (int i = 0; i < GT_COUNT(problems); i++) {
        gt_exact_run exact = {in_normal_form(problems[i]), .alpha = ONE};
        const gt_problem *p = &exact.problem;
        gt_plan *plan;
        OK(gt_plan_new(w->context, p, NULL, &plan));
        for (int part = 0; part <= 3; part++) {
            scribbler s = {w, plan, GT_C, part ? ((p->m * part / 3 - 1) * p->ldc + p->n) * 4 : -1};
            verdict v = {0};
            OK(gt_exact_check_with(w->device, run_and_scribble, &s, gt_plan_workspace_size(plan),
                                   &exact, &v));
            assert_true(part ? strstr(v.fault, "it wrote outside C") != NULL : is_right(&v));
        }
        gt_plan_free(plan);
    }
}

static void two_checks_at_once_get_windows_of_their_own(void **state)
{
    (void)state;
    gt_device *device = open_world()->device;
    char *first = gt_device_borrow_host(device, GT_PINNED_SIZE);
    char *second = gt_device_borrow_host(device, 1);
    assert_ptr_equal(first, device->pinned.host);
    assert_true(second && second != first);
    gt_device_return_host(device, second);
    char *third = gt_device_borrow_host(device, 1);
    assert_true(third && third != first);
    gt_device_return_host(device, third);
    gt_device_return_host(device, first);
    assert_ptr_equal(gt_device_borrow_host(device, 1), first);
    gt_device_return_host(device, first);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_kernel_is_passed_over),
        cmocka_unit_test(the_self_test_can_be_turned_off),
        cmocka_unit_test(an_untested_plan_vouches_for_no_wide_grid),
        cmocka_unit_test(a_wrong_copy_to_d_is_refused),
        cmocka_unit_test(a_pass_is_remembered_for_one_driver),
        cmocka_unit_test(the_tools_checks_are_remembered),
        cmocka_unit_test(a_self_test_that_lacked_memory_is_not_remembered),
        cmocka_unit_test(a_shared_c_is_dealt_alike_in_every_item),
        cmocka_unit_test(a_stray_byte_is_found_anywhere_in_a_large_operand),
        cmocka_unit_test(a_stray_byte_is_found_between_rows_of_any_layout),
        cmocka_unit_test(two_checks_at_once_get_windows_of_their_own),
        cmocka_unit_test(a_variant_has_another_output_type_and_group),
        cmocka_unit_test(a_walk_keeps_to_its_kernels),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
