/* Selection, for a device that need not be here. */
#include "tests/catalogs.h"

#include "check/fixture.h"
#include "runtime/invariant.h"
#include "template/recipe.h"

static void selection_follows_its_order(void **state)
{
    (void)state;
    gt_device_info device = arch("sm_80");
    gt_catalog catalog;
    OK(gt_catalog_init(&catalog, &device, NULL));
    expect_choice(&catalog, 8192, GT_MATCH_DEFAULT, 0);
    add(&catalog, SIBLING ENTRY(8192, 1), GT_FROM_HOME);
    expect_choice(&catalog, 8192, GT_MATCH_SIBLING, 1);
    add(&catalog, A100 ENTRY(4096, 16) ENTRY(8000, 4) ENTRY(128, 1), GT_FROM_SHIPPED);
    expect_choice(&catalog, 8192, GT_MATCH_NEAREST, 4);
    expect_choice(&catalog, 4096, GT_MATCH_EXACT, 16);
    add(&catalog, A100 ENTRY(4096, 8), GT_FROM_APPLICATION);
    expect_choice(&catalog, 4096, GT_MATCH_EXACT, 8);
    add(&catalog, A100 ENTRY(4096, 1), GT_FROM_ENVIRONMENT);
    add(&catalog, A100 ENTRY(4096, 4), GT_FROM_HOME);
    expect_choice(&catalog, 4096, GT_MATCH_EXACT, 1);
    /* The nearest entry's one large tile would leave most of the GPU idle. */
    expect_choice(&catalog, 120, GT_MATCH_DEFAULT, 0);
    gt_catalog_free(&catalog);
}

/* With one warp a group, the limit on groups binds; with more, that on threads. */
static void no_more_groups_are_resident_than_a_gpu_holds(void **state)
{
    (void)state;
    gt_device_info device = arch("sm_75");
    gt_problem problem = cube(64);
    gt_templates templates = {0};
    uint64_t random = 1;
    OK(gt_gemm_templates(&templates, NULL));
    const gt_template *direct = gt_templates_find(&templates, "direct");
    for (int i = 0; i < 200; i++) {
        gt_config config;
        gt_recipe recipe;
        REQUIRE(random_config(&random, direct, &problem, &device, &config));
        OK(gt_gemm_recipe(&problem, &device, &config, &recipe));
        int64_t groups = recipe.values[gt_value_index(direct, "resident")];
        assert_true(groups <= 16 && groups * recipe.launches[0].threads[0] <= 1024);
    }
    gt_templates_free(&templates);
}

static void the_untuned_choice_is_that_of_an_empty_catalog(void **state)
{
    (void)state;
    gt_device_info device = arch("sm_80");
    gt_catalog empty, tuned;
    gt_choices wanted, got;
    char texts[2][GT_CONFIG_TEXT_SIZE];
    OK(gt_catalog_init(&empty, &device, NULL));
    OK(gt_catalog_init(&tuned, &device, NULL));
    add(&tuned, A100 ENTRY(128, 1), GT_FROM_HOME);
    for (gt_problem problem = cube(128); problem.invariant < 2; problem.invariant++) {
        OK(gt_select(&empty, &problem, SIZE_MAX, &wanted));
        OK(gt_select_untuned(&tuned, &problem, &got));
        assert_string_equal(gt_config_text(&got.all[0].config, texts[0]),
                            gt_config_text(&wanted.all[0].config, texts[1]));
    }
    gt_catalog_free(&empty);
    gt_catalog_free(&tuned);
}

static void a_size_is_nearest_to_those_that_need_the_same_tiles(void **state)
{
    (void)state;
    static const int64_t sizes[][3] = {
        {17, 32, 16}, {129, 256, 128}, {520, 640, 512}, {20, 24, 32}};
    for (int i = 0; i < GT_COUNT(sizes); i++) {
        gt_problem own = cube(512), nearer = own, farther = own;
        own.m = sizes[i][0];
        nearer.m = sizes[i][1];
        farther.m = sizes[i][2];
        assert_true(gt_problem_distance(&own, &nearer) < gt_problem_distance(&own, &farther));
    }
}

