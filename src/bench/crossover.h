/* The size from which a device beats the host. */
#ifndef CROSSOVER_H
#define CROSSOVER_H

#include "problem/problem.h"

/* One problem on both: the host's time over the device's, without the copies and with them. */
typedef struct host_result {
    gt_problem problem;
    double speedups[2];
} host_result;

/* Among the results of one dtype; all NULL if it has none. */
typedef struct crossover {
    const host_result *smallest, *largest;
    /* The smallest from which the device wins every one, so that a lone win among losses does not
     * count; NULL if it loses the largest. */
    const host_result *from;
} crossover;

/* The results may come in any order. */
crossover crossover_find(const host_result *results, int count, int64_t dtype, bool with_copies);

#endif
