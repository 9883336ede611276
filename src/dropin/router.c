#include "dropin/router.h"

#include "base/numbers.h"
#include "check/self_test.h"
#include "dropin/next.h"
#include "dropin/prospects.h"
#include "dropin/settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUCKETS = 1 << 14, MAX_ROUTES = GT_LEDGER_ROWS, POLL_MICROSECONDS = 200 };

/* How long a call waits for a GPU's context that opens in the background. */
static const double PATIENCE = 0.008;
/* What two runs of one measurement differ by, on a GPU and on cores that the program shares. */
static const double DEVICE_NOISE = 0.02, HOST_NOISE = 0.05;
/* Seconds to hand host memory to a device's threads and wait for them. */
static const double HOST_OVERHEAD = 100e-6;
/* A timed route may lose this many seconds before it is given back, which outlasts the spinning of
 * a BLAS's threads once we have taken over. Its earlier gains excuse only so much more. */
static const double ALLOWANCE = 0.05, MOST_CREDIT = 0.5;

/* All the calls with equal arguments but for their addresses and scalars. */
typedef struct gt_route gt_route;
struct gt_route {
    gt_problem call;
    gt_plan *_Atomic plan;
    atomic_bool is_settled;
    atomic_bool awaits_device;     /* and has waited for it as long as it will */
    gt_ledger_row *row;            /* or NULL */
    _Atomic double vendor_seconds; /* the least that was measured or seen; 0 if not known */
    _Atomic double credit;         /* seconds that taking it has gained */
    gt_route *other;               /* in its bucket */

    pthread_mutex_t lock; /* over the rest, until it is settled */
    gt_problem problem;   /* in normal form */
    gt_verdict prospect;
    gt_build *build;
    gt_route *built_before; /* in its router's list */
};

struct gt_router {
    gt_router_setup setup;
    int callee; /* in the ledger */
    atomic_int route_count;
    atomic_bool warned;
    gt_route *_Atomic built; /* every route that began a build, the latest first */
    atomic_int building;     /* how many of those have not been seen to end */

    _Atomic double asked_at; /* for the device to be opened, or 0 */
    atomic_bool has_tried;
    gt_context *context;
    gt_failure failure; /* why there is no context */

    gt_route *_Atomic buckets[BUCKETS];
};

/* A driver does not survive a fork, so a child uses no device if its parent had begun to. */
static atomic_bool uses_device, is_orphan;

static void note_fork(void)
{
    is_orphan = uses_device;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, note_fork);
}

gt_router *gt_router_new(const gt_router_setup *setup)
{
    gt_router *router = calloc(1, sizeof *router);
    if (router) {
        router->setup = *setup;
        router->callee = gt_ledger_add_callee(&setup->callee);
    }
    return router;
}

/* ---- The device ---- */

static void open_device(void *user)
{
    /* One for all routers, since PoCL lists no device to a thread while another starts it. */
    static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER;
    gt_router *router = user;
    uses_device = true;
    pthread_mutex_lock(&opening);
    if (!router->has_tried && router->setup.open(router->setup.user, &router->context) != GT_OK)
        gt_failure_keep(&router->failure, GT_NO_DEVICE);
    if (!router->has_tried && router->context) {
        pthread_mutex_lock(&router->context->lock);
        gt_context_ready(router->context);
        pthread_mutex_unlock(&router->context->lock);
    }
    router->has_tried = true;
    pthread_mutex_unlock(&opening);
}

gt_status gt_router_context(gt_router *router, gt_context **context)
{
    if (is_orphan)
        return GT_FAIL(GT_NO_DEVICE, "a forked process cannot use its parent's device");
    if (!router->has_tried)
        open_device(router);
    *context = router->context;
    return gt_failure_raise(&router->failure);
}

/* Whether the opening has ended, well or badly. */
static bool open_in_background(gt_router *router)
{
    uses_device = true;
    if (atomic_compare_exchange_strong(&router->asked_at, &(double){0}, gt_now()))
        gt_in_background(open_device, router);
    while (!router->setup.on_host && !router->has_tried && gt_now() < router->asked_at + PATIENCE)
        usleep(POLL_MICROSECONDS);
    return router->has_tried;
}

