#include "tuner/budget.h"

#include "base/numbers.h"
#include "problem/operand.h"
#include "template/device_inputs.h"
#include "trial/timing.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const double SECONDS_AFTER_SIGNAL = 15, SECONDS_FOR_FIRST_WINNER = 60;

static volatile sig_atomic_t signals;
static volatile sig_atomic_t signalled_at;

static void note_signal(int number)
{
    (void)number;
    /* `timeout` and Slurm signal a process and its group, which is one wish and not two. */
    if (signals && gt_now() > signalled_at + 2)
        _exit(BUDGET_INTERRUPTED_STATUS);
    if (!signals)
        signalled_at = (sig_atomic_t)gt_now();
    signals = 1;
}

void budget_catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool budget_interrupted(void)
{
    return signals;
}

double budget_share(double end, double weight, double *weight_left)
{
    double share = fmax(end - gt_now(), 0) * weight / fmax(*weight_left, weight);
    *weight_left -= weight;
    return share;
}

double budget_limit(const budget *b)
{
    double limit = b->end + fmax(1.7, 0.08 * (b->end - b->start));
    if (b->has_passed && !b->has_confirmed)
        limit = fmax(limit, b->end + SECONDS_FOR_FIRST_WINNER);
    return signals ? fmin(limit, signalled_at + SECONDS_AFTER_SIGNAL) : limit;
}

/* Where the vendor is faster, there is certainly time to win; where we lead, there is less. */
static double room_to_gain(double speedup)
{
    return isnan(speedup) ? 1 : fmin(fmax(pow(speedup, -24), 0.25), 8);
}

static int largest_first(const void *a, const void *b, void *key)
{
    const claim *left = a, *right = b;
    int order = *(claim_key *)key == BY_SHARE ? GT_ORDER(right->share, left->share)
                                              : GT_ORDER(right->app_seconds, left->app_seconds);
    return order ? order : left->item - right->item;
}

void claims_sort(claim *claims, int count, claim_key key)
{
    qsort_r(claims, (size_t)count, sizeof *claims, largest_first, &key);
}

/* Half of a weight is the same for all. The other goes by the application's time: by its square
 * root, since gains shrink as a search goes on. */
int budget_divide(claim *claims, int count, double seconds, double least)
{
    double total = 0, served_weight = 0;
    int served = (int)fmax(fmin(count, seconds / least), 0);
    for (int i = 0; i < count; i++)
        total += sqrt(claims[i].app_seconds);
    for (claim *c = claims; c < claims + count; c++)
        c->share = (sqrt(c->app_seconds) / total + 1.0 / count) * room_to_gain(c->speedup) /
                   (1 + c->spent / least);
    claims_sort(claims, count, BY_SHARE);
    for (int i = 0; i < served; i++)
        served_weight += claims[i].share;
    for (int i = 0; i < count; i++)
        claims[i].share =
            i < served ? least + (seconds - served * least) * claims[i].share / served_weight : 0;
    return served;
}

double problem_cost(const gt_problem *p, const gt_device_info *device)
{
    int size = gt_dtypes[p->dtype].size;
    bool has_fast_mma = gt_has_mma(device, p->dtype) && !gt_mma_in_doubles(p->dtype);
    double flops_a_cycle = device->cpu ? (double)device->vector_bytes : 256;
    double rate = flops_a_cycle * (has_fast_mma ? 32 : 4) / size *
                  (double)(device->id.compute_units * device->clock_mhz) * 1e6;
    return GT_LAUNCH_SECONDS +
           fmax(gt_problem_flops(p) / rate, gt_streaming_seconds(device, gt_problem_traffic(p)));
}

double item_weight(const gt_workload_item *item)
{
    /* About what a GPU or a CPU can compute while it moves a byte. */
    const double flops_a_byte = 50;
    return (double)item->count *
           (gt_problem_flops(&item->problem) + flops_a_byte * gt_problem_traffic(&item->problem));
}

typedef struct weighed {
    double weight;
    int index;
    bool is_range; /* which takes far longer to tune than one problem */
} weighed;

static int heaviest_first(const void *a, const void *b)
{
    const weighed *left = a, *right = b;
    if (left->is_range != right->is_range)
        return right->is_range - left->is_range;
    int order = GT_ORDER(right->weight, left->weight);
    return order ? order : left->index - right->index;
}

/* Deals the problems out to and fro, ranges and then the heaviest first, which evens both their
 * number and their weight. */
gt_status workload_deal(const gt_workload *whole, int index, int count, gt_workload *part)
{
    weighed *order = calloc((size_t)whole->count + 1, sizeof *order);
    bool *mine = calloc((size_t)whole->count + 1, sizeof *mine);
    gt_status status = order && mine ? GT_OK : GT_NO_MEMORY;
    for (int i = 0; status == GT_OK && i < whole->count; i++)
        order[i] = (weighed){item_weight(&whole->items[i]), i, gt_is_range(whole->items[i].range)};
    if (status == GT_OK)
        qsort(order, (size_t)whole->count, sizeof *order, heaviest_first);
    for (int i = 0; status == GT_OK && i < whole->count; i++)
        mine[order[i].index] = to_and_fro(i / count, i % count, count) == index;
    for (int i = 0; status == GT_OK && i < whole->count; i++)
        if (mine[i])
            status = gt_workload_add_item(part, &whole->items[i]);
    free(order);
    free(mine);
    return status;
}
