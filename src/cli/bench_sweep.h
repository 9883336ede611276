/* `bench --sweep`: every valid config of some templates, checked and timed by the workers. */
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "cli/cli.h"

exit_code bench_sweep(const options *options);

#endif