void gt_router_stop_builds(gt_router *router)
{
    gt_context *context;
    if ((router->has_tried || router->asked_at) && gt_router_context(router, &context) == GT_OK)
        gt_context_stop_builds(context);
}

void gt_router_warn(gt_router *router, const char *cause)
{
    if (!atomic_exchange(&router->warned, true))
        GT_WARN("%s; using %s", cause, router->setup.on_host ? "the next BLAS" : "cuBLAS");
}

/* ---- Settling a route ---- */

static void note_vendor_time(gt_route *route, double seconds)
{
    if (seconds > 0 && (!route->vendor_seconds || seconds < route->vendor_seconds))
        route->vendor_seconds = seconds;
}

static void note(gt_route *route, gt_ruling ruling)
{
    note_vendor_time(route, ruling.vendor_seconds);
    if (route->row) {
        route->row->saving = ruling.saving;
        route->row->verdict = ruling.verdict;
    }
}

/* Another thread may be running the old plan, so that is never freed. */
static void settle(gt_route *route, gt_plan *plan)
{
    route->plan = plan;
    route->is_settled = true;
}

static void fail_route(gt_router *router, gt_route *route)
{
    gt_router_warn(router, gt_last_message());
    note(route, (gt_ruling){.verdict = GT_FAILED});
    settle(route, NULL);
}

static bool is_timed(const gt_router *router, const gt_route *route)
{
    const gt_settings *settings = gt_dropin_settings();
    return router->setup.on_host && (route->plan || !route->is_settled) && !settings->waits &&
           settings->take != GT_TAKE_ALL;
}

/* Threads may lose each other's updates, which only delays the verdict. */
static void note_time(gt_route *route, bool taken, double seconds)
{
    double theirs = route->vendor_seconds;
    if (!taken)
        note_vendor_time(route, seconds);
    if (!taken || !theirs)
        return;
    route->credit = fmin(route->credit + theirs - seconds, MOST_CREDIT + theirs);
    if (route->credit < -(ALLOWANCE + theirs)) {
        note(route, (gt_ruling){.verdict = GT_GIVEN_BACK});
        settle(route, NULL);
    }
}

static gt_question question_of(const gt_router *router, const gt_route *route)
{
    bool on_host = router->setup.on_host;
    return (gt_question){.problem = gt_problem_in_place(&route->problem),
                         .vendor = &router->setup.callee.vendor,
                         .overhead = on_host ? HOST_OVERHEAD : 0,
                         .least_lead = on_host ? HOST_NOISE : DEVICE_NOISE};
}

static bool is_taken(const gt_router *router, const gt_route *route, gt_verdict verdict)
{
    double least = router->setup.unmeasured_flops;
    return verdict == GT_WON || gt_dropin_settings()->take == GT_TAKE_ALL ||
           (verdict == GT_UNMEASURED && least > 0 && gt_problem_flops(&route->problem) >= least);
}

static bool has_won(const gt_choice *choice, gt_ruling ruling)
{
    return ruling.entry ? choice->tuned == ruling.entry : choice->of_range;
}

/* Asks the rule, and selection for the config. False if the call is the vendor's. */
static bool choose(gt_router *router, gt_route *route, gt_choices *choices, gt_choice *choice)
{
    static const char *const reasons[GT_VERDICT_COUNT] = {[GT_UNMEASURED] = "not measured against",
                                                          [GT_LOST] = "no faster than",
                                                          [GT_WON] = "faster than"};
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_catalog *catalog = &router->context->catalog;
    gt_question q = question_of(router, route);
    q.catalog = catalog;
    /* The entry's time does not include the copy. */
    if (gt_problem_copies_c(&route->problem))
        q.overhead +=
            GT_LAUNCH_SECONDS +
            gt_streaming_seconds(&catalog->device, 2 * gt_operand_bytes(&q.problem, GT_C));
    gt_ruling ruling = gt_rule(catalog->tuned, catalog->count, &q);
    bool selected =
        is_taken(router, route, ruling.verdict) &&
        gt_select(catalog, &q.problem, gt_most_scratch(&catalog->device), choices) == GT_OK;
    /* A win belongs to a config, and that one must be able to run this problem. */
    int at = 0, count = selected ? choices->count : 0;
    while (at < count && ruling.verdict == GT_WON && !has_won(&choices->all[at], ruling))
        at++;
    if (ruling.verdict == GT_WON && at == count) {
        ruling = (gt_ruling){.verdict = GT_UNMEASURED};
        selected = selected && is_taken(router, route, ruling.verdict);
        at = 0;
    }
    note(route, ruling);
    gt_log_say(&catalog->log, GT_LOG_INFO, "%s is %s %s, and is %s",
               gt_problem_text(&route->problem, text), reasons[ruling.verdict], q.vendor->name,
               selected ? "taken" : "forwarded");
    if (selected)
        *choice = choices->all[at];
    return selected;
}

