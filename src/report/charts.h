/* The parts of the page. Each writes its sections, or says which command would give their input. */
#ifndef CHARTS_H
#define CHARTS_H

#include "report/plot.h"
#include "report/report.h"

/* For the hints. */
#define LOG_COMMAND "gemm-tune --log trials.csv"
#define BENCH_COMMAND "gemm-tune bench --format csv > results.csv"

/* ---- speedup.c ---- */

typedef struct comparison {
    int compared, faster, slower, missing;
    double mean; /* geometric */
    range speedups;
} comparison;

bool is_compared(const report_result *result, const char *peer);
comparison compare_with_peer(const report_source *source, const char *peer);

/* The class that colours a speed-up. */
const char *gain_or_loss(double speedup);

/* A NULL source gives the hint. */
void draw_speedups(html *page, report_source *source, const char *peer);

/* ---- speed.c ---- */

void draw_speed_by_size(html *page, report_source *source);

/* A NULL source gives the hint. */
void draw_roofline(html *page, const report_source *source);

/* ---- from the trials ---- */

gt_status draw_best_so_far(html *page, report *report);
gt_status draw_heat_maps(html *page, report *report);
gt_status draw_failures(html *page, report *report);

/* ---- trials.c ---- */

/* Trials that lie together once they are sorted. */
typedef struct trial_group {
    const report_trial *trials;
    int count;
} trial_group;

typedef int trial_order(const report_trial *a, const report_trial *b);

typedef struct grouping {
    bool (*keep)(const report *report, const report_trial *trial);
    trial_order *key, *within;
} grouping;

/* Sorts the trials that `keep` accepts by `key`, then by `within`, then as they were read. Lists
 * the groups of equal key, the largest first. The caller frees the list. */
gt_status group_trials(report *report, grouping how, trial_group **groups, int *count);

int trials_by_problem(const report_trial *a, const report_trial *b);
/* The unit for speeds up to this trial's. */
speed_unit trial_speed_unit(const report_trial *trial);

int trials_by_speed(const report_trial *a, const report_trial *b); /* failures last */

#endif
