/* The finals, the budget and ranges, on a made-up GPU. This program is also its workers, which
 * compile nothing and answer with times made from the estimates. */
#include "tests/catalogs.h"

#include "base/numbers.h"
#include "kernel/tuner.h"
#include "tuner/gemm_kind.h"
#include "tuner/range_table.h"
#include "tuner/schedule.h"

#include <math.h>
#include <sys/socket.h>
#include <unistd.h>

/* With $MOCK_FAULTS set, a config's `band` decides its time and its fault. */
enum { CRASHES_IN_FINALS = 2, FAILS_LAST_CHECKS = 16, CRASHES_BACK_TO_BACK = 64 };
/* The vendor is twice as fast as we are where k is this, and else half as fast. */
enum { LOSING_K = 1024 };

/* ---- The workers ---- */

static int64_t band_of(const gt_config *config)
{
    int band = gt_param_find(config->template, "band");
    return getenv("MOCK_FAULTS") && band >= 0 ? config->params[band] : 0;
}

/* Each kernel is up to a tenth off its estimate. */
static double mock_seconds(const gt_config *config, const gt_inputs *inputs)
{
    gt_recipe recipe;
    if (band_of(config))
        return 1e-5 * (1 + 0.01 * (double)band_of(config));
    if (gt_recipe_make(config, inputs, &recipe) != GT_OK)
        abort();
    return fmin((double)recipe.estimate * 1e-9, 1) *
           (1 + (double)(gt_recipe_kernel_hash(&recipe, 0).low % 100) / 1000);
}

/* With $MOCK_CLOCK set, the clock changes from job to job, and a long job's times are all over. */
static void swing_clock(const job *j, reply *r)
{
    static int jobs;
    double slowness = 1 + 0.05 * (jobs++ % 3);
    bool is_long = j->effort.seconds > 0.01;
    for (int i = 0; i <= j->count; i++) {
        timing *t = i < j->count ? &r->timings[i] : &r->vendor_timing;
        t->seconds *= is_long ? 1 + 0.04 * i : slowness;
        t->spread = is_long ? 0.06 : 0;
    }
}

static reply mock_reply(const worker_setup *setup, const gt_templates *templates, job *j)
{
    reply r = {.kind = REPLY_DONE};
    gt_inputs inputs;
    gt_gemm_inputs(&j->problem.gemm, &setup->device, &inputs);
    usleep(j->kind == JOB_COMPILE ? 60000 : 200);
    for (int i = 0; i < j->count; i++) {
        j->configs[i].template = templates->all[j->templates[i]];
        r.timings[i].seconds = mock_seconds(&j->configs[i], &inputs);
        r.timings[i].spread = getenv("MOCK_NOISE") ? 0.1 : 0;
        /* With $MOCK_TIES set, the losing problem's first winner is never beaten. */
        if (getenv("MOCK_TIES") && j->problem.gemm.k == LOSING_K)
            r.timings[i].seconds = 1e-3;
        int early = gt_param_find(j->configs[i].template, "early_launch");
        if (j->pace == BACK_TO_BACK && early >= 0 && j->configs[i].params[early] == 0)
            r.timings[i].seconds /= 2;
        if (j->kind == JOB_COMPARE && band_of(&j->configs[i]) == CRASHES_IN_FINALS)
            _Exit(EXIT_FAILURE);
        if (j->pace == BACK_TO_BACK && band_of(&j->configs[i]) == CRASHES_BACK_TO_BACK)
            _Exit(EXIT_FAILURE);
        if (j->kind == JOB_VERIFY && band_of(&j->configs[i]) == FAILS_LAST_CHECKS)
            r.status = TRIAL_WRONG;
    }
    if (getenv("MOCK_ALL_WRONG") && j->kind != JOB_COMPILE)
        r.status = TRIAL_WRONG;
    if (j->vendor_limit > 0) {
        r.vendor = (gt_vendor){"mock", "1.0"};
        r.vendor_timing.seconds = r.timings[0].seconds * (j->problem.gemm.k == LOSING_K ? 0.5 : 2);
    }
    if (getenv("MOCK_CLOCK"))
        swing_clock(j, &r);
    return r;
}

/* A user's kernels go wrong once they have run side by side. */
static reply mock_kernel_reply(const job *j)
{
    static bool spoilt;
    spoilt = spoilt || j->count > 1;
    return (reply){.kind = REPLY_DONE,
                   .status = spoilt ? TRIAL_WRONG : TRIAL_OK,
                   .timings = {{.seconds = 1e-5}}};
}