/* The entry's ways of storing results do not exist with swiglu. */
static void swiglu_takes_what_was_tuned_without_it(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_problem problem = layer_shape(4096, 28672, 4096);
    gt_catalog catalog;
    gt_choices choices;
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        "format: 1\ndevice: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, "
        "compute_units: 132}\nentries:\n"
        "- {problem: {dtype: bf16, m: 4096, n: 28672, k: 4096, transb: t}, template: wgmma, "
        "revision: 2, params: {tile_n: 256, store_buffers: 1, held_chunks: 3}}\n",
        GT_FROM_HOME);
    problem.epilogue = GT_EPILOGUE_SWIGLU;
    problem.ldc = problem.stride_c = GT_DEFAULT;
    problem = in_normal_form(problem);
    OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
    assert_string_equal(gt_match_name(choices.all[0].match), "nearest");
    gt_catalog_free(&catalog);
}

static void whole_rows_go_by_the_results_width(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    gt_inputs inputs;
    OK(gt_catalog_init(&catalog, &device, NULL));
    for (int n = 8; n <= 16; n += 8) {
        gt_problem p = GT_PROBLEM_INIT(GT_BF16, 64, n, 64);
        p.epilogue = GT_EPILOGUE_SWIGLU, p.ldc = 16;
        p = in_normal_form(p);
        gt_gemm_inputs(&p, &device, &inputs);
        assert_int_equal(inputs.values[gt_value_index(catalog.templates.all[0], "whole_rows_c")],
                         n == 16);
    }
    gt_catalog_free(&catalog);
}

static void every_problem_has_a_valid_choice(void **state)
{
    (void)state;
    static const char *const archs[] = {"sm_52", "sm_75", "sm_86", "sm_90"};
    uint64_t random = 0;
    for (int i = 0; i < GT_COUNT(archs); i++) {
        gt_device_info device = arch(archs[i]);
        gt_catalog catalog;
        OK(gt_catalog_init(&catalog, &device, NULL));
        gt_catalog_search(&catalog, GT_PROFILES_SHIPPED);
        for (int j = 0; j < 60; j++) {
            gt_problem problem = random_problem(&random, j % GT_I32, 1 << (2 + j % 17));
            gt_choices choices;
            gt_recipe recipe;
            OK(gt_select(&catalog, &problem, j % 2 ? 0 : SIZE_MAX, &choices));
            OK(gt_gemm_recipe(&problem, &device, &choices.all[0].config, &recipe));
            assert_true(j % 2 == 0 || recipe.workspace == 0);
        }
        gt_catalog_free(&catalog);
    }
}

static gt_device_info cpu_with(int64_t cores, int64_t vector_bytes)
{
    return (gt_device_info){.id = {.backend = "opencl", .compute_units = cores},
                            .cpu = 1,
                            .doubles = 1,
                            .max_threads = 4096,
                            .local_memory = 1 << 20,
                            .max_allocation = INT64_C(1) << 32,
                            .vector_bytes = vector_bytes,
                            .clock_mhz = 3000,
                            .bandwidth = gt_min(15 * cores, 200)};
}

/* Expects an untuned problem to get this template, and gives a parameter's value there. */
static int64_t expect_template(gt_device_info device, gt_problem problem, const char *template,
                               const char *param)
{
    gt_catalog catalog;
    gt_choices choices;
    OK(gt_problem_normalize(&problem, &problem));
    OK(gt_catalog_init(&catalog, &device, NULL));
    OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
    const gt_config *config = &choices.all[0].config;
    assert_string_equal(config->template->name, template);
    int64_t value = param ? config->params[gt_param_find(config->template, param)] : 0;
    gt_catalog_free(&catalog);
    return value;
}

/* A split of m keeps them as busy, but has each of them pack all of B. */
static void a_cpus_cores_share_a_deep_k(void **state)
{
    (void)state;
    static const int64_t cores[] = {2, 4, 6, 16, 64};
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, 80, 112, 50000);
    problem.transa = GT_TRANS;
    for (int i = 0; i < 2 * GT_COUNT(cores); i++) {
        gt_device_info device = cpu_with(cores[i / 2], i % 2 ? 32 : 64);
        assert_in_range(expect_template(device, problem, "cpu", "split_k"), 2, 64);
    }
}

