/* Filling and comparing a user's buffers; where a search starts; what runs before a timing; and
 * the examples compile for CUDA, which needs no GPU.
 *
 *   GEMMTUNE_TEST_CASES   random configs to compile for each template, beyond its best preset */
#include "tests/support.h"

#include "base/text.h"
#include "check/element.h"
#include "check/exact.h"
#include "kernel/fixture.h"
#include "kernel/tuner.h"
#include "template/cache.h"

enum { COUNT = 40000 };

static const char *const type_names[] = {"i8",  "u8",  "i16", "u16",  "i32", "u32",
                                         "i64", "u64", "f16", "bf16", "f32", "f64"};
static uint64_t wanted[COUNT], got[COUNT];

static double value_at(const value_type *type, size_t index)
{
    uint64_t bits = gt_element_load(type->dtype, wanted, index);
    uint64_t sign = type->is_signed ? UINT64_C(1) << (8 * value_size(type) - 1) : 0;
    return type->real ? gt_element_value(type->dtype, bits)
                      : (double)(int64_t)((bits ^ sign) - sign);
}

/* Fills, and checks the least, the greatest and the mean. */
static void check_fill(const value_type *type, fill f, double low, double high, double mean)
{
    double least = INFINITY, most = -INFINITY, sum = 0, slack = (high - low) / 100;
    OK(fill_check(type, f));
    fill_values(type, f, 1, wanted, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        least = fmin(least, value_at(type, i));
        most = fmax(most, value_at(type, i));
        sum += value_at(type, i);
    }
    REQUIRE(least >= low && least <= low + slack && most <= high && most >= high - slack);
    REQUIRE(fabs(sum / COUNT - mean) <= slack);
}

static void fills_do_as_they_say(void **state)
{
    (void)state;
    for (int i = 0; i < GT_COUNT(type_names); i++) {
        const value_type *type = value_type_find(type_names[i]);
        int low = type->is_signed ? -5 : 5;
        check_fill(type, (fill){FILL_ZERO, {0}}, 0, 0, 0);
        check_fill(type, (fill){FILL_RANGE, {low, 9}}, low, 9, (low + 9) / 2.0);
        check_fill(type, (fill){FILL_ONES, {3, 10}}, 0, 1, 0.3);
        check_fill(type, (fill){FILL_ONES, {7, 7}}, 1, 1, 1);
        fill_values(type, (fill){FILL_INDEX, {0}}, 1, wanted, 100);
        REQUIRE(value_at(type, 0) == 0 && value_at(type, 99) == 99);
    }
    check_fill(value_type_find("i8"), (fill){FILL_RANDOM, {0}}, -128, 127, -0.5);
    check_fill(value_type_find("i64"), (fill){FILL_RANGE, {INT64_MIN, INT64_MAX}}, -0x1p63, 0x1p63,
               0);
    REFUSED(fill_check(value_type_find("i8"), (fill){FILL_RANGE, {-129, 0}}), GT_INVALID_ARGUMENT,
            "in i8");
    REFUSED(fill_check(value_type_find("f16"), (fill){FILL_RANGE, {0, 70000}}), GT_INVALID_ARGUMENT,
            "in f16");
}

static bool passes_with(const expected_values *e, size_t index, uint64_t bits)
{
    double error = 0;
    memcpy(got, wanted, sizeof got);
    gt_element_store(e->type->dtype, got, index, bits);
    return expected_matches(e, got, 0, e->count, &error);
}

static void one_wrong_element_is_found(void **state)
{
    (void)state;
    uint64_t random = 7;
    for (int i = 0; i < 10 * GT_COUNT(type_names); i++) {
        const value_type *type = value_type_find(type_names[i / 10]);
        expected_values e = {type, wanted, COUNT, UINT64_MAX, type->tolerance, 0};
        size_t at = (size_t)random_below(&random, COUNT);
        fill_values(type, (fill){FILL_RANDOM, {0}}, (uint64_t)i, wanted, COUNT);
        REQUIRE(expected_survey(&e) < 0);
        uint64_t bits = gt_element_load(type->dtype, wanted, at);
        REQUIRE(passes_with(&e, at, bits));
        /* The last bit is rounding in a real, and a bug in an integer. */
        REQUIRE(passes_with(&e, at, bits ^ 1) == type->real);
        if (!type->real)
            continue;
        double value = value_at(type, at), far = 2 * e.tolerance * fmax(fabs(value), 1);
        REQUIRE(fabs(e.scale - 1) < 0.03);
        REQUIRE(!passes_with(&e, at, gt_element_bits(type->dtype, value + far)));
        REQUIRE(!passes_with(&e, at, gt_element_bits(type->dtype, NAN)));
        REQUIRE(!passes_with(&e, at, gt_element_bits(type->dtype, INFINITY)));
        gt_element_store(type->dtype, wanted, at, gt_element_bits(type->dtype, INFINITY));
        REQUIRE(!passes_with(&e, at, bits));
    }
}

