/* Expressions, YAML, elements and device names. */
#include "tests/support.h"

#include "backend/device_name.h"
#include "base/text.h"
#include "check/element.h"

static bool lookup(const void *scope, const char *name, gt_binding *binding)
{
    (void)scope;
    *binding = (gt_binding){false, *name - 'x'};
    return !name[1] && (*name == 'x' || *name == 'y');
}

static gt_status evaluate(const char *text, int64_t x, int64_t y, int64_t *value)
{
    gt_arena arena = {0};
    const gt_expr *expr;
    gt_status status = gt_expr_parse(text, lookup, NULL, &arena, &expr);
    if (status == GT_OK && !gt_expr_eval(expr, (int64_t[]){x, y}, value))
        status = GT_FAIL(GT_UNSUPPORTED, "undefined");
    gt_arena_free(&arena);
    return status;
}

static int64_t value_of(const char *text, int64_t x, int64_t y)
{
    int64_t value = 0;
    OK(evaluate(text, x, y, &value));
    return value;
}

static void expressions_agree_with_c(void **state)
{
    (void)state;
    uint64_t random = 0;
    for (int i = 0; i < 200; i++) {
        int64_t x = random_below(&random, 50), y = 1 + random_below(&random, 9);
        assert_int_equal(value_of("x + y * 3 - x / y % 4 - 1", x, y), x + y * 3 - x / y % 4 - 1);
        assert_int_equal(value_of("x < 20 == y > 4 || !x && y", x, y),
                         ((x < 20) == (y > 4)) || (!x && y));
        assert_int_equal(value_of("1 << y + 1 >> 2", x, y), (1 << (y + 1)) >> 2);
        assert_int_equal(value_of("round_up(x, y) - y * ceil_div(x, y)", x, y), 0);
        assert_int_equal(value_of("if(in(y, 2, 3), -x, max(x, y, 7))", x, y),
                         y == 2 || y == 3 ? -x : fmax(fmax((double)x, (double)y), 7));
    }
    assert_int_equal(value_of("gcd(48, 36, 128)", 0, 0), 4);
    assert_int_equal(value_of("most_tiles(65, 32, 0)", 0, 0), 3);
    assert_int_equal(value_of("most_tiles(67, 32, 4)", 0, 0), 5);
    assert_int_equal(value_of("most_tiles(68, 32, 4)", 0, 0), 6);
    assert_int_equal(value_of("most_tiles(3, 32, 8)", 0, 0), 3);
    assert_int_equal(value_of("power_of_two(x) + power_of_two(y)", 0, 16), 1 + 16);
    assert_int_equal(value_of("overlap(1000, 1000, 200)", 0, 0), 1200);
    assert_int_equal(value_of("overlap(500, 1000, 200)", 0, 0), 1050);
    assert_int_equal(value_of("power_of_two(17)", 0, 0), 32);
    assert_int_equal(value_of("with_inverse(3)", 0, 0), 3 + (INT64_C(715827882) << 32));
    assert_int_equal(value_of("y && x / y", 1, 0), 0);
}

static void bad_expressions_are_refused(void **state)
{
    (void)state;
    char deep[200] = "";
    int64_t value;
    memset(deep, '(', sizeof deep - 1);
    REFUSED(evaluate(deep, 0, 0, &value), GT_BAD_FILE, "nested deeper");
    REFUSED(evaluate("x + z", 0, 0, &value), GT_BAD_FILE, "unknown name z");
    REFUSED(evaluate("min(x)", 0, 0, &value), GT_BAD_FILE, "min takes 2 or more");
    REFUSED(evaluate("x y", 0, 0, &value), GT_BAD_FILE, "expected an operator");
    REFUSED(evaluate("x / y", 1, 0, &value), GT_UNSUPPORTED, "undefined");
    REFUSED(evaluate("x * x", INT64_C(1) << 32, 0, &value), GT_UNSUPPORTED, "undefined");
}

static gt_status parse(const char *text)
{
    gt_arena arena = {0};
    gt_node *root;
    gt_status status = gt_node_parse("f.yaml", text, strlen(text), &arena, &root);
    gt_arena_free(&arena);
    return status;
}

static void yaml_past_its_limits_is_refused(void **state)
{
    (void)state;
    char text[4096] = "a0: &a0 x\n";
    for (int i = 1; i < 10; i++) {
        gt_append(text, sizeof text, "a%d: &a%d [", i, i);
        for (int j = 0; j < 10; j++)
            gt_append(text, sizeof text, "*a%d,", i - 1);
        gt_append(text, sizeof text, "]\n");
    }
    REFUSED(parse(text), GT_BAD_FILE, "with aliases written out");
    memset(text, '[', 1000);
    REFUSED(parse(text), GT_BAD_FILE, "nested deeper");
    REFUSED(parse("a: &x [*x]"), GT_BAD_FILE, "no finished anchor");
    REFUSED(parse("a: 1\nA: 2"), GT_BAD_FILE, "f.yaml:2: A is given twice");
    REFUSED(parse("a: 1\n---\nb: 2"), GT_BAD_FILE, "f.yaml:3: a second YAML document");
    OK(parse("\xEF\xBB\xBF---\r\na: 1\r\n---\r\n"));
}

