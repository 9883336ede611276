/* Scales, 4-bit weights, experts, swiglu and invariance through the public API, on real numbers,
 * against plain loops that are written from the header's description. */
#include "tests/world.h"

#include "base/numbers.h"
#include "check/check.h"
#include "check/element.h"
#include "runtime/record.h"

enum { M = 21, N = 134, K = 200, EXPERTS = 4, BLOCKS = 2, MOST_GROUPS = 7, UNTOUCHED = 77 };

/* A is M x K, each expert's B is stored N x K, and the result is f32. */
typedef struct layer {
    gt_problem problem;
    uint16_t a[M * K], b[EXPERTS * N * K];
    uint8_t values[EXPERTS * N * K / 2], zeros[EXPERTS * N * MOST_GROUPS];
    uint16_t scales[EXPERTS * N * MOST_GROUPS];
    float scale_a[M * BLOCKS], scale_b[EXPERTS * N], bias[EXPERTS * N], c[M * N];
    int32_t ends[EXPERTS];
    bool has_zeros;
} layer;

static double get(int64_t dtype, const void *array, int64_t at)
{
    return gt_element_value(dtype, gt_element_load(dtype, array, (size_t)at));
}

static void fill(int64_t dtype, void *array, size_t count, double size, uint64_t *random)
{
    for (size_t i = 0; i < count; i++)
        gt_element_store(dtype, array, i, gt_element_bits(dtype, size * random_normal(random)));
}

static void coarsen(int64_t dtype, void *array, int count, double step)
{
    for (int i = 0; i < count; i++)
        gt_element_store(dtype, array, (size_t)i,
                         gt_element_bits(dtype, step * round(get(dtype, array, i) / step)));
}

static layer *make_layer(gt_problem problem, uint64_t *random)
{
    static layer l;
    double size = problem.dtype == GT_I8 ? 20 : 1;
    l = (layer){problem, .ends = {7, 7, 8, M - 2}, .has_zeros = problem.group_size == 64};
    fill(problem.dtype, l.a, GT_COUNT(l.a), size, random);
    fill(problem.dtype, l.b, GT_COUNT(l.b), size, random);
    fill(problem.dtype, l.scales, GT_COUNT(l.scales), 0.1, random);
    /* Tensor cores keep 14 bits of a sum of e4m3, and may round a scaled weight to the dtype. With
     * inputs this coarse they lose nothing, so every kernel meets one tight bound. */
    if (problem.dtype == GT_E4M3) {
        coarsen(GT_E4M3, l.a, GT_COUNT(l.a), 0.25);
        coarsen(GT_E4M3, l.b, GT_COUNT(l.b), 0.25);
    }
    if (problem.weights)
        coarsen(problem.dtype, l.scales, GT_COUNT(l.scales), 0x1p-7);
    fill(GT_F32, l.scale_a, GT_COUNT(l.scale_a), 1 / size, random);
    fill(GT_F32, l.scale_b, GT_COUNT(l.scale_b), 1 / size, random);
    fill(GT_F32, l.bias, GT_COUNT(l.bias), 1, random);
    for (int i = 0; i < GT_COUNT(l.values); i++)
        l.values[i] = (uint8_t)random_below(random, 256);
    for (int i = 0; i < GT_COUNT(l.zeros); i++) {
        l.zeros[i] = (uint8_t)random_below(random, 17);
        if (problem.weights == GT_WEIGHTS_MXFP4)
            ((uint8_t *)l.scales)[i] = (uint8_t)(123 + random_below(random, 5));
    }
    for (int i = 0; i < GT_COUNT(l.c); i++)
        l.c[i] = UNTOUCHED;
    return &l;
}

static double weight(const layer *l, int64_t line, int64_t step)
{
    static const double e2m1[] = {0, .5, 1, 1.5, 2, 3, 4, 6, -0, -.5, -1, -1.5, -2, -3, -4, -6};
    const gt_problem *p = &l->problem;
    if (!p->weights)
        return get(p->dtype, l->b, line * K + step);
    int64_t group = line * gt_ceil_div(K, p->group_size) + step / p->group_size;
    int nibble =
        step % 2 ? l->values[(line * K + step) / 2] / 16 : l->values[(line * K + step) / 2] % 16;
    if (p->weights == GT_WEIGHTS_MXFP4)
        return ldexp(e2m1[nibble], ((const uint8_t *)l->scales)[group] - 127);
    return (nibble - (l->has_zeros ? l->zeros[group] : 8)) * get(p->dtype, l->scales, group);
}

