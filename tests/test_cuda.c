/* What only CUDA has, or only a GPU has the room for. */
#include "tests/support.h"

#include "backend/vendor.h"
#include "base/numbers.h"
#include "check/check.h"

#ifdef HAVE_CUDA
#include "backend/cuda_api.h"

static gt_context *open_cuda(void)
{
    static gt_context *context;
    if (!context && gt_context_open(&context, "cuda:0") != GT_OK)
        skip_because(gt_last_message());
    return context;
}

typedef struct captured {
    gt_context *context;
    const gt_plan *plan; /* or NULL for the one-call form */
    const gt_problem *problem;
    gt_operands operands;
} captured;

static gt_status enqueue(void *user)
{
    const captured *c = user;
    void *stream = c->context->device.queue;
    return c->plan ? gt_plan_run_cuda(c->plan, &c->operands, stream)
                   : gt_gemm_cuda_ex(c->context, c->problem, &c->operands, stream);
}

static void graphs_capture_plans_and_one_call_forms(void **state)
{
    (void)state;
    gt_context *context = open_cuda();
    gt_device *device = &context->device;
    uint64_t random = 1;
    for (int one_call = 0; one_call < 2; one_call++) {
        /* Deep and unaligned, so that it has several launches and a workspace. */
        gt_problem problem =
            in_normal_form((gt_problem)GT_PROBLEM_INIT(one_call ? GT_F16 : GT_BF16, 33, 47, 20001));
        gt_plan *plan = NULL;
        void *graph;
        if (!one_call)
            OK(gt_plan_new(context, &problem, NULL, &plan));
        REQUIRE(one_call || gt_plan_workspace_size(plan));
        oracle o = oracle_new(&random, &problem, (gt_scalar){1, 0}, (gt_scalar){0, 0});
        captured c = {context, plan, &problem,
                      oracle_upload(&o, device, gt_plan_workspace_size(plan))};
        OK(device->backend->record(device, enqueue, &c, &graph));
        gt_plan_free(plan);
        for (int i = 0; i < 3; i++)
            OK(device->backend->replay(device, graph));
        assert_true(oracle_collect(&o, device, &c.operands));
        device->backend->forget(device, graph);
        oracle_free(&o);
    }
}

static void *call_once(void *user)
{
    return enqueue(user) == GT_OK ? user : NULL;
}

/* In global mode, any thread's allocation or wait would spoil the capture. Each plan here is new to
 * its context, and with an empty cache compiles and tests its kernels. */
static void first_plans_leave_a_capture_alone(void **state)
{
    (void)state;
    char cache[PATH_MAX];
    gt_context *first = open_cuda(), *context;
    gt_problem inside = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F16, 33, 47, 4001)),
               beside = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, 16, 16, 4000)),
               behind = GT_PROBLEM_INIT(GT_BF16, 512, 512, 512);
    uint64_t random = 5;
    oracle ours = oracle_new(&random, &inside, (gt_scalar){1, 0}, (gt_scalar){0, 0}),
           theirs = oracle_new(&random, &beside, (gt_scalar){1, 0}, (gt_scalar){0, 0});
    gt_operands operands = oracle_upload(&ours, &first->device, 0);
    captured other = {.problem = &beside, .operands = oracle_upload(&theirs, &first->device, 0)};
    CUstream stream = first->device.queue;
    CUgraph graph;
    CUgraphExec instance;
    pthread_t thread;
    gt_build *build;
    gt_plan *plan;
    void *succeeded;
    behind.ldd = GT_DEFAULT;
    behind.beta = 1;
    OK(gt_path(cache, "%s/capture", getenv("TEST_FOLDER")));
    setenv("GEMMTUNE_CACHE_DIR", cache, 1);
    gt_cuda.push(first->device.context);
    assert_int_equal(gt_cuda.begin_capture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL), CUDA_SUCCESS);
    OK(gt_context_from_cuda(&context, NULL));
    other.context = context;
    OK(gt_plan_start(context, &behind, NULL, &build));
    assert_int_equal(pthread_create(&thread, NULL, call_once, &other), 0);
    OK(gt_gemm_cuda_ex(context, &inside, &operands, stream));
    pthread_join(thread, &succeeded);
    OK(gt_build_finish(build, &plan));
    assert_int_equal(gt_cuda.end_capture(stream, &graph), CUDA_SUCCESS);
    unsetenv("GEMMTUNE_CACHE_DIR");

    assert_non_null(succeeded);
    assert_true(oracle_collect(&theirs, &context->device, &other.operands));
    assert_int_equal(gt_cuda.instantiate(&instance, graph, 0), CUDA_SUCCESS);
    assert_int_equal(gt_cuda.launch_graph(instance, stream), CUDA_SUCCESS);
    assert_true(oracle_collect(&ours, &first->device, &operands));
    gt_cuda.destroy_instance(instance);
    gt_cuda.destroy_graph(graph);
    gt_plan_free(plan);
    gt_context_free(context);
    gt_cuda.pop(&(CUcontext){0});
    oracle_free(&ours);
    oracle_free(&theirs);
}

