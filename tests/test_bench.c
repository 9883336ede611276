/* The logic behind `bench` and `devices --measure`. Only the last tests need a device. */
#include "tests/support.h"

#include "bench/bench.h"
#include "bench/ceilings.h"
#include "bench/crossover.h"
#include "bench/precompile.h"
#include "bench/probe.h"
#include "bench/sample.h"
#include "bench/variants.h"
#include "check/check.h"
#include "template/cache.h"
#include "trial/empty.h"
#include "trial/timing.h"

#include <libgen.h>
#include <math.h>

static void near(double got, double wanted)
{
    if (!(fabs(got - wanted) <= 1e-6 * fabs(wanted)))
        FAIL("%.9g is not %.9g", got, wanted);
}

static gt_problem shaped(gt_dtype dtype, int64_t m, int64_t n, int64_t k, int64_t batch)
{
    gt_problem p = gt_problem_blank();
    p.dtype = dtype;
    p.m = m;
    p.n = n;
    p.k = k;
    p.batch = batch;
    OK(gt_problem_normalize(&p, &p));
    return p;
}

/* ---- The crossover ---- */

static host_result against_host(int64_t m, double speedup)
{
    return (host_result){shaped(GT_F32, m, 1, 1, 1), {speedup, speedup / 2}};
}

static void a_lone_win_is_no_crossover(void **state)
{
    (void)state;
    const host_result shuffled[] = {against_host(64, 3), against_host(2, 1.5), against_host(8, 0.9),
                                    against_host(16, 1.1), against_host(1, 0.2)};
    crossover c = crossover_find(shuffled, GT_COUNT(shuffled), GT_F32, false);
    REQUIRE(c.from == &shuffled[3] && c.smallest == &shuffled[4] && c.largest == &shuffled[0]);
    REQUIRE(crossover_find(shuffled, GT_COUNT(shuffled), GT_F32, true).from == &shuffled[0]);
    REQUIRE(!crossover_find(shuffled + 1, 2, GT_F32, false).from);
    REQUIRE(!crossover_find(shuffled, GT_COUNT(shuffled), GT_F64, false).largest);
}

/* From the answer on there are only wins, and from any smaller problem on there is a loss. */
static void the_crossover_is_the_least(void **state)
{
    (void)state;
    uint64_t random = 1;
    for (int round = 0; round < 2000; round++) {
        host_result all[8];
        int count = 1 + random_below(&random, GT_COUNT(all));
        for (int i = 0; i < count; i++)
            all[i] = against_host(1 + random_below(&random, 6), 0.5 + random_below(&random, 4));
        const host_result *from = crossover_find(all, count, GT_F32, false).from;
        for (int i = 0; i < count; i++) {
            bool only_wins = true;
            for (int j = 0; j < count; j++)
                only_wins =
                    only_wins && (all[j].problem.m < all[i].problem.m || all[j].speedups[0] > 1);
            assert_int_equal(only_wins, from && all[i].problem.m >= from->problem.m);
        }
    }
}

/* ---- The roofline ---- */

static ceilings plain_ceilings(void)
{
    ceilings c = ceilings_unknown();
    c.of[CEILING_READ] = 100;
    c.of[CEILING_COPY] = 80;
    c.of[CEILING_F32] = 1000;
    c.of[CEILING_F64] = 500;
    return c;
}

static void the_lower_roof_binds(void **state)
{
    (void)state;
    ceilings c = plain_ceilings();
    gt_problem square = shaped(GT_F32, 600, 600, 600, 1), skinny = shaped(GT_F32, 1, 1000, 1000, 1);
    roofline r = roofline_of(&square, &c);
    near(r.intensity, 100);
    near(r.peak_gbs, 100);
    near(r.seconds, 2 * 600.0 * 600 * 600 / 1000e9);
    near(roofline_of(&skinny, &c).seconds, 4 * 1002000 / 100e9);
}

