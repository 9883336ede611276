/* Every template compiles with NVRTC for each architecture that it claims. This needs no GPU. */
#include "tests/support.h"

#include "base/file.h"
#include "template/cache.h"

static void compile(const gt_device *device, const gt_problem *problem, const gt_config *config)
{
    char text[GT_PROBLEM_TEXT_SIZE], params[GT_CONFIG_TEXT_SIZE];
    gt_inputs inputs;
    gt_recipe recipe;
    gt_gemm_inputs(problem, &device->info, &inputs);
    OK(gt_recipe_make(config, &inputs, &recipe));
    for (int i = 0; i < recipe.launch_count; i++) {
        gt_binary binary;
        if (gt_cache_get(device, &recipe, i, GT_CACHE_OR_COMPILE, &binary) != GT_OK)
            FAIL("%s with %s %s: %s", gt_problem_text(problem, text), config->template->name,
                 gt_config_text(config, params), gt_last_message());
        assert_memory_equal(binary.data, "\177ELF", 4);
        free(binary.data);
    }
}

/* A template that chooses its instructions by dtype is tried with each; any other, with one. */
static int compile_template(const gt_device *device, const gt_template *template, uint64_t *random)
{
    bool each_dtype = strstr(template->name, "mma") || strcmp(template->name, "snug") == 0;
    int compiled = 0, first = random_below(random, GT_I32);
    for (int i = 0; i < GT_I32 && (each_dtype || !compiled); i++) {
        gt_config config;
        gt_problem problem = random_problem(random, (first + i) % GT_I32, 200);
        if (random_config(random, template, &problem, &device->info, &config)) {
            compile(device, &problem, &config);
            compiled++;
        }
    }
    return compiled;
}

/* Each kind of scale and of weights, with experts, swiglu and a bias among them. */
static int compile_served(const gt_device *device, const gt_template *template, uint64_t *random)
{
    static const struct {
        int64_t dtype, scaling, weights, experts, epilogue;
    } kinds[] = {{GT_E4M3, GT_SCALING_BLOCK, GT_WEIGHTS_SAME, 3, GT_EPILOGUE_NONE},
                 {GT_I8, GT_SCALING_ROW, GT_WEIGHTS_SAME, 0, GT_EPILOGUE_BIAS},
                 {GT_F16, GT_SCALING_TENSOR, GT_WEIGHTS_INT4, 0, GT_EPILOGUE_SWIGLU},
                 {GT_BF16, GT_SCALING_TENSOR, GT_WEIGHTS_MXFP4, 5, GT_EPILOGUE_BIAS}};
    int compiled = 0;
    for (int i = 0; i < GT_COUNT(kinds); i++) {
        gt_config config;
        gt_problem p = GT_PROBLEM_INIT(kinds[i].dtype, 1 + random_below(random, 200), 512, 2048);
        p.transb = GT_TRANS, p.scaling = kinds[i].scaling, p.weights = kinds[i].weights;
        p.experts = kinds[i].experts, p.epilogue = kinds[i].epilogue;
        p = in_normal_form(p);
        if (random_config(random, template, &p, &device->info, &config)) {
            compile(device, &p, &config);
            compiled++;
        }
    }
    return compiled;
}

static gt_templates templates;

static void open_compiler(const char *arch, gt_device *device)
{
    gt_device_info info;
    char compiler[GT_NAME_SIZE];
    OK(gt_device_from_arch(arch, &info));
    if (gt_device_open_compiler(device, &info) != GT_OK ||
        device->backend->compiler(device, compiler) != GT_OK)
        skip_because(gt_last_message());
    if (info.sm >= 100 && strncmp(compiler, "nvrtc 12", 8) == 0)
        skip_because("this NVRTC may be older than the architecture");
    if (!templates.count)
        OK(gt_gemm_templates(&templates, gt_environment("GEMMTUNE_TEST_TEMPLATES")));
}

static void compiles(void **state)
{
    gt_device device;
    open_compiler(*state, &device);
    const gt_device_info info = device.info;
    uint64_t random = (uint64_t)(info.sm + 1000 * test_setting("GEMMTUNE_TEST_SEED", 0));
    for (int i = 0; i < templates.count; i++) {
        const char *name = templates.all[i]->name;
        bool claims = strncmp(name, "cpu", 3) != 0 &&
                      (strcmp(name, "wgmma") != 0 || info.sm == 90) &&
                      (strcmp(name, "snug") != 0 || info.sm >= 80);
        int served = compile_served(&device, templates.all[i], &random);
        /* All but e4m3 from Ampere, and that too from Ada. */
        if (strcmp(name, "mma") == 0)
            assert_int_equal(served, info.sm >= 89 ? 4 : info.sm >= 80 ? 3 : 0);
        if ((served + compile_template(&device, templates.all[i], &random) > 0) != claims)
            FAIL("%s %s for %s", name, claims ? "has no config" : "should have no config",
                 info.id.arch);
    }
}

static void sm_90_keeps_directs_sums_off_the_stack(void **state)
{
    (void)state;
    gt_device device;
    open_compiler("sm_90", &device);
    device.info.emit_ptx = true;
    gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F64, 34, 352, 128));
    gt_config config;
    gt_inputs inputs;
    gt_recipe recipe;
    gt_binary ptx;
    gt_gemm_inputs(&problem, &device.info, &inputs);
    assert_true(
        gt_config_from_preset(gt_templates_find(&templates, "direct"), NULL, &inputs, &config));
    config.params[gt_param_find(config.template, "teams")] = 16;
    OK(gt_recipe_make(&config, &inputs, &recipe));
    OK(gt_cache_get(&device, &recipe, 0, GT_CACHE_OR_COMPILE, &ptx));
    assert_non_null(memmem(ptx.data, ptx.size, "ld.shared", strlen("ld.shared")));
    assert_null(memmem(ptx.data, ptx.size, "st.local", strlen("st.local")));
    free(ptx.data);
}

/* A user's copy of one of the first release's manifests may have no source beside it. */
static void sm_90_compiles_released_manifests(void **state)
{
    (void)state;
    static const char *const names[] = {"direct", "general", "mma", "simt", "wgmma"};
    static gt_templates released;
    char folder[PATH_MAX];
    gt_device device;
    uint64_t random = 1;
    open_compiler("sm_90", &device);
    OK(gt_path(folder, "%s/tests/released/manifests", getenv("SOURCE_DIR")));
    OK(gt_gemm_templates(&released, folder));
    for (int i = 0; i < GT_COUNT(names); i++) {
        gt_config config;
        gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F16, 64, 256, 512));
        assert_true(random_config(&random, gt_templates_find(&released, names[i]), &problem,
                                  &device.info, &config));
        compile(&device, &problem, &config);
    }
    gt_templates_free(&released);
}

#define FOR_ARCH(arch)                                                                             \
    {                                                                                              \
        .name = (arch), .test_func = compiles, .initial_state = (arch)                             \
    }

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {FOR_ARCH("sm_75"),
                                       FOR_ARCH("sm_80"),
                                       FOR_ARCH("sm_86"),
                                       FOR_ARCH("sm_89"),
                                       FOR_ARCH("sm_90"),
                                       FOR_ARCH("sm_100"),
                                       FOR_ARCH("sm_120"),
                                       cmocka_unit_test(sm_90_keeps_directs_sums_off_the_stack),
                                       cmocka_unit_test(sm_90_compiles_released_manifests)};
    /* `make check-long` asks for them all. */
    cmocka_set_test_filter(count > 1 ? arguments[1] : "sm_90*");
    return RUN_TESTS(tests);
}