static double scale(const layer *l, int64_t expert, int64_t i, int64_t j, int64_t step)
{
    if (l->problem.scaling == GT_SCALING_BLOCK)
        return (double)l->scale_a[step / 128 * M + i] *
               l->scale_b[(expert * 2 + j / 128) * BLOCKS + step / 128];
    if (l->problem.scaling == GT_SCALING_ROW)
        return (double)l->scale_a[i] * l->scale_b[expert * N + j];
    return l->problem.dtype == GT_E4M3 ? (double)l->scale_a[0] * l->scale_b[expert] : 1;
}

static double before_activation(const layer *l, double alpha, int64_t expert, int64_t i, int64_t j)
{
    double sum = 0;
    for (int64_t step = 0; step < K; step++)
        sum += get(l->problem.dtype, l->a, i * K + step) * weight(l, expert * N + j, step) *
               scale(l, expert, i, j, step);
    return alpha * sum + (l->problem.epilogue ? l->bias[expert * N + j] : 0);
}

static void compare(const layer *l, double alpha)
{
    bool gated = l->problem.epilogue == GT_EPILOGUE_SWIGLU;
    int64_t n = gated ? N / 2 : N;
    for (int64_t i = 0, expert = 0; i < M; i++) {
        while (l->problem.experts && expert < EXPERTS && i >= l->ends[expert])
            expert++;
        for (int64_t j = 0; j < n; j++) {
            double wanted = expert == EXPERTS
                                ? UNTOUCHED
                                : before_activation(l, alpha, expert, i, gated ? 2 * j : j);
            if (gated && expert < EXPERTS)
                wanted *= before_activation(l, alpha, expert, i, 2 * j + 1) / (1 + exp(-wanted));
            if (!(fabs(l->c[i * n + j] - wanted) <= 1e-4 * (fabs(wanted) + 1)))
                FAIL("C[%d][%d] is %g, not %g", (int)i, (int)j, l->c[i * n + j], wanted);
        }
    }
}

/* The same memory, as a column-major caller would describe it. */
static void turn_around(gt_problem *p, gt_operands *o)
{
    gt_problem row = *p;
    gt_operands theirs = *o;
    p->layout = GT_COL_MAJOR;
    p->m = row.n, p->n = row.m, p->transa = row.transb, p->transb = row.transa;
    memcpy(p->scale_a_strides, row.scale_b_strides, sizeof p->scale_a_strides);
    memcpy(p->scale_b_strides, row.scale_a_strides, sizeof p->scale_a_strides);
    o->a = theirs.b, o->b = theirs.a, o->scale_a = theirs.scale_b, o->scale_b = theirs.scale_a;
}

static void multiply(world *w, layer *l, double alpha, bool column_major)
{
    gt_problem p = l->problem;
    gt_operands o = GT_OPERANDS_INIT;
    gt_weights weights = GT_WEIGHTS_INIT;
    size_t size = 0;
    o.alpha.real = alpha;
    o.a.memory = l->a, o.b.memory = l->b, o.c.memory = l->c;
    o.bias.memory = l->bias, o.offsets.memory = l->ends;
    if (p.dtype == GT_E4M3 || p.scaling)
        o.scale_a.memory = l->scale_a, o.scale_b.memory = l->scale_b;
    if (column_major)
        turn_around(&p, &o);
    weights.values = l->values, weights.scales = l->scales;
    weights.zeros = l->has_zeros ? l->zeros : NULL;
    if (p.weights) {
        OK(gt_packed_size(w->context, &p, &size));
        REQUIRE(size <= sizeof l->b);
        OK(gt_pack_weights(w->context, &p, &weights, l->b, size));
    }
    OK(gt_gemm_host_ex(w->context, &p, &o));
}

static gt_problem problem_of(const int64_t fields[6])
{
    gt_problem p = GT_PROBLEM_INIT(fields[0], M, N, K);
    p.out = GT_F32;
    p.transb = GT_TRANS;
    p.scaling = fields[1], p.weights = fields[2], p.group_size = fields[3];
    p.experts = fields[4], p.epilogue = fields[5];
    p.scale_a_strides[0] = 1, p.scale_a_strides[1] = M;
    return p;
}