/* cpu_thin passes over the large operand once for every four rows. */
static void few_rows_go_unpacked_only_if_that_reads_memory_once(void **state)
{
    (void)state;
    for (int64_t m = 4; m <= 12; m += 8) {
        gt_problem problem = GT_PROBLEM_INIT(GT_F64, m, 256, 60000);
        problem.transb = GT_TRANS;
        expect_template(cpu_with(2, 64), problem, m == 4 ? "cpu_thin" : "cpu", NULL);
    }
}

static void narrow_vectors_reread_from_the_last_cache(void **state)
{
    (void)state;
    gt_device_info device = cpu_with(2, 32);
    device.local_memory = 512 << 10;
    device.cache_size = 32 << 20;
    for (int64_t k = 4000; k <= 64000; k *= 16) {
        gt_problem problem = GT_PROBLEM_INIT(GT_F64, 12, 512, k);
        problem.transb = GT_TRANS;
        expect_template(device, problem, k == 4000 ? "cpu_thin" : "cpu", NULL);
    }
}

static void a_short_side_gets_a_tile_that_divides_it(void **state)
{
    (void)state;
    for (int64_t m = 16; m <= 20; m += 2) {
        gt_problem problem = GT_PROBLEM_INIT(GT_F32, m, 1920, 1000);
        assert_int_equal(m % expect_template(cpu_with(2, 32), problem, "cpu", "tile_m"), 0);
    }
}

static void the_largest_workspace_leaves_room_for_its_guards(void **state)
{
    (void)state;
    gt_device_info device = cpu_with(2, 32);
    gt_problem problem = layer_shape(30000, 30000, 30000);
    gt_inputs inputs;
    gt_gemm_inputs(&problem, &device, &inputs);
    assert_int_equal(gt_with_guards((size_t)inputs.max_workspace), device.max_allocation);
}

/* No one machine has all of NEON, AVX2 and AVX-512. */
static void a_cpu_gets_a_tile_that_fills_its_registers(void **state)
{
    (void)state;
    static const int64_t kinds[][2] = {{16, 32}, {32, 16}, {64, 32}};
    for (int i = 0; i < 2 * GT_COUNT(kinds); i++) {
        int64_t bytes = kinds[i / 2][0], registers = kinds[i / 2][1];
        gt_device_info device = cpu_with(64, bytes);
        gt_problem problem = GT_PROBLEM_INIT(i % 2 ? GT_F64 : GT_F32, 4000, 4000, 4000);
        int64_t width = expect_template(device, problem, "cpu", "width"),
                vectors = expect_template(device, problem, "cpu", "vectors"),
                rows = expect_template(device, problem, "cpu", "tile_m");
        assert_int_equal(width * gt_dtypes[problem.dtype].size, bytes);
        assert_in_range(rows * vectors, registers / 2, registers - vectors - 1);
    }
}

/* An application whose m varies must not compile a kernel for each. */
static void a_range_of_m_needs_few_kernels(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    gt_hash seen[16];
    int count = 0;
    OK(gt_catalog_init(&catalog, &device, NULL));
    gt_catalog_search(&catalog, GT_PROFILES_SHIPPED);
    for (int m = 0; m <= 1000; m += 1 + m / 16) {
        gt_problem problem = GT_PROBLEM_INIT(GT_BF16, m ? m : 1, 4096, m ? 4096 : 0);
        gt_choices choices;
        gt_recipe recipe;
        problem.transb = GT_TRANS;
        OK(gt_problem_normalize(&problem, &problem));
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        OK(gt_gemm_recipe(&problem, &device, &choices.all[0].config, &recipe));
        for (int i = 0, at = 0; i < recipe.launch_count; i++, at = 0) {
            gt_hash kernel = gt_recipe_kernel_hash(&recipe, i);
            while (at < count && !gt_hash_equal(seen[at], kernel))
                at++;
            REQUIRE(at < GT_COUNT(seen));
            seen[at] = kernel;
            count += at == count;
        }
    }
    gt_catalog_free(&catalog);
}