static void intensity_counts_what_must_move(void **state)
{
    (void)state;
    ceilings c = ceilings_unknown();
    gt_problem p = shaped(GT_F16, 2, 3, 5, 7);
    near(roofline_of(&p, &c).intensity, 420.0 / (2 * 7 * (10 + 15 + 6)));
    p.stride_b = 0;
    p.beta = 1;
    p.epilogue = GT_EPILOGUE_BIAS;
    p.ldb = 64;
    near(roofline_of(&p, &c).intensity, 420.0 / (2 * (7 * 10 + 15 + 2 * 7 * 6 + 3)));
    p = shaped(GT_C64, 32768, 32768, 32768, 1);
    near(roofline_of(&p, &c).intensity, 8.0 * 32768 / (3 * 16));
}

static double peak_for(gt_dtype dtype, const ceilings *c)
{
    gt_problem p = shaped(dtype, 8, 8, 8, 1);
    return roofline_of(&p, c).peak_gflops;
}

static void each_dtype_gets_its_best_unit(void **state)
{
    (void)state;
    const double peaks[GT_I32] = {
        [GT_F32] = 1000,  [GT_C32] = 1000,   [GT_F64] = 900,    [GT_C64] = 900,  [GT_TF32] = 8000,
        [GT_F16] = 16000, [GT_BF16] = 18000, [GT_F32X3] = 3000, [GT_I8] = 33000, [GT_E4M3] = 32000};
    ceilings c = plain_ceilings(), tensors = c;
    tensors.of[CEILING_TENSOR_F64] = 900;
    tensors.of[CEILING_TENSOR_TF32] = 8000;
    tensors.of[CEILING_TENSOR_F16] = 16000;
    tensors.of[CEILING_TENSOR_BF16] = 18000;
    tensors.of[CEILING_TENSOR_E4M3] = 32000;
    tensors.of[CEILING_TENSOR_I8] = 33000;
    for (gt_dtype dtype = 0; dtype < GT_I32; dtype++) {
        near(peak_for(dtype, &c), dtype == GT_F64 || dtype == GT_C64 ? 500 : 1000);
        near(peak_for(dtype, &tensors), peaks[dtype]);
    }
    tensors.of[CEILING_TENSOR_F64] = 1100;
    near(peak_for(GT_F32, &tensors), 1100);
    near(peak_for(GT_C32, &tensors), 1100);
}

static void one_roof_makes_no_roofline(void **state)
{
    (void)state;
    gt_problem p = shaped(GT_F64, 8, 8, 8, 1);
    ceilings no_arithmetic = plain_ceilings(), no_memory = no_arithmetic;
    no_arithmetic.of[CEILING_F64] = no_memory.of[CEILING_READ] = no_memory.of[CEILING_COPY] = NAN;
    REQUIRE(isnan(roofline_of(&p, &no_arithmetic).seconds));
    REQUIRE(isnan(roofline_of(&p, &no_memory).seconds));
}

static void ceilings_belong_to_a_device_and_driver(void **state)
{
    (void)state;
    gt_device_info device = {.id = {.backend = "cuda", .name = "a/b: \"c\"\nf32_gflops: 1"},
                             .driver = "580"};
    gt_device_info updated = device, larger = device;
    ceilings saved = plain_ceilings(), loaded;
    OK(ceilings_save(&device, &saved));
    OK(ceilings_load(&device, &loaded));
    for (int i = 0; i < CEILING_COUNT; i++)
        REQUIRE(isnan(saved.of[i]) ? isnan(loaded.of[i]) : loaded.of[i] == saved.of[i]);
    updated.driver[2] = '1';
    OK(ceilings_load(&updated, &loaded));
    REQUIRE(isnan(loaded.of[CEILING_F32]));
    larger.id.compute_units++;
    OK(ceilings_load(&larger, &loaded));
    REQUIRE(isnan(loaded.of[CEILING_F32]));
}

/* ---- Variants of a long problem, with a peer whose runs only move a clock ---- */

typedef struct model {
    /* Seconds for the whole problem, and how a slice misleads. Zero refuses to run. */
    double whole[PEER_MAX_VARIANTS], on_slice[PEER_MAX_VARIANTS];
    bool loaded[PEER_MAX_VARIANTS];
    double share, clock;
} model;

