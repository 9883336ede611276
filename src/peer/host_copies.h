/* Copies of a problem's operands on the host. They start zeroed, and are freed in any case. */
#ifndef HOST_COPIES_H
#define HOST_COPIES_H

#include "backend/backend.h"
#include "problem/operand.h"

typedef struct host_copies {
    gt_rows of[GT_OPERAND_COUNT];
} host_copies;

/* Makes room for this problem's, in place of any others. Each starts on a page. */
gt_status host_copies_allocate(host_copies *copies, const gt_problem *problem);
void host_copies_free(host_copies *copies);

/* Downloads each operand that the problem has and the run is given. */
gt_status host_copies_fetch(const host_copies *copies, gt_device *device,
                            const gt_operands *operands);

#endif
