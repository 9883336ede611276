/* The device's facts that every manifest can use, whatever its kind of problem. */
#ifndef GT_DEVICE_INPUTS_H
#define GT_DEVICE_INPUTS_H

#include "template/config.h"

enum { GT_DEVICE_INPUT_COUNT = 14 };

/* They are the first inputs of a vocabulary. */
void gt_device_input_names(gt_vocabulary *vocabulary);
void gt_device_inputs(const gt_device_info *device, gt_inputs *inputs);

#endif
