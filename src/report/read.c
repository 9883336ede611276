/* Reads the tool's own CSVs back, by column name, after a spreadsheet too. */
#include "report/report.h"

#include "base/csv.h"
#include "base/numbers.h"
#include "base/text.h"
#include "kernel/manifest.h"
#include "problem/spelling.h"
#include "report/factors.h"
#include "trial/trial.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum column {
    TEMPLATE,
    PARAMS,
    STATUS,
    MATCH,
    US,
    GFLOPS,
    GBPS,
    ELAPSED,
    DEVICE,
    DETAIL,
    PEER,
    SPEEDUP,
    GAIN,
    INTENSITY,
    PEAK_GFLOPS,
    PEAK_GBS,
    ROOFLINE,
    COLUMN_COUNT
} column;

/* Files of any release are read, so these names are frozen, apart from the commands' own. */
static const char *const column_names[COLUMN_COUNT] = {
    "template", "params",    "status",      "match",    "us",      "gflops",
    "gbps",     "elapsed_s", "device",      "detail",   "peer",    "speedup",
    "gain",     "intensity", "peak_gflops", "peak_gbs", "roofline"};

typedef struct file_kind {
    const char *what, *required[7];
} file_kind;

static const file_kind LOG = {"a trial log", {"m", "n", "k", "template", "status", "us"}},
                       BENCH = {"the CSV of bench", {"m", "n", "k", "us"}};

/* The log of a user's kernel has its sizes before these. */
static const char *const KERNEL_COLUMNS[] = {"template", "params", "status",    "us",
                                             "spread",   "error",  "elapsed_s", NULL};

typedef struct reader {
    gt_csv csv;
    report *report;
    const file_kind *kind;
    report_source *source; /* of the file's results, once it has any */
    bool is_logged;        /* among the report's logs, once it has trials */
    bool of_results;       /* the rows under this header, which are otherwise trials */
    int width, columns[COLUMN_COUNT], fields[GT_FIELD_COUNT];
    char thousands_mark;
    bool of_kernel;
    const char *size_names[KERNEL_MAX_SIZES];
} reader;

/* Only what follows the sizes tells it from tune's log, since they may have any names. */
static bool is_kernel_header(const gt_csv *csv)
{
    int sizes = gt_csv_column(csv, column_names[TEMPLATE], 0);
    bool is_kernels = sizes >= 0 && sizes <= KERNEL_MAX_SIZES;
    for (const char *const *name = KERNEL_COLUMNS; is_kernels && *name; name++)
        is_kernels = gt_csv_column(csv, *name, sizes) >= 0;
    return is_kernels && gt_csv_column(csv, "estimate_us", sizes) < 0;
}

/* The columns that a user has named: a kernel's sizes, or a sweep's parameters. They may be called
 * like ours that only other files have. */
static gt_csv_span users_columns(const gt_csv *csv, bool of_kernel)
{
    int params = gt_csv_column(csv, column_names[PARAMS], 0);
    int status = gt_csv_column(csv, column_names[STATUS], 0);
    if (of_kernel)
        return (gt_csv_span){0, gt_csv_column(csv, column_names[TEMPLATE], 0)};
    bool is_sweep = params >= 0 && gt_csv_column(csv, "mean_us", status + 1) == status + 1;
    return is_sweep ? (gt_csv_span){params + 1, status} : (gt_csv_span){0};
}

static gt_status read_header(reader *r)
{
    r->of_kernel = is_kernel_header(&r->csv);
    gt_csv_span users = users_columns(&r->csv, r->of_kernel);
    for (int i = 0; r->of_kernel && i < users.end; i++)
        if (!(r->size_names[i] = report_name(r->report, r->csv.cells[i])))
            return GT_NO_MEMORY;
    if (!(r->report->last_header = gt_arena_string(&r->report->arena, r->csv.record)))
        return GT_NO_MEMORY;
    r->width = r->csv.count;
    r->thousands_mark = 0;
    for (int i = 0; i < COLUMN_COUNT; i++)
        GT_TRY(gt_csv_only_column(&r->csv, users, column_names[i], &r->columns[i]));
    for (int i = 0; i < GT_FIELD_COUNT; i++)
        GT_TRY(gt_csv_only_column(&r->csv, users, gt_fields[i].name, &r->fields[i]));
    return GT_OK;
}

static const char *text_in(const reader *r, column c)
{
    return gt_csv_cell(&r->csv, r->columns[c]);
}