/* A compiler that splits the vectors gives right results, slowly. */
static void check_accesses_are_wide(gt_device device, const gt_recipe *recipe)
{
    char *source, params[GT_CONFIG_TEXT_SIZE];
    gt_binary ptx;
    device.info.emit_ptx = true;
    OK(gt_recipe_source(recipe, 0, &source));
    OK(device.backend->compile(&device, source, &ptx));
    if (!strstr(ptx.data, "ld.global.v") || !strstr(ptx.data, "st.global.v") ||
        strstr(ptx.data, "st.global.u32") || strstr(ptx.data, "st.global.f32"))
        FAIL("%s %s has narrow accesses", recipe->config.template->name,
             gt_config_text(&recipe->config, params));
    free(ptx.data);
    free(source);
}

static void compile(const gt_device *device, const gt_inputs *inputs, const gt_config *config)
{
    gt_recipe recipe;
    OK(gt_recipe_make(config, inputs, &recipe));
    for (int i = 0; i < recipe.launch_count; i++) {
        gt_binary binary;
        OK(gt_cache_get(device, &recipe, i, GT_CACHE_OR_COMPILE, &binary));
        assert_memory_equal(binary.data, "\177ELF", 4);
        free(binary.data);
    }
    int vector = gt_param_find(config->template, "vector");
    if (vector >= 0 && config->params[vector] == 4 &&
        strcmp(config->template->name, "reference") != 0)
        check_accesses_are_wide(*device, &recipe);
}

static void compile_some(const gt_device *device, const space *s)
{
    uint64_t random = 1;
    compile(device, &s->inputs, &s->starts[0]);
    for (int64_t left = test_setting("GEMMTUNE_TEST_CASES", 0); left > 0;) {
        search_point point = {0};
        for (int i = 0; i < s->grids[0].dimensions; i++)
            point.at[i] = (uint16_t)random_below(&random, s->grids[0].sizes[i]);
        gt_config config = space_config(s, &point);
        if (space_estimate(s, &point) >= 0 && left--)
            compile(device, &s->inputs, &config);
    }
}

static void compiles_for_sm_90(void **state)
{
    static const char *const none[] = {NULL};
    static restriction all;
    char path[PATH_MAX], compiler[GT_NAME_SIZE];
    gt_device_info info;
    gt_device device;
    kernel_manifest *k;
    kernel_problem problem;
    kernel_sizes largest;
    OK(gt_device_from_arch("sm_90", &info));
    if (gt_device_open_compiler(&device, &info) != GT_OK ||
        device.backend->compiler(&device, compiler) != GT_OK)
        skip_because(gt_last_message());
    OK(gt_path(path, "%s/examples/%s", gt_environment("SOURCE_DIR"), (const char *)*state));
    OK(kernel_manifest_read(path, &k));
    for (int i = 0; i < k->size_count; i++)
        largest.values[i] = k->sizes[i].values[k->sizes[i].count - 1];
    OK(kernel_problem_init(&problem, k, &largest, &info));
    OK(restriction_init(&all, &k->templates, none, none));
    for (int i = 0; i < k->templates.count; i++) {
        const gt_template *template = k->templates.all[i];
        space s;
        bool applies = space_for_inputs(&s, &all, &problem.inputs, template) == GT_OK;
        REQUIRE(applies == (strcmp(template->name, "chunks") != 0));
        if (applies)
            compile_some(&device, &s);
    }
    kernel_manifest_free(k);
}

