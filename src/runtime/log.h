/* Where warnings go, and those about profiles that are used only in part or not at all. */
#ifndef GT_LOG_H
#define GT_LOG_H

#include "base/error.h"
#include "base/hash.h"

#define GT_LOG_VARIABLE "GEMMTUNE_LOG"

typedef struct gt_log {
    gt_log_hook *hook;
    void *user;
    bool print; /* on stderr too */
} gt_log;

void gt_log_say(const gt_log *log, gt_log_level level, const char *format, ...) GT_PRINTF(3);

/* For the drop-ins, whose programs set no hook. */
#define GT_WARN(...) gt_log_say(&(gt_log){.print = true}, GT_LOG_WARNING, __VA_ARGS__)

/* The failure of a profile or a folder that was named stands. One that was only found on the way is
 * passed over with a warning. */
gt_status gt_excuse_profile(const gt_log *log, bool was_named, gt_status status);

/* Why one profile's entries were passed over. Thousands may share a reason, which is said once.
 * It starts with a log and a path, and otherwise zeroed. */
typedef struct gt_reasons {
    const gt_log *log;
    const char *path;
    gt_hash said[16];
    int count, repeats;
} gt_reasons;

void gt_pass_over_entry(gt_reasons *reasons, int line, const char *reason);
void gt_say_repeats(const gt_reasons *reasons);

#endif
