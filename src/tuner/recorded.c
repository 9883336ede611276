#include "tuner/recorded.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "trial/workers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_VALUES = 1024 };

typedef struct value {
    const char *text;
    int seen_as; /* its index until the values are sorted */
} value;

typedef struct reader {
    gt_csv csv;
    gt_arena arena;
    recorded *space, before; /* as it was before the last row */
    int columns, time_column;
    const char *names[SEARCH_MAX_DIMENSIONS]; /* as the first header has them */
    int dimension_of[SEARCH_MAX_DIMENSIONS + 1];
    value values[SEARCH_MAX_DIMENSIONS][MAX_VALUES];
} reader;

static gt_status index_of(reader *r, recorded *s, int dimension, const char *text, uint16_t *index)
{
    value *values = r->values[dimension];
    int *size = &s->space.sizes[dimension], at = 0;
    while (at < *size && strcmp(values[at].text, text) != 0)
        at++;
    if (at == MAX_VALUES)
        return GT_DAMAGED("a column has more than the limit of %d different values", MAX_VALUES);
    if (at == *size) {
        values[(*size)++] = (value){gt_arena_string(&r->arena, text), at};
        if (!values[at].text)
            return GT_NO_MEMORY;
    }
    *index = (uint16_t)at;
    return GT_OK;
}

static gt_status read_row(reader *r, recorded *s)
{
    recorded_row row = {.time = INFINITY};
    GT_TRY(gt_csv_check_width(&r->csv, r->columns));
    if (r->csv.count < r->columns - (r->time_column == r->columns - 1))
        return GT_DAMAGED("the row has %d cells, and the header %d", r->csv.count, r->columns);
    if (s->count == RECORDED_MAX_ROWS)
        return GT_DAMAGED("more than the limit of %d rows", RECORDED_MAX_ROWS);
    for (int i = 0; i < r->csv.count; i++) {
        int dimension = r->dimension_of[i];
        double time;
        if (i != r->time_column)
            GT_TRY(index_of(r, s, dimension, r->csv.cells[i], &row.point.at[dimension]));
        else if (gt_csv_parse_number(r->csv.cells[i], &time) && time > 0)
            row.time = time;
    }
    if (!GT_GROW(s->rows, s->count))
        return GT_NO_MEMORY;
    s->rows[s->count++] = row;
    return GT_OK;
}

/* Numbers by value, and before words. */
static int by_value(const void *a, const void *b)
{
    const char *left = ((const value *)a)->text, *right = ((const value *)b)->text;
    double x, y;
    bool has_x = gt_csv_parse_number(left, &x), has_y = gt_csv_parse_number(right, &y);
    if (has_x != has_y)
        return has_y - has_x;
    return has_x && x != y ? GT_ORDER(x, y) : strcmp(left, right);
}

/* The order in which a search scans a space. */
static int by_point(const void *a, const void *b)
{
    const uint16_t *left = ((const search_point *)a)->at, *right = ((const search_point *)b)->at;
    int d = 0;
    while (d < SEARCH_MAX_DIMENSIONS - 1 && left[d] == right[d])
        d++;
    return left[d] - right[d];
}

static void sort_space(reader *r, recorded *s)
{
    for (int d = 0; d < s->space.dimensions; d++) {
        uint16_t sorted_as[MAX_VALUES];
        qsort(r->values[d], (size_t)s->space.sizes[d], sizeof(value), by_value);
        for (int i = 0; i < s->space.sizes[d]; i++)
            sorted_as[r->values[d][i].seen_as] = (uint16_t)i;
        for (int i = 0; i < s->count; i++)
            s->rows[i].point.at[d] = sorted_as[s->rows[i].point.at[d]];
    }
    qsort(s->rows, (size_t)s->count, sizeof *s->rows, by_point);
}

/* A config with several rows gets the median of those that have a time. */
static gt_status merge_repeats(recorded *s)
{
    double *times = calloc((size_t)s->count, sizeof *times);
    if (!times)
        return GT_NO_MEMORY;
    int kept = 0;
    for (int i = 0; i < s->count;) {
        recorded_row row = s->rows[i];
        int count = 0;
        for (; i < s->count && by_point(&row, &s->rows[i]) == 0; i++)
            if (isfinite(s->rows[i].time))
                times[count++] = s->rows[i].time;
        row.time = count ? timing_of(times, count).seconds : INFINITY;
        s->optimum = fmin(s->optimum, row.time);
        s->rows[kept++] = row;
    }
    s->count = kept;
    free(times);
    return GT_OK;
}

static bool is_header(void *user)
{
    return gt_csv_is_header(&((reader *)user)->csv, (const char *const[]){"time", NULL}, 2);
}