static int mock_worker(void)
{
    static worker_setup setup;
    static gt_templates templates;
    reply r = {.kind = REPLY_READY};
    job j;
    if (recv(WORKER_SOCKET, &setup, sizeof setup, 0) != sizeof setup ||
        gt_gemm_templates(&templates, NULL) != GT_OK)
        return EXIT_FAILURE;
    while (send(WORKER_SOCKET, &r, sizeof r, 0) > 0 && recv(WORKER_SOCKET, &j, sizeof j, 0) > 0)
        r = strcmp(setup.kind, kernel_kind.name) == 0 ? mock_kernel_reply(&j)
                                                      : mock_reply(&setup, &templates, &j);
    _Exit(EXIT_SUCCESS);
}

/* ---- A run ---- */

static struct {
    gt_catalog catalog;
    restriction restriction;
    gt_workload workload;
    store store;
    schedule schedule;
    tuning tuning;
    trial last_trial;
    int trials, failures_told;
} mock;

static void ignore_tick(void *user, const tuning *t)
{
    (void)user;
    (void)t;
}

static void keep_trial(void *user, const tuning *t, const trial *ended)
{
    ignore_tick(user, t);
    mock.last_trial = *ended;
    mock.trials++;
}

static void keep_failures(void *user, const result *r, const tally *trials)
{
    (void)user;
    (void)r;
    mock.failures_told = trials->statuses[TRIAL_WRONG];
}

static void ignore_save(void *user, const result *r)
{
    (void)user;
    (void)r;
}

/* With one template, or with NULL all. */
static void open_device_with(const char *template)
{
    const char *const names[] = {template, NULL};
    gt_device_info device = arch("sm_90");
    snprintf(device.location, sizeof device.location, "mock-%d", (int)getpid());
    OK(gt_catalog_init(&mock.catalog, &device, NULL));
    OK(restriction_init(&mock.restriction, &mock.catalog.templates, names, names + 1));
}

static void open_device(void)
{
    open_device_with(NULL);
}

static tuner_settings settings_for(double seconds)
{
    return (tuner_settings){.workers = {.device = &mock.catalog.device,
                                        .templates = &mock.catalog.templates,
                                        .kind = &gemm_kind,
                                        .jobs = 8},
                            .restriction = &mock.restriction,
                            .started = gt_now(),
                            .budget = seconds,
                            .observer = {ignore_tick, keep_trial, NULL, NULL}};
}

static void forget_run(void)
{
    schedule_free(&mock.schedule);
    store_close(&mock.store);
    memset(&mock.schedule, 0, sizeof mock.schedule);
    memset(&mock.store, 0, sizeof mock.store);
}

static void need_compiler(void)
{
    char compiler[GT_NAME_SIZE];
    if (gt_compiler_name(&mock.catalog.device, compiler) != GT_OK)
        skip_because("profiles and journals name their compiler, and there is no NVRTC");
}

static void open_run(const char *profile, double seconds, int trials)
{
    char path[PATH_MAX];
    need_compiler();
    forget_run();
    OK(gt_path(path, "%s/%s", getenv("TEST_FOLDER"), profile));
    OK(store_open(&mock.store, &mock.catalog, path, ""));
    mock.schedule.workload = &mock.workload;
    mock.schedule.store = &mock.store;
    mock.schedule.observer = (schedule_observer){ignore_save, keep_failures};
    mock.schedule.tuner.settings = settings_for(seconds);
    mock.schedule.tuner.settings.trials = trials;
    OK(schedule_open(&mock.schedule));
}

static int close_device(void **state)
{
    (void)state;
    tuner_stop(&mock.schedule.tuner, GT_OK, true);
    forget_run();
    gt_workload_free(&mock.workload);
    gt_catalog_free(&mock.catalog);
    memset(&mock, 0, sizeof mock);
    return unsetenv("MOCK_FAULTS") | unsetenv("MOCK_CLOCK") | unsetenv("MOCK_TIES") |
           unsetenv("MOCK_ALL_WRONG") | unsetenv("MOCK_NOISE");
}

/* The nth choice for one problem, as the winner of its tuning. */
static winner winner_at(int nth, timing time)
{
    gt_choices choices;
    winner w = {.problem = layer_shape(4096, 4096, 4096)};
    OK(gt_select_untuned(&mock.catalog, &w.problem, &choices));
    w.outcome = (outcome){.kind = OUTCOME_TUNED, .config = choices.all[nth].config, .timing = time};
    return w;
}

/* Two tuners open one profile, and the second saves after the first. `after` opens what is left. */
static void save_both(const char *profile, winner first, winner second, store *after)
{
    char path[PATH_MAX];
    store stores[2] = {0};
    OK(gt_path(path, "%s/%s", getenv("TEST_FOLDER"), profile));
    for (int i = 0; i < 2; i++)
        OK(store_open(&stores[i], &mock.catalog, path, ""));
    for (int i = 0; i < 2; i++) {
        OK(store_add(&stores[i], i ? &second : &first));
        OK(store_save(&stores[i]));
        store_close(&stores[i]);
    }
    OK(store_open(after, &mock.catalog, path, ""));
}

