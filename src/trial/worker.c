/* A worker process: does one job after another, and may well die of one. */
#include "trial/trial.h"

#include "template/cache.h"

#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

enum { MAX_COMPILER_KIB = 768 << 10, JOBS_IN_A_LIFE = 20000 };

typedef struct worker {
    worker_setup setup;
    const problem_kind *kind;
    void *self; /* the kind's */
    const gt_templates *templates;
    gt_device compiler;
} worker;

static bool send_reply(const reply *r)
{
    return send(WORKER_SOCKET, r, sizeof *r, MSG_NOSIGNAL) == sizeof *r;
}

static bool receive(void *message, size_t size)
{
    return recv(WORKER_SOCKET, message, size, 0) == (ssize_t)size;
}

static gt_status set_up(worker *w, const problem_kind *const *kinds)
{
    while (*kinds && strcmp((*kinds)->name, w->setup.kind) != 0)
        kinds++;
    if (!(w->kind = *kinds))
        return GT_FAIL(GT_UNSUPPORTED, "a worker cannot run problems of %s", w->setup.kind);
    GT_TRY(w->kind->open(&w->setup, &w->self, &w->templates));
    return w->setup.runs ? GT_OK : gt_device_open_compiler(&w->compiler, &w->setup.device);
}

static gt_status compile(const worker *w, const job *j)
{
    gt_recipe recipe;
    GT_TRY(job_recipe(j, w->kind, w->self, &w->compiler.info, &recipe));
    for (int i = 0; i < recipe.launch_count; i++)
        GT_TRY(gt_cache_fill(&w->compiler, &recipe, i));
    return GT_OK;
}

/* On a CPU, the compilers must stop before a timing. */
static gt_status ask_for_quiet(const worker *w)
{
    char go;
    if (w->setup.device.cpu && !(send_reply(&(reply){.kind = REPLY_TO_TIME}) && receive(&go, 1)))
        return GT_FAIL(GT_DEVICE_FAILED, "the tuner has gone");
    return GT_OK;
}

static gt_status run(const worker *w, const job *j, reply *r)
{
    verdict v = {0};
    GT_TRY(w->kind->prepare(w->self, j));
    if (job_checks(j))
        GT_TRY(w->kind->check(w->self, j, &v));
    r->error = v.error;
    r->status = is_right(&v) ? TRIAL_OK : TRIAL_WRONG;
    snprintf(r->detail, sizeof r->detail, "%.*s", TRIAL_DETAIL_SIZE - 1, v.fault);
    if (!is_right(&v) || j->kind > JOB_COMPARE)
        return GT_OK;
    GT_TRY(ask_for_quiet(w));
    return w->kind->time(w->self, j, r);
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
    return jobs == JOBS_IN_A_LIFE || (!w->setup.runs && getrusage(RUSAGE_SELF, &usage) == 0 &&
                                      usage.ru_maxrss > MAX_COMPILER_KIB);
}

static reply serve(const worker *w, job *j)
{
    reply r = {.kind = REPLY_DONE};
    for (int i = 0; i < j->count; i++)
        j->configs[i].template = w->templates->all[j->templates[i]];
    note_failure(&r, j->kind == JOB_COMPILE ? compile(w, j) : run(w, j, &r));
    /* A GPU's errors stick to its context; on a CPU a wrong kernel may have written anywhere. */
    r.retiring = r.status == TRIAL_CRASH || (r.status == TRIAL_WRONG && w->setup.device.cpu);
    if (w->setup.runs && !r.retiring)
        w->kind->finish(w->self, r.status != TRIAL_OK && r.status != TRIAL_COMPILE);
    return r;
}

int worker_serve(const problem_kind *const *kinds)
{
    static worker w;
    job j;
    reply r = {.kind = REPLY_READY};
    /* It was started as /proc/self/exe, and would be listed as "exe". */
    prctl(PR_SET_NAME, "gemm-tune");
    if (!receive(&w.setup, sizeof w.setup))
        return EXIT_FAILURE;
    note_failure(&r, set_up(&w, kinds));
    r.retiring = r.status != TRIAL_OK;
    for (int jobs = 1; send_reply(&r) && !r.retiring && receive(&j, sizeof j); jobs++) {
        r = serve(&w, &j);
        r.retiring = r.retiring || has_grown(&w, jobs);
    }
    /* Nothing here needs tidying, and a spoilt driver's exit handlers may hang. */
    _Exit(EXIT_SUCCESS);
}