static void a_distant_config_is_not_borrowed_to_waste_a_wave(void **state)
{
    (void)state;
    gt_device_info device = arch("sm_90");
    gt_catalog catalog;
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        "format: 1\ndevice: {backend: cuda, name: sm_90, arch: sm_90, compute_units: "
        "132}\nentries:\n"
        "  - {problem: {dtype: bf16, m: 4096, n: 4096, k: 4096}, template: wgmma, revision: 2,\n"
        "     params: {tile_n: 256, cluster_m: 2, held_chunks: 4}}\n",
        GT_FROM_HOME);
    /* 1,584 tiles are twelve whole waves, and 1,058 are eight and two tiles. */
    static const int64_t cases[][3] = {{8448, 6144, GT_MATCH_NEAREST},
                                       {5888, 5888, GT_MATCH_DEFAULT}};
    for (int i = 0; i < GT_COUNT(cases); i++) {
        gt_problem problem = GT_PROBLEM_INIT(GT_BF16, cases[i][0], cases[i][1], 4096);
        gt_choices choices;
        OK(gt_problem_normalize(&problem, &problem));
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        assert_int_equal(choices.all[0].match, cases[i][2]);
        /* It stays a fallback, for an export and for a plan that accepts no default. */
        assert_int_equal(choices.all[cases[i][2] == GT_MATCH_DEFAULT].match, GT_MATCH_NEAREST);
    }
    gt_catalog_free(&catalog);
}

#define H100                                                                                       \
    "format: 1\ndevice: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: " \
    "132}\n"
#define LAYER_AT(m, params, rest)                                                                  \
    "- {problem: {dtype: bf16, m: " #m                                                             \
    ", n: 4096, k: 4096, transb: t}, template: wgmma, revision: 2, params: {" params "}" rest      \
    "}\n"
#define IN_RANGE ", range: {m: 1..4096}"

static gt_choice first_choice(const gt_catalog *catalog, gt_problem problem)
{
    gt_choices choices;
    OK(gt_select(catalog, &problem, SIZE_MAX, &choices));
    return choices.all[0];
}

static int64_t param(gt_choice choice, const char *name)
{
    return choice.config.params[gt_param_find(choice.config.template, name)];
}

static void a_tuned_range_is_served_by_its_own_kernels(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        H100 "entries:\n" LAYER_AT(8, "widths: 8, tile_m: 64, tile_n: 64", IN_RANGE)
            LAYER_AT(4096, "widths: 32, tile_n: 256", IN_RANGE),
        GT_FROM_HOME);
    for (int64_t m = 1; m <= 4096; m += 1 + m / 8) {
        gt_choice choice = first_choice(&catalog, layer_shape(m, 4096, 4096));
        REQUIRE(choice.tuned && gt_is_range(choice.tuned->range));
        /* Cutting k would help at a small m, but is another kernel. */
        assert_int_equal(param(choice, "cluster_k") * param(choice, "split_k"), 1);
        if (m < 16 || m > 500)
            assert_int_equal(param(choice, "tile_n"), m < 16 ? 64 : 256);
    }
    /* Another layer is not bound by them. */
    assert_int_equal(first_choice(&catalog, layer_shape(16, 512, 16384)).match, GT_MATCH_DEFAULT);
    gt_catalog_free(&catalog);
}

static void a_win_against_the_estimate_counts_nearby_and_not_far_off(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    char folder[PATH_MAX];
    OK(gt_path(folder, "%s",
               write_test_file("mine/mine.yaml",
                               "format: 1\nname: mine\nsource: naive.cl\nparams: {way: [0, 1]}\n"
                               "launches: [{kernel: gemm, threads: 1, groups: 1000}]\n"
                               "estimate: if(way, 108 + 20 * (m < 2000), 100)\n")));
    *strrchr(folder, '/') = '\0';
    OK(gt_catalog_init(&catalog, &device, folder));
    add(&catalog,
        H100 "entries: [{problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transb: t}, template: "
             "mine, params: {way: 1}}]",
        GT_FROM_HOME);
    /* Nearby; where its estimate falls further behind; and too far off to say anything. */
    static const int64_t cases[][2] = {{3000, 1}, {1900, 0}, {100000, 0}};
    for (int i = 0; i < GT_COUNT(cases); i++) {
        gt_choice choice = first_choice(&catalog, layer_shape(cases[i][0], 4096, 4096));
        assert_int_equal(param(choice, "way"), cases[i][1]);
    }
    gt_catalog_free(&catalog);
}

static void count_warning(void *count, gt_log_level level, const char *message)
{
    *(int *)count +=
        level == GT_LOG_WARNING && (strstr(message, "cuda.yaml:3: launch_ns is 'soon'") ||
                                    strstr(message, "cuda.yaml:3: revision is 'one'"));
}