static const int64_t formats[][6] = {
    {GT_E4M3, GT_SCALING_BLOCK, 0, 0, EXPERTS, GT_EPILOGUE_BIAS},
    {GT_I8, GT_SCALING_ROW, 0, 0, 0, GT_EPILOGUE_BIAS},
    {GT_BF16, 0, GT_WEIGHTS_MXFP4, 32, EXPERTS, GT_EPILOGUE_SWIGLU},
    {GT_F16, 0, GT_WEIGHTS_INT4, 64, 0, 0},
    {GT_F16, 0, GT_WEIGHTS_INT4, 128, 0, GT_EPILOGUE_BIAS},
    {GT_E4M3, 0, 0, 0, EXPERTS, 0},
};

static void each_format_matches_its_description(void **state)
{
    (void)state;
    world *w = open_world();
    bool shares = w->device->info.shares_memory;
    for (int i = 0; i < 3 * GT_COUNT(formats); i++) {
        layer *l = make_layer(problem_of(formats[i / 3]), &w->random);
        double alpha = i % 3 == 2 ? 0 : 0.25;
        /* Also through copies, as on a GPU. */
        w->device->info.shares_memory = shares && i % 3 != 1;
        multiply(w, l, alpha, i % 3 == 1);
        compare(l, alpha);
    }
    assert_string_equal(w->warnings, "");
}

/* Kernels decode the packed bytes with fixed masks, and load the padding too. */
static void the_packed_form_is_as_described(void **state)
{
    (void)state;
    static const struct {
        int64_t dtype, weights, step, byte, bits;
    } cases[] = {
        {GT_BF16, GT_WEIGHTS_INT4, 0, 0, 0x000B},   {GT_F16, GT_WEIGHTS_INT4, 29, 10, 0xB000},
        {GT_F16, GT_WEIGHTS_INT4, 42, 20, 0x00B0},  {GT_F16, GT_WEIGHTS_MXFP4, 1, 2, 0x80C0},
        {GT_F16, GT_WEIGHTS_MXFP4, 14, 12, 0x1018}, {GT_F16, GT_WEIGHTS_MXFP4, 16, 0, 0x4003},
        {GT_F16, GT_WEIGHTS_MXFP4, 24, 0, 0x2600}};
    world *w = open_world();
    for (int i = 0; i < GT_COUNT(cases); i++) {
        gt_problem p = GT_PROBLEM_INIT(cases[i].dtype, 1, 1, 43);
        uint8_t values[22] = {[21] = 0xF0}, scales[] = {1, 2, 3, 4}, packed[64], wanted[64] = {0};
        uint8_t top = p.dtype == GT_BF16 ? 0x43 : 0x64;
        gt_weights weights = {sizeof weights, values, scales, NULL};
        p.weights = cases[i].weights, p.group_size = 32;
        values[cases[i].step / 2] |= 11 << cases[i].step % 2 * 4;
        memcpy(wanted + cases[i].byte, &cases[i].bits, 2);
        if (p.weights == GT_WEIGHTS_INT4)
            memcpy(wanted + 32, (uint8_t[]){1, 2, 8, top, 3, 4, 8, top}, 8);
        else
            memcpy(wanted + 32, scales, 2);
        memset(packed, 0xFF, sizeof packed);
        OK(gt_pack_weights(w->context, &p, &weights, packed, sizeof packed));
        assert_memory_equal(packed, wanted, sizeof packed);
    }
}

static void bad_offsets_stay_inside_c(void **state)
{
    (void)state;
    static const int32_t ends[][EXPERTS] = {
        {INT32_MAX, 5, -1, 1000}, {-9, INT32_MIN, M + 1, 2}, {12, 3, 15, 14}};
    static const int32_t clamped[][EXPERTS] = {{M, M, M, M}, {0, 0, M, M}, {12, 12, 15, 15}};
    world *w = open_world();
    for (int i = 0; i < GT_COUNT(ends); i++) {
        layer *l = make_layer(problem_of((int64_t[]){GT_E4M3, 0, 0, 0, EXPERTS, 0}), &w->random);
        memcpy(l->ends, ends[i], sizeof l->ends);
        multiply(w, l, 1, false);
        /* They lie just after C. */
        assert_memory_equal(l->ends, ends[i], sizeof l->ends);
        memcpy(l->ends, clamped[i], sizeof l->ends);
        compare(l, 1);
    }
}