/* The problem that the device will be given. */
static gt_problem as_run(const gt_router *router, const gt_route *route)
{
    if (!router->setup.on_host)
        return route->call;
    /* A BLAS's operands have one type, so the least aligned of them speaks for all. */
    int64_t aligns[GT_OPERAND_COUNT];
    gt_matrix matrices[GT_OPERAND_COUNT];
    GT_FOR_OPERANDS (operand) {
        aligns[operand] = route->call.align;
        matrices[operand] = gt_problem_matrix(&route->problem, operand);
    }
    return gt_problem_staged(&route->problem, gt_works_in_place(&router->context->device.info,
                                                                &route->problem, matrices, aligns));
}

/* A GPU's kernel is loaded at once if the cache has it, so that a graph's capture gets it. No graph
 * captures a call on host memory. */
static gt_status begin_plan(gt_router *router, gt_route *route, const gt_choice *choice)
{
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_problem problem = as_run(router, route);
    gt_plan *plan;
    options.no_compile = !gt_dropin_settings()->waits;
    if (!options.no_compile || !router->setup.on_host) {
        gt_status status = gt_plan_from_choice(router->context, &problem, choice, &options, &plan);
        if (status == GT_OK)
            settle(route, plan);
        if (status == GT_OK || !options.no_compile)
            return status;
    }
    GT_TRY(gt_plan_start_choice(router->context, &problem, choice, NULL, &route->build));
    router->building++;
    GT_PUSH(router->built, route, built_before);
    return GT_OK;
}

static gt_status decide(gt_router *router, gt_route *route)
{
    gt_context *context;
    gt_choice choice;
    GT_TRY(gt_router_context(router, &context));
    gt_choices *choices = malloc(sizeof *choices);
    if (!choices)
        return GT_NO_MEMORY;
    pthread_mutex_lock(&context->lock);
    bool is_ours = choose(router, route, choices, &choice);
    pthread_mutex_unlock(&context->lock);
    free(choices);
    if (is_ours)
        return begin_plan(router, route, &choice);
    settle(route, NULL);
    return GT_OK;
}

/* Whether the device is open, or is worth the program's wait. */
static bool may_decide(gt_router *router, gt_route *route)
{
    if (router->has_tried)
        return true;
    if (route->prospect == GT_UNDECIDED) {
        gt_question q = question_of(router, route);
        route->prospect = gt_prospects_rule(&q);
        note(route, (gt_ruling){.verdict = route->prospect});
    }
    /* Only the user's own profiles time a BLAS, while the shipped ones may time cuBLAS. */
    if (router->setup.on_host && !is_taken(router, route, route->prospect)) {
        settle(route, NULL);
        return false;
    }
    if (gt_dropin_settings()->waits || (!router->setup.on_host && route->prospect == GT_WON))
        return true;
    route->awaits_device = !open_in_background(router);
    return !route->awaits_device;
}

static gt_status advance(gt_router *router, gt_route *route)
{
    gt_plan *plan;
    if (!route->build)
        return may_decide(router, route) ? decide(router, route) : GT_OK;
    if (!gt_build_is_done(route->build))
        return GT_OK;
    router->building--;
    GT_TRY(gt_build_finish(route->build, &plan));
    settle(route, plan);
    return GT_OK;
}

static void try_to_settle(gt_router *router, gt_route *route)
{
    if (route->is_settled || (route->awaits_device && !router->has_tried))
        return;
    double began = gt_now();
    if ((gt_dropin_settings()->waits ? pthread_mutex_lock : pthread_mutex_trylock)(&route->lock))
        return;
    if (!route->is_settled && advance(router, route) != GT_OK)
        fail_route(router, route);
    pthread_mutex_unlock(&route->lock);
    gt_ledger_note_wait(gt_now() - began);
}

