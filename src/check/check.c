#include "check/check.h"

#include "base/numbers.h"
#include "check/deal.h"
#include "check/element.h"
#include "check/exact.h"
#include "check/form.h"
#include "check/quantized.h"
#include "template/cache.h"

#include <inttypes.h>
#include <math.h>

/* One run to check. */
typedef struct scenario {
    gt_input_kind inputs;
    gt_given given;
    bool guarded; /* the inputs are checked afterwards too */
    gt_routing routing;
} scenario;

/* The RMS error of C's corner, where each kind counts once. */
static gt_status corner_error(fixture *f, const gt_reference *r, const gt_expectation *e,
                              double *error, double *size)
{
    enum { FEWEST = 32 };
    const gt_problem *p = &f->problem;
    gt_matrix m = gt_problem_matrix(p, gt_problem_result(p));
    int64_t parts = gt_dtypes[p->out].parts, columns = gt_min(m.columns, r->columns), count = 0;
    gt_operands operands = fixture_operands(f, 0);
    gt_buffer c = *gt_operand_place(&operands, gt_problem_result(p));
    gt_piece piece = GT_BEFORE_PIECES;
    bool seen[GT_MOST_EXPECTED] = {0};
    double errors = 0, squares = 0;
    for (int64_t i = 0; i < gt_min(p->m, r->rows);
         i++, c.offset += (size_t)(m.ld * m.element_size)) {
        uint64_t line[GT_MOST_PARTS * GT_REFERENCE_MAX_KINDS];
        GT_TRY(f->device->backend->download(f->device,
                                            gt_bytes(line, (size_t)(columns * m.element_size)), c));
        while (i == piece.end && gt_next_piece(p, gt_problem_result(p), &m, f->offsets, &piece)) {
        }
        for (int64_t j = 0; j < columns * parts && i < piece.end; j++) {
            int64_t at =
                scan_entry(fixture_result_kind(r, piece.owner, i, j / parts), j, parts - 1);
            if (seen[at])
                continue;
            long double expected = e->values[at];
            double difference =
                (double)(gt_element_value(p->out, gt_element_load(p->out, line, (size_t)j)) -
                         expected);
            errors += difference * difference;
            squares += (double)(expected * expected);
            seen[at] = true;
            count++;
        }
    }
    /* A few results could be unlucky, so they count as part of a larger, faultless sample. */
    *error = sqrt(errors / (double)gt_max(count, FEWEST));
    *size = sqrt(squares / (double)gt_max(count, FEWEST));
    return GT_OK;
}

static gt_status check_guards(fixture *f, const subject *s, scenario how, verdict *v)
{
    findings found;
    GT_FOR_OPERANDS (operand) {
        bool is_result = operand == gt_problem_result(&f->problem);
        if (!is_result && !how.guarded)
            continue;
        GT_TRY(fixture_find_changes(f, how.inputs, operand, &found));
        if (found.faults) {
            char detail[64];
            snprintf(detail, sizeof detail, ", %" PRId64 " bytes from its start", found.column);
            return gt_blame_stray_write(v, &f->problem, operand, detail);
        }
    }
    return gt_judge_workspace(f->device, f->workspace, s->workspace, v);
}

static gt_status judge(fixture *f, const subject *s, scenario how, const gt_expectation *e,
                       verdict *v)
{
    double error = 0, size = 0;
    findings found;
    if (e->rms_limit > 0)
        GT_TRY(corner_error(f, &f->tables[how.inputs].host, e, &error, &size));
    GT_TRY(fixture_compare(f, how.inputs, e, &found));
    v->checksum = found.checksum;
    v->checks++;
    if (size > 0)
        v->error = fmax(v->error, error / size);
    if (found.faults)
        return GT_BLAME(
            v, "on %s inputs with alpha %g and beta %g, " GT_WRONG_ELEMENT " (%s%" PRIu32 " wrong)",
            how.inputs == GT_REAL_INPUTS ? "real" : "integer", how.given.alpha.real,
            how.given.beta.real, found.row, found.column, found.item,
            gt_element_value(f->problem.out, found.bits), (double)e->values[found.kind],
            found.faults > MOST_COUNTED ? "at least " : "", found.faults);
    if (!(error <= e->rms_limit))
        return GT_BLAME(v, "its RMS error on real inputs is %.2g, and %s allows %.2g", error,
                        gt_dtype_names[f->problem.dtype], e->rms_limit);
    return check_guards(f, s, how, v);
}

