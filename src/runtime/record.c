#include "runtime/record.h"

#include "base/csv.h"
#include "base/file.h"
#include "base/text.h"
#include "problem/workload.h"

#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char VARIABLE[] = "GEMMTUNE_RECORD";

struct gt_tally {
    gt_problem problem; /* first, so that a tally is its own key */
    _Atomic int64_t runs;
    gt_tally *next;
};

static struct {
    pthread_mutex_t lock;
    pid_t process; /* a forked child must not write its parent's record */
    char path[PATH_MAX];
    void *tree;
    gt_tally *first, *last;
    int count;
} record = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* Settles the path once, since the application may change its working folder later. */
static gt_status start(const char *pattern)
{
    char path[PATH_MAX] = "";
    if (*pattern != '/' && getcwd(path, sizeof path))
        gt_append(path, sizeof path, "/");
    for (const char *mark; (mark = strstr(pattern, "%p")); pattern = mark + 2)
        gt_append(path, sizeof path, "%.*s%d", (int)(mark - pattern), pattern, (int)getpid());
    record.process = getpid();
    GT_TRY(gt_path(record.path, "%s%s", path, pattern));
    return gt_file_prepare(record.path);
}

static int by_problem(const void *a, const void *b)
{
    return gt_problem_compare(a, b);
}

static gt_status find(const char *pattern, const gt_problem *problem, gt_tally **tally)
{
    if (!record.process)
        GT_TRY(start(pattern));
    gt_tally **found = tfind(problem, &record.tree, by_problem);
    if (found) {
        *tally = *found;
        return GT_OK;
    }
    if (record.count == GT_WORKLOAD_MAX_PROBLEMS)
        return GT_FAIL(GT_WRITE_FAILED, "the record is full at %d problems", record.count);
    gt_tally *added = calloc(1, sizeof *added);
    if (added)
        added->problem = *problem;
    if (!added || !tsearch(added, &record.tree, by_problem)) {
        free(added);
        return GT_NO_MEMORY;
    }
    *(record.last ? &record.last->next : &record.first) = added;
    *tally = record.last = added;
    record.count++;
    return GT_OK;
}

gt_status gt_record_find(const gt_problem *problem, gt_tally **tally)
{
    const char *pattern = gt_environment(VARIABLE);
    if (!pattern)
        return GT_OK;
    pthread_mutex_lock(&record.lock);
    /* Tuning the twin serves both. */
    gt_problem twin = gt_problem_in_place(problem);
    gt_status status = find(pattern, &twin, tally);
    pthread_mutex_unlock(&record.lock);
    return status;
}

void gt_record_run(gt_tally *tally)
{
    if (tally)
        atomic_fetch_add_explicit(&tally->runs, 1, memory_order_relaxed);
}

typedef struct row {
    FILE *stream;
    bool is_header;
    size_t cells;
} row;

static void print_cell(void *user, const char *name, const char *text, bool is_number)
{
    row *r = user;
    gt_csv_write_cell(r->stream, r->cells++, r->is_header ? name : text, is_number);
}

static void print_row(row r, gt_workload_item item)
{
    gt_workload_cells(&item, print_cell, &r);
    fputc('\n', r.stream);
}

static gt_status print_rows(FILE *stream, const void *first)
{
    print_row((row){stream, true, 0}, (gt_workload_item){0});
    for (const gt_tally *tally = first; tally; tally = tally->next)
        if (tally->runs)
            print_row((row){stream, false, 0},
                      (gt_workload_item){.problem = tally->problem, .count = tally->runs});
    return GT_OK;
}

/* Not by gt_file_print(), since an application's exit must not wait for the folder's lock. */
static gt_status write_file(void)
{
    char *text;
    size_t size;
    GT_TRY(gt_print_text(print_rows, record.first, &text, &size));
    gt_status status = gt_file_write(record.path, text, size);
    free(text);
    return status;
}

gt_status gt_record_write(void)
{
    if (!gt_environment(VARIABLE))
        return GT_OK;
    pthread_mutex_lock(&record.lock);
    gt_status status = record.process == getpid() ? write_file() : GT_OK;
    pthread_mutex_unlock(&record.lock);
    return status;
}

__attribute__((destructor)) static void write_at_exit(void)
{
    if (record.process == getpid())
        gt_record_write();
}
