/* Libraries that are opened at run time, and the structs of function pointers that they fill. */
#ifndef GT_SYMBOLS_H
#define GT_SYMBOLS_H

#include "base/error.h"

#include <limits.h>
#include <pthread.h>
#include <stdbool.h>

typedef struct gt_symbol {
    const char *name;
    size_t offset; /* of its pointer in the struct */
} gt_symbol;

/* Opens a library for the life of the process. Fails with GT_NO_DEVICE. */
gt_status gt_symbols_load(const char *library, const gt_symbol *symbols, int count, void *table);

/* Starts a driver once. Every later call gives the same result, which is GT_OK or GT_NO_DEVICE. */
typedef struct gt_starter {
    gt_status (*start)(void);
    pthread_once_t once;
    gt_failure failure;
} gt_starter;

gt_status gt_start_once(gt_starter *starter);

/* The file of the loaded library that holds an address, without links. If that fails, the path is
 * what the loader calls the library, or else empty. */
bool gt_library_path(const void *address, char path[PATH_MAX]);

/* Where that library starts, which tells it from others; or NULL. */
void *gt_library_base(const void *address);

#endif
