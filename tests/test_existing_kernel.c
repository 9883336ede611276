/* What it takes to tune a kernel as it was written: its names, its arguments, and .npy files. */
#include "tests/support.h"

#include "base/text.h"
#include "check/element.h"
#include "kernel/arguments.h"
#include "kernel/names.h"
#include "template/recipe.h"

/* ---- Names ---- */

static kernel_manifest *manifest_with(const char *source)
{
    kernel_manifest *k;
    write_test_file("k.cl", source);
    OK(kernel_manifest_read(write_test_file("k.yaml",
                                            "{format: 1, name: k, source: k.cl, sizes: {n: 1},\n"
                                            " scalars: {alpha: 0.1, beta: {type: f64, value: 2}},\n"
                                            " buffers: {y: {type: f32, length: n, output: true}},\n"
                                            " params: {tile: [4], wide: [1], count: [1]},\n"
                                            " derived: {twice: 2 * wide, _pad: tile},\n"
                                            " reference: {kernel: r, threads: 1, groups: 1},\n"
                                            " launches: [{kernel: k, threads: twice, groups: 1}]}"),
                            &k));
    return k;
}

static void a_name_is_defined_as_the_source_spells_it(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"x = TILE;", "TILE"},
        {"x = y * tile;", "tile"},
        {"float x[Tile];", "Tile"},
        {"return tile == 4;", "tile"},
        {"#if tile > 2\r\n#endif", "tile"},
        {"#pragma unroll tile\nint x;", "tile"},
        {"#ifndef tile\n#define tile 8\n#endif", "tile"},
        {"\f#ifndef tile\n#define tile 8\n#endif", "tile"},
        {"#define AREA \\\n tile\n", "tile"},
        {"float tile[Tile];", "Tile"},
        {"int tile = TILE;", "TILE"},
        {"printf(\"tile = %d\", tile);", "tile"},
        {"f(\"/*\", '\"', 1'000, tile);", "tile"},
        {"#define U _Pragma(\"unroll tile\")\n", "tile"},
        {"#define AT(line) #line \" \", tile\n", "tile"},
        {"/*\n#include \"missing.h\"\n*/ x = tile;", "tile"},
        /* The rest never use the parameter. */
        {"void k(int tile) { x = tile; }", NULL},
        {"#define S(line) #line x\nint tile; x = tile;", NULL},
        {"#include \"prelude.h\" /* for\nx = tile; */", NULL},
        {"int x, tile; tile = 1;", NULL},
        {"x = point.tile + p->tile;", NULL},
        {"x = tile(1);", NULL},
        {"puts(\"a, tile, b\");", NULL},
        {"#define tile 8\nx = tile;", NULL},
        {"/* tile */ // tile\nx = tiles + 0tile;", NULL},
    };
    for (int i = 0; i < GT_COUNT(cases); i++) {
        char source[256], spelling[GT_MAX_NAME + 1];
        snprintf(source, sizeof source, "#include \"prelude.h\"\n%s", cases[i][0]);
        kernel_manifest *k = manifest_with(source);
        const gt_template *template = k->templates.all[0];
        kernel_define_name(template->launches[0], "tile", spelling);
        /* `wide` sets the threads, and only the prelude has a `count`. */
        if (kernel_unused_params(template) != (cases[i][1] ? 4U : 5U) ||
            strcmp(spelling, cases[i][1] ? cases[i][1] : "TILE") != 0)
            FAIL("'%s' gets %s", cases[i][0], spelling);
        kernel_manifest_free(k);
    }
}

static void a_name_may_begin_with_an_underscore(void **state)
{
    (void)state;
    static const char *const sources[] = {"#if _PAD\n#endif", "x = _pad;", "x = __PAD + PAD;"};
    for (int i = 0; i < GT_COUNT(sources); i++) {
        kernel_manifest *k = manifest_with(sources[i]);
        const gt_template *template = k->templates.all[0];
        assert_int_equal(template->launches[0]->source.mentions[gt_value_index(template, "_pad")],
                         i < 2);
        kernel_manifest_free(k);
    }
}

