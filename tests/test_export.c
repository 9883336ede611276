/* Which exported kernels a library takes, and what the first release's files mean to it. A stand-in
 * for an H100 with no NVRTC notes what it is given to load, so none of this needs a GPU. */
#include "tests/support.h"

#include "base/text.h"
#include "template/cache.h"

static char loaded[256], warnings[GT_MESSAGE_SIZE];

static gt_status no_compiler(const gt_device *device, char name[GT_NAME_SIZE])
{
    (void)device;
    *name = '\0';
    return GT_FAIL(GT_COMPILE_FAILED, "found no libnvrtc");
}

static gt_status load(gt_device *device, const gt_binary *binary, const char *name, void **kernel)
{
    bool is_ptx = strstr(binary->data, ".target sm_75");
    gt_append(loaded, sizeof loaded, "%s from %s; ", name, is_ptx ? "PTX" : binary->data);
    *kernel = device;
    return GT_OK;
}

static void unload(gt_device *device, void *kernel)
{
    (void)device, (void)kernel;
}

static gt_status prepare(gt_device *device, gt_launch *launch)
{
    (void)device, (void)launch;
    return GT_OK;
}

static void hear(void *user, gt_log_level level, const char *message)
{
    (void)user;
    if (level == GT_LOG_WARNING)
        gt_append(warnings, sizeof warnings, "%s\n", message);
}

static gt_context *open_stand_in(void)
{
    static const gt_backend backend = {
        .compiler = no_compiler, .load = load, .unload = unload, .prepare = prepare};
    gt_context *context = calloc(1, sizeof *context);
    REQUIRE(context);
    context->device.backend = &backend;
    context->kernels.device = &context->device;
    OK(gt_device_from_arch("sm_90", &context->device.info));
    OK(gt_catalog_init(&context->catalog, &context->device.info, NULL));
    OK(gt_context_set_log(context, hear, NULL));
    *loaded = *warnings = '\0';
    return context;
}

static const char *released(const char *name)
{
    static char path[PATH_MAX];
    OK(gt_path(path, "%s/tests/released/%s", getenv("SOURCE_DIR"), name));
    return path;
}

static void a_released_export_runs_with_a_warning(void **state)
{
    (void)state;
    gt_context *context = open_stand_in();
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, 100, 200, 300);
    gt_plan *plan;
    REFUSED(gt_context_add_profiles(context, released("export")), GT_NO_MATCH, "no profile");
    for (; problem.k >= 0; problem.k -= 150) {
        OK(gt_plan_new(context, &problem, NULL, &plan));
        assert_string_equal(gt_plan_template(plan), "general");
        gt_plan_free(plan);
    }
    assert_string_equal(loaded, "gemm from PTX; scale from PTX; ");
    assert_string_equal(strstr(warnings, "export again"), "export again\n");
    problem.k = 300;
    problem.invariant = 1;
    REFUSED(gt_plan_new(context, &problem, NULL, &plan), GT_COMPILE_FAILED, "no libnvrtc");
    problem = (gt_problem)GT_PROBLEM_INIT(GT_F16, 1, 1, 1);
    REFUSED(gt_plan_new(context, &problem, NULL, &plan), GT_COMPILE_FAILED, "no libnvrtc");
    gt_context_free(context);
}

/* Each file of the release's list holds its own description here. */
static void each_released_kernel_is_known_by_its_name(void **state)
{
    (void)state;
    static gt_file files[64];
    static char names[64][GT_EXPORT_NAME_SIZE];
    char dtype[8], out[8], kernel[8], text[64];
    int count = 0;
    FILE *list = fopen(released("export.txt"), "re");
    REQUIRE(list && fscanf(list, "%*[^\n]") == 0);
    for (; fscanf(list, "%7s %7s %7s %36s", dtype, out, kernel, names[count]) == 4; count++) {
        gt_binary sealed;
        gt_hash key;
        snprintf(text, sizeof text, "%.16s", names[count]);
        key.high = strtoull(text, NULL, 16);
        key.low = strtoull(names[count] + 16, NULL, 16);
        snprintf(text, sizeof text, "%s %s %s", dtype, out, kernel);
        OK(gt_binary_seal(key, &(gt_binary){text, strlen(text)}, &sealed));
        files[count] = (gt_file){names[count], (unsigned char *)sealed.data, sealed.size};
    }
    fclose(list);
    for (int i = 0; i < 2 * GT_I32; i++) {
        char expected[sizeof loaded];
        gt_problem problem = GT_PROBLEM_INIT(i / 2, 7, 8, 9);
        gt_plan *plan;
        problem.out = i % 2 && gt_dtypes[problem.dtype].wide_out ? GT_F32 : GT_DEFAULT;
        gt_context *context = open_stand_in();
        gt_context_add_files(context, files);
        OK(gt_plan_new(context, &problem, NULL, &plan));
        snprintf(text, sizeof text, "%s %s", gt_dtype_names[problem.dtype],
                 gt_dtype_names[plan->problem.out]);
        snprintf(expected, sizeof expected, "gemm from %s gemm; scale from %s scale; ", text, text);
        assert_string_equal(loaded, expected);
        gt_plan_free(plan);
        gt_context_free(context);
    }
    while (count)
        free((void *)files[--count].data);
}

