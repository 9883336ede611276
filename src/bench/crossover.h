/* The size from which a device beats the host. */
#ifndef CROSSOVER_H
#define CROSSOVER_H

/* One problem on both. */
typedef struct duel {
    double flops;
    double speedup; /* the host's time over the device's */
} duel;

/* The index of the smallest problem from which the device wins every one, so that a lone win among
 * losses does not count; or -1 if it loses the largest. They may come in any order. */
int crossover(const duel *duels, int count);

#endif
