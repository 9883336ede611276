#include "bench/bench.h"

#include "bench/variants.h"
#include "bench/wrappers.h"

#include <math.h>

static const effort GPU_EFFORT = {.seconds = 0.12, .rounds = 10},
                    CPU_EFFORT = {.seconds = 0.8, .rounds = 12},
                    VARIANT_EFFORT = {.seconds = 0.004, .rounds = 3};

/* A run is long once it outlasts so many of the effort's blocks. Its rounds then dwindle to the
 * fewest, and a subject costs about LONG_RUNS runs in all, with its checks. */
enum { LONG_BLOCKS = 4, FEWEST_ROUNDS = 4, LONG_RUNS = 9 };

/* The share of a problem's time that its timed blocks get, beside checks and untimed runs; and how
 * far a short budget may cut a block. */
static const double TIMED_SHARE = 0.5, SHORTEST_BLOCK = 0.125;

enum { NONE = -1 };

_Static_assert(4 + 4 * MAX_PEERS <= MAX_TIMED, "we and each peer have up to four subjects");

/* Which subject gives each of a bench_times. */
typedef struct places {
    int best, first, app, serial, total;
    round_trip trip;
} places;

static const places NO_PLACES = {
    .best = NONE, .first = NONE, .app = NONE, .serial = NONE, .total = NONE};

/* One problem's subjects. */
typedef struct comparison {
    bench *bench;
    fixture fixture;
    gt_plan *serial_plan;
    subject subjects[MAX_TIMED];
    pace paces[MAX_TIMED];
    timing timings[MAX_TIMED];
    int count;
    places ours, peers[MAX_PEERS];
    double run_seconds, host_seconds; /* roughly, from the checks: ours, and a host peer's */
} comparison;

static effort usual_effort(const comparison *c)
{
    return c->fixture.device->info.cpu ? CPU_EFFORT : GPU_EFFORT;
}

static double affordable_rounds(double seconds, double seconds_a_run)
{
    return LONG_BLOCKS * seconds / seconds_a_run;
}

static bool is_long(const comparison *c)
{
    effort usual = usual_effort(c);
    return affordable_rounds(usual.seconds, c->run_seconds) < usual.rounds;
}

/* An even number of rounds, so that each subject goes first as often as last. */
static effort scaled_effort(const comparison *c)
{
    effort usual = usual_effort(c);
    double seconds = fmax(fmin(TIMED_SHARE * c->bench->share / c->count, usual.seconds),
                          SHORTEST_BLOCK * usual.seconds);
    double affordable = affordable_rounds(seconds, fmax(c->run_seconds, c->host_seconds));
    int rounds = (int)fmax(fmin(affordable, usual.rounds), FEWEST_ROUNDS) / 2 * 2;
    return (effort){.seconds = seconds / usual.rounds * rounds, .rounds = rounds};
}

static int add_subject(comparison *c, subject s, pace how)
{
    c->subjects[c->count] = s;
    c->paces[c->count] = how;
    return c->count++;
}

/* The same as back to back where no kernel comes between, or where its microsecond cannot show. */
static int add_as_in_app(comparison *c, int back_to_back)
{
    subject s = c->subjects[back_to_back];
    return paces_differ(&c->fixture.device->info, s.time) && !is_long(c)
               ? add_subject(c, s, AS_IN_APP)
               : back_to_back;
}

static int add_round_trip(comparison *c, places *p)
{
    if (!c->bench->transfers)
        return NONE;
    return add_subject(c, round_trip_subject(&p->trip, &c->fixture, c->subjects[p->best]),
                       BACK_TO_BACK);
}

/* Makes a plan's launches wait for the ones before them to end. False if they did so already. */
static bool serialize(gt_plan *plan)
{
    bool changed = false;
    for (int i = 0; i < plan->product.count; i++) {
        changed = changed || plan->product.all[i].dependent;
        plan->product.all[i].dependent = false;
    }
    return changed;
}

static gt_status enter_plan(comparison *c, const gt_plan *plan)
{
    verdict v = {0};
    stopwatch watch;
    places *p = &c->ours;
    subject watched = stopwatch_subject(&watch, c->fixture.device, plan_subject(plan));
    GT_TRY(check_results(&c->fixture, &watched, &v));
    if (!is_right(&v))
        return GT_FAIL(GT_DEVICE_FAILED, "%s is wrong: %s", gt_plan_template(plan), v.fault);
    c->run_seconds = watch.seconds;
    p->best = p->first = p->serial = add_subject(c, plan_subject(plan), BACK_TO_BACK);
    p->app = add_as_in_app(c, p->first);
    p->total = add_round_trip(c, p);
    GT_TRY(gt_plan_from_config(plan->context, &plan->problem, &plan->config, &c->serial_plan));
    /* An overlap saves microseconds, which a long run cannot show. */
    if (serialize(c->serial_plan))
        p->serial = is_long(c) ? NONE : add_subject(c, plan_subject(c->serial_plan), BACK_TO_BACK);
    return GT_OK;
}