static void released_entries_are_still_valid(void **state)
{
    (void)state;
    gt_context *context = open_stand_in();
    gt_profile profile;
    gt_config config;
    OK(gt_profile_read(&profile, released("h100.yaml")));
    assert_true(profile.count > 30);
    for (int i = 0; i < profile.count; i++)
        if (gt_catalog_resolve(&context->catalog, &profile.entries[i], &config) != GT_OK)
            FAIL("h100.yaml:%d: %s", profile.entries[i].node->line, gt_last_message());
    gt_profile_free(&profile);
    gt_context_free(context);
}

static gt_hash key_of(const char *source, const char *more_manifest)
{
    char text[256], folder[PATH_MAX], name[GT_EXPORT_NAME_SIZE];
    gt_templates templates = {0};
    gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, 1, 1, 1));
    gt_device_info device;
    gt_inputs inputs;
    gt_config config;
    gt_recipe recipe;
    snprintf(text, sizeof text,
             "format: 1\nname: mine\nsource: mine.cl\n%s\n"
             "launches: [{kernel: gemm, threads: 1, groups: 1}]\n",
             more_manifest);
    write_test_file("mine/mine.yaml", text);
    write_test_file("mine/mine.cl", source);
    OK(gt_path(folder, "%s/mine", getenv("TEST_FOLDER")));
    OK(gt_gemm_templates(&templates, folder));
    OK(gt_device_from_arch("sm_90", &device));
    gt_gemm_inputs(&problem, &device, &inputs);
    REQUIRE(gt_config_from_preset(gt_templates_find(&templates, "mine"), NULL, &inputs, &config));
    OK(gt_recipe_make(&config, &inputs, &recipe));
    gt_hash key = gt_export_key(&recipe, 0, &device, name);
    gt_templates_free(&templates);
    return key;
}

static void only_a_change_of_code_voids_a_kernel(void **state)
{
    (void)state;
    static const struct {
        const char *one, *other;
        bool same;
    } sources[] = {
        {"#include \"gemm.h\"\nint a;\n",
         "/* New,\n * and long. */\n\n#include \"gemm.h\"\n"
         "  int  a; // TRANSA \\\n still\r\n",
         true},
        {"#define F(x) x /* a */ \\\n + 1\nF", "#define F(x) x + 1\nF", true},
        {"int a;", "int b;", false},
        {"int a;", "inta;", false},
        {"int/**/a;", "inta;", false},
        {"#define F (x)", "#define F(x)", false},
        {"#define F 1\n+ 2", "#define F 1 + 2", false},
        {"asm(\"a // b\");", "asm(\"a // c\");", false},
        {"f('\"', \"/*\", 1, \"*/\");", "f('\"', \"/*\", 2, \"*/\");", false},
        {"f(\"\\\"  \");", "f(\"\\\" \");", false},
        {"__LINE__", "\n__LINE__", false},
    };
    for (int i = 0; i < GT_COUNT(sources); i++)
        if (gt_hash_equal(key_of(sources[i].one, ""), key_of(sources[i].other, "")) !=
            sources[i].same)
            FAIL("'%s' and '%s'", sources[i].one, sources[i].other);
    gt_hash key = key_of("X", "derived: {x: 1, y: 2}\nestimate: y");
    assert_true(
        gt_hash_equal(key, key_of("X", "# A note.\nderived: {x: 1, y: 3}\nestimate: 2 * y")));
    assert_false(gt_hash_equal(key, key_of("X", "derived: {x: 2, y: 2}\nestimate: y")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_export_runs_with_a_warning),
        cmocka_unit_test(each_released_kernel_is_known_by_its_name),
        cmocka_unit_test(released_entries_are_still_valid),
        cmocka_unit_test(only_a_change_of_code_voids_a_kernel),
    };
    return RUN_TESTS(tests);
}