/* With the kernels of the formats above, which are right, in layouts that the tool never tunes. */
static void the_checks_on_the_device_pass_what_is_right(void **state)
{
    (void)state;
    world *w = open_world();
    scanner scanner = {0};
    OK(scanner_init(&scanner, w->device));
    for (int i = 0; i < GT_COUNT(formats); i++) {
        gt_problem p = problem_of(formats[i]);
        gt_plan *plan;
        fixture f;
        verdict v = {0};
        p.scale_a_strides[1] = M + 2, p.scale_b_strides[0] = 1, p.scale_b_strides[1] = 3;
        p.ldd = i == 0 ? N + 2 : 0;
        OK(gt_plan_new(w->context, &p, NULL, &plan));
        OK(fixture_init(&f, &scanner, &plan->problem, true));
        subject s = plan_subject(plan);
        OK(i == 0 ? check_plan(&f, plan, &v) : check_results(&f, &s, &v));
        assert_string_equal(v.fault, "");
        assert_true(v.error > 0);
        fixture_free(&f);
        gt_plan_free(plan);
    }
    scanner_free(&scanner);
}

static void timings_take_turns_with_the_experts(void **state)
{
    (void)state;
    enum { MANY = 32 };
    world *w = open_world();
    scanner scanner = {0};
    fixture f;
    int32_t ends[MANY], uses[MANY] = {0};
    gt_problem p = GT_PROBLEM_INIT(GT_BF16, 4, 64, 256);
    p.experts = MANY;
    p = in_normal_form(p);
    assert_int_equal(gt_problem_traffic(&p), 2 * (4 * 256 + 4 * 64 * 256 + 4 * 64) + 4 * MANY);
    OK(scanner_init(&scanner, w->device));
    gt_device_info own = w->device->info;
    w->device->info.gpu = true, w->device->info.cache_size = 4 * (int64_t)gt_problem_traffic(&p);
    OK(fixture_init(&f, &scanner, &p, false));
    w->device->info = own;
    OK(fixture_randomize(&f));
    assert_int_equal(f.operands[GT_B].copies, 1);
    for (int set = 0; set < f.sets; set++) {
        OK(w->device->backend->download(w->device, gt_bytes(ends, sizeof ends),
                                        fixture_operands(&f, set).offsets));
        for (int i = 0; i < MANY; i++)
            uses[i] += ends[i] - (i ? ends[i - 1] : 0);
    }
    for (int i = 0; i < MANY; i++)
        assert_int_equal(uses[i], 1);
    fixture_free(&f);
    scanner_free(&scanner);
}

static void bad_fields_are_named(void **state)
{
    (void)state;
    static const struct {
        int64_t fields[6];
        const char *message;
    } cases[] = {
        {{GT_BF16, GT_SCALING_ROW}, "row scaling is for e4m3 or i8, not bf16"},
        {{GT_I8, GT_SCALING_BLOCK}, "block scaling is for e4m3"},
        {{GT_E4M3, 3}, "scaling is 3"},
        {{GT_F32, 0, GT_WEIGHTS_INT4}, "f16 or bf16"},
        {{GT_F16, 0, GT_WEIGHTS_INT4, 48}, "use 32, 64 or 128"},
        {{GT_F16, 0, 0, 32}, "group_size is for"},
        {{GT_C32, 0, 0, 0, 2}, "experts are for"},
        {{GT_F16, 0, 0, 0, -1}, "experts is -1"},
    };
    gt_problem p, normal;
    for (int i = 0; i < GT_COUNT(cases); i++) {
        p = problem_of(cases[i].fields);
        REFUSED(gt_problem_normalize(&p, &normal), GT_INVALID_ARGUMENT, cases[i].message);
    }
    const gt_problem good =
        problem_of((int64_t[]){GT_E4M3, GT_SCALING_BLOCK, 0, 0, 2, GT_EPILOGUE_SWIGLU});
    const struct {
        int64_t *field, value;
        const char *message;
    } changes[] = {{&p.n, 7, "n must be even"},
                   {&p.beta, 1, "beta must be 0"},
                   {&p.batch, 2, "it must be 1"},
                   {&p.stride_b, 0, "overlap"},
                   {&p.ldc, N / 2 - 1, "at least 67"},
                   {&p.scale_a_strides[1], M - 1, "must clear a whole line"}};
    for (int i = 0; i < GT_COUNT(changes); i++) {
        p = good;
        *changes[i].field = changes[i].value;
        REFUSED(gt_problem_normalize(&p, &normal), GT_INVALID_ARGUMENT, changes[i].message);
    }

    world *w = open_world();
    layer *l = make_layer(problem_of((int64_t[]){GT_F16, 0, GT_WEIGHTS_INT4, 0, 0, 0}), &w->random);
    gt_weights weights = {sizeof weights, l->values, l->scales, l->zeros};
    REFUSED(gt_pack_weights(w->context, &l->problem, &weights, l->b, 9), GT_INVALID_ARGUMENT,
            "need");
    l->zeros[3] = 17;
    REFUSED(gt_pack_weights(w->context, &l->problem, &weights, l->b, sizeof l->b),
            GT_INVALID_ARGUMENT, "zeros[3] is 17");
    REFUSED(gt_pack_weights(w->context, &good, &weights, l->b, sizeof l->b), GT_INVALID_ARGUMENT,
            "only weights");
}

