/* Ranges, in workloads and in profiles, and what a profile keeps beside its configs. */
#include "tests/support.h"

#include "base/text.h"
#include "problem/workload.h"

#include <math.h>

static gt_status read_text(const char *csv, gt_workload *workload)
{
    gt_problem defaults = gt_problem_blank();
    FILE *stream = fmemopen((void *)csv, strlen(csv), "r");
    gt_status status = gt_workload_read(workload, stream, "w.csv", &defaults, 1);
    fclose(stream);
    return status;
}

/* Checks what is to be tuned for a CSV: each item and its count. */
static void check_tuned(const char *csv, const char *expected)
{
    char all[GT_MESSAGE_SIZE] = "", text[GT_PROBLEM_TEXT_SIZE];
    gt_workload written = {0}, tuned = {0};
    OK(read_text(csv, &written));
    OK(gt_workload_add_ranges(&tuned, &written));
    for (const gt_workload_item *item = tuned.items; item < tuned.items + tuned.count; item++)
        gt_append(all, sizeof all, "%s, %d; ", gt_range_text(item->range, &item->problem, text),
                  (int)item->count);
    assert_string_equal(all, expected);
    gt_workload_free(&written);
    gt_workload_free(&tuned);
}

static void a_workload_names_ranges(void **state)
{
    (void)state;
    check_tuned("m,n,k,layout\n1..64,8,4,\n8,1 ... 64,4,col\n64,8,4,\n7..7,2\u20269,4,\n",
                "f32 1..64x8x4 nn, 2; f32 64x8x4 nn, 1; f32 7x2..9x4 nn, 1; ");
    check_tuned("m,n,k,epilogue,bias\n4,1..2,4,swiglu,false\n4,1..8,4,swiglu,true\n",
                "f32 4x2x4 nn epilogue=swiglu, 1; f32 4x2..8x4 nn epilogue=swiglu, 1; ");
    static const char *const bad[][2] = {{"m,n,k\n1..4,1..4,4\n", "w.csv:2: m and n are both"},
                                         {"m,n,k\n4,4,1..4\n", "only m or n can be a range"},
                                         {"m,n,k\n9..4,4,4\n", "a range goes up"},
                                         {"m,n,k\n0..4,4,4\n", "a range goes up"},
                                         {"m,n,k\n4..,4,4\n", "a range goes up"},
                                         {"m,n,k,ldc\n4,1..9,4,8\n", "it must be at least 9"}};
    for (int i = 0; i < GT_COUNT(bad); i++) {
        gt_workload workload = {0};
        REFUSED(read_text(bad[i][0], &workload), GT_BAD_FILE, bad[i][1]);
        gt_workload_free(&workload);
    }
}

static void many_sizes_become_a_range(void **state)
{
    (void)state;
    char csv[4096] = "m,n,k,transa,batch,lda,count\n";
    for (int size = 1; size < 40; size += 3) {
        gt_append(csv, sizeof csv, "%d,8,4,t,2,,2\n%d,8,4,t,2,64,1\n5,%d,9,,,,1\n", size, size,
                  size);
        gt_append(csv, sizeof csv, "%d,16,4,,,,1\n", size % 2 + 1);
    }
    check_tuned(csv, "f32 1..37x8x4 tn batch=2, 26; f32 1..37x8x4 tn lda=64 batch=2, 13; "
                     "f32 5x1..37x9 nn, 13; f32 2x16x4 nn, 7; f32 1x16x4 nn, 6; ");
}

static void samples_climb_from_end_to_end(void **state)
{
    (void)state;
    uint64_t random = 0;
    for (int i = 0; i < 1000; i++) {
        gt_range range = {.from = 1 + random_below(&random, 1 << (i % 12))};
        range.to = range.from + 1 + random_below(&random, 1 << (i % 17));
        int64_t size = gt_range_next_sample(range, 1, 0);
        assert_int_equal(size, range.from);
        for (int64_t next; (next = gt_range_next_sample(range, 1, size)); size = next)
            assert_in_range(next, size + 1, 2 * size);
        assert_int_equal(size, range.to);
    }
}

#define HEAD "format: 1\ndevice: {backend: cuda, name: A, compute_units: 1}\n"
#define ENTRY "  - {problem: {m: 8, n: 9, k: 4}, template: naive, params: {}, "