static void a_file_is_written_once_in_each_branch(void **state)
{
    (void)state;
#define H "#include \"h.h\"\n"
#define TWO_BRANCHES "#elif B\n" H "#elif C\n" H
#define EIGHT_BRANCHES TWO_BRANCHES TWO_BRANCHES TWO_BRANCHES TWO_BRANCHES
    static const struct {
        const char *source;
        int copies;
    } cases[] = {
        {"#if 0\n# include \"missing.h\"\n# include \"h.h\"\n#endif\n" H, 1},
        {"#if A\n" EIGHT_BRANCHES EIGHT_BRANCHES EIGHT_BRANCHES EIGHT_BRANCHES "#endif\n", 32},
        {"#if A\n" H H "# elif B\n" H "#else\n" H "#endif\n" H, 3},
        {"#ifdef A\n#if B\n" H "#endif\n#else\n" H "#endif\n", 2},
        {"#if A\n#include \"guarded.h\"\n#else\n" H "#endif\n", 2},
        /* A second copy could be compiled beside the first. */
        {H "#if A\n" H "#else\n" H "#endif\n", 1},
        {"#if A\n" H "#if B\n#else\n" H "#endif\n#endif\n", 1},
        {"#if A\n" H "#else\n#endif\n#if B\n#else\n" H "#endif\n", 1},
        {"#if A\n" H "/*\n#else\n*/\n#define S(element) #element\n" H "#endif\n", 1},
    };
    write_test_file("h.h", "int from_h;\n");
    write_test_file("guarded.h", "#ifndef G\n#define G\n" H "#endif\n");
#undef H
    for (int i = 0; i < GT_COUNT(cases); i++) {
        kernel_manifest *k = manifest_with(cases[i].source);
        const char *at = k->templates.all[0]->launches[0]->source.text;
        int copies = 0;
        while ((at = strstr(at + 1, "from_h")))
            copies++;
        if (copies != cases[i].copies)
            FAIL("'%s' has %d copies", cases[i].source, copies);
        kernel_manifest_free(k);
    }
}

static gt_hash hash_of(const char *source)
{
    kernel_manifest *k = manifest_with(source);
    gt_hash hash = k->templates.all[0]->launches[0]->source.hash;
    kernel_manifest_free(k);
    return hash;
}

static void a_comment_does_not_change_a_kernel(void **state)
{
    (void)state;
    assert_true(gt_hash_equal(hash_of("x = tile; /* one */"), hash_of("x = tile; /* two */")));
    assert_false(gt_hash_equal(hash_of("x = tile;"), hash_of("y = tile;")));
    /* A continued comment or string hides no code after it, whatever the line ends. */
    assert_false(gt_hash_equal(hash_of("// \\\r\n/*\r\nx;"), hash_of("// \\\r\n/*\r\ny;")));
    assert_false(gt_hash_equal(hash_of("\"\\\r\n//\"; x;"), hash_of("\"\\\r\n//\"; y;")));
}

static void a_parameter_that_only_a_map_reads_is_used(void **state)
{
    (void)state;
    static const char *const keys[] = {"when", "swizzle", "promotion", "rounds"};
    write_test_file("k.cl", "");
    for (int i = 0; i < GT_COUNT(keys); i++) {
        char text[GT_MESSAGE_SIZE];
        kernel_manifest *k;
        snprintf(
            text, sizeof text,
            "{format: 1, name: k, source: k.cl, sizes: {n: 1}, params: {used: [0], idle: [0]},\n"
            " buffers: {y: {type: f32, length: n, output: true}},\n"
            " reference: {kernel: r, threads: 1, groups: 1},\n"
            " launches: [{kernel: k, threads: 1, groups: 1, maps: {t: {buffer: y,\n"
            "   element_size: 4, sizes: n, strides: n, box: 4, %s: used}}}]}",
            keys[i]);
        OK(kernel_manifest_read(write_test_file("k.yaml", text), &k));
        assert_int_equal(kernel_unused_params(k->templates.all[0]), 2);
        kernel_manifest_free(k);
    }
}

static gt_status read_map_like(const char *model, kernel_manifest **k)
{
    char text[GT_MESSAGE_SIZE];
    snprintf(text, sizeof text,
             "{format: 1, name: k, source: k.cl, sizes: {n: 1},\n"
             " buffers: {y: {type: f32, length: n, output: true}},\n"
             " reference: {kernel: r, threads: 1, groups: 1},\n"
             " launches: [{kernel: k, threads: 1, groups: 1, maps: {\n"
             "   t: {buffer: y, element_size: 4, sizes: n, strides: n, box: [4, 2]},\n"
             "   u: {like: %s, box: 8}}}]}",
             model);
    write_test_file("k.cl", "");
    return kernel_manifest_read(write_test_file("k.yaml", text), k);
}

