#include "bench/crossover.h"

static double flops(const host_result *r)
{
    return gt_problem_flops(&r->problem);
}

static const host_result *smaller(const host_result *least, const host_result *r)
{
    return !least || flops(r) < flops(least) ? r : least;
}

crossover crossover_find(const host_result *results, int count, int64_t dtype, bool with_copies)
{
    crossover c = {0};
    double largest_loss = -1;
    for (int i = 0; i < count; i++) {
        const host_result *r = &results[i];
        if (r->problem.dtype != dtype)
            continue;
        c.smallest = smaller(c.smallest, r);
        c.largest = !c.largest || flops(r) > flops(c.largest) ? r : c.largest;
        if (r->speedups[with_copies] <= 1 && flops(r) > largest_loss)
            largest_loss = flops(r);
    }
    for (int i = 0; i < count; i++)
        if (results[i].problem.dtype == dtype && flops(&results[i]) > largest_loss)
            c.from = smaller(c.from, &results[i]);
    return c;
}
