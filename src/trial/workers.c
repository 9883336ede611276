#include "trial/workers.h"

#include "base/numbers.h"
#include "trial/device_lock.h"
#include "trial/process.h"
#include "trial/tasks.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FAILED_STARTS = 3 };
static const double START_SECONDS = 60, COMPILE_SECONDS = 30, TICK_SECONDS = 0.1;
static const double CUDA_COMPILE_SECONDS = 2, OPENCL_COMPILE_SECONDS = 1;
static const double LEAST_COMPILE_SECONDS = 0.05;

/* A place for one worker, and for those that replace it. */
typedef struct slot {
    process process;
    task *task;
    double started, deadline;
    int failed_starts;
} slot;

struct workers {
    workers_settings settings;
    worker_setup setup;
    slot slots[MAX_JOBS + 1]; /* the runner's, then the compilers' */
    tasks tasks;
    double compile_seconds, busy_seconds;
    int compile_count;
    device_lock lock;
    double paused_at; /* when the compilers were, or 0 */
    char failure[TRIAL_DETAIL_SIZE];
};

/* ---- Tasks ---- */

static bool make_recipe(const workers *w, const job *j, gt_recipe *recipe)
{
    return job_recipe(j, w->settings.kind, w->settings.self, w->settings.device, recipe) == GT_OK;
}

static gt_hash hash_kernels(const workers *w, const job *j)
{
    gt_recipe recipe;
    return make_recipe(w, j, &recipe) ? gt_recipe_hash(&recipe) : GT_HASH_START;
}

static task *add_task(workers *w, const job *j, bool wanted)
{
    task *t = tasks_add(&w->tasks, j, hash_kernels(w, j), wanted);
    for (int i = 0; t && i < j->count; i++)
        t->job.templates[i] = gt_templates_index(w->settings.templates, j->configs[i].template);
    return t;
}

/* ---- Slots ---- */

static void pause_compilers(workers *w, bool paused)
{
    if (paused == (w->paused_at > 0))
        return;
    for (int i = 1; i <= w->settings.jobs; i++) {
        process_signal(&w->slots[i].process, paused ? SIGSTOP : SIGCONT);
        w->slots[i].deadline += paused ? 0 : gt_now() - w->paused_at;
    }
    w->paused_at = paused ? gt_now() : 0;
}

static void start(workers *w, slot *s)
{
    w->setup.runs = s == w->slots;
    s->deadline = gt_now() + START_SECONDS;
    if (process_start(&s->process, &w->setup, w->settings.verbose) != GT_OK)
        snprintf(w->failure, sizeof w->failure, "%s", gt_last_message());
}

/* Long enough for a kernel far slower than its estimate, and for a driver that compiles late. */
static double time_allowed(const workers *w, const task *t)
{
    double allowed = w->settings.timeout;
    if (t->stage == COMPILING)
        return fmax(allowed, COMPILE_SECONDS);
    if (allowed == 0) {
        gt_recipe recipe;
        double run = make_recipe(w, &t->job, &recipe) ? gt_estimate_seconds(recipe.estimate, 0) : 0;
        allowed = (w->setup.device.cuda ? 4 : 8) + 60 * run + 40 * t->job.effort.give_up;
    }
    return t->job.grace + (t->job.kind == JOB_TRIAL ? allowed : COMPILE_SECONDS + 8 * allowed);
}

static void assign(workers *w, slot *s, task *t, stage stage)
{
    job j = t->job;
    if (stage == COMPILING)
        j.kind = JOB_COMPILE;
    t->stage = stage;
    s->task = t;
    s->started = gt_now();
    s->deadline = s->started + time_allowed(w, t);
    process_send(&s->process, &j, sizeof j);
}

/* Hands out work, and says whether any waits for another tuner to leave the device. */
static bool dispatch(workers *w)
{
    int unassigned = tasks_at(&w->tasks, TO_COMPILE);
    for (slot *s = w->slots + 1; s <= w->slots + w->settings.jobs && !w->paused_at; s++) {
        task *t = s->task || !s->process.ready ? NULL : tasks_first(&w->tasks, TO_COMPILE);
        if (t)
            assign(w, s, t, COMPILING);
        else if (!s->process.id && unassigned > 0)
            start(w, s);
        unassigned -= t || (s->process.id && !s->process.ready);
    }
    slot *runner = w->slots;
    task *t = tasks_first(&w->tasks, TO_RUN);
    if (!runner->process.id)
        start(w, runner);
    if (!t || runner->task || !runner->process.ready)
        return false;
    if (!device_lock_try(&w->lock, &w->setup.device))
        return true;
    assign(w, runner, t, RUNNING);
    return false;
}