/* The library's own choices, for problems that applications have. It also says what that costs. */
static void usual_kernels_pass_their_self_tests(void **state)
{
    (void)state;
    /* The dtype and the sizes; then any scaling, weights and experts. */
    static const int64_t shapes[][7] = {{GT_BF16, 4096, 4096, 4096},
                                        {GT_BF16, 16, 4096, 14336},
                                        {GT_F16, 1, 4096, 4096},
                                        {GT_F32, 1024, 1024, 1024},
                                        {GT_E4M3, 512, 4096, 4096},
                                        {GT_F32, 64, 64, 65536},
                                        {GT_E4M3, 300, 4096, 4096, GT_SCALING_ROW},
                                        {GT_E4M3, 2048, 4096, 7168, GT_SCALING_BLOCK, 0, 32},
                                        {GT_BF16, 1, 4096, 14336, 0, GT_WEIGHTS_INT4},
                                        {GT_BF16, 128, 2880, 2880, 0, GT_WEIGHTS_MXFP4, 32}};
    static gt_recipe recipe;
    gt_context *context = open_cuda();
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    options.no_self_test = 1;
    for (int i = 0; i < GT_COUNT(shapes); i++) {
        char text[GT_PROBLEM_TEXT_SIZE];
        gt_problem problem =
            GT_PROBLEM_INIT(shapes[i][0], shapes[i][1], shapes[i][2], shapes[i][3]);
        gt_inputs inputs;
        gt_plan *plan;
        problem.transb = GT_TRANS;
        problem.scaling = shapes[i][4], problem.weights = shapes[i][5],
        problem.experts = shapes[i][6];
        OK(gt_plan_new(context, &problem, &options, &plan));
        gt_gemm_inputs(&plan->problem, &context->device.info, &inputs);
        OK(gt_recipe_make(&plan->config, &inputs, &recipe));
        OK(gt_kernels_bind(&context->kernels, &recipe, false));
        printf("# %s, %s%s:", gt_problem_text(&plan->problem, text), gt_plan_template(plan),
               strstr(gt_plan_params(plan), "bake=1") ? ", baked" : "");
        for (gt_suite suite = GT_SMALL_CASES; suite <= GT_FAR_CASES; suite++) {
            verdict v = {0};
            double start = gt_now();
            OK(gt_self_test(&context->device, &recipe, &plan->problem, suite, &v));
            printf(" %d cases in %.1f ms%s", v.checks, (gt_now() - start) * 1e3,
                   suite == GT_FAR_CASES ? "\n" : ",");
            assert_string_equal(v.fault, "");
        }
        gt_plan_free(plan);
    }
}

