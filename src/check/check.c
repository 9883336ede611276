#include "check/check.h"

#include "base/numbers.h"
#include "check/element.h"

#include <inttypes.h>
#include <math.h>

/* One run to check. */
typedef struct scenario {
    input_kind inputs;
    gt_scalar alpha, beta;
    bool scaled;  /* with e4m3's scales */
    bool guarded; /* the inputs are checked afterwards too */
} scenario;

#define BLAME(verdict, ...) (snprintf((verdict)->fault, sizeof(verdict)->fault, __VA_ARGS__), GT_OK)

static const float SCALE_A = 0.5F, SCALE_B = 4;

/* The RMS error of C's corner, where each position has the kind of its own number. */
static gt_status corner_error(fixture *f, const reference *r, const expectation *e, double *error,
                              double *size)
{
    enum { FEWEST = 32 };
    const gt_problem *p = &f->problem;
    int64_t parts = gt_dtypes[p->out].parts, bytes = gt_dtypes[p->out].size;
    int64_t rows = gt_min(p->m, r->rows), length = gt_min(p->n, r->columns) * parts;
    gt_operands operands = fixture_operands(f, 0);
    gt_buffer c = *gt_operand_place(&operands, gt_problem_result(p));
    int64_t ld = gt_problem_matrix(p, gt_problem_result(p)).ld;
    double errors = 0, squares = 0;
    for (int64_t i = 0; i < rows; i++, c.offset += (size_t)(ld * bytes)) {
        uint64_t line[2 * REFERENCE_MAX_KINDS];
        GT_TRY(f->device->backend->download(f->device,
                                            gt_bytes(line, (size_t)(length / parts * bytes)), c));
        for (int64_t j = 0; j < length; j++) {
            long double expected = e->values[i * r->columns * parts + j];
            double difference =
                (double)(element_value(p->out, element_load(p->out, line, (size_t)j)) - expected);
            errors += difference * difference;
            squares += (double)(expected * expected);
        }
    }
    /* A few results could be unlucky, so they count as part of a larger, faultless sample. */
    *error = sqrt(errors / (double)gt_max(rows * length, FEWEST));
    *size = sqrt(squares / (double)gt_max(rows * length, FEWEST));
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
        if (found.faults)
            return BLAME(v, "it wrote %s %s, %" PRId64 " bytes from its start",
                         is_result ? "outside" : "in or around", gt_operand_table[operand].title,
                         found.column);
    }
    if (!s->workspace)
        return GT_OK;
    gt_buffer past = {f->workspace.memory, (size_t)gt_round_up((int64_t)s->workspace, 8)};
    GT_TRY(scanner_find_changes(f->scanner, past, WORKSPACE_GUARD, POISON_BYTE, &found));
    return found.faults ? BLAME(v, "it wrote past the end of its workspace") : GT_OK;
}

static gt_status judge(fixture *f, const subject *s, scenario how, const expectation *e, verdict *v,
                       uint32_t *checksum)
{
    double error = 0, size = 0;
    findings found;
    if (e->rms_limit > 0)
        GT_TRY(corner_error(f, &f->tables[how.inputs].host, e, &error, &size));
    GT_TRY(fixture_compare(f, how.inputs, e, &found));
    *checksum = found.checksum;
    v->checks++;
    if (size > 0)
        v->error = fmax(v->error, error / size);
    if (found.faults)
        return BLAME(v,
                     "on %s inputs with alpha %g and beta %g, C[%" PRId64 "][%" PRId64
                     "] of item %" PRId64 " is %.9g, not %.9g (%s%" PRIu32 " wrong)",
                     how.inputs == REAL_INPUTS ? "real" : "integer", how.alpha.real, how.beta.real,
                     found.row, found.column, found.item, element_value(f->problem.out, found.bits),
                     (double)e->values[found.kind], found.faults > 1000 ? "at least " : "",
                     found.faults);
    if (!(error <= e->rms_limit))
        return BLAME(v, "its RMS error on real inputs is %.2g, and %s allows %.2g", error,
                     gt_dtype_names[f->problem.dtype], e->rms_limit);
    return check_guards(f, s, how, v);
}

static gt_status check_run(fixture *f, const subject *s, scenario how, verdict *v,
                           uint32_t *checksum)
{
    if (!is_right(v))
        return GT_OK;
    GT_TRY(fixture_reserve(f, s->workspace));
    if (how.guarded)
        GT_TRY(fixture_guard_inputs(f));
    GT_TRY(fixture_fill(f, how.inputs, s->reads_c || gt_is_nonzero(how.beta)));
    if (s->workspace)
        GT_TRY(f->device->backend->fill(
            f->device, f->workspace,
            (size_t)gt_round_up((int64_t)s->workspace, 16) + WORKSPACE_GUARD, POISON_BYTE));
    gt_operands operands = fixture_operands(f, 0);
    operands.alpha = how.alpha;
    operands.beta = how.beta;
    if (how.scaled) {
        GT_TRY(fixture_set_scales(f, SCALE_A, SCALE_B, &operands));
        how.alpha.real *= SCALE_A * SCALE_B;
    }
    GT_TRY(s->run(s->self, &operands));
    expectation expected;
    gt_status status =
        reference_expect(&f->tables[how.inputs].host, how.alpha, how.beta, &expected);
    if (status == GT_OK)
        status = judge(f, s, how, &expected, v, checksum);
    expectation_free(&expected);
    return status;
}

static scenario plain(const gt_problem *p, input_kind inputs)
{
    return (scenario){inputs, {1, 0}, {p->beta ? 2 : 0, 0}, false, false};
}

