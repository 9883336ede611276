/* Served layers on the tensor cores: random configs of wgmma and mma on ragged layers of some size,
 * under the checks of a winner, with every routing. And bits that change with neither the config
 * nor m, where a template promises that.
 *
 *   GEMMTUNE_TEST_CASES     how many layers for each test, which also runs them off a GPU
 *   GEMMTUNE_TEST_TEMPLATE  in place of those two
 *   GEMMTUNE_TEST_SIZE      the largest m and n
 *   GEMMTUNE_TEST_SEED */
#include "tests/support.h"

#include "base/numbers.h"
#include "check/check.h"

enum { MAX_TRIALS = 128, CONFIGS_COMPARED = 4 };

/* The dtype, scaling, weights and group size. */
static const int64_t formats[][4] = {{GT_BF16},
                                     {GT_E4M3, GT_SCALING_BLOCK},
                                     {GT_BF16, 0, GT_WEIGHTS_INT4, 128},
                                     {GT_E4M3, GT_SCALING_ROW},
                                     {GT_BF16, 0, GT_WEIGHTS_MXFP4, 32},
                                     {GT_F16, 0, GT_WEIGHTS_INT4, 32},
                                     {GT_I8, GT_SCALING_ROW},
                                     {GT_E4M3},
                                     {GT_F16, 0, GT_WEIGHTS_INT4, 64}};

typedef struct trial {
    gt_context *context;
    gt_problem problem;
    gt_config config;
    gt_plan *plan;
    verdict verdict;
    pthread_t thread;
} trial;

typedef struct bench {
    gt_context *context;
    const gt_template *template;
    scanner scanner;
    uint64_t random;
    int wanted, count;
    trial trials[MAX_TRIALS];
} bench;

static bench *open_bench(const char *template, int usual_cases)
{
    static bench b;
    gt_device_info device = test_device();
    b = (bench){.wanted = (int)test_setting("GEMMTUNE_TEST_CASES", device.cuda ? usual_cases : 0),
                .random = (uint64_t)test_setting("GEMMTUNE_TEST_SEED", 0) + strlen(template)};
    if (!b.wanted)
        skip_because("the test device is not a CUDA device");
    OK(gt_context_for_tool(&b.context, &device, NULL));
    REQUIRE(b.template = gt_templates_find(&b.context->catalog.templates, template));
    OK(scanner_init(&b.scanner, &b.context->device));
    return &b;
}

/* Says what went wrong with each trial. */
static void close_bench(bench *b)
{
    char problem[GT_PROBLEM_TEXT_SIZE], params[GT_CONFIG_TEXT_SIZE];
    int failures = 0;
    for (trial *t = b->trials; t < b->trials + b->count; t++) {
        if (!is_right(&t->verdict))
            printf("# %s with %s: %s\n", gt_problem_text(&t->problem, problem),
                   gt_config_text(&t->config, params), t->verdict.fault);
        failures += !is_right(&t->verdict);
        gt_plan_free(t->plan);
    }
    const gt_device_info *device = &b->context->device.info;
    bool is_hopper = device->cuda && device->sm == 90;
    scanner_free(&b->scanner);
    gt_context_free(b->context);
    REQUIRE(b->count || !is_hopper || !b->wanted);
    if (!b->count)
        skip_because("the template runs no such layer on this device");
    printf("# %d trials\n", b->count);
    assert_int_equal(failures, 0);
}

/* With so many rows to an expert that decoding's kernels get their turn too. */
static gt_problem random_layer(uint64_t *random, int number, bool may_be_plain)
{
    static const int64_t experts[] = {0, 0, 3, 8, 33, 130};
    const int64_t *format = formats[number % GT_COUNT(formats)];
    int largest = (int)test_setting("GEMMTUNE_TEST_SIZE", 900);
    gt_problem p = GT_PROBLEM_INIT(format[0], 1 + random_below(random, largest),
                                   2 + 2 * random_below(random, largest / 2),
                                   16 + 16 * random_below(random, largest / 5));
    p.transb = GT_TRANS;
    p.scaling = format[1], p.weights = format[2], p.group_size = format[3];
    p.m = random_below(random, 3) ? p.m : 1 + p.m % 24;
    p.n = random_below(random, 4) ? gt_round_up(p.n, 16) : p.n;
    p.out = random_below(random, 4) ? GT_DEFAULT : GT_F32;
    p.epilogue = (int64_t[]){0, GT_EPILOGUE_BIAS, GT_EPILOGUE_SWIGLU}[random_below(random, 3)];
    do
        p.experts = experts[random_below(random, GT_COUNT(experts))];
    while (!may_be_plain && !gt_problem_features(&p));
    return in_normal_form(p);
}