static bool second_tuner_wins(const char *profile, timing first, timing second)
{
    store after = {0};
    winner found, w = winner_at(1, second);
    save_both(profile, winner_at(0, first), w, &after);
    REQUIRE(store_find(&after, &w.problem, &found));
    store_close(&after);
    return gt_config_equal(&found.outcome.config, &w.outcome.config);
}

static void a_range_keeps_its_kernel_where_one_size_has_a_faster_entry(void **state)
{
    (void)state;
    open_device();
    need_compiler();
    winner ranged = winner_at(0, (timing){.seconds = 100e-6}), first, last;
    ranged.range = (gt_range){.from = 1, .to = 4096};
    for (int i = 0; i < 4; i++) {
        const char *names[] = {"before.yaml", "after.yaml", "same.yaml", "narrower.yaml"};
        store after = {0};
        bool is_same = i == 2;
        winner single = winner_at(!is_same, (timing){.seconds = 50e-6});
        if (i == 3)
            single.range = (gt_range){.from = 2048, .to = 4096};
        save_both(names[i], i ? ranged : single, i ? single : ranged, &after);
        assert_int_equal(after.at_start.count, 2 - is_same);
        REQUIRE(store_entry(&after, 0, &first) && store_entry(&after, !is_same, &last));
        assert_true(first.outcome.timing.seconds < 60e-6);
        assert_true(gt_config_equal(&first.outcome.config, &single.outcome.config));
        assert_int_equal(last.range.from, 1);
        assert_true(gt_config_equal(&last.outcome.config, &ranged.outcome.config));
        store_close(&after);
    }
}

static void another_tuners_entry_stays_unless_it_is_beaten_beyond_our_noise(void **state)
{
    (void)state;
    open_device();
    need_compiler();
    timing ours = {.seconds = 80e-6, .spread = 0.01}, theirs = {.seconds = 100e-6, .spread = 0.3};
    assert_true(second_tuner_wins("steady.yaml", theirs, ours));
    ours.spread = 0.3;
    assert_false(second_tuner_wins("noisy.yaml", theirs, ours));
}

/* ---- The finals ---- */

static gt_config with_band(int64_t band)
{
    gt_config config = mock.tuning.space.starts[0];
    int param = gt_param_find(config.template, "band");
    REQUIRE(param >= 0);
    config.params[param] = band;
    return config;
}

/* The leaders have these bands, in this order. The list ends with 0. */
static tuning *begin_finals(const int64_t *bands)
{
    gt_problem problem = layer_shape(4096, 4096, 4096);
    tuning *t = &mock.tuning;
    setenv("MOCK_FAULTS", "1", 1);
    open_device();
    mock.schedule.tuner.settings = settings_for(600);
    OK(tuner_start(&mock.schedule.tuner));
    *t = (tuning){.tuner = &mock.schedule.tuner, .problem = gemm_problem(&problem), .share = 10};
    OK(space_init(&t->space, &mock.restriction, &problem, &mock.catalog));
    for (; *bands; bands++)
        t->leaders[t->leader_count++] =
            (trial){.config = with_band(*bands), .timing = {.seconds = 1e-5}};
    return t;
}

static int64_t winning_band(tuning *t, outcome *o)
{
    finals_pick(t, o);
    finals_confirm(t, JOB_VERIFY, o);
    assert_int_equal(o->kind, OUTCOME_TUNED);
    return band_of(&o->config);
}

static void a_crash_in_the_finals_is_blamed_on_its_config(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){8, CRASHES_IN_FINALS, 4, 0});
    assert_int_equal(winning_band(t, &o), 4);
    assert_int_equal(t->tally.trials, 1);
    assert_int_equal(mock.last_trial.status, TRIAL_CRASH);
    assert_int_equal(band_of(&mock.last_trial.config), CRASHES_IN_FINALS);
    assert_string_equal(o.vendor.name, "mock");
}

static void a_winner_that_fails_its_checks_gives_way(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){FAILS_LAST_CHECKS, 32, 0});
    /* It fails with the hidden parameter changed, and then as it was. */
    t->tuner->settings.hidden_param = "early_launch";
    assert_int_equal(winning_band(t, &o), 32);
    assert_int_equal(t->tally.statuses[TRIAL_WRONG], 2);
}

/* What is kept is saved with no more checks. */
static void an_entry_that_fails_late_is_not_kept(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){CRASHES_BACK_TO_BACK, 0});
    t->tuner->settings.hidden_param = "early_launch";
    t->extras[EXTRA_ENTRY] = t->leaders[0].config;
    finals_pick(t, &o);
    assert_int_equal(o.kind, OUTCOME_FAILED);
    assert_false(o.kept);
}

