/* gemm-tune bench */
#include "cli/cli.h"

#include "base/text.h"
#include "bench/peer.h"
#include "tuner/check.h"
#include "tuner/trial.h"

#include <math.h>

enum { MAX_PEERS = 3 };
static const effort GPU_EFFORT = {0.12, 10, 0}, CPU_EFFORT = {0.8, 12, 0},
                    VARIANT_EFFORT = {0.004, 3, 0};

typedef struct variant {
    peer *peer;
    int index;
} variant;

/* A peer's part in the current problem. Its subjects are -1 where it has none. */
typedef struct rival {
    peer peer;
    variant variants[PEER_MAX_VARIANTS];
    int first, best;
    const char *status;
    double log_speedups;
    int compared;
} rival;

typedef struct bench {
    setup setup;
    sweeper sweeper;
    fixture fixture;
    rival rivals[MAX_PEERS];
    int rival_count;
    subject subjects[MAX_TIMED];
    int subject_count;
    results table;
    bool failed;
} bench;

static gt_status run_variant(void *self, const gt_operands *operands)
{
    const variant *v = self;
    return v->peer->kind->run(v->peer, v->index, operands);
}

static gt_status time_variant(void *self, const gt_operands *operands, int repeats, double *seconds)
{
    const variant *v = self;
    return v->peer->kind->time(v->peer, operands, repeats, seconds);
}

static subject subject_of(rival *r, int index)
{
    r->variants[index] = (variant){&r->peer, index};
    return (subject){run_variant, r->peer.kind->time ? time_variant : NULL, &r->variants[index], 0,
                     true};
}

static int add_subject(bench *b, subject s)
{
    b->subjects[b->subject_count] = s;
    return b->subject_count++;
}

/* Times a peer's variants among themselves. One that refuses to run is left out. */
static gt_status find_best_variant(bench *b, rival *r, int *best)
{
    subject subjects[PEER_MAX_VARIANTS];
    timing timings[PEER_MAX_VARIANTS];
    gt_operands operands = fixture_operands(&b->fixture, 0);
    int count = 0, fastest = 0;
    for (int i = 0; r->peer.variant_count > 1 && i < r->peer.variant_count; i++) {
        subjects[count] = subject_of(r, i);
        count += run_variant(subjects[count].self, &operands) == GT_OK;
    }
    if (count)
        GT_TRY(time_subjects(&b->fixture, subjects, count, VARIANT_EFFORT, timings));
    for (int i = 1; i < count; i++)
        fastest = timings[i].seconds < timings[fastest].seconds ? i : fastest;
    *best = count ? ((const variant *)subjects[fastest].self)->index : 0;
    return GT_OK;
}

static gt_status enter_rival(bench *b, rival *r, verdict *v)
{
    int best;
    GT_TRY(peer_prepare(&r->peer, &b->fixture.problem));
    GT_TRY(find_best_variant(b, r, &best));
    subject first = subject_of(r, 0), fastest = subject_of(r, best);
    GT_TRY(check_precision(&b->fixture, &first, v));
    if (best)
        GT_TRY(check_precision(&b->fixture, &fastest, v));
    if (is_right(v)) {
        r->first = add_subject(b, first);
        r->best = best ? add_subject(b, fastest) : r->first;
    }
    return GT_OK;
}

static gt_status enter_rivals(bench *b, const char *problem)
{
    for (rival *r = b->rivals; r < b->rivals + b->rival_count; r++) {
        verdict v = {0};
        r->first = r->best = -1;
        gt_status status = enter_rival(b, r, &v);
        if (status != GT_OK && status != GT_UNSUPPORTED)
            return status;
        r->status = status == GT_OK ? trial_status_names[is_right(&v) ? TRIAL_OK : TRIAL_WRONG]
                                    : "unsupported";
        if (status != GT_OK)
            say("gemm-tune: warning: %s cannot run %s: %s", r->peer.kind->name, problem,
                gt_last_message());
        if (!is_right(&v))
            say("gemm-tune: %s is wrong on %s: %s", r->peer.kind->name, problem, v.fault);
        b->failed = b->failed || !is_right(&v);
    }
    return GT_OK;
}