static void a_map_may_be_like_an_earlier_one(void **state)
{
    (void)state;
    kernel_manifest *k;
    OK(read_map_like("t", &k));
    const gt_map_form *maps = k->templates.all[0]->launches[0]->maps;
    assert_true(maps[1].sizes[0] == maps[0].sizes[0] && maps[1].box[0] != maps[0].box[0]);
    assert_true(maps[0].box[1] && !maps[1].box[1]);
    kernel_manifest_free(k);
    REFUSED(read_map_like("u", &k), GT_BAD_FILE, "k.yaml:6: there is no map u before this one");
}

/* ---- Arguments ---- */

static gt_signature signature_of(const char *letters)
{
    gt_signature s = {0};
    for (const char *all = " ?pLilfd"; *letters; letters++)
        s.parameters[s.count++] = (gt_parameter)(strchr(all, *letters) - all);
    return s;
}

static gt_status fit(const kernel_manifest *k, const char *letters, bool cuda, int64_t n,
                     gt_launch *launch)
{
    gt_signature s = signature_of(letters);
    *launch = (gt_launch){.arg_count = 4,
                          .args = {{.kind = GT_ARG_BUFFER},
                                   {.kind = GT_ARG_LONG, .value = n},
                                   {.kind = GT_ARG_SCALAR, .value = 0},
                                   {.kind = GT_ARG_SCALAR, .value = 1}}};
    return kernel_fit_arguments(k, &s, cuda, "k", launch);
}

static bool is_real(gt_arg arg, gt_dtype dtype, double value)
{
    return arg.kind == (dtype == GT_F64 ? GT_ARG_LONG : GT_ARG_INT) &&
           (uint64_t)arg.value == gt_element_bits(dtype, value);
}

static void arguments_take_the_kernels_widths(void **state)
{
    (void)state;
    kernel_manifest *k = manifest_with("");
    gt_launch l;
    OK(fit(k, "pidf", false, 7, &l));
    REQUIRE(l.args[1].kind == GT_ARG_INT && l.args[1].value == 7);
    REQUIRE(is_real(l.args[2], GT_F64, 0.1) && is_real(l.args[3], GT_F32, 2));
    OK(fit(k, "pll??", false, 7, &l));
    REQUIRE(l.args[1].kind == GT_ARG_LONG);
    REQUIRE(is_real(l.args[2], GT_F32, 0.1) && is_real(l.args[3], GT_F64, 2));
    OK(fit(k, "pl", true, 7, &l));
    REFUSED(fit(k, "piff", true, INT64_C(1) << 31, &l), GT_UNSUPPORTED, "argument 2 as an int");
    REFUSED(fit(k, "pllff", true, 7, &l), GT_UNSUPPORTED, "(pointer, long, long, float, float)");
    static const char *const wrong[] = {"pl",    "pfff",   "plif", "llff", "Llff",
                                        "plffi", "pllfff", "",     "pilff"};
    for (int i = 0; i < GT_COUNT(wrong); i++)
        REFUSED(fit(k, wrong[i], false, 7, &l), GT_UNSUPPORTED, "(buffer, long, scalar, scalar)");
    kernel_manifest_free(k);
}

static void nvrtc_tells_a_kernels_arguments(void **state)
{
    (void)state;
#ifdef HAVE_CUDA
    static const char source[] = "typedef double real;\n"
                                 "__global__ void add(const float *__restrict__ x, size_t n, "
                                 "unsigned, real, float, int2) {}\n"
                                 "extern \"C\" __global__ void none() {}\n";
    gt_device_info info;
    gt_device device;
    gt_signature got, wanted = signature_of("plidf?");
    gt_binary binary;
    char name[GT_ENTRY_NAME_SIZE];
    OK(gt_device_from_arch("sm_90", &info));
    OK(gt_device_open_compiler(&device, &info));
    if (device.backend->compiler(&device, name) != GT_OK)
        skip_because(gt_last_message());
    OK(gt_kernel_signature(&device, source, "add", &got));
    assert_int_equal(got.count, wanted.count);
    assert_memory_equal(got.parameters, wanted.parameters, got.count * sizeof *got.parameters);
    OK(gt_kernel_signature(&device, source, "none", &got));
    assert_int_equal(got.count, 0);
    OK(device.backend->compile(&device, source, &binary));
    assert_string_equal(gt_cuda_mangled_name(&binary, "add", name), "_Z3addPKfmjdf4int2");
    assert_string_equal(gt_cuda_mangled_name(&binary, "none", name), "none");
    free(binary.data);
#else
    skip_because("this build has no CUDA backend");
#endif
}