/* Scalars that keep integer sums exact. */
static scenario unusual(const gt_problem *p)
{
    double imag = gt_dtypes[p->dtype].parts - 1;
    return (scenario){INTEGER_INPUTS,
                      {p->dtype == GT_I8 ? -3 : -0.5, imag},
                      {p->beta ? 3 : 0, p->beta ? -2 * imag : 0},
                      p->dtype == GT_E4M3,
                      true};
}

gt_status check_precision(fixture *f, const subject *s, verdict *v)
{
    uint32_t checksum;
    return check_run(f, s, plain(&f->problem, REAL_INPUTS), v, &checksum);
}

gt_status check_results(fixture *f, const subject *s, verdict *v)
{
    uint32_t checksum;
    GT_TRY(check_run(f, s, plain(&f->problem, INTEGER_INPUTS), v, &checksum));
    return check_precision(f, s, v);
}

/* A leading dimension with padding, and with rows as well aligned as those of `like`. */
static int64_t padded_ld(const gt_problem *ragged, const gt_problem *like, gt_operand operand)
{
    gt_matrix matrix = gt_problem_matrix(ragged, operand);
    int64_t align = gt_gemm_row_align(like, operand);
    return gt_round_up(matrix.columns, 16) + gt_max(align / matrix.element_size, 1);
}

static bool make_ragged(const gt_problem *p, int64_t m, int64_t n, int64_t k, bool dense,
                        gt_problem *ragged)
{
    gt_problem r = gt_problem_in_place(p);
    r.m = gt_max(m, 1);
    r.n = gt_max(n, 1);
    r.k = gt_max(k, 1);
    r.beta = 1;
    r.batch = dense ? gt_min(p->batch, 67) : 3;
    r.lda = r.ldb = r.ldc = r.stride_a = r.stride_b = r.stride_c = GT_DEFAULT;
    if (!dense) {
        r.lda = padded_ld(&r, p, GT_A);
        r.ldb = padded_ld(&r, p, GT_B);
        r.ldc = padded_ld(&r, p, GT_C);
    }
    return gt_problem_normalize(&r, ragged) == GT_OK;
}

int ragged_problems(const gt_problem *p, const gt_config *config, const gt_device_info *device,
                    gt_problem ragged[MAX_RAGGED])
{
    /* Small enough to be quick, and large enough for more than one tile. */
    int64_t m = gt_min(p->m, 288), n = gt_min(p->n, 288);
    const int64_t shapes[MAX_RAGGED][3] = {
        {m + 3, n + 5, 7}, {m - 1, n - 3, -1}, {3, 5, -511}, {m | 1, n | 1, 1}};
    int count = 0;
    for (int i = 0; i < MAX_RAGGED; i++) {
        /* A config that splits k may need all of it. */
        for (int64_t k = gt_min(p->k, 520); k > 0; k = k < p->k ? gt_min(8 * k, p->k) : 0) {
            gt_inputs inputs;
            if (!make_ragged(p, shapes[i][0], shapes[i][1], k + shapes[i][2], i == MAX_RAGGED - 1,
                             &ragged[count]))
                break;
            gt_gemm_inputs(&ragged[count], device, &inputs);
            if (gt_config_estimate(config, &inputs) >= 0 &&
                fixture_fits(&ragged[count], device) == GT_OK) {
                count++;
                break;
            }
        }
    }
    return count;
}

static gt_status check_scalars(fixture *f, const gt_plan *plan, verdict *v)
{
    subject s = plan_subject(plan);
    scenario how = unusual(&f->problem);
    uint32_t checksum;
    GT_TRY(check_run(f, &s, how, v, &checksum));
    if (!f->problem.beta)
        return GT_OK;
    /* C is NaN now, and must not be read. */
    how.beta = (gt_scalar){0, 0};
    return check_run(f, &s, how, v, &checksum);
}

static gt_status check_ragged(scanner *scanner, gt_context *context, const gt_problem *problem,
                              const gt_config *config, verdict *v)
{
    fixture f;
    gt_plan *plan = NULL;
    gt_status status = fixture_init(&f, scanner, problem, true);
    if (status == GT_OK)
        status = gt_plan_from_config(context, problem, config, &plan);
    if (status == GT_OK)
        status = check_scalars(&f, plan, v);
    fixture_free(&f);
    gt_plan_free(plan);
    if (!is_right(v)) {
        char text[GT_PROBLEM_TEXT_SIZE];
        gt_set_message("at %s, %s", gt_problem_text(problem, text), v->fault);
        return BLAME(v, "%s", gt_last_message());
    }
    /* Selection passes over a config that the device refuses for a shape. */
    return status == GT_UNSUPPORTED ? GT_OK : status;
}

gt_status check_plan(fixture *f, const gt_plan *plan, verdict *v)
{
    subject s = plan_subject(plan);
    uint32_t checksums[2] = {0};
    GT_TRY(check_run(f, &s, plain(&f->problem, INTEGER_INPUTS), v, &checksums[0]));
    for (int i = 0; i < 2; i++)
        GT_TRY(check_run(f, &s, plain(&f->problem, REAL_INPUTS), v, &checksums[i]));
    if (is_right(v) && checksums[0] != checksums[1])
        return BLAME(v, "two runs on the same inputs gave different bits");
    GT_TRY(check_scalars(f, plan, v));

    gt_problem ragged[MAX_RAGGED];
    gt_config config = plan->config;
    gt_config_unbake(&config);
    int count = ragged_problems(&f->problem, &config, &f->device->info, ragged);
    for (int i = 0; i < count && is_right(v); i++)
        GT_TRY(check_ragged(f->scanner, plan->context, &ragged[i], &config, v));
    return GT_OK;
}
