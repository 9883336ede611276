#include "tuner/gemm_kind.h"

#include "base/numbers.h"
#include "peer/peer.h"

#include <stdlib.h>
#include <string.h>

/* A problem's last checks come a few problems after its search, and then find its operands. */
enum { KEPT_FIXTURES = 4, KEPT_MEMORY_SHARE = 32 };
/* A BLAS may be a hundred times slower than we are, so it first runs a corner of this size. */
enum { PROBE_SIDE = 512 };

typedef struct runner {
    gt_templates own_templates; /* all that a compiler has */
    gt_context *context;
    scanner scanner;
    peer vendor;
    bool has_vendor;
    fixture fixtures[KEPT_FIXTURES]; /* the current one, and then the latest */
    gt_plan *plans[MAX_COMPARED];
} runner;

any_problem gemm_problem(const gt_problem *problem)
{
    any_problem any = {{0}};
    any.gemm = gt_with_usual_scales(problem);
    return any;
}

static void inputs(const void *self, const any_problem *problem, const gt_device_info *device,
                   gt_inputs *result)
{
    (void)self;
    gt_gemm_inputs(&problem->gemm, device, result);
}

void timed_inputs(const gt_problem *problem, const gt_device_info *device, gt_inputs *result)
{
    any_problem timed = gemm_problem(problem);
    inputs(NULL, &timed, device, result);
}

static int check_cases(const check_case *checked, const gt_device_info *device,
                       check_case cases[MAX_CHECK_CASES])
{
    variant_cases variants = variants_to_check(&checked->problem.gemm, &checked->config, device);
    for (int i = 0; i < variants.count; i++) {
        cases[i] = (check_case){.config = variants.config};
        cases[i].problem.gemm = variants.problems[i];
    }
    return variants.count;
}

static gt_status open_runner(const worker_setup *setup, void **self, const gt_templates **templates)
{
    const char *folder = *setup->path ? setup->path : NULL;
    runner *r = *self = calloc(1, sizeof *r);
    if (!r)
        return GT_NO_MEMORY;
    *templates = &r->own_templates;
    if (!setup->runs)
        return gt_gemm_templates(&r->own_templates, folder);
    GT_TRY(gt_context_for_tool(&r->context, &setup->device, folder));
    *templates = &r->context->catalog.templates;
    r->has_vendor = setup->with_vendor && peer_open_vendor(&r->vendor, r->context) == GT_OK;
    return scanner_init(&r->scanner, &r->context->device);
}

/* ---- Operands ---- */

static bool is_for(const fixture *f, const gt_problem *problem)
{
    return f->device && gt_problem_compare(&f->problem, problem) == 0;
}

static bool is_worth_keeping(const fixture *f)
{
    size_t bytes = f->workspace_size;
    for (int i = 0; i < GT_COUNT(f->operands); i++)
        bytes += f->operands[i].size;
    return f->device && (int64_t)bytes < f->device->info.memory / KEPT_MEMORY_SHARE;
}

static void free_fixtures(runner *r)
{
    for (int i = 0; i < KEPT_FIXTURES; i++)
        fixture_free(&r->fixtures[i]);
}

/* Brings the problem's fixture to the front. */
static gt_status use_fixture(runner *r, const gt_problem *problem)
{
    fixture *all = r->fixtures;
    int at = 0;
    while (at < KEPT_FIXTURES - 1 && !is_for(&all[at], problem))
        at++;
    if (at > 0 && !is_worth_keeping(all))
        fixture_free(all);
    fixture found = all[at];
    memmove(all + 1, all, (size_t)at * sizeof *all);
    *all = found;
    if (is_for(all, problem))
        return GT_OK;
    fixture_free(all);
    if (fixture_init(all, &r->scanner, problem, false) == GT_OK)
        return GT_OK;
    /* The others may have taken its room. */
    free_fixtures(r);
    return fixture_init(all, &r->scanner, problem, false);
}

