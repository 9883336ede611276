/* Every template against the oracle, and for bits that do not change with m, on seeded random
 * problems and configs.
 *
 *   GEMMTUNE_TEST_CASES     how many for each template with many parameters; the others get a third
 *   GEMMTUNE_TEST_SIZE      the largest m and n
 *   GEMMTUNE_TEST_SEED
 *   GEMMTUNE_TEST_SELF      how many of each template's also take their self-test, if not simulated
 *   GEMMTUNE_TEST_TEMPLATE  only these; `known` is the list of hard cases */
#include "tests/support.h"

#include "base/text.h"
#include "check/check.h"
#include "check/exact.h"

#include <unistd.h>

enum { MAX_CASES = 1024, MAX_THREADS = 32 };

typedef struct example {
    gt_problem problem;
    gt_config config;
    gt_problem fewer; /* the same operands, with fewer rows or columns */
} example;

typedef struct examples {
    gt_context *context;
    example all[MAX_CASES];
    int count;
    atomic_int next;
} examples;

static void draw_examples(examples *e, const gt_template *template, uint64_t *random)
{
    const gt_device_info *device = &e->context->device.info;
    int64_t wanted = test_setting("GEMMTUNE_TEST_CASES", 10);
    if (template->param_count <= 2)
        wanted = (wanted + 2) / 3;
    int largest = (int)test_setting("GEMMTUNE_TEST_SIZE", 150);
    for (int64_t i = random_below(random, GT_I32);
         e->count < wanted && e->count < MAX_CASES && i < 40 * wanted + 100; i++) {
        example *added = &e->all[e->count];
        added->problem = random_problem(random, i % GT_I32, i % 3 ? largest : 24);
        /* A template that has features may run plain problems too. */
        bool is_served = template->features && random_below(random, 2);
        if (is_served)
            added->problem = with_random_features(random, added->problem);
        else if (e->count % 3 == 1)
            added->problem = with_random_d(random, added->problem);
        added->fewer = added->problem;
        int64_t *side = e->count % 2 ? &added->fewer.n : &added->fewer.m;
        *side = is_served ? *side : 1 + random_below(random, (int)*side);
        e->count += gt_check_dtype(&added->problem, device) == GT_OK &&
                    random_config(random, template, &added->problem, device, &added->config);
    }
}

static void *compile_examples(void *user)
{
    examples *e = user;
    gt_plan *plan;
    for (int i; (i = atomic_fetch_add(&e->next, 1)) < 2 * e->count;) {
        example x = e->all[i % e->count];
        if (i >= e->count)
            gt_config_unbake(&x.config);
        gt_plan_from_config(e->context, i < e->count ? &x.problem : &x.fewer, &x.config, &plan);
        gt_plan_free(plan);
    }
    return NULL;
}

/* Only to save time on a GPU's host, which has many cores. */
static void compile_in_parallel(examples *e)
{
    pthread_t threads[MAX_THREADS];
    long count = e->context->device.info.sm ? sysconf(_SC_NPROCESSORS_ONLN) : 0, started = 0;
    while (started < count && started < MAX_THREADS &&
           pthread_create(&threads[started], NULL, compile_examples, e) == 0)
        started++;
    while (started)
        pthread_join(threads[--started], NULL);
}

/* The oracle knows no features. test_serving has plain loops for those. */
static bool passes_exactly(const gt_plan *plan, uint64_t *random)
{
    subject s = plan_subject(plan);
    verdict v = {0};
    gt_exact_run run = {plan->problem, .scaled = random_below(random, 2),
                        .routing = random_below(random, GT_ROUTINGS)};
    gt_reference_scalars(&run.problem, &run.alpha, &run.beta);
    return gt_exact_check_with(&plan->context->device, s.run, s.self, s.workspace, &run, &v) ==
               GT_OK &&
           is_right(&v);
}

static bool passes(gt_context *context, const example *x, uint64_t *random)
{
    gt_plan *plan;
    double imag = gt_dtypes[x->problem.dtype].parts - 1,
           beta = x->problem.beta ? random_below(random, 4) - 1 : 0;
    if (gt_plan_from_config(context, &x->problem, &x->config, &plan) != GT_OK)
        return false;
    if (gt_problem_features(&x->problem)) {
        bool right = passes_exactly(plan, random);
        gt_plan_free(plan);
        return right;
    }
    oracle o = oracle_new(random, &x->problem, (gt_scalar){random_below(random, 2) ? 1 : -2, imag},
                          (gt_scalar){beta, beta * imag});
    gt_operands operands = oracle_upload(&o, &context->device, plan->workspace);
    bool right =
        gt_plan_run(plan, &operands, &(gt_queue){.handle = context->device.queue}) == GT_OK &&
        oracle_collect(&o, &context->device, &operands);
    oracle_free(&o);
    gt_plan_free(plan);
    return right;
}

/* Runs the first rows alone, or the first columns, which are the rows of a
 * column-major caller. A config that does not suit so few is refused, which keeps the promise. */
