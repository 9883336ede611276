#include "cli/table.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/numbers.h"
#include "cli/cli.h"
#include "cli/layout.h"
#include "problem/spelling.h"
#include "template/recipe.h"
#include "trial/timing.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add(void *table, const char *name, const char *text, bool number)
{
    results *t = table;
    if (t->column == MAX_COLUMNS)
        return;
    if (t->rows == 0)
        snprintf(t->names[t->columns++], sizeof *t->names, "%s", name);
    t->column++;
    cell added = {gt_arena_string(&t->arena, text), number};
    if (added.text && GT_GROW(t->cells, t->count))
        t->cells[t->count++] = added;
    else
        t->failed = true;
}

void cell_text(results *t, const char *name, const char *text)
{
    add(t, name, text, false);
}

void cell_integer(results *t, const char *name, int64_t value)
{
    char text[GT_FIELD_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    add(t, name, text, true);
}

void cell_of_user(results *t, const char *prefix, const char *name, const int64_t *value)
{
    if (t->column < MAX_COLUMNS)
        t->prefixes[t->column] = prefix;
    if (value)
        cell_integer(t, name, *value);
    else
        add(t, name, "", true);
}

void cell_number(results *t, const char *name, const char *format, double value)
{
    char text[64] = "";
    if (isfinite(value))
        strfromd(text, sizeof text, format, value);
    add(t, name, text, true);
}

void cell_us(results *t, const char *name, double seconds)
{
    cell_number(t, name, "%.3f", seconds > 0 ? seconds * 1e6 : NAN);
}

void cell_estimate(results *t, const char *format, int64_t estimate)
{
    cell_number(t, "estimate_us", format, gt_estimate_seconds(estimate, NAN) * 1e6);
}

void cell_rate(results *t, const char *name, double amount, double seconds)
{
    double rate = billions_a_second(amount, seconds);
    cell_number(t, name, rate < 10 ? "%.4g" : "%.1f", rate);
}

void cells_range(results *t, gt_range range, const gt_problem *problem)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    t->problem = *problem;
    t->has_problem = t->format != FORMAT_TABLE;
    if (t->format == FORMAT_TABLE)
        cell_text(t, "problem", gt_range_text(range, problem, text));
    else
        gt_problem_cells(problem, range, false, add, t);
}

void cells_problem(results *t, const gt_problem *problem)
{
    cells_range(t, (gt_range){0}, problem);
}

void cell_params(results *t, const gt_config *config)
{
    char text[GT_CONFIG_TEXT_SIZE];
    cell_text(t, "params", config ? gt_config_text(config, text) : "");
}

void cells_config(results *t, const gt_config *config)
{
    cell_text(t, "template", config ? config->template->name : "");
    if (t->format != FORMAT_TABLE)
        cell_params(t, config);
}

void cell_params_last(results *t, const gt_config *config)
{
    if (t->format == FORMAT_TABLE)
        cell_params(t, config);
}

void cell_error(results *t, bool passed, double error)
{
    cell_number(t, "error", "%.2g", passed ? error : NAN);
}

void cells_rates(results *t, run_work work, double seconds)
{
    cell_us(t, "us", seconds);
    if (!isnan(work.bytes))
        cell_rate(t, "gbps", work.bytes, seconds);
    if (!isnan(work.flops))
        cell_rate(t, "gflops", work.flops, seconds);
}

run_work gemm_work(const gt_problem *problem)
{
    return (run_work){NAN, gt_problem_flops(problem)};
}

static void write_json_cell(FILE *stream, cell c)
{
    if (c.number) {
        fputs(*c.text ? c.text : "null", stream);
        return;
    }
    fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)c.text; *at; at++)
        fprintf(stream, *at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
    fputc('"', stream);
}

/* By the end of a run errno has long been overwritten, so the cause is kept at once. */
static void flush(results *t)
{
    if ((fflush(t->stream) != 0 || ferror(t->stream)) && !t->error)
        t->error = errno ? errno : EIO;
}

static void write_header(const results *t)
{
    char header[HEADER_SIZE] = "";
    for (int i = 0; i < t->columns; i++)
        gt_append(header, sizeof header, "%s%s", i ? "," : "", t->names[i]);
    if (strcmp(header, t->earlier_header) != 0)
        fprintf(t->stream, "%s\n", header);
}

static void write_row(results *t)
{
    bool json = t->format == FORMAT_JSON;
    if (t->stream == stdout)
        clear_passing_line();
    if (!json && t->rows == 0)
        write_header(t);
    if (json)
        fputs(t->rows ? ",\n  {" : "[\n  {", t->stream);
    for (size_t i = 0; i < t->count; i++) {
        if (json) {
            fprintf(t->stream, "%s\"%s\": ", i ? ", " : "", t->names[i]);
            write_json_cell(t->stream, t->cells[i]);
        } else {
            gt_csv_write_cell(t->stream, i, t->cells[i].text, t->cells[i].number);
        }
    }
    fputs(json ? "}" : "\n", t->stream);
    flush(t);
}

/* Names are compared as the readers of a CSV compare them. */
static bool clashes(const results *t, int column)
{
    for (int other = 0; other < t->columns; other++)
        if (other != column && gt_same_name(t->names[column], t->names[other]))
            return true;
    return false;
}

/* A name with the prefix may be taken too. */
static void settle_clashes(results *t)
{
    char renamed[sizeof *t->names];
    for (int i = 0; i < t->columns; i++)
        while (t->prefixes[i] && clashes(t, i) &&
               snprintf(renamed, sizeof renamed, "%s%s", t->prefixes[i], t->names[i]) <
                   (int)sizeof renamed)
            memcpy(t->names[i], renamed, sizeof renamed);
}

