/* The drop-ins' rule. */
#include "tests/support.h"

#include "dropin/rule.h"

#include <math.h>
#include <stdlib.h>

static const gt_vendor vendor = {"cuBLASLt", "13.1.0"};

static gt_problem problem_at(int64_t m)
{
    gt_problem problem = GT_PROBLEM_INIT(GT_BF16, m, 4096, 4096);
    assert_int_equal(gt_problem_normalize(&problem, &problem), GT_OK);
    return problem;
}

/* Ours takes one second. */
static gt_tuned entry_at(int64_t m, double vendor_seconds)
{
    return (gt_tuned){.problem = problem_at(m),
                      .from.origin = GT_FROM_HOME,
                      .measured = {.seconds = 1,
                                   .vendor = vendor.name,
                                   .vendor_version = vendor.version,
                                   .vendor_seconds = vendor_seconds}};
}

static gt_ruling rule(const gt_tuned *entries, int count, gt_problem problem)
{
    return gt_rule(entries, count, &(gt_question){problem, &vendor, 0, 0.02, NULL});
}

static gt_verdict own_verdict(gt_tuned entry)
{
    return rule(&entry, 1, entry.problem).verdict;
}

static void an_entry_must_win_beyond_the_noise(void **state)
{
    (void)state;
    gt_tuned entry = entry_at(1024, 1.1);
    assert_int_equal(own_verdict(entry), GT_WON);
    assert_float_equal(rule(&entry, 1, entry.problem).saving, 0.1, 1e-6);
    assert_int_equal(own_verdict(entry_at(1024, 1.01)), GT_LOST);
    assert_int_equal(
        gt_rule(&entry, 1, &(gt_question){entry.problem, &vendor, 0.1, 0, NULL}).verdict, GT_LOST);
    entry.measured.spread = 0.06;
    assert_int_equal(own_verdict(entry), GT_LOST);
}

static void only_this_device_and_this_library_count(void **state)
{
    (void)state;
    gt_tuned entries[] = {entry_at(8, 9), entry_at(8, 9), entry_at(8, 9), entry_at(8, 1.2)};
    entries[0].from.sibling = true;
    entries[1].measured.vendor = NULL;
    entries[2].measured.vendor = "OpenBLAS";
    entries[3].measured.vendor_version = "12.8.4";
    for (int i = 0; i < GT_COUNT(entries); i++)
        assert_int_equal(own_verdict(entries[i]), GT_UNMEASURED);
    entries[3].measured.vendor_seconds = 2;
    assert_int_equal(own_verdict(entries[3]), GT_WON);
}

static void the_users_own_entry_overrules_the_rest(void **state)
{
    (void)state;
    gt_tuned entries[] = {entry_at(1024, 9), entry_at(1025, 9), entry_at(1024, 0.9)};
    entries[0].from.origin = GT_FROM_SHIPPED;
    assert_int_equal(rule(entries, 3, problem_at(1024)).verdict, GT_LOST);
}

static void an_entry_with_no_time_hides_no_range(void **state)
{
    (void)state;
    gt_tuned entries[] = {entry_at(16, 1.1), entry_at(64, 1.1), entry_at(32, 0)};
    entries[0].range = entries[1].range = (gt_range){16, 64, 0};
    assert_int_equal(rule(entries, 3, problem_at(32)).verdict, GT_WON);
    entries[0].outdated = true;
    assert_int_equal(rule(entries, 3, problem_at(32)).verdict, GT_UNMEASURED);
}

/* Selection runs the user's kernels, so the shipped ones' wins say nothing, however near. */
static void only_the_range_that_serves_counts(void **state)
{
    (void)state;
    gt_tuned entries[] = {entry_at(30, 1.1), entry_at(34, 1.1), entry_at(16, 0.9),
                          entry_at(64, 0.9), entry_at(31, 1.1), entry_at(33, 1.1)};
    for (int i = 0; i < GT_COUNT(entries); i++) {
        entries[i].range = (gt_range){16, 64, 0};
        entries[i].from.origin = i / 2 == 1 ? GT_FROM_HOME : GT_FROM_SHIPPED;
    }
    assert_int_equal(rule(entries, 2, problem_at(32)).verdict, GT_WON);
    assert_int_equal(rule(entries, 6, problem_at(32)).verdict, GT_LOST);
    /* Likewise where all that the user's range has is this problem's own entry, with no time. */
    entries[2].problem = problem_at(32);
    entries[2].measured = (gt_measured){0};
    assert_int_equal(rule(entries, 3, problem_at(32)).verdict, GT_UNMEASURED);
}

static void a_neighbour_must_be_close_and_win_widely(void **state)
{
    (void)state;
    gt_tuned wide = entry_at(1024, 2), narrow = entry_at(1024, 1.2);
    gt_problem near = problem_at(1100), transposed = near, misaligned = near;
    transposed.transb = GT_TRANS;
    misaligned.align = 2;
    assert_ptr_equal(rule(&wide, 1, near).entry, &wide);
    assert_int_equal(rule(&narrow, 1, near).verdict, GT_UNMEASURED);
    assert_int_equal(rule(&wide, 1, problem_at(2048)).verdict, GT_UNMEASURED);
    assert_int_equal(rule(&wide, 1, transposed).verdict, GT_UNMEASURED);
    assert_int_equal(rule(&wide, 1, misaligned).verdict, GT_UNMEASURED);
    gt_tuned batch = wide;
    batch.problem.batch = near.batch = 2;
    assert_int_equal(rule(&batch, 1, near).verdict, GT_WON);
    near.stride_a++;
    assert_int_equal(rule(&batch, 1, near).verdict, GT_UNMEASURED);
    near = problem_at(1100);
    assert_int_equal(rule((gt_tuned[]){wide, entry_at(1101, 1)}, 2, near).verdict, GT_UNMEASURED);
}

/* Random wins and losses at the powers of two, in a random order. */
static void in_a_range_both_neighbours_must_win(void **state)
{
    (void)state;
    enum { COUNT = 8 };
    unsigned seed = 1;
    for (int round = 0; round < 20; round++) {
        gt_tuned entries[COUNT];
        int wins = rand_r(&seed), turn = rand_r(&seed) % COUNT;
        for (int i = 0; i < COUNT; i++) {
            entries[(3 * i + turn) % COUNT] = entry_at(1 << i, wins >> i & 1 ? 1.1 : 0.9);
            entries[(3 * i + turn) % COUNT].range = (gt_range){1, 1 << (COUNT - 1), 0};
        }
        for (int m = 1; m <= 1 << (COUNT - 1); m++) {
            bool won = wins >> (int)floor(log2(m)) & wins >> (int)ceil(log2(m)) & 1;
            assert_int_equal(rule(entries, COUNT, problem_at(m)).verdict, won ? GT_WON : GT_LOST);
        }
        gt_problem padded = problem_at(3);
        padded.ldb += 8;
        assert_int_equal(rule(entries, COUNT, padded).verdict, GT_UNMEASURED);
        assert_int_equal(rule(entries, COUNT, problem_at(1 << COUNT)).verdict, GT_UNMEASURED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_entry_must_win_beyond_the_noise),
                                       cmocka_unit_test(only_this_device_and_this_library_count),
                                       cmocka_unit_test(the_users_own_entry_overrules_the_rest),
                                       cmocka_unit_test(an_entry_with_no_time_hides_no_range),
                                       cmocka_unit_test(only_the_range_that_serves_counts),
                                       cmocka_unit_test(a_neighbour_must_be_close_and_win_widely),
                                       cmocka_unit_test(in_a_range_both_neighbours_must_win)};
    return RUN_TESTS(tests);
}