static gt_status run_model(peer *p, int variant, const gt_operands *operands)
{
    (void)operands;
    model *m = p->state;
    double seconds = m->whole[variant] * (m->share < 1 ? m->share * m->on_slice[variant] : 1);
    m->clock += seconds + (m->loaded[variant] ? 0 : 0.01 * variant);
    m->loaded[variant] = true;
    return seconds > 0 ? GT_OK : GT_UNSUPPORTED;
}

static gt_status reshape_model(peer *p, const gt_problem *problem)
{
    ((model *)p->state)->share = gt_problem_flops(problem) / gt_problem_flops(&p->problem);
    return GT_OK;
}

static gt_status time_model(gt_device *device, gt_work *work, void *user, double *seconds)
{
    const model *m = device->scratch;
    double start = m->clock;
    GT_TRY(work(user));
    *seconds = m->clock - start;
    return GT_OK;
}

static int best_variant(model *m)
{
    static const peer_kind kind = {.run = run_model, .reshape = reshape_model};
    static const gt_backend backend = {.time = time_model};
    gt_device device = {.backend = &backend, .scratch = m};
    peer p = {.kind = &kind,
              .device = &device,
              .problem = shaped(GT_F32, 32768, 32768, 32768, 1),
              .variant_count = PEER_MAX_VARIANTS,
              .state = m};
    int best = -1;
    OK(variants_compare_long(&p, NULL, 1.4, &best));
    near(m->share, 1);
    return best;
}

static void a_slice_finds_the_best_variant(void **state)
{
    (void)state;
    uint64_t random = 2;
    for (int round = 0; round < 500; round++) {
        model m = {.share = 1};
        double least = INFINITY;
        for (int i = 0; i < PEER_MAX_VARIANTS; i++) {
            bool runs = i == 0 || random_below(&random, 8);
            m.whole[i] = runs ? 1.4 + 1e-3 * random_below(&random, 1000) : 0;
            m.on_slice[i] = random_below(&random, 8) ? 1 + 1e-3 * random_below(&random, 70) : 0;
            least = runs ? fmin(least, m.whole[i]) : least;
        }
        near(m.whole[best_variant(&m)], least);
    }
}

static void slow_variants_never_run_whole(void **state)
{
    (void)state;
    model m = {.share = 1};
    double once_each = 0;
    for (int i = 0; i < PEER_MAX_VARIANTS; i++) {
        m.on_slice[i] = 1;
        once_each += m.whole[i] = i == 13 ? 1.4 : (i == 2 ? 1.45 : 2);
    }
    assert_int_equal(best_variant(&m), 13);
    REQUIRE(m.clock < once_each / 3);
}

static void a_slice_lies_within_its_problem(void **state)
{
    (void)state;
    uint64_t random = 3;
    for (int round = 0; round < 2000; round++) {
        gt_problem p = shaped(GT_F16, 1 + random_below(&random, 70000),
                              1 + random_below(&random, 70000), 64, 1 + random_below(&random, 20));
        gt_problem slice = variants_slice(&p), restored = slice;
        REQUIRE(slice.m <= p.m && slice.n <= p.n && slice.batch <= p.batch);
        REQUIRE(slice.m * slice.n * slice.batch >= 1 << 26 || gt_problem_compare(&slice, &p) == 0);
        restored.m = p.m;
        restored.n = p.n;
        restored.batch = p.batch;
        assert_int_equal(gt_problem_compare(&restored, &p), 0);
    }
}

/* ---- Timing, on a device that says it is a GPU ---- */

typedef struct spy {
    const gt_backend *real;
    int runs[2], last_run, followed[2];
} spy;

static spy watched;

static gt_status count_run(void *self, int set)
{
    (void)set;
    int *runs = self;
    ++*runs;
    watched.last_run = (int)(runs - watched.runs);
    return GT_OK;
}

static gt_status count_launch(gt_device *device, const gt_launch *launches, int count,
                              const gt_bindings *bindings, const gt_queue *queue)
{
    REQUIRE(count == 1 && !launches->dependent);
    if (watched.last_run >= 0)
        watched.followed[watched.last_run]++;
    watched.last_run = -1;
    return watched.real->launch(device, launches, count, bindings, queue);
}

