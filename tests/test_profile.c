/* Profiles, manifests and selection, for a device that need not be here. */
#include "tests/support.h"

#include "base/embedded.h"
#include "base/text.h"

#include <unistd.h>

#define A100                                                                                       \
    "format: 1\ndevice: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108}\nentries:\n"
#define SIBLING                                                                                    \
    "format: 1\ndevice: {backend: cuda, name: other, arch: sm_80, compute_units: 56}\nentries:\n"
#define ENTRY(size, band)                                                                          \
    "- {problem: {m: " #size ", n: " #size ", k: " #size                                           \
    "}, template: simt, params: {tile_m: 128, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: "   \
    "8, stages: 3, band: " #band "}}\n"

static gt_device_info arch(const char *name)
{
    gt_device_info info;
    OK(gt_device_from_arch(name, &info));
    return info;
}

static gt_problem cube(int64_t size)
{
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, size, size, size);
    OK(gt_problem_normalize(&problem, &problem));
    return problem;
}

static void a_rewrite_keeps_what_it_does_not_know(void **state)
{
    (void)state;
    const char *path = write_test_file(
        "p.yaml",
        "# Ours\r\nformat: 1\r\nowner: 'a # b'\r\n"
        "device: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108, rack: "
        "7}\r\nentries:\r\n"
        "- {problem: {m: 1, n: 1, k: 1, sparse: 1}, template: later, params: &p {x: [1, 2]}}\r\n"
        "# Checked on Monday\r\n- problem: {M: 9, n: 9, k: 9}  # hot\r\n  template: naive\r\n  "
        "notes: *p\r\n  measured: {us: 1, watts: 300}\r\n");
    gt_device_info device = arch("sm_80");
    gt_profile profile;
    gt_result result = {.problem = cube(9),
                        .family = "local",
                        .revision = 1,
                        .param_count = 1,
                        .param_names = (const char *[]){"tile_size"},
                        .params = (int64_t[]){8},
                        .measured = {.seconds = 2.5e-6,
                                     .spread = 0.004,
                                     .trials = 61,
                                     .driver = "580.159",
                                     .compiler = "nvrtc 13.0"}};
    OK(gt_profile_open(&profile, path, &device.id));
    OK(gt_profile_put(&profile, &profile.entries[1], &result));
    for (int round = 0; round < 2; round++) {
        char *text;
        size_t size;
        OK(gt_profile_write(&profile));
        gt_profile_free(&profile);
        OK(gt_file_read(path, GT_YAML_MAX_BYTES, &text, &size));
        assert_string_equal(
            text, "# Ours\nformat: 1\nowner: \"a # b\"\n"
                  "device: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108, rack: "
                  "7}\nentries:\n"
                  "  # Checked on Monday\n  # hot\n"
                  "  - problem: {dtype: f32, m: 9, n: 9, k: 9, transa: n, transb: n}\n    "
                  "template: local\n    revision: 1\n    params: {tile_size: 8}\n"
                  "    measured: {us: 2.500, spread: 0.004, trials: 61, driver: \"580.159\", "
                  "compiler: nvrtc 13.0, watts: 300}\n    notes: {x: [1, 2]}\n"
                  "  - problem: {m: 1, n: 1, k: 1, sparse: 1}\n    template: later\n    params: "
                  "{x: [1, 2]}\n");
        free(text);
        OK(gt_profile_open(&profile, path, &device.id));
    }
    gt_profile_free(&profile);
}

static void add(gt_catalog *catalog, const char *text, gt_origin origin)
{
    OK(gt_catalog_add_files(
        catalog, (gt_file[]){{"cuda.yaml", (const unsigned char *)text, strlen(text)}, {0}},
        origin));
}

static void expect_choice(const gt_catalog *catalog, int64_t size, gt_match match, int64_t band)
{
    gt_choices choices;
    gt_problem problem = cube(size);
    OK(gt_select(catalog, &problem, SIZE_MAX, &choices));
    assert_string_equal(gt_match_name(choices.all[0].match), gt_match_name(match));
    if (band)
        assert_int_equal(
            choices.all[0].config.params[gt_param_find(choices.all[0].config.family, "band")],
            band);
}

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
            gt_inputs inputs;
            gt_recipe recipe;
            OK(gt_select(&catalog, &problem, j % 2 ? 0 : SIZE_MAX, &choices));
            gt_gemm_inputs(&problem, &device, &inputs);
            OK(gt_recipe_make(&choices.all[0].config, &inputs, &recipe));
            assert_true(j % 2 == 0 || recipe.workspace == 0);
        }
        gt_catalog_free(&catalog);
    }
}

