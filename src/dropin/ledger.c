#include "dropin/ledger.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char STAMP[] = "gemm-tune " PACKAGE_VERSION " ledger";

/* Closes the file. */
static gt_ledger *map(int file)
{
    struct stat facts;
    bool fits = fstat(file, &facts) == 0 && facts.st_size == sizeof(gt_ledger);
    void *memory = fits ? mmap(NULL, sizeof(gt_ledger), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                        : MAP_FAILED;
    close(file);
    return memory == MAP_FAILED ? NULL : memory;
}

gt_status gt_ledger_create(const char *path, gt_ledger **ledger)
{
    int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    /* A hole that a full disk cannot fill would kill the program that wrote to it. */
    int error = file < 0 ? errno : posix_fallocate(file, 0, sizeof **ledger);
    *ledger = file < 0 ? NULL : map(file);
    if (error || !*ledger)
        return GT_FAIL(GT_WRITE_FAILED, "%s: %s", path, strerror(error ? error : errno));
    memcpy((*ledger)->stamp, STAMP, sizeof STAMP);
    return GT_OK;
}

static gt_ledger *joined;

static void join(void)
{
    const char *path = gt_environment(GT_LEDGER_VARIABLE);
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    gt_ledger *ledger = file < 0 ? NULL : map(file);
    if (ledger && memcmp(ledger->stamp, STAMP, sizeof STAMP) == 0)
        joined = ledger;
}

static gt_ledger *ledger_of_run(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, join);
    return joined;
}

int gt_ledger_add_callee(const gt_callee *callee)
{
    gt_ledger *ledger = ledger_of_run();
    if (!ledger)
        return 0;
    for (int i = 0; i < GT_LEDGER_CALLEES; i++)
        if (ledger->is_written[i] && gt_callee_is_same(&ledger->callees[i], callee))
            return i + 1;
    int index = ledger->callee_count++;
    if (index >= GT_LEDGER_CALLEES)
        return 0;
    ledger->callees[index] = *callee;
    ledger->is_written[index] = true;
    return index + 1;
}

gt_ledger_row *gt_ledger_add_row(int callee, const gt_problem *problem)
{
    gt_ledger *ledger = ledger_of_run();
    int index = callee && ledger->row_count < GT_LEDGER_ROWS ? ledger->row_count++ : GT_LEDGER_ROWS;
    if (index >= GT_LEDGER_ROWS)
        return NULL;
    ledger->rows[index].problem = *problem;
    ledger->rows[index].callee = callee;
    return &ledger->rows[index];
}

void gt_ledger_pass(gt_pass reason)
{
    static _Thread_local _Atomic int64_t *lane;
    if (!lane) {
        gt_ledger *ledger = ledger_of_run();
        if (!ledger)
            return;
        lane = ledger->passed[ledger->lane_count++ % GT_LEDGER_LANES].calls;
    }
    atomic_fetch_add_explicit(&lane[reason], 1, memory_order_relaxed);
}

void gt_ledger_note_wait(double seconds)
{
    gt_ledger *ledger = ledger_of_run();
    double longest = ledger ? ledger->longest_wait : seconds;
    while (longest < seconds &&
           !atomic_compare_exchange_weak(&ledger->longest_wait, &longest, seconds))
        continue;
}
