#include "runtime/log.h"

#include "base/numbers.h"
#include "base/text.h"

void gt_log_say(const gt_log *log, gt_log_level level, const char *format, ...)
{
    if (!log->hook && !log->print)
        return;
    char message[4 * GT_MESSAGE_SIZE];
    GT_FORMAT(message, format);
    if (log->hook)
        log->hook(log->user, level, message);
    if (log->print)
        fprintf(stderr, "gemmtune: %s%s\n", level == GT_LOG_WARNING ? "warning: " : "", message);
}

gt_status gt_excuse_profile(const gt_log *log, bool was_named, gt_status status)
{
    if (status == GT_OK || was_named)
        return status;
    gt_log_say(log, GT_LOG_WARNING, "%s; the file is passed over", gt_last_message());
    return GT_OK;
}

void gt_pass_over_entry(gt_reasons *r, int line, const char *reason)
{
    gt_hash hash = gt_hash_string(GT_HASH_START, reason);
    int kept = (int)gt_min(r->count, GT_COUNT(r->said));
    if (gt_hash_index(r->said, kept, hash) < kept) {
        r->repeats++;
        return;
    }
    r->said[r->count++ % GT_COUNT(r->said)] = hash;
    gt_log_say(r->log, GT_LOG_WARNING, "%s:%d: %s; the entry is passed over", r->path, line,
               reason);
}

void gt_say_repeats(const gt_reasons *r)
{
    if (r->repeats)
        gt_log_say(r->log, GT_LOG_WARNING, "%s: the same goes for %d more of its entries", r->path,
                   r->repeats);
}
