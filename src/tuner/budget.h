/* The run's clock: how much of it each problem gets, and how a signal cuts it short. */
#ifndef BUDGET_H
#define BUDGET_H

#include "backend/backend.h"
#include "problem/workload.h"

typedef struct budget {
    double start, end;
    bool has_passed, has_confirmed; /* whether any trial has; whether any winner is */
} budget;

enum { BUDGET_INTERRUPTED_STATUS = 130 }; /* to exit with, as a shell has it for SIGINT */

/* From here on the first SIGINT or SIGTERM ends the search, and the second the process. */
void budget_catch_signals(void);
bool budget_interrupted(void);

/* One weight's part of the seconds until `end`. It is taken out of the weight that is left. */
double budget_share(double end, double weight, double *weight_left);

/* When even the checks of a winner must give up. It is a little past the end, or much further
 * where a run would otherwise lose all its trials. */
double budget_limit(const budget *budget);

/* A problem that could be searched further. */
typedef struct claim {
    int item;
    double app_seconds; /* that the application spends on it */
    double speedup;     /* over the vendor; NAN if that is not known */
    double spent;       /* on it so far */
    double share;       /* the seconds that it gets */
} claim;

/* Puts the largest first. */
typedef enum claim_key { BY_APP_SECONDS, BY_SHARE } claim_key;
void claims_sort(claim *claims, int count, claim_key key);

/* Divides the seconds among the claims with the most to gain, none getting under `least`. Those
 * come first, in the order of their shares. Returns how many they are. */
int budget_divide(claim *claims, int count, double seconds, double least);

/* A rough time for a problem, from the device's ratings alone. */
double problem_cost(const gt_problem *problem, const gt_device_info *device);

/* How much of a workload's time an item takes, in no unit and on no device in particular. */
double item_weight(const gt_workload_item *item);

/* Adds one of `count` shares to `part`. It depends only on the workload, so all who deal agree. */
gt_status workload_deal(const gt_workload *whole, int index, int count, gt_workload *part);

#endif