static void what_the_library_runs_now_wins_if_it_is_faster(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){8, 0});
    t->extras[EXTRA_CURRENT] = with_band(1);
    assert_int_equal(winning_band(t, &o), 1);
    /* Where it is ruled out, its time shows what that costs. */
    t->space.count = 0;
    assert_int_equal(winning_band(t, &o), 8);
    assert_float_equal(o.timing.seconds / o.current_seconds, 1.08 / 1.01, 1e-6);
}

/* The entry may be an earlier visit's winner, which the library did not have before this run. */
static void noise_keeps_no_entry_that_is_slower_than_the_librarys_choice(void **state)
{
    (void)state;
    outcome o;
    setenv("MOCK_NOISE", "1", 1);
    tuning *t = begin_finals((const int64_t[]){1, 8, 0});
    t->share = 0.01; /* too short to time the noise away */
    t->extras[EXTRA_ENTRY] = with_band(8);
    t->extras[EXTRA_CURRENT] = with_band(16);
    assert_int_equal(winning_band(t, &o), 8);
    t->extras[EXTRA_CURRENT] = with_band(4);
    assert_int_equal(winning_band(t, &o), 4);
    assert_false(o.kept);
}

static void the_finals_see_through_a_swinging_clock(void **state)
{
    (void)state;
    outcome o;
    setenv("MOCK_CLOCK", "1", 1);
    tuning *t = begin_finals((const int64_t[]){4, 1, 0});
    t->extras[EXTRA_CURRENT] = with_band(4);
    assert_int_equal(winning_band(t, &o), 1);
    assert_float_equal(o.vendor_timing.seconds / o.timing.seconds, 2 * 1.04 / 1.01, 1e-6);
    assert_true(o.timing.spread < 1e-6 && o.vendor_timing.spread < 1e-6);
}

/* Here a late launch is faster, but only back to back. */
static void the_finals_settle_the_hidden_parameter(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){0});
    t->tuner->settings.hidden_param = "early_launch";
    t->tuner->settings.trials = 30;
    int hidden = tuner_hidden_param(t->tuner, t->space.starts->template);
    REQUIRE(hidden >= 0);
    gt_config start = with_band(1);
    start.params[hidden] = 0;
    tuning_advise(t, &start);
    OK(tuning_search(t, gt_now() + 600));
    for (int i = 0; i < t->leader_count; i++)
        if (t->leaders[i].config.template == start.template)
            assert_int_equal(t->leaders[i].config.params[hidden], 1);
    assert_int_equal(winning_band(t, &o), 1);
    assert_int_equal(o.config.params[hidden], 0);
    assert_float_equal(o.timing.seconds, 1.01e-5, 1e-9);
}

/* A range's finals have no space to ask what is allowed. */
static void a_restricted_range_settles_the_hidden_parameter(void **state)
{
    (void)state;
    const char *const names[] = {"wgmma", NULL};
    open_device();
    OK(gt_workload_add_item(&mock.workload,
                            &(gt_workload_item){layer_shape(2, 512, 512), 1, {1, 2, 0}}));
    for (int forced = 0; forced < 2; forced++) {
        const char *const sets[] = {forced ? "early_launch=1" : NULL, NULL};
        OK(restriction_init(&mock.restriction, &mock.catalog.templates, names, sets));
        open_run(forced ? "forced.yaml" : "free.yaml", 600, 2);
        OK(schedule_run(&mock.schedule));
        REQUIRE(mock.schedule.results->count == 2);
        const gt_config *won = &mock.schedule.results->winners->outcome.config;
        assert_int_equal(won->params[gt_param_find(won->template, "early_launch")], forced);
    }
}

/* Only wgmma has a band of 2. */
static void a_later_set_replaces_an_earlier_one(void **state)
{
    (void)state;
    const char *const sets[] = {"band=2", "BAND=4", NULL};
    const gt_templates *all = &mock.catalog.templates;
    open_device();
    OK(restriction_init(&mock.restriction, all, sets + 2, sets));
    assert_true(mock.restriction.allowed[gt_templates_index(all, gt_templates_find(all, "mma"))]);
}

/* ---- The budget ---- */

static void a_short_budget_goes_to_heavy_problems_and_to_losses(void **state)
{
    (void)state;
    claim claims[] = {{0, 1e-3, 1.3, 1, 0},
                      {1, 1, 1.0, 1, 0},
                      {2, 1e-3, 0.9, 1, 0},
                      {3, 1e-3, 1.0, 1, 0},
                      {4, 1, 1.0, 50, 0}};
    assert_int_equal(budget_divide(claims, 5, 5, 2), 2);
    assert_int_equal(claims[0].item, 2);
    assert_int_equal(claims[1].item, 1);
    assert_float_equal(claims[0].share + claims[1].share, 5, 1e-6);
    assert_true(claims[1].share >= 2 && claims[2].share == 0);
    assert_int_equal(budget_divide(claims, 5, 1, 2), 0);
    assert_int_equal(budget_divide(claims, 5, 100, 2), 5);
}

