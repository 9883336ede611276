/* What `bench` prints: a row for each problem and peer, and a summary. */
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "base/numbers.h"
#include "bench/bench.h"
#include "bench/ceilings.h"
#include "bench/crossover.h"
#include "cli/cli.h"

/* A peer's rows so far. */
typedef struct peer_summary {
    gt_mean speedup, app_speedup;
    host_result *host_results; /* where copies are timed, and the peer is on the host */
    int host_count;
} peer_summary;

/* Starts zeroed but for the first three. */
typedef struct bench_results {
    const bench *bench;
    results table;
    ceilings ceilings;
    peer_summary peers[MAX_PEERS];
} bench_results;

gt_status bench_results_add(bench_results *results, const gt_plan *plan,
                            const bench_result *result);

/* Writes what is left and the summary, and frees them. */
gt_status bench_results_finish(bench_results *results, bool quiet);

#endif
