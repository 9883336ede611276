/* Plans among threads and in the background. A compile is held up until the test lets it go, so
 * whatever would wait behind it hangs, and nothing here depends on a clock but the alarm. */
#include "tests/world.h"

#include <sched.h>
#include <semaphore.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, ALARM_SECONDS = 300 };

static const char ENTRIES[] = "- {problem: {m: 8, n: 8, k: 8}, template: general, params: {}}\n"
                              "- {problem: {m: 900, n: 9, k: 9}, template: naive, params: {}}\n";

static sem_t arrived, may_go;

static void hold(void *unused)
{
    (void)unused;
    sem_post(&arrived);
    sem_wait(&may_go);
}

static void hold_naive(char *source)
{
    if (strstr(source, "naive.cl"))
        hold(NULL);
}

/* A world that has compiled nothing, or in a cache of that name, what was put there before. */
static world *open_cold(const char *cache)
{
    alarm(ALARM_SECONDS);
    use_cache(cache);
    world *w = open_world();
    OK(gt_context_add_profiles(w->context, write_profile(w, "two.yaml", ENTRIES)));
    sem_init(&arrived, 0, 0);
    sem_init(&may_go, 0, 0);
    return w;
}

static gt_status plan_exactly(const world *w, gt_problem problem, bool may_compile)
{
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_plan *plan;
    options.worst_match = GT_MATCH_EXACT;
    options.no_compile = !may_compile;
    GT_TRY(gt_plan_new(w->context, &problem, &options, &plan));
    gt_plan_free(plan);
    return GT_OK;
}

static void *plan_naive(void *w)
{
    return plan_exactly(w, shape(900, 9, 9), true) == GT_OK ? w : NULL;
}

static void a_compile_holds_up_only_those_who_need_it(void **state)
{
    (void)state;
    world *w = open_cold("held");
    pthread_t threads[THREADS];
    OK(plan_exactly(w, shape(8, 8, 8), true));
    w->compiles = 0;
    w->on_compile = hold_naive;
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, plan_naive, w), 0);
    sem_wait(&arrived);

    OK(plan_exactly(w, shape(8, 8, 8), true));
    OK(gt_context_add_profiles(w->context, write_profile(w, "two.yaml", ENTRIES)));
    REFUSED(plan_exactly(w, shape(900, 9, 9), false), GT_COMPILE_FAILED, "still being compiled");

    sem_post(&may_go);
    for (int i = 0; i < THREADS; i++) {
        void *succeeded;
        pthread_join(threads[i], &succeeded);
        assert_non_null(succeeded);
    }
    assert_int_equal(w->compiles, 1);
    OK(plan_exactly(w, shape(900, 9, 9), false));
}

static void a_plan_is_built_in_the_background(void **state)
{
    (void)state;
    world *w = open_cold("background");
    gt_problem problem = shape(900, 9, 9);
    gt_build *build, *abandoned;
    gt_plan *plan;
    w->on_compile = hold_naive;
    OK(gt_plan_start(w->context, &problem, NULL, &build));
    OK(gt_plan_start(w->context, &problem, NULL, &abandoned));
    problem.m = -1;
    sem_wait(&arrived);
    assert_false(gt_build_is_done(build));
    OK(gt_build_finish(abandoned, NULL));

    /* A child has none of the threads, and must not wait for them as it leaves. */
    int status;
    fflush(NULL);
    pid_t child = fork();
    if (!child) {
        gt_context_stop_builds(w->context);
        _exit(!gt_build_is_done(build));
    }
    assert_true(waitpid(child, &status, 0) == child && status == 0);

    sem_post(&may_go);
    OK(gt_context_wait(w->context));
    assert_true(gt_build_is_done(build));
    OK(gt_build_finish(build, &plan));
    assert_string_equal(gt_plan_template(plan), "naive");
    check_run(w, plan, TWO, ZERO, false);
    gt_plan_free(plan);

    REFUSED(gt_plan_start(w->context, &problem, NULL, &build), GT_INVALID_ARGUMENT, "m is -1");
    assert_null(build);
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    options.worst_match = GT_MATCH_EXACT;
    problem = shape(5, 5, 5);
    OK(gt_plan_start(w->context, &problem, &options, &build));
    REFUSED(gt_build_finish(build, &plan), GT_NO_MATCH, "tune this problem");
    assert_null(plan);
}

