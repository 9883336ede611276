#include "bench/crossover.h"

int crossover(const contest *contests, int count)
{
    double largest_loss = -1;
    int from = -1;
    for (int i = 0; i < count; i++)
        if (contests[i].speedup <= 1 && contests[i].flops > largest_loss)
            largest_loss = contests[i].flops;
    for (int i = 0; i < count; i++)
        if (contests[i].flops > largest_loss &&
            (from < 0 || contests[i].flops < contests[from].flops))
            from = i;
    return from;
}
