#include "base/error.h"

#include <string.h>

static _Thread_local char message[GT_MESSAGE_SIZE];

void gt_make_printable(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ')
            *text = ' ';
}

void gt_set_message(const char *format, ...)
{
    char text[GT_MESSAGE_SIZE];
    GT_FORMAT(text, format);
    gt_make_printable(text);
    memcpy(message, text, strlen(text) + 1);
}

const char *gt_last_message(void)
{
    return message;
}

void gt_failure_keep(gt_failure *failure, gt_status status)
{
    if (status == GT_OK || failure->status != GT_OK)
        return;
    failure->status = status;
    memcpy(failure->message, message, sizeof message);
}

gt_status gt_failure_raise(const gt_failure *failure)
{
    return failure->status == GT_OK ? GT_OK : GT_FAIL(failure->status, "%s", failure->message);
}

const char *gt_status_name(gt_status status)
{
    static const char *const names[] = {
        "ok",       "invalid argument", "bad file",      "no device",     "unsupported",
        "no match", "compile failed",   "device failed", "out of memory", "write failed"};
    return (unsigned)status < GT_COUNT(names) ? names[status] : "unknown status";
}

const char *gt_version(void)
{
    return PACKAGE_VERSION;
}