void results_end_row(results *t)
{
    if (t->has_problem)
        gt_problem_cells(&t->problem, (gt_range){0}, true, add, t);
    if (t->rows == 0)
        settle_clashes(t);
    if (t->format != FORMAT_TABLE && !t->failed) {
        write_row(t);
        gt_arena_free(&t->arena);
        t->count = 0;
    }
    t->rows++;
    t->column = 0;
}

/* Where a terminal is too narrow, some columns go on lines of their own under each row. */
typedef struct layout {
    int room, widths[MAX_COLUMNS];
    bool below[MAX_COLUMNS];
} layout;

enum { GAP = 2, INDENT = 4, LONG_TEXT = 24 };

/* Row -1 is the header. */
static const char *text_at(const results *t, int row, int column)
{
    return row < 0 ? t->names[column] : t->cells[(size_t)row * t->columns + column].text;
}

static int total_width(const results *t, const layout *l)
{
    int total = -GAP;
    for (int i = 0; i < t->columns; i++)
        total += l->below[i] ? 0 : l->widths[i] + GAP;
    return total;
}

/* Long texts give way first, then the first column's longest cells, then columns from the right. */
static void fit(const results *t, layout *l)
{
    for (int i = t->columns - 1; i > 0 && total_width(t, l) > l->room; i--)
        l->below[i] = l->widths[i] > LONG_TEXT;
    if (total_width(t, l) > l->room && l->widths[0] > l->room / 2) {
        l->widths[0] = 0;
        for (int row = -1; row < t->rows; row++)
            if ((int)strlen(text_at(t, row, 0)) <= l->room / 2)
                l->widths[0] = (int)gt_max(l->widths[0], (int64_t)strlen(text_at(t, row, 0)));
    }
    for (int i = t->columns - 1; i > 0 && total_width(t, l) > l->room; i--)
        l->below[i] = true;
}

static void write_columns(const results *t, const layout *l, int row)
{
    int last = t->columns - 1;
    while (l->below[last])
        last--;
    for (int i = 0; i <= last; i++) {
        const char *text = text_at(t, row, i);
        if (l->below[i])
            continue;
        if ((int)strlen(text) > l->widths[i]) {
            write_wrapped(t->stream, text, 0, INDENT, l->room);
            text = " ";
        }
        int width = t->cells[i].number ? l->widths[i] : -l->widths[i] * (i < last);
        fprintf(t->stream, "%*s%s", width, *text || i == last ? text : "-",
                i == last ? "\n" : "  ");
    }
}

/* Short cells share a line. */
static void write_below(const results *t, const layout *l, int row)
{
    int column = 0;
    for (int i = 0; i < t->columns; i++) {
        const char *text = text_at(t, row, i);
        if (!l->below[i] || !*text)
            continue;
        int length = (int)(strlen(t->names[i]) + strlen(": ") + strlen(text));
        if (column && column + GAP + length > l->room) {
            fputc('\n', t->stream);
            column = 0;
        }
        column += fprintf(t->stream, "%*s%s: ", column ? GAP : INDENT, "", t->names[i]);
        if (column + (int)strlen(text) <= l->room) {
            column += fprintf(t->stream, "%s", text);
        } else {
            write_wrapped(t->stream, text, column, INDENT + GAP, l->room);
            column = 0;
        }
    }
    if (column)
        fputc('\n', t->stream);
}

static void write_table(const results *t)
{
    layout l = {.room = terminal_width(t->stream)};
    for (int row = -1; row < t->rows; row++)
        for (int i = 0; i < t->columns; i++)
            l.widths[i] = (int)gt_max(l.widths[i], (int64_t)strlen(text_at(t, row, i)));
    if (l.room)
        fit(t, &l);
    write_columns(t, &l, -1);
    for (int row = 0; row < t->rows; row++) {
        write_columns(t, &l, row);
        write_below(t, &l, row);
    }
}

gt_status results_finish(results *t)
{
    clear_passing_line();
    if (t->format == FORMAT_TABLE && !t->failed && t->cells)
        write_table(t);
    if (t->format == FORMAT_JSON)
        fputs(t->rows ? "\n]\n" : "[]\n", t->stream);
    flush(t);
    gt_arena_free(&t->arena);
    free(t->cells);
    if (t->error)
        return GT_FAIL(GT_WRITE_FAILED, "cannot write %s: %s",
                       t->path ? t->path : "the results to stdout", strerror(t->error));
    return t->failed ? GT_NO_MEMORY : GT_OK;
}

gt_status finish_stdout(const char *what)
{
    return results_finish(&(results){.stream = stdout, .path = what, .format = FORMAT_TABLE});
}

gt_status results_open(results *t, const char *path, bool append)
{
    *t = (results){.path = path, .stream = fopen(path, append ? "ae" : "we"), .format = FORMAT_CSV};
    return t->stream ? GT_OK : GT_CANNOT_WRITE(path);
}

gt_status results_close(results *t)
{
    if (!t->stream)
        return GT_OK;
    gt_status status = results_finish(t);
    return fclose(t->stream) != 0 && status == GT_OK ? GT_CANNOT_WRITE(t->path) : status;
}

void results_add_item(results *t, const gt_workload_item *item)
{
    gt_workload_cells(item, add, t);
    results_end_row(t);
}
