/* A worker process: does one job after another, and may well die of one. */
#include "trial/trial.h"

#include "check/check.h"
#include "kernel/fixture.h"
#include "template/cache.h"

#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

enum { MAX_LOADED_KERNELS = 96, MAX_COMPILER_KIB = 768 << 10, JOBS_IN_A_LIFE = 20000 };

typedef struct worker {
    gt_templates *templates;
    kernel_manifest *manifest; /* NULL for GEMM */
    /* A compiler has only these. */
    gt_templates own_templates;
    gt_device compiler;
    /* The runner has these. */
    gt_context *context;
    scanner scanner;
    fixture fixture;
    kernel_fixture kernel_fixture;
    gt_plan *plans[MAX_COMPARED];
} worker;

static bool send_reply(const reply *r)
{
    return send(WORKER_SOCKET, r, sizeof *r, MSG_NOSIGNAL) == sizeof *r;
}

static bool receive(void *message, size_t size)
{
    return recv(WORKER_SOCKET, message, size, 0) == (ssize_t)size;
}

static gt_status set_up(worker *w, const worker_setup *setup)
{
    const char *folder = *setup->templates ? setup->templates : NULL;
    if (*setup->manifest) {
        GT_TRY(kernel_manifest_read(setup->manifest, &w->manifest));
        w->templates = &w->manifest->templates;
        return setup->runs ? gt_context_for_tool(&w->context, &setup->device, NULL)
                           : gt_device_open_compiler(&w->compiler, &setup->device);
    }
    if (!setup->runs) {
        w->templates = &w->own_templates;
        GT_TRY(gt_gemm_templates(w->templates, folder));
        return gt_device_open_compiler(&w->compiler, &setup->device);
    }
    GT_TRY(gt_context_for_tool(&w->context, &setup->device, folder));
    w->templates = &w->context->catalog.templates;
    return scanner_init(&w->scanner, &w->context->device);
}

static gt_status compile(const worker *w, const job *j)
{
    gt_recipe recipe;
    GT_TRY(job_recipe(j, w->manifest, &w->compiler.info, &recipe));
    for (int i = 0; i < recipe.launch_count; i++) {
        gt_binary binary;
        GT_TRY(gt_cache_get(&w->compiler, &recipe, i, GT_CACHE_OR_COMPILE, &binary));
        free(binary.data);
    }
    return GT_OK;
}

static gt_status prepare(worker *w, const job *j)
{
    for (int i = 0; i < j->count; i++)
        GT_TRY(gt_plan_from_config(w->context, &j->problem, &j->configs[i], &w->plans[i]));
    if (w->fixture.device && gt_problem_compare(&w->fixture.problem, &j->problem) == 0)
        return GT_OK;
    fixture_free(&w->fixture);
    return fixture_init(&w->fixture, &w->scanner, &j->problem, false);
}

/* On a CPU, the compilers must stop before a timing. */
static gt_status ask_for_quiet(const worker *w)
{
    char go;
    if (w->context->device.info.cpu &&
        !(send_reply(&(reply){.kind = REPLY_TO_TIME}) && receive(&go, 1)))
        return GT_FAIL(GT_DEVICE_FAILED, "the tuner has gone");
    return GT_OK;
}

static gt_status run_gemm(worker *w, const job *j, verdict *v, timing *timings)
{
    subject subjects[MAX_COMPARED] = {0};
    GT_TRY(prepare(w, j));
    for (int i = 0; i < j->count; i++)
        subjects[i] = plan_subject(w->plans[i]);
    if (j->kind == JOB_VERIFY)
        return check_plan(&w->fixture, w->plans[0], v);
    if (j->kind == JOB_TRIAL)
        GT_TRY(check_results(&w->fixture, &subjects[0], v));
    if (!is_right(v))
        return GT_OK;
    GT_TRY(ask_for_quiet(w));
    return time_subjects(&w->fixture, subjects, j->count, j->effort, timings);
}

static gt_status run_kernel(worker *w, const job *j, verdict *v, timing *timings)
{
    kernel_fixture *f = &w->kernel_fixture;
    GT_TRY(kernel_fixture_prepare(f, w->manifest, &w->context->kernels, &j->sizes));
    if (j->kind != JOB_COMPARE)
        GT_TRY(kernel_fixture_check(f, &j->configs[0], j->kind == JOB_VERIFY, v));
    if (!is_right(v) || j->kind == JOB_VERIFY ||
        kernel_is_reference(w->manifest, j->configs[0].family))
        return GT_OK;
    GT_TRY(ask_for_quiet(w));
    return kernel_fixture_time(f, j->configs, j->count, j->effort, timings);
}

static gt_status run(worker *w, const job *j, reply *r)
{
    verdict v = {0};
    if (w->context->kernels.count > MAX_LOADED_KERNELS)
        gt_kernels_unload(&w->context->kernels);
    GT_TRY((w->manifest ? run_kernel : run_gemm)(w, j, &v, r->timings));
    r->error = v.error;
    r->status = is_right(&v) ? TRIAL_OK : TRIAL_WRONG;
    snprintf(r->detail, sizeof r->detail, "%.*s", TRIAL_DETAIL_SIZE - 1, v.fault);
    return GT_OK;
}

static void note_failure(reply *r, gt_status status)
{
    if (status == GT_OK)
        return;
    r->status = status == GT_DEVICE_FAILED ? TRIAL_CRASH : TRIAL_INVALID;
    if (status == GT_COMPILE_FAILED)
        r->status = TRIAL_COMPILE;
    snprintf(r->detail, sizeof r->detail, "%s", gt_last_message());
}

/* Drivers' compilers hold on to memory. */
static bool has_grown(const worker *w, int jobs)
{
    struct rusage usage;
    return jobs == JOBS_IN_A_LIFE || (!w->context && getrusage(RUSAGE_SELF, &usage) == 0 &&
                                      usage.ru_maxrss > MAX_COMPILER_KIB);
}

static reply serve(worker *w, job *j)
{
    reply r = {.kind = REPLY_DONE};
    for (int i = 0; i < j->count; i++)
        j->configs[i].family = w->templates->all[j->families[i]];
    note_failure(&r, j->kind == JOB_COMPILE ? compile(w, j) : run(w, j, &r));
    for (int i = 0; i < j->count; i++) {
        gt_plan_free(w->plans[i]);
        w->plans[i] = NULL;
    }
    /* A GPU's errors stick to its context; on a CPU a wrong kernel may have written anywhere. */
    r.retiring =
        r.status == TRIAL_CRASH || (r.status == TRIAL_WRONG && w->context->device.info.cpu);
    if (r.status != TRIAL_OK && r.status != TRIAL_COMPILE && !r.retiring) {
        fixture_free(&w->fixture);
        kernel_fixture_free(&w->kernel_fixture);
    }
    return r;
}

int worker_main(void)
{
    static worker w;
    worker_setup setup;
    job j;
    reply r = {.kind = REPLY_READY};
    /* It was started as /proc/self/exe, and would be listed as "exe". */
    prctl(PR_SET_NAME, "gemm-tune");
    if (!receive(&setup, sizeof setup))
        return EXIT_FAILURE;
    note_failure(&r, set_up(&w, &setup));
    r.retiring = r.status != TRIAL_OK;
    for (int jobs = 1; send_reply(&r) && !r.retiring && receive(&j, sizeof j); jobs++) {
        r = serve(&w, &j);
        r.retiring = r.retiring || has_grown(&w, jobs);
    }
    /* Nothing here needs tidying, and a spoilt driver's exit handlers may hang. */
    _Exit(EXIT_SUCCESS);
}