/* Reads the profile back from its own text. */
static void rewrite(gt_profile *profile)
{
    char *text;
    size_t size;
    OK(gt_profile_text(profile, &text, &size));
    gt_profile_free(profile);
    OK(gt_profile_parse(profile, "p.yaml", text, size));
    free(text);
}

static void an_entry_keeps_its_range_and_times(void **state)
{
    (void)state;
    gt_profile profile;
    const char *text = HEAD "entries:\n" ENTRY "measured: {us: 1, mine: kept}}\n";
    OK(gt_profile_parse(&profile, "p.yaml", text, strlen(text)));
    gt_result result = {.problem = profile.entries[0].problem,
                        .template = "naive",
                        .range = {2, 64, 1},
                        .measured = {2.5e-6, 0.01, 7, "1.0", "cc", "cublaslt", "13.10", 4e-6}};
    OK(gt_profile_put(&profile, profile.entries, &result));
    rewrite(&profile);
    const gt_measured *read = &profile.entries[0].measured;
    assert_memory_equal(&profile.entries[0].range, &result.range, sizeof result.range);
    REQUIRE(fabs(read->seconds - 2.5e-6) < 1e-12 && fabs(read->vendor_seconds - 4e-6) < 1e-12);
    REQUIRE(read->spread == 0.01 && read->trials == 7);
    assert_string_equal(read->vendor, "cublaslt");
    assert_string_equal(read->vendor_version, "13.10");

    /* A new time must not stand beside an old one of the vendor's, nor in an old range. */
    result.measured.vendor = NULL;
    result.range = (gt_range){0};
    OK(gt_profile_put(&profile, profile.entries, &result));
    const gt_node *measured = gt_node_get(profile.entries[0].node, "measured");
    REQUIRE(!gt_node_get(measured, "vendor_us") && gt_node_get(measured, "mine"));
    REQUIRE(!gt_is_range(profile.entries[0].range));
    gt_profile_free(&profile);
}

static void damaged_figures_never_void_an_entry(void **state)
{
    (void)state;
    gt_profile profile;
    const char *text =
        HEAD "entries:\n" ENTRY "measured: fast, range: 7}\n" ENTRY
             "measured: {us: nan, vendor: v, vendor_us: 3}, range: {m: 9..20}}\n" ENTRY
             "measured: {us: -1, trials: 1e99, vendor_us: [1]}, range: {k: 1..9}}\n";
    OK(gt_profile_parse(&profile, "p.yaml", text, strlen(text)));
    assert_int_equal(profile.count, 3);
    for (const gt_entry *entry = profile.entries; entry < profile.entries + 3; entry++)
        REQUIRE(!entry->flaw && !gt_is_range(entry->range) && entry->measured.seconds == 0 &&
                !entry->measured.vendor);
    gt_profile_free(&profile);
}

static void numbers_are_set_beside_the_entries(void **state)
{
    (void)state;
    gt_profile profile;
    char *text;
    size_t size;
    const char *before = HEAD "mine: &shared {a: 1, b: 2}\nconstants: {x: *shared, y: junk}\n";
    OK(gt_profile_parse(&profile, "p.yaml", before, strlen(before)));
    OK(gt_profile_set(&profile, (const char *[]){"constants", "x", "a", NULL}, -5));
    OK(gt_profile_set(&profile, (const char *[]){"constants", "y", "c", NULL}, 6));
    OK(gt_profile_set(&profile, (const char *[]){"new", "z", NULL}, 7));
    OK(gt_profile_text(&profile, &text, &size));
    assert_string_equal(text, HEAD "mine: {a: 1, b: 2}\nconstants: {x: {a: -5, b: 2}, y: {c: 6}}\n"
                                   "new: {z: 7}\nentries: []\n");
    free(text);
    gt_profile_free(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_workload_names_ranges),
                                       cmocka_unit_test(many_sizes_become_a_range),
                                       cmocka_unit_test(samples_climb_from_end_to_end),
                                       cmocka_unit_test(an_entry_keeps_its_range_and_times),
                                       cmocka_unit_test(damaged_figures_never_void_an_entry),
                                       cmocka_unit_test(numbers_are_set_beside_the_entries)};
    return RUN_TESTS(tests);
}
