/* The strategies on made-up spaces, and the lock that keeps tuners apart. */
#include "tests/support.h"

#include "base/text.h"
#include "search/search.h"
#include "trial/device_lock.h"

#include <unistd.h>

static double odd_sums_are_invalid(void *user, const search_point *p)
{
    ++*(long *)user;
    return (p->at[0] + p->at[1]) % 2 ? -1 : 0;
}

static bool is_never_cheap(void *user, const search_point *p)
{
    (void)user, (void)p;
    return false;
}

static void every_strategy_ends_having_proposed_each_point_once(void **state)
{
    (void)state;
    const search_space spaces[] = {{3, {4, 5, 2}}, {0, {0}}};
    for (int strategy = 0; search_strategies[strategy]; strategy++) {
        int seen[2][4][5][2] = {0}, count = 0;
        long asked = 0;
        search *s = search_new(
            &(search_problem){spaces, 2, odd_sums_are_invalid, is_never_cheap, .user = &asked},
            strategy, 1);
        /* Finding no cheap point uses up no others. */
        assert_false(search_next_cheap(s, &(search_point){0}));
        for (search_point p; !search_is_exhausted(s);) {
            if (search_next(s, &p)) {
                assert_int_equal(
                    (p.at[0] + p.at[1]) % 2 + seen[p.space][p.at[0]][p.at[1]][p.at[2]]++, 0);
                search_tell(s, &p, ++count % 5 ? 1.0 + p.at[0] : INFINITY);
            }
        }
        assert_int_equal(count, 21);
        search_free(s);
    }
}

/* A bowl in four of nine dimensions. Whatever has its fifth above 5 fails. */
static double time_of(const search_point *p)
{
    double time = 1;
    for (int i = 0; i < 4; i++)
        time += pow(p->at[i] - 2 * i, 2) / 30;
    return p->at[4] > 5 ? INFINITY : time;
}

typedef struct played {
    double best;
    int late_failures;
    long asked;
    gt_hash proposals;
} played;

static played play(const char *strategy, uint64_t seed)
{
    enum { BATCH = 4, BATCHES = 30 };
    const search_space billion = {9, {10, 10, 10, 10, 10, 10, 10, 10, 10}};
    played result = {.best = INFINITY};
    search *s =
        search_new(&(search_problem){&billion, 1, odd_sums_are_invalid, .user = &result.asked},
                   gt_find_word(search_strategies, strategy), seed);
    for (int batch = 0; batch < BATCHES; batch++) {
        search_point points[BATCH];
        for (int i = 0; i < BATCH; i++)
            REQUIRE(search_next(s, &points[i]));
        for (int i = BATCH - 1; i >= 0; i--) {
            search_tell(s, &points[i], time_of(&points[i]));
            result.best = fmin(result.best, time_of(&points[i]));
            result.late_failures += batch >= BATCHES / 2 && isinf(time_of(&points[i]));
        }
        result.proposals = gt_hash_bytes(result.proposals, points, sizeof points);
    }
    search_free(s);
    return result;
}

static void the_model_searches_a_billion_points(void **state)
{
    (void)state;
    enum { SEEDS = 6 };
    double mean = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        played model = play("model", seed), random = play("random", seed);
        mean += model.best / SEEDS;
        assert_true(model.best < random.best);
        assert_true(2 * model.late_failures < random.late_failures);
        assert_true(model.asked < 1000000);
    }
    assert_true(mean < 1.04);
}

static void a_seed_repeats_the_proposals(void **state)
{
    (void)state;
    assert_true(gt_hash_equal(play("model", 5).proposals, play("model", 5).proposals));
    assert_false(gt_hash_equal(play("local", 5).proposals, play("local", 6).proposals));
}

static double only_the_first_space_has_estimates(void *user, const search_point *p)
{
    (void)user;
    return p->space ? 0 : 1e-6;
}

static void no_estimate_counts_as_a_good_one(void **state)
{
    (void)state;
    const search_space spaces[] = {{3, {30, 30, 30}}, {3, {30, 30, 30}}};
    const search_problem problem = {
        .spaces = spaces, .space_count = 2, .estimate = only_the_first_space_has_estimates};
    search *s = search_new(&problem, gt_find_word(search_strategies, "local"), 1);
    search_point p = {0};
    int without = 0;
    search_suggest(s, &p);
    for (int i = 0; i < 200 && search_next(s, &p); i++)
        without += p.space;
    assert_in_range(without, 10, 100);
    search_free(s);
}

static void one_tuner_at_a_time_holds_a_device(void **state)
{
    (void)state;
    gt_device_info device = {0};
    device_lock first = {0}, second = {0};
    snprintf(device.location, sizeof device.location, "test-%d", (int)getpid());
    assert_true(device_lock_try(&first, &device));
    assert_false(device_lock_try(&second, &device));
    device_lock_release(&first);
    assert_true(first.yield_until > 0);
    assert_true(device_lock_try(&second, &device));
    assert_false(device_lock_try(&first, &device));
    device_lock_release(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_strategy_ends_having_proposed_each_point_once),
        cmocka_unit_test(the_model_searches_a_billion_points),
        cmocka_unit_test(a_seed_repeats_the_proposals),
        cmocka_unit_test(no_estimate_counts_as_a_good_one),
        cmocka_unit_test(one_tuner_at_a_time_holds_a_device),
    };
    return RUN_TESTS(tests);
}