static void an_empty_kernel_follows_each_run_on_a_gpu(void **state)
{
    (void)state;
    gt_device_info info = test_device();
    gt_device device;
    const timed works[] = {{.run = count_run, .self = &watched.runs[0]},
                           {.run = count_run, .self = &watched.runs[1], .pace = BACK_TO_BACK}};
    timing timings[2];
    OK(gt_device_open(&device, &info));
    const gt_backend *real = device.backend;
    gt_backend spying = *real;
    spying.launch = count_launch;
    device.backend = &spying;
    for (int gpu = 0; gpu <= 1; gpu++) {
        watched = (spy){.real = real, .last_run = -1};
        device.info.gpu = gpu;
        OK(time_runs(&device, 1, works, 2, (effort){.seconds = 0.002, .rounds = 2}, timings));
        REQUIRE(watched.runs[0] > 2 && watched.runs[1] > 2);
        assert_int_equal(watched.followed[0], gpu ? watched.runs[0] : 0);
        assert_int_equal(watched.followed[1], 0);
    }
    gt_device_close(&device);
}

/* ---- Ranges ---- */

static void a_range_is_sampled_within_its_bounds(void **state)
{
    (void)state;
    uint64_t random = 4;
    for (int round = 0; round < 500; round++) {
        gt_workload written = {0}, sampled = {0};
        int64_t from = 1 + random_below(&random, 40), count = 1 + random_below(&random, 60);
        int64_t to = from + 1 + random_below(&random, round % 2 ? 50 : 8000), last = from - 1;
        gt_workload_item item = {shaped(GT_F16, 64, to, 32, 1), 1, {from, to, 1}};
        OK(gt_workload_add_item(&written, &item));
        OK(gt_workload_add_samples(&sampled, &written, draw_sizes,
                                   &(size_draws){count, (uint64_t)round}));
        assert_int_equal(sampled.count, count > to - from ? to - from + 1 : count);
        for (int i = 0; i < sampled.count; i++) {
            const gt_problem *p = &sampled.items[i].problem;
            REQUIRE(p->n > last && p->n <= to && p->ldc == p->n && p->m == 64);
            last = p->n;
        }
        REQUIRE(count < 20 || last > to * 6 / 10);
        gt_workload_free(&written);
        gt_workload_free(&sampled);
    }
}

/* ---- Through NVRTC ---- */

static gt_device compiler_for(const char *arch)
{
    gt_device_info info;
    gt_device device;
    char compiler[GT_NAME_SIZE];
    OK(gt_device_from_arch(arch, &info));
    if (gt_device_open_compiler(&device, &info) != GT_OK ||
        device.backend->compiler(&device, compiler) != GT_OK)
        skip_because(gt_last_message());
    return device;
}

static void the_empty_kernel_compiles(void **state)
{
    (void)state;
    gt_device device = compiler_for("sm_90");
    empty_kernel empty = {0};
    gt_binary binary;
    OK(empty_kernel_describe(&empty, &device.info));
    OK(gt_cache_get(&device, &empty.recipe, 0, GT_CACHE_OR_COMPILE, &binary));
    free(binary.data);
    empty_kernel_free(&empty);
}

static void kernels_are_compiled_ahead_once_each(void **state)
{
    (void)state;
    gt_device device = compiler_for("sm_90");
    gt_templates templates = {0};
    precompiler ahead = {.device = &device};
    gt_problem problems[] = {shaped(GT_F32, 8, 8, 0, 1), shaped(GT_F32, 9, 7, 0, 1),
                             shaped(GT_F64, 8, 8, 0, 1), shaped(GT_F16, 8, 8, 0, 1)};
    OK(gt_gemm_templates(&templates, NULL));
    gt_config config = {.template = gt_templates_find(&templates, "general")};
    setenv("GEMMTUNE_CACHE_DIR", dirname((char *)write_test_file("cache/empty", "")), 1);
    for (int i = 0; i < GT_COUNT(problems); i++)
        precompiler_add(&ahead, &problems[i], &config);
    assert_int_equal(ahead.count, 3);
    precompiler_run(&ahead, 2);
    for (int i = 0; i < GT_COUNT(problems); i++) {
        gt_recipe recipe;
        gt_binary binary;
        OK(gt_gemm_recipe(&problems[i], &device.info, &config, &recipe));
        OK(gt_cache_get(&device, &recipe, 0, GT_CACHE_ONLY, &binary));
        free(binary.data);
    }
    gt_templates_free(&templates);
}

