/* The names of vendors' libraries. Profiles keep them beside a vendor's time, and the drop-ins
 * compare them with the library that they stand in front of. */
#ifndef GT_VENDOR_H
#define GT_VENDOR_H

#include "base/text.h"

#define GT_VENDOR_CUBLAS "cublas"

typedef struct gt_vendor {
    char name[GT_WORD_SIZE], version[GT_WORD_SIZE];
} gt_vendor;

/* Names the loaded BLAS that holds a function: "openblas", "mkl", "blis", or else as its file. */
void gt_vendor_of_blas(const void *function, gt_vendor *vendor);

/* From the result of cublasLtGetVersion(). */
void gt_vendor_of_cublas(size_t version, gt_vendor *vendor);

/* A symbol of the loaded library that holds an address, or of one that it depends on, or NULL.
 * The library stays loaded from then on. */
void *gt_symbol_near(const void *address, const char *name);

#endif