/* An empty cell is NAN. */
static gt_status number_in(const reader *r, column c, double *number)
{
    const char *cell = text_in(r, c);
    const char *end = gt_csv_number(cell, number);
    if (c == ROOFLINE && end != cell && strcmp(end + (*end == ' '), "%") == 0)
        *number /= 100;
    else if (*end)
        *number = -1;
    if (!*cell)
        *number = NAN;
    else if (*number != 0 && !report_can_draw(*number, REPORT_TOO_SMALL))
        return GT_DAMAGED(
            "%s is '%.40s'; use a number from 0 to %g, with no unit or thousands marks",
            column_names[c], cell, REPORT_TOO_LARGE);
    return GT_OK;
}

/* For what goes on a logarithmic axis, where a number that was rounded to 0 has no place. */
static gt_status positive_in(const reader *r, column c, double *number)
{
    GT_TRY(number_in(r, c, number));
    *number = *number > 0 ? *number : NAN;
    return GT_OK;
}

/* The column that gives a kernel's speed. With only its time, the speed is in runs. */
static column kernel_speed(const reader *r)
{
    return r->columns[GFLOPS] >= 0 ? GFLOPS : r->columns[GBPS] >= 0 ? GBPS : US;
}

static gt_status read_sizes(const reader *r, const report_problem **problem)
{
    char sizes[GT_MESSAGE_SIZE] = "";
    static const char *const units[COLUMN_COUNT] = {
        [GFLOPS] = "GFLOP/s", [GBPS] = "GB/s", [US] = "runs/s"};
    for (int i = 0; i < r->columns[TEMPLATE]; i++)
        gt_append_pair(sizes, sizeof sizes, r->size_names[i], gt_csv_cell(&r->csv, i));
    *problem = report_problem_for(
        r->report, (report_problem){.sizes = sizes, .unit = units[kernel_speed(r)], .device = ""});
    return *problem ? GT_OK : GT_NO_MEMORY;
}

static gt_status read_problem(reader *r, const report_problem **problem)
{
    gt_problem fields = gt_problem_blank();
    for (int i = 0; i < GT_FIELD_COUNT; i++) {
        char text[GT_FIELD_TEXT_SIZE];
        const char *cell = gt_csv_cell(&r->csv, r->fields[i]);
        GT_TRY(gt_spelled_value(&gt_fields[i], &cell, &r->thousands_mark, text));
        if (*cell)
            GT_TRY(gt_field_parse(&gt_fields[i], cell, &fields));
    }
    GT_TRY(gt_require_sizes(&fields));
    GT_TRY(gt_problem_normalize(&fields, &fields));
    *problem = report_problem_for(r->report,
                                  (report_problem){.fields = fields, .device = text_in(r, DEVICE)});
    return *problem ? GT_OK : GT_NO_MEMORY;
}

/* The time and the speed say the same thing, which shows up a 1,234 that was read the wrong way. */
static gt_status read_speed(const reader *r, const report_problem *problem, double *us,
                            double *gflops)
{
    GT_TRY(positive_in(r, US, us));
    column speed = problem->sizes ? kernel_speed(r) : GFLOPS;
    GT_TRY(positive_in(r, speed, gflops));
    if (speed == US)
        *gflops = 1e6 / *us;
    if (problem->sizes && isnan(*gflops) && *text_in(r, speed) && !isnan(*us))
        *gflops = 0;
    if (problem->sizes)
        return GT_OK;
    double implied = billions_a_second(gt_problem_flops(&problem->fields), *us * 1e-6);
    if (implied > 3 * *gflops || *gflops > 3 * implied)
        return GT_DAMAGED(
            "us is '%.40s' and gflops is '%.40s', which do not agree for %s; was a decimal "
            "mark lost, or a thousands mark added?",
            text_in(r, US), text_in(r, GFLOPS), problem->name);
    if (isnan(*gflops) && implied > 0)
        *gflops = implied;
    return GT_OK;
}

/* A trial with damaged params would drop out of the heat maps unseen. */
static gt_status check_params(const char *params)
{
    int64_t value;
    for (param_text p; param_next(&params, &p);)
        if (!gt_parse_integer(p.value, &value))
            return GT_DAMAGED("params has '%.40s'; use names and whole numbers, such as tile_m=128",
                              p.word);
    return GT_OK;
}

