#include "runtime/record.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "problem/workload.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char VARIABLE[] = "GEMMTUNE_RECORD";

struct gt_tally {
    _Atomic int64_t runs;
};

static struct {
    pthread_mutex_t lock;
    pid_t process; /* a forked child must not write its parent's record */
    char path[PATH_MAX];
    gt_workload problems;
    void **tallies; /* a gt_tally for each, which stays where it is */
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

static gt_status add(const gt_problem *problem, int at)
{
    if (!GT_GROW(record.tallies, at) || !(record.tallies[at] = calloc(1, sizeof(gt_tally))))
        return GT_NO_MEMORY;
    if (gt_workload_add(&record.problems, problem, 0) == GT_OK)
        return GT_OK;
    free(record.tallies[at]);
    return GT_FAIL(GT_WRITE_FAILED, "the record cannot grow: %s", gt_last_message());
}

static gt_status find(const char *pattern, const gt_problem *problem, gt_tally **tally)
{
    if (!record.process)
        GT_TRY(start(pattern));
    gt_workload *problems = &record.problems;
    int at = gt_workload_find(problems, &(gt_workload_item){.problem = *problem});
    if (at < 0)
        GT_TRY(add(problem, at = problems->count));
    *tally = record.tallies[at];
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

static gt_status print_what_ran(FILE *stream, const void *unused)
{
    (void)unused;
    gt_workload ran = {.items = calloc((size_t)record.problems.count + 1, sizeof *ran.items)};
    if (!ran.items)
        return GT_NO_MEMORY;
    for (int i = 0; i < record.problems.count; i++) {
        gt_workload_item item = record.problems.items[i];
        item.count = ((const gt_tally *)record.tallies[i])->runs;
        if (item.count)
            ran.items[ran.count++] = item;
    }
    gt_status status = gt_workload_print(stream, &ran);
    gt_workload_free(&ran);
    return status;
}

/* Not by gt_file_print(), since an application's exit must not wait for the folder's lock. */
static gt_status write_file(void)
{
    char *text;
    size_t size;
    GT_TRY(gt_print_text(print_what_ran, NULL, &text, &size));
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