/* A head, so many numbered parts, and a tail. */
static gt_status parse_repeated(const char *head, const char *part, int count, const char *tail)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(head, stream);
    for (int i = 0; i < count; i++)
        fprintf(stream, part, i);
    fputs(tail, stream);
    OK(gt_close_text(stream, &text));
    gt_status status = parse(text);
    free(text);
    return status;
}

static void yaml_limits_are_exact(void **state)
{
    (void)state;
    OK(parse_repeated("", "k%d: 1\n", GT_YAML_MAX_KEYS, ""));
    REFUSED(parse_repeated("", "k%d: 1\n", GT_YAML_MAX_KEYS + 1, "]"), GT_BAD_FILE,
            "f.yaml:257: more than the limit of 256 keys");
    OK(parse_repeated("", "- &a%d 1\n", GT_YAML_MAX_ANCHORS, "- [*a0, *a500, *a1023]"));
    REFUSED(parse_repeated("", "- &a%d 1\n", GT_YAML_MAX_ANCHORS + 1, "]"), GT_BAD_FILE,
            "f.yaml:1025: more than the limit of 1024 anchors");
    OK(parse_repeated("", "- ", GT_YAML_MAX_DEPTH, "1"));
    REFUSED(parse_repeated("", "- ", GT_YAML_MAX_DEPTH + 1, "1"), GT_BAD_FILE,
            "limit of 16 levels");
    /* An alias is as deep as its own anchor, whatever came before that. */
    OK(parse_repeated("- [[[[1]]]]\n- &a [1]\n", "- ", GT_YAML_MAX_DEPTH - 1, "*a"));
    REFUSED(parse_repeated("- &a [1]\n", "- ", GT_YAML_MAX_DEPTH, "*a"), GT_BAD_FILE, "16 levels");
}

static void yaml_errors_name_what_an_editor_left(void **state)
{
    (void)state;
    REFUSED(parse("a:\n\tb: 1\n"), GT_BAD_FILE, "indent with spaces");
    REFUSED(parse("a:\u00A01\nb: 2\n"), GT_BAD_FILE, "no-break space");
    REFUSED(parse("```yaml\na: 1\n```\n"), GT_BAD_FILE, "remove the ``` lines");
    REFUSED(parse("a: 1\nb: \u201Cx: y\u201D\n"), GT_BAD_FILE, "curly quotes");
    assert_int_equal(parse("a: \u201Cx\u201D\rb: 1\rc: 2\rd: x: y\r"), GT_BAD_FILE);
    assert_null(strstr(gt_last_message(), "curly"));
}

static void narrow_floats_round_to_even(void **state)
{
    (void)state;
    const gt_dtype dtypes[] = {GT_F16, GT_BF16, GT_E4M3};
    assert_int_equal(gt_element_bits(GT_F16, 65504), 0x7BFF);
    assert_int_equal(gt_element_bits(GT_F16, 65520), 0x7C00);
    assert_int_equal(gt_element_bits(GT_BF16, -1.5), 0xBFC0);
    assert_int_equal(gt_element_bits(GT_E4M3, 448), 0x7E);
    for (int i = 0; i < GT_COUNT(dtypes); i++) {
        for (uint64_t bits = 0; isfinite(gt_element_value(dtypes[i], bits + 1)); bits++) {
            double value = gt_element_value(dtypes[i], bits),
                   next = gt_element_value(dtypes[i], bits + 1);
            assert_int_equal(gt_element_bits(dtypes[i], value), bits);
            assert_int_equal(gt_element_bits(dtypes[i], (value + next) / 2), bits + bits % 2);
            assert_int_equal(gt_element_key(dtypes[i], gt_element_bits(dtypes[i], -value)),
                             -(int64_t)bits);
        }
    }
}

static void device_names_lose_their_decoration(void **state)
{
    (void)state;
    static const char *const names[][3] = {
        {"pthread-haswell-AMD EPYC", "OpenCL 3.0 PoCL HSTR: pthread-x86_64-pc-linux-gnu-haswell",
         "AMD EPYC"},
        {"cpu-skylake-avx512-Intel(R) Xeon(R) W-2145",
         "OpenCL 3.0 PoCL HSTR: cpu-x86_64-conda-linux-gnu-skylake-avx512",
         "Intel(R) Xeon(R) W-2145"},
        {"AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49, 6.1.0)", "OpenCL 3.0",
         "AMD Radeon RX 6800"},
        {" Intel(R) Arc(TM) A770 Graphics ", "OpenCL 3.0 NEO", "Intel(R) Arc(TM) A770 Graphics"},
    };
    for (int i = 0; i < GT_COUNT(names); i++) {
        char name[GT_NAME_SIZE];
        snprintf(name, sizeof name, "%s", names[i][0]);
        gt_clean_device_name(name, names[i][1]);
        assert_string_equal(name, names[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_agree_with_c),
        cmocka_unit_test(bad_expressions_are_refused),
        cmocka_unit_test(yaml_past_its_limits_is_refused),
        cmocka_unit_test(yaml_limits_are_exact),
        cmocka_unit_test(yaml_errors_name_what_an_editor_left),
        cmocka_unit_test(narrow_floats_round_to_even),
        cmocka_unit_test(device_names_lose_their_decoration),
    };
    return RUN_TESTS(tests);
}