static bool keeps_bits(gt_context *context, const example *x, uint64_t *random)
{
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_plan *whole, *part;
    OK(gt_plan_from_config(context, &x->problem, &x->config, &whole));
    options.like = whole;
    gt_status status = gt_plan_new(context, &x->fewer, &options, &part);
    bool kept = status == GT_OK || status == GT_UNSUPPORTED;
    if (status == GT_OK) {
        oracle o = oracle_new(random, &x->problem, (gt_scalar){3, 0},
                              (gt_scalar){x->problem.beta ? 3 : 0, 0});
        oracle_make_real(&o, random);
        char *one = oracle_run(&o, whole), *other = oracle_run(&o, part);
        gt_matrix m = gt_problem_matrix(&x->fewer, gt_problem_result(&x->fewer));
        for (int64_t line = 0; line < m.count * m.rows; line++) {
            int64_t at = (line / m.rows * m.stride + line % m.rows * m.ld) * m.element_size;
            kept = kept && memcmp(one + at, other + at, (size_t)(m.columns * m.element_size)) == 0;
        }
        gt_set_message("a plan like it for %dx%d gives other bits", (int)m.rows, (int)m.columns);
        free(one);
        free(other);
        oracle_free(&o);
    }
    gt_plan_free(whole);
    gt_plan_free(part);
    return kept;
}

static bool passes_self_test(gt_context *context, const example *x)
{
    static gt_recipe recipe;
    gt_inputs inputs;
    verdict v = {0};
    gt_gemm_inputs(&x->problem, &context->device.info, &inputs);
    OK(gt_recipe_make(&x->config, &inputs, &recipe));
    OK(gt_kernels_bind(&context->kernels, &recipe, true));
    if (gt_self_test(&context->device, &recipe, &x->problem, GT_SMALL_CASES, &v) != GT_OK)
        return false;
    gt_set_message("its self-test of %d cases says: %s", v.checks, v.fault);
    return is_right(&v) && v.checks > 0;
}

static void matches_the_oracle(void **state)
{
    static examples e;
    char problem[GT_PROBLEM_TEXT_SIZE], params[GT_CONFIG_TEXT_SIZE];
    gt_device_info device = test_device();
    uint64_t random =
        gt_hash_string(GT_HASH_START, *state).low + (uint64_t)test_setting("GEMMTUNE_TEST_SEED", 0);
    bool is_simulated = strstr(device.id.platform, "Oclgrind");
    int64_t self_tests = is_simulated ? 0 : test_setting("GEMMTUNE_TEST_SELF", 1);
    int failures = 0;
    e.count = 0;
    atomic_store(&e.next, 0);
    OK(gt_context_for_tool(&e.context, &device, gt_environment("GEMMTUNE_TEST_TEMPLATES")));
    draw_examples(&e, gt_templates_find(&e.context->catalog.templates, *state), &random);
    compile_in_parallel(&e);
    for (const example *x = e.all; x < e.all + e.count && failures < 8; x++) {
        if (!passes(e.context, x, &random) ||
            (!is_simulated && !gt_problem_features(&x->problem) &&
             !keeps_bits(e.context, x, &random)) ||
            (x - e.all < self_tests && !passes_self_test(e.context, x))) {
            failures++;
            printf("# %s with %s: %s\n", gt_problem_text(&x->problem, problem),
                   gt_config_text(&x->config, params), gt_last_message());
        }
    }
    gt_context_free(e.context);
    if (!e.count)
        skip_because("the template is not for this device");
    printf("# %d cases\n", e.count);
    assert_int_equal(failures, 0);
}

