/* Builds plans in the background. The queue and its threads belong to the process, since its exit
 * must wait for them. Threads start when there is work, and end when there is none. */
#include "runtime/runtime.h"

#include "base/numbers.h"
#include "base/threads.h"

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MAX_THREADS = 8 };

struct gt_build {
    gt_context *context;
    gt_request request;
    void (*job)(void *user); /* in place of a plan, with no context */
    void *user;
    bool running, abandoned;
    atomic_bool done;
    gt_plan *plan;
    gt_failure failure;
    gt_build *next;
};

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    gt_build *first; /* every build that is not done, preloads last */
    int threads;
    bool exiting;
} queue = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void free_build(gt_build *build)
{
    gt_plan_free(build->plan);
    free(build);
}

/* Takes a build off the queue, which the caller has locked. */
static void conclude(gt_build **link)
{
    gt_build *build = *link;
    *link = build->next;
    if (build->abandoned)
        free_build(build);
    else
        atomic_store(&build->done, true);
    pthread_cond_broadcast(&queue.changed);
}

/* Gives up a context's builds that have not begun, or with NULL everyone's. */
static void cancel(const gt_context *context)
{
    for (gt_build **link = &queue.first; *link;) {
        if ((*link)->running || (context && (*link)->context != context))
            link = &(*link)->next;
        else
            conclude(link);
    }
}

static void await(const gt_context *context)
{
    for (const gt_build *build = queue.first; build;) {
        if (context && build->context != context) {
            build = build->next;
        } else {
            pthread_cond_wait(&queue.changed, &queue.lock);
            build = queue.first;
        }
    }
}

static void note_preload_failure(const gt_build *build, gt_status status)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_context *context = build->context;
    if (build->request.options.no_compile && status == GT_COMPILE_FAILED)
        return;
    gt_set_message("%s could not be preloaded: %s", gt_problem_text(&build->request.problem, text),
                   gt_last_message());
    pthread_mutex_lock(&context->lock);
    gt_log_say(&context->catalog.log, GT_LOG_WARNING, "%s", gt_last_message());
    gt_failure_keep(&context->preload_failure, status);
    pthread_mutex_unlock(&context->lock);
}

static void carry_out(gt_build *build)
{
    if (build->job) {
        build->job(build->user);
        return;
    }
    gt_status status = gt_request_plan(build->context, &build->request, &build->plan);
    if (!build->request.is_preload)
        gt_failure_keep(&build->failure, status);
    else if (status != GT_OK)
        note_preload_failure(build, status);
}

static gt_build *next_waiting(void)
{
    gt_build *build = queue.first;
    while (build && build->running)
        build = build->next;
    return build;
}

static void *work(void *unused)
{
    pthread_setname_np(pthread_self(), "gemmtune-build");
    pthread_mutex_lock(&queue.lock);
    for (gt_build *build; (build = next_waiting());) {
        build->running = true;
        pthread_mutex_unlock(&queue.lock);
        carry_out(build);
        pthread_mutex_lock(&queue.lock);
        gt_build **link = &queue.first;
        while (*link != build)
            link = &(*link)->next;
        conclude(link);
    }
    queue.threads--;
    pthread_mutex_unlock(&queue.lock);
    return unused;
}

/* Half of the cores stay the application's. False if no thread runs. */
static bool hire(int wanted)
{
    int64_t most = gt_min(gt_max(gt_allowed_cores() / 2, 2), MAX_THREADS);
    pthread_t thread;
    for (; wanted > 0 && queue.threads < most && gt_thread_start(&thread, work, NULL); wanted--) {
        pthread_detach(thread);
        queue.threads++;
    }
    return queue.threads > 0;
}

static void stop_for_exit(void)
{
    pthread_mutex_lock(&queue.lock);
    queue.exiting = true;
    pthread_mutex_unlock(&queue.lock);
    gt_context_stop_builds(NULL);
}

static void stop_with_main_thread(void *unused)
{
    (void)unused;
    stop_for_exit();
}

/* The threads are gone, and the contexts that they served are of no use to a child. */
static void forget_in_child(void)
{
    pthread_mutex_init(&queue.lock, NULL);
    pthread_cond_init(&queue.changed, NULL);
    for (; queue.first; queue.first = queue.first->next)
        atomic_store(&queue.first->done, true);
    queue.threads = 0;
}

/* How C++ registers a thread_local's destructor. */
extern int gt_at_thread_exit(void (*function)(void *), void *argument,
                             void *library) __asm__("__cxa_thread_atexit_impl");

/* A compiler registers destructors while it works, and exit() runs those before any earlier atexit
 * handler, under the compiler's feet. Only the exiting thread's own destructors come sooner. */
__attribute__((constructor)) static void watch_process(void)
{
    pthread_atfork(NULL, NULL, forget_in_child);
    if (syscall(SYS_gettid) == getpid())
        gt_at_thread_exit(stop_with_main_thread, NULL, &queue);
}