/* PoCL launches nothing while it compiles, not even a kernel that is ready. */
static bool is_held_up(gt_router *router)
{
    if (!gt_compiles_at_launch(&router->context->device.info))
        return false;
    for (gt_route *route = router->built; route && router->building; route = route->built_before)
        try_to_settle(router, route);
    return router->building;
}

/* NULL if the vendor is to serve this call. */
static const gt_plan *plan_of(gt_router *router, gt_route *route)
{
    if (is_orphan)
        return NULL;
    try_to_settle(router, route);
    const gt_plan *plan = route->plan;
    return plan && !is_held_up(router) ? plan : NULL;
}

static void count_call(gt_route *route, bool taken)
{
    if (route->row)
        atomic_fetch_add_explicit(taken ? &route->row->taken : &route->row->forwarded, 1,
                                  memory_order_relaxed);
    else
        gt_ledger_pass(GT_PASS_FULL);
}

/* ---- Finding a route ---- */

static gt_route *pass(gt_pass reason)
{
    gt_ledger_pass(reason);
    return NULL;
}

/* Two threads may add the same route at once, which does no harm. */
static gt_route *add_route(gt_router *router, const gt_problem *call, gt_route *_Atomic *bucket)
{
    gt_problem problem;
    if (gt_problem_normalize(call, &problem) != GT_OK)
        return pass(GT_PASS_ARGUMENTS);
    gt_route *route = router->route_count < MAX_ROUTES ? calloc(1, sizeof *route) : NULL;
    if (!route)
        return pass(GT_PASS_FULL);
    gt_problem twin = gt_problem_in_place(&problem);
    router->route_count++;
    route->call = *call;
    route->problem = problem;
    route->row = gt_ledger_add_row(router->callee, &twin);
    route->is_settled = gt_dropin_settings()->take == GT_TAKE_NONE;
    pthread_mutex_init(&route->lock, NULL);
    GT_PUSH(*bucket, route, other);
    return route;
}

static gt_route *_Atomic *bucket_of(gt_router *router, const gt_problem *call)
{
    return &router->buckets[gt_problem_slot(call, BUCKETS)];
}

static gt_route *find_route(gt_route *route, const gt_problem *call)
{
    while (route && memcmp(&route->call, call, sizeof *call) != 0)
        route = route->other;
    return route;
}

/* NULL, and counted in the ledger, if the problem is not valid or there are too many. */
static gt_route *route_of(gt_router *router, const gt_problem *call)
{
    gt_route *_Atomic *bucket = bucket_of(router, call);
    gt_route *route = find_route(*bucket, call);
    return route ? route : add_route(router, call, bucket);
}

/* ---- Serving a call ---- */

/* The thread's present call, if its route wants to hear what it takes. */
static _Thread_local struct {
    gt_route *route;
    double started;
    bool taken;
} timed;

bool gt_router_serve(gt_router *router, const gt_problem *problem, gt_call_runner *run, void *call)
{
    gt_route *route = route_of(router, problem);
    if (!route)
        return false;
    const gt_plan *plan = plan_of(router, route);
    if (is_timed(router, route)) {
        timed.route = route;
        timed.taken = plan;
        timed.started = gt_now();
    }
    gt_status status = GT_OK;
    bool taken = plan && run(call, plan, &status);
    if (status != GT_OK)
        timed.route = NULL;
    /* Operands that were refused, such as a misaligned bias, say nothing of the next call's. */
    if (status != GT_OK && status != GT_INVALID_ARGUMENT)
        fail_route(router, route);
    count_call(route, taken);
    return taken;
}

void gt_router_end_call(void)
{
    if (timed.route)
        note_time(timed.route, timed.taken, gt_now() - timed.started);
    timed.route = NULL;
}

void gt_router_count(gt_router *router, const gt_problem *call, bool taken)
{
    gt_route *route = route_of(router, call);
    if (route)
        count_call(route, taken);
}

bool gt_router_forwards(gt_router *router, const gt_problem *call)
{
    gt_route *route = find_route(*bucket_of(router, call), call);
    if (!route || !route->is_settled || route->plan)
        return false;
    count_call(route, false);
    return true;
}