static gt_status check_run(fixture *f, const subject *s, scenario how, verdict *v)
{
    if (!is_right(v))
        return GT_OK;
    GT_TRY(fixture_reserve(f, s->workspace));
    GT_TRY(fixture_route(f, how.routing));
    if (how.guarded)
        GT_TRY(fixture_guard_inputs(f));
    GT_TRY(fixture_fill(f, how.inputs, s->reads_c || gt_is_nonzero(how.given.beta)));
    GT_TRY(gt_poison_workspace(f->device, f->workspace, s->workspace));
    gt_operands operands = fixture_operands(f, 0);
    operands.alpha = how.given.alpha;
    operands.beta = how.given.beta;
    if (how.given.with_scales)
        GT_TRY(fixture_set_scales(f, &operands));
    if (how.given.without_bias)
        operands.bias = (gt_buffer){0};
    GT_TRY(s->run(s->self, &operands));
    gt_expectation expected;
    gt_status status = gt_reference_expect(&f->tables[how.inputs].host, how.given, &expected);
    if (status == GT_OK)
        status = judge(f, s, how, &expected, v);
    gt_expectation_free(&expected);
    return status;
}

static scenario plain(const gt_problem *p, gt_input_kind inputs)
{
    return (scenario){inputs,
                      .given = {.alpha = {gt_gated_alpha(p), 0}, .beta = {p->beta ? 2 : 0, 0}}};
}

static gt_input_kind exact_inputs(const gt_problem *p)
{
    return gt_problem_features(p) ? GT_CANCELLING_INPUTS : GT_INTEGER_INPUTS;
}

gt_status check_precision(fixture *f, const subject *s, verdict *v)
{
    return check_run(f, s, plain(&f->problem, GT_REAL_INPUTS), v);
}

gt_status check_results(fixture *f, const subject *s, verdict *v)
{
    GT_TRY(check_run(f, s, plain(&f->problem, exact_inputs(&f->problem)), v));
    return check_precision(f, s, v);
}

variant_cases variants_to_check(const gt_problem *problem, const gt_config *config,
                                const gt_device_info *device)
{
    variant_cases cases = {
        .config = *config, .count = 1, .problems = {gt_problem_in_place(problem)}};
    gt_walk w;
    gt_problem *p = &w.form.fields;
    gt_config_unbake(&cases.config);
    if (!gt_walk_start(&w, &cases.config, problem, device, false))
        return cases;
    gt_walk_transpose(&w, &p->transa, 1);
    gt_walk_transpose(&w, &p->transb, (int)gt_last_transpose(p->dtype));
    gt_walk_try(&w, &p->out, p->out == GT_F32 ? gt_usual_out(p) : GT_F32);
    gt_walk_try(&w, &p->epilogue, p->epilogue ? GT_EPILOGUE_NONE : GT_EPILOGUE_BIAS_GELU);
    gt_walk_try(&w, &p->beta, !p->beta);
    gt_walk_group(&w, 1);
    gt_walk_try(&w, &w.form.scales_across_k[0], !w.form.scales_across_k[0]);
    gt_walk_align(&w, cases.problems[0].align < GT_FULL_ALIGN ? GT_FULL_ALIGN : 1);
    gt_walk_resize(&w, p->m | 1, p->n | gt_column_step(p), p->k | 1, p->batch);
    cases.problems[cases.count++] = gt_walk_problem(&w);
    return cases;
}

static gt_status check_scalars(fixture *f, const subject *s, verdict *v)
{
    const gt_problem *p = &f->problem;
    scenario how = {exact_inputs(p), .given.with_scales = gt_has_tensor_scales(p), .guarded = true};
    gt_reference_scalars(p, &how.given.alpha, &how.given.beta);
    GT_TRY(check_run(f, s, how, v));
    how.given.without_bias = gt_may_go_without(p, GT_BIAS);
    if (!p->beta && !how.given.without_bias)
        return GT_OK;
    /* C is NaN now, and must not be read. Nor must a bias that is optional. */
    how.given.beta = (gt_scalar){0, 0};
    return check_run(f, s, how, v);
}

static gt_status check_routings(fixture *f, const subject *s, verdict *v)
{
    static const char *const words[GT_ROUTINGS] = {
        [GT_ROUTED_SINGLY] = "experts of one row",
        [GT_ROUTED_WITH_GAPS] = "empty experts, and rows past the last end",
        [GT_ROUTED_TO_LAST] = "all rows in the last expert",
        [GT_ROUTED_LOPSIDEDLY] = "lopsided experts",
        [GT_ROUTED_BADLY] = "offsets that must be clamped"};
    scenario how = plain(&f->problem, exact_inputs(&f->problem));
    how.guarded = true;
    while (f->problem.experts && is_right(v) && ++how.routing < GT_ROUTINGS) {
        GT_TRY(check_run(f, s, how, v));
        if (!is_right(v))
            return GT_BLAME(v, "with %s, %s", words[how.routing], v->fault);
    }
    return GT_OK;
}

