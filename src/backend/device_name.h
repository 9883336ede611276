/* Device names without what drivers add to them, so that a profile outlives a driver. */
#ifndef GT_DEVICE_NAME_H
#define GT_DEVICE_NAME_H

/* Cleans an OpenCL device's name in place. `version` is its CL_DEVICE_VERSION. */
void gt_clean_device_name(char *name, const char *version);

#endif