static bool add_trial(bench *b, gt_problem problem)
{
    trial *t = &b->trials[b->count];
    if (b->count == MAX_TRIALS ||
        !random_config(&b->random, b->template, &problem, &b->context->device.info, &t->config))
        return false;
    t->context = b->context;
    t->problem = problem;
    b->count++;
    return true;
}

static void *make_plan(void *user)
{
    trial *t = user;
    if (gt_plan_from_config(t->context, &t->problem, &t->config, &t->plan) != GT_OK)
        (void)GT_BLAME(&t->verdict, "%s", gt_last_message());
    return NULL;
}

/* All at once, since compiling takes most of the time. */
static void make_plans(bench *b)
{
    for (trial *t = b->trials; t < b->trials + b->count; t++)
        assert_int_equal(pthread_create(&t->thread, NULL, make_plan, t), 0);
    for (trial *t = b->trials; t < b->trials + b->count; t++)
        pthread_join(t->thread, NULL);
}

static void layers_pass_a_winners_checks(void **state)
{
    bench *b = open_bench(*state, 3 * GT_COUNT(formats));
    for (int i = 0; i < b->wanted; i++) {
        gt_problem p = random_layer(&b->random, i, false);
        add_trial(b, i % 2 ? gt_with_usual_scales(&p) : p);
    }
    make_plans(b);
    for (trial *t = b->trials; t < b->trials + b->count; t++) {
        fixture f;
        if (!t->plan)
            continue;
        subject s = plan_subject(t->plan);
        OK(fixture_init(&f, &b->scanner, &t->problem, true));
        if (check_thoroughly(&f, &s, &t->verdict) != GT_OK)
            (void)GT_BLAME(&t->verdict, "%s", gt_last_message());
        fixture_free(&f);
    }
    close_bench(b);
}

/* A trial's result on the fixture's real inputs, of which it may take only the first rows. */
static gt_rows result_of(fixture *f, const trial *t)
{
    size_t size = (size_t)gt_matrix_bytes(gt_problem_matrix(&t->problem, GT_C));
    gt_rows result = gt_bytes(malloc(size), size);
    subject s = plan_subject(t->plan);
    REQUIRE(result.host);
    OK(fixture_reserve(f, s.workspace));
    OK(fixture_fill(f, GT_REAL_INPUTS, false));
    gt_operands operands = fixture_operands(f, 0);
    OK(s.run(s.self, &operands));
    OK(f->device->backend->download(f->device, result, operands.c));
    return result;
}

/* The first has the most rows. */
static void compare_bits(bench *b, trial *first, const trial *end)
{
    fixture f;
    if (!first->plan)
        return;
    OK(fixture_init(&f, &b->scanner, &first->problem, true));
    subject s = plan_subject(first->plan);
    OK(check_results(&f, &s, &first->verdict));
    gt_rows wanted = result_of(&f, first);
    for (trial *t = first + 1; t < end && t->plan; t++) {
        char params[GT_CONFIG_TEXT_SIZE];
        gt_rows own = result_of(&f, t);
        if (memcmp(own.host, wanted.host, own.width) != 0)
            (void)GT_BLAME(&t->verdict, "its bits are not those of %s",
                           gt_config_text(&first->config, params));
        free(own.host);
    }
    free(wanted.host);
    fixture_free(&f);
}

static void invariant_configs_give_the_same_bits(void **state)
{
    bench *b = open_bench(*state, GT_COUNT(formats));
    int starts[MAX_TRIALS + 1] = {0}, layers = 0;
    if (!(b->template->features & GT_ONE_ORDER_FEATURE))
        b->wanted = 0;
    for (int i = 0; i < b->wanted; i++) {
        gt_problem p = random_layer(&b->random, i, true);
        p.invariant = 1;
        for (int j = 0; j < CONFIGS_COMPARED && add_trial(b, in_normal_form(p)); j++)
            p.m = 1 + random_below(&b->random, (int)p.m);
        if (b->count > starts[layers])
            starts[++layers] = b->count;
    }
    make_plans(b);
    for (int i = 0; i < layers; i++)
        compare_bits(b, b->trials + starts[i], b->trials + starts[i + 1]);
    close_bench(b);
}

int main(int count, char **arguments)
{
    const char *only = gt_environment("GEMMTUNE_TEST_TEMPLATE");
    void *first = (void *)(only ? only : "wgmma"), *second = "mma";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(layers_pass_a_winners_checks, first),
        cmocka_unit_test_prestate(invariant_configs_give_the_same_bits, first),
        cmocka_unit_test_prestate(layers_pass_a_winners_checks, second),
        cmocka_unit_test_prestate(invariant_configs_give_the_same_bits, second),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    setvbuf(stdout, NULL, _IOLBF, 0);
    cmocka_set_message_output(CM_OUTPUT_TAP);
    return _cmocka_run_group_tests("layers", tests, GT_COUNT(tests) / (only ? 2 : 1), NULL, NULL);
}
