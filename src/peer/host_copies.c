#include "peer/host_copies.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { PAGE = 4096 };

gt_status host_copies_allocate(host_copies *c, const gt_problem *problem)
{
    host_copies_free(c);
    GT_FOR_OPERANDS (i) {
        int64_t size = gt_matrix_bytes(gt_problem_matrix(problem, i));
        c->of[i] = gt_bytes(aligned_alloc(PAGE, (size_t)gt_round_up(size + 1, PAGE)), (size_t)size);
        if (!c->of[i].host)
            return GT_NO_MEMORY;
    }
    return GT_OK;
}

void host_copies_free(host_copies *c)
{
    GT_FOR_OPERANDS (i)
        free(c->of[i].host);
    *c = (host_copies){0};
}

gt_status host_copies_fetch(const host_copies *c, gt_device *device, const gt_operands *operands)
{
    GT_FOR_OPERANDS (i) {
        gt_buffer buffer = gt_operand_buffer(operands, i, false);
        if (c->of[i].width && buffer.memory)
            GT_TRY(device->backend->download(device, c->of[i], buffer));
    }
    return GT_OK;
}
