/* What a report is drawn from: trials, and lists of results. It owns the text, and a name
 * that recurs is stored once, so names can be compared by address. */
#ifndef REPORT_H
#define REPORT_H

#include "problem/workload.h"
#include "runtime/catalog.h"

enum { REPORT_MAX_ROWS = 1000000, REPORT_MAX_PEERS = 8 };

/* No number that is drawn reaches this. */
#define REPORT_TOO_LARGE 1e15
/* Nor these. The second is for a profile's times and speeds, from which others are worked out. */
#define REPORT_TOO_SMALL 1e-15
#define REPORT_TOO_SMALL_IN_PROFILE 1e-9

static inline bool report_can_draw(double value, double too_small)
{
    return value > too_small && value < REPORT_TOO_LARGE;
}

/* A problem, and where a log has several devices, the one that it ran on. */
typedef struct report_problem {
    gt_problem fields;
    const char *sizes; /* of a user's kernel, which has no fields; NULL for a GEMM */
    const char *unit;  /* of such a kernel's speeds, which stand in `gflops` */
    const char *device, *name;
    int order;   /* of first appearance */
    int profile; /* the last source with an entry for it, counted from 1 */
    bool wanted;
} report_problem;

/* Here and below, a number that the input does not give is NAN, and such text is empty. */
typedef struct report_trial {
    const report_problem *problem;
    const char *template, *params, *detail;
    const char *cause; /* of its failure, or NULL */
    double gflops, elapsed;
    int order;
} report_trial;

/* A row of bench, or an entry of a profile. */
typedef struct report_result {
    const report_problem *problem;
    const char *template, *params, *peer;
    double us, gflops, speedup, trials;
    double intensity, peak_gflops, peak_gbs, roofline;
    bool is_behind; /* another entry runs for its problem, so this one is only listed */
} report_result;

/* The results in one file. Files are drawn apart, since they may be of different devices. */
typedef struct report_source {
    const char *name;
    const char *device; /* NULL unless it is a profile */
    report_result *results;
    int count;
    const char *peers[REPORT_MAX_PEERS];
    int peer_count;
    int passed_over; /* entries that could not be read */
} report_source;

/* Starts zeroed but for its filters, which the caller owns. */
typedef struct report {
    const char *const *templates, *const *sets; /* for the heat maps; each ends with NULL */

    gt_templates built_in; /* loaded with the first profile */
    gt_arena arena;
    gt_texts names;
    void *problems, *wanted;  /* search trees */
    gt_workload_item *ranges; /* that are wanted */
    int range_count, problem_count, rows;
    report_source *sources;
    int source_count;
    const char **logs;
    int log_count;
    const char *last_header; /* as its file has it */
    report_trial *trials;
    int trial_count, failed_count;
} report;

/* ---- report.c ---- */

/* Once any problem or range is wanted, all others are passed over. It must outlive the report. */
gt_status report_want(report *report, const gt_workload_item *item);

/* These return NULL for want of memory. Names that differ only in case are one name. */
const char *report_name(report *report, const char *text);
/* `given` needs its fields or its sizes and unit, and its device. */
report_problem *report_problem_for(report *report, report_problem given);
report_source *report_add_source(report *report, const char *name);

/* Passes over a result whose problem is not wanted. */
gt_status report_add_result(report_source *source, const report_result *result);

/* Passes over the entries that have a flaw. */
gt_status report_add_profile(report *report, const gt_profile *profile);

void report_free(report *report);

/* ---- read.c ---- */

/* Adds the CSV of --log, from tune or from kernel, or of bench --sweep. */
gt_status report_read_log(void *report, FILE *stream, const char *name);

/* Adds the CSV of bench or tune; or of a sweep, which holds trials. */
gt_status report_read_bench(void *report, FILE *stream, const char *name);

/* ---- page.c ---- */

/* Draws the page, which the caller frees. It reorders the trials and results. */
gt_status report_page(report *report, char **text, size_t *size);

#endif
