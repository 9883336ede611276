/* Goes over an image from end to end, a window at a time: before a run to send it to the device,
 * and after it to judge every byte. So the host holds little of it, and that stays in its cache. */
#ifndef GT_SWEEP_H
#define GT_SWEEP_H

#include "check/image.h"

/* Copies bytes to or from one slab on the device, from that offset on. */
typedef gt_status gt_image_copy(void *self, int64_t slab, int64_t offset, gt_rows bytes);

gt_status gt_image_send(const gt_image *image, gt_image_copy *upload, void *self);
/* Once, after it was sent. */
gt_status gt_image_judge(const gt_image *image, gt_image_copy *download, void *self,
                         verdict *verdict);

#endif