/* ---- .npy files ---- */

static const char *write_npy(int version, const char *dict, const void *data, size_t size)
{
    const char *path = write_test_file("x.npy", "");
    uint32_t length = (uint32_t)strlen(dict);
    FILE *stream = fopen(path, "we");
    REQUIRE(stream);
    fprintf(stream, "\x93NUMPY%c%c", version, 0);
    fwrite(&length, version == 1 ? 2 : 4, 1, stream);
    fputs(dict, stream);
    fwrite(data, 1, size, stream);
    fclose(stream);
    return path;
}

#define DICT(descr, order, shape)                                                                  \
    "{'descr': '" descr "', 'fortran_order': " order ", 'shape': " shape ", }\n"

static void npy_files_are_read(void **state)
{
    (void)state;
    npy_file f;
    float reals[4];
    int8_t small[2];
    OK(npy_open(write_npy(2, DICT("<c16", "False", "(1, 2)"), (double[]){1, -2, 0.1, 4}, 32), &f));
    REQUIRE(f.count == 4 && f.type == value_type_find("f64"));
    OK(npy_read(&f, value_type_find("f32"), reals));
    REQUIRE(reals[1] == -2 && reals[2] == 0.1F);
    OK(npy_open(write_npy(1, DICT(">i2", "True", "(2, 1)"), "\xFF\xFE\x00\x7F", 4), &f));
    OK(npy_read(&f, value_type_find("i8"), small));
    REQUIRE(small[0] == -2 && small[1] == 127);
    REFUSED(npy_read(&f, value_type_find("u8"), small), GT_BAD_FILE,
            "element 0 does not fit in u8");
    OK(npy_open(write_npy(1, DICT("|b1", "False", "()"), "\1", 1), &f));
    REQUIRE(f.count == 1 && f.type == value_type_find("u8"));
}

static void damaged_npy_files_are_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {DICT("<f4", "False", "(5,)"), "cut short"},
        {DICT("<f4", "True", "(2, 2)"), "Fortran order"},
        {DICT("|O", "False", "(1,)"), "dtype is '|O'"},
        {DICT("<U4", "False", "(1,)"), "dtype is '<U4'"},
        {DICT("<f4", "False", "(4294967296, 4294967296)"), "shape is damaged"},
        {DICT("<f4", "False", "(-1,)"), "shape is damaged"},
        {"{'descr': '<f4', 'shape': (1", "shape is damaged"},
        {"{'descr': '<f4'}", "no shape"},
        {"", "dtype is ''"},
    };
    npy_file f;
    for (int i = 0; i < GT_COUNT(cases); i++)
        REFUSED(npy_open(write_npy(1, cases[i][0], (float[4]){0}, 16), &f), GT_BAD_FILE,
                cases[i][1]);
    REFUSED(npy_open(write_test_file("x.npy", "PK\3\4"), &f), GT_BAD_FILE, "an archive");
    REFUSED(npy_open(write_test_file("x.npy", "\x93NUMPY\1"), &f), GT_BAD_FILE, "cut short");
    REFUSED(npy_open(write_test_file("x.npy", "1,2\n"), &f), GT_BAD_FILE, "no .npy file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_name_is_defined_as_the_source_spells_it),
                                       cmocka_unit_test(a_name_may_begin_with_an_underscore),
                                       cmocka_unit_test(a_file_is_written_once_in_each_branch),
                                       cmocka_unit_test(a_comment_does_not_change_a_kernel),
                                       cmocka_unit_test(a_parameter_that_only_a_map_reads_is_used),
                                       cmocka_unit_test(a_map_may_be_like_an_earlier_one),
                                       cmocka_unit_test(arguments_take_the_kernels_widths),
                                       cmocka_unit_test(nvrtc_tells_a_kernels_arguments),
                                       cmocka_unit_test(npy_files_are_read),
                                       cmocka_unit_test(damaged_npy_files_are_refused)};
    return RUN_TESTS(tests);
}
