/* A long list that is read in pieces gives exactly the tree that reading it whole does.
 * GEMMTUNE_TEST_SPLITS sets the number of odd documents. */
#include "tests/support.h"

#include "base/text.h"

#include <pthread.h>

enum { TEXT_SIZE = 8192, LONG_COUNT = 6000 };

#define PICK(random, list) (list)[random_below((random), GT_COUNT(list))]

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_trees(const gt_node *a, const gt_node *b)
{
    for (; a && b; a = a->next, b = b->next)
        if (a->kind != b->kind || a->quoted != b->quoted || a->line != b->line ||
            a->count != b->count || !same_text(a->key, b->key) || !same_text(a->text, b->text) ||
            !same_text(a->tag, b->tag) || !same_trees(a->first, b->first))
            return false;
    return a == b;
}

/* Whether the pieces were accepted. If so, they must be right. */
static bool check_split(const char *text, int pieces)
{
    gt_arena arena = {0};
    gt_node *whole, *split = gt_node_parse_split(text, strlen(text), "entries", pieces, &arena);
    if (split && (gt_node_parse("f", text, strlen(text), &arena, &whole) != GT_OK ||
                  !same_trees(whole, split)))
        FAIL("%d pieces differ from the whole of:\n%s", pieces, text);
    gt_arena_free(&arena);
    return split != NULL;
}

/* In these, @ stands for the list's indent. */
static const char *const heads[] = {
    "format: 1\nentries:\n",        "\xEF\xBB\xBF---\nnotes:\n- a\nentries: # all\n\n",
    "%TAG !e! x:\n---\nentries:\n", "a: &x 1\nentries:\n",
    "a: 1\nentries: !list\n",       "a: \"\nentries:\n"};
static const char *const plain_items[] = {"@- a: {m: 1, n: [2, 3]}\n@  b: two words\n",
                                          "@- {a: 'x', b: \"y\"} # note\n\n# more\n",
                                          "@-\n@  a:\n@  - 1\n@  - 2\n",
                                          "@- |+\n@  kept\n\n",
                                          "@- a: folded\n@    over lines\r\n",
                                          "@- ? a\n",
                                          "@- - !t 1\n",
                                          "@-\n"};
static const char *const odd_items[] = {"@- \"open\n@- shut\"\n",
                                        "@- [a,\n@- b]\n",
                                        "@- &x 2\n",
                                        "@- *x\n",
                                        "@- !e!y z\n",
                                        "@- a\r@- b\n",
                                        "@- a\xC2\x85@- b\n",
                                        "@-1\n",
                                        "@- {a: 1, A: 2}\n",
                                        "@- '\n",
                                        "@ - deeper\n",
                                        "\t\n",
                                        "other:\n",
                                        "text: |\n",
                                        "format: 2\n",
                                        "...\n",
                                        "---\n"};

static void append_indented(char *text, const char *lines, int indent)
{
    for (; *lines; lines++)
        if (*lines == '@')
            gt_append(text, TEXT_SIZE, "%*s", indent, "");
        else
            gt_append(text, TEXT_SIZE, "%c", *lines);
}

static void random_document(uint64_t *random, bool odd, char text[TEXT_SIZE])
{
    int indent = random_below(random, 4);
    snprintf(text, TEXT_SIZE, "%s", odd ? PICK(random, heads) : heads[random_below(random, 3)]);
    for (int left = 12 + random_below(random, 12); left; left--) {
        bool now = odd && !random_below(random, 16);
        append_indented(text, now ? PICK(random, odd_items) : PICK(random, plain_items), indent);
    }
    gt_append(text, TEXT_SIZE, "%s", random_below(random, 2) ? "" : "after: [1]\n...");
    if (odd && !random_below(random, 4))
        text[random_below(random, (int)strlen(text))] = PICK(random, "\n -:'#[|");
}

static void plain_lists_are_split(void **state)
{
    (void)state;
    uint64_t random = 0;
    for (int i = 0; i < 200; i++) {
        char text[TEXT_SIZE];
        random_document(&random, false, text);
        if (!check_split(text, 2 + i % 7))
            FAIL("not split:\n%s", text);
    }
}

static void odd_lists_are_right_or_declined(void **state)
{
    (void)state;
    uint64_t random = 0;
    int64_t rounds = test_setting("GEMMTUNE_TEST_SPLITS", 1000), accepted = 0;
    for (int i = 0; i < rounds; i++) {
        char text[TEXT_SIZE];
        random_document(&random, true, text);
        accepted += check_split(text, 2 + i % 7);
    }
    assert_in_range(accepted, rounds / 10, rounds * 9 / 10);
    /* The last piece would take the first of these anchors. */
    assert_false(check_split("a: &x 1\nentries:\n- &x 2\n- 3\n- 4\n- *x\n", 2));
}

static void *do_nothing(void *argument)
{
    return argument;
}

static void pieces_need_no_threads(void **state)
{
    (void)state;
    char text[TEXT_SIZE];
    pthread_t thread;
    pthread_attr_t usual, impossible;
    random_document(&(uint64_t){0}, false, text);
    REQUIRE(pthread_getattr_default_np(&usual) == 0 && pthread_attr_init(&impossible) == 0);
    REQUIRE(pthread_attr_setstacksize(&impossible, SIZE_MAX / 4) == 0);
    REQUIRE(pthread_setattr_default_np(&impossible) == 0);
    bool started = pthread_create(&thread, NULL, do_nothing, NULL) == 0;
    bool accepted = check_split(text, 4);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&impossible);
    if (started) {
        pthread_join(thread, NULL);
        skip_because("threads start here whatever their stack's size");
    }
    assert_true(accepted);
}

static gt_status parse_long_profile(gt_profile *profile, const char *last)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs("format: 1\ndevice: {backend: cuda, name: x, compute_units: 1}\nentries:\n", stream);
    for (int i = 0; i < LONG_COUNT; i++)
        fprintf(stream, "  - problem: {m: %d, n: 64, k: 64}\n    template: naive\n", i);
    fputs(last, stream);
    OK(gt_close_text(stream, &text));
    gt_status status = gt_profile_parse(profile, "p.yaml", text, size);
    free(text);
    return status;
}

static void a_long_profile_keeps_its_order_and_lines(void **state)
{
    (void)state;
    gt_profile profile;
    OK(parse_long_profile(&profile, ""));
    assert_int_equal(profile.count, LONG_COUNT);
    for (int i = 0; i < LONG_COUNT; i++) {
        assert_int_equal(profile.entries[i].problem.m, i);
        assert_int_equal(profile.entries[i].node->line, 4 + 2 * i);
    }
    gt_profile_free(&profile);
    REFUSED(parse_long_profile(&profile, "    template: again\n"), GT_BAD_FILE,
            "p.yaml:12004: template is given twice");
    gt_profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(plain_lists_are_split),
                                       cmocka_unit_test(odd_lists_are_right_or_declined),
                                       cmocka_unit_test(pieces_need_no_threads),
                                       cmocka_unit_test(a_long_profile_keeps_its_order_and_lines)};
    return RUN_TESTS(tests);
}