static void a_profile_s_constants_replace_the_manifest_s(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    gt_inputs inputs;
    gt_problem problem = layer_shape(300, 4096, 4096);
    int warnings = 0;
    OK(gt_catalog_init(&catalog, &device, NULL));
    catalog.log = (gt_log){count_warning, &warnings, false};
    gt_gemm_inputs(&problem, &device, &inputs);
    gt_config config = first_choice(&catalog, problem).config;
    int64_t given = gt_config_estimate(&config, &inputs);

    add(&catalog, H100 "constants: {wgmma: {revision: 1, launch_ns: 900000}}", GT_FROM_HOME);
    add(&catalog, H100 "constants: {wgmma: {launch_ns: soon}}", GT_FROM_HOME);
    add(&catalog, H100 "constants: {wgmma: {revision: one, launch_ns: 900000}}", GT_FROM_HOME);
    assert_int_equal(gt_config_estimate(&config, &inputs), given);
    assert_int_equal(warnings, 2);
    add(&catalog, H100 "constants: {wgmma: {revision: 2, launch_ns: 200000}}", GT_FROM_APPLICATION);
    add(&catalog, H100 "constants: {wgmma: {launch_ns: 100000}}", GT_FROM_SHIPPED);
    assert_in_range(gt_config_estimate(&config, &inputs), 200000, 200000 + given);
    gt_catalog_drop(&catalog, GT_FROM_APPLICATION);
    assert_in_range(gt_config_estimate(&config, &inputs), 100000, 100000 + given);
    gt_catalog_free(&catalog);
}

/* Neighbouring blocks share their reads of the cache, and the more so the squarer their patch of C.
 * Small tiles of a deep k wait for that cache. */
static void a_square_patch_of_tiles_is_estimated_to_beat_a_row_or_a_column(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    gt_inputs inputs;
    gt_problem problem = layer_shape(1024, 1024, 8192);
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        H100 "entries:\n- {problem: {dtype: bf16, m: 1024, n: 1024, k: 8192, transb: t}, template: "
             "wgmma, revision: 2, params: {widths: 16, tile_m: 64}}\n",
        GT_FROM_HOME);
    gt_gemm_inputs(&problem, &device, &inputs);
    gt_config config = first_choice(&catalog, problem).config;
    int64_t *band = &config.params[gt_param_find(config.template, "band")];
    *band = 4;
    int64_t square = gt_config_estimate(&config, &inputs);
    for (*band = 1; *band <= 16; *band *= 16)
        assert_in_range(square, 1, gt_config_estimate(&config, &inputs) - 1);
    gt_catalog_free(&catalog);
}

static void the_estimator_agrees_with_whole_recipes(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    uint64_t random = 0;
    int compared = 0;
    OK(gt_catalog_init(&catalog, &device, NULL));
    for (int i = 0; i < 40 * catalog.templates.count; i++) {
        gt_problem problem = random_problem(&random, i % 3 ? GT_BF16 : GT_F32, 3000);
        gt_inputs inputs;
        gt_estimator estimator = {.inputs = &inputs};
        gt_config config;
        gt_gemm_inputs(&problem, &device, &inputs);
        const gt_template *template = catalog.templates.all[i / 40];
        if (!template->param_count || gt_template_applies(template, &inputs) != GT_OK ||
            !random_config(&random, template, &problem, &device, &config))
            continue;
        for (int step = 0; step < 30; step++) {
            gt_config other = config;
            int index = (int)random_below(&random, template->param_count);
            other.params[index] = template->params[index]
                                      .values[random_below(&random, template->params[index].count)];
            int64_t quick = gt_estimator_try(&estimator, &other),
                    whole = gt_config_estimate(&other, &inputs);
            if (whole < 0)
                continue;
            assert_int_equal(quick, whole);
            config = other;
            compared++;
        }
    }
    assert_true(compared > 1000);
    gt_catalog_free(&catalog);
}