/* Cases that once failed. Each runs on the devices that can run it. */
static const struct {
    gt_dtype dtype;
    gt_transpose transb;
    int64_t m, n, k, ldc;
    const char *template, *params;
} cases[] = {
    /* A run of results wider than the padding of split-k's rows. */
    {GT_F16, GT_TRANS, 15, 19, 96, 48, "direct",
     "{thread_m: 2, thread_n: 8, depth: 4, threads: 32, split_k: 8}"},
    /* TMA stores the whole of a row's last 16 bytes. */
    {GT_I8, GT_TRANS, 32, 33, 32, 64, "wgmma", "{tile_m: 64, tile_n: 64, store_buffers: 2}"},
    /* Sums that all but fill the registers. */
    {GT_TF32, GT_TRANS, 1024, 3400, 256, 3400, "wgmma",
     "{tile_n: 104, tile_k: 64, pingpong: 1, cluster_n: 4, stages: 3}"},
    /* Results held in registers over several tiles, with and without TMA to store them. */
    {GT_BF16, GT_TRANS, 130, 17600, 520, 17600, "wgmma",
     "{tile_n: 256, cluster_m: 2, held_chunks: 4}"},
    {GT_TF32, GT_TRANS, 129, 6401, 230, 6401, "wgmma",
     "{tile_n: 96, store_buffers: 1, held_chunks: 3}"},
    /* Transposed stores, from a buffer that serves several blocks and tiles. */
    {GT_F16, GT_TRANS, 5401, 264, 100, 272, "wgmma",
     "{swap: 1, tile_m: 256, tile_n: 80, store_buffers: 1, cluster_m: 2, cluster_n: 4}"},
    /* A last tile that is shorter than a sharer's part. */
    {GT_BF16, GT_TRANS, 257, 520, 1096, 520, "wgmma",
     "{widths: 16, tile_n: 256, cluster_m: 2, held_chunks: 4}"},
    /* A last wave whose tiles are cut in uneven parts, with and without a cluster. */
    {GT_BF16, GT_TRANS, 205, 9000, 200, 9000, "wgmma", "{widths: 16, fill_waves: 0}"},
    {GT_F16, GT_TRANS, 251, 9512, 600, 9512, "wgmma",
     "{widths: 32, tile_n: 256, cluster_n: 2, held_chunks: 2}"},
    /* An inbox in the stages' place, dealt out unevenly. */
    {GT_F16, GT_TRANS, 131, 136, 1096, 136, "wgmma", "{widths: 16, cluster_k: 3}"},
    /* Slices of k that go round the stages more than once. */
    {GT_BF16, GT_TRANS, 16, 128, 2048, 128, "wgmma",
     "{widths: 4, tile_m: 64, tile_n: 32, cluster_k: 2, stages: 3}"},
    /* A tile of two instructions. */
    {GT_F16, GT_NO_TRANS, 200, 648, 700, 648, "wgmma",
     "{tile_n: 320, store_buffers: 0, split_k: 2}"},
    /* A tile whose rough sums take two runs. */
    {GT_F32X3, GT_TRANS, 70, 420, 1100, 420, "wgmma",
     "{tile_m: 64, tile_n: 200, store_buffers: 0, stages: 2}"},
    /* Whole tiles of C over a ragged k. */
    {GT_F64, GT_TRANS, 222, 272, 417, 272, "mma", "{tile_k: 16, stages: 4, split_k: 6}"},
    /* Complex elements across k and along it, swizzled and padded. */
    {GT_C64, GT_CONJ_TRANS, 70, 45, 83, 45, "mma",
     "{tile_n: 32, padding: 0, spread: 1, split_k: 3}"},
    {GT_C64, GT_NO_TRANS, 70, 45, 83, 45, "mma", "{tile_m: 32, tile_n: 32}"},
    {GT_C32, GT_CONJ_TRANS, 70, 45, 83, 45, "mma", "{tile_n: 32, padding: 0, repack: 1}"},
};

static void known_hard_cases_pass(void **state)
{
    (void)state;
    gt_device_info device = test_device();
    gt_context *context;
    gt_arena arena = {0};
    uint64_t random = 0;
    OK(gt_context_for_tool(&context, &device, NULL));
    for (int i = 0; i < GT_COUNT(cases); i++) {
        example x = {.problem =
                         GT_PROBLEM_INIT(cases[i].dtype, cases[i].m, cases[i].n, cases[i].k)};
        gt_inputs inputs;
        gt_node *params;
        x.problem.transb = cases[i].transb;
        x.problem.ldc = cases[i].ldc;
        OK(gt_problem_normalize(&x.problem, &x.problem));
        gt_gemm_inputs(&x.problem, &device, &inputs);
        OK(gt_node_parse("params", cases[i].params, strlen(cases[i].params), &arena, &params));
        OK(gt_config_from_node(gt_templates_find(&context->catalog.templates, cases[i].template),
                               params, &inputs, &x.config));
        bool must_run = i == 0 || (device.cuda && device.sm == 90);
        if ((must_run || gt_config_estimate(&x.config, &inputs) >= 0) &&
            !passes(context, &x, &random))
            FAIL("%s %s: %s", cases[i].template, cases[i].params, gt_last_message());
    }
    gt_arena_free(&arena);
    gt_context_free(context);
}

int main(void)
{
    static gt_templates templates;
    static struct CMUnitTest tests[GT_MAX_TEMPLATES + 1];
    const char *only = gt_environment("GEMMTUNE_TEST_TEMPLATE");
    size_t count = 0;
    if (gt_gemm_templates(&templates, gt_environment("GEMMTUNE_TEST_TEMPLATES")) != GT_OK)
        return printf("Bail out! %s\n", gt_last_message());
    for (int i = 0; i < templates.count; i++) {
        const char *name = templates.all[i]->name, *list = only;
        bool wanted = !only;
        for (char word[GT_WORD_SIZE]; !wanted && gt_next_word(&list, word);)
            wanted = strcmp(word, name) == 0;
        if (wanted)
            tests[count++] = (struct CMUnitTest){
                .name = name, .test_func = matches_the_oracle, .initial_state = (void *)name};
    }
    if (!only || strstr(only, "known"))
        tests[count++] = (struct CMUnitTest)cmocka_unit_test(known_hard_cases_pass);
    setvbuf(stdout, NULL, _IOLBF, 0);
    cmocka_set_message_output(CM_OUTPUT_TAP);
    return _cmocka_run_group_tests("templates", tests, count, NULL, NULL);
}
