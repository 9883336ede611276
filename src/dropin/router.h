/* A router stands between a program and one vendor's library on one device. It applies the rule
 * once to each kind of call, builds kernels behind the program's back, and keeps the ledger. Any
 * thread may use it, and once a call is settled it takes no lock. It lives as long as the process.
 */
#ifndef GT_ROUTER_H
#define GT_ROUTER_H

#include "dropin/ledger.h"
#include "runtime/runtime.h"

typedef struct gt_router gt_router;

typedef struct gt_router_setup {
    gt_callee callee;
    /* Called at most once, when a call may be ours, and perhaps on another thread. */
    gt_status (*open)(void *user, gt_context **context);
    void *user;
    bool on_host;            /* calls bring host memory, and return when they are done */
    double unmeasured_flops; /* from this size a call that nobody measured is ours; 0 for never */
} gt_router_setup;

/* NULL if memory runs out. */
gt_router *gt_router_new(const gt_router_setup *setup);

/* Runs a call with the plan, and says whether it counts as taken. */
typedef bool gt_call_runner(void *call, const gt_plan *plan, gt_status *status);

/* Runs a call if it is ours, and counts it. False if the vendor is to serve it. The problem is in
 * the caller's own layout, with its align and beta. Unless GEMMTUNE_WAIT asks for it, this never
 * waits for a compiler. A failed run leaves such calls to the vendor from now on, with a warning.
 */
bool gt_router_serve(gt_router *router, const gt_problem *problem, gt_call_runner *run, void *call);

/* Says that the thread's call on host memory has ended, whoever computed it. Calls of ours that are
 * slower than the vendor's are given back, since a profile cannot know what else keeps a program's
 * cores busy, as the BLAS's own threads do for a while after each of its other calls. */
void gt_router_end_call(void);

/* Counts a call that was decided without the rule. */
void gt_router_count(gt_router *router, const gt_problem *call, bool taken);

/* Whether such calls have been left to the vendor for good. If so, it counts this one. */
bool gt_router_forwards(gt_router *router, const gt_problem *call);

/* Opens the device and waits for that, whatever the rule says. */
gt_status gt_router_context(gt_router *router, gt_context **context);

/* Waits until no thread of ours uses the device, and gives up the builds that have not begun. */
void gt_router_stop_builds(gt_router *router);

/* Says on stderr, the first time, why the vendor serves a call that was to be ours. */
void gt_router_warn(gt_router *router, const char *cause);

#endif
