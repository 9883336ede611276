/* A router stands between a program and one vendor's library on one device. It applies the rule
 * once to each kind of call, builds kernels behind the program's back, and keeps the ledger. Any
 * thread may use it, and once a call is settled it takes no lock. It lives as long as the process.
 */
#ifndef GT_ROUTER_H
#define GT_ROUTER_H

#include "dropin/ledger.h"
#include "runtime/runtime.h"

typedef struct gt_router gt_router;

/* All the calls with equal arguments but for their addresses and scalars. */
typedef struct gt_route gt_route;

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

/* The route of a call, in the caller's own layout and with its align and beta. NULL, and counted in
 * the ledger, if the problem is not valid or there are too many. */
gt_route *gt_router_find(gt_router *router, const gt_problem *call);

/* Whether such calls have been left to the vendor for good. If so, it counts this one. */
bool gt_router_forwards(gt_router *router, const gt_problem *call);

/* The plan to run this call with, or NULL if the vendor is to serve it. Unless GEMMTUNE_WAIT asks
 * for it, this never waits for a compiler. */
const gt_plan *gt_route_plan(gt_router *router, gt_route *route);

void gt_route_count(gt_route *route, bool taken);

/* Whether it wants to hear what its calls take. A profile cannot know what else keeps a program's
 * cores busy, as the BLAS's own threads do for a while after each of its other calls. */
bool gt_route_is_timed(const gt_router *router, const gt_route *route);

/* Gives the route back to the vendor if our calls have been slower than the vendor's. */
void gt_route_time(gt_route *route, bool taken, double seconds);

/* Takes a run's status. A failure leaves the route to the vendor from now on, with a warning. */
void gt_route_ran(gt_router *router, gt_route *route, gt_status status);

/* Opens the device and waits for that, whatever the rule says. */
gt_status gt_router_context(gt_router *router, gt_context **context);

/* Waits until no thread of ours uses the device, and gives up the builds that have not begun. */
void gt_router_stop_builds(gt_router *router);

/* Says on stderr, the first time, why the vendor serves a call that was to be ours. */
void gt_router_warn(gt_router *router, const char *cause);

#endif