static void a_later_export_sets_an_invariant_problems_bits(void **state)
{
    (void)state;
#define INVARIANT(name)                                                                            \
    A100 "- {problem: {m: 9, n: 9, k: 9, invariant: 1}, template: " name ", params: {}}\n"
    gt_catalog catalog;
    gt_choices choices;
    gt_device_info device = arch("sm_80");
    gt_problem problem = cube(9);
    problem.invariant = 1;
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog, INVARIANT("naive"), GT_FROM_APPLICATION);
    add(&catalog, INVARIANT("general"), GT_FROM_APPLICATION);
    OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
    assert_string_equal(choices.all[0].config.template->name, "general");
    gt_catalog_free(&catalog);
}

#define INVARIANT_ENTRY(problem, config)                                                           \
    "- {problem: {" problem ", k: 256, transb: t, invariant: 1}, template: " config "}\n"

static gt_problem invariant_layer(gt_dtype dtype, int64_t m, int64_t n)
{
    gt_problem problem = GT_PROBLEM_INIT(dtype, m, n, 256);
    problem.transb = GT_TRANS;
    problem.invariant = 1;
    OK(gt_problem_normalize(&problem, &problem));
    return problem;
}

static void a_baked_invariant_entry_gives_every_m_one_kernel(void **state)
{
    (void)state;
    gt_catalog catalog;
    gt_choices choices;
    gt_device_info device = arch("sm_80");
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        A100 INVARIANT_ENTRY(
            "m: 8, n: 32", "direct, params: {thread_m: 2, thread_n: 2, depth: 4, teams: "
                           "8, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 0}"),
        GT_FROM_HOME);
    assert_false(gt_config_is_baked(&catalog.tuned->config));
    for (int m = 8; m < 10; m++) {
        gt_problem problem = invariant_layer(GT_F32, m, 32);
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        REQUIRE(choices.all[0].tuned && !gt_config_is_baked(&choices.all[0].config));
        assert_int_equal(choices.all[0].match, m == 8 ? GT_MATCH_EXACT : GT_MATCH_NEAREST);
    }
    gt_catalog_free(&catalog);
}

static void an_invariant_problem_is_tuned_in_the_template_that_will_run(void **state)
{
    (void)state;
    gt_catalog catalog;
    gt_device_info device = arch("sm_90");
    gt_problem fewer = invariant_layer(GT_BF16, 64, 512),
               same = invariant_layer(GT_BF16, 4096, 512);
    OK(gt_catalog_init(&catalog, &device, NULL));
    assert_string_equal(gt_invariant_template(&catalog, &fewer)->name, "wgmma");
    add(&catalog,
        "format: 1\ndevice: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}\n"
        "entries:\n" INVARIANT_ENTRY("dtype: bf16, m: 4096, n: 512", "mma, params: {}"),
        GT_FROM_HOME);
    catalog.of_winners = GT_FROM_HOME;
    assert_string_equal(gt_invariant_template(&catalog, &fewer)->name, "mma");
    assert_string_equal(gt_invariant_template(&catalog, &same)->name, "wgmma");
    catalog.of_winners = GT_FROM_APPLICATION;
    assert_string_equal(gt_invariant_template(&catalog, &same)->name, "mma");
    gt_catalog_free(&catalog);
}

static void invariant_experts_run_at_every_m(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        gt_catalog catalog;
        gt_choices choices;
        gt_device_info device = arch(i % 2 ? "sm_90" : "sm_80");
        OK(gt_catalog_init(&catalog, &device, NULL));
        for (int64_t m = 1; m < 10000; m *= 3) {
            gt_problem p = GT_PROBLEM_INIT(GT_BF16, m, 4096, 4096);
            p.transa = i / 2 % 2, p.transb = i / 4, p.experts = 8, p.invariant = 1;
            OK(gt_problem_normalize(&p, &p));
            OK(gt_select(&catalog, &p, SIZE_MAX, &choices));
        }
        gt_catalog_free(&catalog);
    }
}

/* The drop-ins run such a choice where its neighbours in the range won. */
static void a_ranges_own_entry_is_of_that_range(void **state)
{
    (void)state;
    gt_catalog catalog;
    gt_choices choices;
    gt_device_info device = arch("sm_80");
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        A100 "- {problem: {m: 8, n: 9, k: 9}, range: {m: 1..16}, template: naive, params: {}}\n"
             "- {problem: {m: 32, n: 9, k: 9}, template: naive, params: {}}\n",
        GT_FROM_APPLICATION);
    for (int64_t m = 4; m <= 32; m *= 2) {
        gt_problem problem = shape(m, 9, 9);
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        assert_int_equal(choices.all[0].of_range, m <= 16);
    }
    gt_catalog_free(&catalog);
}