static void add_row(bench *b, const gt_plan *plan, const timing *timings, int serial, rival *r)
{
    results *t = &b->table;
    cells_problem(t, &plan->problem);
    cells_config(t, &plan->config);
    cell_text(t, "match", gt_match_name(plan->match));
    cells_speed(t, &plan->problem, timings[0].seconds);
    if (r) {
        bool ran = r->best >= 0;
        double first = ran ? timings[r->first].seconds : NAN,
               best = ran ? fmin(first, timings[r->best].seconds) : NAN;
        cell_text(t, "peer", r->peer.kind->name);
        cell_number(t, "peer_us", "%.3f", best * 1e6);
        cell_number(t, "speedup", "%.3f", best / timings[0].seconds);
        cell_number(t, "peer_first_us", "%.3f", first * 1e6);
        cell_number(t, "peer_spread", "%.3f", ran ? timings[r->best].spread : NAN);
        cell_text(t, "peer_status", r->status);
        r->log_speedups += ran ? log(best / timings[0].seconds) : 0;
        r->compared += ran;
    }
    cell_number(t, "spread", "%.3f", timings[0].spread);
    if (b->fixture.device->info.cuda)
        cell_number(t, "serial_us", "%.3f", timings[serial].seconds * 1e6);
    results_end_row(t);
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

static gt_status bench_problem(bench *b, const gt_problem *problem, gt_plan *plans[2])
{
    char text[GT_PROBLEM_TEXT_SIZE];
    timing timings[MAX_TIMED];
    verdict v = {0};
    GT_TRY(setup_plan(&b->setup, problem, &plans[0]));
    GT_TRY(gt_plan_from_config(b->setup.context, problem, &plans[0]->config, &plans[1]));
    GT_TRY(fixture_init(&b->fixture, &b->sweeper, problem, false));
    b->subject_count = 0;
    add_subject(b, plan_subject(plans[0]));
    int serial = serialize(plans[1]) ? add_subject(b, plan_subject(plans[1])) : 0;
    GT_TRY(check_results(&b->fixture, &b->subjects[0], &v));
    if (!is_right(&v))
        return GT_FAIL(GT_DEVICE_FAILED, "%s is wrong: %s", plans[0]->config.family->name, v.fault);
    GT_TRY(enter_rivals(b, gt_problem_text(problem, text)));
    GT_TRY(time_subjects(&b->fixture, b->subjects, b->subject_count,
                         b->fixture.device->info.cpu ? CPU_EFFORT : GPU_EFFORT, timings));
    for (int i = 0; i == 0 || i < b->rival_count; i++)
        add_row(b, plans[0], timings, serial, b->rival_count ? &b->rivals[i] : NULL);
    return GT_OK;
}

static gt_status run_bench(bench *b, const options *o)
{
    const gt_workload *workload = &b->setup.workload;
    char text[GT_PROBLEM_TEXT_SIZE];
    GT_TRY(sweeper_init(&b->sweeper, &b->setup.context->device));
    for (int i = 0; i < workload->count; i++) {
        gt_plan *plans[2] = {0};
        gt_problem_text(&workload->items[i].problem, text);
        if (!o->quiet && o->format == FORMAT_TABLE)
            say_in_passing("[%d/%d] %s", i + 1, workload->count, text);
        if (bench_problem(b, &workload->items[i].problem, plans) != GT_OK) {
            say("gemm-tune: %s: %s", text, gt_last_message());
            b->failed = true;
        }
        fixture_free(&b->fixture);
        gt_plan_free(plans[0]);
        gt_plan_free(plans[1]);
    }
    say_in_passing("%s", "");
    GT_TRY(results_finish(&b->table));
    for (const rival *r = b->rivals; !o->quiet && r < b->rivals + b->rival_count; r++)
        if (r->compared)
            say("%.3f times the speed of %s (%s): the geometric mean of %d problem%s on %s",
                exp(r->log_speedups / r->compared), r->peer.kind->name, r->peer.about, r->compared,
                r->compared == 1 ? "" : "s", b->setup.catalog->device.id.name);
    return GT_OK;
}

static gt_status prepare(bench *b, const options *o)
{
    char name[GT_WORD_SIZE];
    GT_TRY(setup_selection(&b->setup, o, true));
    GT_TRY(setup_check_problems(&b->setup));
    for (int i = 0; i < o->against.count; i++) {
        for (const char *names = o->against.items[i]; gt_next_word(&names, name);) {
            if (b->rival_count == MAX_PEERS)
                return GT_FAIL(GT_INVALID_ARGUMENT, "--against takes at most %d peers", MAX_PEERS);
            GT_TRY(peer_open(&b->rivals[b->rival_count++].peer, name, &b->setup.context->device,
                             o->blas));
        }
    }
    return GT_OK;
}

exit_code command_bench(const options *o)
{
    bench b = {.table = {.stream = stdout, .format = o->format}};
    gt_status status = prepare(&b, o);
    exit_code code = status == GT_OK ? exit_for(run_bench(&b, o), EXIT_FAILED)
                                     : exit_for(status, EXIT_BAD_INPUT);
    for (int i = 0; i < b.rival_count; i++)
        peer_close(&b.rivals[i].peer);
    sweeper_free(&b.sweeper);
    setup_free(&b.setup);
    return b.failed ? EXIT_FAILED : code;
}
