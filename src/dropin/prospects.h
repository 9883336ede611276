/* What the user's own profiles measured, on any device. Opening a device is slow and may disturb
 * the program, so a drop-in first asks these whether a call could be ours at all. */
#ifndef GT_PROSPECTS_H
#define GT_PROSPECTS_H

#include "dropin/rule.h"

/* The best verdict that any one profile gives. They are read at the first call. */
gt_verdict gt_prospects_rule(const gt_question *question);

#endif