static gt_status name_dimensions(reader *r, recorded *s)
{
    int time_column = gt_csv_column(&r->csv, "time", 0);
    if (r->csv.count - 1 > SEARCH_MAX_DIMENSIONS)
        return GT_DAMAGED("more than the limit of %d parameters", SEARCH_MAX_DIMENSIONS);
    for (int i = 0; i < r->csv.count; i++)
        if (i != time_column &&
            !(r->names[s->space.dimensions++] = gt_arena_string(&r->arena, r->csv.cells[i])))
            return GT_NO_MEMORY;
    return GT_OK;
}

static gt_status find_columns(reader *r, const recorded *s)
{
    bool taken[SEARCH_MAX_DIMENSIONS + 1] = {0}, found = r->csv.count == s->space.dimensions + 1;
    r->columns = r->csv.count;
    GT_TRY(gt_csv_only_column(&r->csv, (gt_csv_span){0}, "time", &r->time_column));
    for (int d = 0; found && d < s->space.dimensions; d++) {
        int at = gt_csv_column(&r->csv, r->names[d], 0);
        while (at >= 0 && taken[at])
            at = gt_csv_column(&r->csv, r->names[d], at + 1);
        if ((found = at >= 0))
            taken[at] = true, r->dimension_of[at] = d;
    }
    return found ? GT_OK : GT_DAMAGED("this header has other columns than the first");
}

/* A header reads as a config that failed, so a row with no time is only taken on trial. */
static gt_status take_row(void *user)
{
    reader *r = user;
    r->before = *r->space;
    GT_TRY(read_row(r, r->space));
    return isfinite(r->space->rows[r->before.count].time) ? GT_OK : GT_NO_MATCH;
}

static gt_status keep_failed_config(void *user, gt_status refusal)
{
    (void)user;
    return refusal == GT_NO_MATCH ? GT_OK : refusal;
}

static gt_status take_header(void *user)
{
    reader *r = user;
    r->space->space = r->before.space;
    r->space->count = r->before.count;
    if (!r->columns)
        GT_TRY(name_dimensions(r, r->space));
    return find_columns(r, r->space);
}

static gt_status read_space(reader *r, recorded *s)
{
    GT_TRY(gt_csv_find_header(&r->csv, is_header, r,
                              "found no header with parameters and a column called time"));
    r->space = s;
    s->optimum = INFINITY;
    GT_TRY(gt_csv_read_rows(
        &r->csv, &(gt_csv_reader){is_header, take_header, take_row, keep_failed_config}, r));
    if (s->count) {
        sort_space(r, s);
        GT_TRY(merge_repeats(s));
    }
    return isinf(s->optimum) ? GT_CSV_FAIL(&r->csv, "%s", "no row has a time") : GT_OK;
}

gt_status recorded_read(void *s, FILE *stream, const char *name)
{
    reader *r = calloc(1, sizeof *r);
    gt_status status = r ? GT_OK : GT_NO_MEMORY;
    if (r) {
        r->csv.stream = stream;
        r->csv.name = name;
        status = read_space(r, s);
        gt_arena_free(&r->arena);
    }
    free(r);
    return status;
}

/* ---- Replaying ---- */

/* NULL for a point that is not valid. */
static const recorded_row *find_row(const recorded *s, const search_point *point)
{
    return bsearch(point, s->rows, (size_t)s->count, sizeof *s->rows, by_point);
}

/* The search learns only whether a point is valid, until it is told a time. */
static double validity(void *user, const search_point *point)
{
    return find_row(user, point) ? 0 : -1;
}

static const search_point *listed(void *user, int number)
{
    const recorded *s = user;
    return number < s->count ? &s->rows[number].point : NULL;
}

static void play(const recorded *space, search *s, int trials, int jobs, recorded_score *result)
{
    search_point flying[MAX_JOBS];
    int proposed = 0;
    while (result->trials < trials && (result->trials < proposed || !search_is_exhausted(s))) {
        while (proposed < trials && proposed - result->trials < jobs && !search_is_exhausted(s)) {
            double start = gt_now();
            proposed += search_next(s, &flying[proposed % jobs]);
            result->slowest_proposal = fmax(result->slowest_proposal, gt_now() - start);
        }
        if (result->trials < proposed) {
            const search_point *point = &flying[result->trials++ % jobs];
            double time = find_row(space, point)->time;
            result->best = fmin(result->best, time);
            search_tell(s, point, time);
        }
    }
}

bool recorded_replay(const recorded *space, int strategy, uint64_t seed, int trials, int jobs,
                     recorded_score *result)
{
    search_problem problem = {&space->space, 1, validity, .user = (void *)space, .listed = listed};
    search *s = search_new(&problem, strategy, seed);
    *result = (recorded_score){.best = INFINITY};
    if (!s)
        return false;
    play(space, s, trials, jobs, result);
    search_free(s);
    return true;
}