static void shipped_entries_are_all_runnable(void **state)
{
    (void)state;
    int count = 0;
    for (const gt_file *file = gt_embedded_profiles; file->name; file++) {
        gt_profile profile;
        gt_catalog catalog;
        gt_config config;
        OK(gt_profile_parse(&profile, file->name, (const char *)file->data, file->size));
        assert_memory_equal(file->name, profile.device.backend, strlen(profile.device.backend));
        gt_device_info device = arch(profile.device.arch);
        device.cuda = strcmp(profile.device.backend, "cuda") == 0;
        OK(gt_catalog_init(&catalog, &device, NULL));
        for (int i = 0; i < profile.count; i++, count++)
            OK(gt_catalog_resolve(&catalog, &profile.entries[i], &config));
        gt_catalog_free(&catalog);
        gt_profile_free(&profile);
    }
    assert_true(count > 0);
}

/* No one machine has all of NEON, AVX2 and AVX-512. */
static void a_cpu_gets_a_tile_that_fills_its_registers(void **state)
{
    (void)state;
    static const int64_t kinds[][2] = {{16, 32}, {32, 16}, {64, 32}};
    for (int i = 0; i < 2 * GT_COUNT(kinds); i++) {
        int64_t bytes = kinds[i / 2][0], registers = kinds[i / 2][1];
        gt_device_info device = {.id = {.backend = "opencl", .compute_units = 64},
                                 .cpu = 1,
                                 .doubles = 1,
                                 .max_threads = 4096,
                                 .local_memory = 1 << 20,
                                 .vector_bytes = bytes,
                                 .clock_mhz = 3000,
                                 .bandwidth = 200};
        gt_problem problem = GT_PROBLEM_INIT(i % 2 ? GT_F64 : GT_F32, 4000, 4000, 4000);
        gt_catalog catalog;
        gt_choices choices;
        OK(gt_problem_normalize(&problem, &problem));
        OK(gt_catalog_init(&catalog, &device, NULL));
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        const gt_config *config = &choices.all[0].config;
        assert_string_equal(config->family->name, "cpu");
        int64_t width = config->params[gt_param_find(config->family, "width")],
                vectors = config->params[gt_param_find(config->family, "vectors")],
                rows = config->params[gt_param_find(config->family, "tile_m")];
        assert_int_equal(width * gt_dtypes[problem.dtype].size, bytes);
        assert_in_range(rows * vectors, registers / 2, registers - vectors - 1);
        gt_catalog_free(&catalog);
    }
}