static void a_range_counts_however_far_it_stands_from_an_exact_entry(void **state)
{
    (void)state;
    gt_catalog catalog;
    gt_choices choices;
    gt_device_info device = arch("sm_80");
    gt_problem problem = shape(4, 9, 9);
    OK(gt_catalog_init(&catalog, &device, NULL));
    add(&catalog,
        A100 "- {problem: {m: 8, n: 9, k: 9}, range: {m: 1..16}, template: naive, params: {}}\n",
        GT_FROM_HOME);
    for (int i = 0; i < 100; i++)
        add(&catalog, A100 ENTRY(4096, 16), GT_FROM_SHIPPED);
    add(&catalog,
        A100 "- {problem: {m: 4, n: 9, k: 9}, range: {m: 1..8}, template: local, params: {}}\n",
        GT_FROM_SHIPPED);
    OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
    REQUIRE(choices.all[0].match == GT_MATCH_EXACT && !choices.all[0].of_range);
    REQUIRE(choices.count > 1 && choices.all[1].of_range);
    gt_catalog_free(&catalog);
}

static void large_complex_products_get_the_tensor_cores(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    gt_choices choices;
    OK(gt_catalog_init(&catalog, &device, NULL));
    for (gt_dtype dtype = GT_C32; dtype <= GT_C64; dtype++) {
        gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(dtype, 1500, 1000, 700));
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        assert_string_equal(choices.all[0].config.template->name, "mma");
    }
    gt_catalog_free(&catalog);
}

/* Selection compares templates, so one that forgot this would lose every small problem. */
static void every_gpu_template_expects_small_operands_in_the_cache(void **state)
{
    (void)state;
    gt_device_info device = h100(), uncached = device;
    gt_problem problem = layer_shape(32, 128, 128);
    gt_templates templates = {0};
    gt_inputs warm, cold;
    gt_config config;
    uncached.cache_size = 2 << 20;
    gt_gemm_inputs(&problem, &device, &warm);
    gt_gemm_inputs(&problem, &uncached, &cold);
    OK(gt_gemm_templates(&templates, NULL));
    static const char *const names[] = {"direct", "simt", "snug", "mma", "wgmma"};
    for (int i = 0; i < GT_COUNT(names); i++) {
        assert_true(
            gt_config_from_preset(gt_templates_find(&templates, names[i]), NULL, &warm, &config));
        assert_in_range(gt_config_estimate(&config, &warm), 1000,
                        gt_config_estimate(&config, &cold) - 300);
    }
    gt_templates_free(&templates);
}

static void estimates_expect_the_cache_that_a_timing_has(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_templates templates = {0};
    gt_inputs inputs;
    OK(gt_gemm_templates(&templates, NULL));
    int cached = gt_value_index(templates.all[0], "cached");
    for (int gpu = 0; gpu < 2; gpu++)
        for (int64_t side = 16; side <= 8192; side *= 2) {
            gt_problem problem = layer_shape(side, side, side);
            int64_t bytes = 3 * side * side * gt_dtypes[problem.dtype].size;
            device.gpu = gpu;
            gt_gemm_inputs(&problem, &device, &inputs);
            int64_t timed = fixture_set_count(&device, bytes) * bytes;
            assert_int_equal(inputs.values[cached] == 1000, timed <= device.cache_size / 2);
        }
    gt_templates_free(&templates);
}

static void a_timings_operands_count_their_padding(void **state)
{
    (void)state;
    gt_device_info device = h100();
    for (int experts = 0; experts <= 8; experts += 8)
        for (int wide = 0; wide < 2; wide++) {
            gt_problem problem = GT_PROBLEM_INIT(GT_BF16, 64, 64, 64);
            problem.experts = experts;
            problem.lda = wide ? 1 << 24 : 64;
            OK(gt_problem_normalize(&problem, &problem));
            assert_int_equal(fixture_set_count(&device, fixture_busy_bytes(&problem)),
                             wide ? 1 : gt_most_operand_sets(&device));
        }
}

