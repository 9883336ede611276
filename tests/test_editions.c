/* A user's folder may hold copies of the first release's templates. Nothing here is compiled. */
#include "tests/support.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"

static gt_templates plain, mine;

static char *released_text(const char *folder, const char *name)
{
    char path[PATH_MAX], *text;
    size_t size;
    OK(gt_path(path, "%s/tests/released/%s%s", getenv("SOURCE_DIR"), folder, name));
    OK(gt_file_read(path, GT_MAX_TEMPLATE_BYTES, &text, &size));
    return text;
}

/* Adds a file to a folder, by default the release's, and loads that folder. */
static void load_with(const char *folder, const char *name, const char *text)
{
    char path[PATH_MAX], *copy = text ? NULL : released_text("built_in/", name);
    OK(gt_path(path, "%s/%s", folder, name));
    write_test_file(path, text ? text : copy);
    free(copy);
    OK(gt_path(path, "%s/%s", getenv("TEST_FOLDER"), folder));
    gt_templates_free(&mine);
    mine = (gt_templates){0};
    OK(gt_gemm_templates(&mine, path));
    if (!plain.count)
        OK(gt_gemm_templates(&plain, NULL));
}

/* Whether a template has the built-in sources, and gives them the same names. */
static bool is_as_built(const char *name)
{
    const gt_template *ours = gt_templates_find(&plain, name),
                      *theirs = gt_templates_find(&mine, name);
    bool same = ours->launch_count == theirs->launch_count;
    for (int i = 0; same && i < ours->launch_count; i++) {
        const gt_source *a = &ours->launches[i]->source, *b = &theirs->launches[i]->source;
        same = gt_hash_equal(a->hash, b->hash) &&
               memcmp(a->mentions, b->mentions, sizeof a->mentions) == 0;
    }
    return same;
}

static void expect_all_as_built(const char *file, const char *but)
{
    for (int i = 0; i < plain.count; i++)
        if (is_as_built(plain.all[i]->name) == (strcmp(plain.all[i]->name, but) == 0))
            FAIL("with %s, %s has the wrong sources", file, plain.all[i]->name);
}

static void a_released_file_alone_breaks_no_template(void **state)
{
    (void)state;
    static const char *const names[] = {"repack.part.yaml", "planes.part.yaml", "reduce.part.yaml",
                                        "tiling.h"};
    for (int i = 0; i < GT_COUNT(names); i++) {
        load_with(names[i], names[i], NULL);
        expect_all_as_built(names[i], "");
    }
    load_with("source", "general.cl", "int with_no_edition;");
    expect_all_as_built("general.cl", "");
    load_with("own", "stream.part.yaml", "derived: {own: 1}");
    load_with("own", "other.part.yml", "derived: {own: 1}");
    expect_all_as_built("a part whose name was free", "");
}

static const char *source_of(const char *name)
{
    return gt_templates_find(&mine, name)->launches[0]->source.text;
}

static void a_released_template_runs_with_its_own_files(void **state)
{
    (void)state;
    char *manifest = released_text("manifests/", "general.yaml");
    load_with("whole", "general.yaml", manifest);
    free(manifest);
    expect_all_as_built("the release's general", "general");
    assert_non_null(strstr(source_of("general"), "#define SIDE 8"));
    load_with("whole", "general.cl", "int edited;");
    assert_non_null(strstr(source_of("general"), "edited"));
}

static void a_file_gets_the_headers_of_its_own_time(void **state)
{
    (void)state;
    load_with("headers", "user.cu", "#include \"hopper.h\"\n");
    load_with("headers", "user.yaml",
              "format: 1\nname: user\nsource: user.cu\n"
              "launches: [{kernel: gemm, threads: 1, groups: 1}]\n");
    assert_non_null(strstr(source_of("user"), "void cluster_sync("));
    assert_non_null(strstr(source_of("user"), GT_RELEASED_PREFIX "hopper.h"));
    load_with("headers", "user.cu", "/* Edition 2.0. */\n#include \"hopper.h\"\n");
    assert_non_null(strstr(source_of("user"), "void cluster_arrive("));
    expect_all_as_built("a user's template", "");
}

static void a_copy_of_this_edition_replaces_the_built_in_file(void **state)
{
    (void)state;
    load_with("wpt", "wpt.cl", "int changed;");
    expect_all_as_built("wpt.cl", "wpt");
    load_with("scale", "scale.cl", "/* Edition 2.0. */");
    expect_all_as_built("scale.cl", "general");
}

static void released_parts_take_no_more_names(void **state)
{
    (void)state;
    static const char *const parts[] = {"repack.part.yaml", "planes.part.yaml", "reduce.part.yaml"};
    load_with("parts", "user.yaml",
              "format: 1\nname: user\nsource: naive.cl\n"
              "include: [repack.part.yaml, planes.part.yaml, reduce.part.yaml]\n"
              "derived: {pack_a: 0, pack_b: 0, flip_a: 0, flip_b: 0, planes: 0, partial: 0, "
              "split_k: 1}\nlaunches: [{kernel: gemm, threads: 1, groups: 1}]\n");
    int count = gt_templates_find(&mine, "user")->value_count;
    for (int i = 0; i < GT_COUNT(parts); i++)
        load_with("parts", parts[i], NULL);
    assert_int_equal(count, gt_templates_find(&mine, "user")->value_count);
}

static void each_later_file_states_an_edition(void **state)
{
    (void)state;
    char *names = released_text("", "built_in.txt");
    for (const gt_file *file = gt_embedded_templates; file->name; file++)
        if (!strstr(names, file->name) && !strstr(file->name, GT_RELEASED_PREFIX) &&
            !strstr((const char *)file->data, "Edition "))
            FAIL("%s states none, so a user's own file of that name would replace it", file->name);
    free(names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_file_alone_breaks_no_template),
        cmocka_unit_test(a_released_template_runs_with_its_own_files),
        cmocka_unit_test(a_file_gets_the_headers_of_its_own_time),
        cmocka_unit_test(a_copy_of_this_edition_replaces_the_built_in_file),
        cmocka_unit_test(released_parts_take_no_more_names),
        cmocka_unit_test(each_later_file_states_an_edition),
    };
    return RUN_TESTS(tests);
}