static void one_split_k_plan_runs_on_two_streams(void **state)
{
    (void)state;
    gt_context *context = open_cuda(), *theirs;
    gt_problem problem = in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, 48, 40, 30000));
    gt_plan *plan;
    CUstream streams[2];
    oracle oracles[2];
    gt_operands operands[2];
    uint64_t random = 2;
    gt_cuda.push(context->device.context);
    OK(gt_context_from_cuda(&theirs, NULL));
    OK(gt_plan_new(theirs, &problem, NULL, &plan));
    assert_null(strstr(gt_plan_params(plan), "split_k=1 "));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(gt_cuda.create_stream(&streams[i], CU_STREAM_NON_BLOCKING), CUDA_SUCCESS);
        oracles[i] = oracle_new(&random, &problem, (gt_scalar){1, 0}, (gt_scalar){0, 0});
        operands[i] = oracle_upload(&oracles[i], &theirs->device, gt_plan_workspace_size(plan));
    }
    for (int i = 0; i < 400; i++)
        OK(gt_plan_run_cuda(plan, &operands[i % 2], streams[i % 2]));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(gt_cuda.wait_stream(streams[i]), CUDA_SUCCESS);
        assert_true(oracle_collect(&oracles[i], &theirs->device, &operands[i]));
        gt_cuda.destroy_stream(streams[i]);
        oracle_free(&oracles[i]);
    }
    gt_plan_free(plan);
    gt_context_free(theirs);
    gt_cuda.pop(&(CUcontext){0});
}

typedef struct caller {
    captured call;
    CUstream stream;
    oracle oracle;
    gt_status status;
    pthread_t thread;
} caller;

static void *call_often(void *user)
{
    caller *c = user;
    for (int i = 0; i < 100 && c->status == GT_OK; i++)
        c->status = gt_gemm_cuda_ex(c->call.context, c->call.problem, &c->call.operands, c->stream);
    return NULL;
}

/* Pairs of threads share a stream, each round has new streams, and the scratch has to grow. */
static void one_call_forms_never_share_scratch(void **state)
{
    (void)state;
    gt_context *context = open_cuda();
    gt_device *device = &context->device;
    uint64_t random = 4;
    gt_cuda.push(device->context);
    gt_problem problems[] = {in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, 16, 16, 4000)),
                             in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, 128, 128, 4000))};
    for (int round = 0; round < 6; round++) {
        caller callers[6] = {0};
        for (int i = 0; i < GT_COUNT(callers); i++) {
            caller *c = &callers[i];
            if (i % 2)
                c->stream = c[-1].stream;
            else
                assert_int_equal(gt_cuda.create_stream(&c->stream, CU_STREAM_NON_BLOCKING),
                                 CUDA_SUCCESS);
            const gt_problem *problem = &problems[i == round];
            c->oracle = oracle_new(&random, problem, (gt_scalar){1, 0}, (gt_scalar){0, 0});
            c->call = (captured){context, NULL, problem, oracle_upload(&c->oracle, device, 0)};
        }
        for (caller *c = callers; c < callers + GT_COUNT(callers); c++)
            assert_int_equal(pthread_create(&c->thread, NULL, call_often, c), 0);
        for (caller *c = callers; c < callers + GT_COUNT(callers); c++)
            pthread_join(c->thread, NULL);
        for (int i = 0; i < GT_COUNT(callers); i++) {
            OK(callers[i].status);
            assert_int_equal(gt_cuda.wait_stream(callers[i].stream), CUDA_SUCCESS);
            assert_true(oracle_collect(&callers[i].oracle, device, &callers[i].call.operands));
            oracle_free(&callers[i].oracle);
            if (i % 2)
                gt_cuda.destroy_stream(callers[i].stream);
        }
    }
    for (int i = 0; i < GT_COUNT(problems); i++) {
        gt_plan *plan;
        OK(gt_plan_new(context, &problems[i], NULL, &plan));
        REQUIRE(gt_plan_workspace_size(plan));
        gt_plan_free(plan);
    }
    gt_cuda.pop(&(CUcontext){0});
}

static void check_large(gt_problem problem)
{
    gt_context *context = open_cuda();
    scanner scanner = {0};
    fixture f;
    verdict v = {0};
    gt_plan *plan;
    problem = in_normal_form(problem);
    if (fixture_fits(&problem, &context->device.info) != GT_OK)
        skip_because(gt_last_message());
    OK(scanner_init(&scanner, &context->device));
    OK(fixture_init(&f, &scanner, &problem, true));
    OK(gt_plan_new(context, &problem, NULL, &plan));
    subject s = plan_subject(plan);
    OK(check_results(&f, &s, &v));
    assert_string_equal(v.fault, "");
    fixture_free(&f);
    scanner_free(&scanner);
    gt_plan_free(plan);
}