static void only_templates_that_opt_in_are_chosen(void **state)
{
    (void)state;
    world *w = open_world();
    gt_choices choices;
    gt_problem p = GT_PROBLEM_INIT(GT_E4M3, 64, 64, 64);
    OK(gt_context_add_profiles(
        w->context,
        write_profile(
            w, "plain.yaml",
            "- {problem: {dtype: e4m3, m: 64, n: 64, k: 64}, template: naive, params: {}}\n"
            "- {problem: {dtype: e4m3, m: 64, n: 64, k: 64, scaling: row}, template: naive, "
            "params: {}}\n")));
    p.scaling = GT_SCALING_ROW;
    p = in_normal_form(p);
    OK(gt_select(&w->context->catalog, &p, SIZE_MAX, &choices));
    assert_non_null(strstr(w->warnings, "naive does not have scaling among its features"));
    for (int i = 0; i < choices.count; i++)
        assert_true(choices.all[i].config.template->features & 1);
}

static void a_rows_bits_do_not_depend_on_the_routing(void **state)
{
    (void)state;
    world *w = open_world();
    layer *l = make_layer(problem_of((int64_t[]){GT_E4M3, 0, 0, 0, EXPERTS, 0}), &w->random);
    float first[N];
    l->problem.invariant = 1;
    multiply(w, l, 1, false);
    memcpy(first, &l->c[(size_t)12 * N], sizeof first);
    /* That row alone, and still the last expert's. */
    memmove(l->a, (char *)l->a + (size_t)12 * K, K);
    memcpy(l->ends, (int32_t[]){0, 0, 0, 1}, sizeof l->ends);
    l->problem.m = 1;
    multiply(w, l, 1, false);
    assert_memory_equal(l->c, first, sizeof first);
}

/* The best. All others must have its template. */
static gt_choice invariant_choice(const gt_catalog *catalog, gt_dtype dtype, int64_t m, int64_t n)
{
    gt_problem p = GT_PROBLEM_INIT(dtype, m, n, 4096);
    gt_choices choices;
    p.transb = GT_TRANS;
    p.invariant = 1;
    p.scaling = dtype == GT_E4M3 ? GT_SCALING_ROW : GT_SCALING_TENSOR;
    p = in_normal_form(p);
    OK(gt_select(catalog, &p, SIZE_MAX, &choices));
    const gt_template *template = choices.all[0].config.template;
    assert_true(choices.count == 1 || template->features & GT_ONE_ORDER_FEATURE);
    for (int i = 0; i < choices.count; i++)
        assert_ptr_equal(choices.all[i].config.template, template);
    return choices.all[0];
}