static gt_status find_best_variant(comparison *c, peer *p, int *best)
{
    *best = 0;
    if (p->variant_count == 1)
        return GT_OK;
    if (!is_long(c))
        return variants_compare(p, &c->fixture, VARIANT_EFFORT, best);
    GT_TRY(fixture_randomize(&c->fixture));
    gt_operands operands = timed_operands(&c->fixture, 0);
    return variants_compare_long(p, &operands, c->run_seconds, best);
}

static gt_status enter_peer(comparison *c, peer *peer, places *p, verdict *v)
{
    int best;
    stopwatch watch;
    GT_TRY(peer_prepare(peer, &c->fixture.problem));
    GT_TRY(find_best_variant(c, peer, &best));
    subject first = peer_subject(peer, 0), fastest = peer_subject(peer, best);
    subject watched = stopwatch_subject(&watch, c->fixture.device, first);
    GT_TRY(check_precision(&c->fixture, &watched, v));
    if (best)
        GT_TRY(check_precision(&c->fixture, &fastest, v));
    if (!is_right(v))
        return GT_OK;
    p->first = add_subject(c, first, BACK_TO_BACK);
    p->best = best ? add_subject(c, fastest, BACK_TO_BACK) : p->first;
    p->app = add_as_in_app(c, p->first);
    p->total = peer_is_on_host(peer) ? p->best : add_round_trip(c, p);
    /* Only on the host does one run tell the time: on a device, it may include a compile. */
    if (peer_is_on_host(peer))
        c->host_seconds = fmax(c->host_seconds, watch.seconds);
    return GT_OK;
}

static gt_status enter_peers(comparison *c, peer_result *results)
{
    for (int i = 0; i < c->bench->peer_count; i++) {
        verdict v = {0};
        gt_status status = enter_peer(c, &c->bench->peers[i], &c->peers[i], &v);
        if (status != GT_OK && status != GT_UNSUPPORTED)
            return status;
        results[i].status = is_right(&v) ? PEER_OK : PEER_WRONG;
        if (status != GT_OK)
            results[i].status = PEER_UNSUPPORTED;
        snprintf(results[i].why, sizeof results[i].why, "%s",
                 status == GT_OK ? v.fault : gt_last_message());
        if (!is_right(&v)) {
            gt_problem problem = c->fixture.problem;
            fixture_free(&c->fixture);
            GT_TRY(fixture_init(&c->fixture, &c->bench->scanner, &problem, false));
        }
    }
    return GT_OK;
}

static double seconds_of(const comparison *c, int subject)
{
    return subject == NONE ? NAN : c->timings[subject].seconds;
}

static bench_times times_of(const comparison *c, const places *p)
{
    int faster =
        p->best == NONE || seconds_of(c, p->first) < seconds_of(c, p->best) ? p->first : p->best;
    return (bench_times){.back_to_back = seconds_of(c, faster),
                         .spread = faster == NONE ? NAN : c->timings[faster].spread,
                         .first = seconds_of(c, p->first),
                         .app = seconds_of(c, p->app),
                         .serial = seconds_of(c, p->serial),
                         .total = seconds_of(c, p->total)};
}

static gt_status compare(comparison *c, const gt_plan *plan, bench_result *result)
{
    bench *b = c->bench;
    if (!b->scanner.device)
        GT_TRY(scanner_init(&b->scanner, &b->context->device));
    GT_TRY(fixture_init(&c->fixture, &b->scanner, &plan->problem, false));
    GT_TRY(enter_plan(c, plan));
    GT_TRY(enter_peers(c, result->peers));
    GT_TRY(time_subjects_at(&c->fixture, c->subjects, c->paces, c->count, scaled_effort(c),
                            c->timings));
    result->ours = times_of(c, &c->ours);
    for (int i = 0; i < b->peer_count; i++)
        result->peers[i].times = times_of(c, &c->peers[i]);
    b->seconds_a_flop = 0;
    for (int i = 0; i < c->count && gt_problem_multiplies(&plan->problem); i++)
        b->seconds_a_flop += c->timings[i].seconds / gt_problem_flops(&plan->problem);
    return GT_OK;
}

gt_status bench_plan(bench *b, const gt_plan *plan, bench_result *result)
{
    comparison c = {.bench = b, .ours = NO_PLACES};
    for (int i = 0; i < MAX_PEERS; i++)
        c.peers[i] = NO_PLACES;
    gt_status status = compare(&c, plan, result);
    fixture_free(&c.fixture);
    round_trip_free(&c.ours.trip);
    for (int i = 0; i < MAX_PEERS; i++)
        round_trip_free(&c.peers[i].trip);
    gt_plan_free(c.serial_plan);
    return status;
}

double bench_forecast(const bench *b, const gt_problem *problem)
{
    return LONG_RUNS * b->seconds_a_flop * gt_problem_flops(problem);
}

gt_status bench_add_peer(bench *b, const char *name)
{
    if (b->peer_count == MAX_PEERS)
        return GT_INVALID("--against takes at most %d peers", MAX_PEERS);
    return peer_open(&b->peers[b->peer_count++], name, b->context);
}

void bench_free(bench *b)
{
    for (int i = 0; i < b->peer_count; i++)
        peer_close(&b->peers[i]);
    scanner_free(&b->scanner);
}