static gt_status read_trial(const reader *r, const report_problem *problem)
{
    report *to = r->report;
    report_trial t = {.problem = problem, .gflops = NAN, .order = to->trial_count};
    const char *status = text_in(r, STATUS);
    bool ok = gt_same_word(status, trial_status_names[TRIAL_OK]);
    double us;
    if (!*status)
        return GT_DAMAGED("status is empty");
    if (ok)
        GT_TRY(read_speed(r, problem, &us, &t.gflops));
    if (ok && isnan(t.gflops))
        return GT_DAMAGED("the trial is ok, but has no time in us");
    GT_TRY(check_params(text_in(r, PARAMS)));
    GT_TRY(number_in(r, ELAPSED, &t.elapsed));
    /* A user's kernel may do no work at some size, and then has no speed to draw. */
    if (!problem->wanted || t.gflops == 0)
        return GT_OK;
    t.template = report_name(to, text_in(r, TEMPLATE));
    t.params = report_name(to, text_in(r, PARAMS));
    t.detail = report_name(to, text_in(r, DETAIL));
    t.cause = ok ? NULL : report_name(to, status);
    if (!t.template || !t.params || !t.detail || !(ok || t.cause) ||
        !GT_GROW(to->trials, to->trial_count))
        return GT_NO_MEMORY;
    to->trials[to->trial_count++] = t;
    to->failed_count += !ok;
    return GT_OK;
}

static gt_status read_result(const reader *r, const report_problem *problem)
{
    /* Where tune had no vendor, its peer is the config that would have run without it. */
    bool of_tune = !*text_in(r, PEER) && r->columns[GAIN] >= 0;
    report_result result = {.problem = problem,
                            .template = report_name(r->report, text_in(r, TEMPLATE)),
                            .params = report_name(r->report, text_in(r, PARAMS)),
                            .peer =
                                report_name(r->report, of_tune ? "the default" : text_in(r, PEER)),
                            .trials = NAN};
    GT_TRY(read_speed(r, problem, &result.us, &result.gflops));
    GT_TRY(positive_in(r, of_tune ? GAIN : SPEEDUP, &result.speedup));
    GT_TRY(positive_in(r, INTENSITY, &result.intensity));
    GT_TRY(positive_in(r, PEAK_GFLOPS, &result.peak_gflops));
    GT_TRY(positive_in(r, PEAK_GBS, &result.peak_gbs));
    GT_TRY(number_in(r, ROOFLINE, &result.roofline));
    return report_add_result(r->source, &result);
}

static gt_status read_row(void *user)
{
    reader *r = user;
    const report_problem *problem;
    GT_TRY(gt_csv_check_width(&r->csv, r->width));
    if (r->report->rows == REPORT_MAX_ROWS)
        return GT_DAMAGED("more than the limit of %d rows in one report", REPORT_MAX_ROWS);
    GT_TRY(r->of_kernel ? read_sizes(r, &problem) : read_problem(r, &problem));
    r->report->rows++;
    return r->of_results ? read_result(r, problem) : read_trial(r, problem);
}

static bool is_header(void *user)
{
    reader *r = user;
    return gt_csv_is_header(&r->csv, r->kind->required, 0) ||
           (r->kind == &LOG && gt_csv_is_header(&r->csv, KERNEL_COLUMNS, 0) &&
            is_kernel_header(&r->csv));
}

static gt_status find_header(reader *r)
{
    char if_none[GT_MESSAGE_SIZE];
    snprintf(if_none, sizeof if_none, "not %s: no header row has the columns %s", r->kind->what,
             gt_join_words(r->kind->required, ",", (char[GT_MESSAGE_SIZE]){0}));
    return gt_csv_find_header(&r->csv, is_header, r, if_none);
}

static gt_status begin_table(void *user)
{
    reader *r = user;
    report *to = r->report;
    GT_TRY(read_header(r));
    r->of_results = r->kind == &BENCH && (r->columns[STATUS] < 0 || r->columns[MATCH] >= 0);
    if (r->of_results ? r->source != NULL : r->is_logged)
        return GT_OK;
    if (r->of_results)
        return (r->source = report_add_source(to, r->csv.name)) ? GT_OK : GT_NO_MEMORY;
    r->is_logged = true;
    const char *name = gt_arena_string(&to->arena, r->csv.name);
    if (!name || !GT_GROW(to->logs, to->log_count))
        return GT_NO_MEMORY;
    to->logs[to->log_count++] = name;
    return GT_OK;
}

static gt_status read_rows(reader *r)
{
    GT_TRY(find_header(r));
    return gt_csv_read_rows(&r->csv, &(gt_csv_reader){is_header, begin_table, read_row, NULL}, r);
}

static gt_status read_file(report *to, FILE *stream, const char *name, const file_kind *kind)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return GT_NO_MEMORY;
    r->csv.stream = stream;
    r->csv.name = name;
    r->report = to;
    r->kind = kind;
    gt_status status = read_rows(r);
    free(r);
    return status;
}

gt_status report_read_log(void *r, FILE *stream, const char *name)
{
    return read_file(r, stream, name, &LOG);
}

gt_status report_read_bench(void *r, FILE *stream, const char *name)
{
    return read_file(r, stream, name, &BENCH);
}