static void finish_task(workers *w, slot *s, const reply *r)
{
    task *t = s->task;
    s->task = NULL;
    if (s == w->slots) {
        w->busy_seconds += gt_now() - s->started;
        pause_compilers(w, false);
        device_lock_release(&w->lock);
    }
    /* No kernel sends SIGKILL: someone else ended the worker, so the config is tried again. */
    bool was_killed = r->status == TRIAL_CRASH && r->killed && t->deaths++ < 2;
    if (t->stage == COMPILING && r->status == TRIAL_OK) {
        /* A quicker one was found in the cache. */
        if (gt_now() - s->started > LEAST_COMPILE_SECONDS)
            gt_average_in(&w->compile_seconds, gt_now() - s->started, 8);
        w->compile_count++;
        tasks_note_compiled(&w->tasks, t->kernels);
    } else if (was_killed && t->wanted) {
        t->stage = t->stage == COMPILING ? TO_COMPILE : TO_RUN;
    } else {
        t->reply = *r;
        t->stage = t->wanted ? DONE : UNUSED;
    }
}

static void hear(workers *w, slot *s, const reply *r)
{
    if (r->kind == REPLY_TO_TIME) {
        pause_compilers(w, true);
        process_send(&s->process, "", 1);
        return;
    }
    if (r->kind == REPLY_READY) {
        s->process.ready = r->status == TRIAL_OK;
        s->failed_starts = r->status == TRIAL_OK ? 0 : s->failed_starts + !r->killed;
        if (s->failed_starts == MAX_FAILED_STARTS)
            memcpy(w->failure, r->detail, sizeof w->failure);
    }
    if (r->retiring)
        process_stop(&s->process);
    if (s->task)
        finish_task(w, s, r);
}

static bool is_on_the_clock(const workers *w, const slot *s)
{
    return s->process.id && (s->task || !s->process.ready) && (s == w->slots || !w->paused_at);
}

static void time_out(workers *w, slot *s)
{
    reply r = process_last_reply(&s->process, TRIAL_TIMEOUT);
    snprintf(r.detail, sizeof r.detail, "the %s gave no answer in time",
             s == w->slots ? "kernel" : "compiler");
    hear(w, s, &r);
}

void workers_wait(workers *w, double until)
{
    struct pollfd sockets[MAX_JOBS + 1];
    int count = w->settings.jobs + 1;
    double wait = fmin(until - gt_now(), dispatch(w) ? 0.001 : TICK_SECONDS);
    for (int i = 0; i < count; i++)
        sockets[i] =
            (struct pollfd){w->slots[i].process.id ? w->slots[i].process.socket : -1, POLLIN, 0};
    if (poll(sockets, (nfds_t)count, (int)ceil(fmax(wait, 0) * 1000)) < 0)
        return;
    for (int i = 0; i < count; i++) {
        slot *s = &w->slots[i];
        if (sockets[i].revents) {
            reply r = process_receive(&s->process);
            hear(w, s, &r);
        } else if (is_on_the_clock(w, s) && gt_now() > s->deadline) {
            time_out(w, s);
        } else if (is_on_the_clock(w, s) && process_is_paused(&s->process)) {
            /* Someone else stopped it, which is no fault of the config's and spoils any timing. */
            process_signal(&s->process, SIGKILL);
        }
    }
    dispatch(w);
}

/* ---- The interface ---- */

gt_status workers_new(const workers_settings *settings, workers **result)
{
    workers *w = *result = calloc(1, sizeof *w);
    if (!w)
        return GT_NO_MEMORY;
    w->settings = *settings;
    w->setup.device = *settings->device;
    w->setup.with_vendor = settings->with_vendor;
    w->compile_seconds = settings->device->cuda ? CUDA_COMPILE_SECONDS : OPENCL_COMPILE_SECONDS;
    snprintf(w->setup.kind, sizeof w->setup.kind, "%s", settings->kind->name);
    GT_TRY(gt_path(w->setup.path, "%s", settings->path ? settings->path : ""));
    start(w, w->slots);
    return GT_OK;
}

void workers_free(workers *w)
{
    if (!w)
        return;
    /* All at once, since a driver can take a while to let each go. */
    for (int i = 0; i <= w->settings.jobs; i++)
        process_signal(&w->slots[i].process, SIGKILL);
    for (int i = 0; i <= w->settings.jobs; i++)
        process_stop(&w->slots[i].process);
    device_lock_release(&w->lock);
    free(w);
}

const char *workers_failure(const workers *w)
{
    return *w->failure ? w->failure : NULL;
}

bool workers_have_room(const workers *w)
{
    return tasks_at(&w->tasks, TO_COMPILE) + tasks_at(&w->tasks, COMPILING) < w->settings.jobs &&
           tasks_at(&w->tasks, TO_RUN) < w->settings.jobs;
}

bool workers_want_compiled(const workers *w)
{
    return tasks_at(&w->tasks, TO_RUN) == 0;
}

double workers_compile_seconds(const workers *w)
{
    return w->compile_seconds;
}