static bool compiles(const probes *all, const gt_device *device, probe_kind kind, gt_dtype dtype)
{
    gt_recipe recipe;
    gt_binary binary;
    if (probe_recipe(all, (probe){kind, dtype, 1 << 20, 1}, &device->info, &recipe) != GT_OK)
        return false;
    assert_int_equal(recipe.launch_count, 1);
    OK(gt_cache_get(device, &recipe, 0, GT_CACHE_OR_COMPILE, &binary));
    free(binary.data);
    return true;
}

static void probes_compile_for_each_architecture(void **state)
{
    (void)state;
    static const struct {
        const char *arch;
        int tensor_dtypes;
    } cases[] = {{"sm_75", 1}, {"sm_89", 6}, {"sm_90", 6}};
    static probes all;
    OK(probes_load(&all));
    for (int i = 0; i < GT_COUNT(cases); i++) {
        gt_device device = compiler_for(cases[i].arch);
        int found = 0;
        for (probe_kind kind = PROBE_READ; i == 0 && kind <= PROBE_FMA; kind++)
            REQUIRE(compiles(&all, &device, kind, GT_F32));
        REQUIRE(compiles(&all, &device, PROBE_FMA, GT_F64));
        for (ceiling unit = 0; unit < CEILING_COUNT; unit++)
            found += ceiling_names[unit].is_tensor &&
                     compiles(&all, &device, PROBE_TENSOR, ceiling_names[unit].dtype);
        assert_int_equal(found, cases[i].tensor_dtypes);
    }
    probes_free(&all);
}

/* ---- The checks ---- */

enum { ODD_WORKSPACE = 9 };

static gt_status run_and_overrun(void *self, const gt_operands *operands)
{
    gt_plan *plan = self;
    gt_device *device = &plan->context->device;
    char zeros[ODD_WORKSPACE + 1] = {0};
    subject honest = plan_subject(plan);
    GT_TRY(honest.run(honest.self, operands));
    return device->backend->upload(device, operands->workspace, gt_bytes(zeros, sizeof zeros));
}

static gt_status run_and_underrun(void *self, const gt_operands *operands)
{
    gt_operands earlier = *operands;
    earlier.workspace.offset--;
    return run_and_overrun(self, &earlier);
}

static gt_plan *naive_plan(gt_context *context, int64_t k)
{
    gt_problem problem = shaped(GT_F32, 8, 8, k, 1);
    gt_config naive = {.template = gt_templates_find(&context->catalog.templates, "naive")};
    gt_plan *plan;
    OK(gt_plan_from_config(context, &problem, &naive, &plan));
    return plan;
}

static void one_byte_past_the_workspace_is_found(void **state)
{
    (void)state;
    gt_device_info info = test_device();
    gt_context *context;
    scanner scans = {0};
    fixture f;
    verdict v = {0};
    OK(gt_context_for_tool(&context, &info, NULL));
    gt_plan *plan = naive_plan(context, 8);
    OK(scanner_init(&scans, &context->device));
    OK(fixture_init(&f, &scans, &plan->problem, false));
    subject s = {.run = run_and_overrun, .self = plan, .workspace = ODD_WORKSPACE + 1};
    OK(check_precision(&f, &s, &v));
    assert_string_equal(v.fault, "");
    s.workspace = ODD_WORKSPACE;
    OK(check_precision(&f, &s, &v));
    assert_string_equal(v.fault, "it wrote past the end of its workspace");
    s.run = run_and_underrun;
    v = (verdict){0};
    OK(check_precision(&f, &s, &v));
    assert_string_equal(v.fault, "it wrote before the start of its workspace");
    fixture_free(&f);
    scanner_free(&scans);
    gt_plan_free(plan);
    gt_context_free(context);
}