static double cost_on(const char *name, gt_dtype dtype)
{
    gt_device_info device = arch(name);
    gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(dtype, 8192, 8192, 8192));
    return problem_cost(&problem, &device);
}

static void a_problems_cost_counts_only_the_tensor_cores_that_it_has(void **state)
{
    (void)state;
    assert_true(cost_on("sm_75", GT_F16) < cost_on("sm_75", GT_BF16) / 4);
    assert_true(cost_on("sm_80", GT_I8) < cost_on("sm_80", GT_E4M3) / 4);
    assert_true(cost_on("sm_80", GT_TF32) < cost_on("sm_80", GT_F32) / 4);
}

static void keep_longest_share_of_won(void *longest, const tuning *t, const trial *ended)
{
    (void)ended;
    if (t->problem.gemm.k != LOSING_K)
        *(double *)longest = fmax(*(double *)longest, t->share);
}

/* The lighter problem is decided last, so it still waits for its checks when the revisits begin.
 * Each later winner of its own would wait again, and give the other one more visit. */
static void a_problem_that_waits_for_its_checks_keeps_its_share(void **state)
{
    (void)state;
    gt_problem won = layer_shape(4096, 4096, 4096), lost = layer_shape(4096, 4096, LOSING_K);
    double longest = 0;
    lost.dtype = lost.out = GT_F32;
    assert_int_equal(setenv("MOCK_TIES", "1", 1), 0);
    open_device();
    OK(gt_workload_add(&mock.workload, &won, 100));
    OK(gt_workload_add(&mock.workload, &lost, 1));
    open_run("share.yaml", 6, 0);
    mock.schedule.tuner.settings.workers.jobs = 2;
    mock.schedule.tuner.settings.observer.trial = keep_longest_share_of_won;
    mock.schedule.tuner.settings.observer.user = &longest;
    OK(schedule_run(&mock.schedule));
    const result *r = mock.schedule.results;
    assert_true(r[0].spent < 3);
    assert_true(longest > 0 && longest < 2);
}

static void a_first_winner_is_checked_past_the_budget(void **state)
{
    (void)state;
    outcome o;
    tuning *t = begin_finals((const int64_t[]){0});
    budget *b = &t->tuner->budget;
    *b = (budget){.start = gt_now() - 20, .end = gt_now() - 10};
    tuning_record(t, &(trial){.config = with_band(8), .timing = {.seconds = 1e-5}});
    assert_int_equal(winning_band(t, &o), 8);
    assert_true(budget_limit(b) < gt_now());
}

static void a_resumed_run_goes_on_with_what_was_barely_searched(void **state)
{
    (void)state;
    open_device();
    for (int i = 0; i < 3; i++) {
        gt_problem problem = layer_shape(512, 2048, LOSING_K << i);
        OK(gt_workload_add(&mock.workload, &problem, 1));
    }
    open_run("resumed.yaml", 600, 2);
    OK(schedule_run(&mock.schedule));
    assert_float_equal(result_speedup(&mock.schedule.results[0]), 0.5, 0.1);

    /* That run was complete, so the next starts afresh. Its journal says that it was cut short. */
    open_run("resumed.yaml", 600, 0);
    assert_false(mock.schedule.tuner.resumed);
    for (int i = 0; i < 3; i++) {
        winner w;
        REQUIRE(store_find(&mock.store, &mock.workload.items[i].problem, &w));
        assert_string_equal(w.outcome.vendor.version, "1.0");
        journal_append(&mock.schedule.tuner.journal, &(journal_line){.item = i,
                                                                     .config = w.outcome.config,
                                                                     .saved = true,
                                                                     .complete = i == 2});
    }
    open_run("resumed.yaml", 600, 5);
    assert_true(mock.schedule.tuner.resumed && result_is_barely_searched(mock.schedule.results));
    OK(schedule_run(&mock.schedule));
    for (int i = 0; i < 3; i++)
        assert_int_equal(mock.schedule.results[i].trials, i == 2 ? 2 : 5);
}

/* A small template ends each search long before the budget does, however busy the machine. */
static void a_run_by_the_clock_tries_each_config_once(void **state)
{
    (void)state;
    open_device_with("local");
    OK(gt_workload_add_item(&mock.workload,
                            &(gt_workload_item){layer_shape(40, 64, 64), 1, {1, 40, 0}}));
    for (int i = 1; i <= 4; i++) {
        gt_problem problem = layer_shape(512, 512, INT64_C(64) * i);
        OK(gt_workload_add(&mock.workload, &problem, i));
    }
    open_run("clock.yaml", 600, 0);
    OK(schedule_run(&mock.schedule));
    const gt_template *local = gt_templates_find(&mock.catalog.templates, "local");
    assert_int_equal(local->param_count, 1);
    for (const result *r = mock.schedule.results; r < mock.schedule.results + 5; r++) {
        assert_true(r->kind == OUTCOME_TUNED && r->complete);
        assert_ptr_equal(r->winners->outcome.config.template, local);
        if (r > mock.schedule.results)
            assert_int_equal(r->trials, local->params->count);
    }
}