static gt_status prepare(void *self, const job *j)
{
    runner *r = self;
    unload_if_many(&r->context->kernels);
    for (int i = 0; i < j->count; i++)
        GT_TRY(gt_plan_from_config(r->context, &j->problem.gemm, &j->configs[i], &r->plans[i]));
    return use_fixture(r, &j->problem.gemm);
}

static void finish(void *self, bool spoilt)
{
    runner *r = self;
    for (int i = 0; i < MAX_COMPARED; i++) {
        gt_plan_free(r->plans[i]);
        r->plans[i] = NULL;
    }
    if (spoilt)
        free_fixtures(r);
}

/* ---- Jobs ---- */

static gt_status check(void *self, const job *j, verdict *v)
{
    runner *r = self;
    subject s = plan_subject(r->plans[0]);
    return j->kind == JOB_VERIFY ? check_plan(r->fixtures, r->plans[0], v)
                                 : check_results(r->fixtures, &s, v);
}

/* A first run may load or compile a kernel. Only a vendor on the host gives its seconds. */
static bool run_vendor(runner *r, const gt_problem *problem, subject *s, double *seconds)
{
    if (peer_prepare(&r->vendor, problem) != GT_OK)
        return false;
    *s = peer_subject(&r->vendor, 0);
    *seconds = 0;
    if (fixture_reserve(r->fixtures, s->workspace) != GT_OK)
        return false;
    gt_operands operands = timed_operands(r->fixtures, 0);
    return (s->time ? s->time(s->self, &operands, (run_block){1, true}, seconds)
                    : s->run(s->self, &operands)) == GT_OK;
}

static bool vendor_fits(runner *r, const job *j)
{
    gt_problem corner = j->problem.gemm;
    corner.m = gt_min(corner.m, PROBE_SIDE);
    corner.n = gt_min(corner.n, PROBE_SIDE);
    corner.k = gt_min(corner.k, PROBE_SIDE);
    double flops = gt_problem_flops(&corner), seconds;
    subject s;
    if (!peer_is_on_host(&r->vendor) || gt_problem_flops(&j->problem.gemm) < 8 * flops)
        return true;
    return run_vendor(r, &corner, &s, &seconds) &&
           seconds / flops * gt_problem_flops(&j->problem.gemm) < j->vendor_limit;
}

/* Whether the vendor is to be timed beside our configs. A slow one keeps its first run's time. */
static bool add_vendor(runner *r, const job *j, subject *s, reply *result)
{
    double seconds;
    if (!r->has_vendor || j->vendor_limit <= 0 || !vendor_fits(r, j) ||
        !run_vendor(r, &r->fixtures->problem, s, &seconds))
        return false;
    result->vendor = r->vendor.id;
    result->vendor_timing.seconds = seconds;
    return seconds < 0.05 || seconds * j->effort.rounds < j->vendor_limit;
}

static gt_status time_job(void *self, const job *j, reply *result)
{
    runner *r = self;
    subject subjects[MAX_COMPARED + 1];
    timing timings[MAX_COMPARED + 1];
    pace paces[MAX_COMPARED + 1];
    for (int i = 0; i < GT_COUNT(paces); i++)
        paces[i] = j->pace;
    for (int i = 0; i < j->count; i++)
        subjects[i] = plan_subject(r->plans[i]);
    GT_TRY(r->context->device.backend->finish(&r->context->device));
    bool with_vendor = add_vendor(r, j, &subjects[j->count], result);
    GT_TRY(time_subjects_at(r->fixtures, subjects, paces, j->count + with_vendor, job_effort(j),
                            timings));
    memcpy(result->timings, timings, (size_t)j->count * sizeof *timings);
    if (with_vendor)
        result->vendor_timing = timings[j->count];
    return GT_OK;
}

const problem_kind gemm_kind = {.name = "gemm",
                                .inputs = inputs,
                                .check_cases = check_cases,
                                .open = open_runner,
                                .prepare = prepare,
                                .check = check,
                                .time = time_job,
                                .finish = finish};
