/* Which loaded kernels may run. They test themselves once for a device and a driver, and the cache
 * remembers a pass. Threads may share all of this. */
#ifndef GT_TRUST_H
#define GT_TRUST_H

#include "check/self_test.h"
#include "runtime/claims.h"

/* Starts zeroed but for its device. */
typedef struct gt_trust {
    const gt_device *device;
    pthread_mutex_t lock; /* over the opening of `tester` */
    gt_device tester;     /* the same device, with a queue that no application has */
    gt_claims faults;     /* each a message, which is empty for a pass */
} gt_trust;

/* A recipe with its kernels bound, and what it was made for. */
typedef struct gt_bound {
    const gt_recipe *recipe;
    const gt_problem *problem;
    gt_hash binaries;
    gt_status (*test)(gt_device *device, const gt_recipe *recipe, const gt_problem *problem,
                      gt_suite suite, verdict *verdict);
} gt_bound;

typedef enum gt_trust_flag {
    GT_TRUST_BLINDLY = 1,    /* tests nothing, and only has the driver finish compiling */
    GT_TRUST_IMPATIENTLY = 2 /* fails rather than wait for another thread to do that */
} gt_trust_flag;

/* Makes kernels fit to be run. GT_UNSUPPORTED says that they failed their test. The first to find
 * a failure, or that there is no memory to test them, is also given a warning to pass on. */
gt_status gt_trust_admit(gt_trust *trust, const gt_bound *bound, unsigned flags,
                         char warning[GT_MESSAGE_SIZE]);

/* The key under which the cache remembers that kernels passed a suite here. */
gt_hash gt_trust_key(const gt_device_info *device, const gt_bound *bound, gt_suite suite);

/* Runs a suite. Under each key the cache then remembers a pass, or forgets one. GT_OUT_OF_MEMORY
 * says that there was no room to test. */
gt_status gt_trust_test(gt_device *device, const gt_bound *bound, gt_suite suite,
                        const gt_hash *keys, int key_count, verdict *verdict);
/* Turns that status into a warning. */
gt_status gt_trust_excuse(gt_status status, const gt_bound *bound, char warning[GT_MESSAGE_SIZE]);

void gt_trust_free(gt_trust *trust);

#endif