/* ---- Ranges ---- */

static range_table *table_of(int64_t from, int64_t to)
{
    static gt_device_info device;
    range_table *t = calloc(1, sizeof *t);
    REQUIRE(t);
    device = arch("sm_90");
    t->device = &device;
    t->range = (gt_range){from, to, 0};
    t->problem = layer_shape(to, 64, 64);
    return t;
}

static bool has_size(const range_table *t, int64_t size, int end)
{
    for (int i = 0; i < end; i++)
        if (t->rows[i].size == size)
            return true;
    return false;
}

static void rows_are_distinct_and_cover_any_range(void **state)
{
    (void)state;
    uint64_t random = 1;
    for (int round = 0; round < 60; round++) {
        int64_t from = 1 + random_below(&random, 1 << (round % 12));
        range_table *t = table_of(from, from + random_below(&random, 1 << (round % 21)));
        for (table_row *row; (row = table_add_row(t)); row->is_settled = true) {
            assert_in_range(row->size, t->range.from, t->range.to);
            assert_int_equal(row->problem.m, row->size);
            assert_false(has_size(t, row->size, t->count - 1));
        }
        assert_true(table_is_covered(t));
        free(t);
    }
}

static void rows_lie_at_the_edges_of_tiles(void **state)
{
    (void)state;
    range_table *t = table_of(1, 8192);
    while (t->count < 56 && table_add_row(t))
        t->rows[t->count - 1].is_settled = t->count <= 3;
    for (int64_t size = 64; size <= 512; size *= 2)
        assert_true(has_size(t, size, t->count) && has_size(t, size + 1, t->count));
    assert_false(table_is_covered(t));
    free(t);
}

/* Set 0 is second best in every row, and each other set is the best in one. */
static void the_kernels_that_gain_most_are_chosen(void **state)
{
    (void)state;
    range_table *t = table_of(1, 8192);
    for (t->set_count = 0; t->set_count <= 20; t->set_count++)
        t->sets[t->set_count] = (kernel_set){.launches = {{1, (uint64_t)t->set_count}}, .count = 1};
    for (int i = 1; i <= 20; i++) {
        table_row *row = table_add_row(t);
        REQUIRE(row);
        row->cells[row->count++] = (table_cell){.set = 0, .estimate = 1, .seconds = 1};
        row->cells[row->count++] = (table_cell){.set = i, .estimate = 1, .seconds = 1 - 0.01 * i};
    }
    /* A small gain counts for more where it saves a loss to the vendor. */
    t->rows[9].vendor_seconds = 0.9;
    t->sets[20].failed = true;
    OK(table_choose(t, 4));
    for (int i = 0; i <= 20; i++)
        assert_int_equal(t->sets[i].chosen, i == 0 || i == 10 || i == 18 || i == 19);
    /* A helper's kernel counts too. */
    t->sets[19].launches[t->sets[19].count++] = (gt_hash){2, 0};
    OK(table_choose(t, 4));
    assert_int_equal(table_kernel_count(t), 4);
    assert_false(t->sets[18].chosen && t->sets[19].chosen);
    free(t);
}

/* One template's estimates are ten times too high, and another has not been timed. */
static void predictions_go_by_each_templates_own_timings(void **state)
{
    (void)state;
    static const gt_template templates[3];
    double seconds[MAX_CELLS];
    range_table *t = table_of(1, 8192);
    table_row *far = table_add_row(t), *row = table_add_row(t);
    REQUIRE(far && row);
    far->cells[far->count++] = (table_cell){{.template = &templates[0]}, 0, 10, 1};
    row->cells[row->count++] = (table_cell){{.template = &templates[0]}, 1, 20, 0};
    row->cells[row->count++] = (table_cell){{.template = &templates[1]}, 2, 3, 3};
    row->cells[row->count++] = (table_cell){{.template = &templates[2]}, 3, 6, 0};
    table_predict(t, row, seconds);
    assert_float_equal(seconds[0], 2, 0.1);
    assert_true(seconds[1] == 3 && seconds[2] < 3);
    free(t);
}

static int distinct_kernels(const gt_profile *profile)
{
    gt_hash seen[MAX_SIZES * GT_MAX_LAUNCHES];
    int count = 0;
    for (const gt_entry *e = profile->entries; e < profile->entries + profile->count; e++) {
        gt_config config;
        gt_recipe recipe;
        OK(gt_catalog_resolve(&mock.catalog, e, &config));
        OK(gt_gemm_recipe(&e->problem, &mock.catalog.device, &config, &recipe));
        assert_false(gt_config_is_baked(&config));
        for (int i = 0; i < recipe.launch_count; i++)
            gt_hash_add(seen, &count, GT_COUNT(seen), gt_recipe_kernel_hash(&recipe, i));
    }
    return count;
}

