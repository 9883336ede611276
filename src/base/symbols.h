/* Fills a struct of function pointers from a library that is opened at run time. */
#ifndef GT_SYMBOLS_H
#define GT_SYMBOLS_H

#include "base/error.h"

typedef struct gt_symbol {
    const char *name;
    size_t offset; /* of its pointer in the struct */
} gt_symbol;

/* Opens a library for the life of the process. Fails with GT_NO_DEVICE. */
gt_status gt_symbols_load(const char *library, const gt_symbol *symbols, int count, void *table);

#endif
