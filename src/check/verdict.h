/* What a check found. A wrong result is not a failure of the check: its status stays GT_OK, and the
 * verdict says what was wrong. */
#ifndef GT_VERDICT_H
#define GT_VERDICT_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    POISON_BYTE = 0xFF, /* NaN in every float format: around the inputs, and in the workspace */
    GUARD_BYTE = 0xA5,  /* around the result; not NaN, which a stray result could also be */
    WORKSPACE_GUARD = 4096,
};

/* Starts zeroed, which means right so far. */
typedef struct verdict {
    char fault[GT_MESSAGE_SIZE];
    double error; /* RMS, on real inputs, over the results' own RMS */
    int checks;
} verdict;

static inline bool is_right(const verdict *verdict)
{
    return !*verdict->fault;
}

/* Says what was wrong, and yields GT_OK. */
#define GT_BLAME(verdict, ...)                                                                     \
    (snprintf((verdict)->fault, sizeof(verdict)->fault, __VA_ARGS__), GT_OK)

#endif
