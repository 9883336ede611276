/* The run's clock: how much of it each problem gets, and how a signal cuts it short. */
#ifndef BUDGET_H
#define BUDGET_H

#include <stdbool.h>

typedef struct budget {
    double start, end;
    double share_end;   /* of the current problem's turn */
    double weight_left; /* of the problems that have not had their turn */
} budget;

/* From here on the first SIGINT or SIGTERM ends the search, and the second the process. */
void budget_catch_signals(void);
bool budget_interrupted(void);

/* Gives the next problem its share of what is left. */
void budget_start_turn(budget *budget, double weight);

/* When even the checks of a winner must give up. It is a little past the end. */
double budget_limit(const budget *budget);

#endif
