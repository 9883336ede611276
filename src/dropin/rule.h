/* The drop-ins' one rule: a call is ours where a measurement on this device says that we beat the
 * library being replaced by more than the noise. */
#ifndef GT_RULE_H
#define GT_RULE_H

#include "backend/vendor.h"
#include "runtime/catalog.h"

typedef enum gt_verdict {
    GT_UNDECIDED, /* nobody asked */
    GT_UNMEASURED,
    GT_LOST, /* or won by no more than the noise */
    GT_WON,
    GT_FAILED,     /* ours by the rule, but its kernel could not be built or run */
    GT_GIVEN_BACK, /* ours by the rule, but slower within this program */
    GT_VERDICT_COUNT
} gt_verdict;

typedef struct gt_question {
    gt_problem problem; /* in normal form, and in place */
    const gt_vendor *vendor;
    double overhead;   /* seconds that taking the call adds to our measured time */
    double least_lead; /* a fraction of our time, however steady the measurement was */
    /* The entries' owner, which knows those that cannot run. With NULL, all of them count. */
    gt_catalog *catalog;
} gt_question;

typedef struct gt_ruling {
    gt_verdict verdict;
    double saving, vendor_seconds; /* for one call, where we won */
    const gt_tuned *entry; /* whose config won; NULL within a range, where selection chooses */
} gt_ruling;

gt_ruling gt_rule(const gt_tuned *entries, int count, const gt_question *question);

#endif