static void spoil_naive(char *source)
{
    if (strstr(source, "naive.cl"))
        *source = '@';
}

static void a_profile_is_preloaded(void **state)
{
    (void)state;
    world *w = open_cold("preloaded");
    gt_plan_options cached_only = GT_PLAN_OPTIONS_INIT;
    cached_only.no_compile = 1;
    OK(gt_context_preload(w->context, &cached_only));
    OK(gt_context_wait(w->context));
    assert_int_equal(w->compiles + w->context->kernels.count, 0);

    w->on_compile = spoil_naive;
    OK(gt_context_preload(w->context, NULL));
    REFUSED(gt_context_wait(w->context), GT_COMPILE_FAILED, "900x9x9 nn could not be preloaded");
    OK(plan_exactly(w, shape(8, 8, 8), false));

    w->on_compile = NULL;
    OK(gt_context_preload(w->context, NULL));
    OK(gt_context_wait(w->context));
    int launches = w->launches, loaded = w->context->kernels.count;
    OK(plan_exactly(w, shape(900, 9, 9), false));
    assert_int_equal(w->launches, launches);

    w = open_cold("preloaded");
    OK(gt_context_preload(w->context, &cached_only));
    OK(gt_context_wait(w->context));
    assert_int_equal(w->context->kernels.count, loaded);
}

static void an_entry_that_cannot_run_is_not_preloaded(void **state)
{
    (void)state;
    world *w = open_world();
    const char *entry =
        "  - {problem: {dtype: f32, m: 8, n: 8, k: 8}, template: wgmma, revision: 1, params: {}}\n";
    OK(gt_context_add_profiles(w->context, write_profile(w, "unfit.yaml", entry)));
    OK(gt_context_preload(w->context, NULL));
    OK(gt_context_wait(w->context));
    assert_int_equal(w->context->catalog.count, 1);
    assert_int_equal(w->context->kernels.count, 0);
}

static void *let_go_soon(void *unused)
{
    usleep(50000);
    sem_post(&may_go);
    return unused;
}

static void a_context_outlasts_its_builds(void **state)
{
    (void)state;
    world *w = open_cold("freed");
    gt_problem problem = shape(900, 9, 9);
    gt_build *build;
    pthread_t thread;
    int waiting;
    w->on_compile = hold_naive;
    for (int i = 0; i < 20; i++) {
        OK(gt_plan_start(w->context, &problem, NULL, &build));
        OK(gt_build_finish(build, NULL));
    }
    sem_wait(&arrived);
    assert_int_equal(pthread_create(&thread, NULL, let_go_soon, NULL), 0);
    close_world();
    assert_true(w->launches > 0);
    pthread_join(thread, NULL);
    sem_getvalue(&may_go, &waiting);
    assert_int_equal(waiting, 0);
}

static atomic_int pretended_cores;

/* In the C library's place, so that a machine of any size can run the next test. */
int sched_getaffinity(pid_t pid, size_t cpusetsize, cpu_set_t *cpuset)
{
    CPU_ZERO_S(cpusetsize, cpuset);
    for (int i = 0; i < pretended_cores; i++)
        CPU_SET_S(i, cpusetsize, cpuset);
    return pretended_cores || syscall(SYS_sched_getaffinity, pid, cpusetsize, cpuset) > 0 ? 0 : -1;
}

static void builds_take_half_of_the_allowed_cores(void **state)
{
    (void)state;
    enum { CORES = 6 };
    open_cold("cores");
    pretended_cores = CORES;
    for (int i = 0; i < CORES; i++)
        OK(gt_in_background(hold, NULL));
    pretended_cores = 0;
    for (int i = 0; i < CORES / 2; i++)
        sem_wait(&arrived);
    bool has_more = sem_trywait(&arrived) == 0;
    for (int i = 0; i < CORES; i++)
        sem_post(&may_go);
    gt_context_stop_builds(NULL);
    assert_false(has_more);
    close_world();
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_compile_holds_up_only_those_who_need_it),
        cmocka_unit_test(a_plan_is_built_in_the_background),
        cmocka_unit_test(a_profile_is_preloaded),
        cmocka_unit_test(an_entry_that_cannot_run_is_not_preloaded),
        cmocka_unit_test(a_context_outlasts_its_builds),
        cmocka_unit_test(builds_take_half_of_the_allowed_cores),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