static void matrices_may_pass_2_to_the_31_elements(void **state)
{
    (void)state;
    check_large((gt_problem)GT_PROBLEM_INIT(GT_F16, 50000, 48000, 64));
    check_large((gt_problem)GT_PROBLEM_INIT(GT_F32, 40000000, 8, 64));
    check_large((gt_problem)GT_PROBLEM_INIT(GT_BF16, 16, 70001, 32768));
}

static void experts_may_pass_2_to_the_32_bytes(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        gt_problem problem = GT_PROBLEM_INIT(i ? GT_BF16 : GT_E4M3, 2000, 4096, i ? 14336 : 7168);
        problem.transb = GT_TRANS;
        problem.experts = 160;
        problem.scaling = i ? GT_SCALING_TENSOR : GT_SCALING_BLOCK;
        problem.weights = i ? GT_WEIGHTS_INT4 : GT_WEIGHTS_SAME;
        check_large(problem);
    }
}

static void a_batch_may_pass_65535(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        gt_problem problem = GT_PROBLEM_INIT(i ? GT_F16 : GT_F32, i ? 64 : 5, i ? 64 : 7, 64);
        problem.batch = 70001;
        check_large(problem);
    }
}

/* Multiplies dense f32 matrices that lie end to end: A, B transposed, and C. */
static void multiply(const gt_plan *plan, float *matrices)
{
    gt_device *device = &plan->context->device;
    size_t input = (size_t)(plan->problem.m * plan->problem.k) * sizeof(float),
           output = (size_t)(plan->problem.m * plan->problem.n) * sizeof(float);
    void *memory;
    OK(device->backend->allocate(device, 2 * input + output + plan->workspace, &memory));
    gt_operands operands = GT_OPERANDS_INIT;
    operands.a = (gt_buffer){memory, 0};
    operands.b = (gt_buffer){memory, input};
    operands.c = (gt_buffer){memory, 2 * input};
    operands.workspace = (gt_buffer){memory, 2 * input + output};
    operands.workspace_size = plan->workspace;
    OK(device->backend->upload(device, operands.a, gt_bytes(matrices, 2 * input)));
    OK(gt_plan_run_cuda(plan, &operands, device->queue));
    OK(device->backend->download(device, gt_bytes((char *)matrices + 2 * input, output),
                                 operands.c));
    device->backend->release(device, memory);
}

/* The RMS of each result's error over the RMS of the products that went into it. With a template
 * it is that one's default config, which does not split k; otherwise the library's choice. */
static double error_of(gt_dtype dtype, const char *template, float *matrices, size_t side, size_t k)
{
    gt_context *context = open_cuda();
    gt_problem problem = GT_PROBLEM_INIT(dtype, side, side, k);
    gt_plan *plan;
    problem.transb = GT_TRANS;
    problem = in_normal_form(problem);
    if (template) {
        gt_inputs inputs;
        gt_config config;
        gt_gemm_inputs(&problem, &context->device.info, &inputs);
        REQUIRE(gt_config_from_preset(gt_templates_find(&context->catalog.templates, template),
                                      NULL, &inputs, &config));
        OK(gt_plan_from_config(context, &problem, &config, &plan));
    } else {
        OK(gt_plan_new(context, &problem, NULL, &plan));
    }
    /* Where f32x3 falls back on plain f32, comparing the two says nothing. */
    assert_int_equal(strcmp(gt_plan_template(plan), "wgmma") == 0, dtype == GT_F32X3);
    multiply(plan, matrices);
    gt_plan_free(plan);
    const float *a = matrices, *b = a + side * k, *c = b + side * k;
    double errors = 0;
    for (size_t at = 0; at < side * side; at += side - 1) {
        double sum = 0, squares = 0;
        for (size_t l = 0; l < k; l++) {
            double product = (double)a[at / side * k + l] * b[at % side * k + l];
            sum += product;
            squares += product * product;
        }
        errors += (c[at] - sum) * (c[at] - sum) / squares;
    }
    return sqrt(errors);
}

static float draw(uint64_t *random, int kind, bool is_b)
{
    double value = random_normal(random);
    if (kind == 3) /* near both ends of f32's range */
        return (float)ldexp(value, is_b ? -100 : 125);
    return (float)(kind == 1 ? fabs(value)
                             : ldexp(value, kind == 2 ? random_below(random, 41) - 20 : 0));
}

