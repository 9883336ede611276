#include "bench/crossover.h"

int crossover(const duel *duels, int count)
{
    double largest_loss = -1;
    int from = -1;
    for (int i = 0; i < count; i++)
        if (duels[i].speedup <= 1 && duels[i].flops > largest_loss)
            largest_loss = duels[i].flops;
    for (int i = 0; i < count; i++)
        if (duels[i].flops > largest_loss && (from < 0 || duels[i].flops < duels[from].flops))
            from = i;
    return from;
}
