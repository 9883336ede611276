/* How a vendor's library is named, both where `tune` times it and where a drop-in replaces it. */
#ifndef GT_VENDOR_H
#define GT_VENDOR_H

#include <stddef.h>

#define GT_VENDOR_CUBLASLT "cuBLASLt"
enum { GT_CUBLAS_MAJOR = 10000 }; /* the step of a major version in its version's number */

typedef struct gt_vendor {
    char name[64], version[64];
} gt_vendor;

/* The loaded BLAS that holds a function: "OpenBLAS" "0.3.21", MKL or BLIS. Any other is "BLAS",
 * with its file's name for a version. `text` is how it describes itself, or else empty. */
enum { GT_VENDOR_TEXT_SIZE = 256 };
gt_vendor gt_vendor_of_blas(const void *function, char text[GT_VENDOR_TEXT_SIZE]);

/* From what cublasLtGetVersion() returns: "cuBLASLt" "13.1.0". */
gt_vendor gt_vendor_of_cublaslt(size_t version);

/* A symbol of the loaded library that holds an address, or of one that it depends on, or NULL.
 * The library stays loaded from then on. */
void *gt_symbol_near(const void *address, const char *name);

#endif