/* That a config keeps a row's bits is test_templates' to show. */
static void an_invariant_problem_has_one_order_for_every_m(void **state)
{
    (void)state;
    static gt_catalog catalog;
    gt_device_info hopper;
    world *w = open_world();
    OK(gt_device_from_arch("sm_90", &hopper));
    OK(gt_catalog_init(&catalog, &hopper, NULL));
    gt_catalog_search(&catalog, GT_PROFILES_SHIPPED);
    for (int i = 0; i < 8; i++) {
        const gt_catalog *of = i % 2 ? &catalog : &w->context->catalog;
        gt_dtype dtype = i / 2 % 2 ? GT_BF16 : GT_F32;
        gt_choice first = invariant_choice(of, dtype, 1, i / 4 ? 4096 : 48);
        for (int64_t m = 2; m < 100000; m = 3 * m + 1) {
            gt_choice other = invariant_choice(of, dtype, m, i / 4 ? 4096 : 48);
            assert_ptr_equal(first.config.template, other.config.template);
            assert_true(first.config.template->features & GT_ONE_ORDER_FEATURE ||
                        gt_config_equal(&first.config, &other.config));
        }
    }
    assert_string_equal(invariant_choice(&catalog, GT_BF16, 1, 4096).config.template->name,
                        "wgmma");
    gt_catalog_free(&catalog);

    OK(gt_context_add_profiles(w->context,
                               write_profile(w, "invariant.yaml",
                                             "- {problem: {m: 8, n: 48, k: 4096, transb: t, "
                                             "invariant: 1}, template: naive, params: {}}\n"
                                             "- {problem: {m: 90, n: 48, k: 4096, transb: t, "
                                             "invariant: 1}, template: general, params: {}}\n")));
    for (int64_t m = 8; m < 200; m += 82) {
        gt_choice choice = invariant_choice(&w->context->catalog, GT_F32, m, 48);
        assert_string_equal(choice.config.template->name, "general");
        assert_int_equal(choice.match, m == 90 ? GT_MATCH_EXACT : GT_MATCH_NEAREST);
    }
}

static void a_template_of_one_order_has_a_config_for_each_m(void **state)
{
    (void)state;
    world *w = open_world();
    if (w->device->info.cuda)
        skip_because("the entries are for the portable template");
#define ENTRY(m, rows)                                                                             \
    "- {problem: {dtype: e4m3, scaling: row, m: " #m                                               \
    ", n: 48, k: 4096, transb: t, invariant: 1}, "                                                 \
    "template: serving, params: {thread_m: " #rows "}}\n"
    OK(gt_context_add_profiles(w->context,
                               write_profile(w, "each.yaml", ENTRY(8, 1) ENTRY(90, 8))));
    for (int64_t m = 8; m <= 90; m += 82) {
        gt_choice choice = invariant_choice(&w->context->catalog, GT_E4M3, m, 48);
        assert_int_equal(choice.match, GT_MATCH_EXACT);
        assert_int_equal(choice.config.params[0], m == 8 ? 1 : 8);
    }
}

static void a_config_for_some_m_only_is_refused(void **state)
{
    (void)state;
    world *w = open_world();
    gt_problem p = shape(16, 4096, 64);
    gt_inputs inputs;
    gt_config config;
    gt_plan *plan;
    gt_gemm_inputs(&p, &w->device->info, &inputs);
    REQUIRE(gt_config_from_preset(gt_templates_find(&w->context->catalog.templates, "direct"), NULL,
                                  &inputs, &config));
    assert_true(gt_config_estimate(&config, &inputs) > 0);
    p.invariant = 1;
    REFUSED(gt_plan_from_config(w->context, &p, &config, &plan), GT_UNSUPPORTED,
            "must suit every m");
}

static void the_record_keeps_the_fields(void **state)
{
    (void)state;
    char *text;
    size_t size;
    world *w = open_world();
    layer *l =
        make_layer(problem_of((int64_t[]){GT_F16, 0, GT_WEIGHTS_INT4, 64, 0, 0}), &w->random);
    const char *path = write_test_file("record.csv", "");
    setenv("GEMMTUNE_RECORD", path, 1);
    multiply(w, l, 1, false);
    OK(gt_record_write());
    unsetenv("GEMMTUNE_RECORD");
    OK(gt_file_read(path, 4096, &text, &size));
    assert_non_null(strstr(text, "epilogue,count,ldd,stride_d,scaling,weights,group_size,"));
    assert_non_null(strstr(text, ",none,1,0,0,tensor,int4,64,0,0\n"));
    free(text);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_matches_its_description),
        cmocka_unit_test(the_packed_form_is_as_described),
        cmocka_unit_test(bad_offsets_stay_inside_c),
        cmocka_unit_test(the_checks_on_the_device_pass_what_is_right),
        cmocka_unit_test(timings_take_turns_with_the_experts),
        cmocka_unit_test(bad_fields_are_named),
        cmocka_unit_test(only_templates_that_opt_in_are_chosen),
        cmocka_unit_test(a_rows_bits_do_not_depend_on_the_routing),
        cmocka_unit_test(an_invariant_problem_has_one_order_for_every_m),
        cmocka_unit_test(a_template_of_one_order_has_a_config_for_each_m),
        cmocka_unit_test(a_config_for_some_m_only_is_refused),
        cmocka_unit_test(the_record_keeps_the_fields),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return RUN_TESTS(tests);
}