/* Each preset comes twice, and is estimated faster than those before it. */
static void the_starts_are_the_best_presets_once_each(void **state)
{
    (void)state;
    static const char *const none[] = {NULL};
    static restriction all;
    char text[4096] = "format: 1\nname: k\nsource: k.cl\nsizes: {n: 1}\n"
                      "buffers: {y: {type: f32, length: n, output: true}}\n"
                      "reference: {kernel: k, threads: 1, groups: 1}\n"
                      "launches: [{kernel: k, threads: 1, groups: 1}]\n"
                      "params: {cost: {from: 1, to: 99}}\nestimate: cost\npresets:\n";
    gt_device_info device;
    kernel_manifest *k;
    kernel_problem problem;
    space s;
    for (int cost = MAX_STARTS + 2; cost > 0; cost--)
        gt_append(text, sizeof text, "  - {cost: %d}\n  - {cost: %d}\n", cost, cost);
    write_test_file("k.cl", "__kernel void k(__global float *y, long n) { *y = COST; }\n");
    OK(kernel_manifest_read(write_test_file("k.yaml", text), &k));
    OK(gt_device_from_arch("sm_90", &device));
    OK(kernel_problem_init(&problem, k, &(kernel_sizes){{1}}, &device));
    OK(restriction_init(&all, &k->templates, none, none));
    OK(space_for_inputs(&s, &all, &problem.inputs, k->templates.all[0]));
    assert_int_equal(s.start_count, MAX_STARTS);
    for (int i = 0; i < MAX_STARTS; i++)
        assert_int_equal(s.starts[i].params[0], i + 1);
    kernel_manifest_free(k);
}

/* A config that asks for no workspace may be handed the memory of one that did. */
static void an_empty_buffer_has_guards(void **state)
{
    (void)state;
    gt_device_info info = test_device();
    gt_device device;
    gt_buffer workspace = {0};
    verdict v = {0};
    OK(gt_device_open(&device, &info));
    OK(gt_reserve_workspace(&device, 4, &workspace, &(size_t){0}));
    OK(gt_poison_workspace(&device, workspace, 0));
    OK(gt_judge_workspace(&device, workspace, 0, &v));
    REQUIRE(is_right(&v));
    OK(device.backend->fill(&device, workspace, 4, 0));
    OK(gt_judge_workspace(&device, workspace, 0, &v));
    assert_string_equal(v.fault, "it wrote past the end of its workspace");
    device.backend->release(&device, workspace.memory);
    gt_device_close(&device);
}

static int untimed_runs;

static gt_status count_run(gt_device *device, const gt_launch *launches, int count,
                           const gt_bindings *bindings, const gt_queue *queue)
{
    (void)device, (void)launches, (void)bindings, (void)queue;
    untimed_runs += count;
    return GT_OK;
}

static gt_status time_without_running(gt_device *device, gt_work *work, void *user, double *seconds)
{
    (void)device, (void)work, (void)user;
    *seconds = 1;
    return GT_OK;
}

/* After a crash among several, a new worker times each config alone, and has checked none. */
static void a_config_that_was_not_checked_runs_before_it_is_timed(void **state)
{
    (void)state;
    static kernel_fixture f;
    char path[PATH_MAX];
    gt_device_info info = test_device();
    gt_device device;
    gt_kernels kernels = {.device = &device};
    kernel_manifest *k;
    timing timed;
    OK(gt_path(path, "%s/tests/kernels/faulty.yaml", gt_environment("SOURCE_DIR")));
    OK(kernel_manifest_read(path, &k));
    OK(gt_device_open(&device, &info));
    gt_backend counting = *device.backend;
    counting.launch = count_run;
    counting.time = time_without_running;
    device.backend = &counting;
    OK(kernel_fixture_prepare(&f, k, &kernels, &(kernel_sizes){{8}}));
    job j = {.kind = JOB_TRIAL,
             .effort = {.seconds = 1, .rounds = 1},
             .count = 1,
             .configs = {{.template = k->templates.all[0]}}};
    OK(kernel_fixture_time(&f, &j, &timed));
    assert_int_equal(untimed_runs, 0);
    j.kind = JOB_COMPARE;
    OK(kernel_fixture_time(&f, &j, &timed));
    assert_int_equal(untimed_runs, 1);
    kernel_fixture_free(&f);
    gt_kernels_free(&kernels);
    gt_device_close(&device);
    kernel_manifest_free(k);
}

#define EXAMPLE(path)                                                                              \
    {                                                                                              \
        .name = (path), .test_func = compiles_for_sm_90, .initial_state = (path)                   \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_do_as_they_say),
        cmocka_unit_test(one_wrong_element_is_found),
        cmocka_unit_test(an_empty_buffer_has_guards),
        cmocka_unit_test(the_starts_are_the_best_presets_once_each),
        cmocka_unit_test(a_config_that_was_not_checked_runs_before_it_is_timed),
        EXAMPLE("transpose/transpose.yaml"),
        EXAMPLE("where/where.yaml")};
    return RUN_TESTS(tests);
}