static void watch_other_threads_exit(void)
{
    atexit(stop_for_exit);
}

/* Queues a list of builds, or else gives them up. */
static gt_status submit(gt_build *first)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_other_threads_exit);
    int count = 1;
    gt_build *last = first, **link = &queue.first;
    for (; last->next; last = last->next)
        count++;
    pthread_mutex_lock(&queue.lock);
    while (*link && (first->request.is_preload || !(*link)->request.is_preload))
        link = &(*link)->next;
    last->next = *link;
    *link = first;
    bool staffed = !queue.exiting && hire(count);
    if (!staffed)
        cancel(NULL);
    pthread_mutex_unlock(&queue.lock);
    return staffed ? GT_OK : GT_FAIL(GT_OUT_OF_MEMORY, "no thread could be started for the build");
}

static gt_status new_build(gt_context *context, const gt_problem *problem, const gt_choice *choice,
                           const gt_plan_options *options, gt_build **build)
{
    gt_request request;
    GT_TRY(gt_request_read(context, problem, choice, options, &request));
    if (!(*build = calloc(1, sizeof **build)))
        return GT_NO_MEMORY;
    (*build)->context = context;
    (*build)->request = request;
    return GT_OK;
}

gt_status gt_plan_start_choice(gt_context *context, const gt_problem *problem,
                               const gt_choice *choice, const gt_plan_options *options,
                               gt_build **build)
{
    GT_REQUIRE(build);
    *build = NULL;
    GT_TRY(new_build(context, problem, choice, options, build));
    gt_status status = submit(*build);
    if (status != GT_OK) {
        free_build(*build);
        *build = NULL;
    }
    return status;
}

gt_status gt_plan_start(gt_context *context, const gt_problem *problem,
                        const gt_plan_options *options, gt_build **build)
{
    return gt_plan_start_choice(context, problem, NULL, options, build);
}

gt_status gt_in_background(void (*job)(void *user), void *user)
{
    gt_build *build = malloc(sizeof *build);
    if (!build)
        return GT_NO_MEMORY;
    *build = (gt_build){.job = job, .user = user, .abandoned = true};
    return submit(build);
}

int gt_build_is_done(const gt_build *build)
{
    return !build || atomic_load(&build->done);
}

gt_status gt_build_finish(gt_build *build, gt_plan **plan)
{
    if (plan)
        *plan = NULL;
    GT_REQUIRE(build);
    pthread_mutex_lock(&queue.lock);
    while (plan && !build->done)
        pthread_cond_wait(&queue.changed, &queue.lock);
    bool abandoned = build->abandoned = !build->done;
    pthread_mutex_unlock(&queue.lock);
    if (abandoned)
        return GT_OK;
    gt_status status = plan ? gt_failure_raise(&build->failure) : GT_OK;
    if (plan && status == GT_OK && !build->plan) {
        status = GT_FAIL(GT_COMPILE_FAILED, "the build was given up");
    } else if (plan) {
        *plan = build->plan;
        build->plan = NULL;
    }
    free_build(build);
    return status;
}

static gt_status list_preloads(gt_context *context, const gt_tuned *tuned,
                               const gt_plan_options *options, gt_build ***end)
{
    gt_choice choice = {.config = tuned->config, .match = GT_MATCH_EXACT};
    GT_FOR_OWN_AND_LENT (choice.config) {
        GT_TRY(new_build(context, &tuned->problem, &choice, options, *end));
        gt_build *build = **end;
        build->abandoned = build->request.is_preload = true;
        *end = &build->next;
    }
    return GT_OK;
}

gt_status gt_context_preload(gt_context *context, const gt_plan_options *given)
{
    gt_plan_options options;
    gt_build *first = NULL, **end = &first;
    gt_status status = GT_OK;
    GT_REQUIRE(context);
    GT_TRY(gt_read_plan_options(given, &options));
    options.like = NULL;
    pthread_mutex_lock(&context->lock);
    gt_context_ready(context);
    for (int i = 0; i < context->catalog.count && status == GT_OK; i++) {
        const gt_tuned *tuned = &context->catalog.tuned[i];
        if (gt_is_preloaded(&context->catalog, tuned))
            status = list_preloads(context, tuned, &options, &end);
    }
    pthread_mutex_unlock(&context->lock);
    if (first)
        GT_TRY(submit(first));
    return status;
}

gt_status gt_context_wait(gt_context *context)
{
    GT_REQUIRE(context);
    pthread_mutex_lock(&queue.lock);
    await(context);
    pthread_mutex_unlock(&queue.lock);
    pthread_mutex_lock(&context->lock);
    gt_status status = gt_failure_raise(&context->preload_failure);
    context->preload_failure.status = GT_OK;
    pthread_mutex_unlock(&context->lock);
    return status;
}

void gt_context_stop_builds(gt_context *context)
{
    pthread_mutex_lock(&queue.lock);
    cancel(context);
    await(context);
    pthread_mutex_unlock(&queue.lock);
}