static job compile_job(const any_problem *problem, const gt_config *config)
{
    return (job){.problem = *problem, .count = 1, .configs = {*config}};
}

static compile_state state_of(const workers *w, gt_hash kernels)
{
    if (tasks_have_compiled(&w->tasks, kernels))
        return COMPILED;
    return tasks_find_compile(&w->tasks, kernels) >= 0 ? BEING_COMPILED : NOT_COMPILED;
}

compile_state workers_compile_state(const workers *w, const any_problem *problem,
                                    const gt_config *config)
{
    job j = compile_job(problem, config);
    return state_of(w, hash_kernels(w, &j));
}

int workers_pending(const workers *w)
{
    int count = 0;
    for (int i = 0; i < w->tasks.count; i++)
        count += w->tasks.all[i].stage != UNUSED && w->tasks.all[i].wanted;
    return count;
}

void workers_submit(workers *w, const job *j)
{
    add_task(w, j, true);
    dispatch(w);
}

int workers_backlog(const workers *w)
{
    return tasks_at(&w->tasks, TO_COMPILE);
}

void workers_prefetch(workers *w, const any_problem *problem, const gt_config *config, bool urgent)
{
    job j = compile_job(problem, config);
    int found = tasks_find_compile(&w->tasks, hash_kernels(w, &j));
    /* Room is kept for the trials. */
    if (found < 0 && workers_backlog(w) > MAX_TASKS - 3 * MAX_JOBS)
        return;
    task *t = found >= 0 ? &w->tasks.all[found] : add_task(w, &j, false);
    if (t && urgent && t->number >= 0)
        t->number = LONG_MIN + w->tasks.next_number++;
    dispatch(w);
}

bool workers_queue(workers *w, const any_problem *problem, const gt_config *config, awaited *a)
{
    job j = compile_job(problem, config);
    gt_hash kernels = hash_kernels(w, &j);
    compile_state state = state_of(w, kernels);
    if (state == COMPILED)
        return false;
    gt_hash_add(a->kernels, &a->count, GT_COUNT(a->kernels), kernels);
    if (state == NOT_COMPILED)
        workers_prefetch(w, problem, config, false);
    return state == NOT_COMPILED;
}

int workers_awaited_left(const workers *w, awaited *a)
{
    for (int i = a->count - 1; i >= 0; i--)
        if (tasks_find_compile(&w->tasks, a->kernels[i]) < 0)
            a->kernels[i] = a->kernels[--a->count];
    return a->count;
}

void workers_await(workers *w, const any_problem *problem, const gt_config *config, double until)
{
    while (workers_compile_state(w, problem, config) == BEING_COMPILED && gt_now() < until &&
           !*w->failure)
        workers_wait(w, until);
}

bool workers_collect(workers *w, effort effort, double until, trial *result)
{
    for (task *t = w->tasks.all; t < w->tasks.all + w->tasks.count; t++)
        t->job.effort = effort;
    if (!tasks_first(&w->tasks, DONE))
        workers_wait(w, until);
    task *t = tasks_first(&w->tasks, DONE);
    if (!t)
        return false;
    *result = trial_from_reply(t->job.configs, &t->reply);
    t->stage = UNUSED;
    return true;
}

bool workers_have_runs(const workers *w)
{
    for (const task *t = w->tasks.all; t < w->tasks.all + w->tasks.count; t++)
        if (t->wanted && t->stage >= TO_RUN)
            return true;
    return false;
}

int workers_unfinished(const workers *w, gt_config *configs, int most)
{
    int count = 0;
    for (const task *t = w->tasks.all; t < w->tasks.all + w->tasks.count && count < most; t++)
        if (t->wanted && t->stage >= COMPILING)
            configs[count++] = t->job.configs[0];
    return count;
}

double workers_busy_seconds(const workers *w)
{
    return w->busy_seconds;
}

int workers_compile_count(const workers *w)
{
    return w->compile_count;
}

void workers_abandon(workers *w)
{
    for (task *t = w->tasks.all; t < w->tasks.all + w->tasks.count; t++) {
        if (!task_survives_abandon(t))
            t->stage = UNUSED;
        t->wanted = false;
    }
}

bool workers_call(workers *w, job *j, double until, reply *result)
{
    /* A trial that nobody wants any more gets a moment to end, since a new runner costs more. */
    double patience = gt_now() + fmin(1 + 20 * j->effort.give_up, (until - gt_now()) / 3);
    task *t = add_task(w, j, true);
    if (t)
        t->stage = TO_RUN;
    while (t && t->stage != DONE && gt_now() < until && !*w->failure) {
        if (w->slots->task && w->slots->task != t && gt_now() > patience)
            time_out(w, w->slots);
        workers_wait(w, until);
    }
    bool done = t && t->stage == DONE;
    if (done)
        *result = t->reply;
    workers_abandon(w);
    return done;
}
