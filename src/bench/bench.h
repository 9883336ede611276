/* The benchmark: checks a plan and its peers on one problem, and times them side by side. */
#ifndef BENCH_H
#define BENCH_H

#include "check/check.h"
#include "peer/peer.h"
#include "trial/timing.h"

enum { MAX_PEERS = 3 };

/* Starts zeroed but for its settings, must not move, and is freed in any case. */
typedef struct bench {
    gt_context *context;
    bool transfers; /* also time the copies to and from the host */
    double share;   /* of the budget, in seconds, for each problem */

    scanner scanner;
    peer peers[MAX_PEERS];
    int peer_count;
    double seconds_a_flop; /* of the last problem, for one run of each subject */
} bench;

/* Seconds for one product; NAN for what was not timed. */
typedef struct bench_times {
    double back_to_back, spread;
    double first;  /* a peer's first variant, where the two above are of its best */
    double app;    /* as applications run it, which for a peer is the first variant */
    double serial; /* ours, with no launch starting early */
    double total;  /* with the copies */
} bench_times;

typedef enum peer_status { PEER_OK, PEER_WRONG, PEER_UNSUPPORTED } peer_status;

typedef struct peer_result {
    peer_status status;
    char why[GT_MESSAGE_SIZE]; /* unless it is ok */
    bench_times times;
} peer_result;

typedef struct bench_result {
    bench_times ours;
    peer_result peers[MAX_PEERS];
} bench_result;

gt_status bench_add_peer(bench *bench, const char *name);

/* Fails if our plan is wrong. A peer that is wrong or cannot run the problem is left untimed. */
gt_status bench_plan(bench *bench, const gt_plan *plan, bench_result *result);

/* About how long a problem will take, by the pace of the one before it, which unlike an estimate
 * knows how slow the peers are. Zero before the first. */
double bench_forecast(const bench *bench, const gt_problem *problem);

void bench_free(bench *bench);

#endif
