/* The fit of estimates, on a made-up device whose times are the manifest's estimates with noise. */
#include "tests/catalogs.h"

#include "runtime/constants.h"
#include "template/recipe.h"
#include "tuner/fit.h"

#include <libgen.h>
#include <math.h>

typedef struct bench {
    gt_device_info device;
    gt_catalog truth, fitted;
    gt_template *wgmma; /* the fitted catalog's */
    uint64_t random;
} bench;

static double uniform(bench *b)
{
    return (double)random_below(&b->random, 1 << 20) / (1 << 20);
}

static gt_problem random_layer(bench *b)
{
    int64_t m = (int64_t)pow(8192, uniform(b)), n = (int64_t)(12 * pow(24, uniform(b)));
    return layer_shape(m, 64 * n, 64 * (int64_t)(12 * pow(16, uniform(b))));
}

static double true_seconds(const bench *b, const gt_problem *problem, gt_config config)
{
    gt_inputs inputs;
    gt_gemm_inputs(problem, &b->device, &inputs);
    config.template = gt_templates_find(&b->truth.templates, config.template->name);
    return 1e-9 * (double)gt_config_estimate(&config, &inputs);
}

static fit *time_presets(bench *b, int problems)
{
    b->device = h100();
    OK(gt_catalog_init(&b->truth, &b->device, NULL));
    OK(gt_catalog_init(&b->fitted, &b->device, NULL));
    b->wgmma = (gt_template *)gt_templates_find(&b->fitted.templates, "wgmma");
    fit *f = fit_new(&b->fitted);
    for (int i = 0; i < problems; i++) {
        gt_problem problem = random_layer(b);
        gt_inputs inputs;
        gt_config config;
        gt_gemm_inputs(&problem, &b->device, &inputs);
        for (const gt_preset *preset = b->wgmma->presets; preset; preset = preset->next)
            if (gt_config_from_preset(b->wgmma, preset, &inputs, &config))
                fit_add(f, &problem, &config,
                        true_seconds(b, &problem, config) * (0.98 + 0.04 * uniform(b)));
    }
    return f;
}

/* The time of the fitted catalog's choices over the true one's, on fresh problems. */
static double regret(bench *b)
{
    enum { PROBLEMS = 100 };
    double logs = 0;
    for (int i = 0; i < PROBLEMS; i++) {
        gt_problem problem = random_layer(b);
        gt_choices ours, best;
        OK(gt_select(&b->fitted, &problem, SIZE_MAX, &ours));
        OK(gt_select(&b->truth, &problem, SIZE_MAX, &best));
        logs += log(true_seconds(b, &problem, ours.all[0].config) /
                    true_seconds(b, &problem, best.all[0].config));
    }
    return exp(logs / PROBLEMS);
}

static void end(bench *b, fit *f)
{
    fit_free(f);
    gt_catalog_free(&b->truth);
    gt_catalog_free(&b->fitted);
}

static void constants_that_are_far_out_come_back_and_are_saved(void **state)
{
    (void)state;
    static bench b;
    fit_result results[GT_MAX_TEMPLATES];
    fit *f = time_presets(&b, 60);
    /* Not every draw spoils the choices. */
    for (int draws = 0; draws < 20 && regret(&b) < 1.06; draws++)
        for (gt_constant *c = b.wgmma->constants; c < b.wgmma->constants + b.wgmma->constant_count;
             c++)
            c->value = (int64_t)ceil((double)c->given * pow(4, 2 * uniform(&b) - 1));
    REQUIRE(regret(&b) > 1.04);
    fit_update(f, 600, true);
    REQUIRE(regret(&b) < 1.02);
    assert_int_equal(fit_results(f, results), 1);
    REQUIRE(results[0].error < results[0].error_before / 4);

    gt_profile profile;
    int64_t saved[GT_MAX_CONSTANTS];
    const char *path = write_test_file("fitted.yaml", "");
    OK(gt_profile_open(&profile, path, &b.device.id));
    OK(fit_put(f, &profile));
    OK(gt_profile_write(&profile));
    gt_profile_free(&profile);
    OK(gt_profile_read(&profile, path));
    OK(gt_constants_read(&profile, b.wgmma, saved));
    for (int i = 0; i < b.wgmma->constant_count; i++)
        assert_int_equal(saved[i], b.wgmma->constants[i].value);
    gt_profile_free(&profile);
    end(&b, f);
}

static void good_constants_are_not_bent_to_noise(void **state)
{
    (void)state;
    static bench b;
    fit_result results[GT_MAX_TEMPLATES];
    fit *f = time_presets(&b, 30);
    fit_update(f, 600, true);
    assert_int_equal(fit_results(f, results), 0);
    end(&b, f);
}

/* A catalog with one more template, called own. */
static void open_with_own(gt_catalog *catalog, const gt_device_info *device, const char *manifest)
{
    write_test_file("own/own.cl", "");
    char *path = strdup(write_test_file("own/own.yaml", manifest));
    OK(gt_catalog_init(catalog, device, dirname(path)));
    free(path);
}

/* There are too many problems to take them all, and every other one tried another template. */
static void samples_are_spread_over_a_templates_own_problems(void **state)
{
    (void)state;
    enum { OWN = 700 };
    static gt_catalog catalog;
    gt_device_info device = h100();
    fit_result results[GT_MAX_TEMPLATES];
    open_with_own(&catalog, &device,
                  "{format: 1, name: own, source: own.cl, constants: {ns: 100}, estimate: ns * m,\n"
                  " launches: [{kernel: gemm, threads: 1, groups: 1}]}");
    const gt_template *templates[] = {gt_templates_find(&catalog.templates, "own"),
                                      gt_templates_find(&catalog.templates, "naive")};
    fit *f = fit_new(&catalog);
    for (int m = 1; m <= 2 * OWN; m++) {
        gt_problem problem = shape(m, 8, 8);
        fit_add(f, &problem, &(gt_config){.template = templates[m % 2]}, 200e-9 * m);
    }
    fit_update(f, 600, true);
    assert_int_equal(fit_results(f, results), 1);
    assert_int_equal(results[0].problems, OWN / 2);
    fit_free(f);
    gt_catalog_free(&catalog);
}

static void a_cost_that_overflowed_is_not_taken_for_zero(void **state)
{
    (void)state;
    static gt_catalog catalog;
    static gt_recipe recipe;
    gt_device_info device = h100();
    gt_problem problem = shape(8, 8, 8);
    open_with_own(
        &catalog, &device,
        "{format: 1, name: own, source: own.cl, constants: {x: 2, y: 3}, costs: {z: x * x},\n"
        " estimate: z + y, launches: [{kernel: gemm, threads: 1, groups: 1}]}");
    const gt_template *own = gt_templates_find(&catalog.templates, "own");
    OK(gt_gemm_recipe(&problem, &device, &(gt_config){.template = own}, &recipe));
    for (int64_t y = 3; y < 5; y++)
        REQUIRE(gt_estimate_with(own, (int64_t[]){INT64_MAX, y}, recipe.values) == GT_NO_ESTIMATE);
    assert_int_equal(gt_estimate_with(own, (int64_t[]){5, 4}, recipe.values), 29);
    gt_catalog_free(&catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_that_are_far_out_come_back_and_are_saved),
        cmocka_unit_test(good_constants_are_not_bent_to_noise),
        cmocka_unit_test(samples_are_spread_over_a_templates_own_problems),
        cmocka_unit_test(a_cost_that_overflowed_is_not_taken_for_zero),
    };
    return RUN_TESTS(tests);
}