static void a_range_is_saved_with_few_kernels(void **state)
{
    (void)state;
    open_device();
    OK(gt_workload_add_item(&mock.workload,
                            &(gt_workload_item){layer_shape(8192, 4096, 4096), 1, {1, 8192, 0}}));
    /* Tuning again leaves none of the first run's entries. */
    for (int trials = 20; trials > 0; trials -= 18) {
        open_run("range.yaml", 600, trials);
        OK(schedule_run(&mock.schedule));
        int count = mock.schedule.results->count, kernels = mock.schedule.results->kernels;
        open_run("range.yaml", 600, trials);
        const gt_profile *saved = &mock.store.at_start;
        assert_int_equal(saved->count, count);
        assert_in_range(count, 56, MAX_SIZES);
        assert_int_equal(distinct_kernels(saved), kernels);
        assert_in_range(kernels, 2, RANGE_MAX_KERNELS);
        for (const gt_entry *e = saved->entries; e < saved->entries + count; e++)
            assert_true(e->range.from == 1 && e->range.to == 8192 &&
                        e->measured.vendor_seconds > e->measured.seconds);
    }
}

static gt_hash kernel_of(const winner *w)
{
    gt_recipe recipe;
    OK(gt_gemm_recipe(&w->problem, &mock.catalog.device, &w->outcome.config, &recipe));
    return gt_recipe_kernel_hash(&recipe, 0);
}

/* The journal of an earlier run says so of the winners at both ends. */
static void a_kernel_that_was_wrong_at_one_size_serves_none(void **state)
{
    (void)state;
    open_device();
    OK(gt_workload_add_item(&mock.workload,
                            &(gt_workload_item){layer_shape(256, 4096, 4096), 1, {64, 256, 0}}));
    open_run("first.yaml", 600, 20);
    OK(schedule_run(&mock.schedule));
    const result *r = mock.schedule.results;
    const winner wrong[] = {r->winners[0], r->winners[r->count - 1]};
    open_run("second.yaml", 600, 20);
    for (int i = 0; i < 2; i++)
        journal_append(&mock.schedule.tuner.journal,
                       &(journal_line){.part = wrong[i].problem.m,
                                       .config = wrong[i].outcome.config,
                                       .status = TRIAL_WRONG});
    OK(schedule_run(&mock.schedule));
    r = mock.schedule.results;
    assert_true(r->complete);
    for (int i = 0; i < 2 * r->count; i++)
        assert_false(gt_hash_equal(kernel_of(&r->winners[i / 2]), kernel_of(&wrong[i % 2])));
}

/* A search goes on from the failures of its row's timings, and from an earlier run's. */
static void a_range_counts_each_failure_once(void **state)
{
    (void)state;
    setenv("MOCK_ALL_WRONG", "1", 1);
    open_device_with("local");
    OK(gt_workload_add_item(&mock.workload,
                            &(gt_workload_item){layer_shape(3, 64, 64), 1, {1, 3, 0}}));
    open_run("failed.yaml", 600, 0);
    const gt_template *local = gt_templates_find(&mock.catalog.templates, "local");
    journal_append(&mock.schedule.tuner.journal,
                   &(journal_line){.part = 3,
                                   .config = {local, {local->params->values[0]}},
                                   .status = TRIAL_WRONG});
    OK(schedule_run(&mock.schedule));
    assert_true(mock.trials > 0);
    assert_int_equal(mock.failures_told, mock.trials + 1);
}

/* The last checks also run the other layout of block scales, which is another kernel. */
static void what_the_last_checks_run_is_compiled_ahead(void **state)
{
    (void)state;
    const gt_device_info *device = &mock.catalog.device;
    gt_problem problem = GT_PROBLEM_INIT(GT_E4M3, 256, 256, 512);
    check_case cases[MAX_CHECK_CASES];
    gt_choices choices;
    problem.transb = GT_TRANS;
    problem.scaling = GT_SCALING_BLOCK;
    OK(gt_problem_normalize(&problem, &problem));
    open_device();
    gt_problem timed = gt_with_usual_scales(&problem);
    OK(gt_select(&mock.catalog, &timed, SIZE_MAX, &choices));
    check_case winner = {gemm_problem(&problem), choices.all[0].config};
    variant_cases run = variants_to_check(&timed, &winner.config, device);
    assert_int_equal(gemm_kind.check_cases(&winner, device, cases), run.count);
    for (int i = 0; i < run.count; i++) {
        gt_inputs compiled = {0}, needed = {0};
        gemm_kind.inputs(NULL, &cases[i].problem, device, &compiled);
        gt_gemm_inputs(&run.problems[i], device, &needed);
        assert_memory_equal(compiled.values, needed.values, sizeof needed.values);
    }
}

