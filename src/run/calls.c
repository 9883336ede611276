/* Adds up a ledger. */
#include "run/run.h"

#include "base/numbers.h"

#define END_TEXT(array) ((array)[sizeof(array) - 1] = '\0')

/* Two processes may have entered the same callee at once. */
static callee_calls *find_callee(run_calls *calls, gt_callee callee)
{
    END_TEXT(callee.vendor.name);
    END_TEXT(callee.vendor.version);
    END_TEXT(callee.library);
    END_TEXT(callee.device);
    for (callee_calls *s = calls->callees; s < calls->callees + calls->count; s++)
        if (gt_callee_is_same(&s->callee, &callee))
            return s;
    calls->callees[calls->count].callee = callee;
    return &calls->callees[calls->count++];
}

static gt_status add_row(callee_calls *s, const gt_ledger_row *row, const gt_problem *problem)
{
    int64_t taken = row->taken, forwarded = row->forwarded;
    gt_verdict verdict = (unsigned)row->verdict % GT_VERDICT_COUNT;
    s->taken += taken;
    s->forwarded[verdict] += forwarded;
    s->saving += (double)taken * row->saving;
    /* A process may have died in its first call. */
    int64_t count = gt_max(taken + forwarded, 1);
    if (verdict == GT_UNMEASURED)
        GT_TRY(gt_workload_add(&s->unmeasured, problem, count));
    return gt_workload_add(&s->problems, problem, count);
}

/* The ledger lay in the program's memory, where a stray write may have reached it. */
gt_status calls_read(run_calls *calls, const gt_ledger *ledger)
{
    callee_calls *callees[GT_LEDGER_CALLEES] = {NULL};
    for (int i = 0; i < gt_min(ledger->row_count, GT_LEDGER_ROWS); i++) {
        const gt_ledger_row *row = &ledger->rows[i];
        unsigned callee = (unsigned)row->callee - 1;
        gt_problem problem;
        if (callee >= GT_LEDGER_CALLEES || gt_problem_normalize(&row->problem, &problem) != GT_OK)
            continue;
        if (!callees[callee])
            callees[callee] = find_callee(calls, ledger->callees[callee]);
        GT_TRY(add_row(callees[callee], row, &problem));
    }
    for (int lane = 0; lane < GT_LEDGER_LANES; lane++)
        for (int reason = 0; reason < GT_PASS_COUNT; reason++)
            calls->passed[reason] += ledger->passed[lane].calls[reason];
    calls->longest_wait = ledger->longest_wait;
    return GT_OK;
}

void calls_free(run_calls *calls)
{
    for (int i = 0; i < calls->count; i++) {
        gt_workload_free(&calls->callees[i].problems);
        gt_workload_free(&calls->callees[i].unmeasured);
    }
}