/* An application whose m varies must not compile a kernel for each. */
static void a_range_of_m_needs_few_kernels(void **state)
{
    (void)state;
    gt_device_info device = arch("sm_90");
    gt_catalog catalog;
    gt_hash seen[16];
    int count = 0;
    snprintf(device.id.name, sizeof device.id.name, "NVIDIA H100 80GB HBM3");
    OK(gt_catalog_init(&catalog, &device, NULL));
    gt_catalog_search(&catalog, GT_PROFILES_SHIPPED);
    for (int m = 0; m <= 1000; m += 1 + m / 16) {
        gt_problem problem = GT_PROBLEM_INIT(GT_BF16, m ? m : 1, 4096, m ? 4096 : 0);
        gt_choices choices;
        gt_inputs inputs;
        gt_recipe recipe;
        problem.transb = GT_TRANS;
        OK(gt_problem_normalize(&problem, &problem));
        OK(gt_select(&catalog, &problem, SIZE_MAX, &choices));
        gt_gemm_inputs(&problem, &device, &inputs);
        OK(gt_recipe_make(&choices.all[0].config, &inputs, &recipe));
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
        "  - {problem: {dtype: bf16, m: 4096, n: 4096, k: 4096}, template: wgmma,\n"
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

static void damage_never_crashes_the_reader(void **state)
{
    (void)state;
    static const char whole[] = A100 ENTRY(4096, 16) ENTRY(512, 4),
                      bytes[] = "{}[]:,-&*!#\"'\n 09x\xFF";
    gt_device_info device = arch("sm_80");
    gt_catalog catalog;
    uint64_t random = 0;
    int refused = 0;
    OK(gt_catalog_init(&catalog, &device, NULL));
    for (int i = 0; i < 3000; i++) {
        unsigned char text[sizeof whole];
        int before = catalog.count;
        memcpy(text, whole, sizeof whole);
        text[random_below(&random, sizeof whole)] =
            (unsigned char)bytes[random_below(&random, sizeof bytes)];
        gt_file files[] = {{"p.yaml", text,
                            i % 4 ? sizeof whole - 1 : (size_t)random_below(&random, sizeof whole)},
                           {0}};
        if (gt_catalog_add_files(&catalog, files, GT_FROM_APPLICATION) != GT_OK) {
            assert_int_equal(catalog.count, before);
            refused++;
        }
    }
    assert_in_range(refused, 500, 2900);
    expect_choice(&catalog, 4096, GT_MATCH_EXACT, 0);
    gt_catalog_free(&catalog);
}

static gt_status parse_entries(int count)
{
    char *text;
    size_t size;
    gt_profile profile;
    FILE *stream = open_memstream(&text, &size);
    fputs(A100, stream);
    for (int i = 0; i < count; i++)
        fputs("- a: 1\n", stream);
    OK(gt_close_text(stream, &text));
    gt_status status = gt_profile_parse(&profile, "p.yaml", text, size);
    gt_profile_free(&profile);
    free(text);
    return status;
}

static void profiles_past_their_limits_are_refused(void **state)
{
    (void)state;
    gt_profile profile;
    const char *path = write_test_file("large.yaml", A100);
    REQUIRE(truncate(path, GT_YAML_MAX_BYTES + 1) == 0);
    REFUSED(gt_profile_read(&profile, path), GT_BAD_FILE, "larger than the limit of 64 MiB");
    gt_profile_free(&profile);
    OK(parse_entries(GT_PROFILE_MAX_ENTRIES));
    REFUSED(parse_entries(GT_PROFILE_MAX_ENTRIES + 1), GT_BAD_FILE,
            "p.yaml:100004: more than the limit of 100000 entries");
}

static void a_null_is_a_blank(void **state)
{
    (void)state;
    static const char text[] = "format: 1\nentries: null\ndevice: {backend: cuda, name: 'null', "
                               "arch: ~, compute_units: 1}\n";
    gt_profile profile;
    OK(gt_profile_parse(&profile, "p.yaml", text, strlen(text)));
    assert_string_equal(profile.device.name, "null");
    assert_string_equal(profile.device.arch, "");
    gt_profile_free(&profile);
}

static gt_status load_manifest(const char *rest)
{
    char text[512], folder[PATH_MAX];
    gt_templates templates = {0};
    snprintf(text, sizeof text,
             "format: 1\nname: mine\nsource: naive.cl\nlaunches: [{kernel: gemm, threads: 1, "
             "groups: 1}]\n%s",
             rest);
    OK(gt_path(folder, "%s", write_test_file("mine/mine.yaml", text)));
    *strrchr(folder, '/') = '\0';
    gt_status status = gt_gemm_templates(&templates, folder);
    gt_templates_free(&templates);
    return status;
}

static void manifest_errors_give_file_and_line(void **state)
{
    (void)state;
    OK(load_manifest("params: {a1: [1, 2], a2: {from: 8, to: 32, step: 8, default: 8 * a1}}"));
    REFUSED(load_manifest("constraints: [tile > 1]"), GT_BAD_FILE,
            "mine.yaml:5: unknown name tile");
    REFUSED(load_manifest("params: {m: [1]}"), GT_BAD_FILE, "mine.yaml:5: the name m is taken");
    REFUSED(load_manifest("params: {x: []}"), GT_BAD_FILE, "x must have from 1 to 256 values");
    REFUSED(load_manifest("param: {}"), GT_BAD_FILE, "mine.yaml:5: unknown key param");
    REFUSED(load_manifest("applies: !cuda"), GT_BAD_FILE, "in quotes");
    REFUSED(load_manifest("include: [lost.part.yaml]"), GT_BAD_FILE, "no file lost.part.yaml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewrite_keeps_what_it_does_not_know),
        cmocka_unit_test(selection_follows_its_order),
        cmocka_unit_test(a_size_is_nearest_to_those_that_need_the_same_tiles),
        cmocka_unit_test(every_problem_has_a_valid_choice),
        cmocka_unit_test(shipped_entries_are_all_runnable),
        cmocka_unit_test(a_cpu_gets_a_tile_that_fills_its_registers),
        cmocka_unit_test(a_range_of_m_needs_few_kernels),
        cmocka_unit_test(a_distant_config_is_not_borrowed_to_waste_a_wave),
        cmocka_unit_test(damage_never_crashes_the_reader),
        cmocka_unit_test(profiles_past_their_limits_are_refused),
        cmocka_unit_test(a_null_is_a_blank),
        cmocka_unit_test(manifest_errors_give_file_and_line),
    };
    return RUN_TESTS(tests);
}
