#include "bench/variants.h"

#include "base/numbers.h"

#include <math.h>

/* A slice keeps a multiple of every tile's side, and enough of C for some 16 waves of tiles. */
enum { MAX_SLICES = 16, SLICE_STEP = 1024, LEAST_RESULTS = 1 << 26, MAX_PASSES = 4 };
/* How far behind a variant may be and stay in: more than a last, part-filled wave can explain. */
static const double MARGIN = 1.1;
static const double PASSES_SECONDS = 0.45;

_Static_assert((int)PEER_MAX_VARIANTS <= (int)MAX_TIMED, "variants are timed side by side");

typedef struct variant_run {
    peer *peer;
    const gt_operands *operands;
    int variant;
} variant_run;

gt_problem variants_slice(const gt_problem *problem)
{
    gt_problem slice = *problem;
    int64_t slices =
        (int64_t)fmax(fmin(gt_problem_results(problem) / LEAST_RESULTS, MAX_SLICES), 1);
    int64_t *side = slice.m >= slice.n ? &slice.m : &slice.n;
    if (slice.batch >= slices)
        slice.batch = gt_ceil_div(slice.batch, slices);
    else
        *side = gt_min(*side, gt_round_up(gt_ceil_div(*side, slices), SLICE_STEP));
    return slice;
}

static gt_status enqueue(void *user)
{
    const variant_run *r = user;
    return r->peer->kind->run(r->peer, r->variant, r->operands);
}

/* A variant that refuses to run is only left out. */
static gt_status excuse_refusal(gt_status status)
{
    return status == GT_UNSUPPORTED ? GT_OK : status;
}

/* Infinite if the variant refuses to run. */
static gt_status time_once(variant_run r, double *seconds)
{
    gt_status status = r.peer->device->backend->time(r.peer->device, enqueue, &r, seconds);
    if (status != GT_OK)
        *seconds = INFINITY;
    return excuse_refusal(status);
}

gt_status variants_compare(peer *p, fixture *f, effort effort, int *best)
{
    subject subjects[PEER_MAX_VARIANTS];
    pace paces[PEER_MAX_VARIANTS];
    timing timings[PEER_MAX_VARIANTS];
    double times[PEER_MAX_VARIANTS];
    gt_operands operands = timed_operands(f, 0);
    int count = 0;
    for (int i = 0; i < p->variant_count; i++) {
        subjects[count] = peer_subject(p, i);
        paces[count] = BACK_TO_BACK;
        gt_status status = subjects[count].run(subjects[count].self, &operands);
        GT_TRY(excuse_refusal(status));
        count += status == GT_OK;
    }
    if (count)
        GT_TRY(time_subjects_at(f, subjects, paces, count, effort, timings));
    for (int i = 0; i < count; i++)
        times[i] = timings[i].seconds;
    *best = count ? ((const peer_variant *)subjects[fastest_of(times, count)].self)->index : 0;
    return GT_OK;
}

/* Starts the total of each variant that stays in at zero, and of the others at infinity. */
static gt_status time_on_slice(peer *p, const gt_operands *operands, double *totals)
{
    double times[PEER_MAX_VARIANTS] = {0};
    gt_problem slice = variants_slice(&p->problem);
    GT_TRY(p->kind->reshape(p, &slice));
    /* Twice, since a first run also loads the kernel. */
    for (int i = 0; i < 2 * p->variant_count; i++)
        GT_TRY(time_once((variant_run){p, operands, i / 2}, &times[i / 2]));
    double limit = MARGIN * times[fastest_of(times, p->variant_count)];
    /* One that refuses the slice may yet run the whole. */
    for (int i = 0; i < p->variant_count; i++)
        totals[i] = times[i] <= limit || isinf(times[i]) ? 0 : INFINITY;
    return p->kind->reshape(p, &p->problem);
}

gt_status variants_compare_long(peer *p, const gt_operands *operands, double seconds, int *best)
{
    double totals[PEER_MAX_VARIANTS] = {0};
    int count = p->variant_count, left = 0;
    GT_TRY(time_on_slice(p, operands, totals));
    for (int i = 0; i < count; i++)
        left += totals[i] == 0;
    int passes = left > 1 ? (int)fmax(fmin(PASSES_SECONDS / seconds, MAX_PASSES), 1) : 0;
    for (int pass = 0; pass < passes; pass++) {
        for (int step = 0; step < count; step++) {
            int i = to_and_fro(pass, step, count);
            double taken = 0;
            if (isfinite(totals[i]))
                GT_TRY(time_once((variant_run){p, operands, i}, &taken));
            totals[i] += taken;
        }
    }
    *best = fastest_of(totals, count);
    return GT_OK;
}