/* The tuner asks so for a range that nothing can run. */
static void scaling_is_chosen_without_a_product(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_problem problem = cube(64);
    gt_catalog catalog;
    gt_choices choices;
    OK(gt_catalog_init(&catalog, &device, NULL));
    OK(gt_select_scaling(&catalog, &problem, &(gt_config){0}, &choices));
    assert_string_equal(choices.all[0].config.template->name, GT_GENERAL_TEMPLATE);
    gt_catalog_free(&catalog);
}

/* An export holds it once for each pair of types, with a product and without. */
static void generals_kernel_serves_every_problem_of_its_types(void **state)
{
    (void)state;
    gt_device_info device = h100();
    gt_catalog catalog;
    uint64_t random = 0;
    OK(gt_catalog_init(&catalog, &device, NULL));
    gt_config general = {.template = gt_templates_find(&catalog.templates, GT_GENERAL_TEMPLATE)};
    for (int i = 0; i < 200; i++) {
        static gt_recipe own, exported;
        gt_problem problem = random_problem(&random, i % GT_I32, 300);
        gt_problem least = GT_PROBLEM_INIT(problem.dtype, 1, 1, i % 3 > 0);
        problem = least.k ? problem : gt_problem_without_product(&problem);
        least.out = problem.out;
        least = in_normal_form(least);
        OK(gt_gemm_recipe(&problem, &device, &general, &own));
        OK(gt_gemm_recipe(&least, &device, &general, &exported));
        assert_int_equal(own.launch_count, 1);
        REQUIRE(gt_hash_equal(gt_recipe_kernel_hash(&own, 0), gt_recipe_kernel_hash(&exported, 0)));
    }
    gt_catalog_free(&catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ranges_own_entry_is_of_that_range),
        cmocka_unit_test(a_range_counts_however_far_it_stands_from_an_exact_entry),
        cmocka_unit_test(invariant_experts_run_at_every_m),
        cmocka_unit_test(a_baked_invariant_entry_gives_every_m_one_kernel),
        cmocka_unit_test(an_invariant_problem_is_tuned_in_the_template_that_will_run),
        cmocka_unit_test(a_later_export_sets_an_invariant_problems_bits),
        cmocka_unit_test(selection_follows_its_order),
        cmocka_unit_test(generals_kernel_serves_every_problem_of_its_types),
        cmocka_unit_test(the_untuned_choice_is_that_of_an_empty_catalog),
        cmocka_unit_test(no_more_groups_are_resident_than_a_gpu_holds),
        cmocka_unit_test(a_size_is_nearest_to_those_that_need_the_same_tiles),
        cmocka_unit_test(whole_rows_go_by_the_results_width),
        cmocka_unit_test(swiglu_takes_what_was_tuned_without_it),
        cmocka_unit_test(every_problem_has_a_valid_choice),
        cmocka_unit_test(a_cpus_cores_share_a_deep_k),
        cmocka_unit_test(few_rows_go_unpacked_only_if_that_reads_memory_once),
        cmocka_unit_test(narrow_vectors_reread_from_the_last_cache),
        cmocka_unit_test(a_short_side_gets_a_tile_that_divides_it),
        cmocka_unit_test(the_largest_workspace_leaves_room_for_its_guards),
        cmocka_unit_test(a_cpu_gets_a_tile_that_fills_its_registers),
        cmocka_unit_test(a_range_of_m_needs_few_kernels),
        cmocka_unit_test(a_distant_config_is_not_borrowed_to_waste_a_wave),
        cmocka_unit_test(a_tuned_range_is_served_by_its_own_kernels),
        cmocka_unit_test(a_win_against_the_estimate_counts_nearby_and_not_far_off),
        cmocka_unit_test(a_profile_s_constants_replace_the_manifest_s),
        cmocka_unit_test(a_square_patch_of_tiles_is_estimated_to_beat_a_row_or_a_column),
        cmocka_unit_test(large_complex_products_get_the_tensor_cores),
        cmocka_unit_test(every_gpu_template_expects_small_operands_in_the_cache),
        cmocka_unit_test(estimates_expect_the_cache_that_a_timing_has),
        cmocka_unit_test(a_timings_operands_count_their_padding),
        cmocka_unit_test(scaling_is_chosen_without_a_product),
        cmocka_unit_test(the_estimator_agrees_with_whole_recipes),
    };
    return RUN_TESTS(tests);
}