/* ---- A whole comparison, on a clock that only the peer moves ---- */

/* Its second variant wins the race between the two. Once it has been checked, it is slower than
 * the first, and unsteady. */
static struct {
    const gt_plan *plan;
    bool is_timed, has_raced, was_checked;
    double clock;
    int runs;
} fickle;

static gt_status prepare_fickle(peer *p)
{
    p->variant_count = 2;
    return GT_OK;
}

static gt_status run_fickle(peer *p, int variant, const gt_operands *operands)
{
    fickle.clock += !variant ? 2 : fickle.was_checked ? 3 + fickle.runs++ : 1;
    if (fickle.is_timed)
        return GT_OK;
    fickle.was_checked |= variant && fickle.has_raced;
    return gt_plan_run(fickle.plan, operands, &(gt_queue){.handle = p->device->queue});
}

static gt_status time_fickle(gt_device *device, gt_work *work, void *user, double *seconds)
{
    fickle.clock = 0;
    fickle.is_timed = fickle.has_raced = true;
    GT_TRY(work(user));
    fickle.is_timed = false;
    *seconds = fmax(fickle.clock, 1);
    return device->backend->finish(device);
}

static void a_comparison_reports_the_faster_variant(void **state)
{
    (void)state;
    static const peer_kind kind = {.prepare = prepare_fickle, .run = run_fickle};
    static gt_backend backend;
    gt_device_info info = test_device();
    bench b = {.share = 1, .peer_count = 1};
    bench_result result;
    OK(gt_context_for_tool(&b.context, &info, NULL));
    backend = *b.context->device.backend;
    backend.time = time_fickle;
    b.context->device.backend = &backend;
    b.peers[0] = (peer){.kind = &kind, .context = b.context, .device = &b.context->device};
    gt_plan *plan = naive_plan(b.context, 8), *no_product = naive_plan(b.context, 0);
    fickle.plan = plan;
    OK(bench_plan(&b, plan, &result));
    REQUIRE(result.peers[0].status == PEER_OK && fickle.runs > 1);
    near(result.peers[0].times.back_to_back, 2);
    near(result.peers[0].times.spread, 0);
    REQUIRE(bench_forecast(&b, &plan->problem) > 0);

    /* A problem with no arithmetic says nothing of the next one's pace. */
    b.peer_count = 0;
    OK(bench_plan(&b, no_product, &result));
    near(bench_forecast(&b, &plan->problem), 0);
    bench_free(&b);
    gt_plan_free(plan);
    gt_plan_free(no_product);
    gt_context_free(b.context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_lone_win_is_no_crossover),
                                       cmocka_unit_test(the_crossover_is_the_least),
                                       cmocka_unit_test(the_lower_roof_binds),
                                       cmocka_unit_test(intensity_counts_what_must_move),
                                       cmocka_unit_test(each_dtype_gets_its_best_unit),
                                       cmocka_unit_test(one_roof_makes_no_roofline),
                                       cmocka_unit_test(ceilings_belong_to_a_device_and_driver),
                                       cmocka_unit_test(a_slice_finds_the_best_variant),
                                       cmocka_unit_test(slow_variants_never_run_whole),
                                       cmocka_unit_test(a_slice_lies_within_its_problem),
                                       cmocka_unit_test(an_empty_kernel_follows_each_run_on_a_gpu),
                                       cmocka_unit_test(a_range_is_sampled_within_its_bounds),
                                       cmocka_unit_test(the_empty_kernel_compiles),
                                       cmocka_unit_test(probes_compile_for_each_architecture),
                                       cmocka_unit_test(kernels_are_compiled_ahead_once_each),
                                       cmocka_unit_test(one_byte_past_the_workspace_is_found),
                                       cmocka_unit_test(a_comparison_reports_the_faster_variant)};
    return RUN_TESTS(tests);
}
