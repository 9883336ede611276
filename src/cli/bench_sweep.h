/* `bench --sweep`: every valid config of some templates, checked and timed by the workers. */
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "cli/cli.h"
#include "trial/trial.h"

typedef struct sweep_row {
    const gt_problem *problem;
    trial trial;
    bool done;
} sweep_row;

/* Starts zeroed. The rows go by problem, template and parameters. */
typedef struct sweep_rows {
    sweep_row *all;
    int count;
} sweep_rows;

exit_code bench_sweep(const options *options);

/* ---- bench_sweep_rows.c ---- */

/* A row for each valid config of each problem, up to a limit. The caller frees them. */
gt_status sweep_list(const setup *setup, sweep_rows *rows);

/* Prints those that are done. */
gt_status sweep_print(const sweep_rows *rows, output_format format);

#endif