/* ---- A user's kernel ---- */

static void count_journalled_failures(void *user, const kernel_result *r)
{
    const journal *j = &((const kernel_tuner *)user)->tuner.journal;
    for (const journal_line *line = journal_first(j, 0); line; line = journal_next(j, line)) {
        const gt_template *searched = r->templates[line->part].template;
        assert_true(!searched || (searched == line->config.template && line->status == TRIAL_OK));
        mock.failures_told += line->status != TRIAL_OK;
    }
}

/* A resumed search goes on from its part's lines, and must not take another template's for its own.
 */
static void the_comparison_is_no_templates_part_of_the_journal(void **state)
{
    (void)state;
    static const char *const none[] = {NULL};
    static kernel_tuner k;
    kernel_manifest *manifest;
    open_device();
    need_compiler();
    write_test_file("k.cl", "");
    OK(kernel_manifest_read(
        write_test_file("k.yaml",
                        "{format: 1, name: k, source: k.cl, sizes: {n: 1},\n"
                        " buffers: {y: {type: f32, length: n, output: true}},\n"
                        " reference: &launch {kernel: k, threads: 1, groups: 1},\n"
                        " templates: {a: {launches: [*launch]}, b: {launches: [*launch]}}}"),
        &manifest));
    OK(restriction_init(&mock.restriction, &manifest->templates, none, none));
    k = (kernel_tuner){.manifest = manifest,
                       .finished = count_journalled_failures,
                       .tuner.settings = settings_for(600)};
    k.tuner.settings.observer.user = &k;
    OK(kernel_tuner_list(&k));
    OK(kernel_tuner_open(&k));
    OK(kernel_tune(&k));
    assert_int_equal(mock.failures_told, 2);
    kernel_tuner_free(&k);
    kernel_manifest_free(manifest);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_range_keeps_its_kernel_where_one_size_has_a_faster_entry,
                                  close_device),
        cmocka_unit_test_teardown(another_tuners_entry_stays_unless_it_is_beaten_beyond_our_noise,
                                  close_device),
        cmocka_unit_test_teardown(a_crash_in_the_finals_is_blamed_on_its_config, close_device),
        cmocka_unit_test_teardown(a_winner_that_fails_its_checks_gives_way, close_device),
        cmocka_unit_test_teardown(an_entry_that_fails_late_is_not_kept, close_device),
        cmocka_unit_test_teardown(a_later_set_replaces_an_earlier_one, close_device),
        cmocka_unit_test_teardown(what_the_library_runs_now_wins_if_it_is_faster, close_device),
        cmocka_unit_test_teardown(noise_keeps_no_entry_that_is_slower_than_the_librarys_choice,
                                  close_device),
        cmocka_unit_test_teardown(the_finals_see_through_a_swinging_clock, close_device),
        cmocka_unit_test_teardown(the_finals_settle_the_hidden_parameter, close_device),
        cmocka_unit_test_teardown(a_restricted_range_settles_the_hidden_parameter, close_device),
        cmocka_unit_test_teardown(a_problem_that_waits_for_its_checks_keeps_its_share,
                                  close_device),
        cmocka_unit_test_teardown(a_first_winner_is_checked_past_the_budget, close_device),
        cmocka_unit_test_teardown(what_the_last_checks_run_is_compiled_ahead, close_device),
        cmocka_unit_test(a_short_budget_goes_to_heavy_problems_and_to_losses),
        cmocka_unit_test_teardown(a_resumed_run_goes_on_with_what_was_barely_searched,
                                  close_device),
        cmocka_unit_test_teardown(a_run_by_the_clock_tries_each_config_once, close_device),
        cmocka_unit_test(rows_are_distinct_and_cover_any_range),
        cmocka_unit_test(rows_lie_at_the_edges_of_tiles),
        cmocka_unit_test(the_kernels_that_gain_most_are_chosen),
        cmocka_unit_test(predictions_go_by_each_templates_own_timings),
        cmocka_unit_test_teardown(a_kernel_that_was_wrong_at_one_size_serves_none, close_device),
        cmocka_unit_test_teardown(a_range_counts_each_failure_once, close_device),
        cmocka_unit_test(a_problems_cost_counts_only_the_tensor_cores_that_it_has),
        cmocka_unit_test_teardown(a_range_is_saved_with_few_kernels, close_device),
        cmocka_unit_test_teardown(the_comparison_is_no_templates_part_of_the_journal, close_device),
    };
    if (count > 1 && strcmp(arguments[1], WORKER_COMMAND) == 0)
        return mock_worker();
    return RUN_TESTS(tests);
}
