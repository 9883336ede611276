/* What the parts of `gemm-tune bench` share. */
#ifndef BENCH_H
#define BENCH_H

#include "bench/ceilings.h"
#include "bench/peer.h"
#include "cli/bench_timed.h"
#include "cli/cli.h"
#include "trial/timing.h"

enum { MAX_PEERS = 3 };

typedef struct variant {
    peer *peer;
    int index;
} variant;

/* A problem that a peer on the host ran too, and our speed-ups over it. */
typedef struct host_result {
    gt_problem problem;
    double speedups[2]; /* without the copies, and with them */
} host_result;

/* A peer's part in the run. Its subjects in the current problem are -1 where it has none. */
typedef struct rival {
    peer peer;
    variant variants[PEER_MAX_VARIANTS];
    round_trip trip;
    int first, best, total;
    const char *status;
    double log_speedups;
    int compared;
    host_result *host_results;
    int host_count;
} rival;

typedef struct bench {
    const options *options;
    setup setup;
    gt_workload rungs;
    ceilings ceilings;
    scanner scanner;
    rival rivals[MAX_PEERS];
    int rival_count;
    results table;
    bool failed;
    double seconds_a_flop; /* of the last problem, for one run of each subject */

    /* The current problem. The first subject is our plan; -1 stands for none. */
    fixture fixture;
    subject subjects[MAX_TIMED];
    timing timings[MAX_TIMED];
    int subject_count, serial, total;
    round_trip trip;
    double run_seconds, host_seconds; /* roughly, from the checks: ours, and a host peer's */
} bench;

/* ---- bench.c ---- */

int bench_add_subject(bench *bench, subject subject);

/* A subject's time in the current problem; NAN for -1. */
double bench_seconds(const bench *bench, int subject);

/* Whether the current problem's runs are long enough to be worth saving some. */
bool bench_is_long(const bench *bench);

/* ---- bench_rivals.c ---- */

gt_status rivals_open(bench *bench);

/* Checks each peer on the current problem, and adds the subjects of those that pass. */
gt_status rivals_enter(bench *bench);

/* Adds a peer's cells to the current row, and notes them for the summary. */
gt_status rival_add_cells(bench *bench, rival *rival);

gt_status rivals_summarize(const bench *bench);
void rivals_close(bench *bench);

/* ---- bench_crossover.c ---- */

/* Says for each dtype from which size the device beats a peer on the host. */
gt_status say_crossovers(const rival *host);

#endif