/* One config's kernels for one problem, and what is asked of them. */
typedef struct examination {
    gt_context *context;
    bool afresh;
    verdict *verdict;
    gt_recipe recipe;
    gt_bound bound;
} examination;

static gt_status bind(examination *e, const gt_problem *problem, const gt_config *config)
{
    e->bound = (gt_bound){.recipe = &e->recipe, .problem = problem, .test = gt_self_test};
    GT_TRY(gt_gemm_recipe(problem, &e->context->device.info, config, &e->recipe));
    return gt_kernels_bind_hashed(&e->context->kernels, &e->recipe, true, &e->bound.binaries);
}

/* With `by_config`, a pass of the same kernels with other arguments does not count. */
static gt_status examine(examination *e, gt_suite suite, bool by_config)
{
    gt_device *device = &e->context->device;
    const gt_config *config = &e->recipe.config;
    gt_hash key = gt_trust_key(&device->info, &e->bound, suite);
    size_t size = by_config ? (size_t)config->template->param_count * sizeof *config->params : 0;
    gt_hash own_key = gt_hash_bytes(key, config->params, size);
    if (!is_right(e->verdict) || (!e->afresh && gt_cache_is_marked(own_key)))
        return GT_OK;
    gt_status status = gt_trust_test(device, &e->bound, suite, (gt_hash[]){key, own_key},
                                     size ? 2 : 1, e->verdict);
    char warning[GT_MESSAGE_SIZE] = "";
    GT_TRY(gt_trust_excuse(status, &e->bound, warning));
    if (*warning)
        gt_log_say(&e->context->catalog.log, GT_LOG_WARNING, "%s", warning);
    return GT_OK;
}

static gt_status examine_variants(examination *e, const gt_plan *plan)
{
    variant_cases cases =
        variants_to_check(&plan->problem, &plan->config, &e->context->device.info);
    for (int i = 0; i < cases.count && is_right(e->verdict); i++) {
        gt_status status = bind(e, &cases.problems[i], &cases.config);
        /* Selection passes over a kernel that cannot be had, so it is handed nothing. */
        if (status == GT_UNSUPPORTED || status == GT_COMPILE_FAILED)
            continue;
        GT_TRY(status);
        GT_TRY(examine(e, GT_SMALL_CASES, i == 0));
        if (i == 0)
            GT_TRY(examine(e, GT_FAR_CASES, false));
    }
    return GT_OK;
}

/* Saves the application's first plan its self-tests. */
static gt_status examine_the_rest(examination *e, const gt_plan *plan)
{
    GT_TRY(bind(e, &plan->scaling_problem, &plan->scaling_config));
    GT_TRY(examine(e, GT_SMALL_CASES, false));
    /* Baked kernels have no other size, and have just been checked on their own. */
    if (!is_right(e->verdict) || !gt_config_is_baked(&plan->config))
        return GT_OK;
    GT_TRY(bind(e, &plan->problem, &plan->config));
    gt_cache_mark(gt_trust_key(&e->context->device.info, &e->bound, GT_SMALL_CASES));
    return GT_OK;
}

gt_status check_thoroughly(fixture *f, const subject *s, verdict *v)
{
    GT_TRY(check_results(f, s, v));
    uint32_t first = v->checksum;
    GT_TRY(check_precision(f, s, v));
    if (is_right(v) && v->checksum != first)
        return GT_BLAME(v, "two runs on the same inputs gave different bits");
    GT_TRY(check_scalars(f, s, v));
    return check_routings(f, s, v);
}

static gt_status check_everything(fixture *f, const gt_plan *plan, bool afresh, verdict *v)
{
    subject s = plan_subject(plan);
    examination e = {.context = plan->context, .afresh = afresh, .verdict = v};
    GT_TRY(check_thoroughly(f, &s, v));
    GT_TRY(examine_variants(&e, plan));
    return is_right(v) && plan->scaling.count ? examine_the_rest(&e, plan) : GT_OK;
}

gt_status check_plan(fixture *f, const gt_plan *plan, verdict *v)
{
    return check_everything(f, plan, false, v);
}

gt_status check_plan_afresh(fixture *f, const gt_plan *plan, verdict *v)
{
    return check_everything(f, plan, true, v);
}