static void f32x3_is_as_accurate_as_f32(void **state)
{
    (void)state;
    static const char *const kinds[] = {"normal", "positive", "widely scaled", "extreme"};
    /* At the greatest depth, only small matrices leave room in the workspace for their parts. */
    static const struct {
        size_t side, k;
        const char *split, *plain;
    } shapes[] = {
        {1536, 1024, NULL, "simt"}, {1024, 8000, NULL, "simt"}, {192, 65536, "wgmma", "simt"}};
    uint64_t random = 3;
    if (open_cuda()->device.info.sm != 90)
        skip_because("f32x3 uses tensor cores only on Hopper");
    for (int at = 0; at < GT_COUNT(kinds) * GT_COUNT(shapes); at++) {
        int kind = at % GT_COUNT(kinds), shape = at / GT_COUNT(kinds);
        size_t side = shapes[shape].side, k = shapes[shape].k;
        float *matrices = calloc(2 * side * k + side * side, sizeof *matrices);
        REQUIRE(matrices);
        for (size_t i = 0; i < 2 * side * k; i++)
            matrices[i] = draw(&random, kind, i >= side * k);
        double ratio = error_of(GT_F32X3, shapes[shape].split, matrices, side, k) /
                       error_of(GT_F32, shapes[shape].plain, matrices, side, k);
        printf("# %s inputs, k = %zu: %.2f times the error of f32\n", kinds[kind], k, ratio);
        free(matrices);
        assert_true(ratio <= 2);
    }
}

/* It ends the context that the other tests share, so it comes last. */
static void a_context_that_was_reset_fails_and_can_be_freed(void **state)
{
    (void)state;
    gt_context *context = open_cuda(), *later;
    gt_problem loaded = GT_PROBLEM_INIT(GT_F32, 64, 64, 64), other = loaded;
    gt_plan *plan, *refused;
    other.dtype = GT_F16;
    OK(gt_plan_new(context, &loaded, NULL, &plan));
    gt_operands operands = GT_OPERANDS_INIT;
    OK(context->device.backend->allocate(&context->device, 1 << 16, &operands.a.memory));
    operands.b = operands.a;
    operands.c = (gt_buffer){operands.a.memory, 1 << 15};
    CUresult (*reset)(CUdevice) =
        (CUresult(*)(CUdevice))gt_symbol_near((void *)gt_cuda.init, "cuDevicePrimaryCtxReset_v2");
    assert_int_equal(reset(context->device.info.index), CUDA_SUCCESS);
    assert_int_not_equal(gt_plan_new(context, &other, NULL, &refused), GT_OK);
    /* The new context has the old one's address. */
    OK(gt_context_open(&later, "cuda:0"));
    assert_int_not_equal(gt_plan_new(context, &other, NULL, &refused), GT_OK);
    /* The kernel's handle died too, whichever stream it is given. */
    assert_int_equal(gt_plan_run_cuda(plan, &operands, NULL), GT_DEVICE_FAILED);
    assert_non_null(strstr(gt_last_message(), "reset"));
    gt_plan_free(plan);
    gt_context_free(context);
    OK(gt_plan_new(later, &loaded, NULL, &plan));
    gt_plan_free(plan);
    gt_context_free(later);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphs_capture_plans_and_one_call_forms),
        cmocka_unit_test(first_plans_leave_a_capture_alone),
        cmocka_unit_test(usual_kernels_pass_their_self_tests),
        cmocka_unit_test(one_split_k_plan_runs_on_two_streams),
        cmocka_unit_test(one_call_forms_never_share_scratch),
        cmocka_unit_test(matrices_may_pass_2_to_the_31_elements),
        cmocka_unit_test(experts_may_pass_2_to_the_32_bytes),
        cmocka_unit_test(a_batch_may_pass_65535),
        cmocka_unit_test(f32x3_is_as_accurate_as_f32),
        cmocka_unit_test(a_context_that_was_reset_fails_and_can_be_freed),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
#else
int main(void)
{
    return puts("1..0 # SKIP this build has no CUDA backend") < 0;
}
#endif
