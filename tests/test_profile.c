/* Profiles and manifests, for a device that need not be here. */
#include "tests/catalogs.h"

#include "base/embedded.h"
#include "base/text.h"

#include <unistd.h>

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
                        .template = "local",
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

static void an_entry_that_ends_in_an_alias_keeps_its_comment(void **state)
{
    (void)state;
    const char *path = write_test_file(
        "alias.yaml",
        A100 "- {problem: {m: 1, n: 1, k: 1}, template: local, params: &p {tile_size: 8}}\n"
             "# Second\n- problem: {m: 2, n: 1, k: 1}\n  template: local\n  params: *p\n"
             "- {problem: {m: 3, n: 1, k: 1}, template: naive, params: {}}\n");
    gt_device_info device = arch("sm_80");
    gt_profile profile;
    OK(gt_profile_open(&profile, path, &device.id));
    REQUIRE(profile.entries[1].comments && strstr(profile.entries[1].comments, "Second"));
    assert_null(profile.entries[2].comments);
    gt_profile_free(&profile);
}

static void a_comment_above_a_key_of_the_file_stays_with_the_file(void **state)
{
    (void)state;
    const char *path = write_test_file(
        "keys.yaml",
        "format: 1\ndevice: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108}\n"
        "# Ask before editing\nowner: us\nentries:\n"
        "# First\n- {problem: {m: 3, n: 1, k: 1}, template: naive, params: {}}\n");
    gt_profile profile;
    OK(gt_profile_read_whole(&profile, path));
    assert_string_equal(profile.comments, "# Ask before editing\n");
    assert_string_equal(profile.entries[0].comments, "  # First\n");
    gt_profile_free(&profile);
}

static void profile_of(gt_profile *profile, const char *entries)
{
    char text[GT_MESSAGE_SIZE];
    snprintf(
        text, sizeof text,
        "format: 1\ndevice: {backend: cuda, name: a, arch: sm_80, compute_units: 1}\nentries:\n%s",
        entries);
    OK(gt_profile_parse(profile, "p.yaml", text, strlen(text)));
}

/* The first entry for a problem is the one that runs. */
static void a_new_result_keeps_its_entrys_place(void **state)
{
    (void)state;
    gt_profile profile;
    profile_of(&profile, "- {problem: {m: 9, n: 9, k: 9}, template: naive}\n"
                         "- {problem: {m: 9, n: 9, k: 9}, template: naive}\n");
    OK(gt_profile_put(&profile, profile.entries,
                      &(gt_result){.problem = cube(9), .template = "general", .revision = 1}));
    assert_int_equal(profile.count, 2);
    assert_string_equal(profile.entries[0].template, "general");
    gt_profile_free(&profile);
}

static void a_column_major_entrys_range_turns_with_it(void **state)
{
    (void)state;
    gt_profile profile;
    profile_of(
        &profile,
        "- {problem: {layout: col, m: 8, n: 16, k: 4}, range: {m: 1..64}, template: naive}\n");
    REQUIRE(profile.entries->problem.n == 8 && profile.entries->range.along_n &&
            profile.entries->range.to == 64);
    gt_profile_free(&profile);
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
        assert_true(gt_is_named_for(file->name, profile.device.backend));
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

static void a_profile_too_large_to_read_is_not_saved(void **state)
{
    (void)state;
    gt_profile profile;
    const char *path = write_test_file("growing.yaml", A100);
    char *comment = calloc(GT_YAML_MAX_BYTES + 1, 1);
    REQUIRE(comment);
    memset(comment, '#', GT_YAML_MAX_BYTES - 1);
    comment[GT_YAML_MAX_BYTES - 1] = '\n';
    OK(gt_profile_read_whole(&profile, path));
    profile.comments = comment;
    REFUSED(gt_profile_write(&profile), GT_WRITE_FAILED, "would pass the limit of 64 MiB");
    gt_profile_free(&profile);
    free(comment);
    OK(gt_profile_read(&profile, path));
    gt_profile_free(&profile);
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
    REFUSED(load_manifest("params: {x: {from: -2, to: 2}}"), GT_BAD_FILE, "a from of 0 or more");
    REFUSED(load_manifest("param: {}"), GT_BAD_FILE, "mine.yaml:5: unknown key param");
    REFUSED(load_manifest("applies: !cuda"), GT_BAD_FILE, "in quotes");
    /* A manifest that is older than an input may have taken its name. */
    OK(load_manifest("derived: {nvrtc: 1, double_ratio: nvrtc + 1}"));
    OK(load_manifest("constants: {rate: 100}\ncosts: {work: m * rate}\nestimate: work"));
    REFUSED(load_manifest("constants: {rate: 100}\nderived: {work: rate}"), GT_BAD_FILE,
            "mine.yaml:6: unknown name rate");
    REFUSED(load_manifest("constants: {rate: 0}"), GT_BAD_FILE,
            "mine.yaml:5: rate is '0'; use a whole number from 1");
    REFUSED(load_manifest("include: [lost.part.yaml]"), GT_BAD_FILE, "no file lost.part.yaml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewrite_keeps_what_it_does_not_know),
        cmocka_unit_test(an_entry_that_ends_in_an_alias_keeps_its_comment),
        cmocka_unit_test(a_comment_above_a_key_of_the_file_stays_with_the_file),
        cmocka_unit_test(a_profile_too_large_to_read_is_not_saved),
        cmocka_unit_test(a_new_result_keeps_its_entrys_place),
        cmocka_unit_test(a_column_major_entrys_range_turns_with_it),
        cmocka_unit_test(shipped_entries_are_all_runnable),
        cmocka_unit_test(damage_never_crashes_the_reader),
        cmocka_unit_test(profiles_past_their_limits_are_refused),
        cmocka_unit_test(a_null_is_a_blank),
        cmocka_unit_test(manifest_errors_give_file_and_line),
    };
    return RUN_TESTS(tests);
}
