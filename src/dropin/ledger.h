/* The ledger: what the drop-ins saw during one `gemm-tune run`. It is a file that all the program's
 * processes map and count in as they go, so nothing is lost when one forks or is killed. The tool
 * creates it, names it in GEMMTUNE_LEDGER, and reads it afterwards. */
#ifndef GT_LEDGER_H
#define GT_LEDGER_H

#include "dropin/callee.h"
#include "dropin/rule.h"
#include "problem/workload.h"

#include <stdatomic.h>

#define GT_LEDGER_VARIABLE "GEMMTUNE_LEDGER"

enum {
    GT_LEDGER_CALLEES = 64,
    GT_LEDGER_ROWS = GT_WORKLOAD_MAX_PROBLEMS,
    GT_LEDGER_LANES = 32,
    GT_CACHE_LINE = 64
};

/* Why a call went to the vendor with no look at any measurement. */
typedef enum gt_pass {
    GT_PASS_NONE,
    GT_PASS_SMALL,
    GT_PASS_ARGUMENTS,
    GT_PASS_WIDE_INTEGERS,
    GT_PASS_TYPES,
    GT_PASS_DEVICE_SCALARS,
    GT_PASS_EPILOGUE,
    GT_PASS_SETTING,
    GT_PASS_VERSION,
    GT_PASS_NO_CONTEXT,
    GT_PASS_FULL,
    GT_PASS_COUNT
} gt_pass;

/* One process's calls of one problem, and those of the children that it forks later. */
typedef struct gt_ledger_row {
    _Alignas(GT_CACHE_LINE) _Atomic int64_t taken;
    _Atomic int64_t forwarded;
    _Atomic double saving; /* seconds a call that is taken */
    atomic_int verdict;
    atomic_int callee; /* from 1, and written last */
    gt_problem problem;
} gt_ledger_row;

typedef struct gt_ledger {
    char stamp[GT_WORD_SIZE];
    /* Threads count in lanes of their own, since these calls may be very short. */
    struct {
        _Alignas(GT_CACHE_LINE) _Atomic int64_t calls[GT_PASS_COUNT];
    } passed[GT_LEDGER_LANES];
    gt_ledger_row rows[GT_LEDGER_ROWS];
    gt_callee callees[GT_LEDGER_CALLEES];
    atomic_int callee_count, row_count; /* claimed, which may be more than fit */
    atomic_uint lane_count;
    _Atomic double longest_wait; /* seconds, of one call for its route */
    atomic_bool is_written[GT_LEDGER_CALLEES];
    bool never_started; /* the program could not be run at all */
} gt_ledger;

/* ---- For the tool ---- */

/* Makes a new file, and maps it for the life of the process. */
gt_status gt_ledger_create(const char *path, gt_ledger **ledger);

/* ---- For the drop-ins. With no ledger these do nothing, and return 0 or NULL. ---- */

int gt_ledger_add_callee(const gt_callee *callee);
gt_ledger_row *gt_ledger_add_row(int callee, const gt_problem *problem);
void gt_ledger_pass(gt_pass reason);
void gt_ledger_note_wait(double seconds);

#endif
