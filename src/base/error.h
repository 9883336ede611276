/* Failures: a status for the caller's code, and a thread-local message for its user. */
#ifndef GT_ERROR_H
#define GT_ERROR_H

#include "gemmtune.h"

#include <stdarg.h>
#include <stdio.h>

#define GT_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define GT_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* In a function whose last named parameter is `format`: prints the rest into an array. */
#define GT_FORMAT(array, format)                                                                   \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

enum { GT_MESSAGE_SIZE = 1024 };

/* Messages quote files, and must stay one harmless line on a terminal. */
void gt_make_printable(char *text);

/* Replaces this thread's message. The arguments may include the old one. */
void gt_set_message(const char *format, ...) GT_PRINTF(1);

/* Sets the message and yields the status: `return GT_FAIL(GT_NO_DEVICE, "%s is gone", name)`. */
#define GT_FAIL(status, ...) (gt_set_message(__VA_ARGS__), (status))
/* The two commonest: a bad argument, and a bad file. */
#define GT_INVALID(...) GT_FAIL(GT_INVALID_ARGUMENT, __VA_ARGS__)
#define GT_DAMAGED(...) GT_FAIL(GT_BAD_FILE, __VA_ARGS__)

/* A bad file, with the place. */
#define GT_DAMAGED_AT(path, line, format, ...)                                                     \
    GT_DAMAGED("%s:%ld: " format, path, (long)(line), __VA_ARGS__)

#define GT_NO_MEMORY GT_FAIL(GT_OUT_OF_MEMORY, "out of host memory")

/* The first of some failures, to be reported later or by another thread. It starts zeroed. */
typedef struct gt_failure {
    gt_status status;
    char message[GT_MESSAGE_SIZE];
} gt_failure;

/* Takes a status and this thread's message, unless it is no failure or one is kept already. */
void gt_failure_keep(gt_failure *failure, gt_status status);
/* Returns what was kept, or GT_OK. */
gt_status gt_failure_raise(const gt_failure *failure);

/* Returns from the calling function if the call fails. */
#define GT_TRY(call)                                                                               \
    do {                                                                                           \
        gt_status tried = (call);                                                                  \
        if (tried != GT_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

#endif
