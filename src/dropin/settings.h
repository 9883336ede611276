/* What the environment asks of the drop-ins. It is read at the first call. */
#ifndef GT_SETTINGS_H
#define GT_SETTINGS_H

#include <stdbool.h>

typedef enum gt_take { GT_TAKE_UNSET = -1, GT_TAKE_MEASURED, GT_TAKE_ALL, GT_TAKE_NONE } gt_take;

/* `gemm-tune run` sets these for its program. */
#define GT_TAKE_VARIABLE "GEMMTUNE_TAKE"
#define GT_WAIT_VARIABLE "GEMMTUNE_WAIT"
#define GT_F32_VARIABLE "GEMMTUNE_F32"
#define GT_DEVICE_VARIABLE "GEMMTUNE_DEVICE"
#define GT_TAKE_WORDS ((const char *const[]){"measured", "all", "none", NULL})
#define GT_F32_WORDS ((const char *const[]){"f32", "f32x3", NULL})

typedef struct gt_settings {
    gt_take take;     /* GEMMTUNE_TAKE */
    bool waits;       /* GEMMTUNE_WAIT */
    bool splits_f32;  /* GEMMTUNE_F32=f32x3 */
    double min_flops; /* GEMMTUNE_BLAS_MIN_FLOPS, or -1 */
} gt_settings;

const gt_settings *gt_dropin_settings(void);

#endif
