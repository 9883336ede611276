/* The peers' part in `bench`: their best variants, their checks and their columns. */
#include "cli/bench.h"

#include "base/text.h"
#include "bench/race.h"
#include "check/check.h"
#include "trial/trial.h"

#include <math.h>
#include <stdlib.h>

static const effort VARIANT_EFFORT = {0.004, 3, 0};

gt_status rivals_open(bench *b)
{
    const options *o = b->options;
    char name[GT_WORD_SIZE];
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

void rivals_close(bench *b)
{
    for (rival *r = b->rivals; r < b->rivals + b->rival_count; r++) {
        peer_close(&r->peer);
        free(r->host_results);
    }
}

static bool is_on_host(const rival *r)
{
    return r->peer.kind->time;
}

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
    return (subject){.run = run_variant,
                     .time = is_on_host(r) ? time_variant : NULL,
                     .self = &r->variants[index],
                     .reads_c = true};
}

/* Times a peer's variants among themselves. One that refuses to run is left out. */
static gt_status compare_variants(bench *b, rival *r, int *best)
{
    subject subjects[PEER_MAX_VARIANTS];
    timing timings[PEER_MAX_VARIANTS];
    gt_operands operands = fixture_operands(&b->fixture, 0);
    int count = 0, fastest = 0;
    for (int i = 0; i < r->peer.variant_count; i++) {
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

static gt_status find_best_variant(bench *b, rival *r, int *best)
{
    *best = 0;
    if (r->peer.variant_count == 1)
        return GT_OK;
    if (!bench_is_long(b))
        return compare_variants(b, r, best);
    GT_TRY(fixture_randomize(&b->fixture));
    gt_operands operands = fixture_operands(&b->fixture, 0);
    operands.beta.real = (double)b->fixture.problem.beta;
    return race_variants(&r->peer, &operands, b->run_seconds, best);
}

static gt_status enter_rival(bench *b, rival *r, verdict *v)
{
    int best;
    stopwatch watch;
    GT_TRY(peer_prepare(&r->peer, &b->fixture.problem));
    GT_TRY(find_best_variant(b, r, &best));
    subject first = subject_of(r, 0), fastest = subject_of(r, best);
    subject watched = stopwatch_subject(&watch, b->fixture.device, first);
    GT_TRY(check_precision(&b->fixture, &watched, v));
    if (best)
        GT_TRY(check_precision(&b->fixture, &fastest, v));
    if (!is_right(v))
        return GT_OK;
    r->first = bench_add_subject(b, first);
    r->best = best ? bench_add_subject(b, fastest) : r->first;
    /* Only on the host does one run tell the time: on a device, it may include a compile. */
    if (is_on_host(r)) {
        b->host_seconds = fmax(b->host_seconds, watch.seconds);
        r->total = r->best;
    } else if (b->options->transfers) {
        r->total = bench_add_subject(b, round_trip_subject(&r->trip, &b->fixture, fastest));
    }
    return GT_OK;
}

gt_status rivals_enter(bench *b)
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    gt_problem_text(&b->fixture.problem, problem);
    for (rival *r = b->rivals; r < b->rivals + b->rival_count; r++) {
        verdict v = {0};
        r->first = r->best = r->total = -1;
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

gt_status rival_add_cells(bench *b, rival *r)
{
    results *t = &b->table;
    bool ran = r->best >= 0;
    double first = bench_seconds(b, r->first), best = fmin(first, bench_seconds(b, r->best));
    double total = bench_seconds(b, r->total), speedup = best / bench_seconds(b, 0);
    double total_speedup = total / bench_seconds(b, b->total);
    cell_text(t, "peer", r->peer.kind->name);
    cell_number(t, "peer_us", "%.3f", best * 1e6);
    cell_number(t, "speedup", "%.3f", speedup);
    cell_number(t, "peer_first_us", "%.3f", first * 1e6);
    cell_number(t, "peer_spread", "%.3f", ran ? b->timings[r->best].spread : NAN);
    cell_text(t, "peer_status", r->status);
    if (b->options->transfers) {
        cell_number(t, "peer_total_us", "%.3f", total * 1e6);
        cell_number(t, "total_speedup", "%.3f", total_speedup);
    }
    r->log_speedups += ran ? log(speedup) : 0;
    r->compared += ran;
    if (!ran || !b->options->transfers || !is_on_host(r))
        return GT_OK;
    if (!GT_GROW(r->host_results, r->host_count))
        return GT_NO_MEMORY;
    r->host_results[r->host_count++] = (host_result){b->fixture.problem, {speedup, total_speedup}};
    return GT_OK;
}

gt_status rivals_summarize(const bench *b)
{
    const char *device = b->setup.catalog->device.id.name;
    for (const rival *r = b->rivals; r < b->rivals + b->rival_count; r++) {
        if (r->compared && !b->options->quiet)
            say("%.3f times the speed of %s (%s): the geometric mean of %d problem%s on %s",
                exp(r->log_speedups / r->compared), r->peer.kind->name, r->peer.about, r->compared,
                r->compared == 1 ? "" : "s", device);
        if (r->host_count)
            GT_TRY(say_crossovers(r));
    }
    return GT_OK;
}
